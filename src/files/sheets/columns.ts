import { nameKey, titled } from '../../kernel/words.ts';
import { MAX_WEAPONS } from '../../rules/battle/profile.ts';
import { STATISTICS } from '../../rules/battle/statistics.ts';
import { ALL_CHEMS, type Chem, nameOf } from '../../rules/chems/chems.ts';
import { ALL_HAZARDS, type Hazard } from '../../rules/set-up/hazards.ts';
import { ALL_FACILITIES } from '../../rules/story/facilities.ts';
import {
  type Cell,
  captor,
  lines,
  listOf,
  number,
  oneOf,
  perks,
  rank,
  readCell,
  rivals,
  tallied,
  words,
  yesNo,
} from './cells.ts';
import { goal, injury, modification, upgrade } from './story-cells.ts';

export interface Column {
  readonly heading: string;
  /** The part of the crew file that it fills. */
  readonly of: 'crew' | 'record' | 'model' | 'special' | 'weapon' | 'extra';
  readonly field: string;
  readonly cell: Cell<unknown>;
  readonly aliases: readonly string[];
  /** Which of the model's weapons it describes, from 1. */
  readonly slot?: number;
}

const turf = oneOf<Hazard | 'NOMADIC'>([...ALL_HAZARDS, 'NOMADIC'], titled);
const homeTurf: Cell<Hazard | undefined> = {
  read(text) {
    const read = turf.read(text);
    return read === 'NOMADIC' ? undefined : read;
  },
  write: (hazard) => (hazard ? turf.write(hazard) : ''),
};

const doses = tallied(['chem', 'doses'], oneOf<Chem>(ALL_CHEMS, nameOf));

function column(of: Column['of'], field: string, cell: Cell<unknown>, heading: string, ...aliases: string[]): Column {
  return { of, field, cell, heading, aliases: [heading, ...aliases].map(nameKey) };
}

export const CREW_NAME = column('crew', 'name', words, 'Crew', 'Crew name');
export const CREW_REF = column('crew', 'ref', words, 'Crew ref');
export const FACTION = column('crew', 'faction', words, 'Faction');
export const TIER = column('crew', 'tier', number, 'Tier');
export const NAME = column('model', 'name', words, 'Name', 'Model', 'Model name');
export const CLASS = column('model', 'class', words, 'Class');
export const WEAPONS = column('model', 'weapons', words, 'Weapons', 'Weapon', 'Weapon set');
export const RANK = column('model', 'rank', rank, 'Rank');
export const RATING = column('model', 'rating', number, 'Rating');
export const PERKS = column('model', 'perks', perks, 'Perks', 'Perk');

/** Every export has these, in this order. */
export const MAIN_COLUMNS: readonly Column[] = [
  CREW_NAME,
  NAME,
  CLASS,
  WEAPONS,
  RANK,
  RATING,
  PERKS,
  column('model', 'absent', yesNo, 'Absent'),
  column('model', 'captiveOf', captor, 'Captive of', 'Captive', 'Captured by', 'Captor'),
  FACTION,
  TIER,
  column('crew', 'reach', number, 'Reach'),
  column('crew', 'caps', number, 'Caps'),
  column('crew', 'parts', number, 'Parts'),
  column('crew', 'scoutingPoints', number, 'Scouting Points'),
  column('crew', 'homeTurf', homeTurf, 'Home Turf'),
  column('crew', 'goalsComplete', yesNo, 'Goals complete'),
  column('crew', 'rareChems', doses, 'Rare Chems', 'Chems'),
  column('crew', 'rivals', rivals, 'Rivals'),
  column('record', 'played', number, 'Played', 'Games played'),
  column('record', 'wins', number, 'Wins', 'Won'),
  column('record', 'draws', number, 'Draws', 'Drawn'),
  column('record', 'losses', number, 'Losses', 'Lost'),
  column('crew', 'retired', yesNo, 'Retired'),
  column('crew', 'settleBarred', yesNo, 'Settle barred'),
  column('crew', 'externalId', words, 'External id'),
  CREW_REF,
];

export const XP = column('crew', 'xp', number, 'XP', 'Crew XP', 'Experience');
export const CREW_NOTES = column('crew', 'notes', lines, 'Crew notes');
export const HEALTH = column('model', 'health', number, 'Health', 'HP', 'W', 'Wound', 'Wounds');
export const NOTES = column('model', 'notes', lines, 'Notes', 'Note');

export const UPGRADES = column('model', 'upgrades', listOf(upgrade), 'Upgrades', 'Upgrade');
export const INJURIES = column('model', 'injuries', listOf(injury), 'Injuries', 'Injury', 'Serious Injuries');
export const MODIFICATIONS = column('model', 'modifications', listOf(modification), 'Modifications', 'Mods');

/** Players also fill these in their own words, which are then kept as text. */
export const CAREER_COLUMNS: readonly Column[] = [UPGRADES, INJURIES, MODIFICATIONS];
export const HOLDING_COLUMNS: readonly Column[] = [
  column('crew', 'facilities', listOf(oneOf(ALL_FACILITIES, titled)), 'Facilities', 'Facility'),
  column('crew', 'underground', yesNo, 'Underground'),
  column('crew', 'craftedChems', doses, 'Crafted Chems'),
  column('crew', 'questLine', words, 'Quest Line'),
  column('crew', 'goals', listOf(goal), 'Goals'),
];

