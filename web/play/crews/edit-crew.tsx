import type { JSX } from 'preact';
import { type RouteComponentProps, useLocation } from 'wouter-preact';
import { CrewDocument } from '../api/generated.ts';
import { useQuery } from '../api/use-query.ts';
import { Missing, Screen } from '../kit/screen.tsx';
import { LegalForm } from '../moves/legal-form.tsx';
import { WithCrewAction } from '../moves/with-action.tsx';
import { factionListPicker } from './faction-list.tsx';

export function EditCrew({ params: { id } }: RouteComponentProps<{ id: string }>): JSX.Element {
  const [, navigate] = useLocation();
  const answer = useQuery(CrewDocument, { id });
  const crew = answer.data?.crew;
  if (!crew) return <Missing what="Crew" answer={answer} />;
  return (
    <Screen title={`Edit ${crew.name}`} up={`/crews/${id}`}>
      <WithCrewAction crewId={id} mutation="editCrew" otherwise={<p class="empty">You cannot edit it now.</p>}>
        {(legal) => (
          <LegalForm
            legal={legal}
            helper={factionListPicker}
            submit="Save the changes"
            onDone={() => navigate(`/crews/${id}`, { replace: true })}
          />
        )}
      </WithCrewAction>
    </Screen>
  );
}
