// What went from what to what on a sheet. The history, the feed, webhooks and the Story Phase's events share this form.
import { isDeepStrictEqual } from 'node:util';
import { choice } from '../../kernel/fields.ts';
import { keysOf, titled } from '../../kernel/words.ts';
import { keyOf, STATISTICS, type Statistic } from '../../rules/battle/statistics.ts';
import { addDoses, type Doses } from '../../rules/chems/chems.ts';
import type { Model } from '../../rules/roster.ts';
import type { Goal } from '../../rules/story/goals.ts';
import type { Sheet } from '../state.ts';

/** Where a value is kept, what players call it, and what it is when it is left out. */
type Line<Holder> = readonly [key: keyof Holder, words: string, blank?: unknown];

const CREW_LINES = {
  NAME: ['name', 'name'],
  FACTION: ['faction', 'faction'],
  TIER: ['tier', 'Tier'],
  REACH: ['reach', 'Reach'],
  SCOUTING_POINTS: ['scoutingPoints', 'Scouting Points'],
  CAPS: ['caps', 'Caps'],
  PARTS: ['parts', 'Parts'],
  XP: ['xp', 'XP', 0],
  GOALS_COMPLETE: ['goalsComplete', 'Tier 3 Goals complete'],
  HOME_TURF: ['homeTurf', 'Home Turf'],
  UNDERGROUND: ['underground', 'Underground', false],
  FACILITIES: ['facilities', 'Facilities', []],
  CRAFTED_CHEMS: ['craftedChems', 'crafted Chems', []],
  QUEST_LINE: ['questLine', 'Quest Line', ''],
  NOTES: ['notes', 'notes', ''],
} as const satisfies Record<string, Line<Sheet>>;

const MODEL_LINES = {
  NAME: ['name', 'name'],
  CLASS: ['class', 'Class'],
  WEAPONS: ['weapons', 'weapons'],
  RANK: ['rank', 'rank'],
  RATING: ['rating', 'Rating'],
  PERKS: ['perks', 'Perks'],
  ABSENT: ['absent', 'Absent'],
  ABSENT_FOR_ONE_GAME: ['absentForOneGame', 'Absent for one game', false],
  CAPTIVE_OF: ['captiveOf', 'captor'],
  HEALTH: ['health', 'Health', null],
  WEAPON_PROFILES: ['weaponProfiles', 'weapon profiles', []],
  UPGRADES: ['upgrades', 'Upgrades', 0],
  RAISED: ['raised', 'raised statistics', []],
  INJURIES: ['injuries', 'Serious Injuries', []],
  MODIFICATIONS: ['modifications', 'modifications', []],
  NOTES: ['notes', 'notes', ''],
  EXTERNAL_ID: ['externalId', 'external id', null],
  EXTRAS: ['extras', 'other columns', []],
} as const satisfies Record<string, Line<Model>>;

/** These are not one value under one key. Each has its words, and then its description. */
const OTHERS = {
  RARE_CHEMS: ['Rare Chems', 'All its unused Rare Chems, as `{chem, doses}`.'],
  GOALS: ['Goals', 'All its Goals.'],
  GOAL_MARKS: ['marks', 'The marks of the Goal at `position`.'],
  TICKS: ['ticks', 'Its ticks with the Rival `rivalId`.'],
  MODEL: ['roster', 'A whole model. `from` is null if it joined the roster, and `to` is null if it left.'],
  SPECIAL: ['S.P.E.C.I.A.L.', "All a model's statistics, where they were entered or cleared."],
} as const;

export type SheetField = keyof typeof CREW_LINES | keyof typeof MODEL_LINES | keyof typeof OTHERS | Statistic;

export const FIELD_WORDS = Object.fromEntries([
  ...Object.entries({ ...CREW_LINES, ...MODEL_LINES }).map(([field, [, words]]) => [field, words]),
  ...Object.entries(OTHERS).map(([field, [words]]) => [field, words]),
  ...STATISTICS.map((statistic) => [statistic, titled(statistic)]),
]) as Readonly<Record<SheetField, string>>;

function describe(field: SheetField): string {
  if (field in OTHERS) return OTHERS[field as keyof typeof OTHERS][1];
  const crew = field in CREW_LINES;
  const whose = crew && field in MODEL_LINES ? "The crew's or a model's" : crew ? "The crew's" : "A model's";
  return `${whose} value for "${FIELD_WORDS[field]}".`;
}

export const sheetFieldField = choice(
  'SheetField',
  "Something on a crew's sheet that can change.",
  Object.fromEntries(keysOf(FIELD_WORDS).map((field) => [field, describe(field)])) as Record<SheetField, string>,
);

export interface SheetChange {
  readonly field: SheetField;
  readonly from: unknown;
  readonly to: unknown;
  readonly modelId?: string;
  readonly rivalId?: string;
  /** The name of the model, Goal or Rival that it is about. */
  readonly subject?: string;
  /** A Goal's place in its list, or that of a model which left the roster. */
  readonly position?: number;
}

type About = Omit<SheetChange, 'field' | 'from' | 'to'>;

function change(field: SheetField, from: unknown, to: unknown, about?: About): SheetChange[] {
  return from === to || isDeepStrictEqual(from, to) ? [] : [{ field, from, to, ...about }];
}

function lineChanges<Holder>(
  lines: Partial<Record<SheetField, Line<Holder>>>,
  before: Holder,
  after: Holder,
  about?: About,
): SheetChange[] {
  return keysOf(lines).flatMap((field) => {
    const [key, , blank = null] = lines[field] as Line<Holder>;
    return change(field, before[key] ?? blank, after[key] ?? blank, about);
  });
}

