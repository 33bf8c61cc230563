import { type Campaign, type GameSummary, membersOf, placeOf, rowsOf } from '../state.ts';
import { withGamesPlayed } from './attaching.ts';
import { type Fixture, pairKey, type Round } from './round.ts';

export interface NamedCrew {
  readonly crewId: string;
  readonly name: string;
}

export interface FixtureView extends Pick<Fixture, 'forecast' | 'game'> {
  readonly round: number;
  readonly repeat: boolean;
  readonly disputed: boolean;
  readonly sides: readonly (NamedCrew & { readonly reputation: number | undefined })[];
}

export interface RoundView extends Pick<Round, 'number' | 'published'> {
  readonly fixtures: readonly FixtureView[];
  readonly byes: readonly NamedCrew[];
  readonly repeatByes: readonly NamedCrew[];
  readonly away: readonly NamedCrew[];
}

export interface Outstanding {
  readonly fixtures: readonly FixtureView[];
  readonly disputes: readonly GameSummary[];
  readonly aftermaths: readonly NamedCrew[];
}

export function isActive(campaign: Campaign, crewId: string): boolean {
  return placeOf(campaign, crewId)?.member?.retired === false;
}

/** Looks up the name of a crew that is, or was, in the campaign. */
export function namesIn(campaign: Campaign): (crewId: string) => string {
  const names = new Map(rowsOf(campaign).map(({ crewId, member }) => [crewId, member.name]));
  return (crewId) => names.get(crewId) ?? 'A former crew';
}

/** The first round that had each fixture, and that gave each crew a bye. */
function firstRounds({ rounds }: Campaign): Map<string, number> {
  const placed = rounds.flatMap(({ number, fixtures, byes }) =>
    [...fixtures.map(pairKey), ...byes].map((key) => [key, number] as const),
  );
  return new Map(placed.reverse());
}

export function viewRounds(campaign: Campaign, rounds: readonly Round[]): RoundView[] {
  const nameOf = namesIn(campaign);
  const named = (crewId: string): NamedCrew => ({ crewId, name: nameOf(crewId) });
  const firsts = firstRounds(campaign);
  const disputedIds = new Set<string | undefined>(campaign.disputes.map(({ gameId }) => gameId));
  const isRepeat = (key: string, number: number): boolean => (firsts.get(key) ?? number) < number;
  const withGames = rounds.map((round) => (round.published ? round : withGamesPlayed(campaign, round)));
  return withGames.map(({ number, published, fixtures, byes, away }) => ({
    number,
    published,
    fixtures: fixtures.map(({ crewIds, forecast, game, repeat }) => ({
      round: number,
      repeat: repeat ?? isRepeat(pairKey({ crewIds }), number),
      sides: crewIds.map((crewId, i) => ({ ...named(crewId), reputation: forecast?.reputations[i] })),
      disputed: disputedIds.has(game?.gameId),
      forecast,
      game,
    })),
    byes: byes.map(named),
    repeatByes: byes.filter((crewId) => isRepeat(crewId, number)).map(named),
    away: away.map(named),
  }));
}

/** Nothing is asked of a crew that has left or retired, or of anyone once the season is closed. */
export function outstanding(campaign: Campaign): Outstanding {
  const active = campaign.closedAt ? [] : membersOf(campaign).filter(({ member }) => !member.retired);
  const ids = new Set(active.map(({ crewId }) => crewId));
  const rounds = viewRounds(campaign, campaign.rounds.filter(({ published }) => published).reverse());
  return {
    fixtures: rounds
      .flatMap(({ fixtures }) => fixtures)
      .filter(({ game, disputed, sides }) => disputed || (!game?.over && sides.every(({ crewId }) => ids.has(crewId)))),
    disputes: campaign.disputes,
    aftermaths: active.flatMap(({ crewId, member }) => (member.owesAftermath ? [{ crewId, name: member.name }] : [])),
  };
}
