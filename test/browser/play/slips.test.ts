// Ordinary slips, each of which once cost a game or some data.
import { expect, test } from 'vitest';
import { challenge, gameInPlay, playUntil, samplePlayer } from './crews.ts';
import { type Phone, useClub } from './phones.ts';
import { press } from './press.ts';

const club = useClub();

async function seated(id: string, players) {
  const phones = await Promise.all(
    players.map(async (player) => Object.assign(await club.phone({ key: player.key }), player)),
  );
  await Promise.all(phones.map((phone) => phone.open(`/games/${id}`)));
  return phones as Phone[];
}

const read = async (id: string, fields: string) => (await club.api(`{ game(id: "${id}") { ${fields} } }`)).game;

/** Taps whatever is at the control's place, in the very moment that `text` comes on the screen. */
async function tapAgainWhen(phone: Phone, name: string | RegExp, text: string, cause: () => Promise<unknown>) {
  const box = await phone.control(name).first().boundingBox();
  await phone.page.evaluate(
    ([{ x, y, width, height }, text]) => {
      window.retapped = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (!document.body.textContent.includes(text)) return;
          observer.disconnect();
          const target = document.elementFromPoint(x + width / 2, y + height / 2);
          for (const type of ['pointerdown', 'click'])
            target.dispatchEvent(new MouseEvent(type, { bubbles: true, cancelable: true, detail: 1 }));
          resolve(target.closest('button')?.textContent);
        });
        observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      });
    },
    [box, text] as const,
  );
  await cause();
  return phone.page.evaluate('window.retapped');
}

/** Two taps on one spot, a tenth of a second apart by their own clocks. */
async function doubleTap(phone: Phone, name: string | RegExp) {
  const { x, y, width, height } = await phone.control(name).first().boundingBox();
  await phone.tap(name);
  await phone.page.evaluate(
    ([x, y]) => {
      for (const type of ['pointerdown', 'click']) {
        const tap = new MouseEvent(type, { bubbles: true, cancelable: true, detail: 1 });
        document
          .elementFromPoint(x, y)
          .dispatchEvent(Object.defineProperty(tap, 'timeStamp', { value: window.lastTap.timeStamp + 100 }));
      }
    },
    [x + width / 2, y + height / 2],
  );
}

test('in battle, a tap goes only to what it was meant for, and the end of the game is confirmed', async () => {
  const { id, players } = await gameInPlay(club.api);
  const [raiders, settlers] = await seated(id, players);
  await raiders.tap('Rummage');
  await raiders.sees('Roll for me');
  await doubleTap(raiders, '3');
  expect(await raiders.page.getByLabel('Dice entered').innerText()).toBe('3');
  await raiders.tap('2');

  raiders.wifi.slowTo(600);
  await raiders.sees('Take a find');
  expect(await tapAgainWhen(raiders, /Caps and/, 'End Round 1', () => raiders.tap(/Caps and/))).toBeTruthy();
  raiders.wifi.slowTo(0);

  await raiders.tap('Attack', 'Gunner');
  await press(raiders.page.getByRole('radio', { name: 'Boss' }).last());
  await press(raiders.page.locator('summary'));
  await raiders.tap(/^Wide Open/);
  await press(raiders.page.locator('summary'));
  await raiders.page.locator('summary', { hasText: 'Wide Open' }).waitFor();
  await raiders.sees('5 dice');
  await raiders.tap('Real dice', '4', 'Close', 'Attack', 'Lookout');
  await press(raiders.page.getByRole('radio', { name: 'Boss' }).last());
  await raiders.sees('4 dice');
  await raiders.tap('Real dice');
  expect(await raiders.page.getByLabel('Dice entered').innerText()).toBe('');
  await raiders.tap('Close');
  await raiders.tap('Pass', /^Pass.*Why not/);
  await raiders.shows('has Passed in this Round', 'why-not');
  await raiders.tap('Close');
  const { version } = await read(id, 'version');

  const claim = () => settlers.tap('Menu', /^Report the result/, /^Sample Settlers won/);
  const before = await raiders.control('End Round 1').boundingBox();
  await claim();
  await raiders.shows('reports that it won', 'claimed');
  expect(await raiders.control('End Round 1').boundingBox()).toEqual(before);
  await raiders.page.locator('.beacon').waitFor();
  await raiders.tap('Agree', 'No, go back', 'Decline', 'Menu', /^Report the result/);
  await raiders.shows('This ends the game at once', 'report');
  await raiders.tap(/^Sample Settlers won/);
  await raiders.sees('as a win for Sample Settlers');
  await raiders.page.goBack();
  await raiders.page.locator('dialog').first().waitFor({ state: 'hidden' });
  expect(await read(id, 'step round version')).toEqual({ step: 'IN_PLAY', round: 1, version: version + 2 });
  await raiders.tap('Back');
  await raiders.shows('Disputed', 'home-disputed');
});

