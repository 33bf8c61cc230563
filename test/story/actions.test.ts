import { describe, expect, it } from 'vitest';
import { useApi } from '../support/api.ts';
import { SAMPLE_TABLES, SPECIAL } from './samples.ts';
import { afterGame, labelsOf, optionsOf } from './support.ts';

const api = useApi();
const ALL_MISS = { luck: [10], ordinary: [10] };

describe('Barter', () => {
  it('gives 3 Caps a Hit, with a Bonus Die for each Reach', async () => {
    // The first meeting gave 1 Reach.
    const { red, gameId } = await afterGame(api, { red: { reach: 1 } });
    const rolled = { luck: [2], ordinary: [1, 6, 9, 5], extra: [10] };
    expect(await red.do('barter', { modelId: red.bossId, rolled })).toMatchObject({
      caps: 49,
      reach: 2,
      story: { gameId, actionsLeft: 1 },
    });
  });

  it('at Reach 6 rolls 9 dice and costs 1 Reach, and a Trader Outpost gives 4 a Hit', async () => {
    const { red, rolls } = await afterGame(api, { red: { reach: 5, facilities: ['TRADER_OUTPOST'] } });
    const wrong = await red.refused('barter', { modelId: red.bossId, rolled: { luck: [9], ordinary: [1, 6, 9, 5] } });
    expect(wrong).toMatchObject({ code: 'WRONG_DICE', message: expect.stringContaining('needs 8 dice') });
    rolls(9, 1, 2, 9, 9, 9, 9, 9, 9);
    expect(await red.do('barter', { modelId: red.bossId })).toMatchObject({ caps: 48, reach: 5 });
  });

  it('takes the Hits from the player for a model with no statistics, and shows that as by hand', async () => {
    const { red } = await afterGame(api, { red: { one: { special: null } } });
    expect(await red.refused('barter', { modelId: red.oneId })).toMatchObject({
      code: 'PROFILE_NEEDED',
      path: ['hits'],
    });
    expect((await red.do('barter', { modelId: red.oneId, hits: 2 })).caps).toBe(46);
    expect((await red.read('history(first: 1) { nodes { byHand } }')).history.nodes).toEqual([{ byHand: true }]);
  });
});

it('Scout gives 2 Scouting Points a Hit, and a model that fails misses one game', async () => {
  const { red, paper } = await afterGame(api, { red: { two: { perks: ['Wayfinder'] }, facilities: ['LOOKOUT'] } });
  const passed = await red.do('scout', { modelId: red.twoId, rolled: { luck: [9], ordinary: [1, 3, 4, 9, 9, 9] } });
  expect(passed.scoutingPoints).toBe(6);
  const failed = await red.do('scout', { modelId: red.oneId, rolled: { luck: [9], ordinary: [4, 9, 9, 9, 9] } });
  expect(failed.models[1]).toMatchObject({ absent: true, absentForOneGame: true });
  expect(await red.refused('barter', { modelId: red.bossId })).toMatchObject({ code: 'NO_ACTIONS_LEFT' });
  await red.do('adjustStory', { actions: 1, reason: 'The book gives a third' });
  expect(await red.refused('barter', { modelId: red.oneId })).toMatchObject({ code: 'MODEL_NOT_PLAYING' });
  await paper();
  expect((await red.read()).models[1].absent).toBe(false);
});

