// What any player may do, with no crew or campaign to do it on.
import * as campaigns from '../campaigns/campaigns.ts';
import * as crews from '../crews/crews.ts';
import * as files from '../files/operations.ts';
import * as starts from '../games/start.ts';
import * as lists from '../lists/operations.ts';
import type { ShownPlayer } from '../players/accounts.ts';
import * as claimCodes from '../players/claim-codes.ts';
import type { Call } from '../request/call.ts';
import { type OperationMove, operationMove } from './operation-move.ts';

export interface PlayerTurn {
  readonly call: Call;
  readonly player: ShownPlayer;
}

type PlayerMove = OperationMove<PlayerTurn>;

const forms = () => import('./player-forms.ts');

const createCrew = operationMove<PlayerMove>(crews.createCrew, {
  about: 'Stores a crew that your key owns.',
  label: 'Make a crew',
  kind: 'OPTIONAL',
  route: ['POST', '/crews'],
  creates: '/v1/crews/{crew.id}',
  takesCrew: true,
  payload: 'CrewPayload',
  form: async () => (await import('../crews/sheet-form.ts')).NEW_CREW,
});

const claimCrew = operationMove<PlayerMove>(claimCodes.claimCrew, {
  about: 'Makes a crew yours, by its claim code.',
  label: 'Claim the crew',
  kind: 'OPTIONAL',
  route: ['POST', '/me/claim-crew'],
  payload: 'CrewPayload',
  form: async () => (await forms()).CLAIM,
});

const createCampaign = operationMove<PlayerMove>(campaigns.createCampaign, {
  about: 'Starts a campaign, with you as its organiser.',
  label: 'Create the campaign',
  kind: 'OPTIONAL',
  route: ['POST', '/campaigns'],
  creates: '/v1/campaigns/{campaign.id}',
  payload: 'CreateCampaignPayload',
  form: async () => (await forms()).NEW_CAMPAIGN,
});

const startGame = operationMove<PlayerMove>(starts.startGame, {
  about: 'Starts a game at once if you own both crews. Otherwise it is a challenge, and waits for `acceptGame`.',
  label: 'Start the game',
  kind: 'OPTIONAL',
  route: ['POST', '/games'],
  creates: '/v1/games/{game.id}',
  payload: 'GamePayload',
  offered: ({ player }) => player.possessions.filter(({ kind }) => kind === 'crew').length > 1,
  form: async (turn) => (await forms()).ownCrewsForm(turn),
});

const importRosters = operationMove<OperationMove<object>>(files.importRosters, {
  about:
    "Imports crews from a spreadsheet or a list builder's file. Your key owns the crews. If it is cut off, send it again: it makes only what is missing.",
  label: 'Import crews',
  kind: 'OPTIONAL',
  route: ['POST', '/roster-imports'],
  upload: { fileBody: 'file', csvBody: 'csv' },
  payload: 'ImportPayload',
  madeOn: ['campaignId'],
  formOnly: true,
  form: async () => (await forms()).ROSTER_FILE,
});

const importFactionLists = operationMove<OperationMove<object>>(lists.importFactionLists, {
  about:
    'Reads Faction Lists from catalogues, or Legends from a sheet, into a library. A faction or a Legend that it already has is replaced.',
  label: 'Import Faction Lists',
  kind: 'OPTIONAL',
  route: ['POST', '/faction-libraries'],
  upload: { fileBody: 'files' },
  payload: 'FactionLibraryPayload',
  madeOn: ['campaignId'],
  form: async () => (await forms()).LIST_FILES,
});

/** An organiser can make these for a campaign too. */
export const IMPORTS = { importRosters, importFactionLists };

export const PLAYER_MOVES: Readonly<Record<string, PlayerMove>> = {
  createCrew,
  claimCrew,
  createCampaign,
  startGame,
  ...IMPORTS,
};
