import type { JSX } from 'preact';
import { Import } from '../crews/import.tsx';
import { Button } from '../kit/button.tsx';
import { Section } from '../kit/screen.tsx';
import { linkTo, Share } from '../kit/share.tsx';
import { closeSheet, openSheet, Sheet } from '../kit/sheet.tsx';
import { HandOut } from './hand-out.tsx';
import type { DeskProps } from './organise.tsx';
import { Task, useLegalTask } from './task.tsx';

export function Crews({ campaign, desk: { joinCode } }: DeskProps): JSX.Element {
  const importing = useLegalTask('importRosters');
  return (
    <Section title="Crews">
      <div class="choices">
        <Button icon="code" onClick={() => openSheet('invite')}>
          Invite players
        </Button>
        <Button icon="file" onClick={() => openSheet('import')}>
          Import crews
        </Button>
        <Button icon="key" onClick={() => openSheet('hand-out')}>
          Hand crews out
        </Button>
        <Task mutation="replaceJoinCode" />
        <Task mutation="removeFromStandings" />
      </div>
      <small>To edit a crew, correct its ticks or take it out of the campaign, open it from the standings.</small>
      <Sheet name="invite" title="Invite players">
        <p class="big-code long">{joinCode}</p>
        <Share link={linkTo(`/campaigns/join/${joinCode}`)} label="The link to join" />
      </Sheet>
      <Sheet name="import" title="Import crews">
        {importing && <Import legal={importing} isForCampaign onDone={closeSheet} />}
      </Sheet>
      <Sheet name="hand-out" title="Hand crews out">
        <HandOut campaign={campaign} />
      </Sheet>
    </Section>
  );
}
