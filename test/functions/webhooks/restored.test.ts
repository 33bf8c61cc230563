import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { backUp } from '../../../functions/local/backup/back-up.ts';
import { checkBackup, restore } from '../../../functions/local/backup/restore.ts';
import { decode } from '../../../src/store/item.ts';
import { instanceOn } from '../../support/api.ts';
import { startDatabase } from '../../support/database.ts';
import { codeOf } from '../../support/instances.ts';
import { itemsIn } from '../../support/items.ts';
import { builtServer, launch, temporaryFolder } from '../../support/program.ts';
import { courierOn, inPlay, startCampaign } from './support.ts';

async function newServer() {
  const database = await startDatabase();
  onTestFinished(database.stop);
  const table = { name: database.tableName, endpoint: database.endpoint };
  async function backup() {
    const path = join(temporaryFolder(), 'club.backup');
    await backUp(table, path);
    return path;
  }
  return { database, table, backup, api: instanceOn(database), deliver: courierOn(database).run };
}

/** A webhook that has been sent one join, and has a finished game and a live one waiting. */
async function withBacklog() {
  const old = await newServer();
  const league = await startCampaign(old.api);
  const receiver = await league.subscribe();
  const red = await league.join('Sample Raiders', 230);
  await old.deliver(receiver);
  const blue = await league.join('Sample Settlers');
  await (await inPlay(old.api, red, blue)).act(red, 'concedeGame');
  const { gameId } = await inPlay(old.api, red, blue);
  const { campaignId, key } = league;

  /** Gives the messages that were accepted since it was last called. */
  const news = () => receiver.accepted.splice(0).map(({ id, type }) => ({ id, type }));
  async function restored(path: string) {
    const server = await newServer();
    const { held: told } = await restore(server.table, await checkBackup(path));
    const order = (input) =>
      server.api.mutate('replayWebhook', { campaignId, webhookId: receiver.webhookId, ...input }, key, '__typename');
    return {
      ...server,
      told,
      order,
      status: async () => (await server.api.campaign(campaignId, key, 'webhooks { status held }')).webhooks[0],
      rename: (name) => server.api.mutate('editCampaign', { campaignId, name }, key),
      concede: () => server.api.mutate('concedeGame', { gameId, crewId: red.crewId }, red.key, '__typename'),
      sent: () => server.deliver(receiver).then(news),
    };
  }
  news();
  return { old, league, receiver, news, restored };
}

test('a restore sends nothing twice, holds what was unsent, and one call sends just that', async () => {
  const { old, receiver, news, restored } = await withBacklog();
  const path = await old.backup();
  await old.deliver(receiver);
  const unsent = news();
  expect(unsent.map(({ type }) => type)).toEqual(expect.arrayContaining(['feed.GameEnded', 'game.GameStarted']));

  const server = await restored(path);
  expect(server.told).toMatchObject([{ webhookId: receiver.webhookId, messages: unsent.length }]);
  // On AWS, this attribute is what wakes a courier.
  expect((await itemsIn(server.database).all()).filter((each) => each.campaign || decode(each).isPlaceholder)).toEqual(
    [],
  );
  expect([await server.sent(), await server.status()]).toEqual([[], { status: 'ACTIVE', held: unsent.length }]);

  await server.concede();
  const later = await server.sent();
  expect(later.at(-1).type).toBe('feed.GameEnded');
  expect(later.filter(({ id }) => unsent.some((other) => other.id === id))).toEqual([]);
  expect((await server.status()).held).toBe(unsent.length);

  await server.order({ held: 'SEND' });
  expect([await server.sent(), await server.status()]).toEqual([unsent, { status: 'ACTIVE', held: 0 }]);
  await server.order({ held: 'SEND' });
  await server.rename('Sample, moved');
  expect(await server.sent()).toMatchObject([{ type: 'feed.CampaignEdited' }]);
});

test('what is held outlasts a second restore, even if it was being sent, and can be dropped', async () => {
  const { old, receiver, news, restored } = await withBacklog();
  const first = await restored(await old.backup());
  const { held } = await first.status();
  await first.order({ held: 'SEND' });
  await first.rename('Sample, moved');
  receiver.answer = () => (receiver.accepted.length < 3 ? 204 : 503);
  const begun = await first.sent();
  expect([begun.length, (await first.status()).status]).toEqual([3, 'RETRYING']);
  receiver.answer = () => 204;

  const path = await first.backup();
  const [second, third] = [await restored(path), await restored(path)];
  expect([await second.sent(), await second.status()]).toEqual([[], { status: 'ACTIVE', held: held - 3 + 1 }]);
  await second.order({ held: 'SEND' });
  const rest = await second.sent();
  await old.deliver(receiver);
  expect([...begun, ...rest]).toEqual([...news(), expect.objectContaining({ type: 'feed.CampaignEdited' })]);

  expect(await codeOf(third.order({ held: 'DROP', after: '1.0' }))).toBe('BAD_INPUT');
  await third.order({ held: 'DROP' });
  expect([await third.sent(), (await third.status()).held]).toEqual([[], 0]);
});

test('a new event does not get the id of one that the old server sent after the backup', async () => {
  const { old, league, receiver, news, restored } = await withBacklog();
  await old.deliver(receiver);
  const path = await old.backup();
  await league.rename('Sample, lost');
  await old.deliver(receiver);
  const seen = news().map(({ id }) => id);

  const server = await restored(path);
  await server.rename('Sample, moved');
  const [{ id }] = await server.sent();
  expect([server.told, seen.includes(id)]).toEqual([[], false]);
  await server.order({});
  expect((await server.sent()).map((message) => message.id)).toEqual(
    expect.arrayContaining([...seen.slice(0, -1), id]),
  );
});

test('the command says how many messages are held, and how to send them', async () => {
  const { old, receiver } = await withBacklog();
  const command = [...(await builtServer()), 'restore', await old.backup(), '--data-dir', temporaryFolder()];
  await old.deliver(receiver);
  const { stdout } = await launch(command).exited;
  expect(stdout).toContain(`${receiver.accepted.length} messages of "Sample league"`);
  expect(stdout).toContain(`webhookId: "${receiver.webhookId}", held: SEND`);
});
