import { expect, test } from 'vitest';
import { arrange } from '../../src/campaign/rounds/arrange.ts';
import { MAX_FIXTURES } from '../../src/campaign/rounds/round.ts';
import { useApi } from '../support/api.ts';
import { begin, entrant, sampleCrew } from '../support/crews.ts';
import { codeOf } from '../support/instances.ts';

const api = useApi();
const FIXTURE = 'round repeat sides { name reputation } ticks annihilation ascension status gameId result { winnerId }';
const ROUND = `number published fixtures { ${FIXTURE} } byes { name } repeatByes { name } away { name }`;

/** `reputations` gives each crew's, by its one-letter name. */
async function season(reputations: Record<string, number>) {
  const { key } = await api.player();
  const { campaign, joinCode } = await api.mutate('createCampaign', { name: 'Sample league' }, key);
  const campaignId = campaign.id;
  const crews = {};
  async function join(name: string, who) {
    crews[name] = who;
    await api.mutate('joinCampaign', { campaignId, crewId: who.crewId, joinCode }, who.key);
  }
  for (const [name, reputation] of Object.entries(reputations)) await join(name, await entrant(api, name, reputation));
  const order = (mutation: string, input = {}, selection = `round { ${ROUND} } refusal { code message }`) =>
    api.mutate(mutation, { campaignId, ...input }, key, selection);
  const pair = ([a, b]: string) => ({ crewId: crews[a].crewId, opponentId: crews[b].crewId });
  return {
    key,
    crews,
    join,
    order,
    pair,
    ids: (names: string) => [...names].map((name) => crews[name].crewId),
    read: (selection: string, viewer?: string) => api.campaign(campaignId, viewer, selection),
    paper: (names: string) =>
      api.mutate('recordPaperGame', { ...pair(names), winnerId: pair(names).crewId, anotherGame: true }, key),
    async next(input = {}) {
      const { number } = (await order('proposeRound', input)).round;
      return (await order('publishRound', { number })).round;
    },
  };
}

const names = (crews) =>
  crews
    .map(({ name }) => name)
    .sort()
    .join('');
const brief = ({ fixtures, byes, away }) => ({
  games: fixtures
    .map(({ sides }) => names(sides))
    .sort()
    .join(' '),
  byes: names(byes),
  away: names(away),
});

test('five crews over five rounds all meet once and have one bye each, nearest Reputations first', async () => {
  const { next, paper } = await season({ A: 200, B: 210, C: 300, D: 310, E: 500 });
  const rounds = [];
  for (let n = 0; n < 5; n++) {
    rounds.push(brief(await next()));
    // A fixture counts as a meeting whether or not it is played.
    await paper(rounds.at(-1).games);
  }
  expect(rounds[0]).toEqual({ games: 'AB CD', byes: 'E', away: '' });
  expect(rounds.map(({ byes }) => byes).sort()).toEqual([...'ABCDE']);
  expect(new Set(rounds.flatMap(({ games }) => games.split(' '))).size).toBe(10);
});

test("a player's two crews are kept apart, and those away or retired are left out", async () => {
  const { crews, join, next, ids } = await season({ A: 200, B: 400, C: 420, D: 200, E: 200 });
  const { crew } = await api.mutate('createCrew', sampleCrew('F', 210), crews.A.key);
  await join('F', { key: crews.A.key, crewId: crew.id });
  await api.mutate('retireCrew', { crewId: crews.E.crewId }, crews.E.key);
  expect(brief(await next({ away: ids('D') }))).toEqual({ games: 'AB CF', byes: '', away: 'D' });
});

test('a fixture is flagged as an Annihilation or an Ascension', async () => {
  const { join, next, pair, key } = await season({ A: 200, B: 200, C: 300 });
  await join('D', await entrant(api, 'D', 320, { tier: 3, goalsComplete: true }));
  await api.mutate('correctRivalry', { ...pair('AB'), ticks: 4 }, key);
  expect((await next({ fixtures: [pair('AB')] })).fixtures).toMatchObject([
    { ticks: 5, annihilation: true, ascension: false },
    { ticks: 1, annihilation: false, ascension: true, sides: [{ reputation: 300 }, { reputation: 320 }] },
  ]);
});

