// A result that is reported and not agreed stays listed, and keeps the season open, until someone settles it.
import { describe, expect, it } from 'vitest';
import { MAX_CORRECTED_GAMES } from '../../src/campaign/corrections.ts';
import { CROWDED_DISPUTES, MAX_DISPUTES_BY_CREW } from '../../src/campaign/disputes.ts';
import { CAMPAIGN } from '../../src/service/request/kinds.ts';
import { fitsIn, MAX_CAMPAIGN_BYTES } from '../../src/service/writes/campaign-size.ts';
import { exported, fileOf, importFile } from '../files/samples.ts';
import { club } from '../support/club.ts';
import { sampleCrew } from '../support/crews.ts';
import { codeOf, watched } from '../support/instances.ts';
import { forkOf } from '../support/items.ts';
import { play, TO_PLAY } from '../support/league.ts';
import { addToFeed, sampleGames } from '../support/long-campaign.ts';

const table = forkOf([]);
const api = watched(table);

const SKIPPED = [
  ['blue', 'acceptGame'],
  ['red', 'skipSetup'],
  ['blue', 'skipSetup'],
];

/** Red reports its win, and Blue ends the game. */
const dodge = (sides) =>
  play(api, sides, [...SKIPPED, ['red', 'reportResult', { winnerId: sides.red.crewId }], ['blue', 'endGame']]);

async function disputedIds(campaignId: string) {
  const { outstanding } = await watched(table).campaign(campaignId, undefined, 'outstanding { disputes { gameId } }');
  return outstanding.disputes.map(({ gameId }) => gameId);
}

describe.each([
  ['before', ['reportResult', 'endGame', 'declineOffer']],
  ['after', ['endGame', 'reportResult', 'declineOffer']],
])('a win that is reported %s the loser ends the game, and is disputed', (_, moves) => {
  it.each([
    [
      'the loser agrees',
      'PLAYED',
      ({ own, blue, red }, gameId) => own(blue, 'reportResult', { gameId, winnerId: red.crewId }),
    ],
    [
      'an organiser sets it',
      'PLAYED',
      ({ organiser }, gameId) => api.mutate('closeGame', { gameId, draw: true }, organiser.key),
    ],
    ['it is struck', 'TO_PLAY', ({ organiser }, gameId) => api.mutate('strikeGame', { gameId }, organiser.key)],
  ])('is outstanding, and keeps the season open, until %s', async (_, status, settle) => {
    const season = await club(api);
    const { red, blue, own, organise, campaignId } = season;
    await organise('proposeRound', {}, api, '__typename');
    await organise('publishRound', { number: 1 }, api, '__typename');
    const script = moves.map((name) =>
      name === 'reportResult' ? ['red', name, { winnerId: red.crewId }] : ['blue', name],
    );
    const gameId = await play(api, season, [...TO_PLAY, ...script]);
    for (const who of [red, blue]) await own(who, 'recordAftermath');
    const WAITING = 'currentRound { fixtures { status } } outstanding { fixtures { gameId } disputes { gameId } }';

    expect(await api.campaign(campaignId, undefined, WAITING)).toEqual({
      currentRound: { fixtures: [{ status: 'DISPUTED' }] },
      outstanding: { fixtures: [{ gameId }], disputes: [{ gameId }] },
    });
    expect((await organise('closeCampaign')).refusal.message).toMatch(/^No result is agreed for Red against Blue\./);
    await settle(season, gameId);
    expect(await api.campaign(campaignId, undefined, WAITING)).toMatchObject({
      currentRound: { fixtures: [{ status }] },
      outstanding: { disputes: [] },
    });
    expect(await codeOf(organise('closeCampaign'))).toBe('OK');
  });
});

it('a campaign lists a thousand disputes, exports them all, and names a few when it is asked to close', async () => {
  const against = (ref: string) => ({ sides: [{ ref: 'A' }, { ref }], disputed: true });
  const file = fileOf(
    ['A', 'B', 'C'].map((name) => sampleCrew(name)),
    { campaign: { name: 'Sample' }, games: [against('B'), ...Array(999).fill(against('C'))] },
  );
  const { key } = await api.player();
  const campaignId = (await importFile(api, key, file)).campaign.id;
  expect(new Set(await disputedIds(campaignId)).size).toBe(1000);
  const { games } = await exported(api, 'exportCampaign', campaignId);
  expect(games.filter(({ disputed }) => disputed)).toHaveLength(1000);
  expect((await api.mutate('closeCampaign', { campaignId }, key)).refusal.message).toBe(
    `No result is agreed for A against B, ${'A against C, '.repeat(8)}A against C and 990 other games. Set or strike each first.`,
  );
});

