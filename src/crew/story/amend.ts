// Changing by hand, and by differences, anything that a Story Phase can change.
import { badInput } from '../../kernel/fault.ts';
import {
  change,
  defaulted,
  flag,
  id,
  list,
  MAX_AMOUNT,
  name,
  notes,
  optional,
  type Parsed,
  perkNames,
  required,
  type Shape,
  shape,
  withGiven,
} from '../../kernel/fields.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { specialChangeField, specialField } from '../../rules/battle/statistics.ts';
import { changeBoxes, checkDose, dosesField } from '../../rules/chems/chems.ts';
import type { Library } from '../../rules/lists/library.ts';
import { checkBalance, refusal } from '../../rules/refusal.ts';
import { type Model, rankField } from '../../rules/roster.ts';
import { ratingField } from '../../rules/settings.ts';
import { holdingFields, holdingsIn } from '../../rules/story/fields.ts';
import { changesOf, standingFields } from '../edit.ts';
import { withOwnNames } from '../numbering.ts';
import { withProfilesOfWeapons } from '../rearming.ts';
import {
  detailFields,
  MAX_MODELS,
  modelField,
  modelIn,
  oneGameField,
  rareBoxes,
  roster,
  withAbsence,
  withDetails,
  withInjuriesApplied,
} from '../sheet.ts';
import type { Crew } from '../state.ts';
import type { GameFacts } from './phase.ts';

const modelChangeField = shape('ModelChangeInput', 'What the Story Phase did to one model. What is left out stays.', {
  modelId: required(id, 'The model.'),
  name: optional(name, 'Its new name.'),
  class: optional(name, 'Its new Class.'),
  weapons: optional(
    name,
    "Its new weapons. Profiles of those that it gives up go, and the Faction List's for the new ones come.",
  ),
  rank: optional(rankField, 'Its new rank.'),
  rating: optional(ratingField, 'Its new Rating.'),
  perks: optional(perkNames, 'All its Perks.'),
  absent: optional(flag, 'Whether it misses games, until this is changed.'),
  capturedBy: optional(id, 'The crew that now holds it Captive.'),
  freed: defaulted(flag, false, 'It is no longer a Captive.'),
  dead: defaulted(flag, false, 'It is dead, and leaves the roster.'),
  ...detailFields,
  absentForOneGame: oneGameField,
  statistics: optional(
    specialChangeField,
    'New values for some of its statistics, in place of all seven in `special`.',
  ),
});
export type ModelChange = Parsed<typeof modelChangeField>;

/** All that a Story Phase can change. */
export const amendmentFields = {
  caps: defaulted(change, 0, 'Caps gained, or lost if negative.'),
  parts: defaulted(change, 0, 'Parts gained or lost.'),
  reach: defaulted(change, 0, 'Reach gained or lost, beyond what Step 1 gave.'),
  scoutingPoints: defaulted(change, 0, 'Scouting Points gained or lost.'),
  ...standingFields,
  settled: defaulted(flag, false, 'The crew took the Settle Story Action, which a Stand-up Fight bars.'),
  hydraSpent: defaulted(flag, false, 'A dose of Hydra re-rolled a Serious Injury.'),
  recruits: defaulted(list(modelField, MAX_MODELS), [], 'New models.'),
  models: defaulted(
    list(modelChangeField, MAX_MODELS),
    [],
    'Models that were changed, made Absent, captured, freed or killed.',
  ),
  xp: optional(change, 'XP gained, or spent if negative.'),
  notes: optional(notes, "The crew's new notes. A blank clears them."),
  rareChems: optional(dosesField, 'All its unused Rare Chems.'),
  ...holdingFields,
};
type Amendment = Parsed<Shape<typeof amendmentFields>>;

