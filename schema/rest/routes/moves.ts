import type { ServedMove } from '../../../src/service/request/moves.ts';
import { type Route, row } from '../route.ts';

/** A route for each move, below the game, crew or campaign at `path`. Unless it says otherwise, it is its name. */
export function moveRoutes(path: string, moves: Readonly<Record<string, object>>): Route[] {
  return Object.entries(moves).map(
    ([name, { route, creates, takesCrew, upload }]: [string, Partial<ServedMove<never>>]) => {
      const [method, below] = route ?? ['POST', `/${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`];
      return row(method, path + below, name, { creates, takesCrew, ...upload });
    },
  );
}
