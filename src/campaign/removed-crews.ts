// An export has no sheet for a crew whose row was removed, only its games. Its last Reach still counts in its
// opponents' tie-break, so a strike after the restore works that out again from those games.

import type { PassedOn } from '../crew/gains.ts';
import { addGains, type Gains } from '../crew/gains.ts';
import type { PlayedGame } from '../crew/played.ts';
import type { Crew } from '../crew/state.ts';
import { reachAfterStrike } from '../crew/strike.ts';
import { confirmedTicks, type Rival } from '../rules/set-up/rivals.ts';
import { withAmendment } from './amendments.ts';
import type { StrikeEntry } from './events.ts';
import { importedGamesOf, withImportedGames } from './imported-games.ts';
import { type Campaign, type GameSummary, isStruck, lastKnown } from './state.ts';

function withTicksOf(games: readonly PlayedGame[], rivals: readonly Rival[], each: 1 | -1): Rival[] {
  const byId = new Map(rivals.map((rival) => [rival.crewId, rival]));
  for (const { rivalId: crewId } of games) {
    const rival = byId.get(crewId) ?? { crewId, name: '', ticks: 0 };
    byId.set(crewId, { ...rival, ticks: rival.ticks + each });
  }
  return [...byId.values()];
}

/** The ticks that none of the season's games gave, so no strike changes them. `crew` is as it was when it left. */
export function openingTicksOf(campaign: Campaign, imported: readonly GameSummary[], crew: Crew): Rival[] {
  const row = withAmendment(withImportedGames(crew, campaign, imported), lastKnown(campaign, crew.id)?.amended);
  const games = row.games.filter(({ gameId, campaignId }) => campaignId === campaign.id && !isStruck(campaign, gameId));
  // A crew's own word can only matter to its games against that Rival.
  const played = new Set(games.map(({ rivalId }) => rivalId));
  return withTicksOf(games, row.rivals, -1).filter(({ crewId, ticks, unconfirmed = 0 }) =>
    played.has(crewId) ? ticks !== 0 || unconfirmed > 0 : ticks !== unconfirmed,
  );
}

/** A file gives them with any one of the crew's games, which may since have been struck. */
export function openingTicksIn(imported: readonly GameSummary[]): Map<string, readonly Rival[]> {
  const sides = imported.flatMap((game) => game.sides);
  return new Map(sides.flatMap(({ crewId, openingTicks }) => (openingTicks ? [[crewId, openingTicks]] : [])));
}

/** What strikes have changed in the gains of a crew's games, where its own history does not say. */
function passedOnFor(campaign: Campaign, crewId: string): readonly PassedOn[] {
  return lastKnown(campaign, crewId)?.amended?.passedOn ?? campaign.removedPassedOn?.[crewId] ?? [];
}

export function withPassedOn(campaign: Campaign, crewId: string, gameId: string, gains: Gains): Gains {
  return passedOnFor(campaign, crewId).reduce(
    (all, more) => (more.gameId === gameId ? addGains(all, more.gains) : all),
    gains,
  );
}

/** What striking an imported game does to those of its crews that came with no row. */
export function strikeFromRemoved(
  campaign: Campaign,
  imported: readonly GameSummary[],
  { gameId, sides }: GameSummary,
): Pick<StrikeEntry, 'removedReach' | 'removedPassedOn'> {
  const byId = new Map(imported.map((game) => [game.gameId, game]));
  const openingTicks = openingTicksIn(imported);
  const strikes = sides.flatMap(({ crewId, gave }, side) => {
    const last = campaign.removedReach?.[crewId] ?? 0;
    if (!gave || lastKnown(campaign, crewId)) return [];
    const games = importedGamesOf(campaign.id, imported, crewId).filter((game) => !isStruck(campaign, game.gameId));
    const rivals = withTicksOf(games, openingTicks.get(crewId) ?? [], 1);
    const rivalId = sides[1 - side]?.crewId ?? '';
    const { lost, passedOn } = reachAfterStrike({
      gameId,
      games,
      gains: withPassedOn(campaign, crewId, gameId, gave),
      ticks: confirmedTicks({ rivals }, rivalId),
      rivals,
      settings: campaign.settings,
      gainsOf(id) {
        const given = byId.get(id)?.sides.find((each) => each.crewId === crewId)?.gave;
        return given && withPassedOn(campaign, crewId, id, given);
      },
    });
    return { crewId, reach: Math.max(0, last - lost), passedOn: [...passedOnFor(campaign, crewId), ...passedOn] };
  });
  if (strikes.length === 0) return {};
  return {
    removedReach: Object.fromEntries(strikes.map(({ crewId, reach }) => [crewId, reach])),
    removedPassedOn: Object.fromEntries(strikes.map(({ crewId, passedOn }) => [crewId, passedOn])),
  };
}
