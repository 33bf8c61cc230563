import { type DocumentNode, type ExecutionResult, GraphQLError } from 'graphql';
import { type Plugin, YogaServer } from 'graphql-yoga';
import { schemas } from '../../../schema/in-play.ts';
import { Fault } from '../../../src/kernel/fault.ts';
import { textOf } from '../body.ts';
import type { Exchange, Reply } from '../exchange.ts';
import { extensionsOf, faultOf, faultReply } from '../faults.ts';
import { readAfresh, withUpdates } from '../patches/http.ts';
import { BufferedResponse, bufferedRequest } from './buffered-fetch.ts';
import { documentOf, problemsWith } from './documents.ts';
import { execute } from './execute.ts';
import { shortEnough } from './query-limits.ts';

type ServerContext = Pick<Exchange, 'call' | 'log' | 'push'>;

const READABLE = /^application\/(json|graphql|graphql\+json)(;|$)/;

function presented(error: GraphQLError, log: Exchange['log']): GraphQLError {
  const fault = faultOf(error, log);
  // Yoga reads a reply's status from `http`, and leaves it out of the body.
  const { http = error.path ? undefined : { status: 400, spec: true } } = error.extensions ?? {};
  // `spec` makes it a 200 for `application/json`, which is only right for a request that could be read.
  const unreadable = error.extensions?.code === 'BAD_REQUEST' && { spec: false };
  const extensions = { ...extensionsOf(fault), ...(http ? { http: { ...http, ...unreadable } } : {}) };
  return new GraphQLError(fault.message, {
    nodes: error.nodes,
    source: error.source,
    positions: error.positions,
    path: error.path,
    extensions,
  });
}

const parsed = new WeakMap<object, PromiseSettledResult<DocumentNode>>();

const referee: Plugin<ServerContext, ServerContext> = {
  // Yoga cannot wait while it parses, so the document is made before, and handed over then.
  async onParams({ params, context }) {
    const make = async (): Promise<DocumentNode> => documentOf(shortEnough(params.query as string));
    if (typeof params?.query === 'string') parsed.set(context.call, (await Promise.allSettled([make()]))[0]);
  },
  onParse: ({ context, setParseFn }) =>
    setParseFn(() => {
      const outcome = parsed.get(context.call) as PromiseSettledResult<DocumentNode>;
      if (outcome.status === 'rejected') throw outcome.reason;
      return outcome.value;
    }),
  onValidate: ({ params, setResult }) => setResult(problemsWith(params.documentAST)),
  onExecute: ({ setExecuteFn }) =>
    setExecuteFn(async ({ document, variableValues, contextValue, operationName }) => {
      const result = await execute(document, variableValues, contextValue, operationName ?? undefined);
      return withUpdates(result, contextValue.params.extensions, contextValue);
    }),
  onSubscribe({ args, setSubscribeFn }) {
    if (args.contextValue.params.extensions?.patches !== true)
      throw new GraphQLError('Subscriptions are served over graphql-ws, at the `webSocketUrl` of the `server` query.');
    setSubscribeFn(({ document, variableValues, contextValue, operationName }) =>
      readAfresh(document, variableValues, contextValue, operationName ?? undefined),
    );
  },
  onResultProcess({ result, setResult, serverContext }) {
    const { errors } = result as ExecutionResult;
    if (errors)
      setResult({ ...result, errors: errors.slice(0, 50).map((error) => presented(error, serverContext.log)) });
  },
};

// `createYoga` would wrap this in an adapter for Node's and other servers, which loads Node's own fetch classes.
const yoga = new YogaServer<ServerContext, object>({
  // The plugin above validates and executes, each document on a schema that has its types.
  schema: schemas.inPlay,
  fetchAPI: { Response: BufferedResponse as never },
  plugins: [referee],
  // The handler sets CORS and logs for every interface, and the plugin above caches and masks.
  cors: false,
  logging: false,
  maskedErrors: false,
  parserAndValidationCache: false,
  graphiql: false,
  landingPage: false,
  multipart: false,
});

export async function serveGraphql(exchange: Exchange): Promise<Reply> {
  const { call, log, push } = exchange;
  // Of the other types that Yoga reads, a form would hide its variables from the limits on JSON.
  if (exchange.method === 'POST' && !READABLE.test(exchange.headers['content-type'] ?? '')) {
    const fault = new Fault('BAD_INPUT', 'Send the request as JSON, with the header "Content-Type: application/json".');
    return { ...faultReply(exchange.path, faultOf(fault, log)), status: 415 };
  }
  const text = textOf(exchange);
  const context: ServerContext = { call, log, push };
  const response: unknown = await yoga.handle(bufferedRequest(exchange, text) as never, context as never);
  if (response instanceof BufferedResponse) return response.reply;
  // Yoga takes a body that has `status` and `headers` for a finished response, and hands it back.
  throw new Fault('BAD_INPUT', 'The body is not a GraphQL request. It needs a "query".');
}
