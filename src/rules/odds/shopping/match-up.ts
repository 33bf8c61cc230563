// Every weapon of one crew against every model of the other.
import { parse, shape } from '../../../kernel/fields.ts';
import { type Attack, type Attacker, situationFields, type Target } from '../../battle/attack.ts';
import { type Defence, defenceOf } from '../../battle/defence.ts';
import { asAttacker, type Profiled, weaponsWithTests } from '../../battle/fighters.ts';
import { poolOf } from '../../battle/pool.ts';
import { luckHitsThatMatter } from '../../battle/strike.ts';
import { inFireMode, traitOf, type Weapon, weaponOf } from '../../battle/weapon.ts';
import type { Chem } from '../../chems/chems.ts';
import { perkThat } from '../../perks.ts';
import { type ByHits, bestLosses, chancesOfHits, expectedLoss, lossesByHits } from './average-loss.ts';

const PLAIN = parse(shape('Situation', 'No bonus of any kind.', situationFields), {});
// Tough enough for every trait, Critical and Perk to show in its defence.
const DUMMY: Target = {
  identity: null,
  friend: false,
  endurance: 10,
  health: 1,
  harm: 0,
  injuries: 0,
  agility: 1,
  intelligence: 1,
  luck: 1,
  perks: [],
  chems: [],
  fatigue: 0,
  toughnessUsed: false,
  radiationTokens: 0,
  movingTarget: null,
};

/** How an attack differs from a plain one on an unharmed target. */
export interface Case {
  /** The attacker's Chem. */
  readonly chem?: Chem;
  readonly harm?: number;
  readonly radiationTokens?: number;
}

/** One model with one of its weapons. */
export interface Arm {
  readonly name: string;
  /** It can attack again in the same Round. */
  readonly repeats: boolean;
  /** A number for each of its Criticals. Arms that share one share the work of following it through each target. */
  readonly kinds: readonly number[];
  /** The Health that its attack takes from each target, on average. */
  losses(change: Case): number[];
}

function kept<Value>(known: Map<string, Value>, key: string, make: () => Value): Value {
  if (!known.has(key)) known.set(key, make());
  return known.get(key) as Value;
}

/** The weapon once for each of its Criticals, with that one alone. */
function byCritical(weapon: Weapon): Weapon[] {
  const known = weapon.criticals.filter(({ kind }) => kind);
  return (known.length > 0 ? known.map((critical) => [critical]) : [[]]).map((criticals) => ({ ...weapon, criticals }));
}

/**
 * Gives a function that lists a model's arms against these targets. Each pool, and what each Critical does to each
 * target, is worked out once. There are few of either, however the weapons mix them, and that bounds the time.
 */
export function armsAgainst(targets: readonly Target[], excessHarmInjures: boolean): (model: Profiled) => Arm[] {
  const pools = new Map<string, ByHits>();
  const knownKinds = new Map<string, number>();
  const lossesOfTargets = new Map<string, ByHits[]>();
  const bestOfTargets = new Map<string, ByHits[]>();

  // Only Eye Catching changes the pool, and only Odd Anatomy how it is counted, so targets are of four sorts at most.
  const sorts: { dummy: Target; mostLuckHits: number }[] = [];
  const places = new Map<string, number>();
  const sortOf = targets.map(({ perks }) => {
    const eyeCatching = perkThat('alwaysWideOpen', perks);
    const mostLuckHits = luckHitsThatMatter(perkThat('cancelsCriticals', perks) !== undefined);
    const dummy = eyeCatching ? { ...DUMMY, perks: [eyeCatching.name] } : DUMMY;
    return kept(places, `${dummy.perks} ${mostLuckHits}`, () => sorts.push({ dummy, mostLuckHits }) - 1);
  });

  const attackOn = (attacker: Attacker, weapon: Weapon, target: Target, change: Case): Attack => ({
    attacker: change.chem ? { ...attacker, chems: [change.chem] } : attacker,
    weapon,
    target: { ...target, harm: change.harm ?? 0, radiationTokens: change.radiationTokens ?? 0 },
    otherTargets: [],
    situation: PLAIN,
    hazard: null,
    luckyBreak: false,
    excessHarmInjures,
    leftOut: [],
  });
  const defenceIn = (attack: Attack): Defence => defenceOf(attack, attack.target);

  function arm(model: Profiled, name: string, weapon: Weapon): Arm {
    const attacker = asAttacker(model, weapon);
    // Weapons that meet the same defence in the dummy meet the same defence in any model.
    const kindOf = (one: Weapon): number =>
      kept(knownKinds, JSON.stringify(defenceIn(attackOn(attacker, one, DUMMY, {}))), () => knownKinds.size);
    const kinds = new Map(byCritical(weapon).map((one) => [kindOf(one), one]));
    const allKinds = [...kinds.keys()].join();

    /** For each target. */
    function bestOfKinds(change: Case): ByHits[] {
      const state = `${change.harm} ${change.radiationTokens}`;
      return kept(bestOfTargets, `${state} ${allKinds}`, () => {
        const choices = [...kinds].map(([kind, one]) =>
          kept(lossesOfTargets, `${state} ${kind}`, () =>
            targets.map((target) => lossesByHits(defenceIn(attackOn(attacker, one, target, change)))),
          ),
        );
        return targets.map((_, i) => bestLosses(choices.map((ofTargets) => ofTargets[i] as ByHits)));
      });
    }

    return {
      name,
      kinds: [...kinds.keys()],
      repeats: !traitOf(weapon, 'SLOW') && !traitOf(weapon, 'ONE_AND_DONE'),
      losses(change: Case): number[] {
        const chances = sorts.map(({ dummy, mostLuckHits }) => {
          const pool = poolOf(attackOn(attacker, weapon, dummy, change));
          const key = `${pool.dice} ${pool.luckDice} ${pool.statistic} ${mostLuckHits}`;
          return kept(pools, key, () => chancesOfHits(pool, mostLuckHits));
        });
        return bestOfKinds(change).map((byHits, i) => expectedLoss(chances[sortOf[i] as number] as ByHits, byHits));
      },
    };
  }

  return (model) =>
    weaponsWithTests(model).map((profile) =>
      arm(model, profile.name, inFireMode(weaponOf(profile) as Weapon, PLAIN, false)),
    );
}
