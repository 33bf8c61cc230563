// Who has a place in a campaign, and who may take one.
import type { Crew } from '../crew/state.ts';
import { Fault } from '../kernel/fault.ts';
import type { Refusal } from '../kernel/refusal.ts';
import { ownNameKey } from '../kernel/words.ts';
import { refusal } from '../rules/refusal.ts';
import { isOnPaper } from '../rules/set-up/rivals.ts';
import type { Amendment } from './amendments.ts';
import type { CrewEntry } from './events.ts';
import {
  type Campaign,
  lastKnown,
  type Member,
  membersOf,
  NO_GAMES,
  type Place,
  placeOf,
  type RemovedPlace,
} from './state.ts';

export const MAX_MEMBERS = 300;
/** So that one join code in the wrong hands does not fill a campaign. Its organisers have no such limit. */
export const MAX_MEMBERS_BY_PLAYER = 10;
/** Nor can it fill the standings with crews that play a game and leave. */
export const MAX_ROWS_BY_PLAYER = 20;
export const MAX_PLACES = 600;
export const ROOM = { members: MAX_MEMBERS, places: MAX_PLACES };
/** A backup may hold a campaign that has grown past `ROOM`, so the import that founds one has more. */
export const RESTORED_ROOM = { members: 350, places: 1000 };
export const MAX_CAPTORS = 10;
const MANY_CAPTORS = '*';

/** A crew that is about to join the campaign, or to take a new name in it. */
export interface Applicant {
  readonly crewId: string;
  readonly name: string;
  /** It is imported as one that has left, so it needs a row but neither a name nor a member's room. */
  readonly left?: boolean;
}

/** A row lists only so many captors. Past that, the crew itself must be asked. */
export function mayHaveModelHeldBy({ captors }: Member, captorId: string): boolean {
  return captors.includes(captorId) || captors.includes(MANY_CAPTORS);
}

export function captorsForRow(captors: readonly string[]): readonly string[] {
  const stored = captors.filter((id) => !isOnPaper(id));
  return stored.length > MAX_CAPTORS ? [MANY_CAPTORS] : stored;
}

/** A crew that left without a game has no record to lose, so its row gives way when the campaign is full. */
function givesWay({ member, tally }: Place): boolean {
  return !member && tally.played === 0;
}

export function withCrewEntry(campaign: Campaign, entry: CrewEntry): Campaign {
  const { type, crewId, version, member, tally, ownerId } = entry;
  const old = placeOf(campaign, crewId);
  const place = {
    crewId,
    crewVersion: version,
    member: type === 'CrewLeft' ? null : { ...member, captors: captorsForRow(member.captors) },
    former: type === 'CrewLeft' ? { ...member, captors: [], owesAftermath: false } : null,
    tally: tally ?? lastKnown(campaign, crewId)?.tally ?? NO_GAMES,
    enteredBy: ownerId ?? old?.enteredBy,
  };
  const replaced = old ?? (campaign.places.length >= MAX_PLACES ? campaign.places.find(givesWay) : undefined);
  return {
    ...campaign,
    places: replaced
      ? campaign.places.map((other) => (other === replaced ? place : other))
      : [...campaign.places, place],
  };
}

/** Changes a crew's place, even if its row has been removed. */
export function withPlaceChanged(
  campaign: Campaign,
  crewId: string,
  change: (place: RemovedPlace & Partial<Place>) => Partial<Place>,
): Campaign {
  const { places, removedPlaces } = campaign;
  const place = placeOf(campaign, crewId);
  if (place) return { ...campaign, places: places.with(places.indexOf(place), { ...place, ...change(place) }) };
  const removed = removedPlaces?.[crewId];
  if (!removed) return campaign;
  return { ...campaign, removedPlaces: { ...removedPlaces, [crewId]: { ...removed, ...change(removed) } } };
}

export function withRemoved(
  campaign: Campaign,
  { removedReach, removedPassedOn }: Pick<Campaign, 'removedReach' | 'removedPassedOn'>,
): Campaign {
  return {
    ...campaign,
    ...(removedReach && { removedReach: { ...campaign.removedReach, ...removedReach } }),
    ...(removedPassedOn && { removedPassedOn: { ...campaign.removedPassedOn, ...removedPassedOn } }),
  };
}

export function withRowAmended(campaign: Campaign, crewId: string, amended: Amendment): Campaign {
  const { reach } = amended;
  const changed = withPlaceChanged(campaign, crewId, ({ former }) => ({
    amended,
    ...(former && { former: { ...former, reach } }),
  }));
  return placeOf(campaign, crewId) ? changed : withRemoved(changed, { removedReach: { [crewId]: reach } });
}

