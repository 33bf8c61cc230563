import type { JSX } from 'preact';
import { FollowMeDocument, HomeDocument, type HomeQuery } from '../api/generated.ts';
import { hasSavedKey } from '../api/keys.ts';
import { useStore } from '../api/store.ts';
import { useQuery } from '../api/use-query.ts';
import { useSubscription } from '../api/use-subscription.ts';
import { Badge } from '../kit/badge.tsx';
import { LinkButton } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { Row } from '../kit/row.tsx';
import { Loading, Screen, Section } from '../kit/screen.tsx';
import { dotted } from '../kit/words.ts';
import { DemoButtons } from '../welcome/demo-buttons.tsx';
import { ToDo } from './to-do.tsx';

type Me = HomeQuery['me'];
type MyCampaign = Me['played']['nodes'][number] & { readonly isOrganised: boolean };

function campaignsOf({ played, organised }: Me): MyCampaign[] {
  const all = [
    ...played.nodes.map((campaign) => ({ ...campaign, isOrganised: false })),
    ...organised.nodes.map((campaign) => ({ ...campaign, isOrganised: true })),
  ];
  return [...new Map(all.map((campaign) => [campaign.id, campaign])).values()];
}

export function Home(): JSX.Element {
  const { data, problems } = useQuery(HomeDocument, {}, { isPolled: true });
  useSubscription(FollowMeDocument, {});
  const tools = <LinkButton to="/key" tone="quiet" icon="key" label="Your key" />;
  return (
    <Screen title={data?.me.name ?? 'Reach Referee'} tools={tools} dock={data && <Dock me={data.me} />}>
      {data ? <Lists me={data.me} /> : <Loading problems={problems} />}
      {problems.some(({ code }) => code === 'UNAUTHENTICATED') && (
        <LinkButton to="/key" icon="key">
          Change the key on this phone
        </LinkButton>
      )}
    </Screen>
  );
}

function Dock({ me }: { me: Me }): JSX.Element {
  if (me.crews.nodes.length === 0)
    return (
      <LinkButton to="/crews/new" tone="main" icon="crew">
        Add your first crew
      </LinkButton>
    );
  return (
    <div class="even">
      <LinkButton to="/tables" tone="main" icon="table">
        Open a table
      </LinkButton>
      <LinkButton to="/join" tone="main" icon="code">
        Join a table
      </LinkButton>
    </div>
  );
}

function CampaignRow({ id, name, closedAt, isOrganised }: MyCampaign): JSX.Element {
  const detail = dotted(isOrganised && 'You organise it', closedAt && 'Closed');
  return <Row to={`/campaigns/${id}`} lead={<Icon name="trophy" />} title={name} detail={detail} />;
}

function Lists({ me }: { me: Me }): JSX.Element {
  const crews = me.crews.nodes.toSorted((a, b) => Number(a.retired) - Number(b.retired));
  const campaigns = campaignsOf(me);
  const shouldSaveKey = !useStore(hasSavedKey) && crews.length + campaigns.length > 0;
  return (
    <>
      <ToDo me={me} />
      {crews.length > 0 && (
        <Section
          title="Crews"
          tools={
            <LinkButton to="/crews/new" tone="quiet" icon="plus">
              New crew
            </LinkButton>
          }
        >
          <ul class="rows">
            {crews.map(({ id, name, faction, reputation, retired }) => (
              <Row
                key={id}
                to={`/crews/${id}`}
                lead={<Badge name={name} />}
                title={name}
                detail={dotted(faction, retired ? 'Retired' : `Reputation ${reputation}`)}
              />
            ))}
          </ul>
        </Section>
      )}
      <Section title="Campaigns">
        <ul class="rows">
          {campaigns.map((campaign) => (
            <CampaignRow key={campaign.id} {...campaign} />
          ))}
        </ul>
        <div class="even">
          <LinkButton to="/campaigns/join">Join one</LinkButton>
          <LinkButton to="/campaigns/new">Organise one</LinkButton>
        </div>
      </Section>
      <Section title="More">
        <ul class="rows">
          {shouldSaveKey && (
            <Row
              to="/key"
              lead={<Icon name="key" />}
              title="Save your key"
              detail="Without it, a lost phone means lost crews."
            />
          )}
          <Row to="/games" lead={<Icon name="log" />} title="Past games" />
        </ul>
        <DemoButtons />
      </Section>
    </>
  );
}
