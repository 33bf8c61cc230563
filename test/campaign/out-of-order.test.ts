// Games that are entered late or twice, and changes that are mended after other things have happened.
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { MAX_SPARE_GAMES } from '../../src/campaign/rounds/spare-games.ts';
import { fileOf } from '../files/samples.ts';
import { club } from '../support/club.ts';
import { sampleCrew, sampleModel } from '../support/crews.ts';
import { codeOf, watched } from '../support/instances.ts';
import { forkOf } from '../support/items.ts';
import { play, TO_PLAY, WHOLE_GAME } from '../support/league.ts';
import { addToFeed, sampleGames } from '../support/long-campaign.ts';

const api = watched(forkOf([]));
const march = (day: number) => ({ playedOn: `2026-03-${String(day).padStart(2, '0')}` });
const REVERTED = 'crew { version } notTakenBack refusal { code }';

async function restored({ campaignId, organiser }) {
  const { body } = await api.http('GET', `/v1/campaigns/${campaignId}/export`);
  const { crews } = await api.mutate('importCrews', { file: JSON.parse(body) }, organiser.key, 'crews { crewId }');
  return crews.map(({ crewId }) => ({ crewId, key: organiser.key }));
}

afterEach(() => void vi.useRealTimers());

describe('one game counts once', () => {
  const enter = ({ key }, a, b, more = {}) =>
    codeOf(api.mutate('recordPaperGame', { crewId: a.crewId, opponentId: b.crewId, ...more }, key));

  it('when it is sent twice at once with no date', async () => {
    const { organiser, red, blue } = await club(api);
    const codes = await Promise.all([enter(organiser, red, blue), enter(organiser, blue, red)]);
    expect(codes.sort()).toEqual(['DUPLICATE_GAME', 'OK']);
    expect(await enter(organiser, red, blue, { anotherGame: true })).toBe('OK');
  });

  it('when it has just been refereed, unless that is struck', async () => {
    const season = await club(api);
    const { organiser, red, blue } = season;
    const gameId = await play(api, season, WHOLE_GAME);
    expect(await enter(organiser, red, blue)).toBe('DUPLICATE_GAME');
    await api.mutate('strikeGame', { gameId }, organiser.key);
    expect(await enter(organiser, red, blue)).toBe('OK');
  });

  it('when it was adjourned for a week, and has just ended', async () => {
    const season = await club(api);
    const { organiser, red, blue, own } = season;
    const gameId = await play(api, season, TO_PLAY);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 7 * 86_400_000 });
    await own(red, 'concedeGame', { gameId });
    expect(await enter(organiser, red, blue)).toBe('DUPLICATE_GAME');
  });

  it('and the refusal gives the id of the game or the report that came first', async () => {
    const { organiser, red, blue, paper, own } = await club(api);
    const played = await paper(red, blue, { ...march(1), externalId: 'first' });
    const input = { crewId: red.crewId, opponentId: blue.crewId };
    const { report } = await own(red, 'reportPaperGame', { ...input, ...march(9) }, api, 'report { gameId }');
    const twinOf = async (more) =>
      (await api.mutate('recordPaperGame', { ...input, ...more }, organiser.key, 'refusal { gameId }')).refusal.gameId;
    expect([await twinOf(march(1)), await twinOf(march(9)), await twinOf({ externalId: 'first' })]).toEqual([
      played,
      report.gameId,
      played,
    ]);
    const headers = { authorization: `Bearer ${organiser.key}` };
    const { body } = await api.http('POST', '/v1/paper-games', headers, JSON.stringify({ ...input, ...march(1) }));
    expect(JSON.parse(body)).toMatchObject({ code: 'DUPLICATE_GAME', gameId: played });
  });

  it('when many games have followed it, and after a restore', async () => {
    const season = await club(api);
    const { organiser, red, blue, paper } = season;
    for (let day = 1; day <= 25; day++) await paper(red, blue, march(day));
    for (const [a, b] of [[red, blue], await restored(season)]) {
      expect(await enter(organiser, b, a, march(1))).toBe('DUPLICATE_GAME');
      expect(await enter(organiser, b, a, march(26))).toBe('OK');
    }
  });
});

