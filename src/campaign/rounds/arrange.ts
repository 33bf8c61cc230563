import type { Crew } from '../../crew/state.ts';
import { badInput, Fault, hasNo } from '../../kernel/fault.ts';
import { sum } from '../../kernel/words.ts';
import { type Campaign, placeOf } from '../state.ts';
import { spareFor } from './attaching.ts';
import { entrantsOf } from './entrants.ts';
import { pairRound } from './look-ahead.ts';
import { type Entrant, type Match, timesBefore } from './matching.ts';
import { pairing } from './preview.ts';
import { hasBegun } from './reported.ts';
import { type Fixture, MAX_FIXTURES, MAX_ROUNDS, type Round } from './round.ts';
import { isActive } from './view.ts';

/** What an organiser asks of a round. */
export interface Wishes {
  readonly fixtures: readonly { readonly crewId: string; readonly opponentId: string }[];
  readonly byes: readonly string[];
  readonly away?: readonly string[] | null;
}

export function namedIn({ fixtures, byes, away }: Wishes): string[] {
  return [...fixtures.flatMap(({ crewId, opponentId }) => [crewId, opponentId]), ...byes, ...(away ?? [])];
}

export function assertCanBePaired(campaign: Campaign, wishes: Wishes): void {
  const seen = new Set<string>();
  for (const crewId of namedIn(wishes)) {
    if (!isActive(campaign, crewId)) throw hasNo(campaign.name, 'active crew', crewId);
    if (seen.has(crewId)) {
      const message = `${placeOf(campaign, crewId)?.member?.name} is named twice. A crew has one place in a round.`;
      throw badInput({ path: [], message });
    }
    seen.add(crewId);
  }
}

function assertRoomFor(round: Round, others: readonly Round[]): void {
  const fixtures = sum([round, ...others].map((each) => each.fixtures.length));
  if (round.number <= MAX_ROUNDS && fixtures <= MAX_FIXTURES) return;
  const message = `A campaign holds ${MAX_ROUNDS} rounds and ${MAX_FIXTURES} fixtures at most. Start its next season.`;
  throw new Fault('LIMIT_EXCEEDED', message);
}

/** What no pairing may change: fixtures that have begun, and places that an organiser chose, until they name those crews. */
function pinned(
  campaign: Campaign,
  round: Round,
  named: ReadonlySet<string>,
  stays: (crewId: string) => boolean,
): Pick<Round, 'fixtures' | 'byes'> {
  const isUnderWay = (fixture: Fixture): boolean =>
    hasBegun(campaign, round, fixture) && !fixture.crewIds.some((id) => named.has(id));
  const isChosen = (crewId: string): boolean => stays(crewId) && (round.chosen?.includes(crewId) ?? false);
  return {
    fixtures: round.fixtures.filter((fixture) => isUnderWay(fixture) || fixture.crewIds.every(isChosen)),
    byes: round.byes.filter(isChosen),
  };
}

/**
 * `round`, with the organiser's wishes met and every active crew given a place. Its other fixtures stay, unless the
 * crews that are left over could otherwise not be paired fairly. `crews` are the campaign's active ones.
 */
export function arrange(campaign: Campaign, crews: readonly Crew[], round: Round, wishes: Wishes): Round {
  const byId = new Map(crews.map((crew) => [crew.id, crew]));
  const named = new Set(namedIn(wishes));
  const stays = (crewId: string): boolean => byId.has(crewId) && !named.has(crewId);
  const away = wishes.away ?? round.away.filter(stays);
  const kept = pinned(campaign, round, named, stays);
  const chosenPairs = wishes.fixtures.map(({ crewId, opponentId }) => [crewId, opponentId] as const);
  const settledPairs = [...kept.fixtures.map(({ crewIds }) => crewIds), ...chosenPairs];
  const unplaced = (byes: readonly string[]): Crew[] => {
    const placed = new Set([...away, ...byes, ...settledPairs.flat()]);
    return crews.filter(({ id }) => !placed.has(id));
  };
  // Sooner than give out another bye, the crews that were given one are paired too.
  const allByes = [...kept.byes, ...wishes.byes];
  const hasPairedBye = round.byes.some((crewId) => stays(crewId) && !kept.byes.includes(crewId));
  const settledByes = unplaced(allByes).length % 2 === 0 || hasPairedBye ? allByes : wishes.byes;

  const entrants = entrantsOf(crews, campaign, round);
  const entrant = (crewId: string): Entrant => entrants.get(crewId) as Entrant;
  const matches = pairRound(
    unplaced(settledByes).map(({ id }) => entrant(id)),
    [
      ...settledPairs.flatMap(([a, b]): Match[] => (byId.has(a) && byId.has(b) ? [[entrant(a), entrant(b)]] : [])),
      ...settledByes.map((crewId): Match => [entrant(crewId), null]),
    ],
  );

  function fixture(crewIds: readonly [string, string]): Fixture {
    const [a, b] = crewIds.map((crewId) => byId.get(crewId)) as [Crew, Crew];
    const { sides, ticks, trigger } = pairing(a, b, campaign.settings);
    const reputations = [sides[0].reputation, sides[1].reputation] as const;
    // The game that is about to fill this fixture is no earlier meeting.
    const isPlayed = hasBegun(campaign, round, {
      crewIds,
      forecast: null,
      game: spareFor(campaign.spareGames, crewIds, round),
    });
    const hasMet = timesBefore([entrant(a.id), entrant(b.id)]) > Number(isPlayed);
    return { crewIds, forecast: { reputations, ticks, trigger }, game: null, ...(hasMet && { repeat: true }) };
  }

  const pairs = matches.flatMap(([a, b]) => (b ? [{ a, b, isKept: a.placedWith === b.crewId }] : []));
  const unmoved = new Set(pairs.flatMap(({ a, b, isKept }) => (isKept ? [a.crewId, b.crewId] : [])));
  const fixtures = [
    ...round.fixtures.filter((old) => kept.fixtures.includes(old) || unmoved.has(old.crewIds[0])),
    ...chosenPairs.map(fixture),
    ...pairs.flatMap(({ a, b, isKept }) => (isKept ? [] : fixture([a.crewId, b.crewId]))),
  ];
  const byes = [...settledByes, ...matches.flatMap(([a, b]) => (b ? [] : a.crewId))];
  const arranged = { ...round, fixtures, byes, away, chosen: [...settledPairs.flat(), ...settledByes] };
  assertRoomFor(
    arranged,
    campaign.rounds.filter(({ number }) => number !== round.number),
  );
  return arranged;
}
