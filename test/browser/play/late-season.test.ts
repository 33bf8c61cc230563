import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { GUESS_PERIOD_MINUTES, MAX_GUESSES_PER_KEY, MAX_TABLE_GUESSES } from '../../../src/service/codes/guesses.ts';
import { samplePlayer } from './crews.ts';
import { type Phone, useClub } from './phones.ts';
import { press } from './press.ts';

const club = useClub();

async function call({ key }, name: string, input: object, fields = '') {
  const type = `${name[0].toUpperCase()}${name.slice(1)}Input`;
  const query = `mutation ($input: ${type}!) { answer: ${name}(input: $input) { refusal { message } ${fields} } }`;
  const { answer } = await club.api(query, { input }, key);
  expect(answer.refusal).toBeNull();
  return answer;
}

const players = (changes = {}) =>
  Promise.all(
    ['Sample Raiders', 'Sample Settlers'].map(async (name) => {
      const player = await samplePlayer(club.api, name, 90, changes);
      return Object.assign(await club.phone({ key: player.key }), player);
    }),
  );

const group = (phone: Phone, name: string) => phone.page.getByRole('group', { name, exact: true });
const unfold = (phone: Phone, title: string) => press(phone.page.locator('summary', { hasText: title }).first());
const read = async ({ crewId }, fields: string) => (await club.api(`{ crew(id: "${crewId}") { ${fields} } }`)).crew;

test('Calmex, Lucky Break and Second Wind are used, and a Captive is taken and let go', async () => {
  const [raiders, settlers] = await players({ rareChems: [{ chem: 'CALMEX', doses: 1 }] });
  const { game } = await call(
    raiders,
    'startGame',
    { crewId: raiders.crewId, opponentId: settlers.crewId },
    'game { id }',
  );
  await call(settlers, 'startGame', { crewId: settlers.crewId, opponentId: raiders.crewId });
  await Promise.all([raiders, settlers].map((phone) => phone.open(`/games/${game.id}`)));
  await raiders.tap('Menu', /^Skip the set-up/, 'Skip the set-up');
  await settlers.tap('Agree');

  await raiders.tap(/^Calmex/);
  await raiders.shows('Rummage with a die set to', 'calmex');
  await raiders.tap('9');
  await raiders.shows('Set to 9', 'calmex-rummage');
  await raiders.tap('Keep the Calmex');
  await unfold(raiders, 'Who, where and Calmex');
  expect(await raiders.page.getByLabel('Calmex Die', { exact: true }).inputValue()).toBe('');
  await raiders.type('Calmex Die', '9');
  await raiders.tap('4');
  await settlers.sees("rolls 4 beside Calmex's 9");
  await raiders.tap(/Caps and/, 'Attack', 'Gunner');
  await press(raiders.page.getByRole('radio', { name: 'Boss' }).last());
  await unfold(raiders, 'More');
  await raiders.tap(/^Lucky Break/);
  await raiders.tap('Real dice', '9', '9', '1', '8');
  await raiders.shows('Re-rolls of the Luck Dice', 'lucky-break');
  await raiders.tap('7', '8', '3', 'Attack with these dice');
  await settlers.shows('Lucky Break', 'lucky-break-used');
  await settlers.tap(/^Lookout/, 'Fatigue 2', 'Ploy');
  await settlers.shows('Second Wind for Lookout', 'second-wind');
  await settlers.tap(/^Second Wind for Lookout/);
  await settlers.page.getByRole('button', { name: /^Lookout.*Fatigue 1/ }).waitFor();

  await settlers.tap(/^Lookout/, 'Incapacitated', 'Menu', 'Concede', 'Yes: Concede', 'On to the Story Phase');
  await settlers.tap('Lookout is captured');
  await settlers.sees('Finish the Story Phase');

  await raiders.open(`/crews/${raiders.crewId}/rivals`);
  await raiders.tap('Menu', 'Let a Captive go');
  await raiders.shows('It goes back to', 'let-go');
  await raiders.tap(/^Yes: .*Lookout of Sample Settlers/);
  await expect.poll(async () => (await read(settlers, 'models { captiveOf }')).models[2].captiveOf).toBeNull();
});

