import { KEYS } from '../../../src/store/attributes.ts';
import { FORMAT } from '../../../src/store/item.ts';
import type { TableSettings } from '../../../src/store/table.ts';
import { Items, streamOf } from './items.ts';

interface ScanOptions {
  /** Only streams that an earlier release began. */
  readonly onlyOld?: boolean;
  readonly stopping?: AbortSignal;
}

/** The id of every stream of one kind. */
export async function* scanIds(
  table: TableSettings,
  kind: { readonly name: string },
  { onlyOld, stopping }: ScanOptions = {},
): AsyncGenerator<string> {
  const prefix = `${kind.name}#`;
  const items = new Items(table, stopping);
  const firstCommits = items.scan({
    ProjectionExpression: '#stream, #format',
    FilterExpression: 'begins_with(#stream, :kind) AND #version = :first',
    ExpressionAttributeNames: { '#stream': KEYS.partition, '#version': KEYS.sort, '#format': 'format' },
    ExpressionAttributeValues: { ':kind': { S: prefix }, ':first': { N: '1' } },
  });
  try {
    for await (const item of firstCommits)
      if (!onlyOld || Number(item.format?.N) < FORMAT) yield streamOf(item).slice(prefix.length);
  } finally {
    items.close();
  }
}
