// The part of an import that changes crews which are stored already.
import { checkOpen } from '../../campaign/places.ts';
import { type Campaign, placeOf } from '../../campaign/state.ts';
import { checkActive, checkFree } from '../../crew/availability.ts';
import type { CrewEvent } from '../../crew/events.ts';
import { type SheetChange, sheetChanges } from '../../crew/history/sheet-changes.ts';
import { tellChanges } from '../../crew/history/tell-changes.ts';
import type { Crew, Sheet } from '../../crew/state.ts';
import { type CrewFile, refOf } from '../../files/format.ts';
import { pause } from '../../files/pause.ts';
import type { Path, Report } from '../../files/report.ts';
import type { ReadFile, StatedCrew } from '../../files/stated.ts';
import { editFrom, overwritten, unseenChanges } from '../../files/updates.ts';
import { badInput } from '../../kernel/fault.ts';
import type { Library } from '../../rules/lists/library.ts';
import { ticksWith } from '../../rules/set-up/rivals.ts';
import type { Commit } from '../../store/item.ts';
import { findReceipt } from '../../store/stream.ts';
import type { Transaction } from '../../store/transaction.ts';
import { type Among, crewsByExternalId } from '../crews/external-ids.ts';
import { inBatches } from '../request/batches.ts';
import type { Call } from '../request/call.ts';
import { CREW, type CrewStream } from '../request/kinds.ts';
import { rightOver } from '../request/rights.ts';
import { checkAdmission, writeCrew } from '../writes/crews.ts';
import type { PlannedCrew } from './import-plan.ts';

export interface Update {
  /** The crew as it was read. */
  readonly stream: CrewStream;
  readonly changes: readonly SheetChange[];
  /** Undefined if there is nothing to write. */
  readonly edit?: Partial<Sheet>;
}

/** The stored crew that each ref means: the one whose id it is, as in an export, or else the one with its external id. */
export async function storedIds(
  call: Call,
  { crews }: CrewFile,
  among: Among,
  report: Report,
): Promise<Map<string, string>> {
  const known = new Set(among.crewIds);
  const byRef = new Map(crews.map(refOf).flatMap((ref) => (known.has(ref) ? [[ref, ref]] : [])));
  const sought = crews.flatMap((crew) => (byRef.has(refOf(crew)) ? [] : (crew.externalId ?? [])));
  const found = await crewsByExternalId(call, among, new Set(sought));
  for (const [i, crew] of crews.entries()) {
    if (!crew.externalId || byRef.has(refOf(crew))) continue;
    const [path, all] = [['crews', i, 'externalId'], found.filter(({ externalId }) => externalId === crew.externalId)];
    const active = all.filter(({ retired }) => !retired);
    const match = active[0] ?? all[0];
    if (active.length > 1)
      report.error(path, 'Several stored crews have this external id. Give the id of the one you mean as its ref.');
    else if (sought.indexOf(crew.externalId) !== sought.lastIndexOf(crew.externalId))
      report.error(path, 'Another crew in the file has this external id.');
    else if (match && [...byRef.values()].includes(match.id)) report.error(path, `${match.name} is in the file twice.`);
    else if (match) byRef.set(refOf(crew), match.id);
  }
  return byRef;
}

/** An update leaves Story Phases alone. An export's name models by their places, which an edit of its roster moves. */
export function withoutOwedPhases(file: CrewFile, matched: ReadonlyMap<string, string>): CrewFile {
  const isExported = (ref: string): boolean => matched.get(ref) === ref;
  const noStory = { storyPhases: undefined, captures: undefined, ransoms: undefined, undos: undefined };
  return {
    ...file,
    crews: file.crews.map((crew) => (isExported(refOf(crew)) ? { ...crew, ...noStory } : crew)),
  };
}

interface Updating {
  readonly entry: PlannedCrew;
  readonly stated: StatedCrew;
  /** The version of the crew that the file was made from, if it says. */
  readonly seen: number | undefined;
  /** The key of the request's receipt, if it has one. */
  readonly retryKey: string | undefined;
  readonly campaign: Campaign | undefined;
  readonly library: Library | undefined;
  readonly path: Path;
}

function isImport({ events: [first] }: Commit<CrewEvent>): boolean {
  return first?.type === 'CrewCreated' || (first?.type === 'CrewEdited' && first.imported === true);
}

function warnOfUnchangeable(crew: Crew, { entry, stated, path }: Updating, report: Report): void {
  const differs = {
    rivals: entry.sheet.rivals.some(({ crewId, ticks }) => ticksWith(crew, crewId) !== ticks),
    retired: entry.retired !== crew.retired,
    externalId: entry.externalId !== null && entry.externalId !== crew.externalId,
  };
  for (const [field, isDifferent] of Object.entries(differs)) {
    if (isDifferent && stated.fields.has(field))
      report.warn('NOT_USED', [...path, field], `An update does not change this, so ${crew.name} keeps what it has.`);
  }
}

