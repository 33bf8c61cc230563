// Writes one Story Phase to a crew file, and reads it back.
import { nextModelId } from '../../crew/sheet.ts';
import { type GameFacts, IMPORTED, type Phase, type Progress } from '../../crew/story/phase.ts';
import type { Task } from '../../crew/story/tasks.ts';
import type { FilePhase, FileTask } from './phase-format.ts';
import { type Ids, type IsListed, type PlaceOf, withoutBlanks } from './places.ts';

function writeTask(
  { about: { modelId, ownerId, captiveName, captivePlace, ...about }, ...task }: Task,
  placeOf: PlaceOf,
): FileTask[] {
  const { leaderId, ...rest } = { leaderId: undefined, ...task };
  const model = ownerId ? undefined : placeOf(modelId);
  // A task whose model has gone would be passed over.
  if (modelId && !ownerId && model === undefined) return [];
  const captive = ownerId && withoutBlanks({ ref: ownerId, name: captiveName, model: captivePlace });
  return [withoutBlanks({ ...rest, ...about, model, captive, leader: placeOf(leaderId) })];
}

export function writePhase(phase: Phase, placeOf: PlaceOf, isListed: IsListed): FilePhase {
  const { id, demand, recap, progress } = phase;
  const { gameId, opponent, ...game } = phase.game;
  const places = (ids: readonly string[] | undefined): number[] | undefined =>
    ids?.flatMap((each) => placeOf(each) ?? []);
  return withoutBlanks({
    ...(demand
      ? { demand: withoutBlanks({ ref: demand.crewId, name: demand.captiveName, model: demand.captivePlace }) }
      : { game: id, gameListed: (gameId && isListed(gameId)) || null }),
    ...game,
    opponent: opponent?.crewId,
    played: places(game.played),
    casualties: places(game.casualties),
    tranquilized: places(game.tranquilized),
    ...(recap.length > 0 && {
      ...progress,
      treated: places(progress.treated),
      tasks: progress.tasks.flatMap((task) => writeTask(task, placeOf)),
      recap,
    }),
  });
}

export function crewsInPhase({ opponent, demand, tasks }: Pick<FilePhase, 'opponent' | 'demand' | 'tasks'>): string[] {
  return [opponent, demand?.ref, ...(tasks ?? []).map(({ captive }) => captive?.ref)].flatMap((ref) => ref ?? []);
}

/** The id of a demanded Captive Action that an import brought. */
export function demandId(ownerId: string, captiveName: string): string {
  return `captive ${ownerId} ${captiveName}`;
}

/** Its crew may be on another page, but an import numbers each crew's models in the order of its roster. */
function captiveId(ownerId: string | null | undefined, place: number | null | undefined): string | undefined {
  return ownerId && typeof place === 'number' ? nextModelId({ id: ownerId, modelsMade: place }) : undefined;
}

function linkTask({ model, captive, cause, perk, leader, ...task }: FileTask, ids: Ids): Task {
  const ownerId = captive && ids.crew(captive.ref)?.crewId;
  const about = withoutBlanks({
    modelId: ids.model(model) ?? captiveId(ownerId, captive?.model),
    ownerId,
    captiveName: captive?.name,
    cause,
    perk,
  });
  return withoutBlanks({ ...task, about, leaderId: ids.model(leader) });
}

/** `n` tells apart the phases that name no game. */
export function linkPhase(phase: FilePhase, n: number, ids: Ids): Phase {
  const { game: gameRef, gameListed, demand, opponent, recap, ...rest } = phase;
  const { treated, actionsTaken, moreActions, done, tasks, realDice, serverRolled, ...facts } = rest;
  const models = (places: readonly number[] | null | undefined): string[] | undefined =>
    places?.flatMap((place) => ids.model(place) ?? []);
  const owner = demand && ids.crew(demand.ref);
  const game = withoutBlanks<GameFacts>({
    ...facts,
    opponent: opponent && ids.crew(opponent),
    played: models(facts.played),
    casualties: models(facts.casualties),
    tranquilized: models(facts.tranquilized),
  });
  const progress: Progress = {
    treated: models(treated) ?? [],
    actionsTaken: actionsTaken ?? 0,
    moreActions: moreActions ?? 0,
    done: done ?? [],
    tasks: (tasks ?? []).map((task) => linkTask(task, ids)),
    ...(realDice && { realDice }),
    ...(serverRolled && { serverRolled }),
  };
  // With its game's new id, a strike of that game still finds it.
  const id = gameRef ? ids.gameId(gameRef) : `${IMPORTED} ${n}`;
  const gameId = gameRef && ids.hasGame(gameRef, Boolean(gameListed)) ? id : null;
  const linked = { id, game: { ...game, gameId }, progress, recap: recap ?? [] };
  if (!owner) return linked;
  const modelId = captiveId(owner.crewId, demand.model);
  const captive = { captiveName: demand.name, ...(modelId && { modelId }) };
  return { ...linked, id: demandId(owner.crewId, modelId ?? demand.name), demand: { ...owner, ...captive } };
}
