// The request that commits also tells the stream's followers, before it returns. Their views are made while it waits
// for the database, and are sent only if that write turns out to have landed.

import { setImmediate as nextTurn } from 'node:timers/promises';
import { sum } from '../../../src/kernel/words.ts';
import { type Connection, recallConnection, type Subscription } from '../../../src/service/live/connections.ts';
import {
  type Follower,
  followerName,
  gameBefore,
  isSameFollower,
  type NamedStream,
  topicOf,
  unfollow,
  type WriteUnderWay,
} from '../../../src/service/live/followers.ts';
import { AT_ONCE, chunks } from '../../../src/service/request/batches.ts';
import type { Call } from '../../../src/service/request/call.ts';
import type { Exchange } from '../exchange.ts';
import { faultOf } from '../faults.ts';
import { change, remember, type State, stateOf } from '../patches/updates.ts';
import { LATEST_PUSH_MS } from './sockets.ts';
import { type Answer, answer, type Line, update, viewName } from './subscriber.ts';

/** A reply waits no longer than this for its push, whatever followers ask for and however slow their posts are. */
export const PUSH_WAIT_MS = 1000;
// Spectators' views are begun for this share of that time. The rest catch up at their next keep-alive.
const SPECTATORS_SHARE = 1 / 4;

/** What goes in the writer's reply in place of a post, under each subscription's name. */
export type Updates = Record<string, unknown>;

/** Given once the views are known to show what the request has written. */
interface GoAhead {
  /** The names of the subscriptions whose updates the writer wants in its reply. */
  readonly updatesFor: readonly unknown[];
  readonly at: number;
}

interface Pushing extends Line {
  readonly writer: Call;
  readonly updates: Updates;
  readonly waitMs: number;
  /** Nothing is sent or remembered before this resolves, nor ever if it resolves to undefined. */
  readonly goAhead: Promise<GoAhead | undefined>;
  isDropped: boolean;
  callFor(viewerId: string | null): Call;
}

/** What one follower is sent, and the state that it then holds, if it asks for patches. */
interface View {
  readonly message: Answer;
  readonly state?: State;
}

/** The other players first, as the writer has its reply and spectators can wait. */
function inOrder({ followers, log }: NamedStream['stream']): Follower[] {
  const { crewId, actor } = log.at(-1) ?? {};
  const rank = ({ reservedFor }: Follower): number => {
    if (!reservedFor) return 2;
    return reservedFor === (crewId ?? actor) ? 1 : 0;
  };
  return followers.toSorted((a, b) => rank(a) - rank(b));
}

/** The followers that there is time for, each with its connection. One whose connection cannot be read is left out. */
async function* audienceOf(
  { call, waitMs }: Pushing,
  { stream }: NamedStream,
): AsyncGenerator<[Follower, Connection | undefined]> {
  let spectatorsUntil: number | undefined;
  for (const batch of chunks(inOrder(stream), AT_ONCE)) {
    const reads = batch.map(({ connectionId, serial }) =>
      recallConnection(call, connectionId, serial).catch(() => null),
    );
    for (const [i, follower] of batch.entries()) {
      const connection = await reads[i];
      if (!follower.reservedFor) spectatorsUntil ??= Date.now() + waitMs * SPECTATORS_SHARE;
      if (spectatorsUntil && Date.now() > spectatorsUntil) return;
      if (connection !== null) yield [follower, connection];
    }
  }
}

/** Gives the function that makes what one follower is sent of a commit. */
function viewsOf(
  { callFor, states, log }: Pushing,
  written: NamedStream,
): (connection: Connection, subscription: Subscription) => Promise<View> {
  const { version } = written.stream;
  let earlier: NamedStream | undefined;

  /** What the follower was sent of the version before, if another instance sent it. */
  async function remake({ viewerId }: Connection, { request }: Subscription): Promise<State | undefined> {
    earlier ??= gameBefore(written);
    if (!earlier) return undefined;
    const call = callFor(viewerId);
    call.streams.pin(earlier);
    return stateOf(version - 1, await answer(request, { call }, log));
  }

  return async (connection, subscription) => {
    const known = states.get(viewName(connection, subscription));
    const whole = await answer(subscription.request, { call: callFor(connection.viewerId) }, log);
    if (!subscription.request.patches || whole.type === 'error') return { message: whole };
    const now = stateOf(version, whole);
    const before = known?.version === version - 1 || !now.data ? known : await remake(connection, subscription);
    return { message: { ...whole, payload: change(before, now, whole.payload) }, state: now };
  };
}

/** Only the writer's own subscription can be answered in its reply, since the view is for that viewer alone. */
function isWantedInReply(writer: Call, { updatesFor }: GoAhead, follower: Follower, { viewerId }: Connection): boolean {
  return viewerId !== null && updatesFor.includes(followerName(follower)) && viewerId === writer.viewerId;
}

