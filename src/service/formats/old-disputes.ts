// Format 2 kept a result that was reported and not agreed in its game alone, and its campaign was never told.
import { disputeEntry } from '../../campaign/entries.ts';
import { finishedGame } from '../../campaign/feed.ts';
import type { Transaction } from '../../store/transaction.ts';
import { inBatches } from '../request/batches.ts';
import { CAMPAIGN, GAME } from '../request/kinds.ts';

/** Each costs a read, so only the latest games with no result are looked at. */
const MAX_SUSPECTS = 500;

/** A campaign whose latest stored commit is old holds its whole log. */
export async function listOldDisputes(tx: Transaction, campaignId: string): Promise<void> {
  const { state: campaign, log } = await tx.get(CAMPAIGN, campaignId);
  if (campaign.closedAt) return;
  const suspects = log
    .flatMap(({ format, events }) => (format === 1 ? [] : events))
    .flatMap((event) => finishedGame(campaign, event) ?? [])
    .filter(({ result, paper, imported }) => !result && !paper && !imported)
    .slice(-MAX_SUSPECTS);
  const games = await inBatches(suspects, ({ gameId }) => tx.get(GAME, gameId));
  for (const game of games) {
    const dispute = disputeEntry(campaign, game.state, game.log);
    if (dispute) tx.append(CAMPAIGN, campaignId, { events: [dispute] });
  }
}
