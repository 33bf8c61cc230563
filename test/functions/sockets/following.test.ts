import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { LATEST_PUSH_MS } from '../../../functions/api/sockets/sockets.ts';
import { Fault } from '../../../src/kernel/fault.ts';
import { MAX_FOLLOWS_PER_PLAYER, MAX_SPECTATORS } from '../../../src/service/live/followers.ts';
import { useApi } from '../../support/api.ts';
import { watched } from '../../support/instances.ts';
import { forkOf, itemsIn } from '../../support/items.ts';
import { league, play, TO_STEP_8 } from '../../support/league.ts';
import { useClusters } from '../../support/sockets.ts';

const api = useApi();
const cluster = useClusters(api);

const VERSION = 'subscription ($id: ID!) { game(id: $id) { version } }';
const versions = async (subscription) => (await subscription.seen()).map(({ version }) => version);

/** A demo in play, and a move that can be made again and again. */
async function table(on) {
  const { key, game } = await on.mutate('createDemoGame', {});
  const input = { gameId: game.id, crewId: game.sides[0].crewId, reason: 'A sample', caps: 1 };
  const move = async (via = on) => (await via.mutate('adjust', input, key, 'game { version }')).game.version;
  const follow = async (viewer?: string) => {
    const phone = await on.phone(viewer);
    return { ...phone, ...(await phone.subscribe(VERSION, { id: game.id })) };
  };
  return { key, game, move, follow };
}

describe('a follower', () => {
  it.each([1, 3])('gets the current state and then each version, through %i instances', async (size) => {
    const { key, move, follow } = await table(await cluster({ size }));
    const player = await follow(key);
    await move();
    const spectator = await follow();
    // Past the run at which a query is compiled.
    for (let i = 0; i < 23; i++) await move();
    expect(await versions(player)).toEqual(Array.from({ length: 25 }, (_, i) => i + 1));
    expect(await versions(spectator)).toEqual(Array.from({ length: 24 }, (_, i) => i + 2));
  });

  it("moves no version, adds nothing to the log, and leaves an action's one write", async () => {
    const on = await cluster();
    const { key, game, move, follow } = await table(on);
    await Promise.all([follow(key), follow(key), follow()]);
    const { calls } = on.instances[0];
    calls.length = 0;
    expect([await move(), await move()]).toEqual([2, 3]);
    expect(calls.map(({ kind }) => kind)).toEqual(['write', 'write']);
    expect(await itemsIn(api.database).of(`game#${game.id}`)).toHaveLength(3);
  });

  it('is not missed by a warm instance that has yet to hear of it', async () => {
    const on = await cluster();
    const warm = watched(api.database, { sockets: on.sockets });
    const { key, move, follow } = await table({ ...on, mutate: warm.mutate });
    for (const version of [2, 3]) {
      const phone = await follow(key);
      expect(await move()).toBe(version);
      expect(await versions(phone)).toEqual([version - 1, version]);
    }
  });

  it('is never sent what a write would have made, if that lost its race or failed', async () => {
    const on = await cluster();
    let isDown = false;
    const before = ({ kind }) =>
      isDown && kind === 'write' ? Promise.reject(new Fault('UNAVAILABLE', 'Down.')) : null;
    const [first, second] = [0, 1].map(() => watched(api.database, { sockets: on.sockets, before }));
    const { key, game, move } = await table({ ...on, mutate: first.mutate });
    const phone = await (await on.phone(key)).subscribe(`subscription { game(id: "${game.id}") { sides { caps } } }`);
    const spend = { gameId: game.id, crewId: game.sides[0].crewId, reason: 'A sample', caps: 10 };
    await move();
    await second.mutate('adjust', spend, key);
    // The first instance tries this on the state that it remembers, which lacks the 10 Caps.
    await move();
    isDown = true;
    await expect(move(second)).rejects.toMatchObject({ code: 'UNAVAILABLE' });
    const caps = (await phone.seen()).map(({ sides }) => sides[0].caps);
    expect(caps.map((each) => each - caps[0])).toEqual([0, 1, 11, 12]);
  });

  it('is told of a move whose write was slow', async () => {
    let [isSlow, delay] = [false, 0];
    const realNow = Date.now;
    const clock = vi.spyOn(Date, 'now').mockImplementation(() => realNow() + delay);
    onTestFinished(() => clock.mockRestore());
    const before = ({ kind }) => isSlow && kind === 'write' && sleep(20).then(() => (delay += LATEST_PUSH_MS));
    const { key, move, follow } = await table(await cluster({ before }));
    const phone = await follow(key);
    isSlow = true;
    await move();
    expect(await versions(phone)).toEqual([1, 2]);
  });

  it("gets the state after all of a request's mutations, once", async () => {
    const on = await cluster();
    const { key, game, move, follow } = await table(on);
    const phone = await follow(key);
    await move();
    const input = { gameId: game.id, crewId: game.sides[0].crewId, reason: 'A sample', caps: 1 };
    const adjust = 'adjust(input: $input) { __typename }';
    await on.query(`mutation ($input: AdjustInput!) { a: ${adjust} b: ${adjust} }`, { input }, key);
    expect(await versions(phone)).toEqual([1, 2, 4]);
  });

  it('misses nothing when following races with moves', async () => {
    const { key, move, follow } = await table(await cluster({ size: 3 }));
    const [phones] = await Promise.all([
      Promise.all([key, key, undefined, undefined].map(follow)),
      ...Array.from({ length: 8 }, () => move()),
    ]);
    for (const phone of phones) {
      await phone.keepAlive();
      expect(Math.max(...(await versions(phone)))).toBe(9);
    }
  });

  it('gets its place on an instance so busy that a move is begun during each of its tries', async () => {
    let meanwhile = async (_) => {};
    const { key, move, follow } = await table(await cluster({ before: (call) => meanwhile(call) }));
    const moves = [];
    meanwhile = async ({ kind, stream, events }) => {
      if (kind !== 'write' || !stream.startsWith('game#') || events.length > 0) return;
      moves.push(move());
      // The first is let win. A later one would too, unless it were held back.
      await (moves.length === 1 ? moves[0] : Promise.race([moves.at(-1), sleep(100)]));
    };
    const phone = await follow(key);
    expect(await Promise.all(moves)).toEqual([2, 3]);
    expect((await versions(phone)).sort()).toEqual([2, 3]);
  });

  it.each([
    ['a live game with one write', false, 1],
    ['a finished game with none', true, 0],
  ])('leaves %s when its socket closes', async (_, ends, writes) => {
    const on = await cluster();
    const { key, game, follow } = await table(on);
    const [leaving, staying] = [await follow(key), await follow()];
    if (ends) await on.mutate('concedeGame', { gameId: game.id, crewId: game.sides[0].crewId }, key);
    const { calls, lines } = on.instances[0];
    await staying.flush();
    [calls.length, lines.length] = [0, 0];
    leaving.socket.close();
    await expect.poll(() => lines).toHaveLength(1);
    expect(calls).toHaveLength(writes);
  });

  it('hears no more once it completes', async () => {
    const { move, follow } = await table(await cluster());
    const phone = await follow();
    phone.send({ type: 'complete', id: phone.id });
    await phone.keepAlive();
    await move();
    expect(await versions(phone)).toEqual([1]);
  });
});

