// An import's ids come from the caller's key and the file's references, and the first commit of
// each thing holds a digest of what was imported. So a second run can tell what is done, what is
// missing and what has changed since.

import { importedGameId } from '../../campaign/imported-ids.ts';
import { checkRoom } from '../../campaign/places.ts';
import type { Campaign } from '../../campaign/state.ts';
import type { CrewEvent } from '../../crew/events.ts';
import type { Crew } from '../../crew/state.ts';
import { type CrewFile, MAX_STORED_OTHERS, refOf } from '../../files/format.ts';
import { type Linked, type LinkedCrew, link } from '../../files/link.ts';
import { mapWithPauses, pause } from '../../files/pause.ts';
import type { Report } from '../../files/report.ts';
import type { ReadFile } from '../../files/stated.ts';
import { listing, type Possession } from '../../player/possessions.ts';
import { captorsOf } from '../../rules/roster.ts';
import type { Commit } from '../../store/item.ts';
import { inCampaign, ownedBy } from '../crews/external-ids.ts';
import { onOwnWord, paperId, spokenFor } from '../crews/rivals.ts';
import { libraryFor } from '../libraries/libraries.ts';
import { inBatches } from '../request/batches.ts';
import type { Call } from '../request/call.ts';
import { digest } from '../request/ids.ts';
import { CAMPAIGN, CREW, type PlayerStream } from '../request/kinds.ts';
import { assertOrganiser } from '../request/rights.ts';
import { checkUnchanged, type Founded, fingerprintOf, planCampaign } from './import-campaign.ts';
import { applicants, checkAgainstEarlierRuns, checkAgainstMembers, roomOf, warnOfUnused } from './import-checks.ts';
import { storedIds, type Update, withoutOwedPhases, withUpdates } from './import-updates.ts';
import { warnOfModels } from './model-warnings.ts';

export interface ImportRequest {
  readonly dryRun: boolean;
  readonly update?: boolean | null;
  readonly campaignId?: string | null;
  readonly idempotencyKey?: string | null;
  readonly factionLibraryId?: string | null;
}

export interface PlannedCrew extends LinkedCrew {
  readonly fingerprint: string;
  readonly paperCaptors: Readonly<Record<string, string>> | undefined;
  /** Its first commit, if an earlier run made it. */
  readonly stored: Commit<CrewEvent> | undefined;
  /** What an update makes of a crew that is stored. */
  readonly update?: Update;
}

export interface Plan {
  readonly campaignId: string | null;
  /** The campaign that the file itself founds. */
  readonly founded: Founded | null;
  /** As it stands, if it does. */
  readonly campaign: Campaign | undefined;
  readonly crews: readonly PlannedCrew[];
  readonly possessions: readonly Possession[];
}

/** What `paperId` makes. An export uses it as the ref, and an import keeps it. */
const PAPER_ID = /^paper-[\w-]{12}$/;

interface Other {
  readonly id: string;
  readonly stored?: Crew;
}

function findOthers(
  call: Call,
  file: CrewFile,
  crewIdOf: (ref: string) => string,
  isFounding: boolean,
  report: Report,
): Promise<Other[]> {
  let lookUps = 0;
  // Ticks against another player's crew would lose their confirmation, and a restored season must go on counting them.
  const rivals = file.seen && isFounding ? file.crews.flatMap((crew) => crew.rivals) : [];
  const counted = new Set(rivals.flatMap(({ ref, ticks, unconfirmed }) => (ticks > (unconfirmed ?? 0) ? ref : [])));
  return inBatches(file.otherCrews, async (other, i): Promise<Other> => {
    const { crewId, name } = other;
    const [ref, path] = [refOf(other), ['otherCrews', i]];
    if (other.onAnotherPage) return { id: crewIdOf(ref) };
    const onPaper = { id: PAPER_ID.test(ref) ? ref : paperId(ref) };
    if (!crewId) return onPaper;
    if (++lookUps > MAX_STORED_OTHERS) {
      report.error([...path, 'crewId'], `At most ${MAX_STORED_OTHERS} other crews can have a crewId.`);
      return onPaper;
    }
    const stored = (await call.streams.find(CREW, crewId))?.state;
    if (!stored) report.warn('ON_PAPER', path, `${name} is not stored here, so it is kept as a crew on paper.`);
    if (!stored || !counted.has(ref) || stored.ownerId === call.playerId)
      return stored ? { id: crewId, stored } : onPaper;
    report.warn('ON_PAPER', path, `${name} has not met these copies, so it is kept as a crew on paper.`);
    return onPaper;
  });
}

