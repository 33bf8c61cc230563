import type { Gains, PassedOn } from '../crew/gains.ts';
import type { Crew, Tally } from '../crew/state.ts';
import type { Result } from '../game/state.ts';
import type { Hazard } from '../rules/set-up/hazards.ts';
import type { Objective } from '../rules/set-up/objectives.ts';
import type { Rival } from '../rules/set-up/rivals.ts';
import type { Settings } from '../rules/settings.ts';
import { type Amendment, withAmendment } from './amendments.ts';
import type { Backdated } from './backdating.ts';
import type { BotKey } from './bot-keys.ts';
import type { PaperReport } from './reports.ts';
import type { Round, SpareGame } from './rounds/round.ts';
import type { Webhook } from './webhooks.ts';

/** What the standings need of a crew, so that they never have to load one. */
export interface Member {
  readonly name: string;
  readonly playerName?: string;
  readonly faction: string;
  readonly tier: number;
  readonly reach: number;
  readonly retired: boolean;
  /** The stored crews that hold its models, if they are few: see `mayHaveModelHeldBy`. */
  readonly captors: readonly string[];
  /** Its latest game has no aftermath yet. */
  readonly owesAftermath?: boolean;
}

/** A crew that is, or once was, in the campaign. One that comes back keeps its record. */
export interface Place {
  readonly crewId: string;
  /** The latest version of the crew that the feed has an entry for. A frozen row shows the crew as it was then. */
  readonly crewVersion: number;
  /** Null once the crew has left. */
  readonly member: Member | null;
  /** The crew as it last stood, once it has left. */
  readonly former: Member | null;
  readonly tally: Tally;
  /** The player who owned the crew when it joined. */
  readonly enteredBy?: string;
  readonly amended?: Amendment;
}

/** What a campaign keeps of a crew whose row is removed, in case it comes back or one of its games is struck. */
export type RemovedPlace = Pick<Place, 'crewVersion' | 'tally' | 'amended'>;

export interface GameSummary {
  readonly gameId: string;
  readonly startedAt: number;
  readonly paper: boolean;
  /** It was played on paper, on the day of `startedAt`, which may be long before it was entered. */
  readonly dated?: true;
  /** These two are its report's, if it had one. */
  readonly reportedAt?: number;
  readonly roundsMade?: number;
  /** It came with an import, and has no stream of its own. */
  readonly imported?: true;
  /** It has no result, though a crew has reported one. */
  readonly disputed?: true;
  /** When the campaign that it was exported from recorded it, which is its place in the order. */
  readonly recordedAt?: number;
  /** The challenger first, each with its Reach as the game leaves it so far. */
  readonly sides: readonly {
    readonly crewId: string;
    readonly name: string;
    readonly reach: number;
    readonly score?: number;
    /** For an imported game, if its file said. The history of a crew has this for any other. */
    readonly gave?: Gains;
    /** For a crew that was imported with no row: its ticks that none of the season's games gave. */
    readonly openingTicks?: readonly Rival[];
  }[];
  readonly result: Result | null;
  /** These four, and the scores, come with its end. */
  readonly endedAt?: number;
  readonly objective?: Objective | null;
  readonly hazard?: Hazard | null;
  readonly attackerId?: string;
  /** Its id in another system. */
  readonly externalId?: string;
}

export interface Dispute extends GameSummary {
  /** The crew that reported a result first. A file does not say. */
  readonly reportedBy?: string;
}

interface Correction {
  readonly version: number;
  readonly result: Result | null;
  readonly struck?: true;
}

export interface NextSeason {
  readonly campaignId: string;
  readonly name: string;
  readonly resetReach: boolean;
}

export interface Campaign {
  readonly id: string;
  readonly name: string;
  readonly organisers: readonly string[];
  readonly joinCode: string;
  readonly settings: Settings;
  readonly places: readonly Place[];
  readonly live: readonly GameSummary[];
  /** The import that founds it was cut off, or has more pages. */
  readonly isIncomplete?: boolean;
  /** Where an import that was cut off goes on from. */
  readonly gamesImported?: number;
  /** The version that the last of them came with. */
  readonly importedUpTo?: number;
  /** The `nextPage` of each page of an export that has been imported whole. */
  readonly pagesImported?: readonly (string | null)[];
  /** The latest correction of each game that has had one, by the game's id. */
  readonly corrections?: Readonly<Record<string, Correction>>;
  readonly reports: readonly PaperReport[];
  readonly webhooks: readonly Webhook[];
  readonly botKeys?: readonly BotKey[];
  readonly rounds: readonly Round[];
  /** The latest day on which any of its games was played. */
  readonly latestDay: number;
  readonly backdated: readonly Backdated[];
  readonly spareGames: readonly SpareGame[];
  /** Games that ended with no result, though a crew has reported one. */
  readonly disputes: readonly Dispute[];
  /** The last Reach of each crew whose row was removed after it had played, which its opponents' tie-break needs. */
  readonly removedReach?: Readonly<Record<string, number>>;
  /** For those that were imported with no row, what strikes have changed in the gains of their other games. */
  readonly removedPassedOn?: Readonly<Record<string, readonly PassedOn[]>>;
  readonly removedPlaces?: Readonly<Record<string, RemovedPlace>>;
  /** When the season was closed. Its places do not change after that. */
  readonly closedAt?: number;
  readonly previousSeasonId?: string;
  readonly nextSeason?: NextSeason;
}

export const NO_GAMES: Tally = { played: 0, wins: 0, draws: 0, losses: 0 };

export function placeOf({ places }: Campaign, crewId: string): Place | undefined {
  return places.find((place) => place.crewId === crewId);
}

/** The crew's place, even if its row has been removed. */
export function lastKnown(campaign: Campaign, crewId: string): RemovedPlace | undefined {
  return placeOf(campaign, crewId) ?? campaign.removedPlaces?.[crewId];
}

export function isStruck({ corrections }: Campaign, gameId: string): boolean {
  return corrections?.[gameId]?.struck ?? false;
}

/** The places of the crews that are in the campaign now. */
export function membersOf({ places }: Campaign): (Place & { readonly member: Member })[] {
  return places.filter((place): place is Place & { member: Member } => place.member !== null);
}

/** A crew that is in the campaign or has left it, as the campaign's records show it. */
export interface Row {
  readonly crewId: string;
  readonly member: Member;
  readonly tally: Tally;
  readonly left: boolean;
  /** The version of the crew that the records keep, once it has left or the season is closed. Null is the latest. */
  readonly frozenAt: number | null;
  readonly amended?: Amendment;
}

/** `frozen` is the crew at the row's `frozenAt`. A season's close waived whatever its members then owed. */
export function asInRow<Frozen extends Crew>(frozen: Frozen, { left, amended }: Row): Frozen {
  return left ? withAmendment(frozen, amended) : { ...frozen, owed: [] };
}

export function rowsOf({ places, closedAt }: Campaign): Row[] {
  return places.map(({ crewId, crewVersion, member, former, tally, amended }) => ({
    crewId,
    member: (member ?? former) as Member,
    tally,
    amended,
    left: !member,
    frozenAt: member && !closedAt ? null : crewVersion,
  }));
}
