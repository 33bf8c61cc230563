// Reads a weapon's Test, traits and Criticals as players and list builders write them.
import { choice } from '../../kernel/fields.ts';
import { remembering } from '../../kernel/remembering.ts';
import { keysOf } from '../../kernel/words.ts';
import { STATISTICS, type Statistic } from './statistics.ts';

/** The most dice that a weapon's Test may have, and the highest X of a trait or a Critical. */
export const MAX_TEST_DICE = 12;
export const MAX_X = 10;

interface Spelling {
  readonly name: string;
  /** How its X is written, if it has one. */
  readonly x?: 'X' | '+X' | 'X"';
  /** Its X changes no roll of ours, so it may be left out, or be a fraction. */
  readonly looseX?: true;
}

const TRAITS = {
  AIM: { name: 'Aim', x: '+X' },
  STORM: { name: 'Storm', x: '+X' },
  AREA: { name: 'Area', x: 'X"', looseX: true },
  UNWIELDY: { name: 'Unwieldy', x: 'X' },
  CQB: { name: 'CQB' },
  PULSE: { name: 'Pulse' },
  WIND_UP: { name: 'Wind Up' },
  NON_LETHAL: { name: 'Non-Lethal' },
  BLADED: { name: 'Bladed' },
  SLOW: { name: 'Slow' },
  ONE_AND_DONE: { name: 'One And Done' },
  IRRADIATE: { name: 'Irradiate' },
  SELECTIVE_FIRE: { name: 'Selective Fire' },
  // It gives an Action of its own, and has no bearing on an attack.
  DISTRESS_SIGNAL: { name: 'Distress Signal' },
} as const satisfies Record<string, Spelling>;
export type TraitKind = keyof typeof TRAITS;

const MOVES_MODELS = 'It moves models, which is left to the players.';

export const CRITICALS = {
  IGNITE: {
    name: 'Ignite',
    x: 'X',
    description: "Before damage, X dice are rolled. Each above the target's Agility adds 1 Damage.",
  },
  PIERCE: { name: 'Pierce', description: 'Endurance is 1 lower, to 1 at least.' },
  MAIM: { name: 'Maim', description: '1 more Harm afterwards.' },
  MELTDOWN: { name: 'Meltdown', description: 'Afterwards the target tests 2E. Fewer Hits than its Harm is 1 Injury.' },
  POISON: {
    name: 'Poison',
    x: 'X',
    description: 'Afterwards X dice are rolled. Each above Endurance is 1 Harm, and passing the Limit is 1 Injury.',
  },
  TRANQUILIZE: { name: 'Tranquilize', x: 'X', description: 'As Poison. Machines ignore both.' },
  SUPPRESS: {
    name: 'Suppress',
    x: 'X',
    description: 'Afterwards X dice are rolled. Any above Intelligence inflicts 1 Fatigue in all.',
  },
  SHOWSTOPPER: { name: 'Showstopper', description: 'If Damage is at least Endurance, Harm past the Limit injures.' },
  PUSHBACK: { name: 'Pushback', x: 'X', looseX: true, description: MOVES_MODELS },
  HAUL: { name: 'Haul', x: 'X', looseX: true, description: MOVES_MODELS },
  SEIZE: { name: 'Seize', x: 'X', looseX: true, description: MOVES_MODELS },
} as const satisfies Record<string, Spelling & { description: string }>;
export type KnownCritical = keyof typeof CRITICALS;

export const CRITICAL_KINDS = {
  ...CRITICALS,
  OTHER: { name: 'Another Critical', description: 'One that the referee does not know, and leaves to the players.' },
};
export type CriticalKind = keyof typeof CRITICAL_KINDS;
export const criticalKindField = choice<CriticalKind>('CriticalKind', 'A kind of Critical.', CRITICAL_KINDS);

export function movesModels(kind: KnownCritical): boolean {
  return CRITICALS[kind].description === MOVES_MODELS;
}

/** One trait or Critical. One that we do not know has no kind, and keeps its text. */
export interface Term<Kind extends string> {
  readonly kind: Kind | null;
  /** 0 if it has none. */
  readonly x: number;
  readonly text: string;
  /** The traits that Selective Fire lists. */
  readonly modes?: readonly Term<Kind>[];
}

/** Cards print a dash where a weapon has nothing. */
export function isBlank(typed: string): boolean {
  return /^(?:[\s\p{Pd}.]*|none|n\/a)$/iu.test(typed);
}

export function spelled({ name, x: form, looseX }: Spelling, x: number): string {
  return form && (x > 0 || !looseX) ? `${name} (${form.replace('X', String(x))})` : name;
}

