// A season that is restored from its export goes on, and is mended, as it would have been on the first server.
import { describe, expect, it, vi } from 'vitest';
import { fileOf, importFile } from '../files/samples.ts';
import { club } from '../support/club.ts';
import { sampleCrew, sampleModel } from '../support/crews.ts';
import { watched } from '../support/instances.ts';
import { forkOf } from '../support/items.ts';
import { play, WHOLE_GAME } from '../support/league.ts';

const api = watched(forkOf([]));

const BOOKS = `standings { name position reach gamesPlayed wins crew {
  reach caps parts scoutingPoints settleBarred owesAftermath chems { chem available } craftedChems { chem doses }
  goals { name marks } rivals { name ticks unconfirmedTicks } models { name absent absentForOneGame } } }
  rounds { fixtures { status sides { name } } }`;

/** `edit` changes the file on its way. */
async function copyOf({ campaignId, key }, edit = (file) => file) {
  const { exportCampaign } = await api.query('query ($id: ID!) { exportCampaign(id: $id) }', { id: campaignId }, key);
  const organiser = await api.player();
  return { key: organiser.key, campaignId: (await importFile(api, organiser.key, edit(exportCampaign))).campaign.id };
}

const originalOf = ({ campaignId, organiser }) => ({ campaignId, key: organiser.key });
const booksOf = ({ campaignId }) => api.campaign(campaignId, undefined, BOOKS);

/** Strikes a game by its place in `pastGames`, and gives what stays. */
async function strike({ campaignId, key }, place = 0) {
  const { pastGames } = await api.campaign(campaignId, undefined, 'pastGames { nodes { gameId } }');
  return (await api.mutate('strikeGame', pastGames.nodes.at(place), key, 'notTakenBack')).notTakenBack;
}

const withoutGains = (file) => JSON.parse(JSON.stringify(file, (key, value) => (key === 'gave' ? undefined : value)));

describe('a restored game strikes as it would have', () => {
  it.each([
    ['the latest first', 0],
    ['the earliest first', -1],
  ])('%s, with all that it gave, after one restore or two', async (_, place) => {
    const season = await club(api);
    const { red, blue, own, edit, paper } = season;
    const [, dead, hurt] = red.crew.models;
    await edit(red, { goals: [{ tier: 1, name: 'Sample goal', target: 9, counts: 'GAMES' }] });
    await paper(red, blue, { standUpFight: true });
    await own(blue, 'waiveStory');
    const models = [{ modelId: hurt.id, absentForOneGame: true }];
    await own(red, 'recordAftermath', {
      models,
      recruits: [sampleModel('Recruit', 30)],
      craftedChems: [{ chem: 'STIMPAK', doses: 1 }],
    });
    await play(api, season, WHOLE_GAME);
    await own(red, 'recordAftermath', { models: [{ modelId: dead.id, dead: true }] });
    // A history that has a snapshot is read another way.
    for (let xp = 1; xp <= 16; xp++) await edit(red, { xp });

    const original = originalOf(season);
    const copy = await copyOf(original);
    const copies = [copy, await copyOf(copy)];
    for (const _game of [1, 2]) {
      const before = await booksOf(original);
      const stays = await strike(original, place);
      expect(await booksOf(original)).not.toEqual(before);
      for (const each of copies)
        expect([await strike(each, place), await booksOf(each)]).toEqual([stays, await booksOf(original)]);
    }
    expect((await booksOf(copy)).standings.map(({ reach }) => reach)).toEqual([0, 0]);
  });

  it('by the rules, from a file that does not say what it gave', async () => {
    const season = await club(api);
    const { red, blue, paper } = season;
    const green = await season.join('Green', 200);
    for (const rival of [blue, blue, blue, green, green]) await paper(red, rival);
    const original = originalOf(season);
    const copy = await copyOf(original, withoutGains);
    const reachOf = async (which) => (await booksOf(which)).standings.map(({ name, reach }) => [name, reach]);
    expect(await reachOf(copy)).toContainEqual(['Red', 3]);
    for (const place of [0, -1, 0, 0, 0]) {
      await strike(original, place);
      expect((await strike(copy, place)).join()).not.toContain('Reach for a rematch');
      expect(await reachOf(copy)).toEqual(await reachOf(original));
    }
  });

  it('or says what it keeps, where that does not follow from the file', async () => {
    const { key } = await api.player();
    const crews = ['A', 'B'].map((name, i) =>
      sampleCrew(name, 200, { reach: 2, rivals: [{ ref: 'BA'[i], ticks: 3 }] }),
    );
    const games = [{ sides: [{ ref: 'A' }, { ref: 'B' }], paper: false }];
    const { campaign } = await importFile(api, key, fileOf(crews, { campaign: { name: 'Sample' }, games }));
    expect(await strike({ campaignId: campaign.id, key })).toEqual(
      ['A', 'B'].map((name) =>
        expect.stringContaining(`${name} keeps its Reach for a rematch, Stash, Scouting Points`),
      ),
    );
  });
});

