import type { JSX } from 'preact';
import { Section } from '../kit/screen.tsx';
import type { DeskProps } from './organise.tsx';
import { Task } from './task.tsx';

export function Settings({ desk }: DeskProps): JSX.Element {
  return (
    <Section title="Settings">
      <div class="choices">
        <Task mutation="editCampaign" />
        <Task mutation="importFactionLists" />
      </div>
      <small>
        {desk.settings.factionLibraryId
          ? 'Players recruit and hire from your Faction Lists.'
          : 'There are no Faction Lists yet.'}
      </small>
    </Section>
  );
}
