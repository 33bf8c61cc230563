// What release 0.2.0 stored of the sample crew Red's games in March 2026: against Blue on the 1st, and against Green on
// the 2nd, 4th and 6th. In format-2-backlog.json.gz an organiser entered all four on the 20th. In format-2-reports.json.gz
// a report against Blue had waited since the 10th as well, or else the game of the 6th was confirmed on the 8th.
// Never edit them.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { watched } from '../../support/instances.ts';
import { forkOf, revivingBytes } from '../../support/items.ts';

const stored = (name) =>
  JSON.parse(gunzipSync(readFileSync(new URL(`format-2-${name}.json.gz`, import.meta.url))).toString(), revivingBytes);
const { key, campaignId, red, blue, items } = stored('backlog');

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

it('an aftermath with no game waits for a report of a game that was played after them', async () => {
  const api = watched(forkOf(items));
  const input = { crewId: red, opponentId: blue, playedOn: '2026-03-10' };
  const { report } = await api.mutate('reportPaperGame', input, key, 'report { gameId }');
  const { refusal } = await api.mutate('recordAftermath', { crewId: red }, key, 'refusal { code gameId }');
  expect(refusal).toEqual({ code: 'GAMES_UNFINISHED', ...report });
});

it('a second aftermath for a later game is not taken for one of theirs', async () => {
  const api = watched(forkOf(items));
  await api.mutate('recordPaperGame', { crewId: red, opponentId: blue, playedOn: '2026-03-15' }, key);
  const aftermath = async () => (await api.mutate('recordAftermath', { crewId: red, reach: 2 }, key)).refusal;
  expect([await aftermath(), await aftermath()]).toMatchObject([null, { code: 'NOT_LAST_GAME' }]);
});

it('a report that waited while they were entered comes after them', async () => {
  const { key, red, blue, gameId, items } = stored('reports').waiting;
  const api = watched(forkOf(items));
  await api.mutate('confirmPaperGame', { gameId, crewId: blue }, key);
  expect(await api.crew(red, undefined, 'reach')).toEqual({ reach: 3 });
});

it('a game comes after one that was reported on its day and confirmed later', async () => {
  const { key, red, blue, items } = stored('reports').confirmedLate;
  const api = watched(forkOf(items));
  await api.mutate('recordPaperGame', { crewId: red, opponentId: blue, playedOn: '2026-03-06' }, key);
  expect(await api.crew(red, undefined, 'reach')).toEqual({ reach: 3 });
});
