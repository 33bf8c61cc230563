import { existsSync } from 'node:fs';
import { count } from '../../../src/kernel/words.ts';
import { backUp } from '../backup/back-up.ts';
import { checkBackup, restore } from '../backup/restore.ts';
import type { HeldMessages } from '../backup/unsent-messages.ts';
import { type StorageOptions, withStorage } from '../database/storage.ts';
import { report } from '../progress.ts';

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

function tellHeld(held: readonly HeldMessages[], keepsFormat: boolean): string[] {
  if (held.length === 0) return [];
  return [
    'These webhooks hold back what was unsent in the backup, as the old server may have sent it since:',
    ...held.map(({ campaignId, campaignName, webhookId, messages, after }) => {
      // An earlier release can only replay from a cursor.
      const order = keepsFormat ? `after: ${JSON.stringify(after)}` : 'held: SEND';
      const call = `replayWebhook(input: { campaignId: "${campaignId}", webhookId: "${webhookId}", ${order} })`;
      return `  ${count(messages, 'message')} of ${JSON.stringify(campaignName)}. An organiser sends them with ${call}`;
    }),
    'New messages are sent as usual.',
  ];
}

export function restoreCommand(options: StorageOptions, path: string, keepsFormat: boolean): Promise<void> {
  return report(async (progress) => {
    const backup = await checkBackup(path, progress);
    return withStorage(options, async ({ table, description }) => {
      const { held, problem } = await restore(table, backup, { progress, keepsFormat });
      const restored = `Restored ${count(backup.items, 'item')} to ${description}.`;
      return [restored, ...(problem ? [problem] : []), ...tellHeld(held, keepsFormat)];
    });
  });
}
