import { existsSync } from 'node:fs';
import { count } from '../../../src/kernel/words.ts';
import { type StorageOptions, withStorage } from '../database/storage.ts';
import { type Progress, progressOn } from '../progress.ts';
import { backUp } from './back-up.ts';
import { checkBackup, restore } from './restore.ts';
import type { HeldMessages } from './unsent-messages.ts';

async function report(job: (progress: Progress) => Promise<string[]>): Promise<void> {
  const { progress, clear } = progressOn(process.stderr);
  console.log((await job(progress).finally(clear)).join('\n'));
}

export function backupCommand(options: StorageOptions, path: string): Promise<void> {
  // Typing `backup` for `restore` must not destroy the only copy.
  if (existsSync(path)) throw new Error(`${path} already exists. Choose another name, or delete it first.`);
  return report((progress) =>
    withStorage({ ...options, mustExist: true }, async ({ table, description }) => {
      const items = await backUp(table, path, { progress });
      if (items === 0) throw new Error(`There is nothing to back up in ${description}.`);
      return [`Backed up ${count(items, 'item')} from ${description} to ${path}. It holds secrets: keep it private.`];
    }),
  );
}

function tellHeld(held: readonly HeldMessages[]): string[] {
  if (held.length === 0) return [];
  return [
    'These webhooks hold back what was unsent in the backup, as the old server may have sent it since:',
    ...held.map(
      ({ campaignId, campaignName, webhookId, messages }) =>
        `  ${count(messages, 'message')} of ${JSON.stringify(campaignName)} (campaign ${campaignId}, webhook ${webhookId})`,
    ),
    'An organiser sends them by replayWebhook with held: SEND. New messages are sent as usual.',
  ];
}

export function restoreCommand(options: StorageOptions, path: string): Promise<void> {
  return report(async (progress) => {
    const backup = await checkBackup(path, progress);
    return withStorage(options, async ({ table, description }) => {
      const held = await restore(table, backup, progress);
      return [`Restored ${count(backup.items, 'item')} to ${description}.`, ...tellHeld(held)];
    });
  });
}
