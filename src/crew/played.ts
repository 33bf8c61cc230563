// The games that a crew has on record, as far as finding a duplicate, pairing it and striking one need them.
import { dateOf, dayOf, isDateOnly } from '../kernel/days.ts';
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
  /** It may have been played before `at`. Its own stream says. */
  readonly dateUnknown?: true;
  /** For a game with a date, when it was reported or else entered. */
  readonly enteredAt?: number;
  /** For an imported game, which has no stream to say so. */
  readonly startedAt?: number;
  /** Left out for an imported game, whose file does not say. */
  readonly standUpFight?: boolean;
}

/** All that an import says of the crew's latest game, which is enough to put a forgotten one before it. */
export function playedElsewhere(at: number): PlayedGame {
  return { gameId: 'elsewhere', rivalId: '', campaignId: null, at };
}

export type When = Pick<PlayedGame, 'at' | 'enteredAt'>;

function entry({ at, enteredAt = at }: When): number {
  return isDateOnly(at) ? enteredAt : at;
}

export function isLater(game: When, than: When): boolean {
  return (dayOf(game.at) - dayOf(than.at) || entry(game) - entry(than)) > 0;
}

/** The games of one day follow one another as they were entered, or reported. */
export function inOrderOfPlay(games: readonly PlayedGame[]): PlayedGame[] {
  let latestDay = 0;
  const dated = games
    .toSorted((a, b) => entry(a) - entry(b))
    .map((game) => {
      // East of UTC a date can be a day ahead, and a game that is played afterwards still comes after it.
      latestDay = Math.max(latestDay, dayOf(game.at));
      return { game, day: isDateOnly(game.at) ? dayOf(game.at) : latestDay };
    });
  return dated.sort((a, b) => a.day - b.day).map(({ game }) => game);
}

/** Those of a crew's games that come after a paper game which is not yet among them, in order. */
export function playedAfter(games: readonly PlayedGame[], when: When): PlayedGame[] {
  const game = { gameId: '', rivalId: '', campaignId: null, ...when };
  const played = inOrderOfPlay([...games, game]);
  return played.slice(played.indexOf(game) + 1);
}

/** The games of unknown date, up to `lastId`, were all played before `when`. They keep their order of entry. */
export function withPlayedBy(
  games: readonly PlayedGame[],
  lastId: string | undefined,
  when: When,
): readonly PlayedGame[] {
  if (!lastId) return games;
  const last = games.findIndex(({ gameId }) => gameId === lastId);
  return games.map((game, i) =>
    i <= last && game.dateUnknown && isLater(game, when)
      ? { ...game, at: dateOf(when.at), enteredAt: Math.min(entry(game), entry(when)) }
      : game,
  );
}

export function withPlayed({ games, campaignId }: Crew, event: EventOf<'CrewCheckedIn'>, at: number): PlayedGame[] {
  const { gameId, standUpFight, playedAt = at, reportedAt: enteredAt = at, dateUnknown, comesAfter } = event;
  const game = { gameId, rivalId: event.changes.rival.crewId, campaignId, at: playedAt, standUpFight };
  const earlier = withPlayedBy(games, comesAfter, { at: playedAt, enteredAt }).slice(1 - MAX_GAMES_REMEMBERED);
  return [...earlier, { ...game, ...(isDateOnly(playedAt) && { enteredAt }), ...(dateUnknown && { dateUnknown }) }];
}
