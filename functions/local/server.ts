import { createReferee } from '../../src/service/referee.ts';
import { CAMPAIGN } from '../../src/service/request/kinds.ts';
import { unlessRestoring } from '../../src/store/restoring.ts';
import { openTable } from '../../src/store/table.ts';
import { createHandler, type HandlerSettings } from '../api/handler.ts';
import { originOf, ownNetworks, reachableAt } from './addresses.ts';
import { assertNotHalfRestored } from './backup/restore-mark.ts';
import { CACHE_SCALE, inTurn } from './crowds.ts';
import { withItems } from './database/items.ts';
import { scanIds } from './database/scan.ts';
import { openStorage, type Storage, type StorageOptions } from './database/storage.ts';
import { createGateway } from './gateway.ts';
import { close, LOOPBACK, listen } from './listen.ts';
import { isProxied } from './proxy.ts';
import { localSockets } from './sockets.ts';
import { startUpkeep, type Upkeep } from './upkeep.ts';
import { startWebhooks } from './webhooks.ts';

export interface ServerOptions extends StorageOptions {
  /** 0 takes any free port. */
  port: number;
  /** The address to listen on. Any but loopback, the default, is taken to be open to other people. */
  host?: string;
  /** The origin of a reverse proxy in front of the server, such as `https://club.example`. */
  publicUrl?: string;
  invitationCode?: string;
  log?: HandlerSettings['log'];
}

export interface LocalServer {
  /** The origin, such as `http://127.0.0.1:4000`. */
  url: string;
  /** Where players reach it through a reverse proxy. */
  publicUrl?: string;
  /** If it is open to others, the origins at which they reach it, the likeliest first. */
  sharedAt?: string[];
  /** Where the data is, in words. */
  storage: string;
  stop(): Promise<void>;
}

function whyNot({ code }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND')
    return `${host} is not an address of this computer. Give --host alone, to listen on all of them.`;
  const reason = code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${code})`;
  return `Port ${port} ${reason}. Choose another with PORT or --port.`;
}

/** What has to be true of the data before anything is served from it. */
async function prepare({ table, folder }: Storage, log: ServerOptions['log']): Promise<Upkeep | undefined> {
  await withItems(table, assertNotHalfRestored);
  return folder === undefined ? undefined : startUpkeep(table, folder, log);
}

/** Serves the handler that Lambda runs. */
export async function startServer(options: ServerOptions): Promise<LocalServer> {
  const { port, host = LOOPBACK, publicUrl, invitationCode, log } = options;
  const isShared = ![LOOPBACK, '::1', 'localhost'].includes(host);
  const storage = await openStorage(options);
  const upkeep = await prepare(storage, log).catch((error: unknown) =>
    storage.stop().then(() => Promise.reject(error)),
  );
  const table = openTable({
    ...storage.table,
    onAppend: ({ campaignId }) => {
      upkeep?.changed();
      if (campaignId) webhooks.changed(campaignId);
    },
  });
  const referee = createReferee({ table: unlessRestoring(table), invitationCode, cacheScale: CACHE_SCALE });
  // Other people's webhooks, from the network, a proxy or a table on AWS, must not reach into this computer.
  let isOpenToOthers = isShared || publicUrl !== undefined || !storage.table.endpoint;
  const network = {
    get loopback(): boolean {
      return !isOpenToOthers;
    },
    barred: () => (isOpenToOthers ? ownNetworks() : []),
  };
  const webhooks = startWebhooks(referee, { network, log });
  const sockets = localSockets();
  const handler = inTurn(createHandler({ referee, sockets, log }));
  const gateway = createGateway(handler, publicUrl).on('request', (request) => {
    isOpenToOthers ||= isProxied(request);
  });
  sockets.serve(gateway, handler);
  const url = await listen(gateway, port, host).catch(async (cause: NodeJS.ErrnoException) => {
    await upkeep?.stop();
    await storage.stop();
    throw new Error(whyNot(cause, host, port), { cause });
  });
  webhooks.recover((stopping) => scanIds(storage.table, CAMPAIGN, { stopping }));
  const onNetwork = (): string[] =>
    reachableAt(host).map((address) => originOf(address, Number(new URL(url).port || 80)));
  return {
    url,
    publicUrl,
    sharedAt: isShared ? onNetwork() : undefined,
    storage: storage.description,
    async stop(): Promise<void> {
      await sockets.stop();
      await close(gateway);
      await webhooks.stop();
      await upkeep?.stop();
      await storage.stop();
    },
  };
}
