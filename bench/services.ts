// What AWS would provide, in a process of its own: DynamoDB, and the API through which a function posts to sockets.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, connect, createServer as createTcpServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { createTable } from '../functions/local/database/create-table.ts';
import { startEmbeddedDatabase } from '../functions/local/database/embedded-database.ts';
import { listen } from '../functions/local/listen.ts';
import { STORES } from './contenders.ts';

/** Stands in for the time that a call to DynamoDB, or a post to a socket, takes on AWS. */
const DELAY_MS = 4;
let isDelayed = true;

export interface Post {
  readonly connectionId: string;
  readonly body: string;
  /** Milliseconds on the machine's monotonic clock, which every process shares. */
  readonly at: number;
}

export interface Services {
  /** dynalite, in memory. */
  readonly endpoint: string;
  /** The same database, with each call held back by `DELAY_MS`. */
  readonly distantEndpoint: string;
  readonly webSocketUrl: string;
  /** The same, with each post held back by `DELAY_MS`. */
  readonly distantWebSocketUrl: string;
  /** For work that is not measured, and need not wait. */
  undelayed(work: () => Promise<unknown>): Promise<void>;
  /** What has been posted to sockets since this was last called. */
  takePosts(): Promise<Post[]>;
  stop(): void;
}

async function startDelay(endpoint: string): Promise<string> {
  const url = new URL(endpoint);
  const port = Number(url.port);
  const server = createTcpServer({ noDelay: true }, (caller) => {
    const target = connect({ host: url.hostname, port, noDelay: true });
    caller.on('data', (chunk) => (isDelayed ? setTimeout(() => target.write(chunk), DELAY_MS) : target.write(chunk)));
    target.pipe(caller);
    caller.on('close', () => target.destroy()).on('error', () => target.destroy());
    target.on('error', () => caller.destroy());
  }).listen(0, url.hostname);
  await once(server, 'listening');
  return endpoint.replace(`:${port}/`, `:${(server.address() as AddressInfo).port}/`);
}

async function serve(): Promise<void> {
  const posts: Post[] = [];
  const gateway = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    const body = await text(request);
    posts.push({ connectionId: request.url?.split('/').at(-1) ?? '', body, at: Number(process.hrtime.bigint()) / 1e6 });
    response.end();
  });
  const { endpoint } = await startEmbeddedDatabase();
  const webSocketUrl = `${(await listen(gateway, 0)).replace('http', 'ws')}/graphql`;
  const [distantEndpoint, distantWebSocketUrl] = await Promise.all([endpoint, webSocketUrl].map(startDelay));
  process.send?.({ endpoint, distantEndpoint, webSocketUrl, distantWebSocketUrl });
  process.on('disconnect', () => process.exit());
  process.on('message', (message) => {
    if (message === 'posts') process.send?.(posts.splice(0));
    else isDelayed = message === 'delay';
  });
}

export async function startServices(): Promise<Services> {
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  const child = fork(new URL(import.meta.url), ['--serve']);
  const [addresses] = (await once(child, 'message')) as [Omit<Services, 'takePosts' | 'undelayed' | 'stop'>];
  for (const name of STORES) await createTable(addresses.endpoint, name);
  return {
    ...addresses,
    async takePosts(): Promise<Post[]> {
      child.send('posts');
      return (await once(child, 'message'))[0];
    },
    async undelayed(work): Promise<void> {
      child.send('hurry');
      await work();
      child.send('delay');
    },
    stop: () => void child.kill(),
  };
}

if (process.argv[2] === '--serve') await serve();
