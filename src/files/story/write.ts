// Writes where a crew stands in its Story Phases to a crew file.

import { isDeepStrictEqual } from 'node:util';
import { differences } from '../../crew/edit.ts';
import { reversed, withChanges } from '../../crew/history/sheet-changes.ts';
import type { Crew, Sheet } from '../../crew/state.ts';
import type { OtherCrew } from '../../crew/story/events.ts';
import { cutShort, type StoryUndo } from '../../crew/story/evolve.ts';
import { IMPORTED, type Phase } from '../../crew/story/phase.ts';
import { findModel, type Model } from '../../rules/roster.ts';
import { NO_HOLDINGS } from '../../rules/story/fields.ts';
import { writeModel } from '../write-model.ts';
import type { FileStory, FileUndo } from './format.ts';
import type { FilePhase } from './phase-format.ts';
import { crewsInPhase, writePhase } from './phases.ts';
import { everyModel, type IsListed, type PlaceOf, withoutBlanks } from './places.ts';

function writeBefore(before: Sheet, after: Sheet, placeOf: PlaceOf): FileUndo['before'] {
  const { models, chems, ...values } = differences(after, { xp: 0, notes: '', ...NO_HOLDINGS, ...before });
  const line = (model: Model): object => ({
    model: placeOf(model.id),
    ...(!isDeepStrictEqual(model, findModel(after.models, model.id)) && { was: writeModel(model) }),
  });
  return {
    ...values,
    ...(chems && { rareChems: chems.map(({ chem, available }) => ({ chem, doses: available })) }),
    ...(models && { models: models.map(line) }),
  } as FileUndo['before'];
}

function writeOther({ crewId, changes, demanded }: OtherCrew): FileUndo['other'] {
  const payments = changes.filter(({ field }) => field === 'CAPS' || field === 'PARTS');
  const captive = changes.find(({ modelId }) => modelId);
  return withoutBlanks({
    ref: crewId,
    payments: payments.length > 0 ? payments : null,
    demanded,
    captive: captive?.subject,
    lostFrom: captive?.position,
  });
}

function writeUndo(
  point: StoryUndo,
  before: FileUndo['before'],
  later: Phase | undefined,
  write: (phase: Phase) => FilePhase,
): FileUndo {
  const { told, phase, other, serverRolled, asked } = point;
  const isImplied = isDeepStrictEqual(phase?.recap, later?.recap.slice(0, -1));
  return withoutBlanks({
    told: cutShort(told),
    before,
    phase: phase && withoutBlanks({ ...write(phase), ...(isImplied && { recap: null }) }),
    other: other && writeOther(other),
    serverRolled: serverRolled || null,
    asked: asked || null,
  });
}

/** It undoes each move in turn, from the latest, to find what the sheet was before it. */
function writeUndos(crew: Crew, placeOf: PlaceOf, write: (phase: Phase) => FilePhase): FileUndo[] {
  const phases = new Map(crew.owed.map((phase) => [phase.id, phase]));
  const written: FileUndo[] = [];
  let after: Sheet = crew;
  for (const point of crew.undos.toReversed()) {
    const before = withChanges(after, reversed(point.changes));
    written.unshift(writeUndo(point, writeBefore(before, after, placeOf), phases.get(point.phase?.id ?? ''), write));
    if (point.phase) phases.set(point.phase.id, point.phase);
    after = before;
  }
  return written;
}

/** Whether `owesAftermath` says all that there is to say of what it owes. */
function isBare({ owed: [phase, another] }: Crew): boolean {
  return !another && phase?.id === IMPORTED && phase.recap.length === 0 && !phase.game.opponent;
}

export function writeStory(crew: Crew, isListed: IsListed): FileStory {
  const models = everyModel(crew);
  const places = new Map(models.map(({ id }, place) => [id, place]));
  const placeOf: PlaceOf = (id) => places.get(id ?? '');
  const write = (phase: Phase): FilePhase => writePhase(phase, placeOf, isListed);
  // An undo can make a Captive again of a model that is free, or dead, so what is known of those is written too.
  const lists = {
    captures: Object.entries(crew.takenAfter).flatMap(([id, game]) =>
      places.has(id) ? { model: placeOf(id), game } : [],
    ),
    storyPhases: isBare(crew) ? [] : crew.owed.map(write),
    ransoms: crew.ransoms.flatMap(({ modelId, captorId, caps, parts }) =>
      places.has(modelId) ? { model: placeOf(modelId), captor: captorId, caps, parts } : [],
    ),
    undos: writeUndos(crew, placeOf, write),
    askedBy: crew.askedBy,
  };
  return Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0));
}

/** The other crews that a crew's Story Phases name. */
export function crewsInStory(crew: object): string[] {
  const { storyPhases, ransoms, undos, askedBy }: FileStory = crew;
  const inUndo = ({ phase, other, before }: FileUndo): string[] => [
    ...(phase ? crewsInPhase(phase) : []),
    ...(other ? [other.ref] : []),
    ...(before.models ?? []).flatMap(({ was }) => was?.captiveOf ?? []),
  ];
  return [
    ...(storyPhases ?? []).flatMap(crewsInPhase),
    ...(ransoms ?? []).map(({ captor }) => captor),
    ...(undos ?? []).flatMap(inUndo),
    ...(askedBy ?? []),
  ];
}
