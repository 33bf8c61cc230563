import { describe, expect, it } from 'vitest';
import { documentOf } from '../../../functions/api/graphql/documents.ts';
import { MAX_MEMBERS } from '../../../src/campaign/places.ts';
import { MAX_WEBHOOKS } from '../../../src/campaign/webhooks.ts';
import { MAX_MODELS, MAX_RIVALS } from '../../../src/crew/sheet.ts';
import { MAX_COMMITS } from '../../../src/game/log-limits.ts';
import { MAX_POSSESSIONS } from '../../../src/player/possessions.ts';
import { MAX_DATABASE_CALLS } from '../../../src/service/referee.ts';
import { GAME, PLAYER } from '../../../src/service/request/kinds.ts';
import { MAX_PAGE } from '../../../src/service/request/paging.ts';
import { MAX_CACHED_STREAMS, MAX_CACHED_WEIGHT, StreamCache } from '../../../src/store/cache.ts';
import { runCommand } from '../../../src/store/commands.ts';
import { entrant, sampleCrew, sampleModel } from '../../support/crews.ts';
import { codeOf, watched } from '../../support/instances.ts';
import { forkOf } from '../../support/items.ts';
import { league, play, TO_PLAY } from '../../support/league.ts';

const fresh = () => watched(forkOf([]));
const many = (length: number, item: (i: number) => unknown) => Array.from({ length }, (_, i) => item(i));

describe('an input may reach its limit, and one more is refused', () => {
  it.each([
    ['name', 100, (size) => ({ name: 'x'.repeat(size) })],
    ['externalId', 200, (size) => ({ externalId: 'x'.repeat(size) })],
    ['idempotencyKey', 200, (size) => ({ idempotencyKey: 'x'.repeat(size) })],
    ['caps', 1_000_000, (caps) => ({ caps })],
    ['models', MAX_MODELS, (size) => ({ models: many(size, (i) => sampleModel(`Model ${i}`, 10)) })],
    [
      'models.0.perks',
      30,
      (size) => ({ models: [sampleModel('Boss', 10, { perks: many(size, (i) => `Perk ${i}`) })] }),
    ],
    ['rivals', MAX_RIVALS, (size) => ({ rivals: many(size, (i) => ({ name: `Rival ${i}`, ticks: 1 })) })],
  ])("a crew's %s", async (path, limit, more) => {
    const api = fresh();
    const { key } = await api.player();
    const create = (size) => api.mutate('createCrew', sampleCrew('Red', 200, more(size)), key);
    expect(await codeOf(create(limit))).toBe('OK');
    await expect(create(limit + 1)).rejects.toMatchObject({
      code: 'BAD_INPUT',
      problems: [{ path: path.split('.'), message: expect.stringContaining(String(limit)) }],
    });
  });

  it('a reason', async () => {
    const api = fresh();
    const { crewId, key } = await entrant(api, 'Red');
    const edit = (size) =>
      codeOf(api.mutate('editCrew', { crewId, expectedVersion: 1, caps: 1, reason: 'x'.repeat(size) }, key));
    expect([await edit(301), await edit(300)]).toEqual(['BAD_INPUT', 'OK']);
  });

  it('a page', async () => {
    const api = fresh();
    const { game } = await api.mutate('createDemoGame', {});
    const read = (first) => codeOf(api.game(game.id, undefined, `events(first: ${first}) { nodes { type } }`));
    expect(await Promise.all([0, 1, MAX_PAGE, MAX_PAGE + 1].map(read))).toEqual(['BAD_INPUT', 'OK', 'OK', 'BAD_INPUT']);
  });
});

