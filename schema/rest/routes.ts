import { OPERATION_MOVES } from '../../src/service/actions/actions.ts';
import type { Route } from './route.ts';
import { CAMPAIGN_ROUTES } from './routes/campaigns.ts';
import { CREW_ROUTES } from './routes/crews.ts';
import { FILE_ROUTES } from './routes/files.ts';
import { GAME_ROUTES } from './routes/games.ts';
import { moveRoutes } from './routes/moves.ts';
import { PLAYER_ROUTES } from './routes/players.ts';
import { RULE_ROUTES } from './routes/rules.ts';

/** Run `npm run generate` after a change, and give a new route an example in ./examples. */
export const ROUTES: readonly Route[] = [
  ...RULE_ROUTES,
  ...PLAYER_ROUTES,
  ...moveRoutes('', OPERATION_MOVES),
  ...CREW_ROUTES,
  ...GAME_ROUTES,
  ...CAMPAIGN_ROUTES,
  ...FILE_ROUTES,
];
