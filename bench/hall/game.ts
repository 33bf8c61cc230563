// A game as two players with the companion play it: a table, the nine steps, four Rounds, and each crew's Story Phase.
import * as app from '../../web/play/api/generated.ts';
import { pick, type Random } from '../inputs.ts';
import { type Entrant, SET_UP } from '../players.ts';
import type { Hall, Invocation } from './hall.ts';
import type { Held, Phone } from './phones.ts';

const ROUNDS = 4;
/** By each crew, in each Round. */
const ATTACKS = 3;

type Game = app.GameFragment;
type LegalAction = app.LegalActionFragment;

interface Player extends Entrant {
  readonly phone: Phone;
  readonly held: Held<{ game: Game }>;
}

export interface Move extends Invocation {
  readonly mutation: string;
  readonly gameId: string;
  readonly version: number;
  /** From the tap until the other phone held the new state, on the hall's wifi. */
  readonly seenMs: number;
}

export interface Evening {
  readonly hall: Hall;
  readonly random: Random;
  readonly entrants: readonly [Entrant, Entrant];
  phoneOf(hall: Hall, key: string): Phone;
  /** Runs before each move in a Round. */
  beforeMove?(mutation: string): void;
  /** Runs in the last Round, while both phones follow. */
  meanwhile?(gameId: string): Promise<void>;
}

export interface Played {
  /** Those of the four Rounds. */
  readonly moves: readonly Move[];
  readonly storyMoves: readonly Invocation[];
  /** The mean of the two phones. */
  readonly bytesToAPhone: number;
}

async function sitDown({ hall, entrants, phoneOf }: Evening): Promise<[Player, Player]> {
  const phones = entrants.map(({ key }) => phoneOf(hall, key)) as [Phone, Phone];
  const [host, guest] = entrants.map(({ crewId }) => ({ crewId }));
  const { openTable } = await phones[0].ask<app.OpenTableMutation>(app.OpenTableDocument, { input: host });
  // This is how the phone that opens the table hears that someone has sat down.
  const waiting = phones[0].follow(app.FollowMeDocument, {});
  await hall.quiet();
  const seat = { ...guest, code: openTable.code };
  await phones[1].ask(app.TableDocument, seat);
  const { joinTable } = await phones[1].ask<app.JoinTableMutation>(app.JoinTableDocument, { input: seat });
  waiting.stop();
  const players = phones.map((phone, i) => ({
    ...entrants[i],
    phone,
    held: phone.follow(app.FollowGameDocument, { id: joinTable.game?.id }),
  }));
  await hall.quiet();
  return players as [Player, Player];
}

function offered({ held }: Player, mutation: string): LegalAction | undefined {
  return held.data.game.legalActions.find((action) => action.mutation === mutation);
}

/** Every move is checked to have reached both phones, so that nobody is timed on a failure. */
async function make(hall: Hall, players: readonly Player[], who: Player, mutation: string, input = {}): Promise<Move> {
  const { id: gameId, version } = who.held.data.game;
  const action = offered(who, mutation);
  if (!action) throw new Error(`${mutation} is not legal.`);
  const first = hall.invocations.length;
  for (const { phone } of players) phone.link.reset();
  await who.phone.act(action, { gameId, ...input });
  await hall.quiet();
  if (players.some(({ held }) => held.data.game.version !== version + 1))
    throw new Error(`A phone never got the state after ${mutation}.`);
  const seenMs = Number(players.find((player) => player !== who)?.held.at);
  return { ...(hall.invocations[first] as Invocation), mutation, gameId, version: version + 1, seenMs };
}

async function setUp({ hall, random }: Evening, players: readonly [Player, Player]): Promise<void> {
  const hasSealed = ({ held, crewId }: Player): boolean =>
    held.data.game.step === 'PREPARE_ADVANTAGES' &&
    held.data.game.sides.some((side) => side.crewId === crewId && side.hasSealed);
  while (players[0].held.data.game.step !== 'IN_PLAY') {
    const [next] = players
      .filter((who) => !hasSealed(who))
      .flatMap((who) => who.held.data.game.legalActions.map(({ mutation }) => ({ who, mutation })))
      .filter(({ mutation }) => SET_UP[mutation]);
    if (!next) throw new Error(`The benchmark has no move for ${players[0].held.data.game.step}.`);
    await make(hall, players, next.who, next.mutation, SET_UP[next.mutation]?.(random));
  }
}

async function playRounds(evening: Evening, players: readonly [Player, Player]): Promise<Move[]> {
  const { hall, random } = evening;
  const { id } = players[0].held.data.game;
  const moves: Move[] = [];
  async function move(who: Player, mutation: string, input?: object): Promise<void> {
    evening.beforeMove?.(mutation);
    moves.push(await make(hall, players, who, mutation, input));
  }
  const anyOption = (who: Player, mutation: string): object | undefined =>
    pick(random, offered(who, mutation)?.options ?? [])?.input as object | undefined;

  for (const { phone } of players) await phone.ask(app.ProfilesDocument, { id });
  for (let round = 1; round <= ROUNDS; round++) {
    for (const who of players) await move(who, 'spendChem', anyOption(who, 'spendChem'));
    for (let turn = 0; turn < 2 * ATTACKS; turn++) {
      const who = players[turn % 2] as Player;
      const attack = anyOption(who, 'attack');
      if (!attack) continue;
      const { version } = who.held.data.game;
      await who.phone.ask(app.AttackOddsDocument, { id, version, attack: { crewId: who.crewId, ...attack } });
      await move(who, 'attack', attack);
    }
    const who = pick(random, players);
    if (offered(who, 'rummage'))
      await move(who, 'rummage', { dice: [random(10), random(10)], find: { kind: 'CAPS_AND_PARTS' } });
    if (round === ROUNDS) await evening.meanwhile?.(id);
    await move(who, 'endRound');
  }
  return moves;
}

/** Its wounded, a Barter and a Scout. */
async function playStory({ hall }: Evening, { phone, crewId, held: game }: Player): Promise<Invocation[]> {
  game.stop();
  const held = phone.follow<app.FollowStorySubscription>(app.FollowStoryDocument, { id: crewId });
  await hall.quiet();
  const moves: Invocation[] = [];
  while (held.data.crew.story) {
    const { legalActions } = held.data.crew.story;
    const isSecond = held.data.crew.story.actionsLeft === 1;
    const [action] = ['treatWounded', isSecond ? 'scout' : 'barter', 'finishStory'].flatMap((name) =>
      legalActions.filter(({ mutation }) => mutation === name),
    );
    if (!action)
      throw new Error(`The benchmark has no Story move among ${legalActions.map(({ mutation }) => mutation)}.`);
    const first = hall.invocations.length;
    await phone.act(action, action.options[0]?.input as object);
    await hall.quiet();
    moves.push(hall.invocations[first] as Invocation);
  }
  return moves;
}

export async function playEvening(evening: Evening): Promise<Played> {
  const { hall, random } = evening;
  const players = await sitDown(evening);
  await setUp(evening, players);
  const moves = await playRounds(evening, players);
  await make(hall, players, pick(random, players), 'concedeGame');
  const storyMoves: Invocation[] = [];
  for (const who of players) storyMoves.push(...(await playStory(evening, who)));
  for (const { phone } of players) phone.close();
  await hall.quiet();
  return { moves, storyMoves, bytesToAPhone: (players[0].phone.link.bytesDown + players[1].phone.link.bytesDown) / 2 };
}
