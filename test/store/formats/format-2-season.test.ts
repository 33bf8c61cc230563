// format-2-season.json.gz is what release 0.2.0 stored, and exported, for two sample crews. `campaignId` has two paper
// games, a game with no result, and in round 2 one whose reported win was disputed. `restoredId` was imported from
// `file` after the paper games; then its round was edited and its later game struck. Never edit it.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { decode, encode } from '../../../src/store/item.ts';
import { importFile } from '../../files/samples.ts';
import { codeOf, watched } from '../../support/instances.ts';
import { forkOf, revivingBytes } from '../../support/items.ts';

const stored = gunzipSync(readFileSync(new URL('format-2-season.json.gz', import.meta.url))).toString();
const { key, campaignId, disputedId, restoredId, restoredGameIds, file, items } = JSON.parse(stored, revivingBytes);
const RECORDS = 'standings { reach gamesPlayed crew { rivals { ticks } } }';
const NO_GAMES = { standings: Array(2).fill({ reach: 0, gamesPlayed: 0, crew: { rivals: [] } }) };

it('a result that was never agreed is disputed, and keeps the season open until it is set', async () => {
  const table = forkOf(items);
  const api = watched(table);
  const WAITING = 'currentRound { fixtures { status } } outstanding { disputes { gameId } }';
  for (const instance of [api, watched(table)])
    expect(await instance.campaign(campaignId, undefined, WAITING)).toEqual({
      currentRound: { fixtures: [{ status: 'DISPUTED' }] },
      outstanding: { disputes: [{ gameId: disputedId }] },
    });
  const close = () => codeOf(api.mutate('closeCampaign', { campaignId, waiveAftermaths: true }, key));
  expect(await close()).toBe('GAMES_UNFINISHED');
  await api.mutate('closeGame', { gameId: disputedId, draw: true }, key);
  expect(await close()).toBe('OK');
});

it('so is one that came before hundreds of games with no result, once its own game is upgraded', async () => {
  const feed = items.filter(({ stream }) => stream.S === `campaign#${campaignId}`).map((item) => decode(item).commit);
  const undecided = feed
    .flatMap(({ events }) => events)
    .find(({ type, game }) => type === 'GameEnded' && !game.result && !game.paper && game.gameId !== disputedId);
  const commit = { version: feed.length + 1, id: 'later', at: Date.now(), events: Array(500).fill(undecided) };
  const later = { ...encode({ stream: `campaign#${campaignId}`, commit }).attributes, format: { N: '2' } };
  const table = forkOf([...items, later]);
  for (const _run of [1, 2]) await watched(table).game(disputedId);
  const { outstanding } = await watched(table).campaign(campaignId, undefined, 'outstanding { disputes { gameId } }');
  expect(outstanding.disputes).toEqual([{ gameId: disputedId }]);
});

it("a restored game's id leads to it, and it can be corrected, and struck by the id that it had", async () => {
  const api = watched(forkOf(items));
  const GAME = 'gameId game { step result { winner { name } } }';
  const read = () =>
    api.campaign(restoredId, key, `pastGames { nodes { ${GAME} } } currentRound { fixtures { ${GAME} } }`);
  const { pastGames, currentRound } = await read();
  const gameId = `${restoredId}-${restoredGameIds[1]}`;
  const listed = [{ gameId, game: { step: 'ENDED', result: { winner: { name: 'Red' } } } }];
  expect([pastGames.nodes, currentRound.fixtures]).toEqual([listed, listed]);

  await api.mutate('closeGame', { gameId, draw: true }, key);
  expect((await read()).pastGames.nodes[0].game.result).toEqual({ winner: null });
  expect(await codeOf(api.mutate('strikeGame', { gameId: restoredGameIds[1] }, key))).toBe('OK');
  expect((await read()).currentRound.fixtures).toEqual([{ gameId: null, game: null }]);
  expect(await api.campaign(restoredId, key, RECORDS)).toEqual(NO_GAMES);
});

it.each([
  ['its export', () => file],
  [
    'an export of its data today',
    async (api) => JSON.parse((await api.http('GET', `/v1/campaigns/${campaignId}/export`)).body),
  ],
])('games that are restored from %s lose their Reach when they are struck', async (_, fileFrom) => {
  const api = watched(forkOf(items));
  const { key: own } = await api.player();
  const { campaign } = await importFile(api, own, await fileFrom(api));
  const { pastGames } = await api.campaign(campaign.id, own, 'pastGames { nodes { gameId } }');
  for (const game of pastGames.nodes) await api.mutate('strikeGame', game, own);
  expect(await api.campaign(campaign.id, own, RECORDS)).toEqual(NO_GAMES);
});

it('an export today says what its refereed games gave', async () => {
  const { body } = await watched(forkOf(items)).http('GET', `/v1/campaigns/${campaignId}/export`);
  expect(JSON.parse(body).games.map(({ sides }) => sides[0].gave)).toMatchObject([
    { firstMeeting: true },
    {},
    { caps: -8 },
    { caps: -8 },
  ]);
});
