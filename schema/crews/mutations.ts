import { crewOperation } from '../../src/service/crews/crew-move.ts';
import { CREW_MOVES } from '../../src/service/crews/moves.ts';
import type { CrewPayload } from '../../src/service/crews/views.ts';
import { rosterWarnings } from '../../src/service/crews/warnings.ts';
import { WarningType } from '../files/warning.ts';
import { builder } from '../kit/builder.ts';
import { REFUSAL_FIELD } from '../kit/refusal.ts';
import { moveMutations } from '../kit/roots.ts';
import { CrewType } from './crew.ts';

const CREW_FIELD = {
  type: CrewType,
  nullable: true,
  description: 'The crew after the change or, on a refusal, as it stands.',
} as const;

/** What a revert among these events could not take back. */
export function leftBy(events: CrewPayload['events'] = []): string[] {
  return events.flatMap((event) => ('notTakenBack' in event ? event.notTakenBack : []));
}

builder.objectRef<CrewPayload>('RevertCrewChangePayload').implement({
  description: 'The answer to a revert.',
  fields: (t) => ({
    crew: t.expose('crew', CREW_FIELD),
    notTakenBack: t.stringList({
      description: 'A sentence for each thing that stays, because it has been spent or changed again since.',
      resolve: ({ events }) => leftBy(events),
    }),
    refusal: t.expose('refusal', REFUSAL_FIELD),
  }),
});

builder.objectRef<CrewPayload>('CrewPayload').implement({
  description: 'The answer to a change to a crew.',
  fields: (t) => ({
    crew: t.expose('crew', CREW_FIELD),
    warnings: t.field({
      type: [WarningType],
      description: 'After a change to the roster, Perks that are spelt nearly like refereed ones.',
      resolve: ({ events }) => rosterWarnings(events),
    }),
    refusal: t.expose('refusal', REFUSAL_FIELD),
  }),
});

moveMutations(CREW_MOVES, 'CrewPayload', crewOperation);
