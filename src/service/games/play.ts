import type { BotRight } from '../../campaign/bot-keys.ts';
import { checkCorrection } from '../../campaign/corrections.ts';
import { assertRoomToDispute } from '../../campaign/disputes.ts';
import { campaignOfImported } from '../../campaign/imported-ids.ts';
import { checkOpen } from '../../campaign/places.ts';
import { checkFree } from '../../crew/availability.ts';
import { decide } from '../../game/decide.ts';
import type { GameEvent } from '../../game/events.ts';
import { shopLibraryId, stocked } from '../../game/library.ts';
import { type MoveName, moveNamed } from '../../game/moves.ts';
import { close, correctResult, resultFields, statedResult } from '../../game/play/ending.ts';
import { checkPrice, isOver, sideOf } from '../../game/sides.ts';
import type { GameRecord } from '../../game/state.ts';
import { type Decision, refused } from '../../kernel/decision.ts';
import { badInput, Fault } from '../../kernel/fault.ts';
import { defaulted, flag, id, optional, type Parsed, reason, required, shape, version } from '../../kernel/fields.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { checkVersion } from '../../rules/refusal.ts';
import { outcomeOf, type Transaction } from '../../store/transaction.ts';
import type { Draft } from '../../store/write.ts';
import { loadLibrary } from '../libraries/libraries.ts';
import { type Call, idempotencyField, type Operation, operation } from '../request/call.ts';
import { CAMPAIGN, CREW, GAME, type GameOutcome } from '../request/kinds.ts';
import { inputOfMove } from '../request/moves.ts';
import { notYourCrew, organises } from '../request/rights.ts';
import { writeGame } from '../writes/games.ts';
import { checkRoundRace } from './round-race.ts';
import { type GamePayload, gamePayload, ownersOf, seating } from './views.ts';

const actionFields = {
  gameId: required(id, 'The game.'),
  crewId: required(id, 'The crew that acts.'),
  ...idempotencyField,
  expectedVersion: optional(version, 'Refuse unless the game is still at this version.'),
};

export const actionInput = shape('GameActionInput', 'A move that needs no more than who makes it.', actionFields);

/** Writes a decision on a game, if it has any events. */
export async function decided(tx: Transaction, gameId: string, draft: Draft<GameEvent>): Promise<GameOutcome> {
  if (draft.events.length === 0) return { stream: await tx.get(GAME, gameId), refusal: draft.refusal };
  return outcomeOf(await writeGame(tx, gameId, draft));
}

/** The crew has left the game, and may since have spent the Scouting Point that it had there, or taken it to another. */
async function lateRummageMove(
  tx: Transaction,
  { game }: GameRecord,
  crewId: string,
  decision: Decision<GameEvent>,
): Promise<Decision<GameEvent>> {
  const { price = 0 } = decision.events.find((event) => event.type === 'RummageRerolled') ?? {};
  if (price === 0 || game.practice) return decision;
  const { state: crew } = await tx.get(CREW, crewId);
  const broken = checkFree(crew) ?? checkPrice(crew, price, 'PAID_REROLL');
  return broken ? refused(broken) : decision;
}

/** A campaign has a say in a report of a result, and in any move after the end. It throws if it has no room for one. */
async function checkWithCampaign(
  tx: Transaction,
  record: GameRecord,
  event: GameEvent | undefined,
): Promise<Refusal | undefined> {
  const { game } = record;
  const isReport = event?.type === 'OfferMade' && (event.of === 'WIN' || event.of === 'DRAW');
  if (!game.campaignId || !(isReport || isOver(game))) return undefined;
  // A game in play writes nothing to its campaign, so it only looks.
  const { state: campaign } = await (isOver(game) ? tx : tx.streams).get(CAMPAIGN, game.campaignId);
  if (isReport) assertRoomToDispute(campaign, game.id, event.crewId);
  if (!isOver(game)) return undefined;
  // A result that is settled after the end corrects the campaign's table, as an organiser would.
  return event?.type === 'ResultCorrected' ? checkCorrection(campaign, record, 'PLAYER') : checkOpen(campaign);
}

async function decideMove(
  call: Call,
  tx: Transaction,
  record: GameRecord,
  name: MoveName,
  input: Parsed<typeof actionInput>,
): Promise<Decision<GameEvent>> {
  const libraryId = name === 'sealPurchases' && shopLibraryId(record.game);
  const library = libraryId ? await loadLibrary(call, libraryId) : undefined;
  const decision = decide(stocked(record, library), name, input.crewId, input, call.dice);
  if (decision.refusal) return decision;
  const isLateRummage = isOver(record.game) && (name === 'takeFind' || name === 'rerollRummage');
  if (isLateRummage) return lateRummageMove(tx, record, input.crewId, decision);
  const broken = await checkWithCampaign(tx, record, decision.events[0]);
  return broken ? refused(broken) : decision;
}