async function pushStream(pushing: Pushing, written: NamedStream): Promise<void> {
  const { call, log } = pushing;
  const views = new Map<string, Promise<View>>();
  const viewFor = viewsOf(pushing, written);
  const gone: Follower[] = [];
  const posts: Promise<unknown>[] = [];

  async function post(
    follower: Follower,
    connection: Connection,
    subscription: Subscription,
    view: Promise<View>,
  ): Promise<void> {
    const [{ message, state }, goAhead] = await Promise.all([view, pushing.goAhead]);
    if (!goAhead) return;
    if (state) remember(pushing.states, viewName(connection, subscription), state);
    // Lambda freezes what a reply did not wait for, and may thaw it long after.
    if (Date.now() - goAhead.at > LATEST_PUSH_MS / 2) return;
    if (message.type === 'next' && isWantedInReply(pushing.writer, goAhead, follower, connection))
      pushing.updates[followerName(follower)] = JSON.parse(message.payload);
    else if (!(await update(pushing, follower.connectionId, subscription, message))) gone.push(follower);
  }

  for await (const [follower, connection] of audienceOf(pushing, written)) {
    if (pushing.isDropped) break;
    const subscription = connection?.subscriptions.find(({ serial }) => serial === follower.serial);
    if (!connection || !subscription) {
      gone.push(follower);
      continue;
    }
    const name = viewName(connection, subscription);
    const shared = views.get(name);
    const view = shared ?? viewFor(connection, subscription);
    views.set(name, view);
    posts.push(
      post(follower, connection, subscription, view).catch(() => (log.lostPosts = Number(log.lostPosts ?? 0) + 1)),
    );
    // One view's work is done before the next is begun, but its wait for the database holds up no other.
    if (!shared) await nextTurn();
  }
  await Promise.all(posts);
  if (gone.length > 0 && (await pushing.goAhead))
    await unfollow(call, topicOf(written), (follower) => gone.some((other) => isSameFollower(other, follower)));
}

/** False if the time ran out first. The work goes on for as long as the process does. */
function finishesWithin(ms: number, work: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, false);
    void work.then(() => resolve(true)).finally(() => clearTimeout(timer));
  });
}

function followedAmong(streams: readonly NamedStream[]): NamedStream[] {
  return streams.filter(({ stream }) => stream.followers.length > 0);
}

/** A push whose views are being made. */
interface Prepared {
  /** It never throws: the commit stands, and a follower who is missed catches up at its next keep-alive. */
  send(updatesFor: GoAhead['updatesFor']): Promise<Updates>;
  drop(): void;
}

function prepare({ sockets, call, states, log }: Line, writer: Call, write: WriteUnderWay, waitMs: number): Prepared {
  const followed = followedAmong(write.streams);
  const newStreams = call.streams.forViewsOf(write);
  let decide: (goAhead: GoAhead | undefined) => void;
  const pushing: Pushing = {
    sockets,
    call,
    states,
    writer,
    updates: {},
    // A follower's bad query is not the writer's fault, so only the server's own failures join its log line.
    log: { requestId: log.requestId },
    waitMs,
    goAhead: new Promise((resolve) => (decide = resolve)),
    isDropped: false,
    callFor: (viewerId) => call.viewedBy(viewerId, newStreams()),
  };
  const failed = (error: unknown): void => void faultOf(error, pushing.log);
  // The write leaves this process in the present turn, and must not wait behind a view.
  const work = nextTurn().then(() => Promise.all(followed.map((each) => pushStream(pushing, each).catch(failed))));
  return {
    async send(updatesFor): Promise<Updates> {
      decide({ updatesFor, at: Date.now() });
      if (!(await finishesWithin(waitMs, work))) log.pushOverran = true;
      log.followers = sum(followed.map(({ stream }) => stream.followers.length));
      log.error ??= pushing.log.error;
      log.lostPosts = pushing.log.lostPosts;
      return pushing.updates;
    },
    drop(): void {
      pushing.isDropped = true;
      decide(undefined);
    },
  };
}

/**
 * Gives a request its `push`. `newLine` has a call of its own for followers' views, so that they use up none of the
 * writer's database calls.
 */
export function pushFor(writer: Call, newLine: () => Line, waitMs = PUSH_WAIT_MS): Exchange['push'] {
  const { streams } = writer;
  const prepared = (write: WriteUnderWay): Prepared | undefined =>
    followedAmong(write.streams).length > 0 ? prepare(newLine(), writer, write, waitMs) : undefined;
  let early: Prepared | undefined;
  let pushed: Promise<Updates> | undefined;
  function dropEarly(): void {
    early?.drop();
    early = undefined;
  }
  streams.onFirstWrite = (write) => {
    early = prepared(write);
    void write.landed.then((hasLanded) => hasLanded || dropEarly());
  };
  return async (updatesFor = []) => {
    if (pushed) return pushed;
    if (streams.writesSent > 1) dropEarly();
    const views = early ?? prepared({ streams: streams.written, landed: Promise.resolve(true) });
    pushed = views?.send(updatesFor);
    return pushed ?? {};
  };
}
