// format-1.jsonl holds items as format 1 stores them, after a line that names their ids. Every later release must
// open them, so never edit that file. A new event or field needs a new format number, and a fixture of its own.
import { execute, parse } from 'graphql';
import { beforeAll, describe, expect, it } from 'vitest';
import { schema } from '../../../schema/schema.ts';
import { useApi } from '../../support/api.ts';
import { entrant, sampleCrew } from '../../support/crews.ts';
import { watched } from '../../support/instances.ts';
import { fixture, forkOf, itemsIn } from '../../support/items.ts';
import { everyField } from '../../support/whole-schema.ts';

const [ids, ...items] = fixture(new URL('format-1.jsonl', import.meta.url));
const keyOf = (name: string) => `rr_${Buffer.from(`sample ${name}`.padEnd(32)).toString('base64url')}`;
const ofKind = (kind: string) => items.filter(({ stream }) => stream.S.startsWith(`${kind}#`));

const api = useApi();
beforeAll(async () => {
  const table = itemsIn(api.database);
  for (const item of items) await table.put(item);
});

describe('the fixture', () => {
  it('holds both plain and packed items', () => {
    for (const part of ['commit', 'snapshot'])
      expect(new Set(items.flatMap((item) => Object.keys(item[part] ?? {})))).toEqual(new Set(['S', 'B']));
  });
});

