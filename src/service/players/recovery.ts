// The ways back in for a player, or an organiser, who has lost their key.
import { type Campaign, placeOf } from '../../campaign/state.ts';
import type { Crew } from '../../crew/state.ts';
import { assertRoom } from '../../game/log-limits.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { type ListedGame, NO_GAMES } from '../../player/games.ts';
import { refusal } from '../../rules/refusal.ts';
import type { Receipt } from '../../store/item.ts';
import type { Transaction } from '../../store/transaction.ts';
import { handOver } from '../games/seats.ts';
import { inBatches } from '../request/batches.ts';
import type { Call } from '../request/call.ts';
import { newKey, playerIdOf } from '../request/keys.ts';
import { CAMPAIGN, CREW, type CrewStream, GAME, PLAYER } from '../request/kinds.ts';
import { writeCrew } from '../writes/crews.ts';
import { copyGames } from '../writes/game-lists.ts';
import { writeGame } from '../writes/games.ts';
import { listPossessions } from '../writes/possessions.ts';
import { moveFinishedSeats, recordsOf } from './finished-games.ts';
import { latestGames } from './lists.ts';

/** An organiser also holds the crews that they have yet to hand out, which one code must not sweep up. */
export function checkRestorable({ name, ownerId }: Crew, campaign: Campaign): Refusal | undefined {
  if (!campaign.organisers.includes(ownerId)) return undefined;
  const message = `${name} is held by an organiser. If that organiser's key is lost, remove them first. Otherwise hand the crew out by itself.`;
  return refusal('HELD_BY_ORGANISER', message);
}

/** Of the old key's games, the new one gets those of the campaign, and those that these crews have played anywhere. */
async function takeGames(call: Call, tx: Transaction, crews: readonly [Crew, ...Crew[]]): Promise<void> {
  const [{ ownerId: from, campaignId, claimCode }] = crews;
  const to = call.playerId;
  const [{ state: old }, { state: own }] = await Promise.all([tx.get(PLAYER, from), tx.get(PLAYER, to)]);
  const [history, ownHistory] = await Promise.all([
    latestGames(call, { id: from, games: old.games }),
    latestGames(call, { id: to, games: own.games }),
  ]);
  const { proposals, live } = old.games;
  const records = (await recordsOf(tx, [...history, ...proposals, ...live])).filter(
    ({ game }) =>
      game.campaignId === campaignId || game.sides.some(({ crewId }) => crews.some(({ id }) => id === crewId)),
  );
  await moveFinishedSeats(tx, records, { from, to }, { actor: to, byOrganiser: true });

  const isTaken = ({ gameId }: ListedGame): boolean =>
    records.some(({ game }) => game.id === gameId) && !ownHistory.some((listed) => listed.gameId === gameId);
  const games = { ...NO_GAMES, proposals: proposals.filter(isTaken), live: live.filter(isTaken) };
  await copyGames(tx, { id: `${from} by ${claimCode?.id}`, games, history: history.filter(isTaken) }, to);
}

async function takeOver(call: Call, tx: Transaction, { id, playing }: Crew, receipt?: Receipt): Promise<CrewStream> {
  const { playerId } = call;
  const by = { actor: playerId, byOrganiser: true } as const;
  await listPossessions(call, tx, playerId, [{ kind: 'crew', id }]);
  await writeCrew(tx, id, { ...by, receipt, events: [{ type: 'OwnerMoved', ownerId: playerId }] });
  if (playing) {
    const { state: record } = await tx.get(GAME, playing.gameId);
    assertRoom(record);
    // As with any seat that an organiser gives, a list that the old key sealed stands, unseen.
    await handOver(call, tx, record, id, playerId);
    await writeGame(tx, playing.gameId, { ...by, events: [{ type: 'SeatMoved', crewId: id, playerId }] });
  }
  return tx.get(CREW, id);
}

/** Gives the caller every crew that this one's owner has in its campaign, with their seats and their games. */
export async function restorePlayer(
  call: Call,
  tx: Transaction,
  crew: Crew,
  campaign: Campaign,
  receipt: Receipt | undefined,
  playerName?: string | null,
): Promise<CrewStream> {
  const { possessions } = (await tx.get(PLAYER, crew.ownerId)).state;
  const listed = possessions.filter(({ id }) => id !== crew.id && placeOf(campaign, id)?.member);
  const others = (await inBatches(listed, async ({ id }) => (await tx.get(CREW, id)).state)).filter(
    ({ ownerId }) => ownerId === crew.ownerId,
  );
  await takeGames(call, tx, [crew, ...others]);
  // The crew whose code this is goes last, so the code works until everything has moved.
  for (const other of others) {
    await takeOver(call, tx, other);
    tx.checkpoint();
  }
  if (playerName) await writeCrew(tx, crew.id, { events: [{ type: 'PlayerNamed', playerName }] });
  const stream = await takeOver(call, tx, crew, receipt);
  const crewIds = [crew, ...others].map(({ id }) => id);
  tx.append(CAMPAIGN, campaign.id, { events: [{ type: 'PlayerRestored', crewName: crew.name, crewIds }] });
  return stream;
}

/** It checks no right, so only the command line may call it: whoever holds the data could write this anyway. */
export function appointOrganiser(call: Call, campaignId: string): Promise<{ key: string; campaign: Campaign }> {
  const key = newKey();
  const playerId = playerIdOf(key);
  return call.transact(async (tx) => {
    await tx.get(CAMPAIGN, campaignId);
    tx.create(PLAYER, playerId, { events: [{ type: 'PlayerCreated', name: 'Organiser' }] });
    await listPossessions(call.viewedBy(playerId), tx, playerId, [{ kind: 'campaign', id: campaignId }]);
    const { state } = tx.append(CAMPAIGN, campaignId, { events: [{ type: 'OrganiserAdded', playerId, byHost: true }] });
    return { key, campaign: state };
  });
}
