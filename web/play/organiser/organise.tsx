import type { JSX } from 'preact';
import { DeskDocument, type DeskQuery } from '../api/generated.ts';
import { useQuery } from '../api/use-query.ts';
import type { CampaignProps } from '../campaigns/campaign.ts';
import { Remedies } from '../kit/problems.tsx';
import { Loading } from '../kit/screen.tsx';
import type { Legal } from '../moves/move-form.ts';
import { remediesAmong } from '../moves/remedies.tsx';
import { tasksOf } from '../moves/tasks.ts';
import { MadeOn } from '../moves/use-move.ts';
import { Bots } from './bots.tsx';
import { Crews } from './crews.tsx';
import { Discord } from './discord.tsx';
import { Games } from './games.tsx';
import { Rounds } from './rounds.tsx';
import { Season } from './season.tsx';
import { Settings } from './settings.tsx';
import { LegalTasks } from './task.tsx';

export interface DeskProps extends CampaignProps {
  /** What only its organisers see. */
  readonly desk: NonNullable<DeskQuery['campaign']>;
}

function sheetOf(legal: Legal): string {
  return (tasksOf(legal)[0] ?? legal).label;
}

export function Organise({ campaign }: CampaignProps): JSX.Element {
  const { data, problems } = useQuery(DeskDocument, { id: campaign.id });
  const desk = data?.campaign;
  if (!desk) return <Loading problems={problems} />;
  const parts = campaign.closedAt ? [Discord, Bots, Season] : [Rounds, Crews, Games, Settings, Discord, Bots, Season];
  return (
    <MadeOn.Provider value={{ campaignId: campaign.id }}>
      <LegalTasks.Provider value={desk.legalActions}>
        <Remedies.Provider value={remediesAmong(desk.legalActions, sheetOf)}>
          <div class="columns">
            {parts.map((Part, index) => (
              <Part key={index} campaign={campaign} desk={desk} />
            ))}
          </div>
        </Remedies.Provider>
      </LegalTasks.Provider>
    </MadeOn.Provider>
  );
}
