// The part of an import's plan that concerns the campaign which the file itself describes.

import { importedGameId } from '../../campaign/imported-ids.ts';
import type { PaperReport } from '../../campaign/reports.ts';
import { MAX_FIXTURES, type Round } from '../../campaign/rounds/round.ts';
import type { Campaign } from '../../campaign/state.ts';
import type { CrewFile } from '../../files/format.ts';
import type { Linked } from '../../files/link.ts';
import type { LinkedGame } from '../../files/link-games.ts';
import type { Report } from '../../files/report.ts';
import { unlessMissing } from '../../kernel/fault.ts';
import { assertFits } from '../../kernel/fields.ts';
import { sum } from '../../kernel/words.ts';
import type { Settings } from '../../rules/settings.ts';
import { loadLibrary, type StoredLibrary } from '../libraries/libraries.ts';
import { identified } from '../libraries/store.ts';
import type { Call } from '../request/call.ts';
import { digest } from '../request/ids.ts';
import { CAMPAIGN } from '../request/kinds.ts';

type OwnCampaign = NonNullable<CrewFile['campaign']>;

export interface Founded {
  readonly campaignId: string;
  readonly name: string;
  readonly settings: Settings;
  readonly library: StoredLibrary | undefined;
  readonly games: readonly LinkedGame[];
  /** How many games the export's earlier pages hold. */
  readonly gamesBefore: number;
  /** Null for an export that is not in pages. */
  readonly page: { readonly number: number; readonly nextPage: string | null } | null;
  readonly rounds: readonly Round[];
  readonly reports: readonly PaperReport[];
  /** Set if the season is over and this is its last page. */
  readonly closedAt: number | undefined;
  readonly fingerprint: string;
}

export function fingerprintOf(...imported: unknown[]): string {
  return digest(JSON.stringify(imported), 16);
}

async function libraryOf(call: Call, own: OwnCampaign, report: Report): Promise<StoredLibrary | undefined> {
  const { factionLibrary, settings } = own;
  if (factionLibrary) return report.attempt(['campaign', 'factionLibrary'], () => identified(factionLibrary));
  if (!settings.factionLibraryId) return undefined;
  const stored = await unlessMissing(loadLibrary(call, settings.factionLibraryId));
  if (!stored)
    report.error(['campaign', 'settings', 'factionLibraryId'], 'Neither the file nor this server has that library.');
  return stored ?? undefined;
}

function checkOrder({ page }: CrewFile, rounds: readonly Round[], stored: Campaign | undefined, report: Report): void {
  const before = page ? (stored?.rounds ?? []).slice(0, (rounds[0]?.number ?? 1) - 1) : [];
  const done = stored?.pagesImported ?? [];
  if (page && done.length < page.number - 1) {
    const message = `This is page ${page.number} of an export. Import the pages before it first, from page ${done.length + 1} on, with the same key and idempotency key.`;
    report.error(['page'], message);
    return;
  }
  const expected = page && done[page.number - 2];
  if (page && expected !== (page.after ?? expected ?? '')) {
    report.error(
      ['page'],
      `This is not the page that follows the page ${page.number - 1} which was imported. Use the pages of one export.`,
    );
    return;
  }
  const gap = rounds.findIndex(({ number }, i) => number !== before.length + i + 1);
  if (gap >= 0) report.error(['rounds', gap, 'number'], `The next round is number ${before.length + gap + 1}.`);
  const draft = rounds.findIndex(({ published }) => !published);
  if (draft >= 0 && draft < rounds.length - 1)
    report.error(['rounds', draft, 'draft'], 'Only the last round can be a draft.');
  if (sum([...before, ...rounds].map(({ fixtures }) => fixtures.length)) > MAX_FIXTURES)
    report.error(['rounds'], `A campaign has ${MAX_FIXTURES} fixtures at most.`);
}

/** `stored` is the campaign, if an earlier run or an earlier page has made it. */
export async function planCampaign(
  call: Call,
  file: CrewFile,
  campaignId: string,
  own: OwnCampaign,
  { games, rounds, reports }: Linked,
  stored: Campaign | undefined,
  report: Report,
): Promise<Founded> {
  report.attempt(['campaign', 'settings'], () => assertFits('Settings', own.settings));
  checkOrder(file, rounds, stored, report);
  if (own.closedAt && reports.length > 0) report.error(['reports'], 'A closed season has no reports waiting.');
  const library = file.page && !stored ? undefined : await libraryOf(call, own, report);
  return {
    campaignId,
    name: own.name,
    settings: library ? { ...own.settings, factionLibraryId: library.id } : own.settings,
    library,
    games,
    gamesBefore: file.page?.gamesBefore ?? 0,
    page: file.page || file.nextPage ? { number: file.page?.number ?? 1, nextPage: file.nextPage ?? null } : null,
    rounds,
    reports,
    closedAt: own.closedAt && !file.nextPage ? Date.parse(own.closedAt) : undefined,
    // The part that every game's id shares says nothing of the file.
    fingerprint: digest(
      JSON.stringify([own, games, ...rounds, ...reports]).replaceAll(importedGameId(campaignId, ''), ''),
      16,
    ),
  };
}

/** The campaign's first commit holds the fingerprint of the first page. */
export async function checkUnchanged(call: Call, { campaignId, fingerprint }: Founded, report: Report): Promise<void> {
  const [first] = await call.streams.commits(CAMPAIGN, campaignId, { upTo: 1 });
  if (first?.receipt?.input === fingerprint) return;
  const message = `This campaign was imported before, as ${campaignId}, and its name, settings, games, rounds or reports have changed in the file since. Name that campaign to add crews to it, or give a new idempotency key to import a second copy.`;
  report.error(['campaign'], message);
}
