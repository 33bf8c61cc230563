// These events are stored. One that has been released changes shape only with an upgrade on read.
import type { Entry } from '../kernel/decision.ts';
import { sum } from '../kernel/words.ts';
import { NO_ORDERS, type Orders, type Webhook } from './webhooks.ts';

export const FAILURES_KEPT = 10;
const LONGEST_PAUSE_MS = 15 * 60 * 1000;
const PATIENCE_MS = 3 * 24 * 60 * 60 * 1000;

/** The last event that was delivered: of the feed, and of each game whose end has yet to be. */
export interface Cursors {
  readonly feed: string | null;
  readonly games: Readonly<Record<string, string>>;
}

/** A stretch of messages that were unsent in a backup. The server that it came from may have sent them since. */
export interface Held {
  /** It runs from these cursors to the version that the backup had of the campaign, and of each of its live games. */
  readonly cursors: Cursors;
  readonly version: number;
  readonly gameVersions: Readonly<Record<string, number>>;
  readonly messages: number;
  /** An organiser has asked for it to be sent. */
  readonly isReleased?: true;
}

export interface Attempt {
  readonly at: number;
  readonly messageId: string;
  /** Null if no answer came. */
  readonly status: number | null;
  /** Null if it was delivered. */
  readonly problem: string | null;
}

export interface Answer {
  readonly attempt: Attempt;
  /** How long the receiver asked to be left alone. */
  readonly pauseMs: number;
  /** It said that no retry will ever work. */
  readonly isFinal: boolean;
}

/** An unbroken run of failures. */
interface Outage {
  readonly since: number;
  readonly attempts: number;
  /** Null once the courier has given up. */
  readonly retryAt: number | null;
}

export interface Progress {
  /** The organisers' orders that have been carried out. */
  readonly orders: Orders;
  readonly cursors: Cursors;
  /** Oldest first. */
  readonly held?: readonly Held[];
  /** When the first backup that this webhook was restored from was taken. */
  readonly restoredFrom?: number;
  readonly delivered: number;
  readonly deliveredAt: number | null;
  readonly outage: Outage | null;
  /** Newest first. */
  readonly failures: readonly Attempt[];
  readonly test: Attempt | null;
  /** The wake-up that took the latest turn. */
  readonly wakeId: string | null;
  /** Until then, no turn may begin: one is under way, or the receiver's rate limit is used up. */
  readonly leasedUntil: number;
}

/** What a webhook has yet to be sent. */
export type Position = Pick<Progress, 'cursors' | 'held'>;

export interface Turn extends Position, Pick<Progress, 'orders' | 'outage' | 'restoredFrom'> {
  readonly delivered: number;
  readonly failure: Attempt | null;
  readonly test: Attempt | null;
  /** When the receiver will take another message, if not at once. */
  readonly restUntil?: number;
}

export type ProgressEvent = { type: 'TurnTaken'; wakeId: string; until: number } | ({ type: 'TurnEnded' } & Turn);

// No webhook has had -1 replays, so a new one starts as a replay does: from its `after`.
const UNSTARTED: Progress = {
  orders: { ...NO_ORDERS, replays: -1 },
  cursors: { feed: null, games: {} },
  delivered: 0,
  deliveredAt: null,
  outage: null,
  failures: [],
  test: null,
  wakeId: null,
  leasedUntil: 0,
};

function apply(progress: Progress, event: ProgressEvent, at: number): Progress {
  if (event.type === 'TurnTaken') return { ...progress, wakeId: event.wakeId, leasedUntil: event.until };
  return {
    orders: event.orders,
    cursors: event.cursors,
    held: event.held,
    restoredFrom: progress.restoredFrom ?? event.restoredFrom,
    delivered: progress.delivered + event.delivered,
    deliveredAt: event.delivered > 0 ? at : progress.deliveredAt,
    outage: event.outage,
    failures: event.failure ? [event.failure, ...progress.failures].slice(0, FAILURES_KEPT) : progress.failures,
    test: event.test ?? progress.test,
    wakeId: progress.wakeId,
    leasedUntil: event.restUntil ?? 0,
  };
}

export function evolveProgress(before: Progress | undefined, { at, events }: Entry<ProgressEvent>): Progress {
  return events.reduce((progress, event) => apply(progress, event, at), before ?? UNSTARTED);
}

/** Where a webhook stands once its organisers' latest orders have taken effect. */
export function progressOf({ orders, after, heldAnswer }: Webhook, stored = UNSTARTED): Progress {
  const isNew = (order: keyof Orders): boolean => (orders[order] ?? 0) > (stored.orders[order] ?? 0);
  // A replay sends all that follows its cursor and nothing before it, whether held or not.
  if (isNew('replays')) return { ...stored, cursors: { feed: after, games: {} }, held: undefined, outage: null };
  const resumed = isNew('resumes') ? { ...stored, outage: null } : stored;
  if (!isNew('heldAnswers')) return resumed;
  if (heldAnswer === 'DROP') return { ...resumed, held: undefined };
  return { ...resumed, held: stored.held?.map((stretch) => ({ ...stretch, isReleased: true })), outage: null };
}

/** How many messages wait for an organiser's answer. */
export function heldCount({ held = [] }: Position): number {
  return sum(held.map(({ messages, isReleased }) => (isReleased ? 0 : messages)));
}

export function hasUnsentTest(webhook: Webhook, progress: Progress): boolean {
  return webhook.orders.tests > progress.orders.tests;
}

/** When the next message may follow an accepted one, if the receiver asked for a pause. */
export function restAfter({ attempt, pauseMs }: Answer): number | undefined {
  return !attempt.problem && pauseMs > 0 ? attempt.at + Math.ceil(Math.min(LONGEST_PAUSE_MS, pauseMs)) : undefined;
}

/** Pauses double from a second. `chance`, from 0 to 1, spreads out the retries of webhooks that failed together. */
export function outageAfter(before: Outage | null, { attempt, pauseMs, isFinal }: Answer, chance: number): Outage {
  const { since, attempts } = before ?? { since: attempt.at, attempts: 0 };
  const pause = Math.min(LONGEST_PAUSE_MS, Math.max(pauseMs, 1000 * 2 ** attempts * (1 + chance / 4)));
  const givesUp = isFinal || attempt.at - since >= PATIENCE_MS;
  return { since, attempts: attempts + 1, retryAt: givesUp ? null : attempt.at + Math.round(pause) };
}
