import {
  amount,
  choice,
  defaulted,
  list,
  MAX_AMOUNT,
  name,
  optional,
  type Parsed,
  required,
  shape,
  whole,
} from '../../kernel/fields.ts';
import { keysOf, ownNameKey } from '../../kernel/words.ts';
import { eachOnce } from '../own-text.ts';
import { type Model, reputation } from '../roster.ts';
import { type Objective, objectiveField } from '../set-up/objectives.ts';
import { STORY_ACTIONS, type StoryAction } from './actions.ts';

const DEEDS = {
  GAMES: 'Games played.',
  WINS: 'Games won.',
  GAMES_AS_ATTACKER: 'Games as the Attacker.',
  GAMES_AS_DEFENDER: 'Games as the Defender.',
  GAMES_AS_UNDERDOG: 'Games as the Underdog.',
  RUMMAGES: 'Rummages.',
  COMMON_CHEMS_FOUND: 'Common Chems found in a Rummage.',
  RARE_CHEMS_FOUND: 'Rare Chems found in a Rummage.',
  CHEMS_FOUND: 'Chems of either kind found in a Rummage.',
  CAPS_AND_PARTS_FINDS: 'Rummages that found Caps and Parts.',
  CHEMS_BOUGHT: 'Doses that came from Step 8.',
  CHEMS_USED: 'Doses used in games.',
  PLOYS_USED: 'Ploys used.',
  ENEMIES_INCAPACITATED: 'Enemies Incapacitated.',
  CHAMPIONS_INCAPACITATED: 'Enemy Champions Incapacitated.',
  RANGED_INCAPACITATIONS: 'Enemies Incapacitated by a refereed ranged attack.',
  MELEE_INCAPACITATIONS: 'Enemies Incapacitated by a refereed melee attack.',
  RANGED_CHAMPION_INCAPACITATIONS: 'Enemy Champions Incapacitated by a refereed ranged attack.',
  MELEE_CHAMPION_INCAPACITATIONS: 'Enemy Champions Incapacitated by a refereed melee attack.',
  UPGRADES: 'Upgrades gained.',
  PERKS_GAINED: 'Perks gained by Upgrades.',
  ...(Object.fromEntries(
    keysOf(STORY_ACTIONS).map((action) => [action, `${STORY_ACTIONS[action]}, each time that it is taken.`]),
  ) as Record<StoryAction, string>),
};
export type Deed = keyof typeof DEEDS;
/** How often a crew did each thing that a Goal can count. */
export type Deeds = Readonly<Partial<Record<Deed, number>>>;

interface Questing {
  readonly tier: number;
  readonly goalsComplete: boolean;
  readonly goals?: readonly Goal[];
  readonly reach: number;
  readonly caps: number;
  readonly parts: number;
  readonly scoutingPoints: number;
  readonly models: readonly Model[];
  readonly facilities?: readonly unknown[];
}

const LEVELS = {
  REACH: { description: 'The most Reach held.', of: (crew) => crew.reach },
  CAPS: { description: 'The most Caps in the Stash.', of: (crew) => crew.caps },
  PARTS: { description: 'The most Parts in the Stash.', of: (crew) => crew.parts },
  SCOUTING_POINTS: { description: 'The most Scouting Points held.', of: (crew) => crew.scoutingPoints },
  REPUTATION: { description: 'The highest Reputation.', of: (crew) => reputation(crew.models) },
  FACILITIES: { description: 'The most Facilities held.', of: (crew) => crew.facilities?.length ?? 0 },
} satisfies Record<string, { description: string; of(crew: Questing): number }>;

const goalCountField = choice('GoalCount', 'Something that the referee sees, and can mark a Goal by.', {
  ...DEEDS,
  ...LEVELS,
});

export const MAX_GOALS = 18;

const goalFields = {
  tier: required(whole(1, 3), 'The Tier at which it is pursued.'),
  name: required(name, 'What it asks.'),
  target: defaulted(whole(1, MAX_AMOUNT), 1, 'The marks that meet it.'),
  counts: optional(goalCountField, 'What marks it by itself. Left out, it is marked by hand.'),
  objective: optional(objectiveField, 'Only games of this Objective count.'),
};

