import { count } from '../../../src/kernel/words.ts';
import { assertNotHalfRestored } from '../backup/restore-mark.ts';
import { withItems } from '../database/items.ts';
import { type StorageOptions, withStorage } from '../database/storage.ts';
import { report } from '../progress.ts';
import { upgradeAll } from '../upgrade.ts';
import { backUpBeforeNewFormat } from '../upkeep.ts';

export function upgradeCommand(options: StorageOptions): Promise<void> {
  return report((progress) =>
    withStorage({ ...options, mustExist: true }, async ({ table, folder, description }) => {
      await withItems(table, assertNotHalfRestored);
      if (folder !== undefined) await backUpBeforeNewFormat(table, folder);
      const { streams, problem } = await upgradeAll(table, progress);
      if (problem) throw new Error(problem);
      return [`Checked ${count(streams, 'record')} of earlier releases in ${description}. All are up to date.`];
    }),
  );
}
