import type * as v from 'valibot';
import type { Decision } from '../kernel/decision.ts';
import { choice, defaulted, die, flag, optional, type Parsed, type Shape } from '../kernel/fields.ts';
import type { Refusal } from '../kernel/refusal.ts';
import { refusal } from '../rules/refusal.ts';
import type { RuleId } from '../rules/rulebook.ts';
import type { GameEvent, Roll } from './events.ts';
import type { Narrowing } from './guide/narrowing.ts';
import type { Game, GameRecord, Side, Step } from './state.ts';

/** Rolls one d10. */
export type Dice = () => number;

/** A game, from the seat of the crew that would act. */
export interface Turn {
  readonly record: GameRecord;
  readonly game: Game;
  readonly side: Side;
  readonly opponent: Side;
  readonly crewId: string;
}

/** One way to make a move. Sent as it is, with the game's and the crew's ids, it is accepted. */
export interface Option<Input = object> {
  readonly label: string;
  /** What it does, where the label does not say. */
  readonly description?: string;
  readonly input: Input;
  /** How many dice it rolls, if that is fewer than the move's most. */
  readonly dice?: number;
  readonly scoutingPoints?: number;
  readonly caps?: number;
}

export const actionKindField = choice('ActionKind', 'What part an action has in the game.', {
  AWAITED: 'The game waits for it. A client that takes only these is never stuck, and comes to a result.',
  OPTIONAL: 'A crew may take it, and the game goes on without it.',
  CORRECTION: 'It changes or takes back what was entered, or enters what is not refereed.',
});
export type ActionKind = Parsed<typeof actionKindField>;

export const BEFORE_REVEAL: readonly Step[] = [
  'CHOOSE_RIVALS',
  'NOMINATE_LEADER',
  'DETERMINE_OBJECTIVES',
  'DETERMINE_HAZARDS',
  'SET_UP_BATTLEFIELD',
  'PREPARE_CREWS',
  'PREPARE_ADVANTAGES',
];
export const AFTER_REVEAL: readonly Step[] = ['STARTING_POSITIONS', 'IN_PLAY'];
export const UNDER_WAY: readonly Step[] = [...BEFORE_REVEAL, ...AFTER_REVEAL];

export type Varying<T, On = Turn> = T | ((turn: On) => T);

export type InputOf<Fields extends v.ObjectEntries> = v.InferInput<Shape<Fields>>;

/**
 * What every move declares, whether it is made in a game or on a crew or a campaign. Its mutation, its route, its
 * entry in `legalActions` and its form all come from this. `On` is what it is made on, as that stands.
 */
export interface Declaration<On, Fields extends v.ObjectEntries = v.ObjectEntries> {
  readonly about: string;
  /** Words for a button. */
  readonly label: Varying<string, On>;
  readonly kind: Varying<ActionKind, On>;
  readonly fields: Fields;
  /** The most dice that it rolls. */
  readonly dice?: Varying<number, On>;
  /** Its options are examples, not the whole choice. */
  readonly freeForm?: true;
  /** Its form must be filled in, though no one field is required. */
  readonly formOnly?: true;
  /** Why the move cannot be made now, whatever its input. */
  closed?(turn: On): Refusal | undefined;
  needsBoth?(turn: On): boolean;
  /** What follows from it, by name, if it cannot be undone. A front end asks the player first. */
  warning?(turn: On): string | undefined;
  /** What `fields` allow that this moment does not. It must read nothing that is sealed. A long one loads on first use. */
  form?(turn: On, options: readonly Option<InputOf<Fields>>[]): Narrowing | Promise<Narrowing>;
}

/** A decision that a player can make in a game. */
export interface Move<Fields extends v.ObjectEntries = v.ObjectEntries> extends Declaration<Turn, Fields> {
  readonly steps: readonly Step[];
  /** It ends a game or a Rummage, so no limit refuses it. */
  readonly ends?: true;
  /** Why it has no options, for a move that can be without them while it is not `closed`. */
  readonly lacking?: string;
  /** Left out, there is one way to make the move, with no input. */
  options?(turn: Turn): Option<InputOf<Fields>>[];
  decide(turn: Turn, input: Parsed<Shape<Fields>>, dice: Dice): Decision<GameEvent>;
}

export function move<Fields extends v.ObjectEntries>(definition: Move<Fields>): Move<Fields> {
  return definition;
}

/** The events that a step takes by itself, if it has nothing to wait for. */
export type Forced = (game: Game) => GameEvent[];

export const dieField = { die: optional(die, 'The die as it was rolled at the table. Left out, the server rolls.') };

/** Saves the call that would decline a Scouting Point's worth of choice. */
export const keepField = {
  keep: defaulted(flag, false, 'Keep the result: this crew will not pay to change it, and is not asked.'),
};

/** A crew that could not pay is never asked, so it is not shown the shortcut. */
export function keepForm(price: number): (turn: Turn) => Narrowing {
  return ({ side }) => ({ properties: { keep: side.scoutingPoints >= price ? {} : null } });
}

export function roll(typed: number | readonly number[] | null | undefined, dice: Dice, howMany = 1): Roll {
  if (typed) return { dice: [typed].flat(), by: 'PLAYER' };
  return { dice: Array.from({ length: howMany }, dice), by: 'SERVER' };
}

export function score({ dice }: Roll): number {
  return dice[0] as number;
}

/** Completes "Red ...", for a first roll or a paid re-roll. */
export function tellRoll(rolled: Roll, price: number): string {
  return `${price ? `pays ${price} Scouting Point for a re-roll, and gets` : 'rolls'} ${score(rolled)}`;
}

/** What a step with one actor at a time is waiting for. */
export interface Awaited<Task extends string> {
  readonly side: Side;
  readonly task: Task;
  /** Completes "... is to". */
  readonly todo: string;
  readonly rule: RuleId;
}

export function checkAwaited<Task extends string>(
  { crewId }: Turn,
  awaited: Awaited<Task>,
  ...tasks: NoInfer<Task>[]
): Refusal | undefined {
  const isTask = tasks.includes(awaited.task);
  if (isTask && awaited.side.crewId === crewId) return undefined;
  const message = `${awaited.side.name} is to ${awaited.todo} now.`;
  return refusal(isTask ? 'NOT_YOUR_MOVE' : 'WRONG_STEP', message, awaited.rule);
}

/** Who goes next when two crews alternate, and one that can do no more is passed over. */
export function nextInTurn(
  game: Game,
  phase: NonNullable<Game['lastTurn']>['phase'],
  able: readonly Side[],
): Side | undefined {
  const last = game.lastTurn?.phase === phase ? game.lastTurn : null;
  const isNext = (side: Side): boolean => (last?.goesOn ? side.crewId === last.crewId : side.crewId !== last?.crewId);
  return able.find(isNext) ?? able[0];
}
