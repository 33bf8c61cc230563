// The games that a crew has on record, as far as finding a duplicate, pairing it and striking one need them.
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
  /** Left out for an imported game, whose file does not say. */
  readonly standUpFight?: boolean;
}

/** By day, and within a day by entry. */
export function inOrderOfPlay(games: readonly PlayedGame[]): PlayedGame[] {
  return games.toSorted((a, b) => dayOf(a.at) - dayOf(b.at));
}

export function withPlayed({ games, campaignId }: Crew, event: EventOf<'CrewCheckedIn'>, at: number): PlayedGame[] {
  const { gameId, standUpFight, playedAt = at } = event;
  const game = { gameId, rivalId: event.changes.rival.crewId, campaignId, at: playedAt, standUpFight };
  return [...games.slice(1 - MAX_GAMES_REMEMBERED), game];
}
