import { deflateRawSync } from 'node:zlib';
import type { Campaign } from '../../campaign/state.ts';
import { Fault } from '../../kernel/fault.ts';

/**
 * A campaign loads in one call only while its snapshot fits a database item of 400 KB. The rest of that is room for
 * what cannot be refused here: the feed entries of its members and their games.
 */
export const MAX_CAMPAIGN_BYTES = 220_000;
/** An export may hold a campaign that has grown into that room, and must still restore. */
export const MAX_RESTORED_BYTES = 390_000;

/** Counts alone would not do: 600 names and factions of 100 unrelated emoji each do not fit. */
export function fitsIn(bytes: number, ...parts: unknown[]): boolean {
  const json = Buffer.from(JSON.stringify(parts));
  return json.length <= bytes || deflateRawSync(json).length <= bytes;
}

export function assertStorable(campaign: Campaign, addition: unknown): void {
  if (fitsIn(MAX_CAMPAIGN_BYTES, campaign, addition)) return;
  const message = `${campaign.name} holds as much text as a campaign can. An organiser makes room by removing crews that have left, settling disputed results or declining reports of paper games.`;
  throw new Fault('LIMIT_EXCEEDED', message);
}
