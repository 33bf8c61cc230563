// Reads the games that came with a campaign's import, once in a request. Only its feed has them.
import { withImportedGames } from '../../campaign/imported-games.ts';
import { importedGameId } from '../../campaign/imported-ids.ts';
import type { Campaign, GameSummary } from '../../campaign/state.ts';
import type { Crew } from '../../crew/state.ts';
import type { Call } from './call.ts';
import { CAMPAIGN } from './kinds.ts';

/** Reads the feed only as far as its last imported game. */
async function readImportedGames({ streams }: Call, campaign: Campaign): Promise<Map<string, GameSummary>> {
  const commits = await streams.commits(CAMPAIGN, campaign.id, { upTo: campaign.importedUpTo });
  const games = commits
    .flatMap(({ events }) => events)
    .flatMap((event) => (event.type === 'GameImported' ? event.game : []));
  return new Map(games.map((game) => [game.gameId, game]));
}

/** One query can ask for a page of them. */
const alreadyRead = new WeakMap<Call, Map<Campaign, Promise<Map<string, GameSummary>>>>();

function importedGames(call: Call, campaign: Campaign): Promise<ReadonlyMap<string, GameSummary>> {
  if (!campaign.importedUpTo) return Promise.resolve(new Map());
  const ofCall = alreadyRead.get(call) ?? new Map<Campaign, Promise<Map<string, GameSummary>>>();
  const reading = ofCall.get(campaign) ?? readImportedGames(call, campaign);
  alreadyRead.set(call, ofCall.set(campaign, reading));
  return reading;
}

export async function allImported(call: Call, campaign: Campaign): Promise<GameSummary[]> {
  return [...(await importedGames(call, campaign)).values()];
}

/** A restored crew does not list the games that came with it, so this adds them. */
export async function withAllGames(call: Call, campaign: Campaign | null, crews: readonly Crew[]): Promise<Crew[]> {
  if (!campaign?.gamesImported) return [...crews];
  const imported = await allImported(call, campaign);
  return crews.map((crew) => withImportedGames(crew, campaign, imported));
}

export async function importedGame(call: Call, campaign: Campaign, gameId: string): Promise<GameSummary | undefined> {
  const games = await importedGames(call, campaign);
  // A caller may hold an id from before those named their campaigns.
  return games.get(gameId) ?? games.get(importedGameId(campaign.id, gameId));
}
