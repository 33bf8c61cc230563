// A season's books, kept by the rules in the docs and sharing no code with the product. Crews are known by a letter.
import { DAY, dayOf, pairOf, Schedule } from './schedule.ts';

export interface Game {
  id: string;
  sides: [string, string];
  at: number;
  endedAt?: number;
  paper: boolean;
  /** When it was reported, or else when it ended. */
  enteredAt?: number;
  roundsMade?: number;
  state: 'LIVE' | 'PLAYED' | 'GONE';
  /** Null is a draw, and undefined no result. */
  winner?: string | null;
  disputed?: boolean;
  restored?: boolean;
  /** The Reach that Step 1 gave each side for a rematch. */
  gave: number[];
  wasFirst: boolean;
  /** The last round whose fixture it may fill. */
  lastRound?: number;
  /** The day of its end, or of its date, and its place in the order of entry. */
  order?: [number, number];
}

export interface Report extends Pick<Game, 'id' | 'sides' | 'at' | 'winner'> {
  anotherGame: boolean;
  reportedAt: number;
  roundsMade: number;
}

interface Crew {
  /** A crew that is `OUTSIDE` has had no row this season. One that is `LOST` was left behind by a restore. */
  place: 'MEMBER' | 'LEFT' | 'REMOVED' | 'OUTSIDE' | 'LOST';
  retired: boolean;
  reach: number;
  owed: string[];
  /** What its row has, once it has left. */
  onLeaving?: { reach: number; owed: string[] };
  /** It left a season that has closed since, and has not come back. */
  missedClose?: boolean;
  /** A season has begun with no Reach since it was last in one. */
  missedReset?: boolean;
  /** It is in a campaign of its player's own. */
  elsewhere?: boolean;
  /** The Reach of games that were struck meanwhile, which it loses if it returns. */
  reachKept?: number;
}

const clamped = (reach: number) => Math.max(0, Math.min(1, reach));

export class Ledger {
  crews: Record<string, Crew> = {};
  games: Game[] = [];
  /** Those of earlier seasons. */
  earlier: Game[] = [];
  reports: Report[] = [];
  schedule = new Schedule();
  struck = new Set<string>();
  settings = { rematchReach: 'FEWER_THAN_EVERY_RIVAL', tieBreaks: [] };
  #ended = 0;
  #ticks: Record<string, number> = {};

  get names() {
    return Object.keys(this.crews);
  }
  at(...places: Crew['place'][]) {
    return this.names.filter((name) => places.includes(this.crews[name].place));
  }
  get members() {
    return this.at('MEMBER');
  }
  get away() {
    return this.at('LEFT', 'REMOVED', 'OUTSIDE');
  }
  get active() {
    return this.members.filter((name) => !this.crews[name].retired);
  }
  get live() {
    return this.games.filter(({ state }) => state === 'LIVE');
  }
  get played() {
    return this.games.filter(({ state }) => state === 'PLAYED');
  }
  get owing() {
    return this.active.filter((name) => this.crews[name].owed.length > 0);
  }

