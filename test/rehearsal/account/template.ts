// Reads a synthesised template as CloudFormation would, with every parameter at its default.

// Not `local`, which the SDK takes to mean DynamoDB Local on its usual port.
export const REGION = 'sample-region-1';
export const ACCOUNT = '000000000000';

const PSEUDO = {
  'AWS::Partition': 'aws',
  'AWS::Region': REGION,
  'AWS::AccountId': ACCOUNT,
  'AWS::URLSuffix': 'invalid',
  'AWS::NoValue': undefined,
};

/** An ARN needs only to tell resources apart, so each is made from the resource's logical id. */
export const arnOf = (id: string, attribute = 'Arn') => `arn:aws:sample:${REGION}:${ACCOUNT}:${id}/${attribute}`;
export const idIn = (arn: string) => arn.split(/[:/]/).at(-2);

/** `resources(type)` gives each one's logical id and properties. `refs` has what a `Ref` gives, if not that id. */
export function readTemplate(template, refs: Record<string, string> = {}) {
  const FUNCTIONS = {
    Ref: (id) => (id in PSEUDO ? PSEUDO[id] : (refs[id] ?? template.Parameters[id]?.Default ?? id)),
    'Fn::GetAtt': ([id, attribute]) => arnOf(id, attribute),
    'Fn::Join': ([separator, parts]) => parts.join(separator),
    'Fn::Sub': (text) => text.replace(/\$\{(.+?)\}/g, (_, id) => FUNCTIONS.Ref(id)),
    'Fn::If': ([condition, yes, no]) => (resolve(template.Conditions[condition]) ? yes : no),
    'Fn::Not': ([value]) => !value,
    'Fn::Equals': ([a, b]) => a === b,
  };

  function resolve(value) {
    if (Array.isArray(value)) return value.map(resolve);
    if (typeof value !== 'object' || value === null) return value;
    const [name = ''] = Object.keys(value);
    if (name in FUNCTIONS) return FUNCTIONS[name](resolve(value[name]));
    if (name.startsWith('Fn::')) throw new Error(`The rehearsal does not know ${name}.`);
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, resolve(each)]));
  }

  return (type: string) =>
    Object.entries(template.Resources)
      .filter(([, { Type }]) => Type === `AWS::${type}`)
      .map(([id, { Properties, Metadata }]) => ({ id, asset: Metadata?.['aws:asset:path'], ...resolve(Properties) }));
}
