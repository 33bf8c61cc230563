import { describe, expect, it } from 'vitest';
import { fileOf, importFile } from '../files/samples.ts';
import { useApi } from '../support/api.ts';
import { club } from '../support/club.ts';
import { begin, sampleCrew } from '../support/crews.ts';
import { codeOf, tally } from '../support/instances.ts';
import { feedOf, play, WHOLE_GAME } from '../support/league.ts';

const api = useApi();
const ANSWER = 'game { step result { winnerId } } notTakenBack refusal { code }';

async function records() {
  const season = await club(api);
  const { red, blue, organiser, campaignId, sheet, table } = season;
  return {
    ...season,
    strike: (gameId, more = {}, through = api) =>
      through.mutate('strikeGame', { gameId, ...more }, organiser.key, ANSWER),
    // The crews are read first, since their readers finish what a crash left.
    books: async () => [
      await sheet(red),
      await sheet(blue),
      await table(),
      await api.campaign(campaignId, undefined, 'pastGames { nodes { gameId } }'),
    ],
  };
}

describe('striking a game', () => {
  it('that was entered twice leaves the books as after the first, and says why', async () => {
    const { red, blue, campaignId, books, paper, strike } = await records();
    await paper(red, blue, { winnerId: red.crewId });
    const before = await books();
    const twice = await paper(red, blue, { winnerId: red.crewId, standUpFight: true });
    const request = { reason: 'Entered twice.', idempotencyKey: 'strike' };
    const answer = { game: { step: 'VOID', result: null }, notTakenBack: [], refusal: null };
    expect([await strike(twice, request), await strike(twice, request, api.another())]).toEqual([answer, answer]);
    expect(await books()).toEqual(before);
    const { events } = await api.game(twice, undefined, 'events { nodes { summary } }');
    expect(events.nodes.at(-1).summary).toContain('Entered twice.');
    expect(tally(await feedOf(api, campaignId)).GameStruck).toBe(1);
    expect(await codeOf(strike(twice))).toBe('ALREADY_DONE');
  });

  it('that was refereed gives back what was spent, found and missed in it, whatever its result became', async () => {
    const sides = await records();
    const { red, organiser, books, own, strike } = sides;
    await own(red, 'recordAftermath', { caps: 3 });
    const before = await books();
    const gameId = await play(api, sides, WHOLE_GAME);
    await api.mutate('closeGame', { gameId, draw: true }, organiser.key);
    expect((await strike(gameId)).notTakenBack).toEqual([]);
    expect(await books()).toEqual(before);
    expect(await codeOf(api.mutate('closeGame', { gameId, winnerId: red.crewId }, organiser.key))).toBe('WRONG_STEP');
  });

  it("leaves a first meeting's Reach for as long as the crews have a game on record", async () => {
    const { red, blue, paper, strike, table } = await records();
    const [first, second] = [await paper(red, blue), await paper(red, blue)];
    await strike(first);
    expect((await table()).Red).toEqual([1, 1, 0, 0, 0]);
    await strike(second);
    expect((await table()).Red).toEqual([0, 0, 0, 0, 0]);
  });

  it('brings back an absence that it ended', async () => {
    const { red, blue, books, own, paper, strike } = await records();
    await own(red, 'recordAftermath', { models: [{ modelId: red.crew.models[1].id, absentForOneGame: true }] });
    const before = await books();
    await strike(await paper(red, blue));
    expect(await books()).toEqual(before);
  });

  it('leaves ended an absence that a later game would have ended', async () => {
    const { red, blue, own, paper, sheet, strike } = await records();
    await own(red, 'recordAftermath', { models: [{ modelId: red.crew.models[1].id, absentForOneGame: true }] });
    const wrong = await paper(red, blue);
    await paper(red, blue);
    await strike(wrong);
    expect((await sheet(red)).models[1].absent).toBe(false);
  });

  it('says what it could not take back', async () => {
    const { red, blue, own, paper, sheet, strike, table } = await records();
    const gameId = await paper(red, blue, { winnerId: blue.crewId });
    await own(red, 'recordAftermath', { reach: -1 });
    await own(blue, 'leaveCampaign');
    expect((await strike(gameId)).notTakenBack).toEqual([
      "Red's Reach would fall to -1, and stops at 0.",
      expect.stringContaining("Red keeps what it did in this game's Story Phase"),
    ]);
    expect([(await sheet(red)).rivals, (await sheet(blue)).reach, (await table()).Red]).toEqual([
      [],
      0,
      [0, 0, 0, 0, 0],
    ]);
  });

  it('speaks of an aftermath only to the crew that has one', async () => {
    const { red, blue, own, paper, strike } = await records();
    const gameId = await paper(red, blue);
    await own(red, 'recordAftermath', { gameId });
    await paper(red, blue);
    const { notTakenBack } = await strike(gameId);
    expect(notTakenBack.filter((sentence) => sentence.includes('Story Phase'))).toEqual([
      expect.stringMatching(/^Red /),
    ]);
  });

  it('has a REST reply of its own, so that no other carries notTakenBack', async () => {
    const { red, blue, organiser } = await records();
    const post = async (url, body) =>
      JSON.parse(
        (await api.http('POST', url, { authorization: `Bearer ${organiser.key}` }, JSON.stringify(body))).body,
      );
    const recorded = await post('/v1/paper-games', { crewId: red.crewId, opponentId: blue.crewId });
    expect(Object.keys(recorded).sort()).toEqual(['events', 'game']);
    expect((await post(`/v1/games/${recorded.game.id}/strike-game`, {})).notTakenBack).toEqual([]);
  });

  it('while its crews play another reaches them at once, and that one then counts as their first meeting', async () => {
    const { red, blue, organiser, campaignId, paper, sheet, strike, table } = await records();
    const first = await paper(red, blue, { winnerId: red.crewId });
    const { gameId } = await begin(api, red, blue);
    expect(await codeOf(strike(gameId))).toBe('WRONG_STEP');
    expect((await strike(first)).notTakenBack).toEqual([]);
    expect(await table()).toEqual({ Red: [1, 0, 0, 0, 0], Blue: [1, 0, 0, 0, 0] });
    expect(await sheet(red)).toMatchObject({ reach: 1, rivals: [{ ticks: 1 }], lastGameId: null });
    const { body } = await api.http('GET', `/v1/campaigns/${campaignId}/export`);
    expect(JSON.parse(body).crews.map(({ reach = 0, rivals = [] }) => [reach, rivals])).toEqual([
      [0, []],
      [0, []],
    ]);
    await api.mutate('closeGame', { gameId, draw: true }, organiser.key);
    expect(await table()).toEqual({ Red: [1, 1, 0, 1, 0], Blue: [1, 1, 0, 1, 0] });
    expect(await sheet(red)).toMatchObject({ rivals: [{ ticks: 1 }], lastGameId: gameId });
  });

  it('that was imported takes its result and its tick, and needs only its id', async () => {
    const { key } = await api.player();
    const crews = ['A', 'B'].map((name, i) =>
      sampleCrew(name, 200, { reach: 1, rivals: [{ ref: 'BA'[i], ticks: 2 }] }),
    );
    const games = ['A', 'B'].map((winner) => ({ sides: [{ ref: 'A' }, { ref: 'B' }], winner }));
    const { campaign } = await importFile(api, key, fileOf(crews, { campaign: { name: 'Sample' }, games }));
    const read = () =>
      api.campaign(
        campaign.id,
        undefined,
        'pastGames { nodes { gameId } } standings { gamesPlayed wins crew { rivals { ticks } } }',
      );
    const [latest, earlier] = (await read()).pastGames.nodes;
    const strike = (who = key) => api.mutate('strikeGame', latest, who, ANSWER);
    expect(await codeOf(strike((await api.player()).key))).toBe('FORBIDDEN');
    expect(await strike()).toEqual({
      game: { step: 'VOID', result: null },
      notTakenBack: ['A', 'B'].map((name) => expect.stringContaining(`${name} keeps its Goals and absences`)),
      refusal: null,
    });
    expect(await codeOf(strike())).toBe('ALREADY_DONE');
    expect(await read()).toEqual({
      pastGames: { nodes: [earlier] },
      standings: [1, 0].map((wins) => ({ gamesPlayed: 1, wins, crew: { rivals: [{ ticks: 1 }] } })),
    });
  });

  it('or correcting it is refused once the season is closed', async () => {
    const { red, blue, organiser, organise, paper, strike } = await records();
    const gameId = await paper(red, blue);
    await organise('closeCampaign', { waiveAftermaths: true });
    for (const request of [strike(gameId), api.mutate('closeGame', { gameId, draw: true }, organiser.key)])
      expect(await codeOf(request)).toBe('CAMPAIGN_CLOSED');
  });

  it('happens once for requests at the same moment', async () => {
    const { red, blue, books, paper, strike } = await records();
    await paper(red, blue);
    const before = await books();
    const gameId = await paper(red, blue);
    const codes = await Promise.all([1, 2, 3].map(() => codeOf(strike(gameId, {}, api.another()))));
    expect([tally(codes), await books()]).toEqual([{ OK: 1, ALREADY_DONE: 2 }, before]);
  });
});

