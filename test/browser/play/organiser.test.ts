import { readFile } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { serve } from '../../functions/webhooks/support.ts';
import { challenge, samplePlayer } from './crews.ts';
import { useClub } from './phones.ts';
import { press } from './press.ts';

const club = useClub();

/** The organiser plays too. One paper game is on record. */
async function league() {
  const players = [
    await samplePlayer(club.api, 'Sample Raiders', 90),
    await samplePlayer(club.api, 'Sample Settlers', 60),
  ];
  const [{ key }] = players;
  const send = (call: string, fields: string, as = key) => club.api(`mutation { made: ${call} { ${fields} } }`, {}, as);
  const { campaign } = (await send('createCampaign(input: { name: "Sample League" })', 'campaign { id joinCode }'))
    .made;
  for (const player of players)
    await send(
      `joinCampaign(input: { crewId: "${player.crewId}", joinCode: "${campaign.joinCode}" })`,
      'crew { id }',
      player.key,
    );
  const [a, b] = players.map(({ crewId }) => crewId);
  await send(`recordPaperGame(input: { crewId: "${a}", opponentId: "${b}", winnerId: "${a}" })`, 'game { id }');
  const phone = await club.phone({ key });
  await phone.open(`/campaigns/${campaign.id}/organise`);
  const read = async (fields: string) =>
    (await club.api(`{ campaign(id: "${campaign.id}") { ${fields} } }`, {}, key)).campaign;
  return { phone, players, campaign, read };
}

test('a backup that is imported as crews leads to a restore, which brings back its games', async () => {
  const { phone, campaign } = await league();
  const [backup] = await Promise.all([phone.page.waitForEvent('download'), phone.tap('A backup')]);
  const file = {
    name: backup.suggestedFilename(),
    mimeType: 'application/json',
    buffer: await readFile(await backup.path()),
  };
  await phone.tap('Back', 'Organise one');
  await phone.type('Its name', 'Sample Copy');
  await phone.tap('Create the campaign', 'Import crews');
  await phone.page.getByLabel('A file').setInputFiles(file);
  await phone.sees('Ready to send');
  await phone.tap('Check it', 'Restore the season instead');
  await phone.page.getByLabel('The backup').setInputFiles(file);
  await phone.tap('Restore it');
  await phone.shows('with 2 crews', 'restore');
  await phone.tap('Open it');
  await phone.sees('1-0-0');
  expect(phone.page.url()).not.toContain(campaign.id);

  await phone.tap(/Sample Raiders/, 'Play its Story Phase');
  await phone.sees('Finish the Story Phase');
});

test('a Discord channel is added, tested and removed', async () => {
  const posts = [];
  const channel = await serve(async (request, response) => {
    posts.push(JSON.parse(await text(request)));
    response.writeHead(204).end();
  });
  const { phone, players, read } = await league();
  await phone.tap('Add a Discord channel');
  await phone.type('Webhook address', `${channel.url}/sample`);
  await phone.shows('recap of each game', 'discord');
  await phone.tap('Add a Discord channel', 'Send a test');
  await phone.shows('The test arrived.', 'discord-tested');
  expect(posts).toMatchObject([{ content: expect.any(String) }]);

  // Only a restore of the server holds messages back, so the screen alone is told that there are some.
  const sent = [];
  await phone.page.route('**/graphql', async (route) => {
    const { query, variables } = route.request().postDataJSON();
    if (variables?.input?.name === 'replayWebhook') sent.push(variables.input.input.held);
    if (!query.includes('query Webhooks')) return route.fallback();
    const data = await club.api(query, variables, players[0].key);
    for (const webhook of data.campaign.webhooks) webhook.held = 2;
    return route.fulfill({ json: { data } });
  });
  await phone.page.reload();
  await phone.shows('held back 2 messages', 'discord-held');
  await phone.tap('Drop them', 'Yes: Drop them', 'Send them');
  await expect.poll(() => sent).toEqual(['DROP', 'SEND']);
  await phone.tap('Remove it', /^Yes: Remove a webhook/);
  await expect.poll(() => read('webhooks { id }')).toEqual({ webhooks: [] });
});

