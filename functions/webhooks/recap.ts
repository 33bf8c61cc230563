// What a chat is told besides an entry's sentence.

import type { FixtureView, NamedCrew, RoundView } from '../../src/campaign/rounds/view.ts';
import type { GameSummary } from '../../src/campaign/state.ts';
import type { CrewChanges } from '../../src/crew/history/changes.ts';
import type { Game, Side } from '../../src/game/state.ts';
import { count, dotted, listed, signed, titled } from '../../src/kernel/words.ts';
import { nameOf } from '../../src/rules/chems/chems.ts';
import type { Message } from './message.ts';

const MINUTE_MS = 60_000;

function sideLine(side: Side, score: number | undefined): string {
  const { name, role, reach, caps, parts, crew, chems, hires } = side;
  const stash = signed([
    [caps - crew.caps, 'Cap'],
    [parts - crew.parts, 'Part'],
  ]);
  const used = chems.filter(({ spent }) => spent > 0).map(({ chem, spent }) => `${spent} ${nameOf(chem)}`);
  const facts = dotted(
    score !== undefined && `Score ${score}`,
    reach > crew.reach ? `Reach ${reach} (+${reach - crew.reach})` : `Reach ${reach}`,
    stash.join(', '),
    hires.length > 0 && count(hires.length, 'hire'),
    used.length > 0 && `used ${listed(used)}`,
  );
  return `${name}${role ? ` (${titled(role)})` : ''}: ${facts}`;
}

/** It is told from the game as it ended, so nothing that was undone shows. */
export function recapOf({ objective, hazard, paper, startedAt, endedAt, sides }: GameSummary, game: Game): string[] {
  const minutes = paper || !endedAt ? 0 : Math.round((endedAt - startedAt) / MINUTE_MS);
  const scenario = dotted(
    paper && 'Played on paper',
    objective && titled(objective),
    game.standUpFight ? 'Stand-up Fight' : hazard && titled(hazard),
    game.round > 0 && `ended in Round ${game.round}`,
    minutes > 0 && count(minutes, 'minute'),
  );
  return [scenario, ...game.sides.map((side, i) => sideLine(side, sides[i]?.score))].filter(Boolean);
}

function fixtureLine({ sides, forecast }: FixtureView): string {
  const trigger = forecast?.trigger ? ` (${titled(forecast.trigger)})` : '';
  return sides.map(({ name }) => name).join(' v ') + trigger;
}

export function fixtureList({ fixtures, byes, away }: RoundView): string[] {
  const line = (label: string, crews: readonly NamedCrew[]): string[] =>
    crews.length > 0 ? [`${label}: ${listed(crews.map(({ name }) => name))}`] : [];
  return [...fixtures.map(fixtureLine), ...line('Bye', byes), ...line('Away', away)];
}

/** A chat hears of a Story Phase once, at its end, and not move by move. Null is not sent. */
export function asOneRecap(message: Message, { cause, recap, inPhase }: CrewChanges): Message | null {
  if (recap) return { ...message, lines: recap, goesWith: 'feed.GameEnded' };
  return inPhase || cause === 'CaptiveDealtWith' ? null : message;
}
