// Whether a planned import fits its campaign and its earlier runs, and what of its file goes unused.
import { type Applicant, checkNotClosed, checkOpen, RESTORED_ROOM, ROOM } from '../../campaign/places.ts';
import { type Campaign, membersOf } from '../../campaign/state.ts';
import type { CrewFile } from '../../files/format.ts';
import type { Report } from '../../files/report.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { count, ownNameKey } from '../../kernel/words.ts';
import type { Plan, PlannedCrew } from './import-plan.ts';

export function roomOf({ founded }: Plan): typeof ROOM {
  return founded ? RESTORED_ROOM : ROOM;
}

/** The import that founds a campaign is the one change that it takes while it is incomplete. */
export function checkTakesCrews({ founded }: Plan, campaign: Campaign): Refusal | undefined {
  return founded ? checkNotClosed(campaign) : checkOpen(campaign);
}

/** The crews that still need a place in the campaign. */
export function applicants(crews: readonly PlannedCrew[]): Applicant[] {
  return crews.flatMap(({ crewId, sheet, left, stored }) => (stored ? [] : [{ crewId, name: sheet.name, left }]));
}

const ONLY_IF_FOUNDED = 'only in a campaign that the import itself creates.';

export function warnOfUnused(file: CrewFile, { founded, campaignId }: Plan, report: Report): void {
  if (file.nextPage)
    report.warn('MORE_PAGES', ['nextPage'], 'This is not the last page of its export. Import the next one too.');
  if (founded) return;
  if (file.campaign)
    report.warn('NOT_USED', ['campaign'], 'The crews join an existing campaign, which keeps its name and settings.');
  if (file.games.length > 0) report.warn('NOT_USED', ['games'], `Past games are listed ${ONLY_IF_FOUNDED}`);
  if (file.rounds?.length) report.warn('NOT_USED', ['rounds'], `Rounds are kept ${ONLY_IF_FOUNDED}`);
  if (file.reports?.length) report.warn('NOT_USED', ['reports'], `Reports are kept ${ONLY_IF_FOUNDED}`);
  const ranked = file.crews.findIndex(({ record }) => record);
  if (ranked >= 0 && !campaignId)
    report.warn('NOT_USED', ['crews', ranked, 'record'], 'Only a campaign keeps records, and these crews join none.');
}

export function checkAgainstMembers({ page, nextPage }: CrewFile, plan: Plan, report: Report): void {
  const { campaign, campaignId, founded, crews } = plan;
  const { members } = roomOf(plan);
  const staying = crews.filter(({ left }) => !left).length;
  if (campaignId && staying > members)
    report.error(['crews'], `A campaign holds ${members} crews at once, not ${staying}.`);
  if (!campaign) return;
  const ids = new Set(crews.map(({ crewId }) => crewId));
  const others = membersOf(campaign).filter(({ crewId }) => !ids.has(crewId));
  const taken = new Set(others.map(({ member }) => ownNameKey(member.name)));
  for (const [i, { sheet, stored, left, update }] of crews.entries()) {
    if ((stored && !update?.edit?.name) || left || !taken.has(ownNameKey(sheet.name))) continue;
    const message = `${campaign.name} already has a crew named ${sheet.name}. Leave this one out, or rename it.`;
    report.error(['crews', i, 'name'], message);
  }
  const closed = applicants(crews).length > 0 && checkTakesCrews(plan, campaign);
  if (closed) report.error(['crews'], closed.message);
  if (founded && others.length > 0 && !page && !nextPage) {
    const message = `The file lacks ${count(others.length, 'crew')} of ${campaign.name}. An import removes none.`;
    report.warn('NOT_IN_FILE', ['crews'], message);
  }
}

export function checkAgainstEarlierRuns({ crews }: Plan, report: Report): void {
  for (const [i, { sheet, stored, fingerprint }] of crews.entries()) {
    if (!stored || stored.receipt?.input === fingerprint) continue;
    const message = `${sheet.name} was imported before, and its entry is not what it was then. Leave this crew out, or ask the import to update it.`;
    report.error(['crews', i], message);
  }
}