  liveGameOf(name: string) {
    return this.live.find(({ sides }) => sides.includes(name));
  }
  /** The pairs of a round that have a game, or a report of one. */
  begun(number: number) {
    const { fixtures = [] } = this.schedule.rounds[number - 1] ?? {};
    const places = this.schedule.awaiting(this.reports);
    const isReported = (own) =>
      places.some(({ report, fixture, lastRound }) =>
        fixture ? fixture === own : lastRound >= number && pairOf(report.sides) === own.pair,
      );
    const reported = fixtures.filter(isReported).map(({ pair }) => pair);
    return [...this.schedule.withGames(number, this.games), ...reported];
  }
  hasReport(name: string) {
    return this.reports.some(({ sides }) => sides.includes(name));
  }
  ticks(...sides: string[]) {
    return this.#ticks[pairOf(sides)] ?? 0;
  }
  setTicks(sides: string[], ticks: number) {
    this.#ticks[pairOf(sides)] = Math.max(0, ticks);
  }
  /** A crew's ticks and Reach show its live game too. */
  shownTicks(...sides: string[]) {
    return this.ticks(...sides) + Number(this.live.some((game) => pairOf(game.sides) === pairOf(sides)));
  }
  shownReach(name: string) {
    const game = this.liveGameOf(name);
    return this.crews[name].reach + (game ? this.#earned(game, name) : 0);
  }
  /** A rematch becomes a first meeting if what it followed is struck meanwhile. */
  #earned(game: Game, name: string) {
    return game.wasFirst || this.ticks(...game.sides) === 0 ? 1 : clamped(game.gave[game.sides.indexOf(name)]);
  }
  /** Gives what it really added, as Reach stops at 0. */
  addReach(name: string, by: number) {
    const added = Math.max(by, -this.crews[name].reach);
    this.crews[name].reach += added;
    return added;
  }
  settle(name: string, ...gameIds: string[]) {
    this.crews[name].owed = this.crews[name].owed.filter((id) => !gameIds.includes(id));
  }
  /** The ids of those of some games or reports that look like this one. */
  twins(among: (Game | Report)[], sides: string[], at: number) {
    const isNear = (it) => at > it.at - DAY && at < (it.endedAt ?? it.at) + DAY;
    return among.filter((it) => pairOf(it.sides) === pairOf(sides) && isNear(it)).map(({ id }) => id);
  }

