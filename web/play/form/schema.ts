/** The part of JSON Schema that a legal action's `form` uses. */
export interface Schema {
  readonly type?: string;
  readonly title?: string;
  readonly description?: string;
  readonly format?: string;
  readonly contentEncoding?: string;
  readonly readOnly?: boolean;
  readonly default?: unknown;
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly oneOf?: readonly Schema[];
  /** What ties one field to another. */
  readonly allOf?: readonly { readonly if: Schema; readonly then: Schema }[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly items?: Schema;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly uniqueItems?: boolean;
  /** How many real dice it takes. Left out, the server rolls them. */
  readonly 'x-dice'?: number;
  readonly 'x-point'?: boolean;
  readonly 'x-keep'?: boolean;
  readonly 'x-caps'?: number;
  readonly 'x-scouting-points'?: number;
  readonly 'x-most'?: number;
  readonly 'x-budget'?: { readonly caps: number; readonly perStashCap: number };
  /** The properties that are folded away under "More". */
  readonly 'x-rarely'?: readonly string[];
  /** Its defaults are the present values, and what is left out stays. */
  readonly 'x-edit'?: boolean;
  /** What an edit sends for a field that has been emptied. */
  readonly 'x-empty'?: unknown;
  readonly 'x-warnings'?: readonly string[];
  readonly 'x-question'?: {
    readonly title: string;
    readonly fields: readonly string[];
    readonly oneOf: readonly { title: string; input: Values; copies?: Readonly<Record<string, string>> }[];
  };
  readonly 'x-tasks'?: readonly Task[];
}

/** A part of a form that is worth a button of its own. */
interface Task {
  readonly title: string;
  readonly description?: string;
  readonly warning?: string;
  readonly fields: readonly string[];
  readonly input?: Values;
}

export type Values = Readonly<Record<string, unknown>>;

export function choicesOf({ oneOf, enum: values }: Schema): readonly Schema[] | undefined {
  return oneOf ?? values?.map((value) => ({ const: value, title: String(value) }));
}

/** What a form asks of its other fields once `field` has this value. */
export function tiedTo({ allOf = [] }: Schema, field: string, value: unknown): Schema[] {
  const holds = ({ properties }: Schema): boolean => {
    const { const: only, enum: values = [only] } = properties?.[field] ?? {};
    return value !== undefined && values.includes(value);
  };
  return allOf.filter((tie) => holds(tie.if)).map((tie) => tie.then);
}

/** A choice among things that have an id and a name. */
export function oneNamed(title: string, things: readonly { id: string; name: string }[]): Schema {
  return { title, oneOf: things.map(({ id, name }) => ({ const: id, title: name })) };
}

export const text = (title: string, description?: string): Schema => ({ type: 'string', title, description });

export function object(properties: Record<string, Schema>, rest: Schema = {}): Schema {
  return { type: 'object', properties, ...rest };
}

/** What a field holds before anyone has touched it: its default, or the only thing that it can be. */
export function startingValue(schema: Schema, isRequired = true): unknown {
  const { properties, required = [] } = schema;
  if (!isRequired && !schema['x-edit']) return schema.default;
  if (properties) {
    const entries = Object.entries(properties).map(([name, field]) => [
      name,
      startingValue(field, required.includes(name)),
    ]);
    return Object.fromEntries(entries);
  }
  const choices = choicesOf(schema);
  return schema.default ?? schema.const ?? (choices?.length === 1 ? choices[0]?.const : undefined);
}

/** Leaves out whatever was left blank, and GraphQL's nulls. */
export function withoutBlanks(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutBlanks).filter((item) => item !== undefined);
  // Text goes as it is, since a pasted sheet can begin with an empty cell.
  if (typeof value === 'string') return value.trim() ? value : undefined;
  if (typeof value !== 'object' || value === null) return value ?? undefined;
  const entries = Object.entries(value).map(([name, field]) => [name, withoutBlanks(field)]);
  const given = entries.filter(([, field]) => field !== undefined);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

/** Whether two values of a field would be sent alike. */
export function isSame(one: unknown, other: unknown): boolean {
  const asText = (value: unknown): string => JSON.stringify(withoutBlanks(value));
  return asText(one) === asText(other);
}