test('only organisers see a draft, and an edit moves no more than it must', async () => {
  const { order, pair, ids, read, key, crews } = await season({
    A: 200,
    B: 210,
    C: 300,
    D: 310,
    E: 400,
    F: 410,
    G: 900,
  });
  expect(brief((await order('proposeRound')).round)).toEqual({ games: 'AB CD EF', byes: 'G', away: '' });
  const PUBLIC = 'rounds { number } currentRound { number } outstanding { fixtures { round } }';
  expect(await read(PUBLIC, crews.A.key)).toEqual({ rounds: [], currentRound: null, outstanding: { fixtures: [] } });
  expect((await read('rounds { published }', key)).rounds).toEqual([{ published: false }]);

  const edit = async (input) => brief((await order('editRound', { number: 1, ...input })).round);
  expect(await edit({ fixtures: [pair('AC')] })).toEqual({ games: 'AC BD EF', byes: 'G', away: '' });
  expect(await edit({ away: ids('E') })).toEqual({ games: 'AC BD FG', byes: '', away: 'E' });
  expect(await edit({ byes: ids('AC') })).toEqual({ games: 'BD FG', byes: 'AC', away: 'E' });
  expect(await edit({ away: [] })).toEqual({ games: 'BD CE FG', byes: 'A', away: '' });
  expect((await read('feed { nodes { type } }')).feed.nodes.at(-1).type).toBe('CrewJoined');
});

test('games find their fixtures, and one read says who has yet to play and who owes an aftermath', async () => {
  const { crews, next, read, paper, key, order } = await season({ A: 200, B: 210, C: 300, D: 310 });
  const waiting = async () => {
    const { outstanding } = await read(`outstanding { fixtures { ${FIXTURE} } aftermaths { name } }`);
    const games = outstanding.fixtures.map(({ round, sides, status }) => `${round} ${names(sides)} ${status}`);
    return [...games, names(outstanding.aftermaths)];
  };
  await order('proposeRound');
  const early = await begin(api, crews.B, crews.A);
  await order('publishRound', { number: 1 });
  expect(await waiting()).toEqual(['1 AB IN_PLAY', '1 CD TO_PLAY', '']);
  await api.mutate('voidGame', { gameId: early.gameId, crewId: crews.A.crewId }, key);
  await begin(api, crews.C, crews.D, { practice: true });
  expect(await waiting()).toEqual(['1 AB TO_PLAY', '1 CD TO_PLAY', '']);

  const { gameId } = await begin(api, crews.A, crews.B);
  await api.mutate('closeGame', { gameId, draw: true }, key);
  await api.mutate('recordAftermath', { crewId: crews.A.crewId }, crews.A.key);
  const { version: expectedVersion } = await api.crew(crews.B.crewId, undefined, 'version');
  await api.mutate('editCrew', { crewId: crews.B.crewId, expectedVersion, caps: 41 }, crews.B.key);
  await next();
  expect(await waiting()).toEqual(['2 AC TO_PLAY', '2 BD TO_PLAY', '1 CD TO_PLAY', 'B']);

  await paper('DC');
  await paper('AB');
  await api.mutate('closeGame', { gameId, winnerId: crews.A.crewId, reason: 'Sample' }, key);
  await api.mutate('leaveCampaign', { crewId: crews.C.crewId }, crews.C.key);
  expect(await waiting()).toEqual(['2 BD TO_PLAY', 'ABD']);
  expect((await read(`rounds { ${ROUND} }`)).rounds[0].fixtures).toMatchObject([
    { status: 'PLAYED', gameId, result: { winnerId: crews.A.crewId } },
    { status: 'PLAYED', sides: [{ name: 'C' }, { name: 'D' }], result: { winnerId: crews.D.crewId } },
  ]);
});

test('a published round can be mended around its games, and removed if it has none', async () => {
  const { next, order, paper, pair, ids, join, read, key } = await season({ A: 200, B: 210, C: 300, D: 310 });
  const remove = async (number) => (await order('removeRound', { number }, 'refusal { code }')).refusal?.code;
  await next();
  await paper('AB');
  await join('E', await entrant(api, 'E'));
  const { round } = await order('editRound', { number: 1, away: ids('D') });
  expect([brief(round), round.fixtures[0].status]).toEqual([{ games: 'AB CE', byes: '', away: 'D' }, 'PLAYED']);
  expect((await order('editRound', { number: 1, fixtures: [pair('AC')] })).refusal.code).toBe('ROUND_FIXED');
  expect(await remove(1)).toBe('ROUND_FIXED');

  await next();
  expect((await order('editRound', { number: 1 })).refusal.code).toBe('ROUND_FIXED');
  expect(await remove(2)).toBeUndefined();
  expect(await read('currentRound { number }')).toEqual({ currentRound: { number: 1 } });

  await api.mutate('strikeGame', { gameId: round.fixtures[0].gameId }, key);
  expect((await read('currentRound { fixtures { status } }')).currentRound.fixtures[0].status).toBe('TO_PLAY');
  expect(await remove(1)).toBeUndefined();
});

