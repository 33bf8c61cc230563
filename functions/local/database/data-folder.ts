// The folder in which the embedded database keeps its data.
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Level } from 'level';
import './level-patches.ts';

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
