// A demo game's key can create nothing, so these start from a sample player, who owns two crews and a campaign.
import type { Example, Examples } from './example.ts';

const PAIR = { crewId: '{crewId}', opponentId: '{opponentId}' };
const JOINING = { campaignId: '{campaignId}', joinCode: '{joinCode}' };

function crew(name: string, rating: number): Example['input'] {
  const models = [
    { name: 'Sample Boss', class: 'Boss', weapons: 'Rifle', rank: 'CHAMPION', rating, perks: ['Natural Leader'] },
    { name: 'Sample Scout', class: 'Scout', weapons: 'Pistol', rank: 'GRUNT', rating: 30 },
  ];
  return { name, faction: 'Samples', caps: 40, homeTurf: 'BOG', models };
}

const SHEET = `Crew,Faction,Name,Class,Weapons,Rank,Rating
Sample Reds,Samples,Sample Boss,Boss,Rifle,Champion,65
Sample Reds,Samples,Sample Scout,Scout,Pistol,Grunt,30
`;

const CREW_FILE = {
  format: 'reach-referee',
  version: 1,
  crews: [{ ref: 'greens', ...crew('Sample Greens', 60) }],
};

export const CAMPAIGN_EXAMPLES: Examples = {
  createPlayer: { input: { name: 'Sample player' }, gives: { key: 'key' } },
  anotherPlayer: {
    of: 'createPlayer',
    input: { name: 'Another sample player' },
    gives: { playerId: 'playerId', newKey: 'key' },
  },
  createCrew: {
    after: ['createPlayer'],
    input: crew('Sample Reds', 60),
    gives: { crewId: 'crew.id', modelId: 'crew.models.1.id' },
  },
  anotherCrew: {
    of: 'createCrew',
    after: ['createCrew'],
    input: crew('Sample Blues', 50),
    gives: { opponentId: 'crew.id', opponentModelId: 'crew.models.1.id' },
  },
  createCampaign: {
    after: ['createPlayer'],
    input: { name: 'Sample League' },
    gives: { campaignId: 'campaign.id', joinCode: 'joinCode' },
  },
  joinCampaign: { after: ['createCrew', 'createCampaign'], input: JOINING },
  league: { of: 'joinCampaign', after: ['joinCampaign', 'anotherCrew'], input: { ...JOINING, id: '{opponentId}' } },

  createKeyCode: { after: ['createPlayer'], gives: { keyCode: 'code' } },
  redeemKeyCode: { after: ['createKeyCode'], input: { code: '{keyCode}' } },
  moveToNewKey: { after: ['createCrew', 'anotherPlayer'], input: { newKey: '{newKey}' } },
  editCrew: { after: ['createCrew'], input: { expectedVersion: 1, caps: 55, reason: 'Sold some scrap' } },
  act: { after: ['createCrew'], input: { name: 'recordAftermath', input: { crewId: '{crewId}', caps: 5 } } },
  crewLegalActionsForm: { input: { mutation: 'editCrew' } },
  campaignLegalActionsForm: { input: { mutation: 'editCampaign' } },
  meLegalActionsForm: { input: { mutation: 'createCrew' } },
  campaignGameActions: { after: ['recordPaperGame'] },
  campaignGameActionsForm: { after: ['recordPaperGame'], input: { mutation: 'closeGame' } },
  crewFallenAt: { input: { version: 1 } },
  revertCrewChange: { after: ['editCrew'], input: { version: 2, reason: 'A slip' } },
  transferCrew: { after: ['createCrew', 'anotherPlayer'], input: { playerId: '{playerId}' } },
  setPlayerName: { input: { playerName: 'Sample player' } },
  createClaimCodes: {
    after: ['league', 'anotherPlayer'],
    input: { crewIds: ['{crewId}'] },
    gives: { claimCode: 'codes.0.code' },
  },
  claimCrew: { after: ['createClaimCodes'], input: { code: '{claimCode}' }, key: '{newKey}' },
  correctRivalry: { input: { opponentId: '{opponentId}', ticks: 2 } },

  startGame: { after: ['league'], input: PAIR, gives: { gameId: 'game.id' } },
  giveSeat: { after: ['startGame', 'anotherPlayer'], input: { crewId: '{crewId}', playerId: '{playerId}' } },
  closeGame: { after: ['startGame'], input: { draw: true, reason: 'The club closed' } },
  recordPaperGame: { after: ['league'], input: { ...PAIR, winnerId: '{crewId}' }, gives: { gameId: 'game.id' } },
  recordAftermath: {
    after: ['recordPaperGame'],
    input: { caps: 10, models: [{ modelId: '{modelId}', capturedBy: '{opponentId}' }] },
  },
  releaseCaptive: {
    after: ['recordAftermath'],
    input: { id: '{opponentId}', opponentId: '{crewId}', modelId: '{modelId}' },
  },
  strikeGame: { after: ['recordPaperGame'], input: { reason: 'It was entered twice' } },
  reportPaperGame: { after: ['league'], input: { ...PAIR, winnerId: '{crewId}' } },
  // One key that owns both crews needs no confirmation, so the other crew goes to the other player first.
  opponentGivenAway: {
    of: 'transferCrew',
    after: ['league', 'anotherPlayer'],
    input: { id: '{opponentId}', playerId: '{playerId}' },
  },
  paperReport: {
    of: 'reportPaperGame',
    after: ['opponentGivenAway'],
    input: { ...PAIR, winnerId: '{crewId}' },
    gives: { gameId: 'report.gameId' },
  },
  confirmPaperGame: { after: ['paperReport'], input: { crewId: '{opponentId}' }, key: '{newKey}' },
  declinePaperGame: { after: ['paperReport'], input: { crewId: '{opponentId}' }, key: '{newKey}' },
  answerGifts: { after: ['transferCrew'], input: { accept: ['{crewId}'] }, key: '{newKey}' },

  openTable: { after: ['league'], input: { crewId: '{crewId}' }, gives: { code: 'code' } },
  table: { after: ['openTable'], input: { crewId: '{opponentId}' } },
  joinTable: { after: ['openTable'], input: { crewId: '{opponentId}' } },
  closeTable: { after: ['openTable'], input: { crewId: '{crewId}' } },

  editCampaign: { input: { name: 'Sample League, renamed' } },
  campaignCrewsByExternalId: { input: { externalId: 'club-17' } },
  campaignGamesByExternalId: { input: { externalId: 'game-17' } },
  meCrewsByExternalId: { input: { externalId: 'club-17' } },
  campaignPairing: { input: PAIR },
  startNextSeason: { input: { name: 'Sample League, second season' } },
  removeFromStandings: { after: ['leaveCampaign'], input: { crewIds: ['{crewId}'] } },
  proposeRound: { input: { away: [] } },
  editRound: { after: ['proposeRound'], input: { number: 1, fixtures: [PAIR] } },
  publishRound: { after: ['proposeRound'], input: { number: 1 } },
  removeRound: { after: ['proposeRound'], input: { number: 1 } },
  addOrganiser: { after: ['createCampaign', 'anotherPlayer'], input: { playerId: '{playerId}' } },
  removeOrganiser: { after: ['addOrganiser'] },
  issueBotKey: {
    after: ['createCampaign'],
    input: { name: 'Sample bot', rights: ['RESULTS'] },
    gives: { botKeyId: 'botKey.id' },
  },
  revokeBotKey: { after: ['issueBotKey'] },
  // No name under .invalid resolves, so nobody is sent anything.
  addWebhook: {
    after: ['createCampaign'],
    input: { url: 'https://receiver.invalid/' },
    gives: { webhookId: 'webhook.id' },
  },
  removeWebhook: { after: ['addWebhook'] },
  testWebhook: { after: ['addWebhook'] },
  resumeWebhook: { after: ['addWebhook'] },
  replayWebhook: { after: ['addWebhook'] },

  importCrews: { after: ['createPlayer'], input: { file: CREW_FILE } },
  importRosters: { after: ['createPlayer'], input: { file: SHEET, campaignName: 'Sample League' } },
  replaceRoster: { after: ['createCrew'], input: { file: SHEET, expectedVersion: 1 } },
};
