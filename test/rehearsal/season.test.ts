// The synthesised functions, on Lambda's release of Node, in an account that enforces the template.
// The tests share that account, and the last judges what the others did in it.
import { createClient } from 'graphql-ws';
import { Webhook } from 'standardwebhooks';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import WebSocket from 'ws';
import { check } from '../../functions/local/check/check.ts';
import { compileValidators, restOn } from '../functions/rest/support.ts';
import { poll, received } from '../functions/webhooks/support.ts';
import { clientAt } from '../support/api.ts';
import { league, play, WHOLE_GAME } from '../support/league.ts';
import { deploy } from './account/account.ts';

vi.setConfig({ testTimeout: 300_000, hookTimeout: 300_000 });

let account: Awaited<ReturnType<typeof deploy>>;
const api = clientAt(() => account.url);

beforeAll(async () => {
  // The stand-ins run in this process, and a function that they kept waiting would log an error.
  compileValidators();
  account = await deploy();
});
afterAll(() => account?.stop());
afterEach(async () => {
  await account.settled();
  expect.soft(account.iam.denials()).toEqual([]);
  expect.soft(account.faults).toEqual([]);
});

/** Resolves at the first state. What it gives then always has the highest version that has been pushed. */
async function follow(key: string, selection: string) {
  const connectionParams = { authorization: `Bearer ${key}` };
  const client = createClient({ url: account.webSocketUrl, webSocketImpl: WebSocket, connectionParams });
  onTestFinished(() => client.dispose());
  const states = [];
  const next = ({ data }) => states.push(...Object.values(data));
  client.subscribe({ query: `subscription { ${selection} }` }, { next, error: next, complete() {} });
  await vi.waitUntil(() => states.length > 0, { timeout: 60_000 });
  return states;
}

/** Gives a campaign a webhook. What it returns gives the messages that came, once their signatures are checked. */
async function addWebhook({ campaignId, organiser }, format = 'STANDARD') {
  const path = `/${format}/${campaignId}`;
  const input = { campaignId, format, url: `https://receiver.invalid${path}` };
  const { webhook } = await api.mutate('addWebhook', input, organiser.key, 'webhook { secret }');
  return () =>
    account.delivered
      .filter(({ url }) => url.startsWith(path))
      .map(({ body, headers }) => new Webhook(webhook.secret).verify(body, headers));
}

test('a season is played, followed and delivered to its webhooks, with no error', async () => {
  const sides = await league(api);
  const { campaignId, organiser, red, blue } = sides;
  const organise = (name: string, input = {}) =>
    api.mutate(name, { campaignId, ...input }, organiser.key, 'refusal { message }');
  const { after } = await poll(api, 'campaign', campaignId);
  const [messages, chat] = [await addWebhook(sides), await addWebhook(sides, 'DISCORD')];
  const standings = await follow(organiser.key, `campaign(id: "${campaignId}") { standings { wins } }`);
  const lists = await Promise.all([red, blue].map(({ key }) => follow(key, 'me { games { nodes { id } } }')));
  await organise('proposeRound');
  await organise('publishRound', { number: 1 });

  let phones = [];
  async function mutate(name, ...rest) {
    const answer = await api.mutate(name, ...rest);
    if (name === 'acceptGame')
      phones = await Promise.all([red, blue].map(({ key }) => follow(key, `game(id: "${answer.game.id}") { step }`)));
    return answer;
  }
  const gameId = await play({ mutate }, sides, WHOLE_GAME);
  for (const phone of phones) await expect.poll(() => phone.map(({ step }) => step)).toContain('ENDED');
  for (const list of lists) expect(JSON.stringify(list)).toContain(gameId);
  await expect.poll(() => standings).toContainEqual({ standings: [{ wins: 1 }, { wins: 0 }] });

  for (const { key, crewId, crew } of [red, blue]) {
    const sheet = await follow(key, `crew(id: "${crewId}") { story { actionsLeft } }`);
    for (const [name, input] of [['barter', { modelId: crew.models[0].id, hits: 1 }], ['finishStory']])
      expect(await api.mutate(name, { crewId, ...input }, key, 'refusal { message }')).toEqual({ refusal: null });
    await expect.poll(() => sheet).toContainEqual({ story: null });
  }

  expect(await api.mutate('strikeGame', { gameId }, organiser.key, 'refusal { message }')).toEqual({ refusal: null });
  expect(await organise('closeCampaign')).toEqual({ refusal: null });
  await account.settled();
  expect(received(messages(), gameId)).toEqual((await poll(api, 'game', gameId)).nodes);
  const { nodes: feed } = await poll(api, 'campaign', campaignId, after);
  expect(messages().map(({ data }) => data.cursor)).toEqual(expect.arrayContaining(feed.map(({ cursor }) => cursor)));
  expect(JSON.stringify(chat())).toContain('Blue');
  expect([account.lambda.errors(), account.deadLetters]).toEqual([[], []]);
});

const TOURS = Object.values(import.meta.glob('../functions/rest/tour*.ts', { eager: true })).flatMap(Object.entries);

test.each(TOURS.filter(([name]) => name.startsWith('tour')))('the routes of %s all work', async (_, tour) => {
  async function http(method, path, headers, body) {
    const response = await fetch(account.url + path, { method, headers, body: body && Buffer.from(body) });
    return { statusCode: response.status, headers: Object.fromEntries(response.headers), body: await response.text() };
  }
  await tour(restOn({ http }));
  await account.settled();
  expect([account.lambda.errors(), account.deadLetters]).toEqual([[], []]);
});

test("an owner's check finds that everything works", async () => {
  const lines = [];
  expect(await check(account.url, (line) => lines.push(line)), lines.join('\n')).toBe(true);
});

test("the gateway's copy of the companion's page is the function's, with the same headers", async () => {
  const pageAt = async (path: string) => {
    const response = await fetch(account.url + path);
    const names = ['content-type', 'cache-control', 'content-security-policy', 'x-content-type-options'];
    return [response.status, await response.text(), ...names.map((name) => response.headers.get(name))];
  };
  // No route of the gateway's has this path, so it reaches the function.
  const functions = await pageAt('/play/');
  const { concurrency } = account.lambda;
  onTestFinished(() => void Object.assign(account.lambda, { concurrency }));
  account.lambda.concurrency = 0;
  expect((await pageAt('/play/'))[0]).toBe(503);
  expect([await pageAt('/play'), await pageAt('/play/games/sample?seat=1')]).toEqual([functions, functions]);
});

test('changes that could not be dispatched leave a dead letter, and go out with the next change', async () => {
  const sides = await league(api);
  const messages = await addWebhook(sides);
  const rename = (name: string) =>
    api.mutate('editCampaign', { campaignId: sides.campaignId, name }, sides.organiser.key);
  await account.settled();
  account.queues.isDown = true;
  await rename('During the outage');
  await account.settled();
  expect([account.deadLetters.length, messages()]).toEqual([1, []]);

  account.queues.isDown = false;
  await rename('After the outage');
  await account.settled();
  expect(messages()).toHaveLength(2);
});

test('every grant in the template has been used', () => {
  expect(account.iam.unused()).toEqual([]);
});
