// Puts a paper game in its place among the games that its crews already have.
import { type PlayedGame, playedAfter, withPlayedBy } from '../../crew/played.ts';
import type { Crew } from '../../crew/state.ts';
import type { Dated } from '../../game/state.ts';
import { dateOf, dayOf } from '../../kernel/days.ts';
import type { Transaction } from '../../store/transaction.ts';
import { inBatches } from '../request/batches.ts';
import type { Call } from '../request/call.ts';
import { allImported } from '../request/imported-games.ts';
import { GAME } from '../request/kinds.ts';
import { crewsWithGames } from './duplicates.ts';
import type { Meeting } from './meeting.ts';

interface Entered {
  readonly gameId: string;
  readonly playedAt: number | null;
  readonly reportedAt?: number;
}

/** The last of a crew's games of unknown date which, though entered after the day of `at`, were played by then. */
async function lastPlayedBy({ streams }: Call, { games }: Crew, at: number): Promise<string | undefined> {
  const unknown = games.filter((game) => game.dateUnknown && dayOf(game.at) > dayOf(at));
  const dates = await inBatches(
    unknown,
    async (game) => (await streams.get(GAME, game.gameId)).state.game.dated?.playedAt ?? game.at,
  );
  // They gave their Reach in the order of their entry, so they keep that order among themselves.
  const firstLater = dates.findIndex((date) => date > dateOf(at));
  return (firstLater < 0 ? unknown : unknown.slice(0, firstLater)).at(-1)?.gameId;
}

export async function placeInPlay(
  call: Call,
  tx: Transaction,
  meeting: Meeting,
  { gameId, playedAt: at, reportedAt: enteredAt = Date.now() }: Entered,
): Promise<Pick<Dated, 'playedSince' | 'passedOn' | 'comesAfter'>> {
  if (!at) return { playedSince: [] };
  const { campaign } = meeting;
  const crews = await crewsWithGames(call, meeting);
  const lastIds = await Promise.all(crews.map((crew) => lastPlayedBy(call, crew, at)));
  const found = crews.flatMap(({ id }, side) => (lastIds[side] ? [[id, lastIds[side]]] : []));
  const comesAfter = found.length > 0 ? Object.fromEntries(found) : undefined;
  const later = crews.map(({ games }, side) => playedAfter(withPlayedBy(games, lastIds[side], at), { at, enteredAt }));
  const playedSince = crews.flatMap(({ id }, side) => (later[side]?.length ? id : []));
  if (!campaign || playedSince.length === 0) return { playedSince, comesAfter };

  const [{ reachOnceBackdated }, imported] = await Promise.all([
    import('../writes/backdated-reach.ts'),
    allImported(call, campaign),
  ]);
  const changes = await Promise.all(
    crews.map(async (crew, side) => {
      const opponent = crews[1 - side] as Crew;
      const game = { gameId, rivalId: opponent.id, campaignId: campaign.id, at };
      const ofSeason = (later[side] as PlayedGame[]).filter(({ campaignId }) => campaignId === campaign.id);
      return [crew.id, await reachOnceBackdated(tx, { campaign, imported, crew, opponent }, game, ofSeason)] as const;
    }),
  );
  const changed = changes.filter(([, passedOn]) => passedOn.length > 0);
  return { playedSince, comesAfter, ...(changed.length > 0 && { passedOn: Object.fromEntries(changed) }) };
}
