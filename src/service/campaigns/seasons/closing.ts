// Closes a season, alone or with the start of the next.
import { isDeepStrictEqual } from 'node:util';
import type { CampaignEvent } from '../../../campaign/events.ts';
import { awaitsSeasonEnd } from '../../../campaign/places.ts';
import { outstanding } from '../../../campaign/rounds/view.ts';
import { type Campaign, membersOf, type NextSeason } from '../../../campaign/state.ts';
import { accept, type Decision, refused } from '../../../kernel/decision.ts';
import { Fault } from '../../../kernel/fault.ts';
import type { Refusal } from '../../../kernel/refusal.ts';
import { count, listed } from '../../../kernel/words.ts';
import { refusal, refuse } from '../../../rules/refusal.ts';
import type { Transaction } from '../../../store/transaction.ts';
import { inBatches } from '../../request/batches.ts';
import { digest } from '../../request/ids.ts';
import { CREW, type CrewStream, PLAYER } from '../../request/kinds.ts';
import { createNextSeason, endSeasonFor } from '../../writes/carrying-over.ts';
import { listGift } from '../../writes/possessions.ts';
import type { CampaignStep } from '../campaign-move.ts';

const DISPUTES_NAMED = 10;

export function checkFinished({ name, live, reports, disputes, closedAt }: Campaign): Refusal | undefined {
  if (closedAt) return undefined;
  if (live.length > 0)
    return refusal('GAMES_UNFINISHED', `${name} has ${count(live.length, 'live game')}. End or void each first.`);
  if (disputes.length > 0) {
    const games = disputes.slice(0, DISPUTES_NAMED).map(({ sides }) => sides.map(({ name }) => name).join(' against '));
    if (disputes.length > games.length) games.push(count(disputes.length - games.length, 'other game'));
    return refusal('GAMES_UNFINISHED', `No result is agreed for ${listed(games)}. Set or strike each first.`);
  }
  if (reports.length === 0) return undefined;
  return refusal(
    'GAMES_UNFINISHED',
    `${name} has ${count(reports.length, 'report')} waiting. Confirm or decline each first.`,
  );
}

/** An aftermath can change the final table, so one that is owed is given up only on purpose. */
export function checkNoneOwed(campaign: Campaign, waived: boolean | null | undefined): Refusal | undefined {
  const names = waived ? [] : outstanding(campaign).aftermaths.map(({ name }) => name);
  if (names.length === 0) return undefined;
  const message = `${listed(names)} ${names.length > 1 ? 'owe' : 'owes'} a Story Phase, which could change the final table. Wait for that, or waive it.`;
  return refusal('AFTERMATHS_OWED', message, undefined, ['waiveAftermaths']);
}

function crewsOf(tx: Transaction, campaign: Campaign): Promise<CrewStream[]> {
  return inBatches(membersOf(campaign), ({ crewId }) => tx.get(CREW, crewId));
}

/** Nothing, for a season that is closed. `at` is for one that an import restores. */
export async function closing(tx: Transaction, campaign: Campaign, at = Date.now()): Promise<CampaignEvent[]> {
  if (campaign.closedAt) return [];
  const crewVersions = Object.fromEntries(
    (await crewsOf(tx, campaign)).map(({ state, version }) => [state.id, version]),
  );
  return [{ type: 'CampaignClosed', at, crewVersions }];
}

export async function closingAndCarryingOn(
  { call, tx, campaign }: CampaignStep,
  { name, resetReach, waiveAftermaths }: Omit<NextSeason, 'campaignId'> & { readonly waiveAftermaths?: boolean | null },
): Promise<Decision<CampaignEvent>> {
  const { nextSeason, organisers } = campaign;
  // A season has one successor, so its id needs no idempotency key to be the same for a retry.
  const season = { campaignId: digest(`season after ${campaign.id}`, 24), name, resetReach };
  if (isDeepStrictEqual(nextSeason, season)) return accept();
  if (nextSeason) return refuse('ALREADY_DONE', `${campaign.name} is followed by ${nextSeason.name} already.`);
  const owed = checkNoneOwed(campaign, waiveAftermaths);
  if (owed) return refused(owed);
  const [closed] = await Promise.all([closing(tx, campaign), ...organisers.map((id) => tx.find(PLAYER, id))]);
  for (const playerId of organisers) {
    await listGift(call, tx, playerId, { kind: 'campaign', id: season.campaignId }).catch((error: unknown) => {
      // An organiser whose own list is full must not hold the others up.
      if (playerId === call.playerId || !(error instanceof Fault)) throw error;
    });
  }
  await createNextSeason(tx, { ...campaign, nextSeason: season });
  return accept(...closed, { type: 'NextSeasonStarted', season });
}

/** Frees each crew of a closed season, or carries it over. A club's worth share the closing commit. */
export async function endSeason(tx: Transaction, closed: Campaign): Promise<void> {
  for (const { state: crew } of await crewsOf(tx, closed)) {
    if (!awaitsSeasonEnd(closed, crew)) continue;
    tx.checkpoint();
    await endSeasonFor(tx, closed, crew);
  }
}
