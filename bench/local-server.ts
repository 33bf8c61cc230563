import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundleServer, ROOT } from '../scripts/bundle.ts';
import { NODE, profiling } from './instances.ts';
import type { Send } from './players.ts';

interface LocalServer {
  readonly url: string;
  readonly dataDir: string;
  /** Posts to `/graphql`, and times it as a client waits. */
  readonly send: Send;
  stop(): Promise<void>;
}

/** The bundled local server, in a process of its own, with its data on disk. */
export async function startLocalServer(): Promise<LocalServer> {
  const bundle = join(ROOT, 'dist', 'bench', 'server');
  await bundleServer(bundle);
  const dataDir = mkdtempSync(join(tmpdir(), 'reach-referee-load-'));
  const command = [...profiling('server'), join(bundle, 'index.mjs'), '--port', '0', '--data-dir', dataDir];
  const server = spawn(NODE, command, {
    env: {},
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  // A run that fails must not leave its server behind.
  process.once('exit', () => server.kill());
  const [greeting] = await once(server.stdout, 'data');
  const url = /http:\/\/127\.0\.0\.1:\d+/.exec(String(greeting))?.[0] as string;
  return {
    url,
    dataDir,
    async send(_, { headers, body }) {
      const started = performance.now();
      const response = await fetch(`${url}/graphql`, {
        method: 'POST',
        headers: headers as Record<string, string>,
        body,
      });
      return { status: response.status, headers: {}, body: await response.text(), ms: performance.now() - started };
    },
    async stop(): Promise<void> {
      server.kill();
      await once(server, 'exit');
      rmSync(dataDir, { recursive: true });
    },
  };
}
