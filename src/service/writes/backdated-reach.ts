// How a backdated game changes a crew's Reach. Few requests need it, so it loads on first use.
import type { Campaign, GameSummary } from '../../campaign/state.ts';
import { type Gains, type PassedOn, withoutBlanks } from '../../crew/gains.ts';
import type { PlayedGame } from '../../crew/played.ts';
import type { Crew } from '../../crew/state.ts';
import { reachInOrder } from '../../crew/succession.ts';
import { reachForMeeting, ticksAfterMeeting, unconfirmedAfterMeeting, withRival } from '../../rules/set-up/rivals.ts';
import type { Transaction } from '../../store/transaction.ts';
import { gainsIn, historySince } from './game-gains.ts';

interface Side {
  readonly campaign: Campaign;
  readonly imported: readonly GameSummary[];
  /** Both as they are before the game is entered. */
  readonly crew: Crew;
  readonly opponent: Crew;
}

export async function reachOnceBackdated(
  tx: Transaction,
  { campaign, imported, crew, opponent }: Side,
  game: PlayedGame,
  later: readonly PlayedGame[],
): Promise<PassedOn[]> {
  if (later.length === 0) return [];
  const { settings } = campaign;
  const { gainsOf } = gainsIn(await historySince(tx, crew.id, 1), campaign, imported);
  const [ticks, unconfirmed] = [ticksAfterMeeting(crew, opponent), unconfirmedAfterMeeting(crew, opponent)];
  const given: Gains = withoutBlanks({
    firstMeeting: ticks === 1,
    reach: ticks > 1 && reachForMeeting(crew, opponent, settings),
    metElsewhere: unconfirmed > 0,
  });
  const rivals = withRival(crew.rivals, { crewId: opponent.id, name: opponent.name, ticks, unconfirmed });
  return reachInOrder({ rivals, settings, gainsOf: (id) => (id === game.gameId ? given : gainsOf(id)) }, game, later);
}
