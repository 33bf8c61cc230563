import { badInput } from '../../kernel/fault.ts';
import { change, defaulted, die, name, optional, required } from '../../kernel/fields.ts';
import { listed, ownNameKey, sameName } from '../../kernel/words.ts';
import { refusal } from '../../rules/refusal.ts';
import { factionKey } from '../../rules/story/factions.ts';
import {
  goalKey,
  goalsOfTier,
  hasMetTier,
  isMet,
  marksWith,
  questGoalsField,
  tidyGoals,
  withGoals,
} from '../../rules/story/goals.ts';
import { tellRow } from '../../rules/story/tables.ts';
import { phaseOf, storyMove } from '../move.ts';
import { checkRewarded } from '../order.ts';
import { add, resumed, run } from '../tasks/run.ts';
import { outcomeTasks, rollOn, tableOf } from '../tasks/tables.ts';
import { type StoryTurn, Work } from '../work.ts';
import { checkOutcomes, checkPayable, outcomesField, outcomesForm } from './outcomes.ts';

function linesOpenTo({ crew, settings }: StoryTurn): NonNullable<StoryTurn['settings']['questLines']> {
  return (settings.questLines ?? []).filter(
    ({ faction }) => !faction || factionKey(faction) === factionKey(crew.faction),
  );
}

export const followQuestLine = storyMove({
  about: "Puts a Quest Line's Goals on the sheet: one of the campaign's, or one from the crew's own book.",
  label: ({ crew }) => (crew.questLine ? 'Change the Quest Line' : 'Follow a Quest Line'),
  kind: ({ crew }) => (crew.questLine ? 'CORRECTION' : 'OPTIONAL'),
  fields: {
    name: required(name, "The Quest Line's name."),
    goals: optional(
      questGoalsField,
      "Its Goals, if it is not one of the campaign's. A Goal that the crew has keeps its marks.",
    ),
  },
  freeForm: true,
  anyTime: true,
  options(turn) {
    const others = linesOpenTo(turn).filter((line) => line.name !== turn.crew.questLine);
    return others.length > 0
      ? others.map((line) => ({ label: `Follow ${line.name}`, input: { name: line.name } }))
      : undefined;
  },
  decide(turn, input) {
    const { crew } = turn;
    const lines = linesOpenTo(turn);
    const line = input.goals ? { ...input, goals: input.goals } : lines.find((each) => sameName(each.name, input.name));
    if (!line) {
      const open = listed(lines.map((each) => each.name)) || 'none';
      return refusal(
        'NOT_A_CHOICE',
        `Of the campaign's Quest Lines, the crew may follow ${open}. Any other needs its Goals.`,
        'GOALS',
        ['name'],
      );
    }
    const kept = new Map(crew.goals?.map((goal) => [goalKey(goal), goal.marks]));
    const goals = tidyGoals(line.goals.map((goal) => ({ ...goal, marks: kept.get(goalKey(goal)) })));
    const work = new Work(turn, null);
    work.crew = withGoals({ ...crew, questLine: line.name }, goals);
    work.byHand = Boolean(input.goals || crew.questLine);
    work.tell(`It follows the Quest Line ${line.name}.`);
    return work;
  },
});

