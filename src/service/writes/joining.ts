// What a campaign makes of a crew that comes from outside it. It counts only the ticks that its own games and
// organisers gave, and a crew that left and comes back escapes neither a strike nor the end of a season.
import { withAmendment } from '../../campaign/amendments.ts';
import { type Campaign, lastKnown, placeOf } from '../../campaign/state.ts';
import type { CrewEvent } from '../../crew/events.ts';
import type { Crew } from '../../crew/state.ts';
import { confirmedTicks, confirmingOnly, type Rival } from '../../rules/set-up/rivals.ts';
import type { Transaction } from '../../store/transaction.ts';
import { inBatches } from '../request/batches.ts';
import { CAMPAIGN, CREW } from '../request/kinds.ts';

const SEASONS_SEARCHED = 20;

/** A crew as the campaign, or an earlier season of it, last had it. */
export interface LastSeen {
  readonly season: Campaign;
  readonly version: number;
  readonly crew: Crew;
  readonly reachKept: number;
  /** A season since then began with no Reach. */
  readonly missedReset?: boolean;
}

export async function lastSeen(
  tx: Transaction,
  season: Campaign,
  crewId: string,
  searched = 1,
): Promise<LastSeen | null> {
  const known = lastKnown(season, crewId);
  if (!known) {
    if (!season.previousSeasonId || searched === SEASONS_SEARCHED) return null;
    const { state: previous } = await tx.get(CAMPAIGN, season.previousSeasonId);
    const seen = await lastSeen(tx, previous, crewId, searched + 1);
    return seen && previous.nextSeason?.resetReach ? { ...seen, missedReset: true } : seen;
  }
  const { crewVersion: version, amended } = known;
  const now = await tx.get(CREW, crewId);
  // Most crews have had only the commit that freed them from their season, which saves a read for each.
  const isUnchanged = now.version === version + 1 && now.state.seasonEndedAt === now.version;
  const { state } = isUnchanged ? now : await tx.streams.getAt(CREW, crewId, version);
  return { season, version, crew: withAmendment(state, amended), reachKept: amended?.reachKept ?? 0 };
}

/** An organiser may have given an opening figure on a member's sheet, before this crew came. */
function onMembersSheets(tx: Transaction, campaign: Campaign, crew: Crew, known: readonly Rival[]): Promise<Rival[]> {
  const members = crew.rivals.filter(
    ({ crewId }) => placeOf(campaign, crewId)?.member && !known.some((rival) => rival.crewId === crewId),
  );
  return inBatches(members, async ({ crewId, name }) => {
    const { state: member } = await tx.streams.get(CREW, crewId);
    return { crewId, name, ticks: confirmedTicks(member, crew.id) };
  });
}

/** Otherwise that season's Story Phases, and their reverts, would move Reach in this one. */
function missedClose(now: Crew, { season, version, crew, missedReset }: LastSeen): CrewEvent[] {
  if (!season.closedAt || (now.seasonEndedAt > version && !missedReset)) return [];
  const phaseIds = now.owed.flatMap(({ id }) => (crew.owed.some((phase) => phase.id === id) ? id : []));
  return [
    ...(phaseIds.length > 0 ? [{ type: 'StoryWaived', phaseIds, reason: 'The season is closed.' } as const] : []),
    { type: 'SeasonEnded', campaignId: season.id, mayCarryOn: false },
  ];
}

export function reachOnReturn({ reach }: Crew, { missedReset, reachKept }: LastSeen): number {
  return missedReset ? 0 : Math.max(0, reach - reachKept);
}

/** `events`, with all that follows if one of them joins the crew to a campaign. */
export async function onJoining(
  tx: Transaction,
  crew: Crew,
  events: readonly CrewEvent[],
): Promise<readonly CrewEvent[]> {
  const joined = events.find((event) => event.type === 'CampaignJoined');
  // A crew that goes straight from one season to the next has been in the campaign's sight all along.
  if (!joined || crew.campaignId) return events;
  const { state: campaign } = await tx.get(CAMPAIGN, joined.campaignId);
  const seen = await lastSeen(tx, campaign, crew.id);
  const known = seen?.crew.rivals ?? [];
  const rivals = confirmingOnly(crew.rivals, [...known, ...(await onMembersSheets(tx, campaign, crew, known))]);
  const reach = seen ? reachOnReturn(crew, seen) : crew.reach;
  const admitted = { ...joined, ...(rivals.length > 0 && { rivals }), ...(reach !== crew.reach && { reach }) };
  const ofJoining = [...(seen ? missedClose(crew, seen) : []), admitted];
  return events.flatMap((event) => (event === joined ? ofJoining : event));
}
