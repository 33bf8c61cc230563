import { describe, expect, it, onTestFinished } from 'vitest';
import { startServer } from '../../functions/local/server.ts';
import { clientAt, useApi } from '../support/api.ts';
import { club } from '../support/club.ts';
import { sampleCrew } from '../support/crews.ts';
import { codeOf, dyingAfter } from '../support/instances.ts';
import { feedOf, league, logOf, play, TO_PLAY, TO_STEP_8, WHOLE_GAME } from '../support/league.ts';
import { builtServer, launch, temporaryFolder } from '../support/program.ts';

const api = useApi();

async function restoringCode({ crewId }, { key }) {
  const input = { crewIds: [crewId], restorePlayer: true };
  return (await api.mutate('createClaimCodes', input, key, 'codes { code obstacle { code } }')).codes[0];
}
const claim = (code: string, { key }, through = api) =>
  through.mutate('claimCrew', { code, idempotencyKey: 'tap' }, key, 'crew { id yours } refusal { code }');

async function listsOf({ key }) {
  const ids = 'nodes { id }';
  const source = `{ me { crews(first: 200) { ${ids} } past: games(status: PAST) { ${ids} } live: games(status: LIVE) { ${ids} }
    challenges: games(status: CHALLENGE) { ${ids} } } }`;
  const { me } = await api.query(source, {}, key);
  return Object.fromEntries(Object.entries(me).map(([name, { nodes }]) => [name, nodes.map(({ id }) => id)]));
}

async function latestEntry(through, campaignId: string) {
  const selection = 'feed(first: 1, newestFirst: true) { nodes { type summary byOrganiser crewIds } }';
  return (await through.campaign(campaignId, undefined, selection)).feed.nodes[0];
}

async function anotherCrew({ key }, name: string, sides?) {
  const { id: crewId } = (await api.mutate('createCrew', sampleCrew(name, 230), key, 'crew { id }')).crew;
  if (sides) await api.mutate('joinCampaign', { crewId, joinCode: sides.joinCode }, key, 'crew { id }');
  return { key, crewId };
}

it("one code brings a player's crews in the campaign, their past games, a challenge and a live seat", async () => {
  const sides = await club(api);
  const { red, blue, organiser, campaignId } = sides;
  const [second, elsewhere] = [await anotherCrew(red, 'Second', sides), await anotherCrew(red, 'Elsewhere')];
  const green = await sides.join('Green', 200);
  const past = [await play(api, sides, WHOLE_GAME), await sides.paper(second, green)];
  const challenge = await play(api, { red: green, blue: red }, []);
  const gold = await sides.join('Gold', 200);
  const third = await anotherCrew(red, 'Third', sides);
  const gameId = await play(api, { red: third, blue: gold }, TO_PLAY.slice(0, TO_STEP_8.length + 1));

  const fresh = await api.player();
  const { code } = await restoringCode(third, organiser);
  for (const _ of ['once', 'again'])
    expect(await claim(code, fresh)).toEqual({ crew: { id: third.crewId, yours: true }, refusal: null });
  const crewIds = [third, red, second].map(({ crewId }) => crewId);
  const lists = await listsOf(fresh);
  expect(lists.crews.sort()).toEqual(crewIds.toSorted());
  expect(lists).toMatchObject({ past: past.toReversed(), live: [gameId], challenges: [challenge] });
  expect(await listsOf(red)).toEqual({ crews: [elsewhere.crewId], past: [], live: [], challenges: [] });
  expect((await listsOf(blue)).crews).toEqual([blue.crewId]);
  expect(await latestEntry(api, campaignId)).toEqual({
    type: 'PlayerRestored',
    summary: 'The player of Third is restored to a new key.',
    byOrganiser: true,
    crewIds,
  });

  // An organiser could use the code themselves, so it never shows a sealed list.
  const { sides: seen } = await api.game(gameId, fresh.key, 'sides { yours hasSealed purchases { total } }');
  expect(seen[0]).toEqual({ yours: true, hasSealed: true, purchases: null });
  const seal = ({ key }) => api.mutate('sealPurchases', { gameId, crewId: third.crewId, purchases: {} }, key);
  expect([await codeOf(seal(red)), await codeOf(seal(fresh))]).toEqual(['FORBIDDEN', 'OK']);
  expect(await codeOf(claim(code, await api.player()))).toBe('WRONG_CODE');
});

