import { describe, expect, it } from 'vitest';
import { useApi } from '../support/api.ts';
import { afterGame, labelsOf } from './support.ts';

const api = useApi();

/** Red holds Blue One, which it took in the first game. With `later`, each crew owes only the phase of a second. */
async function holding(red = {}, later = true) {
  const table = await afterGame(api, { red });
  await table.blue.do('treatWounded', { modelId: table.blue.oneId, outcome: 'CAPTURED' });
  if (later) {
    for (const who of [table.red, table.blue]) await who.do('finishStory');
    await table.paper();
  }
  return { ...table, captive: { modelId: table.blue.oneId } };
}

const namesOf = ({ models }) => models.map(({ name }) => name);

describe('Negotiate Release', () => {
  it("needs the captor's own terms, and pays it in the same commit", async () => {
    const { red, blue, captive } = await holding({}, false);
    expect(await blue.refused('negotiateRelease', { ...captive, die: 5 })).toMatchObject({ rule: 'AGREEMENT' });
    await red.do('setRansom', { ...captive, caps: 12 });
    expect((await blue.refused('negotiateRelease', { ...captive, caps: 1, die: 5 })).message).toMatch(
      /^Red asks 12 Caps/,
    );
    expect(labelsOf(await blue.read(), 'negotiateRelease')).toEqual([
      'Pay 12 Caps for Blue One',
      'Make no deal for Blue One',
    ]);
    const freed = await blue.do('negotiateRelease', { ...captive, caps: 12, die: 5 });
    expect([freed.caps, freed.models[1].captiveOf, (await red.read()).caps]).toEqual([28, null, 52]);
  });

  it.each([
    [1, 2],
    [10, 3],
  ])('on a %i costs nothing, and leaves %i models', async (die, left) => {
    const { red, blue, organiser, captive } = await holding({}, false);
    const { caps, models } = await blue.do('negotiateRelease', { ...captive, caps: 12, die }, organiser.key);
    expect([caps, models.length, (await red.read()).caps]).toEqual([40, left, 40]);
  });

  it('with no deal gives 2 XP once, and the captor owes a free Captive Action, which an organiser can take', async () => {
    const { red, blue, organiser, captive } = await holding({ faction: 'Raiders' }, false);
    expect((await blue.do('negotiateRelease', { ...captive, noDeal: true })).xp).toBe(2);
    expect(await blue.refused('negotiateRelease', { ...captive, noDeal: true })).toMatchObject({
      code: 'ALREADY_DONE',
    });
    expect((await red.read()).story.prompt.text).toMatch(/^Red is to take its Captive Action for Blue One/);
    await red.refused('finishStory');
    expect(await red.do('captiveAction', { ...captive, dice: [8] }, organiser.key)).toMatchObject({
      xp: 3,
      story: { actionsLeft: 2 },
    });
    expect(await blue.read()).toMatchObject({ fallen: [{ model: { name: 'Blue One' } }] });
  });
});

