// Reads what a Story move, or a list of them, needs to know.

import type { Campaign } from '../../campaign/state.ts';
import type { Crew } from '../../crew/state.ts';
import type { GameFacts } from '../../crew/story/phase.ts';
import { outcomeFor } from '../../game/facts.ts';
import { captorsOf } from '../../rules/roster.ts';
import { isOnPaper } from '../../rules/set-up/rivals.ts';
import { DEFAULT_SETTINGS } from '../../rules/settings.ts';
import type { GameOutcome } from '../../rules/story/tables.ts';
import type { StoryTurn } from '../../story/work.ts';
import { possibleOwners } from '../crews/views.ts';
import { loadLibrary } from '../libraries/libraries.ts';
import { inBatches } from '../request/batches.ts';
import type { Call } from '../request/call.ts';
import { CREW, GAME } from '../request/kinds.ts';

export interface Situation {
  readonly call: Call;
  readonly crew: Crew;
  readonly campaign: Campaign | null;
}

function relatedIds({ crew, campaign }: Situation, { opponents }: Wanted, named: string | undefined): string[] {
  const phases = [crew.owed[0], crew.undos.at(-1)?.phase];
  const ids = [
    ...phases.flatMap((phase) => [opponents ? phase?.game.opponent?.crewId : undefined, phase?.demand?.crewId]),
    crew.undos.at(-1)?.other?.crewId,
    ...crew.askedBy,
    named,
    ...captorsOf(crew.models),
    ...possibleOwners(crew, campaign),
  ];
  return [...new Set(ids)].filter((id): id is string => Boolean(id) && id !== crew.id && !isOnPaper(id as string));
}

/** A phase that began with all its game's facts is told of a later result. Any other has to ask its game. */
export async function presentOutcome(
  call: Call,
  crewId: string,
  { gameId, outcome, played }: GameFacts,
): Promise<GameOutcome | undefined> {
  const game = gameId && !played ? await call.streams.find(GAME, gameId) : undefined;
  return game ? outcomeFor(game.state.game, crewId) : outcome;
}

interface Wanted {
  /** The crews that it has Captives or an undo to settle with. */
  readonly others?: boolean;
  /** With those, its last opponent, whom no list of actions needs. */
  readonly opponents?: boolean;
  readonly lists?: boolean;
}

/** With nothing more wanted, it takes no read. `named` is a crew that the input names. */
export async function readTurn(situation: Situation, wanted: Wanted, named?: string): Promise<StoryTurn> {
  const { call, crew, campaign } = situation;
  const settings = campaign?.settings ?? DEFAULT_SETTINGS;
  const libraryId = wanted.lists && settings.factionLibraryId;
  const phase = wanted.others ? crew.owed[0] : undefined;
  const hasRewards = phase?.game.objective === 'RESCUE' || settings.storyTables?.some(({ kind }) => kind === 'REWARDS');
  const needsResult = phase && !phase.progress.done.includes('REWARDS') && (wanted.opponents || hasRewards);
  const [others, library, outcome] = await Promise.all([
    inBatches(
      wanted.others ? relatedIds(situation, wanted, named) : [],
      async (id) => (await call.streams.find(CREW, id))?.state ?? [],
    ),
    libraryId ? loadLibrary(call, libraryId) : undefined,
    needsResult ? presentOutcome(call, crew.id, phase.game) : undefined,
  ]);
  return { crew, settings, library, outcome, others: others.flat(), actsFor: [], isOrganiser: false };
}
