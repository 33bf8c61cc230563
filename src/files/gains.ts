// What a game gave one crew, as a crew file has it. The sheet already includes it, so it is used only to strike the game.
import type * as v from 'valibot';
import type { Gains } from '../crew/gains.ts';
import { MAX_MODELS, nextModelId } from '../crew/sheet.ts';
import type { Sheet } from '../crew/state.ts';
import { change, flag, list, name, optional, type Parsed, required, shape, whole } from '../kernel/fields.ts';
import { chemField, dosesField } from '../rules/chems/chems.ts';
import { MAX_GOALS } from '../rules/story/goals.ts';

/** A game can change one Chem or Goal again after its end, and each change is listed. */
const MAX_CHANGES = 25 * MAX_GOALS;

const chemChange = shape('ChemChange', 'Doses that were found or spent.', {
  chem: required(chemField, 'Which Chem.'),
  doses: required(change, 'How many were found, or spent if negative.'),
});

const goalMarks = shape('GoalMarks', 'Marks that a Goal was given.', {
  tier: required(whole(1, 3), "The Goal's Tier."),
  name: required(name, "The Goal's name."),
  marks: required(change, 'How many.'),
});

export const gainsField = shape('Gains', 'What a game did to a crew. An amount is negative for what was spent.', {
  reach: optional(change, 'Reach, apart from that of a first meeting.'),
  caps: optional(change, 'Caps.'),
  parts: optional(change, 'Parts.'),
  scoutingPoints: optional(change, 'Scouting Points.'),
  firstMeeting: optional(flag, 'It gave the Reach of a first meeting.'),
  metElsewhere: optional(flag, 'The two sheets agreed on earlier games, which the campaign does not count.'),
  rareChems: optional(list(chemChange, MAX_CHANGES), 'Rare Chems.'),
  goalTier: optional(whole(1, 3), 'The Tier whose Goals the crew played it for.'),
  goalMarks: optional(list(goalMarks, MAX_CHANGES), 'Marks on its Goals.'),
  craftedChems: optional(dosesField, 'The crafted doses that lasted until this game.'),
  returned: optional(
    list(whole(0, MAX_MODELS - 1), MAX_MODELS),
    'The models whose absence for one game it ended, by their places in `models`, counted from 0.',
  ),
  wasSettleBarred: optional(flag, 'The game before it was a Stand-up Fight.'),
  storyWaived: optional(flag, 'Its Story Phase was waived before any of it was played.'),
});

export type WrittenGains = v.InferInput<typeof gainsField>;

/** `models` is the roster that the file gives the crew. */
export function writeGains({ returned = [], follows, ...gains }: Gains, { models }: Sheet): WrittenGains {
  const places = models.flatMap(({ id }, place) => (returned.includes(id) ? place : []));
  return {
    ...(gains as WrittenGains),
    ...(places.length > 0 && { returned: places }),
    ...(follows?.standUpFight && { wasSettleBarred: true }),
  };
}

/** The crew may be on another page, but an import numbers each crew's models in the order of its roster. */
export function linkGains({ returned, wasSettleBarred, ...given }: Parsed<typeof gainsField>, crewId: string): Gains {
  return {
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value)),
    ...(returned && { returned: returned.map((place) => nextModelId({ id: crewId, modelsMade: place })) }),
    ...(wasSettleBarred && { follows: { gameId: null, standUpFight: true } }),
  };
}
