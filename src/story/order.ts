// The order of a Story Phase: what must be done before what.
import { isCaptiveMeant } from '../crew/story/tasks.ts';
import type { Refusal } from '../kernel/refusal.ts';
import { listed } from '../kernel/words.ts';
import { refusal } from '../rules/refusal.ts';
import type { Model } from '../rules/roster.ts';
import { ACTIONS_IN_A_PHASE } from '../rules/story/actions.ts';
import { tableFor } from '../rules/story/tables.ts';
import { phaseOf } from './move.ts';
import type { Need } from './tasks/needs.ts';
import { needOf, resumed } from './tasks/run.ts';
import type { StoryTurn } from './work.ts';

// Every guard asks, and a list of legal actions runs them all.
const needs = new WeakMap<StoryTurn, Need | undefined>();

/** What an earlier move has left to roll or choose. */
export function waiting(turn: StoryTurn): Need | undefined {
  if (!turn.crew.owed[0]?.progress.tasks.length) return undefined;
  if (!needs.has(turn)) needs.set(turn, needOf(resumed(turn)));
  return needs.get(turn);
}

function isTo({ crew }: StoryTurn, todo: string, remedy: string): Refusal {
  return { ...refusal('WRONG_STEP', `${crew.name} is first to ${todo}.`, 'STORY_ORDER'), remedy };
}

const ANSWERS = {
  DICE: 'rollStoryDice',
  TEST: 'rollStoryDice',
  NOTHING: 'rollStoryDice',
  CHOICE: 'makeStoryChoice',
  PERK: 'choosePerk',
  BOOK: 'nameOutcome',
};

export function tellNeed(need: Need): string {
  return need.needs === 'NOTHING' ? 'go on' : need.todo;
}

export function checkNothingWaits(turn: StoryTurn): Refusal | undefined {
  const need = waiting(turn);
  return need && isTo(turn, tellNeed(need), ANSWERS[need.needs]);
}

/** The Captive that a demanded Captive Action is for, while the crew still holds it. */
export function demanded({ crew, others }: StoryTurn): Model | undefined {
  const demand = crew.owed[0]?.demand;
  const owner = others.find(({ id }) => id === demand?.crewId);
  return demand && owner?.models.find((model) => model.captiveOf === crew.id && isCaptiveMeant(model, demand));
}

/** For the moves of a phase that follows a game. */
export function checkAfterGame(turn: StoryTurn): Refusal | undefined {
  const { demand } = phaseOf(turn);
  const todo = `settle the Captive Action that ${demand?.name} has demanded`;
  return checkNothingWaits(turn) ?? (demand && isTo(turn, todo, 'captiveAction'));
}

/** The models that can still be treated. Where the game kept no marks, that is any which played. */
export function untreated(turn: StoryTurn): Model[] {
  const { game, progress } = phaseOf(turn);
  const wounded = game.casualties ?? game.played;
  return turn.crew.models.filter(
    ({ id, captiveOf }) => !captiveOf && (wounded?.includes(id) ?? true) && !progress.treated.includes(id),
  );
}

export function casualtiesLeft(turn: StoryTurn): Model[] {
  return phaseOf(turn).game.casualties ? untreated(turn) : [];
}

export function checkTreated(turn: StoryTurn): Refusal | undefined {
  const names = casualtiesLeft(turn).map(({ name }) => name);
  return checkAfterGame(turn) ?? (names.length > 0 ? isTo(turn, `treat ${listed(names)}`, 'treatWounded') : undefined);
}

/** The Captives that the crew's last game could have freed. */
export function rescuable(turn: StoryTurn): Model[] {
  const { objective, attacker, opponent } = phaseOf(turn).game;
  if (objective !== 'RESCUE' || attacker === false) return [];
  return turn.crew.models.filter(({ captiveOf }) => captiveOf && captiveOf === opponent?.crewId);
}

/** Whether the referee knows of anything that the Objective could give, whatever the result. */
export function awaitsRewards(turn: StoryTurn): boolean {
  const { game, progress } = phaseOf(turn);
  if (progress.done.includes('REWARDS') || progress.done.includes('ACTION')) return false;
  const { objective, objectiveDie: die, attacker } = game;
  const occasion = { kind: 'REWARDS', faction: turn.crew.faction, objective, die, attacker } as const;
  const tables = turn.settings.storyTables ?? [];
  const results = ['WIN', 'DRAW', 'LOSS'] as const;
  return rescuable(turn).length > 0 || results.some((result) => tableFor(tables, { ...occasion, result }));
}

export function checkRewarded(turn: StoryTurn): Refusal | undefined {
  return (
    checkTreated(turn) ?? (awaitsRewards(turn) ? isTo(turn, "take the Objective's outcomes", 'takeRewards') : undefined)
  );
}

export function actionsLeft(turn: StoryTurn): number {
  const { demand, progress } = phaseOf(turn);
  if (demand || progress.done.includes('TIER')) return 0;
  return Math.max(0, (turn.settings.storyActions ?? ACTIONS_IN_A_PHASE) + progress.moreActions - progress.actionsTaken);
}
