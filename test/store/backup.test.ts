// CI runs this file with DynamoDB Local as the table, so data moves between it and a folder, both ways.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { backUp } from '../../functions/local/backup/back-up.ts';
import { itemsAt } from '../../functions/local/backup/cut.ts';
import { checkBackup, restore } from '../../functions/local/backup/restore.ts';
import { withItems } from '../../functions/local/database/items.ts';
import { startServer } from '../../functions/local/server.ts';
import { encode, FORMAT } from '../../src/store/item.ts';
import { eventually } from '../functions/webhooks/support.ts';
import { clientAt, instanceOn } from '../support/api.ts';
import { club } from '../support/club.ts';
import { entrant } from '../support/crews.ts';
import { startDatabase } from '../support/database.ts';
import { codeOf } from '../support/instances.ts';
import { itemsIn } from '../support/items.ts';
import { play, TO_PLAY, TO_STEP_8, WHOLE_GAME } from '../support/league.ts';
import { builtServer, launch, temporaryFolder } from '../support/program.ts';

const program = await builtServer();
const run = (env, ...args) => launch([...program, ...args], { env: { PORT: '0', ...env } }).exited;
const newFile = () => join(temporaryFolder(), 'club.backup');

async function newTable() {
  const database = await startDatabase();
  onTestFinished(database.stop);
  const { endpoint, tableName } = database;
  const env = { DYNAMODB_ENDPOINT: endpoint, TABLE_NAME: tableName };
  return { endpoint, tableName, env, table: { name: tableName, endpoint }, items: itemsIn(database) };
}

async function serverOn(options) {
  const server = await startServer({ port: 0, ...options });
  onTestFinished(server.stop);
  return clientAt(() => server.url);
}

async function expectRefusal(exited, reason: string) {
  const { code, stdout, stderr } = await exited;
  expect(stderr.trimEnd().split('\n').at(-1)).toMatch(new RegExp(`^reach-referee: .*${reason}`));
  expect([code, stdout]).toEqual([1, '']);
}

const EVENTS = 'nodes { cursor type summary at }';
const ME = `{ me { id name version
  crews(first: 50) { nodes { id version name reach caps gameId history(first: 200) { ${EVENTS} } } }
  games(first: 50) { nodes { id version step events(first: 200) { ${EVENTS} } legalActions { mutation crewId }
    sides { crewId caps hasSealed purchases { stashCaps } } } } } }`;
const CAMPAIGN = `id name joinCode feed(first: 200) { ${EVENTS} } standings { crew { id reach } gamesPlayed wins draws losses }`;

/** A season with a finished game, a paper one, one in play, and one with a list sealed. */
async function season(api) {
  const sides = await club(api);
  const [green, gold] = [await sides.join('Green', 230), await sides.join('Gold', 200)];
  await play(api, sides, WHOLE_GAME);
  await sides.paper(green, gold, { winnerId: gold.crewId });
  const [grey, pink] = [await sides.join('Grey', 230), await sides.join('Pink', 200)];
  await play(api, { red: grey, blue: pink }, TO_PLAY);
  const [teal, rust] = [await sides.join('Teal', 230), await sides.join('Rust', 200)];
  const sealedId = await play(api, { red: teal, blue: rust }, TO_PLAY.slice(0, TO_STEP_8.length + 1));
  const players = [sides.red, sides.blue, green, gold, grey, pink, teal, rust];
  const everyRead = (through) =>
    Promise.all([
      through.campaign(sides.campaignId, sides.organiser.key, CAMPAIGN),
      ...players.map(({ key }) => through.query(ME, {}, key)),
    ]);
  return { everyRead, sealedId, rust };
}

