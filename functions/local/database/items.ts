// The table's raw items, past the store, for work on the whole table: backups, restores and clearing out.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  BatchWriteItemCommand,
  DynamoDBClient,
  paginateQuery,
  paginateScan,
  type ScanInput,
  type WriteRequest,
} from '@aws-sdk/client-dynamodb';
import { KEYS } from '../../../src/store/attributes.ts';
import { emulatorIdentity } from '../../../src/store/client.ts';
import type { Attributes } from '../../../src/store/item.ts';
import type { TableSettings } from '../../../src/store/table.ts';

// Small pages keep the embedded database free for players meanwhile.
const PAGE_SIZE = 500;
const BATCH_SIZE = 25;
const BATCHES_AT_ONCE = 4;
const ATTEMPTS = 10;

export const streamOf = (item: Attributes): string => String(item[KEYS.partition]?.S);
export const versionOf = (item: Attributes): number => Number(item[KEYS.sort]?.N);

export class Items {
  readonly #client: DynamoDBClient;
  readonly #name: string;
  readonly #stopping: { abortSignal?: AbortSignal };

  constructor({ name, endpoint, config }: TableSettings, stopping?: AbortSignal) {
    // No player is waiting, so this is more patient than the store's client.
    const patience = { maxAttempts: ATTEMPTS, requestHandler: { requestTimeout: 60_000, throwOnRequestTimeout: true } };
    this.#client = new DynamoDBClient({ ...(endpoint ? emulatorIdentity(endpoint) : config), ...patience });
    this.#name = name;
    this.#stopping = { abortSignal: stopping };
  }

  /** Each stream's items come together, oldest first. */
  async *scan(filter: Omit<ScanInput, 'TableName'> = {}): AsyncGenerator<Attributes> {
    const input = { TableName: this.#name, ConsistentRead: true, ...filter };
    for await (const page of paginateScan({ client: this.#client, pageSize: PAGE_SIZE }, input, this.#stopping))
      yield* page.Items ?? [];
  }

  async *of(stream: string): AsyncGenerator<Attributes> {
    const input = {
      TableName: this.#name,
      ConsistentRead: true,
      KeyConditionExpression: '#stream = :stream',
      ExpressionAttributeNames: { '#stream': KEYS.partition },
      ExpressionAttributeValues: { ':stream': { S: stream } },
    };
    for await (const page of paginateQuery({ client: this.#client, pageSize: PAGE_SIZE }, input, this.#stopping))
      yield* page.Items ?? [];
  }

  /** Puts and deletes with no conditions, in any order. */
  async write(requests: AsyncIterable<WriteRequest> | Iterable<WriteRequest>): Promise<void> {
    const waiting: WriteRequest[] = [];
    const flush = async (): Promise<void> => {
      const sending: Promise<void>[] = [];
      while (waiting.length > 0) sending.push(this.#send(waiting.splice(0, BATCH_SIZE)));
      await Promise.all(sending);
    };
    for await (const request of requests) if (waiting.push(request) === BATCH_SIZE * BATCHES_AT_ONCE) await flush();
    await flush();
  }

  close(): void {
    this.#client.destroy();
  }

  /** A throttled table takes part of a batch, and hands back the rest. */
  async #send(batch: WriteRequest[], failures = 0): Promise<void> {
    const command = new BatchWriteItemCommand({ RequestItems: { [this.#name]: batch } });
    const rest = (await this.#client.send(command, this.#stopping)).UnprocessedItems?.[this.#name] ?? [];
    if (rest.length === 0) return;
    if (failures === ATTEMPTS) throw new Error('The table is too busy to take more writes.');
    await sleep(50 * 2 ** failures);
    await this.#send(rest, rest.length < batch.length ? 0 : failures + 1);
  }
}

export async function withItems<Result>(
  table: TableSettings,
  use: (items: Items) => Promise<Result>,
  stopping?: AbortSignal,
): Promise<Result> {
  const items = new Items(table, stopping);
  return use(items).finally(() => items.close());
}
