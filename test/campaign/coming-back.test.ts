// What happens to a crew while it is out of its campaign's sight: away, or between two seasons.
import { describe, expect, it } from 'vitest';
import { club } from '../support/club.ts';
import { watched } from '../support/instances.ts';
import { forkOf } from '../support/items.ts';

const api = watched(forkOf([]));

async function namesIn({ campaign }) {
  const { standings } = await api.campaign(campaign.id, undefined, 'standings { name }');
  return standings.map(({ name }) => name).sort();
}

describe.each([
  ['before', ['leaveCampaign', 'closeCampaign']],
  ['after', ['closeCampaign', 'leaveCampaign']],
])('a crew that leaves %s the close, and joins a later season by its code', (_, steps) => {
  it.each([
    [[false], 3],
    [[true], 0],
    [[true, false], 0],
  ])('with Reach reset %j, has %i', async (resets, reach) => {
    const { red, blue, organiser, campaignId, own, organise, paper, table } = await club(api);
    await paper(red, blue);
    for (const step of steps)
      await (step === 'leaveCampaign' ? own(red, step) : organise(step, { waiveAftermaths: true }));
    await own(red, 'recordAftermath', { reach: 2 });
    let next = { campaign: { id: campaignId }, joinCode: '' };
    for (const resetReach of resets)
      next = await api.mutate(
        'startNextSeason',
        { campaignId: next.campaign.id, name: 'Next', resetReach },
        organiser.key,
      );
    await own(red, 'joinCampaign', { joinCode: next.joinCode });
    expect((await table(next.campaign.id)).Red[0]).toBe(reach);
    const { feed } = await api.campaign(next.campaign.id, undefined, 'feed { nodes { summary } }');
    expect(feed.nodes.at(-1).summary).toMatch(/^Red rejoins the campaign, after a change to its Reach/);
  });
});

describe('between seasons', () => {
  it('a crew whose retirement is reverted carries on, and one that stays retired does not', async () => {
    const { red, blue, own, organise } = await club(api);
    const { version } = (await own(red, 'retireCrew')).crew;
    await own(blue, 'retireCrew');
    await organise('closeCampaign');
    await own(red, 'revertCrewChange', { version });
    expect(await namesIn(await organise('startNextSeason', { name: 'Next' }))).toEqual(['Red']);
  });

  it("a crew that takes another's name gets a number, and the other keeps it", async () => {
    const { red, blue, join, edit, organise, sheet } = await club(api);
    const green = await join('Green', 200);
    await organise('closeCampaign');
    for (const who of [red, green]) await edit(who, { name: 'Blue' });
    expect(await namesIn(await organise('startNextSeason', { name: 'Next' }))).toEqual(['Blue', 'Blue 2', 'Blue 3']);
    expect((await sheet(blue)).name).toBe('Blue');
  });

  it('a crew can take a name that another has given up', async () => {
    const { red, blue, edit, organise } = await club(api);
    await organise('closeCampaign');
    await edit(blue, { name: 'Navy' });
    await edit(red, { name: 'Blue' });
    expect(await namesIn(await organise('startNextSeason', { name: 'Next' }))).toEqual(['Blue', 'Navy']);
  });
});

describe('a Captive goes free', () => {
  const capture = ({ red, blue, own }) =>
    own(red, 'recordAftermath', { models: [{ modelId: red.crew.models[1].id, capturedBy: blue.crewId }] });

  it.each(['retireCrew', 'leaveCampaign'])("that is recorded after its captor's %s", async (name) => {
    const season = await club(api);
    await season.own(season.blue, name);
    expect((await capture(season)).crew.models[1].captiveOf).toBeNull();
  });

  it.each([
    ['meanwhile', () => ({})],
    ['and lost its row', ({ organise, blue }) => organise('removeFromStandings', { crewIds: [blue.crewId] })],
    ['in an earlier season', ({ organise }) => organise('startNextSeason', { name: 'Next' })],
  ])('when its crew returns, if its captor has left %s', async (_, meanwhile) => {
    const season = await club(api);
    const { red, blue, own, sheet } = season;
    await capture(season);
    for (const who of [red, blue]) await own(who, 'leaveCampaign');
    expect((await sheet(red)).models[1].captiveOf).toBe(blue.crewId);
    const { joinCode = season.joinCode } = await meanwhile(season);
    await own(red, 'joinCampaign', { joinCode });
    expect((await sheet(red)).models[1].captiveOf).toBeNull();
  });
});

it.each([true, false])('a Captive stays held as both crews are carried over (closed first: %s)', async (closes) => {
  const { red, blue, own, organise, sheet } = await club(api);
  await own(red, 'recordAftermath', { models: [{ modelId: red.crew.models[1].id, capturedBy: blue.crewId }] });
  if (closes) await organise('closeCampaign');
  await organise('startNextSeason', { name: 'Next' });
  expect((await sheet(red)).models[1].captiveOf).toBe(blue.crewId);
});
