// A ransom: the captor's terms, and the Story Action in which the Captive's crew takes or refuses them.

import { modelIn } from '../../crew/sheet.ts';
import type { Crew } from '../../crew/state.ts';
import { MAX_DEMANDS } from '../../crew/story/owed.ts';
import { newPhase, type Ransom } from '../../crew/story/phase.ts';
import { isCaptiveMeant } from '../../crew/story/tasks.ts';
import { modelChoices } from '../../game/guide/narrowing.ts';
import type { Dice, Option } from '../../game/move.ts';
import { accept } from '../../kernel/decision.ts';
import { badInput } from '../../kernel/fault.ts';
import { amount, defaulted, die, flag, id, optional, required } from '../../kernel/fields.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { count, listed } from '../../kernel/words.ts';
import { refusal } from '../../rules/refusal.ts';
import type { Model } from '../../rules/roster.ts';
import { XP_FOR_NO_DEAL } from '../../rules/story/actions.ts';
import { barred, checkPrice, storyAction } from '../action.ts';
import { storyMove } from '../move.ts';
import { otherCrew, type StoryTurn, type Work, withGain, withModel } from '../work.ts';
import { heldBy, pickHeld } from './captives.ts';

type Terms = Pick<Ransom, 'caps' | 'parts'>;

export function tellTerms({ caps, parts }: Terms): string {
  return listed([...(caps ? [count(caps, 'Cap')] : []), ...(parts ? [count(parts, 'Part')] : [])]) || 'nothing';
}

export const setRansom = storyMove({
  about: 'A captor names its terms for a Captive. Its crew can then accept them with Negotiate Release.',
  label: 'Set a ransom',
  kind: 'OPTIONAL',
  fields: {
    modelId: required(id, 'The Captive.'),
    caps: defaulted(amount, 0, 'The Caps that it asks.'),
    parts: defaulted(amount, 0, 'The Parts that it asks.'),
  },
  freeForm: true,
  anyTime: true,
  whilePlaying: true,
  readsOthers: () => true,
  options: (turn) =>
    heldBy(turn).map(({ model }) => ({
      label: `Ask ${count(model.rating, 'Cap')} for ${model.name}`,
      input: { modelId: model.id, caps: model.rating },
    })),
  form: (turn) => ({ properties: { modelId: { oneOf: modelChoices(heldBy(turn).map(({ model }) => model)) } } }),
  decide(turn, { modelId, caps, parts }) {
    const held = pickHeld(turn, heldBy(turn), modelId);
    if ('code' in held) return held;
    const { owner, model } = held;
    const asked = termsFor({ crew: owner }, turn.crew, model);
    if (asked?.caps === caps && asked.parts === parts) return accept();
    const told = `${turn.crew.name} asks ${tellTerms({ caps, parts })} for ${model.name} of ${owner.name}.`;
    const ransom = { modelId: model.id, captorId: turn.crew.id, caps, parts };
    return {
      events: [{ type: 'RansomSet', told }],
      other: { crewId: owner.id, events: [{ type: 'RansomDemanded', ransom }] },
    };
  },
});

function taken(turn: StoryTurn): Model[] {
  return turn.crew.models.filter(({ captiveOf }) => captiveOf);
}

function isRivalOf({ rivals }: Crew, crew: Crew): boolean {
  return rivals.some(({ crewId }) => crewId === crew.id);
}

/** A crew file can say that anyone has asked a ransom, so the terms of a captor that does not know the crew are void. */
export function termsFor({ crew }: Pick<StoryTurn, 'crew'>, captor: Crew | undefined, model: Model): Terms | undefined {
  const isStranger = captor && !isRivalOf(captor, crew) && !(crew.campaignId && crew.campaignId === captor.campaignId);
  const asked = crew.ransoms.find(({ modelId, captorId }) => modelId === model.id && captorId === model.captiveOf);
  return asked && !isStranger ? { caps: asked.caps, parts: asked.parts } : undefined;
}

function isDemanded({ crew }: Pick<StoryTurn, 'crew'>, captor: Crew | undefined, model: Model): boolean {
  return captor?.owed.some(({ demand }) => demand?.crewId === crew.id && isCaptiveMeant(model, demand)) ?? false;
}

function checkAffordable(turn: Pick<StoryTurn, 'crew'>, { caps, parts }: Terms): Refusal | undefined {
  return (
    checkPrice(turn, 'CAPS', caps, 'NEGOTIATE_RELEASE', ['caps']) ??
    checkPrice(turn, 'PARTS', parts, 'NEGOTIATE_RELEASE', ['parts'])
  );
}

/** Any crew can write that another holds its model. That must not let a stranger, or a flood, fill the other's list. */
function mayDemandOf(captor: Crew, crew: Crew): boolean {
  return !captor.retired && captor.owed.filter(({ demand }) => demand).length < MAX_DEMANDS && isRivalOf(captor, crew);
}

