// One mutation for every legal action, so that a typed client needs no query for each.

import { coerceInputValue, type GraphQLField, type GraphQLResolveInfo, type GraphQLSchema } from 'graphql';
import * as v from 'valibot';
import { badInput, type InputProblem } from '../src/kernel/fault.ts';
import { parse, required, shape, text } from '../src/kernel/fields.ts';
import type { CrewPayload } from '../src/service/crews/views.ts';
import type { ImportPayload } from '../src/service/files/import.ts';
import type { ReportPayload } from '../src/service/games/paper-reports.ts';
import type { GamePayload } from '../src/service/games/views.ts';
import type { LibraryPayload } from '../src/service/lists/operations.ts';
import type { ClaimCode } from '../src/service/players/claim-codes.ts';
import { idempotencyField } from '../src/service/request/call.ts';
import { GameEventType } from './games/events.ts';
import { GameType } from './games/game.ts';
import { builder, type Context } from './kit/builder.ts';
import { inputOf } from './kit/inputs.ts';
import { REFUSAL_FIELD } from './kit/refusal.ts';
import { LEGAL_ACTIONS } from './kit/roots.ts';

/** Whatever the payload of the action's own mutation holds. */
type ActPayload = Partial<
  Pick<GamePayload, 'game' | 'refusal' | 'notTakenBack'> &
    Pick<CrewPayload, 'crew'> &
    Pick<ImportPayload, 'campaign' | 'crews' | 'warnings'> &
    Pick<LibraryPayload, 'library'> &
    Pick<ReportPayload, 'report'>
> & {
  readonly events?: GamePayload['events'] | CrewPayload['events'];
  readonly codes?: readonly ClaimCode[];
  readonly key?: string;
};

type Mutation = GraphQLField<unknown, Context>;

const actInput = shape('ActInput', 'A legal action, by name.', {
  name: required(text(100), "The action's `mutation`."),
  input: required(v.unknown(), "That mutation's input, with the `gameId`, `crewId` or `campaignId` that it needs."),
  ...idempotencyField,
});

export const ActPayloadType = builder.objectRef<ActPayload>('ActPayload').implement({
  description: 'The answer to any legal action.',
  fields: (t) => ({
    game: t.expose('game', { type: GameType, nullable: true, description: 'The game afterwards, for a move in one.' }),
    events: t.field({
      type: [GameEventType],
      description: 'What a move in a game brought about. Otherwise it is empty.',
      resolve: ({ events }) => (typeof events === 'function' ? events() : []),
    }),
    refusal: t.expose('refusal', REFUSAL_FIELD),
  }),
});

/** The request may be running on the part of the schema that has only a game's moves. */
async function mutationNamed(name: string, { schema }: GraphQLResolveInfo): Promise<Mutation | undefined> {
  const within = (each: GraphQLSchema): Mutation | undefined =>
    LEGAL_ACTIONS.has(name) ? each.getMutationType()?.getFields()[name] : undefined;
  return within(schema) ?? within((await import('./schema.ts')).schema);
}

/** The input is checked as GraphQL would check it, so both ways give the same answer, and a retry can take either. */
async function act(given: unknown, context: Context, info: GraphQLResolveInfo): Promise<ActPayload> {
  void context.call.playerId;
  const { name, input, idempotencyKey } = parse(actInput, given);
  const field = await mutationNamed(name, info);
  const type = field?.args[0]?.type;
  if (!type) throw badInput({ path: ['name'], message: `No legal action is called ${JSON.stringify(name)}.` });
  const problems: InputProblem[] = [];
  const whole = idempotencyKey && typeof input === 'object' ? { ...input, idempotencyKey } : input;
  const coerced = coerceInputValue(whole, type, (path, _, { message }) => {
    problems.push({ path: path.map(String), message });
    // A long list of bad values is not walked to its end.
    if (problems.length >= 50) throw badInput(...problems);
  });
  if (problems.length > 0) throw badInput(...problems);
  return field.resolve?.(undefined, { input: coerced }, context, info) as Promise<ActPayload>;
}

const inputType = inputOf(actInput);
builder.mutationField('act', (t) =>
  t.field({
    type: ActPayloadType,
    description:
      'Takes any legal action of a game, a crew, a campaign or a player, by its name. It does just what that mutation does.',
    extensions: { needsKey: true },
    args: { input: t.arg({ type: inputType, required: true, description: 'The request.' }) },
    resolve: (_, { input }, context, info) => act(input, context, info),
  }),
);
