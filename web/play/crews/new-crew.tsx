import type { JSX } from 'preact';
import { type RouteComponentProps, useLocation } from 'wouter-preact';
import { LinkButton } from '../kit/button.tsx';
import { Screen } from '../kit/screen.tsx';
import { Tabs } from '../kit/tabs.tsx';
import { LegalForm } from '../moves/legal-form.tsx';
import { WithPlayerAction } from '../moves/with-action.tsx';
import { factionListPicker } from './faction-list.tsx';
import { Import } from './import.tsx';
import { wantedFor } from './with-crews.tsx';

const WAYS = [
  ['Pick or type', '/crews/new'],
  ['Import', '/crews/new/import'],
] as const;

export function NewCrew({ params: { how } }: RouteComponentProps<{ how?: string }>): JSX.Element {
  const [, navigate] = useLocation();
  function leave(crewId: string | undefined): void {
    navigate(wantedFor.get() ?? (crewId ? `/crews/${crewId}` : '/'), { replace: true });
    wantedFor.set(undefined);
  }
  return (
    <Screen title="New crew" up="/">
      <Tabs of={WAYS} />
      <WithPlayerAction mutation={how === 'import' ? 'importRosters' : 'createCrew'}>
        {(legal) =>
          how === 'import' ? (
            <Import legal={legal} onDone={(crews) => leave(crews.length === 1 ? crews[0]?.crewId : undefined)} />
          ) : (
            <LegalForm
              legal={legal}
              helper={factionListPicker}
              submit="Save the crew"
              onDone={({ crew }) => leave(crew?.id)}
            />
          )
        }
      </WithPlayerAction>
      <LinkButton to="/claim" tone="quiet" icon="key">
        My organiser gave me a code
      </LinkButton>
    </Screen>
  );
}
