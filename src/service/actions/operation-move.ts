// A move whose work is an operation of its own, since it creates something or changes more than one crew or campaign.
import type * as v from 'valibot';
import type { Operation } from '../request/call.ts';
import type { ServedMove } from '../request/moves.ts';

export interface OperationMove<On = never> extends ServedMove<On> {
  readonly run: Operation<unknown>;
  /** Its method and its whole path. */
  readonly route: NonNullable<ServedMove<On>['route']>;
  readonly payload: string;
}

type Declared<Move> = Omit<Move, 'run' | 'fields'> & {
  /** The fields that name what it is listed on. A client adds those, so they are not in its form. */
  readonly madeOn?: readonly string[];
};

/** Its fields are the operation's own. */
export function operationMove<Move extends OperationMove>(
  run: Operation<unknown>,
  { madeOn = [], ...declaration }: Declared<NoInfer<Move>>,
): Move {
  const { entries } = run.input as unknown as { readonly entries: v.ObjectEntries };
  const asked = Object.entries(entries).filter(([name]) => name !== 'idempotencyKey' && !madeOn.includes(name));
  return { ...declaration, run, fields: Object.fromEntries(asked) } as unknown as Move;
}
