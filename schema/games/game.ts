import { campaignOfImported } from '../../src/campaign/imported-ids.ts';
import { choice } from '../../src/kernel/fields.ts';
import { stepField } from '../../src/rules/set-up/steps.ts';
import type { ShownGame } from '../../src/service/games/views.ts';
import { readGame } from '../../src/service/games/views.ts';
import { withShopLibrary } from '../../src/service/libraries/libraries.ts';
import { builder } from '../kit/builder.ts';
import { enumOf } from '../kit/inputs.ts';
import { connection, pageArgs } from '../kit/paging.ts';
import { HazardType } from '../rules/hazards.ts';
import { ObjectiveType, RaidResultType } from '../rules/objectives.ts';
import { OpenRummageType } from '../rules/rummage.ts';
import { SettingsType } from '../rules/settings.ts';
import { TerrainType, TokenCountType, TokenType } from './battlefield.ts';
import { GameEventType } from './events.ts';
import { LegalActionType, PromptType } from './legal-actions.ts';
import { OfferType, ReportType } from './offers.ts';
import { ResultType } from './result.ts';
import { SideType } from './side.ts';

const GameStep = enumOf(stepField);
const EventConnection = connection(GameEventType);

const Placing = enumOf(
  choice('Placing', 'The part of Step 6 that a game is in.', {
    MAJOR: 'Major Terrain.',
    MINOR: 'Minor Terrain.',
    TOKENS: "The Pool's tokens.",
  }),
);

