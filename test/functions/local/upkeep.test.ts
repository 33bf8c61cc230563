import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { checkBackup } from '../../../functions/local/backup/restore.ts';
import { withStorage } from '../../../functions/local/database/storage.ts';
import { startServer } from '../../../functions/local/server.ts';
import { FORMAT } from '../../../src/store/item.ts';
import { clientAt } from '../../support/api.ts';
import { entrant } from '../../support/crews.ts';
import { itemsIn } from '../../support/items.ts';
import { builtServer, launch, temporaryFolder } from '../../support/program.ts';

async function session(dataDir: string, use = async (_api): Promise<unknown> => undefined) {
  const lines = [];
  const server = await startServer({ port: 0, dataDir, log: (line) => lines.push(line) });
  const result = await use(clientAt(() => server.url)).finally(server.stop);
  expect(lines.filter(({ level }) => level === 'ERROR')).toEqual([]);
  return result;
}

function setDate(date: string) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${date}T12:00`), shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
}

const backupsIn = (dataDir: string) => readdirSync(join(dataDir, 'backups')).sort();
const itemsOf = async (dataDir: string, name: string) => (await checkBackup(join(dataDir, 'backups', name))).items;

test("each day's backup holds all that was played that day, and the last seven are kept", async () => {
  const dataDir = temporaryFolder();
  await session(dataDir);
  expect(backupsIn(dataDir)).toEqual([]);
  writeFileSync(join(dataDir, 'backups', 'mine.backup'), '');
  for (let day = 1; day <= 8; day++) {
    setDate(`2040-03-0${day}`);
    await session(dataDir, (api) => api.player());
  }
  await session(dataDir, (api) => api.player());
  expect(backupsIn(dataDir)).toEqual([...[2, 3, 4, 5, 6, 7, 8].map((day) => `2040-03-0${day}.backup`), 'mine.backup']);
  expect([await itemsOf(dataDir, '2040-03-07.backup'), await itemsOf(dataDir, '2040-03-08.backup')]).toEqual([7, 9]);
  expect(statSync(join(dataDir, 'backups')).mode & 0o077).toBe(0);
});

test('a folder that an earlier release wrote is backed up once, before anything is served', async () => {
  const dataDir = temporaryFolder();
  const name = `before-format-${FORMAT}.backup`;
  await session(dataDir, (api) => api.player());
  expect(backupsIn(dataDir)).not.toContain(name);
  // Earlier releases kept no record of their format.
  rmSync(join(dataDir, 'format'));
  const blocked = join(dataDir, 'backups', name);
  mkdirSync(blocked);
  await expect(session(dataDir)).rejects.toThrow('could not be backed up before its upgrade');
  rmSync(blocked, { recursive: true });

  await session(dataDir, async (api) => {
    expect(existsSync(blocked)).toBe(true);
    await api.player();
  });
  await session(dataDir);
  expect(await itemsOf(dataDir, name)).toBe(1);
});

test('expired demos are cleared, and nothing else is', async () => {
  const dataDir = temporaryFolder();
  const stored = () =>
    withStorage({ dataDir }, ({ table }) => itemsIn({ endpoint: table.endpoint, tableName: table.name }).all());
  setDate('2040-03-01');
  await session(dataDir, (api) => Promise.all([api.mutate('createDemoGame', {}), entrant(api, 'Sample')]));
  const before = await stored();
  await session(dataDir);
  expect(await stored()).toEqual(before);
  setDate('2040-03-03');
  await session(dataDir);
  const lasting = before.filter(({ expires }) => !expires);
  expect(lasting.length).toBeLessThan(before.length);
  expect(await stored()).toEqual(lasting);
});

const hasPrlimit = spawnSync('prlimit', ['--version']).status === 0;

async function fullDisk() {
  const dataDir = temporaryFolder();
  // A limit on the size of files makes the kernel cut a write short and refuse the rest, as a full disk does.
  const command = ['sh', '-c', 'ulimit -S -f 60; exec "$@"', 'sh', ...(await builtServer())];
  const program = launch(command, { env: { PORT: '0', DATA_DIR: dataDir } });
  const url = await program.url();
  const api = clientAt(() => url);
  const acknowledged = [];
  const addCrew = async () => void acknowledged.push(await entrant(api, 'Sample'));
  async function fill() {
    const untilRefused = async () => {
      for (let i = 0; i < 200; i++) await addCrew();
    };
    for (const refusal of await Promise.all([1, 2, 3].map(() => untilRefused().catch((error) => error))))
      expect(refusal).toMatchObject({ code: 'UNAVAILABLE', message: expect.stringContaining('disk is full') });
  }
  const readAll = async (through) => {
    for (const { crewId } of acknowledged) expect(await through.crew(crewId)).toMatchObject({ id: crewId });
  };
  await fill();
  expect(acknowledged.length).toBeGreaterThan(3);
  return { dataDir, program, api, addCrew, fill, readAll };
}

test('a full disk is named, reads go on, and nothing that was acknowledged is lost', async () => {
  const { dataDir, program, api, readAll } = await fullDisk();
  await readAll(api);
  expect((await program.stop('SIGKILL')).stderr).toMatch(/The disk is full.*once 10 MB are free/);
  await session(dataDir, async (restarted) => {
    await readAll(restarted);
    await entrant(restarted, 'Sample, later');
  });
});

test.skipIf(!hasPrlimit)(
  'saving goes on once there is room, with no restart, each time that the disk fills',
  async () => {
    const { dataDir, program, api, addCrew, fill, readAll } = await fullDisk();
    const limit = (bytes) => spawnSync('prlimit', ['--pid', String(program.pid), `--fsize=${bytes}:`]);
    limit('unlimited');
    await Promise.all([readAll(api), addCrew(), readAll(api), addCrew()]);
    limit(30_000);
    await fill();
    limit('unlimited');
    await addCrew();
    await program.stop('SIGKILL');
    await session(dataDir, readAll);
  },
);
