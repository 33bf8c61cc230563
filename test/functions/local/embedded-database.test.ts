import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PutItemCommand, ScanCommand, TransactWriteItemsCommand } from '@aws-sdk/client-dynamodb';
import db from 'dynalite/db/index.js';
import { Level } from 'level';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createTable, emulatorClient } from '../../../functions/local/database/create-table.ts';
import { startEmbeddedDatabase } from '../../../functions/local/database/embedded-database.ts';
import { withStorage } from '../../../functions/local/database/storage.ts';
import { createReferee } from '../../../src/service/referee.ts';
import { PLAYER } from '../../../src/service/request/kinds.ts';
import { openTable } from '../../../src/store/table.ts';
import { temporaryFolder } from '../../support/program.ts';

async function start(folder = temporaryFolder()) {
  const { endpoint, stop } = await startEmbeddedDatabase(folder);
  onTestFinished(stop);
  return endpoint;
}

test('a read leaves no iterator open', async () => {
  const endpoint = await start();
  await createTable(endpoint, 'sample');
  const opened = vi.spyOn(Level.prototype, 'values');
  await emulatorClient(endpoint).send(new ScanCommand({ TableName: 'sample' }));
  await expect(opened.mock.results[0].value.next()).rejects.toMatchObject({ code: 'LEVEL_ITERATOR_NOT_OPEN' });
});

test('another program is refused, whatever credentials it makes up', async () => {
  const endpoint = await start();
  await createTable(endpoint, 'sample');
  const { origin } = new URL(endpoint);
  for (const guess of [origin, `${origin}/${randomUUID()}/`])
    await expect(emulatorClient(guess).send(new ScanCommand({ TableName: 'sample' }))).rejects.toMatchObject({
      $metadata: { httpStatusCode: 403 },
    });
});

test('a web page is refused', async () => {
  const response = await fetch(new URL('/', await start()), { headers: { origin: 'http://127.0.0.1:1' } });
  expect([response.status, response.headers.get('access-control-allow-origin')]).toEqual([403, null]);
});

test("a new data folder is its owner's alone", async () => {
  const folder = join(temporaryFolder(), 'data');
  await start(folder);
  expect(statSync(folder).mode & 0o077).toBe(0);
});

test('a write is synced to the disk before it is acknowledged', async () => {
  const endpoint = await start();
  await createTable(endpoint, 'sample');
  const written = vi.spyOn(Level.prototype, '_put');
  const Item = { stream: { S: 'sample' }, seq: { N: '1' } };
  await emulatorClient(endpoint).send(new PutItemCommand({ TableName: 'sample', Item }));
  expect(written.mock.calls.map(([, , options]) => options.sync)).toEqual([true]);
  expect(written.mock.settledResults).toMatchObject([{ type: 'fulfilled' }]);
});

test('a transaction is one batch, synced to the disk before it is acknowledged', async () => {
  const endpoint = await start();
  await createTable(endpoint, 'sample');
  const written = vi.spyOn(Level.prototype, '_batch');
  const TransactItems = ['a', 'b', 'c'].map((S) => ({
    Put: { TableName: 'sample', Item: { stream: { S }, seq: { N: '1' } } },
  }));
  await emulatorClient(endpoint).send(new TransactWriteItemsCommand({ TransactItems }));
  expect(written.mock.calls.map(([operations, options]) => [operations.length, options.sync])).toEqual([[3, true]]);
  expect(written.mock.settledResults).toMatchObject([{ type: 'fulfilled' }]);
});

test('a caller that gives up part-way does not bring it down', async () => {
  const endpoint = await start();
  const { port, pathname } = new URL(endpoint);
  const socket = connect(Number(port), '127.0.0.1');
  await once(socket.end(`POST ${pathname} HTTP/1.1\r\nHost: local\r\nContent-Length: 100\r\n\r\n{`).resume(), 'close');
  expect((await fetch(endpoint)).status).toBe(200);
});

test('a call that waits its turn for longer than AWS is given is sent once, by the server or by a command', async () => {
  const dataDir = temporaryFolder();
  vi.restoreAllMocks();
  const put = Level.prototype._put;
  const addPlayer = ({ table }) =>
    createReferee({ table: openTable(table) })
      .call({})
      .streams.put(PLAYER, randomUUID(), undefined, { events: [{ type: 'PlayerCreated', name: 'Sample' }] });
  await withStorage({ dataDir }, async (server) => {
    vi.spyOn(Level.prototype, '_put').mockImplementation(async function (...args) {
      await sleep(2000);
      return put.apply(this, args);
    });
    const received = vi.spyOn(db, 'validateItem');
    await Promise.all([addPlayer(server), withStorage({ dataDir }, addPlayer)]);
    expect(received).toHaveBeenCalledTimes(2);
  });
});
