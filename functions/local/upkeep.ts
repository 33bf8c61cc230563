// What DynamoDB does by itself on AWS, done for a data folder: backups, and deleting what has expired.
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { WriteRequest } from '@aws-sdk/client-dynamodb';
import { KEYS } from '../../src/store/attributes.ts';
import { FORMAT } from '../../src/store/item.ts';
import type { TableSettings } from '../../src/store/table.ts';
import type { Log } from '../runtime/log.ts';
import { backUp } from './backup/back-up.ts';
import { type Items, withItems } from './database/items.ts';
import { upgradeAll } from './upgrade.ts';

const DAILY_BACKUPS_KEPT = 7;
const EVERY_MS = 60 * 60 * 1000;
const DAILY = /^\d{4}-\d\d-\d\d\.backup$/;

export interface Upkeep {
  /** Something has been written since the last backup. */
  changed(): void;
  /** Brings today's backup up to date first. */
  stop(): Promise<void>;
}

/** Resolves once the folder has been backed up and upgraded for this release's format. The rest goes on in the background. */
export async function startUpkeep(table: TableSettings, dataDir: string, log?: Log): Promise<Upkeep> {
  await backUpBeforeNewFormat(table, dataDir);
  await oncePerFormat(join(dataDir, 'upgraded'), async () => {
    // What cannot be upgraded now is tried again when it is read, and at the next start.
    const { problem } = await upgradeAll(table);
    if (problem) log?.({ level: 'ERROR', error: problem });
    return !problem;
  });
  const folder = await backupsFolder(dataDir);

  let isChanged = !(await readdir(folder)).includes(todaysName());
  async function backUpToday(): Promise<void> {
    if (!isChanged) return;
    isChanged = false;
    await backUp(table, join(folder, todaysName())).catch((error: unknown) => {
      isChanged = true;
      throw error;
    });
    await dropOldBackups(folder);
  }

  let chores = Promise.resolve();
  const queue = (what: string, chore: () => Promise<void>): void => {
    chores = chores.then(chore).catch(({ message }: Error) => log?.({ level: 'ERROR', error: `${what}: ${message}` }));
  };
  const queueBackup = (): void => queue('The daily backup failed', backUpToday);
  const queueAll = (): void => {
    queue('Expired items could not be cleared', () => withItems(table, (items) => items.write(expired(items))));
    queueBackup();
  };
  queueAll();
  const timer = setInterval(queueAll, EVERY_MS);
  return {
    changed(): void {
      isChanged = true;
    },
    stop(): Promise<void> {
      clearInterval(timer);
      queueBackup();
      return chores;
    },
  };
}

async function backupsFolder(dataDir: string): Promise<string> {
  const folder = join(dataDir, 'backups');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return folder;
}

/** The file `record` holds the latest stored format for which the job has said that it is done. */
async function oncePerFormat(record: string, job: () => Promise<boolean>): Promise<void> {
  if (Number(await readFile(record, 'utf8').catch(() => 0)) >= FORMAT) return;
  if (await job()) await writeFile(record, `${FORMAT}\n`, { flush: true });
}

/** The release before cannot read what this one writes, so this backup is the way back to it. */
export function backUpBeforeNewFormat(table: TableSettings, dataDir: string): Promise<void> {
  return oncePerFormat(join(dataDir, 'format'), async () => {
    await backUp(table, join(await backupsFolder(dataDir), `before-format-${FORMAT}.backup`)).catch((cause: Error) => {
      const message = `The data could not be backed up before its upgrade, and is unchanged: ${cause.message}`;
      throw new Error(message, { cause });
    });
    return true;
  });
}

/** By the local date, which Swedish writes as year-month-day. */
function todaysName(): string {
  return `${new Date().toLocaleDateString('sv')}.backup`;
}

async function dropOldBackups(folder: string): Promise<void> {
  const names = await readdir(folder);
  // Today's is kept even if a wrong clock has left backups from the future.
  const others = names.filter((name) => DAILY.test(name) && name !== todaysName()).sort();
  const interrupted = names.filter((name) => name.endsWith('.partial'));
  for (const name of [...others.slice(0, 1 - DAILY_BACKUPS_KEPT), ...interrupted]) await rm(join(folder, name));
}

async function* expired(items: Items): AsyncGenerator<WriteRequest> {
  const keys = items.scan({
    ProjectionExpression: '#stream, #seq',
    FilterExpression: '#expires <= :now',
    ExpressionAttributeNames: { '#stream': KEYS.partition, '#seq': KEYS.sort, '#expires': KEYS.expiry },
    ExpressionAttributeValues: { ':now': { N: String(Math.floor(Date.now() / 1000)) } },
  });
  for await (const Key of keys) yield { DeleteRequest: { Key } };
}
