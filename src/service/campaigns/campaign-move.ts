// A move on a campaign: its declaration, and the one way in which any of them is made. All are its organisers'.

import type * as v from 'valibot';
import type { BotRight } from '../../campaign/bot-keys.ts';
import type { CampaignEvent } from '../../campaign/events.ts';
import { checkOpen } from '../../campaign/places.ts';
import type { Campaign } from '../../campaign/state.ts';
import type { Action } from '../../game/guide/legal-actions.ts';
import { type Decision, refused } from '../../kernel/decision.ts';
import { id, type Parsed, required, type Shape, shape } from '../../kernel/fields.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { type Outcome, outcomeOf, type Transaction } from '../../store/transaction.ts';
import { type Call, idempotencyField, type Operation, operation } from '../request/call.ts';
import { CAMPAIGN } from '../request/kinds.ts';
import { inputOfMove, legalMoves, type ServedMove } from '../request/moves.ts';
import { assertOrganiser, isOrganiser } from '../request/rights.ts';
import { type ShownCampaign, showCampaign } from './views.ts';

const campaignInput = shape('CampaignActionInput', 'A change that needs no more than the campaign.', {
  campaignId: required(id, 'The campaign.'),
  ...idempotencyField,
});
type CampaignRequest = Parsed<typeof campaignInput>;

export interface CampaignPayload {
  readonly campaign: ShownCampaign;
  readonly refusal?: Refusal;
  /** For a payload that shows the round or the webhook that the request named. */
  readonly input?: Readonly<Record<string, unknown>>;
}

export interface CampaignTurn {
  readonly call: Call;
  readonly campaign: Campaign;
  readonly version: number;
}

export type CampaignStep = CampaignTurn & { readonly tx: Transaction };

/** Who may make a move on a campaign, and when. */
export interface CampaignGuards {
  /** The right with which a bot's key may do it too. Left out, none may. */
  readonly botRight?: BotRight;
  /** A closed season's records are final, but who looks after it, and where its feed goes, can still change. */
  readonly whenClosed?: true;
  closed?(turn: CampaignTurn): Refusal | undefined;
}

export interface CampaignChange<Input> extends CampaignGuards {
  /** What a retry is known by, if that is not its input as it came. */
  asRetried?(input: Input): object;
  /** Whether a retry is answered for a caller who is no longer an organiser. */
  outlivesRight?(call: Call, input: Input): boolean;
  /** It can run more than once, so it writes only through `tx`. */
  decide(turn: CampaignStep, input: Input): Decision<CampaignEvent> | Promise<Decision<CampaignEvent>>;
  /**
   * Work that follows from the decision, and may need more than one transaction. A retry runs it too, so it does only
   * what is left. It can give the id of another campaign to answer with.
   */
  steps?(turn: CampaignStep): Promise<string | undefined>;
}

export type CampaignMove<Fields extends v.ObjectEntries = v.ObjectEntries> = ServedMove<CampaignTurn, Fields> &
  CampaignChange<Parsed<Shape<Fields>>>;

export function campaignMove<Fields extends v.ObjectEntries>(definition: CampaignMove<Fields>): CampaignMove<Fields> {
  return definition;
}

/** The same guard refuses a move and keeps it out of `legalActions`. */
function checkMove(change: CampaignGuards, turn: CampaignTurn): Refusal | undefined {
  return (change.whenClosed ? undefined : checkOpen(turn.campaign)) ?? change.closed?.(turn);
}

/** For a change that is not listed as a move, such as one that takes a file. */
export function changeCampaign<Input extends CampaignRequest>(
  call: Call,
  name: string,
  input: Input,
  change: CampaignChange<NoInfer<Input>>,
): Promise<Outcome<Campaign, CampaignEvent>> {
  const { campaignId } = input;
  const receipt = call.receipt(name, change.asRetried?.(input) ?? input);
  async function turnIn(tx: Transaction): Promise<CampaignStep> {
    const { state: campaign, version } = await tx.get(CAMPAIGN, campaignId);
    return { call, tx, campaign, version };
  }
  async function decided(turn: CampaignStep): Promise<Outcome<Campaign, CampaignEvent>> {
    const { tx } = turn;
    assertOrganiser(call, turn.campaign, change.botRight);
    const closed = checkMove(change, turn);
    const { events, refusal } = closed ? refused(closed) : await change.decide(turn, input);
    if (events.length === 0) return { stream: await tx.get(CAMPAIGN, campaignId), refusal };
    return outcomeOf(tx.append(CAMPAIGN, campaignId, { actor: call.playerId, receipt, events }));
  }
  return call.transact(async (tx) => {
    const turn = await turnIn(tx);
    if (!change.outlivesRight?.(call, input)) assertOrganiser(call, turn.campaign, change.botRight);
    const outcome = (await tx.replay(CAMPAIGN, campaignId, receipt)) ?? (await decided(turn));
    const otherId = outcome.refusal ? undefined : await change.steps?.(await turnIn(tx));
    return otherId ? { stream: await tx.get(CAMPAIGN, otherId) } : outcome;
  });
}

export function campaignOperation(name: string, move: CampaignMove): Operation<CampaignPayload> {
  return operation(inputOfMove(name, move, campaignInput), async (call, input) => {
    const { stream, refusal } = await changeCampaign(call, name, input, move);
    return { campaign: showCampaign(call, stream), refusal, input };
  });
}

/** Those of `moves` that the caller may make on the campaign now. */
export function legalCampaignMoves<Turn extends CampaignTurn>(
  turn: Turn,
  moves: Readonly<Record<string, ServedMove<Turn> & CampaignGuards>>,
): Promise<Action[]> {
  const { call, campaign } = turn;
  return legalMoves(moves, turn, (move) => !isOrganiser(call, campaign, move.botRight) || checkMove(move, turn));
}
