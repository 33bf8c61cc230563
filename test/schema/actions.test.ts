// The moves that are operations of their own, and the forms that the companion's longer screens are drawn from.
import { describe, expect, it } from 'vitest';
import { OPERATION_MOVES } from '../../src/service/actions/actions.ts';
import { fits, partsOf } from '../game/guide/fill-form.ts';
import { SAMPLE_QUEST, SAMPLE_TABLES } from '../story/samples.ts';
import { useApi } from '../support/api.ts';
import { club } from '../support/club.ts';
import { begin } from '../support/crews.ts';
import { codeOf, watched } from '../support/instances.ts';
import { forkOf } from '../support/items.ts';

const api = useApi();
const ACTION = '{ mutation label warning form options { label input } }';
const act = (name, input, key, fields = '', through = api) =>
  through.mutate('act', { name, input }, key, `refusal { message } ${fields}`);
const byName = (actions) => Object.fromEntries(actions.map((action) => [action.mutation, action]));
const onCampaign = async ({ campaignId, organiser }) =>
  byName((await api.campaign(campaignId, organiser.key, `legalActions ${ACTION}`)).legalActions);
const onCrew = async ({ crewId, key }) => byName((await api.crew(crewId, key, `legalActions ${ACTION}`)).legalActions);

/** What a form holds before anyone has touched it. */
const untouched = ({ properties }) =>
  Object.fromEntries(
    Object.entries(properties)
      .map(([name, field]) => [name, field['x-edit'] ? untouched(field) : (field.const ?? field.default)])
      .filter(([, value]) => value !== undefined),
  );

it("a game's and a report's actions are listed for just those who can take them, with options that are accepted", async () => {
  const database = forkOf([]);
  const server = watched(database);
  const c = await club(server);
  const { red, blue, organiser, campaignId } = c;
  const bot = await c.organise('issueBotKey', { name: 'Sample bot', rights: ['RESULTS'] }, server, 'key');
  const { playerId, key: strangersKey } = await server.player();
  const past = await c.paper(red, blue, { winnerId: red.crewId });
  const struck = await c.paper(red, blue);
  await server.mutate('strikeGame', { gameId: struck }, organiser.key);
  const reported = { opponentId: blue.crewId, draw: true, playedOn: '2025-03-14' };
  const { report } = await c.own(red, 'reportPaperGame', reported, server, 'report { gameId }');
  const elsewhere = await club(server);
  const foreign = await elsewhere.paper(elsewhere.red, elsewhere.blue);

  const keys = { organiser: organiser.key, bot: bot.key, red: red.key, blue: blue.key, stranger: strangersKey };
  async function listed(gameId: string, all = ['closeGame', 'strikeGame', 'giveSeat']) {
    const found = {};
    for (const [who, key] of Object.entries(keys)) {
      const { gameActions } = await server.campaign(campaignId, key, `gameActions(gameId: "${gameId}") ${ACTION}`);
      const taken = (name, input) => act(name, { gameId, ...input }, key, '', watched(forkOf(database.items)));
      for (const { mutation, form, options } of gameActions) {
        for (const { input } of options.length > 0 ? options : [{ input: { crewId: red.crewId, playerId } }]) {
          expect(fits(form, input), mutation).toBe(true);
          expect((await taken(mutation, input)).refusal, `${who} ${mutation}`).toBeNull();
        }
      }
      const samples = { closeGame: { draw: true }, giveSeat: { crewId: red.crewId, playerId }, strikeGame: {} };
      for (const name of all.filter((each) => !byName(gameActions)[each])) {
        const answer = await taken(name, samples[name] ?? { crewId: blue.crewId }).catch((fault) => ({
          refusal: fault,
        }));
        expect(answer.refusal, `${who} ${name}`).not.toBeNull();
      }
      if (gameActions.length > 0) found[who] = gameActions.map(({ label }) => label);
    }
    return found;
  }

  const answers = ['Confirm the game', 'Decline the report'];
  expect(await listed(report.gameId, ['confirmPaperGame', 'declinePaperGame'])).toEqual({
    ...{ organiser: answers, bot: answers, blue: answers },
    red: ['Withdraw the report'],
  });
  expect(await listed(past)).toEqual({
    organiser: ['Correct the result', 'Strike the game'],
    bot: ['Correct the result'],
  });
  expect([await listed(struck), await listed(foreign), await listed('nothing')]).toEqual([{}, {}, {}]);
  expect(await listed((await begin(server, red, blue)).gameId)).toEqual({
    organiser: ['End the game', 'Give a seat away'],
    bot: ['End the game'],
  });
});