test('a season ends: a second paper game, a lost key, a crew that leaves and retires, the final standings and the next season', async () => {
  const [organiser, reporter] = await players();
  const { campaign } = await call(organiser, 'createCampaign', { name: 'Sample League' }, 'campaign { id joinCode }');
  for (const phone of [organiser, reporter])
    await call(phone, 'joinCampaign', { crewId: phone.crewId, joinCode: campaign.joinCode });
  await reporter.open(`/campaigns/${campaign.id}/fixtures`);
  await reporter.tap('Report a paper game', 'A draw', 'Report the game');
  await reporter.sees('Not yet confirmed');
  await organiser.open(`/campaigns/${campaign.id}/organise`);
  await organiser.tap('Record a paper game', 'Sample Raiders', 'The crew won');
  await press(group(organiser, 'Opponent').getByLabel('Sample Settlers'));
  await organiser.tap('Record a paper game');
  await organiser.shows('That looks like a reported game that waits', 'another-game');
  await organiser.tap(/^They played more than once/, 'Record a paper game');
  await organiser.sees('Sample Raiders won');
  await reporter.tap(/Not yet confirmed/, 'Withdraw the report', /^Yes/);
  await reporter.page.getByText('Not yet confirmed').waitFor({ state: 'hidden' });

  await organiser.tap('Hand crews out');
  await organiser.tap(/^Sample Raiders · With/, 'Sample Settlers · Claimed', 'Make the codes');
  await organiser.sees('can take the crew from its player: Sample Settlers');
  await organiser.tap(/^Yes/);
  await unfold(organiser, 'Sample Settlers');
  await organiser.shows('Save them all', 'hand-back');
  const player = await club.phone();
  await player.open(await organiser.page.getByLabel('The link to claim it', { exact: true }).inputValue());
  await organiser.tap('Close');
  await player.type('Your name', 'Sample player');
  await player.tap('Start', 'Claim the crew', 'Menu', 'Show your name');
  await player.type('Player Name', 'Sample Sam');
  await player.tap('Show your name');
  await player.sees('Sample Sam');
  await player.tap('Menu', 'Leave the campaign');
  await player.shows('Its row stays', 'leave');
  await player.tap('Yes: Leave the campaign', 'Menu', 'Retire the crew', 'Yes: Retire the crew', 'Back');
  await player.shows('Retired', 'home-retired');

  await organiser.tap('Close the season');
  await organiser.shows('Sample Raiders owes a Story Phase', 'close-season-owed');
  await organiser.tap(/^Waive/, 'Close the season');
  await organiser.shows('become final', 'close-season');
  await organiser.tap('Yes: Close the season', 'Start the next season');
  await organiser.type('Name', 'Sample Second Season');
  await organiser.tap('Start the next season', 'On to the next season');
  await organiser.shows('0-0-0', 'next-season');
  await organiser.tap(/^The season before/);
  await organiser.shows('Sample Sam · Sample · Left', 'final-standings');
  await organiser.tap(/Sample Raiders/);
  await organiser.sees('Reputation 210');
  expect(organiser.page.url()).toContain(organiser.crewId);
});

test('while codes are being guessed, a table gets a long one, and no part of it is tried as it is typed', async () => {
  const [host, guest] = await players();
  const table = (crewId: string) => `{ table(code: "AAAAAA", crewId: "${crewId}") { gameId } }`;
  // The count starts again on the clock, which must not happen before the table is open.
  const period = GUESS_PERIOD_MINUTES * 60_000;
  const left = period - (Date.now() % period);
  if (left < 30_000) await sleep(left);
  for (let tried = 0; tried < MAX_TABLE_GUESSES; tried += MAX_GUESSES_PER_KEY) {
    const { key, crewId } = await samplePlayer(club.api, 'Sample Guessers', 0);
    for (let turn = 0; turn < MAX_GUESSES_PER_KEY; turn++) await club.api(table(crewId), {}, key).catch(() => {});
  }
  await Promise.all([host.open('/tables'), guest.open('/join')]);
  await host.tap(/^Sample Raiders/);
  await host.shows(/^\w{4}-\w{4}-\w{4}$/, 'long-code');
  const code = await host.page.locator('.big-code').innerText();
  const asked = new Set();
  guest.page.on('request', (request) => asked.add(request.postDataJSON()?.variables?.code));
  await guest.page.getByLabel("The table's code").pressSequentially(code, { delay: 60 });
  await guest.shows('Meeting 1', 'join-long-code');
  expect([...asked].filter(Boolean)).toEqual([code.replaceAll('-', '')]);
  await guest.tap('Sit down');
  await host.page.waitForURL(/\/games\//);
});
