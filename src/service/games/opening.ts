// A challenge, its acceptance, and a game that needs neither because one caller speaks for both crews.
import { isDeepStrictEqual } from 'node:util';
import type { Crew } from '../../crew/state.ts';
import { assertRoom } from '../../game/log-limits.ts';
import type { PaperGame } from '../../game/paper.ts';
import { notInGame, sideOf } from '../../game/sides.ts';
import type { Game } from '../../game/state.ts';
import { checkAcceptance, newGame } from '../../game/steps/challenge.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { isListed, oppositeOf } from '../../player/games.ts';
import { checkVersion, refusal } from '../../rules/refusal.ts';
import type { Receipt } from '../../store/item.ts';
import { outcomeOf, type Transaction } from '../../store/transaction.ts';
import type { Call } from '../request/call.ts';
import { GAME, type GameOutcome, PLAYER } from '../request/kinds.ts';
import { notYourCrew } from '../request/rights.ts';
import { listChallenge, proposalOf } from '../writes/game-lists.ts';
import { writeGame } from '../writes/games.ts';
import {
  assertNotDemo,
  assertTwoCrews,
  type Challenge,
  challengeOf,
  checkBothCanField,
  checkMeeting,
  type Meeting,
  readMeeting,
  start,
} from './meeting.ts';
import { type GamePayload, gamePayload, noGame, seatingOf } from './views.ts';

interface Acceptance {
  readonly gameId: string;
  readonly crewId: string;
  readonly receipt: Receipt | undefined;
  readonly expectedVersion?: number | null;
}

/** The start of a game by the crew that was challenged. */
export async function accepted(call: Call, tx: Transaction, request: Acceptance): Promise<GamePayload> {
  const { gameId, crewId, receipt, expectedVersion } = request;
  const stream = await tx.get(GAME, gameId);
  const { game, version } = stream.state;
  const meeting = await readMeeting(tx, [game.sides[0].crewId, game.sides[1].crewId]);
  const answer = (outcome: GameOutcome): GamePayload => gamePayload(outcome, seatingOf(meeting.crews), call.playerId);
  const crew = meeting.crews.find((candidate) => candidate.id === crewId);
  if (!crew) throw notInGame(crewId);
  if (crew.ownerId !== call.playerId) throw notYourCrew(crew.name);
  const first = await tx.replay(GAME, gameId, receipt);
  if (first) return answer(first);

  const broken =
    (game.paper ? refusal('WRONG_STEP', `${sideOf(game, crewId).name} played this game on paper.`) : undefined) ??
    checkAcceptance(game, crewId) ??
    checkVersion('game', version, expectedVersion) ??
    checkBothCanField(meeting.crews) ??
    checkMeeting(meeting, game);
  if (broken) return answer({ stream, refusal: broken });
  assertRoom(stream.state);
  const draft = { actor: call.playerId, crewId, receipt };
  return answer(await start(tx, meeting, { from: stream, draft, agreed: [call.playerId] }));
}

interface Opening {
  readonly input: { crewId: string; opponentId: string; idempotencyKey?: string | null };
  readonly receipt: Receipt | undefined;
  readonly terms: Pick<Challenge, 'practice' | 'paper' | 'settings'>;
  authorise(crews: readonly [Crew, Crew]): void | Promise<void>;
  check(meeting: Meeting, challenge: Challenge): Refusal | undefined | Promise<Refusal | undefined>;
  startsAtOnce(crews: readonly [Crew, Crew]): boolean;
  onPaper?(tx: Transaction, game: Game, meeting: Meeting): Promise<PaperGame>;
}

/**
 * The id of the same challenge, made the other way, if that waits. Both are listed for both players, so of two that
 * are made at once, the one that loses the race finds the other.
 */
