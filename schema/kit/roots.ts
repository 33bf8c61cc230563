import type { ObjectRef } from '@pothos/core';
import type { GraphQLResolveInfo } from 'graphql';
import type { Field } from '../../src/kernel/fields.ts';
import type { Operation } from '../../src/service/request/call.ts';
import type { ServedMove } from '../../src/service/request/moves.ts';
import { builder, type Context, type SchemaTypes } from './builder.ts';
import { inputOf } from './inputs.ts';
import { withTwins } from './twins.ts';

builder.queryType({
  description: 'Calculators and the catalogue need no key. Anyone who has an id can read its public view.',
});
builder.mutationType({
  description:
    'Send your key as `Authorization: Bearer <key>`. A broken rule comes back as a `refusal`, with nothing changed.',
});

export type Ref<Shape> = ObjectRef<SchemaTypes, Shape>;

/** A query that lists the rows of one of the game's tables. */
export function catalogueQuery<Row>(
  name: string,
  type: Ref<Row>,
  rows: readonly NoInfer<Row>[],
  description: string,
): void {
  builder.queryField(name, (t) => t.field({ type: [type as Ref<unknown>], description, resolve: () => rows }));
}

/** A calculator, which may look at the request that asks. */
export interface ServedCalculator<In, Answer> {
  (input: In, context: Context, info: GraphQLResolveInfo): Answer;
  readonly input: Field<In, unknown>;
}

/** A query that needs no key and no database. */
export function calculatorQuery<In, Answer>(
  name: string,
  type: NoInfer<Awaited<Answer> extends readonly (infer Item)[] ? [Ref<Item>] : Ref<NonNullable<Awaited<Answer>>>>,
  calculate: ServedCalculator<In, Answer>,
  description: string,
  { nullable } = { nullable: false },
): void {
  const inputType = inputOf(calculate.input);
  builder.queryField(name, (t) =>
    t.field({
      type: type as Ref<unknown>,
      nullable,
      description,
      args: { input: t.arg({ type: inputType, required: true, description: 'The question.' }) },
      resolve: (_, args, context, info) => calculate((args as { input: In }).input, context, info) as object,
    }),
  );
}

export function mutation<Result>(
  name: string,
  type: Ref<NoInfer<Result>>,
  run: Operation<Result>,
  description: string,
): void {
  const inputType = inputOf(run.input);
  builder.mutationField(name, (t) =>
    t.field({
      type: type as Ref<unknown>,
      description: withTwins(name, description),
      extensions: { needsKey: run.needsKey },
      args: { input: t.arg({ type: inputType, required: true, description: 'The request.' }) },
      resolve: (_, { input }, { call }) => run(call, input),
    }),
  );
}

/** The mutations that `act` takes, of those declared so far. */
export const LEGAL_ACTIONS = new Set<string>();

export const legalAction: typeof mutation = (name, ...declaration) => {
  LEGAL_ACTIONS.add(name);
  mutation(name, ...declaration);
};

/** A mutation for each move of a crew or a campaign. Payload types are given by name, as a move names its own. */
export function moveMutations<Move extends Pick<ServedMove<never>, 'about' | 'payload'>>(
  moves: Readonly<Record<string, Move>>,
  usualPayload: string,
  operationOf: (name: string, move: Move) => Operation<unknown>,
): void {
  for (const [name, move] of Object.entries(moves))
    legalAction(name, (move.payload ?? usualPayload) as unknown as Ref<unknown>, operationOf(name, move), move.about);
}
