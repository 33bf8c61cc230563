import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CreatePlayerDocument } from '../api/generated.ts';
import { useAction } from '../api/use-action.ts';
import { Form } from '../form/form.tsx';
import { object, text } from '../form/schema.ts';
import { takeNewKey } from '../key/spare-key.ts';
import { LinkButton } from '../kit/button.tsx';
import { Offline } from '../kit/offline.tsx';
import { Skyline } from '../kit/skyline.tsx';
import { DemoButtons } from './demo-buttons.tsx';

const NAME = { name: text('Your name') };
const INVITATION = { invitationCode: text('Invitation code', 'Whoever runs this server has it.') };

export function Welcome(): JSX.Element {
  const action = useAction('welcome', CreatePlayerDocument, ({ createPlayer }) => takeNewKey(createPlayer.key));
  // Few servers want an invitation, so it is asked for only once this one has.
  const [needsInvitation, setNeedsInvitation] = useState(false);
  if (!needsInvitation && action.problems.some(({ code }) => code === 'FORBIDDEN')) setNeedsInvitation(true);
  useEffect(() => {
    document.title = 'Reach Referee';
  }, []);
  return (
    <div class="screen welcome">
      <Offline />
      <header>
        <h1>
          Reach <span>Referee</span>
        </h1>
        <p>
          Set-up, Chems and campaigns for <cite>Fallout: Factions</cite>, quicker than paper.
        </p>
        <Skyline />
      </header>
      <main>
        <Form
          action={action}
          schema={object({ ...NAME, ...(needsInvitation && INVITATION) }, { required: ['name'] })}
          submit="Start"
        />
        <DemoButtons />
        <LinkButton to="/use-key" tone="quiet" icon="key">
          I have a key
        </LinkButton>
        <small>
          An unofficial fan project, not endorsed by the game's publishers. <a href="/licences.txt">Licences</a>
        </small>
      </main>
    </div>
  );
}
