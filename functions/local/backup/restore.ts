import type { WriteRequest } from '@aws-sdk/client-dynamodb';
import { CAMPAIGN } from '../../../src/service/request/kinds.ts';
import { KEYS } from '../../../src/store/attributes.ts';
import type { TableSettings } from '../../../src/store/table.ts';
import { type Items, streamOf, versionOf, withItems } from '../database/items.ts';
import type { Progress } from '../progress.ts';
import { type Contents, readBackup } from './file.ts';
import { markRestore, restoreMark } from './restore-mark.ts';
import { type HeldMessages, holdUnsentMessages } from './unsent-messages.ts';

export interface CheckedBackup extends Contents {
  readonly path: string;
}

/** Reads the whole file, so that a bad one is refused before anything is written. */
export async function checkBackup(path: string, progress?: Progress): Promise<CheckedBackup> {
  const reading = readBackup(path);
  for (let done = 1; ; done++) {
    const next = await reading.next();
    if (next.done) return { path, ...next.value };
    progress?.('Checking', done);
  }
}

/** Fills an empty table, or one that a restore of the same backup left unfinished. */
export function restore(table: TableSettings, backup: CheckedBackup, progress?: Progress): Promise<HeldMessages[]> {
  const { path, checksum } = backup;
  const campaignIds: string[] = [];

  async function* puts(): AsyncGenerator<WriteRequest> {
    const reading = readBackup(path);
    let next = await reading.next();
    for (let done = 1; !next.done; next = await reading.next()) {
      // On AWS, an item that names its campaign wakes the couriers, who would post from half a restore.
      const { campaign: _, ...Item } = next.value;
      const [kind, id = ''] = streamOf(Item).split('#');
      if (kind === CAMPAIGN.name && versionOf(Item) === 1) campaignIds.push(id);
      progress?.('Restoring', done++, backup.items);
      yield { PutRequest: { Item } };
    }
    if (next.value.checksum !== checksum) throw new Error(`${path} changed while it was being restored.`);
  }

  return withItems(table, async (items) => {
    await assertRoomFor(items, checksum);
    await markRestore(items, { type: 'RestoreBegun', checksum });
    await items.write(puts());
    const held = await holdUnsentMessages(table, campaignIds, backup.takenAt);
    await markRestore(items, { type: 'RestoreFinished', checksum });
    return held;
  });
}

async function assertRoomFor(items: Items, checksum: string): Promise<void> {
  const refusal = (why: string): Error => new Error(`${why} Restore into an empty data folder or table.`);
  const mark = await restoreMark(items);
  if (mark?.type === 'RestoreBegun') {
    if (mark.checksum === checksum) return;
    throw refusal('The target holds part of another backup.');
  }
  if (mark?.checksum === checksum) throw refusal('This backup has already been restored to the target.');
  // A visitor's demo or socket does not make a new server a used one.
  for await (const item of items.scan()) if (!item[KEYS.expiry]) throw refusal('The target already holds other data.');
}
