// graphql-ws, one message at a time. The library's own server keeps its state in memory, which a function cannot.
import { getOperationAST } from 'graphql';
import { type Message, MessageType, parseMessage, type SubscribeMessage } from 'graphql-ws';
import { LRUCache } from 'lru-cache';
import { Fault } from '../../../src/kernel/fault.ts';
import {
  addSubscription,
  type Connection,
  isUsedUp,
  MAX_SUBSCRIPTIONS_IN_ALL,
  type Mention,
  noteComplete,
  openConnection,
  readConnection,
  recallConnection,
  type Subscription,
  type Topic,
} from '../../../src/service/live/connections.ts';
import {
  assertExists,
  follow,
  followerName,
  isFinished,
  isSameFollower,
  unfollow,
} from '../../../src/service/live/followers.ts';
import { documentOf, problemsWith } from '../graphql/documents.ts';
import { useQuietMoment } from '../graphql/execute.ts';
import { warmUpOdds } from '../graphql/warm-up.ts';
import { assertModestJson } from '../json-limits.ts';
import { LATEST_PUSH_MS, MAX_SUBSCRIPTION_CHARACTERS } from './sockets.ts';
import {
  type Answer,
  answer,
  closeAfterFailure,
  current,
  endSubscription,
  failure,
  type Line,
  send,
  update,
} from './subscriber.ts';

const MAX_ID_LENGTH = 100;

/** For each subscription, a version that a keep-alive has sent and that no older message can still overtake. */
const confirmed = new LRUCache<string, number>({ max: 5000 });

function messageOf(body: string): Message | undefined {
  try {
    assertModestJson(body);
    const message = parseMessage(body);
    return 'id' in message && message.id.length > MAX_ID_LENGTH ? undefined : message;
  } catch {
    return undefined;
  }
}

async function initialise(line: Line, connectionId: string, parameters?: Record<string, unknown>): Promise<void> {
  const given = parameters?.authorization ?? parameters?.Authorization;
  const isFirst = await openConnection(line.call, connectionId, typeof given === 'string' ? given : undefined);
  if (!isFirst) return line.sockets.close(connectionId);
  await line.sockets.post(connectionId, '{"type":"connection_ack"}');
}

/** Undefined for a request that can run. */
async function checkRequest(
  { hasBadKey }: Connection,
  { payload }: SubscribeMessage,
  log: Line['log'],
): Promise<Answer | undefined> {
  try {
    if (hasBadKey)
      throw new Fault('UNAUTHENTICATED', 'Give your key as `authorization: "Bearer <key>"`, or give none.');
    if (payload.query.length + JSON.stringify(payload.variables ?? {}).length > MAX_SUBSCRIPTION_CHARACTERS)
      throw new Fault(
        'LIMIT_EXCEEDED',
        `Over a socket, a query and its variables may have ${MAX_SUBSCRIPTION_CHARACTERS} characters at most.`,
      );
    const document = await documentOf(payload.query);
    const problems = problemsWith(document);
    if (problems.length > 0) return failure(problems, log);
    const kind = getOperationAST(document, payload.operationName)?.operation;
    if (kind === 'mutation')
      throw new Fault('BAD_INPUT', 'Send mutations over HTTP. A socket takes subscriptions and queries.');
    if (kind === 'query' && payload.extensions?.patches)
      throw new Fault('BAD_INPUT', 'Only a subscription can ask for patches. A query is answered once.');
    return undefined;
  } catch (error) {
    return failure([error], log);
  }
}

