// A campaign counts the ticks of its own games and organisers. No route lets a player bring others.
import { describe, expect, it } from 'vitest';
import { exported, fileOf, importFile, importSheet } from '../files/samples.ts';
import { club } from '../support/club.ts';
import { entrant, sampleCrew } from '../support/crews.ts';
import { watched } from '../support/instances.ts';
import { forkOf } from '../support/items.ts';

const api = watched(forkOf([]));
const GHOSTS = { rivals: [{ name: 'Sample ghosts', ticks: 50 }] };
const against = ({ crewId }, ticks: number) => ({ rivals: [{ crewId, ticks }] });

async function secondCrew({ key }, more = {}) {
  return { key, crewId: (await api.mutate('createCrew', sampleCrew('Puppet', 200, more), key)).crew.id };
}

/** Each gives a crew that is in the campaign, and that has tried to make some other Rival its most frequent. */
const ROUTES = {
  'a new crew, on paper': async ({ enter }) => enter(await entrant(api, 'Green', 200, GHOSTS)),
  'a new crew, against another of its player': async ({ enter, red }) => enter(await secondCrew(red, against(red, 50))),
  async 'a crew file of two crews'({ enter }) {
    const { key } = await api.player();
    const pair = ['A', 'B'].map((name, i) => sampleCrew(name, 200, { rivals: [{ ref: 'BA'[i], ticks: 50 }] }));
    const [a, b] = (await importFile(api, key, fileOf(pair))).crews;
    await enter({ key, crewId: b.crewId });
    return enter({ key, crewId: a.crewId });
  },
  async "games between one player's crews elsewhere"({ enter, own }) {
    const green = await entrant(api, 'Green');
    const puppet = await secondCrew(green);
    for (let i = 0; i < 3; i++) await own(green, 'recordPaperGame', { opponentId: puppet.crewId, anotherGame: true });
    await enter(puppet);
    return enter(green);
  },
  async 'both sheets of one player, and then a game'({ enter, red, edit, paper }) {
    const puppet = await enter(await secondCrew(red, against(red, 50)));
    await edit(red, against(puppet, 50));
    await paper(red, puppet);
    return red;
  },
  async 'an edit while it is away'({ enter, red, own, edit }) {
    await own(red, 'leaveCampaign');
    await edit(red, GHOSTS);
    return enter(red);
  },
  async "a campaign of the player's own"({ enter, red, own, edit }) {
    await own(red, 'leaveCampaign');
    const { joinCode } = await api.mutate('createCampaign', { name: 'Elsewhere' }, red.key);
    await own(red, 'joinCampaign', { joinCode });
    await edit(red, GHOSTS);
    await own(red, 'leaveCampaign');
    return enter(red);
  },
  async 'an edit between two seasons'({ red, edit, organise }) {
    await organise('closeCampaign');
    await edit(red, GHOSTS);
    await organise('startNextSeason', { name: 'Sample League II' });
    return red;
  },
};

async function season() {
  const made = await club(api);
  const enter = async (who) => {
    expect((await made.own(who, 'joinCampaign', { joinCode: made.joinCode })).refusal).toBeNull();
    return who;
  };
  return { ...made, enter };
}

async function rematchReach({ blue, paper, sheet }, who) {
  await paper(who, blue);
  const { reach } = await sheet(who);
  await paper(who, blue);
  return (await sheet(who)).reach - reach;
}

describe('OWN_TICKS: a rematch earns no Reach for ticks that came by', () => {
  it.each(Object.entries(ROUTES))('%s', async (_, route) => {
    const made = await season();
    expect(await rematchReach(made, await route(made))).toBe(0);
  });
});

it('ticks that a crew brings stay on its sheet, and count once an organiser sets them', async () => {
  const made = await season();
  const { red, organiser, enter, own, sheet } = made;
  const green = await enter(await entrant(api, 'Green', 200, against(red, 4)));
  expect((await sheet(green)).rivals).toEqual([{ name: 'Red', ticks: 4, unconfirmedTicks: 4 }]);
  await own({ ...green, key: organiser.key }, 'correctRivalry', { opponentId: red.crewId, ticks: 4 });
  await own(green, 'leaveCampaign');
  expect(await rematchReach(made, await enter(green))).toBe(1);
});

it('so do those against a Rival on paper', async () => {
  const made = await season();
  const green = await made.enter(await entrant(api, 'Green', 200, GHOSTS));
  const input = { opponentId: green.crew.rivals[0].crewId, ticks: 50 };
  await made.own({ ...green, key: made.organiser.key }, 'correctRivalry', input);
  expect(await rematchReach(made, green)).toBe(1);
});

it('two crews that have met elsewhere go on from there, and a strike takes no Reach that they never had', async () => {
  const { organiser, enter, paper, sheet } = await season();
  const green = await entrant(api, 'Green', 200, { reach: 1 });
  const puppet = await secondCrew(green);
  await api.mutate('recordPaperGame', { crewId: green.crewId, opponentId: puppet.crewId }, green.key);
  const gameId = await paper(await enter(green), await enter(puppet));
  expect(await sheet(green)).toMatchObject({ reach: 2, rivals: [{ ticks: 2, unconfirmedTicks: 1 }] });
  await api.mutate('strikeGame', { gameId }, organiser.key);
  expect(await sheet(green)).toMatchObject({ reach: 2, rivals: [{ ticks: 1, unconfirmedTicks: 1 }] });
});

describe("a player's own ticks stay unconfirmed", () => {
  const ticksOf = async ({ crewId }) =>
    (await api.crew(crewId, undefined, 'rivals { ticks unconfirmedTicks }')).rivals.map(Object.values);

  it('when an organiser reverts a later edit, which brings back only what the campaign counted', async () => {
    const { red, blue, organiser, edit, own, version } = await club(api);
    const asOrganiser = { ...red, key: organiser.key };
    const revertLatest = async () => own(asOrganiser, 'revertCrewChange', { version: await version(red) });
    await edit(red, against(blue, 2), organiser.key);
    await edit(red, against(blue, 50));
    for (const [ticks, { key }] of [
      [49, red],
      [51, organiser],
      [0, organiser],
    ]) {
      await edit(red, against(blue, ticks), key);
      await revertLatest();
      expect(await ticksOf(red)).toEqual([[50, 48]]);
    }
  });

  it('when an organiser reverts an edit from before the crew joined', async () => {
    const { organiser, joinCode, edit, own, version } = await club(api);
    const green = await entrant(api, 'Green', 200, GHOSTS);
    await edit(green, { rivals: [] });
    const rubbedOut = await version(green);
    await own(green, 'joinCampaign', { joinCode });
    await own({ ...green, key: organiser.key }, 'revertCrewChange', { version: rubbedOut });
    expect(await ticksOf(green)).toEqual([[50, 50]]);
  });

  it('in a campaign that is made from the exported sheet', async () => {
    const { red, blue, organiser, campaignId, edit, paper } = await club(api);
    await paper(red, blue);
    await edit(red, against(blue, 50));
    const sheet = await exported(api, 'exportRosters', campaignId);
    expect(sheet).toContain('Blue: 50 (49 unconfirmed)');
    for (const [i, typed] of [sheet, sheet.replace(' (49 unconfirmed', '(49 Unconfirmed')].entries()) {
      const { crews } = await importSheet(api, organiser.key, typed, { campaignName: `Copy ${i}` });
      expect(await ticksOf(crews[0])).toEqual([[50, 49]]);
    }
  });
});
