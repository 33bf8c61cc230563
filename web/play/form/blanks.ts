import type { Problem } from '../api/client.ts';
import type { Schema, Values } from './schema.ts';

/**
 * Fields that are blank and must not be: those that are required, and those that were rubbed out where the server
 * would take that for no change. The browser cannot check those that are folded away.
 */
export function blanks(schema: Schema, value: unknown, initial: unknown = {}, path: string[] = []): Problem[] {
  const { properties = {}, required = [], items = {} } = schema;
  if (Array.isArray(value)) return value.flatMap((item, index) => blanks(items, item, {}, [...path, `${index}`]));
  return Object.entries(properties).flatMap(([name, field]) => {
    const [given, before] = [(value as Values)[name], (initial as Values | null)?.[name]];
    const hasTooFew = Array.isArray(given) && given.length === 0 && !!field.minItems;
    if (given !== undefined && !hasTooFew) return blanks(field, given, before, [...path, name]);
    const wouldStay = schema['x-edit'] && before !== undefined && !('x-empty' in field);
    const isNeeded = required.includes(name) || typeof before === 'number' || wouldStay || (hasTooFew && field.default);
    return isNeeded ? { code: 'BAD_INPUT', message: 'Fill this in.', path: [...path, name] } : [];
  });
}