test('slips are named, and a retry publishes nothing twice', async () => {
  const { order, pair, ids, crews, read } = await season({ A: 200, B: 210, C: 300 });
  await expect(order('proposeRound', { fixtures: [pair('AB')], away: ids('A') })).rejects.toThrow('A is named twice');
  expect(await codeOf(order('proposeRound', { fixtures: [pair('AA')] }))).toBe('BAD_INPUT');
  expect(await codeOf(order('proposeRound', { away: ['nobody'] }))).toBe('NOT_FOUND');
  await expect(order('publishRound', { number: 1 })).rejects.toThrow('Sample league has no round 1.');
  await order('proposeRound', { away: ids('AB') });
  expect((await order('publishRound', { number: 1 })).refusal.code).toBe('CREWS_CANNOT_MEET');

  const proposal = await order('proposeRound', { idempotencyKey: 'tap' });
  await api.mutate('leaveCampaign', { crewId: crews.B.crewId }, crews.B.key);
  expect((await order('publishRound', { number: 1 })).refusal.message).toMatch(/^B has left or retired/);
  expect(brief((await order('editRound', { number: 1 })).round).games).toBe('AC');
  await Promise.all([order('publishRound', { number: 1 }), order('publishRound', { number: 1 })]);
  expect(await order('proposeRound', { idempotencyKey: 'tap' })).toEqual(proposal);
  const { feed } = await read('feed { nodes { type } }');
  expect(feed.nodes.filter(({ type }) => type.startsWith('Round'))).toEqual([{ type: 'RoundPublished' }]);
});

test('a round that would pass the limit on fixtures is refused', async () => {
  const crews = ['a', 'b'].map((id) => ({ id, name: id, ownerId: id, rivals: [], models: [], games: [] }));
  const round = (number, length) => ({
    number,
    byes: [],
    away: [],
    fixtures: Array(length).fill({ crewIds: ['a', 'b'] }),
  });
  const after = async (length) =>
    arrange(
      { settings: {}, organisers: [], spareGames: [], reports: [], rounds: [round(1, length)] },
      crews,
      round(2, 0),
      round(2, 0),
    );
  expect((await after(MAX_FIXTURES - 1)).fixtures).toHaveLength(1);
  expect(await codeOf(after(MAX_FIXTURES))).toBe('LIMIT_EXCEEDED');
});

test('a fixture whose game is struck takes the one that was entered to put it right', async () => {
  const { crews, key, next, paper, read } = await season({ A: 200, B: 210 });
  await next();
  const [wrong, right] = [(await paper('AB')).game.id, (await paper('BA')).game.id];
  const fixture = async () =>
    (await read('currentRound { fixtures { gameId result { winnerId } } }')).currentRound.fixtures[0];
  await api.mutate('strikeGame', { gameId: wrong }, key);
  expect(await fixture()).toEqual({ gameId: right, result: { winnerId: crews.B.crewId } });
  await api.mutate('strikeGame', { gameId: right }, key);
  expect(await fixture()).toEqual({ gameId: null, result: null });
});

test("crews that an organiser holds are one player's only if they bear one player's name", async () => {
  const { key, join, next, crews, order } = await season({ A: 200, B: 210 });
  for (const [name, reputation] of Object.entries({ C: 400, D: 410 })) {
    const { crew } = await api.mutate('createCrew', sampleCrew(name, reputation), key);
    await join(name, { key, crewId: crew.id });
  }
  expect(brief((await order('proposeRound')).round).games).toBe('AB CD');
  for (const { crewId } of [crews.C, crews.D]) await api.mutate('setPlayerName', { crewId, playerName: 'Sample' }, key);
  expect(brief(await next()).games).toBe('AC BD');
});

test('an edit moves other fixtures sooner than repeat one, but none that was chosen, and a repeat is flagged', async () => {
  const { next, order, pair } = await season({ A: 200, B: 210, C: 300, D: 310, E: 400, F: 410 });
  const repeats = ({ fixtures }) => fixtures.filter(({ repeat }) => repeat).map(({ sides }) => names(sides));
  const edit = async (...pairs) => (await order('editRound', { number: 2, fixtures: pairs.map(pair) })).round;
  expect(brief(await next()).games).toBe('AB CD EF');
  expect(brief((await order('proposeRound')).round).games).toBe('AC BE DF');
  // B and A, who met in round 1, are left over.
  const moved = await edit('CE');
  expect([brief(moved).games, repeats(moved)]).toEqual(['AD BF CE', []]);
  expect(repeats(await edit('DF'))).toEqual(['AB']);
  expect(repeats(await edit('CD', 'AE'))).toEqual(['CD']);
  expect(brief(await edit()).games).toBe('AE BF CD');
});

