import type { Crew } from '../../crew/state.ts';
import { sealerOf } from '../../game/agreement/sealers.ts';
import type { GameEvent } from '../../game/events.ts';
import { type LoggedEvent, logged } from '../../game/log.ts';
import type { Game, GameRecord, Side } from '../../game/state.ts';
import { copyOf, withCrews } from '../../game/steps/challenge.ts';
import { type GameView, viewGame } from '../../game/view.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import type { Call } from '../request/call.ts';
import type { GameOutcome } from '../request/kinds.ts';
import { CREW, GAME, type GameStream } from '../request/kinds.ts';
import {
  checkedPage,
  cursorAt,
  MAX_PAGE,
  type Page,
  type PageRequest,
  pageOfEvents,
  type WithCursor,
} from '../request/paging.ts';
import { importedStream } from './imported.ts';

export type ShownEvent = WithCursor<LoggedEvent>;

export interface ShownGame extends GameView {
  /** Seconds since the epoch, for a demo. */
  readonly expires: number | undefined;
  readonly hasStarted: boolean;
  events(page: PageRequest): Page<ShownEvent>;
  latestEvents(): readonly ShownEvent[];
}

export interface GamePayload {
  readonly game: ShownGame | null;
  readonly refusal?: Refusal;
  readonly notTakenBack?: readonly string[];
  events(): readonly ShownEvent[];
}

export interface Seating {
  /** The player who acts for each crew. */
  readonly seats: Readonly<Record<string, string>>;
  readonly crews?: readonly [Crew, Crew];
}

export function seatingOf([a, b]: readonly [Crew, Crew]): Seating {
  return { seats: { [a.id]: a.ownerId, [b.id]: b.ownerId }, crews: [a, b] };
}

export async function ownersOf({ streams }: Call, { sides }: Game): Promise<Seating> {
  const [a, b] = await Promise.all([streams.get(CREW, sides[0].crewId), streams.get(CREW, sides[1].crewId)]);
  return seatingOf([a.state, b.state]);
}

/** A challenge or a practice game has checked no crew out, so nothing would tell it of a new owner: it asks the crews. */
export async function seating(call: Call, { game, start, seats }: GameRecord): Promise<Seating> {
  return start && !game.practice ? { seats } : ownersOf(call, game);
}

/** A page of the log, or of its versions from `first` through `last`. */
export function eventsOf(
  { state, log }: GameStream,
  request: PageRequest,
  first = 1,
  last = log.length,
): Page<ShownEvent> {
  const page = checkedPage(request);
  const from = Math.max(first, page.from?.version ?? 0) - 1;
  return pageOfEvents(log.slice(from, Math.min(last, from + MAX_PAGE + 2)), page, {
    pick: (entry, event: GameEvent) => logged(state.game, entry, event),
  });
}

function eventsSince({ state, log }: GameStream, version: number): ShownEvent[] {
  return log
    .slice(version - 1)
    .flatMap((entry) =>
      entry.events.map((event, i) => ({ cursor: cursorAt(entry.version, i), ...logged(state.game, entry, event) })),
    );
}

export function showGame(stream: GameStream, { seats: owners, crews }: Seating, viewerId: string | null): ShownGame {
  const { state } = stream;
  const { practice, revealed } = state.game;
  // Whoever owns its crews by now, a game that checked them out keeps its own seats.
  const seats = state.start && !practice ? state.seats : owners;
  const record = {
    now: Date.now(),
    ...state,
    seats,
    game: crews && !state.start ? withCrews(state.game, [copyOf(crews[0]), copyOf(crews[1])]) : state.game,
  };
  const held = state.game.sides.filter(({ crewId }) => seats[crewId] === viewerId);
  const known = held.filter((side) => side.sealed && !revealed && sealerOf(state, side) === viewerId);
  const idsOf = (sides: readonly Side[]): string[] => sides.map(({ crewId }) => crewId);
  return Object.assign(viewGame(record, idsOf(held), idsOf(known)), {
    expires: stream.expires,
    hasStarted: state.start !== null,
    events: (page: PageRequest) => eventsOf(stream, page),
    latestEvents: () => eventsSince(stream, stream.version),
  });
}

export function noGame(refusal: Refusal): GamePayload {
  return { game: null, refusal, events: () => [] };
}

/** Its events are those of the outcome's commit, or of every commit from `since` on. */
export function gamePayload(
  { stream, commit, refusal }: GameOutcome,
  who: Seating,
  viewerId: string,
  since = commit?.version,
): GamePayload {
  const events = (): ShownEvent[] => (since ? eventsSince(stream, since) : []);
  return { game: showGame(stream, who, viewerId), refusal, events };
}

/** Before the reveal a game holds secrets, and who may see them must be as it is now. */
function remembered({ streams }: Call, gameId: string, minVersion: number): GameStream | undefined {
  const stream = streams.peek(GAME, gameId);
  return stream?.state.game.revealed && stream.version >= minVersion ? stream : undefined;
}

/** With `minVersion`, any state from that one on will do. */
export async function readGame(call: Call, gameId: string, minVersion?: number | null): Promise<ShownGame> {
  const { viewerId } = call;
  const imported = await importedStream(call, gameId);
  if (imported) return showGame(imported, { seats: {} }, viewerId);
  const stream = (minVersion && remembered(call, gameId, minVersion)) || (await call.streams.get(GAME, gameId));
  return showGame(stream, await seating(call, stream.state), viewerId);
}
