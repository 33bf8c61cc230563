import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Problem } from '../api/client.ts';
import { useStore } from '../api/store.ts';
import type { Action } from '../api/use-action.ts';
import { Button, type Tone } from '../kit/button.tsx';
import { Confirm } from '../kit/confirm.tsx';
import { Problems } from '../kit/problems.tsx';
import { leftBehind, useEntry } from '../kit/use-entry.ts';
import { blanks } from './blanks.ts';
import { changesIn } from './edits.ts';
import { ownProblems, Properties } from './group.tsx';
import { type Schema, startingValue, type Values, withoutBlanks } from './schema.ts';

interface FormProps<Input> {
  readonly action: Action<Input>;
  readonly schema: Schema;
  readonly initial?: object;
  /** Makes the input from what was filled in. */
  readonly toInput?: (values: Input) => Input;
  readonly submit: string | ((values: Values) => string);
  readonly tone?: Tone;
  /** What follows from sending this, if that cannot be undone. The player is then asked first. */
  readonly warning?: (values: Input) => string | null | undefined;
  /** It is for one moment of a game, so what was left in it is not offered again. */
  readonly isPassing?: boolean;
  /** Another way to fill it in, which goes above the fields. */
  readonly helper?: (values: Values, onChange: (values: Values) => void) => ComponentChildren;
}

interface Draft {
  readonly values: Values;
  /** For an edit, what the form held before the first change. */
  readonly began?: Values;
}

/** Draws any schema, keeps what is typed through a reload, and shows each refusal at the field that caused it. */
export function Form<Input>(props: FormProps<Input>): JSX.Element {
  const { action, schema, initial, toInput = (values) => values, submit, tone = 'main', helper } = props;
  const [draft, setDraft] = useEntry<Draft | undefined>(action.name, undefined);
  const start = { ...(startingValue(schema) as Values), ...initial };
  const { values = start, began = start } = draft ?? {};
  const isEdit = schema['x-edit'];
  const setValues = (next: Values): void => setDraft({ values: next, began: isEdit ? began : undefined });
  const left = leftBehind<Draft>(action.name);
  const canResume = !!useStore(left) && !draft && !props.isPassing;
  const [missing, setMissing] = useState<Problem[]>([]);
  const [isAsking, setAsking] = useState(false);
  const filled = (withoutBlanks(values) ?? {}) as Values;
  const problems = missing.length > 0 ? missing : action.problems;
  const name = typeof submit === 'string' ? submit : submit(filled);
  const warning = props.warning?.(filled as Input);

  function send(): void {
    const input = toInput(filled as Input);
    action.send(isEdit ? (changesIn(schema, input as Values, began) as Input) : input);
  }

  function check(event: JSX.TargetedEvent<HTMLFormElement>): void {
    event.preventDefault();
    const found = blanks(schema, filled, isEdit ? withoutBlanks(began) : initial);
    setMissing(found);
    // A blank that was pointed out before may have been scrolled away from since.
    if (found.length > 0) event.currentTarget.querySelector('.problems')?.scrollIntoView({ block: 'center' });
    else if (warning) setAsking(true);
    else send();
  }

  function resume(): void {
    setDraft(left.get());
    left.set(undefined);
  }
  // It was sent, and refused after the player had left, so they have come back to mend it.
  useLayoutEffect(() => {
    if (canResume && action.problems.length > 0) resume();
  });

  return (
    <>
      {canResume && (
        <Button icon="undo" onClick={resume}>
          Bring back what you had entered
        </Button>
      )}
      {helper?.(values, setValues)}
      <form class="stack" noValidate onSubmit={check}>
        <Properties schema={schema} value={values} isRequired problems={problems} onChange={setValues} />
        <div class="submit">
          <Problems of={ownProblems({ schema, problems })} />
          {draft && problems.some(({ code }) => code === 'VERSION_CONFLICT') && (
            <Button icon="undo" onClick={() => setDraft(undefined)}>
              Start again from what is saved
            </Button>
          )}
          <Button tone={tone} action={action}>
            {name}
          </Button>
        </div>
      </form>
      {isAsking && warning && <Confirm {...{ name, warning, action }} onYes={send} onNo={() => setAsking(false)} />}
    </>
  );
}
