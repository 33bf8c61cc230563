// What a Story Phase leaves on record, and how it is owed, taken back and entered by hand.
import { describe, expect, it } from 'vitest';
import { useApi } from '../support/api.ts';
import { begin } from '../support/crews.ts';
import { SAMPLE_TABLES, SPECIAL } from './samples.ts';
import { afterGame } from './support.ts';

const api = useApi();
const THREE_HITS = { luck: [9], ordinary: [1, 2, 3] };
const CHANGES = 'field subject from to by text';

describe('a phase stays owed', () => {
  it('over later games, oldest first, until it is finished, recorded by hand or waived', async () => {
    const { red, gameId, paper } = await afterGame(api);
    await red.do('barter', { modelId: red.bossId, rolled: THREE_HITS });
    const [second, third, fourth] = [await paper(), await paper(), await paper()];
    expect(await red.read()).toMatchObject({ story: { gameId, actionsLeft: 1 }, storiesOwed: { length: 4 } });
    await red.do('recordAftermath', { gameId: second, caps: 1 });
    expect(await red.refused('recordAftermath', { gameId: second })).toMatchObject({ code: 'NOT_LAST_GAME' });
    expect((await red.do('finishStory')).storiesOwed).toEqual([{ gameId: third }, { gameId: fourth }]);
    const waived = await red.do('waiveStory', { all: true, reason: 'No time' });
    expect(waived).toMatchObject({ story: null, owesAftermath: false });
    expect((await red.do('revertCrewChange', { version: waived.version })).story.gameId).toBe(third);
  });

  it('however many follow it, and one that is owed again goes back in its place', async () => {
    const { red, gameId, paper } = await afterGame(api);
    const gameIds = [gameId];
    while (gameIds.length < 52) gameIds.push(await paper());
    const { version } = await red.do('recordAftermath', { gameId: gameIds[3] });
    const { storiesOwed } = await red.do('revertCrewChange', { version });
    expect(storiesOwed.map((phase) => phase.gameId)).toEqual(gameIds);
  });

  it('where it stood, if the aftermath that closed it is reverted', async () => {
    const { red, rolls } = await afterGame(api);
    rolls(9, 9, 9, 9);
    await red.do('barter', { modelId: red.bossId });
    const { version } = await red.do('recordAftermath', { caps: 5 });
    expect(await red.do('revertCrewChange', { version })).toMatchObject({ caps: 40, story: { actionsLeft: 1 } });
  });
});

it('a retry gives the first answer, and rolls nothing again', async () => {
  const { red, rolls } = await afterGame(api);
  rolls(9, 1, 2, 3);
  const input = { modelId: red.bossId, idempotencyKey: 'tap' };
  expect(await red.do('barter', input)).toEqual(await red.do('barter', input));
  expect(await red.read()).toMatchObject({ caps: 49, story: { actionsLeft: 1 } });
});