describe('Crew Training', () => {
  it('charges XP, raises the statistic and the Rating, and gives 1 XP back for a Perk of that statistic', async () => {
    const { red } = await afterGame(api, { red: { xp: 3, one: { upgrades: 1 } } });
    const crew = await red.do('trainCrew', {
      upgrades: [{ modelId: red.oneId, raise: 'PERCEPTION', perk: 'spotter' }],
    });
    expect(crew.xp).toBe(1);
    expect(crew.models[1]).toMatchObject({ rating: 27, upgrades: 2, perks: ['Spotter'], special: { perception: 4 } });
  });

  it('is refused with what is legal instead', async () => {
    const one = { upgrades: 1, special: { ...SPECIAL, strength: 8 }, injuries: ['STRENGTH'], raised: ['HEALTH'] };
    const { red } = await afterGame(api, { red: { xp: 3, faction: 'Raiders', one, two: { upgrades: 3 } } });
    const train = (...upgrades) => red.refused('trainCrew', { upgrades });
    const raise = (kind: string, more = {}) => ({ modelId: red.oneId, raise: kind, ...more });
    expect((await train(raise('STRENGTH'))).message).toBe(
      "Red One's Strength is at its ceiling of 9. It may raise Perception, Endurance, Charisma, Intelligence, Agility or Luck.",
    );
    expect(await train(raise('HEALTH'))).toMatchObject({ code: 'AT_CEILING' });
    expect((await train(raise('AGILITY', { perk: 'Sniper' }))).message).toMatch(
      /^Sniper needs Perception 4.* Iron Fist/,
    );
    expect(await train({ modelId: red.twoId, raise: 'LUCK' })).toMatchObject({ code: 'CREW_LIMIT' });
    expect(await train({ modelId: red.oneId })).toMatchObject({ code: 'TABLE_NOT_ENTERED' });
    expect((await train(raise('LUCK'), { modelId: red.bossId, raise: 'LUCK' })).message).toBe(
      'That costs 6 XP, and Red has 3 XP. It can train Red Boss for 3 or Red One for 3.',
    );
  });

  it('asks for a Perk that is due, and knows Savant, Beast and Programmed', async () => {
    const crew = { xp: 9, boss: { perks: ['Programmed'] }, one: { upgrades: 1, perks: ['Savant'] } };
    const { red } = await afterGame(api, { red: { ...crew, two: { upgrades: 1, perks: ['Beast'] } } });
    expect(await red.refused('trainCrew', { upgrades: [{ modelId: red.bossId, raise: 'LUCK' }] })).toMatchObject({
      code: 'CANNOT_TRAIN',
    });
    const upgrades = [red.oneId, red.twoId].map((modelId) => ({ modelId, raise: 'HEALTH' }));
    expect(await red.do('trainCrew', { upgrades })).toMatchObject({
      xp: 5,
      story: { prompt: { text: 'Red is to choose a Perk for Red One.' } },
    });
    expect(await red.refused('finishStory')).toMatchObject({ code: 'WRONG_STEP' });
    const { xp, models } = await red.do('choosePerk', { perk: 'Sprint' });
    expect([xp, models[1].perks, models[2].perks, models[2].health]).toEqual([5, ['Savant', 'Sprint'], ['Beast'], 2]);
  });
});

describe('Recruit', () => {
  const grunt = { class: 'Guard', weapons: 'Pipe', rank: 'GRUNT', rating: 10 };

  it('charges each Rating, gives each recruit a name of its own, and keeps to the limits unless there is a reason', async () => {
    const { red } = await afterGame(api, { red: { caps: 50 } });
    const four = [grunt, grunt, { ...grunt, name: 'Red One' }, { ...grunt, class: 'Cook' }];
    expect((await red.refused('recruitCrew', { recruits: four })).message).toMatch(
      /^With 1 Champion a crew has 5 Grunts at most, not 6/,
    );
    expect(await red.refused('recruitCrew', { recruits: [{ ...grunt, rating: 500 }] })).toMatchObject({
      code: 'NOT_ENOUGH_CAPS',
    });
    const crew = await red.do('recruitCrew', { recruits: four, reason: 'Our list allows it' });
    expect(crew).toMatchObject({ caps: 10, story: { actionsLeft: 1 } });
    expect(crew.models.slice(3).map(({ name }) => name)).toEqual(['Guard 1', 'Guard 2', 'Red One 2', 'Cook 1']);
  });

  it('uses no Action while Reputation is under 200', async () => {
    const { red } = await afterGame(api, { red: { boss: { rating: 149 } } });
    expect((await red.do('recruitCrew', { recruits: [grunt] })).story.actionsLeft).toBe(2);
    expect((await red.do('recruitCrew', { recruits: [grunt] })).story.actionsLeft).toBe(1);
  });

  it('with a Food Store, rolls for Nourishment', async () => {
    const { red, rolls } = await afterGame(api, { red: { facilities: ['FOOD_STORE'] } });
    rolls(5, 7, 1);
    const fed = { ...grunt, nourish: true };
    const crew = await red.do('recruitCrew', { recruits: [fed, fed] });
    expect(crew.caps).toBe(27);
    expect(labelsOf(crew, 'nameOutcome')).not.toContain('It gives: dead');
    await red.do('nameOutcome', { outcomes: [{ kind: 'SERIOUS_INJURY', statistic: 'AGILITY' }] });
    await red.do('makeStoryChoice', { choice: 'BUY' });
    const { caps, models } = await red.do('nameOutcome', { outcomes: [{ kind: 'UPGRADE', raise: 'LUCK' }] });
    expect([caps, models[4]]).toMatchObject([22, { injuries: ['AGILITY'], rating: 19, upgrades: 1 }]);
  });
});

