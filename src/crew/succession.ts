// What a crew's later games would have given it, and ended for it, if a struck game had never been entered or a
// backdated one had been entered in its turn.
import { dayOf } from '../kernel/days.ts';
import { confirmedTicks, type Rival, reachForMeeting, ticksAfterMeeting } from '../rules/set-up/rivals.ts';
import type { Settings } from '../rules/settings.ts';
import { type Gains, type PassedOn, withoutBlanks } from './gains.ts';
import { inOrderOfPlay, type PlayedGame } from './played.ts';

/** A crew's record, with the game that is to be struck still in it. */
export interface CrewRecord {
  /** In the order of their entry. */
  readonly games: readonly PlayedGame[];
  /** As the game's campaign counts them. */
  readonly rivals: readonly Rival[];
  readonly settings: Settings;
  /** Undefined for an imported game whose Reach is not known. */
  gainsOf(gameId: string): Gains | undefined;
}

function withoutTickOf({ rivalId }: PlayedGame, rivals: readonly Rival[]): Rival[] {
  return rivals.map((rival) =>
    rival.crewId === rivalId ? { ...rival, ticks: Math.max(rival.ticks - 1, rival.unconfirmed ?? 0) } : rival,
  );
}

function noneOrOne(reach: number): number {
  return Math.max(0, Math.min(1, reach));
}

/** Step 1 of a rematch, on a sheet with these Rivals. With `agrees`, the opponent's has the unconfirmed ticks too. */
function rematchReach(rivals: readonly Rival[], rivalId: string, agrees: boolean, settings: Settings): number {
  const own = { id: 'own', campaignId: 'any', rivals };
  const mirrored = rivals.flatMap((rival) => (agrees && rival.crewId === rivalId ? { ...rival, crewId: own.id } : []));
  const opponent = { id: rivalId, rivals: mirrored };
  return ticksAfterMeeting(own, opponent) > 1 ? reachForMeeting(own, opponent, settings) : 0;
}

/**
 * How much more Reach a rematch earns without the struck game's tick. Only that difference is passed on, so that a
 * setting or a rivalry which an organiser has changed since does not rewrite the games before it.
 */
export function reachWithout(
  struck: PlayedGame,
  { rivals, settings }: Pick<CrewRecord, 'rivals' | 'settings'>,
  rivalId: string,
  agrees: boolean,
): number {
  const without = withoutTickOf(struck, rivals);
  return rematchReach(without, rivalId, agrees, settings) - rematchReach(rivals, rivalId, agrees, settings);
}

/** Each later game of the campaign gets the Reach of Step 1 again. If the struck one was a first meeting, the next now is. */
export function reachPassedOn(record: CrewRecord, struck: PlayedGame): PassedOn[] {
  const { settings, gainsOf } = record;
  const games = inOrderOfPlay(record.games);
  const later = games.slice(games.indexOf(struck) + 1).filter(({ campaignId }) => campaignId === struck.campaignId);
  const hasHeir = gainsOf(struck.gameId)?.firstMeeting && confirmedTicks(record, struck.rivalId) > 1;
  const heir = hasHeir ? later.find(({ rivalId }) => rivalId === struck.rivalId) : undefined;
  const passedOn: PassedOn[] = [];
  let { rivals } = record;
  // From the latest back, taking each game's tick off gives the sheet as it was when that game began.
  for (const game of later.toReversed()) {
    rivals = withoutTickOf(game, rivals);
    const had = gainsOf(game.gameId);
    if (!had || had.firstMeeting) continue;
    const { reach = 0, metElsewhere = false } = had;
    const more = reachWithout(struck, { rivals, settings }, game.rivalId, metElsewhere);
    const due = game === heir ? 0 : noneOrOne(reach + more);
    const gains = withoutBlanks({ reach: due - reach, firstMeeting: game === heir });
    if (due !== reach || game === heir) passedOn.push({ gameId: game.gameId, gains });
  }
  return passedOn;
}

/**
 * Gives a backdated game, and each of the `later` ones, the Reach of Step 1 in their order of play. The record has the
 * backdated game's tick, and as its gains what Step 1 gave it as the latest.
 */
export function reachInOrder(
  record: Omit<CrewRecord, 'games'>,
  backdated: PlayedGame,
  later: readonly PlayedGame[],
): PassedOn[] {
  const { settings, gainsOf } = record;
  const passedOn: PassedOn[] = [];
  let { rivals } = record;
  let isFirstMeeting = false;
  for (const game of later.toReversed()) {
    rivals = withoutTickOf(game, rivals);
    const had = gainsOf(game.gameId);
    const wasFirstMeeting = had?.firstMeeting && game.rivalId === backdated.rivalId;
    if (!had || (had.firstMeeting && !wasFirstMeeting)) continue;
    const { reach = 0, metElsewhere = false } = had;
    const more = wasFirstMeeting
      ? rematchReach(rivals, game.rivalId, metElsewhere, settings)
      : noneOrOne(reach - reachWithout(backdated, { rivals, settings }, game.rivalId, metElsewhere)) - reach;
    const gains = { reach: more, ...(wasFirstMeeting && { firstMeeting: false }) };
    if (more !== 0 || wasFirstMeeting) passedOn.push({ gameId: game.gameId, gains });
    isFirstMeeting ||= Boolean(wasFirstMeeting);
  }

  const { reach = 0, firstMeeting, metElsewhere = false } = gainsOf(backdated.gameId) ?? {};
  if (firstMeeting) return passedOn;
  const earnedOn = (sheet: readonly Rival[]): number =>
    rematchReach(withoutTickOf(backdated, sheet), backdated.rivalId, metElsewhere, settings);
  const due = isFirstMeeting ? 0 : noneOrOne(reach + earnedOn(rivals) - earnedOn(record.rivals));
  const gains = withoutBlanks({ reach: due - reach, firstMeeting: isFirstMeeting });
  return due !== reach || isFirstMeeting ? [...passedOn, { gameId: backdated.gameId, gains }] : passedOn;
}

/** The game that would have ended absences and crafted Chems in place of the struck one. Without one, those come back. */
export function endingsPassedOn({ games, gainsOf }: CrewRecord, struck: PlayedGame): PassedOn | undefined {
  const entered = games.indexOf(struck);
  const played = inOrderOfPlay(games);
  const later = new Set(played.slice(played.indexOf(struck) + 1));
  // A game that was entered afterwards with an earlier date counts too, unless it came before the crew's previous game.
  const dayOfPrevious = Math.max(...games.slice(0, entered).map(({ at }) => dayOf(at)));
  for (const game of games.slice(entered + 1)) if (dayOf(game.at) >= dayOfPrevious) later.add(game);
  const next = played.find((game) => later.has(game));
  if (!next) return undefined;
  const { returned, craftedChems, follows } = gainsOf(struck.gameId) ?? {};
  const gains = withoutBlanks({ returned, craftedChems: gainsOf(next.gameId)?.craftedChems ?? craftedChems, follows });
  return { gameId: next.gameId, gains };
}
