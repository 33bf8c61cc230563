import type { JSX } from 'preact';
import { useLocation } from 'wouter-preact';
import { LinkButton } from '../kit/button.tsx';
import { Screen } from '../kit/screen.tsx';
import { LegalForm } from '../moves/legal-form.tsx';
import { WithPlayerAction } from '../moves/with-action.tsx';

export function NewCampaign(): JSX.Element {
  const [, navigate] = useLocation();
  return (
    <Screen title="New campaign" up="/">
      <WithPlayerAction mutation="createCampaign">
        {(legal) => (
          <LegalForm
            legal={legal}
            isBare
            onDone={({ campaign }) => navigate(`/campaigns/${campaign?.id}/organise`, { replace: true })}
          />
        )}
      </WithPlayerAction>
      <LinkButton to="/campaigns/restore" tone="quiet" icon="file">
        Restore a season from a backup
      </LinkButton>
    </Screen>
  );
}
