// A game that was played without the referee has a start and an end, and nothing between.
import { isStillToCome } from '../kernel/days.ts';
import { badInput } from '../kernel/fault.ts';
import { day, defaulted, flag, id, optional, type Parsed, reason, type Shape, text } from '../kernel/fields.ts';
import { listed, titled } from '../kernel/words.ts';
import { type Hazard, hazardField } from '../rules/set-up/hazards.ts';
import { type Objective, objectiveField } from '../rules/set-up/objectives.ts';
import type { GameEvent, Handlers } from './events.ts';
import { ended, resultFields } from './play/ending.ts';
import { scoreField } from './sheet/turns.ts';
import { crewName } from './sides.ts';
import type { Dated, Result } from './state.ts';

// Noon in UTC is on the date that was meant almost everywhere.
const NOON = 'T12:00:00Z';

export const paperFields = {
  ...resultFields,
  standUpFight: defaulted(flag, false, 'It was a Stand-up Fight, so neither crew may Settle.'),
  playedOn: optional(day, 'The date on which it was played, as 2026-03-14. Left out, it is now.'),
  objective: optional(objectiveField, 'What it was played for.'),
  note: optional(reason, 'Anything worth remembering. Anyone who can read the game sees it.'),
  hazard: optional(hazardField, 'Its Hazard.'),
  attackerId: optional(id, 'The crew that was the Attacker.'),
  score: optional(scoreField, 'The score of `crewId`. It decides no result.'),
  opponentScore: optional(scoreField, 'The score of `opponentId`.'),
  externalId: optional(text(200), "The game's id in your own system. No two games of a campaign have one id."),
};

/** What a record may say of a paper game, which has no effect on either crew. */
export interface PaperDetails {
  readonly hazard?: Hazard | null;
  readonly attackerId?: string;
  readonly externalId?: string;
  /** In the order of the crews. */
  readonly scores?: readonly (number | null)[];
}

type TypedDetails = Pick<
  Parsed<Shape<typeof paperFields>>,
  'hazard' | 'attackerId' | 'externalId' | 'score' | 'opponentScore'
>;

/** It throws for an Attacker that did not play. */
export function paperDetails(input: TypedDetails, crewIds: readonly string[]): PaperDetails {
  const { hazard, attackerId, externalId, score = null, opponentScore = null } = input;
  if (attackerId && !crewIds.includes(attackerId))
    throw badInput({ path: ['attackerId'], message: 'The Attacker is one of the two crews.' });
  return {
    ...(hazard && { hazard }),
    ...(attackerId && { attackerId }),
    ...(externalId && { externalId }),
    ...((score !== null || opponentScore !== null) && { scores: [score, opponentScore] }),
  };
}

export function playedAt(playedOn: string | null | undefined, now: number): number | null {
  if (!playedOn) return null;
  const at = Date.parse(playedOn + NOON);
  if (isStillToCome(at, now)) throw badInput({ path: ['playedOn'], message: `${playedOn} is still to come.` });
  return at;
}

export interface PaperGame extends PaperDetails, Partial<Omit<Dated, 'playedAt'>> {
  readonly result: Result | null;
  readonly standUpFight: boolean;
  readonly playedAt: number | null;
  readonly objective?: Objective | null;
  readonly note?: string | null;
}

/** What follows the events that every start has. */
export function playedOnPaper(paper: PaperGame, crewIds: readonly string[]): GameEvent[] {
  const { result, standUpFight, playedAt: at, objective = null, note = null, hazard, attackerId, externalId } = paper;
  const playedSince = paper.playedSince?.length ? paper.playedSince : undefined;
  const noted = {
    playedAt: at,
    playedSince,
    passedOn: paper.passedOn,
    comesAfter: paper.comesAfter,
    reportedAt: paper.reportedAt,
    roundsMade: paper.roundsMade,
    objective,
    note,
    hazard: hazard ?? undefined,
    attackerId,
    externalId,
  };
  const scored = crewIds.flatMap((crewId, i): GameEvent[] => {
    const score = paper.scores?.[i] ?? null;
    return score === null ? [] : [{ type: 'ScoreSet', crewId, score }];
  });
  return [
    ...(Object.values(noted).some(Boolean) ? [{ type: 'PaperGameNoted', ...noted } as const] : []),
    ...scored,
    ...(standUpFight ? [{ type: 'StandUpFightAgreed', tokensRemoved: {} } as const] : []),
    ended({ rummage: null }, result),
  ];
}

export const paperEvents: Handlers<'PaperGameNoted'> = {
  PaperGameNoted: {
    evolve(game, event) {
      const { objective, hazard = null, attackerId = null, externalId } = event;
      const { playedAt: at, playedSince = [], passedOn, comesAfter, reportedAt, roundsMade } = event;
      const dated = at ? { playedAt: at, playedSince, passedOn, comesAfter, reportedAt, roundsMade } : undefined;
      return { ...game, ...(dated && { dated }), objective, hazard, attackerId, externalId };
    },
    tell({ playedAt: at, objective, note, hazard, attackerId, passedOn = {} }, game) {
      const replayed = Object.keys(passedOn).map((crewId) => crewName(game, crewId));
      const facts = [
        at && `on ${new Date(at).toISOString().slice(0, 10)}`,
        objective && `for ${titled(objective)}`,
        hazard && `with the Hazard ${titled(hazard)}`,
      ];
      const known = facts.filter((fact) => typeof fact === 'string');
      const sentences = [
        known.length > 0 && `It was played ${listed(known)}.`,
        attackerId && `${crewName(game, attackerId)} was the Attacker.`,
        replayed.length > 0 && `It comes before other games of ${listed(replayed)}, whose Reach is worked out again.`,
        note && `Note: ${note}`,
      ];
      return sentences.filter(Boolean).join(' ') || 'It was recorded in another system.';
    },
  },
};
