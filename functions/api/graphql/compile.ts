import {
  type DocumentNode,
  type ExecutionResult,
  type FieldNode,
  GraphQLError,
  type GraphQLSchema,
  getOperationAST,
  visit,
} from 'graphql';
import { compileQuery, isCompiledQuery } from 'graphql-jit';
import type { Context } from '../../../schema/kit/builder.ts';

// Aliases multiply the code that a short query compiles to.
const MAX_ALIASES_TO_COMPILE = 4;

export type Variables = Readonly<Record<string, unknown>>;

/** Undefined means that nothing ran, and leaves the request to the interpreter, so that answers never vary. */
export type Compiled = (
  variables: Variables,
  context: Context,
  operationName?: string,
) => Promise<ExecutionResult | undefined>;

function fieldsOf(document: DocumentNode): FieldNode[] {
  const fields: FieldNode[] = [];
  visit(document, { Field: (field) => void fields.push(field) });
  return fields;
}

/** The compiler's errors have locations but no nodes, and locations are sent only for nodes. */
function withNodes(
  fields: readonly FieldNode[],
  { message, locations, path, originalError }: GraphQLError,
): GraphQLError {
  const nodes = fields.filter(({ loc }) =>
    locations?.some(({ line, column }) => line === loc?.startToken.line && column === loc.startToken.column),
  );
  return new GraphQLError(message, { nodes, path, originalError });
}

export function compile(document: DocumentNode, schema: GraphQLSchema): Compiled | undefined {
  const operation = getOperationAST(document);
  const fields = fieldsOf(document);
  if (!operation || fields.filter(({ alias }) => alias).length > MAX_ALIASES_TO_COMPILE) return undefined;
  const compiled = compileQuery(schema, document);
  if (!isCompiledQuery(compiled)) return undefined;
  // A null for one of these can reach a place that forbids it, which the compiler lets pass.
  const defaulted = operation.variableDefinitions?.filter(({ defaultValue }) => defaultValue) ?? [];

  return async (variables, context, operationName = operation.name?.value) => {
    if (
      operationName !== operation.name?.value ||
      defaulted.some(({ variable }) => variables[variable.name.value] === null)
    )
      return undefined;
    const result = await compiled.query(undefined, context, variables);
    if (!('data' in result)) return undefined;
    return result.errors ? { ...result, errors: result.errors.map((error) => withNodes(fields, error)) } : result;
  };
}
