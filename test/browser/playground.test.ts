import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { post } from '../support/program.ts';
import { useSite } from './browser.ts';

const visit = useSite();

const EDITORS = {
  query: '.graphiql-query-editor .CodeMirror',
  variables: '.graphiql-editor-tool .CodeMirror >> nth=0',
  headers: '.graphiql-editor-tool .CodeMirror >> nth=1',
  answer: '.result-window .CodeMirror',
};
const read = (page: Page, editor: string) => page.locator(EDITORS[editor]).evaluate((it) => it.CodeMirror.getValue());
const write = (page: Page, editor: string, text: string) =>
  page.locator(EDITORS[editor]).evaluate((it, value) => it.CodeMirror.setValue(value), text);
const tabNames = (page: Page) => page.getByRole('tab').allInnerTexts();

async function ready(page: Page) {
  for (const selector of Object.values(EDITORS)) await page.locator(selector).waitFor({ state: 'attached' });
}

async function open(before = async (_page: Page) => {}) {
  const site = await visit();
  await before(site.page);
  await site.page.goto(`${site.url}/graphql`);
  await ready(site.page);
  return site;
}

const choose = (page: Page, tab: string) => page.getByRole('button', { name: tab, exact: true }).first().click();
const play = (page: Page) => page.getByRole('button', { name: /^Execute query/ }).click();
const note = (page: Page) => page.locator('.demo-note').innerText();
const everythingStored = (page: Page) => page.evaluate(() => JSON.stringify({ ...localStorage }));
const isFor = (route, text: string) => route.request().postData()?.includes(text);

async function reload(page: Page) {
  await page.reload();
  await ready(page);
}

async function addTab(page: Page, query: string) {
  await page.getByRole('button', { name: 'Add tab' }).click();
  await write(page, 'query', query);
  await stored(page, query);
}

/** Presses the play button, and gives the answer that the page then shows. */
async function run(page: Page, tab?: string) {
  if (tab) await choose(page, tab);
  const answered = page.waitForResponse((reply) => !reply.request().postData()?.includes('__schema'));
  await play(page);
  await answered;
  await page.getByRole('button', { name: /^Execute query/ }).waitFor();
  await expect.poll(() => read(page, 'answer')).not.toBe('');
  const { data, errors } = JSON.parse(await read(page, 'answer'));
  expect(errors).toBeUndefined();
  return data;
}

const stored = (page: Page, text: string) =>
  page.waitForFunction((wanted) => localStorage.getItem('graphiql:tabState')?.includes(wanted), text);

const ANSWERS = {
  ComputeBudget: { computeBudget: { total: 42, spent: 30, unspent: 12, problems: [] } },
  RollRaidTable: { rollRaidTable: { game: { raid: { outcome: 'WASTELAND_ENCOUNTER' } }, refusal: null } },
  Rummage: { rummage: { game: { sides: [{ caps: 39, parts: 9 }, { caps: 40 }] }, refusal: null } },
  SpendChem: { spendChem: { game: { sides: [{ chems: [{ chem: 'JET', available: 0, spent: 1 }] }, {}] } } },
  Odds: { oneRoll: { fraction: '3/50' }, withReroll: { fraction: expect.stringMatching(/^\d+\/\d+$/) } },
  Refusal: { rummage: { refusal: { code: 'CHEM_TOO_EXPENSIVE' } } },
  EventLog: { game: { events: { nodes: expect.arrayContaining([expect.objectContaining({ type: 'PlayStarted' })]) } } },
};
const QUERIES = Object.keys(ANSWERS);
const SAMPLES = QUERIES.toSpliced(-1, 0, 'FollowGame');

test.each([
  ['left to right', QUERIES],
  ['right to left', QUERIES.toReversed()],
])('every tab runs as it is, %s', async (_, order) => {
  const { page, expectNoFaults } = await open();
  expect(await tabNames(page)).toEqual(SAMPLES);
  for (const tab of order) expect(await run(page, tab), tab).toMatchObject(ANSWERS[tab]);
  expectNoFaults();
});