test('a server goes from its folder to a table and back, and every read gives the same answer', async () => {
  const dataDir = temporaryFolder();
  const laptop = await serverOn({ dataDir });
  const { everyRead, sealedId, rust } = await season(laptop);
  const expected = await everyRead(laptop);

  // A second campaign plays throughout, and its organiser's table is checked against its games afterwards.
  const busy = await club(laptop);
  let isBackedUp = false;
  const keepPlaying = async (number: number) => {
    for (let round = 0; round < 25 && !isBackedUp; round++) {
      const [red, blue] = [
        await busy.join(`Red ${number}-${round}`, 230),
        await busy.join(`Blue ${number}-${round}`, 200),
      ];
      await play(laptop, { red, blue }, [['blue', 'acceptGame'], ...TO_PLAY.slice(1), ['red', 'concedeGame']]);
    }
  };
  const playing = Promise.all([1, 2, 3].map(keepPlaying));
  await eventually(async () => expect(Object.values(await busy.table()).some(([, played]) => played > 0)).toBe(true));
  const [there, back] = [newFile(), newFile()];
  const backup = await run({}, 'backup', there, '--data-dir', dataDir).finally(() => (isBackedUp = true));
  await playing;
  expect(backup).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Backed up \d+ items/) });
  expect(backup.stderr).toMatch(/Copying: item 1 of \d+/);
  expect(statSync(there).mode & 0o777).toBe(0o600);

  const cloud = await newTable();
  expect(await run(cloud.env, 'restore', there)).toMatchObject({ code: 0 });
  expect(await everyRead(instanceOn(cloud))).toEqual(expected);
  const newFolder = join(temporaryFolder(), 'data');
  expect(await run(cloud.env, 'backup', back)).toMatchObject({ code: 0 });
  expect(await run({}, 'restore', back, '--data-dir', newFolder)).toMatchObject({ code: 0 });
  const restored = await serverOn({ dataDir: newFolder });
  expect(await everyRead(restored)).toEqual(expected);

  const { standings } = await restored.campaign(
    busy.campaignId,
    undefined,
    'standings { gamesPlayed wins crew { id gameId lastGameId } }',
  );
  for (const { gamesPlayed, wins, crew } of standings) {
    const gameId = crew.gameId ?? crew.lastGameId;
    const result = gameId && (await restored.game(gameId, undefined, 'result { winnerId }')).result;
    expect([gamesPlayed, wins]).toEqual([result ? 1 : 0, result?.winnerId === crew.id ? 1 : 0]);
    expect(crew.gameId !== null).toBe(!!gameId && !result);
  }
  const seal = { gameId: sealedId, crewId: rust.crewId, purchases: {} };
  expect(await restored.mutate('sealPurchases', seal, rust.key)).toMatchObject({ refusal: null });
}, 180_000);

describe('the items of one moment', () => {
  const item = (stream: string, version: number, at: number, more = {}, isPlaceholder = false) =>
    encode({ stream, isPlaceholder, commit: { version, at, id: `${at}`, events: [], ...more } }).attributes;

  async function copied(moment: number, ...stored) {
    const { table, items } = await newTable();
    await Promise.all(stored.map(items.put));
    return withItems(table, async (source) => {
      const keys = [];
      for await (const each of itemsAt(source, moment)) keys.push(`${each.stream.S} ${each.seq.N}`);
      return keys.sort();
    });
  }

  test('leave out later commits, followers, sockets and what has expired', async () => {
    const stored = [
      ...[item('game#a', 1, 5), item('game#a', 2, 11), item('game#a', 3, 9)],
      ...[item('game#b', 1, 10), item('game#b', 2, 10, {}, true), item('game#b', 3, 10)],
      ...[item('connection#c', 1, 1), item('game#old', 2, 1, { expires: 1 })],
    ];
    expect(await copied(10, ...stored)).toEqual(['game#a 1', 'game#b 1']);
  });

  test('hold the whole of each transaction, and of those that come before it in any of its streams', async () => {
    const stored = [
      item('game#a', 1, 10, { with: { 'crew#b': 3 } }),
      item('crew#b', 1, 1),
      item('crew#b', 2, 11, { with: { 'player#c': 1 } }),
      item('player#c', 1, 11, { with: { 'crew#b': 2 } }),
      item('crew#b', 3, 12, { with: { 'game#a': 1 } }),
      item('crew#b', 4, 13),
    ];
    expect(await copied(10, ...stored)).toEqual(['crew#b 1', 'crew#b 2', 'crew#b 3', 'game#a 1', 'player#c 1']);
  });

  test('are refused if a stream has a gap', () =>
    expect(copied(10, item('crew#a', 1, 1), item('crew#a', 3, 1))).rejects.toThrow('crew#a lacks item 2'));
});

