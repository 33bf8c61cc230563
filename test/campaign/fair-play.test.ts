// What one player does alone costs no other crew anything, and shows in the feed.
import { describe, expect, it } from 'vitest';
import { MAX_MEMBERS_BY_PLAYER, MAX_ROWS_BY_PLAYER } from '../../src/campaign/places.ts';
import { MAX_GIFTS } from '../../src/player/possessions.ts';
import { club } from '../support/club.ts';
import { sampleCrew } from '../support/crews.ts';
import { codeOf, watched } from '../support/instances.ts';
import { forkOf } from '../support/items.ts';
import { play, TO_PLAY, TO_STEP_8 } from '../support/league.ts';

const api = watched(forkOf([]));

async function lastEntries(campaignId: string, howMany: number) {
  const { feed } = await api.campaign(campaignId, undefined, 'feed { nodes { type summary byOrganiser } }');
  return feed.nodes.slice(-howMany);
}

it('the feed names the crew that asked for a void', async () => {
  const season = await club(api);
  await play(api, season, [...TO_STEP_8, ['blue', 'voidGame'], ['red', 'voidGame']]);
  expect(await lastEntries(season.campaignId, 1)).toEqual([
    { type: 'GameVoided', summary: 'The game between Red and Blue is void, as Blue asked.', byOrganiser: false },
  ]);
});

describe('a seat that an organiser gives', () => {
  it('shows in the feed each time, as theirs', async () => {
    const season = await club(api);
    const { organiser, red, campaignId } = season;
    const gameId = await play(api, season, TO_STEP_8);
    for (const { playerId } of [organiser, red])
      await api.mutate('giveSeat', { gameId, crewId: red.crewId, playerId }, organiser.key, '__typename');
    expect(await lastEntries(campaignId, 2)).toEqual(
      ['an organiser', 'another key'].map((to) => ({
        type: 'SeatGiven',
        summary: `Red is handed to ${to} during the game between Red and Blue.`,
        byOrganiser: true,
      })),
    );
  });

  it('reaches a player whose room for gifts a stranger has filled', async () => {
    const season = await club(api);
    const [fresh, stranger] = [await api.player(), await api.player()];
    for (let i = 0; i < MAX_GIFTS; i++) {
      const { campaign } = await api.mutate('createCampaign', { name: 'Unwanted' }, stranger.key);
      await api.mutate('addOrganiser', { campaignId: campaign.id, playerId: fresh.playerId }, stranger.key);
    }
    const input = { gameId: await play(api, season, TO_STEP_8), crewId: season.red.crewId, playerId: fresh.playerId };
    expect(await codeOf(api.mutate('giveSeat', input, season.organiser.key, 'refusal { code }'))).toBe('OK');
    const { me } = await api.query('{ me { crews { nodes { name } } campaigns { nodes { id } } } }', {}, fresh.key);
    expect([me.crews.nodes, me.campaigns.nodes.length]).toEqual([[{ name: 'Red' }], MAX_GIFTS - 1]);
  });
});

it('one key enters only so many crews, though it gives them away, unless it organises', async () => {
  const { red, blue, organiser, joinCode, own } = await club(api);
  const enter = async ({ key }, name: string) => {
    const { crew } = await api.mutate('createCrew', sampleCrew(name), key);
    return codeOf(api.mutate('joinCampaign', { crewId: crew.id, joinCode }, key));
  };
  for (let i = 1; i < MAX_MEMBERS_BY_PLAYER; i++) expect(await enter(red, `Red ${i}`)).toBe('OK');
  await own(red, 'transferCrew', { playerId: blue.playerId });
  expect(await enter(red, 'One more')).toBe('LIMIT_EXCEEDED');
  for (let i = 0; i <= MAX_MEMBERS_BY_PLAYER; i++) expect(await enter(organiser, `Held ${i}`)).toBe('OK');
  await own({ ...red, key: blue.key }, 'leaveCampaign');
  expect(await enter(red, 'One more')).toBe('OK');
});

