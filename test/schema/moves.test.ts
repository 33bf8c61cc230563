import { describe, expect, it } from 'vitest';
import { fits } from '../game/guide/fill-form.ts';
import { useApi } from '../support/api.ts';
import { club } from '../support/club.ts';
import { begin } from '../support/crews.ts';
import { codeOf, watched } from '../support/instances.ts';
import { forkOf } from '../support/items.ts';

const api = useApi();
const ACTIONS = 'legalActions { mutation label freeForm form options { label input } }';
const ACT = 'game { version } events { type } crew { caps } campaign { name } refusal { code message }';
const act = (name, input, key, through = api, more = {}) => through.mutate('act', { name, input, ...more }, key, ACT);
const names = ({ legalActions }) => legalActions.map(({ mutation }) => mutation);

describe("a crew's and a campaign's legal actions", () => {
  it('are for whoever has the right, and follow what the crew is doing', async () => {
    const { red, blue, organiser, campaignId } = await club(api);
    const listed = async (key) => names(await api.crew(red.crewId, key, ACTIONS));
    expect([await listed(undefined), await listed(blue.key)]).toEqual([[], []]);
    expect(await listed(red.key)).toEqual(expect.arrayContaining(['editCrew', 'leaveCampaign', 'retireCrew']));
    expect(await listed(red.key)).not.toContain('releaseCrew');
    expect(await listed(organiser.key)).not.toContain('leaveCampaign');
    expect(names(await api.campaign(campaignId, red.key, ACTIONS))).toEqual([]);
    expect(names(await api.campaign(campaignId, organiser.key, ACTIONS))).toContain('closeCampaign');

    await begin(api, red, blue);
    expect([await listed(red.key), await listed(organiser.key)]).toEqual([
      ['reportPaperGame'],
      ['correctRivalry', 'releaseCrew', 'reportPaperGame'],
    ]);
    expect(names(await api.campaign(campaignId, organiser.key, ACTIONS))).not.toContain('closeCampaign');
  });

  it('have a form each, and options that are accepted as they are', async () => {
    const database = forkOf([]);
    const c = await club(watched(database));
    const { red, blue, organiser, campaignId } = c;
    await c.own(blue, 'recordAftermath', { models: [{ modelId: blue.crew.models[1].id, capturedBy: red.crewId }] });
    await c.edit(red, { caps: 1 });
    await c.organise('proposeRound', {}, undefined, '__typename');
    await c.organise('addWebhook', { url: 'https://receiver.invalid/hook' }, undefined, '__typename');
    const reader = watched(database);
    const offers = [
      [await reader.crew(red.crewId, red.key, ACTIONS), { crewId: red.crewId }, red.key],
      [await reader.crew(red.crewId, organiser.key, ACTIONS), { crewId: red.crewId }, organiser.key],
      [await reader.campaign(campaignId, organiser.key, ACTIONS), { campaignId }, organiser.key],
    ];
    const taken = new Set();
    for (const [{ legalActions }, ids, key] of offers) {
      for (const { mutation, form, options, freeForm } of legalActions) {
        expect(form.type).toBe('object');
        expect(options.length > 0 || (freeForm && !fits(form, {})), mutation).toBe(true);
        for (const { input } of options) {
          const { refusal } = await act(mutation, { ...ids, ...input }, key, watched(forkOf(database.items)));
          expect(refusal, mutation).toBeNull();
          taken.add(mutation);
        }
      }
    }
    expect([...taken]).toEqual(
      expect.arrayContaining(['releaseCaptive', 'revertCrewChange', 'publishRound', 'testWebhook']),
    );
  });
});

describe('act', () => {
  it('answers with the game, the crew or the campaign', async () => {
    const { red, blue, organiser, campaignId } = await club(api);
    expect(await act('recordAftermath', { crewId: red.crewId, caps: 2 }, red.key)).toMatchObject({
      crew: { caps: 42 },
      game: null,
      events: [],
    });
    expect((await act('editCampaign', { campaignId, name: 'Cup' }, organiser.key)).campaign).toEqual({ name: 'Cup' });
    const { gameId } = await begin(api, red, blue);
    const { events } = await act('rollRaidTable', { gameId, crewId: red.crewId, die: 4 }, red.key);
    expect(events[0]).toEqual({ type: 'RaidTableRolled' });
  });

  it('and the mutation itself are retries of each other', async () => {
    const { red, own } = await club(api);
    const idempotencyKey = 'tap';
    await act('recordAftermath', { crewId: red.crewId, caps: 2 }, red.key, api, { idempotencyKey });
    expect((await own(red, 'recordAftermath', { caps: 2, idempotencyKey })).crew.caps).toBe(42);
  });

  it('names a field that is misspelt, and takes nothing but a legal action', async () => {
    const { red, blue } = await club(api);
    await expect(act('recordAftermath', { crewId: red.crewId, cap: 2 }, red.key)).rejects.toThrow(
      /"cap" is not defined/,
    );
    for (const name of ['createPlayer', 'act', 'constructor'])
      expect(await codeOf(act(name, {}, red.key))).toBe('BAD_INPUT');
    for (const input of [null, 7, []]) expect(await codeOf(act('retireCrew', input, red.key))).toBe('BAD_INPUT');
    expect(await codeOf(act('retireCrew', { crewId: red.crewId }, blue.key))).toBe('FORBIDDEN');
  });
});