test('every setting can be changed, and one that is not touched stays', async () => {
  const { phone, read } = await league();
  const { legalActions } = await read('legalActions { mutation form }');
  const { settings } = legalActions.find(({ mutation }) => mutation === 'editCampaign').form.properties;
  const shown = [];
  async function edit(title: string, change: () => Promise<unknown>) {
    await phone.tap(title);
    shown.push(await phone.page.locator('dialog').innerText());
    await change();
    await phone.shows(title, title.toLowerCase().replaceAll(' ', '-'));
    await phone.tap(title);
    await phone.page.locator('dialog').waitFor({ state: 'hidden' });
  }
  await edit('Set the house rules', () => phone.tap(/^Ploys Repeat/, 'Width: one more'));
  await edit('Enter Objectives and Ploys', () => phone.type('Wasteland Objectives', 'One, Two'));
  await edit('Enter hires and Legends', async () => {});
  await edit('Enter Story tables and Goals', async () => {
    await press(phone.page.getByRole('group', { name: 'Crew Limits' }).getByRole('button'));
    await phone.type('Faction', 'Sample');
    await phone.type('Champions', '2, 3, 4');
  });
  await edit('Rename it', () => phone.type('Name', 'Sample Cup'));

  // Faction Lists are imported, and not typed.
  const { factionLibraryId: _, ...typed } = settings.properties;
  for (const { title } of Object.values(typed)) expect(shown.join()).toContain(title);
  expect(
    await read('name settings { ploysRepeat battlefield { width } wastelandObjectives crewLimits { champions } }'),
  ).toEqual({
    name: 'Sample Cup',
    settings: {
      ploysRepeat: true,
      battlefield: { width: 37 },
      wastelandObjectives: ['One', 'Two'],
      crewLimits: [{ champions: [2, 3, 4] }],
    },
  });
});

test('a second organiser sees who holds each crew, is warned before a code is voided, and mends rounds and seats', async () => {
  const { phone, players, campaign, read } = await league();
  const second = await samplePlayer(club.api, 'Sample Drifters', 10);
  const { me } = await club.api('{ me { id } }', {}, second.key);
  await phone.tap('Add an organiser');
  await phone.type("The player's id", me.id);
  await phone.tap('Add an organiser', 'Hand crews out', 'Make the codes');
  await phone.sees('Sample Raiders · Code not yet used');

  const other = await club.phone({ key: second.key });
  await other.open(`/campaigns/${campaign.id}/organise`);
  await other.tap('Hand crews out');
  await other.shows('Sample Settlers · Claimed', 'holders');
  await other.tap('Sample Raiders · Code not yet used', 'Make the codes');
  await other.sees('stop working: Sample Raiders');
  await other.tap('No, go back', 'Close', 'Replace the join code', /^Yes/);
  await expect.poll(async () => (await read('joinCode')).joinCode).not.toBe(campaign.joinCode);
  expect(
    (await club.api(`{ campaign(id: "${campaign.id}") { holders { name } } }`, {}, players[1].key)).campaign.holders,
  ).toBeNull();

  await other.tap('Pair the next round', 'Sample Raiders', 'Pair the next round');
  await other.sees('Away: Sample Raiders');
  await other.tap('Change who is away', 'Sample Raiders', 'Change who is away');
  await other.page.getByText('Away: Sample Raiders').waitFor({ state: 'hidden' });
  await other.tap('Change a pairing', 'Change a pairing');
  await other.shows('Fill this in.', 'change-pairing');
  await other.tap('Sample Settlers');
  await press(other.page.getByRole('group', { name: 'plays' }).getByLabel('Sample Raiders'));
  await other.tap('Change a pairing', 'Remove the last round', /^Yes/);
  await expect.poll(() => read('rounds { number }')).toEqual({ rounds: [] });

  await challenge(club.api, players);
  await other.tap(/In play/, 'Give a seat away instead', 'Sample Settlers');
  await other.type("The player's id", me.id);
  await other.shows('For a dead phone', 'give-seat');
  await other.tap('Give a seat away', /^Yes/, /In play/, 'Void', 'End the game');
  await other.shows('Sample Raiders v Sample Settlers ends now. It cannot be played on. Result: Void.', 'end-game');
  await other.tap(/^Yes/);
  await expect.poll(() => read('liveGames { gameId }')).toEqual({ liveGames: [] });
  expect((await club.api('{ me { crews { nodes { name } } } }', {}, second.key)).me.crews.nodes).toContainEqual({
    name: 'Sample Settlers',
  });

  await other.tap('Standings', /Sample Raiders/, 'Menu', /^Correct its ticks/);
  await other.type('Ticks', '3');
  await other.tap(/^Correct its ticks/, 'Menu', /^Take the crew out/, /^Take the crew out/, /^Yes/);
  await expect
    .poll(async () => (await read('standings { name status }')).standings)
    .toContainEqual({ name: 'Sample Raiders', status: 'LEFT' });
  expect((await club.api(`{ crew(id: "${players[0].crewId}") { rivals { ticks } } }`)).crew.rivals).toEqual([
    { ticks: 3 },
  ]);
});

test('a round that cannot be published offers the change that helps', async () => {
  const { phone, players } = await league();
  await phone.tap('Pair the next round', 'Pair the next round', 'Publish the round');
  // The sheet is open, and the phone does not hear that a crew has left.
  await phone.page.route('**/graphql', (route) =>
    route.request().postData().includes('query Desk') ? undefined : route.fallback(),
  );
  await club.api(
    `mutation { leaveCampaign(input: { crewId: "${players[1].crewId}" }) { crew { id } } }`,
    {},
    players[1].key,
  );
  await phone.tap('Round 1');
  await phone.shows('has left or retired', 'remedy');
  await phone.tap('Change a round');
  await phone.sees('This crew');
});
