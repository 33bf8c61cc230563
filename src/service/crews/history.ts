// A crew's history. What each entry changed is worked out by folding, so entries of any age say what went from what to what.

import type { CrewEvent } from '../../crew/events.ts';
import { evolveOnce } from '../../crew/evolve.ts';
import { isByHand } from '../../crew/history/by-hand.ts';
import { type SheetChange, sheetChanges } from '../../crew/history/sheet-changes.ts';
import { tellCrewEvent } from '../../crew/history/tell.ts';
import { isRevertible } from '../../crew/revert.ts';
import { BLANK_SHEET, type Crew } from '../../crew/state.ts';
import type { StoryRoll } from '../../crew/story/events.ts';
import type { Entry } from '../../kernel/decision.ts';
import { once } from '../../kernel/once.ts';
import type { Call } from '../request/call.ts';
import { CREW } from '../request/kinds.ts';
import { type Page, type PageRequest, pageOfStream, type WithCursor } from '../request/paging.ts';
import { revertCrewChange } from './corrections.ts';
import { turnFor } from './crew-move.ts';

export interface HistoryEntry {
  readonly type: CrewEvent['type'];
  readonly version: number;
  readonly reverted: boolean;
  /** Whether the caller may take it back now. */
  revertible(): Promise<boolean>;
  readonly at: number;
  readonly summary: string;
  readonly byOrganiser: boolean;
  readonly byHand: boolean;
  readonly gameId: string | null;
  readonly changes: readonly SheetChange[];
  readonly rolls: readonly StoryRoll[];
}

/** `entries` follow one another, but for commits that have no event. */
async function changesIn(
  call: Call,
  crewId: string,
  entries: readonly Entry<CrewEvent>[],
): Promise<Map<CrewEvent, SheetChange[]>> {
  const earlier = (entries[0]?.version ?? 1) - 1;
  let crew = earlier > 0 ? (await call.streams.getAt(CREW, crewId, earlier)).state : undefined;
  const changes = new Map<CrewEvent, SheetChange[]>();
  for (const entry of entries) {
    for (const event of entry.events) {
      const before = crew;
      crew = evolveOnce(before as Crew, event, entry);
      changes.set(event, sheetChanges(before ?? BLANK_SHEET, crew));
    }
  }
  return changes;
}

async function pageOfHistory(
  call: Call,
  crew: Crew,
  request: PageRequest,
  isWanted: (event: CrewEvent, version: number) => boolean,
): Promise<Page<WithCursor<HistoryEntry>>> {
  const walked = new Set<Entry<CrewEvent>>();
  const { nodes, pageInfo } = await pageOfStream(call, CREW, crew.id, request, {
    newestFirst: true,
    sparseness: 2,
    pick(entry: Entry<CrewEvent>, event: CrewEvent) {
      walked.add(entry);
      return isWanted(event, entry.version) && tellCrewEvent(event, crew.name) ? { entry, event } : null;
    },
  });
  const [newest, oldest] = [nodes[0]?.entry.version ?? 0, nodes.at(-1)?.entry.version ?? 0];
  const spanned = [...walked].filter(({ version }) => version >= oldest && version <= newest).reverse();
  const changesOf = await changesIn(call, crew.id, spanned);
  const revertible = once(async () => {
    const turn = await turnFor(call, crew.id, revertCrewChange);
    return turn && (await import('./reverting.ts')).revertibleAmong(turn, spanned);
  });
  const shown = nodes.map(({ entry, event, cursor }) => {
    const { version, at, byOrganiser = false } = entry;
    const changes = changesOf.get(event) ?? [];
    return {
      type: event.type,
      version,
      at,
      byOrganiser,
      cursor,
      changes,
      byHand: isByHand(event),
      reverted: (event.type === 'StoryMoveMade' || isRevertible(event)) && crew.reverted.includes(version),
      revertible: async () => (await revertible())?.get(version) === event,
      gameId: 'gameId' in event ? event.gameId : null,
      rolls: 'rolls' in event ? event.rolls : [],
      summary: tellCrewEvent(event, crew.name, changes) as string,
    };
  });
  return { nodes: shown, pageInfo };
}

export function historyOf(call: Call, crew: Crew, request: PageRequest): Promise<Page<WithCursor<HistoryEntry>>> {
  return pageOfHistory(call, crew, request, () => true);
}

/** What was changed by hand since the crew last finished a game. */
export async function changedByHand(
  call: Call,
  crew: Crew,
  request: PageRequest,
): Promise<Page<WithCursor<HistoryEntry>>> {
  const { version: since } = crew.sinceGame;
  const { nodes, pageInfo } = await pageOfHistory(
    call,
    crew,
    request,
    (event, version) => version > since && isByHand(event),
  );
  const reached = Number.parseInt(pageInfo.endCursor ?? '0', 10);
  return { nodes, pageInfo: { ...pageInfo, hasNextPage: pageInfo.hasNextPage && reached > since } };
}