describe('by its next keep-alive, a follower is at the latest version', () => {
  it('after a crash between a commit and its post', async () => {
    const { key, move, follow } = await table(await cluster({ size: 2 }));
    const phone = await follow(key);
    // This instance has no sockets, so it commits and never posts.
    await move(api);
    expect(await versions(phone)).toEqual([1]);
    await phone.keepAlive();
    expect(await versions(phone)).toEqual([1, 2]);
  });

  it('after a post that another overtook, and is then left in peace', async () => {
    const held = [];
    const post = (send, { payload }) => (payload?.data.game.version === 2 ? Promise.resolve(held.push(send)) : send());
    const { key, move, follow } = await table(await cluster({ post }));
    const phone = await follow(key);
    await move();
    await move();
    await phone.keepAlive();
    await held[0]();
    expect((await versions(phone)).at(-1)).toBe(2);

    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000 });
    await phone.keepAlive();
    await phone.keepAlive().finally(() => vi.useRealTimers());
    expect(await versions(phone)).toEqual([1, 3, 3, 2, 3]);
  });
});

describe('a dead follower fails no move', () => {
  it.each([
    ['has gone without a word', async () => false, 1],
    ['cannot be posted to', () => Promise.reject(new Error('Timed out')), 2],
  ])('if it %s', async (_, outcome, tries) => {
    const failing = vi.fn(outcome);
    let isDead = false;
    const on = await cluster({ post: (send) => (isDead ? failing() : send()) });
    const { key, move, follow } = await table(on);
    await follow(key);
    isDead = true;
    expect([await move(), await move()]).toEqual([2, 3]);
    expect(failing).toHaveBeenCalledTimes(tries);
    expect(on.instances[0].lines.filter(({ level }) => level === 'ERROR')).toEqual([]);
  });
});

