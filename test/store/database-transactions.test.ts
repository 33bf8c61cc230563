import { randomUUID } from 'node:crypto';
import { PutItemCommand, QueryCommand, TransactWriteItemsCommand } from '@aws-sdk/client-dynamodb';
import { afterAll, describe, expect, test } from 'vitest';
import { emulatorClient } from '../../functions/local/database/create-table.ts';
import { startDatabase } from '../support/database.ts';

// CI runs this file on DynamoDB Local too, which holds the embedded database to the same answers.
const database = await startDatabase();
afterAll(database.stop);
const client = emulatorClient(database.endpoint);
const TableName = database.tableName;

const keyOf = (stream: string) => ({ stream: { S: stream }, seq: { N: '1' } });
const put = (stream: string, text = 'sample') => ({
  Put: { TableName, Item: { ...keyOf(stream), text: { S: text } }, ConditionExpression: 'attribute_not_exists(seq)' },
});
const absent = (stream: string) => ({
  ConditionCheck: { TableName, Key: keyOf(stream), ConditionExpression: 'attribute_not_exists(seq)' },
});
const transact = (TransactItems, more = {}) => client.send(new TransactWriteItemsCommand({ TransactItems, ...more }));
const streams = (count: number) => Array.from({ length: count }, () => randomUUID());

async function textOf(stream: string) {
  const { Items } = await client.send(
    new QueryCommand({
      TableName,
      ConsistentRead: true,
      KeyConditionExpression: '#stream = :stream',
      ExpressionAttributeNames: { '#stream': 'stream' },
      ExpressionAttributeValues: { ':stream': { S: stream } },
    }),
  );
  return Items[0]?.text.S;
}
const textsOf = (names: string[]) => Promise.all(names.map(textOf));

test('every put is stored, and a check stores nothing', async () => {
  const [a, b, c] = streams(3);
  await transact([put(a, 'one'), absent(b), put(c, 'two')]);
  expect(await textsOf([a, b, c])).toEqual(['one', undefined, 'two']);
});

test('a failed condition stores nothing, and each item is given a reason in order', async () => {
  const [a, b, c, d] = streams(4);
  await transact([put(b), put(d)]);
  const failed = { Code: 'ConditionalCheckFailed', Message: expect.stringMatching(/^The conditional request failed/) };
  const error = await transact([put(a), put(b, 'other'), absent(c), absent(d)]).catch((error) => error);
  expect(error).toMatchObject({
    name: 'TransactionCanceledException',
    message:
      'Transaction cancelled, please refer cancellation reasons for specific reasons [None, ConditionalCheckFailed, None, ConditionalCheckFailed]',
  });
  expect(error.CancellationReasons).toEqual([{ Code: 'None' }, failed, { Code: 'None' }, failed]);
  expect(await textsOf([a, b])).toEqual([undefined, 'sample']);
});

test('a failed condition gives the item that was there, if asked', async () => {
  const [a] = streams(1);
  await transact([put(a)]);
  await expect(
    transact([{ Put: { ...put(a, 'other').Put, ReturnValuesOnConditionCheckFailure: 'ALL_OLD' } }]),
  ).rejects.toMatchObject({ CancellationReasons: [{ Item: put(a).Put.Item }] });
});

test('a condition can name attributes and values', async () => {
  const [a] = streams(1);
  await transact([put(a, 'first')]);
  const replace = (old: string) => ({
    Put: {
      ...put(a, 'second').Put,
      ConditionExpression: '#text = :old',
      ExpressionAttributeNames: { '#text': 'text' },
      ExpressionAttributeValues: { ':old': { S: old } },
    },
  });
  await expect(transact([replace('wrong')])).rejects.toMatchObject({ name: 'TransactionCanceledException' });
  await transact([replace('first')]);
  expect(await textOf(a)).toBe('second');
});

describe('limits', () => {
  const large = (count: number, bytes: number) => streams(count).map((name) => put(name, 'x'.repeat(bytes)));

  test.each([
    ['100 items', () => large(100, 1)],
    ['just under 4 MB', () => large(10, 409_000)],
  ])('%s is stored', async (_, make) => {
    const items = make();
    await transact(items);
    expect(await textOf(items.at(-1).Put.Item.stream.S)).toBeDefined();
  });

  test.each([
    ['101 items', () => large(100, 1), /less than or equal to 100/],
    ['more than 4 MB', () => large(11, 400_000), /4 ?MB/],
    ['an item over 400 KB', () => large(1, 409_600), /Item size has exceeded the maximum allowed size/],
    [
      'two puts of one item',
      (first) => [{ Put: { TableName, Item: keyOf(first) } }],
      /multiple operations on one item/,
    ],
    [
      'a check and a put of one item',
      () => streams(1).flatMap((name) => [absent(name), put(name)]),
      /multiple operations on one item/,
    ],
  ])('%s is refused whole', async (_, more, message) => {
    const [first] = streams(1);
    await expect(transact([put(first), ...more(first)])).rejects.toMatchObject({
      name: 'ValidationException',
      message: expect.stringMatching(message),
    });
    expect(await textOf(first)).toBeUndefined();
  });

  test('no items are refused', () => expect(transact([])).rejects.toMatchObject({ name: 'ValidationException' }));

  test('a table that is not there is refused', () =>
    expect(transact([{ Put: { ...put('a').Put, TableName: 'missing' } }])).rejects.toMatchObject({
      name: 'ResourceNotFoundException',
    }));
});

describe('a token', () => {
  test('makes a repeat succeed without writing', async () => {
    const [a] = streams(1);
    const token = { ClientRequestToken: randomUUID() };
    await transact([put(a)], token);
    await client.send(new PutItemCommand({ TableName, Item: put(a, 'later').Put.Item }));
    await transact([put(a)], token);
    expect(await textOf(a)).toBe('later');
  });

  test('cannot be used for other items', async () => {
    const [a, b] = streams(2);
    const token = { ClientRequestToken: randomUUID() };
    await transact([put(a)], token);
    await expect(transact([put(b)], token)).rejects.toMatchObject({ name: 'IdempotentParameterMismatchException' });
    expect(await textOf(b)).toBeUndefined();
  });

  test('of a cancelled transaction does not make its repeat succeed', async () => {
    const [a] = streams(1);
    await transact([put(a)]);
    const token = { ClientRequestToken: randomUUID() };
    for (const _ of [1, 2])
      await expect(transact([put(a, 'other')], token)).rejects.toMatchObject({ name: 'TransactionCanceledException' });
  });
});

test('of transactions in either order and a plain put that race for two items, one wins', async () => {
  const race = async () => {
    const [a, b] = streams(2);
    const outcomes = await Promise.allSettled([
      transact([put(a, '0'), put(b, '0')]),
      transact([put(b, '1'), put(a, '1')]),
      client.send(new PutItemCommand(put(b, '2').Put)),
    ]);
    const winners = outcomes.flatMap(({ status }, index) => (status === 'fulfilled' ? [`${index}`] : []));
    expect(winners).toHaveLength(1);
    expect(await textsOf([a, b])).toEqual([winners[0] === '2' ? undefined : winners[0], winners[0]]);
  };
  await Promise.all(Array.from({ length: 20 }, race));
});
