// What a finished game tells each crew's Story Phase, and what it counts towards the crew's Goals.

import type { GameFacts } from '../crew/story/phase.ts';
import { keysOf, sum } from '../kernel/words.ts';
import { isRare } from '../rules/chems/chems.ts';
import { isAvailable } from '../rules/roster.ts';
import { RAID_OBJECTIVES } from '../rules/set-up/objectives.ts';
import { type Deed, type Deeds, withDeed } from '../rules/story/goals.ts';
import type { GameOutcome } from '../rules/story/tables.ts';
import type { GameEvent } from './events.ts';
import { marksOf } from './sheet/state.ts';
import { opponentOf, sideOf, withSide } from './sides.ts';
import type { Game, Side } from './state.ts';

function deedsIn(event: GameEvent): Deed[] {
  if (event.type === 'RummageRolled') return ['RUMMAGES'];
  if (event.type === 'CapsFound') return event.parts > 0 ? ['CAPS_AND_PARTS_FINDS'] : [];
  if (event.type === 'PloyUsed') return ['PLOYS_USED'];
  if (event.type !== 'ChemFound' || event.lost) return [];
  return ['CHEMS_FOUND', isRare(event.chem) ? 'RARE_CHEMS_FOUND' : 'COMMON_CHEMS_FOUND'];
}

/** Counts what leaves no other trace in a game's state. Being state, the count goes back with an undo. */
export function withDeeds(game: Game, event: GameEvent): Game {
  const deeds = deedsIn(event);
  if (deeds.length === 0 || !('crewId' in event)) return game;
  return withSide(game, event.crewId, (side) => ({
    deeds: deeds.reduce((all, deed) => withDeed(all, deed), side.deeds ?? {}),
  }));
}

export function outcomeFor({ result }: Pick<Game, 'result'>, crewId: string): GameOutcome | undefined {
  if (!result) return undefined;
  if (result.winnerId === null) return 'DRAW';
  return result.winnerId === crewId ? 'WIN' : 'LOSS';
}

function isDown(side: Side, modelId: string): boolean {
  return marksOf(side, modelId).status === 'INCAPACITATED';
}

export function deedsOf(game: Game, crewId: string): Deeds {
  const [side, opponent] = [sideOf(game, crewId), opponentOf(game, crewId)];
  const downed = [...opponent.crew.models, ...opponent.hires]
    .filter(({ id }) => isDown(opponent, id))
    .map(({ id, rank }) => ({ rank, by: marksOf(opponent, id).downedBy }))
    .filter(({ by }) => by?.crewId !== opponent.crewId);
  const champions = downed.filter(({ rank }) => rank === 'CHAMPION');
  const byAttack = (models: typeof downed, inMelee: boolean): number =>
    models.filter(({ by }) => by && Boolean(by.melee) === inMelee).length;
  const counts: Deeds = {
    GAMES: 1,
    WINS: Number(outcomeFor(game, crewId) === 'WIN'),
    GAMES_AS_ATTACKER: Number(game.attackerId === crewId),
    GAMES_AS_DEFENDER: Number(game.attackerId === opponent.crewId),
    GAMES_AS_UNDERDOG: Number(side.role === 'UNDERDOG'),
    CHEMS_BOUGHT: game.revealed ? sum((side.sealed?.doses ?? []).map(({ doses }) => doses)) : 0,
    CHEMS_USED: sum(side.chems.map(({ spent }) => spent)),
    ENEMIES_INCAPACITATED: downed.length,
    CHAMPIONS_INCAPACITATED: champions.length,
    RANGED_INCAPACITATIONS: byAttack(downed, false),
    MELEE_INCAPACITATIONS: byAttack(downed, true),
    RANGED_CHAMPION_INCAPACITATIONS: byAttack(champions, false),
    MELEE_CHAMPION_INCAPACITATIONS: byAttack(champions, true),
    ...side.deeds,
  };
  return Object.fromEntries(Object.entries(counts).filter(([, times]) => times > 0));
}

/** How the count of each deed differs between two states of a game. */
export function deedsSince(before: Game, game: Game, crewId: string): Deeds {
  const [was, now] = [deedsOf(before, crewId), deedsOf(game, crewId)];
  const changes = keysOf({ ...was, ...now }).map((deed) => [deed, (now[deed] ?? 0) - (was[deed] ?? 0)]);
  return Object.fromEntries(changes.filter(([, by]) => by !== 0));
}

export function factsOf(game: Game, crewId: string): GameFacts {
  const [side, opponent] = [sideOf(game, crewId), opponentOf(game, crewId)];
  const { objective, attackerId, homeCrewId, hazard } = game;
  const played = side.crew.models
    .filter((model) => isAvailable(model) && !side.sittingOut?.includes(model.id))
    .map(({ id }) => id);
  const casualties = played.filter((id) => isDown(side, id));
  const tranquilized = casualties.filter((id) => marksOf(side, id).downedBy?.tranquilized);
  const keptMarks = game.sides.some(({ sheet }) => Object.keys(sheet.marks).length > 0);
  // A paper game says where it was played only by its Objective.
  const isRaid = objective !== null && objective in RAID_OBJECTIVES;
  const isPlaceKnown = objective !== null && !(game.paper && objective === 'ANNIHILATION');
  const raids = attackerId === crewId && (isRaid || homeCrewId === opponent.crewId);
  const facts: GameFacts = {
    gameId: game.id,
    standUpFight: game.standUpFight,
    opponent: { crewId: opponent.crewId, name: opponent.name },
    outcome: outcomeFor(game, crewId),
    objective: objective ?? undefined,
    objectiveDie: (objective === 'WASTELAND_ENCOUNTER' && side.objectiveDie) || undefined,
    attacker: attackerId ? attackerId === crewId : undefined,
    wasteland: isPlaceKnown ? !isRaid && homeCrewId === null : undefined,
    hazard: hazard ?? undefined,
    retreated: side.sheet.retreated || undefined,
    raided: raids && opponent.crew.facilities?.length ? opponent.crew.facilities : undefined,
    played,
    casualties: keptMarks ? casualties : undefined,
    tranquilized: tranquilized.length > 0 ? tranquilized : undefined,
  };
  return Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined)) as unknown as GameFacts;
}