describe('format 1 opens', () => {
  it('whole: every field of everything resolves, alike from snapshots and from events alone', async () => {
    const instances = [watched(api.database), watched(forkOf(items.map(({ snapshot: _, ...item }) => item)))];
    for (const kind of ['game', 'crew', 'campaign', 'me']) {
      // `whyNot` asks about one crew, and the games are between several.
      const fields = everyField(schema.getQueryType().getFields()[kind].type, {
        crewId: ids.red,
        opponentId: ids.blue,
        gameId: ofKind('game')[0].stream.S.split('#')[1],
      });
      const selection = fields.replace(/whyNot\([^)]*\)/g, '');
      const document = parse(
        kind === 'me' ? `{ me ${selection} }` : `query ($id: ID!) { ${kind}(id: $id) ${selection} }`,
      );
      const all = kind === 'me' ? [''] : new Set(ofKind(kind).map(({ stream }) => stream.S.split('#')[1]));
      for (const id of all) {
        const [stored, refolded] = await Promise.all(
          instances.map(({ referee }) => {
            const call = referee.call({ authorization: `Bearer ${keyOf(kind === 'me' ? 'red' : 'organiser')}` });
            return execute({ schema, document, variableValues: { id }, contextValue: { call } });
          }),
        );
        expect(stored.errors).toBeUndefined();
        expect(refolded).toEqual(stored);
      }
    }
  });

  it('crews', async () => {
    const selection = `tier reach caps parts scoutingPoints reputation homeTurf retired settleBarred externalId gameId
      campaignId chems { chem available } rivals { name ticks } models { name rating }`;
    const crew = (name) => api.crew(ids[name], undefined, selection);
    expect(await crew('red')).toEqual({
      tier: 2,
      reach: 1,
      caps: 40 - 8 + 10 + 7,
      parts: 4 + 7 + 8,
      scoutingPoints: 9 - 1,
      reputation: 200,
      homeTurf: 'BOG',
      retired: false,
      settleBarred: false,
      externalId: 'sample-Red',
      gameId: ids.live,
      campaignId: ids.campaign,
      chems: [{ chem: 'MENTATS', available: 1 }],
      rivals: [{ name: 'Blue', ticks: 2 }],
      models: sampleCrew('Red').models.map(({ name, rating }) => ({ name, rating })),
    });
    expect(await crew('blue')).toMatchObject({
      caps: 40 + 5,
      parts: 0,
      scoutingPoints: 9 - 2 - 1,
      chems: [
        { chem: 'PSYCHO_JET', available: 1 },
        { chem: 'MENTATS', available: 2 },
      ],
    });
    expect(await crew('green')).toMatchObject({ reach: 1, settleBarred: true, campaignId: null });
    expect(await crew('grey')).toMatchObject({ retired: true, campaignId: ids.campaign });
  });

  it('games', async () => {
    const selection = `step version objective attackerId hazard standUpFight paper round roundsLeft expiresAt
      result { winnerId } tokens { kind } terrain { kind } sides { role caps corner ployTokens objectiveDie }`;
    const game = (name) => api.game(ids[name], undefined, selection);
    expect(await game('raid')).toMatchObject({
      step: 'ENDED',
      version: 43,
      objective: 'PILLAGE',
      attackerId: ids.blue,
      hazard: 'BOG',
      round: 2,
      ...{
        roundsLeft: 4 + 1 - 1,
        result: { winnerId: ids.red },
        tokens: [{ kind: 'RADIATION' }],
        terrain: [{ kind: 'MAJOR' }],
      },
      sides: [
        { role: 'UNDERDOG', caps: 49, corner: 'NORTH_EAST', ployTokens: 0 },
        { role: 'OVERDOG', caps: 45, corner: 'SOUTH_WEST', ployTokens: 1 },
      ],
    });
    expect(await game('voided')).toMatchObject({
      step: 'VOID',
      standUpFight: true,
      hazard: null,
      attackerId: ids.red,
      sides: [{ objectiveDie: 3 }, { objectiveDie: 7 }],
    });
    expect(await game('paper')).toMatchObject({ step: 'ENDED', paper: true, result: { winnerId: null } });
    expect(await game('demo')).toMatchObject({ step: 'CHALLENGE', expiresAt: '2099-01-02T00:00:00.000Z' });
  });

  it('a campaign and its webhook', async () => {
    const selection = `name yours settings { personalStashInRummage } liveGames { gameId } pastGames { nodes { paper } }
      standings { crew { name reach } gamesPlayed wins draws losses } webhooks { status delivered cursor failures { status } }`;
    const row = (name, reach, wins, draws, losses) => ({
      crew: { name, reach },
      gamesPlayed: wins + draws + losses,
      wins,
      draws,
      losses,
    });
    expect(await api.campaign(ids.campaign, keyOf('organiser'), selection)).toEqual({
      name: 'Sample League',
      yours: true,
      settings: { personalStashInRummage: true },
      liveGames: [{ gameId: ids.live }],
      pastGames: { nodes: [{ paper: true }, { paper: false }, { paper: true }] },
      standings: [row('Red', 1, 1, 1, 0), row('Blue', 1, 0, 1, 1), row('Green', 1, 1, 0, 0), row('Grey', 0, 0, 0, 1)],
      webhooks: [{ status: 'RETRYING', delivered: 17, cursor: '2.0', failures: [{ status: 500 }] }],
    });
    for (const former of ['founder', 'deputy'])
      expect(await api.campaign(ids.campaign, keyOf(former), 'yours')).toEqual({ yours: false });
  });

  it('players, by the keys that they had', async () => {
    const me = async (name) => (await api.query('{ me { name crews { nodes { name } } } }', {}, keyOf(name))).me;
    expect(await me('blue')).toEqual({ name: 'Sample blue', crews: { nodes: [{ name: 'Blue' }] } });
    expect((await me('red')).crews.nodes).toHaveLength(16);
    await expect(me('leaked')).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  });

  it("players' games, which were not listed", async () => {
    const listed = async (through) =>
      (await through.query('{ me { games { nodes { id step } } } }', {}, keyOf('red'))).me.games.nodes;
    const fork = forkOf(items);
    const games = await listed(watched(fork));
    expect(games.map(({ step }) => step)).toEqual(['PREPARE_ADVANTAGES', 'ENDED', 'VOID', 'ENDED']);
    expect(await listed(watched(fork))).toEqual(games);
  });

  it('a join code, which works alone once its organiser has read it', async () => {
    const instance = watched(forkOf(items));
    const { key, crewId } = await entrant(instance, 'Sample Newcomers');
    const { joinCode } = await instance.campaign(ids.campaign, keyOf('organiser'), 'joinCode');
    expect((await instance.mutate('joinCampaign', { crewId, joinCode }, key)).crew.campaignId).toBe(ids.campaign);
  });

  it('idempotency keys, from a commit and from a snapshot', async () => {
    const rummage = { gameId: ids.raid, crewId: ids.red, find: { kind: 'RARE_CHEM' }, idempotencyKey: 'rummage' };
    expect(await api.mutate('rummage', rummage, keyOf('red'))).toMatchObject({
      events: [{ dice: [7, 7] }],
      refusal: { code: 'TOTAL_TOO_LOW' },
    });
    const aftermath = { crewId: ids.red, parts: 1, idempotencyKey: 'aftermath 1' };
    expect((await api.mutate('recordAftermath', aftermath, keyOf('red'))).crew.parts).toBe(12);
  });

  it('a live game, which keeps its secret and plays on to its end', async () => {
    const instance = watched(forkOf(items));
    const sealed = async (name) =>
      (await instance.game(ids.live, keyOf(name), 'sides { purchases { stashCaps } }')).sides[1].purchases;
    expect([await sealed('blue'), await sealed('leaked'), await sealed('red')]).toEqual([{ stashCaps: 9 }, null, null]);
    await instance.mutate('sealPurchases', { gameId: ids.live, crewId: ids.red, purchases: {} }, keyOf('red'));
    await instance.mutate('concedeGame', { gameId: ids.live, crewId: ids.blue }, keyOf('blue'));
    expect(await instance.crew(ids.blue)).toMatchObject({ caps: 45 - 9, gameId: null });
    expect((await instance.campaign(ids.campaign)).standings[0]).toMatchObject({ crew: { name: 'Red' }, wins: 2 });
  });
});

