import { randomInt } from 'node:crypto';
import type { Dice } from '../game/move.ts';
import { StreamCache } from '../store/cache.ts';
import { LONGEST_CALL_MS } from '../store/client.ts';
import { Meter } from '../store/meter.ts';
import { Streams } from '../store/streams.ts';
import type { Table } from '../store/table.ts';
import { oldFormats } from './formats/old-formats.ts';
import { Call } from './request/call.ts';

export const MAX_DATABASE_CALLS = 1500;
const DEFAULT_TIME_MS = 15_000;

export interface RefereeSettings {
  readonly table: Table;
  /** When it is set, `createPlayer` asks for it. */
  readonly invitationCode?: string;
  readonly dice?: Dice;
  /** How many times as much it caches as one of Lambda's instances. */
  readonly cacheScale?: number;
  /** False for a function that may not write to crews, campaigns and games. It leaves migrations to the API. */
  readonly migrates?: boolean;
}

/** One running instance of the service. */
export interface Referee {
  call(request: {
    readonly authorization?: string;
    readonly remainingMs?: number;
    readonly webSocketUrl?: string;
  }): Call;
}

export function createReferee(settings: RefereeSettings): Referee {
  const { table, invitationCode, dice = () => randomInt(1, 11), migrates = true } = settings;
  const cache = new StreamCache(settings.cacheScale);
  return {
    call({ authorization, remainingMs = DEFAULT_TIME_MS, webSocketUrl = '' }): Call {
      // No call starts unless it can also fail in time for the caller to be told.
      const meter = new Meter(MAX_DATABASE_CALLS, Date.now() + remainingMs - LONGEST_CALL_MS);
      const streams = new Streams(table, cache, meter, oldFormats(table, cache, meter, migrates));
      return new Call(streams, { dice, invitationCode, webSocketUrl }, authorization);
    },
  };
}
