// What DynamoDB's transactions do that no emulator does, and how they fare in a full hall.
import { describe, expect, it } from 'vitest';
import { inBatches } from '../../src/service/request/batches.ts';
import { useApi } from '../support/api.ts';
import { club } from '../support/club.ts';
import { sampleCrew } from '../support/crews.ts';
import { codeOf, tally, watched } from '../support/instances.ts';
import { forkOf } from '../support/items.ts';
import { feedOf, league, play, TO_PLAY } from '../support/league.ts';
import { proxyTo } from '../support/proxy.ts';
import { COMMANDS, prepared, readEverything } from './commands.ts';

const api = useApi();

describe('a transaction that shows in some of its streams and not yet in another', () => {
  /** A table whose first read of `stream` lacks what was added to it after `before`. */
  function lagging({ items }, before, stream) {
    const [{ fork: now }, { fork: then }] = [forkOf(items), forkOf(before)];
    let hasLagged = false;
    function read(name, ...rest) {
      const lags = name === stream && !hasLagged;
      hasLagged ||= lags;
      return (lags ? then : now).read(name, ...rest);
    }
    return watched({ fork: { ...now, read } });
  }

  it.each(Object.entries(COMMANDS))('fails no read, and no retry of %s', async (_, prepare) => {
    const { c, database, send } = await prepared(prepare);
    const before = [...database.items];
    await send(c.api);
    const written = new Set(database.items.filter((item) => !before.includes(item)).map(({ stream }) => stream.S));
    expect(written.size).toBeGreaterThan(1);
    for (const stream of written) {
      const { mine } = await readEverything(c, lagging(database, before, stream));
      const codes = mine.flatMap(({ errors = [] }) => errors.map(({ extensions }) => extensions.code));
      // A key that has been moved is refused, as it should be.
      expect(
        codes.filter((code) => code !== 'UNAUTHENTICATED'),
        stream,
      ).toEqual([]);
      expect(await codeOf(send(lagging(database, before, stream))), stream).toBe('OK');
    }
  });
});

it("a retry is not refused for its twin's start, which its instance wrote between two of its reads", async () => {
  const { c, database, send } = await prepared(async (c) => {
    const { crew } = await c.api.mutate('createCrew', sampleCrew('Sample Greys'), c.red.key);
    await c.own(c.red, 'leaveCampaign');
    return ['startGame', { crewId: c.red.crewId, opponentId: crew.id }, c.red.key];
  });
  let twin: Promise<unknown> | undefined;
  // The first request's read of Red comes back as it was, but only once its twin has started the game.
  async function read(stream, ...rest) {
    const items = await database.fork.read(stream, ...rest);
    if (stream === `crew#${c.red.crewId}` && !twin) {
      twin = new Promise((resolve) => setImmediate(resolve)).then(() => send(instance));
      await twin;
    }
    return items;
  }
  const instance = watched({ fork: { ...database.fork, read } });
  expect([await codeOf(send(instance)), await codeOf(twin)]).toEqual(['OK', 'OK']);
});

describe.each(['conflict', 'transaction throttled', 'reply dropped'])('after a %s', (mishap) => {
  it.each(['a join of a table', 'an end', 'a strike', 'the next season'])('%s is made once', async (name) => {
    const [clean, broken] = [
      await prepared(COMMANDS[name], api.database),
      await prepared(COMMANDS[name], api.database),
    ];
    await clean.send(clean.c.api);
    let writes = 0;
    const proxy = await proxyTo(api.database, ({ write }) => (write && ++writes <= 2 ? mishap : undefined));
    expect(await codeOf(broken.send(watched(proxy)))).toBe('OK');
    expect(writes).toBeGreaterThan(2);
    const [expected, actual] = await Promise.all(
      [clean, broken].map(({ c }) => Promise.all([c.table(), feedOf(api, c.campaignId)])),
    );
    expect(actual).toEqual(expected);
  });
});

it("a move that meets another's transaction is made once, with the dice that it first rolled", async () => {
  const sides = await league(api);
  const gameId = await play(api, sides, TO_PLAY);
  let [writes, rolls] = [0, 0];
  const proxy = await proxyTo(api.database, ({ write }) => (write && ++writes === 1 ? 'conflict' : undefined));
  const instance = watched(proxy, { dice: () => ++rolls });
  const { events } = await instance.mutate('rummage', { gameId, crewId: sides.red.crewId }, sides.red.key);
  expect([writes, events[0].dice]).toEqual([2, [1, 2]]);
});

it.each([
  ['a join of a table', 3],
  ['an end', 3],
  ['a strike', 3],
  ['a strike during another game', 4],
  ['a strike of a crew that has left', 3],
  ['a strike in a restored campaign', 4],
  ['a strike of a restored game', 4],
  ['a strike of a restored game whose crew has left', 4],
])('%s waits for four round trips at most, with nothing cached', async (name, expected) => {
  const { database, send } = await prepared(COMMANDS[name]);
  // Calls that are made before any of them is let through count as one trip.
  let trips = 0;
  let gate: Promise<void> | undefined;
  const before = () =>
    (gate ??= new Promise((resolve) => setImmediate(resolve)).then(() => {
      gate = undefined;
      trips += 1;
    }));
  expect(await codeOf(send(watched(database, { before })))).toBe('OK');
  expect(trips).toBe(expected);
});

it('150 tables of one campaign start at once, and end at once, over several instances', async () => {
  const TABLES = 150;
  const { red, blue, join, own, campaignId, organiser } = await club(api);
  const others = await inBatches([...Array(2 * TABLES - 2).keys()], (i) => join(`Sample ${i}`, 200));
  const crews = [red, blue, ...others];
  const instances = Array.from({ length: 6 }, () => watched(api.database));
  const atOnce = (send) =>
    Promise.all(Array.from({ length: TABLES }, (_, i) => send(i, instances[i % instances.length])));

  const tables = await inBatches(crews.slice(0, TABLES), (host) => own(host, 'openTable', {}, api, 'code'));
  const starts = await atOnce((i, on) =>
    own(crews[TABLES + i], 'joinTable', tables[i], on, 'game { id } refusal { code }'),
  );
  expect(starts.filter(({ refusal }) => refusal)).toEqual([]);
  expect((await api.campaign(campaignId, undefined, 'liveGames { gameId }')).liveGames).toHaveLength(TABLES);

  const ends = await atOnce((i, on) =>
    codeOf(on.mutate('closeGame', { gameId: starts[i].game.id, draw: true }, organiser.key, 'refusal { code }')),
  );
  expect(tally(ends)).toEqual({ OK: TABLES });
  const { standings, liveGames } = await api.campaign(
    campaignId,
    undefined,
    'standings { draws } liveGames { gameId }',
  );
  expect([tally(standings.map(({ draws }) => draws)), liveGames]).toEqual([{ 1: 2 * TABLES }, []]);
}, 180_000);
