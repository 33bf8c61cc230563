import { describe, expect, it } from 'vitest';
import { MAX_REPORTS_BY_CREW } from '../../src/campaign/reports.ts';
import { useApi } from '../support/api.ts';
import { club } from '../support/club.ts';
import { codeOf, pausing, tally, writing } from '../support/instances.ts';
import { play, WHOLE_GAME } from '../support/league.ts';

const api = useApi();
const UNPLAYED = { Red: [0, 0, 0, 0, 0], Blue: [0, 0, 0, 0, 0] };
const RED_WON = { Red: [1, 1, 1, 0, 0], Blue: [1, 1, 0, 0, 1] };

async function clubNight() {
  const season = await club(api);
  const { red, blue, own } = season;
  const report = (more = {}, [a, b] = [red, blue], through = api) =>
    own(
      a,
      'reportPaperGame',
      { opponentId: b.crewId, winnerId: red.crewId, ...more },
      through,
      'report { gameId } refusal { code }',
    );
  const waiting = async () =>
    (await api.crew(blue.crewId, undefined, 'paperReports { gameId }')).paperReports.map(({ gameId }) => gameId);
  return { ...season, report, waiting };
}

async function reported(more = {}) {
  const night = await clubNight();
  const { gameId } = (await night.report(more)).report;
  const answer =
    (name) =>
    (who, input = {}, through = api) =>
      codeOf(night.own(who, name, { gameId, ...input }, through));
  return { ...night, gameId, confirm: answer('confirmPaperGame'), decline: answer('declinePaperGame') };
}

