// These events are stored. One that has been released changes shape only with an upgrade on read.

export const MAX_WEBHOOKS = 5;

export type WebhookFormat = 'STANDARD' | 'DISCORD';

/** How many times organisers have asked for each thing. A courier acts when a count passes its own. */
export interface Orders {
  readonly tests: number;
  readonly resumes: number;
  readonly replays: number;
  readonly heldAnswers?: number;
}

/** What an organiser makes of the messages that a restore has held back. */
export type HeldAnswer = 'SEND' | 'DROP';

export interface Webhook {
  readonly id: string;
  readonly url: string;
  readonly secret: string;
  readonly format: WebhookFormat;
  readonly gameEvents: boolean;
  /** The only types of message that it is sent, if it has a filter. `feed.*` and `game.*` stand for all of theirs. */
  readonly types?: readonly string[];
  /** The feed's cursor at which it began, or at which its latest replay did. Null is the feed's start. */
  readonly after: string | null;
  readonly orders: Orders;
  /** The latest, if there has been one. */
  readonly heldAnswer?: HeldAnswer;
}

export type WebhookEvent =
  | ({ type: 'WebhookAdded'; webhookId: string } & Omit<Webhook, 'id' | 'orders' | 'heldAnswer'>)
  | { type: 'WebhookRemoved'; webhookId: string }
  | { type: 'WebhookOrdered'; webhookId: string; order: 'tests' | 'resumes' }
  | { type: 'WebhookOrdered'; webhookId: string; order: 'replays'; after: string | null }
  | { type: 'WebhookOrdered'; webhookId: string; order: 'heldAnswers'; answer: HeldAnswer };

export const NO_ORDERS: Orders = { tests: 0, resumes: 0, replays: 0 };

export function isWanted({ types }: Webhook, messageType: string): boolean {
  return !types || types.includes(messageType) || types.includes(messageType.replace(/\..*/, '.*'));
}

export function applyToWebhooks(webhooks: readonly Webhook[], event: WebhookEvent): Webhook[] {
  switch (event.type) {
    case 'WebhookAdded': {
      const { type: _, webhookId: id, ...settings } = event;
      return [...webhooks, { id, ...settings, orders: NO_ORDERS }];
    }
    case 'WebhookRemoved':
      return webhooks.filter(({ id }) => id !== event.webhookId);
    case 'WebhookOrdered':
      return webhooks.map((webhook) => {
        if (webhook.id !== event.webhookId) return webhook;
        const orders = { ...webhook.orders, [event.order]: (webhook.orders[event.order] ?? 0) + 1 };
        if (event.order === 'heldAnswers') return { ...webhook, orders, heldAnswer: event.answer };
        return { ...webhook, orders, after: event.order === 'replays' ? event.after : webhook.after };
      });
  }
}
