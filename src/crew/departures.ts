// The models that a revert could bring back to a roster, which holds up the revert of whatever put them on it.
import type { Refusal } from '../kernel/refusal.ts';
import type { CrewEvent } from './events.ts';
import { missingFrom } from './history/changes.ts';
import type { History } from './reversal.ts';
import { cannotRevert, isRevertible } from './revert.ts';
import type { Crew } from './state.ts';

/** Past this, the earliest give way, so that the crew still loads in one call. */
const MAX_DEPARTURES = 200;

export interface Departure {
  readonly modelId: string;
  readonly version: number;
}

export function departuresAfter(
  before: Crew,
  { models, departures }: Crew,
  event: CrewEvent,
  version: number,
): Crew['departures'] {
  if (before.models === models) return departures;
  const stillGone = departures.filter(({ modelId }) => !models.some(({ id }) => id === modelId));
  const gone = isRevertible(event) ? missingFrom(models, before.models) : [];
  return [...stillGone, ...gone.map(({ id }) => ({ modelId: id, version }))].slice(-MAX_DEPARTURES);
}

/** A recruit's price would be paid back, and reverting its departure would then bring it back for nothing. */
export function checkArrivalsStay({ before, after, now }: History<Crew>, version: number): Refusal | undefined {
  const isTakenBack = (modelId: string): boolean =>
    now.revertedModels.some((each) => each.version === version && each.modelId === modelId);
  const gone = missingFrom(before.models, after.models).find(
    ({ id }) => !isTakenBack(id) && now.departures.some(({ modelId }) => modelId === id),
  );
  return (
    gone && cannotRevert(`That put ${gone.name} on the roster, who has died or left it since. Take that back first.`)
  );
}
