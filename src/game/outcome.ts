// What a game hands back to a crew. It is the difference that the game made, laid over the sheet as it is now, so
// that a strike or a correction during the game is kept.

import { isDeepStrictEqual } from 'node:util';
import { differences } from '../crew/edit.ts';
import type { EventOf, GameChanges } from '../crew/events.ts';
import { reachIn } from '../crew/gains.ts';
import type { Crew } from '../crew/state.ts';
import { MAX_AMOUNT } from '../kernel/fields.ts';
import {
  ALL_CHEMS,
  BOXES_PER_CHEM,
  type Boxes,
  changeBoxes,
  doses,
  freeBoxes,
  RARE_CHEMS,
} from '../rules/chems/chems.ts';
import { confirmedTicks, type Rival, ticksWith } from '../rules/set-up/rivals.ts';
import { keptOf } from '../rules/story/crafted.ts';
import { deedsOf, factsOf, outcomeFor } from './facts.ts';
import { opponentOf, sideOf } from './sides.ts';
import type { Game, Side } from './state.ts';

function chemsAfter(now: Boxes, { crew: atStart, chems }: Side): Boxes {
  if (isDeepStrictEqual(now, atStart.chems)) return chems;
  return ALL_CHEMS.reduce((boxes, chem) => {
    const { available } = doses(chems, chem);
    const wanted = available + doses(now, chem).available - doses(atStart.chems, chem).available;
    return changeBoxes(boxes, chem, Math.max(0, Math.min(wanted, BOXES_PER_CHEM)) - available);
  }, chems);
}

function rivalAfter(game: Game, crew: Crew): Rival {
  const { crewId, name } = opponentOf(game, crew.id);
  const { ticks, unconfirmedTicks: agreed = 0 } = game;
  if (!crew.playing?.ticksCorrected?.includes(crewId))
    return { crewId, name, ticks, ...(agreed && { unconfirmed: agreed }) };
  const confirmed = confirmedTicks(crew, crewId);
  const unconfirmed = Math.min(agreed, ticksWith(crew, crewId) - confirmed);
  return { crewId, name, ticks: confirmed + unconfirmed + 1, ...(unconfirmed && { unconfirmed }) };
}

/** Step 1 gave its Reach at the start. A strike or an organiser may since have changed what it should have been. */
function reachCorrection(game: Game, crew: Crew, { ticks }: Rival): number {
  if (game.ticks <= 1) return 0;
  const side = sideOf(game, crew.id);
  const given = side.reach - side.crew.reach;
  const due = ticks === 1 ? 1 : Math.max(0, Math.min(1, given + (crew.playing?.reachCorrected ?? 0)));
  return due - given;
}

/** The crew's values with all that the game has done so far. All of it is public. */
export function changesTo(game: Game, crew: Crew): GameChanges {
  const side = sideOf(game, crew.id);
  const rival = rivalAfter(game, crew);
  const after = (amount: 'reach' | 'caps' | 'parts' | 'scoutingPoints', more = 0): number =>
    Math.max(0, Math.min(crew[amount] + side[amount] - side.crew[amount] + more, Math.max(side[amount], MAX_AMOUNT)));
  return {
    reach: after('reach', reachCorrection(game, crew, rival)),
    caps: after('caps'),
    parts: after('parts'),
    scoutingPoints: after('scoutingPoints'),
    chems: chemsAfter(crew.chems, side),
    rival,
  };
}

/** What a game that has ended writes to a crew. */
export function checkIn(game: Game, crew: Crew): EventOf<'CrewCheckedIn'> {
  const { id: gameId, standUpFight, dated } = game;
  const isBackdated = dated?.playedSince.includes(crew.id);
  const changes = changesTo(game, crew);
  const passedOn = dated?.passedOn?.[crew.id];
  const reach = Math.max(0, Math.min(changes.reach + reachIn(passedOn ?? []), Math.max(changes.reach, MAX_AMOUNT)));
  return {
    type: 'CrewCheckedIn',
    gameId,
    changes: { ...changes, reach, chems: isBackdated ? crew.chems : keptOf(changes.chems, sideOf(game, crew.id).crew) },
    outcome: outcomeFor(game, crew.id) ?? null,
    standUpFight,
    facts: factsOf(game, crew.id),
    deeds: deedsOf(game, crew.id),
    ...(dated && { playedAt: dated.playedAt, reportedAt: dated.reportedAt, comesAfter: dated.comesAfter?.[crew.id] }),
    ...(isBackdated && { backdated: true }),
    ...(passedOn && { passedOn }),
  };
}

/** What a move in a Rummage writes to a crew that the game has already checked in. */
export function lateRummage(before: Game, game: Game, crew: Crew): EventOf<'RummageSettled'> {
  const [was, side] = [sideOf(before, crew.id), sideOf(game, crew.id)];
  const after = (amount: 'caps' | 'parts' | 'scoutingPoints'): number =>
    Math.min(crew[amount] + side[amount] - was[amount], Math.max(crew[amount], MAX_AMOUNT));
  const chems = RARE_CHEMS.reduce((boxes, chem) => {
    const isFound = doses(side.chems, chem).available > doses(was.chems, chem).available;
    return isFound && freeBoxes(boxes, chem) > 0 ? changeBoxes(boxes, chem, 1) : boxes;
  }, crew.chems);
  const wanted = { caps: after('caps'), parts: after('parts'), scoutingPoints: after('scoutingPoints'), chems };
  return { type: 'RummageSettled', gameId: game.id, changes: differences(crew, wanted) };
}
