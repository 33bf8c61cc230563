import { MAX_MODELS, modelIn } from '../../crew/sheet.ts';
import type { Task } from '../../crew/story/tasks.ts';
import { modelChoices } from '../../game/guide/narrowing.ts';
import type { Option } from '../../game/move.ts';
import { badInput } from '../../kernel/fault.ts';
import { die, id, list, name, optional, type Parsed, required, shape } from '../../kernel/fields.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { listed, sum, titled } from '../../kernel/words.ts';
import { refusal } from '../../rules/refusal.ts';
import { isAvailable, type Model, reputation } from '../../rules/roster.ts';
import { hasFacility } from '../../rules/story/facilities.ts';
import { limitsOf } from '../../rules/story/limits.ts';
import { checkPerk } from '../../rules/story/perks.ts';
import {
  checkRaise,
  checkUpgradable,
  nextBringsPerk,
  raisable,
  ratingGain,
  upgraded,
  upgradeKindField,
  xpPrice,
} from '../../rules/story/upgrades.ts';
import { pay, storyAction } from '../action.ts';
import { phaseOf } from '../move.ts';
import { add } from '../tasks/run.ts';
import { isOpen, outcomeTasks, payForDoubles, rollOn, tableOf } from '../tasks/tables.ts';
import { type StoryTurn, Work } from '../work.ts';

const upgradeField = shape('UpgradeInput', "One model's Upgrade.", {
  modelId: required(id, 'The model.'),
  raise: optional(upgradeKindField, "What the book's table gave. Left out, the campaign's table is rolled on."),
  perk: optional(name, 'The Perk, if this Upgrade brings one. Left out, it is asked for afterwards.'),
  dice: optional(list(die, 2, 2), 'The two Training dice, if they were rolled at the table. Doubles can give XP.'),
});
type Upgrade = Parsed<typeof upgradeField>;

function checkTrainee(
  turn: StoryTurn,
  model: Model,
  path?: readonly string[],
  limits = limitsOf(turn.crew, turn.settings),
): Refusal | undefined {
  const cannot = (why: string): Refusal => refusal('CANNOT_TRAIN', `${model.name} ${why}.`, 'TRAINING', path);
  if (!isAvailable(model)) return cannot('is Absent');
  if (phaseOf(turn).game.played?.includes(model.id) === false) return cannot('did not play in the game');
  return checkUpgradable(model, limits.upgrades, path);
}

/** The models that may train, whether or not the crew has the XP. */
export function trainees(turn: StoryTurn): Model[] {
  const limits = limitsOf(turn.crew, turn.settings);
  return turn.crew.models.filter((model) => !checkTrainee(turn, model, undefined, limits));
}

function canRoll(turn: StoryTurn, { id: modelId }: Model): boolean {
  const work = new Work(turn);
  return tableOf(turn, 'TRAINING')?.rows.some((row) => isOpen(work, 'TRAINING', { modelId }, row)) ?? false;
}

function checkUpgrade(turn: StoryTurn, model: Model, { raise, perk }: Upgrade, i: number): Refusal | undefined {
  const at = (field: string): string[] => ['upgrades', String(i), field];
  const unfit = checkTrainee(turn, model, at('modelId'));
  if (unfit) {
    const others = trainees(turn).map((each) => each.name);
    return { ...unfit, message: `${unfit.message} ${listed(others, 'or') || 'No model'} may train.` };
  }
  if (!raise && !canRoll(turn, model)) {
    const open = listed(raisable(model).map(titled), 'or');
    const message = `The campaign has no Training Table that ${model.name} can use, so name what the book raises: ${open}.`;
    return refusal('TABLE_NOT_ENTERED', message, 'STORY_TABLES', at('raise'));
  }
  if (perk && !nextBringsPerk(model))
    return refusal('REQUISITE_NOT_MET', `This Upgrade brings ${model.name} no Perk.`, 'UPGRADE_PERKS', at('perk'));
  if (!raise) return undefined;
  return (
    checkRaise(model, raise, at('raise')) ?? (perk ? checkPerk(upgraded(model, raise), perk, at('perk')) : undefined)
  );
}

