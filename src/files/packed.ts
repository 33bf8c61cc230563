// An import stores all of a crew in one database item, compressed. Its largest parts each have a share of that.
import { deflateSync, strToU8 } from 'fflate';

export const MAX_DEAD_BYTES = 200_000;
export const MAX_STORY_BYTES = 150_000;

export function fitsCompressed(value: unknown, bytes: number): boolean {
  const json = strToU8(JSON.stringify(value));
  return json.length <= bytes || deflateSync(json).length <= bytes;
}