describe('a report', () => {
  it('counts once the opponent, who can find it, confirms it, with its date, Objective and note', async () => {
    const details = { playedOn: '2026-03-14', objective: 'PILLAGE', note: 'A close one.', standUpFight: true };
    const { red, blue, campaignId, gameId, confirm, sheet, table, waiting } = await reported(details);
    expect([await waiting(), await table(), await confirm(red)]).toEqual([[gameId], UNPLAYED, 'FORBIDDEN']);
    const keyed = { idempotencyKey: 'yes' };
    expect([await confirm(blue, keyed), await confirm(blue, keyed), await confirm(blue)]).toEqual([
      'OK',
      'OK',
      'ALREADY_DONE',
    ]);
    expect([await waiting(), await table(), (await sheet(blue)).settleBarred]).toEqual([[], RED_WON, true]);
    const { pastGames } = await api.campaign(campaignId, undefined, 'pastGames { nodes { gameId startedAt } }');
    expect(pastGames.nodes).toEqual([{ gameId, startedAt: '2026-03-14T12:00:00.000Z' }]);
    const game = await api.game(gameId, undefined, 'objective events { nodes { summary } }');
    expect(game.objective).toBe('PILLAGE');
    expect(game.events.nodes).toContainEqual({
      summary: 'It was played on 2026-03-14 and for Pillage. Note: A close one.',
    });
  });

  it('is confirmed by an organiser too, and keeps a season open until then', async () => {
    const { red, organiser, confirm, organise, table } = await reported();
    expect(await codeOf(organise('closeCampaign'))).toBe('GAMES_UNFINISHED');
    expect([await confirm({ ...red, key: organiser.key }), await table()]).toEqual(['OK', RED_WON]);
  });

  it.each(['red', 'blue'])('is declined for good by %s', async (who) => {
    const night = await reported();
    const { blue, confirm, decline, report, table, waiting } = night;
    expect([await decline(night[who]), await confirm(blue)]).toEqual(['OK', 'ALREADY_DONE']);
    expect([await waiting(), await table(), await codeOf(report())]).toEqual([[], UNPLAYED, 'OK']);
  });

  it('keeps both crews in the campaign until it is answered', async () => {
    const { red, blue, organiser, gameId, decline, own } = await reported();
    const leave = (who, name = 'leaveCampaign') => own(who, name, {}, api, 'refusal { code gameId }');
    const kept = { refusal: { code: 'GAMES_UNFINISHED', gameId } };
    const released = await leave({ ...blue, key: organiser.key }, 'releaseCrew');
    expect([await leave(red), await leave(blue), released]).toEqual([kept, kept, kept]);
    await decline(blue);
    expect(await leave(blue)).toEqual({ refusal: null });
  });

  it('is confirmed before its aftermath is recorded', async () => {
    const { red, blue, gameId, confirm, own } = await reported();
    const record = (input) => codeOf(own(red, 'recordAftermath', input));
    const { legalActions } = await api.crew(red.crewId, red.key, 'legalActions { mutation }');
    expect(legalActions).not.toContainEqual({ mutation: 'recordAftermath' });
    expect([await record({}), await record({ gameId })]).toEqual(['GAMES_UNFINISHED', 'GAMES_UNFINISHED']);
    await confirm(blue);
    expect(await record({ gameId })).toBe('OK');
  });

  it("keeps its aftermath from being taken for an earlier game's", async () => {
    const { red, blue, own, paper } = await reported();
    const earlier = await paper(red, blue, { playedOn: '2026-03-01' });
    const record = (input) => codeOf(own(red, 'recordAftermath', input));
    expect([await record({}), await record({ gameId: earlier })]).toEqual(['GAMES_UNFINISHED', 'OK']);
  });

  it('of any day is taken for the game that the opponent reports with no date', async () => {
    const { red, blue, gameId, report } = await reported({ playedOn: '2026-03-01' });
    expect(await report({}, [blue, red])).toEqual({ report: { gameId }, refusal: { code: 'DUPLICATE_GAME' } });
    expect((await report({ anotherGame: true }, [blue, red])).refusal).toBeNull();
  });

  it('from before a round was drafted counts as a meeting, and neither holds nor fills its fixture', async () => {
    const { blue, campaignId, confirm, organise } = await reported();
    const ROUND = 'round { fixtures { repeat } away { name } }';
    const pair = async (input) => (await organise('proposeRound', input, api, ROUND)).round;
    expect(await pair({})).toEqual({ fixtures: [{ repeat: true }], away: [] });
    expect(await pair({ away: [blue.crewId] })).toEqual({ fixtures: [], away: [{ name: 'Blue' }] });
    await pair({});
    await organise('publishRound', { number: 1 }, api, ROUND);
    await confirm(blue);
    const { currentRound } = await api.campaign(campaignId, undefined, 'currentRound { fixtures { status } }');
    expect(currentRound.fixtures).toEqual([{ status: 'TO_PLAY' }]);
  });

  it.each([
    ['no date', () => undefined],
    ["today's date", () => new Date().toISOString().slice(0, 10)],
  ])("with %s, confirmed after the night's next game, ends no absence from that one", async (_, playedOn) => {
    const { red, blue, confirm, join, own, paper, sheet } = await reported({ playedOn: playedOn() });
    const lastGameId = await paper(red, await join('Green', 210));
    await own(red, 'recordAftermath', { models: [{ modelId: red.crew.models[1].id, absentForOneGame: true }] });
    await confirm(blue);
    const after = await sheet(red);
    expect([after.lastGameId, after.models[1].absent]).toEqual([lastGameId, true]);
  });

  it('is not offered for confirming while one of its crews plays, and says so to whoever would decline it', async () => {
    const night = await reported();
    await play(api, { red: night.red, blue: await night.join('Green', 210) }, [['blue', 'acceptGame']]);
    const ACTIONS = `gameActions(gameId: "${night.gameId}") { mutation warning }`;
    expect((await api.campaign(night.campaignId, night.blue.key, ACTIONS)).gameActions).toEqual([
      { mutation: 'declinePaperGame', warning: expect.stringContaining('once Red has finished its game') },
    ]);
  });

  it('is confirmed though the loser has retired', async () => {
    const { red, blue, organiser, confirm, own, table } = await reported();
    await own(blue, 'retireCrew');
    expect([await confirm({ ...red, key: organiser.key }), await table()]).toEqual(['OK', RED_WON]);
  });

  it("of a day's second game is not made again by the opponent, nor entered by an organiser", async () => {
    const { red, blue, gameId, confirm, paper, report } = await reported({ anotherGame: true });
    await expect(paper(red, blue)).rejects.toThrow('A report of their further game on that day is waiting.');
    const theirs = () => report({ anotherGame: true }, [blue, red]);
    expect(await theirs()).toEqual({ report: { gameId }, refusal: { code: 'DUPLICATE_GAME' } });
    await confirm(blue);
    expect((await theirs()).refusal).toBeNull();
  });

  it('needs a real date that has come, and a crew can have only so many waiting', async () => {
    const { red, blue, report } = await clubNight();
    for (const playedOn of ['2026-02-30', '14/03/2026', '2999-01-01'])
      expect(await codeOf(report({ playedOn }))).toBe('BAD_INPUT');
    for (let day = 1; day <= MAX_REPORTS_BY_CREW; day++)
      expect(await codeOf(report({ playedOn: `2026-03-0${day}` }))).toBe('OK');
    const ofBlue = report({ playedOn: '2026-03-20' }, [blue, red]);
    expect([await codeOf(ofBlue), await codeOf(report({ anotherGame: true }))]).toEqual(['OK', 'LIMIT_EXCEEDED']);
  });
});