it("a crew's own reports fill its room for disputes, and nobody else's", async () => {
  const season = await club(api);
  const { red, blue, own, organiser, campaignId } = season;
  const gameIds = [];
  for (let i = 0; i < MAX_DISPUTES_BY_CREW; i++) gameIds.push(await dodge(season));
  const report = (who, gameId: string, result = { winnerId: who.crewId }) =>
    codeOf(own(who, 'reportResult', { gameId, ...result }));

  // It still plays, changes a report that is listed, and agrees to the other crew's.
  const drawn = await play(api, season, SKIPPED);
  expect(await report(red, drawn)).toBe('LIMIT_EXCEEDED');
  expect(await report(red, gameIds[0], { draw: true })).toBe('OK');
  expect([await report(blue, drawn, { draw: true }), await report(red, drawn, { draw: true })]).toEqual(['OK', 'OK']);

  // What it could not report is not lost: the season stays open until there is room.
  const late = await play(api, season, [...SKIPPED, ['blue', 'endGame']]);
  expect(await report(red, late)).toBe('LIMIT_EXCEEDED');
  const ofBlue = await dodge({ red: blue, blue: red });
  await api.mutate('closeGame', { gameId: gameIds[0], draw: true }, organiser.key);
  expect(await report(red, late)).toBe('OK');
  expect(await disputedIds(campaignId)).toEqual([...gameIds.slice(1), ofBlue, late]);
});

const disputesOf = (games) => games.map((game) => ({ type: 'ResultDisputed', game, reportedBy: 'Another crew' }));

it('however many disputes the others have, a crew has room for one', async () => {
  const season = await club(api);
  await addToFeed(api, season.campaignId, disputesOf(sampleGames([season.red, season.blue], CROWDED_DISPUTES)));
  const gameId = await dodge(season);
  expect((await disputedIds(season.campaignId)).slice(CROWDED_DISPUTES)).toEqual([gameId]);
  await expect(dodge(season)).rejects.toThrow('This crew already waits for agreement on 1 result, and has no room');
});

describe('a file with a great many disputes', () => {
  const names = Array.from({ length: 300 }, (_, i) => `Sample crew ${i}`);
  const fileWith = (length: number) => {
    const sidesOf = (n: number) => [n, n + 1 + Math.floor(n / 300)].map((i) => ({ ref: names[i % 300] }));
    const games = Array.from({ length }, (_, n) => ({ sides: sidesOf(n), disputed: true }));
    const reports = [{ crews: names.slice(0, 2), playedAt: '2026-03-01T12:00:00Z', ref: 'Sample report' }];
    return fileOf(
      names.map((name) => sampleCrew(name)),
      { campaign: { name: 'Sample' }, games, reports },
    );
  };

  it('restores whole, though its campaign is past the size at which joins are refused', async () => {
    const { campaign } = await importFile(api, (await api.player()).key, fileWith(6000));
    const { state } = await api.referee.call({}).streams.get(CAMPAIGN, campaign.id);
    expect(fitsIn(MAX_CAMPAIGN_BYTES, state)).toBe(false);
    expect([state.places.length, state.disputes.length, state.reports.length]).toEqual([300, 6000, 1]);
  });

  it('is refused before anything is written, if no campaign could hold it', async () => {
    const { key } = await api.player();
    const before = table.items.length;
    await expect(importFile(api, key, fileWith(10_000))).rejects.toThrow('are more than a campaign holds');
    expect(table.items).toHaveLength(before);
  });
});

it('with no room left for corrections, a win is still reported, and an organiser settles it and closes', async () => {
  const season = await club(api);
  const { red, blue, own, organise, organiser, campaignId, paper } = season;
  const corrected = sampleGames([red, blue], MAX_CORRECTED_GAMES);
  await addToFeed(
    api,
    campaignId,
    corrected.map((game) => ({ type: 'ResultCorrected', game, was: null, version: 2, byOrganiser: false })),
  );
  const settle = (name: string, input) => codeOf(api.mutate(name, input, organiser.key));
  expect(await settle('strikeGame', { gameId: await paper(red, blue) })).toBe('LIMIT_EXCEEDED');

  const win = { winnerId: red.crewId };
  const reportedLate = await play(api, season, [...SKIPPED, ['blue', 'endGame'], ['red', 'reportResult', win]]);
  expect(await codeOf(own(blue, 'reportResult', { gameId: reportedLate, ...win }))).toBe('LIMIT_EXCEEDED');
  expect(await settle('closeGame', { gameId: reportedLate, ...win })).toBe('OK');
  expect(await settle('strikeGame', { gameId: await dodge(season) })).toBe('OK');
  expect(await codeOf(organise('closeCampaign', { waiveAftermaths: true }))).toBe('OK');
});
