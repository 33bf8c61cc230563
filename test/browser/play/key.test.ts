import { expect, test } from 'vitest';
import { serve } from '../../functions/webhooks/support.ts';
import { clientAt } from '../../support/api.ts';
import { entrant } from '../../support/crews.ts';
import { league, play, TO_PLAY } from '../../support/league.ts';
import { type Phone, useClub } from './phones.ts';
import { press } from './press.ts';

const club = useClub();
const api = clientAt(club.url);

/** What Safari does after seven days without a visit. */
async function eraseStorage({ page, origin }: Phone) {
  expect(await page.evaluate('document.cookie')).toBe('');
  await page.goto('about:blank');
  const devtools = await page.context().newCDPSession(page);
  const storageTypes = 'local_storage,indexeddb,cache_storage,service_workers';
  await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes });
  expect((await page.context().storageState()).origins).toEqual([]);
}

async function signedIn() {
  const { key } = await entrant(api, 'Sample Raiders');
  const phone = await club.phone();
  await phone.open(`/use-key#${key}`);
  await phone.tap(/Play as/);
  await phone.sees('Sample Raiders');
  await expect.poll(() => phone.page.context().cookies()).toMatchObject([{ value: key, httpOnly: true }]);
  return { phone, key };
}

test('a player whose storage is erased still has their crews, until they take the key off', async () => {
  const { phone } = await signedIn();
  await eraseStorage(phone);
  await phone.open();
  await phone.sees('Sample Raiders');

  await phone.tap('Your key', 'Take it off this phone');
  await phone.page.route('**/play-key', (route) => route.abort());
  await phone.tap('Take it off');
  await phone.shows('the key is still on this phone', 'key-still-on');
  await phone.page.unroute('**/play-key');
  await phone.tap('Take it off');
  await phone.sees('I have a key');
  expect(await phone.page.context().cookies()).toEqual([]);
  await phone.open();
  await phone.sees('I have a key');
});

test('the first screen does not wait for the cookie, and starting afresh meanwhile does not lose it', async () => {
  const { phone, key } = await signedIn();
  await eraseStorage(phone);
  await phone.page.route('**/play-key', (route) => route.abort());
  const held = new Promise((hold) => phone.page.route('**/play-key', hold, { times: 1 }));
  await phone.open();
  await phone.type('Your name', 'Sample, again');
  const created = phone.page.waitForResponse(async (response) => (await response.text()).includes('createPlayer'));
  await phone.tap('Start');
  await created;
  const askedAgain = phone.page.waitForRequest('**/play-key');
  await (await held).abort();
  expect((await askedAgain).headers().authorization).toBeUndefined();
  await phone.page.unroute('**/play-key');
  await phone.sees('Sample Raiders');
  expect(await phone.page.context().cookies()).toMatchObject([{ value: key }]);
});

test('a page of another origin on the same host can neither read the key nor clear it', async () => {
  const { phone, key } = await signedIn();
  const { url } = await serve((_, response) => response.end('Another site'));
  const other = await phone.page.context().newPage();
  await other.goto(url.replace('127.0.0.1', new URL(phone.origin).hostname));
  const attempts = await other.evaluate(
    (target) =>
      Promise.all(
        [
          ['POST', 'include'],
          ['DELETE', 'include'],
          ['POST', 'omit'],
        ].map(([method, credentials]) =>
          fetch(target, { method, credentials }).then(
            ({ status }) => status,
            () => 'blocked',
          ),
        ),
      ),
    `${phone.origin}/play-key`,
  );
  expect(attempts).toEqual(['blocked', 'blocked', 403]);
  expect(await other.evaluate('document.cookie')).toBe('');
  expect(await phone.page.context().cookies()).toMatchObject([{ value: key }]);
});

test('a code brings the key to an installed app, whose storage is its own', async () => {
  const { phone } = await signedIn();
  await phone.tap('Your key', 'Use it in the installed app', 'Make a code');
  await phone.shows('It works once', 'key-code');
  const code = await phone.page.locator('.big-code').innerText();

  const app = await club.phone();
  await app.open();
  await app.tap('I have a key');
  await app.shows('Key code', 'use-key-code');
  await app.type('Key code', code);
  await app.tap('Use the code', /Play as/);
  await app.sees('Sample Raiders');
});

test('an organiser restores a player in mid-game, who finds the game on a new phone', async () => {
  const sides = await league(api);
  await play(api, sides, TO_PLAY);
  const organiser = await club.phone({ key: sides.organiser.key });
  await organiser.open(`/campaigns/${sides.campaignId}/organise`);
  await organiser.tap('Hand crews out', 'Red · Claimed', /^The player has lost their key/);
  await organiser.shows('even in mid-game', 'restore-player');
  await organiser.tap('Make the codes', /^Yes/);
  await press(organiser.page.locator('dialog summary'));
  const link = await organiser.page.getByLabel('The link to claim it', { exact: true }).inputValue();

  const { key } = await api.player();
  const player = await club.phone({ key });
  await player.open(link);
  await player.tap('Claim the crew');
  await player.page.waitForURL(`**/crews/${sides.red.crewId}`);
  await player.open();
  await player.sees(/Blue/);
});

test("an organiser issues a bot's key and revokes it", async () => {
  const { organiser, campaignId, joinCode } = await league(api);
  const phone = await club.phone({ key: organiser.key });
  await phone.open(`/campaigns/${campaignId}/organise`);
  await phone.tap('Issue a key');
  await phone.type("The bot's name", 'Sample bot');
  await phone.tap('Read the join code');
  await phone.shows('It may', 'bot-key-form');
  await phone.tap('Issue a key');
  const shown = phone.page.getByLabel('Copy its key now');
  const key = await shown.inputValue();
  await shown.scrollIntoViewIfNeeded();
  await phone.shows('Copy its key now', 'bot-key');
  expect(await api.campaign(campaignId, key, 'joinCode')).toEqual({ joinCode });
  await phone.tap('Revoke its key', "Yes: Revoke a bot's key (Sample bot)");
  await shown.waitFor({ state: 'detached' });
  expect(await api.campaign(campaignId, key, 'joinCode')).toEqual({ joinCode: null });
});
