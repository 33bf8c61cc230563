// Tells a game's crews of a change to it after its end, for their Goals and Story Phases.
import { type Campaign, type GameSummary, lastKnown } from '../../campaign/state.ts';
import type { Crew } from '../../crew/state.ts';
import { type Recount, recount } from '../../crew/story/recount.ts';
import { deedsSince, outcomeFor } from '../../game/facts.ts';
import type { Game, GameRecord } from '../../game/state.ts';
import { keysOf } from '../../kernel/words.ts';
import { type Goal, goalsOfTier } from '../../rules/story/goals.ts';
import type { Transaction } from '../../store/transaction.ts';
import { CREW } from '../request/kinds.ts';
import { writeCrew } from './crews.ts';

/** The Goals of a crew that has gone on to another campaign are no longer this one's to change. */
function isElsewhere(crew: Crew, campaignId: string | null): boolean {
  return campaignId !== null && crew.campaignId !== null && crew.campaignId !== campaignId;
}

async function write(tx: Transaction, crew: Crew, pursued: readonly Goal[], game: Recount): Promise<void> {
  const event = recount(crew, pursued, game);
  if (event) await writeCrew(tx, crew.id, { events: [event] });
}

/** For a game that was over before this commit. */
export async function recountGame(tx: Transaction, before: Game, { game, start }: GameRecord): Promise<void> {
  if (!start || game.step !== 'ENDED') return;
  for (const [side, { crewId }] of game.sides.entries()) {
    const [by, outcome] = [deedsSince(before, game, crewId), outcomeFor(game, crewId)];
    if (keysOf(by).length === 0 && outcome === outcomeFor(before, crewId)) continue;
    const { state: crew } = await tx.get(CREW, crewId);
    const then =
      crew.goals?.length && !isElsewhere(crew, game.campaignId)
        ? await tx.streams.getAt(CREW, crewId, start.crewVersions[side] as number)
        : undefined;
    await write(tx, crew, then ? goalsOfTier(then.state) : [], {
      gameId: game.id,
      outcome,
      objective: game.objective ?? undefined,
      by,
    });
  }
}

/** Where an import does not say which Goals a game was played for, they are the present ones while its phase is owed. */
export async function recountImported(
  tx: Transaction,
  campaign: Campaign,
  game: GameSummary,
  was: GameSummary['result'],
): Promise<void> {
  const { gameId, objective, sides } = game;
  for (const { crewId, gave } of sides.filter((side) => lastKnown(campaign, side.crewId))) {
    const { state: crew } = await tx.get(CREW, crewId);
    if (!gave && !crew.owed.some(({ id }) => id === gameId)) continue;
    const outcome = outcomeFor(game, crewId);
    const by = { WINS: Number(outcome === 'WIN') - Number(was?.winnerId === crewId) };
    const pursued = goalsOfTier({ goals: crew.goals, tier: gave ? (gave.goalTier ?? 0) : crew.tier });
    await write(tx, crew, isElsewhere(crew, campaign.id) ? [] : pursued, {
      gameId,
      outcome,
      objective: objective ?? undefined,
      by,
    });
  }
}
