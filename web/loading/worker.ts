// Lets the companion open when the network is down or the server is busy. It keeps the app's own files, and never an
// answer from the API. Their names hold hashes, so each release is a new worker.
import { download, FILES, isBusy } from './files.ts';

/** TypeScript's types for a worker cannot share a project with those for a page. */
interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const PAGE = '/play';
const CACHE = FILES.all.join();
// Some two minutes' worth. A browser ends a worker whose event lasts five.
const ATTEMPTS_TO_INSTALL = 30;
const ATTEMPTS_WHILE_SOMEONE_WAITS = 5;

/** One file at a time, to leave the server's functions for phones that are still opening the app. */
async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const path of [PAGE, ...FILES.all]) {
    const response = await download(path, ATTEMPTS_TO_INSTALL);
    if (!response.ok) throw new Error(`${path} is not in the server's release.`);
    // On AWS the page has a server of its own, which gets a new release a moment after the files do.
    if (path === PAGE && !(await response.clone().text()).includes(FILES.script))
      throw new Error('The page is of another release.');
    await cache.put(path, response);
  }
  await self.skipWaiting();
}

async function takeOver(): Promise<void> {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

function kept(path: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true });
}

/** The server is asked first, as it may have a new release. */
async function page(request: Request): Promise<Response> {
  const fresh = await fetch(request).catch(() => Response.error());
  return ((fresh.type === 'error' || isBusy(fresh)) && (await kept(PAGE))) || fresh;
}

async function asset(path: string): Promise<Response> {
  return (await kept(path)) ?? download(path, ATTEMPTS_WHILE_SOMEONE_WAITS);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.mode === 'navigate') event.respondWith(page(request));
  else if (pathname.startsWith('/assets/')) event.respondWith(asset(pathname));
});
