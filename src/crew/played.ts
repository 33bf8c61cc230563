// The games that a crew has on record, as far as finding a duplicate, and pairing it, need them.
import { dayOf } from '../kernel/days.ts';
import type { EventOf } from './events.ts';
import type { Crew } from './state.ts';

/** Past this, the earliest give way, so that the crew still loads in one call. */
export const MAX_GAMES_REMEMBERED = 2000;

export interface PlayedGame {
  readonly gameId: string;
  readonly rivalId: string;
  readonly campaignId: string | null;
  /** The date that a paper game was given, or else when it was recorded. */
  readonly at: number;
  /** For an imported game, which has no stream to say so. */
  readonly startedAt?: number;
}

/** Whether the crew has no game of a later day, nor one of that day that was entered later. */
export function isLatestGame({ games }: Crew, gameId: string): boolean {
  return games.toSorted((a, b) => dayOf(a.at) - dayOf(b.at)).at(-1)?.gameId === gameId;
}

export function withPlayed({ games, campaignId }: Crew, event: EventOf<'CrewCheckedIn'>, at: number): PlayedGame[] {
  const game = { gameId: event.gameId, rivalId: event.changes.rival.crewId, campaignId, at: event.playedAt ?? at };
  return [...games.slice(1 - MAX_GAMES_REMEMBERED), game];
}
