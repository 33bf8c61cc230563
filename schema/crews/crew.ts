import type { Fallen } from '../../src/crew/fallen.ts';
import { versionField } from '../../src/crew/revert.ts';
import { isSettleBarred } from '../../src/crew/story/aftermath.ts';
import { owesAftermath } from '../../src/crew/story/owed.ts';
import { ownId, parse } from '../../src/kernel/fields.ts';
import { isAvailable, reputation } from '../../src/rules/roster.ts';
import type { Rival } from '../../src/rules/set-up/rivals.ts';
import { crewActions } from '../../src/service/actions/actions.ts';
import { changedByHand, type HistoryEntry, historyOf } from '../../src/service/crews/history.ts';
import { type Captive, captivesOf, readCrew, readCrewAt, type ShownCrew } from '../../src/service/crews/views.ts';
import { reportsOf } from '../../src/service/games/paper-reports.ts';
import type { WithCursor } from '../../src/service/request/paging.ts';
import { storyActionsAtAnyTime } from '../../src/service/story/views.ts';
import { PaperReportType } from '../campaigns/paper-reports.ts';
import { LegalActionType } from '../games/legal-actions.ts';
import { builder, type Context } from '../kit/builder.ts';
import { connection, pageArgs } from '../kit/paging.ts';
import { ChemDosesType } from '../rules/chems.ts';
import { HazardType } from '../rules/hazards.ts';
import { SheetChangeType, StoryRollType } from '../story/changes.ts';
import { ModelType } from './model.ts';

/** A standings table knows this much of each crew, and loads the rest only if it is asked for. */
export interface CrewOutline extends Pick<ShownCrew, 'id' | 'name' | 'faction' | 'tier' | 'reach' | 'retired'> {
  /** Only a crew as it once stood has one. */
  readonly copyId?: string;
  load(): Promise<ShownCrew>;
}

export function whole<Args, Value>(
  pick: (crew: ShownCrew, args: Args, context: Context) => Value,
): (crew: ShownCrew | CrewOutline, args: Args, context: Context) => Value {
  return (crew, args, context) =>
    'load' in crew ? (crew.load().then((loaded) => pick(loaded, args, context)) as Value) : pick(crew, args, context);
}

const RivalType = builder.objectRef<Rival>('Rival').implement({
  description: 'A crew that this one has played.',
  fields: (t) => ({
    crewId: t.exposeID('crewId', {
      description: 'Its id. That of a Rival which is only on paper starts with `paper-`.',
    }),
    name: t.exposeString('name', { description: 'Its name when they last met.' }),
    ticks: t.exposeInt('ticks', { description: 'The games that they have played. The fifth is an Annihilation.' }),
    unconfirmedTicks: t.int({
      description:
        "How many of them the player wrote in, or brought from outside the campaign. Those count for the two crews' own game once the Rival's sheet shows them too, and for Reach and pairing once an organiser sets them.",
      resolve: ({ unconfirmed }) => unconfirmed ?? 0,
    }),
  }),
});

const CaptiveType = builder.objectRef<Captive>('Captive').implement({
  description: "Another crew's model that this one holds.",
  fields: (t) => ({
    crewId: t.exposeID('crewId', { description: 'The crew that it belongs to.' }),
    crewName: t.exposeString('crewName', { description: "That crew's name." }),
    model: t.expose('model', { type: ModelType, description: 'The model.' }),
  }),
});

const FallenType = builder.objectRef<Fallen>('FallenModel').implement({
  description: 'A model that died.',
  fields: (t) => ({
    model: t.expose('model', { type: ModelType, description: 'The model, as it last stood on the roster.' }),
    at: t.expose('at', { type: 'DateTime', description: 'When its death was recorded.' }),
    version: t.exposeInt('version', { description: 'The history entry that recorded it, for `revertCrewChange`.' }),
    gameId: t.exposeID('gameId', { nullable: true, description: 'The game after which it died, if that is known.' }),
  }),
});

