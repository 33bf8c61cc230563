import { randomBytes } from 'node:crypto';
import * as v from 'valibot';
import { type Progress, progressOf } from '../../campaign/webhook-progress.ts';
import {
  type HeldAnswer,
  MAX_WEBHOOKS,
  type Webhook,
  type WebhookEvent,
  type WebhookFormat,
} from '../../campaign/webhooks.ts';
import type { Option } from '../../game/move.ts';
import { accept, type Decision } from '../../kernel/decision.ts';
import { badInput, Fault, hasNo } from '../../kernel/fault.ts';
import { choice, defaulted, flag, id, optional, required, text } from '../../kernel/fields.ts';
import type { Call } from '../request/call.ts';
import { newId } from '../request/ids.ts';
import { WEBHOOK } from '../request/kinds.ts';
import { checkedPage, cursorAt } from '../request/paging.ts';
import { type CampaignTurn, campaignMove } from './campaign-move.ts';
import { filterOf, typesField } from './webhook-filter.ts';

export interface ShownWebhook extends Webhook {
  readonly progress: Progress;
}

export async function showWebhook({ streams }: Call, webhook: Webhook): Promise<ShownWebhook> {
  return { ...webhook, progress: progressOf(webhook, (await streams.find(WEBHOOK, webhook.id))?.state) };
}

export const formatField = choice<WebhookFormat>('WebhookFormat', 'What a webhook sends.', {
  STANDARD: 'Each event as JSON: `type`, `timestamp` and `data`.',
  DISCORD: 'Each event in words, as a Discord message in which nothing is a mention, a link or markup.',
});

/** Catches a slip early. What may be reached is decided as each connection is made. */
function isReceiver(url: string): boolean {
  if (!URL.canParse(url)) return false;
  const { protocol, hostname } = new URL(url);
  return protocol === 'https:' || (protocol === 'http:' && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname));
}

const urlField = v.pipe(
  text(1000),
  v.check(isReceiver, 'This must be an https:// URL. Only the local server delivers over http://, to localhost.'),
);

/** A cursor beyond the feed's end would silently skip all that comes before it. */
function checkedCursor(feedLength: number, after: string | null = null): string | null {
  if ((checkedPage({ after }).from?.version ?? 0) <= feedLength) return after;
  throw badInput({ path: ['after'], message: "That is not a cursor of this campaign's feed." });
}

const WEBHOOK_MOVE = { kind: 'OPTIONAL', whenClosed: true, payload: 'WebhookPayload' } as const;

export const addWebhook = campaignMove({
  about: "An organiser has the campaign's feed and games posted to a URL.",
  label: 'Add a webhook',
  ...WEBHOOK_MOVE,
  route: ['POST', '/webhooks'],
  creates: '/v1/campaigns/{id}/webhooks',
  fields: {
    url: required(urlField, 'Where to post. A deployed server delivers only over HTTPS, to public addresses.'),
    format: defaulted(formatField, 'STANDARD', 'What to send.'),
    gameEvents: optional(
      flag,
      "In place of `types`: true sends the feed and each game's log, and false the feed alone.",
    ),
    after: optional(text(40), 'A cursor of the feed to start from. Without one, delivery starts with the next entry.'),
    types: optional(
      typesField,
      'The only messages to send, such as `feed.GameEnded` or `game.*`. Without it, `STANDARD` gets all, and `DISCORD` a recap of each game and Story Phase, and news of rounds.',
    ),
  },
  offered: ({ campaign }) => campaign.webhooks.length < MAX_WEBHOOKS,
  form: async () => (await import('./webhook-form.ts')).WEBHOOK,
  // A retry is known by its input's digest, which has always had `gameEvents` here.
  asRetried: ({ after, types, ...rest }) => ({ ...rest, gameEvents: rest.gameEvents ?? true, after, types }),
  decide({ campaign, version }, input) {
    const settings = { url: input.url, format: input.format, ...filterOf(input) };
    if (campaign.webhooks.length >= MAX_WEBHOOKS)
      throw new Fault('LIMIT_EXCEEDED', `A campaign has ${MAX_WEBHOOKS} webhooks at most. Remove one first.`);
    const after = input.after ? checkedCursor(version, input.after) : cursorAt(version + 1);
    const secret = `whsec_${randomBytes(32).toString('base64')}`;
    return accept({ type: 'WebhookAdded', webhookId: newId(), secret, after, ...settings });
  },
});

const ON_A_WEBHOOK = {
  ...WEBHOOK_MOVE,
  inputName: 'WebhookActionInput',
  fields: { webhookId: required(id, 'The webhook.') },
  // A URL's path can be its secret, so a button shows only its host.
  options: ({ campaign }: CampaignTurn): Option<{ webhookId: string }>[] =>
    campaign.webhooks.map(({ id: webhookId, url }) => ({ label: new URL(url).host, input: { webhookId } })),
};

function ifStored({ campaign }: CampaignTurn, event: WebhookEvent): Decision<WebhookEvent> {
  if (campaign.webhooks.some((webhook) => webhook.id === event.webhookId)) return accept(event);
  throw hasNo(campaign.name, 'webhook', event.webhookId);
}

export const removeWebhook = campaignMove({
  about: 'An organiser removes a webhook for good.',
  label: 'Remove a webhook',
  warning: () => 'It gets no more messages.',
  ...ON_A_WEBHOOK,
  route: ['DELETE', '/webhooks/{webhookId}'],
  decide: (turn, { webhookId }) => ifStored(turn, { type: 'WebhookRemoved', webhookId }),
});

export const testWebhook = campaignMove({
  about: 'An organiser has one test message sent. Read how it went in `test`.',
  label: 'Test a webhook',
  ...ON_A_WEBHOOK,
  route: ['POST', '/webhooks/{webhookId}/test'],
  decide: (turn, { webhookId }) => ifStored(turn, { type: 'WebhookOrdered', webhookId, order: 'tests' }),
});

export const resumeWebhook = campaignMove({
  about: 'An organiser has a failing or stopped webhook tried again at once.',
  label: 'Try a webhook again',
  ...ON_A_WEBHOOK,
  route: ['POST', '/webhooks/{webhookId}/resume'],
  decide: (turn, { webhookId }) => ifStored(turn, { type: 'WebhookOrdered', webhookId, order: 'resumes' }),
});

const heldField = choice<HeldAnswer>('HeldMessages', 'What to do with the messages that a restore has held back.', {
  SEND: 'Send them now. The old server may have sent some, with the same ids.',
  DROP: 'Never send them. They stay in the feed.',
});

export const replayWebhook = campaignMove({
  about: 'An organiser moves a webhook to a cursor of the feed, back or on, or has its held messages sent.',
  label: 'Send the feed to a webhook again',
  ...ON_A_WEBHOOK,
  route: ['POST', '/webhooks/{webhookId}/replay'],
  inputName: undefined,
  freeForm: true,
  fields: {
    ...ON_A_WEBHOOK.fields,
    after: optional(text(40), 'A cursor of the feed. Without one, the whole campaign is sent again.'),
    held: optional(heldField, 'In place of `after`: send or drop what is `held`, and nothing else.'),
  },
  decide(turn, { webhookId, after, held }) {
    if (held && after) throw badInput({ path: ['held'], message: 'Give either after or held.' });
    const ordered = { type: 'WebhookOrdered', webhookId } as const;
    if (held) return ifStored(turn, { ...ordered, order: 'heldAnswers', answer: held });
    return ifStored(turn, { ...ordered, order: 'replays', after: checkedCursor(turn.version, after) });
  },
});
