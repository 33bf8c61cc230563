// Which finished games with no fixture a campaign keeps in mind, in case a fixture comes to need one.
import { pairKey, type Round, type SpareGame } from './round.ts';

export const MAX_SPARE_GAMES = 1000;

/**
 * Two crews always keep as many games as they have fixtures. Past the limit, the two with the most beyond that give up
 * the one that could fill the fewest rounds, so that no crew can crowd out another's.
 */
export function withinLimit(spareGames: readonly SpareGame[], rounds: readonly Round[]): readonly SpareGame[] {
  if (spareGames.length <= MAX_SPARE_GAMES) return spareGames;
  const surplus = new Map<string, number>();
  const add = (pair: string, more: number): unknown => surplus.set(pair, (surplus.get(pair) ?? 0) + more);
  for (const spare of spareGames) add(pairKey(spare), 1);
  for (const { fixtures } of rounds) for (const fixture of fixtures) add(pairKey(fixture), -1);
  const [pair, most] = [...surplus].reduce((best, each) => (each[1] > best[1] ? each : best));
  if (most <= 0) return spareGames;
  const [dropped] = spareGames.filter((spare) => pairKey(spare) === pair).sort((a, b) => a.round - b.round);
  return spareGames.filter((spare) => spare !== dropped);
}
