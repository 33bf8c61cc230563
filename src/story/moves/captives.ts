// The Captives that a crew holds, and the Captive Action that settles their fate.

import type { Crew } from '../../crew/state.ts';
import { exactly } from '../../game/guide/narrowing.ts';
import { id, required } from '../../kernel/fields.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { listed } from '../../kernel/words.ts';
import { refusal } from '../../rules/refusal.ts';
import { findModel, type Model } from '../../rules/roster.ts';
import { beginAction, diceField, storyAction } from '../action.ts';
import { phaseOf, type StoryMove } from '../move.ts';
import { checkNothingWaits, demanded } from '../order.ts';
import { add, checkDiceCount, resumed, run } from '../tasks/run.ts';
import { diceFor, rollOn, tableOf } from '../tasks/tables.ts';
import type { StoryTurn, Work } from '../work.ts';

interface Held {
  readonly owner: Crew;
  readonly model: Model;
}

export function heldBy({ crew, others }: StoryTurn): Held[] {
  return others.flatMap((owner) =>
    owner.models.filter(({ captiveOf }) => captiveOf === crew.id).map((model) => ({ owner, model })),
  );
}

export function pickHeld(turn: StoryTurn, open: readonly Held[], modelId: string): Held | Refusal {
  const found = open.find(({ model }) => findModel([model], modelId));
  const names = listed(
    open.map(({ model }) => model.name),
    'or',
  );
  const message = `That is no Captive that ${turn.crew.name} can deal with now.${names && ` It may deal with ${names}.`}`;
  return found ?? refusal('NO_CAPTIVE', message, 'CAPTIVE_ACTION', ['modelId']);
}

/** A Captive is not dealt with in the phase of the game that took it, nor in that of an earlier one. */
export function dealable(turn: StoryTurn): Held[] {
  const { demand } = phaseOf(turn);
  if (demand) return heldBy(turn).filter(({ model }) => model === demanded(turn));
  const owedGames = turn.crew.owed.map((phase) => phase.id);
  return heldBy(turn).filter(({ owner, model }) => !owedGames.includes(owner.takenAfter[model.id] ?? ''));
}

const captiveFields = { modelId: required(id, 'The Captive.'), dice: diceField };

function dealWith(work: Work, modelId: string, dice: readonly number[] | null | undefined): Refusal | undefined {
  const held = pickHeld(work.turn, dealable(work.turn), modelId);
  if ('code' in held) return held;
  work.tell(`It deals with ${held.model.name} of ${held.owner.name}.`);
  add(
    work,
    rollOn(work, 'CAPTIVE', { modelId: held.model.id, ownerId: held.owner.id, captiveName: held.model.name }, dice),
  );
  return checkDiceCount(dice, diceFor(work, 'CAPTIVE'), ['dice']);
}

const ofItsOwnChoice = storyAction('CAPTIVE_ACTION', {
  about: "A Story Action: rolls on the faction's table for a Captive, whose own crew changes in the same commit.",
  fields: captiveFields,
  warning: () => "This reaches the Captive's crew too, so it takes their agreement to undo it.",
  dice: (turn) => (tableOf(turn, 'CAPTIVE') ? diceFor(turn, 'CAPTIVE') : 0),
  readsOthers: () => true,
  options: (turn) =>
    dealable(turn).map(({ owner, model }) => ({
      label: `${model.name} of ${owner.name}`,
      input: { modelId: model.id },
    })),
  form(turn) {
    const howMany = diceFor(turn, 'CAPTIVE');
    return { properties: { dice: tableOf(turn, 'CAPTIVE') ? { ...exactly(howMany), 'x-dice': howMany } : null } };
  },
  hasRealDice: ({ dice }) => Boolean(dice),
  take: (work, { modelId, dice }) => dealWith(work, modelId, dice),
});

/** One that another crew has demanded is free, and is a phase of its own. */
export const captiveAction: StoryMove<typeof captiveFields> = {
  ...ofItsOwnChoice,
  kind: 'AWAITED',
  closed: (turn) => (phaseOf(turn).demand ? checkNothingWaits(turn) : ofItsOwnChoice.closed?.(turn)),
  decide(turn, input, dice) {
    if (!phaseOf(turn).demand) return ofItsOwnChoice.decide(turn, input, dice);
    const work = resumed(turn);
    beginAction(work, 'CAPTIVE_ACTION', true);
    const broken = dealWith(work, input.modelId, input.dice);
    if (broken) return broken;
    run(work, input.dice ? null : dice);
    return work;
  },
};
