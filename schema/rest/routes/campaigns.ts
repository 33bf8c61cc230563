import { CAMPAIGN_MOVES } from '../../../src/service/campaigns/moves.ts';
import { type Route, row } from '../route.ts';
import { moveRoutes } from './moves.ts';

export const CAMPAIGN_ROUTES: readonly Route[] = [
  row('GET', '/campaigns/{id}', 'campaign'),
  row('GET', '/campaigns/{id}/standings', 'campaign.standings', { inParent: true }),
  row('GET', '/campaigns/{id}/standings.csv', 'campaign.standingsCsv', { csvReply: true }),
  row('GET', '/campaigns/{id}/feed', 'campaign.feed'),
  row('GET', '/campaigns/{id}/past-games', 'campaign.pastGames'),
  row('GET', '/campaigns/{id}/pairing', 'campaign.pairing'),
  row('GET', '/campaigns/{id}/rounds', 'campaign.rounds'),
  row('GET', '/campaigns/{id}/outstanding', 'campaign.outstanding'),
  row('GET', '/campaigns/{id}/holders', 'campaign.holders'),
  row('GET', '/campaigns/{id}/webhooks', 'campaign.webhooks'),
  row('GET', '/campaigns/{id}/bot-keys', 'campaign.botKeys'),
  row('GET', '/campaigns/{id}/legal-actions', 'campaign.legalActions'),
  row('GET', '/campaigns/{id}/forms/{mutation}', 'campaign.legalActions.form'),
  row('GET', '/campaigns/{id}/games/{gameId}/legal-actions', 'campaign.gameActions'),
  row('GET', '/campaigns/{id}/games/{gameId}/forms/{mutation}', 'campaign.gameActions.form'),
  ...moveRoutes('/campaigns/{id}', CAMPAIGN_MOVES),
];
