// What reverting one entry of a crew's history comes to, given all that has been reverted or closed since.
import type { Refusal } from '../kernel/refusal.ts';
import { keysOf } from '../kernel/words.ts';
import { refusal } from '../rules/refusal.ts';
import { checkArrivalsStay } from './departures.ts';
import type { EventOf } from './events.ts';
import { missingFrom } from './history/changes.ts';
import { type History, reversal } from './reversal.ts';
import { cannotRevert, type Revertible } from './revert.ts';
import type { Crew } from './state.ts';
import type { Phase } from './story/phase.ts';

type Reverted = EventOf<'ChangeReverted'>;

function phasesOnlyIn({ owed }: Crew, other: Crew): Phase[] {
  return owed.filter(({ id }) => !other.owed.some((phase) => phase.id === id));
}

/** The change as if it had never touched the models for which it has been reverted already. */
function leftToRevert(
  { before, after, now }: History<Crew>,
  version: number,
): { sheets: History<Crew>; stays: string[] } {
  const done = new Set(now.revertedModels.flatMap((each) => (each.version === version ? each.modelId : [])));
  const earlier = before.models.filter(({ id }) => done.has(id));
  const models = [...after.models.filter(({ id }) => !done.has(id)), ...earlier];
  const stays = missingFrom(now.models, earlier).map(
    ({ name }) => `${name} has left the roster again since, and stays off it.`,
  );
  return { sheets: { before, after: { ...after, models }, now }, stays };
}

/** Reverting a revert makes its change stand again: the dead are dead, and the Story Phase is no longer owed. */
function reinstated(
  { before, after, now }: History<Crew>,
  { version, modelId }: Reverted,
): Reverted['reinstates'] | Refusal {
  const reopened = phasesOnlyIn(after, before);
  const isAsItWas = ({ id, recap }: Phase): boolean =>
    now.owed.some((phase) => phase.id === id && phase.recap.length === recap.length);
  if (!reopened.every(isAsItWas))
    return cannotRevert('The Story Phase that it opened again has moved on since. Revert that first.');
  const risen = before.fallen.filter(({ model }) => !after.fallen.some((dead) => dead.model.id === model.id));
  const fallen = risen.filter(({ model }) => now.models.some(({ id }) => id === model.id));
  return { version, modelId, fallen, phaseIds: reopened.map(({ id }) => id) };
}

export function takeBack(
  history: History<Crew>,
  event: Revertible,
  { version, modelId, reason }: Pick<Reverted, 'version' | 'modelId' | 'reason'>,
): Reverted | Refusal {
  const { before, after, now } = history;
  const early = modelId ? undefined : checkArrivalsStay(history, version);
  if (early) return early;
  const reinstates = event.type === 'ChangeReverted' ? reinstated(history, event) : undefined;
  if (reinstates && 'code' in reinstates) return reinstates;
  if (reinstates && modelId) return refusal('CANNOT_REVERT', 'A revert is taken back whole.', undefined, ['modelId']);

  const { sheets, stays } = leftToRevert(history, version);
  // A closed season's table keeps the Reach that it was given, so the next season's cannot lose it.
  const isSettled = version < now.seasonEndedAt;
  const reach = isSettled ? before.reach : after.reach;
  const { changes, notTakenBack } = reversal({ ...sheets, after: { ...sheets.after, reach } }, modelId ?? undefined);
  if (modelId && keysOf(changes).length === 0)
    return refusal('CANNOT_REVERT', 'That change left nothing to take back for that model.', undefined, ['modelId']);
  const settled = reach === after.reach ? [] : [`${now.name} keeps its Reach, as that season is closed.`];
  return {
    type: 'ChangeReverted',
    version,
    of: event.type,
    gameId: 'gameId' in event ? event.gameId : null,
    modelId,
    changes,
    notTakenBack: [...notTakenBack, ...(modelId ? [] : [...stays, ...settled])],
    reason,
    reopens: modelId || isSettled ? [] : phasesOnlyIn(before, after).filter(({ id }) => !now.struck.includes(id)),
    ...(reinstates && { reinstates }),
  };
}
