// Calling a game off costs the other crew its dice, so once one is rolled, it takes that crew's agreement or its silence.
import { accept } from '../../kernel/decision.ts';
import { ask, checkNotOffered, holdsBothSeats, offeredByOpponent } from '../agreement/offers.ts';
import { isFull } from '../log-limits.ts';
import { AFTER_REVEAL, move, type Turn, UNDER_WAY } from '../move.ts';
import type { Game, Side, Step } from '../state.ts';
import { awaitedForObjective } from '../steps/4-objectives.ts';
import { awaitedForHazard } from '../steps/5-hazards.ts';
import { awaitedOnBattlefield } from '../steps/6-battlefield.ts';
import { awaitedForCrews } from '../steps/7-crews.ts';

export const SILENT_HOURS = 24;

const IS_AWAITED: Partial<Record<Step, (game: Game, side: Side) => boolean>> = {
  CHOOSE_RIVALS: (_, side) => !side.rollOffDie,
  NOMINATE_LEADER: (_, side) => !side.leaderId,
  DETERMINE_OBJECTIVES: (game, side) => awaitedForObjective(game).side === side,
  DETERMINE_HAZARDS: (game, side) => awaitedForHazard(game).side === side,
  SET_UP_BATTLEFIELD: (game, side) => awaitedOnBattlefield(game).side === side,
  PREPARE_CREWS: (game, side) => awaitedForCrews(game).side === side,
  PREPARE_ADVANTAGES: (_, side) => !side.sealed,
};

/** The other crew has long left this crew's request unanswered, or has long been all that the set-up waits for. */
function isAbandoned({ record, game, side, crewId }: Turn): boolean {
  const { now = 0, offeredAt, movedOnAt } = record;
  const isLongAgo = (at: number): boolean => now - at >= SILENT_HOURS * 3_600_000;
  if (game.offer?.of === 'VOID' && game.offer.crewId === crewId && isLongAgo(offeredAt)) return true;
  return isLongAgo(movedOnAt) && !IS_AWAITED[game.step]?.(game, side);
}

/** After the reveal nobody needs to, because either crew can end the game. */
function mayVoidAlone(turn: Turn): boolean {
  const { record, game, opponent } = turn;
  if (AFTER_REVEAL.includes(game.step)) return false;
  return !record.hasRolled || holdsBothSeats(turn) || isFull(record, opponent.crewId) || isAbandoned(turn);
}

function onlyAsks(turn: Turn): boolean {
  return !mayVoidAlone(turn) && !offeredByOpponent(turn, 'VOID');
}

export const voidGame = move({
  about: `Calls the game off and leaves both crews as they were. Once a die is rolled, both crews must ask for this. Before the reveal, one may alone if the other has kept it waiting for ${SILENT_HOURS} hours.`,
  label(turn) {
    if (offeredByOpponent(turn, 'VOID')) return 'Agree to void the game';
    return onlyAsks(turn) ? 'Ask to void the game' : 'Void the game';
  },
  kind: (turn) => (isFull(turn.record, turn.opponent.crewId) && mayVoidAlone(turn) ? 'AWAITED' : 'OPTIONAL'),
  steps: ['CHALLENGE', ...UNDER_WAY],
  ends: true,
  fields: {},
  closed: (turn) => (mayVoidAlone(turn) ? undefined : checkNotOffered(turn, 'VOID')),
  needsBoth: onlyAsks,
  warning: (turn) => (onlyAsks(turn) ? undefined : 'The game is called off now. This cannot be undone.'),
  decide(turn) {
    if (onlyAsks(turn)) return ask(turn, { of: 'VOID' });
    const { crewId, opponent } = turn;
    const by = offeredByOpponent(turn, 'VOID') ? { askedBy: opponent.crewId, agreedBy: crewId } : { askedBy: crewId };
    return accept({ type: 'GameVoided', reason: null, ...by });
  },
});
