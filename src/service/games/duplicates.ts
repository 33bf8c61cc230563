// Notices a paper game that has already been reported, entered, restored or played through the referee.
import { looksTheSame, type PaperReport } from '../../campaign/reports.ts';
import type { PlayedGame } from '../../crew/played.ts';
import type { Crew } from '../../crew/state.ts';
import { DAY_MS } from '../../kernel/days.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { refusal } from '../../rules/refusal.ts';
import { inBatches } from '../request/batches.ts';
import type { Call } from '../request/call.ts';
import { withAllGames } from '../request/imported-games.ts';
import { CAMPAIGN, GAME } from '../request/kinds.ts';
import type { Meeting } from './meeting.ts';

function duplicate(twin: string, gameId: string): Refusal {
  const message = `That looks like ${twin}. If it is another, say that they played more than once that day.`;
  return { ...refusal('DUPLICATE_GAME', message, undefined, ['anotherGame']), gameId };
}

export function alreadyReported({ gameId }: PaperReport): Refusal {
  return duplicate('a reported game that waits to be confirmed or declined', gameId);
}

/** For a report that says it is of a further game. Anyone else who enters that game will say the same, so that proves nothing. */
export function reportedByAnother({ gameId }: PaperReport): Refusal {
  const message =
    'A report of their further game on that day is waiting. Confirm or decline it first, then enter any other.';
  return { ...refusal('DUPLICATE_GAME', message), gameId };
}

/** Both crews with every game that they have on record, even one that was restored into the season before. */
export async function crewsWithGames(call: Call, { campaign, crews }: Meeting): Promise<Crew[]> {
  const lastId = campaign?.previousSeasonId;
  const last = lastId ? (call.streams.peek(CAMPAIGN, lastId) ?? (await call.streams.get(CAMPAIGN, lastId))) : undefined;
  return withAllGames(call, last?.state ?? null, await withAllGames(call, campaign, crews));
}

/** A game can be adjourned, so it is on record for every day from its start to its end. */
async function spanOf({ streams }: Call, { gameId, startedAt, at }: PlayedGame): Promise<{ from: number; to: number }> {
  if (startedAt !== undefined) return { from: startedAt, to: at };
  const { start, game } = (await streams.get(GAME, gameId)).state;
  return { from: start?.at ?? 0, to: game.dated?.playedAt ?? at };
}

export async function checkNotOnRecord(call: Call, meeting: Meeting, playedAt: number): Promise<Refusal | undefined> {
  const [crew, opponent] = (await crewsWithGames(call, meeting)) as [Crew, Crew];
  const suspects = crew.games.filter(({ rivalId, at }) => rivalId === opponent.id && at > playedAt - DAY_MS);
  const spans = await inBatches(suspects, (game) => spanOf(call, game));
  const twin = suspects[spans.findLastIndex(({ from, to }) => from < playedAt + DAY_MS && to > playedAt - DAY_MS)];
  return twin && duplicate('a game that is on record', twin.gameId);
}

/** For a game that an organiser enters, which the players may also have reported. */
export async function checkNotEntered(
  call: Call,
  meeting: Meeting,
  playedAt: number | null,
  anotherGame: boolean | null | undefined,
): Promise<Refusal | undefined> {
  const crewIds = meeting.crews.map(({ id }) => id);
  const reports = meeting.campaign?.reports ?? [];
  const further = reports.find(
    (report) => report.anotherGame && looksTheSame(report, { crewIds, playedAt: playedAt ?? Date.now() }),
  );
  if (further) return reportedByAnother(further);
  if (anotherGame) return undefined;
  // An entry with no date is also taken for a report of any day, which is quicker to confirm than to type again.
  const twin = reports.find((report) => looksTheSame(report, { crewIds, playedAt: playedAt ?? report.playedAt }));
  return twin ? alreadyReported(twin) : checkNotOnRecord(call, meeting, playedAt ?? Date.now());
}
