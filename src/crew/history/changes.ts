import type { Model } from '../../rules/roster.ts';
import type { CrewEvent } from '../events.ts';
import type { Crew } from '../state.ts';
import { MAX_RECAP } from '../story/evolve.ts';
import { isByHand } from './by-hand.ts';
import type { SheetChange } from './sheet-changes.ts';
import { tellCrewEvent } from './tell.ts';

/** Enough to say which model is meant. The crew has the rest. */
export type ModelOutline = Pick<Model, 'id' | 'name' | 'class' | 'rating'>;

export interface Captivity {
  readonly model: ModelOutline;
  readonly captorId: string;
}

/** What one commit did to a crew, as data. Amounts are differences. */
export interface CrewChanges {
  readonly cause: CrewEvent['type'];
  /** The game whose aftermath this is, or which was struck. */
  readonly gameId: string | null;
  readonly caps: number;
  readonly parts: number;
  readonly reach: number;
  readonly scoutingPoints: number;
  readonly deaths: readonly ModelOutline[];
  /** Models that left the roster otherwise than by dying: in an edit, or as their recruitment was reverted. */
  readonly removals: readonly ModelOutline[];
  readonly recruits: readonly ModelOutline[];
  /** Models that are back on the roster, as their death or removal was reverted. */
  readonly restorations: readonly ModelOutline[];
  readonly captures: readonly Captivity[];
  readonly releases: readonly Captivity[];
  readonly transferred: boolean;
  readonly retired: boolean;
  /** These are in no entry that an earlier release stored. */
  readonly xp?: number;
  readonly byHand?: boolean;
  readonly sheet?: readonly SheetChange[];
  /** How many more changes of the sheet there were than fit in the feed. */
  readonly leftOut?: number;
  /** A whole Story Phase in words, if this finished one. */
  readonly recap?: readonly string[];
  /** It is one move of a Story Phase that goes on. */
  readonly inPhase?: true;
}

/** What a game did to one crew's sheet. */
export interface GameSheetChanges {
  readonly crewId: string;
  readonly changes: readonly SheetChange[];
}

/** The models of `models` that `others` lacks. */
export function missingFrom(others: readonly Model[], models: readonly Model[]): Model[] {
  const ids = new Set(others.map(({ id }) => id));
  return models.filter(({ id }) => !ids.has(id));
}

function outline({ id, name, class: className, rating }: Model): ModelOutline {
  return { id, name, class: className, rating };
}

/** The Captives among `models` whom `others` does not show with the same captor. */
function captivesNotIn(others: readonly Model[], models: readonly Model[]): Captivity[] {
  const captors = new Map(others.map(({ id, captiveOf }) => [id, captiveOf]));
  return models.flatMap((model) =>
    model.captiveOf && captors.get(model.id) !== model.captiveOf
      ? [{ model: outline(model), captorId: model.captiveOf }]
      : [],
  );
}

/** A phase ends with its last move or with an aftermath. A waiver is worth a recap only if the phase was begun. */
function storyOf(
  { owed, name }: Crew,
  event: CrewEvent,
  changes: readonly SheetChange[],
): Pick<CrewChanges, 'recap' | 'inPhase'> {
  if (event.type === 'StoryMoveMade')
    return event.recap ? { recap: event.recap } : event.phaseId ? { inPhase: true } : {};
  if (event.type === 'StoryMoveUndone') return owed[0]?.game.gameId === event.gameId ? { inPhase: true } : {};
  const aftermathOf = event.type === 'AftermathRecorded' ? event.phaseId : null;
  const closed = new Set(event.type === 'StoryWaived' ? event.phaseIds : [aftermathOf]);
  const told = owed.filter(({ id }) => closed.has(id)).flatMap(({ recap }) => recap);
  if (!aftermathOf && told.length === 0) return {};
  return { recap: [...told.slice(-MAX_RECAP), tellCrewEvent(event, name, changes) as string] };
}

/** A campaign's stream keeps its feed, and an edit can replace a whole roster. The crew's history has every change. */
const MAX_FEED_CHARACTERS = 16_000;

function forFeed(changes: readonly SheetChange[]): SheetChange[] {
  let size = 0;
  return changes.filter((change) => {
    size += JSON.stringify(change).length;
    return size <= MAX_FEED_CHARACTERS;
  });
}

export function changesBetween(before: Crew, after: Crew, event: CrewEvent, all: readonly SheetChange[]): CrewChanges {
  const gone = missingFrom(after.models, before.models);
  const added = missingFrom(before.models, after.models).map(outline);
  const stayed = missingFrom(gone, before.models);
  const isRevert = event.type === 'ChangeReverted' || event.type === 'StoryMoveUndone' || 'undoes' in event;
  const isAftermath = !isRevert && ['AftermathRecorded', 'StoryMoveMade', 'CaptiveDealtWith'].includes(event.type);
  const sheet = forFeed(all);
  return {
    cause: event.type,
    gameId: 'gameId' in event ? event.gameId : null,
    caps: after.caps - before.caps,
    parts: after.parts - before.parts,
    reach: after.reach - before.reach,
    scoutingPoints: after.scoutingPoints - before.scoutingPoints,
    deaths: isAftermath ? gone.map(outline) : [],
    removals: isAftermath ? [] : gone.map(outline),
    recruits: isRevert ? [] : added,
    restorations: isRevert ? added : [],
    captures: captivesNotIn(before.models, after.models),
    releases: captivesNotIn(after.models, stayed),
    transferred: event.type === 'CrewTransferred',
    retired: after.retired && !before.retired,
    xp: (after.xp ?? 0) - (before.xp ?? 0),
    byHand: isByHand(event),
    sheet,
    ...(sheet.length < all.length && { leftOut: all.length - sheet.length }),
    ...storyOf(before, event, all),
  };
}
