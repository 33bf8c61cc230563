// An imported game has no stream, so its campaign alone holds a correction of its result. It loads on first use.

import { checkCorrectable } from '../../campaign/corrections.ts';
import { finishedGame } from '../../campaign/feed.ts';
import type { GameEvent } from '../../game/events.ts';
import type { GameRecord } from '../../game/state.ts';
import type { Decision } from '../../kernel/decision.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import type { Receipt } from '../../store/item.ts';
import { noSuch } from '../../store/reader.ts';
import type { Call } from '../request/call.ts';
import { importedGame } from '../request/imported-games.ts';
import { CAMPAIGN, GAME } from '../request/kinds.ts';
import { assertOrganiser } from '../request/rights.ts';
import { recountImported } from '../writes/recounts.ts';
import { importedStreamOf } from './imported.ts';
import { type GamePayload, gamePayload } from './views.ts';

interface Request {
  readonly campaignId: string;
  readonly gameId: string;
  readonly receipt: Receipt | undefined;
  /** What the request would make of the game, if it had a stream. */
  decide(record: GameRecord): Decision<GameEvent>;
}

export function correctImported(call: Call, { campaignId, gameId, receipt, decide }: Request): Promise<GamePayload> {
  return call.transact(async (tx) => {
    const { state: campaign } = await tx.get(CAMPAIGN, campaignId);
    assertOrganiser(call, campaign);
    const imported = await importedGame(call, campaign, gameId);
    if (!imported) throw noSuch(GAME, gameId);
    const answer = (now: typeof campaign, refusal?: Refusal): GamePayload =>
      gamePayload({ stream: importedStreamOf(now, imported), refusal }, { seats: {} }, call.playerId);
    const first = await tx.replay(CAMPAIGN, campaignId, receipt);
    if (first) return answer(first.stream.state);

    const {
      events: [event],
      refusal,
    } = decide(importedStreamOf(campaign, imported).state);
    const broken = refusal ?? checkCorrectable(campaign, gameId, 'ORGANISER');
    if (broken || event?.type !== 'ResultCorrected') return answer(campaign, broken);
    const was = finishedGame(campaign, { type: 'GameImported', game: imported })?.result ?? null;
    const corrected = {
      type: 'ResultCorrected',
      game: { ...imported, result: event.result },
      was,
      version: 0,
      byOrganiser: true,
    } as const;
    const { state } = tx.append(CAMPAIGN, campaignId, { actor: call.playerId, receipt, events: [corrected] });
    await recountImported(tx, state, corrected.game, was);
    return answer(state);
  });
}
