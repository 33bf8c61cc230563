// Players' reports of paper games, from when they are made until they are confirmed or declined.
import type { Crew } from '../crew/state.ts';
import type { PaperDetails } from '../game/paper.ts';
import type { Result } from '../game/state.ts';
import { DAY_MS } from '../kernel/days.ts';
import { Fault } from '../kernel/fault.ts';
import type { Objective } from '../rules/set-up/objectives.ts';
import type { CampaignEvent } from './events.ts';
import type { Campaign, GameSummary } from './state.ts';

export const MAX_REPORTS = 200;
export const MAX_REPORTS_BY_CREW = 5;

export interface PaperReport extends PaperDetails {
  /** The id that the game has once it is confirmed. */
  readonly gameId: string;
  /** The crew that reported it, and then its opponent. */
  readonly crewIds: readonly [string, string];
  readonly result: Result | null;
  readonly standUpFight: boolean;
  readonly playedAt: number;
  /** These two are set as its entry is folded, unless it came with a file that has them. */
  readonly reportedAt?: number;
  /** How many rounds there were then, with any draft. Its game fills no fixture of a later one. */
  readonly roundsMade?: number;
  readonly objective: Objective | null;
  readonly note: string | null;
  /** The reporter knows that it looks like a duplicate, and says that it is not. */
  readonly anotherGame: boolean;
}

export function summaryOf(
  { gameId, playedAt, result, objective }: PaperReport,
  crews: readonly Pick<Crew, 'id' | 'name' | 'reach'>[],
): GameSummary {
  const sides = crews.map(({ id, name, reach }) => ({ crewId: id, name, reach }));
  return { gameId, startedAt: playedAt, paper: true, sides, result, objective };
}

type Meeting = { readonly crewIds: readonly string[]; readonly playedAt: number };

/** The same crews less than a day apart. Calendar days would not do, as the club's time zone is not known. */
export function looksTheSame(a: Meeting, b: Meeting): boolean {
  return a.crewIds.every((crewId) => b.crewIds.includes(crewId)) && Math.abs(a.playedAt - b.playedAt) < DAY_MS;
}

export function assertRoomToReport({ reports }: Campaign, crewId: string): void {
  const own = reports.filter(({ crewIds }) => crewIds[0] === crewId);
  if (own.length < MAX_REPORTS_BY_CREW && reports.length < MAX_REPORTS) return;
  const message = `${MAX_REPORTS_BY_CREW} reports by a crew, and ${MAX_REPORTS} in a campaign, can wait at once. Have some confirmed or declined first.`;
  throw new Fault('LIMIT_EXCEEDED', message);
}

export function applyToReports(
  { reports, rounds }: Campaign,
  event: CampaignEvent,
  at: number,
): readonly PaperReport[] {
  switch (event.type) {
    case 'GameReported': {
      const { reportedAt = at, roundsMade = rounds.length } = event.report;
      return [...reports, { ...event.report, reportedAt, roundsMade }];
    }
    case 'GameStarted':
    case 'ReportDeclined':
      return reports.filter(({ gameId }) => gameId !== event.game.gameId);
    case 'CrewLeft':
      return reports.filter(({ crewIds }) => !crewIds.includes(event.crewId));
    default:
      return reports;
  }
}
