// A large file takes seconds to read, and the local server has one thread for a whole hall.

/** A move needs a dozen turns of the event loop, so each must come round quickly. */
const WORK_MILLISECONDS = 5;

const slice = (): number => Math.floor(performance.now() / WORK_MILLISECONDS);
let lastSlice = 0;

/** Lets other requests run, once in each slice of time. */
export async function pause(): Promise<void> {
  if (slice() === lastSlice) return;
  await new Promise((resolve) => setImmediate(resolve));
  lastSlice = slice();
}

export async function mapWithPauses<Item, Result>(
  items: readonly Item[],
  work: (item: Item, index: number) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    // To wait for nothing takes longer than most items do.
    if (slice() !== lastSlice) await pause();
    const result = work(item, results.length);
    results.push(result instanceof Promise ? await result : result);
  }
  return results;
}
