// Calls every route with success. The client checks each body that it sends, and each reply, against OpenAPI.

import { expect } from 'vitest';
import { catalogueOf, RUNNER } from '../../files/formats.ts';
import { sampleCrew } from '../../support/crews.ts';
import type { Rest } from './support.ts';

const BUDGET = { reputation: 230, opponentReputation: 257, purchases: { chems: [{ chem: 'JET', doses: 1 }] } };

export async function tourRules({ get, post }: Rest) {
  for (const list of ['', '/steps', '/chems', '/hazards', '/objectives', '/purchases', '/ploys', '/perks'])
    expect((await get(`/v1/rules${list}`)).length).toBeGreaterThan(0);
  await get('/v1/rules/raid-table?die=2&underdogNomadic=true');
  await get('/v1/rules/hazard-table?die=10');
  await get('/v1/rules/raid-odds?underdogPays=true');
  await get('/v1/rules/hazard-odds?wanted=BOG');
  await post('/v1/rules/budget', '', { ...BUDGET, die: 1 });
  await post('/v1/rules/budget-odds', '', BUDGET);
  await post('/v1/rules/rummage-options', '', { dice: [9, 9] });
  await post('/v1/rules/rummage-odds', '', { aim: 'RARE_CHEM', canReroll: true });
  const shot = { dice: 4, statistic: 4, luck: 1, criticals: 'Maim, Pushback (1)', target: { endurance: 4 } };
  await get('/v1/rules/test-odds?dice=2&statistic=4&luck=1');
  await post('/v1/rules/attack-odds', '', shot);
  await post('/v1/rules/chem-advice', '', shot);
  await post('/v1/rules/attack-progress', '', { ...shot, rolled: { luck: [1] } });
  await post('/v1/rules/test-progress', '', { test: '3C', statistic: 5, luck: 1 });
  await post('/v1/rules/attack-result', '', { ...shot, rolled: { luck: [1], ordinary: [2, 5, 6], extra: [9] } });
  await post('/v1/rules/roll-rummage', '', { dice: [9, 9], takeRareChem: true });
  await post('/v1/rules/rummage-advice', '', { dice: [2, 9] });
  await post('/v1/rules/token-placement', '', { at: { x: -1, y: 2.5 }, sameKind: [] });
  await post('/v1/rules/next-token-spot', '', { sameKind: [{ x: 18, y: 12 }] });
}

export async function tourCampaign({ get, post, ok }: Rest) {
  const { key } = await post('/v1/players', '', { name: 'Sample organiser' });
  const other = await post('/v1/players', '', { name: 'Sample player' });
  const { campaign, joinCode } = await post('/v1/campaigns', key, { name: 'Sample campaign' });
  const at = `/v1/campaigns/${campaign.id}`;
  const { crew } = await post('/v1/crews', key, sampleCrew('Sample A'));
  const { crew: rival } = await post('/v1/crews', key, sampleCrew('Sample B', 230));
  const [a, b] = [`/v1/crews/${crew.id}`, `/v1/crews/${rival.id}`];
  const pair = { crewId: crew.id, opponentId: rival.id };

  await ok('PATCH', a, key, { expectedVersion: crew.version, homeTurf: null });
  await ok('PATCH', at, key, { settings: { legends: [{ name: 'Sample Legend', rating: 50 }] } });
  for (const url of [a, b]) await post(`${url}/join-campaign`, key, { campaignId: campaign.id, joinCode });
  await post(`${at}/rounds`, key, { away: [crew.id] });
  await ok('DELETE', `${at}/rounds/1`, key);
  await post(`${at}/rounds`, key);
  await ok('PATCH', `${at}/rounds/1`, key, { fixtures: [pair] });
  await post(`${at}/rounds/1/publish`, key);
  for (const url of ['rounds', 'outstanding', 'standings.csv', 'standings.svg']) await get(`${at}/${url}`);
  await post('/v1/paper-games', key, { ...pair, winnerId: crew.id });
  await post(`${a}/record-aftermath`, key, { models: [{ modelId: crew.models[1].id, capturedBy: rival.id }] });
  await post(`${a}/correct-rivalry`, key, { opponentId: rival.id, ticks: 2 });
  expect(await get(`${a}/history/1/fallen`)).toEqual([]);
  expect(await get(`${b}/captives`)).toMatchObject([{ crewId: crew.id }]);
  for (const list of [`${at}/crews`, `${at}/games`, '/v1/me/crews'])
    await get(`${list}-by-external-id?externalId=sample`, key);
  await get(`${at}/pairing?${new URLSearchParams(pair)}`);
  const { game } = await post('/v1/games', key, pair);
  for (const url of [at, a, `${at}/standings`, '/v1/me', '/v1/me/to-do', '/v1/server']) await get(url, key);
  await post(`/v1/games/${game.id}/close-game`, key, { draw: true });
  for (const url of [`${at}/feed`, `${at}/past-games`, `${a}/history`, '/v1/me/crews', '/v1/me/campaigns'])
    expect((await get(url, key)).nodes.length).toBeGreaterThan(0);

  await post(`${at}/replace-join-code`, key);
  await post(`${at}/organisers`, key, { playerId: other.playerId });
  await ok('DELETE', `${at}/organisers/${other.playerId}`, key);
  await post(`${b}/transfer`, key, { playerId: other.playerId });
  await post(`${b}/release`, key);
  await post(`${a}/leave-campaign`, key);
  await post(`${a}/retire`, key);
  await post('/v1/me/move-to-new-key', key, { newKey: other.key });
}

