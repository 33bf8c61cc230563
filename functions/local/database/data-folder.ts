// The folder in which the embedded database keeps its data, and how Level is made to treat it.
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Level } from 'level';
import { refusal } from './transactions.ts';

// dynalite ends each query with `iterator.return()`, which Level calls `close()`. Without it every query leaks.
const openIterator = Level.prototype.values;
Level.prototype.values = function values(this: Level, options = {}) {
  const iterator = openIterator.call(this, options);
  return Object.assign(iterator, { return: () => iterator.close() });
} as typeof openIterator;

const failures = new WeakMap<Level, Error>();

/**
 * A write that fails can leave half a record in LevelDB's log, and whatever follows that is dropped when the folder is
 * next opened. So after one failure no write is acknowledged, while reads go on.
 */
async function unlessFailed(level: Level, write: () => Promise<void>): Promise<void> {
  if (!failures.has(level))
    await write().catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'LEVEL_IO_ERROR') throw error;
      const message = `The disk is full, or cannot be written to (${error.message}). Everything that was saved before is safe. Make room, then start the server again.`;
      failures.set(level, refusal('DiskFullException', message));
    });
  if (failures.has(level)) throw failures.get(level);
}

// dynalite gives a write no options. Without `sync`, a power cut loses writes that it has acknowledged.
for (const method of ['put', 'del', 'batch'] as const) {
  const write = Level.prototype[method] as (...args: unknown[]) => Promise<void>;
  Level.prototype[method] = function synced(this: Level, ...args: unknown[]) {
    return unlessFailed(this, () => write.call(this, ...args, { sync: true }));
  } as never;
}

export class FolderInUse extends Error {}

// dynalite hides why a folder will not open, and then throws from inside its first request.
export async function checkFolder(dataDir: string): Promise<void> {
  // Only its owner may read a new folder. If it cannot be made, opening it says why.
  await mkdir(dataDir, { recursive: true, mode: 0o700 }).catch(() => {});
  const folder = new Level(dataDir);
  try {
    await folder.open();
  } catch (error) {
    const { code, message } = (error as { cause: NodeJS.ErrnoException }).cause;
    if (code !== 'LEVEL_LOCKED') throw new Error(`The data folder ${dataDir} cannot be opened: ${message}`);
    throw new FolderInUse(
      `The data folder ${dataDir} is in use by another server. Stop that one, or choose another with DATA_DIR or --data-dir.`,
    );
  }
  await folder.close();
}

// Only one process can open the folder. Its owner's commands, such as a backup, reach that one through this file.
const endpointFile = (dataDir: string): string => join(dataDir, 'endpoint');

export async function publishEndpoint(dataDir: string, endpoint: string): Promise<void> {
  await withdrawEndpoint(dataDir);
  await writeFile(endpointFile(dataDir), endpoint, { flag: 'wx', mode: 0o600 });
}

export function withdrawEndpoint(dataDir: string): Promise<void> {
  return rm(endpointFile(dataDir), { force: true });
}

export function publishedEndpoint(dataDir: string): Promise<string | undefined> {
  return readFile(endpointFile(dataDir), 'utf8').catch(() => undefined);
}
