import { afterEach, expect, test, vi } from 'vitest';
import { inTurn, LONGEST_TURN_MS, REQUESTS_AT_ONCE } from '../../../functions/local/crowds.ts';

afterEach(() => vi.useRealTimers());

/** Two more requests than have room, to a handler that answers when it is told to. */
async function crowd() {
  vi.useFakeTimers();
  const begun = [];
  const handler = inTurn((event) => new Promise((answer, fail) => begun.push({ event, answer, fail })));
  const replies = Array.from({ length: REQUESTS_AT_ONCE + 2 }, (_, i) => handler(i).catch((error) => error));
  await vi.advanceTimersByTimeAsync(0);
  return { begun, replies };
}

test('requests wait in the order that they came, and an answer or a failure each makes room for one', async () => {
  const { begun, replies } = await crowd();
  expect(begun).toHaveLength(REQUESTS_AT_ONCE);
  begun[3].answer('answered');
  await vi.advanceTimersByTimeAsync(0);
  expect(begun).toHaveLength(REQUESTS_AT_ONCE + 1);
  begun[5].fail('failed');
  await vi.advanceTimersByTimeAsync(0);
  expect(begun.map(({ event }) => event)).toEqual([...replies.keys()]);
  expect([await replies[3], await replies[5]]).toEqual(['answered', 'failed']);
});

test('slow requests let the others in, and are still answered', async () => {
  const { begun, replies } = await crowd();
  await vi.advanceTimersByTimeAsync(LONGEST_TURN_MS);
  expect(begun).toHaveLength(replies.length);
  begun[0].answer('late');
  expect(await replies[0]).toBe('late');
});
