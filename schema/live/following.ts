// A subscription is a query that runs again after each commit to the stream that it follows.
import type { Topic } from '../../src/service/live/connections.ts';
import type { Call } from '../../src/service/request/call.ts';
import { builder, type Context } from '../kit/builder.ts';
import type { Ref } from '../kit/roots.ts';

builder.subscriptionType({
  description:
    'Live updates, over graphql-ws at `server.webSocketUrl`. The key is `authorization: "Bearer <key>"` in the connection\'s parameters. Each gives the current state at once, and again after every change. Keep the highest `version`.',
});

export async function read<Shape>(
  { call, follow }: Context,
  topic: Topic,
  reader: (call: Call, id: string) => Promise<Shape>,
): Promise<Shape> {
  await follow?.(topic);
  return reader(call, topic.id);
}

// Pothos asks for an event stream, which nothing here reads: a function cannot stay running to hold one.
export const subscribe = (): never[] => [];

export function byId<Shape>(
  kind: Exclude<Topic['kind'], 'player'>,
  type: Ref<Shape>,
  reader: (call: Call, id: string) => Promise<Shape>,
  description: string,
): void {
  builder.subscriptionField(kind, (t) =>
    t.field({
      type: type as Ref<unknown>,
      description,
      args: { id: t.arg.id({ required: true, description: `The ${kind}'s id.` }) },
      subscribe: subscribe as never,
      resolve: (_, { id }, context) => read(context, { kind, id }, reader),
    }),
  );
}

const ServerType = builder.objectRef<Call>('Server').implement({
  description: 'This deployment.',
  fields: (t) => ({
    webSocketUrl: t.exposeString('webSocketUrl', { description: 'Where a graphql-ws client connects.' }),
  }),
});

builder.queryField('server', (t) =>
  t.field({ type: ServerType, description: 'How to reach this server.', resolve: (_, __, { call }) => call }),
);
