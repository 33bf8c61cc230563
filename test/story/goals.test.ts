// Goals that mark themselves, and what becomes of their marks when a game changes after its end.
import { expect, it } from 'vitest';
import { useApi } from '../support/api.ts';
import { begin } from '../support/crews.ts';
import { afterGame, restored } from './support.ts';

const api = useApi();
const counting = (counts: string, target = 1, more = {}) => ({ tier: 1, name: counts, counts, target, ...more });
const marksOf = async (...crews) =>
  (await Promise.all(crews.map((crew) => crew.read('goals { marks }')))).map(({ goals }) =>
    goals.map(({ marks }) => marks),
  );

it('a win marks a Goal, and the mark goes with the result when that is corrected or struck', async () => {
  const goals = [counting('WINS', 2), counting('WINS', 1, { name: 'Pillage', objective: 'PILLAGE' })];
  const { red, blue, gameId, organiser } = await afterGame(api, { red: { goals }, blue: { goals } });
  expect(await marksOf(red, blue)).toEqual([
    [1, 0],
    [0, 0],
  ]);
  await api.mutate('closeGame', { gameId, winnerId: blue.crewId }, organiser.key);
  expect(await marksOf(red, blue)).toEqual([
    [0, 0],
    [1, 0],
  ]);
  expect((await blue.read('history(first: 1) { nodes { summary byHand } }')).history.nodes).toEqual([
    {
      summary:
        'Blue has a game counted again for its Goals, after a change to that game. Refereed: marks of WINS from 0 to 1.',
      byHand: false,
    },
  ]);
  await api.mutate('strikeGame', { gameId }, organiser.key);
  expect(await marksOf(red, blue)).toEqual([
    [0, 0],
    [0, 0],
  ]);
});

it('a correction marks the Goals that the game was played for, and not those of a later Tier', async () => {
  const goals = [counting('WINS'), counting('WINS', 1, { tier: 2 })];
  const { blue, gameId, organiser } = await afterGame(api, { blue: { goals } });
  await blue.do('recordAftermath', { tier: 2 });
  await api.mutate('closeGame', { gameId, winnerId: blue.crewId }, organiser.key);
  expect(await marksOf(blue)).toEqual([[1, 0]]);
});

it('the Ascension stays while enough wins are left, and goes with the one that is needed', async () => {
  const { red, gameId, paper, organiser } = await afterGame(api, {
    red: { tier: 3, goals: [counting('WINS', 2, { tier: 3 })] },
  });
  const [second] = [await paper(), await paper()];
  const isAscending = async () => (await red.read('goalsComplete')).goalsComplete;
  await api.mutate('strikeGame', { gameId: second }, organiser.key);
  expect([await marksOf(red), await isAscending()]).toEqual([[[2]], true]);
  await api.mutate('strikeGame', { gameId }, organiser.key);
  expect([await marksOf(red), await isAscending()]).toEqual([[[1]], false]);
});

it("a corrected result reaches a restored crew's Goals and its phase, before the export or after it", async () => {
  const goals = [counting('WINS')];
  const table = await afterGame(api, { red: { goals }, blue: { goals } });
  await api.mutate('closeGame', { gameId: table.gameId, draw: true }, table.organiser.key);
  const { red, campaignId, key } = await restored(table);
  const STANDING = 'goals { marks } story { outcome }';
  expect(await red.read(STANDING)).toEqual({ goals: [{ marks: 0 }], story: { outcome: 'DRAW' } });
  const { pastGames } = await api.campaign(campaignId, key, 'pastGames { nodes { gameId } }');
  await api.mutate('closeGame', { gameId: pastGames.nodes[0].gameId, winnerId: red.crewId }, key);
  expect(await red.read(STANDING)).toEqual({ goals: [{ marks: 1 }], story: { outcome: 'WIN' } });
});

it('what a game saw is counted, with a find that is taken after its end', async () => {
  const counts = [
    'RUMMAGES',
    'CAPS_AND_PARTS_FINDS',
    'MELEE_CHAMPION_INCAPACITATIONS',
    'RANGED_INCAPACITATIONS',
    'WINS',
  ];
  const weaponProfiles = [{ name: 'Pipe', type: 'Melee', test: '4S' }];
  const table = await afterGame(api, {
    game: null,
    red: { boss: { weaponProfiles }, goals: counts.map((each) => counting(each, 5)) },
    blue: {
      boss: {
        rating: 100,
        special: { strength: 1, perception: 1, endurance: 1, charisma: 1, intelligence: 1, agility: 1, luck: 1 },
      },
    },
  });
  const { red, blue } = table;
  const game = await begin(table.api, red, blue);
  const act = async (who, mutation: string, input = {}) =>
    expect((await game.act(who, mutation, input)).refusal).toBeNull();
  for (const who of [red, blue]) await act(who, 'skipSetup');
  await act(red, 'attack', { modelId: red.bossId, targetId: blue.bossId, rolled: { luck: [9], ordinary: [1, 1, 1] } });
  await act(red, 'rummage', { modelId: red.bossId, dice: [2, 3] });
  await act(blue, 'concedeGame');
  expect(await marksOf(red)).toEqual([[1, 0, 1, 0, 1]]);
  await act(red, 'takeFind', { find: { kind: 'CAPS_AND_PARTS' } });
  expect(await marksOf(red)).toEqual([[1, 1, 1, 0, 1]]);
  await api.mutate('strikeGame', { gameId: game.gameId }, table.organiser.key);
  expect(await marksOf(red)).toEqual([[0, 0, 0, 0, 0]]);
});

it("an edit marks a level that it reaches, and an aftermath's last mark at Tier 3 brings the Ascension", async () => {
  const goals = [counting('CAPS', 100, { tier: 3 }), { tier: 3, name: 'Boast' }];
  const { red } = await afterGame(api, { red: { tier: 3, goals } });
  await red.do('editCrew', { caps: 120, expectedVersion: (await red.read()).version });
  expect(await marksOf(red)).toEqual([[100, 0]]);
  const met = goals.map((goal) => ({ ...goal, marks: goal.target ?? 1 }));
  expect((await red.do('recordAftermath', { goals: met })).goalsComplete).toBe(true);
});
