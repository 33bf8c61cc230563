// A game counts from when it was played, however late it is entered or confirmed.
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { exported, fileOf, importFile } from '../files/samples.ts';
import { club } from '../support/club.ts';
import { sampleCrew } from '../support/crews.ts';
import { codeOf, watched } from '../support/instances.ts';
import { forkOf } from '../support/items.ts';

const api = watched(forkOf([]));
const march = (day: number) => ({ playedOn: `2026-03-${String(day).padStart(2, '0')}` });
const at = (time: string) => vi.setSystemTime(Date.parse(`2026-03-${time}:00Z`));
const pair = (a, b) => ({ crewId: a.crewId, opponentId: b.crewId });

afterEach(() => void vi.useRealTimers());

/** What the organiser, who may act for any crew, does in one campaign. */
function running({ campaignId, key, red, blue, green }) {
  const send = (name, input, selection = 'refusal { code gameId }') => api.mutate(name, input, key, selection);
  const read = (fields) => api.campaign(campaignId, key, fields);
  return {
    ...{ key, red, blue, green, send, read },
    round: (name, input = {}, selection?) => send(name, { campaignId, ...input }, selection),
    enter: async (a, b, more = {}) =>
      (await send('recordPaperGame', { ...pair(a, b), anotherGame: true, ...more }, 'game { id }')).game.id,
    report: async (a, b, more = {}) =>
      (await send('reportPaperGame', { ...pair(a, b), winnerId: a.crewId, ...more }, 'report { gameId }')).report
        .gameId,
    async confirmFirst() {
      const [{ gameId }] = (await read('paperReports { gameId }')).paperReports;
      return codeOf(send('confirmPaperGame', { gameId, crewId: red.crewId }));
    },
    aftermath: (input = {}) => send('recordAftermath', { crewId: red.crewId, ...input }),
    owed: async () => (await api.crew(red.crewId, key, 'storiesOwed { gameId opponentName }')).storiesOwed,
    reach: async () => Object.fromEntries((await read('standings { name reach }')).standings.map(Object.values)),
    fixtures: async () =>
      (await read('rounds { fixtures { gameId } }')).rounds.map(({ fixtures }) => fixtures[0].gameId),
    async restored() {
      const { exportCampaign } = await api.query(
        'query ($id: ID!) { exportCampaign(id: $id) }',
        { id: campaignId },
        key,
      );
      const { campaign, crews } = await importFile(api, key, exportCampaign);
      return running({ campaignId: campaign.id, key, red: crews[0], blue: crews[1], green: crews[2] });
    },
  };
}

async function newSeason() {
  vi.useFakeTimers({ toFake: ['Date'] });
  at('01T10:00');
  const season = await club(api);
  return running({ ...season, key: season.organiser.key, green: await season.join('Green', 210) });
}

