import { type Attempt, FAILURES_KEPT, hasUnsentTest, heldCount } from '../../src/campaign/webhook-progress.ts';
import { MAX_WEBHOOKS } from '../../src/campaign/webhooks.ts';
import { choice } from '../../src/kernel/fields.ts';
import type { CampaignPayload } from '../../src/service/campaigns/campaign-move.ts';
import { formatField, type ShownWebhook, showWebhook } from '../../src/service/campaigns/webhooks.ts';
import { builder } from '../kit/builder.ts';
import { enumOf } from '../kit/inputs.ts';
import { CampaignType } from './campaign.ts';

const Status = enumOf(
  choice('WebhookStatus', 'How delivery to a webhook is going.', {
    ACTIVE: 'Events are sent as they happen.',
    RETRYING: 'An event was not delivered. Later ones wait behind it.',
    STOPPED:
      'It failed for three days, or answered 410 (Discord: also 401 or 404). Nothing is lost: `resumeWebhook` goes on from there.',
  }),
);

const AttemptType = builder.objectRef<Attempt>('WebhookAttempt').implement({
  description: 'One try at delivering a message.',
  fields: (t) => ({
    at: t.expose('at', { type: 'DateTime', description: 'When it ended.' }),
    messageId: t.exposeID('messageId', { description: "The message's `webhook-id` header." }),
    status: t.exposeInt('status', { nullable: true, description: 'The HTTP status. Null if no answer came.' }),
    problem: t.exposeString('problem', { nullable: true, description: 'What went wrong. Null if it was delivered.' }),
  }),
});

const WebhookType = builder.objectRef<ShownWebhook>('Webhook').implement({
  description: "A receiver of a campaign's events. Only the campaign's organisers see it.",
  fields: (t) => ({
    id: t.exposeID('id', { description: "The webhook's id." }),
    url: t.exposeString('url', { description: 'Where it posts.' }),
    secret: t.exposeString('secret', { description: 'The secret that a Standard Webhooks library verifies with.' }),
    format: t.expose('format', { type: enumOf(formatField), description: 'What it sends.' }),
    gameEvents: t.exposeBoolean('gameEvents', { description: "It sends events of games' logs." }),
    types: t.exposeStringList('types', {
      nullable: true,
      description: 'The only messages that it sends, if it has a filter.',
    }),
    status: t.field({
      type: Status,
      description: 'How delivery is going.',
      resolve({ progress: { outage } }) {
        if (!outage) return 'ACTIVE';
        return outage.retryAt ? 'RETRYING' : 'STOPPED';
      },
    }),
    held: t.int({
      description:
        'How many messages a restore from a backup has held back, as the old server may have sent them. `replayWebhook` sends or drops them.',
      resolve: ({ progress }) => heldCount(progress),
    }),
    cursor: t.string({
      nullable: true,
      description: 'How far through the feed it is. Null at the very start.',
      resolve: ({ progress }) => progress.cursors.feed,
    }),
    delivered: t.int({
      description: 'How many events the receiver has accepted, replays included.',
      resolve: ({ progress }) => progress.delivered,
    }),
    deliveredAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'When it last accepted one, if it has.',
      resolve: ({ progress }) => progress.deliveredAt,
    }),
    retryAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'When the next attempt is due. Null unless it is `RETRYING`.',
      resolve: ({ progress }) => progress.outage?.retryAt,
    }),
    failures: t.field({
      type: [AttemptType],
      description: `The last ${FAILURES_KEPT} failures to deliver an event, newest first.`,
      resolve: ({ progress }) => progress.failures,
    }),
    test: t.field({
      type: AttemptType,
      nullable: true,
      description: 'How the latest `testWebhook` went. Null until that test has been sent.',
      resolve: (webhook) => (hasUnsentTest(webhook, webhook.progress) ? null : webhook.progress.test),
    }),
  }),
});

builder.objectField(CampaignType, 'webhooks', (t) =>
  t.field({
    type: [WebhookType],
    nullable: true,
    description: 'Its webhooks, oldest first. Null unless you organise it.',
    extensions: { typicalLength: MAX_WEBHOOKS },
    resolve: ({ webhooks }, _, { call }) => webhooks && Promise.all(webhooks.map((each) => showWebhook(call, each))),
  }),
);

builder.objectRef<CampaignPayload>('WebhookPayload').implement({
  description: 'The answer to a change to a webhook. It never waits for a delivery.',
  fields: (t) => ({
    webhook: t.field({
      type: WebhookType,
      nullable: true,
      description: 'The webhook afterwards. Null once it is removed.',
      resolve({ campaign: { webhooks }, input }, _, { call }) {
        // A request that names none has added the last.
        const webhook = input?.webhookId ? webhooks?.find(({ id }) => id === input.webhookId) : webhooks?.at(-1);
        return webhook && showWebhook(call, webhook);
      },
    }),
  }),
});
