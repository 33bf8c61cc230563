import { expect } from 'vitest';
import type { Game } from './ledger.ts';
import { DAY, pairOf } from './schedule.ts';
import type { Commands, Season } from './season.ts';

const stated = ({ idOf }: Season, winner: string | null) => (winner ? { winnerId: idOf(winner) } : { draw: true });

/** If there are `twins`, the request is refused for one of them until it says that this is another game. */
async function asAnother({ refusalOf }: Season, mutation: string, input: object, twins: string[]) {
  if (twins.length === 0) return { ...input, anotherGame: false };
  expect(await refusalOf(mutation, input)).toEqual({ code: 'DUPLICATE_GAME', gameId: expect.toBeOneOf(twins) });
  return { ...input, anotherGame: true };
}

async function paperGame(season: Season, mutation: string, sides: [string, string]) {
  const { ledger, pick, idOf } = season;
  const daysAgo = pick([0, 0, 1, 2, 5, 9]);
  const playedOn = daysAgo ? new Date(Date.now() - daysAgo * DAY).toISOString().slice(0, 10) : undefined;
  const at = playedOn ? Date.parse(`${playedOn}T12:00:00Z`) : Date.now();
  const winner = pick([...sides, null]);
  const twins = ledger.twins([...ledger.earlier, ...ledger.played, ...ledger.reports], sides, at);
  if (!playedOn) twins.push(...ledger.reports.filter((it) => pairOf(it.sides) === pairOf(sides)).map(({ id }) => id));
  const input = { crewId: idOf(sides[0]), opponentId: idOf(sides[1]), playedOn, ...stated(season, winner) };
  return { at, winner, input: await asAnother(season, mutation, input, twins) };
}

/** Whether the game would take the fixture of one of these reports, for which it is refused. */
async function mustWait(
  { ledger, crews, refusalOf }: Season,
  mutation: string,
  input: object,
  game,
  reports = ledger.reports,
) {
  const gameId = ledger.schedule.inTheWay(reports, game);
  const key = mutation === 'startGame' ? crews[game.sides[0]].key : undefined;
  if (gameId) expect(await refusalOf(mutation, input, key)).toEqual({ code: 'GAMES_UNFINISHED', gameId });
  return Boolean(gameId);
}

/** With one key for both seats, the first call is enough. */
async function agree({ own }: Season, { id: gameId, sides }: Game, mutation: string, input = {}) {
  const { game } = await own(sides[0], mutation, { gameId, ...input }, 'game { offer { of } }');
  if (game.offer) await own(sides[1], mutation, { gameId, ...input });
}

function onGame(among: 'live' | 'played', play: (season: Season, game: Game) => Promise<unknown>): Commands[string] {
  return async (season) => {
    const game = season.pick(season.ledger[among]);
    return !game || (await play(season, game)) === false ? false : undefined;
  };
}

