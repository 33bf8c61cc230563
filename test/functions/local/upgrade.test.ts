import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { backUp } from '../../../functions/local/backup/back-up.ts';
import { checkBackup, restore } from '../../../functions/local/backup/restore.ts';
import { withItems } from '../../../functions/local/database/items.ts';
import { withStorage } from '../../../functions/local/database/storage.ts';
import { startServer } from '../../../functions/local/server.ts';
import { upgradeAll } from '../../../functions/local/upgrade.ts';
import { FORMAT } from '../../../src/store/item.ts';
import { opened } from '../../store/formats/public-reads.ts';
import { startDatabase } from '../../support/database.ts';
import { fixture, itemsIn, revivingBytes } from '../../support/items.ts';
import { builtServer, launch, temporaryFolder } from '../../support/program.ts';

const inFormats = (name: string) => new URL(`../../store/formats/${name}`, import.meta.url);
const killed = JSON.parse(gunzipSync(readFileSync(inFormats('format-2-killed.json.gz'))).toString(), revivingBytes);
const [, ...format1] = fixture(inFormats('format-1.jsonl'));

const fill = (table, items) => withItems(table, (to) => to.write(items.map((Item) => ({ PutRequest: { Item } }))));
const all = ({ name, endpoint }) => itemsIn({ tableName: name, endpoint }).all();
const newFile = () => join(temporaryFolder(), 'club.backup');

async function tableOf(items = []) {
  const { tableName: name, endpoint, stop } = await startDatabase();
  onTestFinished(stop);
  await fill({ name, endpoint }, items);
  return { name, endpoint };
}

function idsIn(items) {
  const of = (kind) => items.flatMap(({ stream, seq }) => (seq.N === '1' && stream.S.split(`${kind}#`)[1]) || []);
  return { campaign: of('campaign'), game: of('game'), crew: of('crew') };
}

/** Each campaign, read with nothing before it, is as it would be after everything had been read. No read writes. */
async function expectWhole(items, keys = {}) {
  const [ids, instance] = [idsIn(items), opened(items)];
  const alone = await instance.read({ ...ids, game: [], crew: [] }, {});
  expect(await instance.read(ids, keys)).toMatchObject(alone);
  expect(instance.items.length).toBe(items.length);
}

/** What the release before left when it was killed after the first writes of a request. */
function killedIn(name: string, kill: number) {
  vi.useFakeTimers({ toFake: ['Date'], now: killed.killedAt, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const { setUp, writes, kills } = killed.cases.find((each) => each.name === name);
  return [...killed.base, ...setUp, ...kills[kill].landed.map((i) => writes[i])];
}

describe.each([
  ['a strike', 1],
  ['a start of the next season', 2],
])('%s that was cut off', (name, kill) => {
  test("is finished at a folder's first start, after its backup", async () => {
    const [items, dataDir] = [killedIn(name, kill), temporaryFolder()];
    await expect(expectWhole(items, killed.keys)).rejects.toThrow();
    await withStorage({ dataDir }, ({ table }) => fill(table, items));
    await (await startServer({ port: 0, dataDir })).stop();
    await expectWhole(await withStorage({ dataDir }, ({ table }) => all(table)), killed.keys);
    expect(await checkBackup(join(dataDir, 'backups', `before-format-${FORMAT}.backup`))).toMatchObject({ format: 2 });
  });

  test('is finished by a restore, which wakes no courier', async () => {
    const [path, target] = [newFile(), await tableOf()];
    await backUp(await tableOf(killedIn(name, kill)), path);
    await restore(target, await checkBackup(path));
    const restored = await all(target);
    await expectWhole(restored, killed.keys);
    expect(restored.filter(({ campaign }) => campaign)).toEqual([]);
  });
});

test('the command upgrades a table, and writes nothing when it is run again', async () => {
  const table = await tableOf(format1);
  const env = { DYNAMODB_ENDPOINT: table.endpoint, TABLE_NAME: table.name };
  const ran = await launch([...(await builtServer()), 'upgrade'], { env }).exited;
  expect(ran).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Checked \d+ records/) });
  const upgraded = await all(table);
  expect(upgraded.length).toBeGreaterThan(format1.length);
  await expectWhole(upgraded);
  await upgradeAll(table);
  expect(await all(table)).toEqual(upgraded);
});

test('a record that cannot be read is named, and holds up no other', async () => {
  const items = killedIn('a strike', 1);
  const broken = { stream: { S: 'campaign#broken' }, seq: { N: '1' }, format: { N: '2' }, commit: { S: '{' } };
  const table = await tableOf([...items, broken]);
  expect((await upgradeAll(table)).problem).toMatch(/^1 record could not be upgraded. The first is campaign broken/);
  await expectWhole((await all(table)).filter(({ stream }) => stream.S !== broken.stream.S));
});

test('a restore that keeps the format writes nothing that the earlier release would refuse', async () => {
  const [path, target] = [newFile(), await tableOf()];
  await backUp(await tableOf(format1), path);
  await restore(target, await checkBackup(path), { keepsFormat: true });
  const newer = (await all(target)).filter(({ format }) => format.N !== '1');
  expect(new Set(newer.map(({ stream }) => stream.S))).toEqual(new Set(['restore#table']));
});
