// Takes a game out of its campaign's table and off both its crews, in one commit. An imported game has no stream.
import { checkCorrectable } from '../../campaign/corrections.ts';
import { finishedGame } from '../../campaign/feed.ts';
import { campaignOfImported } from '../../campaign/imported-ids.ts';
import { strikeFromRemoved } from '../../campaign/removed-crews.ts';
import { type Campaign, type GameSummary, isStruck } from '../../campaign/state.ts';
import type { Game, GameRecord } from '../../game/state.ts';
import { Fault } from '../../kernel/fault.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { refusal } from '../../rules/refusal.ts';
import type { Transaction } from '../../store/transaction.ts';
import { inBatches } from '../request/batches.ts';
import type { Call } from '../request/call.ts';
import { allImported, importedGame } from '../request/imported-games.ts';
import { CAMPAIGN, GAME, type GameOutcome, PLAYER } from '../request/kinds.ts';
import { assertOrganiser, isOrganiser } from '../request/rights.ts';
import { notTakenBack, type Striking, strikeFromCrews, strikesOf } from '../writes/strikes.ts';
import { importedStreamOf } from './imported.ts';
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

async function strikePlayed(call: Call, tx: Transaction, input: StrikeInput): Promise<GameOutcome> {
  const { gameId, reason = null } = input;
  const receipt = call.receipt('strikeGame', input);
  const stream = await tx.get(GAME, gameId);
  const { sides, campaignId } = stream.state.game as Game & { campaignId: string };
  const notEnded = checkEnded(stream.state);
  // A game with no campaign has no organiser, and is refused here.
  const allowed = organisedGame(call, tx, gameId, 'strike it').then(() => tx.get(CAMPAIGN, campaignId));
  const imported = allowed.then(({ state }) => allImported(call, state));
  const striking: Striking = { campaignId, game: { gameId, sides }, reason, imported };
  // The crews are read beside the campaign, which says whether the caller may.
  const [{ state: campaign }, strikes] = await Promise.all([
    allowed,
    notEnded || !campaignId ? [] : strikesOf(tx, striking),
    imported,
  ]);
  const first = await tx.replay(GAME, gameId, receipt);
  if (first) return first;
  const broken = notEnded ?? checkCorrectable(campaign, gameId, 'ORGANISER');
  if (broken) return { stream, refusal: broken };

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
  striking: Striking & { readonly game: GameSummary },
): Promise<GamePayload> {
  const { campaignId, game, reason } = striking;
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

  // A game that either crew is playing will be needed, so it is read beside them.
  const isTheirs = ({ sides }: GameSummary): boolean =>
    sides.some(({ crewId }) => game.sides.some((side) => side.crewId === crewId));
  const live = campaign.live.filter(isTheirs).map(({ gameId }) => tx.get(GAME, gameId));
  const [strikes] = await Promise.all([strikesOf(tx, striking), ...live]);
  const struck = {
    type: 'GameStruck',
    game: finishedGame(campaign, { type: 'GameImported', game }) ?? game,
    reason,
    version: 0,
    ...strikeFromRemoved(campaign, await striking.imported, game),
    notTakenBack: notTakenBack(strikes),
  } as const;
  const after = tx.append(CAMPAIGN, campaignId, { actor: call.playerId, receipt, events: [struck] });
  await strikeFromCrews(tx, striking, strikes);
  return answer(after.state, struck.notTakenBack);
}

export async function findAndStrike(call: Call, input: StrikeInput): Promise<GamePayload> {
  if (!campaignOfImported(input.gameId) && (await call.streams.find(GAME, input.gameId))) {
    const outcome = await call.transact((tx) => strikePlayed(call, tx, input));
    const { strike, seats } = outcome.stream.state;
    return { ...gamePayload(outcome, { seats }, call.playerId), notTakenBack: strike?.notTakenBack };
  }
  for (const campaign of await campaignsToSearch(call, input)) {
    const [game, imported] = await Promise.all([
      importedGame(call, campaign, input.gameId),
      allImported(call, campaign),
    ]);
    const striking = game && { campaignId: campaign.id, game, reason: input.reason ?? null, imported };
    if (striking) return call.transact((tx) => strikeImported(call, tx, input, striking));
  }
  throw new Fault('NOT_FOUND', `No campaign that you organise has a game with the id ${JSON.stringify(input.gameId)}.`);
}
