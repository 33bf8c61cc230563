// Takes back one change to a sheet, and leaves what has happened to the sheet since.

import { isDeepStrictEqual } from 'node:util';
import { MAX_AMOUNT } from '../kernel/fields.ts';
import { count, keysOf, titled } from '../kernel/words.ts';
import { keyOf, STATISTICS } from '../rules/battle/statistics.ts';
import {
  ALL_CHEMS,
  BOXES_PER_CHEM,
  type Boxes,
  changeBoxes,
  doses,
  keptAfterGame,
  nameOf,
} from '../rules/chems/chems.ts';
import type { Model } from '../rules/roster.ts';
import { confirmedTicks, type Rival, withRival } from '../rules/set-up/rivals.ts';
import { tidyFacilities } from '../rules/story/facilities.ts';
import { NO_HOLDINGS } from '../rules/story/fields.ts';
import { type Goal, hasMetTier, marked } from '../rules/story/goals.ts';
import { withInjuries } from '../rules/story/injuries.ts';
import { upgradesOf } from '../rules/story/upgrades.ts';
import { differences } from './edit.ts';
import { missingFrom } from './history/changes.ts';
import { FIELD_NAMES } from './history/tell.ts';
import type { Crew, Sheet } from './state.ts';

/** Something just before a change, just after it, and now. */
export interface History<Thing> {
  readonly before: Thing;
  readonly after: Thing;
  readonly now: Thing;
}

export interface Reversal {
  readonly changes: Partial<Sheet>;
  /** A sentence for each thing that could not be taken back. */
  readonly notTakenBack: readonly string[];
}

export type Note = (sentence: string) => void;

function map<From, To>({ before, after, now }: History<From>, pick: (from: From) => To): History<To> {
  return { before: pick(before), after: pick(after), now: pick(now) };
}

export function amountBack({ before, after, now }: History<number>, most: number, what: string, note: Note): number {
  if (before === after) return now;
  const wanted = now + before - after;
  if (wanted < 0) note(`${what} would fall to ${wanted}, and stops at 0.`);
  if (wanted > most) note(`${what} would rise to ${wanted}, and stops at ${most}.`);
  return Math.max(0, Math.min(wanted, most));
}

function valueBack<Value>({ before, after, now }: History<Value>, what: string, note: Note): Value {
  if (isDeepStrictEqual(now, after)) return before;
  if (!isDeepStrictEqual(before, after) && !isDeepStrictEqual(before, now))
    note(`${what} has changed again since, and stays as it is.`);
  return now;
}

function chemsBack(boxes: History<Boxes>, crew: string, note: Note): Boxes {
  if (isDeepStrictEqual(boxes.now, boxes.after)) return boxes.before;
  const restored = ALL_CHEMS.reduce((filled, chem) => {
    const available = map(boxes, (one) => doses(one, chem).available);
    const by = amountBack(available, BOXES_PER_CHEM, `${crew}'s ${nameOf(chem)}`, note) - available.now;
    return by === 0 ? filled : changeBoxes(filled, chem, by);
  }, boxes.now);
  return keptAfterGame(restored);
}

function rivalsBack(sheets: History<Crew>, note: Note): readonly Rival[] {
  const everyone = new Map([...sheets.before.rivals, ...sheets.after.rivals].map((rival) => [rival.crewId, rival]));
  return [...everyone.values()].reduce((rivals, { crewId, name }) => {
    const entry = map(sheets, (sheet) => sheet.rivals.find((rival) => rival.crewId === crewId));
    if (isDeepStrictEqual(entry.before, entry.after)) return rivals;
    if (isDeepStrictEqual(entry.now, entry.after)) return withRival(rivals, entry.before ?? { crewId, name, ticks: 0 });
    const what = `${sheets.now.name}'s count of ticks with ${name}`;
    const counts = map(sheets, (sheet) => confirmedTicks(sheet, crewId));
    // A game takes the higher of two sheets, so one that they have played since may have put lost ticks back already.
    const played = map(sheets, ({ games }) => games.filter(({ rivalId }) => rivalId === crewId).length);
    const most = Math.max(counts.now, counts.before + played.now - played.after);
    const ticks = Math.min(most, amountBack(counts, Number.POSITIVE_INFINITY, what, note));
    if (ticks < counts.now && played.now > played.after)
      note(`${name} took those ticks in a game since, and keeps them until an organiser corrects the rivalry.`);
    return withRival(rivals, { crewId, name: entry.now?.name ?? name, ticks });
  }, sheets.now.rivals);
}

const MODEL_FIELD_NAMES: Partial<Record<keyof Model, string>> = {
  absent: 'absence',
  absentForOneGame: 'length of absence',
  captiveOf: 'captivity',
  perks: 'list of Perks',
  weaponProfiles: 'list of weapon profiles',
};

/** For a list in which order means nothing: what the change added goes, and what it took away comes back. */
function itemsBack<Item>({ before, after, now }: History<readonly Item[]>): Item[] {
  const without = (items: readonly Item[], others: readonly Item[]): Item[] =>
    others.reduce<Item[]>(
      (left, other) => {
        const i = left.findLastIndex((item) => isDeepStrictEqual(item, other));
        return i < 0 ? left : left.toSpliced(i, 1);
      },
      [...items],
    );
  return [...without(now, without(after, before)), ...without(before, after)];
}

