// An instance's first odds take several times as long as later ones, since their types are built, and their code is
// loaded and compiled, as they run. No one part of that stands out, so it is all done ahead, while nobody waits.
import type { ExecutionResult } from 'graphql';
import type { Call } from '../../../src/service/request/call.ts';
import { documentOf } from './documents.ts';
import { execute } from './execute.ts';

export const SAMPLE_ODDS = `{
  attackOdds(input: {
    test: "5P", statistic: 4, luck: 2, traits: "Aim (+1)", criticals: "Pierce, Ignite (2), Meltdown"
    target: { endurance: 4, health: 2, agility: 3, perks: ["Toughness"] }
  }) {
    pool { dice sources { label } } injury { value } damage { amount } targets { endurance }
    bestCriticals { hits } notApplied { name } explanation
  }
}`;

let warmed: Promise<ExecutionResult> | undefined;

/** Does nothing after the first time. */
export function warmUpOdds(call: Call): Promise<ExecutionResult> {
  warmed ??= documentOf(SAMPLE_ODDS).then((document) => execute(document, undefined, { call }));
  return warmed;
}
