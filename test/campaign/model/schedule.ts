// The ledger's rounds, kept by "Who has yet to play" in docs/organisers.md. Crews are known by a letter.
import type { Game, Report } from './ledger.ts';

export const DAY = 86_400_000;
export const dayOf = (at: number) => Math.floor(at / DAY);
export const pairOf = (sides: string[]) => sides.toSorted().join('');

interface Round {
  draftedAt: number;
  publishedAt?: number;
  fixtures: { pair: string; game?: Game }[];
}

export class Schedule {
  rounds: Round[] = [];

  get published() {
    return this.rounds.filter(({ publishedAt }) => publishedAt);
  }
  get fixtures() {
    return this.published.flatMap(({ fixtures }) => fixtures);
  }
  #has(game: Game) {
    return this.fixtures.some((fixture) => fixture.game === game);
  }

  /** The fixture that a game would take now, but for those that are `held`, and the last round that it may fill. */
  #choose({ sides, at, roundsMade = this.rounds.length, reportedAt = Number.POSITIVE_INFINITY }, held = []) {
    const [day, pair] = [dayOf(at), pairOf(sides)];
    const ofItsDay = this.rounds.slice(0, roundsMade).findLastIndex(({ draftedAt }) => dayOf(draftedAt) <= day);
    const isPairedThen = this.rounds[ofItsDay]?.fixtures.some((fixture) => fixture.pair === pair);
    const lastRound = isPairedThen ? ofItsDay + 1 : roundsMade;
    const open = this.published
      .slice(0, lastRound)
      .flatMap(({ fixtures, publishedAt }) => fixtures.map((fixture) => ({ fixture, publishedAt })))
      .filter(({ fixture }) => fixture.pair === pair && !fixture.game && !held.includes(fixture));
    return {
      lastRound,
      fixture: (open.findLast(({ publishedAt }) => dayOf(publishedAt) <= day && publishedAt <= reportedAt) ?? open[0])
        ?.fixture,
    };
  }

  /** For a game that starts or ends. */
  place(game: Game) {
    if (this.#has(game)) return;
    const { lastRound, fixture } = this.#choose({
      ...game,
      reportedAt: game.enteredAt,
      at: game.paper ? game.at : Date.now(),
    });
    game.lastRound = lastRound;
    if (fixture) fixture.game = game;
  }

  /** Where each report would go, if they were confirmed in turn. */
  awaiting(reports: Report[]) {
    const held = [];
    return reports.map((report) => {
      const place = this.#choose(report, held);
      held.push(place.fixture);
      return { report, ...place };
    });
  }

  /** The id of the first of these reports that the game's crews must answer: one that a fixture may come to need. */
  inTheWay(reports: Report[], game: Pick<Game, 'sides'>) {
    const pair = pairOf(game.sides);
    const isSettled = (round?: Round) => round?.publishedAt && round.fixtures.every((each) => each.pair !== pair);
    const mayFill = (report: Report) =>
      Array.from({ length: this.#choose(report).lastRound }, (_, i) => this.rounds[i]).some((each) => !isSettled(each));
    return reports.find((report) => pairOf(report.sides) === pair && mayFill(report))?.id;
  }

  /** The fixture of a game that is void or struck takes another, if one has been played. */
  drop(game: Game, played: Game[]) {
    const fixture = this.fixtures.find((each) => each.game === game);
    if (fixture) fixture.game = this.#spareFor(fixture, played);
  }

  #spareFor(fixture, games: Game[]) {
    const number = this.rounds.findIndex(({ fixtures }) => fixtures.includes(fixture)) + 1;
    const fits = (game: Game) => pairOf(game.sides) === fixture.pair && !this.#has(game);
    const spare = games.findLast((game) => game.state === 'PLAYED' && game.lastRound >= number && fits(game));
    return spare ?? games.find((game) => game.state === 'LIVE' && fits(game));
  }

  /** The pairs of a round that have a game, or one to take up. */
  withGames(number: number, games: Game[]) {
    const { fixtures = [] } = this.rounds[number - 1] ?? {};
    const gameOf = (fixture) => fixture.game ?? this.#spareFor(fixture, games);
    return fixtures.filter(gameOf).map(({ pair }) => pair);
  }

  /** A round as the referee has paired it, new or again. */
  pair(number: number, pairs: string[], games: Game[]) {
    this.rounds[number - 1] ??= { draftedAt: Date.now(), fixtures: [] };
    const round = this.rounds[number - 1];
    round.fixtures = pairs.map((pair) => round.fixtures.find((old) => old.pair === pair) ?? { pair });
    if (round.publishedAt) for (const fixture of round.fixtures) fixture.game ??= this.#spareFor(fixture, games);
  }

  publish(games: Game[]) {
    const round = this.rounds.at(-1);
    round.publishedAt = Date.now();
    for (const fixture of round.fixtures) fixture.game = this.#spareFor(fixture, games);
  }

  /** For each published round, by pair: the status and the game. */
  shown() {
    const status = (game?: Game) => {
      if (!game) return 'TO_PLAY';
      if (game.state === 'LIVE') return 'IN_PLAY';
      return game.disputed ? 'DISPUTED' : 'PLAYED';
    };
    return this.published.map(({ fixtures }) =>
      fixtures.map(({ game, pair }) => [pair, status(game), game?.id ?? null]),
    );
  }
}
