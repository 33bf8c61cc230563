// Whoever has a part in a game, a crew or a campaign follows it from slots of their own, which no crowd can take.
// The slots are a crew's and not its owner's, so they do not multiply however often the crew changes hands.
import { membersOf } from '../../campaign/state.ts';
import type { NamedStream } from '../../store/stream.ts';
import { seating } from '../games/views.ts';
import type { Call } from '../request/call.ts';
import {
  CAMPAIGN,
  type CampaignStream,
  CREW,
  type CrewStream,
  GAME,
  type GameStream,
  PLAYER,
} from '../request/kinds.ts';

/** The ids of the crews and players that have slots. */
export function slotHolders({ kind, id, stream }: NamedStream): readonly string[] {
  if (kind === GAME) return (stream as GameStream).state.game.sides.map(({ crewId }) => crewId);
  if (kind !== CAMPAIGN) return [id];
  const campaign = (stream as CampaignStream).state;
  return [...campaign.organisers, ...membersOf(campaign).map(({ crewId }) => crewId)];
}

async function crewOwnedBy({ streams }: Call, playerId: string, among: readonly string[]): Promise<string | undefined> {
  const possessions = (await streams.find(PLAYER, playerId))?.state.possessions ?? [];
  // A player's list also has the crews that they have given away.
  for (const { id } of possessions.filter((possession) => among.includes(possession.id)))
    if ((await streams.find(CREW, id))?.state.ownerId === playerId) return id;
  return undefined;
}

/** The crew or player whose slots the viewer may use. Undefined for a spectator. */
export async function slotsOf(call: Call, viewerId: string | null, followed: NamedStream): Promise<string | undefined> {
  if (!viewerId) return undefined;
  const holders = slotHolders(followed);
  if (holders.includes(viewerId)) return viewerId;
  if (followed.kind === CREW)
    return (followed.stream as CrewStream).state.ownerId === viewerId ? followed.id : undefined;
  if (followed.kind !== GAME) return crewOwnedBy(call, viewerId, holders);
  const { seats } = await seating(call, (followed.stream as GameStream).state);
  return holders.find((crewId) => seats[crewId] === viewerId);
}
