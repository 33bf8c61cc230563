// Who is told of each commit to a game, a crew, a campaign or a player. See "Live updates" in docs/architecture.md.
import { isOver } from '../../game/sides.ts';
import { changeFollowers } from '../../store/followers.ts';
import type { Follower } from '../../store/item.ts';
import type { NamedStream, StreamKind } from '../../store/stream.ts';
import type { WriteUnderWay } from '../../store/streams.ts';
import { liveFollowers } from '../../store/write.ts';
import type { Call } from '../request/call.ts';
import { CAMPAIGN, CREW, GAME, PLAYER } from '../request/kinds.ts';
import { issuedPlayer } from '../request/players.ts';
import type { Connection, Subscription, Topic } from './connections.ts';
import { slotHolders, slotsOf } from './reserved-slots.ts';

export const MAX_SPECTATORS = 50;
export const MAX_FOLLOWS_PER_PLAYER = 4;

export type { Follower, NamedStream, WriteUnderWay };

type FollowerId = Pick<Follower, 'connectionId' | 'serial'>;

const KINDS: Record<Topic['kind'], StreamKind<unknown, unknown>> = {
  game: GAME,
  crew: CREW,
  campaign: CAMPAIGN,
  player: PLAYER,
};

/** Null if no slot is free. */
function admitted(followers: readonly Follower[], newcomer: Follower, isNew: boolean): Follower[] | null {
  const peers = followers.filter(({ reservedFor }) => reservedFor === newcomer.reservedFor);
  if (peers.length < (newcomer.reservedFor ? MAX_FOLLOWS_PER_PLAYER : MAX_SPECTATORS)) return [...followers, newcomer];
  // A player's oldest socket is most likely one that dropped without a word.
  return newcomer.reservedFor && isNew ? [...followers.filter((other) => other !== peers[0]), newcomer] : null;
}

export function isSameFollower(a: FollowerId, b: FollowerId): boolean {
  return a.connectionId === b.connectionId && a.serial === b.serial;
}

/** The name by which a client asks for a subscription's update in a mutation's reply. */
export function followerName({ connectionId, serial }: FollowerId): string {
  return `${connectionId} ${serial}`;
}

/**
 * Lists a subscription among its topic's followers, if it is not there and a slot is free, and gives the topic's
 * stream as it then stands: every later commit is pushed. One that finds no slot is served by its keep-alives.
 */
export async function follow(
  call: Call,
  { id: connectionId, viewerId, expires }: Connection,
  { serial, topic }: Subscription,
  { isNew }: { isNew: boolean },
): Promise<NamedStream> {
  const [kind, id] = [KINDS[topic.kind], topic.id];
  let reservedFor: string | undefined;
  const stream = await changeFollowers(call.streams, kind, id, async (current) => {
    const [followers, followed] = [liveFollowers(current), { kind, id, stream: current }];
    if (followers.some((other) => isSameFollower(other, { connectionId, serial }))) return null;
    reservedFor ??= await slotsOf(call, viewerId, followed);
    // A crew or organiser that has left loses its slots, and goes on as a spectator from its next keep-alive.
    const holders = new Set(slotHolders(followed));
    const staying = followers.filter((other) => !other.reservedFor || holders.has(other.reservedFor));
    return admitted(staying, { connectionId, serial, expires, reservedFor }, isNew);
  });
  return { kind, id, stream };
}

export async function unfollow(call: Call, topic: Topic, leaves: (follower: Follower) => boolean): Promise<void> {
  await changeFollowers(call.streams, KINDS[topic.kind], topic.id, (stream) => {
    const followers = liveFollowers(stream);
    return followers.some(leaves) ? followers.filter((follower) => !leaves(follower)) : null;
  });
}

/** Whether this instance knows the topic to be a game that is over, and so will hardly ever be written to again. */
export function isFinished({ streams }: Call, { kind, id }: Topic): boolean {
  const game = kind === 'game' ? streams.peek(GAME, id)?.state.game : undefined;
  return game !== undefined && isOver(game);
}

export function topicOf({ kind, id }: NamedStream): Topic {
  return { kind: kind.name as Topic['kind'], id };
}

/** Throws if there is nothing to follow. */
export async function readTopic(call: Call, { kind, id }: Topic): Promise<NamedStream> {
  const stream = await (kind === 'player' ? issuedPlayer(call, id) : call.streams.get(KINDS[kind], id));
  return { kind: KINDS[kind], id, stream };
}

/** The same, but it reads only what this instance has never seen. */
export async function assertExists(call: Call, topic: Topic): Promise<void> {
  if (!call.streams.peek(KINDS[topic.kind], topic.id)) await readTopic(call, topic);
}

/**
 * A game as it stood before its latest commit. Undefined for anything else, whose view draws on other streams and so
 * cannot be made again as it was.
 */
export function gameBefore({ kind, id, stream }: NamedStream): NamedStream | undefined {
  if (kind !== GAME || stream.version < 2) return undefined;
  const log = stream.log.slice(0, -1);
  const state = log.reduce((before: unknown, commit) => kind.evolve(before, commit), undefined);
  return { kind, id, stream: { ...stream, version: stream.version - 1, log, state } };
}
