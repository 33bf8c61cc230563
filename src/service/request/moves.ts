// What the moves of crews and of campaigns share with each other and with a game's.
import type * as v from 'valibot';
import { type Action, actionOf } from '../../game/guide/legal-actions.ts';
import type { Declaration, InputOf, Option } from '../../game/move.ts';
import { type Field, shape } from '../../kernel/fields.ts';

type Options<Fields extends v.ObjectEntries> = Option<InputOf<Fields>>[];

export interface ServedMove<On, Fields extends v.ObjectEntries = v.ObjectEntries> extends Declaration<On, Fields> {
  /** False keeps it out of `legalActions` at a moment when it would be accepted, but is of no use. */
  offered?(turn: On): boolean;
  /** Left out, it is listed with one option that has no input or, if it needs some, with its form alone. */
  options?(turn: On): Options<Fields> | Promise<Options<Fields> | undefined>;
  /** Its method, and its path below the crew or campaign. Left out, it is a POST to its name in kebab case. */
  readonly route?: readonly [method: 'POST' | 'PATCH' | 'DELETE', path: string];
  /** For REST, where what it creates can then be read. */
  readonly creates?: string;
  /** For REST, its body may be a crew as a read gave it. */
  readonly takesCrew?: true;
  /** For REST, the fields that take a file which is sent as the whole body. */
  readonly upload?: { readonly fileBody: string; readonly csvBody?: string };
  /** The name of its GraphQL input type, if that is not made from its own, as where several share one. */
  readonly inputName?: string;
  /** The name of its payload's GraphQL type, if that is not the usual one. */
  readonly payload?: string;
}

/** A move's whole input. `plain` is that of a move with no fields: what it is made on, and an idempotency key. */
export function inputOfMove<In, Out>(
  name: string,
  { fields, inputName }: Pick<ServedMove<never>, 'fields' | 'inputName'>,
  plain: Field<In, Out> & { readonly entries: v.ObjectEntries },
): Field<In, Out> {
  if (Object.keys(fields).length === 0 && !inputName) return plain;
  const typeName = inputName ?? `${name[0]?.toUpperCase()}${name.slice(1)}Input`;
  // A retry is known by a digest of its input in this order, in which a campaign's id has always come first.
  const first = fields.campaignId ? { campaignId: fields.campaignId } : undefined;
  const about = inputName ? `What \`${name}\` takes, as may other moves.` : `The input of \`${name}\`.`;
  return shape(typeName, about, { ...first, ...plain.entries, ...fields }) as unknown as Field<In, Out>;
}

/** Those of the moves that can be made now. `isClosed` is the guard that their mutations have too. */
export async function legalMoves<On, Move extends ServedMove<On>>(
  moves: Readonly<Record<string, Move>>,
  turn: On,
  isClosed: (move: Move) => unknown = () => false,
): Promise<Action[]> {
  const open = Object.entries(moves).filter(([, move]) => !isClosed(move) && move.offered?.(turn) !== false);
  const actions = await Promise.all(
    open.map(async ([name, move]) => actionOf(name, move, turn, await move.options?.(turn))),
  );
  return actions.filter((action) => action !== undefined);
}