function patternOf({ name, x, looseX }: Spelling): RegExp {
  const word = name.replace(/[ -]/g, '[\\s\\p{Pd}]*').replace('quiliz', 'quill?i[sz]');
  const number = `\\s*[([]?\\s*\\+?\\s*(\\d+(?:\\.\\d+)?)\\s*(?:["”″]|'')?\\s*[)\\]]?`;
  const wordEnd = '(?!\\p{L})';
  const tail = looseX ? `(?:${number}|${wordEnd})` : number;
  return new RegExp(`(?<!\\p{L})${word}${x ? tail : wordEnd}`, 'iu');
}

/** The same text with all that is inside brackets blanked out, so that a search finds only what is outside them. */
function outsideBrackets(text: string): string {
  let depth = 0;
  return text.replace(/[\s\S]/g, (char) => {
    if (char === ')' || char === ']') depth = Math.max(0, depth - 1);
    const shown = depth > 0 ? '_' : char;
    if (char === '(' || char === '[') depth += 1;
    return shown;
  });
}

function splitTerms(text: string): string[] {
  const cuts = [...outsideBrackets(text).matchAll(/[,;/]/g)].map(({ index }) => index);
  return [-1, ...cuts].map((cut, i) => text.slice(cut + 1, cuts[i]));
}

function reader<Kind extends string>(
  table: Readonly<Record<Kind, Spelling>>,
): (typed: string) => readonly Term<Kind>[] {
  const patterns: Partial<Record<Kind, RegExp>> = {};
  const read = (typed: string): Term<Kind>[] => (isBlank(typed) ? [] : splitTerms(typed).flatMap(termsIn));

  /** `rest` follows the words "Selective Fire". Without a list in brackets, there is nothing to pick from. */
  function selectiveFire(kind: Kind, rest: string): Term<Kind>[] {
    const { name } = table[kind];
    const [bracketed = '', opening = '', inside = ''] = /^(\s*[([])(_*)[)\]]?/.exec(outsideBrackets(rest)) ?? [];
    const modes = read(rest.slice(opening.length, opening.length + inside.length));
    const text = `${name} (${joined(modes)})`;
    const term = modes.length > 0 ? { kind, x: 0, text, modes } : { kind: null, x: 0, text: name };
    return [term, ...termsIn(rest.slice(bracketed.length))];
  }

  // Some list builders put only a space between two terms, so a known one is looked for anywhere outside brackets.
  function termsIn(part: string): Term<Kind>[] {
    const text = part.trim();
    if (isBlank(text) || /^(?:and|or|&)$/i.test(text)) return [];
    // A pattern takes far longer to make than to use, so only those that might be found are made.
    const lowered = text.toLowerCase();
    for (const kind of keysOf(table).filter((each) => lowered.includes(table[each].name.slice(0, 3).toLowerCase()))) {
      patterns[kind] ??= patternOf(table[kind]);
      const found = patterns[kind].exec(text);
      if (!found || outsideBrackets(text)[found.index] === '_') continue;
      const x = Number(found[1] ?? 0);
      if (x > MAX_X || !(table[kind].looseX || Number.isInteger(x))) continue;
      const [before, rest] = [termsIn(text.slice(0, found.index)), text.slice(found.index + found[0].length)];
      if (kind === 'SELECTIVE_FIRE') return [...before, ...selectiveFire(kind, rest)];
      return [...before, { kind, x, text: spelled(table[kind], x) }, ...termsIn(rest)];
    }
    return [{ kind: null, x: 0, text }];
  }
  return remembering(read);
}

export function joined(terms: readonly Term<string>[]): string {
  return terms.map(({ text }) => text).join(', ');
}

export const readTraits = reader(TRAITS);
export const readCriticals = reader(CRITICALS);

export interface WeaponTest {
  readonly dice: number;
  readonly tests: Statistic;
  /** What follows it, as in "3S +1 per Part used". It is left to the players. */
  readonly rider: string;
}

/** `4P`, `4 p` or `4 Perception`. Null for anything else. */
export const readTest = remembering((typed): WeaponTest | null => {
  const [, digits, word = '', rider = ''] = /^(\d+)\s*([a-z]+)\s*(.*)$/i.exec(typed) ?? [];
  const tests = STATISTICS.find((statistic) => statistic.startsWith(word.toUpperCase()));
  const dice = Number(digits);
  return tests && dice >= 1 && dice <= MAX_TEST_DICE ? { dice, tests, rider } : null;
});

/** Splits `Pistol (10")` into its type and its range. */
export const readType = remembering((typed): { readonly type: string; readonly range: number | null } => {
  // The escapes are curly quotes and the inch sign.
  const found = /[\s([\u201C"]*(\d+(?:\.\d+)?)\s*(?:["\u201D\u2033]|''|in(?:ches)?)?\s*[)\]]?$/i.exec(typed);
  const type = typed.slice(0, found?.index);
  return { type: isBlank(type) ? '' : type, range: found ? Number(found[1]) : null };
});
