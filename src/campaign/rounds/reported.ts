// The fixture that a waiting report will fill. It is the same however late the report is confirmed.
import type { PaperReport } from '../reports.ts';
import type { Campaign } from '../state.ts';
import { lastRoundFor, type Placeable, roundFor, withGamePlaced } from './attaching.ts';
import { type Fixture, isBetween, type Round } from './round.ts';

type Schedule = Pick<Campaign, 'rounds' | 'reports'>;

interface Meeting extends Partial<Pick<PaperReport, 'gameId' | 'roundsMade'>> {
  readonly crewIds: readonly string[];
  /** Null is now. */
  readonly playedAt: number | null;
}

function placeable({ crewIds, playedAt, roundsMade }: Meeting): Placeable {
  const sides = crewIds.map((crewId) => ({ crewId }));
  return { sides, roundsMade, startedAt: playedAt ?? 0, ...(playedAt && { dated: true }) };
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
export function reportsFor(schedule: Schedule, { number }: Round, crewIds: readonly string[]): PaperReport[] {
  return [...roundsOfReports(schedule, crewIds)].flatMap(([report, own]) =>
    (own ? own === number : lastRoundFor(schedule.rounds, placeable(report)) >= number) ? report : [],
  );
}

/** Whether its crews have sat down. A paper game that they have reported will fill it once that is confirmed. */
export function hasBegun(schedule: Schedule, round: Round, { game, crewIds }: Fixture): boolean {
  return Boolean(game) || reportsFor(schedule, round, crewIds).length > 0;
}

/** An earlier report whose fixture this game would take. */
export function reportInTheWay(schedule: Schedule, meeting: Meeting): PaperReport | undefined {
  const own = schedule.reports.findIndex(({ gameId }) => gameId === meeting.gameId);
  const reports = own < 0 ? schedule.reports : schedule.reports.slice(0, own);
  const earlier = [...roundsOfReports({ rounds: schedule.rounds, reports }, meeting.crewIds)];
  return earlier.find(([, number]) => number && number === roundFor(schedule.rounds, placeable(meeting))?.number)?.[0];
}
