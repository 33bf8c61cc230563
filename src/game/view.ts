// Views are built field by field, so a new secret in the state stays hidden until someone adds it here.

import { reachIn } from '../crew/gains.ts';
import type { RerollMeans, Rummager } from '../rules/chems/rummage.ts';
import type { Library } from '../rules/lists/library.ts';
import type { Model } from '../rules/roster.ts';
import type { Budget } from '../rules/set-up/budget.ts';
import { entryFor } from '../rules/set-up/objective-entries.ts';
import type { Purchases } from '../rules/set-up/purchases.ts';
import { type TokenCount, tokenList } from '../rules/tokens.ts';
import { type OfferView, waitingOffers } from './agreement/waiting.ts';
import { type LegalAction, legalActions, whyNot } from './guide/legal-actions.ts';
import { type Prompt, promptOf } from './guide/prompt.ts';
import { shopLibraryId, stocked } from './library.ts';
import { rummagerOf } from './play/finds.ts';
import { type PloyView, viewPloys } from './play/ploys.ts';
import { rerollMeans } from './play/reroll.ts';
import { type SheetView, viewSheet } from './sheet/view.ts';
import { fielded, sideOf } from './sides.ts';
import type { CrewCopy, Game, GameRecord, OpenRummage, Report, Side } from './state.ts';
import { wastelandObjectiveName } from './steps/4-wasteland.ts';
import { hazardText } from './steps/5-hazards.ts';
import { awaitedOnBattlefield } from './steps/6-battlefield.ts';
import { listOf, priceList, reputationOf } from './steps/8-shopping.ts';

export interface SideView
  extends Pick<
      Side,
      'crewId' | 'name' | 'role' | 'reach' | 'caps' | 'parts' | 'scoutingPoints' | 'chems' | 'ployTokens'
    >,
    Pick<Side, 'rollOffDie' | 'leaderId' | 'gainedNaturalLeader' | 'objectiveDie' | 'homeTurfPloy' | 'budgetDie'>,
    Pick<Side, 'hires' | 'corner' | 'positions' | 'repositioned'>,
    Pick<CrewCopy, 'faction' | 'tier' | 'homeTurf' | 'models'> {
  readonly gameId: string;
  readonly yours: boolean;
  readonly storiesOwed: number;
  readonly changesByHand: number;
  readonly objectiveName: string | null;
  readonly objectiveText: string | null;
  readonly sittingOut: readonly string[];
  readonly hasSealed: boolean;
  /** Null until it is sealed and, for anyone but its own player, until the reveal. */
  readonly purchases: Budget | null;
  /** The same list as input, for the same viewers. */
  sealedList(): Purchases | null;
  reputation(): number;
  playing(): Model[];
  sheet(): SheetView;
  ploys(): PloyView[];
  /** Prices a list from public facts alone. Null outside Step 8, and before the budget die. */
  quote(stashCaps: number, purchases: Purchases, library?: Library): Budget | null;
  readonly shopLibraryId: string | null;
}

export interface RummageView extends OpenRummage {
  readonly rummager: Rummager;
  readonly means: RerollMeans;
}

export interface GameView
  extends Pick<Game, 'id' | 'step' | 'practice' | 'paper' | 'campaignId' | 'settings' | 'ticks' | 'raid' | 'objective'>,
    Pick<
      Game,
      'externalId' | 'attackerId' | 'homeCrewId' | 'hazardDie' | 'hazard' | 'standUpFight' | 'terrain' | 'tokens'
    >,
    Pick<Game, 'round' | 'roundsLeft' | 'result'> {
  readonly version: number;
  readonly startedAt: number | null;
  readonly sides: readonly SideView[];
  readonly objectiveText: string | null;
  readonly hazardText: string | null;
  readonly undoAskedBy: string | null;
  readonly reports: readonly Report[];
  offer(): OfferView | null;
  pool(): TokenCount[];
  placing(): 'MAJOR' | 'MINOR' | 'TOKENS' | null;
  rummage(): RummageView | null;
  /** The library to give `legalActions`, and a side's `quote`. */
  readonly shopLibraryId: string | null;
  legalActions(library?: Library): readonly LegalAction[];
  prompt(): Prompt;
  whyNot(crewId: string, mutation: string): string | null;
}

