// These events are stored. One that has been released changes shape only with an upgrade on read.

import type { Rival } from '../rules/set-up/rivals.ts';
import type { Deeds } from '../rules/story/goals.ts';
import type { GameOutcome } from '../rules/story/tables.ts';
import type { Fallen } from './fallen.ts';
import type { PassedOn } from './gains.ts';
import type { LastGame, Sheet, Tally } from './state.ts';
import type { StoryEvent } from './story/events.ts';
import type { ImportedStory } from './story/evolve.ts';
import type { GameFacts, Phase } from './story/phase.ts';

/** The values that a game leaves on a sheet. */
export interface GameChanges extends Pick<Sheet, 'reach' | 'caps' | 'parts' | 'scoutingPoints' | 'chems'> {
  readonly rival: Rival;
}

export type CrewEvent =
  | StoryEvent
  | ({
      type: 'CrewCreated';
      crewId: string;
      ownerId: string;
      externalId: string | null;
      sheet: Sheet;
      settleBarred?: true;
      /** Left out, it is the same as `settleBarred`. With `owed`, it says nothing more. */
      owesAftermath?: boolean;
      /** Of its latest game, if the import did not bring that. */
      lastPlayedAt?: number;
      fallen?: readonly Fallen[];
      /** The names of the captors that an import brought on paper, by their ids. */
      paperCaptors?: Readonly<Record<string, string>>;
    } & ImportedStory)
  | { type: 'CrewEdited'; changes: Partial<Sheet>; reason: string | null; imported?: true }
  | { type: 'RivalryCorrected'; rival: Rival; reason: string | null }
  | { type: 'CaptivesReleased'; changes: Partial<Sheet>; captor: string; names: readonly string[] }
  | {
      type: 'GameStruck';
      gameId: string;
      changes: Partial<Sheet>;
      lastGame: LastGame | null;
      passedOn?: readonly PassedOn[];
      /** How much more Reach the game that the crew is playing earns without this one. */
      reachInPlay?: number;
      /** What became of its Story Phase, in words. */
      story?: string;
      reason: string | null;
    }
  | {
      type: 'AftermathRecorded';
      gameId: string | null;
      /** The phase that it stands in for, if that is not its game's. Null if the crew owed none. */
      phaseId?: string | null;
      changes: Partial<Sheet>;
      told: readonly string[];
    }
  | {
      type: 'ChangeReverted';
      /** The change's version and type, and its game if it was an aftermath. */
      version: number;
      of: 'CrewEdited' | 'AftermathRecorded' | 'CrewRetired' | 'StoryMoveMade' | 'StoryWaived' | 'ChangeReverted';
      /** For a revert of a revert: the change that stands again, with its deaths and the Story Phases that it closed. */
      reinstates?: { version: number; modelId: string | null; fallen: readonly Fallen[]; phaseIds: readonly string[] };
      /** The Story Phases that the change had closed, as they stood. */
      reopens?: readonly Phase[];
      gameId: string | null;
      /** The one model for which it was reverted. */
      modelId: string | null;
      changes: Partial<Sheet>;
      notTakenBack: readonly string[];
      reason: string | null;
    }
  | { type: 'CrewRetired' }
  | { type: 'CrewTransferred'; ownerId: string; playerName?: string }
  | { type: 'PlayerNamed'; playerName?: string }
  | { type: 'ClaimCodeSet'; claimCode: { id: string; issuerId: string; restoresPlayer?: true } }
  | { type: 'OwnerMoved'; ownerId: string }
  | {
      type: 'CampaignJoined';
      campaignId: string;
      tally: Tally | null;
      /** For a crew that returns, what has changed since it left, in words. The feed had no entry for those changes. */
      whileAway?: readonly string[];
      /** Its Rivals, with only those ticks confirmed that the campaign vouches for. */
      rivals?: readonly Rival[];
      /** Its Reach, if a new season or a strike while it was away changes that. */
      reach?: number;
    }
  | { type: 'CampaignLeft'; reason: string | null }
  | { type: 'SeasonEnded'; campaignId: string; mayCarryOn: boolean }
  /** A Rummage that was open when its game ended goes on. */
  | { type: 'RummageSettled'; gameId: string; changes: Partial<Sheet> }
  /** A game's result has changed since its end, or a late find counts for a Goal. */
  | { type: 'GameRecounted'; gameId: string; outcome?: GameOutcome; changes: Partial<Sheet> }
  | { type: 'CrewCheckedOut'; gameId: string }
  | { type: 'GameCalledOff'; gameId: string }
  | {
      type: 'CrewCheckedIn';
      gameId: string;
      changes: GameChanges;
      outcome: 'WIN' | 'DRAW' | 'LOSS' | null;
      standUpFight: boolean;
      facts?: GameFacts;
      deeds?: Deeds;
      /** The date that a paper game was given. */
      playedAt?: number;
      reportedAt?: number;
      dateUnknown?: true;
      /** The last of the crew's games of unknown date that were found to come before this one. */
      comesAfter?: string;
      /** The crew already had a later game, so this one ends no absence and is not its latest. */
      backdated?: true;
      /** What its place among those games changes in their Reach and its own. `changes` has it already. */
      passedOn?: readonly PassedOn[];
    };

export type EventOf<Type extends CrewEvent['type']> = Extract<CrewEvent, { type: Type }>;
