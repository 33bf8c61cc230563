// A move's form is the JSON Schema of its declared fields, made once, with this moment's limits laid over it.
import { toJsonSchema } from '@valibot/to-json-schema';
import { type Described, shape } from '../../kernel/fields.ts';
import { titled } from '../../kernel/words.ts';
import type { Declaration, Option } from '../move.ts';
import { asEditOf, withUsualFirst } from './layout.ts';
import type { Form, Narrowing } from './narrowing.ts';
import { withPricesInWords } from './prices.ts';

/** For fields whose names would make poor titles. */
const TITLES: Readonly<Record<string, string>> = {
  at: 'Spot',
  to: 'New spot',
  x: 'Inches east',
  y: 'Inches north',
  keep: 'Keep the result',
  rareDie: 'Rare Chem die',
  fortuneDie: "Fortune Finder's die",
  addTokens: 'New tokens',
  removeTokens: 'Tokens to take off',
  stashCaps: 'Caps from the Stash',
  id: 'Which one',
  externalId: 'Reference in your own records',
  special: 'S.P.E.C.I.A.L.',
  version: 'Action',
  rolled: 'Real dice',
  luck: 'Luck Dice',
  ordinary: 'Other dice',
  rerolls: 'Re-rolls',
  extra: 'Extra dice',
  critical: "The Critical's dice",
  pick: 'Critical',
};

const KEEP_SHORTCUTS = ['keep', 'finishRepositioning'];

/** `spotterId` as "Spotter", and `scoutingPoints` as "Scouting Points". */
function titleOf(field: string): string {
  return TITLES[field] ?? titled(field.replace(/Id(s?)$/, '$1').replace(/[A-Z]/g, '_$&'));
}

function enumChoices(values: Readonly<Record<string, Described & { name?: string }>>): Form[] {
  return Object.entries(values).map(([value, row]) => ({ const: value, title: row.name ?? titled(value) }));
}

/** The library titles a schema with the name of its type, and lets an optional field be null. A form does neither. */
function inDialect(schema: Form, title: string): Form {
  const { anyOf, ...outer } = schema;
  const merged: Form = { ...(anyOf as Form[] | undefined)?.[0], ...outer };
  const { $schema: _, enum: __, title: typeName, values, properties, items, ...keywords } = merged;
  return {
    title,
    ...keywords,
    ...(values !== undefined && { oneOf: enumChoices(values as Record<string, Described>) }),
    ...(typeName === 'Die' && { 'x-dice': 1 }),
    ...(typeName === 'PointInput' && { 'x-point': true }),
    ...(items && { items: inDialect(items, title) }),
    ...(items?.title === 'Die' && { 'x-dice': keywords.maxItems }),
    ...(properties && { properties: fieldsInDialect(properties), additionalProperties: false }),
  };
}

function fieldsInDialect(properties: Readonly<Record<string, Form>>): Record<string, Form> {
  return Object.fromEntries(
    Object.entries(properties).map(([field, schema]) => [
      field,
      { ...inDialect(schema, titleOf(field)), ...(KEEP_SHORTCUTS.includes(field) && { 'x-keep': true }) },
    ]),
  );
}

const declared = new Map<object, Form>();

function declare({ about, fields }: Pick<Declaration<never>, 'about' | 'fields'>): Form {
  // What JSON Schema cannot say, such as trimming, is left to the move's own checks.
  const schema = toJsonSchema(shape('Form', about, fields), { errorMode: 'ignore' });
  return inDialect(schema as Form, '');
}

function narrowFields(
  fields: Form['properties'],
  narrowings: NonNullable<Narrowing['properties']>,
): Form['properties'] {
  const kept = { ...fields };
  for (const [name, narrowing] of Object.entries(narrowings)) {
    const field = narrowing && narrow(kept[name] ?? {}, narrowing);
    if (field) kept[name] = withPricesInWords(field);
    else delete kept[name];
  }
  return kept;
}

/** Null if nothing could be entered. */
function narrow(form: Form, { properties, items, oneOf, usual, current, ...keywords }: Narrowing): Form | null {
  const { title, description, type } = form;
  if (oneOf?.length === 0 || keywords.maxItems === 0) return null;
  if ('const' in keywords) return { title, type, readOnly: true, ...keywords };
  if (oneOf) {
    const choices = oneOf.map((choice) => ('const' in choice ? choice : narrow(form, choice)) as Form);
    // Stock renderers draw a menu only for a field that may be text. The choices still say what it can really be.
    const isMenuOfObjects = type === 'object' && choices.every((choice) => 'const' in choice);
    return { title, description, type: isMenuOfObjects ? ['string', 'object'] : type, ...keywords, oneOf: choices };
  }
  const item = items && narrow(form.items ?? {}, items);
  if (item === null) return null;
  const narrowed = {
    ...form,
    ...keywords,
    ...(item && { items: item }),
    ...(properties && { properties: narrowFields(form.properties, properties) }),
  };
  const ordered = usual ? withUsualFirst(narrowed, usual) : narrowed;
  return current ? asEditOf(ordered, current) : ordered;
}

/** Where the options are the whole choice and differ in one field, they are that field's choices. */
function choicesAmong(options: readonly Option[]): Narrowing['properties'] {
  const [field, another] = new Set(options.flatMap(({ input }) => Object.keys(input)));
  if (!field || another) return {};
  const oneOf = options.map(({ input, label, description }) => ({
    const: Object.values(input)[0],
    title: label,
    description,
  }));
  return { [field]: { oneOf } };
}

type AnyOption = Option<Record<string, unknown>>;

export async function formOf<On>(
  move: Declaration<On>,
  turn: On,
  title: string,
  options: readonly AnyOption[],
): Promise<Form> {
  const form = declared.get(move) ?? declare(move);
  declared.set(move, form);
  const { properties, ...keywords } = (await move.form?.(turn, options)) ?? {};
  const choices = move.freeForm ? {} : choicesAmong(options);
  return withPricesInWords(narrow(form, { title, ...keywords, properties: { ...choices, ...properties } }) as Form);
}
