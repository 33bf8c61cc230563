// One process serves every table here, where Lambda would share them among its instances.
import pLimit from 'p-limit';
import type { Handler } from '../api/handler.ts';

/** Enough for the games of 200 tables. With less, each move would push out a game that is about to be needed. */
export const CACHE_SCALE = 10;
export const REQUESTS_AT_ONCE = 16;
// A request that is slow by nature, such as a large import, then goes on beside the others and holds up none of them.
export const LONGEST_TURN_MS = 500;

/**
 * A busy server takes its requests a few at a time, in the order that they came. If it began them all at once, each
 * database call would wait behind a step of every other request, and one that makes many calls would run out of time.
 */
export function inTurn(handler: Handler): Handler {
  const limit = pLimit(REQUESTS_AT_ONCE);
  return (event, context) =>
    new Promise((resolve, reject) => {
      const takeTurn = (endTurn: () => void): void => {
        const timer = setTimeout(endTurn, LONGEST_TURN_MS);
        void handler(event, context)
          .then(resolve, reject)
          .finally(() => {
            clearTimeout(timer);
            endTurn();
          });
      };
      void limit(() => new Promise<void>(takeTurn));
    });
}
