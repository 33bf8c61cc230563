import type { CampaignEvent } from '../../campaign/events.ts';
import { evolveCampaign } from '../../campaign/evolve.ts';
import type { Campaign } from '../../campaign/state.ts';
import { evolveProgress, type Progress, type ProgressEvent } from '../../campaign/webhook-progress.ts';
import type { CrewEvent } from '../../crew/events.ts';
import { evolveCrew } from '../../crew/evolve.ts';
import type { Crew } from '../../crew/state.ts';
import type { GameEvent } from '../../game/events.ts';
import { evolveRecord } from '../../game/record.ts';
import type { GameRecord } from '../../game/state.ts';
import type { ListedGame } from '../../player/games.ts';
import { evolvePlayer, type Player, type PlayerEvent } from '../../player/player.ts';
import type { Stream, StreamKind } from '../../store/stream.ts';
import type { Outcome } from '../../store/transaction.ts';

export type GameStream = Stream<GameRecord, GameEvent>;
export type GameOutcome = Outcome<GameRecord, GameEvent>;
export type CrewStream = Stream<Crew, CrewEvent>;
export type CampaignStream = Stream<Campaign, CampaignEvent>;
export type PlayerStream = Stream<Player, PlayerEvent>;

// A game's length is capped, and undo and its log need every commit, so it takes no snapshots.
export const GAME: StreamKind<GameRecord, GameEvent> = {
  name: 'game',
  evolve: evolveRecord,
  campaignOf: ({ game }) => game.campaignId,
};

export const CREW: StreamKind<Crew, CrewEvent> = {
  name: 'crew',
  evolve: evolveCrew,
  snapshotShape: 7,
};

export const CAMPAIGN: StreamKind<Campaign, CampaignEvent> = {
  name: 'campaign',
  evolve: evolveCampaign,
  foldsByEvent: true,
  snapshotShape: 8,
  campaignOf: ({ id }) => id,
};

export const PLAYER: StreamKind<Player, PlayerEvent> = {
  name: 'player',
  evolve: evolvePlayer,
  foldsByEvent: true,
  snapshotShape: 3,
};

/** A batch of a player's older games, in one commit that is never added to. */
export const ARCHIVE: StreamKind<readonly ListedGame[], { type: 'Archived'; games: readonly ListedGame[] }> = {
  name: 'archive',
  evolve: (_, { events }) => events.flatMap(({ games }) => games),
};

// It names no campaign, so recording a delivery wakes nothing.
export const WEBHOOK: StreamKind<Progress, ProgressEvent> = {
  name: 'webhook',
  evolve: evolveProgress,
  snapshotShape: 2,
};