describe('a forgotten game', () => {
  it("leaves an older game's Story Phase owed, though the latest's aftermath is sent twice", async () => {
    const { red, blue, own, paper } = await club(api);
    const older = await paper(red, blue, march(1));
    await paper(red, blue, march(20));
    for (const _time of [1, 2]) await own(red, 'recordAftermath');
    expect(await codeOf(own(red, 'recordAftermath', { gameId: older }))).toBe('OK');
  });

  it.each([1, 20])("of March %i is what an aftermath with no game is for, once the latest's is done", async (day) => {
    const { red, blue, own, paper } = await club(api);
    await paper(red, blue, march(20));
    await paper(red, blue, march(day));
    const record = async () =>
      (await own(red, 'recordAftermath', {}, api, 'crew { owesAftermath }')).crew.owesAftermath;
    expect([await record(), await record()]).toEqual([true, false]);
  });

  it.each([false, true])(
    'ends no later absence, and lifts no bar on Settling (after a restore: %s)',
    async (restores) => {
      const season = await club(api);
      const { paper, own, sheet } = season;
      const models = [{ modelId: season.red.crew.models[1].id, absentForOneGame: true }];
      await paper(season.red, season.blue, { ...march(20), standUpFight: true });
      await own(season.red, 'recordAftermath', { models });
      const [red, blue] = restores ? await restored(season) : [season.red, season.blue];
      const state = async () => {
        const { models, settleBarred } = await sheet(red);
        return [models[1].absent, settleBarred];
      };
      await paper(red, blue, march(1));
      expect(await state()).toEqual([true, true]);
      await paper(red, blue, march(21));
      expect(await state()).toEqual([false, false]);
    },
  );

  it.each([false, true])('fills the fixture of its own day (after a restore: %s)', async (restores) => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const season = await club(api);
    for (const [i, day] of [1, 8, 15].entries()) {
      vi.setSystemTime(Date.parse(`${march(day).playedOn}T19:00:00Z`));
      await season.organise('proposeRound', {}, api, '__typename');
      await season.organise('publishRound', { number: i + 1 }, api, '__typename');
    }
    vi.setSystemTime(Date.parse('2026-03-20T19:00:00Z'));
    const [red, blue] = restores ? await restored(season) : [season.red, season.blue];
    const filled = async () => {
      const { campaign } = await api.crew(red.crewId, undefined, 'campaign { rounds { fixtures { gameId } } }');
      return campaign.rounds.map(({ fixtures }) => fixtures[0].gameId);
    };
    const second = await season.paper(red, blue, march(9));
    expect(await filled()).toEqual([null, second, null]);
    const first = await season.paper(red, blue, march(1));
    const again = await season.paper(red, blue, march(2));
    expect(await filled()).toEqual([first, second, null]);
    await api.mutate('strikeGame', { gameId: first }, season.organiser.key);
    expect(await filled()).toEqual([again, second, null]);
  });

  it('fills, in order, the rounds that were all made after it', async () => {
    const { red, blue, campaignId, organise, paper } = await club(api);
    for (const number of [1, 2]) {
      await organise('proposeRound', {}, api, '__typename');
      await organise('publishRound', { number }, api, '__typename');
    }
    const games = [await paper(red, blue, march(1)), await paper(red, blue, march(8))];
    const { rounds } = await api.campaign(campaignId, undefined, 'rounds { fixtures { gameId } }');
    expect(rounds.map(({ fixtures }) => fixtures[0].gameId)).toEqual(games);
  });

  it('is listed by its day, in pages of any size, for the campaign or one crew', async () => {
    const games = fc.array(fc.record({ day: fc.integer({ min: 1, max: 6 }), pair: fc.nat(2) }), { maxLength: 9 });
    const property = fc.asyncProperty(
      games,
      games,
      fc.integer({ min: 1, max: 4 }),
      async (imported, entered, first) => {
        const { key } = await api.player();
        const names = ['A', 'B', 'C'];
        const sidesOf = (pair: number) => [pair, (pair + 1) % 3];
        const file = fileOf(
          names.map((name) => sampleCrew(name)),
          {
            campaign: { name: 'Sample' },
            games: imported.map(({ day, pair }, serial) => ({
              sides: sidesOf(pair).map((i) => ({ ref: names[i], score: serial })),
              playedAt: march(day).playedOn,
            })),
          },
        );
        const { campaign, crews } = await api.mutate('importCrews', { file }, key, 'campaign { id } crews { crewId }');
        for (const [i, { day, pair }] of entered.entries()) {
          const [crewId, opponentId] = sidesOf(pair).map((n) => crews[n].crewId);
          const input = { crewId, opponentId, ...march(day), score: imported.length + i, anotherGame: true };
          await api.mutate('recordPaperGame', input, key, '__typename');
        }
        const all = [...imported, ...entered].map((game, serial) => ({ ...game, serial }));
        all.sort((a, b) => b.day - a.day || b.serial - a.serial);

        const PAGE = `query ($id: ID!, $first: Int, $after: String, $crewId: ID) { campaign(id: $id) {
        pastGames(first: $first, after: $after, crewId: $crewId) { nodes { sides { score } } pageInfo { hasNextPage endCursor } } } }`;
        for (const crewId of [undefined, crews[0].crewId]) {
          const listed = [];
          for (let page = { hasNextPage: true, endCursor: null }; page.hasNextPage; ) {
            const { pastGames } = (await api.query(PAGE, { id: campaign.id, first, after: page.endCursor, crewId }))
              .campaign;
            expect(pastGames.nodes.length).toBeLessThanOrEqual(first);
            listed.push(...pastGames.nodes.map(({ sides }) => sides[0].score));
            page = pastGames.pageInfo;
          }
          expect(listed).toEqual(
            all.filter(({ pair }) => !crewId || sidesOf(pair).includes(0)).map(({ serial }) => serial),
          );
        }
      },
    );
    await fc.assert(property, { seed: 3, numRuns: 40 });
  });
});

