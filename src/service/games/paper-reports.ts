// A report waits in its campaign, where the opponent finds it and a second report of the game is noticed.
import { checkOpen } from '../../campaign/places.ts';
import { assertRoomToReport, looksTheSame, type PaperReport, summaryOf } from '../../campaign/reports.ts';
import { isBetween } from '../../campaign/rounds/round.ts';
import { checkActive } from '../../crew/availability.ts';
import type { Crew } from '../../crew/state.ts';
import { paperDetails, paperFields, playedAt } from '../../game/paper.ts';
import { statedResult } from '../../game/play/ending.ts';
import { newGame } from '../../game/steps/challenge.ts';
import { dayOf } from '../../kernel/days.ts';
import { Fault, hasNo } from '../../kernel/fault.ts';
import { defaulted, flag, id, optional, reason, required, shape } from '../../kernel/fields.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { refusal } from '../../rules/refusal.ts';
import type { Receipt } from '../../store/item.ts';
import { outcomeOf, type Transaction } from '../../store/transaction.ts';
import { type Call, idempotencyField, operation } from '../request/call.ts';
import { CAMPAIGN, CREW, GAME, type GameOutcome, type GameStream } from '../request/kinds.ts';
import { organises, rightOver } from '../request/rights.ts';
import { assertStorable } from '../writes/campaign-size.ts';
import { writeGame } from '../writes/games.ts';
import { placeInPlay } from './backdating.ts';
import { alreadyReported, checkNotOnRecord, reportedByAnother } from './duplicates.ts';
import { checkExternalIdFree } from './external-ids.ts';
import {
  assertTwoCrews,
  type Challenge,
  challengeOf,
  checkFixtureFree,
  checkMeeting,
  type Meeting,
  readMeeting,
  start,
} from './meeting.ts';
import { type GamePayload, gamePayload, noGame, ownersOf, seatingOf } from './views.ts';

export interface ReportPayload {
  readonly report: PaperReport | null;
  readonly refusal?: Refusal;
}

const anotherGameField = {
  anotherGame: defaulted(flag, false, 'These crews really did play more than once that day.'),
};
const answerFields = {
  gameId: required(id, "The report's `gameId`."),
  crewId: required(id, 'The crew that answers. An organiser may give either.'),
  ...idempotencyField,
};

function challengeFor(gameId: string, { crews }: Meeting): Challenge {
  return challengeOf(gameId, crews, { practice: false, paper: true, settings: null, reported: true });
}

export const reportPaperGame = operation(
  shape('ReportPaperGameInput', "A player's word on a game that was played without the referee.", {
    crewId: required(id, 'The crew that reports it.'),
    opponentId: required(id, 'The other crew.'),
    ...idempotencyField,
    ...paperFields,
    ...anotherGameField,
  }),
  (call, input): Promise<ReportPayload> => {
    const { crewId, opponentId, standUpFight, anotherGame, objective = null, note = null } = input;
    assertTwoCrews(crewId, opponentId);
    const crewIds = [crewId, opponentId] as const;
    const gameId = call.idFor('report', input);
    const receipt = call.receipt('reportPaperGame', input);
    return call.transact(async (tx) => {
      const meeting = await readMeeting(tx, crewIds);
      const { campaign, crews } = meeting;
      const [own, other] = crews;
      const { byOrganiser = false } = await rightOver(call, own, 'OWNER_OR_ORGANISER');
      if (!campaign)
        return {
          report: null,
          refusal: refusal('NOT_IN_CAMPAIGN', `${own.name} and ${other.name} share no campaign.`),
        };
      const [first] = (await tx.replay(CAMPAIGN, campaign.id, receipt))?.commit?.events ?? [];
      if (first?.type === 'GameReported') return { report: first.report };

      const result = statedResult(newGame(challengeFor(gameId, meeting)), input);
      const now = Date.now();
      const dated = playedAt(input.playedOn, now);
      // Today's date says less than the time does: that it came before any game that the crews play next.
      const at = dated && dayOf(dated) !== dayOf(now) ? dated : now;
      const report = {
        gameId,
        crewIds,
        result,
        standUpFight,
        playedAt: at,
        objective,
        note,
        anotherGame,
        ...paperDetails(input, crewIds),
      };
      // With no date, it may be a game that was reported on any day.
      const twins = campaign.reports.filter((waiting) =>
        dated ? looksTheSame(waiting, report) : isBetween(waiting, crewIds),
      );
      const theirs = twins.find(
        (waiting) => waiting.anotherGame && waiting.crewIds[0] === opponentId && looksTheSame(waiting, report),
      );
      if (theirs) return { report: theirs, refusal: reportedByAnother(theirs) };
      if (twins[0] && !anotherGame) return { report: twins[0], refusal: alreadyReported(twins[0]) };
      const broken =
        checkOpen(campaign) ??
        checkActive(own) ??
        checkActive(other) ??
        (await checkExternalIdFree(call, campaign, input.externalId)) ??
        (anotherGame ? undefined : await checkNotOnRecord(call, meeting, at));
      if (broken) return { report: null, refusal: broken };
      assertRoomToReport(campaign, crewId);
      assertStorable(campaign, report);
      const reported = { type: 'GameReported', report, game: summaryOf(report, crews), byOrganiser } as const;
      tx.append(CAMPAIGN, campaign.id, { actor: call.playerId, receipt, events: [reported] });
      return { report };
    });
  },
);

