import type { ListedClass, ListedFaction, WeaponSet } from '../../src/rules/lists/library.ts';
import { listOfFaction } from '../../src/rules/lists/offers.ts';
import { rankField } from '../../src/rules/roster.ts';
import { loadLibrary, type StoredLibrary } from '../../src/service/libraries/libraries.ts';
import { checkRoster, type LibraryPayload } from '../../src/service/lists/operations.ts';
import { SpecialType, WeaponProfileType } from '../battle/profile.ts';
import { builder } from '../kit/builder.ts';
import { enumOf } from '../kit/inputs.ts';
import { LegendType } from '../rules/settings.ts';
import { WarningType } from './warning.ts';

const Rank = enumOf(rankField);

const WeaponSetType = builder.objectRef<WeaponSet>('WeaponSet').implement({
  description: 'The weapons that a model of a Class may carry.',
  fields: (t) => ({
    weapons: t.exposeString('weapons', { description: 'Their names.' }),
    rating: t.exposeInt('rating', { description: "The model's whole Rating with them." }),
    weaponProfiles: t.field({
      type: [WeaponProfileType],
      description: 'The profiles that the catalogues give them.',
      resolve: ({ weaponProfiles }) => weaponProfiles ?? [],
    }),
  }),
});

const ListedClassType = builder.objectRef<ListedClass>('ListedClass').implement({
  description: 'A Class on a Faction List.',
  fields: (t) => ({
    class: t.exposeString('class', { description: 'Its name, with its variant if it is one.' }),
    rank: t.expose('rank', { type: Rank, description: 'Champion or Grunt.' }),
    companion: t.exposeBoolean('companion', { description: 'It is a Companion.' }),
    perks: t.exposeStringList('perks', { description: 'The Perks that it starts with.' }),
    special: t.expose('special', {
      type: SpecialType,
      nullable: true,
      description: 'Its S.P.E.C.I.A.L., if the list has it.',
    }),
    health: t.exposeInt('health', { nullable: true, description: 'Its Health, if the list has it.' }),
    weaponSets: t.expose('weaponSets', {
      type: [WeaponSetType],
      description: 'Its choices of weapons. A Class that the list does not price has none.',
    }),
  }),
});

const ListedFactionType = builder.objectRef<ListedFaction>('ListedFaction').implement({
  description: "One faction's list in a library.",
  fields: (t) => ({
    faction: t.exposeString('faction', { description: 'The faction.' }),
    classes: t.expose('classes', { type: [ListedClassType], description: 'Its own Classes, and then its Companions.' }),
  }),
});

export const LibraryType = builder.objectRef<StoredLibrary>('FactionLibrary').implement({
  description:
    "Faction Lists and Legends that were read from players' files. It never changes: adding to it makes another.",
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Its id, for `factionLibraryId`. The same lists always have the same one.' }),
    factions: t.expose('factions', { type: [ListedFactionType], description: 'A list for each faction.' }),
    faction: t.field({
      type: ListedFactionType,
      nullable: true,
      description: "One faction's list, if it has one.",
      args: { name: t.arg.string({ required: true, description: 'The faction, in any case or spacing.' }) },
      resolve: (library, { name }) => listOfFaction(library, name),
    }),
    legends: t.expose('legends', { type: [LegendType], description: 'The Legends who can be hired.' }),
  }),
});

builder.objectRef<LibraryPayload>('FactionLibraryPayload').implement({
  description: 'The answer to an import of Faction Lists.',
  fields: (t) => ({
    dryRun: t.exposeBoolean('dryRun', { description: 'Nothing was written.' }),
    library: t.expose('library', { type: LibraryType, description: 'What was read, with all that it was added to.' }),
    warnings: t.expose('warnings', { type: [WarningType], description: 'What to check.' }),
  }),
});

builder.queryField('factionLibrary', (t) =>
  t.field({
    type: LibraryType,
    description: 'Faction Lists and Legends, by the id that settings or an import give.',
    args: { id: t.arg.id({ required: true, description: "The library's id." }) },
    resolve: (_, { id }, { call }) => loadLibrary(call, id),
  }),
);

builder.queryField('checkRoster', (t) =>
  t.field({
    type: [WarningType],
    description:
      'The limits that a crew is past, and where it differs from its Faction List, if it has one. Upgrades count in a Rating.',
    args: {
      id: t.arg.id({ required: true, description: "The crew's id." }),
      factionLibraryId: t.arg.id({ description: "The library to use, instead of the crew's campaign's." }),
    },
    resolve: (_, { id, factionLibraryId }, { call }) => checkRoster(call, id, factionLibraryId),
  }),
);
