import { MAX_MEMBERS } from '../../src/campaign/places.ts';
import { campaignActions } from '../../src/service/actions/actions.ts';
import { type CampaignPayload, campaignOperation } from '../../src/service/campaigns/campaign-move.ts';
import { CAMPAIGN_MOVES } from '../../src/service/campaigns/moves.ts';
import type { ShownCampaign } from '../../src/service/campaigns/views.ts';
import { readCampaign } from '../../src/service/campaigns/views.ts';
import { settingsWarnings } from '../../src/service/crews/warnings.ts';
import { WarningType } from '../files/warning.ts';
import { CampaignActionType } from '../games/legal-actions.ts';
import { builder } from '../kit/builder.ts';
import { connection, pageArgs } from '../kit/paging.ts';
import { REFUSAL_FIELD } from '../kit/refusal.ts';
import { moveMutations, type Ref } from '../kit/roots.ts';
import { SettingsType } from '../rules/settings.ts';
import { FeedEntryType, GameSummaryType } from './feed.ts';
import { PaperReportType } from './paper-reports.ts';
import { PairingType, StandingType } from './standings.ts';

const FeedConnection = connection(FeedEntryType);
const GameConnection = connection(GameSummaryType);

const JOIN_CODE = {
  nullable: true,
  description: 'The code that lets a crew join. Null unless you organise the campaign, or your key has that right.',
} as const;

export const CampaignType = builder.objectRef<ShownCampaign>('Campaign').implement({
  description: 'A Reach Campaign.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The campaign's id. Anyone who has it can read the public view." }),
    name: t.exposeString('name', { description: 'Its name.' }),
    settings: t.expose('settings', { type: SettingsType, description: 'The settings that its next games start with.' }),
    closedAt: t.expose('closedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When the season was closed, if it has been. Its records are then final.',
    }),
    previousSeasonId: t.exposeID('previousSeasonId', {
      nullable: true,
      description: 'The campaign that it carries on from, if any.',
    }),
    nextSeasonId: t.exposeID('nextSeasonId', {
      nullable: true,
      description: 'The campaign that carries on from it, if any.',
    }),
    version: t.exposeInt('version', { description: 'Rises with each change, and each entry in its feed.' }),
    yours: t.exposeBoolean('yours', { description: 'You organise it.' }),
    joinCode: t.exposeString('joinCode', JOIN_CODE),
    organiserIds: t.exposeIDList('organiserIds', {
      nullable: true,
      description: "Its organisers' player ids. Null unless you are one.",
    }),
    standings: t.field({
      type: [StandingType],
      description: 'Its crews, most Reach first. Those that have retired or left come below the rest.',
      extensions: { typicalLength: MAX_MEMBERS },
      resolve: (campaign) => campaign.standings(),
    }),
    standingsCsv: t.string({
      description: 'The standings, for a spreadsheet.',
      resolve: (campaign) => campaign.standingsCsv(),
    }),
    liveGames: t.expose('live', {
      type: [GameSummaryType],
      description: 'The games that are being played, oldest first.',
    }),
    paperReports: t.expose('paperReports', {
      type: [PaperReportType],
      description: 'Reports of paper games that wait to be confirmed, oldest first.',
    }),
    pastGames: t.field({
      type: GameConnection,
      description: 'Finished games, the latest to be played first, and of one day the latest to be recorded.',
      args: { ...pageArgs(t.arg), crewId: t.arg.id({ description: "Only this crew's games." }) },
      resolve: (campaign, page) => campaign.pastGames(page),
    }),
    feed: t.field({
      type: FeedConnection,
      description: 'All that has happened, oldest first. Polling with `endCursor` misses nothing and repeats nothing.',
      args: {
        ...pageArgs(t.arg),
        crewId: t.arg.id({ description: 'Only the entries about this crew.' }),
        newestFirst: t.arg.boolean({ description: 'Read from the end. `after` then goes on to older entries.' }),
      },
      resolve: (campaign, page) => campaign.feed(page),
    }),
    legalActions: t.field({
      type: [CampaignActionType],
      description: 'What your key may do to the campaign now. It is empty for all but its organisers and bots.',
      args: {
        only: t.arg.stringList({ description: 'List only these mutations.' }),
        except: t.arg.stringList({ description: 'Leave these out. The form of `createClaimCodes` reads every crew.' }),
      },
      extensions: { typicalLength: 20 },
      resolve: ({ id }, wanted, { call }) => campaignActions(call, id, wanted),
    }),
    pairing: t.field({
      type: PairingType,
      description: 'Previews a game between two of its crews.',
      args: {
        crewId: t.arg.id({ required: true, description: 'One crew.' }),
        opponentId: t.arg.id({ required: true, description: 'The other.' }),
      },
      resolve: (campaign, { crewId, opponentId }) => campaign.pairing(crewId, opponentId),
    }),
  }),
});

builder.queryField('campaign', (t) =>
  t.field({
    type: CampaignType,
    nullable: true,
    description: 'A campaign. An unknown id gives null, with a `NOT_FOUND` error.',
    args: { id: t.arg.id({ required: true, description: "The campaign's id." }) },
    resolve: (_, { id }, { call }) => readCampaign(call, id),
  }),
);

function payloadType(name: string, description: string): Ref<CampaignPayload> {
  return builder.objectRef<CampaignPayload>(name).implement({
    description,
    fields: (t) => ({
      campaign: t.expose('campaign', { type: CampaignType, nullable: true, description: 'The campaign afterwards.' }),
      joinCode: t.string({ ...JOIN_CODE, resolve: ({ campaign }) => campaign.joinCode }),
      warnings: t.field({
        type: [WarningType],
        description: 'Perks in its Legends and Faction Lists that are spelt nearly like refereed ones.',
        resolve: ({ campaign }) => settingsWarnings(campaign.settings),
      }),
      refusal: t.expose('refusal', REFUSAL_FIELD),
    }),
  });
}

payloadType('CampaignPayload', 'The answer to a change to a campaign.');
payloadType('CreateCampaignPayload', 'A new campaign.');

moveMutations(CAMPAIGN_MOVES, 'CampaignPayload', campaignOperation);