test('a tab that has used up its game moves to a fresh one, says so, and takes the others along', async () => {
  const { page, expectNoFaults } = await open();
  await run(page, 'RollRaidTable');
  const before = [await read(page, 'variables'), await read(page, 'headers')];
  expect(await run(page)).toMatchObject(ANSWERS.RollRaidTable);
  expect(await page.locator('.demo-note').innerText()).toContain('WRONG_STEP, so it ran on a fresh one');
  expect(before).not.toContain(await read(page, 'variables'));
  expect(before).not.toContain(await read(page, 'headers'));

  const tokensLeft = [];
  for (let i = 0; i < 5; i++) tokensLeft.push((await run(page, 'Rummage')).rummage.game.tokens.length);
  expect(tokensLeft).toEqual([3, 2, 1, 0, 3]);
  for (let i = 0; i < 2; i++) expect(await run(page, 'SpendChem')).toMatchObject(ANSWERS.SpendChem);
  const { game } = await run(page, 'EventLog');
  expect(game.events.nodes.slice(-2).map(({ type }) => type)).toEqual(['PlayStarted', 'ChemSpent']);

  const [sheet] = await Promise.all([page.waitForEvent('popup'), page.getByRole('link', { name: 'sheet' }).click()]);
  expect(await sheet.locator('desc').textContent()).toContain('Jet: 0 available, 1 spent');
  expectNoFaults();
});

test('a reload gives fresh games, and keeps whatever the visitor typed', async () => {
  const { page, expectNoFaults } = await open();
  await run(page, 'SpendChem');
  await run(page);
  const used = await read(page, 'variables');
  await run(page, 'ComputeBudget');
  await write(page, 'query', 'query Overwritten { chems { name } }');
  await stored(page, 'Overwritten');
  await page.getByRole('button', { name: 'Add tab' }).click();
  const mine = { query: 'query Mine { hazards { name } }', variables: '{"a":1}', headers: '{"x-mine":"kept"}' };
  for (const [editor, text] of Object.entries(mine)) await write(page, editor, text);
  for (const text of ['Mine', 'x-mine']) await stored(page, text);

  for (let i = 0; i < 2; i++) {
    await reload(page);
    expect(await tabNames(page)).toEqual([...SAMPLES, 'Overwritten', 'Mine']);
    for (const [editor, text] of Object.entries(mine)) expect(await read(page, editor)).toBe(text);
  }
  expect(await run(page, 'SpendChem')).toMatchObject(ANSWERS.SpendChem);
  expect(await read(page, 'variables')).not.toBe(used);
  expect(await page.locator('.demo-note').innerText()).not.toContain('fresh');
  expectNoFaults();
});

test("the schema's descriptions are there to read", async () => {
  const { page, expectNoFaults } = await open();
  await page.getByRole('button', { name: 'Show Documentation Explorer' }).click();
  await page.getByRole('link', { name: 'Query', exact: true }).click();
  await page.getByText('The exact odds of a Rummage').waitFor();
  expectNoFaults();
});

test.each([
  ['is refused', (route) => route.fulfill({ status: 429, json: { message: 'Too Many Requests' } })],
  ['hangs', () => {}],
])('if making a demo %s, the page says so and the calculators still run', async (_, mishap) => {
  const { page } = await open((fresh) =>
    fresh.route('**/graphql', (route) => (isFor(route, 'createDemoGame') ? mishap(route) : route.continue())),
  );
  expect(await note(page)).toContain('could not be made');
  expect(await run(page, 'ComputeBudget')).toMatchObject(ANSWERS.ComputeBudget);
});

test('the samples run in a browser that blocks storage', async () => {
  const { page, expectNoFaults } = await open((fresh) =>
    fresh.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      }),
    ),
  );
  expect(await run(page, 'Rummage')).toMatchObject(ANSWERS.Rummage);
  expectNoFaults();
});

test('a subscription shows the game at once, and again after a move', async () => {
  const { page, expectNoFaults } = await open();
  await choose(page, 'FollowGame');
  await play(page);
  await expect.poll(() => read(page, 'answer')).toContain('"caps": 32');
  await page.getByRole('button', { name: 'Make a move' }).click();
  await expect.poll(() => read(page, 'answer')).toContain('"caps": 33');
  expect(await run(page, 'Odds')).toMatchObject(ANSWERS.Odds);
  expectNoFaults();
});

