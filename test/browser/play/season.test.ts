import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { CHIEF, catalogueOf, RUNNER } from '../../files/formats.ts';
import { samplePlayer } from './crews.ts';
import { type Phone, useClub } from './phones.ts';
import { press } from './press.ts';

const club = useClub();

const LAPTOP = { width: 1200, height: 760 };

const SHEET = `Crew,Faction,Name,Class,Weapons,Rank,Rating
Sample Raiders,Raiders,Boss,Boss,Rifle,Champion,90
Sample Settlers,Settlers,Mayor,Mayor,Pistol,Champion,85
Sample Scribes,Scribes,Elder,Elder,Laser,Champion,40
`;

async function signUp(phone: Phone, link = '') {
  await phone.open(link);
  await phone.type('Your name', 'Sample player');
  await phone.tap('Start');
}

const linkOn = (phone: Phone, label: string) => phone.page.getByLabel(label, { exact: true }).inputValue();

test('a newcomer types a crew, sees each refusal at its field, loses nothing to a reload, and carries the key', async () => {
  const [phone, spare] = await Promise.all([club.phone(), club.phone()]);
  await signUp(phone);
  await phone.shows('Add your first crew', 'home-empty');
  await phone.tap('Add your first crew');
  await phone.type('Crew name', 'Sample Drifters');
  await phone.type('Faction', 'Survivors');
  await phone.tap('Add model');
  for (const [label, text] of Object.entries({
    Name: 'Ace',
    Class: 'Scout',
    Weapons: 'Rifle',
    Perks: 'Natural Leader, Spotter',
  }))
    await phone.type(label, text);
  await phone.page.reload();
  await phone.tap('Save the crew');
  const rating = phone.page.locator('.field.number', { has: phone.page.getByLabel('Rating', { exact: true }) });
  await rating.getByText('Fill this in.').waitFor();
  await phone.type('Rating', '-4');
  await phone.tap('Save the crew');
  await rating.getByText('not -4').waitFor();
  await phone.shows('not -4', 'new-crew');
  await phone.type('Rating', '64');
  await phone.tap('Save the crew');
  await phone.sees('Perks: Natural Leader, Spotter');

  await phone.tap('Edit', 'Minefield', 'Caps: one more');
  await phone.shows('Home Turf', 'edit-crew');
  await phone.tap('Save the changes');
  await phone.sees('Reputation 64 · Minefield');
  await phone.tap('History', /^Take back/);
  await phone.shows('Reason', 'revert');
  await phone.tap('Take it back');
  await phone.shows('Nomadic', 'history');
  await phone.tap('Menu');
  await phone.shows('Retire the crew', 'crew-menu');

  await phone.tap('Close', 'Back', /^Save your key/);
  await phone.shows('There is no password', 'key');
  const [download] = await Promise.all([phone.page.waitForEvent('download'), phone.tap('Save it as a file')]);
  await phone.tap('Carry it to another phone');
  await phone.shows('Scan this', 'carry-key');
  const link = await linkOn(phone, 'The link that holds your key');
  expect(await readFile(await download.path(), 'utf8')).toContain(link);
  await spare.open(link);
  await spare.shows('Play as Sample player', 'use-key');
  expect(spare.page.url()).not.toContain('rr_');
  await spare.tap('Play as Sample player');
  await spare.sees('Sample Drifters');
  await spare.tap('Your key', 'Take it off this phone');
  await spare.shows('Without a saved copy', 'forget-key');
  await spare.tap('Take it off');
  await spare.sees('Your name');
  await spare.open('/games/nothing');
  await spare.shows(/no (such )?game/, 'not-found');
});

