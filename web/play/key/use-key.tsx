import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { WhoseDocument } from '../api/generated.ts';
import { hasSavedKey, KeyContext, keyIn, playerKey } from '../api/keys.ts';
import { useStore } from '../api/store.ts';
import { useQuery } from '../api/use-query.ts';
import { TextField } from '../form/inputs.tsx';
import { text } from '../form/schema.ts';
import { Button, LinkButton } from '../kit/button.tsx';
import { Problems } from '../kit/problems.tsx';
import { Screen } from '../kit/screen.tsx';
import { EnterKeyCode } from './key-code.tsx';

const FIELD = text('Your key', 'Paste the key, or the link that you saved. It has "rr_" in it.');

export function UseKey(): JSX.Element {
  const [pasted, setPasted] = useState<string | undefined>(keyIn(location.hash));
  // The key should not stay in the browser's history.
  useLayoutEffect(() => history.replaceState(null, '', location.pathname), []);
  const key = keyIn(pasted ?? '');
  return (
    <Screen title="Use a key" up="/">
      <TextField schema={FIELD} value={pasted} problems={[]} onChange={setPasted} />
      {!key && <EnterKeyCode onKey={setPasted} />}
      <KeyContext.Provider value={key}>{key && <Adopt found={key} />}</KeyContext.Provider>
    </Screen>
  );
}

/** Anyone can send a link, so a key is never taken from one without asking. */
function Adopt({ found }: { found: string }): JSX.Element {
  const [, navigate] = useLocation();
  const { data, problems } = useQuery(WhoseDocument, {});
  const replaces = ![undefined, found].includes(useStore(playerKey));

  function adopt(): void {
    playerKey.set(found);
    hasSavedKey.set(true);
    navigate('/', { replace: true });
  }

  if (!data) return <Problems of={problems} />;
  return (
    <>
      {replaces && (
        <div class="panel stack">
          <p>This phone has another key, which this one will replace.</p>
          <LinkButton to="/key">Save that key first</LinkButton>
        </div>
      )}
      <Button tone="main" onClick={adopt}>
        Play as <bdi>{data.me.name}</bdi>
      </Button>
    </>
  );
}
