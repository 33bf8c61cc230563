import { setTimeout as sleep } from 'node:timers/promises';
import { type ExecutionResult, GraphQLError } from 'graphql';
import type { Context } from '../../../schema/kit/builder.ts';
import { Fault } from '../../../src/kernel/fault.ts';
import {
  type Connection,
  type OperationRequest,
  removeSubscription,
  type Subscription,
} from '../../../src/service/live/connections.ts';
import { followerName, isSameFollower, unfollow } from '../../../src/service/live/followers.ts';
import type { Call } from '../../../src/service/request/call.ts';
import type { Exchange } from '../exchange.ts';
import { extensionsOf, faultOf } from '../faults.ts';
import { documentOf } from '../graphql/documents.ts';
import { execute } from '../graphql/execute.ts';
import { announcement, remember, type States, stateOf } from '../patches/updates.ts';
import { MAX_MESSAGE_BYTES, MAX_PAYLOAD_BYTES, type Sockets } from './sockets.ts';

const PAUSE_BEFORE_CLOSING_MS = 1000;

/** What it takes to answer a socket, within one invocation. */
export interface Line {
  readonly sockets: Sockets;
  readonly call: Call;
  readonly states: States;
  readonly log: Exchange['log'];
}

/** A graphql-ws message, less its id. An `error` ends the operation. */
export interface Answer {
  readonly type: 'next' | 'error';
  /** JSON, so that followers who see the same share its making. */
  readonly payload: string;
  /** What is in the payload, unless that has errors. */
  readonly data?: unknown;
  /** It failed for now, in whole or in part, and the same request may work later. */
  readonly isRetryable?: boolean;
}

function presented(error: unknown, log: Line['log']): object {
  const fault = faultOf(error, log);
  const { locations, path } = error instanceof GraphQLError ? error : ({} as Partial<GraphQLError>);
  return { message: fault.message, locations, path, extensions: extensionsOf(fault) };
}

function hasPassingFailure(errors: readonly unknown[], log: Line['log']): boolean {
  return errors.some((error) => faultOf(error, log).code === 'UNAVAILABLE');
}

export function failure(errors: readonly unknown[], log: Line['log']): Answer {
  const isRetryable = hasPassingFailure(errors, log);
  return { type: 'error', payload: JSON.stringify(errors.map((error) => presented(error, log))), isRetryable };
}

function answerOf({ data, errors }: ExecutionResult, { patches }: OperationRequest, log: Line['log']): Answer {
  const shown = errors?.slice(0, 20);
  if (!data) return failure(shown ?? [], log);
  const payload = JSON.stringify({ data, errors: shown?.map((error) => presented(error, log)) });
  if (patches || Buffer.byteLength(payload) <= MAX_PAYLOAD_BYTES)
    return { type: 'next', payload, data: errors ? undefined : data, isRetryable: hasPassingFailure(shown ?? [], log) };
  const message = `The answer would pass a socket's ${MAX_MESSAGE_BYTES / 1024} KB. Ask for less, or ask over HTTP.`;
  return failure([new Fault('LIMIT_EXCEEDED', message)], log);
}

/** Runs a request that has been found valid. */
export async function answer(request: OperationRequest, context: Context, log: Line['log']): Promise<Answer> {
  const { query, variables, operationName } = request;
  return answerOf(await execute(await documentOf(query), variables, context, operationName ?? undefined), request, log);
}

/** Followers with the same name for their view are sent the same thing. */
export function viewName({ viewerId }: Connection, { request }: Subscription): string {
  return `${viewerId} ${JSON.stringify(request)}`;
}

/** What a follower is sent when it subscribes or pings. One who asks for patches is only told which state to hold. */
export function current(
  { states }: Line,
  connection: Connection,
  subscription: Subscription,
  version: number,
  whole: Answer,
): Answer {
  if (!subscription.request.patches || whole.type === 'error') return whole;
  const state = stateOf(version, whole);
  remember(states, viewName(connection, subscription), state);
  return {
    ...whole,
    payload: announcement(state, followerName({ connectionId: connection.id, serial: subscription.serial })),
  };
}

/** False if the connection has gone. */
export function send(sockets: Sockets, connectionId: string, id: string, { type, payload }: Answer): Promise<boolean> {
  return sockets.post(connectionId, `{"id":${JSON.stringify(id)},"type":"${type}","payload":${payload}}`);
}

/**
 * Disconnects a client so that it starts again. The gateway closes with 1000, after which graphql-ws reconnects with no
 * pause. The pause is therefore taken here, or an outage would bring scores of connections a second from each phone.
 */
export async function closeAfterFailure(sockets: Sockets, connectionId: string): Promise<void> {
  await sleep(PAUSE_BEFORE_CLOSING_MS);
  await sockets.close(connectionId);
}

export async function endSubscription(
  call: Call,
  connectionId: string,
  { serial, topic }: Subscription,
): Promise<void> {
  await Promise.all([
    removeSubscription(call, connectionId, serial),
    unfollow(call, topic, (follower) => isSameFollower(follower, { connectionId, serial })),
  ]);
}

/** Sends a later state to a subscription. A passing failure is left for its next keep-alive to make good. */
export async function update(
  { sockets, call }: Line,
  connectionId: string,
  subscription: Subscription,
  state: Answer,
): Promise<boolean> {
  if (state.isRetryable && state.type === 'error') return true;
  const isOpen = await send(sockets, connectionId, subscription.id, state);
  if (isOpen && state.type === 'error') await endSubscription(call, connectionId, subscription);
  return isOpen;
}
