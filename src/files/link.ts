// Turns a file's own references into ids, and so its crews into sheets.

import { counted } from '../campaign/evolve.ts';
import type { PaperReport } from '../campaign/reports.ts';
import type { Round } from '../campaign/rounds/round.ts';
import { NO_GAMES } from '../campaign/state.ts';
import type { Fallen } from '../crew/fallen.ts';
import { MAX_RIVALS, newSheet, rareBoxes, roster } from '../crew/sheet.ts';
import { BLANK_SHEET, type Sheet, type Tally } from '../crew/state.ts';
import type { ImportedStory } from '../crew/story/evolve.ts';
import { isStillToCome } from '../kernel/days.ts';
import { assertFits } from '../kernel/fields.ts';
import { count } from '../kernel/words.ts';
import { confirmedTicks, isOnPaper } from '../rules/set-up/rivals.ts';
import { type CrewFile, type FileCrew, refOf } from './format.ts';
import { type LinkedGame, linkGames, linkReports, linkRounds, type Named, type Refs } from './link-games.ts';
import { fitsCompressed, MAX_DEAD_BYTES } from './packed.ts';
import { mapWithPauses } from './pause.ts';
import type { Path, Report } from './report.ts';
import { withStory } from './story/link.ts';

export interface LinkedCrew extends Pick<FileCrew, 'retired' | 'settleBarred'>, ImportedStory {
  readonly ref: string;
  readonly crewId: string;
  readonly externalId: string | null;
  readonly sheet: Sheet;
  readonly tally: Tally;
  readonly left?: true;
  readonly fallen?: readonly Fallen[];
  readonly playerName?: string;
  readonly owesAftermath?: boolean;
  readonly lastPlayedAt?: number;
}

/** A mistyped year would otherwise come after every game that the crew went on to play. */
function linkLastPlayed({ name, lastPlayedAt }: FileCrew, path: Path, report: Report): number | undefined {
  if (!lastPlayedAt) return undefined;
  const at = Date.parse(lastPlayedAt);
  if (!isStillToCome(at, Date.now())) return at;
  report.warn('NOT_USED', [...path, 'lastPlayedAt'], `The date of ${name}'s latest game is still to come.`);
  return undefined;
}

export interface Ids {
  /** These two are in the order of the file's lists. */
  readonly crews: readonly string[];
  readonly otherCrews: readonly string[];
  gameId(ref: string): string;
  /** The import founds the file's own campaign. */
  readonly bringsGames: boolean;
  /** The id that a report's game will have. */
  reportId(ref: string): string;
}

export interface Linked {
  readonly crews: readonly LinkedCrew[];
  readonly games: LinkedGame[];
  readonly rounds: Round[];
  readonly reports: PaperReport[];
  /** A model holds only its captor's id, so the names of those on paper are given here. */
  readonly paperNames: ReadonlyMap<string, string>;
}

function directory(file: CrewFile, ids: Ids, report: Report): Refs {
  const named = new Map<string, Named>();
  for (const section of ['crews', 'otherCrews'] as const) {
    for (const [i, crew] of file[section].entries()) {
      const ref = refOf(crew);
      const path = [section, i, crew.ref === undefined ? 'name' : 'ref'];
      if (named.has(ref)) report.error(path, `Another crew is known as "${ref}". Give each its own ref.`);
      else named.set(ref, { crewId: ids[section][i] as string, name: crew.name });
    }
  }
  const crew: Refs['crew'] = (ref, path) => {
    if (!named.has(ref)) report.error(path, `No crew in crews or otherCrews has the ref "${ref}".`);
    return named.get(ref);
  };
  const gameRefs = new Set(file.games.map(({ ref }) => ref));
  // An export's games follow its crews, so they may be on the next page.
  const hasGame: Refs['hasGame'] = (ref, isListed) =>
    ids.bringsGames && (gameRefs.has(ref) || (isListed && Boolean(file.nextPage)));
  return { crew, gameId: ids.gameId, hasGame, reportId: ids.reportId };
}

function linkSheet(crewId: string, crew: FileCrew, path: Path, refs: Refs, report: Report): Sheet {
  const rivals = crew.rivals.flatMap(({ ref, ticks, unconfirmed }, i) => {
    const rival = refs.crew(ref, [...path, 'rivals', i, 'ref']);
    if (!rival || ticks === 0) return [];
    return { ...rival, ticks, ...(unconfirmed && { unconfirmed: Math.min(ticks, unconfirmed) }) };
  });
  if (rivals.length > MAX_RIVALS) report.attempt([...path, 'rivals'], () => assertFits("A crew's Rivals", rivals));
  const models = crew.models.map((model, i) => ({
    ...model,
    captiveOf: model.captiveOf && refs.crew(model.captiveOf, [...path, 'models', i, 'captiveOf'])?.crewId,
  }));
  const chems = report.attempt(path, () => rareBoxes(crew.rareChems)) ?? [];
  const sheet = report.attempt(path, () => newSheet(crewId, { ...crew, rareChems: [], models }, rivals));
  return { ...(sheet ?? { ...BLANK_SHEET, name: crew.name, rivals }), chems };
}

