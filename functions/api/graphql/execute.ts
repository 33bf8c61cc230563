import { type DocumentNode, type ExecutionResult, execute as interpret } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Context } from '../../../schema/kit/builder.ts';
import { QUERY_CACHES } from '../limits.ts';
import type { Compiled, Variables } from './compile.ts';
import { isDue, RUNS_BEFORE_COMPILING } from './compiling.ts';
import { schemaFor } from './schemas.ts';

/** One that has been given to the compiler is no longer counted, whether or not the compiler took it. */
const runs = new WeakMap<DocumentNode, number>();
const compiled = new LRUCache<DocumentNode, Compiled>({
  max: QUERY_CACHES.compiled,
  dispose: (_, document) => runs.delete(document),
});

/** Those that recur, but are too long to compile while a player waits. */
const waiting = new LRUCache<DocumentNode, true>({ max: QUERY_CACHES.compiled });

async function compileNow(document: DocumentNode): Promise<void> {
  runs.set(document, Number.NEGATIVE_INFINITY);
  waiting.delete(document);
  compiled.set(document, (await import('./compile.ts')).compile(document, await schemaFor(document)));
}

/** For a call of the function that nobody waits on. It compiles the waiting query that ran last. */
export async function useQuietMoment(): Promise<void> {
  const [document] = waiting.keys();
  if (document) await compileNow(document);
}

/** Runs a valid document. One that recurs is compiled. */
export async function execute(
  document: DocumentNode,
  variables: Variables | null | undefined,
  context: Context,
  operationName?: string,
): Promise<ExecutionResult> {
  const run = (runs.get(document) ?? 0) + 1;
  runs.set(document, run);
  if (isDue(document, run, context.follow !== undefined)) await compileNow(document);
  else if (run >= RUNS_BEFORE_COMPILING) waiting.set(document, true);
  return (
    (await compiled.get(document)?.(variables ?? {}, context, operationName)) ??
    interpret({
      schema: await schemaFor(document),
      document,
      variableValues: variables,
      contextValue: context,
      operationName,
    })
  );
}
