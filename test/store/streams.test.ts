import { randomBytes, randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { FORMAT } from '../../src/store/item.ts';
import { SNAPSHOT_EVERY, type Stream } from '../../src/store/stream.ts';
import { useApi } from '../support/api.ts';
import { entrant } from '../support/crews.ts';
import { codeOf, streamsOn, watched } from '../support/instances.ts';
import { itemsIn } from '../support/items.ts';
import { league, play, TO_PLAY } from '../support/league.ts';

const api = useApi();

const NOTES = { name: 'notes', snapshotShape: 1, evolve: (notes = [], { events }) => [...notes, ...events] };

async function notes(count: number, note: (i: number) => unknown, kind = NOTES) {
  const [streams, id] = [streamsOn(api.database), randomUUID()];
  let stream: Stream<unknown[], unknown> | undefined;
  for (let i = 1; i <= count; i++) stream = await streams.put(kind, id, stream, { events: [note(i)] });
  return { id, state: stream.state };
}

describe('a stream', () => {
  it('loads with one call at every length, and a stale cache catches up with one', async () => {
    const [writer, behind, id] = [streamsOn(api.database), streamsOn(api.database), randomUUID()];
    let written: Stream<unknown[], unknown> | undefined;
    for (let i = 1; i <= 3 * SNAPSHOT_EVERY + 1; i++) {
      written = await writer.put(NOTES, id, written, { events: [i] });
      for (const reader of i === 2 || i % 23 === 0 ? [streamsOn(api.database), behind] : [streamsOn(api.database)]) {
        reader.forget();
        const before = reader.meter.calls;
        expect((await reader.get(NOTES, id)).state).toEqual(Array.from({ length: i }, (_, n) => n + 1));
        expect(reader.meter.calls - before).toBe(1);
      }
    }
  });

  it('loads whole past the 1 MB of one query', async () => {
    const kind = { ...NOTES, snapshotShape: undefined };
    const { id, state } = await notes(8, () => randomBytes(200_000).toString('base64'), kind);
    const reader = streamsOn(api.database);
    expect(String((await reader.get(kind, id)).state) === String(state)).toBe(true);
    expect(reader.meter.calls).toBeGreaterThan(1);
  });

  it('goes on when its state has outgrown an item', async () => {
    const { id, state } = await notes(2 * SNAPSHOT_EVERY + 2, () => randomBytes(15_000).toString('base64'));
    expect(String((await streamsOn(api.database).get(NOTES, id)).state) === String(state)).toBe(true);
  });

  it('leaves out a snapshot that would fit an item only without its followers', async () => {
    const { id } = await notes(SNAPSHOT_EVERY - 1, () => randomBytes(25_500).toString('base64'));
    const streams = streamsOn(api.database);
    const expires = Math.ceil(Date.now() / 1000) + 60;
    const followers = Array.from({ length: 1200 }, () => ({ connectionId: randomUUID(), serial: 1, expires }));
    const followed = await streams.putFollowers(NOTES, id, await streams.get(NOTES, id), followers);
    await streams.put(NOTES, id, followed, { events: ['last'] });
    expect((await itemsIn(api.database).of(`notes#${id}`)).at(-1).snapshot).toBeUndefined();
    expect((await streamsOn(api.database).get(NOTES, id)).followers).toHaveLength(1200);
  });

  it.each([
    [false, 1],
    [false, 3],
    [true, 16],
    [true, 18],
  ])('is never read around a missing item (snapshots: %s, item %i)', async (snapshots, version) => {
    const kind = { ...NOTES, snapshotShape: snapshots ? 1 : undefined };
    const { id } = await notes(20, (i) => i, kind);
    await itemsIn(api.database).delete({ stream: { S: `notes#${id}` }, seq: { N: String(version) } });
    await expect(streamsOn(api.database).get(kind, id)).rejects.toThrow(`notes#${id} lacks item ${version}`);
  });

  it.each(['x'.repeat(3000), '\ud800', ''])('is simply not found under an id that cannot be a key (%#)', async (id) => {
    for (const read of [api.game, api.crew, api.campaign]) {
      const { code, message } = await read(id).catch((error) => error);
      expect(code).toBe('NOT_FOUND');
      expect(message.length).toBeLessThan(300);
    }
  });
});

describe('a stream that an earlier release stored', () => {
  const SHOUTS = {
    ...NOTES,
    snapshotShape: 2,
    evolve: (text = '', { events }) => text + events.join(''),
  };
  const OLD = {
    upgrade: (_kind, _id, commit) => ({ ...commit, events: commit.events.map((note) => note.toUpperCase()) }),
  };

  async function storedEarlier() {
    const { id } = await notes(2 * SNAPSHOT_EVERY + 1, () => 'a');
    const table = itemsIn(api.database);
    for (const { shape: _, ...item } of await table.of(`notes#${id}`)) await table.put({ ...item, format: { N: '1' } });
    return id;
  }

  it('is folded again from its upgraded events, past snapshots of another shape', async () => {
    const [streams, id] = [streamsOn(api.database, OLD), await storedEarlier()];
    expect((await streams.get(SHOUTS, id)).state).toBe('A'.repeat(33));
    expect((await streams.commits(SHOUTS, id, { upTo: 1 }))[0].events).toEqual(['A']);
  });

  it('loads with one call again after its next write, whose events are not upgraded', async () => {
    const [writer, reader, id] = [streamsOn(api.database, OLD), streamsOn(api.database, OLD), await storedEarlier()];
    await writer.put(SHOUTS, id, await writer.get(SHOUTS, id), { events: ['b'] });
    expect((await reader.get(SHOUTS, id)).state).toBe(`${'A'.repeat(33)}b`);
    expect(reader.meter.calls).toBe(1);
  });
});

describe('a newer format', () => {
  const NEWER = {
    code: 'NEWER_FORMAT',
    message: expect.stringMatching(new RegExp(`format ${FORMAT + 1}.*reads up to format ${FORMAT}.*Upgrade`)),
  };
  const newer = (item) => ({ ...item, format: { N: String(FORMAT + 1) } });

  it('is refused at every place in a game', async () => {
    const gameId = await play(api, await league(api), TO_PLAY);
    const [table, reader] = [itemsIn(api.database), watched(api.database)];
    for (const item of await table.of(`game#${gameId}`)) {
      await table.put(newer(item));
      await expect(reader.game(gameId)).rejects.toMatchObject(NEWER);
      await table.put(item);
    }
    expect((await reader.game(gameId)).step).toBe('IN_PLAY');
  });

  it('is refused at every place in a crew, before its snapshot as soon as its history is read', async () => {
    const { crewId, key } = await entrant(api, 'Red');
    for (let i = 0; i < 19; i++) await api.mutate('recordAftermath', { crewId, caps: 1 }, key);
    const table = itemsIn(api.database);
    for (const item of await table.of(`crew#${crewId}`)) {
      await table.put(newer(item));
      const selection = Number(item.seq.N) < SNAPSHOT_EVERY ? 'history { nodes { summary } }' : 'caps';
      await expect(api.another().crew(crewId, undefined, selection)).rejects.toMatchObject(NEWER);
      await table.put(item);
    }
  });

  async function appendNewer(stream: string) {
    const table = itemsIn(api.database);
    const items = await table.of(stream);
    await table.put({ ...newer(items.at(-1)), seq: { N: String(items.length + 1) } });
    return async () => (await table.of(stream)).length - items.length - 1;
  }

  it('is never written over or after by a warm instance', async () => {
    const sides = await league(api);
    const gameId = await play(api, sides, TO_PLAY);
    const added = await appendNewer(`game#${gameId}`);
    await expect(api.mutate('endRound', { gameId, crewId: sides.red.crewId }, sides.red.key)).rejects.toMatchObject(
      NEWER,
    );
    expect(await added()).toBe(0);
  });

  it("in a campaign stops a game's end whole", async () => {
    const sides = await league(api);
    const gameId = await play(api, sides, TO_PLAY);
    await appendNewer(`campaign#${sides.campaignId}`);
    expect(await codeOf(api.mutate('endGame', { gameId, crewId: sides.red.crewId }, sides.red.key))).toBe(
      'NEWER_FORMAT',
    );
    expect((await api.game(gameId)).step).toBe('IN_PLAY');
  });
});