describe('what is stored may reach its limit, and one more is refused', () => {
  it("a crew's models and bytes, as it recruits", async () => {
    const api = fresh();
    const { crewId, key } = await entrant(api, 'Red');
    const recruit = (count, more = {}) =>
      codeOf(
        api.mutate(
          'recordAftermath',
          { crewId, recruits: many(count, (i) => sampleModel(`Model ${i}`, 1, more)) },
          key,
        ),
      );
    expect(await recruit(50, { perks: many(30, (i) => `${i}`.padEnd(100, 'x')) })).toBe('LIMIT_EXCEEDED');
    expect([await recruit(MAX_MODELS - 4), await recruit(1)]).toEqual(['OK', 'LIMIT_EXCEEDED']);
  });

  it.each([
    ['endGame', ['red']],
    ['concedeGame', ['blue']],
    ['voidGame', ['red', 'blue']],
  ])("a game's actions, though never its %s", async (ending, senders) => {
    const api = fresh();
    const sides = await league(api);
    const gameId = await play(api, sides, TO_PLAY);
    const act = (who, name, input) =>
      codeOf(api.mutate(name, { gameId, crewId: sides[who].crewId, ...input }, sides[who].key));
    const gift = { caps: 1, reason: 'A find' };
    await act('red', 'adjust', gift);
    const { streams } = api.referee.call({ remainingMs: Infinity });
    let stream = await streams.get(GAME, gameId);
    const { crewId, events } = stream.log.at(-1);
    while (stream.version < MAX_COMMITS - 1) stream = await streams.put(GAME, gameId, stream, { crewId, events });

    expect([await act('red', 'adjust', gift), await act('red', 'adjust', gift)]).toEqual(['OK', 'LIMIT_EXCEEDED']);
    for (const who of senders) expect(await act(who, ending)).toBe('OK');
    expect((await api.crew(sides.red.crewId)).gameId).toBeNull();
    const correction = api.mutate('closeGame', { gameId, draw: true }, sides.organiser.key);
    expect(await codeOf(correction)).toBe(ending === 'voidGame' ? 'WRONG_STEP' : 'OK');
  });

  it("a player's crews and campaigns", async () => {
    const api = fresh();
    const { key, playerId } = await api.player();
    const possessions = many(MAX_POSSESSIONS - 1, (i) => ({ kind: 'crew', id: `crew-${i}` }));
    await runCommand(api.referee.call({}).streams, PLAYER, playerId, {
      decide: () => ({ events: [{ type: 'PossessionsListed', possessions }] }),
    });
    const create = () => codeOf(api.mutate('createCampaign', { name: 'League' }, key));
    expect([await create(), await create()]).toEqual(['OK', 'LIMIT_EXCEEDED']);
  });

  it.each([
    ['addOrganiser', 20 - 1, async (api) => ({ playerId: (await api.player()).playerId })],
    ['addWebhook', MAX_WEBHOOKS, () => ({ url: 'https://receiver.invalid/hook' })],
  ])('a campaign, by %s', async (name, room, input) => {
    const api = fresh();
    const { campaignId, organiser } = await league(api);
    const codes = [];
    for (let i = 0; i <= room; i++)
      codes.push(await codeOf(api.mutate(name, { campaignId, ...(await input(api)) }, organiser.key, '__typename')));
    expect(codes).toEqual([...many(room, () => 'OK'), 'LIMIT_EXCEEDED']);
  });
});

describe('a full campaign', () => {
  async function full() {
    const api = fresh();
    const { campaignId, organiser, join } = await league(api);
    const crews = many(MAX_MEMBERS - 3, (i) => ({ name: `Crew ${i}`, faction: 'Samples', models: [] }));
    const file = { format: 'reach-referee', version: 1, crews };
    await api.mutate('importCrews', { campaignId, file }, organiser.key, 'dryRun');
    await join('Last', 200);
    return { api, campaignId, join };
  }

  it('takes no more crews', async () => {
    expect(await codeOf((await full()).join('One more', 200))).toBe('LIMIT_EXCEEDED');
  });

  it('can be read crew by crew up to the bound on database calls, and no further', async () => {
    const { api, campaignId } = await full();
    // Each crew takes a call, and so does each page of its history.
    const read = (pages) =>
      codeOf(
        api.campaign(
          campaignId,
          undefined,
          `standings { crew { ${many(pages, (i) => `a${i}: history { pageInfo { endCursor } }`)} } }`,
        ),
      );
    expect([await read(3), api.lines.at(-1).databaseCalls]).toEqual(['OK', 1 + 4 * MAX_MEMBERS]);
    expect([await read(20), api.lines.at(-1).databaseCalls]).toEqual(['LIMIT_EXCEEDED', MAX_DATABASE_CALLS]);
  });
});

describe('a cache is bounded', () => {
  function keptOf(count: number, weight: number) {
    const cache = new StreamCache();
    const keys = many(count, String);
    for (const key of keys) cache.rememberWrite(key, { version: 1, weight, followers: [] });
    return keys.filter((key) => cache.get(key)).length;
  }

  it('in streams, by count and by weight', () => {
    expect(keptOf(MAX_CACHED_STREAMS * 2, 1)).toBe(MAX_CACHED_STREAMS);
    expect(keptOf(50, MAX_CACHED_WEIGHT / 10)).toBe(10);
    expect(keptOf(1, MAX_CACHED_WEIGHT + 1)).toBe(0);
  });

  it.each([
    ['count', 1000, 0],
    ['length', 10, 90_000],
  ])('in queries, by %s', async (_, count, length) => {
    const first = await documentOf('{ __typename }');
    expect(await documentOf('{ __typename }')).toBe(first);
    for (let i = 0; i < count; i++) await documentOf(`{ __typename } # ${i}`.padEnd(length));
    expect(await documentOf('{ __typename }')).not.toBe(first);
  });
});