const HistoryEntryType = builder.objectRef<WithCursor<HistoryEntry>>('CrewHistoryEntry').implement({
  description: 'Something that happened to a crew.',
  fields: (t) => ({
    type: t.exposeString('type', { description: 'What kind of thing, such as `CrewCheckedIn` for a finished game.' }),
    version: t.exposeInt('version', { description: 'The version of the crew that it made, for `revertCrewChange`.' }),
    reverted: t.exposeBoolean('reverted', { description: 'A later entry has taken it back.' }),
    revertible: t.boolean({
      description: 'Your key may take it back now, with `revertCrewChange`.',
      resolve: (entry) => entry.revertible(),
    }),
    at: t.expose('at', { type: 'DateTime', description: 'When.' }),
    summary: t.exposeString('summary', { description: 'A sentence that is ready to post.' }),
    byOrganiser: t.exposeBoolean('byOrganiser', { description: "It took an organiser's power." }),
    byHand: t.exposeBoolean('byHand', { description: "It rests on somebody's word. Otherwise it was refereed." }),
    changes: t.expose('changes', { type: [SheetChangeType], description: 'What went from what to what on the sheet.' }),
    rolls: t.expose('rolls', { type: [StoryRollType], description: 'The dice of a Story move.' }),
    gameId: t.exposeID('gameId', { nullable: true, description: 'The game that it is about, if any.' }),
    cursor: t.exposeString('cursor', { description: 'Pass it as `after` to go on from here.' }),
  }),
});
const HistoryConnection = connection(HistoryEntryType);

