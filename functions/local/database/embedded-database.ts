import { hash, randomUUID } from 'node:crypto';
import type { IncomingMessage, RequestListener, Server, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import dynalite from 'dynalite';
import db, { type Refusal, type Store } from 'dynalite/db/index.js';
import { close, listen } from '../listen.ts';
import { checkFolder, publishEndpoint, withdrawEndpoint } from './data-folder.ts';
import { refusal, type TransactionRequest, transactionsOn } from './transactions.ts';

export interface EmbeddedDatabase {
  /** Its path is a secret, new for each start, without which no request is answered. */
  endpoint: string;
  stop(): Promise<void>;
}

/** Serves DynamoDB's protocol on loopback, from a folder or, without one, from memory. */
export async function startEmbeddedDatabase(dataDir?: string): Promise<EmbeddedDatabase> {
  if (dataDir !== undefined) await checkFolder(dataDir);
  const { server, store } = openDynalite(dataDir);
  const secretPath = `/${randomUUID()}/`;
  guard(server, store, secretPath);
  const endpoint = (await listen(server, 0)) + secretPath;
  if (dataDir === undefined) return { endpoint, stop: () => close(server) };
  const stop = (): Promise<void> => withdrawEndpoint(dataDir).finally(() => close(server));
  await publishEndpoint(dataDir, endpoint).catch((error: unknown) => stop().then(() => Promise.reject(error)));
  return { endpoint, stop };
}

/** dynalite keeps its store to itself, so it is caught as it is made. */
function openDynalite(path: string | undefined): { server: Server; store: Store } {
  const { create } = db;
  let store: Store | undefined;
  db.create = (options) => {
    store = create(options);
    return store;
  };
  const server = dynalite({ path, createTableMs: 0 });
  db.create = create;
  return { server, store: store as Store };
}

function guard(server: Server, store: Store, secretPath: string): void {
  const transact = transactionsOn(store);
  const [answer] = server.listeners('request') as [RequestListener];
  const secretHash = hash('sha256', secretPath);
  server.removeAllListeners('request').on('request', (request, response) => {
    // dynalite checks no credentials. Hashes are compared, so that the time taken gives nothing away.
    if (hash('sha256', request.url ?? '') !== secretHash) return void response.writeHead(403).end();
    if (request.headers['x-amz-target'] === 'DynamoDB_20120810.TransactWriteItems')
      return void answerTransaction(transact, request, response);
    answer(request, response);
    // Its own listener throws when a caller gives up part-way, which would end the process.
    request.removeAllListeners('error');
  });
}

async function answerTransaction(
  transact: (request: TransactionRequest) => Promise<object>,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const send = (status: number, body: object) =>
    response.writeHead(status, { 'content-type': 'application/x-amz-json-1.0' }).end(JSON.stringify(body));
  try {
    send(200, await transact((await json(request)) as TransactionRequest));
  } catch (error) {
    const { statusCode = 500, message, body = refusal('InternalServerError', message).body } = error as Refusal;
    send(statusCode, body);
  }
}
