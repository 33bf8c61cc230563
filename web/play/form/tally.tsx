import type { JSX } from 'preact';
import { Problems } from '../kit/problems.tsx';
import type { FieldProps } from './field.tsx';
import { Fold } from './group.tsx';
import { NumberField } from './inputs.tsx';
import { choicesOf } from './schema.ts';

/** Any of several, each as often as need be. It is long, so it folds away under what it holds. */
export function Tally({ schema, value = [], problems, onChange }: FieldProps<unknown[]>): JSX.Element {
  const choices = choicesOf(schema.items ?? {}) ?? [];
  const holds = value.map((item) => choices.find((choice) => choice.const === item)?.title ?? '');
  return (
    <Fold title={schema.title ?? ''} holds={holds} mustOpen={problems.length > 0}>
      {schema.description && <small>{schema.description}</small>}
      {choices.map(({ const: choice, title }) => {
        const others = value.filter((item) => item !== choice);
        const maximum = (schema.maxItems ?? 0) - others.length;
        const times = (count: number): unknown[] => Array(Math.max(0, Math.min(count, maximum))).fill(choice);
        return (
          <NumberField
            key={choice}
            schema={{ type: 'integer', title, minimum: 0, maximum }}
            value={value.length - others.length}
            problems={[]}
            onChange={(count = 0) => onChange([...others, ...times(count)])}
          />
        );
      })}
      <Problems of={problems} />
    </Fold>
  );
}
