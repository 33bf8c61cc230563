// A crew's oldest Story Phase, as anyone may see it. Nothing in it is secret.
import type { GameFacts } from '../crew/story/phase.ts';
import { actionOf, type LegalAction } from '../game/guide/legal-actions.ts';
import type { Prompt } from '../game/guide/prompt.ts';
import type { Model } from '../rules/roster.ts';
import {
  type RecruitAdvice,
  type RollAdvice,
  recruitAdvice,
  rollAdvice,
  type UpgradeAdvice,
  upgradeAdvice,
} from './advice.ts';
import { phaseOf, type StoryMove } from './move.ts';
import { checkOpen, STORY_MOVES } from './moves.ts';
import { actionsLeft, casualtiesLeft } from './order.ts';
import { storyPrompt } from './prompt.ts';
import type { StoryTurn } from './work.ts';

/** What the crew may do now, with what is awaited first. It is the same for every viewer. */
export function storyActions(turn: StoryTurn, isWanted: (move: StoryMove) => boolean = () => true): LegalAction[] {
  const all = Object.entries(STORY_MOVES).flatMap(([name, move]) => {
    const action = isWanted(move) && !checkOpen(move, turn) && actionOf(name, move, turn, move.options?.(turn));
    return action ? [Object.assign(action, { crewId: turn.crew.id })] : [];
  });
  return [...all.filter(({ kind }) => kind === 'AWAITED'), ...all.filter(({ kind }) => kind !== 'AWAITED')];
}

export interface StoryView {
  readonly crewId: string;
  readonly game: GameFacts;
  readonly recap: readonly string[];
  readonly actionsLeft: number;
  readonly casualties: readonly Model[];
  prompt(): Prompt;
  legalActions(): LegalAction[];
  rollAdvice(): RollAdvice[];
  upgradeAdvice(): UpgradeAdvice[];
  recruitAdvice(): RecruitAdvice[];
}

/** For a crew that owes a phase. */
export function viewStory(turn: StoryTurn): StoryView {
  const { game, recap } = phaseOf(turn);
  return {
    crewId: turn.crew.id,
    game,
    recap,
    actionsLeft: actionsLeft(turn),
    casualties: casualtiesLeft(turn),
    prompt: () => storyPrompt(turn),
    legalActions: () => storyActions(turn),
    rollAdvice: () => rollAdvice(turn),
    upgradeAdvice: () => upgradeAdvice(turn),
    recruitAdvice: () => recruitAdvice(turn),
  };
}
