import type { JSX } from 'preact';
import { useLocation } from 'wouter-preact';
import { Screen } from '../kit/screen.tsx';
import { LegalForm } from '../moves/legal-form.tsx';
import { WithPlayerAction } from '../moves/with-action.tsx';

/** A link has the code after its #, which no server is sent. */
export function ClaimCrew(): JSX.Element {
  const [, navigate] = useLocation();
  const code = location.hash.slice(1);
  return (
    <Screen title="Claim a crew" up="/">
      <WithPlayerAction mutation="claimCrew">
        {(legal) => (
          <LegalForm
            legal={{ ...legal, part: code }}
            initial={{ code }}
            isBare
            onDone={({ crew }) => navigate(`/crews/${crew?.id}`, { replace: true })}
          />
        )}
      </WithPlayerAction>
    </Screen>
  );
}