export const markGoal = storyMove({
  about: 'Marks a Goal of the present Tier by hand. One that counts something marks itself, and can be corrected so.',
  label: 'Mark a Goal',
  kind: 'OPTIONAL',
  fields: {
    goal: required(name, "The Goal's name."),
    marks: defaulted(change, 1, 'Marks to add, or to take off if negative.'),
  },
  freeForm: true,
  anyTime: true,
  options({ crew }) {
    const goals = goalsOfTier(crew);
    const open = goals.filter((goal) => !isMet(goal) && !goal.counts);
    const options = open.map((goal) => ({
      label: `Mark ${goal.name} (${goal.marks} of ${goal.target})`,
      input: { goal: goal.name },
    }));
    return options.length === 0 && goals.length > 0 ? undefined : options;
  },
  form: ({ crew }) => ({
    properties: { goal: { oneOf: goalsOfTier(crew).map((goal) => ({ const: goal.name, title: goal.name })) } },
  }),
  decide(turn, { goal: wanted, marks: more }) {
    const { crew } = turn;
    const goal = goalsOfTier(crew).find((each) => ownNameKey(each.name) === ownNameKey(wanted));
    if (!goal) {
      const message = `The Goals of ${crew.name} at Tier ${crew.tier} are: ${listed(goalsOfTier(crew).map((each) => each.name)) || 'none'}.`;
      return refusal('NOT_A_CHOICE', message, 'GOALS_OF_THE_TIER', ['goal']);
    }
    const marks = Math.min(marksWith(goal, more), Math.max(goal.target, goal.marks));
    if (marks === goal.marks)
      return refusal('OUT_OF_RANGE', `${goal.name} has ${marks} of ${goal.target} marks.`, 'GOALS', ['marks']);
    const work = new Work(turn, null);
    work.crew = withGoals(
      crew,
      (crew.goals ?? []).map((each) => (each === goal ? { ...goal, marks } : each)),
    );
    work.byHand = true;
    work.tell(`It has ${marks} of ${goal.target} marks for ${goal.name}.`);
    return work;
  },
});

/** The price, where the campaign has entered one that needs no die. */
function fixedPrice(turn: StoryTurn): Parameters<typeof tellRow>[0] | undefined {
  const [row, another] = tableOf(turn, 'TIER')?.rows ?? [];
  return another || row?.pickOne || row?.test ? undefined : row;
}

export const advanceTier = storyMove({
  about: "Advances a crew that has met its Tier's Goals, for the campaign's price or the one named from the book.",
  label: ({ crew }) => `Advance to Tier ${crew.tier + 1}`,
  kind: 'AWAITED',
  fields: {
    outcomes: optional(
      outcomesField,
      "The book's price, as negative amounts. Left out, it is the campaign's, if it has one.",
    ),
    die: optional(die, "The die for the campaign's price, if it has one. Left out, the server rolls."),
  },
  freeForm: true,
  closed(turn) {
    const { crew } = turn;
    if (crew.tier === 3 || phaseOf(turn).progress.done.includes('TIER'))
      return refusal(
        'ALREADY_DONE',
        `${crew.name} is at Tier ${crew.tier}, and goes no further in this phase.`,
        'GOALS_OF_THE_TIER',
      );
    if (hasMetTier(crew)) return checkRewarded(turn);
    const left = goalsOfTier(crew).filter((goal) => !isMet(goal));
    const why =
      left.length > 0 ? `has yet to meet ${listed(left.map((goal) => goal.name))}` : 'has no Goals at its Tier';
    return refusal('GOALS_NOT_MET', `${crew.name} ${why}.`, 'NEXT_TIER');
  },
  options(turn) {
    const price = fixedPrice(turn);
    if (price && checkPayable(turn, price.outcomes)) return [];
    return [
      {
        label: `Advance to Tier ${turn.crew.tier + 1}`,
        description: price && `It brings ${tellRow(price)}.`,
        input: {},
      },
    ];
  },
  form: (turn) => ({
    properties: { outcomes: outcomesForm('TIER'), die: (tableOf(turn, 'TIER')?.rows.length ?? 0) > 1 ? {} : null },
  }),
  decide(turn, { outcomes, die: typed }, dice) {
    if (outcomes && typed) throw badInput({ path: ['die'], message: 'Give the outcomes or the die, not both.' });
    const broken = outcomes
      ? checkOutcomes(turn, 'TIER', outcomes)
      : checkPayable(turn, fixedPrice(turn)?.outcomes ?? []);
    if (broken) return broken;
    const work = resumed(turn);
    work.tell(`It advances to Tier ${turn.crew.tier + 1}.`);
    work.markDone('TIER');
    work.set({ tier: turn.crew.tier + 1 });
    work.byHand ||= Boolean(outcomes);
    if (outcomes) add(work, ...outcomeTasks('TIER', outcomes, {}));
    else if (tableOf(turn, 'TIER')) add(work, rollOn(work, 'TIER', {}, typed ? [typed] : null));
    run(work, typed ? null : dice);
    return work;
  },
});