export const CrewType = builder.objectRef<ShownCrew | CrewOutline>('Crew').implement({
  description: 'A crew. While it is in a game, it shows its live, public values.',
  fields: (t) => ({
    id: t.id({
      description:
        "The crew's id. Anyone who has it can read the crew. In the standings of a closed season, or once it has left, its copy has an id of its own, so that no cache takes it for the crew today. Inputs take either.",
      resolve: (crew) => ('copyId' in crew && crew.copyId) || crew.id,
    }),
    name: t.exposeString('name', { description: 'Its name.' }),
    faction: t.exposeString('faction', { description: 'Its faction.' }),
    tier: t.exposeInt('tier', { description: 'Its Tier, 1 to 3.' }),
    reach: t.exposeInt('reach', { description: 'Its Reach.' }),
    retired: t.exposeBoolean('retired', { description: 'It plays no more games.' }),
    version: t.int({
      description: 'Rises with each change. `editCrew` asks for it.',
      resolve: whole((crew) => crew.version),
    }),
    reputation: t.int({
      description: "The sum of all its models' Ratings.",
      resolve: whole((crew) => reputation(crew.models)),
    }),
    availableReputation: t.int({
      description: 'The same without Absent models, as Step 1 counts it by default.',
      resolve: whole((crew) => reputation(crew.models.filter(isAvailable))),
    }),
    caps: t.int({ description: 'Caps in its Stash.', resolve: whole((crew) => crew.caps) }),
    parts: t.int({ description: 'Parts in its Stash.', resolve: whole((crew) => crew.parts) }),
    scoutingPoints: t.int({ description: 'Its Scouting Points.', resolve: whole((crew) => crew.scoutingPoints) }),
    xp: t.int({ description: 'Its unspent XP.', resolve: whole((crew) => crew.xp ?? 0) }),
    notes: t.string({
      nullable: true,
      description: "Its player's notes.",
      resolve: whole((crew) => crew.notes || null),
    }),
    goalsComplete: t.boolean({
      description: 'It has completed its Tier 3 Goals.',
      resolve: whole((crew) => crew.goalsComplete),
    }),
    homeTurf: t.field({
      type: HazardType,
      nullable: true,
      description: "Its Home Turf's Hazard. Null is Nomadic.",
      resolve: whole((crew) => crew.homeTurf),
    }),
    chems: t.field({
      type: [ChemDosesType],
      description: 'The Chems that have a filled box.',
      resolve: whole((crew) => crew.chems),
    }),
    rivals: t.field({ type: [RivalType], description: 'Its Rivals.', resolve: whole((crew) => crew.rivals) }),
    models: t.field({ type: [ModelType], description: 'Its roster.', resolve: whole((crew) => crew.models) }),
    fallen: t.field({
      type: [FallenType],
      description: 'Its dead, earliest first. Once there are hundreds, the earliest are only in `fallenAt`.',
      resolve: whole((crew) => crew.fallen),
    }),
    fallenAt: t.field({
      type: [FallenType],
      description: 'Its `fallen` as the list stood at a version, with all who died in that entry of its history.',
      args: {
        version: t.arg.int({ required: true, description: 'The version.', extensions: { declaration: versionField } }),
      },
      resolve: async ({ id }, { version }, { call }) =>
        (await readCrewAt(call, id, parse(versionField, version))).fallen,
    }),
    captives: t.field({
      type: [CaptiveType],
      description: 'The models that it holds, from its Rivals and the crews of its campaign.',
      resolve: whole((crew, _, { call }) => captivesOf(call, crew)),
    }),
    paperReports: t.field({
      type: [PaperReportType],
      description: 'Reports of its paper games that wait to be confirmed, by it or by its opponent.',
      resolve: whole((crew, _, { call }) => reportsOf(call.streams, crew)),
    }),
    owesAftermath: t.boolean({
      description: 'It owes a Story Phase. `storiesOwed` says which.',
      resolve: whole(owesAftermath),
    }),
    settleBarred: t.boolean({
      description: 'Its last game was a Stand-up Fight, so it may not Settle.',
      resolve: whole(isSettleBarred),
    }),
    gameId: t.id({
      nullable: true,
      description: 'The game that it is playing, if any.',
      resolve: whole((crew) => crew.gameId),
    }),
    lastGameId: t.id({
      nullable: true,
      description: 'The latest game that it finished.',
      resolve: whole((crew) => crew.lastGame?.gameId),
    }),
    campaignId: t.id({
      nullable: true,
      description: 'Its campaign, if it is in one.',
      resolve: whole((crew) => crew.campaignId),
    }),
    externalId: t.string({
      nullable: true,
      description: 'Its id in another system, if one was given.',
      resolve: whole((crew) => crew.externalId),
    }),
    playerName: t.string({
      nullable: true,
      description: 'The name that its player has chosen to show, if any.',
      resolve: whole((crew) => crew.playerName),
    }),
    yours: t.boolean({
      description: 'Your key owns it.',
      resolve: whole((crew, _, { call }) => crew.ownerId === call.viewerId),
    }),
    legalActions: t.field({
      type: [LegalActionType],
      description:
        'What your key may do to the crew now, as its owner or its organiser. The moves of a Story Phase are in `story`.',
      extensions: { typicalLength: 12 },
      resolve: async ({ id }, _, { call }) => [
        ...(await crewActions(call, id)),
        ...(await storyActionsAtAnyTime(call, id)),
      ],
    }),
    changedByHand: t.field({
      type: HistoryConnection,
      description: 'The entries of its history that were made by hand since it last finished a game, newest first.',
      args: pageArgs(t.arg),
      resolve: whole((crew, page, { call }) => changedByHand(call, crew, page)),
    }),
    history: t.field({
      type: HistoryConnection,
      description: 'Its games and changes, newest first.',
      args: pageArgs(t.arg),
      resolve: whole((crew, page, { call }) => historyOf(call, crew, page)),
    }),
  }),
});

builder.queryField('crew', (t) =>
  t.field({
    type: CrewType,
    nullable: true,
    description: 'A crew. An unknown id gives null, with a `NOT_FOUND` error.',
    args: { id: t.arg.id({ required: true, description: "The crew's id." }) },
    resolve: (_, { id }, { call }) => readCrew(call, ownId(id)),
  }),
);
