// A Story Phase in a crew file. A file has no ids for models, so each is given by its place among `models` and then `fallen`.

import * as v from 'valibot';
import { MAX_MODELS } from '../../crew/sheet.ts';
import { MAX_RECAP, MAX_RECAP_LINE } from '../../crew/story/evolve.ts';
import type { Todo } from '../../crew/story/tasks.ts';
import {
  choice,
  defaulted,
  die,
  flag,
  list,
  name,
  optional,
  type Parsed,
  required,
  shape,
  text,
  whole,
} from '../../kernel/fields.ts';
import { statisticField } from '../../rules/battle/statistics.ts';
import { hazardField } from '../../rules/set-up/hazards.ts';
import { objectiveField } from '../../rules/set-up/objectives.ts';
import { MAX_STORY_DICE, STORY_ACTIONS, STORY_TESTS, type TestedAction } from '../../rules/story/actions.ts';
import { ALL_FACILITIES, facilityField } from '../../rules/story/facilities.ts';
import { outcomeField } from '../../rules/story/outcomes.ts';
import { gameOutcomeField, MAX_OUTCOMES, tableKindField } from '../../rules/story/tables.ts';
import { upgradeKindField } from '../../rules/story/upgrades.ts';
import { MAX_FILE_DEAD, ref } from '../format-fields.ts';

export const place = whole(0, MAX_MODELS + MAX_FILE_DEAD - 1);
export const sentences = text(MAX_RECAP_LINE + 1);
const places = list(place, MAX_MODELS);
const scores = list(die, MAX_STORY_DICE);

/** What each kind of task is, and the fields that it needs. */
const TODOS: Readonly<Record<Todo, { description: string; needs: readonly string[] }>> = {
  TABLE: { description: 'A roll on a table.', needs: ['table', 'dice'] },
  KEEP_DIE: { description: 'A die to keep.', needs: ['table', 'scores'] },
  REROLL: { description: 'A re-roll.', needs: ['table', 'kept', 'dice'] },
  BOOK: { description: 'An outcome to name from the book.', needs: ['table'] },
  PICK_OUTCOME: { description: 'One outcome to pick.', needs: ['table', 'outcomes'] },
  OUTCOME: { description: 'An outcome to apply.', needs: ['table', 'outcome'] },
  ROW_TEST: { description: "A row's Test.", needs: ['table', 'call', 'hits', 'outcomes'] },
  ACTION_TEST: { description: "A Story Action's Test.", needs: ['action'] },
  CAPTURE: { description: 'A capture.', needs: [] },
  PERK: { description: 'A Perk to choose.', needs: ['raised'] },
  HEAL: { description: 'Serious Injuries to heal.', needs: ['howMany'] },
  COMMON_CHEM: { description: 'A Common Chem to craft.', needs: [] },
  NOURISHMENT: { description: 'A roll for Nourishment.', needs: [] },
  BUY_UPGRADE: { description: 'An Upgrade that may be bought.', needs: [] },
};

const captive = shape('CaptiveRef', "Another crew's model.", {
  ref: required(ref, 'Its crew, in `crews` or `otherCrews`.'),
  name: required(name, "The model's name."),
  model: optional(place, "Its place in that crew's `models`, if another of them has its name."),
});

const causeField = choice('TaskCause', 'What led to a task.', {
  WOUND: 'Treating the wounded.',
  NOURISHMENT: 'Nourishment.',
  TRAINING: 'Crew Training.',
  CRAFTING: 'Craft Chems.',
});

const testedActions = Object.fromEntries(
  Object.keys(STORY_TESTS).map((each) => [each, STORY_ACTIONS[each as TestedAction]]),
);

