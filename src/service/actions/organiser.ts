// An organiser's moves that write to more than the campaign, or answer with a secret.
import { MAX_BOT_KEYS } from '../../campaign/bot-keys.ts';
import * as botKeys from '../campaigns/bot-keys.ts';
import type { CampaignGuards, CampaignTurn } from '../campaigns/campaign-move.ts';
import { activeMembers } from '../campaigns/members.ts';
import * as starts from '../games/start.ts';
import * as claimCodes from '../players/claim-codes.ts';
import { type OperationMove, operationMove } from './operation-move.ts';
import { IMPORTS } from './player.ts';

type OrganiserMove = OperationMove<CampaignTurn> & CampaignGuards;

const forms = () => import('./organiser-forms.ts');

const recordPaperGame = operationMove<OrganiserMove>(starts.recordPaperGame, {
  about: "An organiser records a game's ticks, Step 1 Reach and result, without its steps.",
  label: 'Record a paper game',
  kind: 'OPTIONAL',
  botRight: 'RESULTS',
  route: ['POST', '/paper-games'],
  creates: '/v1/games/{game.id}',
  payload: 'GamePayload',
  madeOn: ['campaignId'],
  offered: ({ campaign }) => activeMembers(campaign).length > 1,
  form: async ({ campaign }) => (await import('./paper-form.ts')).paperGameForm(activeMembers(campaign)),
});

const createClaimCodes = operationMove<OrganiserMove>(claimCodes.createClaimCodes, {
  about: 'Makes a one-time code for each crew, in place of any that it had. Whoever has the code can take the crew.',
  label: 'Make the codes',
  kind: 'OPTIONAL',
  route: ['POST', '/claim-codes'],
  payload: 'CreateClaimCodesPayload',
  madeOn: ['campaignId'],
  formOnly: true,
  offered: ({ campaign }) => activeMembers(campaign).length > 0,
  form: async (turn) => (await forms()).claimCodesForm(turn),
});

const issueBotKey = operationMove<OrganiserMove>(botKeys.issueBotKey, {
  about: 'An organiser issues a named key with narrow rights in this campaign.',
  label: 'Issue a key',
  kind: 'OPTIONAL',
  whenClosed: true,
  route: ['POST', '/campaigns/{id}/bot-keys'],
  payload: 'IssueBotKeyPayload',
  madeOn: ['campaignId'],
  offered: ({ campaign }) => (campaign.botKeys?.length ?? 0) < MAX_BOT_KEYS,
  form: async () => (await forms()).BOT_KEY,
});

export const ORGANISER_MOVES: Readonly<Record<string, OrganiserMove>> = {
  recordPaperGame,
  ...IMPORTS,
  createClaimCodes,
  issueBotKey,
};
