// What a crew in a crew file has besides its sheet, so that its Story Phases can go on from where they stand.
import { editFields } from '../../crew/edit.ts';
import { MAX_MODELS } from '../../crew/sheet.ts';
import { MAX_ASKERS, MAX_UNDOS } from '../../crew/story/evolve.ts';
import {
  amount,
  choice,
  flag,
  list,
  name,
  optional,
  type Parsed,
  required,
  type Shape,
  shape,
  whole,
} from '../../kernel/fields.ts';
import { balance, MAX_FILE_DEAD, model, ref } from '../format-fields.ts';
import { phaseField, place, sentences } from './phase-format.ts';

/** Above what play allows, as a crew of an earlier release owes one for each game that had no aftermath. */
export const MAX_FILE_PHASES = 10_000;

const capture = shape('Capture', 'A Captive is not dealt with in the Story Phase of the game that took it.', {
  model: required(place, 'The Captive.'),
  game: required(ref, 'The `ref` of that game, which need not be in the file.'),
});

const ransom = shape('Ransom', "What a captor asks for one of the crew's models.", {
  model: required(place, 'The Captive.'),
  captor: required(ref, 'The crew that asks, in `crews` or `otherCrews`.'),
  caps: required(amount, 'The Caps that it asks.'),
  parts: required(amount, 'The Parts that it asks.'),
});

const { name: _, faction: __, rivals: ___, reason: ____, ...sheetFields } = editFields;

const sheetBefore = shape('SheetBefore', 'What a Story move changed on a sheet, as it was before the move.', {
  ...sheetFields,
  caps: optional(balance, 'Caps in its Stash.'),
  parts: optional(balance, 'Parts in its Stash.'),
  reach: optional(balance, 'Its Reach.'),
  scoutingPoints: optional(balance, 'Its Scouting Points.'),
  models: optional(
    list(
      shape('ModelBefore', 'A model that was on the roster.', {
        model: required(place, 'Which it is.'),
        was: optional(model, 'What it was. Left out, the move did not change it.'),
      }),
      MAX_MODELS,
    ),
    'The whole roster.',
  ),
});

const payment = shape('Payment', 'What a ransom did to the Stash of the captor.', {
  field: required(choice('PaidIn', 'What a ransom is paid in.', { CAPS: 'Caps.', PARTS: 'Parts.' }), 'What was paid.'),
  from: required(balance, 'What the captor had.'),
  to: required(balance, 'What it then had.'),
});

const reached = shape('CrewReached', 'What a Story move did to another crew.', {
  ref: required(ref, 'That crew. Unless it is in `crews`, the move cannot be undone.'),
  payments: optional(list(payment, 2), 'The ransom that it was paid.'),
  demanded: optional(name, 'The Captive for which it came to owe a Captive Action.'),
  captive: optional(name, 'Its model that was returned to it, or lost.'),
  lostFrom: optional(whole(0, MAX_MODELS - 1), 'If that model was lost, its place on the roster.'),
});

const undo = shape('StoryUndo', 'A Story move that can still be undone.', {
  told: required(sentences, 'The move, in words.'),
  before: required(sheetBefore, 'What it changed.'),
  phase: optional(
    phaseField,
    'Its phase as it stood before it. A `recap` that is left out is the later one, less a line.',
  ),
  other: optional(reached, 'The other crew that it changed.'),
  serverRolled: optional(flag, 'The server rolled for it.'),
  asked: optional(flag, 'The crew has asked to undo it.'),
});

export const storyFields = {
  captures: optional(list(capture, MAX_MODELS + MAX_FILE_DEAD), 'When its Captives were taken, where that is known.'),
  storyPhases: optional(
    list(phaseField, MAX_FILE_PHASES),
    'The Story Phases that it owes, oldest first, in place of `owesAftermath`.',
  ),
  ransoms: optional(list(ransom, MAX_MODELS), 'What captors ask for its Captives.'),
  undos: optional(list(undo, MAX_UNDOS), 'The Story moves that it can still undo, the latest last.'),
  askedBy: optional(list(ref, MAX_ASKERS), 'The crews that have asked it to allow an undo.'),
};

export type FileStory = Parsed<Shape<typeof storyFields>>;
export type FileUndo = Parsed<typeof undo>;