describe('the end of a season', () => {
  const NEXT = { name: 'Sample League II' };

  it.each([
    ['closeCampaign', {}],
    ['startNextSeason', NEXT],
  ])('by %s names who owes an aftermath, and can waive it', async (name, input) => {
    const { red, blue, paper, own, organise } = await club(api);
    const gameId = await paper(red, blue);
    await own(blue, 'recordAftermath');
    expect((await organise(name, input)).refusal).toMatchObject({
      code: 'AFTERMATHS_OWED',
      message: expect.stringMatching(/^Red owes a Story Phase/),
    });
    expect(await codeOf(organise(name, { ...input, waiveAftermaths: true }))).toBe('OK');
    expect(await codeOf(own(red, 'recordAftermath', { gameId, reach: 3 }))).not.toBe('OK');
  });

  it.each([false, true])(
    'settles its Reach, which no revert takes from the next or gives to it (reset: %s)',
    async (resetReach) => {
      const { red, blue, paper, own, organise, sheet, version } = await club(api);
      await paper(red, blue);
      const aftermath = (await own(red, 'recordAftermath', { reach: 2, caps: 5 })).crew.version;
      await organise('startNextSeason', { ...NEXT, resetReach, waiveAftermaths: true });
      expect(await codeOf(own(red, 'revertCrewChange', { version: await version(red) }, api, REVERTED))).toBe(
        'CANNOT_REVERT',
      );
      const { reach } = (await own(red, 'recordAftermath', { reach: 4 })).crew;
      const { notTakenBack } = await own(red, 'revertCrewChange', { version: aftermath }, api, REVERTED);
      expect(notTakenBack).toEqual(['Red keeps its Reach, as that season is closed.']);
      expect(await sheet(red)).toMatchObject({ reach, caps: 40 });
      expect(await api.crew(red.crewId, undefined, 'owesAftermath')).toEqual({ owesAftermath: false });
    },
  );

  it('is settled too for a crew that had left, when it joins the next', async () => {
    const { red, blue, paper, own, organise } = await club(api);
    await paper(red, blue);
    const { version } = (await own(red, 'recordAftermath', { reach: 2 })).crew;
    await paper(red, blue);
    await own(red, 'leaveCampaign');
    const { joinCode } = await organise('startNextSeason', { ...NEXT, waiveAftermaths: true });
    await own(red, 'joinCampaign', { joinCode });
    await own(red, 'revertCrewChange', { version });
    expect(await api.crew(red.crewId, undefined, 'reach owesAftermath')).toEqual({ reach: 3, owesAftermath: false });
  });

  it('does not lose a crew that is claimed before the next', async () => {
    const { red, organise, table } = await club(api);
    const { codes } = await api.mutate('createClaimCodes', { crewIds: [red.crewId] }, red.key, 'codes { code }');
    await organise('closeCampaign');
    expect(await codeOf(api.mutate('claimCrew', codes[0], (await api.player()).key))).toBe('OK');
    expect(Object.keys(await table((await organise('startNextSeason', NEXT)).campaign.id)).sort()).toEqual([
      'Blue',
      'Red',
    ]);
  });

  it.each(['retireCrew', 'leaveCampaign', 'joinCampaign'])(
    'frees a Captive whose captor then goes by %s',
    async (name) => {
      const { red, blue, own, organise, sheet } = await club(api);
      await own(red, 'recordAftermath', { models: [{ modelId: red.crew.models[1].id, capturedBy: blue.crewId }] });
      await organise('closeCampaign');
      const { joinCode } = await api.mutate('createCampaign', { name: 'Elsewhere' }, blue.key);
      await own(blue, name, name === 'joinCampaign' ? { joinCode } : {});
      expect((await sheet(red)).models[1].captiveOf).toBeNull();
    },
  );
});

