import { setTimeout as sleep } from 'node:timers/promises';
import { Fault } from '../kernel/fault.ts';
import { coalescing } from './coalescing.ts';
import type { Follower, NewItem } from './item.ts';
import type { Queues } from './queues.ts';
import { keyOf, StreamReader } from './reader.ts';
import { fold, isInOldFormat, type NamedStream, type Stream, type StreamKind } from './stream.ts';
import type { Table } from './table.ts';
import { commitAfter, type Draft, itemOf, link, liveFollowers, type Write, writeOf } from './write.ts';

// Each lost race is another request's success, so this many instances at once all get their turn.
export const MAX_RACES = 100;
const MAX_PAUSE_MS = 400;
// Followers who come and go may delay a commit, but never stop it. One who is passed over follows again later.
const MAX_WRITES_PAST_FOLLOWERS = 2;

/** In milliseconds, at random, so that the losers of a race do not meet again. */
export function pauseAfter(race: number): number {
  return race > 0 ? Math.random() * Math.min(MAX_PAUSE_MS, 4 * 2 ** race) : 0;
}

export function tooBusy(): Fault {
  return new Fault('UNAVAILABLE', 'Too much is changing at once. Retry with the same idempotency key.');
}

/** A write that has been sent, and is not yet known to have landed. */
export interface WriteUnderWay {
  /** The streams as it would leave them. */
  readonly streams: readonly NamedStream[];
  /** False if the database refused it, or gave no answer. */
  readonly landed: Promise<boolean>;
}

/** One request's access to the append-only streams. Commands use it through `transact`. */
export class Streams extends StreamReader {
  queues: Queues = this.cache.queues;
  /** The streams that this request has written to, each as it left it. */
  readonly #written = new Map<string, NamedStream>();

  #writesSent = 0;
  /** Told of the request's first write as it is sent, so that work on what follows can fill the wait. */
  onFirstWrite?: (write: WriteUnderWay) => void;

