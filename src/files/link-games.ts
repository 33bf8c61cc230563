// A file's games, rounds and reports, with ids for its references.
import type { PaperReport } from '../campaign/reports.ts';
import type { Round } from '../campaign/rounds/round.ts';
import type { GameSummary } from '../campaign/state.ts';
import { paperDetails } from '../game/paper.ts';
import type { CrewFile, FileGame } from './format.ts';
import { linkGains } from './gains.ts';
import type { Path, Report } from './report.ts';

export interface Named {
  readonly crewId: string;
  readonly name: string;
}

export interface LinkedGame extends Omit<GameSummary, 'gameId' | 'startedAt'> {
  /** Null is a time that the file does not give. */
  readonly startedAt: number | null;
  /** A game with no ref gets its id from its place in the file. */
  readonly gameId?: string;
  readonly spareUntil?: number;
  readonly removedReach?: Readonly<Record<string, number>>;
}

/** Turns a file's own references into ids. */
export interface Refs {
  /** It reports a crew that the file lacks. */
  crew(ref: string, path: Path): Named | undefined;
  gameId(ref: string): string;
  /** Whether the import brings that game too, so that its id will lead to it. `isListed` is the export's word for it. */
  hasGame(ref: string, isListed: boolean): boolean;
  reportId(ref: string): string;
}

/** `pair` are the refs of the two crews, and `ids` their ids. */
function linkResult(
  { winner, draw }: Pick<FileGame, 'winner' | 'draw'>,
  pair: readonly string[],
  ids: readonly string[],
  path: Path,
  report: Report,
): GameSummary['result'] {
  const winnerId = winner ? ids[pair.indexOf(winner)] : undefined;
  if (winner && winnerId === undefined) report.error([...path, 'winner'], `"${winner}" is not one of the sides.`);
  if (winner && draw) report.error([...path, 'draw'], 'A game has a winner or is a draw, not both.');
  return winnerId !== undefined || draw ? { winnerId: winnerId ?? null } : null;
}

function linkDetails(
  { attacker, externalId }: Pick<FileGame, 'attacker' | 'externalId'>,
  pair: readonly string[],
  ids: readonly string[],
  path: Path,
  report: Report,
): Pick<GameSummary, 'attackerId' | 'externalId'> {
  const attackerId = attacker ? ids[pair.indexOf(attacker)] : undefined;
  if (attacker && attackerId === undefined)
    report.error([...path, 'attacker'], `"${attacker}" is not one of the sides.`);
  return { ...(attackerId && { attackerId }), ...(externalId && { externalId }) };
}

export function linkGames({ games }: CrewFile, refs: Refs, report: Report): LinkedGame[] {
  const taken = new Set<string>();
  return games.map((game, i) => {
    const { ref, paper, playedAt, endedAt, recordedAt, reportedAt, objective, hazard } = game;
    const path = ['games', i];
    const sides = game.sides.map((side, n) => {
      const crew = refs.crew(side.ref, [...path, 'sides', n, 'ref']);
      const name = side.name ?? crew?.name ?? '';
      const { crewId = '' } = crew ?? {};
      const gave = side.gave ? linkGains(side.gave, crewId) : undefined;
      const openingTicks = side.openingTicks?.flatMap(({ ref: rivalRef, ticks, unconfirmed }, r) => {
        const rival = refs.crew(rivalRef, [...path, 'sides', n, 'openingTicks', r, 'ref']);
        return rival ? { ...rival, ticks, ...(unconfirmed && { unconfirmed }) } : [];
      });
      return { crewId, name, reach: side.reach, score: side.score ?? undefined, gave, openingTicks };
    });
    const removedReach = game.sides.flatMap(({ lastReach }, n) => (lastReach ? [[sides[n]?.crewId, lastReach]] : []));
    const pair = game.sides.map((side) => side.ref);
    const crewIds = sides.map(({ crewId }) => crewId);
    if (pair[0] === pair[1]) report.error([...path, 'sides'], 'A crew cannot play itself.');
    const result = linkResult(game, pair, crewIds, path, report);
    if (ref && taken.has(ref)) report.error([...path, 'ref'], `Another game is known as "${ref}".`);
    if (ref) taken.add(ref);
    return {
      startedAt: playedAt ? Date.parse(playedAt) : null,
      paper,
      sides,
      result,
      ...(endedAt && { endedAt: Date.parse(endedAt) }),
      ...(recordedAt && { recordedAt: Date.parse(recordedAt) }),
      ...(reportedAt && { reportedAt: Date.parse(reportedAt) }),
      ...(objective && { objective }),
      ...(hazard && { hazard }),
      ...(game.disputed && !result && { disputed: true as const }),
      ...(ref && { gameId: refs.gameId(ref) }),
      ...linkDetails(game, pair, crewIds, path, report),
      ...(game.spareUntil && { spareUntil: game.spareUntil }),
      ...(removedReach.length > 0 && { removedReach: Object.fromEntries(removedReach) }),
    };
  });
}