describe('a game that is struck while one of its crews is away', () => {
  it.each([
    ['in no campaign', false],
    ['in another campaign', true],
  ])('%s makes their next a first meeting', async (_, isElsewhere) => {
    const season = await club(api);
    const { red, blue, organiser, joinCode, paper, own, table } = season;
    const gameId = await paper(red, blue);
    await own(red, 'leaveCampaign');
    if (isElsewhere)
      await own(red, 'joinCampaign', {
        joinCode: (await api.mutate('createCampaign', { name: 'Other' }, red.key)).joinCode,
      });
    await api.mutate('strikeGame', { gameId }, organiser.key);
    expect((await table()).Red).toEqual([0, 0, 0, 0, 0]);
    const copies = await restored(season);
    expect(await api.crew(copies[0].crewId, undefined, 'reach rivals { ticks }')).toEqual({ reach: 0, rivals: [] });

    if (isElsewhere) await own(red, 'leaveCampaign');
    await own(red, 'joinCampaign', { joinCode });
    await paper(red, blue, { winnerId: blue.crewId });
    expect(await table()).toEqual({ Blue: [1, 1, 1, 0, 0], Red: [1, 1, 0, 0, 1] });
  });
});

describe('reverts', () => {
  async function revertsOffered({ crewId, key }) {
    const OFFERS = 'legalActions { mutation options { input } } history { nodes { version revertible } }';
    const { legalActions, history } = await api.crew(crewId, key, OFFERS);
    const { options } = legalActions.find(({ mutation }) => mutation === 'revertCrewChange');
    return {
      inLegalActions: options.map(({ input }) => input.version),
      inHistory: history.nodes.flatMap(({ version, revertible }) => (revertible ? version : [])),
    };
  }

  it('of a revert are not offered once the aftermath that it reopened has been recorded again', async () => {
    const { red, blue, own, paper } = await club(api);
    const versionOf = async (name, input) => (await own(red, name, input)).crew.version;
    await paper(red, blue);
    const reverted = await versionOf('revertCrewChange', { version: await versionOf('recordAftermath', { caps: 5 }) });
    expect(await revertsOffered(red)).toEqual({ inLegalActions: [reverted], inHistory: [reverted] });
    const again = await versionOf('recordAftermath', { caps: 6 });
    expect(await codeOf(own(red, 'revertCrewChange', { version: reverted }))).toBe('CANNOT_REVERT');
    expect(await revertsOffered(red)).toEqual({ inLegalActions: [again], inHistory: [again] });
  });

  it('of a recruitment wait until the death of the recruit is taken back, so that it never returns unpaid', async () => {
    const { red, own, sheet } = await club(api);
    const record = async (input) => (await own(red, 'recordAftermath', input)).crew.version;
    const revert = (version: number) => codeOf(own(red, 'revertCrewChange', { version }));
    const before = await sheet(red);
    const recruited = await record({ caps: -30, recruits: [sampleModel('Recruit', 30)] });
    const died = await record({ models: [{ modelId: (await sheet(red)).models.at(-1).id, dead: true }] });
    expect(await revertsOffered(red)).toEqual({ inLegalActions: [died], inHistory: [died] });
    expect([await revert(recruited), await revert(died), await revert(recruited)]).toEqual([
      'CANNOT_REVERT',
      'OK',
      'OK',
    ]);
    expect(await sheet(red)).toEqual(before);
  });

  it('of a recruitment wait too for a recruit that was dropped from the roster', async () => {
    const { red, own, sheet } = await club(api);
    const revert = (version: number) => codeOf(own(red, 'revertCrewChange', { version }));
    const before = await sheet(red);
    const { body: csv } = await api.http('GET', `/v1/crews/${red.crewId}/roster.csv`);
    const { version } = (await own(red, 'recordAftermath', { caps: -30, recruits: [sampleModel('Recruit', 30)] })).crew;
    const dropped = (await own(red, 'replaceRoster', { csv, expectedVersion: version }, api, 'crew { version }')).crew;
    expect(await revertsOffered(red)).toEqual({ inLegalActions: [dropped.version], inHistory: [dropped.version] });
    expect([await revert(version), await revert(dropped.version), await revert(version)]).toEqual([
      'CANNOT_REVERT',
      'OK',
      'OK',
    ]);
    expect(await sheet(red)).toEqual(before);
  });

  it('of a death cannot be made twice, to bring back a recruit that has been paid back', async () => {
    const { red, own, sheet } = await club(api);
    const versionOf = async (name, input) => (await own(red, name, input)).crew.version;
    const recruited = await versionOf('recordAftermath', { caps: -30, recruits: [sampleModel('Recruit', 30)] });
    const modelId = (await sheet(red)).models.at(-1).id;
    const died = await versionOf('recordAftermath', { models: [{ modelId, dead: true }] });
    const risen = await versionOf('revertCrewChange', { version: died, modelId });
    await versionOf('revertCrewChange', { version: recruited });
    expect(await codeOf(own(red, 'revertCrewChange', { version: risen }))).toBe('CANNOT_REVERT');
    await own(red, 'revertCrewChange', { version: died });
    expect((await sheet(red)).models).toHaveLength(4);
  });

  it('of lost ticks add none that a game has put back', async () => {
    const { red, blue, organiser, edit, own, paper, sheet } = await club(api);
    for (const _game of [1, 2]) await paper(red, blue);
    const { version } = (await edit(red, { rivals: [] }, organiser.key)).crew;
    await paper(red, blue);
    await own({ ...red, key: organiser.key }, 'revertCrewChange', { version });
    expect((await sheet(red)).rivals).toEqual([{ name: 'Blue', ticks: 3, unconfirmedTicks: 0 }]);
  });

  it('bring back a model that was dead when its crew was restored, once', async () => {
    const season = await mistakenDeath();
    const [copy] = await restored(season);
    const read = () => api.crew(copy.crewId, undefined, 'models { name } fallen { version model { id name } }');
    const [{ version, model }] = (await read()).fallen;
    const revert = (input) => season.own(copy, 'revertCrewChange', input, api, 'crew { version } refusal { message }');
    expect((await revert({ version })).refusal.message).toMatch(/name the model/);
    const { crew } = await revert({ version, modelId: model.id });
    expect(await read()).toEqual({ models: expect.arrayContaining([{ name: model.name }]), fallen: [] });
    expect((await revert({ version, modelId: model.id })).refusal).not.toBeNull();
    await revert({ version: crew.version });
    expect((await read()).fallen).toEqual([{ version, model }]);
  });

  async function mistakenDeath() {
    const season = await club(api);
    const { red, blue, own, paper } = season;
    const modelId = red.crew.models[1].id;
    await paper(red, blue);
    const dies = async (more = {}) =>
      (await own(red, 'recordAftermath', { models: [{ modelId, dead: true }], ...more })).crew.version;
    const revert = (input, who = red) => own({ ...red, key: who.key }, 'revertCrewChange', input, api, REVERTED);
    const state = () => api.crew(red.crewId, undefined, 'caps owesAftermath models { name } fallen { version }');
    return { ...season, modelId, dies, revert, state, version: await dies({ caps: 5 }) };
  }

  it('of the rest of an aftermath leave dead a model that has really died since', async () => {
    const { modelId, version, dies, revert, state } = await mistakenDeath();
    await revert({ version, modelId });
    const really = await dies();
    expect(await codeOf(revert({ version, modelId }))).toBe('CANNOT_REVERT');
    expect((await revert({ version })).notTakenBack).toEqual([
      'Red One has left the roster again since, and stays off it.',
    ]);
    const { caps, models, fallen } = await state();
    expect([caps, models.length, fallen]).toEqual([40, 3, [{ version: really }]]);
  });

  it.each(['whole', 'for one model'])('can be reverted, %s, and then made again', async (how) => {
    const { modelId, version, revert, state } = await mistakenDeath();
    const input = how === 'whole' ? { version } : { version, modelId };
    const dead = await state();
    const reverted = (await revert(input)).crew.version;
    const alive = await state();
    await revert({ version: reverted });
    expect(await state()).toEqual(dead);
    expect(await codeOf(revert({ version: reverted }))).toBe('ALREADY_DONE');
    await revert(input);
    expect(await state()).toEqual(alive);
  });

  it("are not reverted once the aftermath is recorded afresh, nor by a player if they are an organiser's", async () => {
    const { organiser, version, dies, revert } = await mistakenDeath();
    const reverted = (await revert({ version }, organiser)).crew.version;
    expect(await codeOf(revert({ version: reverted }))).toBe('CANNOT_REVERT');
    await dies();
    expect(await codeOf(revert({ version: reverted }, organiser))).toBe('CANNOT_REVERT');
  });

  it('of a retirement can be reverted, which retires the crew again', async () => {
    const { red, own, revert, sheet } = await mistakenDeath();
    const { version } = (await own(red, 'retireCrew')).crew;
    await revert({ version: (await revert({ version })).crew.version });
    expect((await sheet(red)).retired).toBe(true);
    await revert({ version });
    expect((await sheet(red)).retired).toBe(false);
  });
});

