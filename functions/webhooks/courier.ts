import {
  hasUnsentTest,
  outageAfter,
  type Progress,
  progressOf,
  restAfter,
  type Turn,
} from '../../src/campaign/webhook-progress.ts';
import type { Call } from '../../src/service/request/call.ts';
import { CAMPAIGN, WEBHOOK } from '../../src/service/request/kinds.ts';
import { testMessage, withOwnId } from './message.ts';
import { ANSWER_WITHIN_MS, type Network, openReceiver, type Receiver } from './receiver.ts';
import { nextSteps, type Step } from './steps.ts';

const SENDING_MS = 10_000;
// It outlasts the last message of a turn, with time to record the turn and for clocks to differ.
const LEASE_MS = SENDING_MS + ANSWER_WITHIN_MS + 10_000;
/** Time for a turn and the reads before it. */
export const TURN_MS = LEASE_MS + 15_000;

/** A prompt to see whether a webhook has anything to be sent. It may be repeated, late or needless. */
export interface Wake {
  readonly id: string;
  readonly campaignId: string;
  readonly webhookId: string;
}

export interface CourierSettings {
  readonly network?: Network;
  readonly stopping?: AbortSignal;
  /** Given one line for each turn. It holds no URL, no secret and no event. */
  readonly log?: (line: Record<string, unknown>) => void;
}

/** Stops at the first failure, so that nothing overtakes it. */
async function deliver(
  receiver: Receiver,
  steps: readonly Step[],
  { cursors, held, outage }: Progress,
  until: number,
  stopping: AbortSignal | undefined,
): Promise<Omit<Turn, 'orders' | 'test'>> {
  let done: Omit<Turn, 'orders' | 'test'> = { cursors, held, outage, delivered: 0, failure: null };
  for (const { message, position } of steps) {
    if (Date.now() > until || done.restUntil || stopping?.aborted) break;
    if (!message) {
      done = { ...done, ...position };
      continue;
    }
    const answer = await receiver.send(message);
    if (answer.attempt.problem) {
      // A message that we cut off ourselves is not held against the receiver.
      if (stopping?.aborted) break;
      return { ...done, failure: answer.attempt, outage: outageAfter(done.outage, answer, Math.random()) };
    }
    done = { ...done, ...position, outage: null, delivered: done.delivered + 1, restUntil: restAfter(answer) };
  }
  return done;
}

/**
 * Delivers some of a webhook's unsent messages, under a lease, and says when to wake it again, if at all.
 *
 * The wake-up that took the latest turn always comes back: after the turn, a back-off or a crash.
 * So any other that finds the webhook busy or backing off is dropped, and timers never multiply.
 */
export async function takeTurn(call: Call, wake: Wake, settings: CourierSettings = {}): Promise<number | null> {
  const { network = {}, stopping, log } = settings;
  const { streams } = call;
  // Progress is read first, so that it is never ahead of the campaign.
  const stored = await streams.find(WEBHOOK, wake.webhookId);
  const campaign = await streams.get(CAMPAIGN, wake.campaignId);
  const webhook = campaign.state.webhooks.find(({ id }) => id === wake.webhookId);
  if (!webhook) return null;

  const progress = progressOf(webhook, stored?.state);
  const { outage, leasedUntil } = progress;
  const comeBack = (at: number | null): number | null => (progress.wakeId === wake.id ? at : null);
  if (leasedUntil > Date.now()) return comeBack(leasedUntil);
  const testing = hasUnsentTest(webhook, progress);
  // A webhook that has stopped has no time for a retry, and waits for an organiser.
  const isWaiting = outage !== null && (outage.retryAt ?? Infinity) > Date.now();
  if (isWaiting && !testing) return comeBack(outage.retryAt);
  const steps = isWaiting ? [] : await nextSteps(call, campaign, webhook, progress);
  if (steps.length === 0 && !testing) return null;
  if (stopping?.aborted) return null;

  const began = Date.now();
  const leased = await streams.put(WEBHOOK, webhook.id, stored, {
    events: [{ type: 'TurnTaken', wakeId: wake.id, until: began + LEASE_MS }],
  });
  if (!leased) return Date.now();

  const receiver = openReceiver(webhook, network, stopping);
  const test = testing ? await receiver.send(withOwnId(testMessage(campaign.state, webhook), progress)) : undefined;
  const restUntil = test && restAfter(test);
  const done = await deliver(receiver, restUntil ? [] : steps, progress, began + SENDING_MS, stopping);
  receiver.close();
  await streams.put(WEBHOOK, webhook.id, leased, {
    events: [{ type: 'TurnEnded', orders: webhook.orders, test: test?.attempt ?? null, restUntil, ...done }],
  });
  const { delivered, failure } = done;
  log?.({ level: failure ? 'WARN' : 'INFO', webhookId: webhook.id, delivered, problem: failure?.problem });
  return done.restUntil ?? restUntil ?? Date.now();
}
