import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DynamoDBClient, QueryCommand } from '@aws-sdk/client-dynamodb';
import { KEYS } from '../../../src/store/attributes.ts';
import type { TableSettings } from '../../../src/store/table.ts';
import { createTable } from './create-table.ts';
import { FolderInUse, publishedEndpoint } from './data-folder.ts';
import { startEmbeddedDatabase } from './embedded-database.ts';

const DEFAULT_TABLE = 'reach-referee';
// A running server's database shares its process, so a slow call to it is waiting its turn, not lost.
// To give up as early as on AWS, and send it again, would only lengthen the queue.
const SHARED_TIMEOUT_MS = 15_000;

export interface StorageOptions {
  /** The embedded database's folder. Without one, data lasts only as long as the server. */
  dataDir?: string;
  /** A table to use instead of the embedded database: on AWS, unless there is an `endpoint`. */
  tableName?: string;
  /** An emulator of DynamoDB that is already running, such as DynamoDB Local. */
  endpoint?: string;
  /** Refuse a folder that holds no database, where a new one would be made. */
  mustExist?: boolean;
}

export interface Storage {
  table: TableSettings;
  description: string;
  /** The data folder, if the table is in one that this process has open. */
  folder?: string;
  stop(): Promise<void>;
}

/** Finds or makes the table, so that a wrong setting stops the start and not the first game. */
export async function openStorage({ dataDir, tableName, endpoint, mustExist }: StorageOptions): Promise<Storage> {
  if (endpoint) return external(`at ${endpoint}`, tableName ?? DEFAULT_TABLE, (name) => onEmulator(endpoint, name));
  if (tableName) return external('on AWS', tableName, onAws);
  // LevelDB keeps this file in every database.
  if (mustExist && !existsSync(join(dataDir ?? '', 'CURRENT')))
    throw new Error(`There is no data in ${dataDir}. Name the server's folder with DATA_DIR or --data-dir.`);
  const database = await startEmbeddedDatabase(dataDir);
  const table = await onEmulator(database.endpoint, DEFAULT_TABLE).catch((error: unknown) =>
    database.stop().then(() => Promise.reject(error)),
  );
  return {
    table: { ...table, config: database.direct },
    description: dataDir ?? 'in memory',
    folder: dataDir,
    stop: database.stop,
  };
}

/** For a command, which shares a data folder with the server that has it open, if one does. */
export async function withStorage<Result>(
  options: StorageOptions,
  use: (storage: Storage) => Promise<Result>,
): Promise<Result> {
  const storage = await openStorage(options).catch(async (error: unknown): Promise<Storage> => {
    const description = options.dataDir ?? '';
    const endpoint = error instanceof FolderInUse && (await publishedEndpoint(description));
    if (!endpoint) throw error;
    const table = { name: DEFAULT_TABLE, endpoint, attemptTimeoutMs: SHARED_TIMEOUT_MS };
    return { table, description, stop: async () => {} };
  });
  return use(storage).finally(storage.stop);
}

async function external(where: string, name: string, open: (name: string) => Promise<TableSettings>): Promise<Storage> {
  const description = `table ${name} ${where}`;
  const table = await open(name).catch((cause: Error) => {
    throw new Error(`Cannot use ${description}: ${cause.message || cause.name}`, { cause });
  });
  return { table, description, stop: async () => {} };
}

async function onEmulator(endpoint: string, name: string): Promise<TableSettings> {
  await createTable(endpoint, name);
  return { name, endpoint };
}

async function onAws(name: string): Promise<TableSettings> {
  // A client with no settings finds its region and credentials as the AWS CLI does.
  const client = new DynamoDBClient({});
  const probe = new QueryCommand({
    TableName: name,
    KeyConditionExpression: '#stream = :stream',
    ExpressionAttributeNames: { '#stream': KEYS.partition },
    ExpressionAttributeValues: { ':stream': { S: 'none' } },
  });
  await client.send(probe).finally(() => client.destroy());
  const { region, credentials } = client.config;
  return { name, config: { region, credentials } };
}