test('in the set-up, an undo holds the next roll, a Hazard is named, and a sealed list survives the tab', async () => {
  const players = [
    await samplePlayer(club.api, 'Sample Raiders', 90, { scoutingPoints: 0 }),
    await samplePlayer(club.api, 'Sample Settlers', 60, { homeTurf: null }),
  ];
  const id = await challenge(club.api, players);
  const [raiders, settlers] = await seated(id, players);
  await raiders.tap('Roll for me', 'Undo', /^Take back/);
  await raiders.shows('waits until the undo', 'undo-held');
  await settlers.sees('waits until the undo');
  expect(await settlers.control('7').count()).toBe(0);
  await settlers.tap('Agree');
  await raiders.tap('Back');
  await raiders.sees('Your move');
  const roll = `rollRaidTable(input: { gameId: "${id}", crewId: "${raiders.crewId}", die: 2 }) { refusal { code } }`;
  await club.api(`mutation { ${roll} }`, {}, raiders.key);

  await playUntil(club.api, id, players, 'DETERMINE_HAZARDS');
  await raiders.sees('Sample Settlers is to roll the Hazard');
  expect(await raiders.page.getByText('Your move').count()).toBe(0);
  await settlers.tap('6');
  await settlers.shows('The roll is Barren', 'hazard');
  await settlers.sees('You have 2 Scouting Points');

  await playUntil(club.api, id, players, 'PREPARE_ADVANTAGES');
  await settlers.tap('9', 'Jet: one more', 'Jet: one more');
  await settlers.sees('has not sealed yet');
  await settlers.tap(/^Seal for/);
  await settlers.sees('seals its purchases');
  const restarted = await club.phone({ key: settlers.key });
  await restarted.open(`/games/${id}`);
  await restarted.tap('Change the purchases', 'Stimpak: one more', /^Seal for/);
  await restarted.page.locator('dialog').waitFor({ state: 'hidden' });
  const { game } = await club.api(`{ game(id: "${id}") { sides { sealedList } } }`, {}, settlers.key);
  expect(game.sides[0].sealedList).toBeNull();
  expect(game.sides[1].sealedList.chems).toEqual(
    expect.arrayContaining([
      { chem: 'JET', doses: 2 },
      { chem: 'STIMPAK', doses: 1 },
    ]),
  );
});

test('an edit that was left is not saved with the next, an emptied number is asked for, and Remove removes one', async () => {
  const { key, crewId } = await samplePlayer(club.api, 'Sample Drifters', 90);
  const phone = await club.phone({ key });
  await phone.open(`/crews/${crewId}`);
  await phone.tap('Edit');
  await phone.type('Faction', 'Left behind');
  await phone.page.goBack();
  await phone.tap('Edit');
  await phone.shows('Bring back what you had entered', 'resume');
  await phone.type('Caps', '');
  for (const name of ['Gunner', 'Lookout']) await press(phone.page.locator('summary', { hasText: name }));
  await phone.control('Remove Gunner').scrollIntoViewIfNeeded();
  await doubleTap(phone, 'Remove Gunner');
  await phone.tap('Save the changes');
  await phone.sees('Fill this in.');
  await phone.type('Caps', '7.5');
  expect(await phone.page.getByLabel('Caps', { exact: true }).inputValue()).toBe('7');
  await phone.tap('Save the changes');
  await phone.sees('Reputation 170');
  expect((await club.api(`{ crew(id: "${crewId}") { faction caps } }`)).crew).toEqual({ faction: 'Sample', caps: 7 });
});

test('a wrong code is tried once, and an open table is found again until it closes', async () => {
  const { key } = await samplePlayer(club.api, 'Sample Drifters', 90);
  const phone = await club.phone({ key });
  let tries = 0;
  phone.page.on('request', (request) => (tries += Number(request.postDataJSON()?.variables?.code === 'BBBBBB')));
  await phone.open('/join/BBBBBB');
  await phone.page.locator('.problems').waitFor();
  await phone.page.reload();
  await phone.page.locator('.problems').waitFor();
  await phone.tap('Back', 'Join a table');
  await phone.type("The table's code", 'BBBBBB');
  await phone.page.locator('.problems').waitFor();
  await phone.tap('Back', 'Join a table');
  expect(await phone.page.getByLabel("The table's code").inputValue()).toBe('');
  expect(tries).toBe(1);

  await phone.tap('Back', 'Open a table', /^Sample Drifters/);
  await phone.sees('Waiting for a rival');
  await phone.tap('Back', /^Your table/);
  await phone.sees('Waiting for a rival');
  await phone.page.clock.install({ time: Date.now() + 86_400_000 });
  await phone.page.reload();
  await phone.shows('This table has closed', 'table-closed');
});

