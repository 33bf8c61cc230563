// What a row of a table can give. Every table of the Story Phase is made of these.
import * as v from 'valibot';
import { change, choice, optional, type Parsed, required, shape, whole } from '../../kernel/fields.ts';
import { count, keysOf, listed, titled } from '../../kernel/words.ts';
import { statisticField } from '../battle/statistics.ts';
import { countDice } from '../battle/test.ts';
import { chemField, isRare, nameOf } from '../chems/chems.ts';
import { facilityField } from './facilities.ts';
import { upgradeKindField } from './upgrades.ts';

/** The sheet's field for each balance, and its name. */
export const BALANCES = {
  CAPS: ['caps', 'Caps'],
  PARTS: ['parts', 'Parts'],
  XP: ['xp', 'XP'],
  REACH: ['reach', 'Reach'],
  SCOUTING_POINTS: ['scoutingPoints', 'Scouting Points'],
} as const;
export type Balance = keyof typeof BALANCES;

const KINDS = {
  CAPS: 'Caps: `amount`, plus `dice`.',
  PARTS: 'Parts, likewise.',
  XP: 'XP, likewise.',
  REACH: 'Reach, likewise.',
  SCOUTING_POINTS: 'Scouting Points, likewise.',
  RARE_CHEM: 'A dose of the Chem that it names, or of a rolled Rare Chem.',
  FACILITY: 'The `facility`.',
  NOMADIC: 'The crew loses its Home Turf and its Facilities.',
  FREE_UPGRADE: 'A model that the player picks rolls on the Training Table, for no XP.',
  HEALING: 'Each model that is not Absent heals one Serious Injury.',
  UPGRADE: "The table's model gains the Upgrade that it names.",
  ABSENT: "The table's model is Absent for a game.",
  SERIOUS_INJURY: "The table's model has the statistic that it names lowered, or rolls on the Serious Injury Table.",
  CAPTURED: "The table's model is the opponent's Captive.",
  DEAD: "The table's model dies.",
  RETURNS: 'The Captive returns to its own crew.',
  LOST: 'The Captive is struck from its own roster.',
  JOINS: "The Captive is lost, and is the captor's as an Outsider with no Natural Leader.",
  REPLACES: "A random model of the captor's dies, and the Captive takes its place, as Natural Leader if that was one.",
  BY_THE_BOOK: 'The player names what the book gives.',
};
const outcomeKindField = choice('OutcomeKind', 'One thing that a table can give.', KINDS);
export const OUTCOME_KINDS: readonly OutcomeKind[] = keysOf(KINDS);
export type OutcomeKind = Parsed<typeof outcomeKindField>;

const whenField = choice('OutcomeCondition', "How a row's Test must go for an outcome to apply.", {
  PASSED: 'The Test is passed.',
  FAILED: 'The Test is failed.',
});

export function isBalance(kind: OutcomeKind): kind is Balance {
  return kind in BALANCES;
}

export const outcomeField = v.pipe(
  shape('OutcomeInput', 'One thing that a table gives.', {
    kind: required(outcomeKindField, 'What it is.'),
    amount: optional(change, 'For a balance, what is gained, or lost if negative.'),
    dice: optional(whole(-10, 10), 'For a balance, dice whose total is gained, or lost if negative.'),
    statistic: optional(statisticField, 'What a Serious Injury lowers.'),
    raise: optional(upgradeKindField, 'What an Upgrade raises.'),
    facility: optional(facilityField, 'Which Facility.'),
    chem: optional(chemField, 'Which Rare Chem. Left out, it is rolled.'),
    when: optional(whenField, 'In a row that has a Test, how that must go. Left out, either way.'),
  }),
  v.check(
    ({ kind, amount, dice }) => isBalance(kind) === Boolean(amount || dice),
    'A balance needs an amount or dice, and nothing else takes them.',
  ),
  v.check(
    ({ kind, raise }) => (kind === 'UPGRADE') === Boolean(raise),
    'An Upgrade, and nothing else, says what it raises.',
  ),
  v.check(
    ({ kind, facility }) => (kind === 'FACILITY') === Boolean(facility),
    'A Facility, and nothing else, says which Facility it is.',
  ),
  v.check(({ kind, statistic }) => !statistic || kind === 'SERIOUS_INJURY', 'Only a Serious Injury names a statistic.'),
  v.check(({ kind, chem }) => !chem || (kind === 'RARE_CHEM' && isRare(chem)), 'Only a Rare Chem names a Chem.'),
);
export type Outcome = Parsed<typeof outcomeField>;

const WORDS: Readonly<Record<Exclude<OutcomeKind, Balance>, (outcome: Outcome) => string>> = {
  RARE_CHEM: ({ chem }) => (chem ? nameOf(chem) : 'a Rare Chem'),
  FACILITY: ({ facility }) => titled(facility ?? ''),
  NOMADIC: () => 'Nomadic',
  FREE_UPGRADE: () => 'a free Upgrade',
  HEALING: () => 'each model heals a Serious Injury',
  UPGRADE: ({ raise }) => `+1 ${titled(raise ?? '')}`,
  ABSENT: () => 'Absent for a game',
  SERIOUS_INJURY: ({ statistic }) => `a Serious Injury${statistic ? ` to ${titled(statistic)}` : ''}`,
  CAPTURED: () => 'captured',
  DEAD: () => 'dead',
  RETURNS: () => 'the Captive returns',
  LOST: () => 'the Captive is lost',
  JOINS: () => 'the Captive joins',
  REPLACES: () => 'the Captive replaces a random model',
  BY_THE_BOOK: () => 'what the book says',
};

export function tellAmount(balance: Balance, amount: number): string {
  return count(amount, BALANCES[balance][1].replace(/s$/, ''));
}

function tellGain(balance: Balance, { amount, dice }: Outcome): string {
  const sign = (by: number): string => (by > 0 ? '+' : '-');
  const fixed = amount ? [sign(amount) + tellAmount(balance, Math.abs(amount))] : [];
  return listed([...fixed, ...(dice ? [`${sign(dice)}${countDice(Math.abs(dice))} in ${BALANCES[balance][1]}`] : [])]);
}

export function tellOutcome(outcome: Outcome): string {
  const { kind, when } = outcome;
  const words = isBalance(kind) ? tellGain(kind, outcome) : WORDS[kind](outcome);
  return when ? `${words} on a ${when === 'PASSED' ? 'pass' : 'failure'}` : words;
}
