import type { Crew } from '../../crew/state.ts';
import { ownNameKey } from '../../kernel/words.ts';
import { gameReputation } from '../../rules/roster.ts';
import { confirmedTicks } from '../../rules/set-up/rivals.ts';
import type { PaperReport } from '../reports.ts';
import type { Campaign } from '../state.ts';
import type { Entrant } from './matching.ts';
import { reportsFor } from './reported.ts';
import { isBetween, type Round } from './round.ts';

/** An organiser holds crews for people who have no key. Only a player's name says that two of those are one person's. */
function playerOf({ id, ownerId, playerName }: Crew, { organisers }: Campaign): string {
  if (!organisers.includes(ownerId)) return ownerId;
  return playerName ? `${ownerId} ${ownNameKey(playerName)}` : id;
}

/** What pairing needs to know of each crew, by its id, for `round` as it stands. */
export function entrantsOf(crews: readonly Crew[], campaign: Campaign, round: Round): Map<string, Entrant> {
  const others = campaign.rounds.filter(({ number }) => number !== round.number);
  const meetings = new Map(crews.map(({ id }) => [id, new Map<string, number>()]));
  function meet(own: string, other: string): void {
    const met = meetings.get(own);
    met?.set(other, (met.get(other) ?? 0) + 1);
  }
  for (const {
    crewIds: [a, b],
  } of others.flatMap(({ fixtures }) => fixtures)) {
    meet(a, b);
    meet(b, a);
  }
  const placed = new Set(
    others.flatMap(({ fixtures, byes }) => [...fixtures.flatMap(({ crewIds }) => crewIds), ...byes]),
  );
  // A game that has a fixture is counted with it, even one of the round in hand.
  const withFixture = new Set([...others, round].flatMap(({ fixtures }) => fixtures.map(({ game }) => game?.gameId)));
  for (const { id, games } of crews)
    for (const { gameId, rivalId, campaignId } of games)
      if (campaignId === campaign.id && !withFixture.has(gameId)) meet(id, rivalId);
  // So is a report of one. Any other report is as good as a meeting.
  const isAwaited = (report: PaperReport): boolean =>
    [...others, round].some(
      (each) =>
        each.fixtures.some((fixture) => !fixture.game && isBetween(fixture, report.crewIds)) &&
        reportsFor(campaign, each.number, report.crewIds).includes(report),
    );
  for (const {
    crewIds: [a, b],
  } of campaign.reports.filter((report) => !isAwaited(report))) {
    meet(a, b);
    meet(b, a);
  }

  function entrant(crew: Crew): Entrant {
    const { id: crewId, rivals, models } = crew;
    const met = meetings.get(crewId) as Map<string, number>;
    const byes = others.filter((other) => other.byes.includes(crewId)).length;
    const fixture = round.fixtures.find(({ crewIds }) => crewIds.includes(crewId));
    return {
      crewId,
      ownerId: playerOf(crew, campaign),
      reputation: gameReputation(models, campaign.settings),
      byes,
      meetings: met,
      ticks: new Map(rivals.map((rival) => [rival.crewId, confirmedTicks({ rivals: [rival] }, rival.crewId)])),
      isNewcomer: !placed.has(crewId),
      placedWith: round.byes.includes(crewId) ? null : fixture?.crewIds.find((id) => id !== crewId),
    };
  }
  return new Map(crews.map((crew) => [crew.id, entrant(crew)]));
}