describe('a restored season', () => {
  it('moves the mark for a win with a corrected result, and takes it back with the game', async () => {
    const season = await club(api);
    const { red, blue, own, edit, paper } = season;
    await edit(red, { goals: [{ tier: 1, name: 'Sample goal', target: 9, counts: 'WINS' }] });
    await paper(red, blue, { winnerId: blue.crewId });
    await own(red, 'recordAftermath');
    const copy = await copyOf(originalOf(season));
    const { pastGames } = await api.campaign(
      copy.campaignId,
      undefined,
      'pastGames { nodes { gameId sides { crewId } } }',
    );
    const [{ gameId, sides }] = pastGames.nodes;
    const marks = async () => (await api.crew(sides[0].crewId, undefined, 'goals { marks }')).goals[0].marks;
    await api.mutate('closeGame', { gameId, winnerId: sides[0].crewId }, copy.key);
    expect(await marks()).toBe(1);
    await strike(copy);
    expect(await marks()).toBe(0);
  });

  it("gives a draft's fixture the game that was entered before the export", async () => {
    const season = await club(api);
    await season.organise('proposeRound', {}, api, '__typename');
    await season.paper(season.red, season.blue);
    const { campaignId, key } = await copyOf(originalOf(season));
    const { round } = await api.mutate('publishRound', { campaignId, number: 1 }, key, 'round { fixtures { status } }');
    expect(round.fixtures).toEqual([{ status: 'PLAYED' }]);
  });

  it('fills the same fixture with a report that waited while a later round was paired', async () => {
    const season = await club(api);
    const { red, blue, own, organise } = season;
    const pair = async (number: number) => {
      await organise(
        'proposeRound',
        { fixtures: [{ crewId: red.crewId, opponentId: blue.crewId }] },
        api,
        '__typename',
      );
      await organise('publishRound', { number }, api, '__typename');
    };
    await pair(1);
    await own(red, 'reportPaperGame', { opponentId: blue.crewId, winnerId: red.crewId }, api, '__typename');
    vi.setSystemTime(Date.now() + 1000);
    await pair(2);
    for (const each of [await copyOf(await copyOf(originalOf(season))), originalOf(season)]) {
      const { paperReports, standings } = await api.campaign(
        each.campaignId,
        undefined,
        'paperReports { gameId } standings { crewId }',
      );
      await api.mutate('confirmPaperGame', { ...paperReports[0], ...standings[0] }, each.key);
      expect((await booksOf(each)).rounds.map(({ fixtures }) => fixtures[0].status)).toEqual(['PLAYED', 'TO_PLAY']);
    }
    vi.useRealTimers();
  });

  it('knows that crews have met in a game with no fixture', async () => {
    const season = await club(api);
    await season.paper(season.red, season.blue);
    const { campaignId, key } = await copyOf(originalOf(season));
    const { round } = await api.mutate('proposeRound', { campaignId }, key, 'round { fixtures { repeat } }');
    expect(round.fixtures).toEqual([{ repeat: true }]);
  });

  it("takes a struck game's Reach out of the tie-break that a removed crew left behind", async () => {
    const season = await club(api);
    const { red, blue, own, organise, paper, join } = season;
    const [green, grey, white] = [await join('Green', 200), await join('Grey', 200), await join('White', 200)];
    await organise('editCampaign', { settings: { tieBreaks: ['OPPONENTS_REACH'] } });
    const fixtures = [
      [red, green],
      [blue, grey],
    ].map(([a, b]) => ({ crewId: a.crewId, opponentId: b.crewId }));
    await organise('proposeRound', { fixtures }, api, '__typename');
    await organise('publishRound', { number: 1 }, api, '__typename');
    await paper(red, green);
    await paper(blue, grey);
    await paper(white, green);
    await own(green, 'leaveCampaign');
    await organise('removeFromStandings', { crewIds: [green.crewId] });
    const copy = await copyOf(await copyOf(originalOf(season)));
    const positions = async (of) =>
      (await booksOf(of)).standings.filter(({ name }) => /Red|Blue/.test(name)).map(({ position }) => position);
    for (const each of [originalOf(season), copy]) {
      expect(await positions(each)).toEqual([1, 2]);
      await strike(each);
      expect(await positions(each)).toEqual([1, 1]);
    }
  });

  it.each([
    ['FEWER_THAN_EVERY_RIVAL', 0, [4, 3, 2, 2, 2, 2, 1, 0]],
    ['FEWER_THAN_EVERY_RIVAL', 4, [6, 5, 3, 3, 2, 2, 1, 0]],
    ['FEWER_THAN_SOME_RIVAL', 4, [6, 6, 5, 4, 3, 2, 1, 0]],
  ])("works out a removed crew's Reach again at each strike (%s, %i ticks from before)", async (rule, ticks, due) => {
    const season = await club(api);
    const { red, blue, organiser, own, organise, paper, join } = season;
    const [green, grey] = [await join('Green', 200), await join('Grey', 200)];
    await organise('editCampaign', { settings: { rematchReach: rule } });
    if (ticks) await own({ ...green, key: organiser.key }, 'correctRivalry', { opponentId: grey.crewId, ticks });
    for (const rival of [red, red, red, red, blue, blue, blue]) await paper(green, rival);
    await own(green, 'leaveCampaign');
    await organise('removeFromStandings', { crewIds: [green.crewId] });
    const lastReach = async ({ campaignId }) => {
      const { exportCampaign } = await api.query('query ($id: ID!) { exportCampaign(id: $id) }', { id: campaignId });
      return exportCampaign.games[0]?.sides[0].lastReach ?? 0;
    };

    const original = originalOf(season);
    const once = await copyOf(original);
    let again = once;
    const reach = [await lastReach(original)];
    for (const place of [-1, -1, 2, -1, 0, -1, 0]) {
      again = await copyOf(again === once ? original : again);
      for (const each of [original, once, again]) await strike(each, Math.min(place, 7 - reach.length));
      reach.push(await lastReach(original));
      expect([await lastReach(once), await lastReach(again)]).toEqual([reach.at(-1), reach.at(-1)]);
    }
    expect(reach).toEqual(due);
  });

  it("works out a removed crew's Reach with the ticks that two sheets agreed on", async () => {
    const season = await club(api);
    const { red, blue, own, edit, organise, paper, join } = season;
    const green = await join('Green', 200);
    await organise('editCampaign', { settings: { rematchReach: 'FEWER_THAN_SOME_RIVAL' } });
    await edit(blue, { rivals: [{ crewId: green.crewId, ticks: 1 }] });
    await edit(green, {
      rivals: [
        { crewId: blue.crewId, ticks: 1 },
        { name: 'Sample Old Guard', ticks: 1 },
      ],
    });
    for (const rival of [red, red, red, blue]) await paper(green, rival);
    await own(green, 'leaveCampaign');
    await organise('removeFromStandings', { crewIds: [green.crewId] });
    for (const each of [await copyOf(originalOf(season)), originalOf(season)]) {
      await strike(each, 1);
      const { exportCampaign } = await api.query('query ($id: ID!) { exportCampaign(id: $id) }', {
        id: each.campaignId,
      });
      expect(exportCampaign.games[0].sides[0].lastReach).toBe(1);
      expect(exportCampaign.otherCrews.map(({ name }) => name)).toEqual(['Green']);
    }
  });

  it("writes a removed crew's other ticks once, with its Rivals' names, whichever of its games is struck", async () => {
    const { key } = await api.player();
    const crews = [{ ...sampleCrew('Green', 200), rivals: [{ ref: 'Old Guard', ticks: 3 }] }, sampleCrew('Red', 200)];
    const file = fileOf(crews, { campaign: { name: 'Sample League' }, otherCrews: [{ name: 'Old Guard' }] });
    const { campaign, crews: made } = await importFile(api, key, file);
    const [crewId, opponentId] = made.map((crew) => crew.crewId);
    for (const _ of [1, 2, 3]) await api.mutate('recordPaperGame', { crewId, opponentId, anotherGame: true }, key);
    await api.mutate('leaveCampaign', { crewId }, key);
    await api.mutate('removeFromStandings', { campaignId: campaign.id, crewIds: [crewId] }, key);

    const copy = await copyOf({ campaignId: campaign.id, key });
    await strike(copy, -1);
    const { exportCampaign } = await api.query('query ($id: ID!) { exportCampaign(id: $id) }', { id: copy.campaignId });
    expect(exportCampaign.games.map(({ sides }) => sides[0].openingTicks)).toEqual([
      [{ ref: expect.any(String), name: 'Old Guard', ticks: 3 }],
      undefined,
    ]);
  });

  it('takes an aftermath with no game for one of the last night, before one from outside the season', async () => {
    const { key } = await api.player();
    const storyPhases = [{ game: 'elsewhere' }, { game: 'first', standUpFight: true }];
    const crews = [{ ...sampleCrew('Red', 200), storyPhases }, sampleCrew('Blue', 200)];
    const sides = [{ ref: 'Red' }, { ref: 'Blue' }];
    const games = ['first', 'second'].map((ref) => ({ ref, sides, playedAt: '2026-03-14' }));
    const imported = await importFile(api, key, fileOf(crews, { campaign: { name: 'Sample League' }, games }));
    const input = { crewId: imported.crews[0].crewId, homeTurf: 'CITY_RUINS' };
    expect((await api.mutate('recordAftermath', input, key)).refusal.code).toBe('SETTLE_BARRED');
  });

  it("gives a Story Phase its game's id only if a later page brings that game", async () => {
    const { key } = await api.player();
    const storyPhases = [{ game: 'elsewhere' }, { game: 'listed' }];
    const former = Array.from({ length: 410 }, (_, i) => ({ ...sampleCrew(`Sample ${i}`, 200), left: true }));
    const games = [{ ref: 'listed', sides: [{ ref: 'Red' }, { ref: 'Sample 0' }], playedAt: '2026-03-14' }];
    const crews = [{ ...sampleCrew('Red', 200), storyPhases }, ...former];
    const { campaign } = await importFile(api, key, fileOf(crews, { campaign: { name: 'Sample League' }, games }));

    const organiser = await api.player();
    const query = 'query ($id: ID!, $after: String) { exportCampaign(id: $id, after: $after) }';
    const first = (await api.query(query, { id: campaign.id, after: 'start' }, key)).exportCampaign;
    const last = (await api.query(query, { id: campaign.id, after: first.nextPage }, key)).exportCampaign;
    const [red] = (await importFile(api, organiser.key, first)).crews;
    const copy = await importFile(api, organiser.key, last);
    const { pastGames } = await api.campaign(copy.campaign.id, undefined, 'pastGames { nodes { gameId } }');
    const { storiesOwed } = await api.crew(red.crewId, undefined, 'storiesOwed { gameId }');
    expect(storiesOwed).toEqual([{ gameId: null }, ...pastGames.nodes]);
  });

  it('keeps the ticks and the tie-break that a removed crew left behind', async () => {
    const season = await club(api);
    const { red, blue, own, organise, paper, join } = season;
    const [green, grey] = [await join('Green', 200), await join('Grey', 200)];
    const fixtures = [{ crewId: red.crewId, opponentId: green.crewId }];
    await organise('editCampaign', { settings: { tieBreaks: ['OPPONENTS_REACH'] } });
    await organise('proposeRound', { fixtures }, api, '__typename');
    await organise('publishRound', { number: 1 }, api, '__typename');
    await paper(red, green);
    await paper(blue, grey);
    await own(green, 'recordAftermath', { reach: 5 });
    await own(green, 'leaveCampaign');
    await organise('removeFromStandings', { crewIds: [green.crewId] });
    const books = await booksOf(season);
    expect(books.standings.map(({ name, position }) => [name, position]).slice(0, 2)).toEqual([
      ['Red', 1],
      ['Blue', 2],
    ]);
    expect(await booksOf(await copyOf(originalOf(season)))).toEqual(books);
  });
});