describe('finished games', () => {
  const SEEN = `step sides { yours purchases { spent } } legalActions(yours: true) { mutation } reports { crewId }`;
  const restore = async (sides, fresh) => claim((await restoringCode(sides.red, sides.organiser)).code, fresh);
  const moveKey = (sides, fresh) => api.mutate('moveToNewKey', { newKey: fresh.key }, sides.red.key);

  it.each([
    ['an organiser restores, but for a list that was never revealed,', restore, false],
    ['its player moves to', moveKey, true],
  ])('look to the key that %s as they did to the old one, which loses them', async (_, toNewKey, seesList) => {
    const sides = await club(api);
    const { red, blue, organiser, campaignId } = sides;
    const neverRevealed = await play(api, sides, TO_PLAY.slice(0, TO_STEP_8.length + 1));
    await api.mutate('closeGame', { gameId: neverRevealed, void: true }, organiser.key, '__typename');
    const struck = await sides.paper(red, blue);
    await api.mutate('strikeGame', { gameId: struck }, organiser.key, '__typename');
    const noResult = await play(api, sides, TO_PLAY);
    await api.mutate('endGame', { gameId: noResult, crewId: red.crewId }, organiser.key, '__typename');
    const gameIds = [noResult, struck, neverRevealed];
    const seenBy = ({ key }) => Promise.all(gameIds.map((id) => api.game(id, key, SEEN)));
    const story = async ({ key }) => api.crew(red.crewId, key, 'story { actionsLeft } legalActions { mutation }');
    const before = { red: await seenBy(red), blue: await seenBy(blue), anyone: await seenBy({}) };
    const [logs, phase] = [await Promise.all(gameIds.map((id) => logOf(api, id))), await story(red)];
    const [table, feed] = [await sides.table(), await feedOf(api, campaignId)];
    expect(before.red[2].sides[0]).toEqual({ yours: true, purchases: { spent: expect.any(Number) } });

    const fresh = await api.player();
    await toNewKey(sides, fresh);
    if (!seesList) before.red[2].sides[0].purchases = null;
    expect({ red: await seenBy(fresh), blue: await seenBy(blue), anyone: await seenBy(red) }).toEqual(before);
    expect([(await listsOf(fresh)).past, (await listsOf(blue)).past]).toEqual([gameIds, gameIds]);
    expect(await story(fresh)).toEqual(phase);
    for (const [i, id] of gameIds.entries()) expect(await logOf(api, id)).toEqual([...logs[i], 'SeatMoved']);
    expect(await sides.table()).toEqual(table);
    expect((await feedOf(api, campaignId)).filter((type) => type !== 'PlayerRestored')).toEqual(feed);
  });

  it('come back, once each, to a key that is found again, and those of another campaign never leave', async () => {
    const [sides, other] = [await club(api), await club(api)];
    const { red, blue } = sides;
    const elsewhere = await other.paper(await anotherCrew(red, 'Elsewhere', other), other.blue);
    const [first, fresh] = [await sides.paper(red, blue), await api.player()];
    await restore(sides, fresh);
    expect([(await listsOf(red)).past, (await listsOf(fresh)).past]).toEqual([[elsewhere], [first]]);
    const second = await sides.paper(red, blue);
    await restore(sides, red);
    expect([(await listsOf(red)).past, (await listsOf(fresh)).past]).toEqual([[second, first, elsewhere], []]);
  });

  it('move in steps if there are more than one transaction holds', async () => {
    const sides = await club(api);
    for (let i = 0; i < 75; i++) await sides.paper(sides.red, sides.blue);
    const fresh = await api.player();
    const { code } = await restoringCode(sides.red, sides.organiser);
    expect(await codeOf(claim(code, fresh, dyingAfter(api.database, 1)))).toBe('UNAVAILABLE');
    await claim(code, fresh);
    const { me } = await api.query('{ me { games(first: 100) { nodes { sides { yours } } } } }', {}, fresh.key);
    expect(me.games.nodes).toEqual(Array(75).fill({ sides: [{ yours: true }, { yours: false }] }));
  });
});

