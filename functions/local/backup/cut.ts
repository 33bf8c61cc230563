// A scan is no snapshot: it meets each stream at a different time. But commits never change, and each is stamped after
// everything that it was decided from had been stored. So the commits stamped up to one moment are a state that could
// have existed, as long as no transaction is left in part.

import { setTimeout as sleep } from 'node:timers/promises';
import { CONNECTION } from '../../../src/service/live/connections.ts';
import { KEY_CODE } from '../../../src/service/players/key-codes.ts';
import { type Attributes, type Commit, decode, FORMAT } from '../../../src/store/item.ts';
import { hasExpired } from '../../../src/store/load.ts';
import { RESTORE_STREAM } from '../../../src/store/restoring.ts';
import { type Items, streamOf, versionOf } from '../database/items.ts';

/** A commit that was stamped longer ago than this is no longer on its way to the table. */
const IN_FLIGHT_MS = 60_000;
const MAX_REREADS = 20;

/** Streams that mean nothing on another server, or later. */
const LEFT_OUT = [`${CONNECTION.name}#`, `${KEY_CODE.name}#`, RESTORE_STREAM];

export interface Survey {
  readonly items: number;
  /** The latest stamp in the table. It comes from the servers' clocks, so this computer's may be wrong. */
  readonly moment: number;
  /** The newest stored format in the table. */
  readonly format: number;
}

/** A placeholder lists the sockets that follow a stream, and those end with their server. */
function isLeftOut(item: Attributes): boolean {
  return 'placeholder' in item || LEFT_OUT.some((prefix) => streamOf(item).startsWith(prefix));
}

export async function survey(items: Items, counted: (items: number) => void): Promise<Survey> {
  const found = { items: 0, moment: 0, format: 0 };
  for await (const item of items.scan()) {
    if (isLeftOut(item)) continue;
    const { commit } = decode(item);
    found.moment = Math.max(found.moment, commit.at);
    found.format = Math.max(found.format, commit.format ?? FORMAT);
    counted(++found.items);
  }
  return found;
}

/** The transactions that a scan may have met in part. It remembers only the last minute's, so memory stays level. */
class RecentTransactions {
  readonly #since: number;
  readonly #copied = new Set<string>();
  /** For each stream, the highest version that was written together with a copied commit. */
  readonly #needed = new Map<string, number>();

  constructor(moment: number) {
    this.#since = Math.min(moment, Date.now()) - IN_FLIGHT_MS;
  }

  /** False if the commit has been copied already. */
  add(stream: string, commit: Commit): boolean {
    const key = `${stream} ${commit.version}`;
    if (commit.at < this.#since || this.#copied.has(key)) return false;
    this.#copied.add(key);
    for (const [other, version] of Object.entries(commit.with ?? {}))
      this.#needed.set(other, Math.max(version, this.#needed.get(other) ?? 0));
    return true;
  }

  /** It also gives what is added along the way. */
  *missing(): Generator<[stream: string, version: number]> {
    for (const [stream, version] of this.#needed) {
      this.#needed.delete(stream);
      if (!this.#copied.has(`${stream} ${version}`)) yield [stream, version];
    }
  }
}

/** Every item of the table as it stood at `moment`, while others go on writing to it. */
export async function* itemsAt(items: Items, moment: number): AsyncGenerator<Attributes> {
  const recent = new RecentTransactions(moment);
  let current = { stream: '', next: 1, isCut: false };
  for await (const item of items.scan()) {
    const stream = streamOf(item);
    if (stream !== current.stream) current = { stream, next: 1, isCut: false };
    if (current.isCut) continue;
    const commit = isLeftOut(item) ? undefined : decode(item).commit;
    const hasGap = versionOf(item) !== current.next;
    // Time to live deletes in any order, and by a clock of its own.
    current.isCut = !commit || commit.at > moment || hasExpired(commit) || (hasGap && commit.expires !== undefined);
    if (!commit || current.isCut) continue;
    if (hasGap) throw new Error(`The stream ${stream} lacks item ${current.next}.`);
    current.next++;
    recent.add(stream, commit);
    yield item;
  }
  for (const [stream, version] of recent.missing()) yield* catchUp(items, recent, stream, version);
}

async function* catchUp(
  items: Items,
  recent: RecentTransactions,
  stream: string,
  version: number,
): AsyncGenerator<Attributes> {
  let isLasting = false;
  // On DynamoDB, one stream can show a transaction a moment before another does.
  for (let reread = 0; reread < MAX_REREADS; reread++) {
    for await (const item of items.of(stream)) {
      if ('placeholder' in item) break;
      const { commit } = decode(item);
      if (isLeftOut(item) || hasExpired(commit)) return;
      isLasting = true;
      if (recent.add(stream, commit)) yield item;
      if (versionOf(item) === version) return;
    }
    await sleep(100);
  }
  // A stream with no items has expired, and been deleted.
  if (isLasting) throw new Error(`The stream ${stream} lacks item ${version}.`);
}
