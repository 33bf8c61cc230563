// Reads a legal action's `form`. Nothing here knows one move from another.
import type { LegalActionFragment } from '../api/generated.ts';
import { isShown } from '../form/field.tsx';
import { choicesOf, type Schema, type Values } from '../form/schema.ts';
import { counted, dotted } from '../kit/words.ts';

/** A legal action. A campaign's has no crew, and one that is split over several sheets has a `part` for each. */
export type Legal = Omit<LegalActionFragment, 'crewId'> & { readonly crewId?: string; readonly part?: string };
export type Option = Legal['options'][number];

/** Descriptions are written for developers too. A sentence about a field, an id or a null is theirs alone. */
export function forPlayers(description = ''): string {
  return description.replace(/[^.]*(`|\b(null|ids?|cursor|field)\b)[^.]*\.?/gi, '').trim();
}

function trimmed(schema: Schema, explains: boolean): Schema {
  const { properties, items, type, description } = schema;
  // A shortcut that declines in advance costs the tap that it would save.
  const asked = Object.entries(properties ?? {}).filter(([, field]) => !field['x-keep']);
  return {
    ...schema,
    description: explains || type === 'boolean' ? forPlayers(description) : undefined,
    items: items && trimmed(items, explains),
    properties: properties && Object.fromEntries(asked.map(([name, field]) => [name, trimmed(field, explains)])),
  };
}

/** At the table a field's title says enough, and only a flag is explained. */
export function formOf({ form }: Legal, { explains = false } = {}): Schema {
  return trimmed(form as Schema, explains);
}

export function fieldOf(legal: Legal, name: string): Schema | undefined {
  return formOf(legal).properties?.[name];
}

/** The fields that the player has a say in. */
export function questionsOf(legal: Legal): Schema[] {
  return Object.values(formOf(legal).properties ?? {}).filter(isShown);
}

/** The fields with one possible value, which are sent as they are now, whatever an older draft held. */
export function fixedInput(legal: Legal): Values {
  const fields = Object.entries(formOf(legal).properties ?? {});
  return Object.fromEntries(
    fields.flatMap(([name, field]) => (field.const === undefined ? [] : [[name, field.const]])),
  );
}

export function inputOf(option: Option | undefined): Values {
  return (option?.input ?? {}) as Values;
}

export function priceOf({ caps, scoutingPoints }: Pick<Option, 'caps' | 'scoutingPoints'>): string {
  return dotted(caps > 0 && counted(caps, 'Cap'), scoutingPoints > 0 && counted(scoutingPoints, 'Scouting Point'));
}

function fits({ properties = {} }: Schema, input: Values): boolean {
  return Object.entries(properties).every(([name, field]) => [undefined, input[name]].includes(field.const));
}

/** Puts real dice, in order, into the fields of `input` that take them. */
export function withDice(form: Schema, input: Values, dice: readonly number[]): Values {
  const left = [...dice];
  function fill(schema: Schema, given: Values): Values {
    const { properties = {} } = schema.oneOf?.find((variant) => fits(variant, given)) ?? schema;
    const filled = { ...given };
    for (const [name, field] of Object.entries(properties)) {
      if (field['x-dice'] && left.length > 0) filled[name] = field.type === 'array' ? left.splice(0) : left.shift();
      else if (field.type === 'object' && given[name]) filled[name] = fill(field, given[name] as Values);
      else if (field.items?.properties && Array.isArray(given[name]))
        filled[name] = given[name].map((item) => fill(field.items as Schema, item));
    }
    return filled;
  }
  return fill(form, input);
}

/** False if only the server can roll for this input. */
export function takesDice(form: Schema, input: Values): boolean {
  return JSON.stringify(withDice(form, input, [1])) !== JSON.stringify(input);
}

/** A draft can outlive the moment that it was for. This drops what the form no longer offers, such as a spent Chem. */
export function stillOffered({ properties = {} }: Schema, draft: Values = {}): Values {
  const offers = (schema: Schema | undefined, value: unknown): boolean =>
    !!schema && (choicesOf(schema)?.some((choice) => choice.const === value) ?? true);
  const kept = Object.entries(draft).filter(([name, value]) => value !== undefined && offers(properties[name], value));
  return Object.fromEntries(
    kept.map(([name, value]) => [
      name,
      Array.isArray(value) ? value.filter((item) => offers(properties[name]?.items, item)) : value,
    ]),
  );
}
