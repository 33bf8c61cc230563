import type { Phase } from '../../src/crew/story/phase.ts';
import { gameOutcomeField } from '../../src/rules/story/tables.ts';
import { crewOperation } from '../../src/service/crews/crew-move.ts';
import type { CrewPayload } from '../../src/service/crews/views.ts';
import { SERVED_STORY_MOVES } from '../../src/service/story/moves.ts';
import { presentOutcome } from '../../src/service/story/turn.ts';
import { storyOf } from '../../src/service/story/views.ts';
import type { StoryView } from '../../src/story/view.ts';
import { CrewType, whole } from '../crews/crew.ts';
import { ModelType } from '../crews/model.ts';
import { LegalActionType, PromptType } from '../games/legal-actions.ts';
import { builder } from '../kit/builder.ts';
import { enumOf } from '../kit/inputs.ts';
import { REFUSAL_FIELD } from '../kit/refusal.ts';
import { moveMutations } from '../kit/roots.ts';
import { ObjectiveType } from '../rules/objectives.ts';
import { StoryAdviceType } from './advice.ts';
import { SheetChangeType, StoryRollType } from './changes.ts';

const GameOutcome = enumOf(gameOutcomeField);
const GAME_ID_FIELD = {
  nullable: true,
  description:
    'The game that it follows. Null for a game that an import did not bring with the crew, and for a Captive Action that another crew has demanded.',
  resolve: ({ game }: Pick<Phase, 'game'>) => game.gameId,
} as const;

const StoryPhaseType = builder.objectRef<StoryView>('StoryPhase').implement({
  description: 'What a crew does after a game: its wounded, its rewards, its Story Actions and its Goals.',
  fields: (t) => ({
    gameId: t.id(GAME_ID_FIELD),
    opponentName: t.string({
      nullable: true,
      description: 'Whom that game was against.',
      resolve: ({ game }) => game.opponent?.name,
    }),
    outcome: t.field({
      type: GameOutcome,
      nullable: true,
      description: 'How it went, if it has a result.',
      resolve: ({ crewId, game }, _, { call }) => presentOutcome(call, crewId, game),
    }),
    objective: t.field({
      type: ObjectiveType,
      nullable: true,
      description: 'What it was played for.',
      resolve: ({ game }) => game.objective,
    }),
    retreated: t.boolean({ description: 'The crew Retreated.', resolve: ({ game }) => game.retreated ?? false }),
    casualties: t.expose('casualties', {
      type: [ModelType],
      description: 'The models that the Game Sheet had as Incapacitated, and that are still to be treated.',
    }),
    prompt: t.field({ type: PromptType, description: 'What the phase waits for.', resolve: (story) => story.prompt() }),
    legalActions: t.field({
      type: [LegalActionType],
      description:
        "What the crew's player or an organiser may do now, with what is awaited first. Add `crewId` to an option's input.",
      resolve: (story) => story.legalActions(),
    }),
    actionsLeft: t.exposeInt('actionsLeft', { description: 'The Story Actions that it may still take.' }),
    recap: t.exposeStringList('recap', { description: 'What has happened so far, move by move.' }),
    advice: t.field({
      type: StoryAdviceType,
      description: 'Odds, and what Upgrades and recruits lead to.',
      resolve: (story) => story,
    }),
  }),
});

const OwedType = builder.objectRef<Phase>('OwedStoryPhase').implement({
  description: 'A Story Phase that a crew has yet to finish.',
  fields: (t) => ({
    gameId: t.id(GAME_ID_FIELD),
    opponentName: t.string({
      nullable: true,
      description: 'Whom that game was against, or who has demanded the Captive Action.',
      resolve: ({ game, demand }) => (game.opponent ?? demand)?.name,
    }),
    begun: t.boolean({ description: 'A move has been made in it.', resolve: ({ recap }) => recap.length > 0 }),
  }),
});

builder.objectFields(CrewType, (t) => ({
  story: t.field({
    type: StoryPhaseType,
    nullable: true,
    description: 'The oldest Story Phase that it has yet to finish.',
    resolve: whole((crew, _, { call }) => storyOf(call, crew)),
  }),
  storiesOwed: t.field({
    type: [OwedType],
    description: 'Every Story Phase that it owes, in the order in which they are played.',
    resolve: whole((crew) => crew.owed),
  }),
}));

builder.objectRef<CrewPayload>('StoryPayload').implement({
  description: 'The answer to a move in a Story Phase.',
  fields: (t) => ({
    crew: t.expose('crew', {
      type: CrewType,
      nullable: true,
      description: 'The crew after the move or, on a refusal, as it stands.',
    }),
    story: t.field({
      type: StoryPhaseType,
      nullable: true,
      description: "That crew's `story`.",
      resolve: ({ crew }, _, { call }) => crew && storyOf(call, crew),
    }),
    summary: t.string({
      nullable: true,
      description: 'What the move brought about, in words.',
      resolve: ({ events }) => events?.flatMap((event) => ('told' in event ? event.told : [])).at(0),
    }),
    rolls: t.field({
      type: [StoryRollType],
      description: 'The dice that it rolled.',
      resolve: ({ events = [] }) => events.flatMap((event) => ('rolls' in event ? event.rolls : [])),
    }),
    changes: t.field({
      type: [SheetChangeType],
      description: "What it changed on the crew's sheet.",
      resolve: ({ events = [] }) =>
        events.flatMap((event) => ('changes' in event && Array.isArray(event.changes) ? event.changes : [])),
    }),
    refusal: t.expose('refusal', REFUSAL_FIELD),
  }),
});

moveMutations(SERVED_STORY_MOVES, 'StoryPayload', crewOperation);