describe('striking an imported game', () => {
  async function imported() {
    const { key } = await api.player();
    const crews = ['A', 'B'].map((name, i) => sampleCrew(name, 200, { rivals: [{ ref: 'BA'[i], ticks: 2 }] }));
    const games = ['A', 'A'].map((winner) => ({ sides: [{ ref: 'A' }, { ref: 'B' }], winner }));
    const { campaign } = await importFile(api, key, fileOf(crews, { campaign: { name: 'Sample' }, games }));
    const read = (selection) => api.another().campaign(campaign.id, undefined, selection);
    const [latest] = (await read('pastGames { nodes { gameId } }')).pastGames.nodes;
    return {
      strike: (through, more = {}) => through.mutate('strikeGame', { ...latest, ...more }, key, ANSWER),
      standings: async () => (await read('standings { gamesPlayed wins crew { rivals { ticks } } }')).standings,
    };
  }
  const ONE_LEFT = [1, 0].map((wins) => ({ gamesPlayed: 1, wins, crew: { rivals: [{ ticks: 1 }] } }));

  it('happens once for requests at the same moment', async () => {
    const { strike, standings } = await imported();
    const codes = await Promise.all([1, 2, 3].map(() => codeOf(strike(api.another()))));
    expect([tally(codes), await standings()]).toEqual([{ OK: 1, ALREADY_DONE: 2 }, ONE_LEFT]);
  });
});
