import type { ImportedCrew, ImportPayload } from '../../src/service/files/import.ts';
import {
  exportCampaign,
  exportCrew,
  exportRoster,
  exportRosters,
  importCrews,
  type RosterPayload,
  replaceRoster,
} from '../../src/service/files/operations.ts';
import type { Call } from '../../src/service/request/call.ts';
import { CampaignType } from '../campaigns/campaign.ts';
import { CrewType } from '../crews/crew.ts';
import { builder } from '../kit/builder.ts';
import { REFUSAL_FIELD } from '../kit/refusal.ts';
import { mutation } from '../kit/roots.ts';
import { SheetChangeType } from '../story/changes.ts';
import { WarningType } from './warning.ts';

export const ImportedCrewType = builder.objectRef<ImportedCrew>('ImportedCrew').implement({
  description: 'One crew of an import.',
  fields: (t) => ({
    ref: t.exposeString('ref', { description: "The file's reference for it." }),
    crewId: t.exposeID('crewId', { description: 'Its id here. A dry run gives the id that it would have.' }),
    name: t.exposeString('name', { description: 'Its name.' }),
    externalId: t.exposeString('externalId', {
      nullable: true,
      description: 'Its id in another system, if it has one.',
    }),
    modelCount: t.exposeInt('modelCount', { description: 'How many models the file gives it.' }),
    reputation: t.exposeInt('reputation', { description: 'The sum of their Ratings, to check against its sheet.' }),
    alreadyImported: t.exposeBoolean('alreadyImported', {
      description: 'It was stored before this import, which left it alone but for its `changes`.',
    }),
    changes: t.expose('changes', {
      type: [SheetChangeType],
      description: 'What an update changed on it or, in a dry run, would change.',
      extensions: { typicalLength: 4 },
    }),
  }),
});

const ImportPayloadType = builder.objectRef<ImportPayload>('ImportPayload').implement({
  description: 'The answer to an import. A file with errors gets `BAD_INPUT` instead, with all of them in `problems`.',
  fields: (t) => ({
    dryRun: t.exposeBoolean('dryRun', { description: 'Nothing was written.' }),
    campaign: t.expose('campaign', {
      type: CampaignType,
      nullable: true,
      description: 'The campaign that the crews are in. Null for lone crews, and in a dry run of a new campaign.',
    }),
    crews: t.expose('crews', { type: [ImportedCrewType], description: "The crews, in the file's order." }),
    warnings: t.expose('warnings', { type: [WarningType], description: 'What to check.' }),
  }),
});

const RosterPayloadType = builder.objectRef<RosterPayload>('ReplaceRosterPayload').implement({
  description: 'The answer to a new roster.',
  fields: (t) => ({
    crew: t.expose('crew', {
      type: CrewType,
      nullable: true,
      description: 'The crew after the change or, on a refusal, as it stands.',
    }),
    warnings: t.expose('warnings', { type: [WarningType], description: 'What to check.' }),
    refusal: t.expose('refusal', REFUSAL_FIELD),
  }),
});

mutation(
  'importCrews',
  ImportPayloadType,
  importCrews,
  'Imports crews, or a whole campaign, from a crew file. Your key owns the crews. If it is cut off, send it again: it makes only what is missing.',
);
mutation(
  'replaceRoster',
  RosterPayloadType,
  replaceRoster,
  "Replaces a crew's models, and nothing else, from a spreadsheet or a list builder's file, as its owner or its organiser.",
);

const IN_LIVE_GAME = 'A crew in a live game is given as it was before that game.';

function exportQuery(
  name: string,
  of: 'crew' | 'campaign',
  type: 'JSON' | 'String',
  read: (call: Call, id: string) => Promise<unknown>,
  description: string,
): void {
  builder.queryField(name, (t) =>
    t.field({
      type: type as 'JSON',
      description: `${description} ${IN_LIVE_GAME}`,
      args: { id: t.arg.id({ required: true, description: `The ${of}'s id.` }) },
      resolve: (_, { id }, { call }) => read(call, id),
    }),
  );
}

exportQuery('exportCrew', 'crew', 'JSON', exportCrew, 'A crew file of one crew.');
exportQuery('exportRoster', 'crew', 'String', exportRoster, 'A crew as CSV.');
exportQuery('exportRosters', 'campaign', 'String', exportRosters, "A campaign's crews as CSV.");

builder.queryField('exportCampaign', (t) =>
  t.field({
    type: 'JSON',
    description: `A crew file of a campaign: its settings, lists, crews, records, games, rounds and reports, and for an organiser its draft round. It is whole, or else \`LIMIT_EXCEEDED\`, unless \`after\` asks for pages. ${IN_LIVE_GAME}`,
    args: {
      id: t.arg.id({ required: true, description: "The campaign's id." }),
      after: t.arg.string({
        description:
          'For a campaign that is too large for one file: `start`, and then the `nextPage` of each page that has one.',
      }),
    },
    resolve: (_, { id, after }, { call }) => exportCampaign(call, id, after),
  }),
);
