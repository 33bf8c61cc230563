import { expect, test, vi } from 'vitest';
import { decide } from '../../src/game/decide.ts';
import { MOVES } from '../../src/game/moves.ts';
import { viewGame } from '../../src/game/view.ts';
import { parse } from '../../src/kernel/fields.ts';
import { largeGame } from '../client/support.ts';
import { fill } from '../game/guide/fill-form.ts';
import { drawGames, randomPlayer, tableFor } from '../game/random-play.ts';
import { INPUTS } from '../game/table.ts';
import { SAMPLE_QUEST, SAMPLE_TABLES } from '../story/samples.ts';
import { afterGame } from '../story/support.ts';
import { useApi } from '../support/api.ts';
import { league, TO_PLAY } from '../support/league.ts';
import { useBrowser } from './browser.ts';
import { openStockForm } from './stock-form.ts';

vi.setConfig({ testTimeout: 240_000 });
const api = useApi();
const openPage = useBrowser();

/** Forms are alike if they ask for the same things, and so are the inputs for them. */
const kindOf = (mutation: string, form, input) =>
  `${mutation} ${Boolean(form.allOf)} ${JSON.stringify(input).match(/"\w+":/g)}`;

test('every move of a game can be entered in its form, and is accepted as the form submits it', async () => {
  const stock = await openStockForm(await openPage());
  const [tried, kinds] = [new Set(), new Set()];
  const untried = () => Object.keys(MOVES).filter((name) => !tried.has(name));
  for (const [i, drawn] of drawGames(8, 400).entries()) {
    if (i >= 20 && untried().length === 0) break;
    const player = randomPlayer(drawn.seed);
    // Equal crews bring a Roll Off.
    const t = tableFor(i === 0 ? { ...drawn, crews: [drawn.crews[0], drawn.crews[0]] } : drawn);
    while (!['ENDED', 'VOID'].includes(t.game.step)) {
      const actions = viewGame(t.record, []).legalActions();
      for (const { mutation, crewId, options, form: formOf } of actions.filter(
        (each) => i < 20 || !tried.has(each.mutation),
      )) {
        const [form, { input }] = [await formOf(), options[Math.floor(player.random() * options.length)]];
        if (kinds.has(kindOf(mutation, form, input))) continue;
        kinds.add(kindOf(mutation, form, input));
        const submitted = await stock.submit(form, input);
        const { refusal } = decide(t.record, mutation, crewId, parse(INPUTS[mutation], submitted), t.dice);
        expect(refusal, `${mutation} ${JSON.stringify(submitted)}`).toBeUndefined();
        tried.add(mutation);
      }
      const next = player.pick(actions);
      t.do(next.crewId, next.mutation, next.input);
    }
  }
  expect(untried()).toEqual([]);
});

const ACTIONS = 'legalActions { mutation crewId kind form options { input } }';

/** Enters each kind of form that the phase offers, takes each of `wanted` once, and gives the names of what it took. */
async function playStory(stock, { key, crewId }, wanted: string[]) {
  const [taken, kinds] = [[], new Set()];
  // With no option to copy, it gives the last choice for whatever is required.
  const inputFor = ({ form, options }) => options[0]?.input ?? fill(form, () => 0.99);
  for (;;) {
    const { story } = await api.crew(crewId, key, `story { ${ACTIONS} }`);
    if (!story) return taken;
    for (const action of story.legalActions) {
      const kind = kindOf(action.mutation, action.form, inputFor(action));
      if (!kinds.has(kind)) await stock.submit(action.form, inputFor(action));
      kinds.add(kind);
    }
    const action =
      story.legalActions.find(({ mutation }) => wanted.includes(mutation) && !taken.includes(mutation)) ??
      story.legalActions.find(({ kind }) => kind === 'AWAITED');
    const input = { ...(await stock.submit(action.form, inputFor(action))), crewId };
    const { refusal } = await api.mutate('act', { name: action.mutation, input }, key, 'refusal { message }');
    expect(refusal, `${action.mutation} ${JSON.stringify(input)}`).toBeNull();
    expect(taken.push(action.mutation)).toBeLessThan(40);
  }
}

