// dynalite opens Level itself and passes it no options, so what a data folder needs is added to the class.
import { Level } from 'level';
import { DiskWatch } from './disk-watch.ts';

type Method = (this: Level, ...args: unknown[]) => Promise<unknown>;

const { get, values } = Level.prototype;
const watches = new WeakMap<Level, DiskWatch>();

function watchOf(level: Level): DiskWatch {
  if (!watches.has(level)) watches.set(level, new DiskWatch(level));
  return watches.get(level) as DiskWatch;
}

Level.prototype.get = async function watched(this: Level, ...args: unknown[]) {
  const leave = await watchOf(this).enter();
  return (get as Method).apply(this, args).finally(leave);
} as never;

// dynalite ends each query with `iterator.return()`, which Level calls `close()`. Without it every query leaks.
Level.prototype.values = function watched(this: Level, options = {}) {
  const opening = watchOf(this)
    .enter()
    .then((leave) => ({ leave, iterator: values.call(this, options) }));
  return {
    next: () => opening.then(({ iterator }) => iterator.next()),
    return: () => opening.then(({ iterator, leave }) => iterator.close().finally(leave)),
  };
} as never;

// Without `sync`, a power cut loses writes that have been acknowledged.
for (const method of ['put', 'del', 'batch'] as const) {
  const write = Level.prototype[method] as Method;
  Level.prototype[method] = function synced(this: Level, ...args: unknown[]) {
    return watchOf(this).write(() => write.call(this, ...args, { sync: true }));
  } as never;
}
