import { type DocumentNode, GraphQLError, type GraphQLSchema, parse, validate } from 'graphql';
import { LRUCache } from 'lru-cache';
import { Fault } from '../../../src/kernel/fault.ts';
import { QUERY_CACHES, QUERY_LIMITS } from '../limits.ts';
import { assertWithinLimits } from './query-limits.ts';
import { loadedSchemaFor, schemaFor } from './schemas.ts';

// A syntax tree takes some 50 times the room of its text.
const documents = new LRUCache<string, DocumentNode>({
  max: QUERY_CACHES.parsed,
  maxSize: QUERY_CACHES.parsedCharacters,
  sizeCalculation: (_, source) => source.length + 1,
});
const problems = new WeakMap<DocumentNode, readonly GraphQLError[]>();

function parseWithinLimits(source: string): DocumentNode {
  try {
    return parse(source, { maxTokens: QUERY_LIMITS.tokens });
  } catch (error) {
    if (error instanceof RangeError)
      throw new Fault('LIMIT_EXCEEDED', `A request may have a depth of ${QUERY_LIMITS.depth} at most.`);
    if (!(error instanceof GraphQLError && error.message.includes('Parsing aborted'))) throw error;
    throw new Fault(
      'LIMIT_EXCEEDED',
      `A query may have ${QUERY_LIMITS.tokens} tokens at most. Send large input as variables.`,
    );
  }
}

/** Parses a query, loads the types that it names, and checks its size. */
export async function documentOf(source: string): Promise<DocumentNode> {
  const known = documents.get(source);
  if (known) return known;
  const document = parseWithinLimits(source);
  assertWithinLimits(await schemaFor(document), document);
  documents.set(source, document);
  return document;
}

/** For a document that `documentOf` gave. */
export function problemsWith(document: DocumentNode): readonly GraphQLError[] {
  const schema = loadedSchemaFor(document) as GraphQLSchema;
  const found = problems.get(document) ?? validate(schema, document, undefined, { maxErrors: 20 });
  problems.set(document, found);
  return found;
}
