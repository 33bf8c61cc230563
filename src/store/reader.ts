import { setTimeout as sleep } from 'node:timers/promises';
import { Fault } from '../kernel/fault.ts';
import type { StreamCache } from './cache.ts';
import type { Commit, StoredItem } from './item.ts';
import { hasExpired, load } from './load.ts';
import type { Meter } from './meter.ts';
import { isInOldFormat, type NamedStream, type OldFormats, type Stream, type StreamKind, upToDate } from './stream.ts';
import type { Range, Table } from './table.ts';

// Any other id names nothing, and DynamoDB would reject some as keys.
const ID = /^[!-~]{1,200}$/;
/** A transaction that is older than this shows in all of its streams, even to a request that began before it. */
const SETTLED_MS = 60_000;
const MAX_REREADS = 8;
const REREAD_PAUSE_MS = 20;

type AnyStream = Stream<unknown, unknown>;

export function keyOf({ name }: { name: string }, id: string): string {
  return `${name}#${id}`;
}

export function noSuch({ name }: { name: string }, id: string): Fault {
  return new Fault('NOT_FOUND', `There is no ${name} with the id ${JSON.stringify(id.slice(0, 128))}.`);
}

/** One request's reading of the streams. `Streams` adds the writing. */
export class StreamReader {
  protected readonly table: Table;
  protected readonly cache: StreamCache;
  protected readonly oldFormats: OldFormats | undefined;
  protected readonly pinned = new Map<string, AnyStream>();
  /** This request's latest read or write of each stream. */
  protected readonly seen = new Map<string, Promise<AnyStream | undefined>>();
  /** The version that each stream has reached, by what the transactions seen in other streams say. */
  readonly #reached = new Map<string, number>();
  readonly meter: Meter;

  constructor(table: Table, cache: StreamCache, meter: Meter, oldFormats?: OldFormats) {
    this.table = table;
    this.cache = cache;
    this.meter = meter;
    this.oldFormats = oldFormats;
  }

  /**
   * The stream as it stands. A request reads each stream once, however often it asks. For a moment DynamoDB can show a
   * transaction in one stream and not yet in another, so a stream that is behind the others is read again.
   */
  async find<State, Event>(kind: StreamKind<State, Event>, id: string): Promise<Stream<State, Event> | undefined> {
    if (!ID.test(id)) return undefined;
    const key = keyOf(kind, id);
    const pinned = this.pinned.get(key);
    if (pinned) return pinned as Stream<State, Event>;
    for (let rereads = 0; rereads <= MAX_REREADS; rereads++) {
      const seen = (await (this.seen.get(key) ?? this.#readLatest(kind, id))) as Stream<State, Event> | undefined;
      const cached = this.peek(kind, id);
      const stream = cached && cached.version >= (seen?.version ?? 0) ? cached : seen;
      // Another request of this instance has seen a later version.
      if (stream && stream !== seen) this.#noteTransactions(stream);
      if (!this.isBehind(key, stream)) return stream;
      this.seen.delete(key);
      if (rereads > 0) await sleep(rereads * REREAD_PAUSE_MS);
    }
    throw new Fault('UNAVAILABLE', 'The database is still catching up. Try again in a moment.');
  }

  /** The same, for a stream that must exist. */
  async get<State, Event>(kind: StreamKind<State, Event>, id: string): Promise<Stream<State, Event>> {
    const stream = await this.find(kind, id);
    if (!stream) throw noSuch(kind, id);
    return stream;
  }

  /** The stream as it stood at a version. */
  async getAt<State, Event>(
    kind: StreamKind<State, Event>,
    id: string,
    version: number,
  ): Promise<Stream<State, Event>> {
    return (await this.#load(kind, id, undefined, version)) ?? this.get(kind, id);
  }

  /** A part of the stream's log. */
  async commits<Event>(kind: StreamKind<unknown, Event>, id: string, range: Range): Promise<Commit<Event>[]> {
    // The newest item may be a placeholder.
    const limit = range.limit && range.limit + Number(range.newestFirst === true);
    const items = await this.#read(kind, id, { ...range, limit });
    return items.flatMap((item) => (item.isPlaceholder ? [] : (item.commit as Commit<Event>))).slice(0, range.limit);
  }

  /** No database call, and so possibly stale. Only for facts that stay true once they are. */
  peek<State, Event>(kind: StreamKind<State, Event>, id: string): Stream<State, Event> | undefined {
    const stream = this.cache.get<State, Event>(keyOf(kind, id));
    return stream && hasExpired(stream) ? undefined : stream;
  }

  /** Answers this request's reads of a stream with one that has only just been read or written. */
  pin({ kind, id, stream }: NamedStream): void {
    this.pinned.set(keyOf(kind, id), stream);
  }

  /** From here on, the request reads afresh. */
  forget(): void {
    this.seen.clear();
  }

  /** Whether another stream that this request has read shows a transaction that `stream` lacks. */
  isBehind(key: string, stream: AnyStream | undefined): boolean {
    return (stream?.version ?? 0) < (this.#reached.get(key) ?? 0);
  }

  #readLatest(kind: StreamKind<unknown, unknown>, id: string): Promise<AnyStream | undefined> {
    const key = keyOf(kind, id);
    const reading = this.#loadLatest(kind, id).then(async (stream) => {
      const wasMigrated = stream && isInOldFormat(stream) && (await this.oldFormats?.migrate?.({ kind, id, stream }));
      return wasMigrated ? this.#loadLatest(kind, id) : stream;
    });
    this.seen.set(key, reading);
    reading.catch(() => this.seen.delete(key));
    return reading;
  }

  async #loadLatest(kind: StreamKind<unknown, unknown>, id: string): Promise<AnyStream | undefined> {
    const stream = await this.#load(kind, id, this.peek(kind, id));
    if (!stream) return undefined;
    this.cache.rememberRead(keyOf(kind, id), stream);
    this.#noteTransactions(stream);
    return stream;
  }

  #noteTransactions(stream: AnyStream): void {
    const settled = stream.log.findLastIndex(({ at }) => at < Date.now() - SETTLED_MS);
    for (const commit of stream.log.slice(settled + 1))
      for (const key in commit.with)
        this.#reached.set(key, Math.max(commit.with[key] ?? 0, this.#reached.get(key) ?? 0));
  }

  async #read<Event>(kind: StreamKind<unknown, Event>, id: string, range: Range): Promise<StoredItem[]> {
    const items = await this.table.read(keyOf(kind, id), range, this.meter);
    return items.map((item) => upToDate(kind, id, item, this.oldFormats));
  }

  #load<State, Event>(
    kind: StreamKind<State, Event>,
    id: string,
    base: Stream<State, Event> | undefined,
    upTo?: number,
  ): Promise<Stream<State, Event> | undefined> {
    return load((range) => this.#read(kind, id, range), kind, keyOf(kind, id), base, upTo);
  }
}
