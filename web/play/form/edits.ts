// A form that edits something starts from its values, and sends only what the player changed.
import { isSame, type Schema, type Values } from './schema.ts';

/** Inside what is sent, a blank has to be sent as such wherever leaving it out would keep the old value. */
function withEmpties(schema: Schema, value: unknown): unknown {
  const { items, properties } = schema;
  if (value === undefined) return schema['x-empty'];
  if (items && Array.isArray(value)) return value.map((item) => withEmpties(items, item));
  if (!properties) return value;
  return Object.fromEntries(
    Object.entries(properties).map(([name, field]) => [name, withEmpties(field, (value as Values)[name])]),
  );
}

/** `began` is what the form held when the player started, so another's change since then is not undone. */
export function changesIn({ properties = {} }: Schema, values: Values = {}, began: Values = {}): Values {
  const changes = Object.entries(properties).flatMap(([name, field]) => {
    const [value, before] = [values[name], began[name]];
    if (field.const !== undefined) return value === undefined ? [] : [[name, value]];
    if (isSame(value, before)) return [];
    return [[name, field['x-edit'] ? changesIn(field, value as Values, before as Values) : withEmpties(field, value)]];
  });
  return Object.fromEntries(changes);
}
