import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ask, type Problem } from '../api/client.ts';
import { BackupDocument, type BackupQuery } from '../api/generated.ts';
import { Icon } from '../kit/icon.tsx';
import { Problems } from '../kit/problems.tsx';
import { Download, Row } from '../kit/row.tsx';
import { Section } from '../kit/screen.tsx';
import { saveFile } from '../kit/share.tsx';
import type { DeskProps } from './organise.tsx';
import { Task, useLegalTask } from './task.tsx';

/** A very large campaign comes in pages, and each is a file. */
async function backUp(id: string, name: string, after = 'start', page = 1): Promise<readonly Problem[]> {
  const { data, problems } = await ask<BackupQuery>({ query: BackupDocument.toString(), variables: { id, after } });
  if (!data) return problems;
  saveFile(`${name} ${page}.json`, JSON.stringify(data.exportCampaign));
  const { nextPage } = data.exportCampaign as { nextPage?: string };
  return nextPage ? backUp(id, name, nextPage, page + 1) : [];
}

export function Season({ campaign: { id, name, closedAt } }: DeskProps): JSX.Element {
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const canClose = useLegalTask('closeCampaign');
  return (
    <Section title="The season">
      <ul class="rows">
        <Download title="Standings as a picture" href={`/v1/campaigns/${id}/standings.svg`} />
        <Download title="Standings as a spreadsheet" href={`/v1/campaigns/${id}/standings.csv`} />
        <Row lead={<Icon name="file" />} title="A backup" onClick={() => backUp(id, name).then(setProblems)} />
        <Row lead={<Icon name="undo" />} title="Restore a season" to="/campaigns/restore" />
      </ul>
      <Problems of={problems} />
      <div class="choices">
        {['addOrganiser', 'removeOrganiser', 'closeCampaign', 'startNextSeason'].map((mutation) => (
          <Task key={mutation} mutation={mutation} />
        ))}
      </div>
      {!closedAt && !canClose && (
        <small>
          The season can close once every game is finished, every result is agreed and every report is answered.
        </small>
      )}
    </Section>
  );
}
