import type { JSX } from 'preact';
import type { Values } from '../form/schema.ts';
import { Badge } from '../kit/badge.tsx';
import { Button, LinkButton } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { Problems } from '../kit/problems.tsx';
import { Row } from '../kit/row.tsx';
import { useEntry } from '../kit/use-entry.ts';
import { counted, dotted } from '../kit/words.ts';
import { type Done, LegalForm, useAct } from '../moves/legal-form.tsx';
import type { Legal } from '../moves/move-form.ts';
import { settled } from '../moves/tasks.ts';

type Crews = NonNullable<Done['crews']>;

interface Checked {
  readonly crews: Crews;
  readonly warnings: Done['warnings'];
  readonly input: Values;
}

/** What is in a file, if it is the backup of a season. */
export function seasonIn(base64: string | null | undefined): object | undefined {
  try {
    const bytes = Uint8Array.from(atob(base64 ?? ''), (letter) => letter.charCodeAt(0));
    const file = JSON.parse(new TextDecoder().decode(bytes));
    return file.campaign ? file : undefined;
  } catch {
    return undefined;
  }
}

interface ImportProps {
  readonly legal: Legal;
  readonly isForCampaign?: boolean;
  onDone(crews: Crews): void;
}

/** A dry run first, so that the player sees what the file holds before anything is written. */
export function Import({ legal, isForCampaign, onDone }: ImportProps): JSX.Element {
  const confirm = useAct(legal, ({ crews }) => onDone(crews ?? []));
  const [checked, setChecked] = useEntry<Checked | undefined>(confirm.name, undefined);

  if (!checked)
    return (
      <LegalForm
        legal={{ ...settled(legal, { dryRun: true }), part: 'check' }}
        submit="Check it"
        isBare
        onDone={({ crews, warnings }, input) => setChecked({ crews: crews ?? [], warnings, input })}
      />
    );
  return (
    <>
      {isForCampaign && seasonIn(checked.input.file as string | undefined) && (
        <div class="panel stack offer">
          <p>This is the backup of a whole season. Imported here, only its crews come, without their games.</p>
          <LinkButton to="/campaigns/restore" tone="main">
            Restore the season instead
          </LinkButton>
        </div>
      )}
      <ul class="rows">
        {checked.crews.map(({ crewId, name, modelCount, reputation, alreadyImported }) => (
          <Row
            key={crewId}
            lead={<Badge name={name} />}
            title={name}
            detail={dotted(
              counted(modelCount, 'model'),
              `Reputation ${reputation}`,
              alreadyImported && 'already imported',
            )}
          />
        ))}
        {checked.warnings?.map(({ message }) => (
          <li key={message} class="row">
            <Icon name="hazard" />
            <small>{message}</small>
          </li>
        ))}
      </ul>
      <Problems of={confirm.problems} />
      <Button tone="main" action={confirm} onClick={() => confirm.send({ ...checked.input, dryRun: false })}>
        Import {counted(checked.crews.length, 'crew')}
      </Button>
      <Button tone="quiet" onClick={() => setChecked(undefined)}>
        Choose another file
      </Button>
    </>
  );
}
