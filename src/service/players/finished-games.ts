// A game that counted keeps its own seats after its end, so they are moved when their player gets a new key.
import { isFull } from '../../game/log-limits.ts';
import { isOver } from '../../game/sides.ts';
import type { GameRecord } from '../../game/state.ts';
import type { ListedGame } from '../../player/games.ts';
import type { Transaction } from '../../store/transaction.ts';
import { inBatches } from '../request/batches.ts';
import { GAME } from '../request/kinds.ts';
import { writeGame } from '../writes/games.ts';

/** Leaves out an id that has nothing behind it, as a list may be older than transactions. */
export async function recordsOf({ streams }: Transaction, listed: readonly ListedGame[]): Promise<GameRecord[]> {
  const games = await inBatches(listed, ({ gameId }) => streams.find(GAME, gameId));
  return games.flatMap((game) => game?.state ?? []);
}

function seatsOf({ seats }: GameRecord, playerId: string): string[] {
  return Object.keys(seats).filter((crewId) => seats[crewId] === playerId);
}

/** It does nothing for a game that is still live, or whose seats have moved already. */
export async function moveFinishedSeats(
  tx: Transaction,
  records: readonly GameRecord[],
  { from, to }: { readonly from: string; readonly to: string },
  by: { readonly actor?: string; readonly byOrganiser?: true } = {},
): Promise<void> {
  // Only hundreds of moves fill a log, and past that they would slow the game down for the other player.
  const due = records.filter((record) => isOver(record.game) && seatsOf(record, from).length > 0 && !isFull(record));
  for (const { game } of due) {
    const crewIds = seatsOf((await tx.get(GAME, game.id)).state, from);
    const events = crewIds.map((crewId) => ({ type: 'SeatMoved', crewId, playerId: to }) as const);
    if (events.length > 0) await writeGame(tx, game.id, { ...by, events });
    tx.checkpoint();
  }
}
