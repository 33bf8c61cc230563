// The fixture that a waiting report will fill. It is the same however late the report is confirmed.
import type { PaperReport } from '../reports.ts';
import type { Campaign } from '../state.ts';
import { lastRoundFor, type Placeable, roundFor, withGamePlaced } from './attaching.ts';
import { type Fixture, isBetween, pairs, type Round } from './round.ts';

type Schedule = Pick<Campaign, 'rounds' | 'reports'>;

function placeable({ crewIds, playedAt, reportedAt, roundsMade }: PaperReport): Placeable {
  return { sides: crewIds.map((crewId) => ({ crewId })), startedAt: playedAt, dated: true, reportedAt, roundsMade };
}

/** The two crews' reports in the order that they were made, each with the published round that waits for it, if any. */
function roundsOfReports(
  { rounds, reports }: Schedule,
  crewIds: readonly string[],
): Map<PaperReport, number | undefined> {
  const numbers = new Map<PaperReport, number | undefined>();
  let left = rounds;
  for (const report of reports.filter((each) => isBetween(each, crewIds))) {
    const game = placeable(report);
    numbers.set(report, roundFor(left, game)?.number);
    left = withGamePlaced(left, game, { gameId: report.gameId, over: false, result: null }) ?? left;
  }
  return numbers;
}

/** The reports that a fixture of these crews in this round would take. It need not be published, or even paired, yet. */
export function reportsFor(schedule: Schedule, number: number, crewIds: readonly string[]): PaperReport[] {
  return [...roundsOfReports(schedule, crewIds)].flatMap(([report, own]) =>
    (own ? own === number : lastRoundFor(schedule.rounds, placeable(report)) >= number) ? report : [],
  );
}

/** Whether its crews have sat down. A paper game that they have reported will fill it once that is confirmed. */
export function hasBegun(schedule: Schedule, round: Round, { game, crewIds }: Fixture): boolean {
  return Boolean(game) || reportsFor(schedule, round.number, crewIds).length > 0;
}

/** A draft can still be paired again, and so can one that is made in place of a discarded draft. */
function mayFillFixture(rounds: readonly Round[], report: PaperReport): boolean {
  const last = lastRoundFor(rounds, placeable(report));
  return (
    last > rounds.length || rounds.slice(0, last).some((round) => !round.published || pairs(round, report.crewIds))
  );
}

/**
 * An earlier report that two crews must answer before this game of theirs counts. It does not matter whether their
 * fixture is open today, since a strike can open it.
 */
export function reportInTheWay(
  { rounds, reports }: Schedule,
  { gameId, crewIds }: { readonly gameId?: string; readonly crewIds: readonly string[] },
): PaperReport | undefined {
  const own = reports.findIndex((report) => report.gameId === gameId);
  const earlier = own < 0 ? reports : reports.slice(0, own);
  return earlier.find((report) => isBetween(report, crewIds) && mayFillFixture(rounds, report));
}
