export const DAY_MS = 24 * 60 * 60 * 1000;

/** Days since the epoch, in UTC. */
export function dayOf(at: number): number {
  return Math.floor(at / DAY_MS);
}

/** A paper game that was given a date is stored at noon in UTC. */
export function dateOf(at: number): number {
  return (dayOf(at) + 0.5) * DAY_MS;
}

/** Such a game has no time of day to be put in order by. */
export function isDateOnly(at: number): boolean {
  return at === dateOf(at);
}

// East of UTC a date begins before it does in UTC, and so well before the noon at which it is stored.
const MOST_AHEAD_MS = 26 * 60 * 60 * 1000;

export function isStillToCome(at: number, now: number): boolean {
  return at > now + MOST_AHEAD_MS;
}