function linkFallen(id: string, { name, models, fallen }: FileCrew, path: Path, report: Report): Fallen[] | undefined {
  if (!fallen?.length) return undefined;
  const given = fallen.map(({ model }) => model);
  const dead = roster({ id, name, models: [], modelsMade: models.length }, given);
  const linked = dead.map((model, i) => ({ model, at: Date.parse(fallen[i]?.diedAt ?? ''), version: 1, gameId: null }));
  if (!fitsCompressed(linked, MAX_DEAD_BYTES))
    report.error([...path, 'fallen'], `A crew's dead may take ${MAX_DEAD_BYTES / 1000} KB at most, once compressed.`);
  return linked;
}

function statedTally({ played, ...results }: FileCrew['record'] & {}, path: Path, report: Report): Tally {
  const decided = results.wins + results.draws + results.losses;
  if ((played ?? decided) < decided)
    report.error([...path, 'record'], `Its wins, draws and losses come to ${decided}, but it has played ${played}.`);
  return { played: played ?? decided, ...results };
}

/** `stored` are the ids of other crews that are on this server, whose sheets cannot list a new crew yet. */
function flagDisagreements(crews: readonly LinkedCrew[], stored: ReadonlySet<string>, report: Report): void {
  const sheets = new Map(
    crews.map(({ crewId, sheet }) => [crewId, new Map(sheet.rivals.map((rival) => [rival.crewId, rival.ticks]))]),
  );
  for (const [i, { crewId, sheet }] of crews.entries()) {
    for (const rival of sheet.rivals) {
      if (!sheets.has(rival.crewId) && !stored.has(rival.crewId)) continue;
      const theirs = sheets.get(rival.crewId)?.get(crewId) ?? 0;
      if (theirs >= rival.ticks) continue;
      const counted = Math.max(theirs, confirmedTicks(sheet, rival.crewId));
      const message = `${sheet.name} has ${count(rival.ticks, 'tick')} with ${rival.name}, whose sheet has ${theirs}. Their next game goes on from ${counted}.`;
      report.warn('RIVALS_DISAGREE', ['crews', i, 'rivals'], message);
    }
  }
}

export async function link(file: CrewFile, ids: Ids, report: Report): Promise<Linked> {
  const refs = directory(file, ids, report);
  const games = linkGames(file, refs, report);
  const tallies = new Map<string, Tally>();
  for (const game of games)
    for (const { crewId } of game.sides) tallies.set(crewId, counted(tallies.get(crewId) ?? NO_GAMES, crewId, game));

  // A second run knows a crew by a digest of this, so its fields keep their order.
  const sheets = await mapWithPauses(file.crews, (crew, i): LinkedCrew => {
    const [crewId, path] = [ids.crews[i] as string, ['crews', i]];
    const { name, externalId = null, retired, settleBarred, record } = crew;
    if (crew.inLiveGame)
      report.warn('IN_LIVE_GAME', path, `${name} was exported during a game, and comes as it was before that game.`);
    const sheet = linkSheet(crewId, crew, path, refs, report);
    const fallen = linkFallen(crewId, crew, path, report);
    const tally = record ? statedTally(record, path, report) : (tallies.get(crewId) ?? NO_GAMES);
    return {
      ref: refOf(crew),
      crewId,
      externalId,
      retired,
      settleBarred,
      sheet,
      tally,
      left: crew.left || undefined,
      fallen,
      playerName: crew.playerName ?? undefined,
      owesAftermath: crew.owesAftermath ?? undefined,
      lastPlayedAt: linkLastPlayed(crew, path, report),
    };
  });
  const crews = await mapWithPauses(sheets, (crew, i) =>
    withStory(crew, file.crews[i] as FileCrew, sheets, ['crews', i], refs, report),
  );
  const stored = ids.otherCrews.filter((crewId, i) => crewId === file.otherCrews[i]?.crewId);
  flagDisagreements(crews, new Set(stored), report);
  const paperNames = new Map(
    ids.otherCrews.flatMap((crewId, i) => (isOnPaper(crewId) ? [[crewId, file.otherCrews[i]?.name ?? '']] : [])),
  );
  const rounds = linkRounds(file, refs, report);
  return { crews, games, rounds, reports: linkReports(file, refs, report), paperNames };
}
