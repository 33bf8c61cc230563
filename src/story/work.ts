// A Story move is worked out on a copy of the crew. Its events are then the difference that it made.

import type { Crew, Sheet } from '../crew/state.ts';
import type { StoryRoll } from '../crew/story/events.ts';
import { NOT_BEGUN, type Phase, type Progress } from '../crew/story/phase.ts';
import { type About, isCaptiveMeant } from '../crew/story/tasks.ts';
import { MAX_AMOUNT } from '../kernel/fields.ts';
import type { Library } from '../rules/lists/library.ts';
import type { Model } from '../rules/roster.ts';
import type { Settings } from '../rules/settings.ts';
import { type Deed, marked } from '../rules/story/goals.ts';
import { type Limits, limitsOf } from '../rules/story/limits.ts';
import { BALANCES, type Balance } from '../rules/story/outcomes.ts';
import type { GameOutcome } from '../rules/story/tables.ts';

/** All that a Story move may know. */
export interface StoryTurn {
  readonly crew: Crew;
  readonly settings: Settings;
  /** The rest is read only for a move that says it needs it. */
  readonly library?: Library;
  /** Its last opponent, the captors of its models, and the crews whose models it holds. */
  readonly others: readonly Crew[];
  /** How the game of its oldest phase stands now, as a result can be agreed or corrected after the end. */
  readonly outcome?: GameOutcome;
  /** The crews that the caller may act for, as their player or an organiser. It is empty where actions are only listed. */
  readonly actsFor: readonly string[];
  readonly isOrganiser: boolean;
}

export function otherCrew({ others }: StoryTurn, crewId: string | null | undefined): Crew | undefined {
  return others.find(({ id }) => id === crewId);
}

export function balanceOf(crew: Sheet, balance: Balance): number {
  return crew[BALANCES[balance][0]] ?? 0;
}

/** It stops at 0, and at the most that a sheet holds. */
export function withGain<Whole extends Sheet>(crew: Whole, balance: Balance, by: number): Whole {
  const now = balanceOf(crew, balance);
  return { ...crew, [BALANCES[balance][0]]: Math.max(0, Math.min(now + by, Math.max(now, MAX_AMOUNT))) };
}

export function withModel<Whole extends Sheet>(crew: Whole, modelId: string, model: Model | null): Whole {
  return { ...crew, models: crew.models.flatMap((each) => (each.id === modelId ? (model ?? []) : each)) };
}

export class Work {
  readonly turn: StoryTurn;
  readonly phase: Phase | undefined;
  crew: Crew;
  progress: Progress;
  /** The one other crew that the move changes. */
  other: Crew | undefined;
  /** A phase that the move makes that crew owe. */
  otherOwes: Phase | undefined;
  byHand = false;
  finished = false;
  readonly told: string[] = [];
  readonly rolls: StoryRoll[] = [];

  /** A move that is part of no phase gives null for it. */
  constructor(turn: StoryTurn, phase: Phase | null | undefined = turn.crew.owed[0]) {
    this.turn = turn;
    this.phase = phase ?? undefined;
    this.crew = turn.crew;
    this.progress = phase?.progress ?? NOT_BEGUN;
  }

  get limits(): Limits {
    return limitsOf(this.crew, this.turn.settings);
  }

  tell(sentence: string): void {
    this.told.push(sentence);
  }

  set(values: Partial<Sheet>): void {
    this.crew = { ...this.crew, ...values };
  }

  gain(balance: Balance, by: number): void {
    // A Goal of a level is met by reaching it, even if the Caps are then spent.
    this.crew = withGain(marked(this.crew, {}), balance, by);
  }

  put(model: Model): void {
    this.crew = withModel(this.crew, model.id, model);
  }

  did(deed: Deed): void {
    this.crew = marked(this.crew, { [deed]: 1 }, this.phase?.game.objective);
  }

  hasDone(once: Progress['done'][number]): boolean {
    return this.progress.done.includes(once);
  }

  markDone(once: Progress['done'][number]): void {
    if (!this.hasDone(once)) this.progress = { ...this.progress, done: [...this.progress.done, once] };
  }

  /** Another crew, with what this move has done to it so far. */
  crewOf(crewId: string | undefined): Crew | undefined {
    return this.other && this.other.id === crewId ? this.other : otherCrew(this.turn, crewId);
  }

  /** Undefined if it has gone since the task was set: a phase can wait while the sheet is edited. */
  subject(about: About): Model | undefined {
    if (!about.ownerId) return this.crew.models.find(({ id }) => id === about.modelId);
    return this.crewOf(about.ownerId)?.models.find(
      (model) => model.captiveOf === this.crew.id && isCaptiveMeant(model, about),
    );
  }

  hasLost(about: About): boolean {
    return Boolean(about.modelId ?? about.ownerId) && !this.subject(about);
  }
}
