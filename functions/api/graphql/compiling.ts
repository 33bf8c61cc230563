// When a query is compiled. That takes most of GraphQL's own cost away, but a long query holds up the request that
// compiles it for tens of milliseconds, which a player would feel in the middle of a game.
import { type DocumentNode, getOperationAST } from 'graphql';

/** Compiling costs about as much as this many interpreted runs, and a cold start never pays for it. */
export const RUNS_BEFORE_COMPILING = 20;
/** A long query waits for a quiet moment. On an instance that has none, it waits until it is plainly a whole hall's. */
export const RUNS_BEFORE_COMPILING_LONG = 200;
export const LONG_CHARACTERS = 1500;

/**
 * A subscription runs after every move, so a long one is never compiled then. Nobody waits on a move while it is being
 * opened, so that is when it is compiled, if this instance has met it before.
 */
export function isDue(document: DocumentNode, run: number, isBeingOpened: boolean): boolean {
  const isSubscription = getOperationAST(document)?.operation === 'subscription';
  if (isSubscription && isBeingOpened) return run > 1;
  if ((document.loc?.end ?? 0) <= LONG_CHARACTERS) return run >= RUNS_BEFORE_COMPILING;
  return !isSubscription && run >= RUNS_BEFORE_COMPILING_LONG;
}