describe('undo', () => {
  it('takes back moves with real dice at once, one by one, even the finish', async () => {
    const { red } = await afterGame(api);
    const { version: _, ...start } = await red.read();
    await red.do('treatWounded', { modelId: red.bossId, outcome: 'DEAD' });
    await red.do('barter', { modelId: red.oneId, rolled: THREE_HITS });
    const { version } = await red.do('finishStory');
    expect(await red.refused('undoStory', { version: version - 1 })).toMatchObject({ code: 'CANNOT_UNDO' });
    for (let i = 0; i < 3; i++) await red.do('undoStory');
    expect(await red.read()).toMatchObject(start);
    await red.refused('undoStory');
  });

  it("of a server's roll takes the opponent or an organiser, and so does a revert", async () => {
    const { red, blue, organiser, rolls, api: through } = await afterGame(api);
    rolls(9, 9, 9, 1, 9, 9, 1, 1);
    const { version } = await red.do('barter', { modelId: red.bossId });
    expect(await red.refused('revertCrewChange', { version })).toMatchObject({ code: 'CANNOT_REVERT' });
    await blue.refused('allowStoryUndo', { opponentId: red.crewId });
    expect(await red.do('undoStory')).toMatchObject({ caps: 43, story: { actionsLeft: 1 } });
    const { legalActions } = await through.crew(blue.crewId, blue.key, 'legalActions { mutation options { input } }');
    await blue.do(
      'allowStoryUndo',
      legalActions.find(({ mutation }) => mutation === 'allowStoryUndo').options[0].input,
    );
    expect(await red.read()).toMatchObject({ caps: 40, story: { actionsLeft: 2 } });
    expect((await red.do('barter', { modelId: red.bossId })).caps).toBe(46);
    expect((await red.do('undoStory', {}, organiser.key)).caps).toBe(40);
  });

  it('can be declined, and then waits for nobody', async () => {
    const { red, blue, rolls } = await afterGame(api);
    rolls(9, 9, 9, 1);
    await red.do('barter', { modelId: red.bossId });
    await red.do('undoStory');
    await blue.do('allowStoryUndo', { opponentId: red.crewId, decline: true });
    await blue.refused('allowStoryUndo', { opponentId: red.crewId });
    expect((await red.read()).caps).toBe(43);
  });

  it("of the server's roll is not had by reverting the choice that followed it", async () => {
    const settings = { storyTables: SAMPLE_TABLES.filter(({ kind }) => kind === 'SERIOUS_INJURY') };
    const { red, rolls } = await afterGame(api, { settings, red: { rareChems: [{ chem: 'HYDRA', doses: 1 }] } });
    rolls(10);
    await red.do('treatWounded', { modelId: red.oneId, outcome: 'SERIOUS_INJURY' });
    const { version } = await red.do('makeStoryChoice', { choice: 'KEEP_10' });
    expect(await red.refused('revertCrewChange', { version })).toMatchObject({ code: 'CANNOT_REVERT' });
  });

  it("of a ransom takes the captor's agreement, from an organiser whose campaign the captor is not in", async () => {
    const { red, blue, organiser } = await afterGame(api);
    await blue.do('treatWounded', { modelId: blue.oneId, outcome: 'CAPTURED' });
    await red.do('setRansom', { modelId: blue.oneId, caps: 7 });
    await blue.do('negotiateRelease', { modelId: blue.oneId, caps: 7, die: 5 });
    await red.do('leaveCampaign');
    await blue.do('undoStory', {}, organiser.key);
    expect((await red.read()).caps).toBe(47);
  });
});

it('a revert takes back one Upgrade or injury, and leaves those that came after it', async () => {
  const { red } = await afterGame(api, { red: { xp: 5 } });
  const hurt = await red.do('treatWounded', { modelId: red.oneId, outcome: 'SERIOUS_INJURY', statistic: 'STRENGTH' });
  const first = await red.do('trainCrew', { upgrades: [{ modelId: red.oneId, raise: 'STRENGTH' }] });
  await red.do('trainCrew', { upgrades: [{ modelId: red.oneId, raise: 'ENDURANCE', perk: 'Sprint' }] });
  await red.do('revertCrewChange', { version: hurt.version });
  const { xp, models } = await red.do('revertCrewChange', { version: first.version });
  expect([xp, models[1]]).toMatchObject([
    2,
    {
      rating: 29,
      upgrades: 1,
      raised: ['ENDURANCE'],
      injuries: [],
      perks: ['Sprint'],
      special: { ...SPECIAL, endurance: 5 },
    },
  ]);
});