describe('a crowd', () => {
  it('that arrives at one moment is all followed', async () => {
    const on = await cluster({ size: 12 });
    const { game, move } = await table(on);
    const phones = await Promise.all(Array.from({ length: 24 }, () => on.phone()));
    const crowd = await Promise.all(phones.map((phone) => phone.subscribe(VERSION, { id: game.id })));
    await move();
    expect(await Promise.all(crowd.map(versions))).toEqual(crowd.map(() => [1, 2]));
  });

  it("keeps no crew's owner out of its campaign, though it does a former owner", async () => {
    const on = await cluster({}, forkOf([]));
    const { campaignId, organiser, red, blue } = await league(on);
    const heir = await on.player();
    await on.mutate('transferCrew', { crewId: blue.crewId, playerId: heir.playerId }, blue.key);
    const follow = async (key?: string) =>
      (await on.phone(key)).subscribe(`subscription { campaign(id: "${campaignId}") { name } }`);
    for (let i = 0; i < MAX_SPECTATORS; i++) await follow();
    const latecomers = [await follow(red.key), await follow(heir.key), await follow(blue.key)];
    await on.mutate('editCampaign', { campaignId, name: 'Sample Cup' }, organiser.key);
    expect(await Promise.all(latecomers.map(async ({ seen }) => (await seen()).length))).toEqual([2, 2, 1]);
  });

  it("of one seat's earlier keys takes no more room than the seat has", async () => {
    const on = await cluster();
    const sides = await league(on);
    const gameId = await play(on, sides, TO_STEP_8.slice(0, 1));
    for (let { key } = sides.red, i = 0; i < MAX_FOLLOWS_PER_PLAYER + 2; i++) {
      await (await on.phone(key)).subscribe(VERSION, { id: gameId });
      const next = await on.player();
      await on.mutate('moveToNewKey', { newKey: next.key }, key);
      key = next.key;
    }
    expect(on.instances[0].lines.at(-1).followers).toBe(MAX_FOLLOWS_PER_PLAYER);
  });

  it('keeps no player out, and its latecomers are served by keep-alives until there is room', async () => {
    const { key, move, follow } = await table(await cluster());
    const crowd = [];
    for (let i = 0; i < MAX_SPECTATORS; i++) crowd.push(await follow());
    const [latecomer, player] = [await follow(), await follow(key)];
    await move();
    expect([await versions(player), await versions(latecomer)]).toEqual([[1, 2], [1]]);

    crowd[0].send({ type: 'complete', id: crowd[0].id });
    await crowd[0].keepAlive();
    await latecomer.keepAlive();
    expect(await versions(latecomer)).toEqual([1, 2]);
    await move();
    await latecomer.keepAlive();
    expect((await versions(latecomer)).at(-1)).toBe(3);
  });

  it("of a player's own stale sockets gives way to the newest", async () => {
    const { key, move, follow } = await table(await cluster());
    const phones = [];
    for (let i = 0; i <= MAX_FOLLOWS_PER_PLAYER; i++) phones.push(await follow(key));
    await move();
    expect([await versions(phones[0]), await versions(phones.at(-1))]).toEqual([[1], [1, 2]]);
  });

  it('that follows between every try of a move cannot stop it', async () => {
    const on = await cluster();
    const { move, follow } = await table(on);
    const mover = watched(api.database, { before: ({ kind }) => kind === 'write' && follow() });
    expect(await move(mover)).toBe(2);
    expect(mover.calls.filter(({ kind }) => kind === 'write')).toHaveLength(3);
  });
});