function modelChanges(before: Model, after: Model): SheetChange[] {
  if (before === after) return [];
  const about = { modelId: after.id, subject: after.name };
  const [was, now] = [before.special ?? null, after.special ?? null];
  const scores =
    was && now
      ? STATISTICS.flatMap((statistic) => change(statistic, was[keyOf(statistic)], now[keyOf(statistic)], about))
      : change('SPECIAL', was, now, about);
  return [...scores, ...lineChanges<Model>(MODEL_LINES, before, after, about)];
}

function rosterChanges(before: readonly Model[], after: readonly Model[]): SheetChange[] {
  if (before === after) return [];
  const [was, now] = [new Map(before.map((model) => [model.id, model])), new Set(after.map(({ id }) => id))];
  const about = ({ id, name }: Model): About => ({ modelId: id, subject: name });
  // Last first, so that each position is still right when the changes are made, or taken back, in order.
  const left = before
    .flatMap((model, position) =>
      now.has(model.id) ? [] : change('MODEL', model, null, { position, ...about(model) }),
    )
    .reverse();
  const others = after.flatMap((model, position) => {
    const earlier = was.get(model.id);
    return earlier ? modelChanges(earlier, model) : change('MODEL', null, model, { position, ...about(model) });
  });
  return [...left, ...others];
}

function goalChanges(before: readonly Goal[], after: readonly Goal[]): SheetChange[] {
  if (before === after) return [];
  const unmarked = (goals: readonly Goal[]): unknown => goals.map(({ marks: _, ...goal }) => goal);
  if (!isDeepStrictEqual(unmarked(before), unmarked(after))) return change('GOALS', before, after);
  return after.flatMap(({ name, marks }, position) =>
    change('GOAL_MARKS', before[position]?.marks, marks, { subject: name, position }),
  );
}

function tickChanges({ rivals: before }: Sheet, { rivals: after }: Sheet): SheetChange[] {
  if (before === after) return [];
  const [was, now] = [before, after].map((rivals) => new Map(rivals.map(({ crewId, ticks }) => [crewId, ticks])));
  const names = new Map([...before, ...after].map(({ crewId, name }) => [crewId, name]));
  return [...names].flatMap(([rivalId, subject]) =>
    change('TICKS', was?.get(rivalId) ?? 0, now?.get(rivalId) ?? 0, { rivalId, subject }),
  );
}

function rareDoses({ chems }: Sheet): Doses[] {
  return chems.map(({ chem, available }) => ({ chem, doses: available }));
}

export function sheetChanges(before: Sheet, after: Sheet): SheetChange[] {
  return [
    ...lineChanges<Sheet>(CREW_LINES, before, after),
    ...change('RARE_CHEMS', rareDoses(before), rareDoses(after)),
    ...rosterChanges(before.models, after.models),
    ...goalChanges(before.goals ?? [], after.goals ?? []),
    ...tickChanges(before, after),
  ];
}

function changedModel(model: Model, { field, to }: SheetChange): Model {
  if (STATISTICS.includes(field as Statistic))
    return { ...model, special: { ...model.special, [keyOf(field as Statistic)]: to } } as Model;
  const [key, , blank]: Line<Model> = field === 'SPECIAL' ? ['special', '', null] : MODEL_LINES[field as 'NAME'];
  const { [key]: _, ...rest } = model;
  return (isDeepStrictEqual(to, blank) ? rest : { ...model, [key]: to }) as Model;
}

function changedRoster(models: readonly Model[], one: SheetChange): readonly Model[] {
  if (one.field !== 'MODEL')
    return models.map((model) => (model.id === one.modelId ? changedModel(model, one) : model));
  const others = models.filter(({ id }) => id !== one.modelId);
  return one.to ? others.toSpliced(one.position ?? others.length, 0, one.to as Model) : others;
}

function changedSheet(sheet: Sheet, one: SheetChange): Partial<Sheet> {
  const { field, to, position } = one;
  if (one.modelId) return { models: changedRoster(sheet.models, one) };
  if (field === 'RARE_CHEMS') return { chems: addDoses([], to as Doses[]) };
  if (field === 'GOALS') return { goals: to as Goal[] };
  if (field === 'GOAL_MARKS')
    return { goals: (sheet.goals ?? []).map((goal, i) => (i === position ? { ...goal, marks: to as number } : goal)) };
  return { [CREW_LINES[field as keyof typeof CREW_LINES][0]]: to };
}

/** Makes the changes. None may be of ticks, which no Story Phase touches. */
export function withChanges<Whole extends Sheet>(sheet: Whole, changes: readonly SheetChange[]): Whole {
  const now = { ...sheet };
  for (const one of changes) Object.assign(now, changedSheet(now, one));
  return now;
}

export function reversed(changes: readonly SheetChange[]): SheetChange[] {
  return changes.map((one) => ({ ...one, from: one.to, to: one.from })).reverse();
}

/** Whether the sheet still shows all that these changes left on it. */
export function stillShows(sheet: Sheet, changes: readonly SheetChange[]): boolean {
  const bare = (all: readonly SheetChange[]): unknown => all.map(({ field, modelId, to }) => [field, modelId, to]);
  return isDeepStrictEqual(bare(sheetChanges(withChanges(sheet, reversed(changes)), sheet)), bare(changes));
}
