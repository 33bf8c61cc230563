// Nobody names a fixture. Each game finds its own, and a fixture that loses its game finds another.
import { dayOf } from '../../kernel/days.ts';
import type { CampaignEvent } from '../events.ts';
import type { Campaign, GameSummary } from '../state.ts';
import { type Fixture, type FixtureGame, isBetween, pairs, type Round, type SpareGame } from './round.ts';
import { withinLimit } from './spare-games.ts';

type Schedule = Pick<Campaign, 'rounds' | 'spareGames'>;
/** As much of a game as decides its fixture. */
export interface Placeable extends Pick<GameSummary, 'startedAt' | 'dated' | 'reportedAt' | 'roundsMade'> {
  readonly sides: readonly { readonly crewId: string }[];
}

type Test = (fixture: Fixture) => boolean;

function crewsOf({ sides }: Placeable): string[] {
  return sides.map(({ crewId }) => crewId);
}

function awaiting(game: Placeable): Test {
  const crewIds = crewsOf(game);
  return (fixture) => !fixture.game && isBetween(fixture, crewIds);
}

function holding({ gameId }: GameSummary): Test {
  return ({ game }) => game?.gameId === gameId;
}

function finished({ gameId, result }: Pick<GameSummary, 'gameId' | 'result'>): FixtureGame {
  return { gameId, over: true, result };
}

/** Whether a round had reached some stage by the day of the game. One with no date was played just now. */
function wasBy({ dated, startedAt }: Placeable, at = Number.NEGATIVE_INFINITY): boolean {
  return !dated || dayOf(at) <= dayOf(startedAt);
}

/**
 * The last round whose fixture the game may fill. Rounds are often made after their games were played, so that is
 * any. But if the round of its own day pairs its crews, a game that this round does not need was a further one.
 */
export function lastRoundFor(rounds: readonly Round[], game: Placeable): number {
  const { roundsMade = rounds.length } = game;
  const ofItsDay = rounds.slice(0, roundsMade).findLast(({ draftedAt }) => wasBy(game, draftedAt));
  const crewIds = crewsOf(game);
  return ofItsDay && pairs(ofItsDay, crewIds) ? ofItsDay.number : roundsMade;
}

/**
 * Of the rounds that wait for such a game, the latest that was published by its day and before any report of it, or
 * else the first after that.
 */
export function roundFor(rounds: readonly Round[], game: Placeable): Round | undefined {
  const isOpen = awaiting(game);
  const open = rounds
    .slice(0, lastRoundFor(rounds, game))
    .filter((each) => each.published && each.fixtures.some(isOpen));
  const { reportedAt = Number.POSITIVE_INFINITY } = game;
  return open.findLast(({ publishedAt = 0 }) => wasBy(game, publishedAt) && publishedAt <= reportedAt) ?? open[0];
}

function withFixture(rounds: readonly Round[], round: Round, test: Test, game: FixtureGame | null): readonly Round[] {
  const fixtures = round.fixtures.map((each) => (test(each) ? { ...each, game } : each));
  return rounds.with(round.number - 1, { ...round, fixtures });
}

/** Undefined if no fixture waits for it. */
export function withGamePlaced(
  rounds: readonly Round[],
  game: Placeable,
  as: FixtureGame,
): readonly Round[] | undefined {
  const round = roundFor(rounds, game);
  return round && withFixture(rounds, round, awaiting(game), as);
}

/** Undefined if the game has no fixture. */
function withGameReplaced(
  rounds: readonly Round[],
  game: GameSummary,
  by: (round: Round) => FixtureGame | null,
): readonly Round[] | undefined {
  const test = holding(game);
  const round = rounds.findLast(({ fixtures }) => fixtures.some(test));
  return round && withFixture(rounds, round, test, by(round));
}

/** The latest game of these crews that has no fixture, and may fill one of this round. */
export function spareFor(
  spareGames: readonly SpareGame[],
  crewIds: readonly string[],
  { number }: Round,
): FixtureGame | null {
  const spare = spareGames.findLast((each) => each.round >= number && isBetween(each, crewIds));
  return spare ? finished(spare) : null;
}

function gamesIn(rounds: readonly Round[]): Set<string | undefined> {
  return new Set(rounds.flatMap(({ fixtures }) => fixtures.map(({ game }) => game?.gameId)));
}

