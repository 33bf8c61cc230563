// What follows from a season's close: the next season is made, and each crew is freed or carried over to it.
import type { CampaignEvent } from '../../campaign/events.ts';
import { checkNames, checkRoom } from '../../campaign/places.ts';
import { type Campaign, placeOf } from '../../campaign/state.ts';
import type { CrewEvent } from '../../crew/events.ts';
import type { Crew } from '../../crew/state.ts';
import { storyWaived } from '../../crew/story/owed.ts';
import type { Transaction } from '../../store/transaction.ts';
import { issueJoinCode } from '../codes/codes.ts';
import { CAMPAIGN, CREW } from '../request/kinds.ts';
import { writeCrew } from './crews.ts';

export async function createNextSeason(tx: Transaction, closed: Campaign): Promise<void> {
  const { id: previousSeasonId, nextSeason, settings, organisers } = closed;
  if (!nextSeason) return;
  const { campaignId, name } = nextSeason;
  const [organiserId = '', ...others] = organisers;
  const joinCode = await issueJoinCode(tx, campaignId);
  const events: CampaignEvent[] = [
    { type: 'CampaignCreated', campaignId, name, organiserId, joinCode, settings, previousSeasonId },
    ...others.map((playerId) => ({ type: 'OrganiserAdded', playerId }) as const),
  ];
  tx.create(CAMPAIGN, campaignId, { events });
}

function mayCarryOn(closed: Campaign, { id, retired }: Crew): boolean {
  return !retired && Boolean(placeOf(closed, id)?.member);
}

/** A crew that comes in a later step can find the next season full or closed, or its name taken by a newcomer. */
function admits(next: Campaign, closed: Campaign, { id: crewId, name }: Crew): boolean {
  const wanted = [{ crewId, name }];
  const newcomers = { ...next, places: next.places.filter((place) => !placeOf(closed, place.crewId)) };
  return !next.closedAt && !checkNames(newcomers, wanted) && !checkRoom(next, wanted);
}

function eventsFor(closed: Campaign, crew: Crew, isCarried: boolean): CrewEvent[] {
  const { id: campaignId, nextSeason } = closed;
  const ended = { type: 'SeasonEnded', campaignId, mayCarryOn: !nextSeason && mayCarryOn(closed, crew) } as const;
  if (!nextSeason || !isCarried) return [ended];
  const reset = { type: 'CrewEdited', changes: { reach: 0 }, reason: 'A new season.' } as const;
  return [
    ...(crew.campaignId ? [ended] : []),
    ...(nextSeason.resetReach && crew.reach > 0 ? [reset] : []),
    { type: 'CampaignJoined', campaignId: nextSeason.campaignId, tally: null },
  ];
}

export async function endSeasonFor(tx: Transaction, closed: Campaign, crew: Crew): Promise<void> {
  const next = closed.nextSeason && (await tx.get(CAMPAIGN, closed.nextSeason.campaignId)).state;
  const isCarried = next !== undefined && mayCarryOn(closed, crew) && admits(next, closed, crew);
  // What is still owed would otherwise be paid into the next season.
  const waived = crew.campaignId && crew.owed.length > 0 ? [storyWaived(crew, 'The season is closed.')] : [];
  await writeCrew(tx, crew.id, { events: [...waived, ...eventsFor(closed, crew, isCarried)], byOrganiser: true });
}

/** For a crew whose game has just ended. The next season passes over a crew that is playing, so it joins now. */
export async function carryOverLate(tx: Transaction, crewId: string): Promise<void> {
  const { state: crew } = await tx.get(CREW, crewId);
  if (!crew.lastSeasonId) return;
  const { state: closed } = await tx.get(CAMPAIGN, crew.lastSeasonId);
  if (closed.nextSeason) await endSeasonFor(tx, closed, crew);
  // If the next season starts at this moment, an empty commit makes one of the two decide again and see the other.
  else tx.append(CAMPAIGN, closed.id, { events: [] });
}
