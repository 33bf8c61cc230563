// What follows from a season's close: the next season is made, and each crew is freed or carried over to it.
import type { CampaignEvent } from '../../campaign/events.ts';
import { checkNames, checkRoom } from '../../campaign/places.ts';
import { type Campaign, membersOf, placeOf } from '../../campaign/state.ts';
import type { CrewEvent } from '../../crew/events.ts';
import type { Crew } from '../../crew/state.ts';
import { storyWaived } from '../../crew/story/owed.ts';
import { ownNameKey } from '../../kernel/words.ts';
import type { Transaction } from '../../store/transaction.ts';
import { issueJoinCode } from '../codes/codes.ts';
import { CAMPAIGN, CREW } from '../request/kinds.ts';
import { writeCrew } from './crews.ts';

/** A name has 100 characters at most. */
const NAME_BEFORE_NUMBER = 95;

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

/** A crew that comes in a later step can find the next season full or closed. */
function admits(next: Campaign, closed: Campaign, { id: crewId, retired }: Crew): boolean {
  return !retired && Boolean(placeOf(closed, crewId)?.member) && !next.closedAt && !checkRoom(next, [{ crewId }]);
}

/** Whether a crew of the closed season has kept this name, and so has the first claim to it. */
async function isKeptByAnother(tx: Transaction, closed: Campaign, { id, name }: Crew): Promise<boolean> {
  const isIt = (other: string): boolean => ownNameKey(other) === ownNameKey(name);
  const holder = membersOf(closed).find(({ crewId, member }) => crewId !== id && isIt(member.name));
  return holder !== undefined && isIt((await tx.get(CREW, holder.crewId)).state.name);
}

/** Between seasons nothing keeps names apart, so a crew whose name is taken gets a number after it. */
async function renaming(tx: Transaction, closed: Campaign, next: Campaign, crew: Crew): Promise<CrewEvent[]> {
  const { id: crewId, name } = crew;
  const isFreeIn = (season: Campaign, wanted: string): boolean => !checkNames(season, [{ crewId, name: wanted }]);
  const hasKeptName = ownNameKey(name) === ownNameKey(placeOf(closed, crewId)?.member?.name ?? '');
  // Two crews that were imported under one name both keep it.
  const newcomers = { ...next, places: next.places.filter((place) => !placeOf(closed, place.crewId)) };
  if (hasKeptName ? isFreeIn(newcomers, name) : isFreeIn(next, name) && !(await isKeptByAnother(tx, closed, crew)))
    return [];
  for (let number = 2; ; number++) {
    const numbered = `${[...name].slice(0, NAME_BEFORE_NUMBER).join('')} ${number}`;
    if (isFreeIn(next, numbered) && isFreeIn(closed, numbered))
      return [{ type: 'CrewEdited', changes: { name: numbered }, reason: 'Another crew has that name.' }];
  }
}

async function eventsFor(tx: Transaction, closed: Campaign, crew: Crew): Promise<CrewEvent[]> {
  const { nextSeason } = closed;
  const next = nextSeason && (await tx.get(CAMPAIGN, nextSeason.campaignId)).state;
  // A retirement can still be reverted before the next season starts.
  const mayCarryOn = !next && Boolean(placeOf(closed, crew.id)?.member);
  const ended = { type: 'SeasonEnded', campaignId: closed.id, mayCarryOn } as const;
  if (!next || !admits(next, closed, crew)) return [ended];
  return [
    ...(crew.campaignId ? [ended] : []),
    ...(await renaming(tx, closed, next, crew)),
    { type: 'CampaignJoined', campaignId: next.id, tally: null, ...(nextSeason.resetReach && { reach: 0 }) },
  ];
}

export async function endSeasonFor(tx: Transaction, closed: Campaign, crew: Crew): Promise<void> {
  // What is still owed would otherwise be paid into the next season.
  const waived = crew.campaignId && crew.owed.length > 0 ? [storyWaived(crew, 'The season is closed.')] : [];
  await writeCrew(tx, crew.id, { events: [...waived, ...(await eventsFor(tx, closed, crew))], byOrganiser: true });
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
