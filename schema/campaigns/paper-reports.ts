import type { PaperReport } from '../../src/campaign/reports.ts';
import type { ReportPayload } from '../../src/service/games/paper-reports.ts';
import { ResultType } from '../games/result.ts';
import { builder } from '../kit/builder.ts';
import { REFUSAL_FIELD } from '../kit/refusal.ts';
import { HazardType } from '../rules/hazards.ts';
import { ObjectiveType } from '../rules/objectives.ts';

export const PaperReportType = builder.objectRef<PaperReport>('PaperReport').implement({
  description: "A player's report of a paper game, which counts for nothing until it is confirmed.",
  fields: (t) => ({
    gameId: t.exposeID('gameId', {
      description: 'For `confirmPaperGame` or `declinePaperGame`. The game will have it.',
    }),
    crewId: t.id({ description: 'The crew that reported it.', resolve: ({ crewIds }) => crewIds[0] }),
    opponentId: t.id({ description: 'The crew that is to confirm it.', resolve: ({ crewIds }) => crewIds[1] }),
    result: t.expose('result', { type: ResultType, nullable: true, description: 'The result, if one was given.' }),
    standUpFight: t.exposeBoolean('standUpFight', { description: 'It was a Stand-up Fight.' }),
    playedAt: t.expose('playedAt', { type: 'DateTime', description: 'Noon UTC on its date, or when it was reported.' }),
    objective: t.expose('objective', { type: ObjectiveType, nullable: true, description: 'What it was played for.' }),
    attackerId: t.exposeID('attackerId', {
      nullable: true,
      description: 'The Attacker, if it had one and that is known.',
    }),
    externalId: t.exposeString('externalId', {
      nullable: true,
      description: 'Its id in another system, if it was given one.',
    }),
    hazard: t.expose('hazard', { type: HazardType, nullable: true, description: 'Its Hazard, if one was given.' }),
    score: t.int({ nullable: true, description: "The reporter's score.", resolve: ({ scores }) => scores?.[0] }),
    opponentScore: t.int({
      nullable: true,
      description: "Its opponent's score.",
      resolve: ({ scores }) => scores?.[1],
    }),
    note: t.exposeString('note', { nullable: true, description: "The reporter's note." }),
  }),
});

builder.objectRef<ReportPayload>('ReportPaperGamePayload').implement({
  description: 'The answer to a report.',
  fields: (t) => ({
    report: t.expose('report', {
      type: PaperReportType,
      nullable: true,
      description: 'The report or, on `DUPLICATE_GAME`, the one that was already waiting.',
    }),
    refusal: t.expose('refusal', REFUSAL_FIELD),
  }),
});