  /** The Reach of a crew's next game with another, if that is a rematch. `ticksOf` gives its ticks until then. */
  #rematch(sides: string[], own: string, ticksOf = (other: string) => this.ticks(own, other)) {
    const ticks = ticksOf(sides.find((name) => name !== own)) + 1;
    const others = this.names.filter((name) => !sides.includes(name)).map(ticksOf);
    const [rivals, withMore] = [0, ticks].map((least) => others.filter((count) => count > least).length);
    const isEnough = this.settings.rematchReach === 'FEWER_THAN_SOME_RIVAL' || withMore === rivals;
    return Number(ticks > 1 && withMore > 0 && isEnough);
  }

  start(id: string, sides: [string, string], paperAt?: number, report?: Report) {
    const ticks = this.ticks(...sides) + 1;
    const gave = sides.map((own) => this.#rematch(sides, own));
    const at = paperAt ?? Date.now();
    const game: Game = {
      id,
      sides,
      at,
      enteredAt: report?.reportedAt,
      roundsMade: report?.roundsMade,
      paper: Boolean(paperAt),
      state: 'LIVE',
      gave,
      wasFirst: ticks === 1,
    };
    this.games.push(game);
    this.schedule.place(game);
    return game;
  }

  end(game: Game, winner: Game['winner']) {
    for (const name of game.sides) {
      this.addReach(name, this.#earned(game, name));
      this.crews[name].owed.push(game.id);
    }
    const ticks = this.ticks(...game.sides) + 1;
    game.gave = game.gave.map(clamped);
    // If an organiser has given the crews earlier games meanwhile, its Reach is no longer that of a first meeting.
    if (game.wasFirst && ticks > 1) game.gave = [1, 1];
    if (ticks === 1) game.gave = [0, 0];
    const endedAt = game.paper ? game.at : Date.now();
    const order = [dayOf(endedAt), ++this.#ended];
    Object.assign(game, { state: 'PLAYED', winner, endedAt, order, wasFirst: ticks === 1 });
    this.games = [...this.games.filter((other) => other !== game), game];
    game.enteredAt ??= Date.now();
    this.setTicks(game.sides, ticks);
    this.schedule.place(game);
    for (const name of game.sides) this.#backdate(game, name);
    const firstUntilNow = this.#playedAfter(game).find((it) => it.wasFirst && pairOf(it.sides) === pairOf(game.sides));
    if (firstUntilNow) [game.wasFirst, firstUntilNow.wasFirst] = [true, false];
  }

  #playedAfter(game: Game) {
    const inOrder = this.played.toSorted((a, b) => a.order[0] - b.order[0] || a.enteredAt - b.enteredAt);
    return inOrder.slice(inOrder.indexOf(game) + 1);
  }

  /** A crew's ticks, less those of some games. */
  #ticksWithout(name: string, games: Game[]) {
    return (other: string) =>
      Math.max(
        0,
        this.ticks(name, other) - games.filter(({ sides }) => other !== name && sides.includes(other)).length,
      );
  }

  /** Gives a game that has just been entered, and the crew's later ones, the Reach of their order of play. */
  #backdate(entered: Game, name: string) {
    const later = this.#playedAfter(entered).filter(({ sides }) => sides.includes(name));
    const earned = (game: Game, without: Game[]) => this.#rematch(game.sides, name, this.#ticksWithout(name, without));
    const isOldFirst = ({ wasFirst, sides }: Game) => wasFirst && pairOf(sides) === pairOf(entered.sides);
    let change = 0;
    const give = (game: Game, more: number) => {
      const side = game.sides.indexOf(name);
      const due = clamped(game.gave[side] + more);
      change += due - game.gave[side];
      game.gave[side] = due;
    };
    for (const [i, game] of later.entries()) {
      if (isOldFirst(game)) give(game, earned(game, later.slice(i)));
      else if (!game.wasFirst) give(game, earned(game, later.slice(i)) - earned(game, [...later.slice(i), entered]));
    }
    if (later.some(isOldFirst)) give(entered, -1);
    else if (!entered.wasFirst) give(entered, earned(entered, [...later, entered]) - earned(entered, [entered]));
    this.addReach(name, change);
  }

  /** For a void or a strike. */
  drop(game: Game) {
    game.state = 'GONE';
    this.schedule.drop(game, this.played);
  }

  /** Gives a crew's later games the Reach that they earn without a struck one. It returns the change to its sheet. */
  #replay(struck: Game, name: string, heir?: Game) {
    const later = this.#playedAfter(struck).filter(({ sides }) => sides.includes(name));
    let change = 0;
    for (const [i, game] of [...later, ...this.live.filter(({ sides }) => sides.includes(name))].entries()) {
      if (game.wasFirst) continue;
      const [was, is] = [[], [struck]].map((gone) =>
        this.#rematch(game.sides, name, this.#ticksWithout(name, [...later.slice(i), ...gone])),
      );
      const side = game.sides.indexOf(name);
      if (game.state === 'LIVE') {
        game.gave[side] += is - was;
        continue;
      }
      const due = game === heir ? 0 : clamped(game.gave[side] + is - was);
      change += due - game.gave[side];
      game.gave[side] = due;
    }
    return change;
  }

  strike(game: Game) {
    this.struck.add(game.id);
    const ticks = this.ticks(...game.sides);
    const next = this.#playedAfter(game).find(({ sides }) => pairOf(sides) === pairOf(game.sides));
    const heir = game.wasFirst && ticks > 1 ? next : undefined;
    for (const [i, name] of game.sides.entries()) {
      const crew = this.crews[name];
      const { place, onLeaving, elsewhere } = crew;
      // The Reach of a first meeting goes with the last game on record, whichever that is.
      const own = game.gave[i] + Number(ticks === 1 || (game.wasFirst && ticks === 0));
      const taken = own - (ticks > 0 ? this.#replay(game, name, heir) : 0);
      if (place === 'LOST') continue;
      if (elsewhere) crew.reachKept = (crew.reachKept ?? 0) + Math.min(taken, onLeaving.reach);
      else this.addReach(name, -taken);
      this.settle(name, game.id);
      if (!onLeaving) continue;
      onLeaving.reach = Math.max(0, onLeaving.reach - taken);
      onLeaving.owed = onLeaving.owed.filter((id) => id !== game.id);
    }
    if (heir) heir.wasFirst = true;
    this.setTicks(game.sides, ticks - 1);
    this.drop(game);
  }

  join(name: string) {
    const { reach: had = 0, owed = [], missedClose, missedReset, reachKept = 0 } = this.crews[name] ?? {};
    const reach = missedReset ? 0 : Math.max(0, had - reachKept);
    this.crews[name] = { place: 'MEMBER', retired: false, reach, owed: missedClose ? [] : owed };
  }

  leave(name: string) {
    const crew = this.crews[name];
    Object.assign(crew, { place: 'LEFT', onLeaving: { reach: crew.reach, owed: [...crew.owed] } });
  }

  close() {
    for (const name of this.members) this.crews[name].owed = [];
    for (const name of this.at('LEFT', 'REMOVED'))
      Object.assign(this.crews[name], { place: 'OUTSIDE', missedClose: true, onLeaving: undefined });
  }

  nextSeason(resetReach: boolean) {
    for (const crew of this.members.map((name) => this.crews[name])) {
      if (crew.retired) crew.place = 'OUTSIDE';
      else if (resetReach) crew.reach = 0;
    }
    for (const name of this.at('OUTSIDE')) this.crews[name].missedReset ||= resetReach;
    Object.assign(this, {
      earlier: [...this.earlier.filter(({ restored }) => !restored), ...this.played],
      games: [],
      schedule: new Schedule(),
    });
  }

  latestFirst() {
    return this.played.toSorted((a, b) => b.order[0] - a.order[0] || b.order[1] - a.order[1]);
  }

  /** A file has no live game, and each crew that has left as it was then. `ids` are the games' new ones, latest first. */
  restore(ids: string[]) {
    this.earlier = [];
    for (const game of this.live) this.drop(game);
    for (const name of this.at('REMOVED', 'OUTSIDE')) this.crews[name].place = 'LOST';
    const newIds = new Map(this.latestFirst().map(({ id }, i) => [id, ids[i]]));
    for (const game of this.played) Object.assign(game, { id: newIds.get(game.id), restored: true });
    for (const crew of this.at('MEMBER', 'LEFT').map((name) => this.crews[name])) {
      const { reach, owed } = crew.onLeaving ?? crew;
      Object.assign(crew, { reach, owed: owed.map((id) => newIds.get(id)), elsewhere: false, reachKept: 0 });
      crew.onLeaving &&= { reach, owed: [...crew.owed] };
    }
  }

  #rowReach(name: string) {
    return this.crews[name].onLeaving?.reach ?? this.shownReach(name);
  }

  /** By name: its status, its Reach, and its games played, won, drawn and lost. */
  standings() {
    const row = (name: string) => {
      const { place, retired } = this.crews[name];
      const games = this.played.filter(({ sides }) => sides.includes(name));
      const count = (test) => games.filter(({ winner }) => test(winner)).length;
      const record = [count((it) => it === name), count((it) => it === null), count((it) => it && it !== name)];
      const status = place === 'LEFT' ? place : retired ? 'RETIRED' : 'ACTIVE';
      return [status, this.#rowReach(name), games.length, ...record];
    };
    return Object.fromEntries(this.at('MEMBER', 'LEFT').map((name) => [name, row(name)]));
  }

  /** By name: one more than the number of crews that are ahead of it. */
  positions() {
    const table = this.standings();
    const names = Object.keys(table);
    const scores = Object.fromEntries(
      names.map((name) => [name, [Number(table[name][0] === 'ACTIVE'), table[name][1]]]),
    );
    const fixtures = this.schedule.fixtures.flatMap(({ game }) => (game?.state === 'PLAYED' ? game : []));
    for (const tieBreak of this.settings.tieBreaks) {
      const added = names.map((name) => {
        const met = fixtures.filter(({ sides }) => sides.includes(name));
        const rivals = met.map(({ sides }) => sides.find((side) => side !== name));
        if (tieBreak === 'MOST_WINS') return table[name][3];
        if (tieBreak === 'OPPONENTS_REACH') return rivals.reduce((all, rival) => all + this.#rowReach(rival), 0);
        return rivals.filter((rival, i) => met[i].winner === name && `${scores[rival]}` === `${scores[name]}`).length;
      });
      for (const [i, name] of names.entries()) scores[name].push(added[i]);
    }
    const isAhead = (a: string, b: string) => (scores[a].map((own, i) => own - scores[b][i]).find(Boolean) ?? 0) > 0;
    return Object.fromEntries(names.map((name) => [name, 1 + names.filter((other) => isAhead(other, name)).length]));
  }
}