/** No dispatcher runs here, so nothing is delivered. */
export async function tourWebhooks({ get, post, ok }: Rest) {
  const { key } = await post('/v1/players', '', { name: 'Sample organiser' });
  const { campaign } = await post('/v1/campaigns', key, { name: 'Sample campaign' });
  const url = `/v1/campaigns/${campaign.id}/webhooks`;
  expect(await get(`/v1/campaigns/${campaign.id}/holders`, key)).toEqual([]);
  const { webhook } = await post(url, key, { url: 'https://receiver.invalid/' });
  for (const action of ['test', 'resume', 'replay']) await post(`${url}/${webhook.id}/${action}`, key);
  expect(await get(url, key)).toMatchObject([{ id: webhook.id }]);
  await ok('DELETE', `${url}/${webhook.id}`, key);
}

export async function tourFiles({ get, post }: Rest) {
  const { key } = await post('/v1/players', '', { name: 'Sample organiser' });
  const { crew } = await post('/v1/crews', key, sampleCrew('Sample'));
  const url = `/v1/crews/${crew.id}`;
  await post('/v1/imports?dryRun=true', key, await get(`${url}/export`, key));
  const csv = await get(`${url}/roster.csv`, key);
  const replaced = await post(
    `${url}/replace-roster?expectedVersion=${crew.version}`,
    key,
    csv.replace('Boss', 'Chief'),
  );
  expect(replaced.crew.models[0].name).toBe('Sample Chief');
  const { campaign } = await post('/v1/roster-imports?campaignName=Sample+campaign', key, csv);
  for (const file of ['export', 'rosters.csv']) await get(`/v1/campaigns/${campaign.id}/${file}`, key);
  const { library } = await post('/v1/faction-libraries', key, catalogueOf('Samples', [RUNNER]));
  for (const part of ['', '/faction?name=Samples']) await get(`/v1/faction-libraries/${library.id}${part}`);
  await post(`${url}/recruit`, key, { class: 'Runner', factionLibraryId: library.id });
  await get(`${url}/roster-check?factionLibraryId=${library.id}`);
}

/** Each is a step to start a demo at, and moves to make there. A move may have input of its own. */
const SCRIPTS: [string, ...(string | [string, object])[]][] = [
  ['CHALLENGE', 'acceptGame', 'skipSetup', 'voidGame', 'declineOffer'],
  ['CHOOSE_RIVALS', 'rollOff'],
  ['NOMINATE_LEADER', 'nominateLeader'],
  ['DETERMINE_OBJECTIVES', ['rollRaidTable', { die: 4 }], 'payForRaid', 'chooseRaidObjective'],
  [
    'DETERMINE_OBJECTIVES',
    ['rollRaidTable', { die: 4 }],
    'declineRaid',
    ['rollWastelandObjective', { die: 3 }],
    ['rollWastelandObjective', { die: 5 }],
    ['rerollWastelandObjective', { die: 2 }],
    'keepWastelandObjective',
  ],
  [
    'DETERMINE_HAZARDS',
    'agreeStandUpFight',
    ['rollHazard', { die: 3 }],
    ['rerollHazard', { die: 10 }],
    'chooseHazard',
    'confirmBattlefield',
  ],
  ['DETERMINE_HAZARDS', 'addToPool', 'nameAttacker', ['rollHazard', { die: 3 }], 'keepHazard'],
  [
    'SET_UP_BATTLEFIELD',
    'placeTerrain',
    'finishTerrain',
    'finishTerrain',
    'finishTerrain',
    'finishTerrain',
    'placeToken',
  ],
  [
    'PREPARE_CREWS',
    'declareSittingOut',
    'declareSittingOut',
    'rollBudget',
    'rollBudget',
    'sealPurchases',
    'sealPurchases',
  ],
  ['STARTING_POSITIONS', 'chooseCorner', 'deployModels', 'reposition', 'finishRepositioning'],
  [
    'IN_PLAY',
    'rummage',
    'rerollRummage',
    'takeFind',
    'spendChem',
    'undo',
    'usePloy',
    'adjust',
    'endRound',
    'reportResult',
    'endGame',
  ],
  ['IN_PLAY', 'attack', 'markModel', 'pass', 'retreat', 'setScore', 'addNote', 'concedeGame'],
];

