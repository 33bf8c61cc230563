// Finds a paper game's place among a crew's games. The dates of some are only in their own streams.
import { isLater, type PlayedGame, playedAfter, type When, withPlayedBy } from '../../crew/played.ts';
import type { Crew } from '../../crew/state.ts';
import { AT_ONCE, chunks } from './batches.ts';
import type { Call } from './call.ts';
import { GAME } from './kinds.ts';

/** The last of a crew's games of unknown date which, though entered later, were played before `when`. */
async function lastPlayedBy({ streams }: Call, { games }: Crew, when: When): Promise<string | undefined> {
  const unknown = games.filter((game) => game.dateUnknown && isLater(game, when));
  let lastId: string | undefined;
  for (const batch of chunks(unknown, AT_ONCE)) {
    const dated = await Promise.all(
      batch.map(async ({ gameId, at, enteredAt = at }) => {
        const { game } = (await streams.get(GAME, gameId)).state;
        return { gameId, at: game.dated?.playedAt ?? at, enteredAt };
      }),
    );
    for (const game of dated) {
      // They gave their Reach in the order of their entry, so they keep that order among themselves.
      if (isLater(game, when)) return lastId;
      lastId = game.gameId;
    }
  }
  return lastId;
}

/** Where a paper game goes among a crew's games: before the `later` ones, and after those of unknown date up to `lastId`. */
export async function placeAmong(
  call: Call,
  crew: Crew,
  when: When,
): Promise<{ later: PlayedGame[]; lastId?: string }> {
  const lastId = await lastPlayedBy(call, crew, when);
  return { lastId, later: playedAfter(withPlayedBy(crew.games, lastId, when), when) };
}
