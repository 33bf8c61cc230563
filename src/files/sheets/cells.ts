// How one spreadsheet cell is read and written. `read` throws a Fault that says what to type instead.
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import type { Fault } from '../../kernel/fault.ts';
import { remembering } from '../../kernel/remembering.ts';
import { listed, nameKey, titled } from '../../kernel/words.ts';
import type { Rank } from '../../rules/roster.ts';
import { quoted, unusable } from '../report.ts';

export interface Cell<Value> {
  read(text: string): Value;
  write(value: Value): string;
  readonly isFreeText?: true;
}

const YES = /^(y|yes|x|true|1|✓|✔|☑|✅)\uFE0F?$/i;
const NO = /^(n|no|false|0|☐)$/i;
const NOTHING = /^([-–—]|n\/a|none)$/i;

// A spreadsheet that splits on semicolons starts a cell after each one, whatever the quotes say.
const FORMULA = /(^|;[\s"]*)(?=['=+\-@＝＋－＠])/g;
const GUARDED = /(^|;[\s"]*)'(?=['=+\-@＝＋－＠])|^'(?=#|$)/g;

export function isFormulaError(text: string): boolean {
  return /^#(N\/A|NAME\?|ERROR!|(REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC)!)$/.test(text);
}

/** An apostrophe goes before anything that could start a formula, and before an apostrophe, so that it can be undone. So does one before text that would pass for a formula's error. */
export function guarded(text: string): string {
  return isFormulaError(text) ? `'${text}` : text.replace(FORMULA, "$1'");
}

export function wrong(text: string, wanted: string): Fault {
  return unusable(`${quoted(text)} is not ${wanted}.`);
}

/** Undefined for a cell that gives no value. Free text takes "None" or "-" at its word. */
export function readCell<Value>(cell: Cell<Value>, text = ''): Value | undefined {
  if (text === '' || (!cell.isFreeText && NOTHING.test(text))) return undefined;
  return cell.read(text.includes("'") ? text.replace(GUARDED, '$1') : text);
}

export const words: Cell<string> = {
  read: (text) => text.replace(/\s+/g, (gap) => (/[\r\n\t]/.test(gap) ? ' ' : gap)),
  write: String,
  isFreeText: true,
};

/** Text that keeps its line breaks. */
export const lines: Cell<string> = {
  read: (text) => text,
  // A cell that starts with a quote and runs on past its line would look like a quote that was never closed.
  write: (text) => (text.startsWith('"') ? ` ${text}` : text),
  isFreeText: true,
};

export const number: Cell<number> = {
  read(typed) {
    if (/^\d+$/.test(typed)) return Number.parseInt(typed, 10);
    const text = typed.replace(/[０-９]/g, (digit) => digit.normalize('NFKC'));
    // "4.5E+01" is exact. "1.23E+05" has lost its last digits.
    const [, first, decimals = '', exponent] = /^(\d)(?:[.,](\d{1,15}))?E\+(\d\d?)$/i.exec(text) ?? [];
    const exact = Number(`${first}.${decimals}E${exponent}`);
    if (Number.isInteger(exact) && Number(exponent) <= decimals.length) return exact;
    // "1.250" can only be thousands if it is whole, but "1.000" is one in some places and a thousand in others.
    if (/^[1-9]\d{0,2}(\s\d{3}|[.,](?!000)\d{3})$/.test(text)) return Number(text.replace(/\D/, ''));
    if (!/^\+?\d+([.,]00?)?$/.test(text)) throw wrong(text, 'a whole number in plain digits, such as 1200');
    return Number.parseInt(text, 10);
  },
  write: String,
};

export const yesNo: Cell<boolean> = {
  read(text) {
    if (!YES.test(text) && !NO.test(text)) throw wrong(text, 'Yes, x or TRUE, nor No, FALSE or blank');
    return YES.test(text);
  },
  write: (value) => (value ? 'Yes' : ''),
};

/** `write` spells each value. Case, spacing and punctuation do not matter when it is read. */
export function oneOf<Value extends string>(values: readonly Value[], write: (value: Value) => string): Cell<Value> {
  const byKey = new Map(values.map((value) => [nameKey(write(value)), value]));
  return {
    read(text) {
      const value = byKey.get(nameKey(text));
      if (!value) throw wrong(text, listed(values.map(write), 'or'));
      return value;
    },
    write,
  };
}

/** Catalogues mark the Perks that a Class starts with, and the mark is no part of the name. */
const INNATE = /(?<=\S) ?\(innate\)$/i;

/** A list in a cell is itself CSV, so an item with a comma in it goes in quotes. `tidy` leaves a quoted item alone. */
function itemsIn(text: string, tidy = (item: string): string => item): string[] {
  // Starting the parser takes longer than reading the rest of the row.
  if (!text.includes('"')) return text.split(/[,;|\r\n]/).flatMap((item) => tidy(item.trim()) || []);
  try {
    const options = { delimiter: [',', ';', '|'], trim: true, relax_quotes: true, relax_column_count: true, to: 400 };
    return parse(text, { ...options, cast: (item, { quoting }) => (quoting ? item : tidy(item)) })
      .flat()
      .filter(Boolean);
  } catch {
    throw wrong(text, 'a list whose quotes match');
  }
}

const asItem = remembering((item): string =>
  stringify([[item]], { quoted_match: [/[,;|]/, YES, NO, NOTHING, INNATE], eof: false }),
);

export const items: Cell<string[]> = {
  read: (text) => itemsIn(text),
  write: (values) => values.map(asItem).join(', '),
};

/** The parts of one item, as in "Rifle: Scope: +5". A part that holds a colon goes in quotes. */
export const colonSeparated: Cell<string[]> = {
  read(text) {
    if (!text.includes('"')) return text.split(':').map((part) => part.trim());
    try {
      return parse(text, { delimiter: ':', trim: true, relax_quotes: true, to: 1 }).flat();
    } catch {
      throw wrong(text, 'a text whose quotes match');
    }
  },
  write: (parts) => stringify([parts], { delimiter: ': ', quoted_match: /:/, eof: false }),
};

export function listOf<Value>(item: Cell<Value>): Cell<Value[]> {
  return { read: (text) => items.read(text).map(item.read), write: (values) => items.write(values.map(item.write)) };
}

export const perks: Cell<string[]> = {
  read: (text) => itemsIn(text, (perk) => perk.replace(INNATE, '')),
  write: items.write,
};

/** "Champion", "Leader", "Champion, Leader" or "Grunt (Companion)". Undefined for any other text. */
export function rankIn(text: string): Rank | undefined {
  const said = new Set(text.match(/[\p{L}\p{N}]+/gu)?.map(nameKey));
  const [champion, grunt, leader, companion] = ['champion', 'grunt', 'leader', 'companion'].map((word) =>
    said.delete(word),
  );
  if (said.size > 0 || (champion && grunt)) return undefined;
  if (grunt) return 'GRUNT';
  if (champion || leader) return 'CHAMPION';
  return companion ? 'GRUNT' : undefined;
}

export const rank: Cell<Rank> = {
  read(text) {
    const read = rankIn(text);
    if (!read) throw wrong(text, 'Champion, Grunt or Leader');
    return read;
  },
  write: titled,
};

export const captor: Cell<string | undefined> = {
  read(text) {
    if (YES.test(text)) throw wrong(text, 'the name of the crew that holds the model');
    if (NO.test(text)) return undefined;
    return text.startsWith('"') ? items.read(text)[0] : text;
  },
  write: (name) => (name ? items.write([name]) : ''),
};

const TALLY = /(?:: ?|\(|\s[x×] ?)(\d+)\)?$/;

function readTally(item: string): [label: string, count: number] {
  const found = TALLY.exec(item);
  return [item.slice(0, found?.index).trim(), Number(found?.[1] ?? 1)];
}

/** Items such as "Old Guard: 3", or "Old Guard: 3 (2 unconfirmed)" if some ticks rest on the sheet's own word. */
export const rivals: Cell<{ ref: string; ticks: number; unconfirmed?: number | null }[]> = {
  read: (text) =>
    items.read(text).map((item) => {
      const doubt = /\( ?(\d+) ?unconfirmed ?\)$/i.exec(item);
      const [label, ticks] = readTally(item.slice(0, doubt?.index).trim());
      return { ref: words.read(label), ticks, ...(doubt && { unconfirmed: Number(doubt[1]) }) };
    }),
  write: (values) =>
    items.write(
      values.map(
        ({ ref, ticks, unconfirmed }) =>
          `${words.write(ref)}: ${ticks}${unconfirmed ? ` (${unconfirmed} unconfirmed)` : ''}`,
      ),
    ),
};

/** Items such as "Hydra: 2" or "Hydra (2)". One with no number counts once. */
export function tallied<Key extends string, Count extends string, Value>(
  [key, count]: readonly [Key, Count],
  inner: Cell<Value>,
): Cell<(Record<Key, Value> & Record<Count, number>)[]> {
  return {
    read: (text) =>
      items.read(text).map((item) => {
        const [label, tally] = readTally(item);
        return { [key]: inner.read(label), [count]: tally } as never;
      }),
    write: (values) => items.write(values.map((value) => `${inner.write(value[key])}: ${value[count]}`)),
  };
}
