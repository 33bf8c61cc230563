// Every command that writes to more than one stream, for the tests that break it.
import { fileOf, importFile } from '../files/samples.ts';
import { club } from '../support/club.ts';
import { begin, entrant, sampleCrew } from '../support/crews.ts';
import { watched } from '../support/instances.ts';
import { forkOf } from '../support/items.ts';
import { play, TO_PLAY } from '../support/league.ts';

const pair = ({ red, blue }) => ({ crewId: red.crewId, opponentId: blue.crewId });
const byOrganiser = (c, name, input) => [name, input, c.organiser.key];
const by = (who, name, input = {}) => [name, { crewId: who.crewId, ...input }, who.key];
const inPlay = (c) => play(c.api, c, TO_PLAY);
const report = async (c) =>
  (await c.own(c.red, 'reportPaperGame', { ...pair(c), draw: true }, c.api, 'report { gameId }')).report;

async function captured(c) {
  const modelId = c.red.crew.models[1].id;
  await c.own(c.red, 'recordAftermath', { models: [{ modelId, capturedBy: c.blue.crewId }] });
  return modelId;
}

/** The campaign is restored from its export with one game, and plays a second. Then a third starts, or a crew leaves. */
async function strikeInRestored(c, which: 'PLAYED' | 'IMPORTED', then = 'startGame') {
  await c.paper(c.red, c.blue);
  const file = JSON.parse((await c.api.http('GET', `/v1/campaigns/${c.campaignId}/export`)).body);
  const { key } = c.organiser;
  const { campaign } = await importFile(c.api, key, file);
  const { standings, pastGames } = await c.api.campaign(
    campaign.id,
    key,
    'standings { crew { id } } pastGames { nodes { gameId } }',
  );
  const crews = { crewId: standings[0].crew.id, opponentId: standings[1].crew.id };
  const { game } = await c.api.mutate('recordPaperGame', { ...crews, draw: true, anotherGame: true }, key);
  await c.api.mutate(then, then === 'startGame' ? crews : { crewId: crews.crewId }, key);
  return ['strikeGame', { gameId: which === 'PLAYED' ? game.id : pastGames.nodes[0].gameId }, key];
}

