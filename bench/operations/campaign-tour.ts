// A season, from its import to the next one, with two crews that play in it.
import { CHIEF, catalogueOf, RUNNER } from '../../test/files/formats.ts';
import { largeCampaignFile } from '../../test/support/long-campaign.ts';
import { pick, profiled, profiledCrew } from '../inputs.ts';
import { type Crew, newPlayer, type Tour, USUAL } from './tour.ts';

interface Season {
  readonly campaignId: string;
  /** The organiser's, who owns the crew `a`. */
  readonly key: string;
  /** The player who owns `b`. */
  readonly guest: { key: string; playerId: string };
  readonly a: Crew;
  readonly b: Crew;
  readonly pair: { crewId: string; opponentId: string };
}

type Changed = { crew: Crew };
type Played = { game: { id: string } };

async function openSeason({ ask, random, size }: Tour): Promise<Season> {
  const [{ key }, guest] = [await newPlayer(ask), await newPlayer(ask)];
  await ask('createCampaign', { name: 'Sample' }, key);
  const plain = largeCampaignFile(USUAL.crews * size, 2 * USUAL.crews * size);
  const crews = plain.crews.map((crew) => ({
    ...crew,
    externalId: crew.ref,
    models: crew.models.map((model) => profiled(random, model)),
  }));
  type Imported = { campaign: { id: string; joinCode: string } };
  const { id: campaignId, joinCode } = (await ask<Imported>('importCrews', { file: { ...plain, crews } }, key))
    .campaign;
  const enter = async (owner: string): Promise<Crew> => {
    const { crew } = await ask<Changed>('createCrew', profiledCrew(random, USUAL.models * size), owner);
    return (await ask<Changed>('joinCampaign', { crewId: crew.id, joinCode }, owner)).crew;
  };
  const [a, b] = [await enter(key), await enter(guest.key)];
  return { campaignId, key, guest, a, b, pair: { crewId: a.id, opponentId: b.id } };
}

async function tourRoster({ ask, random, size }: Tour, { campaignId, key, a }: Season): Promise<void> {
  const crewId = a.id;
  const { crew } = await ask<Changed>('editCrew', { crewId, expectedVersion: a.version, parts: random(99) }, key);
  const reverted = await ask<Changed>('revertCrewChange', { crewId, version: crew.version }, key);
  const file = (await ask<string>('exportRoster', { id: crewId })).replace('Scavenger', 'Forager');
  await ask('replaceRoster', { crewId, expectedVersion: reverted.crew.version, file }, key);
  await ask('setPlayerName', { crewId, playerName: 'Sample player' }, key);

  const classes = Array.from({ length: USUAL.classes * size }, (_, i) => ({
    ...pick(random, [CHIEF, RUNNER]),
    class: `Sample Class ${i}`,
    rank: 'Grunt',
    perks: [],
  }));
  const lists = { campaignId, files: catalogueOf('Samples', classes) };
  const { library } = await ask<{ library: { id: string } }>('importFactionLists', lists, key);
  await ask('factionLibrary', { id: library.id });
  await ask('factionLibrary.faction', { id: library.id, name: 'Samples' });
  await ask('recruitModel', { crewId, class: pick(random, classes).class }, key);
  await ask('checkRoster', { id: crewId });
}

/** A crew with a long history. */
async function tourHistory({ ask, prepare, random, size }: Tour, { key, a: { id } }: Season): Promise<void> {
  for (let logged = 0; logged < USUAL.history * size; logged++)
    await prepare('setPlayerName', { crewId: id, playerName: `Sample player ${logged}` }, key);
  for (const part of ['history', 'changedByHand', 'legalActions']) await ask(`crew.${part}`, { id }, key);
  await ask('crew.fallenAt', { id, version: random(USUAL.history * size) }, key);
  await ask('crew.legalActions.form', { id, mutation: 'editCrew' }, key);
}

async function tourResults({ ask, random }: Tour, { campaignId, key, guest, a, b, pair }: Season): Promise<void> {
  const won = { ...pair, winnerId: a.id, anotherGame: true };
  const { game: struck } = await ask<Played>('recordPaperGame', { ...won, externalId: 'game' }, key);
  await ask('campaign.gamesByExternalId', { id: campaignId, externalId: 'game' }, key);
  await ask('strikeGame', { gameId: struck.id }, key);
  for (const answer of ['declinePaperGame', 'confirmPaperGame']) {
    const claim = { crewId: b.id, opponentId: a.id, winnerId: b.id, anotherGame: true };
    const { report } = await ask<{ report: { gameId: string } }>('reportPaperGame', claim, guest.key);
    await ask('crew.paperReports', { id: a.id }, key);
    await ask(answer, { gameId: report.gameId, crewId: a.id }, key);
  }
  const modelId = b.models[1]?.id;
  await ask('recordAftermath', { crewId: b.id, caps: random(30), models: [{ modelId, capturedBy: a.id }] }, guest.key);
  await ask('crew.captives', { id: a.id }, key);
  await ask('releaseCaptive', { ...pair, modelId }, key);
  await ask('correctRivalry', { ...pair, ticks: 2 }, key);
}

