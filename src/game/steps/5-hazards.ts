import { accept } from '../../kernel/decision.ts';
import { required } from '../../kernel/fields.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { titled } from '../../kernel/words.ts';
import { refusal } from '../../rules/refusal.ts';
import { ALL_HAZARDS, HAZARDS, type Hazard, hazardField, hazardTable } from '../../rules/set-up/hazards.ts';
import { REROLL_PRICE } from '../../rules/set-up/objectives.ts';
import { addTokens } from '../../rules/tokens.ts';
import { checkNotOffered, offeredByOpponent, onceBothAgree } from '../agreement/offers.ts';
import type { GameEvent, Handlers } from '../events.ts';
import {
  type Awaited,
  checkAwaited,
  dieField,
  type Forced,
  keepField,
  keepForm,
  move,
  roll,
  score,
  type Turn,
  tellRoll,
} from '../move.ts';
import { checkPrice, crewName, paying, sideIn, sideOf, withSides } from '../sides.ts';
import type { Game } from '../state.ts';

export function awaitedForHazard(game: Game): Awaited<'ROLL' | 'KEEP' | 'CHOOSE'> {
  const side = sideIn(game, 'UNDERDOG');
  if (!game.hazardDie) return { side, task: 'ROLL', todo: 'roll the Hazard', rule: 'WASTELAND_HAZARD' };
  if (rolledHazard(game)) return { side, task: 'KEEP', todo: 'keep or re-roll the Hazard', rule: 'WASTELAND_HAZARD' };
  return { side, task: 'CHOOSE', todo: 'pick the Hazard', rule: 'CHOSEN_HAZARD' };
}

/** What a Hazard does in play: in the campaign's words, or else in ours. */
export function hazardText({ settings }: Game, hazard: Hazard): string {
  return settings.hazards?.find((row) => row.hazard === hazard)?.text || HAZARDS[hazard].inPlay;
}

function rolledHazard({ hazardDie }: Game): Hazard | null {
  return hazardDie ? hazardTable(hazardDie).hazard : null;
}

function hazardSet(hazard: Hazard, onHomeTurf = false): GameEvent {
  const { tokens = {}, ploy } = HAZARDS[hazard];
  return { type: 'HazardSet', hazard, tokens, ploy: onHomeTurf ? ploy : null };
}

function checkReroll(turn: Turn): Refusal | undefined {
  if (turn.game.hazardRerolled)
    return refusal('ALREADY_DONE', 'The Hazard has been re-rolled, and the new result stands.', 'PAID_REROLL');
  return (
    checkAwaited(turn, awaitedForHazard(turn.game), 'KEEP', 'CHOOSE') ??
    checkPrice(turn.side, REROLL_PRICE, 'WASTELAND_HAZARD')
  );
}

export const rollHazard = move({
  about: 'The Underdog rolls on the Hazard Table, for a game in the Wasteland.',
  label: 'Roll the Hazard',
  kind: 'AWAITED',
  steps: ['DETERMINE_HAZARDS'],
  fields: { ...dieField, ...keepField },
  dice: 1,
  closed: (turn) => checkAwaited(turn, awaitedForHazard(turn.game), 'ROLL'),
  form: keepForm(REROLL_PRICE),
  decide({ game, crewId }, { die, keep }, dice) {
    const event = { type: 'HazardRolled', crewId, roll: roll(die, dice), price: 0 } as const;
    return accept(event, ...(keep ? hazardAsItStands({ ...game, hazardDie: score(event.roll) }) : []));
  },
});

export const rerollHazard = move({
  about: 'The Underdog pays 1 Scouting Point to re-roll the Hazard, once.',
  label: 'Re-roll the Hazard',
  kind: 'AWAITED',
  steps: ['DETERMINE_HAZARDS'],
  fields: dieField,
  dice: 1,
  closed: checkReroll,
  options: () => [{ label: 'Re-roll the Hazard', input: {}, scoutingPoints: REROLL_PRICE }],
  decide: ({ crewId }, { die }, dice) =>
    accept({ type: 'HazardRolled', crewId, roll: roll(die, dice), price: REROLL_PRICE }),
});

/** The Hazard that the Home Turf or the die has given, if nobody re-rolls. */
export const hazardAsItStands: Forced = (game) => {
  const hazard = game.homeCrewId ? sideOf(game, game.homeCrewId).crew.homeTurf : rolledHazard(game);
  return hazard ? [hazardSet(hazard, game.homeCrewId !== null)] : [];
};

