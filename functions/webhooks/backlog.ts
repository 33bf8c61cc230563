import type { CampaignEvent } from '../../src/campaign/events.ts';
import { type FeedEntry, feedEntry } from '../../src/campaign/feed.ts';
import type { Cursors, Held } from '../../src/campaign/webhook-progress.ts';
import { isWanted, type Webhook } from '../../src/campaign/webhooks.ts';
import { lastPlayed } from '../../src/game/record.ts';
import { eventsOf } from '../../src/service/games/views.ts';
import { inBatches } from '../../src/service/request/batches.ts';
import type { Call } from '../../src/service/request/call.ts';
import { CAMPAIGN, type CampaignStream, GAME, type GameStream } from '../../src/service/request/kinds.ts';
import { pageOfStream, type WithCursor } from '../../src/service/request/paging.ts';
import { feedMessage, gameMessage, type Message } from './message.ts';
import { asOneRecap, recapOf } from './recap.ts';

const MESSAGES_PER_TURN = 50;

export interface Delivery {
  /** Null for an event that is not sent to this webhook: only the cursor moves. */
  readonly message: Message | null;
  /** Where the webhook stands afterwards. */
  readonly cursors: Cursors;
}

/** The part of a game's log that goes just before this event's entry: all of it, or one commit after its end. */
function logBefore(event: CampaignEvent): { readonly gameId: string; readonly version?: number } | null {
  switch (event.type) {
    case 'GameEnded':
    case 'GameVoided':
      return { gameId: event.game.gameId };
    case 'ResultCorrected':
    case 'GameStruck':
      // An imported game has no log.
      return event.version === 0 ? null : { gameId: event.game.gameId, version: event.version };
    default:
      return null;
  }
}

/**
 * What a webhook is to be sent next, in order. A game's log comes after the feed's entry for its
 * start and before the one for its end, so only a game between the two needs a cursor.
 * With `gameVersions`, each of those is read as it stood then.
 */
export async function backlog(
  call: Call,
  campaign: CampaignStream,
  webhook: Webhook,
  from: Cursors,
  gameVersions: Held['gameVersions'] = {},
): Promise<Delivery[]> {
  const { id: campaignId, live } = campaign.state;
  const deliveries: Delivery[] = [];
  const isFull = (): boolean => deliveries.length >= MESSAGES_PER_TURN;
  let cursors = from;

  function add(message: Message | null, next: Cursors): void {
    cursors = next;
    const isSent = [message?.type, message?.goesWith].some((type) => type && isWanted(webhook, type));
    deliveries.push({ message: isSent ? message : null, cursors });
  }

  /** Adds what is unsent of one commit or, with no version, of the log up to the game's end. */
  function addLog(stream: GameStream, version?: number): void {
    const { game } = stream.state;
    const page = { first: MESSAGES_PER_TURN, after: cursors.games[game.id] };
    for (const event of eventsOf(stream, page, version ?? 1, version ?? lastPlayed(stream.state)).nodes)
      add(gameMessage(game, event), { ...cursors, games: { ...cursors.games, [game.id]: event.cursor } });
  }

  /** A chat that is not sent a game's log is told the whole game at its end. */
  async function messageOf(entry: WithCursor<FeedEntry>): Promise<Message | null> {
    const message = feedMessage(campaignId, entry);
    if (webhook.format === 'DISCORD' && entry.changes) return asOneRecap(message, entry.changes);
    if (webhook.format !== 'DISCORD' || webhook.gameEvents || entry.type !== 'GameEnded' || !entry.game) return message;
    const { state } = await call.streams.get(GAME, entry.game.gameId);
    return { ...message, lines: [...message.lines, ...recapOf(entry.game, state.game)] };
  }

  const feed = await pageOfStream(
    call,
    CAMPAIGN,
    campaignId,
    { first: MESSAGES_PER_TURN, after: from.feed },
    // Entries newer than `campaign` wait: one of them may end a game that `live` still lists.
    { pick: (commit, event) => (commit.version > campaign.version ? null : { commit, event }) },
  );
  for (const { commit, event, cursor } of feed.nodes) {
    if (isFull()) break;
    const log = logBefore(event);
    if (log && webhook.gameEvents) addLog(await call.streams.get(GAME, log.gameId), log.version);
    const entry = feedEntry(campaign.state, commit, event);
    const games = Object.fromEntries(Object.entries(cursors.games).filter(([gameId]) => gameId !== log?.gameId));
    add(entry && (await messageOf({ ...entry, cursor })), { feed: cursor, games });
  }

  if (webhook.gameEvents && !isFull()) {
    const games = await inBatches(live, ({ gameId }) => {
      const version = gameVersions[gameId];
      return version ? call.streams.getAt(GAME, gameId, version) : call.streams.get(GAME, gameId);
    });
    for (const game of games) if (!isFull()) addLog(game);
  }
  // If a log was cut short, the entry that was added after it must wait too. It lies beyond this slice.
  return deliveries.slice(0, MESSAGES_PER_TURN);
}
