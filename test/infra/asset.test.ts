// The deployed bundle has stubs in place of some libraries, which no other test meets.
import { auditServer } from 'graphql-http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createGateway } from '../../functions/local/gateway.ts';
import { close, listen } from '../../functions/local/listen.ts';
import { clientAt, clientOf } from '../support/api.ts';
import { entrant } from '../support/crews.ts';
import { startDatabase } from '../support/database.ts';
import { TO_PLAY } from '../support/league.ts';
import { apiAsset, synthesise } from './assembly.ts';
import { runFunction } from './runtime.ts';

/** Runs the API's asset behind the local gateway. */
async function deploy(env = {}) {
  const { endpoint, tableName, stop } = await startDatabase();
  const folder = await apiAsset();
  const newInstance = () => runFunction(folder, { TABLE_NAME: tableName, DYNAMODB_ENDPOINT: endpoint, ...env });
  const invoke = newInstance();
  const gateway = createGateway(invoke);
  const url = await listen(gateway, 0);
  onTestFinished(() => close(gateway).then(stop));
  return { url, api: clientAt(() => url), logged: invoke.logged, cold: () => clientOf(newInstance()) };
}

test('the stack names the handler that the asset exports', async () => {
  const [, { Properties }] = Object.entries((await synthesise()).template.Resources).find(([id]) =>
    id.startsWith('ApiLambda'),
  );
  expect(Properties.Handler).toBe('index.handler');
});

test('the asset passes the GraphQL-over-HTTP audit', async () => {
  const results = await auditServer({ url: `${(await deploy()).url}/graphql` });
  expect(results.filter(({ status }) => status !== 'ok').map(({ name, reason }) => `${name}: ${reason}`)).toEqual([]);
  expect(results.length).toBeGreaterThan(50);
});

test('the asset referees a game through all nine steps, to a result', async () => {
  const { api, url } = await deploy();
  const name = 'Équipe d’essai ☢ 見本';
  const crews = { red: await entrant(api, name, 230), blue: await entrant(api, 'Sample rivals', 200) };
  const { red, blue } = crews;
  const { game } = await api.mutate('startGame', { crewId: red.crewId, opponentId: blue.crewId }, red.key);
  const moves = [
    ...TO_PLAY,
    ['red', 'rummage', { dice: [7, 4], find: { kind: 'CAPS_AND_PARTS' } }],
    ['red', 'reportResult', { winnerId: red.crewId }],
    ['blue', 'reportResult', { winnerId: red.crewId }],
  ];
  const steps = new Set();
  for (const [side, mutation, input] of moves) {
    const { crewId, key } = crews[side];
    const answer = await api.mutate(mutation, { gameId: game.id, crewId, ...input }, key);
    expect(answer.refusal, mutation).toBeNull();
    steps.add(answer.game.step);
  }
  // Steps 1 to 3 need no decision from these crews.
  expect([...steps].join(' ')).toBe(
    'DETERMINE_OBJECTIVES DETERMINE_HAZARDS SET_UP_BATTLEFIELD PREPARE_CREWS PREPARE_ADVANTAGES STARTING_POSITIONS IN_PLAY ENDED',
  );

  // A query that recurs is compiled, and REST is served, by code that the asset loads late.
  const after = { name, caps: 39, parts: 4, gameId: null };
  for (let run = 0; run < 30; run++) expect(await api.crew(red.crewId)).toMatchObject(after);
  expect(await (await fetch(`${url}/v1/crews/${red.crewId}`)).json()).toMatchObject(after);
});

test("an instance that has loaded only a game's types answers anything else as a warm one does", async () => {
  const { api, cold } = await deploy();
  const { key, game } = await api.mutate('createDemoGame', {});
  const own = await entrant(api, 'Sample crew');
  const act = 'mutation ($input: ActInput!) { act(input: $input) { refusal { code } } }';
  const move = {
    name: 'adjust',
    input: { gameId: game.id, crewId: game.sides[0].crewId, reason: 'A sample', caps: 1 },
  };
  const requests = [
    [`{ game(id: "${game.id}") { version campaign { id } latestEvents { actorCrew { name } } } }`],
    ['{ __type(name: "Game") { fields { name } } }'],
    [`{ game(id: "${game.id}") { campaig { id } } }`],
    [act, { input: { name: 'editCrew', input: { crewId: own.crewId, notes: 'A sample' } } }, own.key],
    [act, { input: { name: 'createPlayer', input: {} } }, own.key],
  ];
  for (const request of requests) {
    const instance = cold();
    expect(await instance.query(act, { input: move }, key)).toEqual({ act: { refusal: null } });
    expect(await instance.send(...request)).toEqual(await api.send(...request));
    expect(await instance.query(act, { input: move }, key)).toEqual({ act: { refusal: null } });
  }
});

test('a failure is logged with its time, and a stack that names source files', async () => {
  const { url, logged } = await deploy({ TABLE_NAME: 'missing' });
  expect((await fetch(`${url}/v1/games/any`)).status).toBe(500);
  await vi.waitFor(() => expect(logged).toHaveLength(1));
  const [{ level, timestamp, error }] = logged;
  expect([level, new Date(timestamp).toISOString()]).toEqual(['ERROR', timestamp]);
  expect(error).toMatch(/src\/store\/table\.ts:\d+:\d+/);
  expect(error).not.toMatch(/index\.mjs|chunk-\w+\.mjs/);
});