describe('a game that is entered while its round is a draft fills its fixture', () => {
  const STRANGERS = Array.from({ length: MAX_SPARE_GAMES }, (_, i) => [{ crewId: `a${i}` }, { crewId: `b${i}` }]);

  it.each([
    [
      'though two other crews play over and over, and an edit pairs it only then',
      false,
      [STRANGERS[0]],
      MAX_SPARE_GAMES,
    ],
    ['though a great many other crews play', true, STRANGERS, 1],
  ])('%s', async (_, isPaired, pairs, gamesEach) => {
    const { red, blue, join, paper, organise, campaignId } = await club(api);
    const green = await join('Green', 200);
    const pair = (other) =>
      organise(
        'editRound',
        { number: 1, fixtures: [{ crewId: red.crewId, opponentId: other.crewId }] },
        api,
        '__typename',
      );
    await organise('proposeRound', {}, api, '__typename');
    await pair(isPaired ? blue : green);
    const gameId = await paper(red, blue);
    const others = pairs.flatMap((crews) => sampleGames(crews, gamesEach));
    await addToFeed(
      api,
      campaignId,
      others.map((game) => ({ type: 'GameEnded', game, byOrganiser: true })),
    );
    if (!isPaired) await pair(blue);
    await organise('publishRound', { number: 1 }, api, '__typename');
    const { currentRound } = await api.campaign(campaignId, undefined, 'currentRound { fixtures { status gameId } }');
    expect(currentRound.fixtures).toEqual([{ status: 'PLAYED', gameId }]);
  });
});
