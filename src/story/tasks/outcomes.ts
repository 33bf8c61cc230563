// What each outcome of a table does to the crew.
import type { About, Task, TaskOf } from '../../crew/story/tasks.ts';
import { listed, sum, titled } from '../../kernel/words.ts';
import { countDice } from '../../rules/battle/test.ts';
import { CHEMS, type Chem, COMMON_CHEMS, changeBoxes, freeBoxes, nameOf, rareChemOn } from '../../rules/chems/chems.ts';
import { isAvailable } from '../../rules/roster.ts';
import { allBoxes } from '../../rules/story/crafted.ts';
import { type Facility, hasFacility, tidyFacilities } from '../../rules/story/facilities.ts';
import { tidyDoses } from '../../rules/story/fields.ts';
import {
  BALANCES,
  type Balance,
  isBalance,
  type OutcomeKind,
  tellAmount,
  tellOutcome,
} from '../../rules/story/outcomes.ts';
import { balanceOf, type Work } from '../work.ts';
import { captiveOutcomes } from './captives.ts';
import { atOnce, choose, just, type Need, type Needs, type OutcomeNeed, SKIP } from './needs.ts';
import { canTake, outcomeTasks } from './tables.ts';
import { upgradeOutcomes } from './upgrades.ts';
import { woundOutcomes } from './wounds.ts';

function changeBalance(work: Work, balance: Balance, by: number): void {
  const before = balanceOf(work.crew, balance);
  work.gain(balance, by);
  const change = balanceOf(work.crew, balance) - before;
  work.tell(`It ${by < 0 ? 'loses' : 'gains'} ${tellAmount(balance, Math.abs(change))}.`);
}

function balanceNeed(work: Work, balance: Balance, { outcome }: TaskOf<'OUTCOME'>): Need {
  const [amount, dice] = [outcome.amount ?? 0, outcome.dice ?? 0];
  if (dice === 0) return just(() => changeBalance(work, balance, amount));
  return {
    needs: 'DICE',
    todo: `roll ${countDice(Math.abs(dice))} for the ${BALANCES[balance][1]} that it ${dice < 0 ? 'loses' : 'gains'}`,
    dice: Math.abs(dice),
    go(scores) {
      work.tell(`It rolls ${listed(scores)}.`);
      return void changeBalance(work, balance, amount + Math.sign(dice) * sum(scores));
    },
  };
}

function addDose(work: Work, chem: Chem, { cause }: About): undefined {
  const { crew } = work;
  if (freeBoxes(allBoxes(crew), chem) <= 0)
    return void work.tell(`A dose of ${nameOf(chem)} has no free box, and is lost.`);
  if (cause === 'CRAFTING') work.set({ craftedChems: tidyDoses([...(crew.craftedChems ?? []), { chem, doses: 1 }]) });
  else work.set({ chems: changeBoxes(crew.chems, chem, 1) });
  work.tell(`It gains a dose of ${nameOf(chem)}.`);
}

export function hasRoomForFacility({ crew, limits }: Work): boolean {
  return (crew.facilities?.length ?? 0) < (limits.facilities ?? Number.POSITIVE_INFINITY);
}

export function addFacilities(work: Work, facilities: readonly Facility[]): void {
  work.set({ facilities: tidyFacilities([...(work.crew.facilities ?? []), ...facilities]) });
  work.tell(`It gains ${listed(facilities.map(titled))}.`);
}

export function leaveHome(work: Work, underground: boolean): undefined {
  work.set({ homeTurf: null, facilities: [], underground });
  work.tell(underground ? 'It goes Underground.' : 'It is Nomadic.');
}

const NEEDS: Readonly<Record<Exclude<OutcomeKind, Balance>, OutcomeNeed>> = {
  RARE_CHEM(work, { outcome: { chem }, about }) {
    if (chem) return atOnce(() => addDose(work, chem, about));
    const go = ([score = 1]: readonly number[]): undefined => addDose(work, rareChemOn(score), about);
    return { needs: 'DICE', todo: 'roll for a Rare Chem', dice: 1, go };
  },
  FACILITY: (work, { outcome: { facility } }) =>
    just(() => {
      if (!facility || hasFacility(work.crew, facility)) return;
      if (hasRoomForFacility(work)) addFacilities(work, [facility]);
      else work.tell(`It has no room for ${titled(facility)}.`);
    }),
  NOMADIC(work) {
    if (!work.crew.homeTurf) return SKIP;
    const nomadic = { key: 'NOMADIC', label: 'Become Nomadic', go: () => leaveHome(work, false) };
    const underground = { key: 'UNDERGROUND', label: 'Go Underground', go: () => leaveHome(work, true) };
    return choose('leave its Home Turf', hasFacility(work.crew, 'TUNNELS') ? [nomadic, underground] : [nomadic]);
  },
  HEALING: (work) =>
    atOnce(() =>
      work.crew.models
        .filter((model) => isAvailable(model) && model.injuries?.length)
        .map(({ id }): Task => ({ todo: 'HEAL', about: { modelId: id }, howMany: 1 })),
    ),
  BY_THE_BOOK: (_, { table, about }) => atOnce(() => [{ todo: 'BOOK', table, about }]),
  ...upgradeOutcomes,
  ...woundOutcomes,
  ...captiveOutcomes,
};

export const outcomeNeeds: Needs<'OUTCOME' | 'PICK_OUTCOME' | 'COMMON_CHEM'> = {
  OUTCOME(work, task) {
    const { kind } = task.outcome;
    return isBalance(kind) ? balanceNeed(work, kind, task) : NEEDS[kind](work, task);
  },
  PICK_OUTCOME: (work, { table, outcomes, about }) =>
    choose(
      'pick one outcome',
      outcomes.flatMap((outcome, i) => {
        const go = (): Task[] => outcomeTasks(table, [outcome], about);
        return canTake(work, about, outcome)
          ? [{ key: `OUTCOME_${i + 1}`, label: `Take ${tellOutcome(outcome)}`, go }]
          : [];
      }),
    ),
  COMMON_CHEM: (work, { about }) =>
    choose(
      'choose a Common Chem to craft',
      COMMON_CHEMS.filter((chem) => freeBoxes(allBoxes(work.crew), chem) > 0).map((chem) => ({
        key: chem,
        label: nameOf(chem),
        description: CHEMS[chem].description,
        go: () => addDose(work, chem, about),
      })),
    ),
};
