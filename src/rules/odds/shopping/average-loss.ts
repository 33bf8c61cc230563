// The Health that attacks take on average. Step 8's advice weighs thousands of attacks, so this works in doubles.
import type { Defence } from '../../battle/defence.ts';
import { luckHitsThatMatter } from '../../battle/strike.ts';
import type { Test } from '../../battle/test.ts';
import { worthOf } from '../criticals.ts';
import { waysByLuck } from '../dice-ways.ts';

/** By the number of Luck Hits and then of Hits. The last row stands for that many Luck Hits or more. */
export type ByHits = readonly (readonly number[])[];

export function chancesOfHits(test: Test, mostLuckHits: number): ByHits {
  const { rows, outOf } = waysByLuck(test, mostLuckHits);
  return rows.map((row) => row.map((ways) => Number(ways) / Number(outOf)));
}

/** The Health that a target loses on average, to a weapon with one Critical at most. */
export function lossesByHits(defence: Defence): ByHits {
  const defences = [defence];
  const pick = defence.criticals[0]?.kind ?? null;
  const rows: number[][] = [];
  for (let luckHits = 0; luckHits <= luckHitsThatMatter(defence.oddAnatomy); luckHits++) {
    const losses = [0];
    // Twice the Endurance Incapacitates, so more Hits change nothing. Nor do they once all Health is sure to go.
    for (let hits = 1; hits <= 2 * defence.endurance; hits++) {
      const isSure = losses[hits - 1] === defence.healthLeft;
      losses.push(isSure ? defence.healthLeft : worthOf(defences, hits, luckHits, pick)[0]);
    }
    rows.push(losses);
  }
  return rows;
}

/** `choices` has the losses for each of a weapon's Criticals. The attacker picks the best for its number of Hits. */
export function bestLosses(choices: readonly ByHits[]): ByHits {
  return choices.reduce((best, next) =>
    best.map((row, luckHits) => row.map((loss, hits) => Math.max(loss, next[luckHits]?.[hits] as number))),
  );
}

export function expectedLoss(chances: ByHits, byHits: ByHits): number {
  let loss = 0;
  for (let luckHits = 0; luckHits < chances.length; luckHits++) {
    const row = chances[luckHits] as readonly number[];
    const losses = byHits[luckHits] as readonly number[];
    const most = losses.length - 1;
    for (let hits = 1; hits < row.length; hits++)
      loss += (row[hits] as number) * (losses[Math.min(hits, most)] as number);
  }
  return loss;
}
