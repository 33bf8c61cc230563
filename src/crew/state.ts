import type { Boxes } from '../rules/chems/chems.ts';
import type { Model } from '../rules/roster.ts';
import type { Hazard } from '../rules/set-up/hazards.ts';
import type { Rival } from '../rules/set-up/rivals.ts';
import type { Holdings } from '../rules/story/fields.ts';
import type { Departure } from './departures.ts';
import type { Dead } from './fallen.ts';
import type { PlayedGame } from './played.ts';
import type { StoryState } from './story/evolve.ts';

/** What a player would write on a crew's roster sheet. */
export interface Sheet extends Holdings {
  readonly name: string;
  readonly faction: string;
  readonly tier: number;
  readonly reach: number;
  readonly scoutingPoints: number;
  readonly caps: number;
  readonly parts: number;
  readonly goalsComplete: boolean;
  /** Null is Nomadic. */
  readonly homeTurf: Hazard | null;
  readonly chems: Boxes;
  readonly rivals: readonly Rival[];
  readonly models: readonly Model[];
  readonly xp?: number;
  readonly notes?: string;
}

export const BLANK_SHEET: Sheet = {
  name: '',
  faction: '',
  tier: 1,
  reach: 0,
  scoutingPoints: 0,
  caps: 0,
  parts: 0,
  goalsComplete: false,
  homeTurf: null,
  chems: [],
  rivals: [],
  models: [],
};

/** The game that has checked a crew out. The crew's sheet stays as it was until that game hands back its changes. */
export interface Playing {
  readonly gameId: string;
  /** The Rivals whose ticks a strike or an organiser has changed since the game counted them. */
  readonly ticksCorrected?: readonly string[];
  /** What strikes have added to the Reach of its Step 1, or taken off it. */
  readonly reachCorrected?: number;
}

export interface Tally {
  readonly played: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export interface LastGame {
  /** Null for a game that came before an import. */
  readonly gameId: string | null;
  readonly standUpFight: boolean;
}

export interface Crew extends Sheet, Dead, StoryState {
  readonly id: string;
  readonly ownerId: string;
  /** What its owner has chosen to be called in public. */
  readonly playerName?: string;
  /** The digest of the code that hands it over, and the player who made that. */
  readonly claimCode?: { readonly id: string; readonly issuerId: string; readonly restoresPlayer?: true };
  readonly externalId: string | null;
  readonly retired: boolean;
  readonly campaignId: string | null;
  /** The closed season that freed it, while a next season may still carry it over. */
  readonly lastSeasonId: string | null;
  /** Counts every model that the crew has had, so that an id is never used twice. */
  readonly modelsMade: number;
  readonly playing: Playing | null;
  readonly lastGame: LastGame | null;
  /** The versions whose changes have been reverted. */
  readonly reverted: readonly number[];
  /** The same, for changes that have been reverted for one model. */
  readonly revertedModels: readonly { readonly version: number; readonly modelId: string }[];
  /** Each model that is off the roster by a change which can be reverted. */
  readonly departures: readonly Departure[];
  /** The version at which it was last freed from a closed season, or carried on from one. */
  readonly seasonEndedAt: number;
  /** Its latest games to be struck. Reverting the aftermath of one does not make that owed again. */
  readonly struck: readonly string[];
  /** In the order of their entry. */
  readonly games: readonly PlayedGame[];
}
