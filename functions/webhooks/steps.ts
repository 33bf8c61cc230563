import type { Held, Position, Progress } from '../../src/campaign/webhook-progress.ts';
import type { Webhook } from '../../src/campaign/webhooks.ts';
import type { Call } from '../../src/service/request/call.ts';
import { CAMPAIGN, type CampaignStream } from '../../src/service/request/kinds.ts';
import { backlog, type Delivery } from './backlog.ts';
import { withOwnId } from './message.ts';

export interface Step extends Pick<Delivery, 'message'> {
  /** Where the webhook stands afterwards. */
  readonly position: Position;
}

/** The messages of a held stretch, each with what is then left of it. A last step takes the stretch away. */
async function throughHeld(
  call: Call,
  campaignId: string,
  webhook: Webhook,
  stretch: Held,
): Promise<(Pick<Delivery, 'message'> & { left: Held[] })[]> {
  const campaign = await call.streams.getAt(CAMPAIGN, campaignId, stretch.version);
  const deliveries = await backlog(call, campaign, webhook, stretch.cursors, stretch.gameVersions);
  if (deliveries.length === 0) return [{ message: null, left: [] }];
  let { messages } = stretch;
  return deliveries.map(({ message, cursors }) => {
    if (message) messages--;
    return { message, left: [{ ...stretch, cursors, messages }] };
  });
}

/** What a turn is to send: held messages that an organiser has released or, once there are none, the backlog. */
export async function nextSteps(
  call: Call,
  campaign: CampaignStream,
  webhook: Webhook,
  progress: Progress,
): Promise<Step[]> {
  const step = ({ message }: Pick<Delivery, 'message'>, position: Position): Step => ({
    message: message && withOwnId(message, progress),
    position,
  });
  const { cursors, held } = progress;
  if (held?.[0]?.isReleased) {
    const released = await throughHeld(call, campaign.state.id, webhook, held[0]);
    return released.map((each) => step(each, { cursors, held: [...each.left, ...held.slice(1)] }));
  }
  const deliveries = await backlog(call, campaign, webhook, cursors);
  return deliveries.map((each) => step(each, { cursors: each.cursors, held }));
}