test("a game and its Story Phase are played, and an attack offers only that model's weapons", async () => {
  const page = await openPage();
  const stock = await openStockForm(page);
  const { red, blue, gameId } = await largeGame(api, 4, TO_PLAY.slice(0, 1));
  const read = () => api.game(gameId, undefined, `result { winnerId } ${ACTIONS}`);
  async function take({ mutation, crewId, form, options }) {
    const input = { ...(await stock.submit(form, options[0].input)), gameId, crewId };
    const { key } = crewId === red.crewId ? red : blue;
    expect((await api.mutate(mutation, input, key, 'refusal { message }')).refusal).toBeNull();
  }

  let [game, hasAttacked] = [await read(), false];
  for (; !game.result; game = await read()) {
    const attack = !hasAttacked && game.legalActions.find(({ mutation }) => mutation === 'attack');
    if (attack) {
      const weaponsOf = async (place: number) => {
        await stock.draw(attack.form, { modelId: attack.form.properties.modelId.oneOf[place].const });
        return (await page.getByLabel('Weapon').first().locator('option').allTextContents()).filter((name) =>
          /Rifle|Shotgun|Pistol/.test(name),
        );
      };
      expect([await weaponsOf(0), await weaponsOf(1)]).toEqual([['Rifle'], ['Shotgun']]);
      hasAttacked = true;
      const casualty = { gameId, crewId: red.crewId, modelId: red.crew.models[3].id, status: 'INCAPACITATED' };
      await api.mutate('markModel', casualty, red.key);
    }
    if (game.legalActions[0].mutation === 'sealPurchases') {
      await stock.draw(game.legalActions[0].form);
      expect(await page.textContent('main')).toMatch(/The budget is \d+ Caps?/);
    }
    await take(attack || game.legalActions.find(({ kind }) => kind === 'AWAITED'));
  }
  expect(hasAttacked).toBe(true);
  expect(await playStory(stock, red, ['barter'])).toEqual(
    expect.arrayContaining(['treatWounded', 'barter', 'finishStory']),
  );
});

test("a Story Phase is played by a campaign's own tables", async () => {
  const stock = await openStockForm(await openPage());
  const { red } = await afterGame(api, {
    settings: { storyTables: SAMPLE_TABLES, questLines: [SAMPLE_QUEST] },
    red: { xp: 9, caps: 200, parts: 20, scoutingPoints: 6, facilities: ['CHEM_LAB', 'UNOPENED_VAULT'] },
  });
  const wanted = ['followQuestLine', 'takeRewards', 'trainCrew', 'scout'];
  expect(await playStory(stock, red, wanted)).toEqual(expect.arrayContaining([...wanted, 'finishStory']));
});

test('a crew is made and edited, and a paper game recorded, and each is accepted as its form submits it', async () => {
  const stock = await openStockForm(await openPage());
  const { red, blue, organiser, campaignId } = await league(api);
  const FORMS = 'legalActions { mutation form }';
  async function take({ legalActions }, name: string, wanted: object, ids: object, key: string, fields: string) {
    const { form } = legalActions.find(({ mutation }) => mutation === name);
    return api.mutate('act', { name, input: { ...(await stock.submit(form, wanted)), ...ids } }, key, fields);
  }
  const { me } = await api.query(`{ me { ${FORMS} } }`, {}, red.key);
  const made = await take(
    me,
    'createCrew',
    { name: 'Sample Greens', faction: 'Samples' },
    {},
    red.key,
    'crew { name }',
  );
  expect(made.crew).toEqual({ name: 'Sample Greens' });

  const SHEET = 'caps models { id name rating perks }';
  const { crewId } = red;
  const before = await api.crew(crewId, undefined, SHEET);
  const actions = await api.crew(crewId, red.key, FORMS);
  const edited = await take(actions, 'editCrew', { caps: 7 }, { crewId }, red.key, `crew { ${SHEET} }`);
  expect(edited.crew).toEqual({ ...before, caps: 7 });

  const game = { crewId, opponentId: blue.crewId, winnerId: crewId };
  const desk = await api.campaign(campaignId, organiser.key, FORMS);
  const played = await take(
    desk,
    'recordPaperGame',
    game,
    { campaignId },
    organiser.key,
    'game { result { winnerId } }',
  );
  expect(played.game.result).toEqual({ winnerId: crewId });
});