it("only an organiser makes one, never for an organiser's crew, and it lapses with their right", async () => {
  const sides = await league(api);
  const { red, blue, organiser, campaignId } = sides;
  for (const who of [red, blue]) expect(await codeOf(restoringCode(red, who))).toBe('FORBIDDEN');
  const held = await anotherCrew(organiser, 'Unclaimed', sides);
  expect(await restoringCode(held, organiser)).toEqual({ code: null, obstacle: { code: 'HELD_BY_ORGANISER' } });

  const [deputy, fresh] = [await api.player(), await api.player()];
  const organise = (name, { playerId }) => api.mutate(name, { campaignId, playerId }, organiser.key);
  await organise('addOrganiser', deputy);
  const [forRed, forBlue] = [await restoringCode(red, deputy), await restoringCode(blue, organiser)];
  await organise('removeOrganiser', deputy);
  await organise('addOrganiser', blue);
  expect(await codeOf(claim(forRed.code, fresh))).toBe('WRONG_CODE');
  expect(await codeOf(claim(forBlue.code, fresh))).toBe('HELD_BY_ORGANISER');
  expect((await listsOf(fresh)).crews).toEqual([]);
});

it('more crews than one transaction holds move in steps, and a claim that is cut off can be repeated', async () => {
  const sides = await club(api);
  const { red, blue, organiser, campaignId } = sides;
  const gameId = await sides.paper(red, blue);
  const rows = Array.from({ length: 80 }, (_, i) => ({ ref: `${i}`, ...sampleCrew(`Sample ${i}`) }));
  const deputy = { campaignId, playerId: red.playerId };
  await api.mutate('addOrganiser', deputy, organiser.key);
  const file = { format: 'reach-referee', version: 1, crews: rows };
  await api.mutate('importCrews', { campaignId, file }, red.key, '__typename');
  await api.mutate('removeOrganiser', deputy, organiser.key);

  const fresh = await api.player();
  const { code } = await restoringCode(red, organiser);
  expect(await codeOf(claim(code, fresh, dyingAfter(api.database, 1)))).toBe('UNAVAILABLE');
  expect(await codeOf(claim(code, fresh))).toBe('OK');
  const { crews, past } = await listsOf(fresh);
  expect([crews.length, past]).toEqual([81, [gameId]]);
});

it('whoever holds the data folder finds a campaign and makes a new organiser, while the server runs', async () => {
  const dataDir = temporaryFolder();
  const server = await startServer({ port: 0, dataDir });
  onTestFinished(server.stop);
  const laptop = clientAt(() => server.url);
  const { campaignId, organiser } = await league(laptop);
  const program = await builtServer();
  const run = (...args) => launch([...program, ...args, '--data-dir', dataDir]).exited;

  const [listing, unknown, made] = await Promise.all([
    run('campaigns'),
    run('new-organiser', 'nothing'),
    run('new-organiser', campaignId),
  ]);
  expect(listing).toMatchObject({ code: 0, stdout: `${campaignId}  "Sample League" (2 crews)\n` });
  expect(unknown).toMatchObject({ code: 1, stderr: 'reach-referee: There is no campaign with the id "nothing".\n' });
  const [key] = made.stdout.match(/rr_\S+/);
  expect(await latestEntry(laptop, campaignId)).toMatchObject({
    type: 'OrganiserAdded',
    summary: 'An organiser is added by whoever runs the server.',
  });
  const { me } = await laptop.query('{ me { campaigns { nodes { id } } } }', {}, key);
  expect(me.campaigns.nodes).toEqual([{ id: campaignId }]);
  expect(await codeOf(laptop.mutate('removeOrganiser', { campaignId, playerId: organiser.playerId }, key))).toBe('OK');
});
