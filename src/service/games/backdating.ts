// Puts a paper game in its place among the games that its crews already have.
import type { Crew } from '../../crew/state.ts';
import type { Dated } from '../../game/state.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Call } from '../request/call.ts';
import { allImported } from '../request/imported-games.ts';
import { placeAmong } from '../request/order-of-play.ts';
import { crewsWithGames } from './duplicates.ts';
import type { Meeting } from './meeting.ts';

interface Entered {
  readonly gameId: string;
  readonly playedAt: number | null;
  readonly reportedAt?: number;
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
  const places = await Promise.all(
    crews.map(async (crew) => ({ crew, ...(await placeAmong(call, crew, { at, enteredAt })) })),
  );
  const found = places.flatMap(({ crew, lastId }) => (lastId ? [[crew.id, lastId]] : []));
  const comesAfter = found.length > 0 ? Object.fromEntries(found) : undefined;
  const playedSince = places.flatMap(({ crew, later }) => (later.length > 0 ? crew.id : []));
  if (!campaign || playedSince.length === 0) return { playedSince, comesAfter };

  const [{ reachOnceBackdated }, imported] = await Promise.all([
    import('../writes/backdated-reach.ts'),
    allImported(call, campaign),
  ]);
  const changes = await Promise.all(
    places.map(async ({ crew, later }, side) => {
      const opponent = crews[1 - side] as Crew;
      const game = { gameId, rivalId: opponent.id, campaignId: campaign.id, at };
      const ofSeason = later.filter(({ campaignId }) => campaignId === campaign.id);
      return [crew.id, await reachOnceBackdated(tx, { campaign, imported, crew, opponent }, game, ofSeason)] as const;
    }),
  );
  const changed = changes.filter(([, passedOn]) => passedOn.length > 0);
  return { playedSince, comesAfter, ...(changed.length > 0 && { passedOn: Object.fromEntries(changed) }) };
}
