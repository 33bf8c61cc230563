// A game that came with an import has no stream: its summary in its campaign's feed is all that is known of it.
import { finishedGame } from '../../campaign/feed.ts';
import { campaignOfImported } from '../../campaign/imported-ids.ts';
import { type Campaign, type GameSummary, placeOf } from '../../campaign/state.ts';
import { BLANK_SHEET } from '../../crew/state.ts';
import type { GameEvent } from '../../game/events.ts';
import { playedOnPaper } from '../../game/paper.ts';
import type { CrewCopy, Named } from '../../game/state.ts';
import { fold } from '../../store/stream.ts';
import type { Call } from '../request/call.ts';
import { importedGame } from '../request/imported-games.ts';
import { CAMPAIGN, GAME, type GameStream } from '../request/kinds.ts';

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