async function earlierResult(call: Call, stream: CrewStream, key: string | undefined): Promise<Update | undefined> {
  const version = key && findReceipt(stream, key)?.version;
  if (!version) return undefined;
  const at = async (wanted: number): Promise<Crew> => (await call.streams.getAt(CREW, stream.state.id, wanted)).state;
  return { stream, changes: version > 1 ? sheetChanges(await at(version - 1), await at(version)) : [] };
}

/** Reads only. It reports why the crew cannot be changed as the file asks. */
async function planUpdate(call: Call, stream: CrewStream, updating: Updating, report: Report): Promise<Update> {
  const { entry, stated, seen, campaign, library, path } = updating;
  const crew = stream.state;
  const unchanged = { stream, changes: [] };
  const earlier = await earlierResult(call, stream, updating.retryKey);
  if (earlier) return earlier;
  if (campaign ? !placeOf(campaign, crew.id)?.member : crew.ownerId !== call.playerId) {
    const why = campaign ? `has left ${campaign.name}` : "is another player's now";
    if (!entry.left) report.warn('NOT_USED', path, `${crew.name} ${why}, so it is not changed.`);
    return unchanged;
  }
  warnOfUnchangeable(crew, updating, report);
  const edit = editFrom(crew, entry.sheet, stated, library, path, report);
  const changes = sheetChanges(crew, { ...crew, ...edit });
  if (changes.length === 0) return unchanged;

  const history = await call.streams.commits(CREW, crew.id, { upTo: stream.version });
  const isOwnImport = (commit: Commit<CrewEvent>): boolean => commit.actor === call.playerId && isImport(commit);
  const last = history.findLast(isOwnImport);
  // An entry that is what it was at the last import asks for nothing new, however the crew has changed since.
  if (last?.receipt?.input === entry.fingerprint && (seen ?? 0) <= last.version) return unchanged;

  const lost = overwritten(changes, unseenChanges(history, seen ?? 1, isOwnImport));
  const closed = (campaign && checkOpen(campaign)) ?? checkFree(crew) ?? checkActive(crew);
  if (closed) report.error(path, closed.message);
  else if ((seen ?? 0) > stream.version)
    report.error(path, `${crew.name} has had fewer changes than the file says it has seen.`);
  else if (lost.length > 0) {
    const message = `This would undo changes to ${crew.name} that the file has not seen: ${tellChanges(lost)}. Start again from a new export, or leave those values out.`;
    report.error(path, message);
  }
  return { stream, changes, edit };
}

export function withUpdates(
  call: Call,
  { file, stated }: ReadFile,
  entries: readonly PlannedCrew[],
  terms: Pick<Updating, 'campaign' | 'library' | 'retryKey'>,
  report: Report,
): Promise<PlannedCrew[]> {
  const seen = new Map(file.seen?.map(({ crewId, version }) => [crewId, version]));
  return inBatches(entries, async (entry, i) => {
    if (!entry.stored) return entry;
    const stream = await call.streams.get(CREW, entry.crewId);
    await pause();
    const updating = { entry, stated: stated(i), seen: seen.get(entry.crewId), path: ['crews', i], ...terms };
    return { ...entry, update: await planUpdate(call, stream, updating, report) };
  });
}

/** Writes the updates that are still to be written, unless a crew has changed since it was read. */
export async function writeUpdates(
  call: Call,
  tx: Transaction,
  crews: readonly PlannedCrew[],
  key: string,
): Promise<void> {
  const due = await inBatches(crews, async ({ update, fingerprint }, i) => {
    if (!update?.edit || tx.streams.hasWritten(CREW, update.stream.state.id)) return [];
    const { state: crew, version, log } = await tx.get(CREW, update.stream.state.id);
    if (version === update.stream.version) return [{ crew, changes: update.edit, fingerprint, i }];
    // Another run of this import may have got there first.
    if (log.at(-1)?.receipt?.input === fingerprint) return [];
    throw badInput({ path: ['crews', String(i)], message: `${crew.name} changed during the import. Send it again.` });
  });
  for (const { crew, changes, fingerprint, i } of due.flat()) {
    tx.checkpoint();
    const events = [{ type: 'CrewEdited', changes, reason: null, imported: true } as const];
    const turnedAway = await checkAdmission(tx, crew, events);
    if (turnedAway) throw badInput({ path: ['crews', String(i), 'name'], message: turnedAway.message });
    const right = await rightOver(call, crew, 'OWNER_OR_ORGANISER');
    await writeCrew(tx, crew.id, { actor: call.playerId, receipt: { key, input: fingerprint }, ...right, events });
  }
}