export function withoutRows(campaign: Campaign, crewIds: readonly string[]): Campaign {
  const removed = campaign.places.filter(({ crewId }) => crewIds.includes(crewId));
  const reach = removed.flatMap(({ crewId, former, tally }) => (tally.played > 0 ? [[crewId, former?.reach]] : []));
  const kept = removed.map(({ crewId, crewVersion, tally, amended }) => [crewId, { crewVersion, tally, amended }]);
  const removedPlaces = Object.entries({ ...campaign.removedPlaces, ...Object.fromEntries(kept) }).slice(-MAX_PLACES);
  return {
    ...withRemoved(campaign, { removedReach: Object.fromEntries(reach) }),
    places: campaign.places.filter((place) => !removed.includes(place)),
    removedPlaces: Object.fromEntries(removedPlaces) as Campaign['removedPlaces'],
  };
}

export function assertRoomForPlayer(campaign: Campaign, playerId: string, crewId: string): void {
  if (campaign.organisers.includes(playerId)) return;
  const rows = campaign.places.filter((place) => place.enteredBy === playerId && place.crewId !== crewId);
  if (rows.filter(({ member }) => member).length >= MAX_MEMBERS_BY_PLAYER)
    throw new Fault(
      'LIMIT_EXCEEDED',
      `A player can enter ${MAX_MEMBERS_BY_PLAYER} crews in one campaign. Take one out first.`,
    );
  if (rows.filter((place) => !givesWay(place)).length >= MAX_ROWS_BY_PLAYER)
    throw new Fault(
      'LIMIT_EXCEEDED',
      `A player can have ${MAX_ROWS_BY_PLAYER} crews in the standings, with those that have left. An organiser can remove some.`,
    );
}

export function checkRoom(
  campaign: Campaign,
  wanted: readonly Pick<Applicant, 'crewId' | 'left'>[],
  room = ROOM,
): Fault | undefined {
  const distinct = (crews: readonly { crewId: string }[]): number => new Set(crews.map(({ crewId }) => crewId)).size;
  const newcomers = wanted.filter(({ crewId }) => !placeOf(campaign, crewId)?.member);
  if (newcomers.length === 0) return undefined;
  if (distinct([...membersOf(campaign), ...wanted.filter(({ left }) => !left)]) > room.members)
    return new Fault('LIMIT_EXCEEDED', `A campaign holds ${room.members} crews at once.`);
  const needsNoRow = newcomers.every(({ crewId }) => placeOf(campaign, crewId));
  if (needsNoRow || distinct([...campaign.places.filter((place) => !givesWay(place)), ...wanted]) <= room.places)
    return undefined;
  const message = `A campaign keeps the records of ${room.places} crews, with those that have left. An organiser makes room by removing their rows from the standings.`;
  return new Fault('LIMIT_EXCEEDED', message);
}

/** Crews that come together are not compared: a file tells them apart by reference, and an old backup must restore. */
export function checkNames(campaign: Campaign, wanted: readonly Applicant[]): Refusal | undefined {
  const ids = new Set(wanted.map(({ crewId }) => crewId));
  const others = membersOf(campaign).filter(({ crewId }) => !ids.has(crewId));
  const taken = new Set(others.map(({ member }) => ownNameKey(member.name)));
  const clash = wanted.find(({ name, left }) => !left && taken.has(ownNameKey(name)));
  if (!clash) return undefined;
  return refusal('NAME_TAKEN', `${campaign.name} already has a crew named ${clash.name}. Choose another name.`);
}

/** What is still to come could clash with anything that was done meanwhile, and an export would lack it. */
export function checkComplete({ name, isIncomplete }: Campaign): Refusal | undefined {
  if (!isIncomplete) return undefined;
  const message = `${name} is only partly imported. Its organiser must first import the next page of its file or, if an import was cut off, run that again.`;
  return refusal('IMPORT_UNFINISHED', message);
}

/** Whether its records can change now. */
export function checkOpen(campaign: Campaign): Refusal | undefined {
  return checkNotClosed(campaign) ?? checkComplete(campaign);
}

export function checkNotClosed({ name, closedAt }: Campaign): Refusal | undefined {
  return closedAt ? refusal('CAMPAIGN_CLOSED', `${name} is closed, and its records no longer change.`) : undefined;
}

/** Whether the crew has yet to be freed from this campaign, or to be carried on from it. */
export function awaitsSeasonEnd({ id, closedAt, nextSeason }: Campaign, crew: Crew): boolean {
  if (!closedAt || crew.playing) return false;
  return crew.campaignId === id || (crew.lastSeasonId === id && nextSeason !== undefined);
}
