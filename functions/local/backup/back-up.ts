import type { Attributes } from '../../../src/store/item.ts';
import type { TableSettings } from '../../../src/store/table.ts';
import { type Items, withItems } from '../database/items.ts';
import type { Progress } from '../progress.ts';
import { itemsAt, survey } from './cut.ts';
import { writeBackup } from './file.ts';
import { assertNotHalfRestored } from './restore-mark.ts';

export interface BackupOptions {
  readonly progress?: Progress;
  readonly stopping?: AbortSignal;
}

/** Copies a table that may be in use to a file, and gives the number of items. An empty table makes no file. */
export function backUp(
  table: TableSettings,
  path: string,
  { progress, stopping }: BackupOptions = {},
): Promise<number> {
  async function copy(items: Items): Promise<number> {
    await assertNotHalfRestored(items);
    const found = await survey(items, (done) => progress?.('Counting', done));
    async function* counted(): AsyncGenerator<Attributes> {
      let done = 0;
      for await (const item of itemsAt(items, found.moment)) {
        progress?.('Copying', ++done, found.items);
        yield item;
      }
    }
    return found.items === 0 ? 0 : writeBackup(path, found.format, counted());
  }
  return withItems(table, copy, stopping);
}
