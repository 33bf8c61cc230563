// Counts the ways in which dice can fall. Every total is a power of ten, so nothing is rounded.
import { isHit, type Test } from '../battle/test.ts';
import { FACES } from './exact.ts';

/** The ways to get 0, 1, 2 and so on. */
type Ways = readonly bigint[];

export function total(ways: Ways): bigint {
  return ways.reduce((sum, each) => sum + each, 0n);
}

function combined(a: Ways, b: Ways): bigint[] {
  const ways = new Array<bigint>(a.length + b.length - 1).fill(0n);
  // An instance's first odds run before they are compiled, and then a counted loop is several times the quickest.
  for (let i = 0; i < a.length; i++) {
    for (let j = 0; j < b.length; j++) ways[i + j] = (ways[i + j] as bigint) + (a[i] as bigint) * (b[j] as bigint);
  }
  return ways;
}

function added(a: Ways, b: Ways): bigint[] {
  return Array.from({ length: Math.max(a.length, b.length) }, (_, i) => (a[i] ?? 0n) + (b[i] ?? 0n));
}

function repeated(one: Ways, times: number): Ways {
  let ways: Ways = [1n];
  for (let i = 0; i < times; i++) ways = combined(ways, one);
  return ways;
}

function oneDie(counts: (die: number) => boolean): readonly [bigint, bigint] {
  const good = BigInt(FACES.filter(counts).length);
  return [10n - good, good];
}

export function waysAbove(dice: number, mark: number): Ways {
  const one = oneDie((die) => die > mark);
  return repeated(one, dice);
}

export interface WaysByLuck {
  /** By the number of Luck Hits, and then of Hits. */
  readonly rows: readonly Ways[];
  readonly outOf: bigint;
}

/** The last row is for `mostLuckHits` or more. */
export function waysByLuck({ dice, luckDice, statistic, luckyBreak }: Test, mostLuckHits: number): WaysByLuck {
  const [miss, hit] = oneDie((die) => isHit(die, statistic));
  const [poolMiss, poolHit] = luckyBreak ? [miss * miss, 100n - miss * miss] : [miss, hit];
  // A Luck Die that hits, and the die that it adds, score 1 or 2 Hits between them.
  const [luckMiss, luckHit] = [[poolMiss * 10n], [0n, poolHit * miss, poolHit * hit]];
  let rows: Ways[] = [[1n]];
  for (let die = 0; die < luckDice; die++) {
    const next: Ways[] = rows.map((row) => combined(row, luckMiss));
    for (const [luckHits, row] of rows.entries()) {
      const to = Math.min(luckHits + 1, mostLuckHits);
      next[to] = added(next[to] ?? [], combined(row, luckHit));
    }
    rows = next;
  }
  const ordinary = repeated([poolMiss, poolHit], dice - luckDice);
  rows = rows.map((row) => combined(row, ordinary));
  return { rows, outOf: total(rows.map(total)) };
}

export interface TestWays {
  /** By the number of Hits. */
  readonly all: Ways;
  /** The part of `all` that has a Luck Hit. */
  readonly lucky: Ways;
  readonly outOf: bigint;
}

export function waysOfTest(test: Test): TestWays {
  const { rows, outOf } = waysByLuck(test, 1);
  const [plain = [], lucky = []] = rows;
  return { all: added(plain, lucky), lucky, outOf };
}
