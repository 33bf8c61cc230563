// Games that ended with no result, though a crew has reported one. Each is listed until it is settled.
import { Fault } from '../kernel/fault.ts';
import { count } from '../kernel/words.ts';
import type { Campaign } from './state.ts';

/** Only a crew's own reports count, so no other crew can use up its room. */
export const MAX_DISPUTES_BY_CREW = 20;
/** From here on each crew has room for one, so that the campaign still loads in one call. */
export const CROWDED_DISPUTES = 1000;

export function isDisputed({ disputes }: Campaign, gameId: string): boolean {
  return disputes.some((game) => game.gameId === gameId);
}

/** A report may become a dispute, and every dispute keeps the season open until someone settles it. */
export function assertRoomToDispute(campaign: Campaign, gameId: string, crewId: string): void {
  const own = campaign.disputes.filter(({ reportedBy }) => reportedBy === crewId);
  const most = campaign.disputes.length < CROWDED_DISPUTES ? MAX_DISPUTES_BY_CREW : 1;
  if (own.length < most || isDisputed(campaign, gameId)) return;
  const message = `This crew already waits for agreement on ${count(own.length, 'result')}, and has no room for more. Ask an organiser to settle its disputed games, or let the other crew report this one.`;
  throw new Fault('LIMIT_EXCEEDED', message);
}
