// The legal actions of a player, a crew, a campaign and a campaign's game, gathered from the moves of every folder.
import type { Campaign } from '../../campaign/state.ts';
import type { Action, LegalAction } from '../../game/guide/legal-actions.ts';
import { type CampaignTurn, legalCampaignMoves } from '../campaigns/campaign-move.ts';
import { CAMPAIGN_MOVES } from '../campaigns/moves.ts';
import { legalCrewMoves } from '../crews/crew-move.ts';
import { CREW_MOVES } from '../crews/moves.ts';
import { importedStreamOf } from '../games/imported.ts';
import type { ShownPlayer } from '../players/accounts.ts';
import type { Call } from '../request/call.ts';
import { importedGame } from '../request/imported-games.ts';
import { CAMPAIGN, CREW, GAME } from '../request/kinds.ts';
import { legalMoves } from '../request/moves.ts';
import { isOrganiser } from '../request/rights.ts';
import { MENDING_MOVES, type MendingTurn } from './mending.ts';
import type { OperationMove } from './operation-move.ts';
import { ORGANISER_MOVES } from './organiser.ts';
import { PLAYER_MOVES } from './player.ts';
import { REPORT_MOVES, reportPaperGame } from './reports.ts';

/** Every move that is an operation of its own, by the name of its mutation. */
export const OPERATION_MOVES: Readonly<Record<string, OperationMove>> = {
  ...PLAYER_MOVES,
  reportPaperGame,
  ...REPORT_MOVES,
  ...ORGANISER_MOVES,
  ...MENDING_MOVES,
};

export function playerActions(call: Call, player: ShownPlayer): Promise<Action[]> {
  return legalMoves(PLAYER_MOVES, { call, player });
}

export function crewActions(call: Call, crewId: string): Promise<LegalAction[]> {
  return legalCrewMoves(call, crewId, { ...CREW_MOVES, reportPaperGame });
}

async function campaignTurn(call: Call, campaignId: string): Promise<CampaignTurn> {
  const { state: campaign, version } = await call.streams.get(CAMPAIGN, campaignId);
  return { call, campaign, version };
}

interface Wanted {
  readonly only?: readonly string[] | null;
  readonly except?: readonly string[] | null;
}

export async function campaignActions(call: Call, campaignId: string, { only, except }: Wanted): Promise<Action[]> {
  const all = await legalCampaignMoves(await campaignTurn(call, campaignId), { ...CAMPAIGN_MOVES, ...ORGANISER_MOVES });
  return all.filter(({ mutation }) => (only?.includes(mutation) ?? true) && !except?.includes(mutation));
}

async function gameOf(
  call: Call,
  campaign: Campaign,
  gameId: string,
): Promise<Omit<MendingTurn, keyof CampaignTurn> | undefined> {
  const stored = await call.streams.find(GAME, gameId);
  const imported = stored ? undefined : await importedGame(call, campaign, gameId);
  const record = (imported ? importedStreamOf(campaign, imported) : stored)?.state;
  return record?.game.campaignId === campaign.id ? { record, game: record.game, isImported: !stored } : undefined;
}

/** For a report that waits, or for a game. An id that is neither has none. */
export async function campaignGameActions(call: Call, campaignId: string, gameId: string): Promise<Action[]> {
  if (!call.viewerId) return [];
  const turn = await campaignTurn(call, campaignId);
  const report = turn.campaign.reports.find((waiting) => waiting.gameId === gameId);
  if (report) {
    const read = async (crewId: string) => (await call.streams.get(CREW, crewId)).state;
    const crews = await Promise.all([read(report.crewIds[0]), read(report.crewIds[1])]);
    return legalMoves(REPORT_MOVES, { ...turn, report, crews });
  }
  const game = isOrganiser(call, turn.campaign, 'RESULTS') && (await gameOf(call, turn.campaign, gameId));
  return game ? legalCampaignMoves<MendingTurn>({ ...turn, ...game }, MENDING_MOVES) : [];
}
