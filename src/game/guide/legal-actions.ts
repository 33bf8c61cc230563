import { badInput } from '../../kernel/fault.ts';
import { once } from '../../kernel/once.ts';
import { keysOf } from '../../kernel/words.ts';
import { turnOf, wrongStep } from '../decide.ts';
import { isFull } from '../log-limits.ts';
import type { ActionKind, Declaration, Move, Option, Turn, Varying } from '../move.ts';
import { MOVES, moveNamed } from '../moves.ts';
import type { GameRecord } from '../state.ts';
import { ACCEPT_GAME, checkAcceptance } from '../steps/challenge.ts';
import type { Form } from './narrowing.ts';

const loadForms = once(() => import('./form.ts'));

/** A move that can be made now. */
export interface Action {
  readonly mutation: string;
  readonly label: string;
  readonly kind: ActionKind;
  readonly description: string;
  readonly dice: number;
  readonly freeForm: boolean;
  readonly needsBoth: boolean;
  readonly warning: string | null;
  readonly options: readonly Option[];
  form(): Promise<Form>;
}

export interface LegalAction extends Action {
  readonly crewId: string;
}

type Listed = Omit<Move, 'decide'>;

// It checks both crews out, so the service makes it. Here it is only listed.
const acceptGame: Listed = {
  about: ACCEPT_GAME,
  label: 'Accept the challenge',
  kind: 'AWAITED',
  steps: ['CHALLENGE'],
  fields: {},
  closed: ({ game, crewId }) => checkAcceptance(game, crewId),
  options: ({ game }) => (game.paper ? [] : [{ label: 'Accept the challenge', input: {} }]),
};

const LISTED: readonly (readonly [string, Listed])[] = [
  ['acceptGame', acceptGame],
  ...keysOf(MOVES).map((name) => [name, moveNamed(name)] as const),
];

function now<T extends string | number, On>(value: Varying<T, On>, turn: On): T {
  return typeof value === 'function' ? value(turn) : value;
}

/** `listed` are the move's own options, if it has any. One that lists none cannot be made. */
export function actionOf<On>(
  mutation: string,
  move: Declaration<On>,
  turn: On,
  listed: Option<Record<string, unknown>>[] | undefined,
): Action | undefined {
  if (listed?.length === 0) return undefined;
  const label = now(move.label, turn);
  const needsInput = !listed && (move.formOnly ?? Object.values(move.fields).some(({ type }) => type !== 'nullish'));
  const options = listed ?? (needsInput ? [] : [{ label, input: {} }]);
  return {
    mutation,
    label,
    kind: now(move.kind, turn),
    description: move.about,
    dice: now(move.dice ?? 0, turn),
    freeForm: move.freeForm ?? needsInput,
    needsBoth: move.needsBoth?.(turn) ?? false,
    warning: move.warning?.(turn) ?? null,
    options,
    form: async () => (await loadForms()).formOf(move, turn, label, options),
  };
}

function actionFor(mutation: string, move: Listed, turn: Turn): LegalAction | undefined {
  if ((!move.ends && isFull(turn.record, turn.crewId)) || move.closed?.(turn)) return undefined;
  const action = actionOf(mutation, move, turn, move.options?.(turn));
  return action && Object.assign(action, { crewId: turn.crewId });
}

function listActions(record: GameRecord): LegalAction[] {
  const { step, sides } = record.game;
  const turns = sides.map((side) => turnOf(record, side.crewId));
  const open = LISTED.filter(([, move]) => move.steps.includes(step));
  const all = open.flatMap(([mutation, move]) => turns.flatMap((turn) => actionFor(mutation, move, turn) ?? []));
  return [...all.filter(({ kind }) => kind === 'AWAITED'), ...all.filter(({ kind }) => kind !== 'AWAITED')];
}

/** Why a crew cannot make a move now, in a player's words. Null if it can. */
export function whyNot(record: GameRecord, crewId: string, mutation: string): string | null {
  const [, move] = LISTED.find(([name]) => name === mutation) ?? [];
  if (!move) throw badInput({ path: ['mutation'], message: 'A game has no such move.' });
  const turn = turnOf(record, crewId);
  if (!move.steps.includes(record.game.step)) return wrongStep(turn, move).message;
  if (actionFor(mutation, move, turn)) return null;
  if (!move.ends && isFull(record, crewId)) return "The game's log is full, so it can only be ended.";
  return move.closed?.(turn)?.message ?? move.lacking ?? 'There is no way to do that now.';
}

// A move's reply and each follower's view ask for the same list, one after the other.
let latest: { readonly record: GameRecord; readonly actions: readonly LegalAction[] } | undefined;

/** What each crew may do now, with what is awaited first. It is the same for every viewer, and depends on nothing that is sealed. */
export function legalActions(record: GameRecord): readonly LegalAction[] {
  if (latest?.record !== record) latest = { record, actions: listActions(record) };
  return latest.actions;
}