describe('every change is in the open', () => {
  it('in the history and the feed, in typed fields and in words, with whether it was refereed', async () => {
    const { red, campaignId } = await afterGame(api);
    await red.do('barter', { modelId: red.bossId, rolled: THREE_HITS });
    await red.do('recordAftermath', { models: [{ modelId: red.bossId, statistics: { strength: 10 } }] });
    const { history } = await red.read(
      `history(first: 2) { nodes { summary byHand rolls { dice byServer } changes { ${CHANGES} } } }`,
    );
    expect(history.nodes).toEqual([
      {
        summary: "Red records its Story Phase: Red Boss is changed. By hand: Red Boss's Strength from 4 to 10.",
        byHand: true,
        rolls: [],
        changes: [
          { field: 'STRENGTH', subject: 'Red Boss', from: 4, to: 10, by: 6, text: "Red Boss's Strength from 4 to 10" },
        ],
      },
      {
        summary: 'Red: Red Boss tests 3C to Barter, and has 3 Hits. It gains 9 Caps. Refereed: Caps from 40 to 49.',
        byHand: false,
        rolls: [{ dice: [9, 1, 2, 3], byServer: false }],
        changes: [{ field: 'CAPS', subject: null, from: 40, to: 49, by: 9, text: 'Caps from 40 to 49' }],
      },
    ]);
    const { feed } = await api.campaign(
      campaignId,
      undefined,
      `feed { nodes { summary changes { byHand sheet { ${CHANGES} } } } }`,
    );
    const told = feed.nodes
      .filter(({ changes }) => changes)
      .map(({ summary, changes }) => [summary, changes.byHand, changes.sheet]);
    expect(told).toEqual(
      expect.arrayContaining(history.nodes.map(({ summary, byHand, changes }) => [summary, byHand, changes])),
    );
  });

  it("and so is what a game changed, in the feed's entry for its end", async () => {
    const goals = [{ tier: 1, name: 'Win', counts: 'WINS' }];
    const { red, blue, campaignId } = await afterGame(api, { red: { goals } });
    const { feed } = await api.campaign(
      campaignId,
      undefined,
      'feed { nodes { type sheets { crewId changes { text } } } }',
    );
    const texts = (...all: string[]) => all.map((text) => ({ text }));
    expect(feed.nodes.find(({ type }) => type === 'GameEnded').sheets).toEqual([
      {
        crewId: red.crewId,
        changes: texts('Reach from 0 to 1', 'marks of Win from 0 to 1', 'ticks with Blue from 0 to 1'),
      },
      { crewId: blue.crewId, changes: texts('Reach from 0 to 1', 'ticks with Red from 0 to 1') },
    ]);
  });

  it('to the next opponent, who sees what was changed by hand since the last game', async () => {
    const { red, blue, paper } = await afterGame(api, { blue: { boss: { rating: 100 } } });
    await red.do('recordAftermath', { caps: 1 });
    await paper();
    await red.do('barter', { modelId: red.bossId, rolled: THREE_HITS });
    await red.do('adjustStory', { xp: 9, reason: 'A gift' });
    const { gameId } = await begin(api, red, blue);
    const { sides } = await api.game(
      gameId,
      blue.key,
      'sides { changesByHand crew { changedByHand { nodes { summary } } } }',
    );
    expect(sides.map(({ changesByHand, crew }) => [changesByHand, crew.changedByHand.nodes])).toEqual([
      [1, [{ summary: 'Red makes a change. By hand: XP from 0 to 9. Reason: A gift' }]],
      [0, []],
    ]);
  });
});

describe('an aftermath', () => {
  it('takes all that a phase can change', async () => {
    const { red } = await afterGame(api);
    const crew = await red.do('recordAftermath', {
      facilities: ['LOOKOUT'],
      rareChems: [{ chem: 'HYDRA', doses: 2 }],
      craftedChems: [{ chem: 'JET', doses: 1 }],
      goals: [{ tier: 1, name: 'Boast', marks: 1 }],
      models: [{ modelId: red.oneId, injuries: ['AGILITY'], upgrades: 2 }],
      recruits: [{ name: 'Red One', class: 'Guard', weapons: 'Pipe', rank: 'GRUNT', rating: 10 }],
    });
    expect(crew).toMatchObject({
      facilities: ['LOOKOUT'],
      chems: [{ chem: 'HYDRA', available: 2 }],
      craftedChems: [{ chem: 'JET' }],
      goals: [{ marks: 1 }],
      models: [{}, { upgrades: 2, special: { agility: 3 } }, {}, { name: 'Red One 2' }],
    });
  });
});

it('a weapon that is given up takes its modification, and what that added to the Rating, with it', async () => {
  const modified = { modifications: [{ weapon: 'Pipe', name: 'Spikes', rating: 4 }] };
  const { red } = await afterGame(api, { red: { one: modified, two: modified } });
  const models = [
    { modelId: red.oneId, weapons: 'Rifle' },
    { modelId: red.twoId, weapons: 'Rifle', rating: 35 },
  ];
  expect((await red.do('recordAftermath', { models })).models.map(({ rating }) => rating)).toEqual([160, 16, 35]);
});

