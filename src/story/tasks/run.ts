// Works through a move's tasks until one needs something that only the player can give.
import type { Task } from '../../crew/story/tasks.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { type TypedDice, takeTest } from '../../rules/battle/handfuls.ts';
import { countDice, type TestResult } from '../../rules/battle/test.ts';
import { refusal } from '../../rules/refusal.ts';
import { type StoryTurn, Work } from '../work.ts';
import type { Need, Needs, Next } from './needs.ts';
import { outcomeNeeds } from './outcomes.ts';
import { tableNeeds } from './tables.ts';
import { testNeeds } from './tests.ts';
import { upgradeNeeds } from './upgrades.ts';
import { woundNeeds } from './wounds.ts';

const NEEDS: Needs<Task['todo']> = { ...tableNeeds, ...outcomeNeeds, ...testNeeds, ...woundNeeds, ...upgradeNeeds };

/** A move stops here, and leaves the rest to the next. Only dice that keep being rolled again can come so far. */
const MOST_ROLLS = 200;

/** What the first task that is waiting needs. */
export function needOf(work: Work): Need | undefined {
  const [task] = work.progress.tasks;
  return task && (NEEDS[task.todo] as (work: Work, task: Task) => Need)(work, task);
}

export function add(work: Work, ...tasks: readonly Task[]): void {
  work.progress = { ...work.progress, tasks: [...work.progress.tasks, ...tasks] };
}

/** Ends the first task, and puts those that it leads to in its place. */
export function goOn(work: Work, next: Next): void {
  work.progress = { ...work.progress, tasks: [...(next ?? []), ...work.progress.tasks.slice(1)] };
}

export function checkDiceCount(
  given: readonly number[] | null | undefined,
  dice: number,
  path: readonly string[],
): Refusal | undefined {
  if (!given || given.length === dice) return undefined;
  return refusal('WRONG_DICE', `That roll is ${countDice(dice)}, not ${given.length}.`, 'DICE', path);
}

/** With `dice`, the server rolls whatever is needed. A player who has given real dice is asked for the next ones. */
export function run(work: Work, dice: (() => number) | null): void {
  advance(work, dice);
  const { realDice: _, ...progress } = work.progress;
  work.progress = dice || progress.tasks.length === 0 ? progress : { ...progress, realDice: true };
}

function advance(work: Work, dice: (() => number) | null): void {
  for (let need = needOf(work); need && work.rolls.length < MOST_ROLLS; need = needOf(work)) {
    const given = work.progress.tasks[0]?.given;
    if (need.needs === 'NOTHING') goOn(work, need.go());
    else if (need.needs === 'DICE' && given?.length === need.dice) {
      work.rolls.push({ dice: given, by: 'PLAYER' });
      goOn(work, need.go(given));
    } else if (need.needs === 'DICE' && dice) {
      const scores = Array.from({ length: need.dice }, dice);
      work.rolls.push({ dice: scores, by: 'SERVER' });
      goOn(work, need.go(scores));
    } else if (need.needs === 'TEST' && need.test && dice) answerTest(work, need, {}, dice);
    else return;
  }
}

export interface TestAnswer {
  readonly rolled?: TypedDice | null;
  readonly hits?: number | null;
  readonly luckHits?: number | null;
}

export function answerTest(
  work: Work,
  need: Extract<Need, { needs: 'TEST' }>,
  { rolled, hits, luckHits }: TestAnswer,
  dice: () => number,
): Refusal | undefined {
  let result: TestResult;
  if (typeof hits === 'number') {
    if (rolled) return refusal('WRONG_DICE', 'Give the dice or the Hits, not both.', 'TEST', ['hits']);
    if ((luckHits ?? 0) > hits) return refusal('WRONG_DICE', 'The Hits include the Luck Hits.', 'TEST', ['luckHits']);
    work.byHand = true;
    result = { hits, luckHits: luckHits ?? 0 };
  } else {
    const message = "The model's statistics were never entered, so roll its Test yourself and give the Hits.";
    const taken = need.test ? takeTest(need.test, rolled, dice) : refusal('PROFILE_NEEDED', message, 'TEST', ['hits']);
    if ('code' in taken) return taken;
    work.rolls.push(taken.roll);
    result = taken;
  }
  goOn(work, need.go(result));
  return undefined;
}

/** A phase's work, past any task that has fallen away since the last move, as when its model was taken off the sheet. */
export function resumed(turn: StoryTurn): Work {
  const work = new Work(turn);
  advance(work, null);
  return work;
}
