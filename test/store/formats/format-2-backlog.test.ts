// format-2-backlog.json.gz is what release 0.2.0 stored when, on 20 March 2026, an organiser entered four games of the
// sample crew Red: against Blue on the 1st, and against Green on the 2nd, 4th and 6th. Never edit it.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { watched } from '../../support/instances.ts';
import { forkOf, revivingBytes } from '../../support/items.ts';

const stored = gunzipSync(readFileSync(new URL('format-2-backlog.json.gz', import.meta.url))).toString();
const { key, campaignId, red, blue, items } = JSON.parse(stored, revivingBytes);

// Only after its third game with Green does Red earn Reach for a rematch with Blue.
it.each([
  ['2026-03-05', 2],
  ['2026-03-06', 3],
  ['2026-03-10', 3],
])('a game of %s takes its place among them by their dates, and can be struck again', async (playedOn, reach) => {
  const table = forkOf(items);
  const reachOfRed = async () => (await watched(table).crew(red, undefined, 'reach')).reach;
  const input = { crewId: red, opponentId: blue, playedOn };
  const { game } = await watched(table).mutate('recordPaperGame', input, key, 'game { id }');
  expect(await reachOfRed()).toBe(reach);
  await watched(table).mutate('strikeGame', { campaignId, gameId: game.id }, key);
  expect(await reachOfRed()).toBe(2);
});

it('one of them is taken for a duplicate on the day that it was played, and not on the day that it was entered', async () => {
  const enter = async (playedOn) =>
    (await watched(forkOf(items)).mutate('recordPaperGame', { crewId: red, opponentId: blue, playedOn }, key)).refusal;
  expect(await enter('2026-03-01')).toMatchObject({ code: 'DUPLICATE_GAME' });
  expect(await enter('2026-03-20')).toBeNull();
});

it('a strike of one of them reaches a later game, though that is dated before they were entered', async () => {
  const api = watched(forkOf(items));
  await api.mutate('recordPaperGame', { crewId: red, opponentId: blue, playedOn: '2026-03-10' }, key);
  expect(await api.crew(red, undefined, 'reach')).toEqual({ reach: 3 });
  const { pastGames } = await api.campaign(campaignId, undefined, 'pastGames { nodes { gameId } }');
  await api.mutate('strikeGame', pastGames.nodes[1], key);
  expect(await api.crew(red, undefined, 'reach')).toEqual({ reach: 2 });
});
