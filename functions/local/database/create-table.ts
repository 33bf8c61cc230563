import {
  CreateTableCommand,
  DynamoDBClient,
  ResourceInUseException,
  waitUntilTableExists,
} from '@aws-sdk/client-dynamodb';
import { KEYS } from '../../../src/store/attributes.ts';
import { emulatorIdentity } from '../../../src/store/client.ts';

export function emulatorClient(endpoint: string): DynamoDBClient {
  return new DynamoDBClient(emulatorIdentity(endpoint));
}

/** Makes the table on an emulator of DynamoDB, unless it is there already. On AWS the stack makes it. */
export async function createTable(endpoint: string, name: string): Promise<void> {
  const client = emulatorClient(endpoint);
  const create = new CreateTableCommand({
    TableName: name,
    BillingMode: 'PAY_PER_REQUEST',
    KeySchema: [
      { AttributeName: KEYS.partition, KeyType: 'HASH' },
      { AttributeName: KEYS.sort, KeyType: 'RANGE' },
    ],
    AttributeDefinitions: [
      { AttributeName: KEYS.partition, AttributeType: 'S' },
      { AttributeName: KEYS.sort, AttributeType: 'N' },
    ],
  });
  try {
    await client.send(create).catch((error: unknown) => {
      if (!(error instanceof ResourceInUseException)) throw error;
    });
    await waitUntilTableExists({ client, minDelay: 0.01, maxDelay: 0.2, maxWaitTime: 20 }, { TableName: name });
  } finally {
    client.destroy();
  }
}
