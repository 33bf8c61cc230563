// An operation that recurs is compiled by another library. A caller must never be able to tell.
import { describe, expect, it, vi } from 'vitest';
import * as compiler from '../../../functions/api/graphql/compile.ts';
import {
  LONG_CHARACTERS,
  RUNS_BEFORE_COMPILING,
  RUNS_BEFORE_COMPILING_LONG,
} from '../../../functions/api/graphql/compiling.ts';
import { useApi } from '../../support/api.ts';
import { entrant } from '../../support/crews.ts';
import { useClusters } from '../../support/sockets.ts';

const api = useApi();
const cluster = useClusters(api);
let spaces = 0;

/** Each answer as the interpreter gives it, and as the compiled operation does. */
async function bothWays(source: string, cases: object[], key?: string) {
  expect(source.length).toBeLessThan(LONG_CHARACTERS);
  const interpreted = [];
  // Trailing spaces make a document that has not been seen.
  for (const variables of cases) interpreted.push(await api.send(source + ' '.repeat(++spaces), variables, key));
  for (let i = 0; i < RUNS_BEFORE_COMPILING; i++) await api.send(source, cases[0], key);
  const compiled = [];
  for (const variables of cases) compiled.push(await api.send(source, variables, key));
  return { interpreted, compiled };
}

describe('a compiled operation answers as the interpreter does', () => {
  it('for defaults, nulls, lone items and every kind of bad variable', async () => {
    const base = { reputation: 230, opponentReputation: 257, die: 7 };
    const changes = [
      {},
      { stashCaps: null, purchases: null, role: null },
      { purchases: { chems: { chem: 'JET', doses: 1 } }, perks: 'Personal Stash' },
      { purchases: { hiredHelp: [{ class: 'A', weapons: 'B', rating: 5 }], bonusPloys: null } },
      { purchases: { chems: [null] } },
      { purchases: { chems: [{ chem: 'TEA', doses: 1 }] } },
      { purchases: { chems: [{ chem: 'toString', doses: 1 }] } },
      { purchases: [] },
      { purchases: 'none' },
      { purchases: { stray: 1 } },
      { stray: 1 },
      { die: 0 },
      { die: '7' },
      { die: 7.5 },
      { die: 2 ** 31 },
      { die: null },
      { die: [7] },
      { ascensionDefender: 1 },
      { perks: [7] },
    ];
    const { interpreted, compiled } = await bothWays(
      'query ($input: ComputeBudgetInput!) { computeBudget(input: $input) { total spent problems { code path } } }',
      [...changes.map((change) => ({ input: { ...base, ...change } })), {}, { input: null }, { input: 3 }],
    );
    expect(interpreted[0].data.computeBudget.total).toBe(27);
    expect(compiled).toEqual(interpreted);
  });

  it('for variables inside a literal, given or left out, and for directives', async () => {
    const { interpreted, compiled } = await bothWays(
      `query ($caps: Int, $doses: Int! = 1, $show: Boolean = true) {
        computeBudget(input: { reputation: 1, opponentReputation: 1, die: 1, stashCaps: $caps,
          purchases: { chems: [{ chem: JET, doses: $doses }] } }) { total spent @include(if: $show) } }`,
      [{}, { caps: 5, doses: 2 }, { caps: null, show: false }, { doses: null }, { show: null }],
    );
    expect(interpreted[1].data.computeBudget).toEqual({ total: 6, spent: 30 });
    expect(interpreted[4].errors[0].extensions.code).toBe('BAD_INPUT');
    expect(compiled).toEqual(interpreted);
  });

  it('for faults, and for events by their type', async () => {
    const { game } = await api.mutate('createDemoGame', {});
    const { interpreted, compiled } = await bothWays(
      `query ($id: ID!, $first: Int) { game(id: $id) { step events(first: $first) { nodes {
        __typename type at ... on PurchasesRevealed { budget { total } } } } } }`,
      [{ id: game.id }, { id: 'unknown' }, { id: 7 }, { id: game.id, first: 0 }],
    );
    expect(interpreted[1].errors[0].extensions.code).toBe('NOT_FOUND');
    expect(compiled).toEqual(interpreted);
  });

  it('and tells a null from a field that is left out', async () => {
    const { key, crewId } = await entrant(api, 'Sample');
    const source = `mutation ($crewId: ID!, $version: Int!, $caps: Int, $turf: Hazard) {
      editCrew(input: { crewId: $crewId, expectedVersion: $version, caps: $caps, homeTurf: $turf }) { crew { homeTurf } } }`;
    for (let i = 0; i < RUNS_BEFORE_COMPILING; i++) await api.query(source, { crewId, version: 1 }, key);
    const edited = async (variables) => (await api.query(source, { crewId, ...variables }, key)).editCrew.crew.homeTurf;
    expect(await edited({ version: 1, caps: 1 })).toBe('BOG');
    expect(await edited({ version: 2, turf: null })).toBeNull();
  });
});

describe('a long query', () => {
  const long = (text: string) => `${text} # ${'a'.repeat(LONG_CHARACTERS)}`;
  function spyOnCompiling() {
    const { mock } = vi.spyOn(compiler, 'compile');
    return (source: string) => mock.calls.filter(([document]) => document.loc.source.body === source).length;
  }

  it('is compiled once, and only after more runs than a game has moves', async () => {
    const [timesCompiled, source] = [spyOnCompiling(), long('{ __typename }')];
    for (let run = 1; run < RUNS_BEFORE_COMPILING_LONG; run++) await api.query(source);
    expect(timesCompiled(source)).toBe(0);
    for (let run = 0; run < 3; run++) await api.query(source);
    expect(timesCompiled(source)).toBe(1);
  });

  it('that is a subscription is compiled when the second phone opens it, before any move', async () => {
    const [timesCompiled, on] = [spyOnCompiling(), await cluster()];
    const { game } = await api.mutate('createDemoGame', {});
    const source = long(`subscription { game(id: "${game.id}") { version } }`);
    for (const expected of [0, 1, 1]) {
      await (await on.phone()).subscribe(source);
      expect(timesCompiled(source)).toBe(expected);
    }
  });

  it('that is pushed is compiled at a keep-alive, and during no move', async () => {
    const [timesCompiled, on] = [spyOnCompiling(), await cluster()];
    const { key, game } = await on.mutate('createDemoGame', {});
    const source = long(`subscription { game(id: "${game.id}") { version } }`);
    const phone = await on.phone();
    await phone.subscribe(source);
    const input = { gameId: game.id, crewId: game.sides[0].crewId, reason: 'A sample', caps: 1 };
    for (let run = 0; run < RUNS_BEFORE_COMPILING_LONG; run++) await on.mutate('adjust', input, key, '__typename');
    expect(timesCompiled(source)).toBe(0);
    await phone.keepAlive();
    expect(timesCompiled(source)).toBe(1);
  });
});
