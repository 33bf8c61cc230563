import type { Prompt } from '../game/guide/prompt.ts';
import { count, listed } from '../kernel/words.ts';
import { hasMetTier } from '../rules/story/goals.ts';
import { phaseOf } from './move.ts';
import { actionsLeft, awaitsRewards, casualtiesLeft, demanded, tellNeed, waiting } from './order.ts';
import type { StoryTurn } from './work.ts';

/** Completes "Red ...". */
function todo(turn: StoryTurn): string {
  const { crew } = turn;
  const { demand, game, progress } = phaseOf(turn);
  if (crew.playing) return 'is playing, and goes on with its Story Phase after the game';
  const need = waiting(turn);
  if (need) return `is to ${tellNeed(need)}`;
  if (demand) {
    const captive = demanded(turn);
    if (!captive) return `no longer holds the Captive of ${demand.name}, and is to finish`;
    return `is to take its Captive Action for ${captive.name}, as ${demand.name} made no deal`;
  }
  const casualties = casualtiesLeft(turn).map(({ name }) => name);
  if (casualties.length > 0) return `is to treat ${listed(casualties)}`;
  const wounded = !game.casualties && progress.done.length === 0 ? 'treat any model that was Incapacitated, then ' : '';
  if (awaitsRewards(turn)) return `is to ${wounded}take the Objective's outcomes`;
  const left = actionsLeft(turn);
  if (left > 0) return `is to ${wounded}take ${count(left, 'Story Action')}`;
  const advances = crew.tier < 3 && hasMetTier(crew) && !progress.done.includes('TIER');
  return advances ? 'has met its Goals, and may advance a Tier before it finishes' : 'is to finish its Story Phase';
}

export function storyPrompt(turn: StoryTurn): Prompt {
  const { id, name, owed, playing, undos } = turn.crew;
  const asked = undos.at(-1)?.asked ? `${name} has asked to take back its latest move, and waits for an answer. ` : '';
  const more = owed.length > 1 ? ` It owes ${count(owed.length - 1, 'more Story Phase')} after this one.` : '';
  return { text: `${asked}${name} ${todo(turn)}.${more}`, crewIds: playing ? [] : [id] };
}
