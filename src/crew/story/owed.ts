// The list of Story Phases that a crew owes. None leaves it but by being finished or waived, or with its game.
import type { Refusal } from '../../kernel/refusal.ts';
import { refusal } from '../../rules/refusal.ts';
import type { Crew } from '../state.ts';
import type { StoryEvent } from './events.ts';
import type { Phase } from './phase.ts';

/** It keeps a crew small enough to load in one call, and to be restored from its export. */
export const MAX_OWED = 2000;
export const MAX_DEMANDS = 10;

export function owesAftermath({ owed }: Crew): boolean {
  return owed.length > 0;
}

/** Only phases that list who played count: not one that another crew has demanded, nor one of which little is kept. */
export function checkRoomForPhase({ name, owed }: Crew): Refusal | undefined {
  if (owed.filter(({ game }) => game.played).length < MAX_OWED) return undefined;
  const message = `${name} owes ${MAX_OWED} Story Phases, which is the most. It can finish one, or waive them all at once.`;
  return { ...refusal('OUT_OF_RANGE', message, 'STORY_OWED'), remedy: 'waiveStory' };
}

export function withoutPhases(owed: readonly Phase[], ids: readonly (string | null | undefined)[]): Phase[] {
  const gone = new Set(ids);
  return owed.filter(({ id }) => !gone.has(id));
}

/** Nothing breaks into a roll that is under way. */
function rolling(owed: readonly Phase[]): number {
  return owed[0]?.progress.tasks.length ? 1 : 0;
}

/** For a phase that another crew has demanded. */
export function withPhaseNext(owed: readonly Phase[], phase: Phase): Phase[] {
  const others = withoutPhases(owed, [phase.id]);
  return others.toSpliced(rolling(others), 0, phase);
}

/** Phases that are owed again go back in the order of their games. One that follows no known game comes first. */
export function withPhasesBack({ owed, games }: Crew, phases: readonly Phase[]): Phase[] {
  const others = withoutPhases(
    owed,
    phases.map(({ id }) => id),
  );
  const places = new Map(games.map(({ gameId }, i) => [gameId, i]));
  const placeOf = ({ id }: Phase): number => places.get(id) ?? -1;
  const waiting = [...phases, ...others.slice(rolling(others))].sort((a, b) => placeOf(a) - placeOf(b));
  return [...others.slice(0, rolling(others)), ...waiting];
}

export function storyWaived({ owed }: Pick<Crew, 'owed'>, reason: string | null): StoryEvent {
  return { type: 'StoryWaived', phaseIds: owed.map(({ id }) => id), reason };
}
