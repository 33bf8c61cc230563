import type { ComponentProps, JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { ActDocument, type ActMutation } from '../api/generated.ts';
import { type Action, useAction } from '../api/use-action.ts';
import { Form } from '../form/form.tsx';
import { answered, answerInWords, withQuestion } from '../form/question.ts';
import { choicesOf, type Schema, type Values } from '../form/schema.ts';
import { Button } from '../kit/button.tsx';
import { closeSheet } from '../kit/sheet.tsx';
import { fixedInput, formOf, type Legal, stillOffered } from './move-form.ts';
import { MadeOn, senderOf } from './use-move.ts';

export type Done = ActMutation['done'];
type OnDone = (done: Done, input: Values) => void;

/**
 * As `useMove`, for a move outside a game, whose answer the screen may need. A fixed field keeps the value that the
 * form began with, so an edit that was begun on an older sheet is refused, and overwrites nothing.
 */
export function useAct(legal: Legal, onDone?: OnDone): Action<Values> {
  const on = useContext(MadeOn);
  const action = useAction(senderOf(legal, on), ActDocument, ({ done }, { input }) => onDone?.(done, input as Values));
  const whole = (input: Values): Values => ({ crewId: legal.crewId, ...fixedInput(legal), ...input, ...on });
  return { ...action, send: (input) => action.send({ name: legal.mutation, input: whole(input) }) };
}

/** Each warning that the picked choices have, with their names. */
function choiceWarnings({ properties = {} }: Schema, values: Values): string[] {
  const picked = Object.entries(properties).flatMap(
    ([name, field]) =>
      choicesOf(field.items ?? field)?.filter((each) => [values[name]].flat().includes(each.const)) ?? [],
  );
  return [...new Set(picked.flatMap((choice) => choice['x-warnings'] ?? []))].map((warning) => {
    const names = picked.flatMap((choice) => (choice['x-warnings']?.includes(warning) ? choice.title : []));
    return `${warning}: ${names.join(', ')}.`;
  });
}

function remarksIn({ notTakenBack, warnings }: Done): string[] {
  return [...notTakenBack, ...(warnings ?? []).map(({ message }) => message)];
}

export interface LegalFormProps extends Pick<ComponentProps<typeof Form<Values>>, 'initial' | 'helper' | 'isPassing'> {
  readonly legal: Legal;
  /** In place of the move's label. */
  readonly submit?: string;
  /** The screen says what the form is for, and shows all of its answer. */
  readonly isBare?: boolean;
  /** Input that the form does not ask for, and this phone knows. */
  readonly adds?: (values: Values) => Values;
  /** Left out, its sheet closes. */
  readonly onDone?: OnDone;
}

/** The form of a move on a crew, a campaign or a player, and then whatever its answer has to say. */
export function LegalForm({ legal, submit, isBare, adds, onDone = closeSheet, ...props }: LegalFormProps): JSX.Element {
  const [unread, setUnread] = useState<Parameters<OnDone>>();
  const action = useAct(legal, (...answer) =>
    !isBare && remarksIn(answer[0]).length > 0 ? setUnread(answer) : onDone(...answer),
  );
  if (unread)
    return (
      <>
        <div class="panel stack" role="status">
          {remarksIn(unread[0]).map((remark) => (
            <p key={remark}>{remark}</p>
          ))}
        </div>
        <Button onClick={() => onDone(...unread)}>Done</Button>
      </>
    );

  const schema = withQuestion(formOf(legal, { explains: true }));
  const warning = (values: Values): string =>
    [legal.warning, legal.warning && answerInWords(schema, values), ...choiceWarnings(schema, values)]
      .filter(Boolean)
      .join(' ');
  return (
    <>
      {!isBare && schema.description && <p>{schema.description}</p>}
      <Form
        {...props}
        {...{ action, schema, warning }}
        submit={submit ?? legal.label}
        tone={legal.warning && legal.kind !== 'AWAITED' ? 'danger' : 'main'}
        toInput={(values) => ({ ...answered(schema, stillOffered(schema, values)), ...adds?.(values) })}
      />
    </>
  );
}
