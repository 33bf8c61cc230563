// A write that fails can leave half a record in LevelDB's log, and whatever follows that is dropped when the folder is
// next opened. So after a failure no write is acknowledged until the folder has been opened again, which starts a new log.
import { randomBytes } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Level } from 'level';
import { refusal } from './transactions.ts';

/** Opening a folder writes out LevelDB's logs, of which there can be two of 4 MB. */
const ROOM_MB = 10;

function diskFull({ message }: Error): Error {
  return refusal(
    'DiskFullException',
    `The disk is full, or cannot be written to (${message}). Everything that was saved before is safe, and saving goes on by itself once ${ROOM_MB} MB are free.`,
  );
}

/** It writes a real file, as a count of free blocks knows nothing of quotas. */
async function hasRoom(folder: string): Promise<boolean> {
  const trial = join(folder, 'trial-of-room');
  try {
    await writeFile(trial, randomBytes(ROOM_MB * 1024 * 1024), { flush: true });
    return true;
  } catch {
    return false;
  } finally {
    await rm(trial, { force: true }).catch(() => {});
  }
}

/** Refuses writes while a folder's disk is full, and opens the folder again once it has room. Reads go on. */
export class DiskWatch {
  readonly #level: Level;
  #failure: Error | undefined;
  #recovering: Promise<void> | undefined;
  #reopening: Promise<void> | undefined;
  #users = 0;
  #onIdle: (() => void) | undefined;

  constructor(level: Level) {
    this.#level = level;
  }

  /** Waits until the folder is open, and keeps it so until the function that it gives is called. */
  async enter(): Promise<() => void> {
    const isClosed = (): boolean => this.#failure !== undefined && this.#level.status === 'closed';
    if (isClosed()) await this.#recover();
    while (this.#reopening) await this.#reopening;
    if (isClosed()) throw this.#failure;
    this.#users++;
    return () => {
      if (--this.#users === 0) this.#onIdle?.();
    };
  }

  async write(write: () => Promise<unknown>): Promise<void> {
    if (this.#failure) await this.#recover();
    const leave = await this.enter();
    try {
      if (!this.#failure) await write();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'LEVEL_IO_ERROR') throw error;
      this.#failure = diskFull(error as Error);
    } finally {
      leave();
    }
    // This one may have been written behind another's half record.
    if (this.#failure) throw this.#failure;
  }

  /** Room is looked for first, because a folder that is closed and cannot be opened answers no reads either. */
  #recover(): Promise<void> {
    this.#recovering ??= hasRoom(this.#level.location)
      .then((isRoomy) => {
        if (isRoomy) this.#reopening = this.#reopen().finally(() => (this.#reopening = undefined));
        return this.#reopening;
      })
      .finally(() => (this.#recovering = undefined));
    return this.#recovering;
  }

  async #reopen(): Promise<void> {
    if (this.#users > 0) await new Promise<void>((resolve) => (this.#onIdle = resolve));
    try {
      // dynalite gives the instance a `close` of its own, which is for good.
      await Level.prototype.close.call(this.#level);
      await this.#level.open();
      this.#failure = undefined;
    } catch (error) {
      this.#failure = diskFull(((error as Error).cause ?? error) as Error);
    }
  }
}
