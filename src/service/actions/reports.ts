// Reporting a paper game, and answering the report.
import type { PaperReport } from '../../campaign/reports.ts';
import { reportInTheWay } from '../../campaign/rounds/reported.ts';
import type { Crew } from '../../crew/state.ts';
import type { Option } from '../../game/move.ts';
import type { CampaignTurn } from '../campaigns/campaign-move.ts';
import { activeMembers } from '../campaigns/members.ts';
import type { CrewGuards, CrewTurn } from '../crews/crew-move.ts';
import * as reports from '../games/paper-reports.ts';
import { hasRight } from '../request/rights.ts';
import { type OperationMove, operationMove } from './operation-move.ts';

export interface ReportTurn extends CampaignTurn {
  readonly report: PaperReport;
  /** The crew that reported it, and then its opponent. */
  readonly crews: readonly [Crew, Crew];
}

type ReportMove = OperationMove<ReportTurn>;

const forms = () => import('./paper-form.ts');

export const reportPaperGame = operationMove<OperationMove<CrewTurn> & CrewGuards>(reports.reportPaperGame, {
  about:
    'Reports a paper game between two crews of a campaign. It counts once the opponent or an organiser confirms it.',
  label: 'Report a paper game',
  kind: 'OPTIONAL',
  by: 'OWNER_OR_ORGANISER',
  whilePlaying: true,
  route: ['POST', '/paper-reports'],
  payload: 'ReportPaperGamePayload',
  madeOn: ['crewId'],
  offered: ({ campaign }) => campaign !== null && !campaign.closedAt && activeMembers(campaign).length > 1,
  form: async ({ crew, campaign }) => (await forms()).paperGameForm(campaign ? activeMembers(campaign) : [], crew),
});

/** The crew that the caller answers for: the opponent if it can, as only that can confirm. */
function answering({ call, campaign, crews }: ReportTurn): Crew | undefined {
  return crews.findLast((crew) => hasRight(call, crew, campaign, 'OWNER_OR_ORGANISER', 'RESULTS'));
}

function isOpponent(turn: ReportTurn): boolean {
  return answering(turn) === turn.crews[1];
}

function answerAs(turn: ReportTurn, label: string): Option<Record<string, unknown>>[] {
  const crew = answering(turn);
  return crew ? [{ label, input: { crewId: crew.id } }] : [];
}

function claimOf({ report: { result }, crews }: ReportTurn): string {
  const winner = crews.find(({ id }) => id === result?.winnerId);
  const outcome = winner ? `${winner.name} won` : result ? 'a draw' : 'no result';
  return `${crews[0].name} v ${crews[1].name}: ${outcome}.`;
}

/** What must happen before it can be confirmed, in words. */
function awaited({ campaign, report, crews }: ReportTurn): string | undefined {
  const busy = crews.find(({ playing }) => playing);
  if (busy) return `${busy.name} has finished its game`;
  return reportInTheWay(campaign, report) && 'the report of their earlier game is answered';
}

const confirmPaperGame = operationMove<ReportMove>(reports.confirmPaperGame, {
  about: "The opponent or an organiser confirms a report, which records the game's ticks, Step 1 Reach and result.",
  label: 'Confirm the game',
  warning: (turn) => `${claimOf(turn)} It counts from now on, and only an organiser can strike it.`,
  kind: 'AWAITED',
  route: ['POST', '/games/{id}/confirm-paper-game'],
  payload: 'GamePayload',
  madeOn: ['gameId'],
  freeForm: true,
  offered: (turn) => isOpponent(turn) && !awaited(turn),
  options: (turn) => answerAs(turn, 'Confirm the game'),
  form: async (turn) => ({
    properties: { crewId: { const: answering(turn)?.id }, anotherGame: (await forms()).ANOTHER_GAME },
  }),
});

function declineLabel(turn: ReportTurn): string {
  return isOpponent(turn) ? 'Decline the report' : 'Withdraw the report';
}

function whyNotConfirmed(turn: ReportTurn): string {
  const first = awaited(turn);
  return first ? ` If it is right, leave it: it can be confirmed once ${first}.` : '';
}

const declinePaperGame = operationMove<ReportMove>(reports.declinePaperGame, {
  about: 'Either crew or an organiser declines a report, which then counts for nothing.',
  label: declineLabel,
  warning: (turn) => `${claimOf(turn)} That report is dropped, and counts for nothing.${whyNotConfirmed(turn)}`,
  kind: 'OPTIONAL',
  route: ['POST', '/games/{id}/decline-paper-game'],
  payload: 'GamePayload',
  madeOn: ['gameId'],
  freeForm: true,
  options: (turn) => answerAs(turn, declineLabel(turn)),
  form: (turn) => ({ properties: { crewId: { const: answering(turn)?.id } } }),
});

export const REPORT_MOVES: Readonly<Record<string, ReportMove>> = { confirmPaperGame, declinePaperGame };
