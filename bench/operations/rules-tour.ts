import { ALL_HAZARDS } from '../../src/rules/set-up/hazards.ts';
import { fullShoppingList, pick } from '../inputs.ts';
import type { Tour } from './tour.ts';

const LISTS = ['rules', 'steps', 'chems', 'hazards', 'objectives', 'purchases', 'ploys', 'perks', 'server'];

async function tourAttacks({ ask, random, size }: Tour): Promise<void> {
  const test = { dice: 3 * size + random(3), statistic: 2 + random(5), luck: random(3) };
  const target = { endurance: 2 + random(4), health: random(3), agility: 2 + random(4), intelligence: 2 + random(4) };
  const criticals = pick(random, ['Pierce', 'Maim', 'Ignite (2)', 'Suppress (1)']);
  await ask('testOdds', test);
  for (const field of ['attackOdds', 'chemAdvice']) await ask(field, { ...test, target, criticals });
  const dice = (count: number): number[] => Array.from({ length: count }, () => random(10));
  // A 10 is no Luck Hit, so no extra dice are due.
  const rolled = { luck: Array(test.luck).fill(10), ordinary: dice(test.dice - test.luck) };
  await ask('testProgress', { ...test, rolled });
  for (const field of ['attackProgress', 'resolveAttack']) await ask(field, { ...test, target, rolled });
}

export async function tourRules(tour: Tour): Promise<void> {
  const { ask, random, size } = tour;
  for (const field of LISTS) await ask(field);
  const { die, ...shopper } = fullShoppingList(random) as { die: number };
  const dice = [random(10), random(10)];
  const perks = [pick(random, ['Scrapper', 'Sticky Fingers', 'Fortune Finder', 'Sprint'])];
  const sameKind = Array.from({ length: 3 * size }, () => ({ x: random(36), y: random(24) }));
  await ask('computeBudget', { ...shopper, die });
  await ask('budgetOdds', shopper);
  await ask('raidTable', { die, underdogNomadic: die % 2 === 0 });
  await ask('raidOdds', { underdogNomadic: die % 2 === 0, overdogPays: die > 5 });
  await ask('hazardTable', { die });
  await ask('hazardOdds', { wanted: [pick(random, ALL_HAZARDS)] });
  await ask('rummageOptions', { dice, perks });
  await ask('rollRummage', { takeRareChem: die > 5, perks });
  await ask('rummageOdds', { aim: pick(random, ['RARE_CHEM', 'CAPS', 'PARTS']), canReroll: true, perks });
  await ask('rummageAdvice', { dice, perks });
  await ask('checkTokenPlacement', { at: { x: random(36), y: random(24) }, sameKind });
  await ask('nextTokenSpot', { sameKind });
  await tourAttacks(tour);
}
