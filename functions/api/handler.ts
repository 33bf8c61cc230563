import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2, Context } from 'aws-lambda';
import { Fault } from '../../src/kernel/fault.ts';
import type { Referee } from '../../src/service/referee.ts';
import type { Call } from '../../src/service/request/call.ts';
import { withoutKeys } from '../../src/service/request/keys.ts';
import { bodyOf } from './body.ts';
import { compressed } from './compress.ts';
import type { Exchange, Reply } from './exchange.ts';
import { faultOf, faultReply } from './faults.ts';
import { serveGraphql } from './graphql/serve.ts';
import { MAX_REPLY_BYTES } from './limits.ts';
import { createStates } from './patches/updates.ts';
import { pushFor } from './sockets/push.ts';
import type { SocketEvent } from './sockets/serve.ts';
import type { Sockets } from './sockets/sockets.ts';

type Result = APIGatewayProxyStructuredResultV2;

export type Handler = (
  event: APIGatewayProxyEventV2 | SocketEvent,
  context?: Pick<Context, 'awsRequestId' | 'getRemainingTimeInMillis'>,
) => Promise<Result>;

export interface HandlerSettings {
  readonly referee: Referee;
  /** Without them, nothing is pushed. */
  readonly sockets?: Sockets;
  /** How long a reply waits for its push, if not the usual time. */
  readonly pushWaitMs?: number;
  /** Given one line for each request. It holds no key, no input and no answer. */
  readonly log?: (line: Record<string, unknown>) => void;
}

// Any origin may call: a key travels in a header that a browser never adds by itself.
const EVERY_REPLY = {
  'access-control-allow-origin': '*',
  'access-control-expose-headers': 'etag, location, retry-after, x-request-id',
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
};

// Lambda escapes a body into a JSON reply of 6 MB at most, and quotes and backslashes then take twice the room.
const MAX_ESCAPED_BYTES = 6_000_000;

function preflight({ headers }: Exchange): Reply {
  return {
    status: 204,
    headers: {
      'access-control-allow-methods': 'GET, HEAD, POST, PATCH, DELETE',
      'access-control-allow-headers': headers['access-control-request-headers'] ?? 'authorization, content-type',
      'access-control-max-age': '86400',
    },
  };
}

/** A browser gets the playground, unless its link holds a query to answer. */
function wantsPlayground({ method, query, headers }: Exchange): boolean {
  return method === 'GET' && !!headers.accept?.includes('text/html') && !new URLSearchParams(query).has('query');
}

async function serve(exchange: Exchange): Promise<Reply> {
  if (exchange.method === 'OPTIONS') return preflight(exchange);
  if (exchange.path === '/graphql' && !wantsPlayground(exchange)) return serveGraphql(exchange);
  return (await import('./routes.ts')).serveRoute(exchange);
}

function assertSendable({ body = '' }: Reply): void {
  const bytes = Buffer.byteLength(body);
  const mayGrow = typeof body === 'string' && bytes > MAX_ESCAPED_BYTES / 2;
  if (bytes <= MAX_REPLY_BYTES && !(mayGrow && Buffer.byteLength(JSON.stringify(body)) > MAX_ESCAPED_BYTES)) return;
  throw new Fault(
    'LIMIT_EXCEEDED',
    `The answer would pass ${MAX_REPLY_BYTES / 1024} KB. Any change was made; ask for less of it.`,
  );
}

async function serveHttp(
  event: APIGatewayProxyEventV2,
  { call, log, push }: Pick<Exchange, 'call' | 'log' | 'push'>,
): Promise<Result> {
  const { rawPath, rawQueryString: query = '', headers = {}, cookies = [] } = event;
  const path = rawPath.replace(/(.)\/$/, '$1');
  const { method } = event.requestContext.http;
  Object.assign(log, { method, path: withoutKeys(path).slice(0, 200) });
  let reply: Reply;
  try {
    reply = await serve({ method, path, query, headers, cookies, body: bodyOf(event), call, log, push });
    assertSendable(reply);
  } catch (error) {
    reply = faultReply(path, faultOf(error, log));
  }
  const { status, headers: own, body = '' } = compressed(reply, headers);
  return {
    statusCode: status,
    headers: Object.assign(log.requestId ? { 'x-request-id': String(log.requestId) } : {}, EVERY_REPLY, own),
    cookies: reply.cookies,
    body: method === 'HEAD' ? '' : body.toString(typeof body === 'string' ? undefined : 'base64'),
    isBase64Encoded: typeof body !== 'string',
  };
}

function isSocketEvent(event: APIGatewayProxyEventV2 | SocketEvent): event is SocketEvent {
  return 'connectionId' in event.requestContext;
}

/** The Lambda handler for API Gateway's HTTP API (payload 2.0) and WebSocket API. The local server calls the same one. */
export function createHandler({ referee, sockets, pushWaitMs, log: write }: HandlerSettings): Handler {
  const states = createStates();
  return async (event, context) => {
    const started = performance.now();
    const log: Exchange['log'] = { requestId: context?.awsRequestId ?? event.requestContext.requestId };
    const newCall = (authorization?: string): Call =>
      referee.call({
        authorization,
        remainingMs: context?.getRemainingTimeInMillis?.(),
        webSocketUrl: sockets?.url(event.headers),
      });
    const call = newCall(event.headers?.authorization);
    const push = sockets
      ? pushFor(call, () => ({ sockets, call: newCall(), states, log }), pushWaitMs)
      : async () => ({});

    const result = isSocketEvent(event)
      ? await (await import('./sockets/serve.ts')).serveSocket(
          { sockets: sockets as Sockets, call, states, log },
          event,
        )
      : await serveHttp(event, { call, log, push });
    await push();

    const level = log.error || log.code === 'UNAVAILABLE' ? 'ERROR' : 'INFO';
    const ms = Math.round(performance.now() - started);
    write?.({ level, ...log, status: result.statusCode, databaseCalls: call.streams.meter.calls, ms });
    return result;
  };
}