export const SPECIAL: readonly Column[] = STATISTICS.map((word) =>
  column('special', word.toLowerCase(), number, word.charAt(0), word, word.slice(0, 3)),
);

const WEAPON_HEADINGS = {
  name: ['Weapon'],
  type: ['Type', 'Weapon type'],
  range: ['Range'],
  test: ['Test'],
  traits: ['Traits', 'Trait'],
  criticals: ['Criticals', 'Critical', 'Crit', 'Critical effect', 'Effect'],
};

/** The columns of each weapon: Weapon 1, Type 1 and so on. */
const WEAPON_SLOTS: readonly (readonly Column[])[] = Array.from({ length: MAX_WEAPONS }, (_, i) =>
  Object.entries(WEAPON_HEADINGS).map(([field, headings]) => {
    const [heading = '', ...aliases] = headings.map((word) => `${word} ${i + 1}`);
    return { ...column('weapon', field, words, heading, ...aliases), slot: i + 1 };
  }),
);

/** An export has those of these that it needs, after the main columns. */
export const DETAIL_COLUMNS: readonly Column[] = [
  column('crew', 'left', yesNo, 'Left campaign'),
  column('crew', 'playerName', words, 'Public name'),
  XP,
  ...HOLDING_COLUMNS,
  CREW_NOTES,
  column('model', 'absentForOneGame', yesNo, 'Absent for one game'),
  ...SPECIAL,
  HEALTH,
  ...WEAPON_SLOTS.flat(),
  ...CAREER_COLUMNS,
  NOTES,
  column('model', 'externalId', words, 'Model external id'),
];

const BY_HEADING = new Map(
  [...MAIN_COLUMNS, ...DETAIL_COLUMNS].flatMap((known) => known.aliases.map((key) => [key, known] as const)),
);

/** Headings that can mean other things, so they count only where a sheet has no better column. */
const SECOND_BEST = new Map([
  ...['character', 'fighter', 'legend'].map((key) => [key, NAME] as const),
  ...['cost', 'pts', 'points'].map((key) => [key, RATING] as const),
  ['role', RANK],
  ['weapon1', WEAPONS],
]);

const EXTRA_PREFIX = /^extra: /i;
const PUBLIC_MARK = / \(public\)$/i;

/** The text in a column that is marked so is never taken for contact details. */
export function withPublicMark(heading: string): string {
  return `${heading} (public)`;
}

export function withoutPublicMark(heading: string): string {
  return heading.replace(PUBLIC_MARK, '');
}

export function hasPublicMark(heading: string): boolean {
  return PUBLIC_MARK.test(heading);
}

export function isFreeText(column: Column): boolean {
  return column.of === 'extra' || column === NOTES || column === CREW_NOTES;
}

export function columnHeaded(heading: string): Column | undefined {
  return BY_HEADING.get(nameKey(heading));
}

/** The column that a heading such as "Test" means for a model's `slot`th weapon. */
export function weaponColumn(heading: string, slot: number): Column | undefined {
  const key = nameKey(heading);
  return BY_HEADING.get(`${WEAPONS.aliases.includes(key) ? 'weapon' : key}${slot}`);
}

export function extraColumn(heading: string): Column {
  const name = readCell(words, heading.replace(EXTRA_PREFIX, '')) ?? heading;
  return { of: 'extra', field: name, cell: lines, heading: name, aliases: [] };
}

/** An extra's heading in an export, where it must not be taken for one of ours. */
export function extraHeading(name: string): string {
  const isTaken = columnHeaded(name) ?? weaponColumn(name, 1) ?? EXTRA_PREFIX.test(name);
  return isTaken ? `Extra: ${name}` : name;
}

/** What each cell of a header row means. A column comes twice only if it is a main one, which is an error. */
export function columnsOf(headings: readonly string[]): (Column | undefined)[] {
  const exact = headings.map(columnHeaded);
  // "Type" and "Range" alone could be about the model. Beside a Test, they are about its weapon.
  const hasWeapons = headings.some((heading) => /^test ?\d?:?$/i.test(heading));
  const used = new Set<Column | undefined>();
  const isFree = (candidate: Column | undefined): boolean => !!candidate && !used.has(candidate);
  const meaning = (heading: string, known: Column | undefined): Column | undefined => {
    const lesser = SECOND_BEST.get(nameKey(heading));
    if (isFree(lesser) && !exact.includes(lesser)) return lesser;
    if (isFree(known)) return known;
    if (known !== WEAPONS && known && MAIN_COLUMNS.includes(known)) return known;
    if (known !== WEAPONS && !hasWeapons) return undefined;
    // A heading that comes again is the next weapon's.
    const slots = WEAPON_SLOTS.map((_, i) => weaponColumn(heading, i + 1)).slice(known === WEAPONS ? 1 : 0);
    return slots.find((slot) => isFree(slot) && !exact.includes(slot));
  };
  return headings.map((heading, i) => {
    const meant = meaning(heading, exact[i]);
    used.add(meant);
    return meant;
  });
}
