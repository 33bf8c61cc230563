import { randomUUID } from 'node:crypto';
import { decode, encode } from '../../../src/store/item.ts';
import { RESTORE_STREAM, type RestoreEvent } from '../../../src/store/restoring.ts';
import type { Items } from '../database/items.ts';

/** How far a restore into this table has come, if there has been one. */
export async function restoreMark(items: Items): Promise<RestoreEvent | undefined> {
  let latest: RestoreEvent | undefined;
  for await (const item of items.of(RESTORE_STREAM)) latest = decode(item).commit.events[0] as RestoreEvent;
  return latest;
}

export function markRestore(items: Items, event: RestoreEvent): Promise<void> {
  const commit = { version: event.type === 'RestoreBegun' ? 1 : 2, id: randomUUID(), at: Date.now(), events: [event] };
  return items.write([{ PutRequest: { Item: encode({ stream: RESTORE_STREAM, commit }).attributes } }]);
}

export async function assertNotHalfRestored(items: Items): Promise<void> {
  if ((await restoreMark(items))?.type !== 'RestoreBegun') return;
  throw new Error('This data is part of a restore that has not finished. Run that restore again, with the same file.');
}