test('an edit gives no second bye that it can avoid, and one that is chosen is flagged', async () => {
  const { next, order, pair, ids } = await season({ A: 200, B: 210, C: 300, D: 310, E: 320 });
  await next({ fixtures: [pair('AB'), pair('CD')] });
  expect(brief((await order('proposeRound', { fixtures: [pair('AE')] })).round)).toMatchObject({
    games: 'AE BC',
    byes: 'D',
  });
  const { round } = await order('editRound', { number: 2, fixtures: [pair('AD')] });
  expect([brief(round).games, round.repeatByes]).toEqual(['AD CE', []]);
  expect((await order('editRound', { number: 2, byes: ids('E') })).round.repeatByes).toEqual([{ name: 'E' }]);
});

test('a newcomer plays on its first night, though the others have all had a bye', async () => {
  const { next, join, ids } = await season({ A: 200, B: 210, C: 220 });
  for (let round = 0; round < 3; round++) await next();
  await join('D', await entrant(api, 'D', 900));
  const round = await next({ away: ids('A') });
  expect([brief(round).games, names(round.repeatByes)]).toEqual(['CD', 'B']);
});

test('ticks that one player wrote do not steer the pairing', async () => {
  const { crews, order, ids } = await season({ A: 200, B: 210, C: 300, D: 310 });
  const { crewId, key } = crews.A;
  const rivals = ids('BC').map((rivalId) => ({ crewId: rivalId, ticks: 20 }));
  await api.mutate('editCrew', { crewId, expectedVersion: (await api.crew(crewId)).version, rivals }, key);
  expect(brief((await order('proposeRound')).round).games).toBe('AB CD');
});

test('a game that is entered while its round is a draft fills its fixture, and an earlier one does not', async () => {
  const { order, paper, pair } = await season({ A: 200, B: 210, C: 300, D: 310 });
  await paper('CD');
  await order('proposeRound', { fixtures: [pair('AB'), pair('CD')] });
  const { game } = await paper('AB');
  expect((await order('publishRound', { number: 1 })).round.fixtures).toMatchObject([
    { status: 'PLAYED', gameId: game.id },
    { status: 'TO_PLAY' },
  ]);
});

test.each([
  ['a latecomer', 'editRound', ({ join }) => entrant(api, 'E', 205).then((who) => join('E', who))],
  ['a crew that leaves', 'editRound', ({ crews: { D } }) => api.mutate('leaveCampaign', { crewId: D.crewId }, D.key)],
  ['its loser leaving', 'editRound', ({ crews: { B } }) => api.mutate('leaveCampaign', { crewId: B.crewId }, B.key)],
  ['a new proposal', 'proposeRound', () => {}],
])("a draft's fixture that has been played outlasts %s", async (_, mutation, meanwhile) => {
  const night = await season({ A: 200, B: 210, C: 300, D: 310 });
  const { order, paper } = night;
  await order('proposeRound');
  const { game } = await paper('AB');
  await meanwhile(night);
  const away = [night.crews.A.crewId];
  const draft = await order(mutation, mutation === 'editRound' ? { number: 1, away } : { away });
  expect(await codeOf(order('removeRound', { number: 1 }, 'refusal { code }'))).toBe('ROUND_FIXED');
  for (const { round } of [draft, await order('publishRound', { number: 1 })])
    expect(round.fixtures[0]).toMatchObject({ gameId: game.id, status: 'PLAYED', repeat: false });
});

test.each([true, false])('a fixture whose report waits is not paired again (published: %s)', async (isPublished) => {
  const { crews, order, pair, paper, join } = await season({ A: 200, B: 300 });
  await order('proposeRound');
  await order('publishRound', { number: 1 });
  await paper('AB');
  await order('proposeRound');
  if (isPublished) await order('publishRound', { number: 2 });
  await api.mutate('reportPaperGame', { ...pair('AB'), draw: true, anotherGame: true }, crews.A.key, '__typename');
  await join('C', await entrant(api, 'C', 200));
  expect((await order('editRound', { number: 2 })).round).toMatchObject({
    fixtures: [{ sides: [{ name: 'A' }, { name: 'B' }] }],
    byes: [{ name: 'C' }],
  });
});

test('a fixture that is made for a game already played is no repeat', async () => {
  const { order, paper, pair } = await season({ A: 200, B: 210, C: 300, D: 310 });
  await order('proposeRound');
  await paper('AC');
  await order('editRound', { number: 1, fixtures: [pair('AC')] });
  expect((await order('publishRound', { number: 1 })).round.fixtures[0]).toMatchObject({
    status: 'PLAYED',
    repeat: false,
  });
});

test('a newcomer that has played a game with no fixture still gets no bye', async () => {
  const { order, paper, join } = await season({ A: 200, B: 210, C: 220, D: 230 });
  await order('proposeRound');
  await order('publishRound', { number: 1 });
  await join('E', await entrant(api, 'E', 500));
  await paper('EA');
  expect((await order('proposeRound')).round.byes).toEqual([{ name: expect.not.stringMatching('E') }]);
});
