// What a long form needs besides its fields: an order, and the values that an edit starts from.
import type { Form } from './narrowing.ts';

export function withUsualFirst(form: Form, usual: readonly string[]): Form {
  const { properties = {} } = form;
  const rest = Object.keys(properties).filter((name) => !usual.includes(name));
  const ordered = [...usual, ...rest].flatMap((name) => (properties[name] ? [[name, properties[name]]] : []));
  const rarely = rest.filter((name) => !properties[name]?.readOnly);
  return { ...form, properties: Object.fromEntries(ordered), ...(rarely.length > 0 && { 'x-rarely': rarely }) };
}

/** A stored value, less its nulls and whatever the form has no field for. */
function fitted({ properties, items }: Form, value: unknown): unknown {
  if (items && Array.isArray(value)) return value.map((item) => fitted(items, item));
  if (!properties || !value) return value ?? undefined;
  const given = Object.entries(properties).map(([name, field]) => [name, fitted(field, Reflect.get(value, name))]);
  return Object.fromEntries(given.filter(([, each]) => each !== undefined));
}

export function asEditOf(form: Form, current: object): Form {
  const fields = Object.entries(form.properties ?? {}).map(([name, field]) => {
    const now = fitted(field, Reflect.get(current, name));
    return [name, now === undefined ? field : { ...field, default: now }];
  });
  return { ...form, properties: Object.fromEntries(fields), 'x-edit': true };
}
