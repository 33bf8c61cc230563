import type { Entry } from '../kernel/decision.ts';
import { reportsAfter } from './agreement/reports.ts';
import { agreesToOffer } from './agreement/terms.ts';
import { undoable } from './agreement/undo.ts';
import type { EventOf, EventType, GameEvent } from './events.ts';
import { evolveAll } from './evolve.ts';
import { sharesAfter, sizeOf } from './log-limits.ts';
import { isOver, withSide } from './sides.ts';
import type { End, GameRecord, UndoPoint } from './state.ts';
import { newGame } from './steps/challenge.ts';

function showsSomething(event: GameEvent): boolean {
  return event.type === 'PurchasesRevealed' || ('roll' in event && event.roll?.by === 'SERVER');
}

function acted(record: GameRecord, entry: Entry<GameEvent>): GameRecord {
  const { version, at, crewId, events } = entry;
  const [event] = events;
  // An offer lapses here for good: no undo brings it back to be accepted after its crew has moved on.
  const before = record.game.offer ? { ...record.game, offer: null } : record.game;
  const game = evolveAll(before, events);
  const next = { ...record, game, undo: null, undoAsked: null };
  const started = events.find((each) => each.type === 'GameStarted');
  const playedAt = events.find((each) => each.type === 'PaperGameNoted')?.playedAt;
  if (started)
    return { ...next, start: { at: playedAt ?? at, crewVersions: started.crewVersions }, seats: started.seats };
  if (!crewId || !event || !record.start || isOver(game)) return next;

  const undo: UndoPoint = {
    version,
    crewId,
    event,
    takesBoth: events.some(showsSomething) || agreesToOffer(record.game, crewId, event),
    before,
    previous: record.undo,
  };
  const size = record.size + sizeOf(entry);
  if (event.type !== 'PurchasesSealed') return { ...next, undo, size };
  const seals = { ...record.seals, [crewId]: (record.seals[crewId] ?? 0) + 1 };
  return { ...next, game: withSide(game, crewId, () => ({ sealedBy: entry.actor })), undo, size, seals };
}

function evolved(record: GameRecord, entry: Entry<GameEvent>): GameRecord {
  const { version, events } = entry;
  const [first] = events;
  switch (first?.type) {
    case 'UndoAsked':
      return { ...record, undoAsked: { crewId: first.crewId, version: first.undone } };
    case 'ActionUndone': {
      const { before, previous } = undoable(record).find((point) => point.version === first.undone) as UndoPoint;
      const { idSeries, tokensMade, revealed } = record.game;
      const freesIds = tokensMade !== before.tokensMade || revealed !== before.revealed;
      const game = { ...before, idSeries: freesIds ? idSeries + 1 : idSeries };
      return { ...record, game, undo: previous, undoAsked: null };
    }
    case 'OfferDeclined': {
      if (first.of === 'UNDO') return { ...record, undoAsked: null };
      const declined = record.game.offer?.crewId !== first.crewId;
      return declined ? { ...record, game: { ...record.game, offer: null } } : record;
    }
    case 'ResultCorrected': {
      const correction = { version, from: record.game.result, to: first.result };
      return { ...acted(record, entry), corrections: [...record.corrections, correction] };
    }
    case 'GameStruck':
      return { ...acted(record, entry), strike: { ...first, game: record.game } };
    default:
      return acted(record, entry);
  }
}

function endAt({ version, crewId, byOrganiser, events }: Entry<GameEvent>): End {
  const byPlayer = events[0]?.type === 'GameEnded' && !byOrganiser;
  return { version, crewId: byPlayer && crewId ? crewId : null };
}

function newRecord(challenge: EventOf<'GameChallenged'>): GameRecord {
  return {
    version: 0,
    game: newGame(challenge),
    size: 0,
    shares: {},
    keyMoves: [],
    unseated: [],
    hasRolled: false,
    movedOnAt: 0,
    offeredAt: 0,
    start: null,
    end: null,
    seats: {},
    undo: null,
    undoAsked: null,
    reports: [],
    corrections: [],
    seals: {},
  };
}

function reseated(record: GameRecord, { events, byOrganiser }: Entry<GameEvent>): GameRecord {
  const moved = events.filter((event) => event.type === 'SeatMoved');
  const moves = moved.map(({ crewId, playerId }) => ({ from: record.seats[crewId], to: playerId }));
  // An organiser can give a seat to a key of their own, so its sealed list goes with it only once that is public for good.
  const keyMoves =
    byOrganiser && !(record.end && record.game.revealed) ? record.keyMoves : [...record.keyMoves, ...moves];
  const seats = { ...record.seats, ...Object.fromEntries(moved.map(({ crewId, playerId }) => [crewId, playerId])) };
  return { ...record, seats, keyMoves, unseated: [...record.unseated, ...moves.map(({ from }) => from)] };
}

// A crew that sends only these is still keeping the other waiting.
const MARKING_TIME: readonly EventType[] = ['OfferMade', 'OfferDeclined', 'UndoAsked', 'Adjusted', 'NoteAdded'];

/** Folds one commit into a game's record. States share what they can, so keeping each for `undo` is cheap. */
export function evolveRecord(record: GameRecord | undefined, entry: Entry<GameEvent>): GameRecord {
  const { version, at, events } = entry;
  const before = record ?? newRecord(events[0] as EventOf<'GameChallenged'>);
  if (events[0]?.type === 'SeatMoved')
    return { ...reseated(before, entry), version, shares: sharesAfter(before, entry, 0) };
  const after = evolved(before, entry);
  return {
    ...after,
    version,
    shares: sharesAfter(before, entry, after.size - before.size),
    end: before.end ?? (isOver(after.game) ? endAt(entry) : null),
    reports: reportsAfter(before.reports, entry, after.game),
    hasRolled: before.hasRolled || events.some((event) => 'roll' in event),
    movedOnAt: events.every(({ type }) => MARKING_TIME.includes(type)) ? before.movedOnAt : at,
    offeredAt: events[0]?.type === 'OfferMade' ? at : before.offeredAt,
  };
}

/** The game's latest version, leaving out what follows its end: late reports, corrections and a strike. */
export function lastPlayed({ version, end }: GameRecord): number {
  return end?.version ?? version;
}
