import { hash, randomUUID } from 'node:crypto';
import type { IncomingMessage, RequestListener, Server, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import type { DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';
import dynalite from 'dynalite';
import db, { type Store } from 'dynalite/db/index.js';
import { close, listen } from '../listen.ts';
import { checkFolder, publishEndpoint, withdrawEndpoint } from './data-folder.ts';
import { type Answerer, answererOn, directlyTo, TRANSACTION } from './direct-calls.ts';

export interface EmbeddedDatabase {
  /** Its path is a secret, new for each start, without which no request is answered. */
  endpoint: string;
  /** Makes a client in this process skip HTTP. It serves the store's calls alone. */
  direct: DynamoDBClientConfig;
  stop(): Promise<void>;
}

/** Serves DynamoDB's protocol on loopback, from a folder or, without one, from memory. */
export async function startEmbeddedDatabase(dataDir?: string): Promise<EmbeddedDatabase> {
  if (dataDir !== undefined) await checkFolder(dataDir);
  const { server, store } = openDynalite(dataDir);
  const secretPath = `/${randomUUID()}/`;
  const answer = answererOn(store);
  const direct = directlyTo(answer);
  guard(server, answer, secretPath);
  const endpoint = (await listen(server, 0)) + secretPath;
  if (dataDir === undefined) return { endpoint, direct, stop: () => close(server) };
  const stop = (): Promise<void> => withdrawEndpoint(dataDir).finally(() => close(server));
  await publishEndpoint(dataDir, endpoint).catch((error: unknown) => stop().then(() => Promise.reject(error)));
  return { endpoint, direct, stop };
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

function guard(server: Server, answer: Answerer, secretPath: string): void {
  const [passToDynalite] = server.listeners('request') as [RequestListener];
  const secretHash = hash('sha256', secretPath);
  server.removeAllListeners('request').on('request', (request, response) => {
    // dynalite checks no credentials. Hashes are compared, so that the time taken gives nothing away.
    if (hash('sha256', request.url ?? '') !== secretHash) return void response.writeHead(403).end();
    if (request.headers['x-amz-target'] === TRANSACTION) return void answerTransaction(answer, request, response);
    passToDynalite(request, response);
    // Its own listener throws when a caller gives up part-way, which would end the process.
    request.removeAllListeners('error');
  });
}

async function answerTransaction(answer: Answerer, request: IncomingMessage, response: ServerResponse): Promise<void> {
  // A caller that gives up part-way has sent no request, and hears no answer.
  const { statusCode, body } = await answer(TRANSACTION, await text(request).catch(() => ''));
  response.writeHead(statusCode, { 'content-type': 'application/x-amz-json-1.0' }).end(body);
}
