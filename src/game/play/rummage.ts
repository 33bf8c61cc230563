import { accept, refused } from '../../kernel/decision.ts';
import { badInput } from '../../kernel/fault.ts';
import { asPair, defaulted, die, flag, id, list, optional } from '../../kernel/fields.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { count, listed } from '../../kernel/words.ts';
import { EXHAUSTED } from '../../rules/battle/marks.ts';
import { checkDose } from '../../rules/chems/chems.ts';
import { assertCoherent, findField, perkEffects, RUMMAGE_RANGE, rummager } from '../../rules/chems/rummage.ts';
import { distance, type Point, pointField, showMiss, within } from '../../rules/geometry.ts';
import { perkThat } from '../../rules/perks.ts';
import { refusal, refuse } from '../../rules/refusal.ts';
import { type Model, usesChems } from '../../rules/roster.ts';
import type { EventOf, GameEvent, Handlers } from '../events.ts';
import { among, exactly, modelChoices, type Narrowing, spotOn, tokenChoices, when } from '../guide/narrowing.ts';
import { move, type Option, roll, type Turn } from '../move.ts';
import { marksOf } from '../sheet/state.ts';
import { endOfOtherTurns } from '../sheet/wearing-off.ts';
import { checkPlaying, doer, modelOf, named, playing, withSide } from '../sides.ts';
import type { Game, OpenRummage, Side, Token } from '../state.ts';
import { tokenLabel, tokenOf } from '../tokens.ts';
import { checkUser } from './chems.ts';
import { takeFrom } from './finds.ts';
import { checkBetweenRummages } from './rounds.ts';

function searchTokens({ tokens }: Game): Token[] {
  return tokens.filter(({ kind }) => kind === 'SEARCH');
}

/** A token that was not measured is as near as the player says. */
function away(token: Token, at: Point | null | undefined): number {
  return at && token.at ? distance(at, token.at) : RUMMAGE_RANGE;
}

function checkRange(token: Token, at: Point | null | undefined): Refusal | undefined {
  if (within(away(token, at), RUMMAGE_RANGE)) return undefined;
  const message = `A model Rummages within ${RUMMAGE_RANGE}" of a Search Token, and it is ${showMiss(away(token, at), RUMMAGE_RANGE)} away.`;
  return refusal('TOO_FAR', message, 'RUMMAGE', ['at']);
}

function checkUnengaged(model: Model | null, engaged: boolean): Refusal | undefined {
  if (!engaged || perkThat('rummagesEngaged', model?.perks ?? [])) return undefined;
  return refusal('MODEL_ENGAGED', 'An Engaged model cannot Rummage, unless it is a Cheater.', 'RUMMAGE', ['engaged']);
}

function checkRested(side: Side, model: Model): Refusal | undefined {
  if (marksOf(side, model.id).fatigue < EXHAUSTED) return undefined;
  return refusal('MODEL_EXHAUSTED', `${model.name} is Exhausted, and cannot act.`, 'FATIGUE', ['modelId']);
}

function rested(side: Side): Model[] {
  return playing(side).filter((model) => !checkRested(side, model));
}

function checkCalmex(side: Side, model: Model | null): Refusal | undefined {
  return (side.calmexTaken ? undefined : checkDose(side, 'CALMEX', 'calmexDie')) ?? checkUser(side, model);
}

/** A model's own Perks count only if it is named, so a front end is offered each model that has some. */
function withOwnPerks({ id: modelId, name, perks }: Model): Option<{ modelId: string }>[] {
  const effects = perkEffects(rummager({ perks, crewPerks: [], personalStashInRummage: false, boxes: [] }));
  return effects.length > 0
    ? [{ label: `${name}, with ${listed(effects.map(({ perk }) => perk))}`, input: { modelId } }]
    : [];
}

/** The find is left to `takeFind`, whose form can list what the dice allow. */
function rummageForm({ game, side }: Turn): Narrowing {
  const models = rested(side);
  const cheaters = models.filter((model) => !checkUnengaged(model, true));
  const hasCalmex = !checkCalmex(side, null);
  const oneOfThese = (some: readonly Model[]): object => among(some.map((model) => model.id));
  const onlyCheatersEngaged = when(
    { engaged: { const: true } },
    { properties: { modelId: oneOfThese(cheaters) }, required: ['modelId'] },
  );
  const calmexSetsOneDie = when(
    { calmexDie: {} },
    { properties: { modelId: oneOfThese(models.filter(usesChems)), dice: exactly(1) } },
    { properties: { dice: exactly(2) } },
  );
  const ties = [cheaters.length > 0 && onlyCheatersEngaged, hasCalmex && calmexSetsOneDie].filter(Boolean);
  return {
    properties: {
      tokenId: { oneOf: tokenChoices(searchTokens(game)) },
      modelId: { oneOf: modelChoices(models) },
      dice: { minItems: hasCalmex ? 1 : 2 },
      find: null,
      // This die is set, not rolled.
      calmexDie: hasCalmex ? { 'x-dice': 0 } : null,
      at: searchTokens(game).some(({ at }) => at) ? spotOn(game.settings.battlefield) : null,
      engaged: cheaters.length > 0 ? {} : null,
    },
    ...(ties.length > 0 && { allOf: ties }),
  };
}

