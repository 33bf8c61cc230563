// Writes a crew's owed Story Phases to a crew file, and reads them back.

import type { Crew, Sheet } from '../crew/state.ts';
import { type GameFacts, IMPORTED, type Phase, type Progress } from '../crew/story/phase.ts';
import type { Task } from '../crew/story/tasks.ts';
import { assertFits } from '../kernel/fields.ts';
import type { FileCrew } from './format.ts';
import type { Refs } from './link-games.ts';
import type { Path, Report } from './report.ts';
import type { FilePhase, FileTask } from './story-format.ts';

function withoutBlanks<Result>(fields: object): Result {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => (value ?? null) !== null)) as Result;
}

/** Undefined if `owesAftermath` says all that there is to say. */
function writePhases({ owed, models }: Crew): FilePhase[] | undefined {
  if (owed.length <= 1 && owed.every(({ id, recap, game }) => id === IMPORTED && recap.length === 0 && !game.opponent))
    return undefined;
  const placeOf = (id: string | null | undefined): number | undefined => {
    const place = models.findIndex((model) => model.id === id);
    return place < 0 ? undefined : place;
  };
  const places = (ids: readonly string[] | undefined): number[] | undefined => ids?.flatMap((id) => placeOf(id) ?? []);
  const writeTask = ({ about: { modelId, ownerId, captiveName, ...about }, ...task }: Task): FileTask[] => {
    const { leaderId, ...rest } = { leaderId: undefined, ...task };
    const model = ownerId ? undefined : placeOf(modelId);
    // A task whose model has gone would be passed over.
    if (modelId && !ownerId && model === undefined) return [];
    const captive = ownerId && { ref: ownerId, name: captiveName };
    return [withoutBlanks({ ...rest, ...about, model, captive, leader: placeOf(leaderId) })];
  };
  return owed.map(({ id, demand, recap, game: { gameId: _, opponent, ...game }, progress }) =>
    withoutBlanks({
      ...(demand ? { demand: { ref: demand.crewId, name: demand.captiveName } } : { game: id }),
      ...game,
      opponent: opponent?.crewId,
      played: places(game.played),
      casualties: places(game.casualties),
      tranquilized: places(game.tranquilized),
      ...(recap.length > 0 && {
        ...progress,
        treated: places(progress.treated),
        tasks: progress.tasks.flatMap(writeTask),
        recap,
      }),
    }),
  );
}

export function writeStory(crew: Crew): Pick<FileCrew, 'captures' | 'storyPhases'> {
  const captures = crew.models.flatMap(({ id, captiveOf }, model) => {
    const game = captiveOf && crew.takenAfter[id];
    return game ? [{ model, game }] : [];
  });
  return withoutBlanks({ captures: captures.length > 0 ? captures : null, storyPhases: writePhases(crew) });
}

/** The other crews that these phases name. */
export function crewsInPhases(
  phases: readonly Pick<FilePhase, 'opponent' | 'demand' | 'tasks'>[] | null | undefined,
): string[] {
  return (phases ?? []).flatMap(({ opponent, demand, tasks }) =>
    [opponent, demand?.ref, ...(tasks ?? []).map(({ captive }) => captive?.ref)].flatMap((ref) => ref ?? []),
  );
}

function linkPhase(phase: FilePhase, n: number, { models }: Sheet, path: Path, refs: Refs, report: Report): Phase {
  const idAt = (place: number | null | undefined): string | undefined => {
    if (typeof place === 'number' && place >= models.length)
      report.error(path, `The crew has ${models.length} models, counted from 0, so none is number ${place}.`);
    return models[place ?? -1]?.id;
  };
  const ids = (places: readonly number[] | null | undefined): string[] | undefined =>
    places?.flatMap((place) => idAt(place) ?? []);
  const linkTask = ({ model, captive, cause, perk, leader, ...task }: FileTask): Task => {
    const ownerId = captive && refs.crew(captive.ref, path)?.crewId;
    const about = withoutBlanks({ modelId: idAt(model), ownerId, captiveName: captive?.name, cause, perk });
    return withoutBlanks({ ...task, about, leaderId: idAt(leader) });
  };
  const {
    game: gameRef,
    demand,
    opponent,
    treated,
    actionsTaken,
    moreActions,
    done,
    tasks,
    realDice,
    serverRolled,
    recap,
    ...facts
  } = phase;
  const owner = demand && refs.crew(demand.ref, [...path, 'demand']);
  const game = withoutBlanks<GameFacts>({
    ...facts,
    opponent: opponent && refs.crew(opponent, [...path, 'opponent']),
    played: ids(facts.played),
    casualties: ids(facts.casualties),
    tranquilized: ids(facts.tranquilized),
  });
  const progress: Progress = {
    treated: ids(treated) ?? [],
    actionsTaken: actionsTaken ?? 0,
    moreActions: moreActions ?? 0,
    done: done ?? [],
    tasks: (tasks ?? []).map(linkTask),
    ...(realDice && { realDice }),
    ...(serverRolled && { serverRolled }),
  };
  return {
    // With its game's new id, a strike of that game still finds it.
    id: gameRef ? refs.gameId(gameRef) : `${IMPORTED} ${n}`,
    game: { ...game, gameId: null },
    progress,
    recap: recap ?? [],
    ...(owner && { demand: { ...owner, captiveName: demand.name } }),
  };
}

export function linkStory(
  crew: FileCrew,
  sheet: Sheet,
  path: Path,
  refs: Refs,
  report: Report,
): Partial<Pick<Crew, 'owed' | 'takenAfter'>> {
  const owed = crew.storyPhases?.map((phase, i) =>
    linkPhase(phase, i, sheet, [...path, 'storyPhases', i], refs, report),
  );
  if (owed && new Set(owed.map(({ id }) => id)).size < owed.length)
    report.error([...path, 'storyPhases'], 'A crew has one Story Phase for a game.');
  if (owed) report.attempt([...path, 'storyPhases'], () => assertFits("A crew's Story Phases", owed));
  const taken = (crew.captures ?? []).flatMap(({ model, game }) =>
    sheet.models[model] ? [[sheet.models[model].id, refs.gameId(game)]] : [],
  );
  return { ...(owed && { owed }), ...(taken.length > 0 && { takenAfter: Object.fromEntries(taken) }) };
}
