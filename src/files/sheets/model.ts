// One model, from its row and any rows under it that add a weapon.
import { Fault } from '../../kernel/fault.ts';
import { notes, parse } from '../../kernel/fields.ts';
import { remembering } from '../../kernel/remembering.ts';
import { nameKey } from '../../kernel/words.ts';
import { readWeaponProfile, type WeaponProfile } from '../../rules/battle/profile.ts';
import { healthField, specialField } from '../../rules/battle/statistics.ts';
import { isBlank, readType } from '../../rules/battle/weapon-text.ts';
import { NATURAL_LEADER } from '../../rules/perks.ts';
import { type Extra, isNaturalLeader } from '../../rules/roster.ts';
import { type Path, type Report, unusable } from '../report.ts';
import { careerIn } from './career.ts';
import { lines, number, rankIn, readCell, words } from './cells.ts';
import {
  CAREER_COLUMNS,
  CLASS,
  type Column,
  HEALTH,
  MAIN_COLUMNS,
  NAME,
  NOTES,
  PERKS,
  RANK,
  RATING,
  SPECIAL,
  WEAPONS,
} from './columns.ts';
import { type Filled, Leftovers } from './leftovers.ts';
import type { Row } from './table.ts';

/** Not yet checked against the crew file's declaration. */
export type Values = Record<string, unknown>;

export type ModelValues = Values & { readonly extras?: Extra[] };

/** A model's rows, the first of which names it. */
export type ModelRows = readonly [Row, ...Row[]];

const PLAIN_COLUMNS = new Set(MAIN_COLUMNS);
/** The model's own columns that `detailsOf` reads. */
const DETAILS = new Set([WEAPONS, HEALTH, NOTES, ...CAREER_COLUMNS]);

function isAboutWeapon(column: Column): boolean {
  return column === WEAPONS || column.of === 'weapon';
}

/** A template's unticked box is FALSE on every row, filled in or not. */
export function describesModel({ cells }: Row): boolean {
  for (const [column, text] of cells) {
    const { of, field } = column;
    if (column === NOTES || CAREER_COLUMNS.includes(column)) continue;
    if (of === 'weapon' || (of === 'model' && !(field === 'absent' && /^false$/i.test(text)))) return true;
  }
  return false;
}

/** A row less the cells that it shares with the row above. */
export function withoutMerged(row: Row): Row {
  const { cells, merged } = row;
  return merged ? { ...row, cells: new Map([...cells].filter(([column]) => !merged.has(column))) } : row;
}

/** Whether `row` only adds to the model above it: a weapon or, beside a merged Name or Class, anything. */
export function continues(row: Row, [{ cells: above }]: ModelRows): boolean {
  const { cells } = withoutMerged(row);
  if (cells.has(CLASS) || cells.has(RANK) || cells.has(RATING)) return false;
  if ((cells.get(NAME) ?? above.get(NAME)) !== above.get(NAME)) return false;
  return !!row.merged?.has(NAME) || !!row.merged?.has(CLASS) || [...cells.keys()].some(isAboutWeapon);
}

/** "Boss (Champion)" and "Boss - Leader" give a rank as well as a Class. */
function withRankFromClass({ cells }: Row): ReadonlyMap<Column, string> {
  if (cells.has(RANK)) return cells;
  const typed = cells.get(CLASS)?.slice(0, 200) ?? '';
  const [, className = '', rank = ''] =
    /^(.+)[([]([^()[\]]+)[)\]]$/.exec(typed) ?? /^(.+?)[,:/–-](.+)$/.exec(typed) ?? [];
  return rankIn(rank) ? new Map([...cells, [CLASS, className.trim()], [RANK, rank]]) : cells;
}

/** It is given the weapon's name and its cells by field, as JSON, since many models carry the same weapon. */
const profileOf = remembering((json): WeaponProfile => {
  const [name, cells] = JSON.parse(json) as [string | null, [string, string][]];
  const typed = Object.fromEntries(cells.map(([field, text]) => [field, readCell(words, text)]));
  const { range = null } = readType(typed.range?.slice(0, 40).replace(',', '.') ?? '');
  if (range === null && !isBlank(typed.range ?? '') && !/^melee$/i.test(typed.range ?? ''))
    throw unusable('A range is a number of inches.');
  return readWeaponProfile({ name: (name ?? undefined) as string, ...typed, range });
});

function weaponProfile(name: string | undefined, cells: Filled): WeaponProfile {
  return profileOf(JSON.stringify([name, cells.map(([{ field }, text]) => [field, text])]));
}

