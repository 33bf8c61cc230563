import type { PassedOn } from '../crew/gains.ts';
import type { Sheet } from '../crew/state.ts';
import type { Parsed } from '../kernel/fields.ts';
import type { Boxes, Doses } from '../rules/chems/chems.ts';
import type { Pair } from '../rules/chems/rummage.ts';
import type { Point } from '../rules/geometry.ts';
import type { Model } from '../rules/roster.ts';
import type { Budget } from '../rules/set-up/budget.ts';
import type { Corner } from '../rules/set-up/deployment.ts';
import type { Hazard } from '../rules/set-up/hazards.ts';
import type { Objective, RaidResult } from '../rules/set-up/objectives.ts';
import type { Role } from '../rules/set-up/rivals.ts';
import type { stepField } from '../rules/set-up/steps.ts';
import type { Terrain, TerrainKind } from '../rules/set-up/terrain.ts';
import type { Settings } from '../rules/settings.ts';
import type { Deeds } from '../rules/story/goals.ts';
import type { TokenCounts, TokenKind } from '../rules/tokens.ts';
import type { EventOf, GameEvent } from './events.ts';
import type { SideSheet } from './sheet/state.ts';

export type Step = Parsed<typeof stepField>;

/** What a game copies of a crew. Its Rivals matter only at the start. */
export type CrewCopy = Omit<Sheet, 'rivals'> & {
  /** What its opponent is told as they sit down. Each is left out if it is 0. */
  readonly storiesOwed?: number;
  readonly changesByHand?: number;
};

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface Token {
  readonly id: string;
  readonly kind: TokenKind;
  /** Null for a token that was not measured. */
  readonly at: Point | null;
}

/** A shopping list, priced and checked. It is secret until the reveal. */
export interface SealedList {
  readonly budget: Budget;
  readonly doses: readonly Doses[];
  readonly hires: readonly Model[];
}

export interface Side {
  readonly crewId: string;
  readonly name: string;
  /** The crew as it came to the game. The fields below it are the live values. */
  readonly crew: CrewCopy;
  readonly reach: number;
  readonly caps: number;
  readonly parts: number;
  readonly scoutingPoints: number;
  readonly chems: Boxes;
  readonly ployTokens: number;
  readonly rollOffDie: number | null;
  readonly role: Role | null;
  readonly leaderId: string | null;
  readonly gainedNaturalLeader: boolean;
  readonly objectiveDie: number | null;
  readonly objectiveKept: boolean;
  readonly homeTurfPloy: string | null;
  readonly ploysUsed: readonly string[];
  readonly terrainFinished: readonly TerrainKind[];
  /** Null until it is declared. */
  readonly sittingOut: readonly string[] | null;
  readonly budgetDie: number | null;
  readonly sealed: SealedList | null;
  /** The player who sealed it. */
  readonly sealedBy?: string;
  readonly hires: readonly Model[];
  readonly corner: Corner | null;
  readonly positions: Readonly<Record<string, Point>>;
  readonly repositioned: readonly string[];
  readonly freeRepositions: number;
  readonly informantLuck: number | null;
  readonly repositioningFinished: boolean;
  /** Doses of Calmex that are spent, and wait for a Rummage each. */
  readonly calmexTaken: number;
  readonly sheet: SideSheet;
  /** Its Rummages, finds and Ploys, for its Goals. */
  readonly deeds?: Deeds;
}

export interface OpenRummage {
  readonly crewId: string;
  readonly tokenId: string;
  readonly modelId: string | null;
  readonly dice: Pair;
  /** Calmex set the first die. */
  readonly calmex: boolean;
  readonly rerolled: boolean;
}

export type Ask =
  | { readonly of: 'STAND_UP_FIGHT' | 'SKIP_SETUP' | 'BATTLEFIELD' | 'VOID' | 'DRAW' | 'WIN' }
  | { readonly of: 'ATTACKER'; readonly attackerId: string }
  | { readonly of: 'ADJUSTMENT'; readonly adjustment: EventOf<'Adjusted'> };

/** What one crew has put to the other. It lapses at the next action. */
export type Offer = Ask & { readonly crewId: string };
export type OfferKind = Offer['of'] | 'UNDO';

/** A result that one crew has reported, and the other has not agreed to. */
export interface Report {
  readonly crewId: string;
  readonly of: 'WIN' | 'DRAW';
  readonly version: number;
  readonly disputed: boolean;
}

export interface Result {
  /** Null in a draw. */
  readonly winnerId: string | null;
}

/** Where a paper game stands among its crews' other games, and among its campaign's rounds. */
export interface Dated {
  readonly playedAt: number;
  /** Those of its crews that already had a later game. */
  readonly playedSince: readonly string[];
  /** By the id of such a crew, how the Reach of its games changes now that this one comes before some. */
  readonly passedOn?: Readonly<Record<string, readonly PassedOn[]>>;
  /** By a crew's id, the last of its games of unknown date that were found to come before this one. */
  readonly comesAfter?: Readonly<Record<string, string>>;
  /** These two are its report's, if it had one. */
  readonly reportedAt?: number;
  readonly roundsMade?: number;
}

