import { FEED_TYPES, type FeedEntry } from '../../src/campaign/feed.ts';
import type { GameSummary } from '../../src/campaign/state.ts';
import type { WithCursor } from '../../src/service/request/paging.ts';
import { ResultType } from '../games/result.ts';
import { builder } from '../kit/builder.ts';
import { HazardType } from '../rules/hazards.ts';
import { ObjectiveType } from '../rules/objectives.ts';
import { CrewChangesType, GameSheetChangesType } from './crew-changes.ts';
import { RoundType } from './fixtures.ts';

const SummarySide = builder.objectRef<GameSummary['sides'][number]>('GameSummarySide').implement({
  description: 'One crew in the summary of a game.',
  fields: (t) => ({
    crewId: t.exposeID('crewId', { description: 'The crew.' }),
    name: t.exposeString('name', { description: 'Its name at the time.' }),
    reach: t.exposeInt('reach', { description: 'Its Reach, as the game left it.' }),
    score: t.exposeInt('score', { nullable: true, description: 'Its final score, if the game kept one.' }),
  }),
});

export const GameSummaryType = builder.objectRef<GameSummary>('GameSummary').implement({
  description: 'A game, as its campaign knows it.',
  fields: (t) => ({
    gameId: t.exposeID('gameId', { description: 'Read the whole game with `game(id)`.' }),
    imported: t.boolean({
      description: 'It came with an import, and this summary is all that is known of it.',
      resolve: ({ imported }) => imported ?? false,
    }),
    startedAt: t.expose('startedAt', { type: 'DateTime', description: 'When it started.' }),
    endedAt: t.expose('endedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When it ended. Null until then, for a paper game, and if that is not known.',
    }),
    objective: t.expose('objective', {
      type: ObjectiveType,
      nullable: true,
      description: 'Its Objective. Null until it ends, and if that is not known.',
    }),
    hazard: t.expose('hazard', {
      type: HazardType,
      nullable: true,
      description: 'Its Hazard. Null until it ends, and if it had none or that is not known.',
    }),
    attackerId: t.exposeID('attackerId', {
      nullable: true,
      description: 'The Attacker, if it had one and that is known.',
    }),
    externalId: t.exposeString('externalId', {
      nullable: true,
      description: 'Its id in another system, if it was given one.',
    }),
    paper: t.exposeBoolean('paper', { description: 'It was played without the referee.' }),
    sides: t.expose('sides', {
      type: [SummarySide],
      description: 'Both crews, the challenger first.',
      extensions: { typicalLength: 2 },
    }),
    result: t.expose('result', {
      type: ResultType,
      nullable: true,
      description: 'Null unless it ended with a winner or a draw.',
    }),
  }),
});

export const FeedEntryType = builder.objectRef<WithCursor<FeedEntry>>('FeedEntry').implement({
  description: 'Something that happened in a campaign.',
  fields: (t) => ({
    type: t.exposeString('type', {
      description: `One of ${FEED_TYPES.map((type) => `\`${type}\``).join(', ')}. Ignore any other.`,
    }),
    at: t.expose('at', { type: 'DateTime', description: 'When it reached the feed. Order by cursor, not by this.' }),
    summary: t.exposeString('summary', { description: 'A sentence that is ready to post.' }),
    byOrganiser: t.exposeBoolean('byOrganiser', { description: "It took an organiser's power." }),
    crewIds: t.exposeIDList('crewIds', { description: 'The crews that it is about.' }),
    game: t.expose('game', {
      type: GameSummaryType,
      nullable: true,
      description: 'The game that it is about, if any.',
    }),
    changes: t.expose('changes', {
      type: CrewChangesType,
      nullable: true,
      description: 'For `CrewChanged`, what changed. Null in entries that version 0.1 wrote.',
    }),
    sheets: t.expose('sheets', {
      type: [GameSheetChangesType],
      nullable: true,
      description: "For `GameEnded`, what the game changed on each crew's sheet. Null in entries from before 0.3.0.",
      extensions: { typicalLength: 2 },
    }),
    roundNumber: t.exposeInt('roundNumber', { nullable: true, description: 'The round that it is about, if any.' }),
    round: t.expose('round', {
      type: RoundType,
      nullable: true,
      description: 'That round as it then stood, unless it was withdrawn.',
    }),
    reason: t.exposeString('reason', {
      nullable: true,
      description: 'The reason given for striking a game, declining a report or removing rows.',
    }),
    cursor: t.exposeString('cursor', { description: 'Pass it as `after` to go on from here.' }),
  }),
});