export function linkRounds(file: CrewFile, refs: Refs, report: Report): Round[] {
  const gameRefs = new Set(file.games.map(({ ref }) => ref));
  return (file.rounds ?? []).map(
    ({ number, draft, fixtures, byes, away, chosen, draftedAt, publishedAt }, n): Round => {
      const path = ['rounds', n];
      const met = new Set<string>();
      const idsOf = (crews: readonly string[], within: Path): string[] =>
        crews.map((ref, i) => {
          if (met.has(ref)) report.error([...within, i], `"${ref}" is in this round twice.`);
          met.add(ref);
          return refs.crew(ref, [...within, i])?.crewId ?? '';
        });
      return {
        number,
        published: !draft,
        fixtures: fixtures.map(({ crews, forecast, game, repeat }, i) => {
          const at = [...path, 'fixtures', i];
          const crewIds = idsOf(crews, [...at, 'crews']) as [string, string];
          // On a later page, its game may be on an earlier one.
          if (game && !file.page && !gameRefs.has(game.ref))
            report.error([...at, 'game', 'ref'], `No game has the ref "${game.ref}".`);
          const result = game ? linkResult(game, crews, crewIds, [...at, 'game'], report) : null;
          return {
            crewIds,
            forecast: forecast
              ? {
                  ...forecast,
                  reputations: forecast.reputations as [number, number],
                  trigger: forecast.trigger ?? null,
                }
              : null,
            game: game ? { gameId: refs.gameId(game.ref), over: true, result } : null,
            ...(repeat && { repeat }),
          };
        }),
        byes: idsOf(byes, [...path, 'byes']),
        away: idsOf(away, [...path, 'away']),
        ...(chosen && { chosen: chosen.flatMap((ref, i) => refs.crew(ref, [...path, 'chosen', i])?.crewId ?? []) }),
        ...(draftedAt && { draftedAt: Date.parse(draftedAt) }),
        ...(publishedAt && { publishedAt: Date.parse(publishedAt) }),
      };
    },
  );
}

export function linkReports(file: CrewFile, refs: Refs, report: Report): PaperReport[] {
  const taken = new Set(file.games.map(({ ref }) => ref));
  return (file.reports ?? []).map((given, i) => {
    const { ref, crews, playedAt, reportedAt, standUpFight, objective = null, note = null, anotherGame } = given;
    const path = ['reports', i];
    if (taken.has(ref)) report.error([...path, 'ref'], `Another game is known as "${ref}".`);
    taken.add(ref);
    if (crews[0] === crews[1]) report.error([...path, 'crews'], 'A crew cannot play itself.');
    const crewIds = crews.map((crew, n) => refs.crew(crew, [...path, 'crews', n])?.crewId ?? '') as [string, string];
    const result = linkResult(given, crews, crewIds, path, report);
    const gameId = refs.reportId(ref);
    return {
      gameId,
      crewIds,
      result,
      standUpFight,
      ...(typeof given.roundsMade === 'number' && { roundsMade: given.roundsMade }),
      playedAt: Date.parse(playedAt),
      ...(reportedAt && { reportedAt: Date.parse(reportedAt) }),
      objective,
      note,
      anotherGame,
      ...paperDetails({ ...given, ...linkDetails(given, crews, crewIds, path, report) }, crewIds),
    };
  });
}