async function subscribe(line: Line, connection: Connection, message: SubscribeMessage, sentAt: number): Promise<void> {
  const { sockets, log } = line;
  const call = line.call.viewedBy(connection.viewerId);
  const { query, variables, operationName, extensions } = message.payload;
  const request = { query, variables, operationName, patches: extensions?.patches === true || undefined };
  let subscription: Subscription | undefined;
  let version = 0;
  // Following comes before the state is read, so no commit can fall between the two.
  const startFollowing = async (topic: Topic): Promise<void> => {
    await assertExists(call, topic);
    subscription = await addSubscription(call, connection.id, { id: message.id, sentAt, topic, request });
    if (!subscription) return;
    const followed = await follow(call, connection, subscription, { isNew: true });
    call.streams.pin(followed);
    version = followed.stream.version;
  };

  const first =
    (await checkRequest(connection, message, log)) ?? (await answer(request, { call, follow: startFollowing }, log));
  // Clients reconnect and subscribe again by themselves, but give up on an `error`.
  if (first.isRetryable) return closeAfterFailure(sockets, connection.id);
  if (subscription && subscription.serial > MAX_SUBSCRIPTIONS_IN_ALL) return sockets.close(connection.id);
  // Its `complete` came first, and a whole state may be too large to post.
  if (request.patches && !subscription && first.type === 'next') return;
  await send(
    sockets,
    connection.id,
    message.id,
    subscription ? current(line, connection, subscription, version, first) : first,
  );
  if (first.type === 'next' && !subscription)
    await sockets.post(connection.id, JSON.stringify({ id: message.id, type: MessageType.Complete }));
  if (first.type === 'error' && subscription) await endSubscription(call, connection.id, subscription);
}

async function complete({ call, sockets }: Line, connectionId: string, mention: Mention): Promise<void> {
  const { connection, ended } = await noteComplete(call, connectionId, mention);
  if (ended) await unfollow(call, ended.topic, (each) => isSameFollower(each, { connectionId, serial: ended.serial }));
  else if (isUsedUp(connection)) await sockets.close(connectionId);
}

/** Makes good whatever went wrong since the last keep-alive: a push that was lost or overtaken, or a lost place. */
async function catchUp(line: Line, connection: Connection, subscription: Subscription): Promise<void> {
  const call = line.call.viewedBy(connection.viewerId);
  const followed = await follow(call, connection, subscription, { isNew: false });
  const { version, log } = followed.stream;
  const key = followerName({ connectionId: connection.id, serial: subscription.serial });
  if (confirmed.get(key) === version) return;

  const isSettled = Date.now() - (log.at(-1)?.at ?? 0) > LATEST_PUSH_MS;
  call.streams.pin(followed);
  const state = await answer(subscription.request, { call }, line.log);
  await update(line, connection.id, subscription, current(line, connection, subscription, version, state));
  // A crew shows what its game has done to it, and a player where their crews are, with no new version of their own.
  const changesWithVersion = subscription.topic.kind === 'game' || subscription.topic.kind === 'campaign';
  if (isSettled && !state.isRetryable && changesWithVersion) confirmed.set(key, version);
}

async function keepAlive(line: Line, connectionId: string): Promise<void> {
  await line.sockets.post(connectionId, '{"type":"pong"}');
  const connection = await readConnection(line.call, connectionId);
  if (!connection) return;
  const results = await Promise.allSettled(connection.subscriptions.map((each) => catchUp(line, connection, each)));
  // One subscription's failure, such as a demo that has expired, must not hold up the others.
  for (const [i, result] of results.entries()) {
    if (result.status === 'fulfilled') continue;
    await update(line, connectionId, connection.subscriptions[i] as Subscription, failure([result.reason], line.log));
  }
  await useQuietMoment();
  await warmUpOdds(line.call);
}

/** API Gateway cannot send the protocol's close codes, so a client that breaks it is simply disconnected. */
export async function receive(line: Line, connectionId: string, body: string, sentAt: number): Promise<void> {
  const { call, sockets, log } = line;
  const message = messageOf(body);
  log.message = message?.type;
  switch (message?.type) {
    case MessageType.ConnectionInit:
      return initialise(line, connectionId, message.payload);
    case MessageType.Ping:
      return keepAlive(line, connectionId);
    case MessageType.Pong:
      return;
    case MessageType.Subscribe: {
      const connection = await recallConnection(call, connectionId);
      return connection ? subscribe(line, connection, message, sentAt) : sockets.close(connectionId);
    }
    case MessageType.Complete:
      return complete(line, connectionId, { id: message.id, sentAt });
    default:
      return sockets.close(connectionId);
  }
}

/** Frees the connection's places that this instance knows of, but in finished games. A post to any other finds it gone. */
export async function disconnect({ call }: Line, connectionId: string): Promise<void> {
  const subscriptions = (await recallConnection(call, connectionId, 1))?.subscriptions ?? [];
  const topics = subscriptions.map(({ topic }) => topic).filter((topic) => !isFinished(call, topic));
  await Promise.all(topics.map((topic) => unfollow(call, topic, (each) => each.connectionId === connectionId)));
}
