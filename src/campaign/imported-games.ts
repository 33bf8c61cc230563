// The games that came with an import. No crew's history has them, so what is needed of them comes from their summaries.
import type { Gains } from '../crew/gains.ts';
import type { PlayedGame } from '../crew/played.ts';
import type { Crew } from '../crew/state.ts';
import { confirmedTicks, type Rival, reachForMeeting, withRival } from '../rules/set-up/rivals.ts';
import { type Campaign, type GameSummary, isStruck } from './state.ts';

/** In the order of their entry, with any that have been struck. */
export function importedGamesOf(campaignId: string, imported: readonly GameSummary[], crewId: string): PlayedGame[] {
  return imported.flatMap(({ gameId, sides, startedAt, endedAt = startedAt, recordedAt, reportedAt }) => {
    const own = sides.findIndex((side) => side.crewId === crewId);
    const when = { at: endedAt, startedAt, enteredAt: reportedAt ?? recordedAt };
    return own < 0 ? [] : { gameId, rivalId: sides[1 - own]?.crewId ?? '', campaignId, ...when };
  });
}

/** The crew, with its imported games among those that it has on record. */
export function withImportedGames<Own extends Crew>(
  crew: Own,
  campaign: Campaign,
  imported: readonly GameSummary[],
): Own {
  const games = importedGamesOf(campaign.id, imported, crew.id).filter(({ gameId }) => !isStruck(campaign, gameId));
  return { ...crew, games: [...games, ...crew.games] };
}

/**
 * The Reach of a game whose file did not state it, by playing Step 1 again on the ticks that the crew had then. `crew`
 * is as it was imported. Undefined if those ticks do not follow from the file.
 */
export function reachByTheRules(
  { id: campaignId, settings }: Campaign,
  imported: readonly GameSummary[],
  crew: Crew,
  { gameId, recordedAt }: GameSummary,
): Gains | undefined {
  const games = importedGamesOf(campaignId, imported, crew.id);
  const place = games.findIndex((game) => game.gameId === gameId);
  if (place < 0) return undefined;
  const ticksBefore = (from: number, rivalId: string): number =>
    confirmedTicks(crew, rivalId) - games.slice(from).filter((game) => game.rivalId === rivalId).length;
  const opening = [
    ...new Set([...crew.rivals.map(({ crewId }) => crewId), ...games.map(({ rivalId }) => rivalId)]),
  ].map((rivalId) => ticksBefore(0, rivalId));
  // Only an export says when each game was recorded. It lists the whole season, so any other ticks came before that.
  if (!opening.every((ticks) => ticks === 0 || (ticks > 0 && recordedAt))) return undefined;

  const rivals = crew.rivals.reduce<Rival[]>(
    (all, { crewId, name }) => withRival(all, { crewId, name, ticks: ticksBefore(place, crewId) }),
    [],
  );
  const rivalId = games[place]?.rivalId ?? '';
  if (ticksBefore(place, rivalId) === 0) return { firstMeeting: true };
  return { reach: reachForMeeting({ id: crew.id, rivals }, { id: rivalId, rivals: [] }, settings) };
}