test('a report that is refused after its form was left is shown, and comes back as it was sent', async () => {
  const [reporter, rival] = [
    await samplePlayer(club.api, 'Sample Raiders', 90),
    await samplePlayer(club.api, 'Sample Settlers', 60),
  ];
  const send = (call: string, { key }) => club.api(`mutation { made: ${call} }`, {}, key);
  const { campaign } = (
    await send('createCampaign(input: { name: "Sample League" }) { campaign { id joinCode } }', rival)
  ).made;
  for (const player of [reporter, rival])
    await send(
      `joinCampaign(input: { crewId: "${player.crewId}", joinCode: "${campaign.joinCode}" }) { crew { id } }`,
      player,
    );
  const phone = await club.phone({ key: reporter.key });
  await phone.open();
  await phone.tap(/^Sample League/, 'Fixtures', 'Report a paper game', 'Report the game');
  await phone.sees('Fill this in.');
  await phone.tap('Sample Raiders won');
  phone.wifi.cut();
  await phone.tap('Report the game', 'Close', 'Back');
  await send(
    `reportPaperGame(input: { crewId: "${rival.crewId}", opponentId: "${reporter.crewId}", draw: true }) { refusal { code } }`,
    rival,
  );
  phone.wifi.mend();
  await phone.shows('reports a paper game against', 'not-done');
  await press(phone.page.getByRole('button', { name: 'Go back to it' }));
  await phone.sees('That looks like');
  await expect.poll(() => phone.control('Sample Raiders won').isChecked()).toBe(true);

  await phone.tap('Close', /Not yet confirmed/, 'Confirm the game', /^Yes/, 'Back');
  await phone.sees('Its Story Phase is still');
  for (const player of [reporter, rival])
    await send(`finishStory(input: { crewId: "${player.crewId}" }) { crew { id } }`, player);
  await send(`closeCampaign(input: { campaignId: "${campaign.id}" }) { campaign { id } }`, rival);
  await phone.sees('Closed');
});

test("Sticky Fingers picks its Chems one by one, large text breaks no key's word, and a find outlasts the game", async () => {
  const models = [
    {
      name: 'Boss',
      class: 'Boss',
      weapons: 'Pipe',
      rank: 'CHAMPION',
      rating: 90,
      perks: ['Natural Leader', 'Sticky Fingers'],
    },
  ];
  const { id, players } = await gameInPlay(club.api, { models });
  const [phone] = await seated(id, players.slice(0, 1));
  await phone.tap('Rummage');
  await press(phone.page.locator('summary'));
  await phone.tap('Boss', '9', '8');
  await phone.shows('Take a find', 'sticky-fingers');
  expect(await phone.page.locator('.dock .choices .button').count()).toBeLessThan(10);
  await phone.tap('Jet…', 'Jet and Psycho');
  await phone.sees('finds Psycho');

  await phone.page.evaluate(() => document.documentElement.style.setProperty('font-size', '28px'));
  const lines = await phone.control('Rummage').evaluate((key) => {
    const range = document.createRange();
    range.selectNodeContents(key.querySelector('span'));
    return { count: range.getClientRects().length, fits: key.scrollWidth <= key.clientWidth };
  });
  expect(lines).toEqual({ count: 1, fits: true });
  expect(await phone.page.locator('h1').evaluate((it) => it.scrollHeight - it.clientHeight), 'the Round').toBeLessThan(
    8,
  );
  await phone.shows('Rummage', 'large-text');

  await phone.tap('Rummage', '2', '1');
  await phone.sees('Take a find');
  const { key, crewId } = players[1];
  await club.api(`mutation { endGame(input: { gameId: "${id}", crewId: "${crewId}" }) { game { id } } }`, {}, key);
  await phone.sees('No result');
  const found = Number.parseInt(await phone.control(/Caps and/).innerText(), 10);
  await phone.tap(/Caps and/);
  await expect
    .poll(() => club.api(`{ crew(id: "${players[0].crewId}") { caps } }`))
    .toEqual({ crew: { caps: 40 + found } });
  await phone.sees(`finds ${found} Caps`);
});