test.each(['On', 'Off'])('a real key is not stored, with "Persist headers" %s', async (setting) => {
  const { page, url } = await open();
  const { key } = (await post(url, 'mutation { createPlayer(input: { name: "Sample" }) { key } }')).createPlayer;
  await page.getByRole('button', { name: 'Open settings dialog' }).click();
  await page.getByRole('button', { name: setting, exact: true }).click();
  await page.keyboard.press('Escape');
  await addTab(page, 'query Mine { me { name } }');
  await write(page, 'headers', JSON.stringify({ Authorization: `Bearer ${key}`, 'x-mine': 'sample' }));
  await write(page, 'variables', JSON.stringify({ unused: key }));
  expect(await run(page)).toEqual({ me: { name: 'Sample' } });
  await stored(page, 'YOUR_KEY');

  const kept = await everythingStored(page);
  expect(kept).not.toContain('rr_');
  expect(kept.includes('x-mine')).toBe(setting === 'On');
  await reload(page);
  await page.getByRole('button', { name: 'Show History' }).click();
  await page.locator('.graphiql-history-item-label').first().click();
  expect(await read(page, 'query')).toContain('Mine');
  expect(await read(page, 'headers')).not.toContain('rr_');
});

test('a key that is in storage already is taken out', async () => {
  const { page } = await open();
  await page.evaluate(
    (headers) => {
      localStorage.setItem('graphiql:headers', headers);
      localStorage.setItem('graphiql:queries', JSON.stringify({ queries: [{ query: '{ me { id } }', headers }] }));
    },
    JSON.stringify({ Authorization: `Bearer rr_${'a'.repeat(43)}` }),
  );
  await reload(page);
  expect(await everythingStored(page)).toMatch(/^(?!.*rr_).*me \{ id/);
});

test('an edited sample plays the same game as its link and the other tabs, after a reload', async () => {
  const { page } = await open();
  await choose(page, 'Rummage');
  await write(page, 'query', (await read(page, 'query')).replace('[7, 4]', '[6, 5]'));
  await stored(page, '[6, 5]');
  await reload(page);
  expect((await run(page)).rummage.events[0].summary).toContain('6 and 5');
  const { gameId } = JSON.parse(await read(page, 'variables'));
  expect(await page.getByRole('link', { name: 'sheet' }).getAttribute('href')).toContain(gameId);
  expect(JSON.stringify(await run(page, 'EventLog'))).toContain('6 and 5');
});

test("two windows keep each other's tabs", async () => {
  const { page, url } = await open();
  const other = await page.context().newPage();
  await other.goto(`${url}/graphql/`);
  await ready(other);
  await addTab(page, 'query First { chems { name } }');
  await addTab(other, 'query Second { chems { name } }');
  await addTab(page, 'query Third { chems { name } }');
  await reload(other);
  expect((await tabNames(other)).slice(SAMPLES.length).sort()).toEqual(['First', 'Second', 'Third']);
});

test('a slow answer goes to the tab that asked', async () => {
  const { page } = await open();
  const held = new Promise((hold) =>
    page.route('**/graphql', (route) => (isFor(route, 'ComputeBudget') ? hold(route) : route.continue())),
  );
  await play(page);
  const route = await held;
  expect(await run(page, 'Odds')).toMatchObject(ANSWERS.Odds);
  await Promise.all([page.waitForEvent('requestfinished'), route.continue()]);
  expect(await read(page, 'answer')).toContain('oneRoll');
  await choose(page, 'ComputeBudget');
  await expect.poll(() => read(page, 'answer')).toContain('"total": 42');
  await choose(page, 'Odds');
  expect(await read(page, 'answer')).toContain('oneRoll');
});

test('a sample moves on from an expired demo, and any other query is told of it', async () => {
  const { page } = await open();
  await choose(page, 'EventLog');
  const { gameId } = JSON.parse(await read(page, 'variables'));
  // The server answers for an expired game as it does for one that it never had.
  await page.route('**/graphql', (route) =>
    route.continue({ postData: route.request().postData()?.replace(gameId, 'gone') }),
  );
  expect(await run(page)).toMatchObject(ANSWERS.EventLog);
  expect(await note(page)).toContain('had expired');

  await addTab(page, '{ game(id: 1) { id } }');
  await play(page);
  await expect.poll(() => note(page)).toContain('lasts 24 hours');
});

test('on a phone, the query and its answer each have the width of the screen', async () => {
  const { page } = await open((fresh) => fresh.setViewportSize({ width: 390, height: 844 }));
  await run(page, 'EventLog');
  for (const editor of ['query', 'answer']) {
    const { x, y, width, height } = await page.locator(EDITORS[editor]).boundingBox();
    expect({
      editor,
      isWide: width > 300,
      isTall: height > 180,
      isOnScreen: x + width <= 390 && y + height <= 844,
    }).toEqual({ editor, isWide: true, isTall: true, isOnScreen: true });
  }
  const scroll = await page.locator(EDITORS.query).evaluate((it) => it.CodeMirror.getScrollInfo());
  expect(scroll.width).toBe(scroll.clientWidth);
});

test('a subscription to a game that has gone gets the hint too, and its tab is in view after a reload', async () => {
  const { page } = await open((fresh) => fresh.setViewportSize({ width: 390, height: 844 }));
  const gameId = '0'.repeat(24);
  await choose(page, 'FollowGame');
  await write(page, 'variables', JSON.stringify({ gameId }));
  await stored(page, gameId);
  await reload(page);
  await play(page);
  await page.getByText('A demo game lasts 24 hours.').waitFor();
  const { x, width } = await page.locator('.graphiql-tab-active').boundingBox();
  expect(x + width / 2).toBeLessThan(390);
});

test('on a phone, the variables and the headers can be read', async () => {
  const { page } = await open((fresh) => fresh.setViewportSize({ width: 360, height: 640 }));
  await choose(page, 'SpendChem');
  for (const editor of ['Variables', 'Headers']) {
    await page.getByRole('button', { name: editor, exact: true }).click();
    // A pane around it may cut it off, so this measures the part that can be seen.
    const seen = await page
      .locator(EDITORS[editor.toLowerCase()])
      .evaluate(
        (it) =>
          new Promise((done) =>
            new IntersectionObserver(([{ intersectionRect }]) => done(intersectionRect.height)).observe(it),
          ),
      );
    expect(seen, editor).toBeGreaterThan(80);
  }
});

test('a Chem that the crew never had is refused, and the game stays', async () => {
  const { page } = await open();
  await choose(page, 'SpendChem');
  const variables = await read(page, 'variables');
  await write(page, 'query', (await read(page, 'query')).replace('JET', 'PSYCHO'));
  await play(page);
  await expect.poll(() => read(page, 'answer')).toContain('NO_DOSE_AVAILABLE');
  expect(await read(page, 'variables')).toBe(variables);
  expect(await note(page)).not.toContain('fresh one');
});

test.each(['closes', 'goes silent'])('a subscription whose socket %s says so, and stops', async (how) => {
  const sockets = [];
  const { page } = await open(async (fresh) => {
    await fresh.clock.install();
    await fresh.routeWebSocket(/graphql/, (route) => {
      const server = route.connectToServer();
      route.onMessage((message) => !String(message).includes('"ping"') && server.send(message));
      sockets.push(route);
    });
  });
  await choose(page, 'FollowGame');
  await play(page);
  await expect.poll(() => read(page, 'answer')).toContain('"caps": 32');
  if (how === 'closes') await sockets[0].close({ code: 1000 });
  else for (const _ of ['the ping', 'its deadline']) await page.clock.fastForward(31_000);
  await page.getByText('this is no longer live').waitFor();
  await page.getByRole('button', { name: /^Execute query/ }).waitFor();
});

test("on a phone, a picture's link opens it at the width of the screen", async () => {
  const { page, url } = await open((fresh) => fresh.setViewportSize({ width: 390, height: 844 }));
  await choose(page, 'SpendChem');
  const phone = await page
    .context()
    .browser()
    .newPage({ viewport: { width: 390, height: 844 }, isMobile: true });
  await phone.goto(url + (await page.getByRole('link', { name: 'battlefield' }).getAttribute('href')));
  expect(
    await phone.evaluate(() => [document.documentElement.width.baseVal.value, Math.round(visualViewport.width)]),
  ).toEqual([422, 422]);
  await phone.close();
});
