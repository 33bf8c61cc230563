// This file is stored format: an event that has been released keeps its name and its fields.
// Events hold outcomes, not just choices, so a later change of rules never rewrites an old game.

import type { Marks } from '../rules/battle/marks.ts';
import type { Chem, ChemDoses } from '../rules/chems/chems.ts';
import type { Pair, Reroll } from '../rules/chems/rummage.ts';
import type { Point } from '../rules/geometry.ts';
import type { Corner } from '../rules/set-up/deployment.ts';
import type { Hazard } from '../rules/set-up/hazards.ts';
import type { Objective, RaidResult } from '../rules/set-up/objectives.ts';
import type { Terrain, TerrainKind } from '../rules/set-up/terrain.ts';
import type { Settings } from '../rules/settings.ts';
import type { TokenCounts } from '../rules/tokens.ts';
import type { CrewCopy, Dated, Game, Named, Offer, OfferKind, Result, SealedList, Token } from './state.ts';

export interface Roll {
  readonly dice: readonly number[];
  readonly by: 'SERVER' | 'PLAYER';
}

/** What an attack did to one target. */
export interface Struck {
  readonly target: Named;
  /** It is of the attacker's own crew. */
  readonly friend?: true;
  readonly critical: string | null;
  readonly damage: number;
  readonly endurance: number;
  /** What the target gained. */
  readonly effect: { harm: number; injuries: number; fatigue: number; incapacitated: boolean };
  /** The Perks of its own that changed the outcome, by a roll or a choice. */
  readonly helpedBy?: readonly string[];
  readonly targetMarks: Marks;
}

type Both<T> = readonly [T, T];
type By<T = unknown> = { readonly crewId: string } & T;
type Rolled<T = unknown> = By<{ readonly roll: Roll } & T>;

