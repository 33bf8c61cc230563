import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { apiAsset } from './assembly.ts';

// Each 100 KB that a cold start parses costs it some milliseconds: see docs/performance.md.
const MAX_EAGER_BYTES = 1_000_000;
const MAX_EAGER_FILES = 5;
const MAX_CODE_BYTES = 2_750_000;

test('a cold start loads a few files, of a bounded size', async () => {
  const folder = await apiAsset();
  const code = (name: string) => readFileSync(join(folder, name), 'utf8');
  const eager = new Set(['index.mjs']);
  for (const name of eager)
    for (const [, next] of code(name).matchAll(/(?:from|import)"\.\/([^"]+)"/g)) eager.add(next);
  const sizeOf = (names) => [...names].reduce((total, name) => total + code(name).length, 0);

  expect([...eager].some((name) => code(name).includes('spendChem'))).toBe(true);
  expect(eager.size).toBeLessThanOrEqual(MAX_EAGER_FILES);
  expect(sizeOf(eager)).toBeLessThan(MAX_EAGER_BYTES);
  // One such character makes V8 hold the whole file at two bytes a character. The bundler escapes all but a regex's.
  expect([...eager].flatMap((name) => code(name).match(/.{0,20}[^\p{ASCII}]/gu) ?? [])).toEqual([]);
  expect(sizeOf(readdirSync(folder).filter((name) => name.endsWith('.mjs')))).toBeLessThan(MAX_CODE_BYTES);
});