function makeNoDeal(work: Work, model: Model, captor: Crew | undefined): Refusal | undefined {
  if (isDemanded(work, captor, model))
    return refusal('ALREADY_DONE', `${captor?.name} already owes its Captive Action for ${model.name}.`, 'NO_DEAL', [
      'noDeal',
    ]);
  work.gain('XP', XP_FOR_NO_DEAL);
  work.tell(`It makes no deal for ${model.name}, and gains ${XP_FOR_NO_DEAL} XP.`);
  if (!captor || !mayDemandOf(captor, work.crew)) return undefined;
  const demand = { crewId: work.crew.id, name: work.crew.name, modelId: model.id, captiveName: model.name };
  work.other = captor;
  work.otherOwes = { ...newPhase({ gameId: null, standUpFight: false }, `captive ${model.id}`), demand };
  return void work.tell(`${captor.name} must now take its Captive Action.`);
}

function makeDeal(
  work: Work,
  model: Model,
  captor: Crew | undefined,
  terms: Terms,
  typed: number | null | undefined,
  dice: Dice,
): void {
  const score = typed ?? dice();
  work.rolls.push({ dice: [score], by: typed ? 'PLAYER' : 'SERVER' });
  work.tell(`It agrees to pay ${tellTerms(terms)} for ${model.name}, and rolls ${score}.`);
  work.crew = withModel(work.crew, model.id, score === 1 ? null : { ...model, captiveOf: null });
  work.other = captor;
  if (score === 1 || score === 10) {
    work.tell(`${model.name} ${score === 1 ? 'dies' : 'returns'}, and nothing is paid.`);
    return;
  }
  work.gain('CAPS', -terms.caps);
  work.gain('PARTS', -terms.parts);
  work.other = captor && withGain(withGain(captor, 'CAPS', terms.caps), 'PARTS', terms.parts);
  work.tell(`${model.name} is paid for, and returns.`);
}

export const negotiateRelease = storyAction('NEGOTIATE_RELEASE', {
  about:
    "A Story Action: accepts a captor's terms and rolls for the Captive, or makes no deal. Both crews change at once.",
  fields: {
    modelId: required(id, 'The model that is a Captive.'),
    caps: defaulted(amount, 0, "The Caps agreed. They are the captor's own terms, unless you act for the captor too."),
    parts: defaulted(amount, 0, 'The Parts agreed.'),
    noDeal: optional(flag, 'There is no deal: the crew gains 2 XP, and the captor owes its Captive Action.'),
    die: optional(die, 'The die as it was rolled at the table. Left out, the server rolls.'),
  },
  dice: 1,
  warning: () => 'This reaches the captor too, so it takes their agreement to undo it.',
  freeForm: true,
  readsOthers: () => true,
  lacks: (turn) =>
    taken(turn).length > 0 ? undefined : barred(`No model of ${turn.crew.name} is a Captive.`, 'NEGOTIATE_RELEASE'),
  options: (turn) =>
    taken(turn).flatMap((model): Option<{ modelId: string }>[] => {
      const captor = otherCrew(turn, model.captiveOf);
      const terms = termsFor(turn, captor, model);
      const noDeal = { label: `Make no deal for ${model.name}`, input: { modelId: model.id, noDeal: true }, dice: 0 };
      const deal =
        terms && !checkAffordable(turn, terms)
          ? [{ label: `Pay ${tellTerms(terms)} for ${model.name}`, input: { modelId: model.id, ...terms } }]
          : [];
      return [...deal, ...(isDemanded(turn, captor, model) ? [] : [noDeal])];
    }),
  form: (turn) => ({
    properties: {
      modelId: { oneOf: modelChoices(taken(turn)) },
      caps: { maximum: turn.crew.caps },
      parts: { maximum: turn.crew.parts },
    },
  }),
  take(work, { modelId, caps, parts, noDeal, die: typed }, dice) {
    const { turn } = work;
    const model = modelIn(work.crew, modelId);
    if (!model.captiveOf)
      return refusal('NO_CAPTIVE', `${model.name} is not a Captive.`, 'NEGOTIATE_RELEASE', ['modelId']);
    const captor = otherCrew(turn, model.captiveOf);
    if (noDeal && (caps || parts || typed))
      throw badInput({ path: ['noDeal'], message: 'With no deal there are no terms, and no die.' });
    if (noDeal) return makeNoDeal(work, model, captor);
    const asked = termsFor(turn, captor, model);
    // A captor that is only on paper has nobody to ask.
    if (captor && !turn.actsFor.includes(captor.id) && (asked?.caps !== caps || asked.parts !== parts)) {
      const terms = asked ? `asks ${tellTerms(asked)} for` : 'has set no ransom for';
      const message = `${captor.name} ${terms} ${model.name}. The crew may accept its terms, or make no deal.`;
      return refusal('NOT_A_CHOICE', message, 'AGREEMENT', ['caps']);
    }
    return checkAffordable(work, { caps, parts }) ?? void makeDeal(work, model, captor, { caps, parts }, typed, dice);
  },
});