it('nor does one key fill the standings with crews that play and leave', async () => {
  const { red, joinCode, own, paper } = await club(api);
  const codes = [];
  for (let i = 1; i <= MAX_ROWS_BY_PLAYER; i++) {
    const who = { key: red.key, crewId: (await api.mutate('createCrew', sampleCrew(`Red ${i}`), red.key)).crew.id };
    codes.push(await codeOf(own(who, 'joinCampaign', { joinCode })));
    if (codes.at(-1) !== 'OK') break;
    await paper(red, who);
    await own(who, 'leaveCampaign');
  }
  expect(codes).toEqual([...Array(MAX_ROWS_BY_PLAYER - 1).fill('OK'), 'LIMIT_EXCEEDED']);
});

describe('a Rummage that is open when the other crew ends the game', () => {
  async function interrupted() {
    const season = await club(api);
    const before = await season.sheet(season.blue);
    const gameId = await play(api, season, [...TO_PLAY, ['blue', 'rummage', { dice: [9, 3] }], ['red', 'concedeGame']]);
    const act = (name, input) => codeOf(season.own(season.blue, name, { gameId, ...input }));
    const strike = () => api.mutate('strikeGame', { gameId }, season.organiser.key);
    return { ...season, before, act, strike };
  }
  const CAPS = { find: { kind: 'CAPS_AND_PARTS' } };

  it('can still be re-rolled and taken, once, and a strike takes it back', async () => {
    const { blue, before, sheet, act, strike } = await interrupted();
    expect(await act('rerollRummage', { reroll: 'SECOND', dice: [9] })).toBe('OK');
    expect(await act('takeFind', { find: { kind: 'RARE_CHEM', rareDie: 8 } })).toBe('OK');
    expect(await act('takeFind', CAPS)).toBe('WRONG_STEP');
    const { scoutingPoints, chems } = await sheet(blue);
    expect([scoutingPoints, chems.map(({ chem }) => chem)]).toEqual([1, ['MENTATS', 'HYDRA']]);
    await strike();
    expect(await sheet(blue)).toEqual(before);
  });

  it('is kept if it is taken during the next game, which has the Scouting Points', async () => {
    const season = await interrupted();
    const { red, blue, own, sheet, act } = season;
    const gameId = await play(api, season, TO_PLAY);
    expect(await act('rerollRummage', { reroll: 'BOTH' })).toBe('CREW_IN_GAME');
    expect(await act('takeFind', CAPS)).toBe('OK');
    await own(red, 'concedeGame', { gameId });
    expect(await sheet(blue)).toMatchObject({ caps: 49, parts: 3 });
  });

  it('goes with its game if that is struck', async () => {
    const { act, strike } = await interrupted();
    await strike();
    expect(await act('takeFind', CAPS)).toBe('WRONG_STEP');
  });
});

describe('ticks that a player writes alone earn no Reach for a rematch', () => {
  async function rematchReach(scribble) {
    const season = await club(api);
    const { red, blue, paper, sheet } = season;
    const green = await season.join('Green', 200);
    await paper(red, blue);
    await scribble({ ...season, green });
    const { reach } = await sheet(red);
    await paper(red, blue);
    return (await sheet(red)).reach - reach;
  }
  const against = ({ crewId }, ticks: number) => ({ rivals: [{ crewId, ticks }] });

  it.each([
    ['against another crew', ({ red, green, edit }) => edit(red, against(green, 50))],
    ['against a crew on paper', ({ red, edit }) => edit(red, { rivals: [{ name: 'Sample ghosts', ticks: 50 }] })],
    [
      'against a crew of its own',
      async ({ red, green, edit, own }) => {
        await own(green, 'transferCrew', { playerId: red.playerId });
        await edit(red, against(green, 50));
      },
    ],
  ])('%s', async (_, scribble) => {
    expect(await rematchReach(scribble)).toBe(0);
  });

  it.each([false, true])(
    'nor does rubbing out a Rival that it has met less (from outside the campaign: %s)',
    async (leaves) => {
      const reach = await rematchReach(async ({ red, green, join, paper, edit, own, joinCode, organiser }) => {
        await own({ ...red, key: organiser.key }, 'correctRivalry', { opponentId: green.crewId, ticks: 4 });
        await paper(red, await join('Grey', 200));
        if (leaves) await own(red, 'leaveCampaign');
        await edit(red, against(green, 4));
        await own(red, 'joinCampaign', { joinCode });
      });
      expect(reach).toBe(0);
    },
  );

  it("though an organiser's do", async () => {
    expect(await rematchReach(({ red, green, edit, organiser }) => edit(red, against(green, 4), organiser.key))).toBe(
      1,
    );
  });
});
