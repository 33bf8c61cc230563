import { fork } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import { lambdaNode } from '../scripts/lambda-node.ts';
import { bundleOf, type StoreName } from './contenders.ts';

/** Every instance runs on the Node that the stack deploys, whichever runs the benchmark. */
export const NODE = lambdaNode();

/** Node's flags that save a CPU profile under this name, if `BENCH_PROFILES` names a folder for them. */
export function profiling(name: string): string[] {
  const folder = process.env.BENCH_PROFILES;
  return folder ? ['--cpu-prof', `--cpu-prof-dir=${folder}/${name}`] : [];
}

export interface Timed {
  readonly ms: number;
  /** Milliseconds on the machine's monotonic clock. */
  readonly startedAt?: number;
  readonly isBase64Encoded?: boolean;
  readonly logBytes?: number;
  readonly status: number;
  readonly headers: Record<string, string>;
  readonly body: string;
}

interface Report {
  readonly sinceStart: number;
  readonly replies: Timed[];
  readonly residentMb: number;
}

export interface Instance {
  send(events: readonly APIGatewayProxyEventV2[]): Promise<Timed[]>;
  /** From the start of the process, Node's own included, until its first answer. */
  readonly cold: { readonly ms: number; readonly replies: readonly Timed[] };
  peakMb(): number;
  stop(): void;
}

export function textOf({ body, isBase64Encoded }: Timed): string {
  return isBase64Encoded ? gunzipSync(Buffer.from(body, 'base64')).toString() : body;
}

export function httpEvent(
  method: string,
  url: string,
  key?: string,
  body?: unknown,
  more = {},
): APIGatewayProxyEventV2 {
  const [rawPath = '', rawQueryString = ''] = url.split('?');
  const headers = {
    host: 'localhost',
    accept: 'application/json',
    'content-type': 'application/json',
    ...(key && { authorization: `Bearer ${key}` }),
    ...more,
  };
  const requestContext = {
    requestId: 'bench',
    stage: '$default',
    http: { method, path: rawPath, sourceIp: '127.0.0.1' },
  };
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  return {
    version: '2.0',
    rawPath,
    rawQueryString,
    headers,
    requestContext,
    body: text,
    isBase64Encoded: false,
  } as never;
}

export async function startInstance(
  name: StoreName,
  endpoint: string,
  first: readonly APIGatewayProxyEventV2[] = [],
  webSocketUrl = '',
): Promise<Instance> {
  // What Lambda's runtime and our stack would set, with dummy credentials.
  const env = {
    NODE_ENV: 'production',
    TABLE_NAME: name,
    DYNAMODB_ENDPOINT: endpoint,
    WEBSOCKET_URL: webSocketUrl,
    AWS_REGION: 'local',
    AWS_ACCESS_KEY_ID: 'local',
    AWS_SECRET_ACCESS_KEY: 'local',
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
  };
  const child = fork(
    new URL('instance.mjs', import.meta.url),
    [pathToFileURL(bundleOf(name)).href, JSON.stringify(first)],
    {
      env,
      execPath: NODE,
      execArgv: profiling(name),
      // The floor's items hold bytes.
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    },
  );
  let peakMb = 0;
  const next = (): Promise<Report> =>
    new Promise((resolve, reject) => {
      const died = (): void => reject(new Error(`The ${name} instance died.`));
      child.once('exit', died).once('message', (report: Report) => {
        child.off('exit', died);
        peakMb = Math.max(peakMb, report.residentMb);
        resolve(report);
      });
    });
  const { sinceStart, replies } = await next();
  return {
    cold: { ms: sinceStart, replies },
    async send(events): Promise<Timed[]> {
      child.send(events);
      return (await next()).replies;
    },
    peakMb: () => peakMb,
    stop: () => void (child.connected && child.disconnect()),
  };
}
