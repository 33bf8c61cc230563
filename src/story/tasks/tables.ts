// Rolling on a table, keeping a die, and following its row.
import type { About, Task, TaskOf } from '../../crew/story/tasks.ts';
import { listed } from '../../kernel/words.ts';
import { STATISTICS, type Statistic } from '../../rules/battle/statistics.ts';
import { countDice } from '../../rules/battle/test.ts';
import { changeBoxes, doses } from '../../rules/chems/chems.ts';
import { isAvailable, leaderChoice, type Model } from '../../rules/roster.ts';
import { testFor } from '../../rules/story/actions.ts';
import { ALL_FACILITIES, hasFacility } from '../../rules/story/facilities.ts';
import { CAPTIVE_TABLES } from '../../rules/story/known-tables.ts';
import type { Outcome } from '../../rules/story/outcomes.ts';
import { hasPerk } from '../../rules/story/perks.ts';
import {
  type Row,
  rowOn,
  TABLE_NAMES,
  type Table,
  type TableKind,
  tableFor,
  tellRow,
} from '../../rules/story/tables.ts';
import { canRaise, UPGRADE_KINDS } from '../../rules/story/upgrades.ts';
import type { StoryTurn, Work } from '../work.ts';
import { atOnce, type Choice, choose, type Need, type Needs, SKIP } from './needs.ts';

/** The table that this crew rolls on, if the campaign has entered it or the referee knows it. */
export function tableOf({ crew, settings, outcome }: StoryTurn, kind: TableKind): Table | undefined {
  const game = crew.owed[0]?.game;
  const ofGame = {
    objective: game?.objective,
    die: game?.objectiveDie,
    result: outcome ?? game?.outcome,
    attacker: game?.attacker,
  };
  const occasion = { kind, faction: crew.faction, tier: crew.tier + 1, ...ofGame };
  return tableFor(settings.storyTables ?? [], occasion) ?? tableFor(CAPTIVE_TABLES, occasion);
}

/** How many dice are rolled on a table, of which one is kept. */
export function diceFor({ crew }: Pick<Work, 'crew'>, table: TableKind, model?: Model): number {
  if (table === 'SERIOUS_INJURY') return model && hasPerk(model, 'Immortal') ? 2 : 1;
  if (table === 'CAPTIVE') return crew.models.some((each) => isAvailable(each) && hasPerk(each, 'Warden')) ? 2 : 1;
  return table === 'TRAINING' ? 2 : 1;
}

export function rollOn(work: Work, table: TableKind, about: About, given?: readonly number[] | null): TaskOf<'TABLE'> {
  return { todo: 'TABLE', table, about, dice: diceFor(work, table, work.subject(about)), ...(given && { given }) };
}

export function outcomeTasks(table: TableKind, outcomes: readonly Outcome[], about: About): Task[] {
  return outcomes.map((outcome) => ({ todo: 'OUTCOME', table, outcome, about }));
}

export function canTake(work: Work, about: About, { kind, raise, facility }: Outcome): boolean {
  const model = work.subject(about);
  if (kind === 'UPGRADE') return Boolean(model && raise && canRaise(model, raise));
  if (kind === 'FACILITY') return Boolean(facility && !hasFacility(work.crew, facility));
  return kind !== 'DEAD' || about.cause !== 'NOURISHMENT';
}

/** Only on these tables is a row that cannot be taken rolled again. On others it gives what it can. */
const ROLLED_AGAIN: readonly TableKind[] = ['TRAINING', 'FACILITY', 'SERIOUS_INJURY'];

export function isOpen(work: Work, table: TableKind, about: About, { outcomes, pickOne }: Row): boolean {
  if (!ROLLED_AGAIN.includes(table) || outcomes.length === 0) return true;
  const takes = (outcome: Outcome): boolean => canTake(work, about, outcome);
  return pickOne ? outcomes.some(takes) : outcomes.every(takes);
}

const USUAL: Readonly<Partial<Record<TableKind, readonly Outcome[]>>> = {
  AFTERMATH: (['ABSENT', 'SERIOUS_INJURY', 'CAPTURED', 'DEAD'] as const).map((kind) => ({ kind })),
  SERIOUS_INJURY: [
    ...STATISTICS.map((statistic) => ({ kind: 'SERIOUS_INJURY', statistic }) as const),
    { kind: 'DEAD' },
  ],
  TRAINING: UPGRADE_KINDS.map((raise) => ({ kind: 'UPGRADE', raise })),
  FACILITY: ALL_FACILITIES.map((facility) => ({ kind: 'FACILITY', facility })),
  CAPTIVE: (['RETURNS', 'LOST', 'JOINS'] as const).map((kind) => ({ kind })),
};

function forWhom(work: Work, about: About): string {
  const model = work.subject(about);
  return model ? ` for ${model.name}` : '';
}

function fromBook(work: Work, table: TableKind, about: About): Need {
  if (work.hasLost(about)) return SKIP;
  return {
    needs: 'BOOK',
    todo: `look up ${TABLE_NAMES[table]}${forWhom(work, about)} in the book, and name the outcome`,
    table,
    usual: (USUAL[table] ?? []).filter((outcome) => canTake(work, about, outcome)),
    go: (outcomes) => outcomeTasks(table, outcomes, about),
  };
}

function bestAt(models: readonly Model[], statistics: readonly Statistic[]): { model?: Model; statistic: Statistic } {
  const pairs = models.flatMap((model) => statistics.map((statistic) => ({ model, statistic })));
  const score = ({ model, statistic }: (typeof pairs)[number]): number =>
    testFor(model, { dice: 1, statistic })?.statistic ?? 0;
  return pairs.sort((a, b) => score(b) - score(a))[0] ?? { statistic: statistics[0] as Statistic };
}