it('a campaign of format 1 can be mended, paired, backed up, closed and carried on', async () => {
  const instance = watched(forkOf(items));
  const { campaign: campaignId, red, blue } = ids;
  async function organise(name, input, selection = '') {
    const answer = await instance.mutate(name, input, keyOf('organiser'), `${selection} refusal { message }`);
    expect(answer.refusal, name).toBeNull();
    return answer;
  }
  const records = async (id) =>
    (await instance.campaign(id, undefined, 'standings { name reach gamesPlayed wins draws losses }')).standings;

  await organise('closeGame', { gameId: ids.live, void: true });
  const { history } = await instance.crew(red, undefined, 'history { nodes { type version } }');
  const { version } = history.nodes.find(({ type }) => type === 'AftermathRecorded');
  await organise('revertCrewChange', { crewId: red, version });
  await organise('strikeGame', { gameId: ids.raid });
  // An organiser had corrected the rivalry to one tick, so the Reach of a first meeting goes with it.
  expect(await records(campaignId)).toContainEqual({
    name: 'Red',
    reach: 0,
    gamesPlayed: 1,
    wins: 0,
    draws: 1,
    losses: 0,
  });

  await organise('proposeRound', { campaignId, fixtures: [{ crewId: red, opponentId: blue }] });
  await organise('publishRound', { campaignId, number: 1 });
  const played = { crewId: red, opponentId: blue, winnerId: red, anotherGame: true };
  const { report } = await organise('reportPaperGame', played, 'report { gameId }');
  await organise('confirmPaperGame', { gameId: report.gameId, crewId: blue });
  const { currentRound } = await instance.campaign(campaignId, undefined, 'currentRound { fixtures { gameId } }');
  expect(currentRound.fixtures[0]).toEqual(report);

  const final = await records(campaignId);
  const { campaign: next } = await organise(
    'startNextSeason',
    { campaignId, name: 'Next', waiveAftermaths: true },
    'campaign { id }',
  );
  expect((await instance.crew(red)).campaignId).toBe(next.id);
  const { body } = await instance.http('GET', `/v1/campaigns/${campaignId}/export`);
  const copy = await instance.http('POST', '/v1/imports', { authorization: `Bearer ${keyOf('organiser')}` }, body);
  expect([await records(campaignId), await records(JSON.parse(copy.body).campaign.id)]).toEqual([final, final]);
});
