import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Problems } from '../kit/problems.tsx';
import type { FieldProps } from './field.tsx';
import { Labelled } from './inputs.tsx';
import { choicesOf } from './schema.ts';

/** Past this many, a drop-down list is quicker than a wall of chips. */
const MOST_CHIPS = 12;

type FieldsetProps = Pick<FieldProps, 'schema' | 'problems'> & { readonly children: ComponentChildren };

export function Fieldset({ schema, problems, children }: FieldsetProps): JSX.Element {
  return (
    <fieldset class="field">
      <legend>{schema.title}</legend>
      {children}
      {schema.description && <small>{schema.description}</small>}
      <Problems of={problems} />
    </fieldset>
  );
}

function Chip({ title, ...input }: JSX.InputHTMLAttributes<HTMLInputElement>): JSX.Element {
  return (
    <label class="chip">
      <input {...input} />
      <span dir="auto">{title}</span>
    </label>
  );
}

/** One of several. A second tap clears a choice that can be left out. */
export function Choice(props: FieldProps): JSX.Element {
  const { schema, value, isRequired, onChange } = props;
  const choices = choicesOf(schema) ?? [];
  const name = useId();
  if (choices.length > MOST_CHIPS) return <DropDown {...props} />;
  return (
    <Fieldset {...props}>
      <div class="chips">
        {choices.map(({ const: choice, title }) => (
          <Chip
            key={choice}
            title={title}
            type="radio"
            name={name}
            required={isRequired}
            checked={choice === value}
            onClick={() => onChange(choice === value && !isRequired ? undefined : choice)}
          />
        ))}
      </div>
    </Fieldset>
  );
}

function DropDown(props: FieldProps): JSX.Element {
  const choices = choicesOf(props.schema) ?? [];
  return (
    <Labelled {...props}>
      {(wiring) => (
        <select
          {...wiring}
          onChange={({ currentTarget }) => props.onChange(choices[currentTarget.selectedIndex - 1]?.const)}
        >
          <option value="">Choose…</option>
          {choices.map(({ const: choice, title }) => (
            <option key={choice} selected={choice === props.value}>
              {title}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

/** Any of several. */
export function Choices(props: FieldProps<unknown[]>): JSX.Element {
  const { schema, value = [], onChange } = props;
  const choices = choicesOf(schema.items ?? {}) ?? [];
  const chosen = value.map((item) => choices.findIndex((choice) => choice.const === item));
  const isReordered = chosen.some((at, index) => at < (chosen[index - 1] ?? 0));
  const isFull = value.length >= (schema.maxItems ?? Infinity);
  return (
    <Fieldset {...props}>
      <div class="chips">
        {choices.map(({ const: choice, title }) => {
          const isChosen = value.includes(choice);
          return (
            <Chip
              key={choice}
              title={title}
              type="checkbox"
              checked={isChosen}
              disabled={isFull && !isChosen}
              onChange={() => onChange(isChosen ? value.filter((other) => other !== choice) : [...value, choice])}
            />
          );
        })}
      </div>
      {isReordered && <small>In this order: {chosen.map((at) => choices[at]?.title).join(', ')}</small>}
      {isFull && value.length < choices.length && <small>No more can be picked. Take one off to pick another.</small>}
    </Fieldset>
  );
}

export function Flag({ schema, value, problems, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <div class="field">
      <label class="flag">
        <span class="words">
          {schema.title}
          {schema.description && <small>{schema.description}</small>}
        </span>
        <input type="checkbox" checked={!!value} onChange={() => onChange(!value)} />
      </label>
      <Problems of={problems} />
    </div>
  );
}
