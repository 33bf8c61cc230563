// Commands for whoever holds the data, when a campaign's organisers have lost their keys.

import { membersOf } from '../../../src/campaign/state.ts';
import { count } from '../../../src/kernel/words.ts';
import { appointOrganiser } from '../../../src/service/players/recovery.ts';
import { createReferee } from '../../../src/service/referee.ts';
import { CAMPAIGN } from '../../../src/service/request/kinds.ts';
import { unlessRestoring } from '../../../src/store/restoring.ts';
import { openTable } from '../../../src/store/table.ts';
import { scanIds } from '../database/scan.ts';
import { type StorageOptions, withStorage } from '../database/storage.ts';
import { backUpBeforeNewFormat } from '../upkeep.ts';

export function campaignsCommand(options: StorageOptions): Promise<void> {
  return withStorage({ ...options, mustExist: true }, async ({ table, description }) => {
    const referee = createReferee({ table: unlessRestoring(openTable(table)), migrates: false });
    let found = 0;
    for await (const campaignId of scanIds(table, CAMPAIGN)) {
      const { state } = await referee.call({}).streams.get(CAMPAIGN, campaignId);
      const about = state.closedAt ? 'closed' : count(membersOf(state).length, 'crew');
      // Quoted, so that no name can give the terminal orders.
      console.log(`${campaignId}  ${JSON.stringify(state.name)} (${about})`);
      found++;
    }
    if (found === 0) console.error(`There are no campaigns in ${description}.`);
  });
}

export function newOrganiserCommand(options: StorageOptions, campaignId: string): Promise<void> {
  return withStorage({ ...options, mustExist: true }, async ({ table, folder }) => {
    if (folder !== undefined) await backUpBeforeNewFormat(table, folder);
    const call = createReferee({ table: unlessRestoring(openTable(table)) }).call({});
    const { key, campaign } = await appointOrganiser(call, campaignId);
    console.log(`This new key organises ${JSON.stringify(campaign.name)}. It is shown once:\n\n  ${key}\n`);
    console.log('In the companion, choose "I have a key" or "Use another key", and paste it.');
  });
}
