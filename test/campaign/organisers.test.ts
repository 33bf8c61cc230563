import { describe, expect, it } from 'vitest';
import { useApi } from '../support/api.ts';
import { begin, entrant } from '../support/crews.ts';
import { codeOf } from '../support/instances.ts';
import { feedOf, league, play, TO_STEP_8 } from '../support/league.ts';

const api = useApi();

describe('joining', () => {
  it('takes the current code in any case or spacing, and no earlier one', async () => {
    const { organiser, campaignId, joinCode: old } = await league(api);
    const { joinCode } = await api.mutate('replaceJoinCode', { campaignId }, organiser.key);
    const { crewId, key } = await entrant(api, 'Green');
    expect(await codeOf(api.mutate('joinCampaign', { campaignId, crewId, joinCode: old }, key))).toBe(
      'WRONG_JOIN_CODE',
    );
    const typed = joinCode.toLowerCase().replaceAll('-', ' ');
    for (const _ of [1, 2])
      expect((await api.mutate('joinCampaign', { campaignId, crewId, joinCode: typed }, key)).crew.campaignId).toBe(
        campaignId,
      );
    expect((await feedOf(api, campaignId)).slice(3)).toEqual(['JoinCodeReplaced', 'CrewJoined']);
  });

  it('shows the code and the organisers to organisers alone', async () => {
    const { organiser, campaignId, joinCode, red } = await league(api);
    const seenBy = (key) => api.campaign(campaignId, key, 'yours joinCode organiserIds');
    expect(await seenBy(organiser.key)).toEqual({ yours: true, joinCode, organiserIds: [organiser.playerId] });
    for (const key of [red.key, undefined])
      expect(await seenBy(key)).toEqual({ yours: false, joinCode: null, organiserIds: null });
  });

  it('says that a crew which has left must come back before its paper game is entered', async () => {
    const { organiser, red, blue, joinCode } = await league(api);
    const enter = (a, b) => api.mutate('recordPaperGame', { crewId: a.crewId, opponentId: b.crewId }, organiser.key);
    await api.mutate('leaveCampaign', { crewId: red.crewId }, red.key);
    for (const { refusal } of [await enter(red, blue), await enter(blue, red)])
      expect(refusal).toMatchObject({ code: 'CREWS_CANNOT_MEET', message: expect.stringContaining('Red must first') });
    await api.mutate('joinCampaign', { crewId: red.crewId, joinCode }, red.key);
    expect(await codeOf(enter(red, blue))).toBe('OK');
  });

  it('keeps a crew in one campaign, where it plays its counted games', async () => {
    const [here, there] = [await league(api), await league(api)];
    const { crewId, key } = await here.join('Green', 200);
    const join = () =>
      codeOf(api.mutate('joinCampaign', { campaignId: there.campaignId, joinCode: there.joinCode, crewId }, key));
    const challenge = (terms) =>
      codeOf(api.mutate('startGame', { crewId, opponentId: there.blue.crewId, ...terms }, key));
    expect([await join(), await challenge({}), await challenge({ practice: true })]).toEqual([
      'IN_ANOTHER_CAMPAIGN',
      'CREWS_CANNOT_MEET',
      'OK',
    ]);
    const leave = () => codeOf(api.mutate('leaveCampaign', { crewId }, key));
    expect([await leave(), await leave(), await join(), await challenge({})]).toEqual([
      'OK',
      'NOT_IN_CAMPAIGN',
      'OK',
      'OK',
    ]);
    const { standings } = await api.campaign(here.campaignId, undefined, 'standings { status }');
    expect(standings.map(({ status }) => status)).toEqual(['ACTIVE', 'ACTIVE', 'LEFT']);
  });
});

describe('organisers', () => {
  it('can be added and removed, lose their rights at once, and never run out', async () => {
    const { organiser: first, campaignId, red } = await league(api);
    const second = await api.player();
    const change = (name, { playerId }, { key }) => codeOf(api.mutate(name, { campaignId, playerId }, key));
    const instance = api.another();
    const pay = ({ key }) => codeOf(instance.mutate('recordAftermath', { crewId: red.crewId, caps: 1 }, key));
    expect(await change('addOrganiser', second, second)).toBe('FORBIDDEN');
    expect(await change('addOrganiser', { playerId: 'nobody' }, first)).toBe('NOT_FOUND');
    expect(await change('removeOrganiser', first, first)).toBe('LAST_ORGANISER');
    expect([await change('addOrganiser', second, first), await pay(second), await pay(first)]).toEqual([
      'OK',
      'OK',
      'OK',
    ]);
    expect([await change('removeOrganiser', first, second), await pay(first)]).toEqual(['OK', 'FORBIDDEN']);
    const mine = async ({ key }) =>
      (await api.query('{ me { campaigns { nodes { id } } } }', {}, key)).me.campaigns.nodes;
    expect([await mine(first), await mine(second)]).toEqual([[], [{ id: campaignId }]]);
  });
});

describe('settings', () => {
  const edit = ({ campaignId, organiser }, settings) =>
    api.mutate('editCampaign', { campaignId, settings }, organiser.key);

  it('change one at a time, and a started game keeps those that it had', async () => {
    const sides = await league(api);
    await edit(sides, { battlefield: { width: 48, depth: 48 } });
    const { gameId } = await begin(api, sides.red, sides.blue);
    await edit(sides, { personalStashInRummage: true });
    const SETTINGS = 'settings { personalStashInRummage battlefield { width } }';
    expect((await api.campaign(sides.campaignId, undefined, SETTINGS)).settings).toEqual({
      personalStashInRummage: true,
      battlefield: { width: 48 },
    });
    expect((await api.another().game(gameId, undefined, SETTINGS)).settings).toEqual({
      personalStashInRummage: false,
      battlefield: { width: 48 },
    });
  });

  it("cannot be overridden by a counted game's players", async () => {
    const { red, blue } = await league(api);
    const input = { crewId: red.crewId, opponentId: blue.crewId, settings: { personalStashInRummage: true } };
    expect(await codeOf(api.mutate('startGame', input, red.key))).toBe('BAD_INPUT');
  });

  it('limit Hired Help to the Faction List, and Legends to those listed', async () => {
    const sides = await league(api);
    const grunt = { class: 'Guard', weapons: 'Rifle', rating: 12 };
    await edit(sides, {
      factionLists: [{ faction: 'SAMPLES', grunts: [grunt] }],
      legends: [{ name: 'Sample Legend', rating: 20 }],
    });
    const gameId = await play(api, sides, TO_STEP_8);
    const seal = (purchases) =>
      codeOf(api.mutate('sealPurchases', { gameId, crewId: sides.blue.crewId, purchases }, sides.blue.key));
    expect(await seal({ hiredHelp: [{ ...grunt, weapons: 'Minigun' }] })).toBe('NOT_FOR_HIRE');
    expect(await seal({ legends: ['Nobody'] })).toBe('NOT_FOR_HIRE');
    expect(await seal({ hiredHelp: [{ ...grunt, class: 'guard' }], legends: ['Sample Legend'] })).toBe('OK');
  });
});
