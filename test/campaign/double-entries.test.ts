// A game that is entered twice leaves the same sheets whichever entry is struck.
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

  it('comes back if the right date is from before it began', async () => {
    const { red, blue, before, paper, read, strike } = await withAbsence();
    const wrong = await paper(red, blue, { standUpFight: true });
    await paper(red, blue, { standUpFight: true, ...march(2) });
    await strike(wrong);
    expect(await read()).toEqual(before);
  });
});
