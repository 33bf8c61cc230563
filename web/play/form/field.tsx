import { type ComponentType, createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Problem } from '../api/client.ts';
import { Choice, Choices, Flag } from './choice.tsx';
import { DiceField } from './dice-pad.tsx';
import { Group, List } from './group.tsx';
import { FileField, NumberField, TextField, WordsField } from './inputs.tsx';
import { choicesOf, type Schema } from './schema.ts';
import { Tally } from './tally.tsx';

export interface FieldProps<Value = unknown> {
  readonly schema: Schema;
  readonly value: Value | undefined;
  readonly isRequired?: boolean;
  /** Those about this field, with paths that start from it. */
  readonly problems: readonly Problem[];
  onChange(value: Value | undefined): void;
}

// biome-ignore lint/suspicious/noExplicitAny: only its schema says what type a field's value has.
type Control = ComponentType<FieldProps<any>>;

/** Picks a spot. It needs a game's map, so the game's screen supplies it. */
export const SpotControl = createContext<Control | undefined>(undefined);

function controlFor(schema: Schema): Control {
  if (choicesOf(schema)) return Choice;
  if ((schema.items ?? schema).contentEncoding) return FileField;
  if (schema['x-dice']) return DiceField;
  if (schema.items && choicesOf(schema.items)) return schema.uniqueItems === false ? Tally : Choices;
  if (schema.items) return schema.items.properties ? List : WordsField;
  if (schema.properties) return Group;
  if (schema.type === 'boolean') return Flag;
  return schema.type === 'string' ? TextField : NumberField;
}

export function Field(props: FieldProps): JSX.Element | null {
  const Spot = useContext(SpotControl);
  const { schema } = props;
  const Control = (schema['x-point'] && Spot) || controlFor(schema);
  return isShown(schema) ? <Control {...props} /> : null;
}

/** A field with one possible value has nothing to ask. */
export function isShown(schema: Schema | undefined): boolean {
  return (
    !!schema &&
    !schema.readOnly &&
    schema.const === undefined &&
    schema.maxItems !== 0 &&
    (schema.minimum !== 0 || schema.maximum !== 0)
  );
}

/** The problems about one property or item, with paths that start from it. */
export function problemsAt(problems: readonly Problem[], step: string | number): Problem[] {
  return problems.flatMap((problem) =>
    problem.path?.[0] === String(step) ? { ...problem, path: problem.path.slice(1) } : [],
  );
}
