// SEASONS=500 plays more of them, and FIRST_SEASON=7 starts from that seed.
import fc from 'fast-check';
import { afterAll, expect, it, vi } from 'vitest';
import { watched } from '../support/instances.ts';
import { CAMPAIGN_COMMANDS } from './model/campaign-commands.ts';
import { CREW_COMMANDS } from './model/crew-commands.ts';
import { GAME_COMMANDS } from './model/game-commands.ts';
import { DAY } from './model/schedule.ts';
import { Season } from './model/season.ts';

const COMMANDS = { ...GAME_COMMANDS, ...CREW_COMMANDS, ...CAMPAIGN_COMMANDS };
/** Any other command has a weight of 1. */
const WEIGHTS = {
  ...{ paper: 10, report: 2, confirm: 4, start: 5, dispute: 2, agreeLate: 3, correct: 2, strike: 5, scribble: 2 },
  ...{ aftermath: 4, revert: 2, revertRevert: 2, leave: 2, comeBack: 3, removeFromStandings: 2, unretire: 2 },
  ...{ propose: 4, editRound: 2, publish: 6, changeSettings: 2, restore: 2 },
};
const KINDS = Object.keys(COMMANDS).flatMap((kind) => Array<string>(WEIGHTS[kind] ?? 1).fill(kind));
const STEPS = 110;

const BOOKS = `standings { name position status reach gamesPlayed wins draws losses crew { reach } }
  rounds { fixtures { status gameId sides { name } } } paperReports { gameId }
  outstanding { aftermaths { name } disputes { gameId } } pastGames(first: 200) { nodes { gameId } }`;

async function expectCampaignToAgree({ campaignId, ledger }: Season, api) {
  const { standings, rounds, paperReports, outstanding, pastGames } = await api.campaign(campaignId, undefined, BOOKS);
  const byName = (value) => Object.fromEntries(standings.map((row) => [row.name, value(row)]));
  expect(byName((row) => [row.status, row.reach, row.gamesPlayed, row.wins, row.draws, row.losses])).toEqual(
    ledger.standings(),
  );
  expect(byName(({ crew }) => crew.reach)).toEqual(byName(({ reach }) => reach));

  const withRow = (names) => [...names].filter((name) => ledger.at('MEMBER', 'LEFT').includes(name)).sort();
  expect(
    rounds.map(({ fixtures }) =>
      fixtures.map(({ sides, status, gameId }) => [withRow(sides.map(({ name }) => name)), status, gameId]),
    ),
  ).toEqual(ledger.schedule.shown().map((round) => round.map(([pair, ...rest]) => [withRow(pair), ...rest])));
  expect(byName(({ position }) => position)).toEqual(ledger.positions());

  const [stored, kept] = [(games) => games.map(({ gameId }) => gameId), (games) => games.map(({ id }) => id)];
  expect(stored(pastGames.nodes)).toEqual(kept(ledger.latestFirst()));
  expect(stored(paperReports)).toEqual(kept(ledger.reports));
  expect(stored(outstanding.disputes)).toEqual(kept(ledger.played.filter(({ disputed }) => disputed)));
  expect(outstanding.aftermaths.map(({ name }) => name).sort()).toEqual(ledger.owing);
}

async function expectSheetsToAgree({ idOf, ledger }: Season, api) {
  const sheets = [...ledger.members, ...ledger.away].map(
    (name) => `${name}: crew(id: "${idOf(name)}") { reach owesAftermath rivals { name ticks unconfirmedTicks } }`,
  );
  for (const [name, sheet] of Object.entries<never>(await api.query(`{ ${sheets.join(' ')} }`))) {
    const { reach, owesAftermath, rivals } = sheet;
    expect([name, reach, owesAftermath]).toEqual([name, ledger.shownReach(name), ledger.crews[name].owed.length > 0]);
    if (!ledger.members.includes(name)) continue;
    const confirmed = rivals.map((rival) => [rival.name, rival.ticks - rival.unconfirmedTicks]);
    const counted = ledger.names.map((other) => [other, ledger.shownTicks(name, other)]);
    const met = (all) => Object.fromEntries(all.filter(([, ticks]) => ticks > 0));
    expect([name, met(confirmed)]).toEqual([name, met(counted)]);
  }
}

async function expectBooksToAgree(season: Season, api = season.api) {
  await expectCampaignToAgree(season, api);
  await expectSheetsToAgree(season, api);
}

afterAll(() => void vi.useRealTimers());

it('after every command of a season, in any order, its books equal a separate ledger', {
  timeout: 240_000 * Number(process.env.SEASONS ?? 1),
}, async () => {
  const used = new Set();
  const first = Number(process.env.FIRST_SEASON ?? 1);
  for (let seed = first; seed < first + Number(process.env.SEASONS ?? 10); seed++) {
    vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2026-03-01T19:00:00Z') });
    const draws = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: STEPS * 20 });
    const pick = (from) => from[draws.pop() % from.length];
    const season = await Season.begin(['A', 'B', 'C', 'D'], pick);
    const done = [];
    try {
      for (let step = 0; step < STEPS; step++) {
        vi.setSystemTime(Date.now() + pick([1000, 1000, DAY / 2, 2 * DAY]));
        done.push(pick(KINDS));
        if ((await COMMANDS[done.at(-1)](season)) === false) done.pop();
        else await expectBooksToAgree(season);
      }
      await expectBooksToAgree(season, watched(season.table));
    } catch (cause) {
      throw new Error(`Season ${seed} went wrong at the last of: ${done.join(', ')}.`, { cause });
    }
    for (const kind of done) used.add(kind);
  }
  expect(used).toEqual(new Set(Object.keys(COMMANDS)));
});
