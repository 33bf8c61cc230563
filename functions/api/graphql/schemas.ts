// Which schema a document runs on: the part for a game in play, if that is enough and the whole is not yet loaded.
import { BREAK, type DocumentNode, type GraphQLSchema, TypeInfo, visit, visitWithTypeInfo } from 'graphql';
import { schemas } from '../../../schema/in-play.ts';

const INTROSPECTION = ['__schema', '__type'];

/** A document stays with its schema, as the types that it needs have been built there. */
const chosen = new WeakMap<DocumentNode, GraphQLSchema>();

function knowsEveryName(schema: GraphQLSchema, document: DocumentNode): boolean {
  const info = new TypeInfo(schema);
  let knows = true;
  const stopUnless = (isKnown: unknown): typeof BREAK | undefined => {
    knows = Boolean(isKnown);
    return knows ? undefined : BREAK;
  };
  visit(
    document,
    visitWithTypeInfo(info, {
      Field: ({ name }) => stopUnless(info.getFieldDef() && !INTROSPECTION.includes(name.value)),
      NamedType: ({ name }) => stopUnless(schema.getType(name.value)),
    }),
  );
  return knows;
}

/** Undefined if the whole schema has to be loaded first. */
export function loadedSchemaFor(document: DocumentNode): GraphQLSchema | undefined {
  const { inPlay, whole } = schemas;
  const schema = chosen.get(document) ?? whole ?? (knowsEveryName(inPlay, document) ? inPlay : undefined);
  if (schema) chosen.set(document, schema);
  return schema;
}

export async function schemaFor(document: DocumentNode): Promise<GraphQLSchema> {
  return loadedSchemaFor(document) ?? (await import('../../../schema/schema.ts')).schema;
}
