// The heaviest sums that a request can ask for, each against its own target.

import { bestMatching } from '../../src/campaign/rounds/matching.ts';
import { largeCampaignFile } from '../../test/support/long-campaign.ts';
import { connect } from '../bare-phones.ts';
import { figureOf, printRows, rounded } from '../figures.ts';
import { seeded } from '../inputs.ts';
import { type Instance, startInstance } from '../instances.ts';
import { type Ask, graphqlRequest, overGraphql } from '../operations/interfaces.ts';
import { type Crew, newPlayer } from '../operations/tour.ts';
import { answerOf, challenge, graphqlEvent, newEntrants, setUp, through } from '../players.ts';
import type { Services } from '../services.ts';
import { CREWS_OF_TWENTY, LARGEST_ATTACK } from './battle.ts';
import { sampleEntrants } from './pairing.ts';
import { type Repeated, repeated } from './repeated.ts';

const PAIRINGS = 3;

function timeQuery(instance: Instance, field: string, given: object): Promise<Repeated> {
  const { query, variables } = graphqlRequest(field, { ...given });
  return repeated(instance, graphqlEvent(query, variables), 40, answerOf);
}

async function gameOfTwenties(ask: Ask): Promise<{ id: string; crewId?: string }> {
  const { key } = await newPlayer(ask);
  const created = [];
  for (const sheet of CREWS_OF_TWENTY) created.push(await ask<{ crew: Crew }>('createCrew', { ...sheet }, key));
  const [crewId, opponentId] = created.map(({ crew }) => crew.id);
  const { game } = await ask<{ game: { id: string } }>('startGame', { crewId, opponentId }, key);
  return { id: game.id, crewId };
}

function firstAndRest([first = Number.NaN, ...rest]: readonly number[]): Repeated {
  return { firstMs: rounded(first), warmMs: figureOf(rest).median };
}

function timeMatching(): Repeated {
  const entrants = sampleEntrants();
  const once = (): number => {
    const started = performance.now();
    bestMatching(entrants);
    return performance.now() - started;
  };
  return firstAndRest(Array.from({ length: PAIRINGS + 1 }, once));
}

async function timeProposing(instance: Instance): Promise<Repeated> {
  const ask = overGraphql(through([instance]));
  const { key } = await newPlayer(ask);
  const file = largeCampaignFile(300, 1500);
  const { campaign } = await ask<{ campaign: { id: string } }>('importCrews', { file }, key);
  const times: number[] = [];
  const timed = overGraphql(through([instance], 1, (_, { ms }) => times.push(ms)));
  while (times.length <= PAIRINGS) {
    await timed('proposeRound', { campaignId: campaign.id }, key);
    await ask('removeRound', { campaignId: campaign.id, number: 1 }, key);
  }
  return firstAndRest(times);
}

/** A game's set-up outlasts the four minutes between keep-alives, so one comes before its first attack. */
async function timeOddsInGame({ endpoint, webSocketUrl, takePosts }: Services): Promise<Repeated> {
  const instance = await startInstance('ours', endpoint, [], webSocketUrl);
  const send = through([instance]);
  const [red, blue] = await newEntrants(send, 1, 12);
  const table = await challenge(send, [red, blue]);
  await setUp(table, seeded(1), [red, blue]);
  await (await connect(send, red.key)).say({ type: 'ping' });
  await takePosts();
  type Armed = { models: { weaponProfiles: { name: string }[] }[] };
  const { models } = await overGraphql(send)<Armed>('crew', { id: red.crewId });
  const weapon = models[0]?.weaponProfiles[0]?.name;
  const shot = { id: table.game.id, crewId: red.crewId, modelId: red.leaderId, weapon, targetId: blue.leaderId };
  return timeQuery(instance, 'game.attackOdds', shot).finally(instance.stop);
}

export async function largestJobs(services: Services): Promise<object> {
  const instance = await startInstance('ours', services.endpoint);
  const game = await gameOfTwenties(overGraphql(through([instance])));
  const rows = [
    { job: "a game's attackOdds, after a keep-alive", ...(await timeOddsInGame(services)), targetMs: 5 },
    {
      job: 'the largest attackOdds',
      ...(await timeQuery(instance, 'attackOdds', LARGEST_ATTACK as object)),
      targetMs: 5,
    },
    { job: 'shoppingAdvice, crews of 20', ...(await timeQuery(instance, 'game.shoppingAdvice', game)), targetMs: 50 },
    { job: 'matching 300 crews, alone', ...timeMatching(), targetMs: 1000 },
    { job: 'proposeRound, 300 crews', ...(await timeProposing(instance)), targetMs: 1000 },
  ];
  instance.stop();
  return printRows('The largest jobs', rows);
}