test('an organiser imports crews, hands them out, runs a round and mends a mistake', async () => {
  const joiner = await samplePlayer(club.api, 'Sample Drifters', 20, {
    models: [{ name: 'Ace', class: 'Scout', weapons: 'Rifle', rank: 'CHAMPION', rating: 45 }],
  });
  const [organiser, raiders, settlers, drifters] = await Promise.all([
    club.phone(),
    club.phone(),
    club.phone(),
    club.phone({ key: joiner.key }),
  ]);
  await signUp(organiser);
  await organiser.tap('Organise one');
  await organiser.type('Its name', 'Sample League');
  await organiser.shows('Its name', 'new-campaign');
  await organiser.tap('Create the campaign', 'Import crews');
  await organiser.page
    .getByLabel('A file')
    .setInputFiles({ name: 'crews.csv', mimeType: 'text/csv', buffer: Buffer.from(SHEET) });
  await organiser.shows('Ready to send', 'import');
  await organiser.tap('Check it');
  await organiser.shows('Reputation 85', 'import-check');
  await organiser.tap('Import 3 crews', 'Hand crews out', 'Make the codes');
  for (const [phone, name] of [
    [raiders, 'Sample Raiders'],
    [settlers, 'Sample Settlers'],
  ] as const) {
    const fold = organiser.page.locator('details', { hasText: name });
    await press(fold.locator('summary'));
    await organiser.shows('Save them all', 'hand-out');
    await signUp(phone, await fold.getByLabel('The link to claim it', { exact: true }).inputValue());
    await phone.shows('Claim code', 'claim');
    await phone.tap('Claim the crew', 'Menu', 'Sample League', 'Fixtures');
  }
  await organiser.sees('Sample Raiders · Claimed');
  await organiser.tap('Close', 'Enter Objectives and Ploys', 'Add Objective', 'Pillage');
  await organiser.type('Text', 'A sample text.');
  await organiser.shows('Tokens', 'objectives');
  await organiser.tap('Enter Objectives and Ploys');
  await organiser.page.locator('dialog').waitFor({ state: 'hidden' });
  const [backup] = await Promise.all([organiser.page.waitForEvent('download'), organiser.tap('A backup')]);
  expect(await readFile(await backup.path(), 'utf8')).toContain('A sample text.');
  await organiser.tap('Invite players');
  await organiser.shows('Invite players', 'invite');
  await drifters.open(await linkOn(organiser, 'The link to join'));
  await drifters.shows('Your crew', 'join-campaign');
  await drifters.tap('Join', 'Fixtures');

  await organiser.tap('Close', 'Pair the next round');
  await organiser.shows('Sample Drifters', 'propose');
  await organiser.tap('Pair the next round');
  await organiser.shows('Draft', 'organise');
  expect(await raiders.page.getByText('To play').count()).toBe(0);
  await organiser.tap('Publish the round');
  await organiser.tap('Round 1');

  await raiders.shows('To play', 'fixtures');
  await raiders.tap('Play');
  await raiders.shows('Waiting for Sample Settlers', 'challenge');
  await settlers.tap('Play', 'Menu', /^Skip the set-up/, 'Skip the set-up');
  await raiders.tap('Agree');
  await settlers.sees('Round 1 of 4');
  await settlers.tap('Menu', 'Concede', 'Yes: Concede');
  await raiders.tap('The standings');

  await drifters.tap('Report a paper game');
  await press(drifters.page.getByRole('group', { name: 'Opponent' }).getByLabel('Sample Scribes'));
  await drifters.tap('Sample Drifters won');
  await drifters.shows('Result', 'paper-game');
  await drifters.tap('Report the game');
  await organiser.tap('Fixtures');
  await organiser.shows('Not yet confirmed', 'paper-report');
  await organiser.tap(/Not yet confirmed/, 'Confirm the game', /^Yes/);
  await organiser.sees(/^Sample Drifters won$/);
  const row = (name: string) => raiders.page.getByRole('row', { name });
  await row('Sample Drifters').getByText('1-0-0').waitFor();
  await raiders.shows('0-0-1', 'standings');

  await organiser.page.setViewportSize(LAPTOP);
  await organiser.tap('Organise');
  await organiser.shows('Story Phases still to finish', 'organise-laptop');
  await organiser.tap(/^Sample Raiders v .* won ·/, 'A draw');
  await organiser.shows('Result', 'correct-result');
  await organiser.tap('Correct the result', /^Sample Drifters v .* won ·/, 'Strike the game instead');
  await organiser.shows(/Sample Drifters v Sample Scribes/, 'strike');
  await organiser.tap('Strike the game', /^Yes/);
  await row('Sample Raiders').getByText('0-1-0').waitFor();
  await row('Sample Drifters').getByText('0-0-0').waitFor();
  await raiders.tap('Feed');
  await raiders.shows('Sample Drifters', 'feed');
  await raiders.tap('Back', 'Past games');
  await raiders.shows('The game was a draw', 'past-games');
});

