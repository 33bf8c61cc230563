// A game can change after its end: its result is agreed or corrected, or an open Rummage goes on. Goals follow that.
import { type Deeds, type Goal, recounted } from '../../rules/story/goals.ts';
import { differences } from '../edit.ts';
import type { EventOf } from '../events.ts';
import type { Crew } from '../state.ts';
import type { GameFacts, Phase } from './phase.ts';

export interface Recount extends Pick<GameFacts, 'outcome' | 'objective'> {
  readonly gameId: string;
  /** How the count of each deed has changed. */
  readonly by: Deeds;
}

/** `pursued` are the Goals that the crew played the game for. Undefined if it makes no difference to the crew. */
export function recount(crew: Crew, pursued: readonly Goal[], game: Recount): EventOf<'GameRecounted'> | undefined {
  const { gameId, outcome, objective, by } = game;
  const { goals, goalsComplete } = recounted(crew, pursued, by, objective);
  const changes = differences(crew, { goals, goalsComplete });
  const isPhaseStale = crew.owed.some((phase) => phase.id === gameId && phase.game.outcome !== outcome);
  return changes.goals || isPhaseStale ? { type: 'GameRecounted', gameId, outcome, changes } : undefined;
}

export function afterRecount(crew: Crew, { gameId, outcome, changes }: EventOf<'GameRecounted'>): Crew {
  const withOutcome = (phase: Phase): Phase =>
    phase.id === gameId ? { ...phase, game: { ...phase.game, outcome } } : phase;
  // An undo would put back the marks as they were.
  const undos = changes.goals
    ? []
    : crew.undos.map((point) => ({ ...point, phase: point.phase && withOutcome(point.phase) }));
  return { ...crew, ...changes, owed: crew.owed.map(withOutcome), undos };
}