export function goalKey({ tier, name: title }: { readonly tier: number; readonly name: string }): string {
  return `${tier} ${ownNameKey(title)}`;
}

export const questGoalsField = eachOnce(
  list(shape('QuestGoalInput', 'A Goal of a Quest Line.', goalFields), MAX_GOALS),
  goalKey,
);

export const goalField = shape('GoalInput', "A Goal on a crew's sheet.", {
  ...goalFields,
  marks: defaulted(
    amount,
    0,
    'Its marks so far. A count goes on past the target, so that it is still met if one game is struck.',
  ),
});
export const goalsField = eachOnce(list(goalField, MAX_GOALS), goalKey);
export type Goal = Parsed<typeof goalsField>[number];

export const questLineField = shape('QuestLineInput', "A Quest Line, as a campaign's book has it.", {
  name: required(name, 'Its name.'),
  faction: optional(name, 'The faction that may follow it. Left out, any may.'),
  goals: required(questGoalsField, 'Its Goals, of all three Tiers.'),
});

/** In one shape, so that two lists of the same Goals are equal. */
export function tidyGoals(goals: readonly (Omit<Goal, 'marks'> & { readonly marks?: number })[]): Goal[] {
  return goals.map(({ tier, name, target, counts, objective, marks = 0 }) => ({
    tier,
    name,
    target,
    ...(counts && { counts }),
    ...(objective && { objective }),
    marks,
  }));
}

export function isMet({ marks, target }: Goal): boolean {
  return marks >= target;
}

export function goalsOfTier({ goals = [], tier }: Pick<Questing, 'goals' | 'tier'>): Goal[] {
  return goals.filter((goal) => goal.tier === tier);
}

export function hasMetTier(crew: Pick<Questing, 'goals' | 'tier'>): boolean {
  const goals = goalsOfTier(crew);
  return goals.length > 0 && goals.every(isMet);
}

/** The mark that meets the last Goal of Tier 3 brings the Ascension. */
export function withGoals<Crew extends Questing>(crew: Crew, goals: readonly Goal[]): Crew {
  const after = { ...crew, goals };
  if (crew.tier < 3 || hasMetTier(crew) === hasMetTier(after)) return after;
  return { ...after, goalsComplete: hasMetTier(after) };
}

export function marksWith({ marks }: Goal, more: number): number {
  return Math.max(0, Math.min(marks + more, MAX_AMOUNT));
}

function countFor(goal: Goal, deeds: Deeds, objective: Objective | null | undefined): number {
  return goal.objective && goal.objective !== objective ? 0 : (deeds[goal.counts as Deed] ?? 0);
}

/** Marks the present Tier's Goals, for these deeds and for the levels that the crew is at. */
export function marked<Crew extends Questing>(crew: Crew, deeds: Deeds, objective?: Objective | null): Crew {
  if (!crew.goals?.length) return crew;
  const marksOf = (goal: Goal): number => {
    const { counts, marks, target, tier } = goal;
    if (!counts || tier !== crew.tier) return marks;
    if (counts in LEVELS) return Math.max(marks, Math.min(target, LEVELS[counts as keyof typeof LEVELS].of(crew)));
    return marksWith(goal, countFor(goal, deeds, objective));
  };
  return withGoals(
    crew,
    crew.goals.map((goal) => ({ ...goal, marks: marksOf(goal) })),
  );
}

/** For a game whose deeds have changed `by` so much since its end. `pursued` are the Goals that it was played for. */
export function recounted<Crew extends Questing>(
  crew: Crew,
  pursued: readonly Goal[],
  by: Deeds,
  objective: Objective | undefined,
): Crew {
  const changes = new Map(pursued.map((goal) => [goalKey(goal), countFor(goal, by, objective)]));
  const goals = crew.goals?.map((goal) => ({ ...goal, marks: marksWith(goal, changes.get(goalKey(goal)) ?? 0) }));
  return goals ? withGoals(crew, goals) : crew;
}

export function withDeed(deeds: Deeds, deed: Deed): Deeds {
  return { ...deeds, [deed]: (deeds[deed] ?? 0) + 1 };
}
