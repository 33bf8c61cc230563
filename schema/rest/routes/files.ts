import { type Route, row } from '../route.ts';

export const FILE_ROUTES: readonly Route[] = [
  row('POST', '/imports', 'importCrews', { jsonBody: 'file' }),
  row('GET', '/crews/{id}/export', 'exportCrew'),
  row('GET', '/crews/{id}/roster.csv', 'exportRoster', { csvReply: true }),
  row('POST', '/crews/{id}/replace-roster', 'replaceRoster', { fileBody: 'file', csvBody: 'csv' }),
  row('GET', '/campaigns/{id}/export', 'exportCampaign'),
  row('GET', '/campaigns/{id}/rosters.csv', 'exportRosters', { csvReply: true }),
  row('GET', '/campaigns/{id}/crews-by-external-id', 'campaign.crewsByExternalId'),
  row('GET', '/campaigns/{id}/games-by-external-id', 'campaign.gamesByExternalId'),
  row('GET', '/me/crews-by-external-id', 'me.crewsByExternalId'),
  row('GET', '/faction-libraries/{id}', 'factionLibrary'),
  row('GET', '/faction-libraries/{id}/faction', 'factionLibrary.faction'),
  row('GET', '/crews/{id}/roster-check', 'checkRoster'),
];
