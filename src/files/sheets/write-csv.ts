import { stringify } from 'csv-stringify/sync';
import { ownNameKey, sum } from '../../kernel/words.ts';
import type { Career } from '../../rules/story/fields.ts';
import { MAX_OTHER_CREWS, refOf, type WrittenFile } from '../format.ts';
import { MAX_FILE_BYTES, tooLargeForSheet } from '../page.ts';
import { mapWithPauses } from '../pause.ts';
import { careerItems } from './career.ts';
import { guarded, lines } from './cells.ts';
import {
  CAREER_COLUMNS,
  type Column,
  CREW_REF,
  DETAIL_COLUMNS,
  extraColumn,
  extraHeading,
  hasPublicMark,
  isFreeText,
  MAIN_COLUMNS,
  withPublicMark,
} from './columns.ts';
import { hasContactDetails, isContactLabel } from './contacts.ts';
import { MAX_COLUMNS, MAX_FILLED_CELLS, MAX_ROWS } from './grid.ts';

const AS_EXCEL_SAVES = { record_delimiter: 'windows', quoted_match: /[\r\n]/ };

type WrittenCrew = WrittenFile['crews'][number];
type WrittenModel = Partial<WrittenCrew['models'][number]>;

/** What the sheet calls each crew, by ref: its name, with a number after it where two share one. */
function labelsOf({ crews, otherCrews }: WrittenFile): Map<string, string> {
  const taken = new Set<string>();
  const latest = new Map<string, number>();
  return new Map(
    [...crews, ...(otherCrews ?? [])].map((crew) => {
      let label = crew.name;
      while (taken.has(ownNameKey(label))) {
        const stem = crew.name.replace(/(?<=^.{40}).+/u, '');
        const n = (latest.get(ownNameKey(stem)) ?? 1) + 1;
        latest.set(ownNameKey(stem), n);
        label = `${stem} #${n}`;
      }
      taken.add(ownNameKey(label));
      return [refOf(crew), label];
    }),
  );
}

/** Null for a blank cell. */
function valueIn(column: Column, crew: Partial<WrittenCrew>, model: WrittenModel): unknown {
  if (CAREER_COLUMNS.includes(column)) return careerItems(column, model as Career);
  const { of, field, slot = 1 } = column;
  const parts = { crew, record: crew.record, model, special: model.special, weapon: model.weaponProfiles?.[slot - 1] };
  return (parts[of as keyof typeof parts] as Record<string, unknown> | undefined)?.[field] ?? null;
}

/** The detail columns that some crew or model fills in. */
function detailColumns({ crews }: WrittenFile): Column[] {
  const models = crews.flatMap((crew) => crew.models);
  const weapons = models.reduce((most, { weaponProfiles }) => Math.max(most, weaponProfiles?.length ?? 0), 0);
  return DETAIL_COLUMNS.filter((column) => {
    if (column.slot) return column.slot <= weapons;
    if (column.of === 'crew') return crews.some((crew) => valueIn(column, crew, {}) !== null);
    return models.some((model) => valueIn(column, {}, model) !== null);
  });
}

/** Headings among which each model finds its extras in its own order. So a name can come twice. */
function extraNames({ crews }: WrittenFile): string[] {
  const names: string[] = [];
  const lists = crews.flatMap(({ models }) => models.map(({ extras }) => extras ?? []));
  for (const extras of lists.sort((a, b) => b.length - a.length)) {
    let next = 0;
    for (const { name } of extras) {
      if (!names.includes(name, next)) names.splice(next, 0, name);
      next = names.indexOf(name, next) + 1;
    }
    if (names.length > MAX_COLUMNS) throw tooLargeForSheet();
  }
  return names;
}

/** An apostrophe alone is an empty text, as it is in a spreadsheet. */
function extraCells(names: readonly string[], { extras }: WrittenModel): string[] {
  let next = 0;
  return names.map((name) => {
    const extra = extras?.[next];
    if (extra?.name !== name) return '';
    next += 1;
    return guarded(lines.write(extra.value)) || "'";
  });
}

/** What is stored is public already, so a column is marked as such wherever an import would leave some of it out. */
function headingOf(column: Column, cells: readonly string[]): string {
  const heading = column.of === 'extra' ? extraHeading(column.heading) : column.heading;
  const looksPrivate = (): boolean => isContactLabel(column.heading) || cells.some(hasContactDetails);
  return guarded(isFreeText(column) && (hasPublicMark(heading) || looksPrivate()) ? withPublicMark(heading) : heading);
}

/** A row for each model. A crew's own values are on its first row. */
export async function writeCsv(file: WrittenFile): Promise<string> {
  const labels = labelsOf(file);
  const namesRepeat = file.crews.some((crew) => labels.get(refOf(crew)) !== crew.name);
  const known = [
    ...MAIN_COLUMNS.filter((column) => (column === CREW_REF ? namesRepeat : column.of !== 'record' || file.campaign)),
    ...detailColumns(file),
  ];
  const extras = extraNames(file);
  const columns = [...known, ...extras.map((name) => ({ ...extraColumn(''), heading: name }))];
  const rowCount = 1 + sum(file.crews.map(({ models }) => models.length || 1));
  const isImportable =
    rowCount <= MAX_ROWS && columns.length <= MAX_COLUMNS && (file.otherCrews?.length ?? 0) <= MAX_OTHER_CREWS;
  // Each cell takes a byte at least.
  if (!isImportable || rowCount * columns.length > MAX_FILE_BYTES) throw tooLargeForSheet();
  let filled = columns.length;
  const byCrew = await mapWithPauses(file.crews, (crew) => {
    const rivals = crew.rivals?.map((rival) => ({ ...rival, ref: labels.get(rival.ref) as string }));
    const models = crew.models.map((model) => ({ ...model, captiveOf: labels.get(model.captiveOf ?? '') }));
    const onEveryRow = { name: crew.name, ref: labels.get(refOf(crew)) };
    return (models.length > 0 ? models : [{}]).map((model, i) => {
      const shown = i === 0 ? { ...crew, ...onEveryRow, rivals } : onEveryRow;
      const cells = known.map((column) => {
        const value = valueIn(column, shown, model);
        return value === null ? '' : guarded(column.cell.write(value));
      });
      cells.push(...extraCells(extras, model));
      filled += cells.filter(Boolean).length;
      return cells;
    });
  });
  if (filled > MAX_FILLED_CELLS) throw tooLargeForSheet();
  const rows = byCrew.flat();
  const cellsUnder = (i: number): string[] => rows.flatMap((cells) => cells[i] || []);
  const headings = await mapWithPauses(columns, (column, i) => headingOf(column, cellsUnder(i)));
  const csv = csvOf([headings]) + (await mapWithPauses(byCrew, (own) => stringify(own, AS_EXCEL_SAVES))).join('');
  if (Buffer.byteLength(csv) > MAX_FILE_BYTES) throw tooLargeForSheet();
  return csv;
}

export function csvOf(rows: readonly (readonly string[])[]): string {
  // Excel reads a file as UTF-8 only if it starts with a byte order mark.
  return stringify([...rows], { bom: true, ...AS_EXCEL_SAVES });
}
