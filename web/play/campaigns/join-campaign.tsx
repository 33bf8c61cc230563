import type { JSX } from 'preact';
import { type RouteComponentProps, useLocation } from 'wouter-preact';
import type { MyCrewFragment } from '../api/generated.ts';
import { OnMyCrew } from '../crews/on-my-crew.tsx';
import { WithCrews } from '../crews/with-crews.tsx';
import { LinkButton } from '../kit/button.tsx';
import { Screen } from '../kit/screen.tsx';
import { LegalForm } from '../moves/legal-form.tsx';

function Busy({ name, campaignId, gameId }: MyCrewFragment): JSX.Element {
  return (
    <div class="stack low">
      <p dir="auto">
        {name} is in a {campaignId ? 'campaign already' : 'game, and can join afterwards'}.
      </p>
      <LinkButton to={campaignId ? `/campaigns/${campaignId}` : `/games/${gameId}`} tone="main">
        Go to it
      </LinkButton>
    </div>
  );
}

export function JoinCampaign({ params: { code } }: RouteComponentProps<{ code?: string }>): JSX.Element {
  const [, navigate] = useLocation();
  return (
    <Screen title="Join a campaign" up="/">
      <WithCrews>
        {(crews) => (
          <OnMyCrew
            crews={crews}
            likeliest={crews.find(({ campaignId }) => !campaignId)}
            mutation="joinCampaign"
            whyNot={(crew) => <Busy {...crew} />}
          >
            {(legal) => (
              <LegalForm
                legal={{ ...legal, part: code }}
                initial={{ joinCode: code }}
                submit="Join"
                onDone={({ crew }) => navigate(`/campaigns/${crew?.campaignId}`, { replace: true })}
              />
            )}
          </OnMyCrew>
        )}
      </WithCrews>
    </Screen>
  );
}