export async function reportsOf(
  reader: Pick<Transaction, 'get'>,
  { id: crewId, campaignId }: Crew,
): Promise<PaperReport[]> {
  if (!campaignId) return [];
  return (await reader.get(CAMPAIGN, campaignId)).state.reports.filter(({ crewIds }) => crewIds.includes(crewId));
}

/** A report that waits, for a caller who may answer it. */
interface Waiting {
  readonly report: PaperReport;
  readonly meeting: Meeting;
  /** Its game, if that is stored already. Otherwise the challenge that begins it. */
  readonly from: GameStream | Challenge;
  readonly right: { readonly byOrganiser?: true };
}

const ANSWERED = refusal('ALREADY_DONE', 'That report has been confirmed, declined or withdrawn.');

function answer(
  call: Call,
  { gameId, crewId }: { gameId: string; crewId: string },
  receipt: Receipt | undefined,
  decide: (tx: Transaction, waiting: Waiting) => Promise<GameOutcome | Refusal>,
): Promise<GamePayload> {
  return call.transact(async (tx) => {
    const [{ state: crew }, stream] = await Promise.all([tx.get(CREW, crewId), tx.find(GAME, gameId)]);
    const right = await rightOver(call, crew, 'OWNER_OR_ORGANISER', 'RESULTS');
    const report = (await reportsOf(tx, crew)).find((waiting) => waiting.gameId === gameId);
    if (report) {
      const meeting = await readMeeting(tx, report.crewIds);
      const outcome = await decide(tx, { report, meeting, from: stream ?? challengeFor(gameId, meeting), right });
      return 'code' in outcome ? noGame(outcome) : gamePayload(outcome, seatingOf(meeting.crews), call.playerId);
    }
    // Once a report is answered, only its game is left.
    const game = stream?.state.game;
    if (!stream || !game?.paper || !game.sides.some((side) => side.crewId === crewId))
      throw hasNo(crew.name, 'report', gameId);
    const outcome = (await tx.replay(GAME, gameId, receipt)) ?? { stream, refusal: ANSWERED };
    return gamePayload(outcome, await ownersOf(call, game), call.playerId);
  });
}

async function rightToConfirm(call: Call, { crews: [, opponent] }: Meeting): Promise<Waiting['right']> {
  if (opponent.ownerId === call.playerId) return {};
  if (await organises(call, opponent.campaignId, 'RESULTS')) return { byOrganiser: true };
  throw new Fault('FORBIDDEN', `It is for ${opponent.name}, or an organiser, to confirm this report.`);
}

export const confirmPaperGame = operation(
  shape('ConfirmPaperGameInput', 'A report that is right.', { ...answerFields, ...anotherGameField }),
  (call, input): Promise<GamePayload> => {
    const receipt = call.receipt('confirmPaperGame', input);
    return answer(call, input, receipt, async (tx, { report, meeting, from }) => {
      const draft = { actor: call.playerId, receipt, crewId: input.crewId, ...(await rightToConfirm(call, meeting)) };
      const anotherGame = report.anotherGame || input.anotherGame;
      // The game was played before it was reported, so a crew that has retired since does not escape it.
      const crews = meeting.crews.map((crew) => ({ ...crew, retired: false })) as [Crew, Crew];
      const broken =
        checkMeeting({ ...meeting, crews }, { practice: false, paper: true }) ??
        (anotherGame ? undefined : await checkNotOnRecord(call, meeting, report.playedAt)) ??
        checkFixtureFree(meeting, report.gameId);
      if (broken) return broken;
      const paper = { ...report, ...(await placeInPlay(call, tx, meeting, report)) };
      return start(tx, meeting, { from, draft, agreed: [call.playerId], paper });
    });
  },
);

export const declinePaperGame = operation(
  shape('DeclinePaperGameInput', 'A report that is wrong.', {
    ...answerFields,
    reason: optional(reason, 'Why, for the feed.'),
  }),
  (call, input): Promise<GamePayload> => {
    const { gameId, crewId, reason: why = null } = input;
    const receipt = call.receipt('declinePaperGame', input);
    return answer(call, input, receipt, async (tx, { report, meeting, from, right }) => {
      const game = summaryOf(report, meeting.crews);
      const declined = { type: 'ReportDeclined', game, reason: why, byOrganiser: right.byOrganiser ?? false } as const;
      tx.append(CAMPAIGN, meeting.campaign?.id as string, { events: [declined] });
      // A void game is what a retry, or a late confirmation, then finds.
      const events = [...('log' in from ? [] : [from]), { type: 'GameVoided', reason: null } as const];
      return outcomeOf(await writeGame(tx, gameId, { actor: call.playerId, crewId, receipt, ...right, events }));
    });
  },
);
