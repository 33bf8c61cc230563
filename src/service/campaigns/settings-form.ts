// The form of a campaign's name and settings. It loads on first use.
import type { Campaign } from '../../campaign/state.ts';
import { asked, type Narrowing } from '../../game/guide/narrowing.ts';
import { settingsChangeField } from '../../rules/settings.ts';

/** What the referee cannot ship, and a club enters from its own books. Every other setting is a house rule. */
const FROM_BOOKS: Readonly<Record<string, readonly string[]>> = {
  'Enter Objectives and Ploys': ['objectives', 'wastelandObjectives', 'hazards', 'factionPloys'],
  'Enter hires and Legends': ['factionLists', 'legends'],
  'Enter Story tables and Goals': ['storyTables', 'crewLimits', 'questLines'],
};

/** A number in a table is a die's face, but nobody rolls it here. */
function face(title: string, description?: string): Narrowing {
  return { ...asked(title, description), 'x-dice': undefined };
}

const WASTELAND_ROW = face('Row', 'For a Wasteland Encounter, its row of the Wasteland Objectives Table.');

const TABLE_ROW: Narrowing = {
  usual: ['name', 'from', 'to', 'outcomes'],
  properties: {
    from: face('Lowest face'),
    to: face('Highest face'),
    outcomes: { items: { usual: ['kind', 'amount', 'dice'] } },
    test: { description: 'A Test that decides between its outcomes.' },
  },
};

const SETTINGS: NonNullable<Narrowing['properties']> = {
  reputationCountsWholeRoster: { title: 'Reputation counts the whole roster' },
  rematchReach: { title: 'Reach for a rematch' },
  whenBothTriggers: asked('If both an Annihilation and an Ascension are due'),
  personalStashInRummage: { title: 'Personal Stash in a Rummage' },
  excessHarmInjures: { title: 'Excess Harm injures' },
  tieBreaks: { title: 'Tie-breaks', uniqueItems: true },
  objectives: { items: { properties: { die: WASTELAND_ROW } } },
  factionLists: { title: 'Hired Help', items: { title: 'faction' } },
  storyTables: { items: { usual: ['kind', 'rows'], properties: { die: WASTELAND_ROW, rows: { items: TABLE_ROW } } } },
  crewLimits: { items: { properties: { classes: { items: { title: 'Class' } } } } },
};

export function settingsForm({ name, settings }: Campaign): Narrowing {
  const elsewhere = ['factionLibraryId', ...Object.values(FROM_BOOKS).flat()];
  const houseRules = Object.keys(settingsChangeField.entries).filter((field) => !elsewhere.includes(field));
  const groups = Object.entries({ 'Set the house rules': houseRules, ...FROM_BOOKS });
  const removal = {
    title: 'Remove the Faction Lists',
    warning: `${name} has no Faction Lists until their files are imported again.`,
    fields: [],
    input: { settings: { factionLibraryId: null } },
  };
  return {
    current: { name },
    'x-tasks': [
      { title: 'Rename it', fields: ['name'] },
      ...groups.map(([title, fields]) => ({ title, fields: fields.map((field) => `settings.${field}`) })),
      ...(settings.factionLibraryId ? [removal] : []),
    ],
    properties: { name: asked('Name'), settings: { description: undefined, current: settings, properties: SETTINGS } },
  };
}
