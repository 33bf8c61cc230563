// Discord is played by a server on loopback.
import { expect, test, vi } from 'vitest';
import { useApi } from '../../support/api.ts';
import { play, TO_PLAY } from '../../support/league.ts';
import { courierOn, startCampaign, stopClock } from './support.ts';

const api = useApi();

async function channel(path = '/api/webhooks/1/sample-token') {
  const league = await startCampaign(api);
  const discord = await league.subscribe({ format: 'DISCORD', gameEvents: false }, path);
  for (const name of ['One', 'Two', 'Three']) await league.rename(name);
  return { league, discord, courier: courierOn(api.database), shown: async () => (await league.webhooks())[0] };
}

test.each(['/api', '/api/v6', '/api/v10'])(
  'a URL under %s is called as version 10, by a named client',
  async (root) => {
    const { discord, courier } = await channel(`${root}/webhooks/1/sample-token`);
    await courier.run(discord);
    expect(discord.accepted[0].path).toBe('/api/v10/webhooks/1/sample-token?wait=true');
    expect(discord.accepted[0].userAgent).toMatch(/^DiscordBot \(\S+, [\d.]+\)$/);
  },
);

test('nothing is sent while the rate limit is used up, by any courier, and that is no failure', async () => {
  stopClock();
  const { league, discord, courier, shown } = await channel();
  discord.answer = () => {
    const remaining = String(discord.tried.length % 2);
    return [200, { 'x-ratelimit-remaining': remaining, 'x-ratelimit-reset-after': '1.25' }];
  };
  const reset = Date.now() + 1250;
  expect(await courier.run(discord)).toBe(reset);
  await league.order('testWebhook', { webhookId: discord.webhookId });
  await courierOn(api.database).run(discord, 'other');
  expect(await courier.run(discord)).toBe(reset);
  expect(discord.tried).toHaveLength(2);

  vi.setSystemTime(reset);
  await courier.run(discord);
  expect(discord.tried).toHaveLength(4);
  expect(await shown()).toMatchObject({ status: 'ACTIVE', delivered: 3, failures: [] });
});

test('a 429 waits the seconds that it asks for', async () => {
  stopClock();
  const { discord, courier } = await channel();
  // A URL with no version gets the header in milliseconds.
  discord.answer = ({ path }) => [429, { 'retry-after': path.includes('/v10/') ? '2' : '2000' }];
  expect(await courier.run(discord)).toBe(Date.now() + 2000);
});

test.each([401, 404])('a %i stops a Discord webhook at once, and only delays a standard one', async (status) => {
  stopClock();
  const { league, discord, courier } = await channel();
  const standard = await league.subscribe();
  await league.rename('Four');
  for (const receiver of [discord, standard]) {
    receiver.answer = () => status;
    await courier.run(receiver);
  }
  expect(await league.webhooks()).toMatchObject([{ status: 'STOPPED' }, { status: 'RETRYING' }]);
});

test('by default a channel gets the fixtures and one recap of each game, in which names stay text', async () => {
  const league = await startCampaign(api);
  const [discord, chatty] = [
    await league.subscribe({ format: 'DISCORD' }),
    await league.subscribe({ format: 'DISCORD', gameEvents: true }),
  ];
  const sides = { red: await league.join('# Reds', 230), blue: await league.join('Blues') };
  await league.join('Greens', 400);
  const { campaignId, key } = league;
  await api.mutate('proposeRound', { campaignId }, key, '__typename');
  await api.mutate('publishRound', { campaignId, number: 1 }, key, '__typename');
  await play(api, sides, [
    ...TO_PLAY,
    ['blue', 'spendChem', { chem: 'JET' }],
    ['blue', 'rummage', { dice: [3, 4], find: { kind: 'CAPS_AND_PARTS' } }],
    ['red', 'concedeGame'],
  ]);
  await api.mutate('recordAftermath', { crewId: sides.red.crewId, caps: 1 }, sides.red.key);
  for (const receiver of [discord, chatty]) await courierOn(api.database).run(receiver);

  expect(discord.accepted.map(({ content }) => content.replace(/\\([:-])/g, '$1').split('\n'))).toEqual([
    ['Round 1 is published, with 1 fixture.', '\\# Reds v Blues', 'Bye: Greens'],
    [
      'Blues beats \\# Reds.',
      'Wasteland Encounter · Unstable Fuel · ended in Round 1',
      '\\# Reds (Overdog): Reach 1 (+1) · -8 Caps',
      'Blues (Underdog): Reach 1 (+1) · +4 Caps, +3 Parts · used 1 Jet',
    ],
    ['\\# Reds records its Story Phase: +1 Cap. By hand: Caps from 32 to 33.'],
  ]);
  expect(chatty.accepted.length).toBeGreaterThan(27);
});
