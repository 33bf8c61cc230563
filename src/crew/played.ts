// The games that a crew has on record, as far as finding a duplicate, pairing it and striking one need them.
import { DAY_MS, dayOf, isDateOnly } from '../kernel/days.ts';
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

export function isLater(at: number, than: number): boolean {
  return isDateOnly(at) || isDateOnly(than) ? dayOf(at) > dayOf(than) : at > than;
}

/** A game that has only a date follows those of its day that were entered before it. */
export function inOrderOfPlay(games: readonly PlayedGame[]): PlayedGame[] {
  const latestOfDay = new Map<number, number>();
  const timed = games.map((game) => {
    const day = dayOf(game.at);
    const latest = latestOfDay.get(day) ?? day * DAY_MS;
    const time = isDateOnly(game.at) ? latest : game.at;
    latestOfDay.set(day, Math.max(latest, time));
    return { game, time };
  });
  return timed.sort((a, b) => a.time - b.time).map(({ game }) => game);
}

export function withPlayed({ games, campaignId }: Crew, event: EventOf<'CrewCheckedIn'>, at: number): PlayedGame[] {
  const { gameId, standUpFight, playedAt = at } = event;
  const game = { gameId, rivalId: event.changes.rival.crewId, campaignId, at: playedAt, standUpFight };
  return [...games.slice(1 - MAX_GAMES_REMEMBERED), game];
}
