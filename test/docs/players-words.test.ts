// What a player can be shown is in a player's words. This reads the sources, so it finds the rarest refusal too.
import { readdirSync, readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { parseAst } from 'vitest/node';
import { hasProgrammersWords } from './programmers-words.ts';

/** The calls, properties and tables whose text no player is given as a message: descriptions, and failures of the server. */
const DESCRIBES = /^(required|optional|defaulted|shape|choice|Error|about|\w*KINDS|\w+Expression|preserveAspectRatio)$/;

/** Mistakes that only a program can make, since no form leads to them. Their messages name what it must change. */
const FOR_PROGRAMS = [
  /^That is not a cursor/,
  /^Give (either|a file or its text|the Rival's crewId)/,
  /^Only a \w+_CHEM find/,
  /^This is required, unless/,
  /has the ref|can have a crewId|Export it in pages|Upgrade the server|curl -d/,
];

/** These hold descriptions of the API in tables of their own. */
const DESCRIPTIONS = /(sheet-changes|request\/moves)\.ts$/;

function* walk(node) {
  if (typeof node !== 'object' || node === null || DESCRIBES.test((node.callee ?? node.key ?? node.id)?.name)) return;
  if (node.type) yield node;
  for (const part of Object.values(node)) yield* walk(part);
}

/** Each sentence or label below a node, with "…" for whatever is filled in. */
function sentencesIn(root): string[] {
  return [...walk(root)]
    .map((node) =>
      node.type === 'TemplateLiteral' ? node.quasis.map(({ value }) => value.cooked).join('…') : node.value,
    )
    .filter((text) => typeof text === 'string' && /[\w`…] [\w`…]/.test(text) && /[A-Z…]|\w \w+ \w/.test(text));
}

function faultsIn(folder: string) {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    /(?<!generated)\.tsx?$/.test(path),
  );
  const sentences = paths.flatMap((path) => {
    const source = readFileSync(`${folder}/${path}`, 'utf8');
    const { code } = transformSync(source, { loader: path.endsWith('x') ? 'tsx' : 'ts', jsx: 'automatic' });
    return sentencesIn(parseAst(code)).map((text) => ({ path, text }));
  });
  expect(sentences.length).toBeGreaterThan(200);
  return sentences
    .filter(({ path, text }) => !DESCRIPTIONS.test(path) && !FOR_PROGRAMS.some((kind) => kind.test(text)))
    .filter(({ text }) => hasProgrammersWords(text))
    .map(({ path, text }) => `${path}: ${text}`);
}

test("no refusal, label or line of a log has a programmer's words", () => {
  expect(faultsIn('src')).toEqual([]);
});

test('nor has any sentence of the companion', () => {
  expect(faultsIn('web/play')).toEqual([]);
});
