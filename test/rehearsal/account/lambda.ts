// Stands in for Lambda: a process for each call at once, within the account's concurrency and the limits on a call.
import { join } from 'node:path';
import { LAMBDA_NODE, lambdaNode } from '../../../scripts/lambda-node.ts';
import { startFunction } from '../../infra/runtime.ts';
import { arnOf, idIn, REGION } from './template.ts';

/** What a new account may run at once, over all its functions. */
const CONCURRENCY = 10;
const MAX_PAYLOAD_BYTES = 6 * 1024 * 1024;

export class Throttled extends Error {}

/** `environment` points the functions at the other stand-ins. */
export function lambdaOf(functions, directory: string, environment, { iam, faults }) {
  const node = lambdaNode();
  const instances = [];
  const roleOf = (id: string) => idIn(functions.find((each) => each.id === id).Role);

  function start({ id, asset, Runtime, Environment, LoggingConfig }) {
    if (Runtime !== `nodejs${LAMBDA_NODE}.x`) throw new Error(`${id} is deployed on ${Runtime}.`);
    const variables = Object.entries(Environment.Variables).map(([name, value]) => [name, environment[name] ?? value]);
    const env = {
      ...Object.fromEntries(variables),
      AWS_REGION: REGION,
      AWS_ACCESS_KEY_ID: roleOf(id),
      AWS_SECRET_ACCESS_KEY: 'local',
      TABLE_PORT: environment.TABLE_PORT,
      INTERNET_PORT: environment.INTERNET_PORT,
    };
    const logs = (action: string) => iam.allows(roleOf(id), `logs:${action}`, arnOf(LoggingConfig.LogGroup));
    logs('CreateLogStream');
    const execArgv = ['--import', new URL('internet.js', import.meta.url).href];
    const instance = { id, isBusy: false, logs, send: startFunction(join(directory, asset), env, { node, execArgv }) };
    instances.push(instance);
    return instance;
  }

  function withinLimit(id: string, payload) {
    if (Buffer.byteLength(JSON.stringify(payload)) <= MAX_PAYLOAD_BYTES) return payload;
    throw new Error(`A payload of ${id} passed 6 MB.`);
  }

  const lambda = {
    roleOf,
    concurrency: CONCURRENCY,
    throttles: 0,
    /** The lines that would raise an alarm. */
    errors: () => instances.flatMap(({ send }) => send.logged).filter(({ level }) => level === 'ERROR'),
    isIdle: () => instances.every(({ isBusy }) => !isBusy),

    async invoke(id: string, event) {
      if (instances.filter(({ isBusy }) => isBusy).length >= lambda.concurrency) {
        lambda.throttles++;
        throw new Throttled();
      }
      const declared = functions.find((each) => each.id === id);
      const instance = instances.find((each) => each.id === id && !each.isBusy) ?? start(declared);
      instance.isBusy = true;
      try {
        return withinLimit(id, await instance.send(withinLimit(id, event), declared.Timeout * 1000));
      } catch (error) {
        faults.push(error.message);
        throw error;
      } finally {
        instance.logs('PutLogEvents');
        instance.isBusy = false;
      }
    },

    stop() {
      for (const { send } of instances) send.stop();
    },
  };
  return lambda;
}