async function makeMove(call: Call, name: MoveName, input: Parsed<typeof actionInput>): Promise<GamePayload> {
  const { gameId, crewId, expectedVersion } = input;
  const draft = { actor: call.playerId, crewId, receipt: call.receipt(name, input) };
  let firstSeen: number | undefined;
  const [outcome, seats] = await call.transact(
    async (tx) => {
      const stream = await tx.get(GAME, gameId);
      const { state } = stream;
      const side = sideOf(state.game, crewId);
      // A seat stops following its player's key when the game ends, so a late result is for whoever owns the crew now.
      const who = isOver(state.game) ? await ownersOf(call, state.game) : await seating(call, state);
      const holdsSeat = who.seats[crewId] === call.playerId;
      const closes = name === 'endGame' || name === 'voidGame';
      if (!holdsSeat && !(closes && (await organises(call, state.game.campaignId)))) throw notYourCrew(side.name);
      const first = await tx.replay(GAME, gameId, draft.receipt);
      if (first) return [first, who] as const;

      firstSeen ??= state.version;
      const stale =
        name === 'endRound' && !expectedVersion
          ? checkRoundRace(call, stream, firstSeen)
          : checkVersion('game', state.version, expectedVersion);
      if (stale) return [{ stream, refusal: stale }, who] as const;
      const decision = holdsSeat
        ? await decideMove(call, tx, { now: Date.now(), ...state, seats: who.seats }, name, input)
        : { ...close(state.game, name === 'voidGame' ? 'VOID' : { result: null }, null), byOrganiser: true as const };
      return [await decided(tx, gameId, { ...draft, ...decision }), who] as const;
    },
    { optimistic: true },
  );
  return gamePayload(outcome, seats, call.playerId);
}

export function moveOperation(name: MoveName): Operation<GamePayload> {
  return operation(inputOfMove(name, moveNamed(name), actionInput), (call, checked) => makeMove(call, name, checked));
}

/** The game, for an organiser of its campaign. `to` completes "may ...". */
export async function organisedGame(
  call: Call,
  tx: Transaction,
  gameId: string,
  to: string,
  botRight?: BotRight,
): Promise<GameRecord> {
  const { state } = await tx.get(GAME, gameId);
  if (await organises(call, state.game.campaignId, botRight)) return state;
  throw new Fault('FORBIDDEN', `Only an organiser of this game's campaign may ${to}.`);
}

export const closeGame = operation(
  shape('CloseGameInput', 'A game that is stuck or has the wrong result, and what its organiser makes of it.', {
    gameId: actionFields.gameId,
    ...idempotencyField,
    void: defaulted(flag, false, 'Void the game instead of ending it.'),
    ...resultFields,
    reason: optional(reason, 'Why, for the log.'),
  }),
  async (call, input): Promise<GamePayload> => {
    const { gameId, reason: why = null } = input;
    const draft = { actor: call.playerId, receipt: call.receipt('closeGame', input), byOrganiser: true } as const;
    function wanted({ game }: GameRecord): Decision<GameEvent> {
      const result = statedResult(game, input);
      if (input.void && result) throw badInput({ path: ['void'], message: 'A void game has no result.' });
      if (game.step === 'ENDED' && result) return correctResult(game, result, why);
      return close(game, input.void ? 'VOID' : { result }, why);
    }
    async function closing(tx: Transaction, record: GameRecord): Promise<Decision<GameEvent>> {
      const decision = wanted(record);
      if (decision.events[0]?.type !== 'ResultCorrected') return decision;
      const closed = checkCorrection(
        (await tx.get(CAMPAIGN, record.game.campaignId as string)).state,
        record,
        'ORGANISER',
      );
      return closed ? refused(closed) : decision;
    }
    const campaignId = campaignOfImported(gameId);
    if (campaignId) {
      const { correctImported } = await import('./correcting-imported.ts');
      return correctImported(call, { campaignId, gameId, receipt: draft.receipt, decide: wanted });
    }
    const outcome = await call.transact(async (tx) => {
      const record = await organisedGame(call, tx, gameId, 'close it', 'RESULTS');
      const first = await tx.replay(GAME, gameId, draft.receipt);
      return first ?? decided(tx, gameId, { ...draft, ...(await closing(tx, record)) });
    });
    return gamePayload(outcome, { seats: outcome.stream.state.seats }, call.playerId);
  },
);