function tasksFor(work: Work, model: Model, { raise, perk, dice }: Upgrade): Task[] {
  const about = { modelId: model.id, cause: 'TRAINING', ...(perk && { perk }) } as const;
  if (!raise) return [rollOn(work, 'TRAINING', about, dice)];
  work.byHand ||= canRoll(work.turn, model);
  payForDoubles(work, dice ?? []);
  return outcomeTasks('TRAINING', [{ kind: 'UPGRADE', raise }], about);
}

function optionsFor(turn: StoryTurn, model: Model): Option<{ upgrades: Upgrade[] }>[] {
  const [now, price] = [reputation(turn.crew.models), `${xpPrice(model)} XP`];
  const gains = raisable(model).map((raise) => ({ raise, after: now + ratingGain(model.rank, raise) }));
  if (canRoll(turn, model)) {
    const afters = gains.map(({ after }) => after);
    const description = `${price}. Reputation goes from ${now} to between ${Math.min(...afters)} and ${Math.max(...afters)}.`;
    return [{ label: `Train ${model.name}`, description, input: { upgrades: [{ modelId: model.id }] } }];
  }
  return gains.map(({ raise, after }) => ({
    label: `${model.name}: +1 ${titled(raise)}`,
    description: `${price}. Reputation goes from ${now} to ${after}.`,
    input: { upgrades: [{ modelId: model.id, raise }] },
    dice: 0,
  }));
}

function affordable(turn: StoryTurn): Model[] {
  return trainees(turn).filter((model) => xpPrice(model) <= (turn.crew.xp ?? 0));
}

export const trainCrew = storyAction('CREW_TRAINING', {
  about: 'A Story Action: buys Upgrades with XP, one for each model.',
  fields: { upgrades: required(list(upgradeField, MAX_MODELS, 1), 'An Upgrade for each model that trains.') },
  dice: (turn) => (tableOf(turn, 'TRAINING') ? 2 : 0),
  freeForm: true,
  options: (turn) => affordable(turn).flatMap((model) => optionsFor(turn, model)),
  form(turn) {
    const [models, rolls] = [affordable(turn), tableOf(turn, 'TRAINING') !== undefined];
    const properties = {
      modelId: { oneOf: modelChoices(models) },
      perk: models.some(nextBringsPerk) ? {} : null,
      dice: rolls || hasFacility(turn.crew, 'COMFORTABLE_QUARTERS') ? {} : null,
    };
    const items = { properties, required: rolls ? ['modelId'] : ['modelId', 'raise'] };
    return { properties: { upgrades: { maxItems: models.length, items } } };
  },
  hasRealDice: ({ upgrades }) => upgrades.some(({ dice }) => dice),
  take(work, { upgrades }) {
    const { turn } = work;
    const asked = upgrades.map((upgrade) => ({ upgrade, model: modelIn(turn.crew, upgrade.modelId) }));
    const twice = asked.findIndex(({ model }, i) => asked.findIndex((each) => each.model === model) < i);
    if (twice >= 0)
      throw badInput({ path: ['upgrades', String(twice)], message: 'A model takes one Upgrade in an Action.' });
    const broken = asked.map(({ model, upgrade }, i) => checkUpgrade(turn, model, upgrade, i)).find(Boolean);
    if (broken) return broken;
    const price = sum(asked.map(({ model }) => xpPrice(model)));
    const short = pay(work, 'XP', price, 'UPGRADE_COSTS', ['upgrades']);
    if (short) {
      const within = affordable(turn).map((model) => `${model.name} for ${xpPrice(model)}`);
      return { ...short, message: `${short.message} It can train ${listed(within, 'or') || 'no model yet'}.` };
    }
    work.tell(`It trains ${listed(asked.map(({ model }) => model.name))}, for ${price} XP.`);
    return void add(work, ...asked.flatMap(({ model, upgrade }) => tasksFor(work, model, upgrade)));
  },
});
