import { CAMPAIGN } from '../../../src/service/request/kinds.ts';
import { KEYS } from '../../../src/store/attributes.ts';
import type { TableSettings } from '../../../src/store/table.ts';
import { Items, streamOf } from './items.ts';

const PREFIX = `${CAMPAIGN.name}#`;

/** The id of every campaign. */
export async function* scanCampaigns(table: TableSettings, stopping?: AbortSignal): AsyncGenerator<string> {
  const items = new Items(table, stopping);
  const firstCommits = items.scan({
    ProjectionExpression: '#stream',
    FilterExpression: 'begins_with(#stream, :kind) AND #version = :first',
    ExpressionAttributeNames: { '#stream': KEYS.partition, '#version': KEYS.sort },
    ExpressionAttributeValues: { ':kind': { S: PREFIX }, ':first': { N: '1' } },
  });
  try {
    for await (const item of firstCommits) yield streamOf(item).slice(PREFIX.length);
  } finally {
    items.close();
  }
}
