// When a game is struck, the crew's next game takes its place. So a game that was entered twice leaves the same sheet
// whichever entry is struck.
import { dayOf } from '../kernel/days.ts';
import { type Gains, withoutBlanks } from './gains.ts';
import { inOrderOfPlay, type PlayedGame } from './played.ts';

/** What a later game takes over from a struck one. It is added to that game's own gains. */
export interface PassedOn {
  readonly gameId: string;
  readonly gains: Gains;
}

/** A crew's games in the order of their entry, with what each gave it. */
export interface Games {
  readonly games: readonly PlayedGame[];
  gainsOf(gameId: string): Gains;
}

/** The rematches that directly followed a game. A first meeting always passes to the next, however much later. */
function rematchesAfter({ games, gainsOf }: Games, struck: PlayedGame): PlayedGame[] {
  const later = games.slice(games.indexOf(struck) + 1);
  const isRematch = ({ gameId, rivalId, campaignId }: PlayedGame): boolean =>
    rivalId === struck.rivalId && campaignId === struck.campaignId && !gainsOf(gameId).firstMeeting;
  const from = gainsOf(struck.gameId).firstMeeting ? later.findIndex(isRematch) : 0;
  const end = from > 0 ? from + 1 : later.findIndex((game) => !isRematch(game));
  return from < 0 ? [] : later.slice(from, end < 0 ? undefined : end);
}

/** Each of those rematches moves up a place and gets that place's Reach. `reach` is the last place's, which goes. */
export function reachPassedOn(record: Games, struck: PlayedGame): { reach: number; passedOn: PassedOn[] } {
  let { reach = 0, firstMeeting } = record.gainsOf(struck.gameId);
  const passedOn: PassedOn[] = [];
  for (const { gameId } of rematchesAfter(record, struck)) {
    const { reach: own = 0 } = record.gainsOf(gameId);
    if (own !== reach || firstMeeting)
      passedOn.push({ gameId, gains: withoutBlanks({ reach: reach - own, firstMeeting }) });
    [reach, firstMeeting] = [own, undefined];
  }
  return { reach, passedOn };
}

/**
 * The game that would have ended absences and crafted Chems if the struck one had never been entered. It may be one of
 * an earlier day that was entered afterwards. Undefined if there is none, and those come back.
 */
export function endingsPassedOn({ games, gainsOf }: Games, struck: PlayedGame): PassedOn | undefined {
  const entered = games.indexOf(struck);
  const played = inOrderOfPlay(games);
  const later = new Set(played.slice(played.indexOf(struck) + 1));
  const since = Math.max(...games.slice(0, entered).map(({ at }) => dayOf(at)));
  for (const game of games.slice(entered + 1)) if (dayOf(game.at) >= since) later.add(game);
  const next = played.find((game) => later.has(game));
  if (!next) return undefined;
  const [{ returned, craftedChems, follows }, own] = [gainsOf(struck.gameId), gainsOf(next.gameId)];
  const gains = withoutBlanks({ returned, craftedChems: own.craftedChems ?? craftedChems, follows });
  return { gameId: next.gameId, gains };
}