export const GameType = builder.objectRef<ShownGame>('Game').implement({
  description: 'A game, as the caller may see it. One read is enough to resume it.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The game's id. Anyone who has it can read the public view." }),
    version: t.exposeInt('version', { description: 'Rises by one with each action.' }),
    step: t.expose('step', { type: GameStep, description: 'Where the game stands.' }),
    sides: t.expose('sides', {
      type: [SideType],
      description: 'Both crews, the challenger first.',
      extensions: { typicalLength: 2 },
    }),
    prompt: t.field({
      type: PromptType,
      description: 'What it waits for, and from whom.',
      resolve: (game) => game.prompt(),
    }),
    legalActions: t.field({
      type: [LegalActionType],
      description: 'All that either crew may do now, with what is `AWAITED` first.',
      args: { yours: t.arg.boolean({ description: 'Only those of the crews that your key plays.' }) },
      extensions: { wholeWithoutArgs: true },
      async resolve(game, { yours }, { call }) {
        const actions = await withShopLibrary(call, game.shopLibraryId, game.legalActions);
        const isYours = (crewId: string): boolean => game.sides.some((side) => side.yours && side.crewId === crewId);
        return yours ? actions.filter(({ crewId }) => isYours(crewId)) : actions;
      },
    }),
    whyNot: t.string({
      nullable: true,
      description: "Why a move is not among a crew's `legalActions`, in a player's words. Null if it is.",
      args: {
        crewId: t.arg.id({ required: true, description: 'The crew.' }),
        mutation: t.arg.string({ required: true, description: "The move's mutation, such as `rummage`." }),
      },
      resolve: (game, { crewId, mutation }) => game.whyNot(String(crewId), mutation),
    }),
    events: t.field({
      type: EventConnection,
      description: 'The log, oldest first.',
      args: pageArgs(t.arg),
      resolve: (game, page) => game.events(page),
    }),
    latestEvents: t.field({
      type: [GameEventType],
      description:
        "The log's entries for this `version`. A follower adds them to its log, and asks for `events` only after a gap.",
      resolve: (game) => game.latestEvents(),
    }),
    practice: t.exposeBoolean('practice', { description: 'It leaves both crews untouched.' }),
    paper: t.exposeBoolean('paper', { description: 'It was played without the referee, and recorded afterwards.' }),
    externalId: t.exposeString('externalId', { nullable: true, description: "A paper game's id in another system." }),
    imported: t.boolean({
      description: 'It came with an import, so only its summary is known, and it has no rosters.',
      resolve: ({ id }) => campaignOfImported(id) !== undefined,
    }),
    campaignId: t.exposeID('campaignId', { nullable: true, description: 'The campaign that it counts in, if any.' }),
    startedAt: t.expose('startedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When it began. Null for a challenge.',
    }),
    expiresAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'When a demo disappears. Other games never do.',
      resolve: ({ expires }) => expires && expires * 1000,
    }),
    settings: t.expose('settings', { type: SettingsType, description: 'The settings that it started with.' }),
    ticks: t.exposeInt('ticks', { description: 'Which meeting of these Rivals it is. 0 until it starts.' }),
    raid: t.expose('raid', {
      type: RaidResultType,
      nullable: true,
      description: 'The roll on the Raid Table, if there was one.',
    }),
    objective: t.expose('objective', {
      type: ObjectiveType,
      nullable: true,
      description: 'Null until Step 4 is decided, and if the set-up was skipped before that.',
    }),
    objectiveText: t.exposeString('objectiveText', {
      nullable: true,
      description: 'How the Objective is played, if the settings have that.',
    }),
    attackerId: t.exposeID('attackerId', {
      nullable: true,
      description: 'The Attacker, who starts with the Initiative Token. Null until named.',
    }),
    homeCrewId: t.exposeID('homeCrewId', {
      nullable: true,
      description: 'The crew on whose Home Turf it is played. Null in the Wasteland.',
    }),
    hazardDie: t.exposeInt('hazardDie', {
      nullable: true,
      description: 'The latest roll on the Hazard Table, if any.',
    }),
    hazard: t.expose('hazard', {
      type: HazardType,
      nullable: true,
      description: 'Null until Step 5 is decided, and in a Stand-up Fight.',
    }),
    hazardText: t.exposeString('hazardText', {
      nullable: true,
      description: 'What the Hazard does in play, if there is one.',
    }),
    standUpFight: t.exposeBoolean('standUpFight', {
      description: 'Both agreed to no Hazard, so neither may Settle afterwards.',
    }),
    pool: t.field({
      type: [TokenCountType],
      description: 'The tokens that wait in the Deployment Pool.',
      resolve: (game) => game.pool(),
    }),
    placing: t.field({
      type: Placing,
      nullable: true,
      description: 'What is being placed. Null outside Step 6.',
      resolve: (game) => game.placing(),
    }),
    terrain: t.expose('terrain', { type: [TerrainType], description: 'The terrain that was measured.' }),
    tokens: t.expose('tokens', { type: [TokenType], description: 'The tokens on the table.' }),
    round: t.exposeInt('round', { description: 'The current Round. 0 until play starts.' }),
    roundsLeft: t.exposeInt('roundsLeft', {
      nullable: true,
      description: 'Round Tracker Tokens left: 0 until Step 3. Null is no limit.',
    }),
    rummage: t.field({
      type: OpenRummageType,
      nullable: true,
      description: 'The Rummage that is open, if any.',
      resolve: (game) => game.rummage(),
    }),
    offer: t.field({
      type: OfferType,
      nullable: true,
      description: 'What one crew has put to the other, if anything.',
      resolve: (game) => game.offer(),
    }),
    reports: t.expose('reports', {
      type: [ReportType],
      description: 'The results that a crew has reported and the other has not agreed to. They outlast `endGame`.',
    }),
    undoAskedBy: t.exposeID('undoAskedBy', {
      nullable: true,
      description: 'The crew that waits for consent to an undo, if one does.',
    }),
    result: t.expose('result', {
      type: ResultType,
      nullable: true,
      description: 'Null unless it ended with a winner or a draw.',
    }),
  }),
});

builder.queryField('game', (t) =>
  t.field({
    type: GameType,
    nullable: true,
    description: 'A game. An unknown id gives null, with a `NOT_FOUND` error.',
    args: {
      id: t.arg.id({ required: true, description: "The game's id." }),
      minVersion: t.arg.int({
        description:
          'The `version` that you hold, if the game as it was then, or at any time since, will do. The answer is often quicker.',
      }),
    },
    resolve: (_, { id, minVersion }, { call }) => readGame(call, id, minVersion),
  }),
);
