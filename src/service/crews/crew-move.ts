// A move on a crew: its declaration, and the one way in which any of them is made.

import type * as v from 'valibot';
import type { BotRight } from '../../campaign/bot-keys.ts';
import type { Campaign } from '../../campaign/state.ts';
import { checkActive, checkFree } from '../../crew/availability.ts';
import type { CrewEvent } from '../../crew/events.ts';
import type { Crew } from '../../crew/state.ts';
import type { LegalAction } from '../../game/guide/legal-actions.ts';
import type { Dice } from '../../game/move.ts';
import { type Decision, refused } from '../../kernel/decision.ts';
import { Fault } from '../../kernel/fault.ts';
import { id, optional, type Parsed, reason, required, type Shape, shape, version } from '../../kernel/fields.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { checkVersion } from '../../rules/refusal.ts';
import type { Strategy } from '../../store/commands.ts';
import { type Outcome, outcomeOf, type Transaction } from '../../store/transaction.ts';
import { type Call, idempotencyField, type Operation, operation } from '../request/call.ts';
import { CAMPAIGN, CREW, type CrewStream } from '../request/kinds.ts';
import { inputOfMove, legalMoves, type ServedMove } from '../request/moves.ts';
import { hasRight, rightOver, type Who } from '../request/rights.ts';
import { checkAdmission, writeCrew } from '../writes/crews.ts';
import { type CrewPayload, crewPayload } from './views.ts';

export const crewRequestFields = { crewId: required(id, 'The crew.'), ...idempotencyField };

const crewInput = shape('CrewActionInput', 'A change that needs no more than the crew.', crewRequestFields);

export const reasonField = { reason: optional(reason, 'Why, for the history and the feed.') };

export const lastReadField = {
  expectedVersion: required(version, "The crew's version as you last read it, so that no other change is overwritten."),
};

/** A crew as it stands, for one caller. */
export interface CrewTurn {
  readonly call: Call;
  readonly crew: Crew;
  readonly version: number;
  readonly isDemo: boolean;
  readonly campaign: Campaign | null;
}

export interface CrewDecision extends Decision<CrewEvent> {
  /** What it does to other crews, in the same commit. */
  readonly others?: readonly { readonly crewId: string; readonly events: readonly CrewEvent[] }[];
}

type CrewRequest = Parsed<typeof crewInput> & { readonly expectedVersion?: number | null };

/** Who may make a change to a crew, and when. */
export interface CrewGuards {
  readonly by: Who;
  /** The right with which a bot's key may do it too. Left out, none may. */
  readonly botRight?: BotRight;
  /** Left out, a crew that is playing a game is refused. */
  readonly whilePlaying?: true;
  /** Left out, a crew that has retired is refused. */
  readonly whenRetired?: true;
  closed?(turn: CrewTurn): Refusal | undefined;
}

/** What a change to a crew comes to. An `expectedVersion` in its input is checked for it. */
export interface CrewChange<Input> extends CrewGuards {
  /** For input that fewer may send than `by` says. */
  onlyBy?(input: Input): Who | undefined;
  /** The crew whose commit keeps the receipt, if the crew that acts does not change. */
  receiptOn?(input: Input): string;
  /** It can run more than once, so it writes only through `tx`. Most need neither that nor `call`. */
  decide(turn: CrewTurn & { readonly tx: Transaction }, input: Input, dice: Dice): CrewDecision | Promise<CrewDecision>;
}

export type CrewMove<Fields extends v.ObjectEntries = v.ObjectEntries> = ServedMove<CrewTurn, Fields> &
  CrewChange<Parsed<Shape<Fields>>>;

export function crewMove<Fields extends v.ObjectEntries>(definition: CrewMove<Fields>): CrewMove<Fields> {
  return definition;
}

export function assertReal(isDemo: boolean): void {
  if (isDemo)
    throw new Fault('FORBIDDEN', 'A demo crew stays in its demo. Start as a new player to get a key of your own.');
}

async function turnOf(call: Call, stream: CrewStream, reader: Pick<Transaction, 'get'>): Promise<CrewTurn> {
  const { state: crew, version: now, expires } = stream;
  const campaign = crew.campaignId ? (await reader.get(CAMPAIGN, crew.campaignId)).state : null;
  return { call, crew, version: now, isDemo: expires !== undefined, campaign };
}

