import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { bundleServer, ROOT } from '../../scripts/bundle.ts';

// The developer's own settings must never point a test at a real table.
const SETTINGS = /^(AWS_|PORT$|PUBLIC_URL$|DATA_DIR$|TABLE_NAME$|DYNAMODB_ENDPOINT$|INVITATION_CODE$)/;

export function cleanEnvironment(env: Record<string, string> = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !SETTINGS.test(name));
  return { ...Object.fromEntries(inherited), AWS_EC2_METADATA_DISABLED: 'true', ...env };
}

/** An empty folder that lasts until the end of the test. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'reach-referee-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The command that starts the server as `npm start` builds it, which is built once for the whole run. */
export async function builtServer(): Promise<string[]> {
  const shared = join(inject('scratch'), 'server');
  if (!existsSync(shared)) {
    const own = mkdtempSync(`${shared}-`);
    await bundleServer(own);
    // The bundle leaves the embedded database outside.
    symlinkSync(join(ROOT, 'node_modules'), join(own, 'node_modules'), 'junction');
    // Another worker may have finished first.
    await rename(own, shared).catch(() => {});
  }
  return [process.execPath, join(shared, 'index.mjs')];
}

/** Runs a command that starts the server, until the end of the test at the latest. */
export function launch(
  [command, ...args]: string[],
  { cwd, env }: { cwd?: string; env?: Record<string, string> } = {},
) {
  const child = spawn(command, args, { cwd, env: cleanEnvironment(env), detached: true });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const exited = once(child, 'close').then(([code]) => ({ code, ...output }));

  /** Signals the whole process group, as Ctrl-C does, and so reaches a server under npm. */
  const stop = (signal: NodeJS.Signals) => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-(child.pid as number), signal);
    return exited;
  };
  onTestFinished(async () => void (await stop('SIGKILL')));

  const listening = new Promise<string>((resolve) =>
    child.stdout.on('data', () => {
      const url = output.stdout.match(/listening on (\S+)\n/)?.[1];
      if (url) resolve(url);
    }),
  );
  const failed = async () => Promise.reject(new Error(`The server did not start: ${(await exited).stderr}`));
  return { pid: child.pid, exited, stop, url: () => Promise.race([listening, failed()]) };
}

/** Sends a GraphQL operation that is expected to work, and gives its data. */
export async function post(url: string, query: string, variables = {}, key?: string) {
  const response = await fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
    body: JSON.stringify({ query, variables }),
  });
  const { data, errors } = await response.json();
  if (errors) throw new Error(JSON.stringify(errors));
  return data;
}
