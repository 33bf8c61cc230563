// Where a Story Phase meets the rest: what games tell it, followers, webhooks, and its limits.
import { expect, it } from 'vitest';
import { courierOn, startCampaign } from '../functions/webhooks/support.ts';
import { useApi } from '../support/api.ts';
import { begin } from '../support/crews.ts';
import { useClusters } from '../support/sockets.ts';
import { SAMPLE_TABLES, SPECIAL } from './samples.ts';
import { afterGame } from './support.ts';

const api = useApi();
const cluster = useClusters(api);

it('a model that Tranquilize downed is unhurt, a Retreat is known, and an injury changes the odds of the next game', async () => {
  const weaponProfiles = [{ name: 'Pipe', type: 'Pistol (10")', test: '2P', criticals: 'Tranquilize (5)' }];
  const table = await afterGame(api, {
    game: null,
    red: { boss: { weaponProfiles } },
    blue: { boss: { rating: 100 } },
  });
  const { red, blue } = table;
  const play = async () => {
    const game = await begin(table.api, red, blue);
    for (const who of [red, blue]) await game.act(who, 'skipSetup');
    const input = `{ crewId: "${red.crewId}", modelId: "${red.bossId}", targetId: "${blue.bossId}" }`;
    const { attackOdds } = await api.game(game.gameId, undefined, `attackOdds(input: ${input}) { miss { fraction } }`);
    return { ...game, miss: attackOdds.miss.fraction };
  };
  const first = await play();
  const rolled = { luck: [1], ordinary: [9], extra: [9], critical: [9, 9, 9, 9, 9] };
  expect((await first.act(red, 'attack', { modelId: red.bossId, targetId: blue.oneId, rolled })).refusal).toBeNull();
  await first.act(red, 'markModel', { modelId: red.bossId, status: 'INCAPACITATED' });
  await first.act(blue, 'retreat');
  await first.act(blue, 'concedeGame');
  expect((await blue.read('story { retreated outcome casualties { name } }')).story).toEqual({
    retreated: true,
    outcome: 'LOSS',
    casualties: [{ name: 'Blue One' }],
  });
  expect(await blue.refused('treatWounded', { modelId: blue.oneId, outcome: 'DEAD' })).toMatchObject({
    rule: 'TRANQUILIZED',
  });
  expect((await blue.do('treatWounded', { modelId: blue.oneId })).models[1].special).toEqual(SPECIAL);
  await red.do('treatWounded', { modelId: red.bossId, outcome: 'SERIOUS_INJURY', statistic: 'PERCEPTION' });
  expect([first.miss, (await play()).miss]).toEqual(['49/100', '16/25']);
});