export const rummage = move({
  about:
    'Rummages at a Search Token. With `find` it is done in one call; without, the roll stays open for `rerollRummage` and `takeFind`. If typed dice do not allow `find`, nothing changes; if server dice do not, the roll is kept, open.',
  label: 'Rummage',
  kind: 'OPTIONAL',
  steps: ['IN_PLAY'],
  dice: 2,
  freeForm: true,
  fields: {
    tokenId: optional(id, 'The Search Token. Left out, the nearest to `at`, or any.'),
    modelId: optional(id, 'The model that Rummages. Its own Perks count only if it is named.'),
    dice: optional(
      list(die, 2),
      'The two dice as rolled at the table, or one beside `calmexDie`. Left out, the server rolls.',
    ),
    find: optional(findField, 'What to take, to finish at once.'),
    calmexDie: optional(die, 'Uses a dose of Calmex to set the first die to this.'),
    at: optional(pointField, 'Where the model stands, to have its range checked.'),
    engaged: defaulted(flag, false, 'The model is Engaged.'),
  },
  closed: ({ game }) =>
    checkBetweenRummages(game) ??
    (searchTokens(game).length > 0 ? undefined : refusal('NO_SEARCH_TOKEN', 'No Search Token is left.', 'RUMMAGE')),
  options: ({ game, side }) => [
    ...searchTokens(game).map((token) => ({ label: tokenLabel(token), input: { tokenId: token.id } })),
    ...rested(side).flatMap(withOwnPerks),
    ...(checkCalmex(side, null) ? [] : [{ label: 'With Calmex setting a die to 9', input: { calmexDie: 9 }, dice: 1 }]),
  ],
  form: rummageForm,
  decide({ game, side, crewId }, { tokenId, modelId, dice: typed, find, calmexDie, at, engaged }, dice) {
    const toRoll = calmexDie ? 1 : 2;
    if (typed && typed.length !== toRoll) {
      const message = calmexDie ? 'Calmex sets one die, so give just the other.' : 'A Rummage rolls two dice.';
      throw badInput({ path: ['dice'], message });
    }
    if (find) assertCoherent(find);
    const model = modelId ? modelOf(side, modelId) : null;
    const token = tokenId ? tokenOf(game, tokenId) : searchTokens(game).sort((a, b) => away(a, at) - away(b, at))[0];
    if (token?.kind !== 'SEARCH') {
      const message = `That is not a Search Token on the table, which has ${count(searchTokens(game).length, 'other')}.`;
      return refuse('NO_SEARCH_TOKEN', message, 'RUMMAGE', ['tokenId']);
    }
    const broken =
      (model ? (checkPlaying(side, model) ?? checkRested(side, model)) : undefined) ??
      checkUnengaged(model, engaged) ??
      checkRange(token, at) ??
      (calmexDie ? checkCalmex(side, model) : undefined);
    if (broken) return refused(broken);

    const rolled = roll(typed, dice, toRoll);
    const pair = asPair(calmexDie ? [calmexDie, ...rolled.dice] : rolled.dice);
    const who = model && named(model);
    const opening: EventOf<'RummageRolled'> = {
      type: 'RummageRolled',
      crewId,
      tokenId: token.id,
      model: who,
      roll: rolled,
      dice: pair,
      calmex: !!calmexDie,
    };
    const events: GameEvent[] =
      calmexDie && !side.calmexTaken ? [{ type: 'ChemSpent', crewId, chem: 'CALMEX', model: who }, opening] : [opening];
    events.push(...endOfOtherTurns(game, crewId, model?.id));
    if (!find) return accept(...events);
    const taken = takeFrom(game, side, opened(opening), find, dice);
    if (!taken.refusal) return accept(...events, ...taken.events);
    // Server dice always stand, or a refusal would be a free re-roll.
    return rolled.by === 'SERVER' ? { events, refusal: taken.refusal } : taken;
  },
});

function opened({ crewId, tokenId, model, dice, calmex }: EventOf<'RummageRolled'>): OpenRummage {
  return { crewId, tokenId, modelId: model?.id ?? null, dice, calmex, rerolled: false };
}

export const rummageEvents: Handlers<'RummageRolled'> = {
  RummageRolled: {
    evolve: (game, event) => ({
      ...(event.calmex ? withSide(game, event.crewId, (side) => ({ calmexTaken: side.calmexTaken - 1 })) : game),
      rummage: opened(event),
    }),
    tell: ({ crewId, model, dice: [a, b], calmex }, game) =>
      `${doer(game, crewId, model)} Rummages and ${calmex ? `rolls ${b} beside Calmex's ${a}` : `rolls ${a} and ${b}`}.`,
  },
};
