// A Story Phase goes on in a restored campaign just as it would have in the one that was exported.
import { expect, it } from 'vitest';
import { MAX_OWED } from '../../src/crew/story/owed.ts';
import { exported, fileOf, importFile } from '../files/samples.ts';
import { useApi } from '../support/api.ts';
import { sampleCrew } from '../support/crews.ts';
import { afterGame, labelsOf, optionsOf, restored } from './support.ts';

const api = useApi();
const STATE = `caps parts xp reach homeTurf facilities goals { marks } chems { chem available } fallen { model { name } }
  models { name rating perks absent upgrades injuries special { strength agility } captor { name } }
  storiesOwed { opponentName begun } story { actionsLeft recap prompt { text } legalActions { mutation options { label } } }`;
const statesOf = ({ red, blue }) => Promise.all([red.read(STATE), blue.read(STATE)]);

it('with owed phases, a half-made roll and a demanded Captive Action whose Captive was renamed', async () => {
  const table = await afterGame(api, { red: { faction: 'Survivors' }, blue: { xp: 3, two: { upgrades: 1 } } });
  const { red, blue } = table;
  await blue.do('treatWounded', { modelId: blue.oneId, outcome: 'CAPTURED' });
  await blue.do('negotiateRelease', { modelId: blue.oneId, noDeal: true });
  await blue.do('trainCrew', { upgrades: [{ modelId: blue.twoId, raise: 'AGILITY' }] });
  await red.do('captiveAction', { modelId: blue.oneId, dice: [9] });
  await blue.do('adjustStory', { models: [{ modelId: blue.oneId, name: 'Renamed' }], reason: 'A slip' });
  await table.paper();
  const copy = await restored(table);
  expect(await statesOf(copy)).toEqual(await statesOf(table));
  const { models } = await copy.red.do('rollStoryDice', { rolled: { luck: [9], ordinary: [1, 9, 9] } });
  expect([models.at(-1).name, (await copy.blue.read()).models.length]).toEqual(['Renamed', 2]);
});

it('with a demand for each of two Captives of one name', async () => {
  const table = await afterGame(api, { red: { faction: 'Survivors' }, blue: { two: { name: 'Blue One' } } });
  const { oneId, twoId } = table.blue;
  for (const modelId of [oneId, twoId]) await table.blue.do('treatWounded', { modelId, outcome: 'CAPTURED' });
  for (const modelId of [oneId, twoId]) await table.blue.do('negotiateRelease', { modelId, noDeal: true });
  const { red, blue } = await restored(table);
  const [, one, two] = (await blue.read()).models;
  expect(one.name).toBe(two.name);
  expect(optionsOf(await blue.read(), 'undoStory')).toBeUndefined();
  const offered = async () => optionsOf(await red.read(), 'captiveAction').map(({ input }) => input.modelId);
  expect(await offered()).toEqual([two.id]);
  await red.do('releaseCaptive', { opponentId: blue.crewId, modelId: two.id });
  await red.do('finishStory');
  expect(await offered()).toEqual([one.id]);
});

it("with a captor's terms", async () => {
  const table = await afterGame(api);
  await table.blue.do('treatWounded', { modelId: table.blue.twoId, outcome: 'CAPTURED' });
  await table.red.do('setRansom', { modelId: table.blue.twoId, caps: 7 });
  const { red, blue } = await restored(table);
  const crew = await blue.read();
  expect(labelsOf(crew, 'negotiateRelease')).toEqual(['Pay 7 Caps for Blue Two', 'Make no deal for Blue Two']);
  await blue.do('negotiateRelease', { modelId: crew.models[2].id, caps: 7, die: 5 });
  expect((await red.read()).caps).toBe(47);
});

