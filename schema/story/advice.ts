import type { Exact } from '../../src/rules/odds/exact.ts';
import type { TestAdvice } from '../../src/rules/story/advice.ts';
import { upgradeKindField } from '../../src/rules/story/upgrades.ts';
import type { Prospect, RecruitAdvice, RollAdvice, UpgradeAdvice } from '../../src/story/advice.ts';
import type { StoryView } from '../../src/story/view.ts';
import { builder } from '../kit/builder.ts';
import { enumOf } from '../kit/inputs.ts';
import { chance, exactFields } from '../rules/odds.ts';

const UpgradeKind = enumOf(upgradeKindField);

const ExactType = builder.objectRef<Exact>('ExpectedYield').implement({
  description: 'An exact average.',
  fields: (t) => exactFields(t, 'The amount.'),
});

const TesterType = builder.objectRef<TestAdvice>('TesterAdvice').implement({
  description: 'How one model would do at a Story Action.',
  fields: (t) => ({
    modelId: t.id({ description: 'The model.', resolve: ({ model }) => model.id }),
    name: t.string({ description: 'Its name.', resolve: ({ model }) => model.name }),
    expected: t.expose('expected', { type: ExactType, description: 'What it yields on average.' }),
    risk: t.expose('risk', chance('The chance of no Hit.')),
    explanation: t.exposeString('explanation', { description: 'The same in words.' }),
  }),
});

const ProspectType = builder.objectRef<Prospect>('Prospect').implement({
  description: 'One thing that a roll could bring.',
  fields: (t) => ({
    outcome: t.exposeString('outcome', { description: 'What it is, in words.' }),
    chance: t.expose('chance', chance('The chance that a die of the first roll shows it.')),
  }),
});

const RollType = builder.objectRef<RollAdvice>('StoryRollAdvice').implement({
  description: 'What a Story move that rolls would bring.',
  fields: (t) => ({
    mutation: t.exposeString('mutation', { description: 'The move.' }),
    explanation: t.exposeString('explanation', { description: 'The advice in words.' }),
    expected: t.expose('expected', {
      type: ExactType,
      nullable: true,
      description: 'Its yield on average, with the best model.',
    }),
    unit: t.exposeString('unit', { nullable: true, description: 'What the yield is in, such as Caps.' }),
    risk: t.expose('risk', {
      ...chance("The chance of no Hit, of a Captive's death, or of a recruit's Serious Injury."),
      nullable: true,
    }),
    models: t.expose('models', {
      type: [TesterType],
      description: 'For a Test, the models that have statistics, best first.',
    }),
    prospects: t.expose('prospects', { type: [ProspectType], description: 'For a table, its rows.' }),
  }),
});

const RaiseType = builder.objectRef<UpgradeAdvice['raises'][number]>('RaiseAdvice').implement({
  description: 'What one Upgrade leads to.',
  fields: (t) => ({
    raise: t.expose('raise', { type: UpgradeKind, description: 'What it raises.' }),
    rating: t.exposeInt('rating', { description: "The model's Rating afterwards." }),
    reputation: t.exposeInt('reputation', { description: "The crew's Reputation afterwards." }),
  }),
});

const UpgradeType = builder.objectRef<UpgradeAdvice>('UpgradeAdvice').implement({
  description: 'A model that may train.',
  fields: (t) => ({
    modelId: t.id({ description: 'The model.', resolve: ({ model }) => model.id }),
    name: t.string({ description: 'Its name.', resolve: ({ model }) => model.name }),
    xp: t.exposeInt('xp', { description: 'The price of its next Upgrade.' }),
    raises: t.expose('raises', { type: [RaiseType], description: 'The Upgrades that it can take.' }),
  }),
});

const RecruitType = builder.objectRef<RecruitAdvice>('RecruitAdvice').implement({
  description: 'A recruit that the crew can afford, within its limits.',
  fields: (t) => ({
    class: t.exposeString('class', { description: 'Its Class.' }),
    weapons: t.exposeString('weapons', { description: 'Its weapons.' }),
    rating: t.exposeInt('rating', { description: 'Its Rating, which is its price in Caps.' }),
    reputation: t.exposeInt('reputation', { description: "The crew's Reputation with it." }),
  }),
});

export const StoryAdviceType = builder.objectRef<StoryView>('StoryAdvice').implement({
  description: 'Exact odds and consequences for what a crew could do in its Story Phase.',
  fields: (t) => ({
    rolls: t.field({ type: [RollType], description: 'Each move that rolls.', resolve: (story) => story.rollAdvice() }),
    upgrades: t.field({
      type: [UpgradeType],
      description: 'Each model that may train.',
      resolve: (story) => story.upgradeAdvice(),
    }),
    recruits: t.field({
      type: [RecruitType],
      description: 'Recruits from the Faction List or, with none, more of the models that the crew has.',
      resolve: (story) => story.recruitAdvice(),
    }),
  }),
});
