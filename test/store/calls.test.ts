import { describe, expect, it } from 'vitest';
import { encode } from '../../src/store/item.ts';
import { openTable } from '../../src/store/table.ts';
import { useApi } from '../support/api.ts';
import { begin, entrant } from '../support/crews.ts';
import { watched } from '../support/instances.ts';
import { TO_PLAY } from '../support/league.ts';

const api = useApi();
const kinds = (instance) => instance.calls.splice(0).map(({ kind }) => kind);

async function accepted(instance, terms = {}) {
  const sides = { red: await entrant(instance, 'Sample Red', 230), blue: await entrant(instance, 'Sample Blue', 200) };
  const { gameId, act } = await begin(instance, sides.red, sides.blue, terms);
  const move = async ([side, name, input], through = instance) => {
    const { refusal } = await act(sides[side], name, { ...input, idempotencyKey: crypto.randomUUID() }, through);
    expect(refusal).toBeNull();
  };
  return { gameId, move };
}

const IN_PLAY = [
  ['red', 'spendChem', { chem: 'JET' }],
  ['blue', 'rummage', { dice: [9, 10], find: { kind: 'RARE_CHEM' } }],
  ['red', 'rummage'],
  ['red', 'rerollRummage', { reroll: 'BOTH' }],
  ['red', 'takeFind', { find: { kind: 'CAPS_AND_PARTS' } }],
  ['red', 'endRound'],
];

describe('database calls', () => {
  it('are one write, of one unit, and no read, for every action of a warm game', async () => {
    const bytes = [];
    const onAppend = (item) => {
      const sizes = Object.entries(encode(item).attributes).map(
        ([name, { S, N, B }]) => name.length + (B?.length ?? Buffer.byteLength(S ?? N)),
      );
      bytes.push(sizes.reduce((a, b) => a + b));
    };
    const instance = watched({
      fork: openTable({ name: api.database.tableName, endpoint: api.database.endpoint, onAppend }),
    });
    const { move } = await accepted(instance);
    kinds(instance);
    for (const action of [...TO_PLAY.slice(1), ...IN_PLAY]) {
      await move(action);
      expect(kinds(instance), action[1]).toEqual(['write']);
      expect(bytes.at(-1), action[1]).toBeLessThanOrEqual(1024);
    }
    await move(['red', 'concedeGame']);
    // The end of the game, both check-ins and both players' lists, in one transaction.
    expect(kinds(instance)).toEqual(['write']);
  });

  it('read each crew once when a practice game ends', async () => {
    const instance = watched(api.database);
    const { move } = await accepted(instance, { practice: true });
    for (const action of TO_PLAY.slice(1)) await move(action);
    kinds(instance);
    await move(['red', 'concedeGame']);
    expect(kinds(instance)).toEqual(['read', 'read', 'write']);
  });

  it('are none for a game in play, if a version that the instance holds will do', async () => {
    const instance = watched(api.database);
    const { gameId, move } = await accepted(instance);
    async function asked(minVersion: number) {
      kinds(instance);
      const { game } = await instance.query(`{ game(id: "${gameId}", minVersion: ${minVersion}) { version } }`);
      return [game.version, kinds(instance)];
    }
    // Until the reveal it holds secrets, and a seat may have moved to another key.
    const { version: first } = await api.game(gameId, undefined, 'version');
    expect(await asked(1)).toEqual([first, ['read']]);
    for (const action of TO_PLAY.slice(1)) await move(action);
    const { version } = await api.game(gameId, undefined, 'version');
    await move(IN_PLAY[0], api);
    expect(await asked(version)).toEqual([version, []]);
    expect(await asked(version + 1)).toEqual([version + 1, ['read']]);
  });

  it('are one read and one write on a cold instance, and one read for a poll', async () => {
    const { gameId, move } = await accepted(api);
    const cold = watched(api.database);
    await move(TO_PLAY[1], cold);
    expect(kinds(cold)).toEqual(['read', 'write']);
    await cold.game(gameId);
    expect(kinds(cold)).toEqual(['read']);
  });

  it('waste one write when another instance has joined in, and then no more', async () => {
    const [first, second] = [watched(api.database), watched(api.database)];
    const { move } = await accepted(first);
    await move(TO_PLAY[1], first);
    await move(TO_PLAY[2], second);
    kinds(first);
    await move(['red', 'adjust', { reason: 'Sample', parts: 1 }], first);
    expect(kinds(first)).toEqual(['write', 'read', 'write']);
    await move(TO_PLAY[3], second);
    await move(TO_PLAY[4], first);
    expect(kinds(first)).toEqual(['read', 'write']);
  });

  it('are none for a calculator', async () => {
    const instance = watched(api.database);
    await instance.query('{ raidTable(input: { die: 1 }) { outcome } }');
    expect(kinds(instance)).toEqual([]);
  });
});
