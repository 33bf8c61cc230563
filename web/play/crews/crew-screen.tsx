import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { RouteComponentProps } from 'wouter-preact';
import { CrewActionsDocument, CrewDocument, type CrewQuery } from '../api/generated.ts';
import { KeyContext } from '../api/keys.ts';
import { useQuery } from '../api/use-query.ts';
import { Badge } from '../kit/badge.tsx';
import { Button, LinkButton } from '../kit/button.tsx';
import { Remedies } from '../kit/problems.tsx';
import { Missing, Screen, Section } from '../kit/screen.tsx';
import { openSheet } from '../kit/sheet.tsx';
import { Tabs } from '../kit/tabs.tsx';
import { dotted, spelled } from '../kit/words.ts';
import type { Legal } from '../moves/move-form.ts';
import { Balances } from './balances.tsx';
import { CrewMenu, crewRemedies } from './crew-menu.tsx';
import { History } from './history.tsx';
import { Holdings } from './holdings.tsx';
import { ModelCard } from './model-card.tsx';
import { Rivals } from './rivals.tsx';

export type Crew = NonNullable<CrewQuery['crew']>;

export interface TabProps {
  readonly crew: Crew;
  /** What this phone may do to it now. */
  readonly actions: readonly Legal[];
}

function Roster({ crew }: TabProps): JSX.Element {
  return (
    <>
      <ul class="rows roster">
        {crew.models.map((model) => (
          <ModelCard key={model.id} model={model} />
        ))}
      </ul>
      {crew.models.length === 0 && <p class="empty">It has no models yet. Edit it to add them.</p>}
      <Holdings crew={crew} />
      {crew.fallen.length > 0 && (
        <Section title="The fallen">
          <ul class="rows">
            {crew.fallen.map(({ model }) => (
              <ModelCard key={model.id} model={model} />
            ))}
          </ul>
        </Section>
      )}
      {crew.notes && (
        <p class="panel notes" dir="auto">
          {crew.notes}
        </p>
      )}
    </>
  );
}

/** This phone is its owner's, or its organiser's. */
function isInCharge({ yours, campaign }: Crew): boolean {
  return yours || !!campaign?.yours;
}

function NextThing({ crew }: { crew: Crew }): JSX.Element | null {
  const { id, gameId, owesAftermath, retired } = crew;
  if (gameId)
    return (
      <LinkButton to={`/games/${gameId}`} tone="main">
        Go to its game
      </LinkButton>
    );
  if (!owesAftermath || !isInCharge(crew) || retired) return null;
  return (
    <LinkButton to={`/crews/${id}/story`} tone="main">
      Play its Story Phase
    </LinkButton>
  );
}

export function CrewScreen({ params: { id, tab } }: RouteComponentProps<{ id: string; tab?: string }>): JSX.Element {
  const answer = useQuery(CrewDocument, { id });
  const crew = answer.data?.crew;
  const actions =
    useQuery(CrewActionsDocument, useContext(KeyContext) ? { id } : undefined).data?.crew?.legalActions ?? [];
  if (!crew) return <Missing what="Crew" answer={answer} />;
  const here = `/crews/${id}`;
  const Tab = { rivals: Rivals, history: History }[tab as string] ?? Roster;
  const tools = (
    <>
      {Tab === Roster && <Button tone="quiet" icon="print" label="Print the sheet" onClick={() => print()} />}
      <Button tone="quiet" icon="more" label="Menu" onClick={() => openSheet('menu')} />
    </>
  );
  return (
    <Screen title={crew.name} up="/" tools={tools} dock={<NextThing crew={crew} />}>
      <div class="panel stack crew-card">
        <div class="inline">
          <Badge name={crew.name} />
          <span class="words">
            <strong dir="auto">{dotted(crew.faction, crew.playerName)}</strong>
            <small>
              {dotted(
                `Tier ${crew.tier}`,
                `Reputation ${crew.reputation}`,
                crew.availableReputation < crew.reputation && `${crew.availableReputation} without its Absent models`,
                crew.homeTurf ? spelled(crew.homeTurf) : crew.underground ? 'Underground' : 'Nomadic',
              )}
            </small>
          </span>
          {crew.retired && <span class="tag">Retired</span>}
          {actions.some(({ mutation }) => mutation === 'editCrew') && (
            <LinkButton to={`${here}/edit`} icon="edit" label="Edit" />
          )}
        </div>
        <Balances of={crew} />
        {crew.chems.length > 0 && (
          <small>
            Rare Chems: {crew.chems.map(({ chem, available }) => `${spelled(chem)} × ${available}`).join(', ')}
          </small>
        )}
        {crew.craftedChems.length > 0 && (
          <small>
            Crafted for its next game:{' '}
            {crew.craftedChems.map(({ chem, doses }) => `${spelled(chem)} × ${doses}`).join(', ')}
          </small>
        )}
      </div>
      <Tabs
        of={[
          ['Models', here],
          ['Rivals', `${here}/rivals`],
          ['History', `${here}/history`],
        ]}
      />
      <Remedies.Provider value={crewRemedies(crew, actions)}>
        <Tab crew={crew} actions={actions} />
        <CrewMenu crew={crew} actions={actions} />
      </Remedies.Provider>
    </Screen>
  );
}
