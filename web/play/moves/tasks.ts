// Cuts a legal action down to one use of it. The result is a legal action too, and is drawn as any other.
import type { Schema, Values } from '../form/schema.ts';
import { inputOf, type Legal } from './move-form.ts';

/** With these fields settled, as where the screen already says which game or which channel it is about. */
export function settled(legal: Legal, given: Values): Legal {
  const form = legal.form as Schema;
  const fixed = Object.entries(given).filter(([, value]) => value !== undefined);
  const properties = {
    ...form.properties,
    ...Object.fromEntries(fixed.map(([name, value]) => [name, { const: value }])),
  };
  return {
    ...legal,
    form: { ...form, properties },
    options: legal.options.filter((option) => fixed.every(([name, value]) => inputOf(option)[name] === value)),
  };
}

/** `paths` are such as "name" and "settings.legends". */
function only(schema: Schema, paths: readonly string[], starts: Values = {}): Schema {
  const kept = Object.entries(schema.properties ?? {}).flatMap(([name, field]) => {
    const inside = paths.flatMap((path) => (path.startsWith(`${name}.`) ? path.slice(name.length + 1) : []));
    if (inside.length > 0) return [[name, { ...only(field, inside), title: '' }]];
    if (paths.includes(name)) return [[name, name in starts ? { ...field, default: starts[name] } : field]];
    return name in starts ? [[name, { const: starts[name] }]] : [];
  });
  return { ...schema, properties: Object.fromEntries(kept), 'x-rarely': undefined };
}

/** One for each of its form's `x-tasks` or, if it has none, the action itself. */
export function tasksOf(legal: Legal): Legal[] {
  const form = legal.form as Schema;
  const tasks = form['x-tasks']?.map(({ title, description, warning = legal.warning, fields, input = {} }) => ({
    ...legal,
    label: title,
    part: title,
    warning,
    freeForm: fields.length > 0,
    options: fields.length > 0 ? [] : [{ label: title, description: null, input, dice: 0, caps: 0, scoutingPoints: 0 }],
    form: { ...only(form, fields, input), description },
  }));
  return tasks ?? [legal];
}