it('a Rescue that is won frees the Captives', async () => {
  const { red, paper } = await afterGame(api);
  await red.do('treatWounded', { modelId: red.oneId, outcome: 'CAPTURED' });
  await red.do('finishStory');
  await paper({ objective: 'RESCUE', attackerId: red.crewId });
  expect((await red.read()).story.prompt.text).toMatch(/take the Objective's outcomes\.$/);
  expect((await red.do('takeRewards')).models[1]).toMatchObject({ captiveOf: null, absent: false });
});

it('a crew that Settles after a Raid takes the Facilities of an opponent that it left Nomadic', async () => {
  const { red, blue, paper } = await afterGame(api, {
    game: null,
    red: { homeTurf: null },
    blue: { facilities: ['FACTORY', 'LOOKOUT'] },
    settings: { storyTables: SAMPLE_TABLES.filter(({ objective }) => objective) },
  });
  await paper({ objective: 'ASSAULT', attackerId: red.crewId, hazard: 'BOG' });
  expect(await blue.do('takeRewards')).toMatchObject({ homeTurf: null, facilities: [] });
  expect(await red.do('settle')).toMatchObject({ homeTurf: 'BOG', facilities: ['FACTORY', 'LOOKOUT'] });
});

it('a move is refused if the crew has changed since it was read', async () => {
  const { red } = await afterGame(api);
  const { version } = await red.read();
  await red.do('barter', { modelId: red.bossId, hits: 1, expectedVersion: version });
  expect(await red.refused('finishStory', { expectedVersion: version })).toMatchObject({ code: 'VERSION_CONFLICT' });
});

it("a crew's followers are sent each step of its phase", async () => {
  const { red } = await afterGame(api);
  const on = await cluster();
  const phone = await on.phone();
  const { seen } = await phone.subscribe('subscription ($id: ID!) { crew(id: $id) { story { actionsLeft } } }', {
    id: red.crewId,
  });
  await on.mutate('barter', { crewId: red.crewId, modelId: red.bossId }, red.key);
  await on.mutate('finishStory', { crewId: red.crewId }, red.key);
  expect(await seen()).toEqual([{ story: { actionsLeft: 2 } }, { story: { actionsLeft: 1 } }, { story: null }]);
});

it('a webhook gets each move with its typed changes, and Discord one recap', async () => {
  const league = await startCampaign(api);
  const [red, blue] = [await league.join('Red'), await league.join('Blue')];
  await api.mutate('recordPaperGame', { crewId: red.crewId, opponentId: blue.crewId }, league.key);
  const tracker = await league.subscribe({ types: ['feed.CrewChanged'] });
  const discord = await league.subscribe({ format: 'DISCORD', types: ['feed.CrewChanged'] });
  const byDefault = await league.subscribe({ format: 'DISCORD' });
  const { crewId, key } = red;
  await api.mutate('setBounty', { crewId, reach: 1 }, key);
  await api.mutate('undoStory', { crewId }, key);
  await api.mutate('migrate', { crewId, dice: [1, 1, 1, 1, 1] }, key);
  await api.mutate('finishStory', { crewId }, key);
  for (const webhook of [tracker, discord, byDefault]) await courierOn(api.database).run(webhook);
  expect(tracker.accepted).toHaveLength(4);
  expect(tracker.accepted[0].data.changes).toMatchObject({
    byHand: false,
    sheet: [{ field: 'REACH', from: 1, to: 0 }],
  });
  for (const channel of [discord, byDefault])
    expect(channel.accepted.map(({ content }) => content)).toEqual([
      'Red Migrates. It is Nomadic. It rolls 1, 1, 1, 1 and 1. It gains 5 Caps.\nRed finishes its Story Phase.',
    ]);
});

it('Discord gets one recap of an aftermath that stands in for a phase, and none of a later change', async () => {
  const league = await startCampaign(api);
  const [{ crewId, key }, blue] = [await league.join('Red'), await league.join('Blue')];
  await api.mutate('recordPaperGame', { crewId, opponentId: blue.crewId }, league.key);
  const channel = await league.subscribe({ format: 'DISCORD' });
  await api.mutate('recordAftermath', { crewId, xp: 2, reach: -1 }, key);
  await api.mutate('recordAftermath', { crewId, caps: 1 }, key);
  await courierOn(api.database).run(channel);
  expect(channel.accepted.map(({ content }) => content.replaceAll('\\', ''))).toEqual([
    'Red records its Story Phase: -1 Reach; +2 XP. By hand: Reach from 1 to 0; XP from 0 to 2.',
  ]);
});

it('rewards follow a result that was corrected after the game', async () => {
  const settings = { storyTables: SAMPLE_TABLES.filter(({ kind }) => kind === 'REWARDS') };
  const { blue, gameId, organiser } = await afterGame(api, { settings });
  await api.mutate('closeGame', { gameId, winnerId: blue.crewId }, organiser.key);
  expect((await blue.read('story { outcome }')).story.outcome).toBe('WIN');
  expect((await blue.do('takeRewards')).xp).toBe(4);
});

it('a corrected result reaches the phase of a crew that has gone on to another campaign', async () => {
  const { blue, gameId, organiser } = await afterGame(api);
  const { crewId, key } = blue;
  const { joinCode } = await api.mutate('createCampaign', { name: 'Sample Cup' }, organiser.key, 'joinCode');
  await api.mutate('leaveCampaign', { crewId }, key);
  expect((await api.mutate('joinCampaign', { crewId, joinCode }, key)).refusal).toBeNull();
  await api.mutate('closeGame', { gameId, winnerId: crewId }, organiser.key);
  expect((await blue.read('story { outcome }')).story.outcome).toBe('WIN');
});
