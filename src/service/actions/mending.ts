// What an organiser may do to one of the campaign's games, in play or past.

import { asked, modelChoices, PLAYER_ID, question } from '../../game/guide/narrowing.ts';
import type { Option } from '../../game/move.ts';
import { isOver } from '../../game/sides.ts';
import type { Game, GameRecord } from '../../game/state.ts';
import type { CampaignGuards, CampaignTurn } from '../campaigns/campaign-move.ts';
import * as play from '../games/play.ts';
import * as seats from '../games/seats.ts';
import * as strike from '../games/strike.ts';
import { isOrganiser } from '../request/rights.ts';
import { type OperationMove, operationMove } from './operation-move.ts';

export interface MendingTurn extends CampaignTurn {
  readonly record: GameRecord;
  readonly game: Game;
  readonly isImported: boolean;
}

type MendingMove = OperationMove<MendingTurn> & CampaignGuards;

function nameOf({ sides }: Game): string {
  return sides.map(({ name }) => name).join(' v ');
}

function crewChoices({ sides }: Game): ReturnType<typeof modelChoices> {
  return modelChoices(sides.map(({ crewId, name }) => ({ id: crewId, name })));
}

function isOnRecord({ game, record }: MendingTurn): boolean {
  return game.step === 'ENDED' && !record.strike;
}

/** No bot may correct an imported game. */
function isCorrectable(turn: MendingTurn): boolean {
  const { call, campaign, isImported } = turn;
  return isOnRecord(turn) && (!isImported || isOrganiser(call, campaign));
}

function verdicts({ game }: MendingTurn): Option<Record<string, unknown>>[] {
  const results = [
    ...game.sides.map(({ crewId, name }) => ({ winnerId: crewId, label: `${name} won`, input: { winnerId: crewId } })),
    { winnerId: null, label: 'A draw', input: { draw: true } },
  ];
  const others = results.filter(({ winnerId }) => winnerId !== game.result?.winnerId);
  const endings = [
    { label: 'No result', input: {} },
    { label: 'Void', input: { void: true } },
  ];
  return [...others.map(({ label, input }) => ({ label, input })), ...(isOver(game) ? [] : endings)];
}

const closeGame = operationMove<MendingMove>(play.closeGame, {
  about: 'An organiser ends or voids a stuck game, at any step, or corrects the result of one that has ended.',
  label: ({ game }) => (isOver(game) ? 'Correct the result' : 'End the game'),
  warning: ({ game }) => (isOver(game) ? undefined : `${nameOf(game)} ends now. It cannot be played on.`),
  kind: 'CORRECTION',
  botRight: 'RESULTS',
  route: ['POST', '/games/{id}/close-game'],
  payload: 'GamePayload',
  madeOn: ['gameId'],
  freeForm: true,
  offered: (turn) => !isOver(turn.game) || isCorrectable(turn),
  options: verdicts,
  form: ({ game }, options) => ({
    description: undefined,
    ...question('Result', options, ['winnerId', 'draw', 'void']),
    properties: { winnerId: { oneOf: crewChoices(game) }, void: isOver(game) ? null : {} },
  }),
});

const strikeGame = operationMove<MendingMove>(strike.strikeGame, {
  about: 'An organiser takes a finished, paper or imported game out of the records, with its ticks, Reach and finds.',
  label: 'Strike the game',
  warning: ({ game }) => `${nameOf(game)} leaves the records, with its ticks and Reach. This cannot be undone.`,
  kind: 'CORRECTION',
  route: ['POST', '/games/{id}/strike-game'],
  payload: 'GamePayload',
  madeOn: ['gameId'],
  freeForm: true,
  offered: isOnRecord,
  options: ({ campaign }) => [{ label: 'Strike the game', input: { campaignId: campaign.id } }],
  form: ({ campaign }) => ({ properties: { campaignId: { const: campaign.id } } }),
});

const giveSeat = operationMove<MendingMove>(seats.giveSeat, {
  about: 'An organiser gives a crew and its seat to another key in mid-game. A list that it has sealed stands, unseen.',
  label: 'Give a seat away',
  warning: ({ game }) => `The crew passes to that player, who plays ${nameOf(game)} from now on.`,
  kind: 'CORRECTION',
  route: ['POST', '/games/{id}/give-seat'],
  payload: 'GamePayload',
  madeOn: ['gameId'],
  offered: ({ game }) => !isOver(game),
  form: ({ game }) => ({
    description: 'For a dead phone. The crew passes to another key, and the game goes on.',
    properties: { crewId: { ...asked('Crew'), oneOf: crewChoices(game) }, playerId: PLAYER_ID },
  }),
});

export const MENDING_MOVES: Readonly<Record<string, MendingMove>> = { closeGame, strikeGame, giveSeat };
