// What every Story move shares: its declaration, the guards of the phase's order, and how its work becomes events.
import type * as v from 'valibot';
import { sheetChanges } from '../crew/history/sheet-changes.ts';
import type { MoveMade, OtherCrew, StoryEvent } from '../crew/story/events.ts';
import { recapAfter } from '../crew/story/evolve.ts';
import type { Phase, Progress } from '../crew/story/phase.ts';
import type { Declaration, Dice, InputOf, Option } from '../game/move.ts';
import type { Decision } from '../kernel/decision.ts';
import type { Parsed, Shape } from '../kernel/fields.ts';
import type { Refusal } from '../kernel/refusal.ts';
import { marked } from '../rules/story/goals.ts';
import { otherCrew, type StoryTurn, type Work } from './work.ts';

export interface StoryDecision extends Decision<StoryEvent> {
  /** Written in the same transaction. */
  readonly other?: { readonly crewId: string; readonly events: readonly StoryEvent[] };
}

export interface StoryMove<Fields extends v.ObjectEntries = v.ObjectEntries> extends Declaration<StoryTurn, Fields> {
  /** Whether it needs the turn's `others` and `outcome`, which take a read. */
  readsOthers?(input: Parsed<Shape<Fields>>): boolean;
  /** It needs the turn's `library`. */
  readonly readsLists?: true;
  /** It can be made by a crew that owes no phase. */
  readonly anyTime?: true;
  readonly whilePlaying?: true;
  readonly inputName?: string;
  /** With none, the move is not listed. Undefined lists it with its form alone. */
  options?(turn: StoryTurn): Option<InputOf<Fields>>[] | undefined;
  /** Its work, which is then written, or else its whole decision. */
  decide(turn: StoryTurn, input: Parsed<Shape<Fields>>, dice: Dice): Work | Refusal | StoryDecision;
}

export function storyMove<Fields extends v.ObjectEntries>(definition: StoryMove<Fields>): StoryMove<Fields> {
  return definition;
}

/** For a move whose guard has found that there is one. */
export function phaseOf({ crew }: StoryTurn): Phase {
  return crew.owed[0] as Phase;
}

/** A demanded Captive Action is all that its phase has. */
function isOver({ finished, phase, progress }: Work): boolean {
  return finished || (phase?.demand !== undefined && progress.done.includes('ACTION') && progress.tasks.length === 0);
}

/** Sentences say "It" for the crew. The first names it, so that the whole can stand alone in a feed. */
function toldOf({ told, turn }: Work): string {
  const all = told.join(' ') || 'It goes on with its Story Phase.';
  return all.startsWith('It ') ? turn.crew.name + all.slice(2) : `${turn.crew.name}: ${all}`;
}

function otherOf({ other, otherOwes, turn }: Work): OtherCrew | undefined {
  const before = otherCrew(turn, other?.id);
  if (!other || !before) return undefined;
  const changes = sheetChanges(before, other);
  return {
    crewId: other.id,
    name: other.name,
    changes,
    ...(otherOwes && { owesId: otherOwes.id, demanded: otherOwes.demand?.captiveName }),
  };
}

/** Whether the move went on with what an earlier move's server dice had left to do. */
function followsServerRoll({ phase }: Work): boolean {
  return phase?.progress.serverRolled ?? false;
}

function progressOf(work: Work): Progress {
  const { serverRolled: _, ...progress } = work.progress;
  const serverRolled = followsServerRoll(work) || work.rolls.some(({ by }) => by === 'SERVER');
  return serverRolled && progress.tasks.length > 0 ? { ...progress, serverRolled } : progress;
}

export function eventsOf(name: string, work: Work, reason: string | null): StoryDecision {
  const { turn, phase, rolls, byHand, otherOwes } = work;
  const [told, other, over] = [toldOf(work), otherOf(work), isOver(work)];
  const move: MoveMade = {
    type: 'StoryMoveMade',
    move: name,
    phaseId: phase?.id ?? null,
    gameId: phase?.game.gameId ?? null,
    told,
    rolls,
    changes: sheetChanges(turn.crew, marked(work.crew, {})),
    progress: over ? null : progressOf(work),
    byHand,
    reason,
    ...(other && { other }),
    ...(followsServerRoll(work) && name !== 'adjustStory' && { afterServerRoll: true }),
  };
  const made = over && phase ? { ...move, recap: recapAfter(phase, move) } : move;
  if (!other) return { events: [made] };
  const by = { crewId: turn.crew.id, name: turn.crew.name };
  const felt: StoryEvent = {
    type: 'CaptiveDealtWith',
    by,
    told,
    changes: other.changes,
    byHand,
    ...(otherOwes && { owes: otherOwes }),
  };
  return { events: [made], other: { crewId: other.crewId, events: [felt] } };
}
