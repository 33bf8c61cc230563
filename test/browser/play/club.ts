// A laptop that serves the built package, and the phones around it. The benchmark uses this too.
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type BrowserContextOptions, chromium } from 'playwright-core';
import { bundleServer, ROOT } from '../../../scripts/bundle.ts';
import { watchingTaps } from './press.ts';
import { startWifi } from './wifi.ts';

/** Over HTTP, any name but localhost is not a secure context. */
const LAPTOP = 'laptop.test';

const PHONE = {
  viewport: { width: 360, height: 740 },
  isMobile: true,
  hasTouch: true,
  reducedMotion: 'reduce',
} as const;

async function startLaptop(folder: string, built?: string) {
  if (!built) await bundleServer(folder);
  const args = [built ?? join(folder, 'index.mjs'), '--port', '0', '--data-dir', join(folder, 'data')];
  // With no environment, no setting can point it at a real table.
  const server = spawn(process.execPath, args, { env: {}, stdio: ['ignore', 'pipe', 'inherit'] });
  const [greeting] = await once(server.stdout, 'data');
  return { server, url: String(greeting).match(/listening on (\S+)/)[1] };
}

/** `built` is the server's bundle, where there is one already. */
export async function openClub(built?: string) {
  // From here the bundle can find the embedded database.
  const cache = join(ROOT, 'node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'club-'));
  const [{ server, url }, browser] = await Promise.all([
    startLaptop(folder, built),
    chromium.launch({
      executablePath: execSync('command -v chromium', { encoding: 'utf8' }).trim(),
      // No other name resolves, so neither a page nor the browser itself can reach past loopback.
      args: [
        '--disable-quic',
        '--no-proxy-server',
        `--host-resolver-rules=MAP ${LAPTOP} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      ],
    }),
  ]);

  async function api(query: string, variables = {}, key?: string) {
    const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) };
    const body = JSON.stringify({ query, variables });
    const { data, errors } = await (await fetch(`${url}/graphql`, { method: 'POST', headers, body })).json();
    if (errors) throw new Error(JSON.stringify(errors));
    return data;
  }

  async function phone({
    key,
    host = LAPTOP,
    ...device
  }: BrowserContextOptions & { key?: string; host?: string } = {}) {
    const wifi = await startWifi(Number(new URL(url).port));
    const origin = `http://${host}:${wifi.port}`;
    const localStorage = key ? [{ name: 'reach-referee:play:key', value: JSON.stringify(key) }] : [];
    const storageState = { cookies: [], origins: [{ origin, localStorage }] };
    const context = await browser.newContext({ ...PHONE, ...device, storageState });
    await context.addInitScript(watchingTaps);
    const page = await context.newPage();
    return {
      page,
      wifi,
      origin,
      /** Opens a path of the app, or a link from another phone's screen. */
      open: (to = '') => page.goto(`${origin}/play${to.replace(/^http.*?\/play/, '')}`),
      close: () => context.close().finally(wifi.close),
    };
  }

  async function close() {
    server.kill();
    await Promise.all([once(server, 'exit'), browser.close()]);
    rmSync(folder, { recursive: true, force: true });
  }
  return { url, api, phone, close };
}
