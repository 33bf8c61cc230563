// Games that ended with no result, though a crew has reported one.
import type { Campaign, GameSummary } from './state.ts';

/** So that the campaign still loads in one call. */
export const MAX_DISPUTES = 300;

/** In a full list, the two crews that have the most lose their earliest, so that nobody can crowd out another's dispute. */
export function withDispute({ disputes }: Pick<Campaign, 'disputes'>, game: GameSummary): GameSummary[] {
  const all = [...disputes, game];
  if (all.length <= MAX_DISPUTES) return all;
  const counts = new Map<string, number>();
  for (const { crewId } of all.flatMap(({ sides }) => sides)) counts.set(crewId, (counts.get(crewId) ?? 0) + 1);
  // Both sides count, or a crew could drop its dispute with a rival by having many with a crew of its own.
  const crowding = all.map(({ sides }) => Math.min(...sides.map(({ crewId }) => counts.get(crewId) ?? 0)));
  return all.toSpliced(crowding.indexOf(Math.max(...crowding)), 1);
}
