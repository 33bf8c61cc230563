import type { FeedEntry } from '../../src/campaign/feed.ts';
import type { Campaign } from '../../src/campaign/state.ts';
import type { Progress } from '../../src/campaign/webhook-progress.ts';
import type { Webhook } from '../../src/campaign/webhooks.ts';
import type { Game } from '../../src/game/state.ts';
import type { ShownEvent } from '../../src/service/games/views.ts';
import type { WithCursor } from '../../src/service/request/paging.ts';
import { fixtureList } from './recap.ts';

export interface Message {
  /** The same for every delivery of one event. */
  readonly id: string;
  readonly type: string;
  /** A webhook that wants this type gets the message too. */
  readonly goesWith?: string;
  readonly at: number;
  data(): Promise<object>;
  /** For a chat, where a line must make sense among those of other games. */
  readonly lines: readonly string[];
}

// What is signed is the id, the time and the body joined by full stops, so an id holds none.
const idOf = (...parts: string[]): string => parts.join('_').replaceAll('.', '_');

/**
 * After a backup, its server went on to give the next cursors to events that the restored one never had.
 * So a later event's id also has its time, or a receiver would drop it as one that it has seen.
 */
export function withOwnId(message: Message, { restoredFrom = Infinity }: Progress): Message {
  return message.at > restoredFrom ? { ...message, id: idOf(message.id, String(message.at)) } : message;
}

// It loads the whole schema, which the dispatcher and a Discord channel never need.
const forms = (): Promise<typeof import('../../schema/rest/messages.ts')> => import('../../schema/rest/messages.ts');

export function feedMessage(campaignId: string, entry: WithCursor<FeedEntry>): Message {
  return {
    id: idOf('feed', campaignId, entry.cursor),
    type: `feed.${entry.type}`,
    at: entry.at,
    data: async () => ({ campaignId, ...(await (await forms()).publicForm('FeedEntry', entry)) }),
    lines: [entry.summary, ...(entry.round ? fixtureList(entry.round) : [])],
  };
}

export function gameMessage({ id: gameId, campaignId, sides }: Game, event: ShownEvent): Message {
  return {
    id: idOf('game', gameId, event.cursor),
    type: `game.${event.type}`,
    at: event.at,
    data: async () => ({ campaignId, gameId, ...(await (await forms()).publicForm('GameEvent', event)) }),
    lines: [`${sides[0].name} v ${sides[1].name}: ${event.summary}`],
  };
}

export function testMessage({ id: campaignId, name }: Campaign, { id: webhookId, orders }: Webhook): Message {
  const summary = `This is a test of a webhook of ${name}.`;
  return {
    id: idOf('test', webhookId, String(orders.tests)),
    type: 'webhook.Test',
    at: Date.now(),
    data: async () => ({ campaignId, webhookId, summary }),
    lines: [summary],
  };
}
