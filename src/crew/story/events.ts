// The events of a crew's Story Phases. What decides them is in src/story.
import type { SheetChange } from '../history/sheet-changes.ts';
import type { NamedCrew, Phase, Progress, Ransom } from './phase.ts';

export interface StoryRoll {
  readonly dice: readonly number[];
  readonly by: 'SERVER' | 'PLAYER';
}

/** What a move did to the crew of a Captive, or to its captor. */
export interface OtherCrew extends NamedCrew {
  readonly changes: readonly SheetChange[];
  /** The phase that it was made to owe, and the name of the Captive that this is for. */
  readonly owesId?: string;
  readonly demanded?: string;
}

interface Told {
  /** Whole sentences. */
  readonly told: string;
  readonly changes: readonly SheetChange[];
}

export type StoryEvent =
  | ({
      type: 'StoryMoveMade';
      /** The mutation. */
      move: string;
      /** Null for a move that needs no phase, such as marking a Goal. */
      phaseId: string | null;
      gameId: string | null;
      rolls: readonly StoryRoll[];
      /** It went on with dice that the server had rolled for an earlier move, as by keeping one of them. */
      afterServerRoll?: true;
      /** Null if the move finished its phase. */
      progress: Progress | null;
      /** A figure in it is the player's word. */
      byHand: boolean;
      reason: string | null;
      other?: OtherCrew;
      /** The whole phase in words, if the move finished it. */
      recap?: readonly string[];
    } & Told)
  /** Another crew's move reached this one. */
  | ({
      type: 'CaptiveDealtWith';
      by: NamedCrew;
      byHand: boolean;
      owes?: Phase;
      owesNoMore?: string;
      undoes?: true;
    } & Told)
  | { type: 'RansomSet'; told: string }
  /** On the stream of the Captive's crew, which keeps the terms. */
  | { type: 'RansomDemanded'; ransom: Ransom }
  | { type: 'StoryUndoAsked'; told: string }
  /** On the stream of the crew that was asked, so that it finds the request. */
  | { type: 'StoryUndoWanted'; byId: string }
  | { type: 'StoryUndoAllowed'; told: string }
  | { type: 'StoryUndoDeclined'; told: string }
  /** On the stream of the crew that asked. */
  | { type: 'StoryUndoRefused' }
  | ({ type: 'StoryMoveUndone'; undone: number; gameId: string | null } & Told)
  | { type: 'StoryWaived'; phaseIds: readonly string[]; reason: string | null };

export type MoveMade = Extract<StoryEvent, { type: 'StoryMoveMade' }>;