test('a player imports Faction Lists, picks a crew from one, and is offered its Grunts in the shop', async () => {
  const { key } = await samplePlayer(club.api, 'Sample Raiders', 90);
  const phone = await club.phone({ key });
  await phone.open('/crews/new');
  await phone.tap('Pick from a Faction List', 'Import lists');
  const catalogue = {
    name: 'Samples.cat',
    mimeType: 'text/xml',
    buffer: Buffer.from(catalogueOf('Samples', [CHIEF, RUNNER])),
  };
  await phone.page.getByLabel('Catalogues').setInputFiles(catalogue);
  await phone.shows('Ready to send', 'import-lists');
  await phone.tap('Import Faction Lists', 'Samples', /^Done/);
  expect(await phone.page.getByLabel('Faction', { exact: true }).inputValue()).toBe('');
  await phone.tap('Pick from a Faction List', 'Samples', /^Chief/, /^Runner/);
  await phone.shows('2 models', 'faction-list');
  await phone.tap(/^Done/);
  await phone.type('Crew name', 'Sample Picks');
  await phone.tap('Save the crew');
  await phone.sees(`Reputation ${CHIEF.rating + RUNNER.rating}`);
  await phone.sees('Health');

  await phone.tap('Back', 'Open a table', 'Play both crews on this phone', 'Start the game');
  await phone.tap(
    '9',
    /^Pillage/,
    'The Battlefield is ready',
    'Everyone plays',
    'Everyone plays',
    '5',
    'Show the shop',
  );
  await phone.tap(/^Runner with .*: one more/);
  await phone.shows(`Seal for ${RUNNER.rating} Caps`, 'shop-hires');
  await phone.tap(/^Seal for/, '5', 'Show the shop', 'Seal with nothing bought');
  await phone.sees(/reveals its purchases: .*Runner/);
});

test('an edit keeps all that it does not touch, and clears what is emptied', async () => {
  const model = { name: 'Ace', class: 'Scout', weapons: 'Rifle', rank: 'CHAMPION', rating: 45, perks: ['Spotter'] };
  const details = {
    health: 2,
    notes: 'Two\nlines',
    extras: [{ name: 'Paint', value: 'Red' }],
    weaponProfiles: [{ name: 'Rifle', range: 20, test: '4P' }],
  };
  const { key, crewId } = await samplePlayer(club.api, 'Sample Drifters', 0, {
    models: [
      { ...model, ...details },
      { ...model, name: 'Deuce', ...details, absent: true, absentForOneGame: true },
    ],
    rareChems: [{ chem: 'HYDRA', doses: 2 }],
    rivals: [{ name: 'Sample Strangers', ticks: 2 }],
    xp: 3,
    notes: 'Sample notes',
  });
  const exported = async () => (await club.api(`{ exportCrew(id: "${crewId}") }`)).exportCrew.crews[0];
  const before = await exported();
  const phone = await club.phone({ key });
  await phone.open(`/crews/${crewId}/edit`);
  const deuce = phone.page.locator('details', { hasText: 'Deuce' });
  await press(deuce.getByText('Deuce'));
  await press(deuce.getByText('More'));
  await phone.type('Notes', '');
  await phone.tap('Absent', 'Save the changes');
  await phone.sees('Reputation 90');
  const [ace] = before.models;
  const after = await exported();
  expect(after).toEqual({
    ...before,
    models: [ace, expect.objectContaining({ name: 'Deuce', health: 2, extras: ace.extras })],
  });
  expect(after.models[1].absent || after.models[1].notes).toBeFalsy();

  await phone.tap('Edit', 'Caps: one more');
  await club.api(
    `mutation { editCrew(input: { crewId: "${crewId}", expectedVersion: 2, xp: 9 }) { crew { id } } }`,
    {},
    key,
  );
  await phone.tap('Save the changes');
  await phone.sees('The crew has changed since you looked');
  await phone.tap('Start again from what is saved', 'Caps: one more', 'Save the changes');
  await expect.poll(exported).toMatchObject({ caps: 41, xp: 9 });
});
