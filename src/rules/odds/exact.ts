export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** A chance or an expected amount. */
export interface Exact {
  readonly value: number;
  /** In lowest terms, such as "3/50". A whole number has no denominator. */
  readonly fraction: string;
}

// Dice are d10s, so a total has no other prime factors. Taking out their powers first saves steps.
const FACTORS = [2n ** 16n, 2n, 5n ** 16n, 5n];

/** The odds count in whole numbers and divide only here, so nothing is rounded on the way. */
export function exact(ways: number | bigint, outOf: number | bigint): Exact {
  let [above, below] = [BigInt(ways), BigInt(outOf)];
  for (const factor of FACTORS) {
    while (above % factor === 0n && below % factor === 0n) {
      above /= factor;
      below /= factor;
    }
  }
  return { value: Number(above) / Number(below), fraction: below === 1n ? `${above}` : `${above}/${below}` };
}

/** Every chance here has a power of ten below it, so three places show it in full. */
export function percent({ value }: Exact): string {
  return `${Math.round(value * 100_000) / 1000}%`;
}

/** To one place, and never 0% or 100% for what is only nearly so. */
export function roughPercent({ value, fraction }: Exact): string {
  if (value > 0 && value < 0.001) return 'under 0.1%';
  return value > 0.999 && fraction !== '1' ? 'over 99.9%' : `${Math.round(value * 1000) / 10}%`;
}
