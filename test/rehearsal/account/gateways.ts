// Stands in for API Gateway's two APIs: the local server's gateway, with the throttles and the limits of AWS.
import { createGateway } from '../../../functions/local/gateway.ts';
import { close, listen } from '../../../functions/local/listen.ts';
import { localSockets } from '../../../functions/local/sockets.ts';
import { DENIED, roleOf } from './iam.ts';
import { Throttled } from './lambda.ts';
import { answerOfMock } from './mock-integration.ts';
import { serverOf } from './server.ts';
import { ACCOUNT, arnOf, REGION } from './template.ts';

const MAX_POST_BYTES = 128 * 1024;

const refusal = (statusCode: number, message: string) => ({
  statusCode,
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify({ message }),
});

/** A token bucket. What it returns says whether one more request may pass. */
function throttleOf({ ThrottlingRateLimit: rate, ThrottlingBurstLimit: burst }) {
  let [tokens, at] = [burst, Date.now()];
  return () => {
    tokens = Math.min(burst, tokens + ((Date.now() - at) / 1000) * rate);
    at = Date.now();
    if (tokens < 1) return false;
    tokens--;
    return true;
  };
}

/** The route that a request takes. `{name+}` stands for the rest of a path. */
function routeOf(routes, { requestContext: { http }, rawPath }) {
  const fits = ({ RouteKey }) =>
    RouteKey !== '$default' &&
    new RegExp(`^${RouteKey.replace(/\{\w+\+\}$/, '.+')}$`).test(`${http.method} ${rawPath}`);
  return routes.find(fits) ?? routes.find(({ RouteKey }) => RouteKey === '$default');
}

/** `invoke` calls the API's function. */
export async function startGateways(resources, invoke, { iam, faults }, { isRateLimited }) {
  const [http, webSocket] = ['HTTP', 'WEBSOCKET'].map((protocol) => {
    const { id } = resources('ApiGatewayV2::Api').find(({ ProtocolType }) => ProtocolType === protocol);
    return resources('ApiGatewayV2::Stage').find(({ ApiId }) => ApiId === id);
  });
  const sockets = localSockets();
  const socketServer = serverOf(manage);
  const socketsOrigin = (await listen(socketServer, 0)).replace('http', 'ws');

  function throttled(settings, answer) {
    const mayPass = throttleOf(settings);
    return async (event) => (isRateLimited && !mayPass() ? refusal(429, 'Too Many Requests') : answer(event));
  }

  function byFunction(event) {
    return invoke(event).catch(async (error) => {
      const { eventType, connectionId } = event.requestContext;
      if (eventType === 'MESSAGE')
        await sockets.post(connectionId, JSON.stringify({ message: 'Internal server error', connectionId }));
      return error instanceof Throttled ? refusal(503, 'Service Unavailable') : refusal(500, 'Internal Server Error');
    });
  }

  function integrationOf({ Target }) {
    const integration = resources('ApiGatewayV2::Integration').find(({ id }) => Target === `integrations/${id}`);
    if (integration.IntegrationType === 'AWS_PROXY') return byFunction;
    const answer = answerOfMock(resources, integration, { [arnOf(webSocket.ApiId, 'ApiEndpoint')]: socketsOrigin });
    return () => answer;
  }

  const routes = resources('ApiGatewayV2::Route')
    .filter(({ ApiId }) => ApiId === http.ApiId)
    .map((route) => ({
      ...route,
      answer: throttled(http.RouteSettings[route.RouteKey] ?? http.DefaultRouteSettings, integrationOf(route)),
    }));
  const httpServer = createGateway((event) => routeOf(routes, event).answer(event));
  // AWS keeps an idle connection for minutes. Node's five seconds could end one just as a slow test reuses it.
  httpServer.keepAliveTimeout = 0;
  sockets.serve(socketServer, throttled(webSocket.DefaultRouteSettings, byFunction));

  /** The `@connections` API, which shares the sockets' address. */
  async function manage({ method, url, headers }, body: string) {
    const [, stage, , id] = decodeURIComponent(url).split('/');
    const arn = `arn:aws:execute-api:${REGION}:${ACCOUNT}:${webSocket.ApiId}/${stage}/${method}/@connections/${id}`;
    if (!iam.allows(roleOf({ headers }), 'execute-api:ManageConnections', arn)) return { ...DENIED, status: 403 };
    if (method === 'DELETE') return sockets.close(id).then(() => ({ status: 204 }));
    if (Buffer.byteLength(body) > MAX_POST_BYTES) {
      faults.push('A post to a socket passed 128 KB.');
      return { status: 413, body: { __type: 'PayloadTooLargeException' } };
    }
    return (await sockets.post(id, body)) ? { status: 200 } : { status: 410, body: { __type: 'GoneException' } };
  }

  return {
    url: await listen(httpServer, 0),
    webSocketUrl: `${socketsOrigin}/${webSocket.StageName}`,
    stop: () => sockets.stop().then(() => Promise.all([httpServer, socketServer].map(close))),
  };
}
