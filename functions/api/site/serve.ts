import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Fault } from '../../../src/kernel/fault.ts';
import { takesGzip } from '../compress.ts';
import { withEtag } from '../etag.ts';
import type { Exchange, InPath, Reply } from '../exchange.ts';
import { loaderSource, policyOf } from './policy.ts';

// `scripts/web.ts` builds this folder beside the bundle.
const FOLDER = new URL('web/', import.meta.url);

const ASSET = /^[a-z-]{1,20}\.\w{8}\.(js|css|svg|png|woff2)$/;

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.webmanifest': 'application/manifest+json',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

async function serveFile(exchange: Exchange, name: string, cacheControl: string): Promise<Reply> {
  const zipped = await readFile(new URL(`${name}.gz`, FOLDER));
  const isZipped = takesGzip(exchange.headers);
  const loader = name === 'play.html' ? loaderSource(String(gunzipSync(zipped))) : undefined;
  const sockets = URL.parse(exchange.call.webSocketUrl)?.origin ?? '';
  const headers = {
    'content-type': TYPES[extname(name)] as string,
    ...(isZipped && { 'content-encoding': 'gzip' }),
    'cache-control': cacheControl,
    'content-security-policy': policyOf(sockets, loader),
    vary: exchange.path === '/graphql' ? 'accept, accept-encoding' : 'accept-encoding',
  };
  return withEtag(exchange, headers, isZipped ? zipped : gunzipSync(zipped));
}

export function serveNamedFile(name: string): (exchange: Exchange) => Promise<Reply> {
  return (exchange) => serveFile(exchange, name, 'no-cache');
}

/** An asset's name holds a hash of its content, so a browser may keep it for good. */
export function serveAsset(exchange: Exchange, { name = '' }: InPath): Promise<Reply> {
  if (!ASSET.test(name) || !existsSync(new URL(`${name}.gz`, FOLDER)))
    throw new Fault('NOT_FOUND', 'There is no such asset. If a page asked for it, reload the page.');
  return serveFile(exchange, name, 'public, max-age=31536000, immutable');
}
