// Every change to a game is written here, with all that follows from it. Only a start, an end and what comes after
// the end touch any other stream, so a move in play stays one put.

import { disputeEntry, gameEntries } from '../../campaign/entries.ts';
import type { EntryOfGame } from '../../campaign/events.ts';
import type { CrewEvent } from '../../crew/events.ts';
import type { GameSheetChanges } from '../../crew/history/changes.ts';
import { sheetChanges } from '../../crew/history/sheet-changes.ts';
import type { Crew } from '../../crew/state.ts';
import type { GameEvent } from '../../game/events.ts';
import { checkIn, lateRummage } from '../../game/outcome.ts';
import { isOver } from '../../game/sides.ts';
import type { Game, GameRecord } from '../../game/state.ts';
import { keysOf } from '../../kernel/words.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Draft } from '../../store/write.ts';
import { CAMPAIGN, CREW, GAME, type GameStream, PLAYER } from '../request/kinds.ts';
import { carryOverLate } from './carrying-over.ts';
import { writeCrew } from './crews.ts';
import { listEnd } from './game-lists.ts';
import { recountGame } from './recounts.ts';

/** What a game that counts writes to a crew as it starts or ends. */
export function crewEventOf(game: Game, crew: Crew): CrewEvent {
  if (game.step === 'ENDED') return checkIn(game, crew);
  return { type: game.step === 'VOID' ? 'GameCalledOff' : 'CrewCheckedOut', gameId: game.id };
}

function writeToCrew(tx: Transaction, game: Game, crew: Crew): GameSheetChanges {
  const { state } = tx.append(CREW, crew.id, { events: [crewEventOf(game, crew)] });
  return { crewId: crew.id, changes: sheetChanges(crew, state) };
}

/** A game knows of no strike or correction since it started, so the standings take each crew's Reach from the crew. */
export async function tellCampaignOfGame(
  tx: Transaction,
  { campaignId }: Game,
  entries: readonly EntryOfGame[],
): Promise<void> {
  if (!campaignId || entries.length === 0 || (await tx.get(CAMPAIGN, campaignId)).state.closedAt) return;
  const events = await Promise.all(
    entries.map(async (entry): Promise<EntryOfGame> => {
      if (entry.type !== 'GameEnded' && entry.type !== 'GameVoided') return entry;
      const sides = entry.game.sides.map(async (side) => ({
        ...side,
        reach: (await tx.get(CREW, side.crewId)).state.reach,
      }));
      return { ...entry, game: { ...entry.game, sides: await Promise.all(sides) } };
    }),
  );
  tx.append(CAMPAIGN, campaignId, { events });
}

/** Nothing, unless the game is over with a report that is not agreed, and its campaign has yet to list it. */
export async function tellCampaignOfDispute(tx: Transaction, { state: record, log }: GameStream): Promise<void> {
  const { campaignId } = record.game;
  if (!campaignId || record.reports.length === 0) return;
  const { state: campaign } = await tx.get(CAMPAIGN, campaignId);
  const dispute = !campaign.closedAt && disputeEntry(campaign, record, log);
  if (dispute) tx.append(CAMPAIGN, campaignId, { events: [dispute] });
}

/** Reads in one round trip what a start or an end will write to. */
async function readAround(tx: Transaction, { game, seats, start }: GameRecord): Promise<Crew[]> {
  // A challenge or a practice game only asks its crews who owns them.
  const reader = start && !game.practice ? tx : tx.streams;
  const [crews] = await Promise.all([
    Promise.all(game.sides.map(({ crewId }) => reader.get(CREW, crewId))),
    game.campaignId && tx.get(CAMPAIGN, game.campaignId),
    ...Object.values(seats).map((playerId) => tx.find(PLAYER, playerId)),
  ]);
  return crews.map(({ state }) => state);
}

/** For a game that was over before this commit. */
async function settleRummage(tx: Transaction, before: Game, game: Game): Promise<void> {
  if (!before.rummage || before.rummage === game.rummage || game.step !== 'ENDED') return;
  const { state: crew } = await tx.get(CREW, before.rummage.crewId);
  const settled = lateRummage(before, game, crew);
  if (keysOf(settled.changes).length > 0) await writeCrew(tx, crew.id, { events: [settled] });
}

/** Adds to a game's stream, or starts it. Its crews are checked out or in, and its campaign and players are told. */
export async function writeGame(tx: Transaction, gameId: string, draft: Draft<GameEvent>): Promise<GameStream> {
  const before = draft.events[0]?.type === 'GameChallenged' ? undefined : await tx.get(GAME, gameId);
  const after = before ? tx.append(GAME, gameId, draft) : tx.create(GAME, gameId, draft);
  const { game, start, seats } = after.state;
  const starts = start !== null && !before?.state.start;
  if (!starts && !isOver(game)) return after;

  const ends = isOver(game) && !(before && isOver(before.state.game));
  let sheets: GameSheetChanges[] | undefined;
  if (starts || ends) {
    const crews = await readAround(tx, after.state);
    const counts = start && !game.practice;
    if (counts) sheets = crews.map((crew) => writeToCrew(tx, game, crew));
    if (counts && ends) for (const crew of crews) await carryOverLate(tx, crew.id);
    // A game that ends in its first commit was never on a player's list of open ones.
    if (ends && before)
      await listEnd(tx, after.state, counts ? Object.values(seats) : crews.map(({ ownerId }) => ownerId));
  }
  if (before && !ends && !game.practice) {
    await settleRummage(tx, before.state.game, game);
    await recountGame(tx, before.state.game, after.state);
  }
  const told = before ? gameEntries(before.state, before.log).length : 0;
  const entries = gameEntries(after.state, after.log).slice(told);
  await tellCampaignOfGame(
    tx,
    game,
    entries.map((entry) => (entry.type === 'GameEnded' ? { sheets, ...entry } : entry)),
  );
  await tellCampaignOfDispute(tx, after);
  return after;
}