describe("followers' relations", () => {
  const CREWS = 'subscription ($id: ID!) { game(id: $id) { version sides { crew { name } } } }';

  it('are read as often for ten viewers as for two', async () => {
    const on = await cluster();
    const { game, move } = await table(on);
    const { calls } = on.instances[0];
    const readsAfter = async (viewers: number) => {
      for (let i = 0; i < viewers; i++) await (await on.phone((await on.player()).key)).subscribe(CREWS, game);
      calls.length = 0;
      await move();
      return calls.filter(({ kind }) => kind === 'read').length;
    };
    expect([await readsAfter(2), await readsAfter(8)]).toEqual([2, 2]);
  });

  it('are read while the write is on its way, and not after it', async () => {
    let [isArmed, hasRead] = [false, () => {}];
    const read = new Promise<void>((resolve) => (hasRead = resolve));
    const on = await cluster({ before: ({ kind }) => isArmed && (kind === 'write' ? read : hasRead()) });
    const { key, game, move } = await table(on);
    const phone = await (await on.phone(key)).subscribe(
      `subscription { game(id: "${game.id}") { version sides { crew { name } } } }`,
    );
    isArmed = true;
    await move();
    expect(await versions(phone)).toEqual([1, 2]);
  });

  it('hold up neither the move nor another follower when their read hangs', async () => {
    let gate: Promise<void> | undefined;
    let open: () => void;
    const before = ({ stream }) => stream.startsWith('crew#') && gate;
    const on = await cluster();
    const { key, game, move, follow } = await table(on);
    const slow = await on.phone(key);
    await slow.subscribe(CREWS, game);
    const plain = await follow(key);
    gate = new Promise((resolve) => (open = resolve));
    const mover = watched(api.database, { sockets: on.sockets, before, pushWaitMs: 20 });
    expect(await move(mover)).toBe(2);
    expect(mover.lines.at(-1).pushOverran).toBe(true);
    await plain.until(({ payload }) => payload?.data.game.version === 2);
    open();
    await slow.until(({ payload }) => payload?.data.game.version === 2);
  });

  it('that failed for a moment are sent again at the next keep-alive', async () => {
    let isDown = false;
    const before = ({ stream }) => isDown && stream.startsWith('crew#') && Promise.reject(new Fault('UNAVAILABLE', ''));
    const on = await cluster({ before });
    const phone = await on.phone();
    const { seen } = await phone.subscribe(CREWS, (await table(on)).game);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000 });
    onTestFinished(() => vi.useRealTimers());
    for (isDown of [true, false]) await phone.keepAlive();
    expect((await seen()).map(({ sides }) => sides[0].crew !== null)).toEqual([true, false, true]);
  });
});

describe('a sealed list', () => {
  const LISTS = 'subscription ($id: ID!) { game(id: $id) { sides { yours hasSealed purchases { spent } } } }';
  const JET = { purchases: { chems: [{ chem: 'JET', doses: 1 }] }, stashCaps: 10 };

  it('is pushed to its own key alone, and no longer once that key has moved', async () => {
    const on = await cluster({ size: 2 });
    const sides = await league(on);
    const { red, blue, organiser } = sides;
    const gameId = await play(on, sides, TO_STEP_8);
    const followers = [];
    for (const key of [red.key, blue.key, organiser.key, undefined])
      followers.push(await (await on.phone(key)).subscribe(LISTS, { id: gameId }));
    const redSides = () => Promise.all(followers.map(async ({ seen }) => (await seen()).at(-1).sides[0]));

    await on.mutate('sealPurchases', { gameId, crewId: red.crewId, ...JET }, red.key);
    const hidden = { yours: false, hasSealed: true, purchases: null };
    expect(await redSides()).toEqual([{ ...hidden, yours: true, purchases: { spent: 15 } }, hidden, hidden, hidden]);

    await on.mutate('moveToNewKey', { newKey: (await on.player()).key }, red.key);
    expect(await redSides()).toEqual([hidden, hidden, hidden, hidden]);
  });
});

