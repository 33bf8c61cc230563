// The server keeps a spare copy of the key in a cookie, which outlasts this page's own storage on an iPhone.
import { playerKey } from '../api/keys.ts';

const PATIENCE_MS = 10_000;
const PAUSE_MS = 1000;

// Each waits for the one before, so that a slow request to keep a key cannot undo a later one to forget it.
let latest: Promise<Response | undefined> = Promise.resolve(undefined);

/** Resolves to nothing if the server was out of reach. */
function send(method: string, key?: string): Promise<Response | undefined> {
  const headers = key ? { authorization: `Bearer ${key}` } : undefined;
  latest = latest
    .then(() => fetch('/play-key', { method, headers, keepalive: true, signal: AbortSignal.timeout(PATIENCE_MS) }))
    .then((response) => (response.status < 500 && response.status !== 429 ? response : undefined))
    .catch(() => undefined);
  return latest;
}

/** Brings back a key that has been erased. False if the server could not say whether there is one. */
async function recall(): Promise<boolean> {
  const response = await send('POST');
  const spare = await response?.json().catch(() => undefined);
  if (spare?.key && !playerKey.get()) playerKey.set(spare.key);
  return response !== undefined;
}

let recalled = Promise.resolve(false);

function sync(): void {
  const key = playerKey.get();
  if (key) void send('POST', key);
  else recalled = recall();
}

/** Keeps the spare up to date from now on, and the key too. No screen waits for it. */
export function keepSpareKey(): void {
  playerKey.watch(() => playerKey.get() && sync());
  addEventListener('online', sync);
  sync();
}

/** A player whose key was erased can start afresh before the spare has come. It must not be lost to their new key. */
export async function takeNewKey(key: string): Promise<void> {
  for (let pause = 0; !(await recalled); pause = PAUSE_MS)
    recalled = new Promise((resume) => setTimeout(resume, pause)).then(recall);
  if (!playerKey.get()) playerKey.set(key);
}

/** False if the server was out of reach, and the spare would bring the key back. */
export async function forgetSpareKey(): Promise<boolean> {
  return (await send('DELETE'))?.ok ?? false;
}
