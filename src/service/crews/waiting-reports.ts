// What a crew cannot do while a report of its paper game waits to be confirmed.
import type { PaperReport } from '../../campaign/reports.ts';
import { playedAfter } from '../../crew/played.ts';
import { phaseFor } from '../../crew/story/aftermath.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { refusal } from '../../rules/refusal.ts';
import type { CrewTurn } from './crew-move.ts';

function reportsOf({ crew, campaign }: CrewTurn): PaperReport[] {
  return campaign?.reports.filter(({ crewIds }) => crewIds.includes(crew.id)) ?? [];
}

function waiting({ crew }: CrewTurn, { gameId }: PaperReport, advice = ''): Refusal {
  const message = `A report of a paper game of ${crew.name} is waiting. It must be confirmed or declined first.${advice}`;
  return { ...refusal('GAMES_UNFINISHED', message), gameId };
}

/** A game can be confirmed only between two members, so leaving would cost the other crew its result. */
export function checkNoReportWaits(turn: CrewTurn): Refusal | undefined {
  const [report] = reportsOf(turn);
  return report && waiting(turn, report);
}

/** An aftermath that may be for a reported game: its confirmation would end that aftermath's absences, and owe another. */
export function checkNotEarly(turn: CrewTurn, gameId: string | null | undefined): Refusal | undefined {
  const phase = phaseFor(turn.crew, gameId);
  if (!phase) return checkNoReportWaits(turn);
  if (gameId) return undefined;
  const isBeforeIt = ({ playedAt: at, reportedAt: enteredAt }: PaperReport): boolean =>
    playedAfter(turn.crew.games, { at, enteredAt }).some((game) => game.gameId === phase.id);
  const report = reportsOf(turn).find((each) => !isBeforeIt(each));
  return report && waiting(turn, report, ' If this is for an earlier game, say which.');
}
