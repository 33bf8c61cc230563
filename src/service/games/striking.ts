// Takes a game out of its campaign's table and off both its crews, in one commit. An imported game has no stream.
import { checkCorrectable } from '../../campaign/corrections.ts';
import { finishedGame } from '../../campaign/feed.ts';
import { campaignOfImported } from '../../campaign/imported-ids.ts';
import { type Campaign, type GameSummary, isStruck } from '../../campaign/state.ts';
import type { GameRecord } from '../../game/state.ts';
import { Fault } from '../../kernel/fault.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { refusal } from '../../rules/refusal.ts';
import type { Transaction } from '../../store/transaction.ts';
import { inBatches } from '../request/batches.ts';
import type { Call } from '../request/call.ts';
import { CAMPAIGN, GAME, type GameOutcome, PLAYER } from '../request/kinds.ts';
import { assertOrganiser, isOrganiser } from '../request/rights.ts';
import { notTakenBack, type Striking, type StruckGame, strikeFromCrews, strikesOf } from '../writes/strikes.ts';
import { importedGame, importedGames, importedStreamOf } from './imported.ts';
import { decided, organisedGame } from './play.ts';
import { CAMPAIGNS_SEARCHED, type StrikeInput } from './strike.ts';
import { type GamePayload, gamePayload, noGame } from './views.ts';

const ALREADY_STRUCK = refusal('ALREADY_DONE', 'That game has been struck.');

function checkEnded({ game, strike }: GameRecord): Refusal | undefined {
  if (strike) return ALREADY_STRUCK;
  if (game.step === 'VOID') return refusal('WRONG_STEP', 'The game is void, so it is in no record.');
  return game.step === 'ENDED'
    ? undefined
    : { ...refusal('WRONG_STEP', 'The game is not over. Void it instead.'), remedy: 'closeGame' };
}

async function strikingOf(call: Call, campaign: Campaign, game: StruckGame, reason: string | null): Promise<Striking> {
  return { campaign, game, reason, imported: [...(await importedGames(call, campaign)).values()] };
}

async function strikePlayed(call: Call, tx: Transaction, input: StrikeInput): Promise<GameOutcome> {
  const { gameId, reason = null } = input;
  const receipt = call.receipt('strikeGame', input);
  const stream = await tx.get(GAME, gameId);
  const record = await organisedGame(call, tx, gameId, 'strike it');
  const first = await tx.replay(GAME, gameId, receipt);
  if (first) return first;
  const { state: campaign } = await tx.get(CAMPAIGN, record.game.campaignId as string);
  const broken = checkEnded(record) ?? checkCorrectable(campaign, gameId, 'ORGANISER');
  if (broken) return { stream, refusal: broken };

  const striking = await strikingOf(call, campaign, { gameId, sides: record.game.sides }, reason);
  const strikes = await strikesOf(tx, striking);
  const struck = { type: 'GameStruck', reason, notTakenBack: notTakenBack(strikes) } as const;
  const outcome = await decided(tx, gameId, { actor: call.playerId, receipt, byOrganiser: true, events: [struck] });
  await strikeFromCrews(tx, striking, strikes);
  return outcome;
}

async function campaignsToSearch(call: Call, input: StrikeInput): Promise<Campaign[]> {
  const campaignId = input.campaignId ?? campaignOfImported(input.gameId);
  if (campaignId) {
    const { state } = await call.streams.get(CAMPAIGN, campaignId);
    assertOrganiser(call, state);
    return [state];
  }
  const { possessions = [] } = (await call.streams.find(PLAYER, call.playerId))?.state ?? {};
  const latest = possessions.filter(({ kind }) => kind === 'campaign').slice(-CAMPAIGNS_SEARCHED);
  const found = await inBatches(latest.reverse(), ({ id: listed }) => call.streams.find(CAMPAIGN, listed));
  return found.flatMap((stream) => (stream && isOrganiser(call, stream.state) ? [stream.state] : []));
}

async function strikeImported(
  call: Call,
  tx: Transaction,
  input: StrikeInput,
  campaignId: string,
  game: GameSummary,
): Promise<GamePayload> {
  const { reason = null } = input;
  const request = { ...input, campaignId };
  const receipt = call.receipt('strikeGame', request);
  const { state: campaign } = await tx.get(CAMPAIGN, campaignId);
  assertOrganiser(call, campaign);
  const answer = (now: Campaign, stays: readonly string[] | undefined): GamePayload => ({
    ...gamePayload({ stream: importedStreamOf(now, game) }, { seats: {} }, call.playerId),
    notTakenBack: stays ?? [],
  });
  const first = await tx.replay(CAMPAIGN, campaignId, receipt);
  if (first) return answer(campaign, first.commit?.events.find((event) => event.type === 'GameStruck')?.notTakenBack);
  const broken = isStruck(campaign, game.gameId)
    ? ALREADY_STRUCK
    : checkCorrectable(campaign, game.gameId, 'ORGANISER');
  if (broken) return noGame(broken);

  const striking = await strikingOf(call, campaign, game, reason);
  const strikes = await strikesOf(tx, striking);
  const struck = {
    type: 'GameStruck',
    game: finishedGame(campaign, { type: 'GameImported', game }) ?? game,
    reason,
    version: 0,
    notTakenBack: notTakenBack(strikes),
  } as const;
  const after = tx.append(CAMPAIGN, campaignId, { actor: call.playerId, receipt, events: [struck] });
  await strikeFromCrews(tx, striking, strikes);
  return answer(after.state, struck.notTakenBack);
}

export async function findAndStrike(call: Call, input: StrikeInput): Promise<GamePayload> {
  if (await call.streams.find(GAME, input.gameId)) {
    const outcome = await call.transact((tx) => strikePlayed(call, tx, input));
    const { strike, seats } = outcome.stream.state;
    return { ...gamePayload(outcome, { seats }, call.playerId), notTakenBack: strike?.notTakenBack };
  }
  for (const campaign of await campaignsToSearch(call, input)) {
    const game = await importedGame(call, campaign, input.gameId);
    if (game) return call.transact((tx) => strikeImported(call, tx, input, campaign.id, game));
  }
  throw new Fault('NOT_FOUND', `No campaign that you organise has a game with the id ${JSON.stringify(input.gameId)}.`);
}
