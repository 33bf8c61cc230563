import { checkNames, checkRoom } from '../../campaign/places.ts';
import type { CrewEvent } from '../../crew/events.ts';
import type { SheetChange } from '../../crew/history/sheet-changes.ts';
import type { Report, Warning } from '../../files/report.ts';
import type { ReadFile } from '../../files/stated.ts';
import { badInput } from '../../kernel/fault.ts';
import { listing } from '../../player/possessions.ts';
import { reputation } from '../../rules/roster.ts';
import type { Receipt } from '../../store/item.ts';
import type { Transaction } from '../../store/transaction.ts';
import { type ShownCampaign, showCampaign } from '../campaigns/views.ts';
import { storeLibrary } from '../libraries/store.ts';
import { inBatches } from '../request/batches.ts';
import type { Call } from '../request/call.ts';
import { CAMPAIGN, CREW, PLAYER } from '../request/kinds.ts';
import { activePlayer } from '../request/players.ts';
import { assertStorable } from '../writes/campaign-size.ts';
import { writeCrew } from '../writes/crews.ts';
import { listPossessions } from '../writes/possessions.ts';
import {
  addGames,
  addReports,
  addRounds,
  assertFoundable,
  closeIfOver,
  found,
  gameEntriesOf,
  markPage,
} from './found-campaign.ts';
import { applicants, checkTakesCrews, roomOf } from './import-checks.ts';
import { type ImportRequest, type Plan, type PlannedCrew, planImport } from './import-plan.ts';
import { writeUpdates } from './import-updates.ts';

/** Stands for the idempotency key in the receipts of an import that has none. */
const NO_KEY = 'import';

export interface ImportedCrew {
  readonly ref: string;
  readonly crewId: string;
  readonly name: string;
  readonly externalId: string | null;
  readonly modelCount: number;
  readonly reputation: number;
  readonly alreadyImported: boolean;
  readonly changes: readonly SheetChange[];
}

export interface ImportPayload {
  readonly dryRun: boolean;
  readonly campaign: ShownCampaign | null;
  readonly crews: readonly ImportedCrew[];
  readonly warnings: readonly Warning[];
}

async function store(
  call: Call,
  tx: Transaction,
  crew: PlannedCrew,
  campaignId: string | null,
  key: string,
): Promise<void> {
  const { crewId, externalId, sheet, settleBarred, tally, fallen, paperCaptors, playerName, owesAftermath } = crew;
  const events: CrewEvent[] = [
    {
      type: 'CrewCreated',
      crewId,
      ownerId: call.playerId,
      externalId,
      sheet,
      ...(settleBarred && { settleBarred }),
      owesAftermath,
      lastPlayedAt: crew.lastPlayedAt,
      owed: crew.owed,
      takenAfter: crew.takenAfter,
      ransoms: crew.ransoms,
      undos: crew.undos,
      askedBy: crew.askedBy,
      fallen,
      paperCaptors,
    },
  ];
  if (playerName) events.push({ type: 'PlayerNamed', playerName });
  if (crew.retired) events.push({ type: 'CrewRetired' });
  if (campaignId) events.push({ type: 'CampaignJoined', campaignId, tally });
  if (campaignId && crew.left) events.push({ type: 'CampaignLeft', reason: null });
  const receipt = { key, input: crew.fingerprint };
  await writeCrew(tx, crewId, { actor: call.playerId, receipt, events });
}

/** The crews that are still to be made. */
async function missingCrews(tx: Transaction, { crews }: Plan): Promise<PlannedCrew[]> {
  const missing = crews.filter(({ crewId, stored }) => !stored && !tx.streams.hasWritten(CREW, crewId));
  // Ids are not read before they are used. If one was taken, another run of this import is under way.
  if (!missing.some(({ crewId }) => tx.isTaken(CREW, crewId))) return missing;
  const found = await inBatches(missing, ({ crewId }) => tx.find(CREW, crewId));
  return missing.filter((_, i) => !found[i]);
}