async function planCrews(
  call: Call,
  player: PlayerStream,
  { crews, paperNames }: Linked,
  others: readonly Other[],
  matched: ReadonlySet<string>,
): Promise<PlannedCrew[]> {
  const held = new Set(player.state.possessions.map(({ id }) => id));
  // Ticks against another player's crew rest on this sheet's word alone. Only a crew that may be ours is worth a read.
  const stored = others.flatMap((other) => other.stored ?? []);
  const maybeOurs = stored
    .filter(({ id, campaignId }) => held.has(id) || held.has(campaignId ?? ''))
    .map(({ id }) => id);
  const ours = await spokenFor(call, maybeOurs);
  const strangers = new Set(stored.flatMap(({ id }) => (ours.has(id) ? [] : [id])));

  return inBatches(crews, async (crew): Promise<PlannedCrew> => {
    await pause();
    const rivals = crew.sheet.rivals.flatMap((rival) =>
      strangers.has(rival.crewId) ? onOwnWord([rival], [], () => false) : rival,
    );
    const captors = captorsOf(crew.sheet.models).filter((id) => paperNames.has(id));
    // A crew is listed no later than it is made, so one that is not listed needs no read.
    const [first] =
      held.has(crew.crewId) || matched.has(crew.crewId)
        ? await call.streams.commits(CREW, crew.crewId, { upTo: 1 })
        : [];
    return {
      ...crew,
      sheet: { ...crew.sheet, rivals },
      fingerprint: fingerprintOf(crew),
      paperCaptors:
        captors.length > 0 ? Object.fromEntries(captors.map((id) => [id, paperNames.get(id) ?? ''])) : undefined,
      stored: first,
    };
  });
}

/** Reads only. It throws unless the whole import can go ahead. */
export async function planImport(
  call: Call,
  player: PlayerStream,
  read: ReadFile,
  to: ImportRequest,
  retryKey: string | undefined,
  report: Report,
): Promise<Plan> {
  const { file } = read;
  const idFrom = (...parts: unknown[]): string => call.idFor('import', { idempotencyKey: JSON.stringify(parts) });
  const own = to.campaignId ? null : file.campaign;
  // A new key makes a second copy, which an update never wants.
  const key = to.update ? null : (to.idempotencyKey ?? null);
  const campaignId = own ? idFrom('campaign', key, key ?? refOf(own)) : (to.campaignId ?? null);
  let campaign: Campaign | undefined;
  if (to.campaignId) campaign = (await call.streams.get(CAMPAIGN, to.campaignId)).state;
  else if (campaignId) campaign = (await call.streams.find(CAMPAIGN, campaignId))?.state;
  if (campaign) assertOrganiser(call, campaign);
  if (!own && file.crews.length === 0) report.error(['crews'], 'There is no crew to import.');

  // In a campaign a reference always means the same crew, whatever the idempotency key.
  const among = campaignId ? campaign && inCampaign(campaign) : ownedBy(call.playerId, player.state.possessions);
  const matched = to.update && among ? await storedIds(call, file, among, report) : new Map<string, string>();
  const crewIdOf = (ref: string): string =>
    matched.get(ref) ?? idFrom('crew', campaignId, campaignId ? null : key, ref);
  const others = await findOthers(call, file, crewIdOf, Boolean(own), report);
  const reportId = (ref: string): string => digest(`${campaignId} game ${ref}`, 24);
  const ids = {
    crews: file.crews.map((crew) => crewIdOf(refOf(crew))),
    otherCrews: others.map(({ id }) => id),
    gameId: (ref: string): string => importedGameId(campaignId ?? '', reportId(ref)),
    bringsGames: Boolean(own),
    reportId,
  };
  const linked = await link(withoutOwedPhases(file, matched), ids, report);
  const library = await libraryFor(call, to.factionLibraryId ?? campaign?.settings.factionLibraryId);
  const entries = await planCrews(call, player, linked, others, new Set(matched.values()));
  if (to.update) report.assertNoErrors();
  const crews = to.update ? await withUpdates(call, read, entries, { campaign, library, retryKey }, report) : entries;
  const founded = own && campaignId ? await planCampaign(call, file, campaignId, own, linked, campaign, report) : null;

  const possessions = crews.flatMap(({ crewId: id, update }): Possession[] => (update ? [] : [{ kind: 'crew', id }]));
  if (founded) possessions.unshift({ kind: 'campaign', id: founded.campaignId });
  const plan = { campaignId, founded, campaign, crews, possessions };
  warnOfUnused(file, plan, report);
  checkAgainstMembers(file, plan, report);
  // Placeholders would make an unchanged crew look changed.
  report.assertNoErrors();
  if (founded && campaign && !file.page) await checkUnchanged(call, founded, report);
  if (!to.update) checkAgainstEarlierRuns(plan, report);
  report.assertNoErrors();

  await mapWithPauses(file.crews, (crew, i) => warnOfModels(crew, library, ['crews', i], report));
  // It throws if the player has no room.
  listing(player.state, possessions);
  const full = campaign && checkRoom(campaign, applicants(crews), roomOf(plan));
  if (full) throw full;
  return plan;
}
