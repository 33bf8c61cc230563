// A model whose weapons change must not keep the profiles of the ones that it gave up.
import { isDeepStrictEqual } from 'node:util';
import { nameKey, sameName, sum } from '../kernel/words.ts';
import { MAX_WEAPONS, type WeaponProfile } from '../rules/battle/profile.ts';
import type { Library } from '../rules/lists/library.ts';
import { listOfFaction } from '../rules/lists/offers.ts';
import { setKey, weaponsIn } from '../rules/lists/set-key.ts';
import type { Model } from '../rules/roster.ts';

/** The profiles that the lists give these weapons: those of the very set if the faction has it, or else each by its name. */
function listedProfiles(library: Library | undefined, faction: string, weapons: string): WeaponProfile[] {
  if (!library) return [];
  const own = listOfFaction(library, faction);
  const sets = [...(own ? [own] : []), ...library.factions].flatMap(({ classes }) =>
    classes.flatMap(({ weaponSets }) => weaponSets),
  );
  const wanted = setKey(weapons);
  const whole = sets.find((set) => set.weaponProfiles?.length && setKey(set.weapons) === wanted);
  const all = sets.flatMap(({ weaponProfiles }) => weaponProfiles ?? []);
  return (
    whole?.weaponProfiles ??
    weaponsIn(weapons).flatMap((weapon) => all.find(({ name }) => sameName(name, weapon)) ?? [])
  );
}

function rearmed(before: Model, model: Model, faction: string, library: Library | undefined): Model {
  const { weaponProfiles = [], modifications = [], ...rest } = model;
  const isCarried = (weapon: string): boolean => nameKey(model.weapons).includes(nameKey(weapon));
  // A roster that is sent back as it was read still has the old profiles. New ones are the player's own.
  const isStale = isDeepStrictEqual(weaponProfiles ?? [], before.weaponProfiles ?? []);
  const kept = (weaponProfiles ?? []).filter(({ name }) => !isStale || isCarried(name));
  const listed = isStale ? listedProfiles(library, faction, model.weapons) : [];
  const profiles = [...kept, ...listed.filter(({ name }) => !kept.some((own) => sameName(own.name, name)))].slice(
    0,
    MAX_WEAPONS,
  );
  const stillModified = modifications.filter(({ weapon }) => isCarried(weapon));
  // A Rating includes its modifications. One that is given with the new weapons is the player's own.
  const lost = modifications.filter((each) => !stillModified.includes(each));
  const lessLost = Math.max(0, model.rating - sum(lost.map(({ rating }) => rating)));
  return {
    ...rest,
    rating: model.rating === before.rating ? lessLost : model.rating,
    ...(profiles.length > 0 && { weaponProfiles: profiles }),
    ...(stillModified.length > 0 && { modifications: stillModified }),
  };
}

function hasNewWeapons(before: Model | undefined, weapons: string | null | undefined): before is Model {
  return Boolean(before && weapons && weapons !== before.weapons && setKey(weapons) !== setKey(before.weapons));
}

export function withProfilesOfWeapons(
  { faction, models: before }: { readonly faction: string; readonly models: readonly Model[] },
  models: readonly Model[],
  library: Library | undefined,
): Model[] {
  const earlier = new Map(before.map((model) => [model.id, model]));
  return models.map((model) => {
    const was = earlier.get(model.id);
    return hasNewWeapons(was, model.weapons) ? rearmed(was, model, faction, library) : model;
  });
}
