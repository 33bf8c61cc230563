// Every change to a crew is written here, with all that follows from it.
import { crewEntry } from '../../campaign/entries.ts';
import { checkNames, checkOpen, checkRoom } from '../../campaign/places.ts';
import { captivesReleased } from '../../crew/captives.ts';
import type { CrewEvent } from '../../crew/events.ts';
import type { Crew } from '../../crew/state.ts';
import { changesTo } from '../../game/outcome.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { ownNameKey } from '../../kernel/words.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Draft } from '../../store/write.ts';
import { CAMPAIGN, CREW, type CrewStream, GAME } from '../request/kinds.ts';
import { assertStorable } from './campaign-size.ts';
import { captorsGone, crewsHeldBy } from './captors.ts';
import { onJoining } from './joining.ts';
import { noteLoss } from './possessions.ts';

/** A captor that holds models of more crews than this lets the others go first, in steps. */
const RELEASES_AT_ONCE = 20;

/** Whether the campaign can take the crew, if these events join it to one or rename it in one. It throws if it is full. */
export async function checkAdmission(
  tx: Transaction,
  crew: Crew,
  events: readonly CrewEvent[],
): Promise<Refusal | undefined> {
  const joined = events.find((event) => event.type === 'CampaignJoined');
  const names = events.flatMap((event) => ('changes' in event && 'name' in event.changes ? event.changes.name : []));
  const name = names.at(-1) ?? crew.name;
  const campaignId = joined?.campaignId ?? (ownNameKey(name) === ownNameKey(crew.name) ? null : crew.campaignId);
  if (!campaignId) return undefined;
  const { state: campaign } = await tx.get(CAMPAIGN, campaignId);
  const wanted = [{ crewId: crew.id, name }];
  const broken = checkOpen(campaign) ?? checkNames(campaign, wanted);
  if (broken) return broken;
  const full = checkRoom(campaign, wanted);
  if (full) throw full;
  assertStorable(campaign, wanted);
  return undefined;
}

async function tellCampaign(
  tx: Transaction,
  before: Crew | undefined,
  after: CrewStream,
  draft: Draft<CrewEvent>,
): Promise<void> {
  const { state: crew, version } = after;
  const told = crewEntry(before, crew, { ...draft, version });
  if (!told || (await tx.get(CAMPAIGN, told.campaignId)).state.closedAt) return;
  const { entry } = told;
  // The standings show a crew that is playing with the Reach that its game has given it.
  const game = crew.playing && (await tx.get(GAME, crew.playing.gameId)).state.game;
  const member = game ? { ...entry.member, reach: changesTo(game, crew).reach } : entry.member;
  tx.append(CAMPAIGN, told.campaignId, { events: [{ ...entry, member }] });
}

/** Adds to a crew's stream, or starts it. Its campaign gets the feed entry, and a captor that leaves frees its Captives. */
export async function writeCrew(tx: Transaction, crewId: string, draft: Draft<CrewEvent>): Promise<CrewStream> {
  const before = draft.events[0]?.type === 'CrewCreated' ? undefined : (await tx.get(CREW, crewId)).state;
  const held = before ? await crewsHeldBy(tx, before, draft) : [];
  const release = (crew: Crew): Promise<CrewStream> =>
    writeCrew(tx, crew.id, { events: [captivesReleased(crew, before as Crew)] });
  for (const crew of held.slice(RELEASES_AT_ONCE)) {
    await release(crew);
    tx.checkpoint();
  }

  const after = before
    ? tx.append(CREW, crewId, { ...draft, events: await onJoining(tx, before, draft.events) })
    : tx.create(CREW, crewId, draft);
  await tellCampaign(tx, before, after, draft);
  for (const crew of held.slice(0, RELEASES_AT_ONCE)) await release(crew);
  if (before && before.ownerId !== after.state.ownerId) await noteLoss(tx, before.ownerId);
  for (const captor of before ? await captorsGone(tx, after.state, draft) : [])
    await writeCrew(tx, crewId, { events: [captivesReleased((await tx.get(CREW, crewId)).state, captor)] });
  return tx.get(CREW, crewId);
}