describe('the Captive Action', () => {
  it('waits for a later game than the one that took the Captive', async () => {
    const { red, captive } = await holding({ faction: 'Raiders' }, false);
    expect(await red.refused('captiveAction', { ...captive, dice: [3] })).toMatchObject({ code: 'NO_CAPTIVE' });
  });

  const injured = { one: { injuries: ['AGILITY'] } };
  it.each([
    ['The Brotherhood', [2], {}, 'returns'],
    ['Brotherhood of Steel', [3, 5, 9], { xp: 3 }, 'returns'],
    ['Brotherhood of Steel', [5, 6], { xp: 3 }, 'is lost'],
    ['Brotherhood of Steel', [6], { xp: 2 }, 'is lost'],
    ['Super Mutants', [8], { models: [{}, { injuries: [] }, {}] }, 'is lost'],
    ['Survivors', [2, 7], { caps: 33 }, 'is lost'],
    [
      'Survivors',
      [8, 9, 1, 2, 9],
      { models: [{}, {}, {}, { name: 'Blue One', perks: ['Outsider'], absent: false }] },
      'is lost',
    ],
    ['Raiders', [4, 7], { caps: 47 }, 'is lost'],
    ['Raiders', [5, 7], { parts: 7 }, 'is lost'],
    // The 10 falls on none of three models, and the 4 on the first.
    ['Raiders', [10, 10, 4], { models: [{}, {}, { name: 'Blue One', perks: ['Natural Leader'] }] }, 'is lost'],
  ])('of %s, on %j', async (faction, dice, captor, fate) => {
    const { red, blue, captive, rolls } = await holding({ faction, ...injured });
    rolls(...dice);
    expect(await red.do('captiveAction', captive)).toMatchObject({ ...captor, story: { actionsLeft: 1 } });
    const { models } = await blue.read();
    expect(models.map(({ captiveOf }) => captiveOf)).toEqual(fate === 'returns' ? [null, null, null] : [null, null]);
  });

  it('has two dice with a Warden, and asks for the outcome that no source gives', async () => {
    const { red, blue, captive } = await holding({ faction: 'Survivors', two: { perks: ['Warden'] } });
    expect(await red.refused('captiveAction', { ...captive, dice: [6] })).toMatchObject({ code: 'WRONG_DICE' });
    await red.do('captiveAction', { ...captive, dice: [1, 6] });
    await red.do('makeStoryChoice', { choice: 'KEEP_6' });
    const failed = await red.do('rollStoryDice', { rolled: { luck: [9], ordinary: [1, 2, 3] } });
    expect(failed.story.prompt.text).toBe(
      'Red is to look up the Captive Table for Blue One in the book, and name the outcome.',
    );
    await red.do('nameOutcome', { outcomes: [{ kind: 'RETURNS' }] });
    expect((await blue.read()).models[1].captiveOf).toBeNull();
  });

  it('is undone on both sheets, once the other crew allows it', async () => {
    const { red, blue, captive } = await holding({ faction: 'Survivors' });
    await red.do('captiveAction', { ...captive, dice: [10] });
    expect(namesOf(await red.do('undoStory'))).toContain('Blue One');
    const back = await blue.do('allowStoryUndo', { opponentId: red.crewId });
    expect([namesOf(back), back.models[1].captiveOf, back.fallen]).toEqual([
      ['Blue Boss', 'Blue One', 'Blue Two'],
      red.crewId,
      [],
    ]);
    expect(await red.read()).toMatchObject({ models: { length: 3 }, story: { actionsLeft: 2 } });
  });
});

it("a Captive that joins leaves its external id behind, as one of its captor's models may have the same", async () => {
  const one = { externalId: '1' };
  const { red, blue } = await afterGame(api, { red: { faction: 'Survivors', one }, blue: { one } });
  await blue.do('treatWounded', { modelId: blue.oneId, outcome: 'CAPTURED' });
  await blue.do('negotiateRelease', { modelId: blue.oneId, noDeal: true });
  await red.do('captiveAction', { modelId: blue.oneId, dice: [10] });
  expect((await red.read('models { externalId }')).models.map(({ externalId }) => externalId)).toEqual([
    null,
    '1',
    null,
    null,
  ]);
});

it('a crew that has retired takes no Captive', async () => {
  const { red, blue } = await afterGame(api);
  await red.do('retireCrew');
  expect((await blue.do('treatWounded', { modelId: blue.oneId, outcome: 'CAPTURED' })).models[1].captiveOf).toBeNull();
});

it('a crew that the captor has never played cannot make it owe anything', async () => {
  const { red } = await afterGame(api);
  const { blue: stranger } = await afterGame(api);
  await stranger.do('editCrew', {
    rivals: [{ crewId: red.crewId, ticks: 1 }],
    expectedVersion: (await stranger.read()).version,
  });
  const { models, version } = await stranger.read('version models { id name class weapons rank rating }');
  await stranger.do('editCrew', {
    models: models.map((model) => ({ ...model, captiveOf: red.crewId })),
    expectedVersion: version,
  });
  const before = await red.read();
  await stranger.do('negotiateRelease', { modelId: stranger.oneId, noDeal: true });
  expect(await red.read()).toEqual(before);
});
