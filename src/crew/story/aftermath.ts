// A whole Story Phase, recorded in one call.
import { DAY_MS } from '../../kernel/days.ts';
import { accept, type Decision, refused } from '../../kernel/decision.ts';
import { id, optional, type Parsed, type Shape } from '../../kernel/fields.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { signed, titled } from '../../kernel/words.ts';
import type { Library } from '../../rules/lists/library.ts';
import { refusal } from '../../rules/refusal.ts';
import { differences } from '../edit.ts';
import type { CrewEvent } from '../events.ts';
import { inOrderOfPlay, type PlayedGame } from '../played.ts';
import { modelIn } from '../sheet.ts';
import type { Crew, Sheet } from '../state.ts';
import { amended, amendmentFields, type ModelChange } from './amend.ts';
import { IMPORTED, type Phase } from './phase.ts';

export const aftermathFields = {
  gameId: optional(
    id,
    'A game whose Story Phase the crew owes. With it, a second aftermath for that game is refused. Left out, it is the latest game or, once that is done, another of that night or one that was entered since. An older game must be named.',
  ),
  ...amendmentFields,
};
export type Aftermath = Parsed<Shape<typeof aftermathFields>>;

export function isSettleBarred({ lastGame }: Crew): boolean {
  return lastGame?.standUpFight ?? false;
}

function checkOwed(crew: Crew, gameId: string): Refusal | undefined {
  if (crew.owed.some((phase) => phase.id === gameId)) return undefined;
  if (gameId !== crew.lastGame?.gameId)
    return refusal('NOT_LAST_GAME', `${crew.name} owes no Story Phase for that game.`, 'STORY_OWED', ['gameId']);
  const message = `${crew.name} has recorded that game's aftermath. To correct it, edit the crew.`;
  return { ...refusal('ALREADY_DONE', message, undefined, ['gameId']), remedy: 'editCrew' };
}

function fate({ dead, capturedBy, freed, absent, absentForOneGame }: ModelChange): string {
  if (dead) return 'dead';
  if (capturedBy) return 'captured';
  if (freed) return 'freed';
  if (absentForOneGame) return 'Absent for one game';
  return absent ? 'Absent' : 'changed';
}

function told(crew: Crew, input: Aftermath, { tier, goalsComplete, homeTurf }: Partial<Sheet>): string[] {
  return [
    ...signed([
      [input.caps, 'Cap'],
      [input.parts, 'Part'],
      [input.scoutingPoints, 'Scouting Point'],
      [input.reach, 'Reach'],
      [input.xp ?? 0, 'XP'],
    ]),
    tier && `Tier ${tier}`,
    goalsComplete && 'Tier 3 Goals complete',
    homeTurf !== undefined && (homeTurf ? `Home Turf: ${titled(homeTurf)}` : 'now Nomadic'),
    input.settled && 'it Settles',
    input.hydraSpent && 'a Hydra spent',
    ...input.models.map((one) => `${modelIn(crew, one.modelId).name} is ${fate(one)}`),
    ...input.recruits.map((recruit) => `${recruit.name} is recruited`),
  ].filter((part) => typeof part === 'string');
}

/**
 * With no game named, an older game's phase is not taken for the latest's: only one of the same night, one entered
 * since, or one whose game is not on record and so cannot be named. A restored crew's `games` must have the imported ones.
 */
export function phaseFor({ owed, lastGame, games }: Crew, gameId: string | null | undefined): Phase | undefined {
  if (gameId) return owed.find(({ id }) => id === gameId);
  const lastId = lastGame?.gameId ?? inOrderOfPlay(games).at(-1)?.gameId;
  const last = games.findIndex((game) => game.gameId === lastId);
  const { at = 0, dateUnknown } = games[last] ?? {};
  // A game of unknown date only borrows the day of one that was put after it.
  const isSameNight = (game: PlayedGame): boolean => at - game.at < DAY_MS && (dateUnknown || !game.dateUnknown);
  const isRecent = new Map(games.map((game, i) => [game.gameId, i > last || isSameNight(game)]));
  // Until an imported crew plays again, its file's `owesAftermath` is for its latest game.
  const ofFile = lastGame?.gameId ? undefined : owed.find(({ id }) => id === IMPORTED);
  return (
    owed.find(({ id }) => id === lastId) ??
    ofFile ??
    owed.findLast(({ id }) => isRecent.get(id)) ??
    owed.findLast(({ id, demand }) => !demand && !isRecent.has(id))
  );
}

/** An aftermath that settled no phase would count a second time when that phase was recorded. */
function checkNoOlderOwed({ name, owed }: Crew): Refusal | undefined {
  const older = owed.findLast(({ demand }) => !demand);
  if (!older) return undefined;
  const message = `${name} has recorded its latest game's aftermath, and owes one for an earlier game. Say which game this is for.`;
  return { ...refusal('NOT_LAST_GAME', message, 'STORY_OWED', ['gameId']), gameId: older.id };
}

/** One event, so that it applies whole or not at all. It stands in for what is left of the game's Story Phase. */
export function aftermath(crew: Crew, input: Aftermath, library?: Library): Decision<CrewEvent> {
  const phase = phaseFor(crew, input.gameId);
  const game = phase?.game ?? crew.lastGame;
  const unowed = input.gameId ? checkOwed(crew, input.gameId) : checkNoOlderOwed(crew);
  const after = (phase ? undefined : unowed) ?? amended(crew, input, game, library);
  if ('code' in after) return refused(after);
  const changes = differences(crew, after);
  const gameId = game?.gameId ?? null;
  return accept({
    type: 'AftermathRecorded',
    gameId,
    phaseId: phase?.id ?? null,
    changes,
    told: told(crew, input, changes),
  });
}
