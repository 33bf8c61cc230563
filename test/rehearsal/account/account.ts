// A new AWS account with the stack deployed in it, on loopback. The functions, their environment, their grants, the
// stream's filter and the limits all come from the synthesised template.
import { vi } from 'vitest';
import { close, listen } from '../../../functions/local/listen.ts';
import { synthesise } from '../../infra/assembly.ts';
import { startDatabase } from '../../support/database.ts';
import { startEventSources } from './event-sources.ts';
import { startGateways } from './gateways.ts';
import { iamOf } from './iam.ts';
import { lambdaOf } from './lambda.ts';
import { queuesOf } from './queues.ts';
import { serverOf } from './server.ts';
import { tableOn } from './table.ts';
import { readTemplate } from './template.ts';

/** A script sends requests faster than any hall, so the gateway's rate limit is for the tests that ask for it. */
export async function deploy({ isRateLimited = false } = {}) {
  const [{ template, directory }, database] = await Promise.all([synthesise(), startDatabase()]);
  const servers = [];
  function serve(answer) {
    servers.push(serverOf(answer));
    return listen(servers.at(-1), 0);
  }

  const declared = readTemplate(template);
  /** Whatever AWS would have refused, other than a permission. */
  const faults = [];
  const iam = iamOf(declared('IAM::Policy'));
  const [{ id: tableId }] = declared('DynamoDB::Table');
  const table = tableOn(database, tableId, { iam, faults });
  const queues = queuesOf(declared('SQS::Queue'), { iam, faults });
  const queuesUrl = await serve(queues.answer);
  const queueUrls = Object.keys(queues.messages).map((id) => [id, `${queuesUrl}/${id}`]);
  const resources = readTemplate(template, { [tableId]: database.tableName, ...Object.fromEntries(queueUrls) });

  const apiId = resources('Lambda::Function').find(({ id }) => id.startsWith('Api')).id;
  const invokeApi = (event) => lambda.invoke(apiId, event);
  const gateways = await startGateways(resources, invokeApi, { iam, faults }, { isRateLimited });

  /** What the couriers have sent to any receiver. */
  const delivered = [];
  const internet = await serve(({ url, headers }, body) => delivered.push({ url, headers, body }) && { status: 204 });
  const environment = {
    WEBSOCKET_URL: gateways.webSocketUrl,
    TABLE_PORT: new URL(await serve(table.answer)).port,
    INTERNET_PORT: new URL(internet).port,
  };
  const lambda = lambdaOf(resources('Lambda::Function'), directory, environment, { iam, faults });
  const mappings = resources('Lambda::EventSourceMapping');
  const stopReading = startEventSources(mappings, { iam, faults, lambda, table, queues });
  const queue = (name: string) => Object.entries(queues.messages).find(([id]) => id.includes(name))[1];

  return {
    url: gateways.url,
    webSocketUrl: gateways.webSocketUrl,
    iam,
    faults,
    lambda,
    queues,
    delivered,
    deadLetters: queue('DeadLetters'),
    /** Waits until every change has been dispatched, and every wake-up has been handled. */
    settled: () =>
      vi.waitUntil(() => table.records.length + queue('Wakes').length === 0 && lambda.isIdle(), { timeout: 120_000 }),
    async stop() {
      await Promise.all([gateways.stop(), stopReading()]);
      lambda.stop();
      await Promise.all(servers.map(close));
      await database.stop();
    },
  };
}