describe('one game is noticed', () => {
  it('when both players report it at once', async () => {
    const { red, blue, report, waiting } = await clubNight();
    const answers = await Promise.all([report({}, [red, blue], api.another()), report({}, [blue, red], api.another())]);
    expect(tally(answers.map(({ refusal }) => refusal?.code ?? 'OK'))).toEqual({ OK: 1, DUPLICATE_GAME: 1 });
    expect(await waiting()).toEqual([...new Set(answers.map((answer) => answer.report.gameId))]);
  });

  it('when it is on record before its report or its confirmation, unless it is another', async () => {
    const night = await reported();
    const { blue, confirm, report, table } = night;
    await play(api, night, WHOLE_GAME);
    expect([await confirm(blue), await confirm(blue, { anotherGame: true })]).toEqual(['DUPLICATE_GAME', 'OK']);
    expect([await codeOf(report()), await codeOf(report({ anotherGame: true }))]).toEqual(['DUPLICATE_GAME', 'OK']);
    expect((await table()).Red[1]).toBe(2);
  });

  const enter = ({ red, blue, organiser }, more = {}, through = api) =>
    codeOf(through.mutate('recordPaperGame', { crewId: blue.crewId, opponentId: red.crewId, ...more }, organiser.key));

  it('when an organiser enters one that a player has reported', async () => {
    const night = await reported({ playedOn: '2026-03-14' });
    expect([await enter(night), await enter(night, { playedOn: '2026-03-14' })]).toEqual(
      Array(2).fill('DUPLICATE_GAME'),
    );
    expect(await enter(night, { playedOn: '2026-03-15' })).toBe('OK');
    const tonight = await reported();
    await tonight.confirm(tonight.blue);
    expect([await enter(tonight), await enter(tonight, { anotherGame: true })]).toEqual(['DUPLICATE_GAME', 'OK']);
  });

  it('when two organisers enter it at once with its date, and when one enters it twice with none', async () => {
    const night = await clubNight();
    const codes = await Promise.all([1, 2].map(() => enter(night, { playedOn: '2026-03-14' }, api.another())));
    expect([codes.filter((code) => code === 'OK').length, (await night.table()).Red[1]]).toEqual([1, 1]);
    expect(await enter(night, { playedOn: '2026-03-14' })).toBe('DUPLICATE_GAME');
    expect([await enter(night), await enter(night)]).toEqual(['OK', 'DUPLICATE_GAME']);
  });
});

describe('confirming and declining', () => {
  it.each([
    ['confirm', 'GameStarted', 'decline', UNPLAYED],
    ['decline', 'GameVoided', 'confirm', RED_WON],
  ])('at once: a slow %s loses', async (slowly, event, quickly, after) => {
    const night = await reported();
    const slow = pausing(api.database, writing(event));
    const losing = night[slowly](night.blue, {}, slow);
    await slow.reached;
    expect(await night[quickly](night.blue)).toBe('OK');
    slow.resume();
    expect([await losing, await night.waiting(), await night.table()]).toEqual(['ALREADY_DONE', [], after]);
  });
});
