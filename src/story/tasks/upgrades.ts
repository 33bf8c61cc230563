import type { About, Task } from '../../crew/story/tasks.ts';
import { count, titled } from '../../kernel/words.ts';
import { isAvailable, type Model } from '../../rules/roster.ts';
import { checkPerk, requisiteOf } from '../../rules/story/perks.ts';
import { canRaise, checkUpgradable, nextBringsPerk, upgraded } from '../../rules/story/upgrades.ts';
import type { Work } from '../work.ts';
import { atOnce, choose, type Needs, type OutcomeNeed, ofSubject, SKIP } from './needs.ts';
import { outcomeTasks, rollOn } from './tables.ts';

const CAPS_FOR_NOURISHED_UPGRADE = 5;

function canUpgrade(work: Work, model: Model | undefined): model is Model {
  return model !== undefined && !checkUpgradable(model, work.limits.upgrades);
}

function freeUpgrade(work: Work, modelId: string): Task[] {
  return [rollOn(work, 'TRAINING', { modelId })];
}

export const upgradeOutcomes: Readonly<Record<'UPGRADE' | 'FREE_UPGRADE', OutcomeNeed>> = {
  UPGRADE: ofSubject((work, model, { outcome: { raise }, about }) =>
    atOnce(() => {
      if (!raise || !canUpgrade(work, model) || !canRaise(model, raise))
        return void work.tell(`${model.name} cannot take that Upgrade.`);
      work.put(upgraded(model, raise));
      work.did('UPGRADES');
      work.tell(`${model.name} raises its ${titled(raise)}.`);
      return nextBringsPerk(model) ? [{ todo: 'PERK', about, raised: raise }] : [];
    }),
  ),
  FREE_UPGRADE: (work) =>
    choose(
      'pick a model for a free Upgrade',
      work.crew.models
        .filter((model) => isAvailable(model) && canUpgrade(work, model))
        .map(({ id, name }) => ({ key: id, label: `Upgrade ${name}`, go: () => freeUpgrade(work, id) })),
    ),
};

function nourished(work: Work, model: Model, about: About, score: number): Task[] {
  work.tell(`${model.name} rolls ${score} for Nourishment.`);
  if (score === 1) return [rollOn(work, 'SERIOUS_INJURY', about), { todo: 'BUY_UPGRADE', about }];
  if (score <= 8) return outcomeTasks('REWARDS', [{ kind: 'CAPS', dice: 1 }], about);
  return canUpgrade(work, model) ? freeUpgrade(work, model.id) : [];
}

export const upgradeNeeds: Needs<'PERK' | 'NOURISHMENT' | 'BUY_UPGRADE'> = {
  PERK(work, { about, raised }) {
    const model = work.subject(about);
    if (!model) return SKIP;
    const refunds = about.cause === 'TRAINING' ? raised : null;
    const go = (typed: string): undefined => {
      const listed = requisiteOf(typed);
      const perk = listed?.perk ?? typed;
      const givesBack = listed?.statistic === refunds;
      work.put({ ...model, perks: [...model.perks, perk] });
      work.did('PERKS_GAINED');
      if (givesBack) work.gain('XP', 1);
      if (!listed) work.byHand = true;
      work.tell(`${model.name} takes ${perk}${givesBack ? ', which gives back 1 XP' : ''}.`);
    };
    const { perk } = about;
    if (perk && !checkPerk(model, perk, [])) return atOnce(() => go(perk));
    return { needs: 'PERK', todo: `choose a Perk for ${model.name}`, model, refunds, go };
  },
  NOURISHMENT(work, { about }) {
    const model = work.subject(about);
    if (!model) return SKIP;
    const go = ([score = 1]: readonly number[]): Task[] => nourished(work, model, about, score);
    return { needs: 'DICE', todo: `roll for ${model.name}'s Nourishment`, dice: 1, go };
  },
  BUY_UPGRADE(work, { about }) {
    const model = work.subject(about);
    if (!canUpgrade(work, model) || work.crew.caps < CAPS_FOR_NOURISHED_UPGRADE) return SKIP;
    const price = count(CAPS_FOR_NOURISHED_UPGRADE, 'Cap');
    const buy = (): Task[] => {
      work.gain('CAPS', -CAPS_FOR_NOURISHED_UPGRADE);
      work.tell(`It pays ${price} for an Upgrade.`);
      return freeUpgrade(work, model.id);
    };
    return choose(`say whether it buys ${model.name} an Upgrade`, [
      { key: 'BUY', label: `Buy an Upgrade for ${price}`, go: buy },
      { key: 'DECLINE', label: 'Buy no Upgrade', go: () => void work.tell('It buys no Upgrade.') },
    ]);
  },
};
