// Reads back the Story moves that a crew can still undo. Each sheet that they lead back to is checked as an edit is.
import { differences } from '../../crew/edit.ts';
import { type SheetChange, sheetChanges } from '../../crew/history/sheet-changes.ts';
import { assertSound, rareBoxes, roster } from '../../crew/sheet.ts';
import type { Sheet } from '../../crew/state.ts';
import type { OtherCrew } from '../../crew/story/events.ts';
import type { StoryUndo } from '../../crew/story/evolve.ts';
import type { Phase } from '../../crew/story/phase.ts';
import { Fault } from '../../kernel/fault.ts';
import { findModel, type Model } from '../../rules/roster.ts';
import { holdingsIn } from '../../rules/story/fields.ts';
import type { LinkedCrew } from '../link.ts';
import { unusable } from '../report.ts';
import type { FileUndo } from './format.ts';
import { demandId, linkPhase } from './phases.ts';
import type { Ids } from './places.ts';

/** An import is its crew's first version, and so that of every move which it brings. */
const IMPORT_VERSION = 1;

function found<Thing>(thing: Thing | undefined, what: string): Thing {
  if (thing === undefined) throw unusable(`The file does not hold ${what}.`);
  return thing;
}

/** A move names another crew's model by its name alone, and undoing it for the wrong one would change that model. */
function assertOneCalled(name: string, models: readonly Model[]): void {
  if (models.filter((each) => each.name === name).length > 1) throw unusable(`More than one model is called ${name}.`);
}

function sheetBefore(crewId: string, after: Sheet, { before }: FileUndo, ids: Ids): Sheet {
  const models = before.models?.map(({ model, was }): Model => {
    const id = found(ids.model(model), 'a model that the move names');
    if (!was) return found(findModel(after.models, id), 'a model that the move names');
    const captiveOf = was.captiveOf && ids.crew(was.captiveOf)?.crewId;
    const [line] = roster({ id: crewId, name: after.name, models: [], modelsMade: 0 }, [{ ...was, captiveOf }]);
    return { ...(line as Model), id };
  });
  const chems = before.rareChems && rareBoxes(before.rareChems);
  const sheet = { ...after, ...differences(after, { ...before, ...holdingsIn(before), chems, models }) };
  assertSound(crewId, sheet);
  return sheet;
}

function captiveChange(
  captorId: string,
  owner: LinkedCrew,
  name: string,
  lostFrom: number | null | undefined,
): SheetChange {
  const models = typeof lostFrom === 'number' ? (owner.fallen ?? []).map(({ model }) => model) : owner.sheet.models;
  if (typeof lostFrom !== 'number')
    assertOneCalled(
      name,
      models.filter(({ captiveOf }) => !captiveOf),
    );
  const model = found(
    models.findLast((each) => each.name === name && !each.captiveOf),
    `${name} of ${owner.sheet.name}`,
  );
  const about = { modelId: model.id, subject: name };
  return typeof lostFrom === 'number'
    ? { field: 'MODEL', from: { ...model, captiveOf: captorId }, to: null, position: lostFrom, ...about }
    : { field: 'CAPTIVE_OF', from: captorId, to: null, ...about };
}

function linkOther(crewId: string, given: FileUndo['other'] & {}, crews: readonly LinkedCrew[]): OtherCrew {
  const { ref, payments, demanded, captive, lostFrom } = given;
  const other = found(
    crews.find((each) => each.ref === ref && each.crewId !== crewId),
    'the other crew that the move changed',
  );
  if (demanded) assertOneCalled(demanded, crews.find((each) => each.crewId === crewId)?.sheet.models ?? []);
  return {
    crewId: other.crewId,
    name: other.sheet.name,
    changes: [...(payments ?? []), ...(captive ? [captiveChange(crewId, other, captive, lostFrom)] : [])],
    ...(demanded && { demanded, owesId: demandId(crewId, demanded) }),
  };
}

/** `crews` are all of the file's. A move that cannot be read goes to `drop`, and no earlier one can then be undone. */
export function linkUndos(
  { crewId, sheet, owed = [] }: LinkedCrew,
  undos: readonly FileUndo[],
  crews: readonly LinkedCrew[],
  ids: Ids,
  drop: (why: string) => void,
): StoryUndo[] {
  const phases = new Map(owed.map((phase) => [phase.id, phase]));
  const phaseBefore = (given: FileUndo['phase'] & {}): Phase => {
    const phase = linkPhase(given, 0, ids);
    const earlier = { ...phase, recap: given.recap ?? phases.get(phase.id)?.recap.slice(0, -1) ?? [] };
    phases.set(phase.id, earlier);
    return earlier;
  };
  const linked: StoryUndo[] = [];
  let after = sheet;
  try {
    for (const undo of undos.toReversed()) {
      const before = sheetBefore(crewId, after, undo, ids);
      linked.unshift({
        version: IMPORT_VERSION,
        told: undo.told,
        phase: undo.phase ? phaseBefore(undo.phase) : null,
        changes: sheetChanges(before, after),
        serverRolled: undo.serverRolled ?? false,
        ...(undo.other && { other: linkOther(crewId, undo.other, crews) }),
        ...(undo.asked && { asked: true }),
      });
      after = before;
    }
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    drop(error.message);
  }
  return linked;
}