export const GAME_COMMANDS: Commands = {
  async paper(season) {
    const { ledger, twoOf, free, organise } = season;
    // Often a fixture's crews, or few games would have a choice of fixtures.
    const paired = ledger.schedule.rounds.flatMap(({ fixtures }) => fixtures.map(({ pair }) => [...pair]));
    const sides = twoOf(
      free(season.pick([ledger.members, season.pick(paired) ?? []]).filter((name) => ledger.members.includes(name))),
    );
    if (!sides) return false;
    const { at, winner, input } = await paperGame(season, 'recordPaperGame', sides);
    const waiting = ledger.twins(
      ledger.reports.filter(({ anotherGame }) => anotherGame),
      sides,
      at,
    );
    if (waiting.length > 0)
      return void expect((await season.refusalOf('recordPaperGame', input)).gameId).toBeOneOf(waiting);
    if (await mustWait(season, 'recordPaperGame', input, { sides, at })) return;
    ledger.end(ledger.start((await organise('recordPaperGame', input, 'game { id }')).game.id, sides, at), winner);
  },
  async report(season) {
    const { ledger, twoOf, own } = season;
    const sides = twoOf(ledger.active);
    const isTheirs = (report) =>
      report.anotherGame && pairOf(report.sides) === pairOf(sides) && report.sides[0] === sides[1];
    if (!sides || ledger.reports.length > 2 || ledger.reports.some(isTheirs)) return false;
    const { at, winner, input } = await paperGame(season, 'reportPaperGame', sides);
    const { gameId: id } = (await own(sides[0], 'reportPaperGame', input, 'report { gameId }')).report;
    const when = { reportedAt: Date.now(), roundsMade: ledger.schedule.rounds.length };
    ledger.reports.push({ id, sides, at, winner, anotherGame: input.anotherGame, ...when });
  },
  async confirm(season) {
    const { ledger, pick, own, idOf } = season;
    const report = pick(ledger.reports.filter(({ sides }) => !sides.some((name) => ledger.liveGameOf(name))));
    if (!report) return false;
    const { id: gameId, sides, at, winner, anotherGame } = report;
    const twins = anotherGame ? [] : ledger.twins([...ledger.earlier, ...ledger.played], sides, at);
    const input = await asAnother(season, 'confirmPaperGame', { gameId, crewId: idOf(sides[1]) }, twins);
    const earlier = ledger.reports.slice(0, ledger.reports.indexOf(report));
    if (await mustWait(season, 'confirmPaperGame', input, report, earlier)) return;
    await own(sides[1], 'confirmPaperGame', input);
    ledger.reports = ledger.reports.filter((other) => other !== report);
    ledger.end(ledger.start(gameId, sides, at, report), winner);
  },
  async decline({ ledger, pick, own }) {
    const report = pick(ledger.reports);
    if (!report) return false;
    await own(pick(report.sides), 'declinePaperGame', { gameId: report.id });
    ledger.reports = ledger.reports.filter((other) => other !== report);
  },
  async start(season) {
    const { ledger, twoOf, free, own, idOf } = season;
    const sides = twoOf(free());
    if (!sides) return false;
    const input = { crewId: idOf(sides[0]), opponentId: idOf(sides[1]) };
    if (await mustWait(season, 'startGame', input, { sides, at: Date.now() })) return;
    const { game } = await own(sides[0], 'startGame', input, 'game { id step }');
    if (game.step === 'CHALLENGE') await own(sides[1], 'acceptGame', { gameId: game.id });
    await agree(season, ledger.start(game.id, sides), 'skipSetup');
  },
  /** It changes nothing in the ledger. */
  async practise(season) {
    const { twoOf, free, own, idOf } = season;
    const sides = twoOf(free());
    if (!sides) return false;
    const { game } = await own(
      sides[0],
      'startGame',
      { opponentId: idOf(sides[1]), practice: true },
      'game { id step }',
    );
    if (game.step === 'CHALLENGE') await own(sides[1], 'acceptGame', { gameId: game.id });
    await agree(season, { id: game.id, sides } as Game, 'skipSetup');
    await own(sides[0], 'concedeGame', { gameId: game.id });
  },
  concede: onGame('live', async ({ ledger, own }, game) => {
    await own(game.sides[0], 'concedeGame', { gameId: game.id });
    ledger.end(game, game.sides[1]);
  }),
  draw: onGame('live', async (season, game) => {
    for (const name of game.sides) await season.own(name, 'reportResult', { gameId: game.id, draw: true });
    season.ledger.end(game, null);
  }),
  endWithNoResult: onGame('live', async ({ ledger, own }, game) => {
    await own(game.sides[0], 'endGame', { gameId: game.id });
    ledger.end(game, undefined);
  }),
  dispute: onGame('live', async (season, game) => {
    const { ledger, own } = season;
    await own(game.sides[0], 'reportResult', { gameId: game.id, ...stated(season, game.sides[0]) });
    await own(game.sides[1], 'endGame', { gameId: game.id });
    ledger.end(Object.assign(game, { disputed: true }), undefined);
  }),
  async agreeLate(season) {
    const game = season.ledger.played.find(({ disputed, restored }) => disputed && !restored);
    if (!game) return false;
    await season.own(game.sides[1], 'reportResult', { gameId: game.id, ...stated(season, game.sides[0]) });
    Object.assign(game, { winner: game.sides[0], disputed: false });
  },
  void: onGame('live', async (season, game) => {
    await agree(season, game, 'voidGame');
    season.ledger.drop(game);
  }),
  closeStuckGame: onGame('live', async (season, game) => {
    const { ledger, pick, organise } = season;
    const winner = pick([...game.sides, null, undefined]);
    await organise('closeGame', {
      gameId: game.id,
      ...(winner === undefined ? { void: true } : stated(season, winner)),
    });
    if (winner === undefined) ledger.drop(game);
    else ledger.end(game, winner);
  }),
  giveSeat: onGame('live', async ({ api, crews, pick, organise, idOf }, game) => {
    const [name, { key, playerId }] = [pick(game.sides), await api.player()];
    await organise('giveSeat', { gameId: game.id, crewId: idOf(name), playerId });
    crews[name].key = key;
  }),
  correct: onGame('played', async (season, any) => {
    const game = season.ledger.played.find(({ disputed }) => disputed) ?? any;
    const stored = game.sides.filter((name) => season.ledger.crews[name].place !== 'LOST');
    const winner = season.pick([...stored, null].filter((each) => each !== game.winner));
    if (winner === undefined) return false;
    await season.organise('closeGame', { gameId: game.id, ...stated(season, winner) });
    Object.assign(game, { winner, disputed: false });
  }),
  strike: onGame('played', async ({ ledger, organise }, game) => {
    await organise('strikeGame', { gameId: game.id });
    ledger.strike(game);
  }),
};
