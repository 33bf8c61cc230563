// The form of a crew's sheet, new or edited. It loads on first use.
import type { Crew } from '../../crew/state.ts';
import { asked, type Narrowing } from '../../game/guide/narrowing.ts';
import { titled } from '../../kernel/words.ts';
import { specialField } from '../../rules/battle/statistics.ts';
import { ALL_CHEMS, BOXES_PER_CHEM, type Chem, nameOf, RARE_CHEMS } from '../../rules/chems/chems.ts';

const NOTES = { ...asked('Notes', 'Anyone who can read the crew sees them.'), format: 'lines' };

/** An edit keeps a detail that it leaves out, so one that was emptied has to say so. */
const CLEARS = { 'x-empty': null };

const WEAPON: Narrowing = {
  title: 'weapon',
  usual: ['name', 'type', 'range', 'test', 'traits', 'criticals'],
  properties: {
    name: asked('Name'),
    type: asked('Type', 'Such as Rifle or Melee.'),
    range: asked('Range', 'In inches.'),
    test: asked('Test', 'Such as 4P.'),
    traits: asked('Traits'),
    criticals: asked('Criticals'),
  },
};

const MODEL_FIELDS: NonNullable<Narrowing['properties']> = {
  name: asked('Name'),
  class: asked('Class'),
  weapons: asked('Weapons'),
  rank: { ...asked('Rank'), default: 'GRUNT' },
  rating: asked('Rating'),
  perks: asked('Perks'),
  absent: asked('Absent'),
  absentForOneGame: { title: 'Absent for one game' },
  health: { ...asked('Health'), ...CLEARS },
  special: {
    ...asked('S.P.E.C.I.A.L.', 'With these and a weapon profile, the Game Sheet gives attack odds.'),
    ...CLEARS,
    properties: Object.fromEntries(Object.keys(specialField.entries).map((name) => [name, asked(titled(name))])),
  },
  weaponProfiles: { ...asked('Weapon profiles'), items: WEAPON },
  upgrades: CLEARS,
  raised: { title: 'Raised by Upgrades', description: undefined, uniqueItems: false },
  injuries: {
    ...asked('Serious Injuries', 'By the statistic that each lowers. Enter the statistics above as lowered.'),
    uniqueItems: false,
  },
  modifications: { items: { title: 'modification' } },
  notes: { ...NOTES, ...CLEARS },
  extras: { items: { title: 'extra' } },
  externalId: null,
};

/** `kept` is for what a model carries through the form unseen. */
function models(kept: Narrowing | null): Narrowing {
  const usual = ['name', 'class', 'weapons', 'rank', 'rating', 'perks'];
  const items = { title: 'model', usual, properties: { ...MODEL_FIELDS, id: kept, captiveOf: kept } };
  return { ...asked('Models'), items };
}

function doses(title: string, noun: string, chems: readonly Chem[]): Narrowing {
  const chem = { ...asked('Chem'), oneOf: chems.map((each) => ({ const: each, title: nameOf(each) })) };
  const count = { ...asked('Doses'), minimum: 1, maximum: BOXES_PER_CHEM, default: 1 };
  return { ...asked(title), items: { title: noun, properties: { chem, doses: count } } };
}

const USUAL = ['name', 'faction', 'models', 'homeTurf', 'caps', 'scoutingPoints'];

const CREW_FIELDS: NonNullable<Narrowing['properties']> = {
  name: asked('Crew name'),
  faction: asked('Faction'),
  homeTurf: { ...asked('Home Turf', 'With none, the crew is Nomadic.'), ...CLEARS },
  caps: asked('Caps'),
  scoutingPoints: asked('Scouting Points'),
  tier: asked('Tier'),
  reach: asked('Reach'),
  parts: asked('Parts'),
  xp: asked('XP'),
  goalsComplete: asked('Tier 3 Goals complete'),
  rareChems: doses('Rare Chems', 'Rare Chem', RARE_CHEMS),
  craftedChems: doses('Crafted Chems', 'crafted Chem', ALL_CHEMS),
  rivals: {
    ...asked('Rivals', 'In a campaign, only an organiser can take confirmed ticks off.'),
    items: {
      title: 'Rival',
      required: ['name', 'ticks'],
      properties: { crewId: { readOnly: true }, name: asked('Name', 'One that is saved keeps its name.') },
    },
  },
  facilities: { ...asked('Facilities'), uniqueItems: true },
  questLine: { ...asked('Quest Line'), 'x-empty': '' },
  goals: { ...asked('Goals'), items: { title: 'Goal' } },
  notes: { ...NOTES, 'x-empty': '' },
};

export const NEW_CREW: Narrowing = {
  description: undefined,
  usual: USUAL,
  properties: { ...CREW_FIELDS, models: { ...models(null), default: [] }, externalId: null },
};

export function editForm(crew: Crew, version: number): Narrowing {
  const rareChems = crew.chems.flatMap(({ chem, available }) => (available > 0 ? { chem, doses: available } : []));
  return {
    description: undefined,
    usual: USUAL,
    current: { xp: 0, ...crew, rareChems },
    properties: { ...CREW_FIELDS, models: models({ readOnly: true }), expectedVersion: { const: version } },
  };
}