export const keepHazard = move({
  about: 'The Underdog keeps the rolled Hazard instead of paying to re-roll it.',
  label: 'Keep the Hazard',
  kind: 'AWAITED',
  steps: ['DETERMINE_HAZARDS'],
  fields: {},
  closed: (turn) => checkAwaited(turn, awaitedForHazard(turn.game), 'KEEP'),
  decide: ({ game }) => accept(...hazardAsItStands(game)),
});

export const chooseHazard = move({
  about: 'The Underdog picks any Hazard, after rolling a 10.',
  label: 'Pick the Hazard',
  kind: 'AWAITED',
  steps: ['DETERMINE_HAZARDS'],
  fields: { hazard: required(hazardField, 'The Hazard.') },
  closed: (turn) => checkAwaited(turn, awaitedForHazard(turn.game), 'CHOOSE'),
  options: ({ game }) =>
    ALL_HAZARDS.map((hazard) => ({ label: titled(hazard), description: hazardText(game, hazard), input: { hazard } })),
  decide: (_, { hazard }) => accept(hazardSet(hazard)),
});

export const agreeStandUpFight = move({
  about: 'Agrees to play with no Hazard. It happens once both crews have asked for it, and bars both from Settling.',
  label: (turn) => (offeredByOpponent(turn, 'STAND_UP_FIGHT') ? 'Agree to a Stand-up Fight' : 'Offer a Stand-up Fight'),
  kind: 'OPTIONAL',
  steps: ['DETERMINE_HAZARDS', 'SET_UP_BATTLEFIELD'],
  fields: {},
  closed(turn) {
    const { standUpFight, hazardDie, lastTurn, terrain } = turn.game;
    if (standUpFight) return refusal('ALREADY_DONE', 'This is already a Stand-up Fight.', 'STAND_UP_FIGHT');
    if (!hazardDie && !lastTurn && terrain.length === 0) return checkNotOffered(turn, 'STAND_UP_FIGHT');
    const since = hazardDie ? 'the Hazard die is rolled' : 'the Battlefield is begun';
    return refusal('WRONG_STEP', `It is too late for a Stand-up Fight once ${since}.`, 'STAND_UP_TIMING');
  },
  needsBoth: (turn) => !offeredByOpponent(turn, 'STAND_UP_FIGHT'),
  decide(turn) {
    const { hazard } = turn.game;
    const tokensRemoved = (hazard && HAZARDS[hazard].tokens) ?? {};
    return onceBothAgree(turn, 'STAND_UP_FIGHT', { type: 'StandUpFightAgreed', tokensRemoved });
  },
});

export const setForcedHazard: Forced = (game) => {
  const mayReroll = !game.homeCrewId && !game.hazardRerolled && sideIn(game, 'UNDERDOG').scoutingPoints >= REROLL_PRICE;
  return mayReroll ? [] : hazardAsItStands(game);
};

export const hazardEvents: Handlers<'HazardRolled' | 'HazardSet' | 'StandUpFightAgreed'> = {
  HazardRolled: {
    evolve: (game, { crewId, price, roll: rolled }) => ({
      ...paying(game, crewId, price),
      hazardDie: score(rolled),
      hazardRerolled: price > 0,
    }),
    tell: ({ crewId, price, roll: rolled }, game) =>
      `${crewName(game, crewId)} ${tellRoll(rolled, price)} on the Hazard Table.`,
  },
  HazardSet: {
    evolve: (game, { hazard, tokens, ploy }) => ({
      ...withSides(game, ({ crewId }) => ({ homeTurfPloy: crewId === game.homeCrewId ? ploy : null })),
      step: 'SET_UP_BATTLEFIELD',
      hazard,
      pool: addTokens(game.pool, tokens),
    }),
    tell: ({ hazard, ploy }) =>
      `The Hazard is ${titled(hazard)}. ${HAZARDS[hazard].description}${ploy ? ` The Defender may use the ${ploy} Ploy.` : ''}`,
  },
  StandUpFightAgreed: {
    evolve: (game, { tokensRemoved }) => ({
      ...withSides(game, () => ({ homeTurfPloy: null })),
      step: 'SET_UP_BATTLEFIELD',
      hazard: null,
      standUpFight: true,
      pool: addTokens(game.pool, tokensRemoved, -1),
    }),
    tell: () => 'Both crews agree to a Stand-up Fight: there is no Hazard, and neither may Settle afterwards.',
  },
};