async function tourTable({ ask, prepare, follow }: Tour, { key, guest, a, b }: Season): Promise<void> {
  const open = async (): Promise<string> => (await ask<{ code: string }>('openTable', { crewId: a.id }, key)).code;
  await ask('closeTable', { code: await open(), crewId: a.id }, key);
  const seat = { code: await open(), crewId: b.id };
  await ask('table', seat, guest.key);
  const { game } = await ask<Played>('joinTable', seat, guest.key);
  await ask('me.games', {}, key);
  await ask('giveSeat', { gameId: game.id, crewId: b.id, playerId: (await newPlayer(ask)).playerId }, key);
  await ask('closeGame', { gameId: game.id, draw: true }, key);
  await follow('me', {}, key, () => prepare('createCampaign', { name: 'Sample' }, key));
}

async function tourRounds({ ask }: Tour, { campaignId, key, a }: Season): Promise<void> {
  const round = { campaignId, number: 1 };
  await ask('proposeRound', { campaignId }, key);
  await ask('removeRound', round, key);
  await ask('proposeRound', { campaignId }, key);
  await ask('editRound', { ...round, away: [a.id] }, key);
  await ask('publishRound', round, key);
}

const CAMPAIGN_PARTS = [
  'standings',
  'standingsCsv',
  'feed',
  'pastGames',
  'rounds',
  'outstanding',
  'holders',
  'legalActions',
];

async function tourReading(
  { ask, random, size }: Tour,
  { campaignId: id, key, guest, a, pair }: Season,
): Promise<void> {
  for (const field of ['crew', 'exportCrew']) await ask(field, { id: a.id }, key);
  for (const field of ['campaign', 'exportCampaign']) await ask(field, { id }, key);
  for (const part of CAMPAIGN_PARTS) await ask(`campaign.${part}`, { id }, key);
  await ask('campaign.legalActions.form', { id, mutation: 'proposeRound' }, key);
  const externalId = `crew-${random(USUAL.crews * size) - 1}`;
  for (const owner of ['campaign', 'me']) await ask(`${owner}.crewsByExternalId`, { id, externalId }, key);
  await ask('campaign.pairing', { id, ...pair });
  await ask('importRosters', { file: await ask('exportRosters', { id }), campaignName: 'Sample' }, guest.key);
  for (const field of ['me', 'me.crews', 'me.campaigns']) await ask(field, {}, key);
}

async function tourOrganising({ ask, prepare, follow }: Tour, season: Season): Promise<void> {
  const { campaignId, key, guest, pair } = season;
  // No dispatcher runs here, so nothing is delivered.
  const receiver = { campaignId, url: 'https://receiver.invalid/' };
  const { webhook } = await ask<{ webhook: { id: string } }>('addWebhook', receiver, key);
  await ask('campaign.webhooks', { id: campaignId }, key);
  for (const field of ['testWebhook', 'resumeWebhook', 'replayWebhook', 'removeWebhook'])
    await ask(field, { campaignId, webhookId: webhook.id }, key);
  const { botKey } = await ask<{ botKey: { id: string } }>(
    'issueBotKey',
    { campaignId, name: 'Sample', rights: ['RESULTS'] },
    key,
  );
  await ask('campaign.botKeys', { id: campaignId }, key);
  await ask('revokeBotKey', { campaignId, botKeyId: botKey.id }, key);
  await ask('editCampaign', { campaignId, name: 'Sample again' }, key);
  await ask('replaceJoinCode', { campaignId }, key);
  for (const field of ['addOrganiser', 'removeOrganiser'])
    await ask(field, { campaignId, playerId: guest.playerId }, key);
  const rename = { crewId: pair.crewId, playerName: 'Another sample player' };
  await follow('crew', { id: pair.crewId }, key, () => prepare('setPlayerName', rename, key));
  await follow('campaign', { id: campaignId }, key, () => prepare('correctRivalry', { ...pair, ticks: 1 }, key));
}

async function tourParting({ ask }: Tour, { campaignId, key, guest, a, b }: Season): Promise<void> {
  const { codes } = await ask<{ codes: { code: string }[] }>('createClaimCodes', { campaignId }, key);
  await ask('claimCrew', { code: codes[0]?.code }, guest.key);
  await ask('releaseCrew', { crewId: b.id }, key);
  await ask('removeFromStandings', { campaignId, crewIds: [b.id] }, key);
  await ask('leaveCampaign', { crewId: a.id }, key);
  await ask('transferCrew', { crewId: a.id, playerId: guest.playerId }, key);
  await ask('answerGifts', { accept: [a.id] }, guest.key);
  await ask('retireCrew', { crewId: a.id }, guest.key);
  await ask('closeCampaign', { campaignId, waiveAftermaths: true }, key);
  await ask('startNextSeason', { campaignId, name: 'Sample, second season' }, key);
  await ask('redeemKeyCode', await ask<{ code: string }>('createKeyCode', {}, key));
  await ask('moveToNewKey', { newKey: (await newPlayer(ask)).key }, key);
}

export async function tourCampaign(tour: Tour): Promise<void> {
  const season = await openSeason(tour);
  for (const leg of [
    tourRoster,
    tourHistory,
    tourResults,
    tourTable,
    tourRounds,
    tourReading,
    tourOrganising,
    tourParting,
  ])
    await leg(tour, season);
}