describe('a campaign and a player', () => {
  it("push each change across snapshots, and their followers leave the feed's pages whole", async () => {
    const on = await cluster({ size: 2 });
    const { campaignId, organiser } = await league(on);
    const query = 'subscription ($id: ID!) { campaign(id: $id) { name joinCode } }';
    const follower = await (await on.phone()).subscribe(query, { id: campaignId });
    const names = Array.from({ length: 20 }, (_, i) => `Season ${i}`);
    for (const name of names) await on.mutate('editCampaign', { campaignId, name }, organiser.key);
    expect((await follower.seen()).slice(1)).toEqual(names.map((name) => ({ name, joinCode: null })));

    const feed = () =>
      api.another().campaign(campaignId, undefined, 'feed { nodes { cursor } pageInfo { endCursor } }');
    const before = await feed();
    await (await on.phone(organiser.key)).subscribe(query, { id: campaignId });
    expect(await feed()).toEqual(before);
  });

  it('push an entry whose first write met a new follower, with the feed as it then stands', async () => {
    let meanwhile: (() => Promise<void>) | undefined;
    const on = await cluster({ before: ({ events }) => events.includes('CampaignEdited') && meanwhile?.() });
    const { campaignId, organiser } = await league(on);
    const follow = async () =>
      (await on.phone()).subscribe(`subscription { campaign(id: "${campaignId}") { feed { nodes { type } } } }`);
    const first = await follow();
    let second: typeof first;
    meanwhile = async () => {
      meanwhile = undefined;
      second = await follow();
    };
    await on.mutate('editCampaign', { campaignId, name: 'Sample Cup' }, organiser.key);
    for (const phone of [first, second])
      expect((await phone.seen()).map(({ feed }) => feed.nodes.at(-1).type)).toEqual(['CrewJoined', 'CampaignEdited']);
  });

  it("push a player's new crew to that key, and need one", async () => {
    const on = await cluster();
    const { red } = await league(on);
    const query = 'subscription { me { crews { nodes { name } } } }';
    const follower = await (await on.phone(red.key)).subscribe(query);
    await on.mutate('createCrew', { name: 'Sample Two', faction: 'Samples', models: [] }, red.key);
    expect((await follower.seen()).at(-1).crews.nodes).toEqual([{ name: 'Sample Two' }, { name: 'Red' }]);
    for (const key of [undefined, (await on.mutate('createDemoGame', {})).key])
      expect((await (await on.phone(key)).subscribe(query)).error).toBe('UNAUTHENTICATED');
  });
});

describe('a subscription to `me` lets go of what its key has lost', () => {
  const ME =
    '{ me { crews { nodes { id } } campaigns { nodes { id } } plays: campaigns(role: PLAYER) { nodes { id } } games(status: LIVE) { nodes { id } } } }';
  const losses = {
    async giveSeat(on, { red, organiser }, heir, gameId) {
      await on.mutate('giveSeat', { gameId, crewId: red.crewId, playerId: heir.playerId }, organiser.key, '__typename');
    },
    transferCrew: (on, { red }, heir) =>
      on.mutate('transferCrew', { crewId: red.crewId, playerId: heir.playerId }, red.key),
    async claimCrew(on, { red }, heir) {
      const { codes } = await on.mutate('createClaimCodes', { crewIds: [red.crewId] }, red.key, 'codes { code }');
      await on.mutate('claimCrew', codes[0], heir.key);
    },
    removeOrganiser: (on, { red, organiser, campaignId }) =>
      on.mutate('removeOrganiser', { campaignId, playerId: red.playerId }, organiser.key),
  };

  it.each(Object.keys(losses))('by %s', async (name) => {
    const on = await cluster({ size: 2 }, forkOf([]));
    const sides = await league(on);
    const { red, organiser, campaignId } = sides;
    await on.mutate('addOrganiser', { campaignId, playerId: red.playerId }, organiser.key);
    const gameId = name === 'giveSeat' && (await play(on, sides, TO_STEP_8.slice(0, 1)));
    const { seen } = await (await on.phone(red.key)).subscribe(`subscription ${ME}`);
    await losses[name](on, sides, await on.player(), gameId);
    const [states, { me }] = [await seen(), await on.query(ME, {}, red.key)];
    expect(states[0]).not.toEqual(me);
    expect(states.at(-1)).toEqual(me);
  });

  it('and, by its next ping, of a campaign that its crew was put out of', async () => {
    const on = await cluster({}, forkOf([]));
    const { red, organiser } = await league(on);
    const phone = await on.phone(red.key);
    const { seen } = await phone.subscribe(`subscription ${ME}`);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000 });
    onTestFinished(() => vi.useRealTimers());
    await phone.keepAlive();
    await on.mutate('releaseCrew', { crewId: red.crewId, reason: 'A sample' }, organiser.key);
    await phone.keepAlive();
    expect((await seen()).map(({ plays }) => plays.nodes.length)).toEqual([1, 1, 0]);
  });
});

it("a ping brings a crew's follower what its game has done to it, each time", async () => {
  const on = await cluster();
  const { game, move } = await table(on);
  const phone = await on.phone();
  const { seen } = await phone.subscribe(`subscription { crew(id: "${game.sides[0].crewId}") { caps } }`);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000 });
  onTestFinished(() => vi.useRealTimers());
  await phone.keepAlive();
  await move();
  await phone.keepAlive();
  expect((await seen()).at(-1).caps).toBe(game.sides[0].caps + 1);
});
