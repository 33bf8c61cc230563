import type { Readable } from 'node:stream';
import { DynamoDBClient, type DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';
import { withPooledConnections } from './connections.ts';

const ATTEMPTS = 3;
const ATTEMPT_TIMEOUT_MS = 1500;
/** The longest that one call can take: every attempt, and the SDK's pauses between them. */
export const LONGEST_CALL_MS = ATTEMPTS * ATTEMPT_TIMEOUT_MS + 2000;

export interface ClientSettings {
  /** An emulator of DynamoDB. It is given dummy credentials. */
  readonly endpoint?: string;
  readonly attemptTimeoutMs?: number;
  readonly config?: DynamoDBClientConfig;
}

/** DynamoDB Local keeps tables apart by region and key, so every client of an emulator uses these. */
export function emulatorIdentity(endpoint: string): DynamoDBClientConfig {
  return { endpoint, region: 'local', credentials: { accessKeyId: 'local', secretAccessKey: 'local' } };
}

/** The functions are bundled without the SDK's search for credentials. */
export function lambdaCredentials(): DynamoDBClientConfig['credentials'] {
  const { AWS_ACCESS_KEY_ID: accessKeyId = '', AWS_SECRET_ACCESS_KEY: secretAccessKey = '' } = process.env;
  return { accessKeyId, secretAccessKey, sessionToken: process.env.AWS_SESSION_TOKEN };
}

/**
 * Each setting left out would be looked for in the environment and in files, on a cold start. An endpoint must still be
 * looked for there, or a server whose owner has set one would call AWS.
 */
export const SDK_SETTINGS = {
  defaultsMode: 'legacy',
  retryMode: 'standard',
  authSchemePreference: [] as string[],
  useDualstackEndpoint: false,
  useFipsEndpoint: false,
  disableClockSkewCorrection: false,
  cacheMiddleware: true,
  cacheEndpoints: true,
  userAgentAppId: 'reach-referee',
  // The SDK's own first asks whether a reply is a web stream or a Blob, and so loads both.
  streamCollector: async (body: Readable): Promise<Uint8Array> => Buffer.concat(await body.toArray()),
} as const;

export function clientFor({ endpoint, config, attemptTimeoutMs = ATTEMPT_TIMEOUT_MS }: ClientSettings): DynamoDBClient {
  return withPooledConnections(
    (agents) =>
      new DynamoDBClient({
        ...(endpoint
          ? emulatorIdentity(endpoint)
          : { region: process.env.AWS_REGION, credentials: lambdaCredentials() }),
        ...SDK_SETTINGS,
        accountIdEndpointMode: 'preferred',
        endpointDiscoveryEnabled: false,
        maxAttempts: ATTEMPTS,
        requestHandler: {
          ...agents,
          requestTimeout: attemptTimeoutMs,
          socketTimeout: attemptTimeoutMs,
          throwOnRequestTimeout: true,
        },
        ...config,
      }),
  );
}
