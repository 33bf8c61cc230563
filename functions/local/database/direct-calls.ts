// The server's own calls to its embedded database. Over loopback, most of a call's time went on the two ends of HTTP
// and on a signature that nobody checks. These reach the same code of dynalite's with neither.
import { promisify } from 'node:util';
import type { DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';
import putItem from 'dynalite/actions/putItem.js';
import query from 'dynalite/actions/query.js';
import type { Action, Refusal, Store } from 'dynalite/db/index.js';
import validations from 'dynalite/validations/index.js';
import putRules from 'dynalite/validations/putItem.js';
import queryRules from 'dynalite/validations/query.js';
import { refusal, type TransactionRequest, transactionsOn } from './transactions.ts';

/** Answers a request in DynamoDB's protocol. `target` is its X-Amz-Target header, which names the operation. */
export type Answerer = (target: string, request: string) => Promise<{ statusCode: number; body: string }>;

type Operation = (request: object) => Promise<object>;

export const TRANSACTION = 'DynamoDB_20120810.TransactWriteItems';

/** dynalite would read a table's description from disk for every call, but it never changes while a server runs. */
function rememberingTables(store: Store): Store {
  const tables = new Map<string, object>();
  return {
    ...store,
    getTable(name, done): void {
      const known = tables.get(name);
      if (known) done(null, known);
      else
        store.getTable(name, (error, table) => {
          if (!error) tables.set(name, table);
          done(error, table);
        });
    },
  };
}

/** It knows the three operations that the store uses. */
export function answererOn(stored: Store): Answerer {
  const store = rememberingTables(stored);
  const transact = transactionsOn(store);
  function checked(action: Action, { types, custom }: typeof putRules): Operation {
    const act = promisify(action);
    return (request) => {
      const known = validations.checkTypes(request, types);
      validations.checkValidations(known, types, custom, store);
      return act(store, known);
    };
  }
  const operations: Readonly<Record<string, Operation>> = {
    'DynamoDB_20120810.Query': checked(query, queryRules),
    'DynamoDB_20120810.PutItem': checked(putItem, putRules),
    [TRANSACTION]: (request) => transact(request as TransactionRequest),
  };

  return async (target, request) => {
    try {
      const operation = operations[target];
      if (!operation) throw refusal('UnknownOperationException', `${target} is served only over HTTP.`);
      return { statusCode: 200, body: JSON.stringify(await operation(JSON.parse(request))) };
    } catch (error) {
      const { statusCode = 500, message, body = refusal('InternalServerError', message).body } = error as Refusal;
      return { statusCode, body: JSON.stringify(body) };
    }
  };
}

/** Settings with which the SDK's client hands its requests straight to `answer`. */
export function directlyTo(answer: Answerer): DynamoDBClientConfig {
  const decoder = new TextDecoder();
  return {
    signer: { sign: async (request) => request },
    requestHandler: {
      async handle({ headers, body: request }: { headers: Record<string, string>; body: Uint8Array }) {
        const { statusCode, body } = await answer(String(headers['x-amz-target']), decoder.decode(request));
        return { response: { statusCode, headers: {}, body: Buffer.from(body) } };
      },
    },
  };
}
