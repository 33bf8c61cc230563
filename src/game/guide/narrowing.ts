// What a move uses to narrow its form to the present moment. "Forms" in docs/client.md has the dialect.
import type { Size } from '../../rules/geometry.ts';
import type { Named, Token } from '../state.ts';
import { tokenLabel } from '../tokens.ts';

/** The part of JSON Schema that forms use. */
export interface Form {
  readonly title?: string;
  readonly properties?: Readonly<Record<string, Form>>;
  readonly items?: Form;
  readonly oneOf?: readonly Form[];
  readonly [keyword: string]: unknown;
}

/** Keywords to lay over a form. A property that is null, or has nothing left to choose from, is dropped. */
export interface Narrowing {
  readonly properties?: Readonly<Record<string, Narrowing | null>>;
  readonly items?: Narrowing;
  readonly oneOf?: readonly Narrowing[];
  /** The properties to ask first, in this order. The rest are seldom needed, and the form lists them as such. */
  readonly usual?: readonly string[];
  /** For an edit: the object as it stands, which gives each property its `default`. */
  readonly current?: object;
  readonly [keyword: string]: unknown;
}

export function modelChoices(models: readonly Named[]): Narrowing[] {
  return models.map(({ id, name }) => ({ const: id, title: name }));
}

export function tokenChoices(tokens: readonly Token[]): Narrowing[] {
  return tokens.map((token) => ({ const: token.id, title: tokenLabel(token) }));
}

export function someOf(choices: readonly Narrowing[], most = choices.length): Narrowing {
  return { items: { oneOf: choices }, uniqueItems: true, maxItems: most };
}

export function spotOn({ width, depth }: Size): Narrowing {
  return { properties: { x: { minimum: 0, maximum: width }, y: { minimum: 0, maximum: depth } } };
}

export function exactly(howMany: number): Narrowing {
  return { minItems: howMany, maxItems: howMany };
}

/** Rules out the input in which every one of these fields is left out or has the value given. */
export function notAll(values: Readonly<Record<string, unknown>>): Narrowing {
  return {
    not: { properties: Object.fromEntries(Object.entries(values).map(([key, value]) => [key, { const: value }])) },
  };
}

/**
 * A tie between fields, for a form's `allOf`: what holds once these fields have such values, and what holds until then.
 * Stock renderers follow `if`, where they would draw an `anyOf` as a menu of nameless options.
 */
export function when(fields: Readonly<Record<string, object>>, consequence: object, otherwise?: object): object {
  // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's keyword.
  return { if: { properties: fields, required: Object.keys(fields) }, then: consequence, else: otherwise };
}

export function without(field: string): object {
  return { not: { required: [field] } };
}

/** Keeps a choice to some of its values. A stock renderer would show a plain `enum` of ids in place of their titles. */
export function among(ids: readonly string[]): object {
  return { not: ids.length > 0 ? { not: { enum: ids } } : {} };
}

/** A field in a player's words. With no `description`, the API's own is dropped, as the title says enough. */
export function asked(title: string, description?: string): Narrowing {
  return { title, description };
}

/** A code that one person reads out to another. */
export function code(title: string, description: string): Narrowing {
  return { title, description, format: 'code' };
}

export const PLAYER_ID = asked("The player's id", 'Their app shows it beside their key. It is not the key itself.');

interface Answer {
  readonly label: string;
  readonly input: object;
  /** The fields that take the value of another, such as a winner that is the crew picked above. */
  readonly copies?: Readonly<Record<string, string>>;
}

/** One question that a player must answer, in place of several fields that could each be left out. */
export function question(title: string, answers: readonly Answer[], fields: readonly string[]): Narrowing {
  const oneOf = answers.map(({ label, input, copies }) => ({ title: label, input, copies }));
  return { 'x-question': { title, fields, oneOf } };
}
