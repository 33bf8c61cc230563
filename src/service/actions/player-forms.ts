// The forms of a player's own moves. It loads on first use.
import { asked, code, modelChoices, type Narrowing } from '../../game/guide/narrowing.ts';
import { crewsOf } from '../players/lists.ts';
import { MAX_PAGE } from '../request/paging.ts';
import type { PlayerTurn } from './player.ts';

const FILE = { contentEncoding: 'base64' };

export const CLAIM: Narrowing = {
  properties: {
    code: code('Claim code', 'Your organiser has one for each crew.'),
    playerName: asked('Your name in the standings', 'Anyone can see it. It can be left blank.'),
  },
};

// Its settings have a form once it exists.
export const NEW_CAMPAIGN: Narrowing = {
  properties: { name: asked('Its name', 'Players join with a code that you get next.'), settings: null },
};

export const ROSTER_FILE: Narrowing = {
  usual: ['file', 'csv', 'crewName', 'faction'],
  not: { properties: { file: false, csv: false } },
  properties: {
    file: { ...asked('A file', 'From New Recruit or BattleScribe, an Excel workbook or a CSV sheet.'), ...FILE },
    csv: { ...asked('Or paste it', "The List Builder's text, or a sheet's rows."), format: 'lines' },
    crewName: asked('Crew name', 'If the file has none.'),
    faction: asked('Faction', 'If the file has none.'),
    tabs: asked('Tabs to read', 'Of a workbook. Left empty, all are read.'),
    dryRun: { title: 'Only check it' },
    update: null,
    campaignName: null,
    factionLibraryId: null,
  },
};

export const LIST_FILES: Narrowing = {
  properties: {
    files: {
      ...asked(
        'Catalogues',
        "A list builder's .gst and .cat files together, or a zip of them. Legends come from a sheet.",
      ),
      items: FILE,
    },
    factionLibraryId: { readOnly: true },
    dryRun: null,
  },
};

export async function ownCrewsForm({ call, player }: PlayerTurn): Promise<Narrowing> {
  const { nodes: crews } = await crewsOf(call, player, { first: MAX_PAGE });
  const [first, second] = crews.filter(({ gameId }) => !gameId);
  const oneOf = modelChoices(crews);
  return {
    properties: {
      crewId: { ...asked('One crew'), oneOf, default: first?.id },
      opponentId: { ...asked('The other'), oneOf, default: second?.id },
      practice: asked('Practice', 'The game changes neither crew.'),
      settings: null,
    },
  };
}