it('Recuperate heals one Serious Injury for a pass, or one for each Hit with an Infirmary', async () => {
  const hurt = { injuries: ['STRENGTH', 'AGILITY'] };
  const { red, blue, rolls } = await afterGame(api, {
    red: { one: hurt, two: hurt },
    blue: { one: hurt, facilities: ['INFIRMARY'] },
  });
  await red.do('recuperate', { rolled: { luck: [9], ordinary: [1] } });
  const chosen = await red.do('makeStoryChoice', { choice: 'AGILITY' });
  expect(chosen.story.prompt.text).toMatch(/^Red is to test 2E with Red Two/);
  const { models } = await red.do('rollStoryDice', { rolled: ALL_MISS });
  expect(models.slice(1)).toMatchObject([{ injuries: ['STRENGTH'], special: { agility: 5 } }, hurt]);
  rolls(9, 1, 2);
  expect((await blue.do('recuperate')).models[1]).toMatchObject({ injuries: [], special: { strength: 5, agility: 5 } });
});

it('Modify Weapons takes each weapon once without a Factory, and a Gun Nut makes one free', async () => {
  const { red } = await afterGame(api, {
    red: { parts: 9, boss: { perks: ['Gun Nut'] }, two: { perks: ['Outsider'] } },
  });
  const work = (modelId: string) => ({
    modifications: [{ modelId, weapon: 'pipe', name: 'Spikes', parts: 4, rating: 3 }],
  });
  expect(await red.do('modifyWeapons', work(red.oneId))).toMatchObject({
    parts: 5,
    reputation: 213,
    story: { actionsLeft: 2 },
  });
  for (const modelId of [red.oneId, red.twoId])
    expect(await red.refused('modifyWeapons', work(modelId))).toMatchObject({ code: 'NOT_A_CHOICE' });
  expect(await red.do('modifyWeapons', work(red.bossId))).toMatchObject({ parts: 1, story: { actionsLeft: 1 } });
});

it('Expand costs 2 Reach and needs room, and a Monument gives 1 Reach at the end', async () => {
  const { red } = await afterGame(api, { red: { faction: 'Raiders', reach: 4, facilities: ['LOOKOUT'] } });
  expect(await red.refused('expand', { facility: 'LOOKOUT' })).toMatchObject({ code: 'NOT_A_CHOICE' });
  expect(await red.do('expand', { facility: 'MONUMENT', scoutingPoints: 1 })).toMatchObject({
    reach: 3,
    scoutingPoints: 1,
  });
  expect(await red.refused('expand', { facility: 'FACTORY' })).toMatchObject({ code: 'CREW_LIMIT' });
  expect(await red.do('finishStory')).toMatchObject({ reach: 4, story: null, owesAftermath: false });
  expect(await red.refused('finishStory')).toMatchObject({ code: 'NO_STORY_PHASE' });
});

it('crafted Chems are in the next game, and gone after it', async () => {
  const start = { facilities: ['CHEM_LAB'], rareChems: [{ chem: 'HYDRA', doses: 1 }] };
  const { red, blue, rolls, api: through } = await afterGame(api, { red: start, blue: { boss: { rating: 100 } } });
  expect(await blue.refused('craftChems', { modelId: blue.bossId })).toMatchObject({ code: 'ACTION_BARRED' });
  rolls(1, 2, 9, 9, 9, 8);
  await red.do('craftChems', { modelId: red.bossId });
  expect((await red.do('makeStoryChoice', { choice: 'JET' })).craftedChems).toEqual([
    { chem: 'JET', doses: 1 },
    { chem: 'HYDRA', doses: 1 },
  ]);
  const { game } = await through.mutate('startGame', { crewId: red.crewId, opponentId: blue.crewId }, red.key);
  const act = (who, name: string) => through.mutate(name, { gameId: game.id, crewId: who.crewId }, who.key);
  expect((await act(blue, 'acceptGame')).game.sides[0].chems).toMatchObject([
    { chem: 'JET' },
    { chem: 'HYDRA', available: 2 },
  ]);
  expect(await red.refused('barter', { modelId: red.bossId })).toMatchObject({ code: 'CREW_IN_GAME' });
  for (const who of [red, blue]) await act(who, 'skipSetup');
  await act(blue, 'concedeGame');
  expect(await red.read()).toMatchObject({ craftedChems: [], chems: [{ chem: 'HYDRA', available: 1 }] });
});

