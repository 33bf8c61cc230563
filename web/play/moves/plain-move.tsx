import type { JSX } from 'preact';
import { Form } from '../form/form.tsx';
import type { Schema, Values } from '../form/schema.ts';
import { Question } from '../kit/confirm.tsx';
import { Problems } from '../kit/problems.tsx';
import { closeSheet } from '../kit/sheet.tsx';
import { formOf, inputOf, type Legal, questionsOf, stillOffered } from './move-form.ts';
import { Options } from './options.tsx';
import { type MoveProps, useMove } from './use-move.ts';

interface MoveFormProps extends MoveProps {
  readonly initial?: object;
  /** In place of the move's own form. */
  readonly schema?: Schema;
  readonly isPassing?: boolean;
}

/** An empty list says no more than none. */
function asText(input: unknown): string {
  return JSON.stringify(input, (_, value) => (value?.length === 0 ? undefined : value));
}

export function MoveForm({ legal, schema = formOf(legal), initial, isPassing }: MoveFormProps): JSX.Element {
  const action = useMove(legal);
  // What is filled in may be one of the options, which has a better name: "Everyone plays".
  const submit = (values: Values): string =>
    legal.options.find(({ input }) => asText(input) === asText(values))?.label ?? legal.label;
  return (
    <Form
      {...{ action, schema, initial, submit, isPassing }}
      warning={() => legal.warning}
      toInput={(values) => stillOffered(schema, values)}
    />
  );
}

/** Whether its options say all that there is to say. One that is listed with no input may still take some, such as a reason. */
export function isAmongOptions(legal: Legal): boolean {
  const [only, another] = legal.options;
  const takesMore = !another && !only?.dice && Object.keys(inputOf(only)).length === 0 && questionsOf(legal).length > 0;
  return !legal.freeForm && !takesMore;
}

/** Any move at all, drawn from its options or its form. */
export function PlainMove(props: MoveFormProps): JSX.Element {
  return isAmongOptions(props.legal) && !props.schema ? <Options legal={props.legal} /> : <MoveForm {...props} />;
}

/** Whether all that is left to ask is "are you sure?". */
export function onlyConfirms(legal: Legal): boolean {
  return !!legal.warning && legal.options.length === 1 && isAmongOptions(legal);
}

/** For a sheet whose move `onlyConfirms`. */
export function Confirmation({ legal }: MoveProps): JSX.Element {
  const action = useMove(legal);
  const [option] = legal.options;
  const name = option?.label === legal.label ? legal.label : `${legal.label} (${option?.label})`;
  return (
    <>
      <Problems of={action.problems} />
      <Question
        {...{ name, action }}
        warning={legal.warning ?? ''}
        onYes={() => action.send(inputOf(option))}
        onNo={closeSheet}
      />
    </>
  );
}