it("a campaign's and a crew's operations are listed for just those who may send them", async () => {
  const database = forkOf([]);
  const server = watched(database);
  const c = await club(server);
  const { red, blue, organiser, campaignId } = c;
  const bots = ['RESULTS', 'ROUNDS', 'CREWS'].map((right) =>
    c.organise('issueBotKey', { name: right, rights: [right] }, server, 'key'),
  );
  const pair = { crewId: red.crewId, opponentId: blue.crewId, draw: true };
  const inputs = {
    recordPaperGame: { campaignId, ...pair },
    reportPaperGame: pair,
    createClaimCodes: { campaignId },
    issueBotKey: { campaignId, name: 'Sample bot', rights: ['ROUNDS'] },
    importRosters: {
      campaignId,
      csv: 'Crew,Faction,Name,Class,Weapons,Rank,Rating\nGreens,Samples,Boss,Boss,Pipe,Champion,50',
    },
    importFactionLists: { campaignId, files: ['e30='] },
  };
  for (const { key } of [organiser, red, blue, await server.player(), ...(await Promise.all(bots))]) {
    const lists = [
      await server.campaign(campaignId, key, 'legalActions { mutation }'),
      await server.crew(red.crewId, key, 'legalActions { mutation }'),
    ];
    const listed = lists.flatMap(({ legalActions }) => legalActions.map(({ mutation }) => mutation));
    const allowed = [];
    for (const [name, input] of Object.entries(inputs)) {
      const code = await codeOf(act(name, input, key, '', watched(forkOf(database.items))));
      if (!['FORBIDDEN', 'UNAUTHENTICATED'].includes(code)) allowed.push(name);
    }
    expect(listed.filter((name) => name in OPERATION_MOVES).sort()).toEqual(allowed.sort());
  }
});

it('an imported game, which has no stream, can be corrected and struck from its actions', async () => {
  const c = await club(api);
  await c.paper(c.red, c.blue, { draw: true });
  const { exportCampaign: file } = await api.query(`{ exportCampaign(id: "${c.campaignId}") }`);
  const { key } = await api.player();
  const { campaign } = await api.mutate('importCrews', { file }, key, 'campaign { id pastGames { nodes { gameId } } }');
  const [{ gameId }] = campaign.pastGames.nodes;
  const listed = async () =>
    (await api.campaign(campaign.id, key, `gameActions(gameId: "${gameId}") ${ACTION}`)).gameActions;
  const actions = await listed();
  expect(actions.map(({ mutation }) => mutation)).toEqual(['closeGame', 'strikeGame']);
  for (const { mutation, options } of actions)
    expect((await act(mutation, { gameId, ...options[0].input }, key)).refusal, mutation).toBeNull();
  expect(await listed()).toEqual([]);
});

describe('act answers with what the move made', () => {
  it("for a player's own moves, which need no id", async () => {
    const { key } = await api.player();
    const mine = async () => byName((await api.query(`{ me { legalActions ${ACTION} } }`, {}, key)).me.legalActions);
    const { createCrew, createCampaign, ...others } = await mine();
    expect(Object.keys(others)).toEqual(['claimCrew', 'importRosters', 'importFactionLists']);

    const crew = { ...untouched(createCrew.form), name: 'Sample Reds', faction: 'Samples' };
    expect(fits(createCrew.form, crew) && fits(createCampaign.form, { name: 'Cup' })).toBe(true);
    expect((await act('createCrew', crew, key, 'crew { tier }')).crew).toEqual({ tier: 1 });
    expect((await act('createCampaign', { name: 'Cup' }, key, 'campaign { yours }')).campaign).toEqual({ yours: true });
    const csv = 'Crew,Faction,Name,Class,Weapons,Rank,Rating\nSample Greens,Samples,Boss,Boss,Pipe,Champion,50\n';
    expect((await act('importRosters', { csv }, key, 'crews { reputation }')).crews).toEqual([{ reputation: 50 }]);
    expect((await mine()).startGame.form.properties.opponentId.oneOf.map(({ title }) => title)).toEqual([
      'Sample Greens',
      'Sample Reds',
    ]);
  });

  it("for an organiser's, which take the campaign's id and check it", async () => {
    const [c, other] = [await club(api), await club(api)];
    const { red, blue, organiser, campaignId } = c;
    const run = (name, input, fields?) => act(name, { campaignId, ...input }, organiser.key, fields);
    expect((await run('issueBotKey', { name: 'Sample bot', rights: ['ROUNDS'] }, 'key')).key).toMatch(/^rr_/);
    const pair = { crewId: red.crewId, opponentId: blue.crewId };
    const elsewhere = { campaignId: other.campaignId };
    expect(await codeOf(run('recordPaperGame', { ...pair, ...elsewhere }))).toBe('BAD_INPUT');
    expect((await run('recordPaperGame', pair, 'game { paper }')).game).toEqual({ paper: true });

    expect(await codeOf(run('createClaimCodes', { crewIds: [red.crewId], ...elsewhere }))).toBe('BAD_INPUT');
    const { codes } = await run('createClaimCodes', { crewIds: [red.crewId] }, 'codes { crewId }');
    expect(codes).toEqual([{ crewId: red.crewId }]);
    const { oneOf } = (await onCampaign(c)).createClaimCodes.form.properties.crewIds.items;
    expect(oneOf.map((choice) => choice['x-warnings'].length)).toEqual([2, 1]);
  });

  it('and every such move is listed somewhere', async () => {
    const c = await club(api);
    const { me } = await api.query(`{ me { legalActions ${ACTION} } }`, {}, c.red.key);
    const listed = { ...byName(me.legalActions), ...(await onCampaign(c)), ...(await onCrew(c.red)) };
    const testedAbove = ['startGame', 'confirmPaperGame', 'declinePaperGame', 'closeGame', 'strikeGame', 'giveSeat'];
    expect(Object.keys(OPERATION_MOVES).filter((name) => !listed[name])).toEqual(testedAbove);
  });
});

