// A form's `x-question` is one choice that stands for several fields, such as a winner and a draw.
import type { Schema, Values } from './schema.ts';

const ANSWER = '$answer';

/** The form with the question, which must be answered, where the first of its fields was. */
export function withQuestion(schema: Schema): Schema {
  const { 'x-question': question, properties = {}, required = [] } = schema;
  if (!question) return schema;
  const asked = { title: question.title, enum: question.oneOf.map(({ title }) => title) };
  const fields = Object.entries(properties).map((field) =>
    question.fields.includes(field[0]) ? [ANSWER, asked] : field,
  );
  return { ...schema, properties: Object.fromEntries(fields), required: [...required, ANSWER] };
}

/** The values with what the answer stands for in its place. */
export function answered(schema: Schema, { [ANSWER]: title, ...values }: Values): Values {
  const { input, copies = {} } = schema['x-question']?.oneOf.find((answer) => answer.title === title) ?? {};
  const copied = Object.entries(copies).map(([name, from]) => [name, values[from]]);
  return { ...values, ...input, ...Object.fromEntries(copied) };
}

export function answerInWords({ 'x-question': question }: Schema, values: Values): string | undefined {
  return question && `${question.title}: ${values[ANSWER]}.`;
}