export interface Game {
  readonly id: string;
  readonly step: Step;
  readonly practice: boolean;
  readonly paper: boolean;
  /** A paper game's date, and those of its crews that already had a game from a later day. */
  readonly dated?: Dated;
  /** A paper game's id in another system. */
  readonly externalId?: string;
  readonly campaignId: string | null;
  readonly settings: Settings;
  /** The challenger first. */
  readonly sides: readonly [Side, Side];
  readonly ticks: number;
  /** How many of them the two sheets agree on, and the crews' campaign does not count. */
  readonly unconfirmedTicks?: number;
  readonly raid: RaidResult | null;
  /** Whether the crew that could pay for a Raid did. Null until it says. */
  readonly raidBought: boolean | null;
  readonly objective: Objective | null;
  readonly attackerId: string | null;
  /** The crew on whose Home Turf the game is played. Null is the Wasteland. */
  readonly homeCrewId: string | null;
  readonly hazardDie: number | null;
  readonly hazardRerolled: boolean;
  readonly hazard: Hazard | null;
  readonly standUpFight: boolean;
  readonly pool: TokenCounts;
  /** A player has entered what the Objective adds. */
  readonly poolExtended: boolean;
  readonly terrain: readonly (Terrain & { readonly crewId: string })[];
  readonly tokens: readonly Token[];
  readonly tokensMade: number;
  /** Part of each new token's and hire's id. It goes up when an undo takes one back, so that the log never uses an id twice. */
  readonly idSeries: number;
  /** The latest turn in a phase where the crews alternate. */
  readonly lastTurn: {
    readonly phase: TerrainKind | 'TOKENS' | 'REPOSITIONING';
    readonly crewId: string;
    /** The crew has a second piece of Minor Terrain to place. */
    readonly goesOn?: true;
  } | null;
  readonly revealed: boolean;
  /** 0 until play starts. */
  readonly round: number;
  /** Round Tracker Tokens left. Null is no limit. */
  readonly roundsLeft: number | null;
  readonly rummage: OpenRummage | null;
  readonly offer: Offer | null;
  readonly result: Result | null;
}

export interface UndoPoint {
  readonly version: number;
  readonly crewId: string;
  /** The action's first event, which says what it was. */
  readonly event: GameEvent;
  /** It rolled server dice, revealed something or was agreed, so no crew takes it back alone. */
  readonly takesBoth: boolean;
  readonly before: Game;
  readonly previous: UndoPoint | null;
}

/** A change to the result of a game that is over: an organiser's, or a crew's late agreement to a report. */
export interface Correction {
  readonly version: number;
  readonly from: Result | null;
  readonly to: Result;
}

export interface Start {
  readonly at: number;
  /** The version of each crew that the game copied. */
  readonly crewVersions: readonly [number, number];
}

export interface End {
  readonly version: number;
  /** The crew that ended the game. Null if an organiser did, or if it was voided or played on paper. */
  readonly crewId: string | null;
}

/** A game, and the facts about it that no undo takes back. */
export interface GameRecord {
  readonly version: number;
  readonly game: Game;
  readonly start: Start | null;
  readonly end: End | null;
  /** The player who acts for each crew. Empty when the game has checked no crew out. */
  readonly seats: Readonly<Record<string, string>>;
  readonly undo: UndoPoint | null;
  readonly undoAsked: { readonly crewId: string; readonly version: number } | null;
  readonly reports: readonly Report[];
  /** How often each crew has sealed its purchases. */
  readonly seals: Readonly<Record<string, number>>;
  /** The characters that the crews' actions take as JSON. */
  readonly size: number;
  /** What each crew has put in the log, by its id. */
  readonly shares: Readonly<Record<string, { readonly actions: number; readonly size: number }>>;
  /** Seats that followed their player to a new key, oldest first. */
  readonly keyMoves: readonly { readonly from: string | undefined; readonly to: string }[];
  /** Every player whose seat has gone to another key. */
  readonly unseated: readonly (string | undefined)[];
  readonly hasRolled: boolean;
  /** When an action last took the game forward or back, and when the latest offer was made. */
  readonly movedOnAt: number;
  readonly offeredAt: number;
  /** The time at which the record is being used. It is no part of the fold, so whoever has a clock adds it. */
  readonly now?: number;
  /** Oldest first. */
  readonly corrections: readonly Correction[];
  /** An organiser took the game out of the records. It is void now, and `game` is what it was. */
  readonly strike?: EventOf<'GameStruck'> & { readonly game: Game };
}
