// What a crew keeps of its Story Phases, and how their events fold.

import { type SheetChange, withChanges } from '../history/sheet-changes.ts';
import { tellChanges } from '../history/tell-changes.ts';
import type { Crew } from '../state.ts';
import type { MoveMade, OtherCrew, StoryEvent } from './events.ts';
import { withoutPhases, withPhaseNext } from './owed.ts';
import type { Phase, Ransom } from './phase.ts';

export const MAX_UNDOS = 8;
export const MAX_RECAP = 40;
export const MAX_RECAP_LINE = 500;
export const MAX_ASKERS = 3;

export interface StoryUndo {
  readonly version: number;
  readonly told: string;
  /** As it was before the move. */
  readonly phase: Phase | null;
  readonly changes: readonly SheetChange[];
  readonly other?: OtherCrew;
  readonly serverRolled: boolean;
  readonly asked?: boolean;
}

export interface StoryState {
  /** Oldest first. */
  readonly owed: readonly Phase[];
  /** The Story moves since anything else changed the sheet, latest last. */
  readonly undos: readonly StoryUndo[];
  /** What captors ask for its models. */
  readonly ransoms: readonly Ransom[];
  /** The crews that have most lately asked it to allow an undo. Each one's own `undos` says whether it still does. */
  readonly askedBy: readonly string[];
  /** For each model that has been a Captive, the phase in which it was last taken, if that is known. */
  readonly takenAfter: Readonly<Record<string, string>>;
  /** The version at which it last finished a game, and how often it has been changed by hand since. */
  readonly sinceGame: { readonly version: number; readonly byHand: number };
}

/** What a crew file can bring of it. */
export type ImportedStory = Partial<Omit<StoryState, 'sinceGame'>>;

export const NO_STORY: StoryState = {
  owed: [],
  undos: [],
  ransoms: [],
  askedBy: [],
  takenAfter: {},
  sinceGame: { version: 0, byHand: 0 },
};

/** A move for a whole roster can take many sentences to tell. */
export function cutShort(told: string): string {
  const characters = [...told];
  return characters.length > MAX_RECAP_LINE ? `${characters.slice(0, MAX_RECAP_LINE).join('')}…` : told;
}

/** A change by hand has no sentences of its own, so a recap lists it. */
export function recapAfter(
  { recap }: Phase,
  { told, byHand, changes, reason }: Pick<MoveMade, 'told' | 'byHand' | 'changes' | 'reason'>,
): readonly string[] {
  const listed = byHand && changes.length > 0 ? ` By hand: ${tellChanges(changes)}.` : '';
  return [...recap, cutShort(told + listed + (reason ? ` Reason: ${reason}` : ''))].slice(-MAX_RECAP);
}

function afterMove(crew: Crew, event: MoveMade, version: number): Crew {
  const { phaseId, progress, told, changes, other, rolls } = event;
  const phase = crew.owed.find(({ id }) => id === phaseId) ?? null;
  const owed = crew.owed.flatMap((each) => {
    if (each !== phase) return [each];
    return progress ? [{ ...each, progress, recap: recapAfter(each, event) }] : [];
  });
  const serverRolled = rolls.some(({ by }) => by === 'SERVER');
  const undo = { version, told, phase, changes, serverRolled, ...(other && { other }) };
  const earlier = crew.undos.slice(1 - MAX_UNDOS);
  return { ...withChanges(crew, changes), owed, undos: [...earlier, undo] };
}

function afterUndo(crew: Crew, changes: readonly SheetChange[]): Crew {
  const phase = crew.undos.at(-1)?.phase;
  const owed = phase ? [phase, ...withoutPhases(crew.owed, [phase.id])] : crew.owed;
  return { ...withChanges(crew, changes), owed, undos: crew.undos.slice(0, -1) };
}

function withUndoAsked(crew: Crew, asked: boolean): Crew {
  return { ...crew, undos: crew.undos.map((point, i, all) => (i === all.length - 1 ? { ...point, asked } : point)) };
}

export function evolveStory(crew: Crew, event: StoryEvent, version: number): Crew {
  switch (event.type) {
    case 'StoryMoveMade':
      return afterMove(crew, event, version);
    case 'CaptiveDealtWith': {
      const owed = withoutPhases(crew.owed, [event.owesNoMore]);
      return { ...withChanges(crew, event.changes), owed: event.owes ? withPhaseNext(owed, event.owes) : owed };
    }
    case 'RansomDemanded': {
      const captiveIds = crew.models.flatMap(({ id, captiveOf }) => (captiveOf ? id : []));
      const others = crew.ransoms.filter(
        ({ modelId }) => modelId !== event.ransom.modelId && captiveIds.includes(modelId),
      );
      return { ...crew, ransoms: [...others, event.ransom] };
    }
    case 'StoryUndoAsked':
    case 'StoryUndoRefused':
      return withUndoAsked(crew, event.type === 'StoryUndoAsked');
    case 'StoryUndoWanted':
      return { ...crew, askedBy: [...crew.askedBy.filter((id) => id !== event.byId), event.byId].slice(-MAX_ASKERS) };
    case 'RansomSet':
    case 'StoryUndoAllowed':
    case 'StoryUndoDeclined':
      return crew;
    case 'StoryMoveUndone':
      return afterUndo(crew, event.changes);
    case 'StoryWaived':
      return { ...crew, owed: withoutPhases(crew.owed, event.phaseIds), undos: [] };
  }
}