async function smallBackup(players = 1) {
  const source = await newTable();
  const api = instanceOn(source);
  const crews = await Promise.all(Array.from({ length: players }, (_, i) => entrant(api, `Sample ${i}`)));
  const path = newFile();
  await backUp(source.table, path);
  return { source, path, crews };
}

test('a file that is cut, altered or newer is refused, and no folder is made', async () => {
  const { path } = await smallBackup();
  const whole = readFileSync(path);
  const text = gunzipSync(whole).toString();
  const written = (bytes) => {
    const bad = newFile();
    writeFileSync(bad, bytes);
    return bad;
  };
  const damaged = [
    ...[0, 5, whole.length >> 1, whole.length - 1].map((length) => whole.subarray(0, length)),
    whole.map((byte, i) => (i === 100 ? byte ^ 1 : byte)),
    text,
    ...[
      text.replace('"seq":{"N":"1"}', '"seq":{"N":"7"}'),
      text.replace(/\n.*\n/, '\n'),
      text.replace(/.*\n$/, ''),
      `${text}${text.split('\n')[1]}\n`,
      'null\n',
    ].map((each) => gzipSync(each)),
  ];
  for (const bytes of damaged) await expect(checkBackup(written(bytes))).rejects.toThrow('is not a whole backup');
  const newer = written(gzipSync(text.replace(`"format":${FORMAT}`, `"format":${FORMAT + 1}`)));
  await expect(checkBackup(newer)).rejects.toThrow('newer format');
  await expect(checkBackup(newFile())).rejects.toThrow('cannot be read');

  const DATA_DIR = join(temporaryFolder(), 'data');
  await expectRefusal(run({ DATA_DIR }, 'restore', written(damaged[2])), 'cut short');
  expect(existsSync(DATA_DIR)).toBe(false);
});

test('a target with other data is refused, and so is a backup over a file or of nothing', async () => {
  const [{ path }, { source }] = await Promise.all([smallBackup(), smallBackup()]);
  const [items, bytes] = [await source.items.all(), readFileSync(path)];
  await expectRefusal(run(source.env, 'restore', path), 'already holds other data');
  await expectRefusal(run(source.env, 'backup', path), 'already exists');
  expect([await source.items.all(), readFileSync(path)]).toEqual([items, bytes]);
  const folder = temporaryFolder();
  await expectRefusal(run({ DATA_DIR: folder }, 'backup', join(folder, 'file')), 'There is no data in');
  await expectRefusal(run(source.env, 'backup', join(folder, 'missing', 'file')), 'file cannot be written');
  await expectRefusal(run(source.env, 'backup', join(folder, 'file'), '--data-dir', folder), 'Give one of the two');
  expect(readdirSync(folder)).toEqual([]);
});

test('half a restore is not served or backed up, and only the same file finishes it', async () => {
  const [{ path, crews }, other] = await Promise.all([smallBackup(40), smallBackup()]);
  const target = await newTable();
  const backup = await checkBackup(path);
  // As on AWS, this one was running before the restore began.
  const running = await serverOn(target);
  const readCrew = () => codeOf(running.crew(crews[0].crewId));
  expect(await readCrew()).toBe('NOT_FOUND');
  const interrupt = (_, done: number) => {
    if (done === backup.items) throw new Error('Interrupted.');
  };
  await expect(restore(target.table, backup, { progress: interrupt })).rejects.toThrow('Interrupted.');
  expect((await target.items.all()).length).toBeGreaterThan(50);

  expect([await readCrew(), await codeOf(running.player())]).toEqual(['UNAVAILABLE', 'UNAVAILABLE']);
  await expect(serverOn(target)).rejects.toThrow('a restore that has not finished');
  await expect(backUp(target.table, newFile())).rejects.toThrow('a restore that has not finished');
  await expect(restore(target.table, await checkBackup(other.path))).rejects.toThrow('part of another backup');
  await restore(target.table, backup);
  expect(await readCrew()).toBe('OK');
  const api = await serverOn(target);
  for (const { key, crewId } of crews)
    expect((await api.query('{ me { crews { nodes { id } } } }', {}, key)).me.crews.nodes).toEqual([{ id: crewId }]);
  await expect(restore(target.table, backup)).rejects.toThrow('already been restored');
});
