import { MOVES } from '../../../src/game/moves.ts';
import { type Route, row } from '../route.ts';
import { moveRoutes } from './moves.ts';

const NEW_GAME = { creates: '/v1/games/{game.id}' };

export const GAME_ROUTES: readonly Route[] = [
  row('POST', '/demo-games', 'createDemoGame', NEW_GAME),
  row('POST', '/tables', 'openTable'),
  row('GET', '/tables/{code}', 'table'),
  row('POST', '/tables/{code}/join', 'joinTable', NEW_GAME),
  row('POST', '/tables/{code}/close', 'closeTable'),
  row('GET', '/games/{id}', 'game'),
  row('GET', '/games/{id}/events', 'game.events'),
  row('GET', '/games/{id}/rummage-advice', 'game.rummage.advice'),
  row('POST', '/games/{id}/sides/{crewId}/attack-odds', 'game.attackOdds'),
  row('POST', '/games/{id}/sides/{crewId}/attack-progress', 'game.attackProgress'),
  row('POST', '/games/{id}/sides/{crewId}/chem-advice', 'game.chemAdvice'),
  row('GET', '/games/{id}/sides/{crewId}/shopping-advice', 'game.shoppingAdvice'),
  row('POST', '/games/{id}/sides/{crewId}/budget', 'game.sides.budget'),
  row('GET', '/games/{id}/sides/{crewId}/forms/{mutation}', 'game.legalActions.form'),
  row('GET', '/games/{id}/sides/{crewId}/why-not/{mutation}', 'game.whyNot'),
  ...moveRoutes('/games/{id}', { acceptGame: {}, ...MOVES }),
];
