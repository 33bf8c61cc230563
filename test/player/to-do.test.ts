import { expect, it } from 'vitest';
import { afterGame } from '../story/support.ts';
import { useApi } from '../support/api.ts';
import { entrant } from '../support/crews.ts';
import { league, play, TO_PLAY } from '../support/league.ts';

const api = useApi();

async function toDo({ key }, selection = 'kind subject text crewId gameId campaignId') {
  return (await api.query(`{ me { toDo { ${selection} } } }`, {}, key)).me.toDo;
}
const kinds = (...players) => Promise.all(players.map(async (who) => (await toDo(who)).map(({ kind }) => kind)));

async function send({ key, crewId }, name: string, input = {}) {
  expect(await api.mutate(name, { crewId, ...input }, key, 'refusal { message }')).toEqual({ refusal: null });
}

it('follows a set-up from the challenge to a request to undo', async () => {
  const { red, blue } = await league(api);
  expect(await kinds(red, blue)).toEqual([[], []]);
  const gameId = await play(api, { red, blue }, []);
  expect(await toDo(blue)).toEqual([
    {
      kind: 'MOVE',
      subject: 'Red v Blue',
      text: 'Blue is to answer the challenge from Red.',
      crewId: blue.crewId,
      gameId,
      campaignId: null,
    },
  ]);
  await send(blue, 'acceptGame', { gameId });
  expect(await kinds(red, blue)).toEqual([['MOVE'], []]);
  await send(red, 'rollRaidTable', { gameId });
  await send(red, 'undo', { gameId, version: (await api.game(gameId, undefined, 'version')).version });
  expect(await kinds(red, blue)).toEqual([[], ['OFFER']]);
});

it('has no move while the Rounds run, but a find, a request to void and a result', async () => {
  const { red, blue, organiser, campaignId } = await league(api);
  const gameId = await play(api, { red, blue }, TO_PLAY);
  expect(await kinds(red, blue)).toEqual([[], []]);
  await send(blue, 'rummage', { gameId, dice: [2, 3] });
  expect(await kinds(red, blue)).toEqual([[], ['MOVE']]);
  await send(blue, 'takeFind', { gameId, find: { kind: 'CAPS_AND_PARTS' } });
  await send(blue, 'voidGame', { gameId });
  expect(await kinds(red, blue)).toEqual([['OFFER'], []]);
  await send(red, 'declineOffer', { gameId });
  await send(red, 'reportResult', { gameId, winnerId: red.crewId });
  expect(await kinds(red, blue)).toEqual([[], ['RESULT']]);
  await send(blue, 'declineOffer', { gameId });
  await send(blue, 'endGame', { gameId });
  expect(await kinds(red, blue)).toEqual(Array(2).fill(['DISPUTE', 'STORY_PHASE']));
  expect(await toDo(organiser)).toMatchObject([{ kind: 'DISPUTE', gameId, campaignId }]);
});

it('keeps a result to confirm however many games of the campaign have followed', async () => {
  const { red, blue, organiser } = await league(api);
  const gameId = await play(api, { red, blue }, TO_PLAY);
  await send(red, 'reportResult', { gameId, winnerId: red.crewId });
  await send(red, 'endGame', { gameId });
  for (let i = 0; i < 11; i++)
    await send({ ...red, key: organiser.key }, 'recordPaperGame', {
      opponentId: blue.crewId,
      draw: true,
      anotherGame: true,
    });
  expect((await toDo(blue))[0]).toMatchObject({ kind: 'RESULT', gameId });
});

it('has a published fixture until its crews meet, and a paper report for those who can confirm it', async () => {
  const { red, blue, organiser, campaignId } = await league(api);
  await api.mutate('proposeRound', { campaignId }, organiser.key, '__typename');
  expect(await kinds(red, organiser)).toEqual([[], []]);
  await api.mutate('publishRound', { campaignId, number: 1 }, organiser.key, '__typename');
  expect(await toDo(red)).toMatchObject([{ kind: 'FIXTURE', subject: 'Round 1', campaignId }]);
  await send(red, 'reportPaperGame', { opponentId: blue.crewId, draw: true });
  expect(await kinds(red, blue, organiser)).toEqual([[], ['PAPER_REPORT'], ['PAPER_REPORT']]);
  await send(red, 'declinePaperGame', { gameId: (await toDo(blue))[0].gameId });
  expect(await kinds(red, blue)).toEqual([['FIXTURE'], ['FIXTURE']]);
  await play(api, { red, blue }, []);
  expect(await kinds(red, blue)).toEqual([[], ['MOVE']]);
});

it('has a request to undo a Story move, with the action that answers it', async () => {
  const { red, blue, rolls } = await afterGame(api);
  await blue.do('finishStory');
  rolls(...Array(10).fill(5));
  await red.do('barter', { modelId: red.bossId });
  expect((await red.do('undoStory')).story.prompt.text).toMatch(/^Red has asked to take back its latest move/);
  const [{ kind, text, action }, ...rest] = await toDo(blue, 'kind text action { mutation options { input } }');
  expect([kind, text, rest]).toEqual(['STORY_UNDO', 'Red asks to take back a Story move.', []]);
  await blue.do(action.mutation, action.options[0].input);
  expect(await toDo(blue)).toEqual([]);
});

it("has a captor's terms, and then the Captive Action that no deal demands", async () => {
  const { red, blue } = await afterGame(api, { red: { faction: 'Raiders' } });
  const captive = { modelId: blue.oneId };
  await blue.do('treatWounded', { ...captive, outcome: 'CAPTURED' });
  await red.do('finishStory');
  await red.do('setRansom', { ...captive, caps: 12 });
  expect(await toDo(blue)).toMatchObject([
    { kind: 'STORY_PHASE' },
    { kind: 'RANSOM', text: expect.stringMatching(/^Red asks 12 Caps for Blue One/) },
  ]);
  await blue.do('negotiateRelease', { ...captive, noDeal: true });
  expect(await toDo(red)).toMatchObject([
    { kind: 'STORY_PHASE', text: 'It is to take its Captive Action, as Blue made no deal.' },
  ]);
});

it('has gifts until they are answered', async () => {
  const { organiser, campaignId } = await league(api);
  const [giver, taker] = [await entrant(api, 'Green'), await api.player()];
  await send(giver, 'transferCrew', { playerId: taker.playerId });
  await api.mutate('addOrganiser', { campaignId, playerId: taker.playerId }, organiser.key, '__typename');
  expect(await toDo(taker)).toMatchObject([
    { kind: 'GIFT', crewId: giver.crewId },
    { kind: 'GIFT', campaignId },
  ]);
  await api.mutate('answerGifts', { accept: [giver.crewId], decline: [campaignId] }, taker.key, '__typename');
  expect(await toDo(taker)).toEqual([]);
});
