// The crew's and the organiser's sheets that a season does not need every week. Each is drawn from the API's form.
import { expect, test } from 'vitest';
import { MAX_RIVALS } from '../../../src/crew/sheet.ts';
import { CHIEF, catalogueOf, RUNNER } from '../../files/formats.ts';
import { challenge, samplePlayer } from './crews.ts';
import { useClub } from './phones.ts';
import { press } from './press.ts';

const club = useClub();

const listOf = (models) => Buffer.from(catalogueOf('Sample', models)).toString('base64');

/** The first player organises it. */
async function league(changes = {}) {
  const players = [
    await samplePlayer(club.api, 'Sample Raiders', 90, changes),
    await samplePlayer(club.api, 'Sample Settlers', 60),
  ];
  const [{ key }] = players;
  async function act(name: string, input: object, fields = '', as = key) {
    const query = `mutation ($input: ActInput!) { act(input: $input) { refusal { message } ${fields} } }`;
    const answer = (await club.api(query, { input: { name, input } }, as)).act;
    expect(answer.refusal).toBeNull();
    return answer;
  }
  const { campaign } = await act('createCampaign', { name: 'Sample League' }, 'campaign { id joinCode }');
  for (const player of players)
    await act('joinCampaign', { crewId: player.crewId, joinCode: campaign.joinCode }, '', player.key);
  const read = async (fields: string) =>
    (await club.api(`{ campaign(id: "${campaign.id}") { ${fields} } }`, {}, key)).campaign;
  return { phone: await club.phone({ key }), players, campaignId: campaign.id, act, read };
}

test("an organiser's edit keeps another's, and a report is declined", async () => {
  const { phone, players, campaignId, act, read } = await league();
  await phone.open(`/campaigns/${campaignId}/organise`);
  await phone.tap('Set the house rules', /^Excess Harm injures/);
  await act('editCampaign', { campaignId, name: 'Sample Cup', settings: { ploysRepeat: true } });
  await phone.page.getByRole('heading', { name: 'Sample Cup', includeHidden: true }).waitFor({ state: 'attached' });
  await phone.tap('Set the house rules');
  await expect
    .poll(() => read('settings { ploysRepeat excessHarmInjures }'))
    .toEqual({ settings: { ploysRepeat: true, excessHarmInjures: true } });

  await phone.tap('Enter Story tables and Goals', 'Add Story Table', 'Add Row');
  await phone.shows('Highest face', 'story-table');
  await phone.tap('Close');

  const [own, other] = players;
  await act('reportPaperGame', { crewId: other.crewId, opponentId: own.crewId, draw: true }, '', other.key);
  await phone.tap('Fixtures', /Not yet confirmed/);
  await phone.shows('They played more than once', 'answer-report');
  await phone.tap('Decline the report instead', 'Decline the report');
  await phone.sees('Sample Settlers v Sample Raiders: a draw.');
  await phone.tap(/^Yes/);
  await expect.poll(() => read('paperReports { gameId }')).toEqual({ paperReports: [] });
});

test('a dispute is settled, a strike says what stays, and imported Faction Lists can be removed', async () => {
  const { phone, players, campaignId, act, read } = await league();
  const [{ crewId }, other] = players;
  const gameId = await challenge(club.api, players);
  for (const player of players) await act('skipSetup', { gameId, crewId: player.crewId }, '', player.key);
  await act('reportResult', { gameId, crewId, winnerId: crewId });
  await act('endGame', { gameId, crewId: other.crewId }, '', other.key);
  await act('recordAftermath', { crewId, caps: 5 });
  await act('importFactionLists', { campaignId, files: [listOf([RUNNER])] });
  await phone.open(`/campaigns/${campaignId}/organise`);
  await phone.tap(/Disputed/, 'A draw', 'Correct the result');
  await phone.tap(/A draw ·/, 'Strike the game instead', 'Strike the game', /^Yes/);
  await phone.shows(/Sample Raiders keeps/, 'strike-remarks');
  await phone.tap('Done', 'Remove the Faction Lists', /^Yes/);
  await expect.poll(() => read('settings { factionLibraryId }')).toEqual({ settings: { factionLibraryId: null } });
});

test("a crew recruits from its list, has its injuries edited, and is offered a refusal's remedy", async () => {
  const rivals = Array.from({ length: MAX_RIVALS }, (_, i) => ({ name: `Sample ${i}`, ticks: 1 }));
  const { phone, players, campaignId, act } = await league({ rivals, caps: 500 });
  const [{ crewId }] = players;
  await act('importFactionLists', { campaignId, files: [listOf([CHIEF, RUNNER])] });
  await phone.open(`/crews/${crewId}`);
  await phone.tap('Menu', 'Recruit a model', /^Runner with/);
  await phone.shows('The Stash has 500 Caps.', 'recruit');
  await phone.tap('Recruit a model');
  await phone.sees(`Reputation ${210 + RUNNER.rating}`);

  await phone.tap('Menu', /^Correct its ticks/, 'Ticks: one more');
  await phone.page.getByLabel('Opponent').selectOption('Sample Settlers');
  await phone.tap(/^Correct its ticks/);
  await phone.shows('which is the most', 'crew-remedy');
  await phone.tap('Edit the crew');
  const boss = phone.page.locator('details', { hasText: 'Boss' });
  await press(boss.locator('summary'));
  await press(boss.locator('summary', { hasText: /^More/ }));
  await press(boss.getByText('Serious Injuries', { exact: true }));
  // A fold's fields come a moment after it opens, and until then the only Agility is the statistic's.
  await boss
    .locator('details', { hasText: 'Serious Injuries' })
    .last()
    .getByLabel('Agility', { exact: true })
    .fill('2');
  await phone.shows('Serious Injuries', 'edit-injuries');
  await phone.tap('Save the changes');
  await phone.sees('Serious Injuries: −1 Agility, −1 Agility');
  await phone.tap('Rivals');
  await phone.sees('1 not yet confirmed');
});
