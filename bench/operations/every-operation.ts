// Times every operation through each interface, at the usual size and at ten times that.
import { figureOf, printRows } from '../figures.ts';
import { seeded } from '../inputs.ts';
import { startInstance, type Timed } from '../instances.ts';
import { answerOf, mutationEvent, type Send, through } from '../players.ts';
import type { Services } from '../services.ts';
import { tourCampaign } from './campaign-tour.ts';
import { type Calls, countedInstance } from './counted-instance.ts';
import { tourExample } from './example-tour.ts';
import { tourGames } from './game-tour.ts';
import { type Ask, OPERATIONS, operationAt, overGraphql, overRest } from './interfaces.ts';
import { tourRules } from './rules-tour.ts';
import { SUBSCRIPTIONS, socketOn, TOO_LARGE } from './socket.ts';
import { tourStory } from './story-tour.ts';
import { throughClient } from './through-client.ts';
import type { Tour } from './tour.ts';

const SIZES = [1, 10] as const;
type Size = (typeof SIZES)[number];
const INTERFACES = ['GraphQL', 'REST', 'socket', 'client'] as const;
type Times = Record<(typeof INTERFACES)[number], Map<string, number[]>>;

// A calculator takes microseconds, so it needs more runs to settle.
const RULES_TOURS_PER_TURN = 8;
const LIVE = SUBSCRIPTIONS.flatMap((field) => [`subscribe to ${field}`, `push of ${field}`]);
const UNFOLLOWED: Tour['follow'] = (_field, _given, _key, change) => change();

interface Visit extends Pick<Tour, 'ask' | 'follow' | 'size'> {
  readonly untimed: Send;
  readonly seed: number;
  readonly rulesTours: number;
}

/** Gives the operations that were called with their examples. */
async function tourAll({ ask, follow, size, untimed, seed, rulesTours }: Visit): Promise<string[]> {
  const uncalled = new Set(OPERATIONS.keys());
  const tour: Tour = {
    ask(field, given, key) {
      uncalled.delete(field);
      return ask(field, given, key);
    },
    prepare: async (name, given, key) =>
      answerOf(await untimed(name, mutationEvent(name, given, key, 'refusal { message }'))),
    follow,
    random: seeded(seed),
    size,
  };
  for (let i = 0; i < rulesTours; i++) await tourRules(tour);
  await tourGames(tour);
  await tourStory(tour);
  await tourCampaign(tour);
  const examples = [...uncalled];
  for (const field of examples) {
    await tourExample(tour, field, untimed).catch(({ message }: Error) => {
      // The rest are still worth timing.
      console.error(`No tour calls ${field}, and its example fails. ${message}`);
      process.exitCode = 1;
    });
  }
  return examples;
}

/** All the interfaces share one instance, as they do when deployed. */
async function timesAt(size: Size, services: Services, turns: number): Promise<Times> {
  const instance = await startInstance('ours', services.endpoint, [], services.webSocketUrl);
  const times: Times = { GraphQL: new Map(), REST: new Map(), socket: new Map(), client: new Map() };
  const record = (into: keyof Times, name: string, ms: number): void =>
    void times[into].set(name, [...(times[into].get(name) ?? []), ms]);
  const timed = (into: keyof Times): Send => through([instance], 1, (field, { ms }) => record(into, field, ms));
  let latest: Timed;
  const untimed = through([instance], 1, (_, reply) => {
    latest = reply;
  });
  const socket = socketOn(services, { send: untimed, latest: () => latest }, (name, ms) => record('socket', name, ms));
  const overBoth: Ask = async (field, given = {}, key) => {
    if (!operationAt(field).isMutation) await socket.query(field, given, key);
    return overGraphql(throughClient(timed('GraphQL'), (name, ms) => record('client', name, ms)))(field, given, key);
  };
  try {
    for (let seed = 1; seed <= turns; seed++) {
      const visit = { size, untimed, seed, rulesTours: RULES_TOURS_PER_TURN };
      await tourAll({ ...visit, ask: overBoth, follow: socket.follow });
      await tourAll({ ...visit, ask: overRest(timed('REST')), follow: UNFOLLOWED });
    }
  } finally {
    instance.stop();
  }
  const missed = LIVE.filter((name) => !times.socket.has(name));
  if (missed.length > 0) throw new Error(`No tour times a ${missed.join(', or a ')}.`);
  return times;
}

/** What each operation's last call cost the database, on a warm instance. */
async function callsAt(size: Size, endpoint: string): Promise<{ calls: Map<string, Calls>; examples: string[] }> {
  const calls = new Map<string, Calls>();
  const send = countedInstance(endpoint, (field, made) => calls.set(field, made));
  const untimed: Send = (_, event) => send('untimed', event);
  const examples = await tourAll({ ask: overGraphql(send), follow: UNFOLLOWED, size, untimed, seed: 1, rulesTours: 1 });
  return { calls, examples };
}

/** The median of the later half, as the earlier runs warm the instance. */
function settled(samples: readonly number[] | undefined): number | string {
  if (!samples) return '-';
  return samples.includes(TOO_LARGE) ? 'too large' : figureOf(samples.slice(samples.length / 2)).median;
}

export async function everyOperation(services: Services, turns: Record<Size, number>): Promise<object> {
  const names = [...OPERATIONS.keys(), ...LIVE];
  const rows = new Map(names.map((name) => [name, { operation: name } as Record<string, number | string>]));
  let fromExamples: string[] = [];
  for (const size of SIZES) {
    const { calls, examples } = await callsAt(size, services.endpoint);
    const times = await timesAt(size, services, turns[size]);
    fromExamples = examples;
    for (const [name, row] of rows) {
      for (const each of INTERFACES) row[`${each} x${size}`] = settled(times[each].get(name));
      for (const count of ['reads', 'writes', 'trips', 'rereads'] as const)
        row[`${count} x${size}`] = calls.get(name)?.[count] ?? '-';
    }
  }
  const title = 'Every operation, at each multiple of the usual size: median ms, and calls to the database';
  const operations = printRows(title, [...rows.values()]);
  console.log(
    `  Called with the reference's examples, on crews and campaigns of each size: ${fromExamples.join(', ')}`,
  );
  return { operations, fromExamples };
}