function viewSide(game: Game, side: Side, yours: boolean, knowsList: boolean): SideView {
  const known = knowsList || game.revealed ? side.sealed : null;
  return {
    crewId: side.crewId,
    name: side.name,
    role: side.role,
    reach: Math.max(0, side.reach + reachIn(game.dated?.passedOn?.[side.crewId] ?? [])),
    caps: side.caps,
    parts: side.parts,
    scoutingPoints: side.scoutingPoints,
    chems: side.chems,
    ployTokens: side.ployTokens,
    rollOffDie: side.rollOffDie,
    leaderId: side.leaderId,
    gainedNaturalLeader: side.gainedNaturalLeader,
    objectiveDie: side.objectiveDie,
    homeTurfPloy: side.homeTurfPloy,
    budgetDie: side.budgetDie,
    hires: side.hires,
    corner: side.corner,
    positions: side.positions,
    repositioned: side.repositioned,
    faction: side.crew.faction,
    tier: side.crew.tier,
    homeTurf: side.crew.homeTurf,
    models: side.crew.models,
    storiesOwed: side.crew.storiesOwed ?? 0,
    changesByHand: side.crew.changesByHand ?? 0,
    gameId: game.id,
    yours,
    objectiveName: wastelandObjectiveName(game, side.objectiveDie),
    objectiveText:
      (side.objectiveDie && entryFor(game.settings, 'WASTELAND_ENCOUNTER', side.objectiveDie)?.text) || null,
    sittingOut: side.sittingOut ?? [],
    hasSealed: side.sealed !== null,
    purchases: known?.budget ?? null,
    sealedList: () => known && listOf(known),
    reputation: () => reputationOf(game, side),
    playing: () => fielded(side),
    sheet: () => viewSheet(game, side),
    ploys: () => viewPloys(game, side),
    shopLibraryId: shopLibraryId(game),
    quote: (stashCaps, purchases, library) =>
      game.step === 'PREPARE_ADVANTAGES' && side.budgetDie
        ? priceList(stocked({ game }, library).game, side, stashCaps, purchases).budget
        : null,
  };
}

function viewRummage(game: Game): RummageView | null {
  if (!game.rummage) return null;
  const side = sideOf(game, game.rummage.crewId);
  return { ...game.rummage, rummager: rummagerOf(game, side, game.rummage), means: rerollMeans(side, game.rummage) };
}

/** `seats` are the crews that the viewer acts for, and `lists` those whose sealed list the viewer already knows. */
export function viewGame(record: GameRecord, seats: readonly string[], lists: readonly string[] = []): GameView {
  const { game } = record;
  return {
    version: record.version,
    startedAt: record.start?.at ?? null,
    undoAskedBy: record.undoAsked?.crewId ?? null,
    id: game.id,
    step: game.step,
    practice: game.practice,
    paper: game.paper,
    externalId: game.externalId,
    campaignId: game.campaignId,
    settings: game.settings,
    ticks: game.ticks,
    raid: game.raid,
    objective: game.objective,
    objectiveText: entryFor(game.settings, game.objective)?.text || null,
    attackerId: game.attackerId,
    homeCrewId: game.homeCrewId,
    hazardDie: game.hazardDie,
    hazard: game.hazard,
    hazardText: game.hazard && hazardText(game, game.hazard),
    standUpFight: game.standUpFight,
    terrain: game.terrain,
    tokens: game.tokens,
    round: game.round,
    roundsLeft: game.roundsLeft,
    reports: record.reports,
    offer: () => waitingOffers(record)[0] ?? null,
    result: game.result,
    sides: game.sides.map((side) => viewSide(game, side, seats.includes(side.crewId), lists.includes(side.crewId))),
    pool: () => tokenList(game.pool),
    placing: () => (game.step === 'SET_UP_BATTLEFIELD' ? awaitedOnBattlefield(game).task : null),
    rummage: () => viewRummage(game),
    shopLibraryId: shopLibraryId(game),
    legalActions: (library) => legalActions(library ? stocked(record, library) : record),
    whyNot: (crewId, mutation) => whyNot(record, crewId, mutation),
    prompt: () => promptOf(record, legalActions(record)),
  };
}