describe('a Home Turf', () => {
  it('is left for five dice in Caps, and Settled again with a Facility after a Wasteland game', async () => {
    const { red } = await afterGame(api, {
      red: { facilities: ['FACTORY'] },
      game: { objective: 'WASTELAND_ENCOUNTER' },
    });
    expect(await red.refused('settle', { hazard: 'BARREN' })).toMatchObject({ code: 'ACTION_BARRED' });
    expect(await red.refused('migrate', { dice: [1, 2] })).toMatchObject({ code: 'WRONG_DICE' });
    expect(await red.do('migrate', { dice: [1, 2, 3, 4, 5] })).toMatchObject({
      caps: 55,
      homeTurf: null,
      facilities: [],
    });
    const settled = await red.do('settle', { hazard: 'BARREN', facility: 'LOOKOUT' });
    expect(settled).toMatchObject({ homeTurf: 'BARREN', facilities: ['LOOKOUT'], reach: 1 });
  });

  it('cannot be Settled after a Stand-up Fight, nor from Underground', async () => {
    const { red, paper } = await afterGame(api, {
      red: { reach: 2, facilities: ['TUNNELS'] },
      game: { standUpFight: true },
    });
    await red.do('migrate', { underground: true, dice: [1, 1, 1, 1, 1] });
    expect(await red.refused('settle', { hazard: 'BOG' })).toMatchObject({ code: 'SETTLE_BARRED' });
    await red.do('finishStory');
    await paper();
    expect(await red.refused('settle', { hazard: 'BOG' })).toMatchObject({ rule: 'UNDERGROUND' });
    expect(await red.do('surface')).toMatchObject({ underground: false, reach: 1 });
    expect((await red.do('setBounty', { reach: 1, on: 'Blue' })).reach).toBe(0);
  });
});

it('advice gives the best model, the exact yield and risk, and the Reputation that each choice leads to', async () => {
  const { red } = await afterGame(api, {
    red: { reach: 1, xp: 2, two: { special: { ...SPECIAL, perception: 6, luck: 2 } } },
  });
  const { story } =
    await red.read(`story { advice { rolls { mutation expected { fraction } risk { fraction } models { name } }
    upgrades { name xp raises { raise reputation } } recruits { class reputation } } }`);
  const [barter, scout, migrate] = story.advice.rolls;
  // 5 dice at 5 or less, of which 2 are Luck Dice: 2.5 + 0.5 Hits.
  expect(barter).toMatchObject({ expected: { fraction: '9' }, risk: { fraction: '1/32' } });
  expect([scout.models[0].name, scout.expected.fraction, scout.risk.fraction]).toEqual(['Red Two', '96/25', '4/25']);
  expect(migrate.expected.fraction).toBe('55/2');
  expect(story.advice.upgrades[1]).toMatchObject({
    xp: 2,
    raises: expect.arrayContaining([{ raise: 'HEALTH', reputation: 222 }]),
  });
  expect(story.advice.recruits).toContainEqual({ class: 'Red Two', reputation: 240 });
  expect(optionsOf(await red.read(), 'trainCrew')[0].description).toBe('2 XP. Reputation goes from 210 to 217.');
});

it('advice covers a Food Store and a first Facility, for the crew that would roll for each', async () => {
  const { red, blue } = await afterGame(api, {
    red: { homeTurf: 'BARREN', facilities: ['FOOD_STORE'] },
    blue: { homeTurf: null },
    settings: { storyTables: SAMPLE_TABLES.filter(({ kind }) => kind === 'FACILITY') },
  });
  const rollFor = async (crew, name: string) => {
    const { story } = await crew.read(
      'story { advice { rolls { mutation expected { fraction } prospects { chance { fraction } } } } }',
    );
    return story.advice.rolls.find(({ mutation }) => mutation === name);
  };
  // Seven faces of ten give a die in Caps.
  expect((await rollFor(red, 'recruitCrew')).expected.fraction).toBe('77/20');
  expect((await rollFor(blue, 'settle')).prospects).toEqual(Array(10).fill({ chance: { fraction: '1/10' } }));
  expect([await rollFor(blue, 'recruitCrew'), await rollFor(red, 'settle')]).toEqual([undefined, undefined]);
});