  get written(): NamedStream[] {
    return [...this.#written.values()];
  }

  /** With each try counted. */
  get writesSent(): number {
    return this.#writesSent;
  }

  hasWritten(kind: StreamKind<unknown, unknown>, id: string): boolean {
    return this.#written.has(keyOf(kind, id));
  }

  /**
   * For making many views at once of streams that are being written, which none needs to read. Each view gets access
   * with a limit of its own, so that a greedy one fails alone, and what several of them need is read once.
   */
  forViewsOf({ streams: written, landed }: WriteUnderWay): () => Streams {
    const keys = new Set(written.map(({ kind, id }) => keyOf(kind, id)));
    const table = coalescing({
      append: (items, meter) => this.table.append(items, meter),
      read: async (stream, range, meter) => {
        // A view that shows such a stream's log must find the new commit in it.
        if (keys.has(stream) && !(await landed)) throw tooBusy();
        return this.table.read(stream, range, meter);
      },
    });
    return () => {
      const streams = new Streams(table, this.cache, this.meter.afresh(), this.oldFormats);
      for (const each of written) streams.pin(each);
      return streams;
    };
  }

  /** The cached stream, if this instance seems to be its only writer, so that a write need not read first. */
  guess<State, Event>(kind: StreamKind<State, Event>, id: string): Stream<State, Event> | undefined {
    const stream = this.cache.trusts(keyOf(kind, id)) ? this.peek(kind, id) : undefined;
    return stream && !isInOldFormat(stream) ? stream : undefined;
  }

  /** One try at one commit, for a writer that has nothing to decide again. Undefined if another took its place. */
  async put<State, Event>(
    kind: StreamKind<State, Event>,
    id: string,
    base: Stream<State, Event> | undefined,
    draft: Draft<Event>,
  ): Promise<Stream<State, Event> | undefined> {
    const lost = await this.commit([writeOf(kind, id, base, commitAfter(base, draft))]);
    return lost ? undefined : this.get(kind, id);
  }

  /**
   * Writes all or none. If another commit took the place of one, it gives that stream's key, having read it again.
   * `race` counts the races that this command has lost before.
   */
  async commit(writes: readonly Write[], race = 0): Promise<string | undefined> {
    const outdated = writes.find(({ kind, id, commit }) => (this.peek(kind, id)?.version ?? 0) >= commit.version);
    if (outdated) return keyOf(outdated.kind, outdated.id);
    link(writes);
    const known = writes.map(({ base }) => base);
    for (let attempt = 0; attempt < MAX_RACES; attempt++) {
      const items = writes.map((write, i) => itemOf(write, known[i], attempt >= MAX_WRITES_PAST_FOLLOWERS));
      const answer = await this.#send(writes, items);
      if ('weights' in answer) return this.#wrote(writes, items, known, answer.weights);

      if (race + attempt > 0) await sleep(pauseAfter(race + attempt));
      const failed = writes.filter((_, i) => answer.failed.includes(i));
      await Promise.all(failed.map(async (write) => (known[writes.indexOf(write)] = await this.#reread(write))));
      const now = (write: Write): Stream<unknown, unknown> | undefined => known[writes.indexOf(write)];
      // An expired stream reads as none, but still holds its place.
      const overtaken = failed.find(
        (write) => now(write)?.version !== write.base?.version || (!write.base && answer.isFinal),
      );
      // Otherwise only followers changed, or the database was busy with the item, and the decision still holds.
      if (!overtaken) continue;
      if (!(await this.#hasLanded(overtaken, now(overtaken)))) return keyOf(overtaken.kind, overtaken.id);
      const weights = writes.map(({ commit }) => JSON.stringify(commit).length);
      return this.#wrote(writes, items, known, weights);
    }
    throw tooBusy();
  }

  /** Replaces the list of who follows `base`, unless the stream or that list has changed since it was read. */
  async putFollowers<State, Event>(
    kind: StreamKind<State, Event>,
    id: string,
    base: Stream<State, Event>,
    followers: readonly Follower[],
  ): Promise<Stream<State, Event> | undefined> {
    const key = keyOf(kind, id);
    const commit = commitAfter(base, { events: [] });
    const item = { stream: key, commit, followers, isPlaceholder: true, replaces: base.placeholderId };
    const answer = await this.table.append([item], this.meter);
    this.pinned.delete(key);
    this.seen.delete(key);
    if (!('weights' in answer)) return undefined;
    const written = { ...base, followers, placeholderId: commit.id };
    this.cache.rememberWrite(key, written);
    return written;
  }

  #send(writes: readonly Write[], items: readonly NewItem[]): ReturnType<Table['append']> {
    const sending = this.table.append(items, this.meter);
    if (++this.#writesSent > 1 || !this.onFirstWrite) return sending;
    const streams = writes.map(({ kind, id, base, next }) => ({
      kind,
      id,
      stream: { ...next, followers: liveFollowers(base) },
    }));
    const landed = sending.then(
      (answer) => 'weights' in answer,
      () => false,
    );
    this.onFirstWrite({ streams, landed });
    return sending;
  }

  #reread({ kind, id }: Write): Promise<Stream<unknown, unknown> | undefined> {
    this.pinned.delete(keyOf(kind, id));
    this.seen.delete(keyOf(kind, id));
    return this.find(kind, id);
  }

  /** The SDK repeats a write whose reply was lost, so the commit that won may be this very one. */
  async #hasLanded({ kind, id, commit }: Write, current: Stream<unknown, unknown> | undefined): Promise<boolean> {
    if (!current) return false;
    const { version } = commit;
    const inLog = current.log.find((other) => other.version === version);
    const winner = inLog ?? (await this.commits(kind, id, { after: version - 1, upTo: version }))[0];
    return winner?.id === commit.id;
  }

  #wrote(
    writes: readonly Write[],
    items: readonly NewItem[],
    known: readonly (Stream<unknown, unknown> | undefined)[],
    weights: readonly number[],
  ): undefined {
    for (const [i, { kind, id, commit, next }] of writes.entries()) {
      const { stream: key, snapshot } = items[i] as NewItem;
      // Like a reader, the writer keeps no log from before a snapshot.
      const kept = snapshot ? fold(kind, undefined, [{ commit, weight: 0, snapshot }]) : next;
      const stream = { ...kept, followers: liveFollowers(known[i]), weight: kept.weight + (weights[i] ?? 0) };
      this.cache.rememberWrite(key, stream);
      this.seen.set(key, Promise.resolve(stream));
      this.pinned.delete(key);
      this.#written.set(key, { kind, id, stream });
    }
  }
}