/** Players may sit down, and even finish, before their fixture is published. */
export function withGamesPlayed({ live, rounds, spareGames }: Schedule & Pick<Campaign, 'live'>, round: Round): Round {
  const taken = gamesIn(rounds);
  const free = live.filter(({ gameId }) => !taken.has(gameId));
  const fixtures = round.fixtures.map((fixture) => {
    const underWay = free.find((summary) => awaiting(summary)(fixture));
    const game = fixture.game ?? spareFor(spareGames, fixture.crewIds, round);
    return { ...fixture, game: game ?? (underWay ? { gameId: underWay.gameId, over: false, result: null } : null) };
  });
  return { ...round, fixtures };
}

/** `rounds` may have given a spare game a fixture. */
function withRounds({ spareGames }: Schedule, rounds: readonly Round[]): Schedule {
  if (spareGames.length === 0) return { rounds, spareGames };
  const taken = gamesIn(rounds);
  return { rounds, spareGames: spareGames.filter(({ gameId }) => !taken.has(gameId)) };
}

/** A round keeps the times of its first draft and of its publication, and an edit moves no fixture's game. */
function withRound(schedule: Schedule, round: Round, at: number): Schedule {
  const before = schedule.rounds[round.number - 1];
  const played = before?.fixtures.filter(({ game }) => game) ?? [];
  const stored = {
    ...round,
    fixtures: round.fixtures.map((fixture) => played.find((old) => isBetween(old, fixture.crewIds)) ?? fixture),
    draftedAt: before?.draftedAt ?? round.draftedAt ?? at,
    ...(round.published && { publishedAt: before?.publishedAt ?? round.publishedAt ?? at }),
  };
  return withRounds(schedule, schedule.rounds.toSpliced(round.number - 1, 1, stored));
}

function withSpare({ rounds, spareGames }: Schedule, game: GameSummary, round: number | undefined): Schedule {
  if (!round) return { rounds, spareGames };
  const spare = { gameId: game.gameId, result: game.result, crewIds: crewsOf(game), round };
  return { rounds, spareGames: [...spareGames, spare] };
}

function afterEnd(schedule: Schedule, game: GameSummary): Schedule {
  const { rounds } = schedule;
  const placed = withGameReplaced(rounds, game, () => finished(game)) ?? withGamePlaced(rounds, game, finished(game));
  if (placed) return { ...schedule, rounds: placed };
  const { spareGames } = withSpare(schedule, game, lastRoundFor(rounds, game));
  return { rounds, spareGames: withinLimit(spareGames, rounds) };
}

export function applyToSchedule({ rounds, spareGames }: Schedule, event: CampaignEvent, at: number): Schedule {
  const schedule = { rounds, spareGames };
  switch (event.type) {
    case 'RoundDrafted':
    case 'RoundPublished':
    case 'RoundEdited':
      return withRound(schedule, event.round, at);
    // A file leaves out live games, so a fixture that had one is open again, as it is after a void.
    case 'RoundImported':
      return withRound(schedule, withGamesPlayed({ ...schedule, live: [] }, event.round), at);
    case 'RoundRemoved':
    case 'DraftDiscarded':
      return { rounds: rounds.slice(0, event.number - 1), spareGames };
    case 'GameImported':
      return withSpare(schedule, event.game, event.spareUntil);
    case 'GameStarted': {
      const underWay = { gameId: event.game.gameId, over: false, result: null };
      return { rounds: withGamePlaced(rounds, event.game, underWay) ?? rounds, spareGames };
    }
    case 'GameEnded':
      return afterEnd(schedule, event.game);
    case 'ResultCorrected': {
      const { gameId, result } = event.game;
      return {
        rounds: withGameReplaced(rounds, event.game, () => finished(event.game)) ?? rounds,
        spareGames: spareGames.map((spare) => (spare.gameId === gameId ? { ...spare, result } : spare)),
      };
    }
    case 'GameVoided':
    case 'GameStruck': {
      const others = spareGames.filter(({ gameId }) => gameId !== event.game.gameId);
      const changed = withGameReplaced(rounds, event.game, (round) => spareFor(others, crewsOf(event.game), round));
      return withRounds({ rounds, spareGames: others }, changed ?? rounds);
    }
    default:
      return schedule;
  }
}