function check(crew: Crew, input: Amendment, game: GameFacts | null): Refusal | undefined {
  // Taking a Home Turf is Settling, whether or not the aftermath says so.
  const settles = input.settled || (input.homeTurf && input.homeTurf !== crew.homeTurf);
  if (settles && game?.standUpFight) {
    const message = `${crew.name} cannot Settle, as its last game was a Stand-up Fight.`;
    return refusal('SETTLE_BARRED', message, 'STAND_UP_FIGHT', [input.settled ? 'settled' : 'homeTurf']);
  }
  return (
    (input.hydraSpent ? checkDose(crew, 'HYDRA', 'hydraSpent') : undefined) ??
    checkBalance('Caps', crew.caps, input.caps, MAX_AMOUNT, ['caps']) ??
    checkBalance('Parts', crew.parts, input.parts, MAX_AMOUNT, ['parts']) ??
    checkBalance('XP', crew.xp ?? 0, input.xp ?? 0, MAX_AMOUNT, ['xp']) ??
    checkBalance('Reach', crew.reach, input.reach, MAX_AMOUNT, ['reach']) ??
    checkBalance('Scouting Points', crew.scoutingPoints, input.scoutingPoints, MAX_AMOUNT, ['scoutingPoints'])
  );
}

function withStatistics(model: Model, statistics: ModelChange['statistics'], i: number): Model {
  if (!statistics) return model;
  const special = withGiven(model.special ?? {}, statistics);
  if (Object.keys(special).length === Object.keys(specialField.entries).length) return { ...model, special } as Model;
  throw badInput({
    path: ['models', String(i), 'statistics'],
    message: `${model.name} has no statistics yet, so give all seven.`,
  });
}

function changed(
  model: Model,
  { modelId: _, capturedBy, freed, dead: __, statistics: ___, ...fields }: ModelChange,
): Model {
  const line = { ...withGiven(model, fields), captiveOf: freed ? null : (capturedBy ?? model.captiveOf) };
  const keepsAbsence = (fields.absent ?? null) === null;
  const forOneGame = fields.absentForOneGame ?? (keepsAbsence && model.absentForOneGame);
  return withAbsence(withInjuriesApplied(withDetails(line, fields, model), fields, model), forOneGame);
}

function rosterAfter(crew: Crew, { models, recruits }: Amendment, library: Library | undefined): Model[] {
  const byId = new Map<string, ModelChange>();
  for (const [i, one] of models.entries()) {
    const wrong = (message: string): Error => badInput({ path: ['models', String(i)], message });
    const model = modelIn(crew, one.modelId);
    if (byId.has(model.id)) throw wrong(`${model.name} is listed twice.`);
    if (one.freed && one.capturedBy) throw wrong(`${model.name} cannot be both captured and freed.`);
    if (one.absent === false && one.absentForOneGame) throw wrong(`${model.name} cannot be both Absent and not.`);
    if (one.absent === false && model.captiveOf && !one.freed)
      throw wrong(`${model.name} is a Captive, and stays Absent until it is freed.`);
    byId.set(model.id, one);
  }
  const survivors = crew.models.flatMap((model) => {
    const one = byId.get(model.id);
    return one?.dead ? [] : [one ? withStatistics(changed(model, one), one.statistics, models.indexOf(one)) : model];
  });
  const fresh = withOwnNames(recruits, survivors).map((recruit) => ({ ...recruit, id: null }));
  return [...withProfilesOfWeapons(crew, survivors, library), ...roster(crew, fresh)];
}

/** The crew with changes made by hand after `game`. It throws if its sheet would not be sound. */
export function amended(crew: Crew, input: Amendment, game: GameFacts | null, library?: Library): Crew | Refusal {
  const broken = check(crew, input, game);
  if (broken) return broken;
  const chems = input.rareChems
    ? rareBoxes(input.rareChems)
    : input.hydraSpent
      ? changeBoxes(crew.chems, 'HYDRA', -1)
      : null;
  const changes = changesOf(crew, {
    caps: crew.caps + input.caps,
    parts: crew.parts + input.parts,
    reach: crew.reach + input.reach,
    scoutingPoints: crew.scoutingPoints + input.scoutingPoints,
    tier: input.tier,
    goalsComplete: input.goalsComplete,
    homeTurf: input.homeTurf,
    chems,
    models: rosterAfter(crew, input, library),
    xp: (crew.xp ?? 0) + (input.xp ?? 0),
    notes: input.notes,
    ...(input.homeTurf && { underground: false }),
    ...holdingsIn(input),
  });
  return { ...crew, ...changes };
}
