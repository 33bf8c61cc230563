// A round of a campaign: who plays whom on one club night. The Rounds of a single game are another thing.
import type { Result } from '../../game/state.ts';
import type { Trigger } from '../../rules/set-up/objectives.ts';

// Every round stays in the campaign's state, which these keep small enough to load in one call.
export const MAX_ROUNDS = 200;
export const MAX_FIXTURES = 3000;

/** What Step 1 would have made of two crews when they were paired. */
export interface Forecast {
  readonly reputations: readonly [number, number];
  readonly ticks: number;
  readonly trigger: Trigger | null;
}

export interface FixtureGame {
  readonly gameId: string;
  readonly over: boolean;
  readonly result: Result | null;
}

export interface Fixture {
  readonly crewIds: readonly [string, string];
  /** Null if an import brought none. */
  readonly forecast: Forecast | null;
  readonly game: FixtureGame | null;
  /** Its crews had met this season when they were paired, if only in a game with no fixture. */
  readonly repeat?: true;
}

/** A finished game that no fixture was waiting for. One may yet be published, or lose its own game. */
export interface SpareGame extends Omit<FixtureGame, 'over'> {
  readonly crewIds: readonly string[];
  /** The last round whose fixture it may fill, which may have been a draft at the time. */
  readonly round: number;
}

export interface Round {
  /** From 1, with no gaps. */
  readonly number: number;
  /** Only the last round can be a draft. */
  readonly published: boolean;
  readonly fixtures: readonly Fixture[];
  readonly byes: readonly string[];
  readonly away: readonly string[];
  /** The crews whose places were not left to the pairing. A later edit moves them only if it names them. */
  readonly chosen?: readonly string[];
  /** By these two, a game that is entered late finds the round of its day. */
  readonly draftedAt?: number;
  readonly publishedAt?: number;
}

export type RoundEvent =
  | { type: 'RoundDrafted' | 'RoundPublished' | 'RoundEdited' | 'RoundImported'; round: Round }
  | { type: 'RoundRemoved' | 'DraftDiscarded'; number: number };

export function currentRound(rounds: readonly Round[]): Round | undefined {
  return rounds.findLast(({ published }) => published);
}

export function crewsIn({ fixtures, byes, away }: Round): string[] {
  return [...fixtures.flatMap(({ crewIds }) => crewIds), ...byes, ...away];
}

export function isBetween({ crewIds }: { readonly crewIds: readonly string[] }, sides: readonly string[]): boolean {
  return sides.every((crewId) => crewIds.includes(crewId));
}

export function pairs({ fixtures }: Round, crewIds: readonly string[]): boolean {
  return fixtures.some((fixture) => isBetween(fixture, crewIds));
}

/** The same for two crews in either order. */
export function pairKey({ crewIds }: { readonly crewIds: readonly string[] }): string {
  return crewIds.toSorted().join(' ');
}
