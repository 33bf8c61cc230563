// A game that came with an import has no stream: its summary in its campaign's feed is all that is known of it.
import { finishedGame } from '../../campaign/feed.ts';
import { withImportedGames } from '../../campaign/imported-games.ts';
import { campaignOfImported, importedGameId } from '../../campaign/imported-ids.ts';
import { type Campaign, type GameSummary, placeOf } from '../../campaign/state.ts';
import { BLANK_SHEET, type Crew } from '../../crew/state.ts';
import type { GameEvent } from '../../game/events.ts';
import { playedOnPaper } from '../../game/paper.ts';
import type { CrewCopy, Named } from '../../game/state.ts';
import { fold } from '../../store/stream.ts';
import type { Call } from '../request/call.ts';
import { CAMPAIGN, GAME, type GameStream } from '../request/kinds.ts';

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

/** The log that the game would have had if it had been entered from paper. */
function eventsOf(campaign: Campaign, game: GameSummary): GameEvent[] {
  const { gameId, sides, paper, startedAt, result } = game;
  const crews = sides.map(({ crewId, name }): Named => ({ id: crewId, name })) as [Named, Named];
  const copies = sides.map(({ crewId, name, reach }): CrewCopy => {
    const place = placeOf(campaign, crewId);
    return { ...BLANK_SHEET, name, reach, faction: (place?.member ?? place?.former)?.faction ?? '' };
  }) as [CrewCopy, CrewCopy];
  const terms = { campaignId: campaign.id, settings: campaign.settings, seats: {}, crewVersions: [1, 1] } as const;
  const scores = sides.map(({ score }) => score ?? null);
  const crewIds = crews.map(({ id }) => id);
  return [
    { type: 'GameChallenged', gameId, crews, practice: false, paper, settings: null },
    { type: 'GameStarted', crews: copies, ...terms },
    ...playedOnPaper({ ...game, result, standUpFight: false, playedAt: startedAt, scores }, crewIds),
  ];
}

/** A stream that is not stored, for reading alone. Undefined for any other id. */
export async function importedStream(call: Call, gameId: string): Promise<GameStream | undefined> {
  const campaignId = campaignOfImported(gameId);
  const campaign = campaignId && (await call.streams.find(CAMPAIGN, campaignId))?.state;
  const game = campaign && (await importedGame(call, campaign, gameId));
  return game ? importedStreamOf(campaign, game) : undefined;
}

export function importedStreamOf(campaign: Campaign, game: GameSummary): GameStream {
  const { gameId } = game;
  const current = finishedGame(campaign, { type: 'GameImported', game });
  const struck: GameEvent = { type: 'GameStruck', reason: null, notTakenBack: [] };
  const commits = [eventsOf(campaign, current ?? game), ...(current ? [] : [[struck]])];
  const at = game.endedAt ?? game.startedAt;
  const items = commits.map((events, i) => ({ commit: { id: gameId, version: i + 1, at, events }, weight: 0 }));
  return fold(GAME, undefined, items);
}
