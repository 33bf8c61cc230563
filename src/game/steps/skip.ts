import { accept } from '../../kernel/decision.ts';
import { refusal } from '../../rules/refusal.ts';
import { ployTokens } from '../../rules/set-up/purchases.ts';
import { ask, checkNotOffered, mustAsk, offeredByOpponent } from '../agreement/offers.ts';
import type { GameEvent } from '../events.ts';
import { evolveAll } from '../evolve.ts';
import { BEFORE_REVEAL, type Forced, move } from '../move.ts';
import { POOL_PREPARED } from './3-pool.ts';
import { objectiveAsItStands } from './4-objectives.ts';
import { hazardAsItStands } from './5-hazards.ts';
import { battlefieldReady } from './6-battlefield.ts';
import { nameDefaultAttacker } from './9-positions.ts';

// All that follows, with no roll and no choice, from what is decided so far.
const CERTAIN_STEPS: readonly Forced[] = [
  ({ step }) => (step === 'CHOOSE_RIVALS' || step === 'NOMINATE_LEADER' ? [POOL_PREPARED] : []),
  (game) => (game.objective ? [] : objectiveAsItStands(game)),
  (game) => (game.hazard || game.standUpFight ? [] : hazardAsItStands(game)),
  (game) => (game.tokensMade === 0 || game.step === 'SET_UP_BATTLEFIELD' ? [battlefieldReady(game)] : []),
  (game) => (game.objective && game.sides[0].role ? nameDefaultAttacker(game) : []),
  () => [{ type: 'PlayStarted' }],
];

export const skipSetup = move({
  about:
    "For players who set up on paper. It keeps what is decided, rolls nothing, puts the Pool's tokens in play and starts Round 1. Each crew loses its remaining steps, so both must ask for this, unless one key holds both seats.",
  label: (turn) => (offeredByOpponent(turn, 'SKIP_SETUP') ? 'Agree to skip the set-up' : 'Skip the set-up'),
  kind: 'OPTIONAL',
  steps: BEFORE_REVEAL,
  fields: {},
  closed: (turn) =>
    turn.game.sides.some((side) => side.sealed)
      ? refusal('WRONG_STEP', 'Set-up cannot be skipped once a crew has sealed its purchases.')
      : checkNotOffered(turn, 'SKIP_SETUP'),
  needsBoth: (turn) => mustAsk(turn, 'SKIP_SETUP'),
  decide(turn) {
    if (mustAsk(turn, 'SKIP_SETUP')) return ask(turn, { of: 'SKIP_SETUP' });
    const { game, crewId } = turn;
    const [a, b] = game.sides;
    const events: GameEvent[] = [
      { type: 'SetupSkipped', crewId, ployTokens: [ployTokens(a.crew.tier, 0), ployTokens(b.crew.tier, 0)] },
    ];
    for (const step of CERTAIN_STEPS) events.push(...step(evolveAll(game, events)));
    return accept(...events);
  },
});
