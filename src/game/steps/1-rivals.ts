import { accept } from '../../kernel/decision.ts';
import { count, listed } from '../../kernel/words.ts';
import { refusal } from '../../rules/refusal.ts';
import { gameReputation } from '../../rules/roster.ts';
import { roleByReputation, roleByRollOff } from '../../rules/set-up/rivals.ts';
import type { Handlers } from '../events.ts';
import { dieField, type Forced, move, roll, score } from '../move.ts';
import { crewName, opponentOf, withSide, withSides } from '../sides.ts';

export const rollOff = move({
  about: "Rolls this crew's die in the Roll Off for equal Reputations. The lower die is the Overdog.",
  label: 'Roll Off',
  kind: 'AWAITED',
  steps: ['CHOOSE_RIVALS'],
  fields: dieField,
  dice: 1,
  closed: ({ side, opponent }) =>
    side.rollOffDie
      ? refusal('ALREADY_DONE', `${side.name} has rolled. ${opponent.name} is to roll now.`, 'ROLL_OFF')
      : undefined,
  decide: ({ crewId }, { die }, dice) => accept({ type: 'RollOffRolled', crewId, roll: roll(die, dice) }),
});

export const decideRoles: Forced = ({ sides: [a, b], settings }) => {
  const reputations = [gameReputation(a.crew.models, settings), gameReputation(b.crew.models, settings)] as const;
  const rolled = a.rollOffDie && b.rollOffDie ? ([a.rollOffDie, b.rollOffDie] as const) : null;
  const role = rolled ? roleByRollOff(...rolled) : roleByReputation(...reputations);
  if (role) return [{ type: 'RolesDecided', underdogId: (role === 'UNDERDOG' ? a : b).crewId, reputations }];
  return rolled ? [{ type: 'RollOffTied' }] : [];
};

export const rivalsEvents: Handlers<'RivalsChosen' | 'RollOffRolled' | 'RollOffTied' | 'RolesDecided'> = {
  RivalsChosen: {
    evolve: (game, { ticks, unconfirmed, reachGained }) => ({
      ...withSides(game, (side, i) => ({ reach: side.reach + reachGained[i] })),
      ticks,
      ...(unconfirmed && { unconfirmedTicks: unconfirmed }),
    }),
    tell: ({ ticks, reachGained }, { sides }) => {
      const gainers = sides.filter((_, i) => reachGained[i]).map((side) => side.name);
      const rivals = `The crews are Rivals with ${count(ticks, 'tick')}.`;
      if (gainers.length === 0) return `${rivals} Neither gains Reach.`;
      return `${rivals} ${listed(gainers)} ${gainers.length > 1 ? 'each gain' : 'gains'} 1 Reach.`;
    },
  },
  RollOffRolled: {
    evolve: (game, event) => withSide(game, event.crewId, () => ({ rollOffDie: score(event.roll) })),
    tell: (event, game) => `${crewName(game, event.crewId)} rolls ${score(event.roll)} in the Roll Off.`,
  },
  RollOffTied: {
    evolve: (game) => withSides(game, () => ({ rollOffDie: null })),
    tell: () => 'The Roll Off is tied, so both roll again.',
  },
  RolesDecided: {
    evolve: (game, { underdogId }) => ({
      ...withSides(game, ({ crewId }) => ({ role: crewId === underdogId ? 'UNDERDOG' : 'OVERDOG' })),
      step: 'NOMINATE_LEADER',
    }),
    tell({ underdogId, reputations: [a, b] }, game) {
      const why = a === b ? 'by the Roll Off' : `with Reputations of ${Math.min(a, b)} and ${Math.max(a, b)}`;
      return `${crewName(game, underdogId)} is the Underdog and ${opponentOf(game, underdogId).name} the Overdog, ${why}.`;
    },
  },
};