describe('Reach', () => {
  it('is the same whenever a report is confirmed', async () => {
    const { red, blue, green, enter, report, confirmFirst, reach } = await newSeason();
    for (const rival of [blue, green]) await enter(red, rival);
    at('07T19:00');
    const gameId = await report(red, blue);
    for (const time of ['14T19:00', '21T19:00']) {
      at(time);
      await enter(red, green);
    }
    await confirmFirst();
    expect(await reach()).toEqual({ Red: 2, Blue: 1, Green: 1 });
    const { sides, events } = await api.game(gameId, undefined, 'sides { reach } events { nodes { summary } }');
    expect(sides).toEqual([{ reach: 2 }, { reach: 1 }]);
    expect(JSON.stringify(events)).toContain('other games of Red, whose Reach is worked out again');
  });

  it('is that of the order of play, in any order of entry, with strikes and a restore on the way', async () => {
    const game = fc.record({
      sides: fc.shuffledSubarray(['red', 'blue', 'green'], { minLength: 2, maxLength: 2 }),
      turn: fc.nat(99),
      struckAfter: fc.option(fc.nat(5), { freq: 2 }),
    });
    const games = fc.array(game, { minLength: 8, maxLength: 16 });
    const reading = fc.constantFrom('FEWER_THAN_EVERY_RIVAL', 'FEWER_THAN_SOME_RIVAL');
    async function reachAfter(entries, rematchReach: string, restoreAt?: number) {
      let season = await newSeason();
      at('28T19:00');
      await season.round('editCampaign', { settings: { rematchReach } });
      for (const [i, { sides, day }] of entries.entries()) {
        if (i === restoreAt) season = await season.restored();
        await season.enter(season[sides[0]], season[sides[1]], { ...march(day), externalId: `${day}` });
        const due = entries.filter(
          ({ struckAfter }, n) => struckAfter !== null && Math.min(n + struckAfter, entries.length - 1) === i,
        );
        for (const { gameId, externalId } of (await season.read('pastGames { nodes { gameId externalId } }')).pastGames
          .nodes)
          if (due.some((each) => `${each.day}` === externalId)) await season.send('strikeGame', { gameId });
      }
      return season.reach();
    }
    const property = fc.asyncProperty(games, reading, fc.nat(16), async (given, rule, restoreAt) => {
      const played = given.map((each, i) => ({ ...each, day: i + 1 }));
      const entered = played.toSorted((a, b) => a.turn - b.turn);
      const standing = played.filter(({ struckAfter }) => struckAfter === null);
      expect(await reachAfter(entered, rule, restoreAt)).toEqual(await reachAfter(standing, rule));
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

describe.each([
  ['on its own server', (season) => season],
  ['after a restore', (season) => season.restored()],
])('%s', (_, moved) => {
  it.each([
    ['with no date', {}, '14T19:00', '14T21:00'],
    ['with its date, after midnight in UTC', march(14), '15T01:00', '15T03:00'],
  ])('a report %s ends nothing that began in the next game of that date', async (_, date, first, second) => {
    const before = await newSeason();
    at(first);
    await before.report(before.red, before.blue, date);
    at(second);
    await before.enter(before.red, before.green, { ...march(14), standUpFight: true });
    const models = [{ modelId: before.red.crew.models[1].id, absentForOneGame: true }];
    await before.aftermath({ models, craftedChems: [{ chem: 'STIMPAK', doses: 1 }] });
    at('15T15:00');
    const { red, confirmFirst } = await moved(before);
    expect(await confirmFirst()).toBe('OK');
    expect(await api.crew(red.crewId, undefined, 'settleBarred craftedChems { chem } models { absent }')).toEqual({
      settleBarred: true,
      craftedChems: [{ chem: 'STIMPAK' }],
      models: [false, true, false, false].map((absent) => ({ absent })),
    });
  });

  it("an aftermath with no game is refused while only an older game's is owed, and names that", async () => {
    const before = await newSeason();
    await before.enter(before.red, before.blue);
    at('14T19:00');
    await before.enter(before.red, before.green);
    await before.aftermath();
    const { red, key, aftermath, owed, reach } = await moved(before);
    const [{ gameId }] = await owed();
    expect((await aftermath({ reach: 2 })).refusal).toEqual({ code: 'NOT_LAST_GAME', gameId });
    const { legalActions } = await api.crew(red.crewId, key, 'legalActions { mutation options { input } }');
    expect(legalActions).toContainEqual({ mutation: 'recordAftermath', options: [{ input: { gameId } }] });
    await aftermath({ gameId, reach: 2 });
    expect([await owed(), (await reach()).Red]).toEqual([[], 4]);
  });

  it('an aftermath with no game is for the latest, not for a forgotten game that was entered since', async () => {
    const before = await newSeason();
    at('14T19:00');
    await before.enter(before.red, before.green, { standUpFight: true });
    await before.enter(before.red, before.blue, march(7));
    const { aftermath, owed } = await moved(before);
    expect((await aftermath({ homeTurf: 'CITY_RUINS' })).refusal.code).toBe('SETTLE_BARRED');
    await aftermath();
    expect(await owed()).toMatchObject([{ opponentName: 'Blue' }]);
  });

  it("two aftermaths settle a night's two games, though last week's report still waits", async () => {
    const before = await newSeason();
    await before.report(before.red, before.blue);
    at('14T19:00');
    await before.enter(before.red, before.green);
    const { red, green, enter, aftermath, owed } = await moved(before);
    at('14T21:00');
    await enter(red, green);
    expect([await aftermath(), await aftermath(), await owed()]).toEqual([{ refusal: null }, { refusal: null }, []]);
  });

  it('a report fills the round that replaced the draft of its night', async () => {
    const before = await newSeason();
    await before.round('proposeRound', { fixtures: [pair(before.red, before.green)] });
    await before.report(before.red, before.blue);
    at('01T11:00');
    await before.round('removeRound', { number: 1 });
    const { red, blue, round, confirmFirst, fixtures } = await moved(before);
    await round('proposeRound', { fixtures: [pair(red, blue)] });
    await round('publishRound', { number: 1 });
    await confirmFirst();
    expect(await fixtures()).toEqual([expect.any(String)]);
  });
});

it("an aftermath with no game is for a file's `owesAftermath`, not for a forgotten game that was entered since", async () => {
  const { key } = await api.player();
  const crews = [{ ...sampleCrew('Red', 200), settleBarred: true }, sampleCrew('Blue', 200)];
  const games = [{ sides: [{ ref: 'Red' }, { ref: 'Blue' }], playedAt: '2026-03-14' }];
  const imported = await importFile(api, key, fileOf(crews, { campaign: { name: 'Sample League' }, games }));
  const [red, blue] = imported.crews;
  const { enter, aftermath, owed } = running({ campaignId: imported.campaign.id, key, red, blue });
  const gameId = await enter(red, blue, march(7));
  expect((await aftermath({ homeTurf: 'CITY_RUINS' })).refusal.code).toBe('SETTLE_BARRED');
  await aftermath();
  expect(await owed()).toMatchObject([{ gameId }]);
});

describe('a fixture whose report waits', () => {
  async function reported() {
    const season = await newSeason();
    const { red, blue, round, report } = season;
    await round('proposeRound', { fixtures: [pair(red, blue)] });
    await round('publishRound', { number: 1 });
    const gameId = await report(red, blue);
    at('04T19:00');
    return { ...season, gameId };
  }

  it('is not taken by a rematch, whether refereed, entered or reported', async () => {
    const { red, blue, gameId, send, report, confirmFirst, fixtures } = await reported();
    const rematch = { gameId: await report(blue, red, march(3)), crewId: red.crewId };
    const refused = { refusal: { code: 'GAMES_UNFINISHED', gameId } };
    expect(await api.mutate('startGame', pair(blue, red), blue.key, 'refusal { code gameId }')).toEqual(refused);
    expect(await send('recordPaperGame', { ...pair(blue, red), anotherGame: true })).toEqual(refused);
    expect(await send('confirmPaperGame', rematch)).toEqual(refused);
    expect(await codeOf(api.mutate('startGame', { ...pair(blue, red), practice: true }, blue.key))).toBe('OK');
    expect([await confirmFirst(), await confirmFirst(), await fixtures()]).toEqual(['OK', 'OK', [gameId]]);
  });

  it('is not taken by a rematch while its round is a draft, or while a wrong game fills it', async () => {
    const { red, blue, send, round, enter, report, confirmFirst, fixtures } = await newSeason();
    await round('proposeRound', { fixtures: [pair(red, blue)] });
    const wrong = await enter(red, blue);
    const gameId = await report(red, blue, { anotherGame: true });
    at('04T19:00');
    const rematch = () => codeOf(api.mutate('startGame', pair(blue, red), blue.key));
    expect(await rematch()).toBe('GAMES_UNFINISHED');
    await round('publishRound', { number: 1 });
    expect(await rematch()).toBe('GAMES_UNFINISHED');
    await send('strikeGame', { gameId: wrong });
    expect([await confirmFirst(), await fixtures(), await rematch()]).toEqual(['OK', [gameId], 'OK']);
  });

  it('is not one that was published after the report, on the same night', async () => {
    const { red, blue, round, report, confirmFirst, fixtures } = await newSeason();
    await round('proposeRound', { fixtures: [pair(red, blue)] });
    await round('publishRound', { number: 1 });
    at('08T19:00');
    await round('proposeRound', { fixtures: [pair(red, blue)] });
    const gameId = await report(red, blue);
    at('08T21:00');
    await round('publishRound', { number: 2 });
    expect([await confirmFirst(), await fixtures()]).toEqual(['OK', [gameId, null]]);
  });

  it('is still to be played if the report came before any round', async () => {
    const { red, blue, round, report } = await newSeason();
    await report(red, blue);
    await round('proposeRound', { fixtures: [pair(red, blue)] });
    await round('publishRound', { number: 1 });
    expect((await api.query('{ me { toDo { kind } } }', {}, red.key)).me.toDo).toEqual([{ kind: 'FIXTURE' }]);
    expect(await codeOf(api.mutate('startGame', pair(blue, red), blue.key))).toBe('OK');
  });

  it("does not hold the same crews' fixture in a later draft", async () => {
    const { red, blue, round, report } = await newSeason();
    await round('proposeRound', { fixtures: [pair(red, blue)] });
    await round('publishRound', { number: 1 });
    at('08T19:00');
    await round('proposeRound', { fixtures: [pair(red, blue)] });
    await report(red, blue, march(1));
    const edited = await round('editRound', { number: 2, away: [blue.crewId] }, 'round { away { name } }');
    expect(edited.round.away).toEqual([{ name: 'Blue' }]);
  });

  it('is not reported again days later with no date, even for the same crew', async () => {
    const { red, blue, gameId, send } = await reported();
    expect((await send('reportPaperGame', pair(red, blue))).refusal).toEqual({ code: 'DUPLICATE_GAME', gameId });
  });
});

describe('a crew that moves in a file of its own', () => {
  const exportCrew = (crewId) => exported(api, 'exportCrew', crewId);
  const ABSENT = { absent: true, settleBarred: true };
  const NEXT_GAME_PLAYED = { absent: false, settleBarred: false };

  /** Red's file, after a Stand-up Fight on the 14th that left a model Absent for one game. */
  async function fileOfRed(move = (season) => season) {
    const season = await newSeason();
    at('14T19:00');
    await season.enter(season.red, season.blue, { standUpFight: true });
    await season.aftermath({ models: [{ modelId: season.red.crew.models[1].id, absentForOneGame: true }] });
    at('20T19:00');
    return exportCrew((await move(season)).red.crewId);
  }

  async function arrived(file) {
    const { key } = await api.player();
    const crews = [...file.crews, sampleCrew('Grey', 200)];
    const imported = await importFile(api, key, { ...file, crews, campaign: { name: 'Sample Cup' } });
    const [red, blue] = imported.crews;
    async function state() {
      const { models, settleBarred } = await api.crew(red.crewId, key, 'settleBarred models { absent }');
      return { absent: models[1].absent, settleBarred };
    }
    return { ...running({ campaignId: imported.campaign.id, key, red, blue }), state, warnings: imported.warnings };
  }

  it.each([
    ['from its first server', () => fileOfRed()],
    ['from a restored season', () => fileOfRed((season) => season.restored())],
    ['for a second time', async () => exportCrew((await arrived(await fileOfRed())).red.crewId)],
  ])('%s, keeps its latest game when an earlier one is entered or struck', async (_, file) => {
    const { red, blue, enter, send, state } = await arrived(await file());
    const gameId = await enter(red, blue, march(7));
    expect(await state()).toEqual(ABSENT);
    await send('strikeGame', { gameId });
    expect(await state()).toEqual(ABSENT);
    await enter(red, blue, march(16));
    expect(await state()).toEqual(NEXT_GAME_PLAYED);
  });

  it('does not wait for a latest game that is still to come', async () => {
    const file = await fileOfRed();
    file.crews[0].lastPlayedAt = '2062-03-14';
    const { red, blue, enter, state, warnings } = await arrived(file);
    expect(warnings).toContainEqual(expect.objectContaining({ code: 'NOT_USED' }));
    await enter(red, blue, march(16));
    expect(await state()).toEqual(NEXT_GAME_PLAYED);
  });
});
