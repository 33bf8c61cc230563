import { CREW_MOVES } from '../../../src/service/crews/moves.ts';
import { STORY_MOVES } from '../../../src/story/moves.ts';
import { type Route, row } from '../route.ts';
import { moveRoutes } from './moves.ts';

export const CREW_ROUTES: readonly Route[] = [
  row('GET', '/crews/{id}', 'crew'),
  row('GET', '/crews/{id}/history', 'crew.history'),
  row('GET', '/crews/{id}/history/{version}/fallen', 'crew.fallenAt'),
  row('GET', '/crews/{id}/captives', 'crew.captives'),
  row('GET', '/crews/{id}/paper-reports', 'crew.paperReports'),
  row('GET', '/crews/{id}/legal-actions', 'crew.legalActions'),
  row('GET', '/crews/{id}/forms/{mutation}', 'crew.legalActions.form'),
  ...moveRoutes('/crews/{id}', CREW_MOVES),
  row('POST', '/crews/{id}/attack-odds', 'rosterAttackOdds'),
  row('POST', '/crews/{id}/chem-advice', 'rosterChemAdvice'),
  row('GET', '/crews/{id}/changed-by-hand', 'crew.changedByHand'),
  row('GET', '/crews/{id}/story', 'crew.story'),
  row('GET', '/crews/{id}/story/advice', 'crew.story.advice'),
  row('GET', '/crews/{id}/story/forms/{mutation}', 'crew.story.legalActions.form'),
  ...moveRoutes('/crews/{id}', STORY_MOVES),
];
