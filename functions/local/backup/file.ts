// A backup is gzipped lines of JSON: a header, each item as DynamoDB writes it, and a checksum of the lines before.
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import manifest from '../../../package.json' with { type: 'json' };
import { type Attributes, FORMAT } from '../../../src/store/item.ts';

const KIND = 'reach-referee backup';
/** Raised when the file's own layout changes. `format` is that of the items in it. */
const LAYOUT = 1;

interface Header {
  readonly kind: string;
  readonly layout: number;
  readonly format: number;
  readonly release: string;
  readonly takenAt: string;
}

export interface Contents {
  readonly items: number;
  readonly checksum: string;
  readonly takenAt: number;
  /** The newest stored format among its items. */
  readonly format: number;
}

function lineOf(item: Attributes): string {
  const attributes = Object.entries(item).map(([name, value]) => [
    name,
    value.B ? { B: Buffer.from(value.B).toString('base64') } : value,
  ]);
  return JSON.stringify({ item: Object.fromEntries(attributes) });
}

function withBytes(item: Record<string, { B?: unknown }>): Attributes {
  for (const value of Object.values(item)) if (typeof value.B === 'string') value.B = Buffer.from(value.B, 'base64');
  return item as Attributes;
}

/** The file appears whole or not at all, and only its owner can read it. Gives the number of items. */
export async function writeBackup(path: string, format: number, items: AsyncIterable<Attributes>): Promise<number> {
  const header: Header = {
    kind: KIND,
    layout: LAYOUT,
    format,
    release: manifest.version,
    takenAt: new Date().toJSON(),
  };
  const hash = createHash('sha256');
  const hashed = (line: string): string => hash.update(`${line}\n`) && `${line}\n`;
  let count = 0;
  async function* lines(): AsyncGenerator<string> {
    yield hashed(JSON.stringify(header));
    for await (const item of items) {
      count++;
      yield hashed(lineOf(item));
    }
    yield `${JSON.stringify({ checksum: hash.digest('hex') })}\n`;
  }

  await writeWhole(path, lines()).catch((cause: NodeJS.ErrnoException) => {
    const isOfFile = cause.path !== undefined || ['write', 'fsync'].includes(cause.syscall ?? '');
    throw isOfFile ? new Error(`${path} cannot be written: ${cause.message}`, { cause }) : cause;
  });
  return count;
}

async function writeWhole(path: string, lines: AsyncIterable<string>): Promise<void> {
  const partial = `${path}.partial`;
  // One that an interrupted backup left could have other permissions, or be a link to another file.
  await rm(partial, { force: true });
  const file = await open(partial, 'wx', 0o600);
  try {
    await pipeline(Readable.from(lines), createGzip(), (zipped) => file.writeFile(zipped as never));
    await file.sync();
    await file.close();
    await rename(partial, path);
  } finally {
    await file.close();
    await rm(partial, { force: true });
  }
}

/** Gives each item and then, if the file proves whole, what it held. Otherwise it throws, perhaps after some items. */
export async function* readBackup(path: string): AsyncGenerator<Attributes, Contents> {
  const hash = createHash('sha256');
  let items = 0;
  let header: Header | undefined;
  let checksum: string | undefined;
  for await (const { line, value } of linesOf(path)) {
    if (!header) header = readable(path, value as Header);
    else if (checksum) throw damaged(path);
    else if (value?.item) {
      items++;
      yield withBytes(value.item);
    } else {
      checksum = hash.copy().digest('hex');
      if (value?.checksum !== checksum) throw damaged(path);
    }
    hash.update(`${line}\n`);
  }
  if (!header || !checksum) throw damaged(path);
  return { items, checksum, takenAt: Date.parse(header.takenAt), format: header.format };
}

type Line = (Partial<Header> & { item?: Record<string, object>; checksum?: string }) | null;

async function* linesOf(path: string): AsyncGenerator<{ line: string; value: Line }> {
  const input = createGunzip();
  // A failure of either stream destroys `input`, and so is thrown by the loop below.
  pipeline(createReadStream(path), input).catch(() => {});
  try {
    for await (const line of createInterface({ input })) yield { line, value: JSON.parse(line) };
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    throw syscall ? new Error(`${path} cannot be read: ${message}`) : damaged(path);
  } finally {
    input.destroy();
  }
}

function damaged(path: string): Error {
  return new Error(`${path} is not a whole backup: it has been cut short or altered, or is another kind of file.`);
}

function readable(path: string, header: Header | null): Header {
  if (header?.kind !== KIND) throw damaged(path);
  if (header.layout <= LAYOUT && header.format <= FORMAT) return header;
  throw new Error(`${path} is in a newer format than this release reads. Upgrade to ${header.release} or later.`);
}
