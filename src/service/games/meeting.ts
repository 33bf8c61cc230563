// Two crews that are about to play, and the start of their game.

import { checkOpen } from '../../campaign/places.ts';
import { reportInTheWay } from '../../campaign/rounds/reported.ts';
import type { Campaign } from '../../campaign/state.ts';
import { checkActive, checkFree } from '../../crew/availability.ts';
import { checkRoomForRival } from '../../crew/sheet.ts';
import type { Crew } from '../../crew/state.ts';
import { checkRoomForPhase } from '../../crew/story/owed.ts';
import { withForcedSteps } from '../../game/decide.ts';
import type { EventOf, GameEvent } from '../../game/events.ts';
import { type PaperGame, playedOnPaper } from '../../game/paper.ts';
import { named } from '../../game/sides.ts';
import { checkCanField, newGame, startEvents } from '../../game/steps/challenge.ts';
import { badInput, Fault } from '../../kernel/fault.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { refusal } from '../../rules/refusal.ts';
import { outcomeOf, type Transaction } from '../../store/transaction.ts';
import type { Draft } from '../../store/write.ts';
import { CAMPAIGN, CREW, type CrewStream, type GameOutcome, type GameStream, PLAYER } from '../request/kinds.ts';
import { listStart } from '../writes/game-lists.ts';
import { writeGame } from '../writes/games.ts';
import { seatingOf } from './views.ts';

export type Challenge = EventOf<'GameChallenged'>;

export interface Meeting {
  /** The challenger first. */
  readonly crews: readonly [Crew, Crew];
  readonly streams: readonly [CrewStream, CrewStream];
  /** Null unless both crews are in one. */
  readonly campaign: Campaign | null;
}

export function assertTwoCrews(crewId: string, opponentId: string): void {
  if (crewId === opponentId) throw badInput({ path: ['opponentId'], message: 'A crew cannot play itself.' });
}

/** Reads the crews, and then in one more round trip their campaign and their players, whom a start writes to. */
export async function readMeeting(
  reader: Pick<Transaction, 'find' | 'get'>,
  crewIds: readonly [string, string],
): Promise<Meeting> {
  const streams = await Promise.all([reader.get(CREW, crewIds[0]), reader.get(CREW, crewIds[1])]);
  const [{ state: a }, { state: b }] = streams;
  const [campaign] = await Promise.all([
    a.campaignId && a.campaignId === b.campaignId ? reader.get(CAMPAIGN, a.campaignId) : undefined,
    reader.find(PLAYER, a.ownerId),
    reader.find(PLAYER, b.ownerId),
  ]);
  return { crews: [a, b], streams, campaign: campaign?.state ?? null };
}

export function assertNotDemo({ expires }: CrewStream): void {
  if (expires)
    throw new Fault('FORBIDDEN', 'A demo key starts no games. Start as a new player to get a key of your own.');
}

export function checkBothCanField([a, b]: readonly [Crew, Crew]): Refusal | undefined {
  return checkCanField(a) ?? checkCanField(b);
}

function checkSameCampaign(a: Crew, b: Crew): Refusal | undefined {
  if (a.campaignId === b.campaignId) return undefined;
  const outsider = [a, b].find(({ campaignId }) => !campaignId);
  const advice = outsider
    ? ` For a game to count, ${outsider.name} must first join the campaign, or come back to it.`
    : '';
  const message = `${a.name} and ${b.name} are not in the same campaign, so they can play only a practice game.${advice}`;
  return refusal('CREWS_CANNOT_MEET', message);
}

/** Otherwise the loser of a reported game could hold back its confirmation, and fill the fixture with a rematch. */
export function checkFixtureFree({ crews, campaign }: Meeting, gameId?: string): Refusal | undefined {
  const report = campaign && reportInTheWay(campaign, { gameId, crewIds: crews.map(({ id }) => id) });
  if (!report) return undefined;
  const message = `A report of a game between ${crews[0].name} and ${crews[1].name} is waiting. It must be confirmed or declined before their next game.`;
  return { ...refusal('GAMES_UNFINISHED', message), gameId: report.gameId };
}

/** For a paper game, the caller looks for a duplicate, and then goes on to `checkFixtureFree`. */
export function checkMeeting(
  meeting: Meeting,
  { practice, paper }: { readonly practice: boolean; readonly paper?: boolean },
): Refusal | undefined {
  const { crews, streams, campaign } = meeting;
  const [a, b] = crews;
  if (streams[0].expires !== streams[1].expires)
    return refusal('CREWS_CANNOT_MEET', 'A demo crew plays only its own demo game.');
  const retired = checkActive(a) ?? checkActive(b);
  if (retired || practice) return retired;
  return (
    checkFree(a) ??
    checkFree(b) ??
    checkRoomForRival(a, b.id) ??
    checkRoomForRival(b, a.id) ??
    checkRoomForPhase(a) ??
    checkRoomForPhase(b) ??
    checkSameCampaign(a, b) ??
    (campaign ? checkOpen(campaign) : undefined) ??
    (paper ? undefined : checkFixtureFree(meeting))
  );
}

export function challengeOf(
  gameId: string,
  [a, b]: readonly [Crew, Crew],
  terms: Omit<Challenge, 'type' | 'gameId' | 'crews'>,
): Challenge {
  return { type: 'GameChallenged', gameId, crews: [named(a), named(b)], ...terms };
}

interface Start {
  /** The game, if it is stored and waits to be accepted. Otherwise its challenge, which shares the start's commit. */
  readonly from: GameStream | Challenge;
  readonly draft: Omit<Draft<GameEvent>, 'events'>;
  /** The players who asked for this game. */
  readonly agreed: readonly string[];
  /** A game that was played on paper also ends in that commit. */
  readonly paper?: PaperGame;
}

/** Starts a game between crews that have passed `checkMeeting`. */
export async function start(
  tx: Transaction,
  { crews, streams, campaign }: Meeting,
  request: Start,
): Promise<GameOutcome> {
  const { from, draft, agreed, paper } = request;
  const challenge = 'log' in from ? (from.log[0]?.events[0] as Challenge) : from;
  const game = newGame(challenge);
  const counted = { seats: seatingOf(crews).seats, campaignId: crews[0].campaignId };
  const started = startEvents(game, crews, {
    ...(game.practice ? { seats: {}, campaignId: null } : counted),
    crewVersions: [streams[0].version, streams[1].version],
    settings: game.practice && challenge.settings ? null : (campaign?.settings ?? null),
  });
  const played = paper
    ? [
        ...started,
        ...playedOnPaper(
          paper,
          crews.map(({ id }) => id),
        ),
      ]
    : withForcedSteps(game, started);
  await listStart(tx, game, crews, agreed);
  return outcomeOf(await writeGame(tx, game.id, { ...draft, events: 'log' in from ? played : [challenge, ...played] }));
}
