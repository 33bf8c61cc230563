import { useContext, useEffect, useState } from 'preact/hooks';
import { type Answer, ask, type Operation } from './client.ts';
import { KeyContext } from './keys.ts';
import { createStore, useStore } from './store.ts';

const WAITING = { problems: [] };

/** The last answer to each query, so that Back shows its screen at once. */
const answers = new Map<string, Answer<unknown>>();

/** Rises whenever what is on the screen may be out of date. */
const staleness = createStore(0);
export const refresh = (): void => staleness.set(staleness.get() + 1);
addEventListener('online', refresh);
document.addEventListener('visibilitychange', () => !document.hidden && refresh());

const POLL_MS = 5000;
/** A laptop can be left on one screen all night. */
const UNATTENDED = { afterMs: 600_000, pollMs: 60_000 };
let touchedAt = Date.now();
for (const type of ['pointerdown', 'keydown', 'visibilitychange'])
  addEventListener(type, () => {
    const wasUnattended = isUnattended();
    touchedAt = Date.now();
    if (wasUnattended) refresh();
  });

function isUnattended(): boolean {
  return Date.now() - touchedAt > UNATTENDED.afterMs;
}

interface Options {
  /** Its answer can change with no push, so it is asked again every few seconds while it can be seen. */
  readonly isPolled?: boolean;
  /** Its answer depends on its variables alone, so it is not asked again. */
  readonly fixed?: boolean;
  /** While new variables are being asked about, go on showing the answer to the old ones. */
  readonly keepLast?: boolean;
  /** The version of what it asks about. An answer for another version is not shown. */
  readonly asOf?: number;
}

/** Asks now, and again after each change and whenever the phone wakes. With no variables, it asks nothing. */
export function useQuery<Data, Variables extends object>(
  query: Operation<Data, Variables>,
  variables: NoInfer<Variables> | undefined,
  { fixed, isPolled, keepLast, asOf }: Options = {},
): Answer<Data> {
  const key = useContext(KeyContext);
  const text = variables && JSON.stringify({ query: query.toString(), variables, key, asOf });
  const staleAt = useStore(staleness);
  const [last, setLast] = useState<Answer<unknown>>(WAITING);

  useEffect(() => {
    if (!text || (fixed && answers.has(text))) return;
    const wanted = new AbortController();
    let timer: number | undefined;
    async function read(call: string): Promise<void> {
      const answer = await ask(JSON.parse(call), wanted.signal);
      if (wanted.signal.aborted) return;
      answers.set(call, answer);
      setLast(answer);
      // A hidden page asks nothing. It is refreshed when it is shown again.
      if (isPolled)
        timer = window.setTimeout(() => document.hidden || read(call), isUnattended() ? UNATTENDED.pollMs : POLL_MS);
    }
    void read(text);
    return () => {
      wanted.abort();
      clearTimeout(timer);
    };
  }, [text, fixed, isPolled, staleAt]);

  if (!text) return WAITING;
  return (answers.get(text) ?? (keepLast ? last : WAITING)) as Answer<Data>;
}
