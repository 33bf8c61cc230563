import type { WriteRequest } from '@aws-sdk/client-dynamodb';
import { CAMPAIGN } from '../../../src/service/request/kinds.ts';
import { KEYS } from '../../../src/store/attributes.ts';
import { FORMAT, type NewItem } from '../../../src/store/item.ts';
import { openTable, type Table, type TableSettings } from '../../../src/store/table.ts';
import { type Items, streamOf, versionOf, withItems } from '../database/items.ts';
import type { Progress } from '../progress.ts';
import { type Upgraded, upgradeAll } from '../upgrade.ts';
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

export interface RestoreOptions {
  readonly progress?: Progress;
  /** Write nothing that the release which made the backup's data cannot read. */
  readonly keepsFormat?: boolean;
}

export interface Restored extends Pick<Upgraded, 'problem'> {
  readonly held: readonly HeldMessages[];
}

/** On AWS, an item that names its campaign wakes the couriers, who would post from half a restore. */
function wakingNobody(table: Table): Table {
  const unnamed = ({ campaignId: _, ...item }: NewItem): NewItem => item;
  return { ...table, append: (items, meter) => table.append(items.map(unnamed), meter) };
}

/** Fills an empty table, or one that a restore of the same backup left unfinished. */
export function restore(table: TableSettings, backup: CheckedBackup, options: RestoreOptions = {}): Promise<Restored> {
  const { progress, keepsFormat } = options;
  const { path, checksum } = backup;
  const campaignIds: string[] = [];
  let hasOldItems = false;

  async function* puts(): AsyncGenerator<WriteRequest> {
    const reading = readBackup(path);
    let next = await reading.next();
    for (let done = 1; !next.done; next = await reading.next()) {
      // Without its campaign, it wakes no courier on AWS.
      const { campaign: _, ...Item } = next.value;
      const [kind, id = ''] = streamOf(Item).split('#');
      if (kind === CAMPAIGN.name && versionOf(Item) === 1) campaignIds.push(id);
      hasOldItems ||= Number(Item.format?.N) < FORMAT;
      progress?.('Restoring', done++, backup.items);
      yield { PutRequest: { Item } };
    }
    if (next.value.checksum !== checksum) throw new Error(`${path} changed while it was being restored.`);
  }

  return withItems(table, async (items) => {
    await assertRoomFor(items, checksum);
    await markRestore(items, { type: 'RestoreBegun', checksum });
    await items.write(puts());
    // An upgrade can add to a feed what the old server has since added and sent, so it goes before the hold.
    const upgraded =
      hasOldItems && !keepsFormat ? await upgradeAll(table, progress, wakingNobody(openTable(table))) : undefined;
    const format = keepsFormat ? backup.format : FORMAT;
    const held = await holdUnsentMessages(table, items, campaignIds, { takenAt: backup.takenAt, format });
    await markRestore(items, { type: 'RestoreFinished', checksum });
    return { held, problem: upgraded?.problem };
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
