// Format 2 kept a result that was reported and not agreed in its game alone, and its campaign was never told.
import { finishedGame } from '../../campaign/feed.ts';
import type { Transaction } from '../../store/transaction.ts';
import { inBatches } from '../request/batches.ts';
import { CAMPAIGN, GAME } from '../request/kinds.ts';
import { tellCampaignOfDispute } from '../writes/games.ts';

/** Each costs a read, and a request has only so many. An earlier game tells its campaign as it is itself upgraded. */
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
  for (const game of games) await tellCampaignOfDispute(tx, game);
}
