import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { FOLLOW_GAME, sitDown } from './bare-phones.ts';
import { figureOf, printTable, rounded } from './figures.ts';
import { playEvening } from './hall/game.ts';
import { eveningOf } from './hall/measure.ts';
import { seeded } from './inputs.ts';
import { startInstance } from './instances.ts';
import { startLocalServer } from './local-server.ts';
import { answerOf, graphqlEvent, newEntrants, playOut, type Seen, type Send, tableOf } from './players.ts';
import type { Services } from './services.ts';

/** The most memory that one instance ever holds, through whole games between new crews, with the companion's documents. */
export async function memory(services: Services, games: number): Promise<object> {
  const instance = await startInstance('ours', services.endpoint, [], services.webSocketUrl);
  const rows: number[][] = [];
  for (let played = 1; played <= games; played++) {
    await playEvening(await eveningOf(services, 'ours', [instance], played));
    if (played % (games / 5) === 0) rows.push([played, rounded(instance.peakMb())]);
  }
  instance.stop();
  printTable('Memory of one instance', [['games', 'peak resident MB'], ...rows]);
  return { games, peakMb: Object.fromEntries(rows) };
}

/** A phone that stays connected, and knows the highest version that it has been sent of each game. */
function phoneOf(
  url: string,
  key: string,
  onDropped: () => void,
): { follow(id: string): () => void; versions: Map<string, number>; stop(): void } {
  let connections = 0;
  const client = createClient({
    url: `${url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${key}` },
    lazy: false,
    retryAttempts: 0,
    // The server hangs up on a subscription that runs out of time, and graphql-ws quietly connects again.
    on: { connected: () => ++connections > 1 && onDropped() },
  });
  const versions = new Map<string, number>();
  const follow = (id: string): (() => void) =>
    client.subscribe<{ game: Seen }>(
      { query: FOLLOW_GAME, variables: { id } },
      {
        next: ({ data }) => void versions.set(id, Math.max(versions.get(id) ?? 0, data?.game.version ?? 0)),
        error: (error) => Promise.reject(error),
        complete() {},
      },
    );
  return { follow, versions, stop: () => void client.dispose() };
}

/** Many tables at once against the local server, on disk, each with two open sockets. Any error ends the run. A game in hand is played out. */
export async function load(tables: number, seconds: number): Promise<object> {
  const server = await startLocalServer();
  const times: number[] = [];
  const writes = new Map<string, number>();
  const send: Send = async (name, event) => {
    const reply = await server.send(name, event);
    times.push(reply.ms);
    const game = name === 'game' ? undefined : answerOf<{ game?: Seen }>(reply).game;
    // Each action is one version, counted on from the one at which the game began.
    if (game) writes.set(game.id, (writes.get(game.id) ?? game.version - 1) + 1);
    return reply;
  };
  try {
    const started = performance.now();
    let [stalePhones, droppedSockets] = [0, 0];
    const playUntilTime = async (number: number): Promise<void> => {
      const entrants = await newEntrants(send, number);
      const phones = entrants.map(({ key }) => phoneOf(server.url, key, () => droppedSockets++));
      for (let seed = number * 1000; performance.now() - started < seconds * 1000; seed++) {
        const table = tableOf(send, await sitDown(send, entrants));
        const leaves = phones.map((phone) => phone.follow(table.game.id));
        await playOut(table, seeded(seed), entrants);
        const isStale = ({ versions }: (typeof phones)[number]): boolean =>
          versions.get(table.game.id) !== table.game.version;
        // No keep-alive is sent, so a phone is stale unless the pushes alone bring it up to date.
        for (let waits = 0; waits < 100 && phones.some(isStale); waits++) await sleep(50);
        stalePhones += phones.filter(isStale).length;
        for (const leave of leaves) leave();
      }
      for (const phone of phones) phone.stop();
    };
    await Promise.all(Array.from({ length: tables }, (_, i) => playUntilTime(i + 1)));
    const took = (performance.now() - started) / 1000;
    const { median, p99, samples } = figureOf(times);
    let lostWrites = 0;
    for (const [id, acknowledged] of writes) {
      const stored = answerOf<{ version: number }>(
        await send('game', graphqlEvent('query ($id: ID!) { game(id: $id) { version } }', { id })),
      );
      lostWrites += Math.abs(acknowledged - stored.version);
    }
    const result = {
      tables,
      seconds: rounded(took),
      games: writes.size,
      requests: samples,
      perSecond: rounded(samples / took),
      median,
      p99,
      lostWrites,
      stalePhones,
      droppedSockets,
    };
    printTable('Load on the local server (times in ms)', [Object.keys(result), Object.values(result)]);
    if (lostWrites + stalePhones > 0) throw new Error('Acknowledged writes were lost, or never pushed.');
    if (droppedSockets > 0) throw new Error('Subscriptions ran out of time.');
    return result;
  } finally {
    await server.stop();
  }
}