/** The same guard refuses a move and keeps it out of `legalActions`. */
function checkOpen(change: CrewGuards, turn: CrewTurn, expectedVersion?: number | null): Refusal | undefined {
  return (
    (change.whilePlaying ? undefined : checkFree(turn.crew)) ??
    checkVersion('crew', turn.version, expectedVersion) ??
    (change.whenRetired ? undefined : checkActive(turn.crew)) ??
    change.closed?.(turn)
  );
}

async function makeChange<Input extends CrewRequest>(
  call: Call,
  tx: Transaction,
  name: string,
  input: Input,
  change: CrewChange<NoInfer<Input>>,
): Promise<Outcome<Crew, CrewEvent>> {
  const { crewId } = input;
  const receipt = call.receipt(name, input);
  const receiptOn = change.receiptOn?.(input) ?? crewId;
  // If this instance knows the crew's campaign, both are read at once.
  const knownCampaignId = call.streams.peek(CREW, crewId)?.state.campaignId;
  const [stream, first] = await Promise.all([
    tx.get(CREW, crewId),
    tx.replay(CREW, receiptOn, receipt),
    knownCampaignId && tx.find(CAMPAIGN, knownCampaignId),
  ]);
  // A retry is answered before the right is checked, because a transfer takes that away. A crew holds no secret.
  if (first) return receiptOn === crewId ? first : { stream };
  const turn = await turnOf(call, stream, tx);
  const right = await rightOver(call, turn.crew, change.onlyBy?.(input) ?? change.by, change.botRight);
  const closed = checkOpen(change, turn, input.expectedVersion);
  const {
    events,
    refusal,
    others = [],
  }: CrewDecision = closed ? refused(closed) : await change.decide({ tx, ...turn }, input, call.dice);
  const turnedAway = await checkAdmission(tx, turn.crew, events);
  if (turnedAway) return { stream, refusal: turnedAway };

  const by = { actor: call.playerId, ...right };
  const receiptFor = (changedId: string): object => (changedId === receiptOn ? { receipt, refusal } : {});
  for (const other of others)
    await writeCrew(tx, other.crewId, { events: other.events, ...by, ...receiptFor(other.crewId) });
  if (events.length > 0) await writeCrew(tx, crewId, { events, ...by, ...receiptFor(crewId) });
  return events.length > 0 ? outcomeOf(await tx.get(CREW, crewId)) : { stream, refusal };
}

/** For a change that is not listed as a move, such as one that takes a file. */
export async function changeCrew<Input extends CrewRequest>(
  call: Call,
  name: string,
  input: Input,
  change: CrewChange<NoInfer<Input>>,
  strategy?: Strategy,
): Promise<CrewPayload> {
  return crewPayload(call, await call.transact((tx) => makeChange(call, tx, name, input, change), strategy));
}

export function crewOperation(name: string, move: CrewMove): Operation<CrewPayload> {
  return operation(inputOfMove(name, move, crewInput), (call, input) =>
    changeCrew(call, name, input, move, { optimistic: true }),
  );
}

function isClosed(move: CrewGuards, turn: CrewTurn): boolean {
  return !hasRight(turn.call, turn.crew, turn.campaign, move.by, move.botRight) || checkOpen(move, turn) !== undefined;
}

/** Those of `moves` that the caller may make on the crew now. */
export async function legalCrewMoves(
  call: Call,
  crewId: string,
  moves: Readonly<Record<string, ServedMove<CrewTurn> & CrewGuards>>,
): Promise<LegalAction[]> {
  if (!call.viewerId) return [];
  const turn = await turnOf(call, await call.streams.get(CREW, crewId), call.streams);
  return (await legalMoves(moves, turn, (move) => isClosed(move, turn))).map((action) =>
    Object.assign(action, { crewId }),
  );
}

/** Undefined unless the caller may make that move on the crew now. */
export async function turnFor(call: Call, crewId: string, move: CrewGuards): Promise<CrewTurn | undefined> {
  if (!call.viewerId) return undefined;
  const turn = await turnOf(call, await call.streams.get(CREW, crewId), call.streams);
  return isClosed(move, turn) ? undefined : turn;
}
