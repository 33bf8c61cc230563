import { checkActive, checkFree } from '../crew/availability.ts';
import type { Dice } from '../game/move.ts';
import { refused } from '../kernel/decision.ts';
import type { Refusal } from '../kernel/refusal.ts';
import { refusal } from '../rules/refusal.ts';
import { eventsOf, type StoryDecision, type StoryMove } from './move.ts';
import { choosePerk, makeStoryChoice, nameOutcome, rollStoryDice } from './moves/answers.ts';
import { captiveAction } from './moves/captives.ts';
import { adjustStory, finishStory, waiveStory } from './moves/ending.ts';
import { advanceTier, followQuestLine, markGoal } from './moves/goals.ts';
import { expand, migrate, setBounty, settle, surface } from './moves/home.ts';
import { negotiateRelease, setRansom } from './moves/ransoms.ts';
import { recruitCrew } from './moves/recruit.ts';
import { takeRewards } from './moves/rewards.ts';
import { barter, craftChems, openVault, recuperate, scout } from './moves/tested.ts';
import { trainCrew } from './moves/training.ts';
import { allowStoryUndo, undoStory } from './moves/undo.ts';
import { modifyWeapons } from './moves/weapons.ts';
import { treatWounded } from './moves/wounded.ts';
import { type StoryTurn, Work } from './work.ts';

/** By mutation, in the order in which they are listed. */
export const STORY_MOVES = {
  rollStoryDice,
  makeStoryChoice,
  choosePerk,
  nameOutcome,
  treatWounded,
  takeRewards,
  barter,
  scout,
  recruitCrew,
  recuperate,
  trainCrew,
  modifyWeapons,
  expand,
  craftChems,
  openVault,
  migrate,
  settle,
  negotiateRelease,
  captiveAction,
  setBounty,
  surface,
  advanceTier,
  finishStory,
  followQuestLine,
  markGoal,
  setRansom,
  allowStoryUndo,
  undoStory,
  adjustStory,
  waiveStory,
} as unknown as Readonly<Record<string, StoryMove>>;

/** Why the move cannot be made now, whatever its input. */
export function checkOpen(move: StoryMove, turn: StoryTurn): Refusal | undefined {
  const { crew } = turn;
  const owesNone = !move.anyTime && crew.owed.length === 0;
  return (
    checkActive(crew) ??
    (move.whilePlaying ? undefined : checkFree(crew)) ??
    (owesNone
      ? refusal('NO_STORY_PHASE', `${crew.name} owes no Story Phase. One follows each game.`, 'STORY_PHASE')
      : undefined) ??
    move.closed?.(turn)
  );
}

/** `input` has been parsed by the move's own fields. */
export function decideStory(name: string, turn: StoryTurn, input: Record<string, unknown>, dice: Dice): StoryDecision {
  const move = STORY_MOVES[name] as StoryMove;
  const decided = checkOpen(move, turn) ?? move.decide(turn, input, dice);
  if (decided instanceof Work) return eventsOf(name, decided, (input.reason as string | undefined) ?? null);
  return 'code' in decided ? refused(decided) : decided;
}
