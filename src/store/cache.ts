import { LRUCache } from 'lru-cache';
import { Queues } from './queues.ts';
import type { Stream } from './stream.ts';

export const MAX_CACHED_STREAMS = 1000;
export const MAX_CACHED_WEIGHT = 1_000_000;
// About the length of a follower's JSON.
const FOLLOWER_WEIGHT = 100;
// A write on stale state costs a round trip and a write unit, so trust comes back slowly.
const READS_TO_REGAIN_TRUST = 6;

interface Cached {
  readonly stream: Stream<unknown, unknown>;
  readonly doubt: number;
}

/** Folded streams that a warm instance remembers. Any of them may be stale. */
export class StreamCache {
  readonly #cached: LRUCache<string, Cached>;

  readonly queues = new Queues();

  /** `scale` multiplies both limits. */
  constructor(scale = 1) {
    this.#cached = new LRUCache({
      max: MAX_CACHED_STREAMS * scale,
      maxSize: MAX_CACHED_WEIGHT * scale,
      sizeCalculation: ({ stream }) => stream.weight + stream.followers.length * FOLLOWER_WEIGHT,
    });
  }

  get<State, Event>(key: string): Stream<State, Event> | undefined {
    return this.#cached.get(key)?.stream as Stream<State, Event> | undefined;
  }

  /** Whether this instance seems to be the stream's only writer, so that a write need not read first. */
  trusts(key: string): boolean {
    return this.#cached.peek(key)?.doubt === 0;
  }

  rememberRead(key: string, stream: Stream<unknown, unknown>): void {
    const old = this.#cached.peek(key);
    if (!old) this.#cached.set(key, { stream, doubt: 0 });
    else if (stream.version > old.stream.version) this.#cached.set(key, { stream, doubt: READS_TO_REGAIN_TRUST });
    else if (stream.version === old.stream.version)
      this.#cached.set(key, { stream, doubt: Math.max(0, old.doubt - 1) });
  }

  rememberWrite(key: string, stream: Stream<unknown, unknown>): void {
    const old = this.#cached.peek(key);
    if (!old || stream.version >= old.stream.version) this.#cached.set(key, { stream, doubt: old?.doubt ?? 0 });
  }
}
