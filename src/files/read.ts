// Valibot alone would drop a misspelt field in silence, check every item of a list that is far too
// long, and leave nothing on which to check the links. So the declaration is walked here.
import * as v from 'valibot';
import { badInput } from '../kernel/fault.ts';
import { type CrewFile, crewFileField, FILE_FORMAT, FILE_VERSION } from './format.ts';
import { mapWithPauses } from './pause.ts';
import type { Path, Report } from './report.ts';

interface Part extends v.GenericSchema {
  readonly pipe?: readonly Part[];
  readonly wrapped?: Part;
  readonly default?: unknown;
  readonly item?: Part;
  readonly entries?: Readonly<Record<string, Part>>;
  readonly options?: readonly string[];
  readonly requirement?: number;
}

const FIRST_PROBLEM = { abortPipeEarly: true };

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function limitOf(part: Part, type: 'min_length' | 'max_length'): number | undefined {
  return part.type === type ? part.requirement : part.pipe?.map((inner) => limitOf(inner, type)).find(Boolean);
}

function placeholder({ type, wrapped, default: fallback, item, entries, options }: Part): unknown {
  if (wrapped) return fallback === undefined ? undefined : placeholder(wrapped);
  if (entries) return Object.fromEntries(Object.entries(entries).map(([key, entry]) => [key, placeholder(entry)]));
  return item ? [] : (options?.[0] ?? { string: '', number: 0, boolean: false }[type]);
}

/**
 * Always of the declared type: what cannot be read is reported, and a placeholder takes its place.
 * It gives a promise only for a list or an object, as a large file has a hundred thousand plain values.
 */
function read(part: Part, value: unknown, path: Path, report: Report): unknown {
  const { wrapped, item, entries } = part;
  const unreadable = (message: string): unknown => {
    report.unreadable(path, message);
    return placeholder(part);
  };
  if (wrapped) {
    const given = value ?? part.default;
    return given === undefined ? undefined : read(wrapped, given, path, report);
  }
  if (value === undefined) return unreadable('This is required.');
  if (item) {
    const [min = 0, max = 0] = [limitOf(part, 'min_length'), limitOf(part, 'max_length')];
    if (!Array.isArray(value)) return unreadable('This must be a list.');
    if (value.length < min || value.length > max)
      return unreadable(
        `There ${min === max ? 'must be' : 'can be at most'} ${max} ${path.at(-1)}, not ${value.length}.`,
      );
    return mapWithPauses(value, (one, i) => read(item, one, [...path, i], report));
  }
  if (entries) return isObject(value) ? readObject(part, value, path, report) : unreadable('This must be an object.');
  const { success, output, issues } = v.safeParse(part, value, FIRST_PROBLEM);
  return success ? output : unreadable(issues[0].message.slice(0, 300));
}

async function readObject(part: Part, value: Record<string, unknown>, path: Path, report: Report): Promise<unknown> {
  const { entries = {}, pipe } = part;
  const keys = Object.keys(entries);
  for (const key of Object.keys(value).filter((given) => !Object.hasOwn(entries, given)))
    report.error([...path, key.slice(0, 100)], `There is no such field. The fields here are ${keys.join(', ')}.`);
  const fields: Record<string, unknown> = {};
  for (const key of keys) {
    const field = read(entries[key] as Part, value[key], [...path, key], report);
    fields[key] = field instanceof Promise ? await field : field;
  }
  // A declaration may tidy the whole object once its fields are sound, as a weapon's does.
  const tidied = pipe?.some(({ type }) => type === 'transform') ? v.safeParse(part, value) : undefined;
  return tidied?.success ? tidied.output : fields;
}

export async function readFile(given: unknown, report: Report): Promise<CrewFile> {
  if (!isObject(given) || given.format !== FILE_FORMAT) {
    const message = `This is not a crew file. One is a JSON object with "format": "${FILE_FORMAT}" and "version": ${FILE_VERSION}.`;
    throw badInput({ path: ['format'], message });
  }
  if (typeof given.version === 'number' && given.version > FILE_VERSION) {
    const message = `The file is in version ${given.version}, and this release reads up to version ${FILE_VERSION}. Upgrade the server.`;
    throw badInput({ path: ['version'], message });
  }
  return (await read(crewFileField, given, [], report)) as CrewFile;
}