/** Each prepares a club, and gives the mutation, its input and the key to send. */
export const COMMANDS = {
  'a new crew': async (c) => ['createCrew', sampleCrew('Sample Greys'), c.red.key],
  'a new campaign': async (c) => ['createCampaign', { name: 'Sample Cup' }, c.red.key],
  'a join': async (c) => by(await entrant(c.api, 'Green'), 'joinCampaign', { joinCode: c.joinCode }),
  'a rename': async (c) => by(c.red, 'editCrew', { name: 'Crimson', expectedVersion: await c.version(c.red) }),
  'an aftermath': async (c) => by(c.red, 'recordAftermath', { reach: 2 }),
  'a Story move': (c) => c.paper(c.red, c.blue).then(() => by(c.red, 'setBounty', { reach: 1 })),
  async 'a ransom'(c) {
    const terms = { modelId: await captured(c), caps: 5 };
    await c.paper(c.red, c.blue);
    await c.own(c.blue, 'setRansom', terms);
    return by(c.red, 'negotiateRelease', { ...terms, die: 5 });
  },
  async "a Captive's fate"(c) {
    const modelId = await captured(c);
    await c.paper(c.red, c.blue);
    await c.own(c.blue, 'captiveAction', { modelId });
    return by(c.blue, 'nameOutcome', { outcomes: [{ kind: 'JOINS' }] });
  },
  async 'a revert'(c) {
    const { crew } = await c.edit(c.red, { reach: 3 });
    return by(c.red, 'revertCrewChange', { version: crew.version });
  },
  'a challenge': async (c) => by(c.red, 'startGame', pair(c)),
  'a start': async (c) => by(c.blue, 'acceptGame', { gameId: await play(c.api, c, []) }),
  async 'a challenge that meets its opposite'(c) {
    await play(c.api, c, []);
    return by(c.blue, 'startGame', { opponentId: c.red.crewId });
  },
  'a join of a table': async (c) => by(c.blue, 'joinTable', await c.own(c.red, 'openTable', {}, c.api, 'code')),
  'an end': async (c) => by(c.red, 'concedeGame', { gameId: await inPlay(c) }),
  'a void': async (c) => byOrganiser(c, 'closeGame', { gameId: await inPlay(c), void: true }),
  'a paper game': async (c) => byOrganiser(c, 'recordPaperGame', { ...pair(c), draw: true }),
  'a confirmed report': async (c) => by(c.blue, 'confirmPaperGame', await report(c)),
  'a declined report': async (c) => by(c.blue, 'declinePaperGame', await report(c)),
  'a corrected result': async (c) => byOrganiser(c, 'closeGame', { gameId: await c.paper(c.red, c.blue), draw: true }),
  'a strike': async (c) => byOrganiser(c, 'strikeGame', { gameId: await c.paper(c.red, c.blue) }),
  async 'a strike during another game'(c) {
    const gameId = await c.paper(c.red, c.blue);
    await begin(c.api, c.red, await c.join('Green', 200));
    return byOrganiser(c, 'strikeGame', { gameId });
  },
  async 'a strike of a crew that has left'(c) {
    const gameId = await c.paper(c.red, c.blue);
    await c.own(c.red, 'leaveCampaign');
    return byOrganiser(c, 'strikeGame', { gameId });
  },
  'a strike in a restored campaign': (c) => strikeInRestored(c, 'PLAYED'),
  'a strike of a restored game': (c) => strikeInRestored(c, 'IMPORTED'),
  'a strike of a restored game whose crew has left': (c) => strikeInRestored(c, 'IMPORTED', 'leaveCampaign'),
  async 'a find after the end'(c) {
    const gameId = await play(c.api, c, [...TO_PLAY, ['blue', 'rummage', { dice: [4, 5] }], ['red', 'endGame']]);
    return by(c.blue, 'takeFind', { gameId, find: { kind: 'CAPS_AND_PARTS' } });
  },
  async 'a result that is reported after the end'(c) {
    return by(c.blue, 'reportResult', { gameId: await play(c.api, c, [...TO_PLAY, ['red', 'endGame']]), draw: true });
  },
  'a close that waives': (c) =>
    c
      .paper(c.red, c.blue)
      .then(() => byOrganiser(c, 'closeCampaign', { campaignId: c.campaignId, waiveAftermaths: true })),
  'corrected ticks': async (c) => byOrganiser(c, 'correctRivalry', { ...pair(c), ticks: 3 }),
  'a released Captive': async (c) =>
    by(c.blue, 'releaseCaptive', { opponentId: c.red.crewId, modelId: await captured(c) }),
  "a captor's leaving": (c) => captured(c).then(() => by(c.blue, 'leaveCampaign')),
  'a release from a live game': (c) => inPlay(c).then(() => byOrganiser(c, 'releaseCrew', { crewId: c.red.crewId })),
  'a transfer': async (c) => by(c.red, 'transferCrew', { playerId: c.blue.playerId }),
  'claim codes': async (c) => byOrganiser(c, 'createClaimCodes', { crewIds: [c.red.crewId, c.blue.crewId] }),
  async 'a claim'(c) {
    const { codes } = await c.api.mutate('createClaimCodes', { crewIds: [c.red.crewId] }, c.red.key, 'codes { code }');
    return ['claimCrew', codes[0], c.blue.key];
  },
  async 'a restored player'(c) {
    await c.paper(c.red, c.blue);
    await begin(c.api, c.red, await c.join('Green', 200));
    const input = { crewIds: [c.red.crewId], restorePlayer: true };
    const { codes } = await c.api.mutate('createClaimCodes', input, c.organiser.key, 'codes { code }');
    return ['claimCrew', codes[0], c.blue.key];
  },
  async 'a given seat'(c) {
    const [gameId, { playerId }] = [await inPlay(c), await c.api.player()];
    return byOrganiser(c, 'giveSeat', { gameId, crewId: c.red.crewId, playerId });
  },
  'a new organiser': async (c) =>
    byOrganiser(c, 'addOrganiser', { campaignId: c.campaignId, playerId: c.red.playerId }),
  "a season's close": async (c) => byOrganiser(c, 'closeCampaign', { campaignId: c.campaignId }),
  'the next season': async (c) => byOrganiser(c, 'startNextSeason', { campaignId: c.campaignId, name: 'Next' }),
  'a move to a new key': (c) =>
    inPlay(c).then(async () => ['moveToNewKey', { newKey: (await c.api.player()).key }, c.red.key]),
  'an import that updates': async (c) => {
    const crews = [c.red, c.blue].map(({ crewId, crew }) => ({ ...sampleCrew(crew.name), ref: crewId, parts: 9 }));
    const file = fileOf([...crews, sampleCrew('Sample Newcomers')]);
    return byOrganiser(c, 'importCrews', { file, campaignId: c.campaignId, update: true });
  },
  'an import': async (c) => byOrganiser(c, 'importCrews', { file: manyCrews(3, { campaign: { name: 'Sample Cup' } }) }),
};

export function manyCrews(count: number, more = {}) {
  return fileOf(
    Array.from({ length: count }, (_, i) => ({ ref: `crew-${i}`, ...sampleCrew(`Sample ${i}`) })),
    more,
  );
}

/** Prepares a command on `database`, which is a new one in memory unless it is given. */
export async function prepared(prepare, database = forkOf([])) {
  const api = watched(database);
  const c = { ...(await club(api)), api };
  const [name, input, key] = await prepare(c);
  const keyed = name === 'moveToNewKey' ? input : { ...input, idempotencyKey: 'tap' };
  const selection = /ClaimCodes|moveToNewKey|import/.test(name) ? '__typename' : 'refusal { code }';
  return { c, database, send: (through) => through.mutate(name, keyed, key, selection) };
}

/** Asks for all that the club's people can see, so that a reader with anything to mend would do so. */
export async function readEverything({ red, blue, organiser, campaignId }, through) {
  const CREW = 'id gameId reach caps campaignId rivals { ticks } history { nodes { type } }';
  const lists = `me { games { nodes { step sides { crew { id } } } } crews(first: 5) { nodes { ${CREW} } } campaigns { nodes { id } } }`;
  const mine = await Promise.all([red, blue, organiser].map(({ key }) => through.send(`{ ${lists} }`, {}, key)));
  const table = 'joinCode standings { name reach gamesPlayed } liveGames { game { step } } feed { nodes { type } }';
  return { mine, campaign: await through.campaign(campaignId, organiser.key, table) };
}