/** The Test that a row calls for. A table with no model of its own is tested by the Leader. */
function rowTest(work: Work, table: TableKind, about: About, { test, outcomes }: Row): TaskOf<'ROW_TEST'> | null {
  if (!test) return null;
  const subject = test.byLeader ? undefined : work.subject(about);
  const { model, statistic } = bestAt(subject ? [subject] : leaderChoice(work.crew.models).candidates, test.statistics);
  const call = { dice: test.dice, statistic };
  return {
    todo: 'ROW_TEST',
    table,
    about,
    call,
    ...(!subject && { leaderId: model?.id ?? '' }),
    hits: test.hits,
    outcomes,
  };
}

function follow(work: Work, table: TableKind, about: About, row: Row): Task[] {
  const test = rowTest(work, table, about, row);
  if (test) return [test];
  return row.pickOne
    ? [{ todo: 'PICK_OUTCOME', table, about, outcomes: row.outcomes }]
    : outcomeTasks(table, row.outcomes, about);
}

function tellRolled(work: Work, table: TableKind, about: About, scores: readonly number[]): void {
  work.tell(`It rolls ${listed(scores)} on ${TABLE_NAMES[table]}${forWhom(work, about)}.`);
}

function rerolls(work: Work, { table, about, scores, rerolled }: TaskOf<'KEEP_DIE'>): Choice[] {
  if (rerolled) return [];
  const again = (kept: readonly number[]): Task[] => [
    { todo: 'REROLL', table, about, kept, dice: scores.length - kept.length },
  ];
  if (table === 'SERIOUS_INJURY' && doses(work.crew.chems, 'HYDRA').available > 0) {
    const go = (): Task[] => {
      work.set({ chems: changeBoxes(work.crew.chems, 'HYDRA', -1) });
      work.tell('It uses a dose of Hydra.');
      return again([]);
    };
    return [{ key: 'HYDRA', label: 'Use Hydra, and re-roll', go }];
  }
  if (table !== 'TRAINING' || !hasFacility(work.crew, 'COMFORTABLE_QUARTERS')) return [];
  const one = [...new Set(scores)].map((score) => ({
    key: `REROLL_${score}`,
    label: `Re-roll the ${score}`,
    go: () => again(scores.toSpliced(scores.indexOf(score), 1)),
  }));
  return [...one, { key: 'REROLL_BOTH', label: 'Re-roll both', go: () => again([]) }];
}

/** With Comfortable Quarters. */
export function payForDoubles(work: Work, scores: readonly number[]): void {
  if (!hasFacility(work.crew, 'COMFORTABLE_QUARTERS') || scores.length !== 2 || scores[0] !== scores[1]) return;
  work.gain('XP', 1);
  work.tell('The doubles give 1 XP.');
}

function keepDie(work: Work, task: TaskOf<'KEEP_DIE'>): Need {
  const { table, about, scores, rerolled } = task;
  const rows = tableOf(work.turn, table)?.rows;
  if (!rows) return fromBook(work, table, about);
  if (work.hasLost(about)) return SKIP;
  const byRow = new Map(scores.map((score) => [rowOn(rows, score), score]));
  const open = [...byRow].filter(([row]) => isOpen(work, table, about, row));
  if (open.length === 0) {
    return atOnce(() => {
      work.tell('That cannot be taken, so it is rolled again.');
      return [{ todo: 'TABLE', table, about, dice: scores.length, ...(rerolled && { rerolled }) }];
    });
  }
  const keeps = open.map(([row, score]): Choice => {
    const go = (): Task[] => {
      if (table === 'TRAINING' && about.cause === 'TRAINING') payForDoubles(work, scores);
      work.tell(`The ${score} gives ${tellRow(row)}.`);
      return follow(work, table, about, row);
    };
    return { key: `KEEP_${score}`, label: `Keep the ${score}: ${tellRow(row)}`, go };
  });
  return choose(`keep a die on ${TABLE_NAMES[table]}${forWhom(work, about)}`, [...keeps, ...rerolls(work, task)]);
}

export const tableNeeds: Needs<'TABLE' | 'KEEP_DIE' | 'REROLL' | 'BOOK'> = {
  TABLE(work, { table, about, dice, rerolled }) {
    const rows = tableOf(work.turn, table)?.rows;
    if (!rows) return fromBook(work, table, about);
    if (work.hasLost(about) || !rows.some((row) => isOpen(work, table, about, row))) return SKIP;
    if (rows.length === 1) return atOnce(() => follow(work, table, about, rowOn(rows, 1)));
    return {
      needs: 'DICE',
      todo: `roll ${countDice(dice)} on ${TABLE_NAMES[table]}${forWhom(work, about)}`,
      dice,
      go(scores) {
        tellRolled(work, table, about, scores);
        return [{ todo: 'KEEP_DIE', table, about, scores, ...(rerolled && { rerolled }) }];
      },
    };
  },
  KEEP_DIE: keepDie,
  REROLL: (work, { table, about, kept, dice }) => ({
    needs: 'DICE',
    todo: `re-roll ${countDice(dice)} on ${TABLE_NAMES[table]}${forWhom(work, about)}`,
    dice,
    go(scores) {
      work.tell(`It re-rolls, and gets ${listed(scores)}.`);
      return [{ todo: 'KEEP_DIE', table, about, scores: [...kept, ...scores], rerolled: true }];
    },
  }),
  BOOK: (work, { table, about }) => fromBook(work, table, about),
};
