// Reads back where a file's crews stand in their Story Phases.

import type { Phase } from '../../crew/story/phase.ts';
import type { Model } from '../../rules/roster.ts';
import type { LinkedCrew } from '../link.ts';
import type { Refs } from '../link-games.ts';
import { fitsCompressed, MAX_STORY_BYTES } from '../packed.ts';
import { type Path, type Report, unusable } from '../report.ts';
import type { FileStory } from './format.ts';
import { linkUndos } from './link-undos.ts';
import { linkPhase } from './phases.ts';
import { everyModel, type Ids } from './places.ts';

function idsFor(models: readonly Model[], refs: Refs, path: Path, complain: (message: string) => void): Ids {
  return {
    gameId: refs.gameId,
    hasGame: refs.hasGame,
    crew: (ref) => refs.crew(ref, path),
    model(place) {
      if (typeof place === 'number' && place >= models.length)
        complain(
          `The crew has ${models.length} models, living and dead and counted from 0, so none is number ${place}.`,
        );
      return models[place ?? -1]?.id;
    },
  };
}

/** Two Captives of one crew can have one name. Two phases of one game are a mistake. */
function withOwnIds(owed: readonly Phase[], complain: (message: string) => void): Phase[] {
  const taken = new Set<string>();
  return owed.map((phase, i) => {
    const isRepeat = taken.has(phase.id);
    taken.add(phase.id);
    if (isRepeat && !phase.demand) complain('A crew has one Story Phase for a game.');
    return isRepeat ? { ...phase, id: `${phase.id} ${i}` } : phase;
  });
}

/** `crews` are all of the file's, as their sheets alone make them. */
export function withStory(
  crew: LinkedCrew,
  { storyPhases, captures, ransoms, undos, askedBy }: FileStory,
  crews: readonly LinkedCrew[],
  path: Path,
  refs: Refs,
  report: Report,
): LinkedCrew {
  const models = everyModel({ models: crew.sheet.models, fallen: crew.fallen });
  const idsAt = (...at: Path): Ids =>
    idsFor(models, refs, [...path, ...at], (message) => report.error([...path, ...at], message));
  const complain = (message: string): void => report.error([...path, 'storyPhases'], message);
  const phases = storyPhases?.map((phase, i) => linkPhase(phase, i, idsAt('storyPhases', i)));
  const owed = phases && withOwnIds(phases, complain);
  if (owed && !fitsCompressed(owed, MAX_STORY_BYTES))
    complain(`A crew's Story Phases may take ${MAX_STORY_BYTES / 1000} KB at most, once compressed.`);
  const taken = captures?.map(({ model, game }, i) => [idsAt('captures', i).model(model), refs.gameId(game)]);
  const asked = ransoms?.map(({ model, captor, caps, parts }, i) => {
    const ids = idsAt('ransoms', i);
    return { modelId: ids.model(model) ?? '', captorId: ids.crew(captor)?.crewId ?? '', caps, parts };
  });
  const linked = {
    ...crew,
    ...(owed && { owed }),
    ...(taken?.length && { takenAfter: Object.fromEntries(taken) }),
    ...(asked && { ransoms: asked }),
    ...(askedBy && { askedBy: askedBy.flatMap((ref, i) => idsAt('askedBy', i).crew(ref)?.crewId ?? []) }),
  };
  if (!undos) return linked;

  // An edit ends what can be undone, so a file that has been edited too far for its undos is no error.
  const at = [...path, 'undos'];
  const drop = (why: string): void =>
    report.warn('NOT_USED', at, `${crew.sheet.name} cannot undo all of its latest Story moves. ${why}`);
  const ids = idsFor(models, refs, at, (message) => {
    throw unusable(message);
  });
  const points = linkUndos(linked, undos, crews, ids, drop);
  if (fitsCompressed([owed, points], MAX_STORY_BYTES)) return { ...linked, undos: points };
  drop('They are too large to store.');
  return linked;
}
