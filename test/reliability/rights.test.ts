import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { MOVES } from '../../src/game/moves.ts';
import { STORY_MOVES } from '../../src/story/moves.ts';
import { useApi } from '../support/api.ts';
import { codeOf, watched } from '../support/instances.ts';
import { forkOf, itemsIn } from '../support/items.ts';
import { league, namedThings, play, TO_PLAY } from '../support/league.ts';
import { MUTATIONS, sampleInput } from '../support/whole-schema.ts';

const api = useApi();

const OPEN = ['createPlayer', 'createDemoGame', 'redeemKeyCode'];
const OWN_THINGS = ['claimCrew', 'answerGifts', 'createCrew', 'createCampaign', 'moveToNewKey', 'createKeyCode'];
const SHARED = [
  'act',
  ...Object.keys(STORY_MOVES),
  ...['endGame', 'voidGame', 'editCrew', 'recordAftermath', 'replaceRoster', 'retireCrew', 'transferCrew'],
  ...['revertCrewChange', 'releaseCaptive', 'recruitModel', 'reportPaperGame', 'confirmPaperGame', 'declinePaperGame'],
];
const OWNERS = [
  ...Object.keys(MOVES),
  'openTable',
  'joinTable',
  'closeTable',
  'setPlayerName',
  'startGame',
  'acceptGame',
  'joinCampaign',
  'leaveCampaign',
];
const ORGANISERS = [
  ...['giveSeat', 'createClaimCodes', 'issueBotKey', 'revokeBotKey'],
  ...[
    'closeGame',
    'recordPaperGame',
    'releaseCrew',
    'correctRivalry',
    'importCrews',
    'importRosters',
    'importFactionLists',
  ],
  ...['editCampaign', 'replaceJoinCode', 'addOrganiser', 'removeOrganiser'],
  ...['strikeGame', 'closeCampaign', 'startNextSeason', 'removeFromStandings'],
  ...['proposeRound', 'editRound', 'publishRound', 'removeRound'],
  ...['addWebhook', 'removeWebhook', 'testWebhook', 'resumeWebhook', 'replayWebhook'],
];

const BOTS = {
  RESULTS: ['recordPaperGame', 'confirmPaperGame', 'declinePaperGame', 'closeGame'],
  ROUNDS: ['proposeRound', 'editRound', 'publishRound', 'removeRound'],
  CREWS: ['editCrew', 'recordAftermath'],
  JOIN_CODE: [],
};
const botsThatMay = (name: string) => Object.keys(BOTS).filter((right) => [...OPEN, ...BOTS[right]].includes(name));

/** Who may send each mutation about Red, its game or its campaign. A new mutation must be added above. */
function whoMay(name: string) {
  if (OPEN.includes(name)) return ['no key', 'no real key', 'stranger', 'opponent', 'owner', 'organiser', 'demo'];
  if (OWN_THINGS.includes(name)) return ['stranger', 'opponent', 'owner', 'organiser'];
  if (SHARED.includes(name)) return ['owner', 'organiser'];
  if (OWNERS.includes(name)) return ['owner'];
  if (ORGANISERS.includes(name)) return ['organiser'];
  throw new Error(`Say who may send ${name}.`);
}

const world = {};
beforeAll(async () => {
  const sides = await league(api);
  const { red, blue, organiser, campaignId } = sides;
  const named = await namedThings(api, sides);
  const [stranger, demo] = [await api.player(), await api.mutate('createDemoGame', {})];
  await api.mutate('addOrganiser', { campaignId, playerId: named.playerId }, organiser.key);
  world.known = { ...named, gameId: await play(api, sides, TO_PLAY) };
  const report = { crewId: blue.crewId, opponentId: red.crewId };
  world.report = (await api.mutate('reportPaperGame', report, blue.key, 'report { gameId }')).report;
  const bots = {};
  for (const right of Object.keys(BOTS))
    bots[right] = (
      await api.mutate('issueBotKey', { campaignId, name: right, rights: [right] }, organiser.key, 'key')
    ).key;
  world.items = await itemsIn(api.database).all();
  world.keys = {
    'no key': undefined,
    'no real key': `rr_${'x'.repeat(43)}`,
    stranger: stranger.key,
    opponent: blue.key,
    owner: red.key,
    organiser: organiser.key,
    demo: demo.key,
    ...bots,
  };
});

describe('every mutation of the schema is for those who may send it, and writes nothing for the rest', () => {
  it.each(MUTATIONS.map((mutation) => [mutation.name, mutation]))('%s', async (name, mutation) => {
    const allowed = [...whoMay(name), ...botsThatMay(name)];
    const input = sampleInput(mutation, world.known);
    if (name === 'reportResult') input.draw = true;
    if (/^(confirm|decline)PaperGame$/.test(name)) input.gameId = world.report.gameId;
    if (name === 'setPlayerName') input.playerName = 'Sample';
    if (name === 'act') Object.assign(input, { name: 'retireCrew', input: { crewId: world.known.crewId } });
    if (name === 'releaseCaptive') input.modelId = world.known.targetId;
    if (name === 'adjust') input.caps = 1;
    for (const [who, key] of Object.entries(world.keys)) {
      const instance = watched(forkOf(world.items));
      const code = await codeOf(instance.mutate(name, input, key, '__typename'));
      if (allowed.includes(who)) {
        expect(code, who).toBe('OK');
      } else {
        const wasIssued = ['stranger', 'opponent', 'owner', 'organiser'].includes(who);
        expect(code, who).toMatch(key ? (wasIssued ? /FORBIDDEN/ : /FORBIDDEN|UNAUTHENTICATED/) : /UNAUTHENTICATED/);
        expect(
          instance.calls.filter(({ kind }) => kind === 'write' || !key),
          who,
        ).toEqual([]);
      }
    }
  });
});

it('docs/keys.md names every mutation that is not a move', () => {
  const page = readFileSync(new URL('../../docs/keys.md', import.meta.url), 'utf8');
  expect(
    MUTATIONS.filter(({ name }) => !(name in MOVES) && !(name in STORY_MOVES) && !page.includes(`\`${name}\``)).map(
      ({ name }) => name,
    ),
  ).toEqual([]);
});

it('an organiser who is removed loses every right at once, on a warm instance and for a retry', async () => {
  const { red, blue, organiser, campaignId } = await league(api);
  const deputy = await api.player();
  const post = { campaignId, playerId: deputy.playerId };
  await api.mutate('addOrganiser', post, organiser.key);
  const warm = api.another();
  const rotate = () => warm.mutate('replaceJoinCode', { campaignId, idempotencyKey: 'tap' }, deputy.key);
  await rotate();
  const gameId = await play(warm, { red, blue }, [['blue', 'acceptGame']]);
  await api.mutate('removeOrganiser', post, organiser.key);
  expect(await codeOf(warm.mutate('voidGame', { gameId, crewId: red.crewId }, deputy.key))).toBe('FORBIDDEN');
  expect(await codeOf(rotate())).toBe('FORBIDDEN');
  const secrets = await warm.campaign(campaignId, deputy.key, 'joinCode organiserIds webhooks { secret }');
  expect(secrets).toEqual({ joinCode: null, organiserIds: null, webhooks: null });
});
