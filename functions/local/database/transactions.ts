import { hash } from 'node:crypto';
import { promisify } from 'node:util';
import db, { type Attributes, type Items, type Refusal, type Store } from 'dynalite/db/index.js';
import deleteRules from 'dynalite/validations/deleteItem.js';
import validations from 'dynalite/validations/index.js';
import putRules from 'dynalite/validations/putItem.js';
import { LRUCache } from 'lru-cache';

const MAX_ITEMS = 100;
const MAX_BYTES = 4 * 1024 * 1024;
const MAX_TOKEN_LENGTH = 36;
const TOKEN_LIFE_MS = 10 * 60_000;

interface Operation {
  TableName: string;
  Item?: Attributes;
  Key?: Attributes;
  ConditionExpression?: string;
  ReturnValuesOnConditionCheckFailure?: string;
}

export interface TransactionRequest {
  TransactItems?: { Put?: Operation; ConditionCheck?: Operation }[];
  ClientRequestToken?: string;
  ReturnConsumedCapacity?: string;
}

/** An operation that has passed validation, with the place where dynalite keeps its item. */
interface Step {
  operation: Operation;
  items: Items;
  key: string;
  /** The item's key among those of every table. */
  address: string;
}

/** One of DynamoDB's errors, in the form that dynalite sends. */
export function refusal(type: string, message: string, details: object = {}): Refusal {
  const body = { __type: `com.amazonaws.dynamodb.v20120810#${type}`, message, ...details };
  return Object.assign(new Error(message), { statusCode: 400, body });
}

/**
 * TransactWriteItems, which dynalite lacks, for Put and ConditionCheck items on tables without indexes.
 * It holds the lock that dynalite's own writes take on each key, and stores every item in one atomic batch.
 */
export function transactionsOn(store: Store): (request: TransactionRequest) => Promise<object> {
  // Tokens are kept in memory: the database runs inside the server, so no retry outlives it.
  const committed = new LRUCache<string, string>({ max: 100_000, ttl: TOKEN_LIFE_MS });

  return async (request) => {
    const { ClientRequestToken: token, TransactItems } = request;
    const digest = hash('sha256', JSON.stringify(TransactItems ?? []));
    const steps = await validate(store, request);
    const unlock = await lockAll(steps);
    try {
      const earlier = token && committed.get(token);
      if (earlier && earlier !== digest)
        throw refusal('IdempotentParameterMismatchException', 'This token was used with other parameters.');
      if (!earlier) await commit(store, steps);
      if (token && !earlier) committed.set(token, digest);
    } finally {
      unlock();
    }
    return (request.ReturnConsumedCapacity ?? 'NONE') === 'NONE' ? {} : { ConsumedCapacity: capacityOf(steps) };
  };
}

async function validate(store: Store, request: TransactionRequest): Promise<Step[]> {
  const { TransactItems: entries = [], ClientRequestToken: token = '' } = request;
  if (entries.length === 0) throw db.validationError('Member must have length greater than or equal to 1');
  if (entries.length > MAX_ITEMS)
    throw db.validationError(`Member must have length less than or equal to ${MAX_ITEMS}`);
  if (token.length > MAX_TOKEN_LENGTH)
    throw db.validationError(`Member must have length less than or equal to ${MAX_TOKEN_LENGTH}`);

  const steps = await Promise.all(entries.map((entry) => stepFor(store, entry)));
  if (new Set(steps.map((step) => step.address)).size < steps.length)
    throw db.validationError('Transaction request cannot include multiple operations on one item');
  if (steps.reduce((bytes, { operation }) => bytes + db.itemSize(operation.Item ?? {}), 0) > MAX_BYTES)
    throw db.validationError('Transaction request cannot be larger than 4 MB');
  return steps;
}

async function stepFor(store: Store, entry: { Put?: Operation; ConditionCheck?: Operation }): Promise<Step> {
  const given = entry.Put ?? entry.ConditionCheck;
  if (!given || Object.keys(entry).length > 1)
    throw db.validationError('Each item of a transaction here is one Put or one ConditionCheck');
  if (entry.ConditionCheck && !given.ConditionExpression)
    throw db.validationError('A ConditionCheck must have a ConditionExpression');

  // A check has the parameters of a delete. Validating also parses the condition, and drops what it does not know.
  const { types, custom } = entry.Put ? putRules : deleteRules;
  const operation = validations.checkTypes({ ...given }, types);
  validations.checkValidations(operation, types, custom, store);
  operation.ReturnValuesOnConditionCheckFailure = given.ReturnValuesOnConditionCheckFailure;

  const table = await promisify(store.getTable)(operation.TableName);
  const attributes = (operation.Item ?? operation.Key) as Attributes;
  const invalid = (entry.Put ? db.validateItem : db.validateKey)(attributes, table);
  if (invalid) throw invalid;
  const key = db.createKey(attributes, table);
  return { operation, key, items: store.getItemDb(operation.TableName), address: `item-${operation.TableName}~${key}` };
}

/** Every transaction takes its locks in the same order, so no two can wait for each other. */
async function lockAll(steps: Step[]): Promise<() => void> {
  const releases: (() => void)[] = [];
  for (const { items, key } of steps.toSorted((a, b) => (a.address < b.address ? -1 : 1)))
    releases.push(await new Promise((held) => items.lock(key, (releaser) => held(releaser()))));
  return () => {
    for (const release of releases) release();
  };
}

async function commit(store: Store, steps: Step[]): Promise<void> {
  const reasons = await Promise.all(steps.map(reasonToCancel));
  const codes = reasons.map((reason) => reason.Code);
  if (codes.some((code) => code !== 'None'))
    throw refusal(
      'TransactionCanceledException',
      `Transaction cancelled, please refer cancellation reasons for specific reasons [${codes.join(', ')}]`,
      { CancellationReasons: reasons },
    );
  await store.db.batch(
    steps.flatMap(({ address, operation }) =>
      operation.Item ? [{ type: 'put' as const, key: address, value: operation.Item }] : [],
    ),
  );
}

async function reasonToCancel(step: Step): Promise<{ Code: string; Message?: string; Item?: Attributes }> {
  const existing = await promisify(step.items.get)(step.key);
  const failure = db.checkConditional(step.operation, existing);
  if (!failure) return { Code: 'None' };
  const Item = step.operation.ReturnValuesOnConditionCheckFailure === 'ALL_OLD' ? existing : undefined;
  return { Code: 'ConditionalCheckFailed', Message: failure.message, Item };
}

/** A transaction costs twice the write units of the same plain writes. */
function capacityOf(steps: Step[]): { TableName: string; CapacityUnits: number }[] {
  const units = new Map<string, number>();
  for (const { TableName, Item } of steps.map((step) => step.operation))
    units.set(TableName, (units.get(TableName) ?? 0) + 2 * db.capacityUnits(Item));
  return [...units].map(([TableName, CapacityUnits]) => ({ TableName, CapacityUnits }));
}