describe('the form of an edit', () => {
  it('starts from the crew as it is, so sending it untouched changes nothing', async () => {
    const c = await club(api);
    const { red, blue } = c;
    const special = { strength: 4, perception: 5, endurance: 4, charisma: 3, intelligence: 4, agility: 4, luck: 2 };
    const career = {
      raised: ['LUCK', 'LUCK'],
      injuries: ['AGILITY'],
      modifications: [{ weapon: 'Pipe', name: 'Scope' }],
    };
    const line = { class: 'Scout', weapons: 'Pipe', rank: 'GRUNT', rating: 30 };
    await c.edit(red, {
      models: [
        {
          ...line,
          name: 'Ace',
          special,
          health: 2,
          ...career,
          externalId: 'a',
          extras: [{ name: 'Paint', value: 'Red' }],
        },
        { ...line, name: 'Deuce', captiveOf: blue.crewId, weaponProfiles: [{ name: 'Pipe', test: '3S' }] },
        { ...line, name: 'Trey', absentForOneGame: true },
      ],
      rivals: [{ name: 'Sample Strangers', ticks: 2 }],
      rareChems: [{ chem: 'HYDRA', doses: 2 }],
      craftedChems: [{ chem: 'JET', doses: 1 }],
      facilities: ['CHEM_LAB'],
      notes: 'Sample notes',
    });
    const { form } = (await onCrew(red)).editCrew;
    const input = untouched(form);
    expect(fits(form, input)).toBe(true);
    expect(input).toMatchObject({ rareChems: [{ chem: 'HYDRA', doses: 2 }], models: [career, {}, { absent: true }] });
    expect(await act('editCrew', { ...input, crewId: red.crewId }, red.key, 'crew { version }')).toEqual({
      refusal: null,
      crew: { version: input.expectedVersion },
    });
  });

  it('starts from the settings as they are, and its tasks reach all but the imported lists', async () => {
    const c = await club(api);
    await c.organise('editCampaign', { settings: { storyTables: SAMPLE_TABLES, questLines: [SAMPLE_QUEST] } });
    const exported = async () => (await api.query(`{ exportCampaign(id: "${c.campaignId}") }`)).exportCampaign.campaign;
    const before = await exported();
    const { form } = (await onCampaign(c)).editCampaign;
    expect(untouched(form).settings.storyTables).toHaveLength(SAMPLE_TABLES.length);
    expect(fits(form, untouched(form))).toBe(true);
    await c.organise('editCampaign', untouched(form));
    expect(await exported()).toEqual(before);

    // A table's faces are typed, and never rolled.
    expect(partsOf(form).filter((part) => part['x-dice'] || part.title === 'New spot')).toEqual([]);
    const reached = form['x-tasks'].flatMap(({ fields }) => fields);
    const settings = Object.keys(form.properties.settings.properties);
    expect(settings.filter((name) => !reached.includes(`settings.${name}`))).toEqual(['factionLibraryId']);
  });
});

it("a crew's history says which entries this key can take back, however old", async () => {
  const c = await club(api);
  const { red, blue } = c;
  const revertible = async (key) => {
    const { history } = await api.crew(red.crewId, key, 'history(first: 100) { nodes { version revertible } }');
    return history.nodes.flatMap((entry) => (entry.revertible ? entry.version : []));
  };
  await c.edit(red, { caps: 1 });
  const version = await c.version(red);
  for (let i = 0; i < 21; i++) await c.own(red, 'setPlayerName', { playerName: `Sample ${i}` });
  expect([await revertible(red.key), await revertible(blue.key), await revertible(undefined)]).toEqual([
    [version],
    [],
    [],
  ]);
  expect(fits((await onCrew(red)).revertCrewChange.form, { version })).toBe(true);
  await c.own(red, 'revertCrewChange', { version });
  expect(await revertible(red.key)).not.toContain(version);
});
