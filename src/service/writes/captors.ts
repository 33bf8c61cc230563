// A captor that retires or leaves lets its Captives go. These find who is concerned, from either side.
import { mayHaveModelHeldBy } from '../../campaign/places.ts';
import { membersOf, placeOf } from '../../campaign/state.ts';
import type { CrewEvent } from '../../crew/events.ts';
import type { Crew } from '../../crew/state.ts';
import { captorsOf } from '../../rules/roster.ts';
import { isOnPaper } from '../../rules/set-up/rivals.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Draft } from '../../store/write.ts';
import { inBatches } from '../request/batches.ts';
import { CAMPAIGN, CREW } from '../request/kinds.ts';
import { lastSeen } from './joining.ts';

const MAY_NAME_A_CAPTOR: readonly CrewEvent['type'][] = ['CampaignJoined', 'AftermathRecorded', 'ChangeReverted'];

/** The crews that a captor which is going holds a model of: those of its season and, if it retires, any Rival. */
export async function crewsHeldBy(
  tx: Transaction,
  captor: Crew,
  { events, byOrganiser }: Draft<CrewEvent>,
): Promise<Crew[]> {
  const has = (type: CrewEvent['type']): boolean => events.some((event) => event.type === type);
  const joinsElsewhere = captor.lastSeasonId && has('CampaignJoined') && !byOrganiser;
  if (!has('CampaignLeft') && !has('CrewRetired') && !joinsElsewhere) return [];
  const { id, campaignId, lastSeasonId, rivals } = captor;
  const seasonId = campaignId ?? lastSeasonId;
  const members = seasonId ? membersOf((await tx.get(CAMPAIGN, seasonId)).state) : [];
  // An open season's rows say who holds their models. A closed one's are out of date.
  const vouchedFor = new Set(campaignId ? members.map(({ crewId }) => crewId) : []);
  const suspects = [
    ...members.filter(({ member }) => mayHaveModelHeldBy(member, id)),
    ...(has('CrewRetired') ? rivals.filter(({ crewId }) => !vouchedFor.has(crewId) && !isOnPaper(crewId)) : []),
  ];
  const crews = await inBatches([...new Set(suspects.map(({ crewId }) => crewId))], (crewId) => tx.find(CREW, crewId));
  return crews.flatMap((crew) => (crew?.state.models.some(({ captiveOf }) => captiveOf === id) ? crew.state : []));
}

/** Captors that retired or left while the campaign knew nothing of these Captives, and so never let them go. */
export async function captorsGone(tx: Transaction, crew: Crew, { events }: Draft<CrewEvent>): Promise<Crew[]> {
  const captorIds = captorsOf(crew.models).filter((id) => !isOnPaper(id));
  const mayBeNew = events.some(({ type }) => MAY_NAME_A_CAPTOR.includes(type));
  if (!crew.campaignId || captorIds.length === 0 || !mayBeNew) return [];
  const { state: campaign } = await tx.get(CAMPAIGN, crew.campaignId);
  const suspects = captorIds.filter((id) => placeOf(campaign, id)?.member?.retired !== false);
  const gone = await inBatches(suspects, async (id) => {
    const captor = (await tx.find(CREW, id))?.state;
    if (!captor || captor.retired) return captor ?? [];
    const isToBeCarriedOver = (captor.campaignId ?? captor.lastSeasonId) === campaign.previousSeasonId;
    return !isToBeCarriedOver && (await lastSeen(tx, campaign, id)) ? captor : [];
  });
  return gone.flat();
}
