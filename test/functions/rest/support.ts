import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { expect } from 'vitest';
import openApi from '../../../schema/openapi.json' with { type: 'json' };
import type { Client } from '../../support/api.ts';

// The published replies stay open, so that a new field breaks no client. Here an undocumented one must fail.
const closed = JSON.parse(JSON.stringify(openApi), (_, value) =>
  value?.type === 'object' && value.properties ? { ...value, additionalProperties: false } : value,
);
const ajv = addFormats(new Ajv({ allowUnionTypes: true }))
  .addVocabulary(Object.keys(openApi))
  .addSchema(closed, 'api');

export const OPERATIONS = Object.entries(closed.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    ...operation,
    method: method.toUpperCase(),
    pattern: new RegExp(`^${path.replace(/\{\w+\}/g, '[^/?]+')}(\\?|$)`),
    pointer: `#/paths/${path.replaceAll('/', '~1')}/${method}`,
  })),
);

/** Compiling the shared types takes seconds, in which this process answers nobody. */
export function compileValidators() {
  for (const name of Object.keys(closed.components.schemas)) ajv.getSchema(`api#/components/schemas/${name}`);
}

function expectToFit(pointer: string, type: string, value: unknown) {
  const validate = ajv.getSchema(`api${pointer}/content/${type.replace('/', '~1')}/schema`);
  expect(validate, `${pointer} documents ${type}`).toBeDefined();
  expect(validate(value) ? [] : validate.errors, pointer).toEqual([]);
}

/** Throws unless OpenAPI documents this reply's status, type, headers and body. */
export function expectDocumented(operation, { status, headers, body }) {
  const response = operation.responses[status];
  expect(response, `${operation.operationId} documents ${status}: ${JSON.stringify(body)}`).toBeDefined();
  for (const name of Object.keys(response.headers ?? {})) expect(headers).toHaveProperty(name.toLowerCase());
  if (status === 304) return expect(body).toBe('');
  const type = headers['content-type'].split(';')[0];
  expectToFit(response.$ref ?? `${operation.pointer}/responses/${status}`, type, body);
}

/** A REST client that holds every reply to OpenAPI, and notes which operations have succeeded. */
export function restOn(api: Pick<Client, 'http'>) {
  const succeeded = new Set<string>();

  /** A body that is text is sent as it is. */
  async function send(method: string, url: string, { key = '', body = undefined, headers = {} } = {}) {
    const text = typeof body === 'object' ? JSON.stringify(body) : body;
    const raw = await api.http(method, url, { ...(key && { authorization: `Bearer ${key}` }), ...headers }, text);
    const isJson = raw.body && String(raw.headers['content-type']).includes('json');
    const reply = { status: raw.statusCode, headers: raw.headers, body: isJson ? JSON.parse(raw.body) : raw.body };
    const operation = OPERATIONS.find((each) => each.method === method && each.pattern.test(url));
    if (operation) expectDocumented(operation, reply);
    if (operation && reply.status < 300) succeeded.add(operation.operationId);
    return reply;
  }

  /** The body of a request that must succeed, and must itself be as OpenAPI says. */
  async function ok(method: string, url: string, key?: string, body?: object | string) {
    const reply = await send(method, url, { key, body });
    expect(reply.status, `${method} ${url}: ${reply.body?.detail}`).toBeLessThan(300);
    const { pointer } = OPERATIONS.find((each) => each.method === method && each.pattern.test(url));
    if (body) expectToFit(`${pointer}/requestBody`, typeof body === 'string' ? 'text/csv' : 'application/json', body);
    return reply.body;
  }

  const get = (url: string, key?: string) => ok('GET', url, key);
  const post = (url: string, key?: string, body?: object | string) => ok('POST', url, key, body);

  async function demo(step = 'IN_PLAY') {
    const { key, game } = await post('/v1/demo-games', undefined, { step });
    return { key, game, url: `/v1/games/${game.id}`, crewId: game.sides[0].crewId, otherId: game.sides[1].crewId };
  }

  return { send, ok, get, post, demo, succeeded };
}

export type Rest = ReturnType<typeof restOn>;