const task = v.pipe(
  shape('StoryTask', 'Something that a half-made Story move has left to roll or choose.', {
    todo: required(choice('Todo', 'A kind of task.', TODOS), 'What it is.'),
    model: optional(place, 'The model that it is about.'),
    captive: optional(captive, 'Or the Captive that it is about.'),
    cause: optional(causeField, 'What led to it.'),
    perk: optional(name, 'A Perk that the player has asked for.'),
    table: optional(tableKindField, 'Its table.'),
    dice: optional(whole(1, MAX_STORY_DICE), 'How many dice to roll.'),
    given: optional(scores, 'Those dice, if they have been rolled at the table.'),
    scores: optional(list(die, MAX_STORY_DICE, 1), 'The dice to keep one of.'),
    kept: optional(scores, 'The dice that are not re-rolled.'),
    rerolled: optional(flag, 'It has had its re-roll.'),
    outcome: optional(outcomeField, 'Its outcome.'),
    outcomes: optional(list(outcomeField, MAX_OUTCOMES), "Its row's outcomes."),
    call: optional(
      shape('TestCall', 'A Test.', {
        dice: required(whole(1, 10), "The Test's number."),
        statistic: required(statisticField, 'What is tested.'),
      }),
      'Its Test.',
    ),
    leader: optional(place, 'The Leader, if it is who tests.'),
    hits: optional(whole(1, 10), 'The Hits that pass.'),
    action: optional(choice('TestedAction', 'A Story Action that is a Test.', testedActions), 'Its Story Action.'),
    raised: optional(upgradeKindField, 'What the Upgrade raised.'),
    howMany: optional(whole(0, 100), 'How many to heal.'),
  }),
  v.check(
    (given) => TODOS[given.todo].needs.every((field) => (given[field as keyof typeof given] ?? null) !== null),
    'This task lacks a field that its kind needs.',
  ),
);

const onceField = choice('StoryStep', 'Something that happens once in a Story Phase.', {
  CHAMPION_XP: 'The XP for a Champion that was Incapacitated.',
  REWARDS: "The Objective's outcomes.",
  ACTION: 'The first Story Action.',
  GUN_NUT: "A Gun Nut's free modification.",
  TIER: 'Advancing a Tier.',
});

/** Crew Training for a whole roster can leave a few for each model. */
const MAX_TASKS = 4 * MAX_MODELS;

export const phaseField = shape(
  'StoryPhase',
  'A Story Phase that is owed: what its game knew, and how far it has come.',
  {
    game: optional(ref, 'The `ref` of its game, which need not be in the file.'),
    gameListed: optional(flag, 'An export has that game under `games`, if only on a later page.'),
    demand: optional(captive, 'In place of a game, the Captive whose crew made no deal.'),
    opponent: optional(ref, 'The other crew of that game.'),
    standUpFight: defaulted(flag, false, 'It was a Stand-up Fight.'),
    outcome: optional(gameOutcomeField, 'How it went.'),
    objective: optional(objectiveField, 'What it was played for.'),
    objectiveDie: optional(die, "The crew's row of the Wasteland Objectives Table."),
    attacker: optional(flag, 'The crew was the Attacker.'),
    wasteland: optional(flag, 'It was in the Wasteland.'),
    hazard: optional(hazardField, 'Its Hazard.'),
    retreated: optional(flag, 'The crew Retreated.'),
    raided: optional(
      list(facilityField, ALL_FACILITIES.length),
      'The Facilities of the Home Turf that the crew attacked.',
    ),
    played: optional(places, 'The models that played. Left out, all did.'),
    casualties: optional(places, 'Those that were Incapacitated. Left out, that is not known.'),
    tranquilized: optional(places, 'Those of them that Tranquilize downed.'),
    treated: optional(places, 'The models that have been treated.'),
    actionsTaken: optional(whole(0, 100), 'The Story Actions that it has used.'),
    moreActions: optional(whole(0, 20), 'Further ones that were allowed by hand.'),
    done: optional(list(onceField, 5), 'What has happened.'),
    tasks: optional(list(task, MAX_TASKS), 'What its latest move has left, in order.'),
    realDice: optional(flag, 'Its latest dice were rolled at the table.'),
    serverRolled: optional(flag, 'Its tasks came of a roll by the server.'),
    recap: optional(list(sentences, MAX_RECAP), 'What has happened, in words.'),
  },
);

export type FilePhase = Parsed<typeof phaseField>;
export type FileTask = Parsed<typeof task>;