/** The plan has checked all this, but another request may have taken a name or the room since. */
async function assertAdmitted(tx: Transaction, plan: Plan, missing: readonly PlannedCrew[]): Promise<void> {
  if (!plan.campaignId || missing.length === 0) return;
  const { state } = await tx.get(CAMPAIGN, plan.campaignId);
  const ids = new Set(plan.crews.map(({ crewId }) => crewId));
  const others = { ...state, places: state.places.filter(({ crewId }) => !ids.has(crewId)) };
  const wanted = applicants(missing);
  const broken = checkTakesCrews(plan, state) ?? checkNames(others, wanted);
  if (broken) throw badInput({ path: ['crews'], message: broken.message });
  const full = checkRoom(state, wanted, roomOf(plan));
  if (full) throw full;
  if (!plan.founded) assertStorable(state, wanted);
}

/** A club's file is one transaction. A larger one takes several, each of which adds what is still missing. */
async function carryOut(call: Call, plan: Plan, receipt: Receipt | undefined): Promise<void> {
  const { campaignId, founded, possessions } = plan;
  const key = receipt?.key ?? NO_KEY;
  const games = founded ? gameEntriesOf(founded) : [];
  if (founded?.library) await storeLibrary(call, founded.library);
  await call.transact(async (tx) => {
    const missing = await missingCrews(tx, plan);
    const { state: player } = await tx.get(PLAYER, call.playerId);
    const isFirst = receipt && !(await tx.replay(PLAYER, call.playerId, receipt));
    if (isFirst || missing.length > 0 || listing(player, possessions).length > 0)
      await listPossessions(call, tx, call.playerId, possessions, isFirst ? receipt : undefined);
    if (founded) await found(call, tx, founded, key);
    await assertAdmitted(tx, plan, missing);
    await writeUpdates(call, tx, plan.crews, key);
    if (founded) await addGames(tx, founded, games);
    for (const crew of missing) {
      tx.checkpoint();
      await store(call, tx, crew, campaignId, key);
    }
    if (!founded) return;
    await addRounds(tx, founded);
    await addReports(tx, founded);
    await markPage(tx, founded);
    await closeIfOver(tx, founded);
  });
}

/** Nothing is written unless the whole file is sound. A run that is cut off is finished by the next. */
export async function runImport(
  call: Call,
  read: () => Promise<ReadFile>,
  request: ImportRequest,
  report: Report,
): Promise<ImportPayload> {
  const { dryRun, campaignId = null, idempotencyKey } = request;
  const player = await activePlayer(call);
  const given = await read();
  const { file } = given;
  call.assertKeyIsNotIn({ file });
  // The pages of one export are sent with one key.
  const pageKey = idempotencyKey && file.page ? `${idempotencyKey} page ${file.page.number}` : idempotencyKey;
  const asked = { idempotencyKey: pageKey, campaignId, file, update: request.update || undefined };
  const receipt = call.receipt('import', asked);
  // It throws for a key that came with other input before.
  await call.transact((tx) => tx.replay(PLAYER, call.playerId, receipt));
  const plan = await planImport(call, player, given, request, receipt?.key, report);
  if (plan.founded) assertFoundable(plan.founded, applicants(plan.crews));
  if (!dryRun) await carryOut(call, plan, receipt);
  const campaign = plan.campaignId && (await call.streams.find(CAMPAIGN, plan.campaignId));
  return {
    dryRun,
    campaign: campaign ? showCampaign(call, campaign) : null,
    crews: plan.crews.map(({ ref, crewId, externalId, sheet: { name, models }, stored, update }) => ({
      ref,
      crewId,
      name,
      externalId,
      modelCount: models.length,
      reputation: reputation(models),
      // A retry with a key gets the first result, in which the crews that it made were new.
      alreadyImported: stored !== undefined && (!receipt || stored.receipt?.key !== receipt.key),
      changes: update?.changes ?? [],
    })),
    warnings: report.warnings,
  };
}