it.each([
  [
    'a ransom that was paid',
    'blue',
    ({ blue }) => blue.do('negotiateRelease', { modelId: blue.twoId, caps: 7, die: 5 }),
  ],
  ["a Captive's death", 'blue', ({ blue }) => blue.do('negotiateRelease', { modelId: blue.twoId, caps: 7, die: 1 })],
  ['a refusal to deal', 'blue', ({ blue }) => blue.do('negotiateRelease', { modelId: blue.twoId, noDeal: true })],
  [
    'a Captive that was returned',
    'red',
    ({ red, blue }) => red.do('captiveAction', { modelId: blue.twoId, dice: [1] }),
  ],
  ['a Captive that joined', 'red', ({ red, blue }) => red.do('captiveAction', { modelId: blue.twoId, dice: [10] })],
])('with every move still to be undone, back from %s', async (_, who, reachOther) => {
  const own = {
    faction: 'Survivors',
    xp: 2,
    facilities: ['LOOKOUT'],
    goals: [{ tier: 1, name: 'Train', counts: 'UPGRADES' }],
  };
  const table = await afterGame(api, { red: own, blue: own });
  await table.blue.do('treatWounded', { modelId: table.blue.twoId, outcome: 'CAPTURED' });
  await table.red.do('setRansom', { modelId: table.blue.twoId, caps: 7 });
  for (const crew of [table.red, table.blue]) await crew.do('finishStory');
  await table.paper();
  const crew = table[who];
  const moves = [
    () => crew.do('treatWounded', { modelId: crew.bossId, outcome: 'DEAD' }),
    () => crew.do('recruitCrew', { recruits: [{ class: 'Chief', weapons: 'Pipe', rank: 'CHAMPION', rating: 5 }] }),
    () => crew.do('adjustStory', { actions: 1, notes: 'Sample', reason: 'A house rule' }),
    () => crew.do('trainCrew', { upgrades: [{ modelId: crew.oneId, raise: 'STRENGTH' }] }),
    () => crew.do('migrate', { dice: [1, 2, 3, 4, 5] }),
    () => reachOther(table),
    () => crew.do('finishStory'),
  ];
  const earlier = [];
  for (const move of moves) {
    earlier.unshift(await statesOf(table));
    await move();
  }
  const copy = await restored(table);
  expect(copy.warnings).toEqual([]);
  for (const states of earlier) {
    await copy[who].do('undoStory');
    expect(await statesOf(copy)).toEqual(states);
  }
  await copy[who].refused('undoStory');
});

it("with a request to undo the server's roll, which the opponent can still answer", async () => {
  const table = await afterGame(api);
  table.rolls(9, 1, 1, 1);
  await table.red.do('barter', { modelId: table.red.bossId });
  await table.red.do('undoStory');
  const { red, blue } = await restored(table);
  await blue.do('allowStoryUndo', { opponentId: red.crewId });
  expect(await red.read()).toMatchObject({ caps: 40, story: { actionsLeft: 2 } });
});

it("a copy of one crew can neither undo what it did to another, nor take that one's terms", async () => {
  const { red, blue } = await afterGame(api);
  for (const modelId of [blue.oneId, blue.twoId]) {
    await blue.do('treatWounded', { modelId, outcome: 'CAPTURED' });
    await red.do('setRansom', { modelId, caps: 7 });
  }
  await blue.do('negotiateRelease', { modelId: blue.oneId, caps: 7, die: 5 });
  const { key } = await api.player();
  const { crews, warnings } = await importFile(api, key, await exported(api, 'exportCrew', blue.crewId));
  expect(warnings.map(({ message }) => message)).toContain(
    'Blue cannot undo all of its latest Story moves. The file does not hold the other crew that the move changed.',
  );
  const { crewId } = crews[0];
  const modelId = (await api.crew(crewId)).models[2].id;
  expect((await api.mutate('undoStory', { crewId }, key)).refusal.code).toBe('CANNOT_UNDO');
  expect((await api.mutate('negotiateRelease', { crewId, modelId, caps: 7 }, key)).refusal.code).toBe('NOT_A_CHOICE');
});

it('with as many phases as it can owe. A further game is refused until they are waived, and no other is', async () => {
  const phases = (howMany: number, facts: object) =>
    Array.from({ length: howMany }, (_, i) => ({ game: `game ${i}`, opponent: 'Greens', ...facts }));
  const crews = [
    { ...sampleCrew('Reds', 200), storyPhases: phases(MAX_OWED - 1, { played: [0, 1, 2, 3], casualties: [1] }) },
    // A game of an earlier release did not record who played.
    { ...sampleCrew('Blues', 200), storyPhases: phases(MAX_OWED + 1, {}) },
    sampleCrew('Greens', 200),
  ];
  const { key } = await api.player();
  const first = await importFile(api, key, fileOf(crews, { campaign: { name: 'Sample League' } }));
  const play = async ({ crews: all }, a: number, b: number) => {
    const input = { crewId: all[a].crewId, opponentId: all[b].crewId, anotherGame: true };
    return (await api.mutate('recordPaperGame', input, key, 'refusal { message remedy }')).refusal;
  };
  expect(await play(first, 0, 1)).toBeNull();
  const copy = await importFile(api, key, await exported(api, 'exportCampaign', first.campaign.id));
  const { storyPhases } = (await exported(api, 'exportCrew', copy.crews[0].crewId)).crews[0];
  expect([storyPhases.length, storyPhases[0].casualties]).toEqual([MAX_OWED, [1]]);
  expect(await play(copy, 2, 0)).toEqual({
    message: 'Reds owes 2000 Story Phases, which is the most. It can finish one, or waive them all at once.',
    remedy: 'waiveStory',
  });
  expect(await play(copy, 1, 2)).toBeNull();
  await api.mutate('waiveStory', { crewId: copy.crews[0].crewId, all: true }, key);
  expect(await play(copy, 2, 0)).toBeNull();
});
