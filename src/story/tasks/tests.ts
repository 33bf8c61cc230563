// The Tests of the Story Actions and of a table's rows, and what their Hits bring.
import type { About, Task } from '../../crew/story/tasks.ts';
import { count } from '../../kernel/words.ts';
import { type TestResult, tellTest } from '../../rules/battle/test.ts';
import type { Model } from '../../rules/roster.ts';
import {
  capsAHit,
  injuriesHealed,
  REACH_THAT_BARTER_LOWERS,
  SCOUTING_POINTS_A_HIT,
  STORY_ACTIONS,
  STORY_TESTS,
  type TestCall,
  type TestedAction,
  tellCall,
  testFor,
} from '../../rules/story/actions.ts';
import type { Outcome } from '../../rules/story/outcomes.ts';
import type { Work } from '../work.ts';
import { atOnce, type Need, type Needs, type Next, SKIP } from './needs.ts';
import { outcomeTasks, rollOn } from './tables.ts';

export function testNeed(
  work: Work,
  model: Model,
  call: TestCall,
  purpose: string,
  then: (result: TestResult) => Next,
  passesOn = 1,
): Need {
  const test = testFor(model, call);
  return {
    needs: 'TEST',
    todo: `test ${tellCall(call)} with ${model.name} ${purpose}${test ? `: ${tellTest(test)}` : ', and give the Hits'}`,
    test,
    passesOn,
    go(result) {
      work.tell(`${model.name} tests ${tellCall(call)} ${purpose}, and has ${count(result.hits, 'Hit')}.`);
      return then(result);
    },
  };
}

function gives(about: About, ...outcomes: (Outcome | false)[]): Task[] {
  const given = outcomes.filter((outcome) => outcome !== false);
  return outcomeTasks('REWARDS', given, about);
}

const RESULTS: Readonly<Record<TestedAction, (work: Work, about: About, result: TestResult) => Next>> = {
  BARTER: ({ crew }, about, { hits }) =>
    gives(
      about,
      hits > 0 && { kind: 'CAPS', amount: hits * capsAHit(crew) },
      crew.reach >= REACH_THAT_BARTER_LOWERS && { kind: 'REACH', amount: -1 },
    ),
  SCOUT: (_, about, { hits }) =>
    gives(about, hits > 0 ? { kind: 'SCOUTING_POINTS', amount: hits * SCOUTING_POINTS_A_HIT } : { kind: 'ABSENT' }),
  RECUPERATE: ({ crew }, about, { hits }) => [{ todo: 'HEAL', about, howMany: injuriesHealed(crew, hits) }],
  CRAFT_CHEMS(_, __, { hits, luckHits }) {
    const about = { cause: 'CRAFTING' } as const;
    const rare = gives(about, ...Array.from({ length: luckHits }, () => ({ kind: 'RARE_CHEM' }) as const));
    return [...rare, ...Array.from({ length: hits - luckHits }, (): Task => ({ todo: 'COMMON_CHEM', about }))];
  },
  OPEN_VAULT(work, about, { hits }) {
    if (hits === 0) return void work.tell('The Vault stays shut.');
    work.set({ facilities: (work.crew.facilities ?? []).filter((facility) => facility !== 'UNOPENED_VAULT') });
    work.tell('The Vault is open.');
    return [rollOn(work, 'VAULT', about)];
  },
};

export const testNeeds: Needs<'ACTION_TEST' | 'ROW_TEST'> = {
  ACTION_TEST(work, { action, about }) {
    const model = work.subject(about);
    if (!model) return SKIP;
    const call = STORY_TESTS[action](work.crew, model);
    return testNeed(work, model, call, `to ${STORY_ACTIONS[action]}`, (result) => RESULTS[action](work, about, result));
  },
  ROW_TEST(work, { table, about, call, leaderId, hits, outcomes }) {
    if (work.hasLost(about)) return SKIP;
    const after = (passed: boolean): Task[] => {
      const apply = outcomes.filter(({ when }) => !when || when === (passed ? 'PASSED' : 'FAILED'));
      return outcomeTasks(table, apply, about);
    };
    const tester = work.subject(leaderId === undefined ? about : { modelId: leaderId });
    if (!tester) return atOnce(() => after(false));
    return testNeed(work, tester, call, `for ${count(hits, 'Hit')}`, (result) => after(result.hits >= hits), hits);
  },
};
