import type { GameRecord } from '../game/state.ts';
import { Fault } from '../kernel/fault.ts';
import type { Refusal } from '../kernel/refusal.ts';
import { isDisputed } from './disputes.ts';
import { checkOpen } from './places.ts';
import type { Campaign } from './state.ts';

// The campaign remembers each, so that no correction is counted twice. Players who agree on a result after a game's
// end can fill only half of that room, so an organiser always has some.
export const MAX_CORRECTED_GAMES = 2000;
// Apart from the limit on actions, or a crew could make its result final by filling the game.
export const MAX_CORRECTIONS = 20;

type Corrector = 'PLAYER' | 'ORGANISER';

/** Whether the campaign can take a correction or a strike of the game. It throws if there is no room for one. */
export function checkCorrectable(campaign: Campaign, gameId: string, by: Corrector): Refusal | undefined {
  const { corrections = {} } = campaign;
  const most = by === 'ORGANISER' ? MAX_CORRECTED_GAMES : MAX_CORRECTED_GAMES / 2;
  // An organiser can always settle a dispute, or the season could never close.
  const settles = by === 'ORGANISER' && isDisputed(campaign, gameId);
  if (settles || gameId in corrections || Object.keys(corrections).length < most) return checkOpen(campaign);
  const who = by === 'ORGANISER' ? '' : ' by its players';
  throw new Fault('LIMIT_EXCEEDED', `A campaign can have ${most} games corrected or struck${who} at most.`);
}

export function checkCorrection(campaign: Campaign, record: GameRecord, by: Corrector): Refusal | undefined {
  if (record.corrections.length < MAX_CORRECTIONS) return checkCorrectable(campaign, record.game.id, by);
  throw new Fault('LIMIT_EXCEEDED', `A game's result can be corrected ${MAX_CORRECTIONS} times at most.`);
}
