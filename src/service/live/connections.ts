// A function remembers nothing between a socket's messages, so each connection has a short stream of its own.
import { accept, type Decision, type Entry } from '../../kernel/decision.ts';
import { Fault } from '../../kernel/fault.ts';
import { runCommand } from '../../store/commands.ts';
import type { Stream, StreamKind } from '../../store/stream.ts';
import type { Call } from '../request/call.ts';
import { bearerKey, isKey, playerIdOf } from '../request/keys.ts';

/** API Gateway's own limit. */
export const CONNECTION_LIFE_S = 2 * 60 * 60;
export const MAX_SUBSCRIPTIONS = 10;
export const MAX_SUBSCRIPTIONS_IN_ALL = 100;

/** What a subscription follows. */
export interface Topic {
  readonly kind: 'game' | 'crew' | 'campaign' | 'player';
  readonly id: string;
}

/** A GraphQL request, as graphql-ws sends it. */
export interface OperationRequest {
  readonly query: string;
  readonly variables?: Record<string, unknown> | null;
  readonly operationName?: string | null;
  /** Its client asks for changes in place of whole states. */
  readonly patches?: true;
}

export interface Subscription {
  /** The client's name for it, which it may use again once this one is complete. */
  readonly id: string;
  /** Its place among all that the connection has had. */
  readonly serial: number;
  readonly topic: Topic;
  readonly request: OperationRequest;
}

/** A client's `subscribe` or `complete`. Lambda runs a socket's messages side by side, so either can be stored first. */
export interface Mention {
  /** The client's name for the subscription. */
  readonly id: string;
  /** When the gateway got the message, in milliseconds since the epoch. */
  readonly sentAt: number;
}

export interface Connection {
  readonly id: string;
  /** Null without a key. The key itself is never stored. */
  readonly viewerId: string | null;
  /** What came as its key was not one, so its player must not be shown the public view as if nothing were wrong. */
  readonly hasBadKey: boolean;
  readonly expires: number;
  readonly subscriptions: readonly Subscription[];
  readonly subscriptionsMade: number;
  /** Each `complete` that found no subscription, and so may have overtaken its `subscribe`. */
  readonly completedEarly: readonly Mention[];
}

type ConnectionEvent =
  | ({ type: 'ConnectionOpened' } & Pick<Connection, 'id' | 'viewerId' | 'hasBadKey' | 'expires'>)
  | { type: 'Subscribed'; subscription: Subscription }
  | { type: 'Unsubscribed'; serial: number }
  | { type: 'CompletedEarly'; mention: Mention };

function apply(connection: Connection, event: ConnectionEvent): Connection {
  switch (event.type) {
    case 'ConnectionOpened': {
      const { type: _, ...opened } = event;
      return { ...opened, subscriptions: [], subscriptionsMade: 0, completedEarly: [] };
    }
    case 'Subscribed': {
      const subscriptions = [...connection.subscriptions, event.subscription];
      return { ...connection, subscriptions, subscriptionsMade: event.subscription.serial };
    }
    case 'Unsubscribed':
      return { ...connection, subscriptions: connection.subscriptions.filter(({ serial }) => serial !== event.serial) };
    case 'CompletedEarly':
      return { ...connection, completedEarly: [...connection.completedEarly, event.mention] };
  }
}

export const CONNECTION: StreamKind<Connection, ConnectionEvent> = {
  name: 'connection',
  evolve: (before: Connection | undefined, { events }: Entry<ConnectionEvent>) =>
    events.reduce(apply, before as Connection),
};

/** False if it was open already. */
export async function openConnection(
  { streams }: Call,
  id: string,
  authorization: string | undefined,
): Promise<boolean> {
  const key = bearerKey(authorization) ?? '';
  const viewerId = isKey(key) ? playerIdOf(key) : null;
  const hasBadKey = Boolean(authorization) && !viewerId;
  const expires = Math.ceil(Date.now() / 1000) + CONNECTION_LIFE_S;
  const events = [{ type: 'ConnectionOpened', id, viewerId, hasBadKey, expires } as const];
  return (await streams.put(CONNECTION, id, undefined, { events, expires })) !== undefined;
}

export async function readConnection({ streams }: Call, id: string): Promise<Connection | undefined> {
  return (await streams.find(CONNECTION, id))?.state;
}

/** From the cache if that has subscription `serial` or a later one, since neither it nor its viewer ever changes. */
export async function recallConnection(call: Call, id: string, serial = 0): Promise<Connection | undefined> {
  const cached = call.streams.peek(CONNECTION, id)?.state;
  return cached && cached.subscriptionsMade >= serial ? cached : readConnection(call, id);
}

/** Undefined if the client has already completed it. */
export async function addSubscription(
  { streams }: Call,
  connectionId: string,
  { sentAt, ...wanted }: Mention & Omit<Subscription, 'serial'>,
): Promise<Subscription | undefined> {
  const decide = ({ state }: Stream<Connection, ConnectionEvent>): Decision<ConnectionEvent> => {
    if (state.completedEarly.some((early) => early.id === wanted.id && early.sentAt >= sentAt)) return accept();
    if (state.subscriptions.some(({ id }) => id === wanted.id))
      throw new Fault('BAD_INPUT', 'This connection already has a subscription with that id.');
    if (state.subscriptions.length >= MAX_SUBSCRIPTIONS)
      throw new Fault('LIMIT_EXCEEDED', `A connection has ${MAX_SUBSCRIPTIONS} subscriptions at once, at most.`);
    return accept({ type: 'Subscribed', subscription: { ...wanted, serial: state.subscriptionsMade + 1 } });
  };
  const { stream, commit } = await runCommand(streams, CONNECTION, connectionId, { optimistic: true, decide });
  return commit && stream.state.subscriptions.at(-1);
}

/** Ends the subscription that a `complete` names, and gives it. If there is none, the `complete` is noted. */
export async function noteComplete(
  { streams }: Call,
  connectionId: string,
  mention: Mention,
): Promise<{ connection: Connection; ended: Subscription | undefined }> {
  let ended: Subscription | undefined;
  const { stream } = await runCommand(streams, CONNECTION, connectionId, {
    optimistic: true,
    decide({ state }): Decision<ConnectionEvent> {
      ended = state.subscriptions.find(({ id }) => id === mention.id);
      if (ended) return accept({ type: 'Unsubscribed', serial: ended.serial });
      return isUsedUp(state) ? accept() : accept({ type: 'CompletedEarly', mention });
    },
  });
  return { connection: stream.state, ended };
}

/** Its stream may grow no longer, so the client must open another connection. */
export function isUsedUp({ subscriptionsMade, completedEarly }: Connection): boolean {
  return subscriptionsMade + completedEarly.length > MAX_SUBSCRIPTIONS_IN_ALL;
}

export async function removeSubscription({ streams }: Call, connectionId: string, serial: number): Promise<void> {
  await runCommand(streams, CONNECTION, connectionId, {
    optimistic: true,
    decide: ({ state }) =>
      state.subscriptions.some((subscription) => subscription.serial === serial)
        ? accept<ConnectionEvent>({ type: 'Unsubscribed', serial })
        : accept(),
  });
}
