// An earlier release could leave a write to the next reader. Reading all that it stored makes those writes now, so
// that no query has to, and no campaign waits for someone to open one of its games.
import { count } from '../../src/kernel/words.ts';
import { createReferee } from '../../src/service/referee.ts';
import { CAMPAIGN, CREW, GAME, PLAYER } from '../../src/service/request/kinds.ts';
import type { StreamKind } from '../../src/store/stream.ts';
import { openTable, type Table, type TableSettings } from '../../src/store/table.ts';
import { scanIds } from './database/scan.ts';
import type { Progress } from './progress.ts';

const KINDS: readonly StreamKind<unknown, unknown>[] = [CAMPAIGN, GAME, CREW, PLAYER];
const TIME_FOR_EACH_MS = 10 * 60_000;

export interface Upgraded {
  readonly streams: number;
  /** Why some could not be read, if so. The others are upgraded all the same. */
  readonly problem?: string;
}

/** It can be run again at any time, and then writes only what is still missing. */
export async function upgradeAll(
  settings: TableSettings,
  progress?: Progress,
  table: Table = openTable(settings),
): Promise<Upgraded> {
  const referee = createReferee({ table });
  let [streams, failures] = [0, 0];
  let first: string | undefined;
  for (const kind of KINDS)
    for await (const id of scanIds(settings, kind, { onlyOld: true })) {
      progress?.('Upgrading', ++streams);
      try {
        await referee.call({ remainingMs: TIME_FOR_EACH_MS }).streams.find(kind, id);
      } catch (error) {
        failures++;
        first ??= `${kind.name} ${id}: ${(error as Error).message}`;
      }
    }
  return { streams, problem: first && `${count(failures, 'record')} could not be upgraded. The first is ${first}` };
}
