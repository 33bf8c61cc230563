// What a task needs before it can go on. Working that out changes nothing; calling `go` does.
import type { Task, TaskOf, Todo } from '../../crew/story/tasks.ts';
import type { Test, TestResult } from '../../rules/battle/test.ts';
import type { Model } from '../../rules/roster.ts';
import type { Outcome } from '../../rules/story/outcomes.ts';
import type { TableKind } from '../../rules/story/tables.ts';
import type { Work } from '../work.ts';

/** The tasks that follow, before any that were already waiting. */
export type Next = readonly Task[] | undefined;

export interface Choice {
  readonly key: string;
  readonly label: string;
  readonly description?: string;
  go(): Next;
}

/** Each `todo` completes "Red is to ...". */
export type Need =
  | { readonly needs: 'NOTHING'; go(): Next }
  | { readonly needs: 'DICE'; readonly todo: string; readonly dice: number; go(scores: readonly number[]): Next }
  | {
      readonly needs: 'TEST';
      readonly todo: string;
      /** Null if the model's statistics are not known, so that the player gives the Hits. */
      readonly test: Test | null;
      readonly passesOn: number;
      go(result: TestResult): Next;
    }
  | { readonly needs: 'CHOICE'; readonly todo: string; readonly choices: readonly Choice[] }
  | {
      readonly needs: 'PERK';
      readonly todo: string;
      readonly model: Model /** The statistic whose Perks give back XP. */;
      readonly refunds: string | null;
      go(perk: string): Next;
    }
  | {
      readonly needs: 'BOOK';
      readonly todo: string;
      readonly table: TableKind;
      /** The outcomes that the table is known to have. Naming any other is a change by hand. */
      readonly usual: readonly Outcome[];
      go(outcomes: readonly Outcome[]): Next;
    };

export type Needs<T extends Todo> = { readonly [K in T]: (work: Work, task: TaskOf<K>) => Need };

export function atOnce(go: () => Next): Need {
  return { needs: 'NOTHING', go };
}

/** For a task that changes something and leads to no other. */
export function just(change: () => void): Need {
  return atOnce(() => void change());
}

export const SKIP: Need = atOnce(() => []);

/** One choice is no choice, and is taken without asking. */
export function choose(todo: string, choices: readonly Choice[]): Need {
  const [only, another] = choices;
  return another ? { needs: 'CHOICE', todo, choices } : atOnce(() => only?.go());
}

export type OutcomeNeed = (work: Work, task: TaskOf<'OUTCOME'>) => Need;

/** For an outcome that happens to the task's model, if that is still there. */
export function ofSubject(need: (work: Work, model: Model, task: TaskOf<'OUTCOME'>) => Need): OutcomeNeed {
  return (work, task) => {
    const model = work.subject(task.about);
    return model ? need(work, model, task) : SKIP;
  };
}
