// These events are stored. One that has been released changes shape only with an upgrade on read.

import type { CrewChanges, GameSheetChanges } from '../crew/history/changes.ts';
import type { Tally } from '../crew/state.ts';
import type { Settings } from '../rules/settings.ts';
import type { Amendment } from './amendments.ts';
import type { BotKeyEvent } from './bot-keys.ts';
import type { PaperReport } from './reports.ts';
import type { RoundEvent } from './rounds/round.ts';
import type { Campaign, GameSummary, Member, NextSeason } from './state.ts';
import type { WebhookEvent } from './webhooks.ts';

// These entries are written in the same transaction as the change to the crew or game that they tell of.

export interface CrewEntry {
  readonly type: 'CrewJoined' | 'CrewChanged' | 'CrewLeft';
  readonly crewId: string;
  /** The crew's version after the change. */
  readonly version: number;
  readonly member: Member;
  readonly summary: string;
  readonly byOrganiser: boolean;
  /** The record that an imported crew brings with it. */
  readonly tally: Tally | null;
  /** For a join, the crew's owner. The feed does not show it. */
  readonly ownerId?: string;
  /** A join has none. */
  readonly changes?: CrewChanges;
}

export interface GameEntry {
  readonly type: 'GameStarted' | 'GameEnded' | 'GameVoided';
  readonly game: GameSummary;
  readonly byOrganiser: boolean;
  /** For a void, the crew that wanted it. */
  readonly askedBy?: string;
  /** For an end, what it handed back to each crew. */
  readonly sheets?: readonly GameSheetChanges[];
}

export interface CorrectionEntry {
  readonly type: 'ResultCorrected';
  /** With its new result. */
  readonly game: GameSummary;
  readonly was: GameSummary['result'];
  readonly byOrganiser: boolean;
  /** The game's version at the correction. */
  readonly version: number;
}

export interface StrikeEntry {
  readonly type: 'GameStruck';
  /** With the result that it had. */
  readonly game: GameSummary;
  readonly reason: string | null;
  /** The game's version at the strike, or 0 for an imported game. */
  readonly version: number;
  /** For an imported game, which has no log of its own to keep them for a retry. */
  readonly notTakenBack?: readonly string[];
  /** What is left of the last Reach of each of its crews that came with no row. */
  readonly removedReach?: Readonly<Record<string, number>>;
  readonly removedPassedOn?: Campaign['removedPassedOn'];
}

export type EntryOfGame = GameEntry | CorrectionEntry | StrikeEntry;

export type CampaignEvent =
  | {
      type: 'CampaignCreated';
      campaignId: string;
      name: string;
      organiserId: string;
      joinCode: string;
      settings: Settings;
      previousSeasonId?: string;
      /** A file founds it, and a `PageImported` with no `nextPage` will say when that is done. */
      imported?: true;
    }
  | { type: 'CampaignEdited'; name: string | null; settings: Settings | null }
  | { type: 'JoinCodeReplaced'; joinCode: string }
  /** `byHost` if it was done from the server's command line. */
  | { type: 'OrganiserAdded'; playerId: string; byHost?: true }
  | { type: 'PlayerRestored'; crewName: string; crewIds: readonly string[] }
  | { type: 'OrganiserRemoved'; playerId: string }
  | { type: 'OrganiserMoved'; from: string; to: string }
  | {
      type: 'CampaignClosed';
      at: number;
      /** The version of each member that the season's records keep. */
      crewVersions: Readonly<Record<string, number>>;
    }
  | { type: 'NextSeasonStarted'; season: NextSeason }
  | { type: 'RowsRemoved'; crewIds: readonly string[]; reason: string | null }
  | { type: 'GameReported'; report: PaperReport; game: GameSummary; byOrganiser: boolean }
  | { type: 'ReportDeclined'; game: GameSummary; reason: string | null; byOrganiser: boolean }
  | { type: 'RowAmended'; crewId: string; amended: Amendment }
  | { type: 'ResultDisputed'; game: GameSummary; reportedBy: string }
  | { type: 'SeatGiven'; game: GameSummary; crewId: string; toOrganiser: boolean }
  | BotKeyEvent
  | WebhookEvent
  | RoundEvent
  | {
      type: 'GameImported';
      game: GameSummary;
      /** It has no fixture, and may yet fill one of a round up to this. */
      spareUntil?: number;
      /** The last Reach of those of its crews whose rows had been removed. */
      removedReach?: Readonly<Record<string, number>>;
    }
  | { type: 'PageImported'; nextPage: string | null }
  | CrewEntry
  | EntryOfGame;
