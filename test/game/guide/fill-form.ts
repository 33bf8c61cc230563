// A client that knows JSON Schema and nothing of the game.
import Ajv from 'ajv';

const ajv = new Ajv({
  strict: false,
  validateFormats: false,
  meta: false,
  validateSchema: false,
  code: { optimize: false },
});
const validators = new Map();

export function fits(form, input) {
  const text = JSON.stringify(form);
  if (!validators.has(text)) validators.set(text, ajv.compile(JSON.parse(text)));
  return validators.get(text)(input);
}

function draw(schema, random: () => number) {
  // Small numbers are likelier, so that a long range does not hide its near end.
  const between = (least: number, most: number) => {
    const [low, high] = random() < 0.7 ? [Math.max(least, -3), Math.min(most, Math.max(least, 0) + 9)] : [least, most];
    return low + Math.floor(random() * (high - low + 1));
  };
  if ('const' in schema) return schema.const;
  if (schema.oneOf) return draw(schema.oneOf[Math.floor(random() * schema.oneOf.length)], random);
  switch (schema.type) {
    case 'object': {
      const given = Object.entries(schema.properties).filter(
        ([key]) => schema.required.includes(key) || random() < 0.4,
      );
      return Object.fromEntries(given.map(([key, field]) => [key, draw(field, random)]));
    }
    case 'array':
      return Array.from({ length: between(schema.minItems, Math.min(schema.maxItems, 3)) }, () =>
        draw(schema.items, random),
      );
    case 'integer':
      return between(schema.minimum, schema.maximum);
    case 'number':
      return schema.minimum + random() * (schema.maximum - schema.minimum);
    case 'boolean':
      return random() < 0.5;
    case 'string':
      return 'Sample';
    default:
      throw new Error(`A form has a field that is not in its dialect: ${JSON.stringify(schema)}`);
  }
}

/** Random input that the form allows. */
export function fill(form, random: () => number) {
  for (let tries = 0; tries < 1000; tries++) {
    const input = draw(form, random);
    if (fits(form, input)) return input;
  }
  throw new Error(`Nothing fits ${JSON.stringify(form)}`);
}

/** Every field of a form, however deep, and every choice. */
export function partsOf({ properties = {}, items, oneOf = [] }) {
  return [...Object.values(properties), ...(items ? [items] : []), ...oneOf].flatMap((part) => [
    part,
    ...partsOf(part),
  ]);
}
