// A strike leaves a crew's Reach and absences as if the game had never been entered.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { exported, importFile } from '../files/samples.ts';
import { club } from '../support/club.ts';
import { watched } from '../support/instances.ts';
import { forkOf } from '../support/items.ts';
import { play, TO_PLAY } from '../support/league.ts';

const api = watched(forkOf([]));
const march = (day: number) => ({ playedOn: `2026-03-${String(day).padStart(2, '0')}` });

/** Red has met Green three times, so a second game with Blue earns it Reach and a third does not. */
async function withOldRival() {
  const season = await club(api);
  const { red, organiser, join, paper } = season;
  const green = await join('Green', 210);
  for (const day of [1, 2, 3]) await paper(red, green, march(day));
  return { ...season, green, strike: (gameId: string) => api.mutate('strikeGame', { gameId }, organiser.key) };
}

describe.each([
  ['a first meeting', 0, 2],
  ['a rematch', 1, 3],
])('%s', (_, earlierGames, reach) => {
  async function enteredTwice() {
    const season = await withOldRival();
    const { red, blue, paper } = season;
    if (earlierGames) await paper(red, blue, march(4));
    return { ...season, gameIds: [await paper(red, blue), await paper(red, blue)] };
  }

  it.each([0, 1])('keeps its own Reach when entry %i is struck, and loses it with the other', async (first) => {
    const { gameIds, strike, table } = await enteredTwice();
    await strike(gameIds[first]);
    expect((await table()).Red[0]).toBe(reach);
    await strike(gameIds[1 - first]);
    expect((await table()).Red[0]).toBe(reach - 1);
  });

  it.each([
    ['a member', false],
    ['a crew that has left', true],
  ])('does so across a restore, for %s', async (_, leaves) => {
    const { red, organiser, campaignId, gameIds, own, strike, table } = await enteredTwice();
    if (leaves) await own(red, 'leaveCampaign');
    await strike(gameIds[0]);
    const { campaign } = await importFile(api, organiser.key, await exported(api, 'exportCampaign', campaignId));
    const { pastGames } = await api.campaign(campaign.id, undefined, 'pastGames { nodes { gameId } }');
    await strike(pastGames.nodes[0].gameId);
    expect((await table(campaign.id)).Red[0]).toBe(reach - 1);
  });
});

it('a rematch that is being played when its first meeting is struck gives one Reach', async () => {
  const season = await withOldRival();
  const { red, blue, own, paper, strike, table } = season;
  const entered = await paper(red, blue);
  const gameId = await play(api, season, TO_PLAY);
  await strike(entered);
  await own(blue, 'concedeGame', { gameId });
  expect((await table()).Red[0]).toBe(2);
});

it.each([
  ['ends', 'concedeGame', 3],
  ['is void', 'voidGame', 2],
])('a rematch that is being played when the one before is struck earns its Reach if it %s', async (_, end, reach) => {
  const season = await withOldRival();
  const { red, blue, organiser, paper, own, strike, table } = season;
  await paper(red, blue, march(4));
  const entered = await paper(red, blue);
  const gameId = await play(api, season, TO_PLAY);
  await strike(entered);
  expect((await table()).Red[0]).toBe(3);
  await own({ ...blue, key: end === 'voidGame' ? organiser.key : blue.key }, end, { gameId });
  expect((await table()).Red[0]).toBe(reach);
});

it('any strikes, before a restore or after it, leave the table of a season that never had those games', async () => {
  const game = fc.record({ pair: fc.shuffledSubarray([0, 1, 2], { minLength: 2, maxLength: 2 }), struckAt: fc.nat(4) });
  const reading = fc.constantFrom('FEWER_THAN_EVERY_RIVAL', 'FEWER_THAN_SOME_RIVAL');
  async function seasonOf(games, rematchReach: string) {
    const season = await club(api);
    const crews = [season.red, season.blue, await season.join('Green', 210)];
    await season.organise('editCampaign', { settings: { rematchReach } });
    for (const [i, { pair, struckAt }] of games.entries())
      await season.paper(crews[pair[0]], crews[pair[1]], { externalId: `${struckAt} ${i}` });
    return season;
  }
  const property = fc.asyncProperty(fc.array(game, { minLength: 8, maxLength: 16 }), reading, async (games, rule) => {
    const { organiser, campaignId, table } = await seasonOf(games, rule);
    async function strikeAll(id: string, step: number) {
      const { pastGames } = await api.campaign(id, undefined, 'pastGames { nodes { gameId externalId } }');
      const due = pastGames.nodes.filter(({ externalId }) => externalId.startsWith(`${step} `));
      for (const { gameId } of step ? due : due.reverse()) await api.mutate('strikeGame', { gameId }, organiser.key);
    }
    await strikeAll(campaignId, 0);
    const { campaign } = await importFile(api, organiser.key, await exported(api, 'exportCampaign', campaignId));
    await strikeAll(campaign.id, 1);
    const clean = await seasonOf(
      games.filter(({ struckAt }) => struckAt > 1),
      rule,
    );
    expect(await table(campaign.id)).toEqual(await clean.table());
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

describe('what lasts until the next game', () => {
  async function withAbsence() {
    const season = await withOldRival();
    const { red, own } = season;
    const models = [{ modelId: red.crew.models[1].id, absentForOneGame: true }];
    await own(red, 'recordAftermath', { models, craftedChems: [{ chem: 'JET', doses: 2 }] });
    const read = () =>
      api.crew(red.crewId, undefined, 'lastGameId settleBarred craftedChems { chem doses } models { absent }');
    return { ...season, read, before: await read() };
  }
  const after = (lastGameId: string) => ({
    lastGameId,
    settleBarred: true,
    craftedChems: [],
    models: Array(4).fill({ absent: false }),
  });

  it.each([
    ['again', {}],
    ['again with its right date', march(10)],
  ])('stays ended by a game that is entered %s, and comes back once that is struck too', async (_, date) => {
    const { red, blue, before, paper, read, strike } = await withAbsence();
    const wrong = await paper(red, blue, { standUpFight: true });
    const right = await paper(red, blue, { standUpFight: true, ...date });
    await strike(wrong);
    expect(await read()).toEqual(after(right));
    await strike(right);
    expect(await read()).toEqual(before);
  });

  it('comes back in the row of a crew that has left, and so in its export', async () => {
    const { red, blue, organiser, campaignId, before, edit, own, paper, strike } = await withAbsence();
    await edit(red, { goals: [{ tier: 1, name: 'Sample goal', target: 9, counts: 'GAMES' }] });
    const gameId = await paper(red, blue, { standUpFight: true });
    await own(red, 'leaveCampaign');
    await strike(gameId);
    const { crews } = await importFile(api, organiser.key, await exported(api, 'exportCampaign', campaignId));
    const { lastGameId: _, ...sheet } = before;
    const SHEET = 'settleBarred craftedChems { chem doses } models { absent } goals { marks }';
    expect(await api.crew(crews[0].crewId, undefined, SHEET)).toEqual({ ...sheet, goals: [{ marks: 0 }] });
  });

  it('comes back if the right date is from before it began', async () => {
    const { red, blue, before, paper, read, strike } = await withAbsence();
    const wrong = await paper(red, blue, { standUpFight: true });
    await paper(red, blue, { standUpFight: true, ...march(2) });
    await strike(wrong);
    expect(await read()).toEqual(before);
  });
});
