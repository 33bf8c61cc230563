// What `act` can answer with besides a game. It is apart from `act`, so that a move in a game need not load it.
import { ActPayloadType } from './act.ts';
import { CampaignType } from './campaigns/campaign.ts';
import { PaperReportType } from './campaigns/paper-reports.ts';
import { CrewType } from './crews/crew.ts';
import { leftBy } from './crews/mutations.ts';
import { ImportedCrewType } from './files/files.ts';
import { LibraryType } from './files/lists.ts';
import { WarningType } from './files/warning.ts';
import { builder } from './kit/builder.ts';
import { ClaimCodeType } from './players/handing-over.ts';

builder.objectFields(ActPayloadType, (t) => ({
  crew: t.expose('crew', { type: CrewType, nullable: true, description: 'The crew afterwards, for a move on one.' }),
  campaign: t.expose('campaign', {
    type: CampaignType,
    nullable: true,
    description: 'The campaign afterwards, for a move on one.',
  }),
  notTakenBack: t.stringList({
    description: 'After a strike or a revert, a sentence for each thing that stays on a sheet.',
    resolve: ({ notTakenBack, events }) => notTakenBack ?? (typeof events === 'function' ? [] : leftBy(events)),
  }),
  report: t.expose('report', { type: PaperReportType, nullable: true, description: 'For `reportPaperGame`.' }),
  codes: t.expose('codes', { type: [ClaimCodeType], nullable: true, description: 'For `createClaimCodes`.' }),
  key: t.exposeString('key', { nullable: true, description: 'For `issueBotKey`. It is shown once.' }),
  crews: t.expose('crews', { type: [ImportedCrewType], nullable: true, description: 'For `importRosters`.' }),
  library: t.expose('library', { type: LibraryType, nullable: true, description: 'For `importFactionLists`.' }),
  warnings: t.expose('warnings', {
    type: [WarningType],
    nullable: true,
    description: 'After an import, what to check.',
  }),
}));
