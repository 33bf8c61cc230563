// test/reliability/rights.test.ts tries every mutation with a key for each right.
import { expect, it } from 'vitest';
import { MAX_BOT_KEYS } from '../../src/campaign/bot-keys.ts';
import { useApi } from '../support/api.ts';
import { club } from '../support/club.ts';
import { codeOf } from '../support/instances.ts';
import { itemsIn } from '../support/items.ts';
import { feedOf } from '../support/league.ts';
import { useClusters } from '../support/sockets.ts';

const api = useApi();
const cluster = useClusters(api);
const ALL = ['RESULTS', 'ROUNDS', 'CREWS', 'JOIN_CODE'];
const SECRETS =
  'yours joinCode organiserIds webhooks { id } botKeys { id } rounds { number } legalActions { mutation }';

const issue = ({ campaignId, organiser }, rights: string[], more = {}, { key } = organiser) =>
  api.mutate('issueBotKey', { campaignId, name: `Sample ${rights}`, rights, ...more }, key, 'key botKey { id }');
const record = ({ red, blue }, { key }, through = api) =>
  codeOf(through.mutate('recordPaperGame', { crewId: red.crewId, opponentId: blue.crewId, anotherGame: true }, key));

it('a key is listed by name, is not stored, and works in its own campaign alone', async () => {
  const [sides, others] = [await club(api), await club(api)];
  const { campaignId, organiser } = sides;
  const bot = await issue(sides, ['RESULTS', 'RESULTS'], { name: 'Sample bot' });
  expect((await api.campaign(campaignId, organiser.key, 'botKeys { id name rights organiserId }')).botKeys).toEqual([
    { id: bot.botKey.id, name: 'Sample bot', rights: ['RESULTS'], organiserId: organiser.playerId },
  ]);
  expect([await record(sides, bot), await record(others, bot)]).toEqual(['OK', 'FORBIDDEN']);
  expect(JSON.stringify(await itemsIn(api.database).of(`campaign#${campaignId}`))).not.toContain(bot.key.slice(3, 20));
  expect(await codeOf(issue(sides, ['ROUNDS'], { name: 'sample-bot' }))).toBe('BAD_INPUT');
  expect(await codeOf(issue(sides, []))).toBe('BAD_INPUT');
});

it('a key sees only what its rights name', async () => {
  const sides = await club(api);
  const { campaignId, joinCode } = sides;
  const [results, rounds, code] = await Promise.all(
    [['RESULTS'], ['ROUNDS'], ['JOIN_CODE']].map((each) => issue(sides, each)),
  );
  const proposed = await api.mutate('proposeRound', { campaignId }, rounds.key, 'round { number }');
  expect(proposed).toEqual({ round: { number: 1 } });
  const anyone = await api.campaign(campaignId, undefined, SECRETS);
  expect(await api.campaign(campaignId, results.key, SECRETS)).toEqual({
    ...anyone,
    legalActions: [{ mutation: 'recordPaperGame' }],
  });
  expect(await api.campaign(campaignId, code.key, SECRETS)).toEqual({ ...anyone, joinCode });
  const legalActions = ['proposeRound', 'editRound', 'publishRound', 'removeRound'].map((mutation) => ({ mutation }));
  expect(await api.campaign(campaignId, rounds.key, SECRETS)).toEqual({
    ...anyone,
    rounds: [{ number: 1 }],
    legalActions,
  });
});

it('`act` gives a key the rights of the action that it names, and no more', async () => {
  const sides = await club(api);
  const { key } = await issue(sides, ['ROUNDS']);
  const act = (name: string) =>
    codeOf(api.mutate('act', { name, input: { campaignId: sides.campaignId } }, key, '__typename'));
  expect([await act('proposeRound'), await act('closeCampaign')]).toEqual(['OK', 'FORBIDDEN']);
});

it('revoking takes effect at once, on a warm instance and on an open socket', async () => {
  const on = await cluster({ size: 2 });
  const sides = await club(api);
  const { campaignId, joinCode } = sides;
  const bot = await issue(sides, ALL);
  const warm = api.another();
  expect(await record(sides, bot, warm)).toBe('OK');
  const phone = await on.phone(bot.key);
  const { seen } = await phone.subscribe('subscription ($id: ID!) { campaign(id: $id) { joinCode } }', {
    id: campaignId,
  });

  await sides.organise('revokeBotKey', { botKeyId: bot.botKey.id }, on, '__typename');
  await sides.organise('replaceJoinCode', {}, on);
  const [first, ...later] = await seen();
  expect([first, later[0], later.at(-1)]).toEqual([{ joinCode }, { joinCode: null }, { joinCode: null }]);
  expect(await record(sides, bot, warm)).toBe('FORBIDDEN');
  const edit = { crewId: sides.red.crewId, expectedVersion: await sides.version(sides.red), caps: 1 };
  expect(await codeOf(warm.mutate('editCrew', edit, bot.key))).toBe('FORBIDDEN');
  expect(await feedOf(api, campaignId)).toEqual(expect.arrayContaining(['BotKeyIssued', 'BotKeyRevoked']));
});

it('a retry gets the same key, and does not bring back one that was revoked', async () => {
  const sides = await club(api);
  const bot = await issue(sides, ['RESULTS'], { idempotencyKey: 'tap' });
  await issue(sides, ['ROUNDS']);
  await sides.organise('revokeBotKey', { botKeyId: bot.botKey.id }, api, '__typename');
  expect(await issue(sides, ['RESULTS'], { idempotencyKey: 'tap' })).toEqual(bot);
  expect(await record(sides, bot)).toBe('FORBIDDEN');
});

it('a key ends when its issuer is removed, or moves to a new key', async () => {
  const sides = await club(api);
  const [deputy, fresh] = [await api.player(), await api.player()];
  await sides.organise('addOrganiser', { playerId: deputy.playerId });
  const [own, deputys] = [await issue(sides, ['RESULTS']), await issue(sides, ALL, {}, deputy)];
  await sides.organise('removeOrganiser', { playerId: deputy.playerId });
  expect([await record(sides, own), await record(sides, deputys)]).toEqual(['OK', 'FORBIDDEN']);
  await api.mutate('moveToNewKey', { newKey: fresh.key }, sides.organiser.key);
  expect(await record(sides, own)).toBe('FORBIDDEN');
  expect(await api.campaign(sides.campaignId, fresh.key, 'botKeys { id }')).toEqual({ botKeys: [] });
});

it('a campaign has a limited number', async () => {
  const sides = await club(api);
  for (let i = 0; i < MAX_BOT_KEYS; i++) await issue(sides, ['RESULTS'], { name: `Sample ${i}` });
  expect(await codeOf(issue(sides, ['RESULTS']))).toBe('LIMIT_EXCEEDED');
});