/** Takes the crew and the input for each move from the game's legal actions. */
export async function tourGames({ get, post, demo }: Rest) {
  for (const [step, ...moves] of SCRIPTS) {
    let { key, game, url } = await demo(step);
    for (const move of moves) {
      const [name, input] = typeof move === 'string' ? [move] : move;
      const action = game.legalActions.find(({ mutation }) => mutation === name);
      expect(action, `${name} is legal at ${game.step}`).toBeDefined();
      const { crewId, options } = action;
      const path = name.replace(/[A-Z]/g, '-$&').toLowerCase();
      expect(await get(`${url}/sides/${crewId}/forms/${name}`)).toMatchObject({ title: action.label });
      if (name === 'attack') {
        expect(await get(`${url}/sides/${crewId}/why-not/takeFind`)).toBe('No Rummage is open. Start one first.');
        for (const part of ['attack-odds', 'attack-progress', 'chem-advice'])
          await post(`${url}/sides/${crewId}/${part}`, '', options[0].input);
        await get(`${url}/sides/${crewId}/shopping-advice`);
        const targetCrewId = game.sides.find((side) => side.crewId !== crewId).crewId;
        for (const part of ['attack-odds', 'chem-advice'])
          await post(`/v1/crews/${crewId}/${part}`, '', { targetCrewId, ...options[0].input });
      }
      ({ game } = await post(`${url}/${path}`, key, { crewId, ...options[0].input, ...input }));
      if (game.rummage) expect(await get(`${url}/rummage-advice?aim=CAPS`)).toMatchObject([{ aim: 'CAPS' }]);
      if (name === 'rollBudget')
        expect(await post(`${url}/sides/${crewId}/budget`, key, { stashCaps: 1 })).toMatchObject({ stashCaps: 1 });
    }
    await get(url);
    for (const part of ['events', 'battlefield.svg', 'sheet.svg']) await get(`${url}/${part}`);
  }
}

export async function tourTables({ get, post }: Rest) {
  const [host, guest] = [
    await post('/v1/players', '', { name: 'Host' }),
    await post('/v1/players', '', { name: 'Guest' }),
  ];
  const { joinCode } = await post('/v1/campaigns', host.key, { name: 'Sample campaign' });
  const crewIds = [];
  for (const name of ['Sample A', 'Sample B']) {
    const { crew } = await post('/v1/crews', host.key, sampleCrew(name));
    await post(`/v1/crews/${crew.id}/join-campaign`, host.key, { joinCode });
    crewIds.push(crew.id);
  }
  const [a, b] = crewIds;
  const { codes } = await post('/v1/claim-codes', host.key, { crewIds: [b] });
  await post('/v1/me/claim-crew', guest.key, { code: codes[0].code });
  await post(`/v1/crews/${b}/player-name`, guest.key, { playerName: 'Sample player' });
  const open = async () => `/v1/tables/${(await post('/v1/tables', host.key, { crewId: a })).code}`;
  await post(`${await open()}/close`, host.key, { crewId: a });
  const table = await open();
  expect(await get(`${table}?crewId=${b}`, guest.key)).toMatchObject({ crewId: a });
  const { game } = await post(`${table}/join`, guest.key, { crewId: b });
  expect((await get('/v1/me/games', host.key)).nodes).toMatchObject([{ id: game.id }]);
  await post(`/v1/games/${game.id}/give-seat`, host.key, { crewId: a, playerId: guest.playerId });
  await post('/v1/me/answer-gifts', guest.key, { accept: [a] });
}
