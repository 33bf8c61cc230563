import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { readBackup, writeBackup } from '../../functions/local/backup/file.ts';
import { streamOf } from '../../functions/local/database/items.ts';
import { ROOT } from '../../scripts/bundle.ts';
import { type Attributes, decode, encode, FORMAT } from '../../src/store/item.ts';
import { printRows, rounded } from '../figures.ts';
import { seeded } from '../inputs.ts';
import { NODE } from '../instances.ts';
import { startLocalServer } from '../local-server.ts';
import { challenge, newEntrants, playOut } from '../players.ts';

const PROGRAM = join(ROOT, 'dist', 'bench', 'server', 'index.mjs');
const DAY_MS = 24 * 60 * 60 * 1000;
// Backups must fit in this heap, whatever their size.
const HEAP_MB = 64;
// Node 24's young generation would otherwise outgrow that heap, which makes every collection a full one.
const HEAP_FLAGS = [`--max-old-space-size=${HEAP_MB}`, '--max-semi-space-size=8'];

/** Seconds from the start of the process to its end. */
async function timed(command: string, file: string, dataDir: string): Promise<number> {
  const started = performance.now();
  const args = [...HEAP_FLAGS, PROGRAM, command, file, '--data-dir', dataDir];
  await promisify(execFile)(NODE, args, { env: {} });
  return rounded((performance.now() - started) / 1000);
}

/** The items of two players, their crews and a whole game between them. */
async function oneGame(file: string): Promise<Attributes[]> {
  const server = await startLocalServer();
  try {
    const entrants = await newEntrants(server.send, 1);
    await playOut(await challenge(server.send, entrants), seeded(1), entrants);
    await timed('backup', file, server.dataDir);
  } finally {
    await server.stop();
  }
  const items: Attributes[] = [];
  for await (const item of readBackup(file)) items.push(item);
  return items;
}

/** The game itself, then copies under other ids, each played a day earlier. */
async function* copiesOf(items: readonly Attributes[], games: number): AsyncGenerator<Attributes> {
  yield* items;
  for (let copy = 1; copy < games; copy++)
    for (const item of items) {
      const { commit, snapshot } = decode(item);
      const earlier = { ...commit, at: commit.at - copy * DAY_MS };
      yield encode({ stream: `${streamOf(item)}-${copy}`, commit: earlier, snapshot }).attributes;
    }
}

/** Restores into a data folder and backs it up again, with `games` games and with ten times as many. */
export async function backups(games: number): Promise<object> {
  const folder = mkdtempSync(join(tmpdir(), 'reach-referee-backups-'));
  try {
    const sample = await oneGame(join(folder, 'sample.backup'));
    const rows = [];
    for (const size of [games, 10 * games]) {
      const [file, dataDir] = [join(folder, `${size}.backup`), join(folder, `${size}`)];
      const items = await writeBackup(file, FORMAT, copiesOf(sample, size));
      const restoreS = await timed('restore', file, dataDir);
      const backupS = await timed('backup', `${file}.again`, dataDir);
      rows.push({ games: size, items, fileKb: Math.round(statSync(file).size / 1024), backupS, restoreS });
    }
    return printRows(`Backups of a data folder, in a heap of ${HEAP_MB} MB`, rows);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