interface Payloads {
  GameChallenged: {
    gameId: string;
    crews: Both<Named>;
    practice: boolean;
    paper: boolean;
    settings: Settings | null;
    /** The same request goes on to start the game. */
    atOnce?: true;
    /** A player reported this paper game, where an organiser would have entered it. */
    reported?: true;
  };
  StartCancelled: unknown;
  GameStarted: {
    crews: Both<CrewCopy>;
    seats: Record<string, string>;
    crewVersions: Both<number>;
    campaignId: string | null;
    /** Null keeps the challenge's. */
    settings: Settings | null;
  };
  RivalsChosen: { ticks: number; unconfirmed?: number; reachGained: Both<number> };
  RollOffRolled: Rolled;
  RollOffTied: unknown;
  RolesDecided: { underdogId: string; reputations: Both<number> };
  LeaderNominated: By<{ model: Named; gainsNaturalLeader: boolean }>;
  PoolPrepared: { tokens: TokenCounts; rounds: number };
  RaidTableRolled: Rolled<{ result: RaidResult }>;
  RaidBought: By<{ price: number }>;
  RaidDeclined: By;
  WastelandObjectiveRolled: Rolled<{ price: number }>;
  WastelandObjectiveKept: By;
  ObjectiveSet: {
    objective: Objective;
    attackerId: string | null;
    homeCrewId: string | null;
    tokens: TokenCounts;
    rounds: number | null;
  };
  /** `homeCrewId` is there for a Raid whose set-up was skipped before its Objective was picked. */
  AttackerNamed: { attackerId: string; homeCrewId?: string };
  PoolExtended: By<{ tokens: TokenCounts; rounds: number }>;
  HazardRolled: Rolled<{ price: number }>;
  HazardSet: { hazard: Hazard; tokens: TokenCounts; ploy: string | null };
  StandUpFightAgreed: { tokensRemoved: TokenCounts };
  TerrainPlaced: By<{ piece: Terrain; turnGoesOn?: true }>;
  TerrainFinished: By<{ kind: TerrainKind }>;
  TokenPlaced: By<{ token: Token }>;
  BattlefieldReady: { tokens: readonly Token[] };
  SittingOutDeclared: By<{ models: readonly Named[] }>;
  BudgetRolled: Rolled;
  PurchasesSealed: By<{ secret: SealedList }>;
  PurchasesRevealed: By<{ list: SealedList; newLeader: Named | null }>;
  CornerChosen: By<{ corner: Corner }>;
  ModelsDeployed: By<{ positions: Record<string, Point> }>;
  ModelRepositioned: By<{
    model: Named;
    to: Point | null;
    price: number;
    perk: string | null;
    informantLuck: number | null;
  }>;
  RepositioningFinished: By;
  SetupSkipped: By<{ ployTokens: Both<number> }>;
  PlayStarted: unknown;
  PloyUsed: By<{ ploy: string | null; model?: Named; marks?: Marks; inForce?: true }>;
  /** `unmarked` is what the dose takes away, if the model's marks showed none. */
  ChemSpent: By<{ chem: Chem; model: Named | null; marks?: Marks; unmarked?: 'Harm' | 'Fatigue' }>;
  RummageRolled: Rolled<{ tokenId: string; model: Named | null; dice: Pair; calmex: boolean }>;
  RummageRerolled: Rolled<{ reroll: Reroll; dice: Pair; price: number; perk: string | null }>;
  ChemFound: By<{ chem: Chem; lost: boolean; perks: readonly string[]; roll?: Roll }>;
  CapsFound: By<{ caps: number; parts: number; perks: readonly string[]; roll?: Roll }>;
  RummageFinished: By<{
    tokenId: string;
    radiation: Token | null;
    /** A Perk whose second Chem was left. */
    forgone?: string;
  }>;
  /** It has what it did to its first target as its own fields. */
  AttackMade: Rolled<
    Struck & {
      model: Named;
      weapon: string;
      /** The doses that it spent. */
      chems: readonly Chem[];
      /** Those that were working on the attacker already. */
      chemsWorking?: readonly Chem[];
      hits: number;
      marks: Marks;
      otherTargets?: readonly Struck[];
      supporters?: readonly { model: Named; marks: Marks }[];
      radiation?: Token;
      /** The Ploy in force that it used up. */
      paidPloy?: string;
      notApplied: readonly string[];
    }
  >;
  ChemsWoreOff: By<{ model: Named; chems: readonly Chem[] }>;
  ModelMarked: By<{ model: Named; marks: Marks }>;
  CrewPassed: By<{ takesInitiative: boolean }>;
  CrewRetreated: By;
  ScoreSet: By<{ score: number }>;
  NoteAdded: By<{ text: string }>;
  RoundEnded: By<{ round: number }>;
  Adjusted: By<{
    reason: string;
    caps: number;
    parts: number;
    scoutingPoints: number;
    ployTokens: number;
    rounds: number;
    chems: readonly ChemDoses[];
    tokensAdded: readonly Token[];
    tokensRemoved: readonly string[];
  }>;
  OfferMade: Offer;
  OfferDeclined: By<{ of: OfferKind }>;
  GameEnded: {
    result: Result | null;
    concededBy: string | null;
    reason: string | null;
    /** A Rummage was open, and its crew can still finish it. */
    rummageWaits?: true;
  };
  ResultCorrected: {
    result: Result;
    reason: string | null;
    /** The crew that agreed to a report after the end. Without one, an organiser set the result. */
    agreedBy?: string;
  };
  GameStruck: { reason: string | null; notTakenBack: readonly string[] };
  PaperGameNoted: {
    playedAt: number | null;
    playedSince?: readonly string[];
    passedOn?: Dated['passedOn'];
    comesAfter?: Dated['comesAfter'];
    reportedAt?: number;
    roundsMade?: number;
    objective: Objective | null;
    note: string | null;
    hazard?: Hazard;
    attackerId?: string;
    externalId?: string;
  };
  GameVoided: {
    reason: string | null;
    /** The crew that wanted it, unless an organiser did. */
    askedBy?: string;
    agreedBy?: string;
  };
  UndoAsked: By<{ undone: number }>;
  ActionUndone: By<{ undone: number }>;
  SeatMoved: By<{ playerId: string }>;
}

export type EventType = keyof Payloads;
export type EventOf<T extends EventType> = { [K in T]: { readonly type: K } & Readonly<Payloads[K]> }[T];
export type GameEvent = EventOf<EventType>;

/** For each event, how it changes the game and how it reads in the log. */
export type Handlers<T extends EventType> = {
  readonly [K in T]: {
    evolve?(game: Game, event: EventOf<K>): Game;
    tell(event: EventOf<K>, game: Game): string;
  };
};
