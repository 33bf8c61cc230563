import { expect, test, vi } from 'vitest';
import { remembering } from '../../src/kernel/remembering.ts';

test('a text is read once, unless it is long, was refused, or has been crowded out', () => {
  const read = vi.fn((text: string) => JSON.parse(text));
  const remembered = remembering(read);
  const readings = (text: string) => read.mock.calls.filter(([each]) => each === text).length;
  const long = `${' '.repeat(5000)}1`;
  for (let i = 0; i < 2; i++) {
    expect(['null', '"a"', long].map((text) => remembered(text))).toEqual([null, 'a', 1]);
    expect(() => remembered('{')).toThrow();
  }
  expect(['null', '"a"', long, '{'].map(readings)).toEqual([1, 1, 2, 2]);

  for (let i = 0; i < 5000; i++) remembered(String(i));
  expect([remembered('"a"'), readings('"a"')]).toEqual(['a', 2]);
});
