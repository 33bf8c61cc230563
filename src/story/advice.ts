// What each Story Action that is open to a crew would bring it, exactly.

import { keysOf } from '../kernel/words.ts';
import { type Exact, exact, FACES, percent } from '../rules/odds/exact.ts';
import { isAvailable, type Model, reputation } from '../rules/roster.ts';
import { MIGRATION_DICE, type TestedAction } from '../rules/story/actions.ts';
import { rankedFor, type TestAdvice, YIELDS } from '../rules/story/advice.ts';
import { hasFacility } from '../rules/story/facilities.ts';
import { type Row, type TableKind, tellRow } from '../rules/story/tables.ts';
import { raisable, ratingGain, type UpgradeKind, xpPrice } from '../rules/story/upgrades.ts';
import { phaseOf } from './move.ts';
import { dealable } from './moves/captives.ts';
import { candidates } from './moves/recruit.ts';
import { trainees } from './moves/training.ts';
import { diceFor, isOpen, tableOf } from './tasks/tables.ts';
import { type StoryTurn, Work } from './work.ts';

export interface Prospect {
  readonly outcome: string;
  readonly chance: Exact;
}

export interface RollAdvice {
  readonly mutation: string;
  readonly explanation: string;
  /** Best first, for an Action that a model tests for. */
  readonly models: readonly TestAdvice[];
  /** With the best model, where there is one. */
  readonly expected: Exact | null;
  readonly unit: string | null;
  readonly risk: Exact | null;
  readonly prospects: readonly Prospect[];
}

export interface UpgradeAdvice {
  readonly model: Model;
  readonly xp: number;
  readonly raises: readonly { readonly raise: UpgradeKind; readonly rating: number; readonly reputation: number }[];
}

export interface RecruitAdvice {
  readonly class: string;
  readonly weapons: string;
  readonly rating: number;
  readonly reputation: number;
}

const NO_FIGURES = { models: [], expected: null, unit: null, risk: null, prospects: [] };

const TESTED: Readonly<Record<TestedAction, string>> = {
  BARTER: 'barter',
  SCOUT: 'scout',
  RECUPERATE: 'recuperate',
  CRAFT_CHEMS: 'craftChems',
  OPEN_VAULT: 'openVault',
};

function ofTest({ crew }: StoryTurn, action: TestedAction): RollAdvice[] {
  const isBarred =
    (action === 'CRAFT_CHEMS' && !hasFacility(crew, 'CHEM_LAB')) ||
    (action === 'OPEN_VAULT' && !hasFacility(crew, 'UNOPENED_VAULT'));
  const models = isBarred ? [] : rankedFor(action, crew);
  const [best] = models;
  if (!best) return [];
  const { model, expected, risk } = best;
  const explanation = `${model.name} ${action === 'RECUPERATE' ? 'has the best chance' : 'is best'}, with ${best.explanation}`;
  return [{ ...NO_FIGURES, mutation: TESTED[action], models, expected, unit: YIELDS[action], risk, explanation }];
}

/** Each row's chance of being among the dice, in one roll. With more dice than one, the chances add up to more than 1. */
function ofTable(turn: StoryTurn, mutation: string, kind: TableKind): RollAdvice[] {
  const work = new Work(turn);
  const rows = tableOf(turn, kind)?.rows.filter((row) => kind === 'TRAINING' || isOpen(work, kind, {}, row)) ?? [];
  const dice = diceFor(turn, kind);
  const chanceOf = ({ from, to }: Row): Exact =>
    exact(10 ** dice - (FACES.length - (to - from + 1)) ** dice, 10 ** dice);
  const prospects = rows.map((row) => ({ outcome: tellRow(row), chance: chanceOf(row) }));
  const told = prospects.map(({ outcome, chance }) => `${percent(chance)} ${outcome}`).join('; ');
  const explanation = `${dice > 1 ? 'That one of the dice shows it' : 'On the first die'}: ${told}.`;
  return rows.length > 0 ? [{ ...NO_FIGURES, mutation, prospects, explanation }] : [];
}

const MIGRATION: RollAdvice = {
  ...NO_FIGURES,
  mutation: 'migrate',
  expected: exact(MIGRATION_DICE * 55, 10),
  unit: 'Caps',
  explanation: `Five dice give ${MIGRATION_DICE * 5.5} Caps on average.`,
};

const RELEASE: RollAdvice = {
  ...NO_FIGURES,
  mutation: 'negotiateRelease',
  risk: exact(1, 10),
  prospects: [
    { outcome: 'the Captive dies', chance: exact(1, 10) },
    { outcome: 'it is paid for, and returns', chance: exact(8, 10) },
    { outcome: 'it returns for nothing', chance: exact(1, 10) },
  ],
  explanation: 'With a deal, the Captive returns 9 times in 10, and otherwise dies.',
};

const NOURISHMENT: RollAdvice = {
  ...NO_FIGURES,
  mutation: 'recruitCrew',
  expected: exact(7 * 55, 100),
  unit: 'Caps',
  risk: exact(1, 10),
  prospects: [
    { outcome: 'a Serious Injury', chance: exact(1, 10) },
    { outcome: 'a die in Caps', chance: exact(7, 10) },
    { outcome: 'a free Upgrade', chance: exact(2, 10) },
  ],
  explanation:
    'Nourishment gives a recruit a free Upgrade 2 times in 10, a Serious Injury once, and otherwise a die in Caps.',
};

export function rollAdvice(turn: StoryTurn): RollAdvice[] {
  const [{ crew }, { game }] = [turn, phaseOf(turn)];
  return [
    ...keysOf(TESTED).flatMap((action) => ofTest(turn, action)),
    ...ofTable(turn, 'treatWounded', 'AFTERMATH'),
    ...(crew.models.some(isAvailable) ? ofTable(turn, 'trainCrew', 'TRAINING') : []),
    ...(hasFacility(crew, 'FOOD_STORE') ? [NOURISHMENT] : []),
    ...ofTable(turn, 'expand', 'FACILITY'),
    ...(!crew.homeTurf && game.wasteland !== false && !game.retreated ? ofTable(turn, 'settle', 'FACILITY') : []),
    ...(crew.homeTurf ? [MIGRATION] : []),
    ...(crew.models.some(({ captiveOf }) => captiveOf) ? [RELEASE] : []),
    ...(dealable(turn).length > 0 ? ofTable(turn, 'captiveAction', 'CAPTIVE') : []),
  ];
}

export function upgradeAdvice(turn: StoryTurn): UpgradeAdvice[] {
  const now = reputation(turn.crew.models);
  return trainees(turn).map((model) => ({
    model,
    xp: xpPrice(model),
    raises: raisable(model).map((raise) => {
      const gain = ratingGain(model.rank, raise);
      return { raise, rating: model.rating + gain, reputation: now + gain };
    }),
  }));
}

export function recruitAdvice(turn: StoryTurn): RecruitAdvice[] {
  const now = reputation(turn.crew.models);
  return candidates(turn).map(({ card }) => ({
    class: card.class,
    weapons: card.weapons,
    rating: card.rating,
    reputation: now + card.rating,
  }));
}
