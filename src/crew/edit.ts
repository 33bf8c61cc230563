import { isDeepStrictEqual } from 'node:util';
import { accept, type Decision } from '../kernel/decision.ts';
import { amount, flag, list, name, notes, optional, type Parsed, reason, type Shape } from '../kernel/fields.ts';
import { keysOf } from '../kernel/words.ts';
import { dosesField } from '../rules/chems/chems.ts';
import type { Library } from '../rules/lists/library.ts';
import { findModel } from '../rules/roster.ts';
import { hazardField } from '../rules/set-up/hazards.ts';
import type { Rival } from '../rules/set-up/rivals.ts';
import { holdingFields, holdingsIn, NO_HOLDINGS } from '../rules/story/fields.ts';
import { marked, withGoals } from '../rules/story/goals.ts';
import type { CrewEvent } from './events.ts';
import { FIELD_NAMES } from './history/tell.ts';
import { withProfilesOfWeapons } from './rearming.ts';
import {
  assertSound,
  MAX_MODELS,
  type ModelInput,
  modelField,
  rareBoxes,
  rivalsField,
  roster,
  tierField,
} from './sheet.ts';
import type { Crew, Sheet } from './state.ts';

export const standingFields = {
  tier: optional(tierField, 'The new Tier.'),
  goalsComplete: optional(flag, 'Whether its Tier 3 Goals are complete.'),
  homeTurf: optional(hazardField, "The Home Turf's Hazard. An explicit null makes the crew Nomadic."),
};

export const editFields = {
  name: optional(name, 'The new name.'),
  faction: optional(name, 'The new faction.'),
  ...standingFields,
  caps: optional(amount, 'Caps in the Stash.'),
  parts: optional(amount, 'Parts in the Stash.'),
  reach: optional(amount, 'Its Reach.'),
  scoutingPoints: optional(amount, 'Its Scouting Points.'),
  rareChems: optional(dosesField, 'All its unused Rare Chems.'),
  rivals: optional(rivalsField, 'All its Rivals.'),
  models: optional(list(modelField, MAX_MODELS), 'The whole roster. Give the id of each model that stays.'),
  reason: optional(reason, 'Why, for the history and the feed.'),
  xp: optional(amount, 'Its unspent XP.'),
  notes: optional(notes, 'Its notes. A blank clears them.'),
  ...holdingFields,
};
export type Edit = Parsed<Shape<typeof editFields>>;

type Wanted = { readonly [Field in keyof Sheet]?: Sheet[Field] | null };

/** The sheet's fields that really change. Null leaves a field alone, except that a null Home Turf is Nomadic. */
export function differences(sheet: Sheet, wanted: Wanted): Partial<Sheet> {
  const now = { xp: 0, notes: '', ...NO_HOLDINGS, ...sheet };
  const changed = keysOf(wanted).filter((field) => {
    const value = wanted[field];
    const isGiven = value !== undefined && (value !== null || field === 'homeTurf');
    return field in FIELD_NAMES && isGiven && !isDeepStrictEqual(value, now[field]);
  });
  return Object.fromEntries(changed.map((field) => [field, wanted[field]]));
}

/** Goals follow any change to a sheet: a level that it reaches is marked, and Tier 3's last mark brings the Ascension. */
function goalsAfter(sheet: Sheet, changes: Partial<Sheet>, wanted: Wanted): Wanted {
  const edited = { ...sheet, ...changes };
  const typed = (wanted.goalsComplete ?? null) === null ? changes.goals : undefined;
  const { goals, goalsComplete } = marked(typed ? withGoals({ ...edited, goals: sheet.goals }, typed) : edited, {});
  return { goals, goalsComplete };
}

/** The same, with the Goals that follow. It throws if the sheet would not be sound. */
export function changesOf(crew: Crew, wanted: Wanted): Partial<Sheet> {
  const given = differences(crew, wanted);
  const changes =
    keysOf(given).length > 0 ? differences(crew, { ...given, ...goalsAfter(crew, given, wanted) }) : given;
  assertSound(crew.id, { ...crew, ...changes });
  return changes;
}

/** A Captive reads as `absent`, so a roster that is sent back as read says so of a model that is only a Captive. */
function withOwnAbsence(crew: Crew, input: ModelInput): ModelInput {
  const before = input.id ? findModel(crew.models, input.id) : undefined;
  return before?.captiveOf && !before.absent ? { ...input, absent: false } : input;
}

/** `rivals` are the edit's, with their ids and names looked up. */
export function edit(crew: Crew, input: Edit, rivals: readonly Rival[] | null, library?: Library): Decision<CrewEvent> {
  const { rareChems, reason = null } = input;
  const models = input.models?.map((model) => withOwnAbsence(crew, model));
  const chems = rareChems && rareBoxes(rareChems);
  const changes = changesOf(crew, {
    ...input,
    ...holdingsIn(input),
    rivals,
    chems,
    models: models && withProfilesOfWeapons(crew, roster(crew, models), library),
  });
  return keysOf(changes).length === 0 ? accept() : accept({ type: 'CrewEdited', changes, reason });
}
