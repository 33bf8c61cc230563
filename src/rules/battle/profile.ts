import * as v from 'valibot';
import { type Field, inches, list, name, optional, parse, required, shape, textOrBlank } from '../../kernel/fields.ts';
import { keysOf, titled } from '../../kernel/words.ts';
import { healthField, type Special, specialField } from './statistics.ts';
import { isBlank, joined, MAX_TEST_DICE, readCriticals, readTest, readTraits, readType } from './weapon-text.ts';

export const MAX_WEAPONS = 8;
const MAX_RANGE = 120;

/** A weapon as it is stored: text in one spelling, less whatever the weapon does not have. */
export interface WeaponProfile {
  readonly name: string;
  readonly type?: string;
  readonly range?: number;
  readonly test?: string;
  readonly traits?: string;
  readonly criticals?: string;
}

/** What a model's card says. All of it is optional. */
export interface Profile {
  readonly special?: Special | null;
  readonly health?: number | null;
  readonly weaponProfiles?: WeaponProfile[] | null;
}

const typeField = v.pipe(
  textOrBlank(40),
  v.check((typed) => (readType(typed).range ?? 0) <= MAX_RANGE, `A range is ${MAX_RANGE} inches at most.`),
);

export const writtenTestField = v.pipe(
  textOrBlank(60),
  v.check(
    (typed) => isBlank(typed) || readTest(typed) !== null,
    `A Test is 1 to ${MAX_TEST_DICE} dice and a statistic's initial, such as 4P.`,
  ),
);

export const weaponTextFields = {
  type: optional(typeField, 'Melee, Pistol, Rifle, Heavy and so on. It may hold the range: `Pistol (10")`.'),
  traits: optional(textOrBlank(200), "The weapon's traits, such as `Storm (+1), CQB`. Unknown ones are kept."),
  criticals: optional(textOrBlank(200), "The weapon's Criticals, such as `Ignite (2)`. Unknown ones are kept."),
};

const typedWeapon = shape('WeaponProfileInput', 'A weapon, as its card has it.', {
  name: required(name, "The weapon's name."),
  range: optional(inches(0, MAX_RANGE), 'Its range in inches.'),
  test: optional(writtenTestField, 'Its Test, such as `4P`.'),
  ...weaponTextFields,
});
export type TypedWeapon = v.InferInput<typeof typedWeapon>;

function tidied(typed: TypedWeapon): WeaponProfile {
  const { type, range } = readType(typed.type ?? '');
  const test = readTest(typed.test ?? '');
  const parts = {
    type: titled(type),
    range: typed.range ?? range,
    test: test && `${test.dice}${test.tests[0]} ${test.rider}`.trim(),
    traits: joined(readTraits(typed.traits ?? '')),
    criticals: joined(readCriticals(typed.criticals ?? '')),
  };
  const profile: WeaponProfile & Record<string, unknown> = { name: typed.name };
  for (const part of keysOf(parts)) if (parts[part]) profile[part as string] = parts[part];
  return profile;
}

export const weaponProfileField: Field<TypedWeapon, WeaponProfile> = v.pipe(typedWeapon, v.transform(tidied));

/** Checks a weapon as a player typed it, and puts it in the stored spelling. It throws `BAD_INPUT`. */
export function readWeaponProfile(typed: TypedWeapon): WeaponProfile {
  return parse(weaponProfileField, typed);
}

export const profileFields = {
  special: optional(specialField, 'Its S.P.E.C.I.A.L.'),
  health: optional(healthField, 'Its Health.'),
  weaponProfiles: optional(list(weaponProfileField, MAX_WEAPONS), 'A profile for each of its weapons.'),
};
