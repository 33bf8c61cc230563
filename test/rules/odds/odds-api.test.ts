import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { SAMPLE_ODDS, warmUpOdds } from '../../../functions/api/graphql/warm-up.ts';
import { useApi } from '../../support/api.ts';
import { begin, entrant, sampleModel } from '../../support/crews.ts';

const api = useApi();

describe('the odds queries', () => {
  it('are warmed up by a sample that is valid, and is answered once', async () => {
    const { attackOdds } = await api.query(SAMPLE_ODDS);
    const warmed = warmUpOdds({});
    expect(await warmed).toEqual({ data: { attackOdds } });
    expect(warmUpOdds({})).toBe(warmed);
  });

  it('answer with no key', async () => {
    const answers = await api.query(`{
      rummageOdds(input: { aim: CAPS, calmex: true, perks: ["scrapper"] }) {
        value fraction calmexDie radiation { fraction } paysForReroll { value }
        distribution { amount fraction } perkEffects { perk }
      }
      raidOdds(input: { overdogPays: true }) { overdogRaid { fraction } wastelandEncounter { value } }
      hazardOdds(input: { wanted: [BOG] }) { withoutReroll { fraction } withReroll { fraction } }
      budgetOdds(input: { reputation: 200, opponentReputation: 200, purchases: { bonusPloys: 3 } }) {
        fraction price leastDie stashForCertainty problems { code }
      }
    }`);
    expect(answers).toEqual({
      rummageOdds: {
        value: 20,
        fraction: '20',
        calmexDie: 10,
        radiation: { fraction: '1' },
        paysForReroll: { value: 0 },
        distribution: [{ amount: 20, fraction: '1' }],
        perkEffects: [{ perk: 'Scrapper' }],
      },
      raidOdds: { overdogRaid: { fraction: '1/2' }, wastelandEncounter: { value: 0.3 } },
      hazardOdds: { withoutReroll: { fraction: '1/5' }, withReroll: { fraction: '9/25' } },
      budgetOdds: {
        fraction: '0',
        price: 150,
        leastDie: null,
        stashForCertainty: 149,
        problems: [{ code: 'PLOY_LIMIT' }],
      },
    });
  });

  it('run as docs/odds.md shows them', async () => {
    const page = readFileSync(new URL('../../../docs/odds.md', import.meta.url), 'utf8');
    const answers = await Promise.all(
      [...page.matchAll(/```graphql\n(.*?)```/gs)].map(([, query]) => api.query(query)),
    );
    expect(answers).toMatchObject([
      { rollRummage: { dice: expect.arrayContaining([9]) } },
      { rummageOdds: { fraction: '223/1250' } },
      { rummageAdvice: [{ best: { move: 'SECOND' } }] },
    ]);
  });

  it.each([
    'rummageOdds(input: { aim: COMMON_CHEM }) { value }',
    'rummageAdvice(input: { dice: [0, 5] }) { aim }',
    'hazardOdds(input: { wanted: [] }) { explanation }',
  ])('call %s bad input', async (field) => {
    await expect(api.query(`{ ${field} }`)).rejects.toMatchObject({ code: 'BAD_INPUT' });
  });
});

describe('the advice on an open Rummage', () => {
  /** A game in play for a Scrapper, whose friend is a Spotter. */
  async function inPlay({ scoutingPoints, absent = false }) {
    const models = [
      sampleModel('Finder', 30, { perks: ['Scrapper'] }),
      sampleModel('Friend', 30, { perks: ['Spotter'], absent }),
    ];
    const [own, other] = [await entrant(api, 'Finders', 200, { scoutingPoints, models }), await entrant(api, 'Others')];
    const { gameId, act } = await begin(api, own, other);
    const play = async (mutation, input = {}) => expect((await act(own, mutation, input)).refusal).toBeNull();
    const [finder, friend] = own.crew.models;
    const rummage = (input) => play('rummage', { modelId: finder.id, ...input });
    const moves = async (args) => {
      const { rummage: open } = await api.game(
        gameId,
        undefined,
        `rummage { advice(${args}) { moves { move fraction scoutingPoints } } }`,
      );
      return open.advice[0].moves.map((row) => Object.values(row).join(' '));
    };
    await act(other, 'skipSetup');
    await play('skipSetup');
    return { play, rummage, moves, spotterId: friend.id };
  }

  it("uses the model's Perks, a Spotter and the Scouting Points, until the re-roll is made", async () => {
    const { play, rummage, moves, spotterId } = await inPlay({ scoutingPoints: 1 });
    await rummage({ dice: [9, 2] });
    expect(await moves('aim: PARTS')).toEqual(['KEEP 4 0', 'FIRST 19/5 0', 'SECOND 54/5 0', 'BOTH 77/10 1']);
    expect(await moves('aim: PARTS, spotterInRange: false')).toContain('SECOND 54/5 1');
    await play('rerollRummage', { reroll: 'SECOND', dice: [1], spotterId });
    expect(await moves('aim: PARTS')).toEqual(['KEEP 2 0']);
  });

  it('offers no re-roll with no Scouting Point and an Absent Spotter', async () => {
    const { rummage, moves } = await inPlay({ scoutingPoints: 0, absent: true });
    await rummage({ dice: [9, 2] });
    expect(await moves('aim: RARE_CHEM')).toEqual(['KEEP 0 0']);
  });

  it('knows which boxes are full', async () => {
    const { play, rummage, moves } = await inPlay({ scoutingPoints: 0, absent: true });
    await play('adjust', { reason: 'Found on paper', chems: [{ chem: 'RAD_X', available: 3 }] });
    await rummage({ dice: [9, 2] });
    expect([await moves('chem: RAD_X'), await moves('chem: PSYCHO')]).toEqual([['KEEP 0 0'], ['KEEP 1 0']]);
  });
});