/** Upgrades and modifications add up, so one of them is taken off again whatever came after it. */
function careerBack(model: History<Model>, note: Note): Partial<Model> {
  const { before, after, now } = model;
  if (upgradesOf(before) === upgradesOf(after) && isDeepStrictEqual(before.modifications, after.modifications))
    return {};
  const amount = (what: string, pick: (one: Model) => number): number =>
    amountBack(map(model, pick), MAX_AMOUNT, `${now.name}'s ${what}`, note);
  const scores = STATISTICS.map((each) => [
    keyOf(each),
    amount(titled(each), ({ special }) => special?.[keyOf(each)] ?? 0),
  ]);
  return {
    rating: amount('Rating', ({ rating }) => rating),
    upgrades: amount('count of Upgrades', upgradesOf),
    raised: itemsBack(map(model, ({ raised = [] }) => raised)),
    modifications: itemsBack(map(model, ({ modifications = [] }) => modifications)),
    perks: itemsBack(map(model, ({ perks }) => perks)),
    ...(before.special && after.special && now.special && { special: Object.fromEntries(scores) }),
  };
}

function modelBack(injured: History<Model>, note: Note): Model {
  if (isDeepStrictEqual(injured.now, injured.after)) return injured.before;
  if (isDeepStrictEqual(injured.before, injured.after)) return injured.now;
  // Statistics are compared as they would be with no Serious Injury, as one may have come or healed since.
  const model = map(injured, (one) => withInjuries(one, []));
  const career = careerBack(model, note);
  const fields = keysOf({ ...model.before, ...model.now }).map((field) => {
    const what = `${model.now.name}'s ${MODEL_FIELD_NAMES[field] ?? field}`;
    const values = map(model, (one) => one[field]);
    return [field, field in career ? career[field] : valueBack(values, what, note)];
  });
  const whole = Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  return withInjuries(whole, itemsBack(map(injured, ({ injuries = [] }) => injuries)));
}

function goalsBack(goals: History<readonly Goal[]>, crew: string, note: Note): readonly Goal[] {
  const lines = map(goals, (all) => all.map(({ tier, name }) => [tier, name]));
  if (!isDeepStrictEqual(lines.before, lines.after) || !isDeepStrictEqual(lines.after, lines.now))
    return valueBack(goals, `${crew}'s list of Goals`, note);
  return goals.now.map((goal, i) => {
    const marks = map(goals, (all) => all[i]?.marks ?? 0);
    return { ...goal, marks: amountBack(marks, MAX_AMOUNT, `${crew}'s count of marks for ${goal.name}`, note) };
  });
}

/** The Ascension goes by the marks that are left, and a level that the crew is still at stays marked. */
function goalsOnceBack({ before, after, now }: History<Sheet>, back: Sheet): Pick<Sheet, 'goals' | 'goalsComplete'> {
  const left = marked(back, {});
  const restsOnMarks = hasMetTier(before) !== hasMetTier(after) || hasMetTier(now) !== hasMetTier(left);
  return { goals: left.goals, goalsComplete: left.tier === 3 && restsOnMarks ? hasMetTier(left) : left.goalsComplete };
}

/** `only` limits it to one model. */
function modelsBack(rosters: History<readonly Model[]>, note: Note, only?: string): Model[] {
  const isMeant = ({ id }: Model): boolean => !only || id === only;
  const models = rosters.now.flatMap((now) => {
    const { before, after } = map(rosters, (roster) => roster.find(({ id }) => id === now.id));
    if (!after || !isMeant(now)) return [now];
    return before ? [modelBack({ before, after, now }, note)] : [];
  });
  const removed = missingFrom(rosters.after, rosters.before).filter(isMeant);
  for (const model of missingFrom(models, removed)) models.splice(rosters.before.indexOf(model), 0, model);
  const changedAndGone = missingFrom(rosters.now, rosters.after).filter((after) => {
    const before = rosters.before.find(({ id }) => id === after.id);
    return before && isMeant(after) && !isDeepStrictEqual(before, after);
  });
  if (changedAndGone.length > 0)
    note(`${count(changedAndGone.length, 'model')} that it changed left the roster since.`);
  return models;
}

/** With `modelId`, only what the change did to that model. */
export function reversal(sheets: History<Crew>, modelId?: string): Reversal {
  const notTakenBack: string[] = [];
  const note: Note = (sentence) => notTakenBack.push(sentence);
  const rosters = map(sheets, (sheet) => sheet.models);
  const models = modelsBack(rosters, note, modelId);
  if (modelId) return { changes: differences(sheets.now, { models }), notTakenBack };

  const filled = map(sheets, (sheet) => ({ xp: 0, notes: '', ...NO_HOLDINGS, ...sheet }));
  const what = (field: keyof Sheet): string => `${sheets.now.name}'s ${FIELD_NAMES[field]}`;
  const amounts = (['reach', 'caps', 'parts', 'scoutingPoints', 'xp'] as const).map((field) => {
    const amount = map(filled, (sheet) => sheet[field]);
    return [field, amountBack(amount, Math.max(MAX_AMOUNT, amount.now), what(field), note)];
  });
  const values = (
    [
      'name',
      'faction',
      'tier',
      'goalsComplete',
      'homeTurf',
      'notes',
      'underground',
      'craftedChems',
      'questLine',
    ] as const
  ).map((field) => {
    const value = map(filled, (sheet) => sheet[field]);
    return [field, valueBack(value, what(field), note)];
  });
  const boxes = map(sheets, (sheet) => sheet.chems);
  const chems = chemsBack(boxes, sheets.now.name, note);
  const facilities = tidyFacilities(itemsBack(map(filled, (sheet) => sheet.facilities)));
  const goals = goalsBack(
    map(filled, (sheet) => sheet.goals),
    sheets.now.name,
    note,
  );
  const wanted = {
    ...Object.fromEntries([...amounts, ...values]),
    facilities,
    goals,
    chems,
    rivals: rivalsBack(sheets, note),
    models,
  };
  return {
    changes: differences(sheets.now, { ...wanted, ...goalsOnceBack(sheets, { ...sheets.now, ...wanted }) }),
    notTakenBack,
  };
}
