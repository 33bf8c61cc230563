// No backup can tell whether what was unsent in it has been sent since: even a stopped server can be started again.
// So each webhook goes on from the end of the restored feed, and holds the rest until an organiser sends or drops it.
import { type Cursors, type Held, heldCount, progressOf } from '../../../src/campaign/webhook-progress.ts';
import type { Webhook } from '../../../src/campaign/webhooks.ts';
import { createReferee, type Referee } from '../../../src/service/referee.ts';
import { inBatches } from '../../../src/service/request/batches.ts';
import { CAMPAIGN, type CampaignStream, GAME, WEBHOOK } from '../../../src/service/request/kinds.ts';
import { openTable, type TableSettings } from '../../../src/store/table.ts';
import { backlog } from '../../webhooks/backlog.ts';

export interface HeldMessages {
  readonly campaignId: string;
  readonly campaignName: string;
  readonly webhookId: string;
  readonly messages: number;
}

export async function holdUnsentMessages(
  table: TableSettings,
  campaignIds: string[],
  takenAt: number,
): Promise<HeldMessages[]> {
  // Finishing an old format's work would write to the feed, and so wake the couriers.
  const referee = createReferee({ table: openTable(table), migrates: false });
  const held: HeldMessages[] = [];
  for (const campaignId of campaignIds) {
    const campaign = await referee.call({}).streams.get(CAMPAIGN, campaignId);
    for (const webhook of campaign.state.webhooks) {
      const messages = await hold(referee, campaign, webhook, takenAt);
      if (messages > 0) held.push({ campaignId, campaignName: campaign.state.name, webhookId: webhook.id, messages });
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

/** Gives the number of messages that the webhook then holds, with those of any earlier restore. */
async function hold(referee: Referee, campaign: CampaignStream, webhook: Webhook, takenAt: number): Promise<number> {
  const stored = await referee.call({}).streams.find(WEBHOOK, webhook.id);
  const progress = progressOf(webhook, stored?.state);
  // One that has stopped sends nothing until an organiser resumes it, so its backlog waits for them as it is.
  const outage = progress.outage?.retryAt === null ? progress.outage : null;
  const unsent = outage ? undefined : await unsentAfter(referee, campaign, webhook, progress.cursors);
  const position = {
    cursors: unsent?.end ?? progress.cursors,
    held: [...(progress.held ?? []), ...(unsent ? [unsent.stretch] : [])]
      .filter(({ messages }) => messages > 0)
      .map(({ isReleased: _, ...stretch }) => stretch),
  };
  await referee.call({}).streams.put(WEBHOOK, webhook.id, stored, {
    events: [{ type: 'Restored', takenAt, orders: webhook.orders, outage, ...position }],
  });
  return heldCount(position);
}
