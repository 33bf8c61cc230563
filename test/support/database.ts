import { randomUUID } from 'node:crypto';
import { createTable } from '../../functions/local/database/create-table.ts';
import { startEmbeddedDatabase } from '../../functions/local/database/embedded-database.ts';

/** A fresh table: in memory, or on the server that TEST_DYNAMODB_ENDPOINT names. */
export async function startDatabase(): Promise<{ endpoint: string; tableName: string; stop(): Promise<void> }> {
  const endpoint = process.env.TEST_DYNAMODB_ENDPOINT;
  const database = endpoint ? { endpoint, stop: async () => {} } : await startEmbeddedDatabase();
  const tableName = `test-${randomUUID()}`;
  await createTable(database.endpoint, tableName);
  return { ...database, tableName };
}