async function waitingOpposite(tx: Transaction, game: Game, crews: readonly Crew[]): Promise<string | undefined> {
  for (const { ownerId } of crews) {
    const { games } = (await tx.get(PLAYER, ownerId)).state;
    const listed = isListed(games, game.id) ? undefined : oppositeOf(games, proposalOf(game, 'SELF'));
    const opposite = listed && (await tx.get(GAME, listed.gameId)).state.game;
    if (opposite?.step === 'CHALLENGE' && !opposite.paper && isDeepStrictEqual(opposite.settings, game.settings))
      return opposite.id;
  }
  return undefined;
}

/** Accepts the opposite challenge in place of making one. The player's stream keeps the receipt that tells a retry so. */
async function crossed(call: Call, tx: Transaction, { input, receipt }: Opening, gameId: string): Promise<GamePayload> {
  const payload = await accepted(call, tx, { gameId, crewId: input.crewId, receipt });
  if (payload.refusal) return noGame(payload.refusal);
  const isFirst = receipt && !(await tx.replay(PLAYER, call.playerId, receipt));
  if (isFirst) tx.append(PLAYER, call.playerId, { events: [{ type: 'ChallengeCrossed', gameId }], receipt });
  return payload;
}

async function open(call: Call, tx: Transaction, opening: Opening, gameId: string): Promise<GamePayload> {
  const { input, receipt, terms } = opening;
  const [meeting, first, crossing] = await Promise.all([
    readMeeting(tx, [input.crewId, input.opponentId]),
    tx.creation(GAME, gameId, receipt),
    terms.paper ? undefined : tx.replay(PLAYER, call.playerId, receipt),
  ]);
  const { crews } = meeting;
  const wholeLog = (outcome: GameOutcome): GamePayload => gamePayload(outcome, seatingOf(crews), call.playerId, 1);
  const crossedWith = crossing?.commit?.events.find((event) => event.type === 'ChallengeCrossed');
  if (crossedWith) return crossed(call, tx, opening, crossedWith.gameId);

  // A retry is answered as the game stood once its first attempt was done.
  const stored = first && (await tx.get(GAME, gameId));
  const wasAtOnce = first?.commit?.events.some((event) => 'atOnce' in event);
  const startedAt = stored?.log.find(({ events }) => events.some(({ type }) => type === 'GameStarted'))?.version;
  if (wasAtOnce && startedAt) return wholeLog(outcomeOf(await tx.streams.getAt(GAME, gameId, startedAt)));
  await opening.authorise(crews);
  const atOnce = opening.startsAtOnce(crews);
  if (first && !(wasAtOnce && atOnce && stored?.state.game.step === 'CHALLENGE')) {
    if (stored?.state.game.step === 'CHALLENGE') await listChallenge(tx, stored.state.game, crews);
    return wholeLog(first);
  }

  assertNotDemo(meeting.streams[0]);
  const challenge = challengeOf(gameId, crews, { ...terms, ...(atOnce && { atOnce }) });
  const broken = checkMeeting(meeting, terms) ?? (await opening.check(meeting, challenge));
  if (broken) return noGame(broken);
  const game = newGame(challenge);
  const draft = {
    actor: call.playerId,
    receipt,
    ...(terms.paper ? { byOrganiser: true as const } : { crewId: input.crewId }),
  };
  if (atOnce) {
    const request = {
      from: stored ?? challenge,
      draft,
      agreed: [call.playerId],
      paper: await opening.onPaper?.(tx, game, meeting),
    };
    return wholeLog(await start(tx, meeting, request));
  }
  const oppositeId = await waitingOpposite(tx, game, crews);
  if (oppositeId) return crossed(call, tx, opening, oppositeId);
  await listChallenge(tx, game, crews);
  return wholeLog(outcomeOf(await writeGame(tx, gameId, { ...draft, events: [challenge] })));
}

/** Writes the challenge and, if the caller needs nobody's consent, starts the game. */
export function openGame(call: Call, opening: Opening): Promise<GamePayload> {
  assertTwoCrews(opening.input.crewId, opening.input.opponentId);
  const gameId = call.idFor('game', opening.input);
  return call.transact((tx) => open(call, tx, opening, gameId));
}
