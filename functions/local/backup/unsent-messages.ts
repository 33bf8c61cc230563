// No backup can tell whether what was unsent in it has been sent since: even a stopped server can be started again.
// So each webhook goes on from the end of the restored feed, and holds the rest until an organiser sends or drops it.
import {
  type Cursors,
  type Held,
  heldCount,
  type Progress,
  progressOf,
  type Turn,
} from '../../../src/campaign/webhook-progress.ts';
import type { Webhook } from '../../../src/campaign/webhooks.ts';
import { createReferee, type Referee } from '../../../src/service/referee.ts';
import { inBatches } from '../../../src/service/request/batches.ts';
import { CAMPAIGN, type CampaignStream, GAME, WEBHOOK } from '../../../src/service/request/kinds.ts';
import { encode } from '../../../src/store/item.ts';
import { keyOf } from '../../../src/store/reader.ts';
import { openTable, type TableSettings } from '../../../src/store/table.ts';
import { commitAfter, newCommitId } from '../../../src/store/write.ts';
import { backlog } from '../../webhooks/backlog.ts';
import type { Items } from '../database/items.ts';
import type { Contents } from './file.ts';

export interface HeldMessages {
  readonly campaignId: string;
  readonly campaignName: string;
  readonly webhookId: string;
  readonly messages: number;
  /** The feed's cursor before the first of them. */
  readonly after: string | null;
}

export async function holdUnsentMessages(
  table: TableSettings,
  items: Items,
  campaignIds: string[],
  { takenAt, format }: Pick<Contents, 'takenAt' | 'format'>,
): Promise<HeldMessages[]> {
  // Finishing an old format's work would write to the feed, and so wake the couriers.
  const referee = createReferee({ table: openTable(table), migrates: false });
  const held: HeldMessages[] = [];
  for (const campaignId of campaignIds) {
    const campaign = await referee.call({}).streams.get(CAMPAIGN, campaignId);
    for (const webhook of campaign.state.webhooks) {
      const stored = await referee.call({}).streams.find(WEBHOOK, webhook.id);
      const turn = await holding(referee, campaign, webhook, progressOf(webhook, stored?.state));
      // Every release can read a turn, so it is stored in the format that was asked for.
      const events = [{ type: 'TurnEnded', ...turn, restoredFrom: takenAt } as const];
      const commit = commitAfter(stored, { events }, newCommitId());
      const { attributes } = encode({ stream: keyOf(WEBHOOK, webhook.id), commit });
      await items.write([{ PutRequest: { Item: { ...attributes, format: { N: String(format) } } } }]);
      const about = { campaignId, campaignName: campaign.state.name, webhookId: webhook.id };
      if (turn.held?.[0]) held.push({ ...about, messages: heldCount(turn), after: turn.held[0].cursors.feed });
    }
  }
  return held;
}

/** All that follows `from`, and the cursors at its end. */
async function unsentAfter(
  referee: Referee,
  campaign: CampaignStream,
  webhook: Webhook,
  from: Cursors,
): Promise<{ stretch: Held; end: Cursors }> {
  let [end, messages] = [from, 0];
  for (;;) {
    const deliveries = await backlog(referee.call({}), campaign, webhook, end);
    const last = deliveries.at(-1);
    if (!last) break;
    end = last.cursors;
    messages += deliveries.filter(({ message }) => message).length;
  }
  const { streams } = referee.call({});
  const live = await inBatches(webhook.gameEvents ? campaign.state.live : [], ({ gameId }) =>
    streams.get(GAME, gameId),
  );
  const gameVersions = Object.fromEntries(live.map(({ state, version }) => [state.game.id, version]));
  return { stretch: { cursors: from, version: campaign.version, gameVersions, messages }, end };
}

/** A turn that sends nothing, and holds what was unsent along with what any earlier restore held. */
async function holding(
  referee: Referee,
  campaign: CampaignStream,
  webhook: Webhook,
  progress: Progress,
): Promise<Turn> {
  // One that has stopped sends nothing until an organiser resumes it, so its backlog waits for them as it is.
  const outage = progress.outage?.retryAt === null ? progress.outage : null;
  const unsent = outage ? undefined : await unsentAfter(referee, campaign, webhook, progress.cursors);
  const held = [...(progress.held ?? []), ...(unsent ? [unsent.stretch] : [])]
    .filter(({ messages }) => messages > 0)
    .map(({ isReleased: _, ...stretch }) => stretch);
  const cursors = unsent?.end ?? progress.cursors;
  return { orders: webhook.orders, cursors, held, outage, delivered: 0, failure: null, test: null };
}
