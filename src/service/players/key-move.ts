import { isOver } from '../../game/sides.ts';
import { badInput, type Fault } from '../../kernel/fault.ts';
import { required, shape, text } from '../../kernel/fields.ts';
import { listing, type Possession } from '../../player/possessions.ts';
import type { Transaction } from '../../store/transaction.ts';
import { inBatches } from '../request/batches.ts';
import { type Call, operation } from '../request/call.ts';
import { isKey, NOT_A_KEY, playerIdOf } from '../request/keys.ts';
import { CAMPAIGN, CREW, GAME, PLAYER } from '../request/kinds.ts';
import { issuedPlayer, keyReplaced } from '../request/players.ts';
import { writeCrew } from '../writes/crews.ts';
import { copyGames } from '../writes/game-lists.ts';
import { writeGame } from '../writes/games.ts';
import { listPossessions } from '../writes/possessions.ts';
import { moveFinishedSeats, recordsOf } from './finished-games.ts';
import { latestGames } from './lists.ts';

const POSSESSIONS_PER_CALL = 100;

function badKey(message: string): Fault {
  return badInput({ path: ['newKey'], message });
}

/** The player that this one has become, if any other. Null if keys have been moved to each other. */
async function latestOf(
  call: Call,
  tx: Transaction,
  playerId: string,
  passed: readonly string[] = [],
): Promise<string | null> {
  if (passed.includes(playerId)) return null;
  const { movedTo } = (await issuedPlayer(call, playerId, tx)).state;
  return movedTo ? latestOf(call, tx, movedTo, [...passed, playerId]) : playerId;
}

async function recordMove(call: Call, tx: Transaction, to: string): Promise<void> {
  const from = call.playerId;
  const [{ state: old }, next] = await Promise.all([issuedPlayer(call, from, tx), tx.find(PLAYER, to)]);
  const latest = old.movedTo && (await latestOf(call, tx, from));
  if (old.movedTo === to || latest === to) return;
  if (latest) throw keyReplaced();
  if (!next) throw badKey('That is a demo key, or was never issued here. Start as a new player to get one.');
  if (next.state.movedTo) throw badKey('That key has itself been replaced.');
  // It throws if the new key has no room, while the move can still be made to another.
  listing(next.state, old.possessions);
  tx.append(PLAYER, from, { events: [{ type: 'KeyMoved', to }] });
}

/** Gives a crew, with its seat in a live game, to a new key. */
async function moveCrew(tx: Transaction, crewId: string, from: string, to: string): Promise<void> {
  const crew = (await tx.find(CREW, crewId))?.state;
  if (crew?.ownerId === from) await writeCrew(tx, crewId, { events: [{ type: 'OwnerMoved', ownerId: to }] });
  const record = crew?.playing && (await tx.get(GAME, crew.playing.gameId)).state;
  if (record && !isOver(record.game) && record.seats[crewId] === from)
    await writeGame(tx, record.game.id, { events: [{ type: 'SeatMoved', crewId, playerId: to }] });
}

/** It does nothing for what is no longer the old key's. */
async function movePossession(tx: Transaction, { kind, id }: Possession, from: string, to: string): Promise<void> {
  if (kind === 'crew') return moveCrew(tx, id, from, to);
  if ((await tx.find(CAMPAIGN, id))?.state.organisers.includes(from))
    tx.append(CAMPAIGN, id, { events: [{ type: 'OrganiserMoved', from, to }] });
}

async function move(call: Call, tx: Transaction, named: string): Promise<{ playerId: string; complete: boolean }> {
  const from = call.playerId;
  await recordMove(call, tx, named);
  const to = await latestOf(call, tx, named);
  if (!to) throw badKey('These keys were moved to each other. Move each to a third.');
  const { possessions, possessionsMoved, games } = (await tx.get(PLAYER, from)).state;
  // Repeating a finished move looks at everything again, which does no harm.
  const start = possessionsMoved < possessions.length ? possessionsMoved : 0;
  const batch = possessions.slice(start, start + POSSESSIONS_PER_CALL);
  const upTo = start + batch.length;
  const [history] = await Promise.all([
    latestGames(call, { id: from, games }),
    inBatches(batch, async ({ kind, id }) => (kind === 'crew' ? tx.find(CREW, id) : tx.find(CAMPAIGN, id))),
  ]);

  await listPossessions(call, tx, to, batch);
  for (const possession of batch) {
    await movePossession(tx, possession, from, to);
    tx.checkpoint();
  }
  await copyGames(tx, { id: from, games, history }, to);
  const complete = upTo === possessions.length;
  if (complete) await moveFinishedSeats(tx, await recordsOf(tx, [...history, ...games.proposals]), { from, to });
  if (upTo !== possessionsMoved) tx.append(PLAYER, from, { events: [{ type: 'PossessionsMoved', upTo }] });
  return { playerId: to, complete };
}

export const moveToNewKey = operation(
  shape('MoveToNewKeyInput', 'The key that takes over from the one in the header.', {
    newKey: required(text(100), 'A key that createPlayer has already issued.'),
  }),
  (call, { newKey }): Promise<{ playerId: string; complete: boolean }> => {
    if (!isKey(newKey)) throw badKey(NOT_A_KEY);
    // It is not the caller's own, as no input may hold that.
    return call.transact((tx) => move(call, tx, playerIdOf(newKey)));
  },
);
