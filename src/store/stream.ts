import type { Entry } from '../kernel/decision.ts';
import type { Commit, Follower, Receipt, StoredItem, StoredSnapshot } from './item.ts';

export const SNAPSHOT_EVERY = 16;
const RECEIPT_LIFE_MS = 24 * 60 * 60 * 1000;
const MAX_RECEIPTS = 200;

export interface StreamKind<State, Event> {
  readonly name: string;
  evolve(state: State | undefined, entry: Entry<Event>): State;
  /**
   * For streams with no limit on their length, which snapshots keep quick to load. Raise it whenever `State` or
   * `evolve` changes: a snapshot of another shape is ignored, and the events are folded again.
   */
  readonly snapshotShape?: number;
  /** `evolve` takes one event after another, so a commit that grows need not be folded again from its start. */
  readonly foldsByEvent?: true;
  /** The campaign whose feed or webhooks this state concerns. */
  campaignOf?(state: State): string | null;
}

export interface NamedStream {
  readonly kind: StreamKind<unknown, unknown>;
  readonly id: string;
  readonly stream: Stream<unknown, unknown>;
}

/** How what earlier releases stored is brought up to date. */
export interface OldFormats {
  /** Gives a commit today's shape, as it is read. */
  upgrade(kind: StreamKind<unknown, unknown>, id: string, commit: Commit): Commit;
  /** Given each stream whose latest commit is in an earlier format. It resolves to true if it wrote anything. */
  migrate?(old: NamedStream): Promise<boolean>;
}

interface KeptReceipt extends Receipt {
  readonly version: number;
  readonly at: number;
}

interface Snapshot<State> {
  readonly state: State;
  readonly receipts: readonly KeptReceipt[];
}

/** A stream, folded up to one version. */
export interface Stream<State, Event> {
  readonly version: number;
  readonly state: State;
  /** Every commit, or those from the latest snapshot on. */
  readonly log: readonly Commit<Event>[];
  readonly olderReceipts: readonly KeptReceipt[];
  readonly expires: number | undefined;
  readonly weight: number;
  readonly followers: readonly Follower[];
  /** The id of the placeholder at the next version, if the followers have changed since the latest commit. */
  readonly placeholderId: string | undefined;
}

/** An item as this release understands it, whichever release stored it. */
export function upToDate(
  kind: StreamKind<unknown, unknown>,
  id: string,
  item: StoredItem,
  old: OldFormats | undefined,
): StoredItem {
  const snapshot = item.snapshot?.shape === kind.snapshotShape ? item.snapshot : undefined;
  const commit = item.commit.format && old ? old.upgrade(kind, id, item.commit) : item.commit;
  return { ...item, commit, snapshot };
}

export function isInOldFormat({ log }: Stream<unknown, unknown>): boolean {
  return log.at(-1)?.format !== undefined;
}

/** `items` are one or more, oldest first, and either follow `base` or hold a snapshot. */
export function fold<State, Event>(
  kind: StreamKind<State, Event>,
  base: Stream<State, Event> | undefined,
  items: readonly StoredItem[],
): Stream<State, Event> {
  const last = (items.at(-1) as StoredItem).commit;
  const from = items.findLastIndex((item) => item.snapshot);
  const snapshot = items[from]?.snapshot?.read() as Snapshot<State> | undefined;
  const kept = snapshot ? undefined : base;
  const log = [...(kept?.log ?? [])];
  let state = snapshot?.state ?? base?.state;
  let weight = snapshot ? JSON.stringify(snapshot).length : (base?.weight ?? 0);
  let followers = kept?.followers ?? [];
  for (let i = Math.max(from, 0); i < items.length; i++) {
    const item = items[i] as StoredItem;
    const commit = item.commit as Commit<Event>;
    if (i > from) state = kind.evolve(state, commit);
    log.push(commit);
    weight += item.weight;
    followers = item.followers ?? followers;
  }
  const olderReceipts = snapshot?.receipts ?? kept?.olderReceipts ?? [];
  const { version, expires } = last;
  return { version, state: state as State, log, olderReceipts, expires, weight, followers, placeholderId: undefined };
}

function receiptsOf({ olderReceipts, log }: Stream<unknown, unknown>): KeptReceipt[] {
  const since = olderReceipts.at(-1)?.version ?? 0;
  const recent = log.flatMap(({ receipt, version, at }) =>
    receipt && version > since ? [{ ...receipt, version, at }] : [],
  );
  return [...olderReceipts, ...recent];
}

export function findReceipt(stream: Stream<unknown, unknown>, key: string): Omit<KeptReceipt, 'at'> | undefined {
  const commit = stream.log.findLast(({ receipt }) => receipt?.key === key);
  if (commit?.receipt) return { ...commit.receipt, version: commit.version };
  return stream.olderReceipts.find((receipt) => receipt.key === key);
}

/** The snapshot to store with the stream's latest commit, if one is due. */
export function dueSnapshot<State>(
  { snapshotShape: shape }: StreamKind<State, unknown>,
  stream: Stream<State, unknown>,
): StoredSnapshot | undefined {
  // A longer log means that the stream's snapshots are of another shape, so readers should not wait for the next.
  const isDue = stream.version % SNAPSHOT_EVERY === 0 || stream.log.length > SNAPSHOT_EVERY;
  if (!shape || !isDue) return undefined;
  const receipts = receiptsOf(stream).filter(({ at }) => Date.now() - at < RECEIPT_LIFE_MS);
  return { shape, read: (): Snapshot<State> => ({ state: stream.state, receipts: receipts.slice(-MAX_RECEIPTS) }) };
}
