import { FAULT_CODES, type FaultCode } from '../../src/kernel/fault.ts';
import { REFUSAL_CODES } from '../../src/kernel/refusal.ts';
import { keysOf } from '../../src/kernel/words.ts';
import { isRefusable, type JsonSchema, type JsonSchemas } from './json-schemas.ts';
import type { RestOperation } from './operation.ts';
import { refusalStatus } from './refusals.ts';
import { isPublic } from './route.ts';

export type FaultStatuses = Readonly<Record<FaultCode, number>>;

const NAMES = {
  400: 'BadRequest',
  401: 'Unauthorized',
  403: 'Forbidden',
  404: 'NotFound',
  409: 'Conflict',
  413: 'ContentTooLarge',
  422: 'UnprocessableContent',
  500: 'InternalServerError',
  503: 'ServiceUnavailable',
} as const;

export function problemSchema(schemas: JsonSchemas): JsonSchema {
  const path = { type: 'array', items: { type: 'string' }, description: 'The part of the input that is at fault.' };
  const stood = 'Only when server dice were rolled before the refusal, and stand:';
  return {
    description: 'An error or a refusal, as RFC 9457 has it.',
    type: 'object',
    required: ['title', 'status', 'detail', 'code'],
    properties: {
      title: { type: 'string', description: "The status's phrase." },
      status: { type: 'integer', description: 'The HTTP status.' },
      detail: { type: 'string', description: 'What is wrong, and what is legal instead.' },
      code: {
        description: 'The code that GraphQL gives too.',
        anyOf: [{ type: 'string', enum: keysOf(FAULT_CODES) }, schemas.ofNamed('RefusalCode')],
      },
      rule: { type: 'string', description: 'The id of the rule that was broken, if one was.' },
      remedy: { type: 'string', description: 'The operation that helps, if one does.' },
      gameId: { type: 'string', description: 'With `DUPLICATE_GAME`, the game or the report that came first.' },
      source: { ...schemas.ofNamed('RuleSource'), description: 'Where that rule comes from.' },
      path,
      nextHandful: { ...schemas.ofNamed('NextHandful'), description: 'If real dice were too few, those to roll next.' },
      problems: {
        type: 'array',
        description: 'Each malformed value.',
        items: {
          type: 'object',
          required: ['path', 'message'],
          properties: { path, message: { type: 'string', description: 'What is wrong with it.' } },
        },
      },
      retryable: { type: 'boolean', description: 'The same request may succeed in a moment.' },
      game: { ...schemas.ofNamed('Game'), description: `${stood} the game afterwards.` },
      events: { type: 'array', items: schemas.ofNamed('GameEvent'), description: `${stood} the roll.` },
    },
  };
}

/** A response for each status, which lists the codes that come with it. */
export function problemResponses(statuses: FaultStatuses): Record<string, unknown> {
  const codes = [
    ...keysOf(FAULT_CODES).map((code) => ({ code, status: statuses[code], about: FAULT_CODES[code] })),
    ...keysOf(REFUSAL_CODES).map((code) => ({ code, status: refusalStatus(code), about: REFUSAL_CODES[code] })),
  ];
  const content = { 'application/problem+json': { schema: { $ref: '#/components/schemas/Problem' } } };
  return Object.fromEntries(
    Object.entries(NAMES).map(([number, name]) => {
      const rows = codes.filter(({ status }) => status === Number(number));
      return [name, { description: rows.map(({ code, about }) => `- \`${code}\`: ${about}`).join('\n'), content }];
    }),
  );
}

export function problemRefs(statuses: readonly (keyof typeof NAMES)[]): object {
  return Object.fromEntries(statuses.map((status) => [status, { $ref: `#/components/responses/${NAMES[status]}` }]));
}

export function problemsOf({ route, chain, isMutation }: RestOperation): object {
  const statuses: (keyof typeof NAMES)[] = [400, 500];
  if (!isPublic(route)) statuses.push(401, 403, 404, 413, 503);
  if (route.method !== 'GET') statuses.push(413);
  if (chain.some(({ type }) => isRefusable(type))) statuses.push(409);
  if (isMutation) statuses.push(422);
  return problemRefs(statuses);
}
