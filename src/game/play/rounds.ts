import { accept } from '../../kernel/decision.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { refusal } from '../../rules/refusal.ts';
import type { GameEvent, Handlers } from '../events.ts';
import { move } from '../move.ts';
import { afterRound } from '../sheet/state.ts';
import { endOfRound } from '../sheet/wearing-off.ts';
import { crewName, withSides } from '../sides.ts';
import type { Game } from '../state.ts';

export const MAX_ROUNDS = 1000;

export function checkBetweenRummages(game: Game): Refusal | undefined {
  if (game.rummage) {
    const message = `${crewName(game, game.rummage.crewId)} is to finish its Rummage first.`;
    return { ...refusal('RUMMAGE_OPEN', message, 'ONE_RUMMAGE'), remedy: 'takeFind' };
  }
  if (game.roundsLeft !== 0) return undefined;
  const message = 'The last Round is over. Report the result or end the game.';
  return { ...refusal('NO_ROUNDS_LEFT', message, 'ROUNDS'), remedy: 'reportResult' };
}

export function checkRoundsCanChange({ roundsLeft }: Game, by: number): Refusal | undefined {
  if (by === 0 || roundsLeft !== null) return undefined;
  return refusal('OUT_OF_RANGE', 'This game has no Round limit.', 'TRIGGER_TOKENS', ['rounds']);
}

export const endRound = move({
  about:
    "Ends the Round, which uses up a Round Tracker Token. Its option and its form carry `expectedVersion`, so that two taps cannot end two: without it, a call is refused if it overlaps the other player's.",
  label: ({ game }) => `End Round ${game.round}`,
  kind: ({ game }) => (game.roundsLeft === null ? 'OPTIONAL' : 'AWAITED'),
  steps: ['IN_PLAY'],
  fields: {},
  closed: ({ game }) => checkBetweenRummages(game),
  // The version is part of the input, so that two phones which tap at once end one Round.
  options: ({ game, record }) => [{ label: `End Round ${game.round}`, input: { expectedVersion: record.version } }],
  form: ({ record }) => ({
    properties: { expectedVersion: { title: 'Game version', type: 'integer', const: record.version } },
    required: ['expectedVersion'],
  }),
  decide: ({ game, crewId }) =>
    accept<GameEvent>({ type: 'RoundEnded', crewId, round: game.round }, ...endOfRound(game)),
});

export const roundEvents: Handlers<'RoundEnded'> = {
  RoundEnded: {
    evolve: (game) => ({
      ...withSides(game, ({ sheet }) => ({ sheet: afterRound(sheet) })),
      round: game.roundsLeft === 1 ? game.round : game.round + 1,
      roundsLeft: game.roundsLeft && game.roundsLeft - 1,
    }),
    tell: ({ round }) => `Round ${round} ends.`,
  },
};
