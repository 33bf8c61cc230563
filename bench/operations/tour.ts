// What every tour is given. At size 10, rosters, logs, lists and campaigns are ten times as large.
import type { Random } from '../inputs.ts';
import type { Ask, Given } from './interfaces.ts';

export interface Tour {
  readonly ask: Ask;
  /** Makes a mutation that is not timed, for what a later call needs. */
  prepare(mutation: string, given: Given, key: string): Promise<void>;
  /** Subscribes to a field, and waits for the push that `change` brings. */
  follow(field: string, given: Given, key: string, change: () => Promise<void>): Promise<void>;
  readonly random: Random;
  readonly size: number;
}

export interface Crew {
  readonly id: string;
  readonly version: number;
  readonly models: readonly { id: string }[];
}

export const USUAL = { models: 8, log: 30, history: 10, crews: 12, classes: 8 };

export function newPlayer(ask: Ask): Promise<{ key: string; playerId: string }> {
  return ask('createPlayer', { name: 'Sample' });
}
