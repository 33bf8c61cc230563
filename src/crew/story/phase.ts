// A Story Phase as its crew keeps it. These shapes are stored, in events and in crew files.
import type { Hazard } from '../../rules/set-up/hazards.ts';
import type { Objective } from '../../rules/set-up/objectives.ts';
import type { Facility } from '../../rules/story/facilities.ts';
import type { GameOutcome } from '../../rules/story/tables.ts';
import type { About, Task } from './tasks.ts';

export interface NamedCrew {
  readonly crewId: string;
  readonly name: string;
}

/** What a game knew at its end, for one crew. What it did not know is left out. */
export interface GameFacts {
  /** Null for a game that came before an import, and not with it. */
  readonly gameId: string | null;
  readonly standUpFight: boolean;
  readonly opponent?: NamedCrew;
  readonly outcome?: GameOutcome;
  readonly objective?: Objective;
  /** The crew's row of the Wasteland Objectives Table. */
  readonly objectiveDie?: number;
  readonly attacker?: boolean;
  readonly wasteland?: boolean;
  readonly hazard?: Hazard;
  readonly retreated?: true;
  /** The Facilities of an opponent whose Home Turf the crew attacked. */
  readonly raided?: readonly Facility[];
  /** The models that played, hires aside. */
  readonly played?: readonly string[];
  /** Those of them that were Incapacitated. It is known only if the Game Sheet was kept. */
  readonly casualties?: readonly string[];
  readonly tranquilized?: readonly string[];
}

/** How far a phase has come. */
export interface Progress {
  readonly treated: readonly string[];
  readonly actionsTaken: number;
  /** Actions that were added by hand. */
  readonly moreActions: number;
  /** The things that happen once in a phase, and have. */
  readonly done: readonly ('CHAMPION_XP' | 'REWARDS' | 'ACTION' | 'GUN_NUT' | 'TIER')[];
  /** What the latest move has left to roll or choose, in order. */
  readonly tasks: readonly Task[];
  /** The player rolled the latest dice at the table, so the tasks ask for theirs too. */
  readonly realDice?: boolean;
  /** The tasks came of a roll by the server. */
  readonly serverRolled?: boolean;
}

export const NOT_BEGUN: Progress = { treated: [], actionsTaken: 0, moreActions: 0, done: [], tasks: [] };

export interface Phase {
  /** Its game's id, if it has one. */
  readonly id: string;
  readonly game: GameFacts;
  /** The Captive whose crew made no deal. Such a phase has only that Captive Action, and follows no game. */
  readonly demand?: NamedCrew & Pick<About, 'modelId' | 'captiveName' | 'captivePlace'>;
  readonly progress: Progress;
  /** What has happened in it so far, a sentence for each move. */
  readonly recap: readonly string[];
}

/** The id of a phase whose game came before an import. */
export const IMPORTED = 'imported';

export function newPhase(game: GameFacts, id = game.gameId ?? IMPORTED): Phase {
  return { id, game, progress: NOT_BEGUN, recap: [] };
}

/** What a captor asks for a Captive. */
export interface Ransom {
  readonly modelId: string;
  readonly captorId: string;
  readonly caps: number;
  readonly parts: number;
}