describe('with a Faction List', () => {
  const weapon = (name: string, rating: number, test: string) => `<selectionEntry name="${name}">
    <costs><cost name="Rating" value="${rating}"/></costs><profiles><profile name="${name}" typeName="Weapon">
    <characteristics><characteristic name="Test">${test}</characteristic></characteristics></profile></profiles></selectionEntry>`;
  const statistics = [...'SPECIAL'].map((letter) => `<characteristic name="${letter}">4</characteristic>`).join('');
  const CATALOGUE = `<catalogue name="Samples"><selectionEntries><selectionEntry name="Guard" type="model">
    <categoryLinks><categoryLink name="Grunt"/></categoryLinks>
    <profiles><profile name="Guard" typeName="Model"><characteristics>${statistics}</characteristics></profile></profiles>
    <selectionEntryGroups><selectionEntryGroup name="Weapon Set"><selectionEntries>
    ${weapon('Rifle', 20, '3P')}${weapon('Minigun', 30, '5S')}
    </selectionEntries></selectionEntryGroup></selectionEntryGroups></selectionEntry></selectionEntries></catalogue>`;

  async function listed(red = {}) {
    const table = await afterGame(api, { red });
    await api.mutate(
      'importFactionLists',
      { campaignId: table.campaignId, files: [btoa(CATALOGUE)] },
      table.organiser.key,
      '__typename',
    );
    return table;
  }

  it('a recruit costs its Rating, and new weapons bring their profiles', async () => {
    const { red } = await listed();
    const { caps, models } = await red.do('recruitModel', { class: 'Guard', weapons: 'Rifle' });
    expect([caps, models[3].weaponProfiles]).toEqual([20, [{ name: 'Rifle', test: '3P' }]]);
    expect((await red.refused('recruitCrew', { recruits: [{ class: 'Guard', weapons: 'Minigun' }] })).code).toBe(
      'NOT_ENOUGH_CAPS',
    );
    expect((await red.do('recruitCrew', { recruits: [{ class: 'guard', weapons: 'rifle' }] })).models[4]).toMatchObject(
      {
        name: 'Guard 2',
        rating: 20,
      },
    );
    const rearm = async (weapons: string) =>
      (await red.do('recordAftermath', { models: [{ modelId: models[3].id, weapons }] })).models[3].weaponProfiles;
    expect(await rearm('Minigun')).toEqual([{ name: 'Minigun', test: '5S' }]);
    expect(await rearm('Spoon')).toEqual([]);
    const csv = 'Name,Class,Weapons,Rank,Rating\nGuard 2,Guard,Minigun,Grunt,30\n';
    const replaced = await red.do('replaceRoster', { csv, expectedVersion: (await red.read()).version });
    expect(replaced.models).toMatchObject([{ weaponProfiles: [{ name: 'Minigun' }] }]);
  });

  it('checkRoster counts Upgrades in a Rating, and knows the limits', async () => {
    const guard = (name: string, rating: number, more = {}) => ({
      name,
      class: 'Guard',
      weapons: 'Rifle',
      rank: 'GRUNT',
      rating,
      ...more,
    });
    const models = [
      guard('A', 27, { raised: ['STRENGTH'] }),
      guard('B', 32, { upgrades: 1 }),
      guard('C', 20, { upgrades: 1 }),
      guard('D', 20),
    ];
    const { red } = await listed({ models });
    const { checkRoster } = await api.query('query ($id: ID!) { checkRoster(id: $id) { message } }', {
      id: red.crewId,
    });
    expect(checkRoster.map(({ message }) => message)).toEqual([
      'The Samples list has Guard with Rifle at 20, or 25 to 32 with its Upgrades and modifications, and C is at 20.',
      'With 0 Champions a crew has 0 Grunts at most, not 4.',
      'A crew has 3 of Guard with Rifle at most, not 4.',
    ]);
  });
});