/** The weapon set as one row names it, and a profile for each of its weapons that has one. */
function weaponsIn({ cells }: Row, leftovers: Leftovers): { set: string[]; profiles: WeaponProfile[] } {
  const set = readCell(words, cells.get(WEAPONS));
  const slots = new Map<number, [Column, string][]>(set ? [[1, []]] : []);
  for (const [column, text] of cells) {
    if (column.slot) slots.set(column.slot, [...(slots.get(column.slot) ?? []), [column, text]]);
  }
  const weapons = [...slots].map(([slot, own]) => {
    const ownName = readCell(words, own.find(([{ field }]) => field === 'name')?.[1]);
    return { slot, own, ownName, name: ownName ?? (slot === 1 ? set : undefined) };
  });
  // With a Weapon 1 column, the Weapons column is the whole set. Without one, it is the first weapon.
  const isWholeSet = set !== undefined && weapons[0]?.ownName !== undefined;
  const profiles = weapons.flatMap(({ slot, own, ownName, name }) => {
    const parts = own.filter(([{ field }, text]) => field !== 'name' && !isBlank(text));
    if (parts.length === 0 && !(isWholeSet && ownName)) return [];
    return leftovers.unless(own, `weapon ${slot}`, () => weaponProfile(name, parts)) ?? [];
  });
  const names = weapons.flatMap(({ slot, name }) => (slot > 1 && isBlank(name ?? '') ? [] : (name ?? [])));
  return { set: isWholeSet ? [set] : names, profiles };
}

/** A statistic can be on any of a model's rows, or on each. The first counts, and any other value is kept as text. */
function statedOnce(rows: ModelRows, column: Column, leftovers: Leftovers): Filled {
  const stated = new Set<string>();
  for (const { cells } of rows) {
    const text = cells.get(column);
    if (text === undefined || isBlank(text) || stated.has(text)) continue;
    if (stated.add(text).size > 1)
      leftovers.keepBecause([[column, text]], column.heading, 'A row above gives another.');
  }
  const [first] = stated;
  return first ? [[column, first]] : [];
}

function detailsOf(rows: ModelRows, report: Report): ModelValues {
  const [{ place, cells }] = rows;
  // Most sheets have no details, and their rows need none of the work below.
  if (rows.length === 1 && [...cells.keys()].every((column) => PLAIN_COLUMNS.has(column)))
    return { weapons: readCell(words, cells.get(WEAPONS)) };
  const leftovers = new Leftovers(place, report);
  const statistics = SPECIAL.flatMap((column) => statedOnce(rows, column, leftovers));
  const special = leftovers.unless(statistics, 'S.P.E.C.I.A.L.', () =>
    parse(specialField, Object.fromEntries(statistics.map(([{ field, cell }, text]) => [field, readCell(cell, text)]))),
  );
  const typedHealth = statedOnce(rows, HEALTH, leftovers);
  const health = leftovers.unless(typedHealth, 'Health', () =>
    parse(healthField, readCell(number, typedHealth[0]?.[1])),
  );
  const typedNotes = rows.flatMap((row) => row.cells.get(NOTES) ?? []).join('\n');
  const ownNotes = leftovers.unless(typedNotes ? [[NOTES, typedNotes]] : [], 'Notes', () =>
    parse(notes, readCell(lines, typedNotes)),
  );
  const weapons = rows.map((row) => weaponsIn(row, leftovers));
  const profiles = weapons.flatMap((weapon) => weapon.profiles);
  const career = careerIn(rows, leftovers);
  for (const row of rows) leftovers.keep([...row.cells].filter(([{ of }]) => of === 'extra'));
  return {
    weapons: weapons.flatMap(({ set }) => set).join(' and ') || undefined,
    special,
    health,
    weaponProfiles: profiles.length > 0 ? profiles : undefined,
    ...career,
    notes: ownNotes,
    extras: leftovers.extras(),
  };
}

/** A cell that cannot be read is reported under `path`. */
export function readModel(rows: ModelRows, path: Path, report: Report): ModelValues {
  const cells = withRankFromClass(rows[0]);
  const model: Values = {};
  for (const [column, text] of [...cells, ...rows.slice(1).flatMap((row) => [...row.cells])]) {
    if (column.of !== 'model' || DETAILS.has(column)) continue;
    try {
      const value = readCell(column.cell, text);
      if (column === PERKS) model.perks = ((model.perks ?? []) as unknown[]).concat(value ?? []);
      else model[column.field] ||= value;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      report.unreadable([...path, column.field], error.message);
    }
  }
  const perks = (model.perks ?? []) as string[];
  if (nameKey(cells.get(RANK) ?? '').includes('leader') && !isNaturalLeader({ perks }))
    model.perks = [NATURAL_LEADER, ...perks];
  return Object.assign(model, detailsOf(rows, report));
}
