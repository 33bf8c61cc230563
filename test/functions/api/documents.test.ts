import { expect, it } from 'vitest';
import { documentOf } from '../../../functions/api/graphql/documents.ts';
import { operationOf } from '../../../schema/rest/operation.ts';
import { GAME_ROUTES } from '../../../schema/rest/routes/games.ts';

it('parses each move once for a client that selects every field of the game', async () => {
  const sources = GAME_ROUTES.map((route) => operationOf(route).source);
  const first = await Promise.all(sources.map(documentOf));
  const again = await Promise.all(sources.map(documentOf));
  expect(again.filter((document, i) => document !== first[i])).toHaveLength(0);
});
