// Writes the campaign that an import founds. Each part adds only what is missing, so a second run finishes the first.
import type { CampaignEvent } from '../../campaign/events.ts';
import { importedGameId } from '../../campaign/imported-ids.ts';
import type { Applicant } from '../../campaign/places.ts';
import { type PaperReport, summaryOf } from '../../campaign/reports.ts';
import { type Campaign, type GameSummary, placeOf } from '../../campaign/state.ts';
import { badInput } from '../../kernel/fault.ts';
import type { Transaction } from '../../store/transaction.ts';
import { checkFinished, closing, endSeason } from '../campaigns/seasons/closing.ts';
import { issueJoinCode } from '../codes/codes.ts';
import { inBatches } from '../request/batches.ts';
import type { Call } from '../request/call.ts';
import { digest } from '../request/ids.ts';
import { CAMPAIGN, GAME } from '../request/kinds.ts';
import { fitsIn, MAX_RESTORED_BYTES } from '../writes/campaign-size.ts';
import type { Founded } from './import-campaign.ts';

type ImportedGameEntry = Extract<CampaignEvent, { type: 'GameImported' }>;

function add(tx: Transaction, campaignId: string, events: readonly CampaignEvent[]): void {
  for (const event of events) {
    tx.checkpoint();
    tx.append(CAMPAIGN, campaignId, { events: [event] });
  }
}

export async function found(call: Call, tx: Transaction, founded: Founded, key: string): Promise<void> {
  const { campaignId, name, settings, fingerprint } = founded;
  if (await tx.find(CAMPAIGN, campaignId)) return;
  const organiserId = call.playerId;
  const joinCode = await issueJoinCode(tx, campaignId);
  tx.create(CAMPAIGN, campaignId, {
    actor: organiserId,
    receipt: { key, input: fingerprint },
    events: [{ type: 'CampaignCreated', campaignId, name, organiserId, joinCode, settings, imported: true }],
  });
}

/** The page's past games, in the order that they go into the feed. */
export function gameEntriesOf({ campaignId, games, gamesBefore }: Founded): ImportedGameEntry[] {
  const now = Date.now();
  const events = games.map(({ spareUntil, removedReach, ...linked }, i) => {
    const gameId = linked.gameId ?? importedGameId(campaignId, digest(`${campaignId} ${gamesBefore + i}`, 24));
    const game: GameSummary = { ...linked, gameId, startedAt: linked.startedAt ?? now, imported: true };
    return { type: 'GameImported', game, spareUntil, removedReach } as const;
  });
  return events.sort(({ game: a }, { game: b }) => (a.recordedAt ?? a.startedAt) - (b.recordedAt ?? b.startedAt));
}

/** Judged on the file alone and before any write, so that an import which has begun is never refused halfway. */
export function assertFoundable(founded: Founded, crews: readonly Applicant[]): void {
  const kept = gameEntriesOf(founded).flatMap(({ game, spareUntil }): unknown[] => {
    if (game.disputed) return [game];
    return spareUntil ? [game.gameId, ...game.sides.map(({ crewId }) => crewId)] : [];
  });
  if (fitsIn(MAX_RESTORED_BYTES, crews, kept, founded.rounds, founded.reports)) return;
  const message = `This file's crew names, rounds, reports and games that are disputed or wait for a fixture are more than a campaign holds: ${MAX_RESTORED_BYTES / 1000} KB once compressed.`;
  throw badInput({ path: ['campaign'], message });
}

export async function addGames(
  tx: Transaction,
  { campaignId, gamesBefore }: Founded,
  games: readonly CampaignEvent[],
): Promise<void> {
  const { gamesImported = 0 } = (await tx.get(CAMPAIGN, campaignId)).state;
  add(tx, campaignId, games.slice(gamesImported - gamesBefore));
}

export async function addRounds(tx: Transaction, { campaignId, rounds }: Founded): Promise<void> {
  const { state } = await tx.get(CAMPAIGN, campaignId);
  const missing = rounds.filter(({ number }) => number > state.rounds.length);
  add(
    tx,
    campaignId,
    missing.map((round) => ({ type: round.published ? 'RoundImported' : 'RoundDrafted', round })),
  );
}

/** Nothing if it waits already, or if one of its crews is not in the campaign. */
function reported(campaign: Campaign, report: PaperReport): CampaignEvent[] {
  const crews = report.crewIds.flatMap((id) => {
    const member = placeOf(campaign, id)?.member;
    return member ? [{ id, ...member }] : [];
  });
  if (crews.length < 2 || campaign.reports.some(({ gameId }) => gameId === report.gameId)) return [];
  return [{ type: 'GameReported', report, game: summaryOf(report, crews), byOrganiser: true }];
}

export async function addReports(tx: Transaction, { campaignId, reports }: Founded): Promise<void> {
  // A report that was confirmed or declined after an earlier run has a game.
  const games = await inBatches(reports, ({ gameId }) => tx.find(GAME, gameId));
  const { state } = await tx.get(CAMPAIGN, campaignId);
  const events = reports.flatMap((report, i) => (games[i] ? [] : reported(state, report)));
  add(tx, campaignId, events);
}

/** Neither the next page nor any other change is taken until this one is known to be whole. */
export async function markPage(tx: Transaction, { campaignId, page }: Founded): Promise<void> {
  const { pagesImported = [], isIncomplete } = (await tx.get(CAMPAIGN, campaignId)).state;
  const { number = 1, nextPage = null } = page ?? {};
  if (number > pagesImported.length && (page || isIncomplete))
    add(tx, campaignId, [{ type: 'PageImported', nextPage }]);
}

export async function closeIfOver(tx: Transaction, { campaignId, closedAt }: Founded): Promise<void> {
  if (!closedAt) return;
  const { state: campaign } = await tx.get(CAMPAIGN, campaignId);
  if (!campaign.closedAt && checkFinished(campaign)) return;
  add(tx, campaignId, await closing(tx, campaign, closedAt));
  await endSeason(tx, (await tx.get(CAMPAIGN, campaignId)).state);
}
