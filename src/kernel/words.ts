import { remembering } from './remembering.ts';

/** Longer than any name. Normalising sorts a run of accents, which takes seconds if the run is huge. */
const MAX_NORMALISED = 400;

function folded(name: string): string {
  return (name.slice(0, MAX_NORMALISED).normalize('NFKC') + name.slice(MAX_NORMALISED)).toLowerCase();
}

/** Faction, Class, weapon and Perk names match whatever their case, spacing or punctuation. */
export const nameKey = remembering((name): string => folded(name).replace(/[^\p{L}\p{M}\p{N}]/gu, ''));

const BETWEEN_WORDS = /[\s\p{Pd}\p{Pi}\p{Pf}\p{Variation_Selector}\u00AD\u200B\u200E\u200F\u2060_'"`.,]+/u;

/**
 * The names that players give to crews and models match whatever their case, spaces, hyphens, stops and quotes.
 * Everything else tells two apart: "🔴 Raiders" from "🔵 Raiders", and "Squad 1-11" from "Squad 11-1".
 */
export function ownNameKey(name: string): string {
  const words = folded(name).split(BETWEEN_WORDS);
  return words.join(' ').replace(/(?<!\d) | (?!\d)/g, '') || name;
}

export function sameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}

const UNCOUNTED = ['Reach', 'XP'];

export function count(n: number, noun: string): string {
  return `${n} ${noun}${n === 1 || UNCOUNTED.includes(noun) ? '' : 's'}`;
}

export function listed(items: readonly (string | number)[], joiner: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

/** `SOUTH_WEST` as "South West". `XP` keeps its capitals. */
export function titled(constant: string): string {
  if (constant.toUpperCase() === 'XP') return 'XP';
  return constant
    .toLowerCase()
    .replace(/(^|_)(.)/g, (_, gap: string, first: string) => (gap && ' ') + first.toUpperCase());
}

export function keysOf<K extends string>(table: Readonly<Partial<Record<K, unknown>>>): K[] {
  return Object.keys(table) as K[];
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, n) => total + n, 0);
}

/** Changes as "+2 Caps" and "-1 Part", leaving out those of zero. */
export function signed(changes: readonly (readonly [number, string])[]): string[] {
  return changes.filter(([by]) => by !== 0).map(([by, noun]) => `${by > 0 ? '+' : '-'}${count(Math.abs(by), noun)}`);
}

export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}
