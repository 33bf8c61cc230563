// What a crew cannot do while a report of its paper game waits to be confirmed.
import type { PaperReport } from '../../campaign/reports.ts';
import { phaseFor } from '../../crew/story/aftermath.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { refusal } from '../../rules/refusal.ts';
import { placeAmong } from '../request/order-of-play.ts';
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
export async function checkNotEarly(turn: CrewTurn, gameId: string | null | undefined): Promise<Refusal | undefined> {
  const phase = phaseFor(turn.crew, gameId);
  if (!phase) return checkNoReportWaits(turn);
  if (gameId) return undefined;
  for (const report of reportsOf(turn)) {
    const { later } = await placeAmong(turn.call, turn.crew, { at: report.playedAt, enteredAt: report.reportedAt });
    if (!later.some((game) => game.gameId === phase.id))
      return waiting(turn, report, ' If this is for an earlier game, say which.');
  }
  return undefined;
}
