import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BotKeysDocument } from '../api/generated.ts';
import { useQuery } from '../api/use-query.ts';
import { Section } from '../kit/screen.tsx';
import { closeSheet } from '../kit/sheet.tsx';
import { dotted, spelled } from '../kit/words.ts';
import { fieldOf } from '../moves/move-form.ts';
import type { DeskProps } from './organise.tsx';
import { Task, useLegalTask } from './task.tsx';

export function Bots({ campaign }: DeskProps): JSX.Element {
  const botKeys = useQuery(BotKeysDocument, { id: campaign.id }).data?.campaign?.botKeys ?? [];
  const [issued, setIssued] = useState<{ key: string; name: string }>();
  const issue = useLegalTask('issueBotKey');
  const choices = issue && fieldOf(issue, 'rights')?.items?.oneOf;
  const titleOf = (right: string): string => choices?.find((each) => each.const === right)?.title ?? spelled(right);
  return (
    <Section title="Keys for bots">
      {botKeys.map(({ id, name, rights }) => (
        <div key={id} class="panel stack">
          <span class="words">
            <strong dir="auto">{name}</strong>
            <small>{dotted(...rights.map(titleOf))}</small>
          </span>
          {issued?.name === name && (
            <label class="field">
              <small>Copy its key now. It is shown once.</small>
              <input readOnly value={issued.key} onFocus={({ currentTarget }) => currentTarget.select()} />
            </label>
          )}
          <Task mutation="revokeBotKey" title="Revoke its key" given={{ botKeyId: id }} />
        </div>
      ))}
      <Task
        mutation="issueBotKey"
        onDone={({ key }, { name }) => {
          setIssued({ key: key ?? '', name: String(name).trim() });
          closeSheet();
        }}
      />
    </Section>
  );
}
