// A campaign that a file founds takes no other change until all of that file is in.
import { describe, expect, it } from 'vitest';
import { sampleCrew } from '../support/crews.ts';
import { codeOf, dyingAfter, watched } from '../support/instances.ts';
import { forkOf } from '../support/items.ts';
import { exported, fileOf, importFile } from './samples.ts';

const crews = Array.from({ length: 100 }, (_, i) => sampleCrew(`Sample ${i}`));
const campaign = { name: 'Sample' };
const rounds = [{ number: 1, fixtures: [{ crews: ['Sample 0', 'Sample 1'] }] }];
const otherCrews = ['Sample 0', 'Sample 1'].map((name) => ({ ref: name, name, onAnotherPage: true }));

/** Each imports a part, and gives the file that has the rest. */
const WAYS = {
  async 'has another page'(table, key: string) {
    await importFile(watched(table), key, fileOf(crews.slice(0, 2), { campaign, nextPage: 'second' }));
    const page = { number: 2, gamesBefore: 0, after: 'second' };
    return fileOf(crews.slice(2), { campaign, page, otherCrews, rounds });
  },
  async 'was cut off'(table, key: string) {
    const file = fileOf(crews, { campaign, rounds });
    expect(await codeOf(importFile(dyingAfter(table, 1), key, file))).toBe('UNAVAILABLE');
    return file;
  },
};

describe.each(Object.entries(WAYS))('a campaign whose import %s', (_, importPart) => {
  it('is not paired, played, closed or exported until that is finished', async () => {
    const table = forkOf([]);
    const api = watched(table);
    const { key } = await api.player();
    const rest = await importPart(table, key);
    const { me } = await api.query('{ me { campaigns { nodes { id standings { crewId } } } } }', {}, key);
    const [{ id: campaignId, standings }] = me.campaigns.nodes;
    const pair = { crewId: standings[0].crewId, opponentId: standings[1].crewId };
    const changes = [
      ['proposeRound', { campaignId }],
      ['recordPaperGame', pair],
      ['startGame', pair],
      ['closeCampaign', { campaignId }],
      ['startNextSeason', { campaignId, name: 'Next' }],
    ] as const;
    for (const [name, input] of changes)
      expect([name, await codeOf(api.mutate(name, input, key, 'refusal { code }'))]).toEqual([
        name,
        'IMPORT_UNFINISHED',
      ]);
    await expect(exported(api, 'exportCampaign', campaignId)).rejects.toThrow('Sample is only partly imported.');

    await importFile(api, key, rest);
    const file = await exported(api, 'exportCampaign', campaignId);
    expect([file.crews.length, file.rounds.length]).toEqual([100, 1]);
    expect(await codeOf(api.mutate('closeCampaign', { campaignId }, key))).toBe('OK');
  });

  it('can be given up, which frees its crews and passes for no backup', async () => {
    const table = forkOf([]);
    const api = watched(table);
    const { key } = await api.player();
    await importPart(table, key);
    const { me } = await api.query('{ me { campaigns { nodes { id standings { crewId } } } } }', {}, key);
    const [{ id: campaignId, standings }] = me.campaigns.nodes;
    expect(await codeOf(api.mutate('closeCampaign', { campaignId, abandonImport: true }, key))).toBe('OK');
    expect((await api.crew(standings[0].crewId)).campaignId).toBeNull();
    await expect(exported(api, 'exportCampaign', campaignId)).rejects.toThrow('only partly imported');
  });
});
