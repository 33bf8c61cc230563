import type { FieldMap } from '@pothos/core';
import { getNamedType } from 'graphql';
import type { Action, LegalAction } from '../../src/game/guide/legal-actions.ts';
import type { Prompt } from '../../src/game/guide/prompt.ts';
import { actionKindField, type Option } from '../../src/game/move.ts';
import { builder, type FieldsOf } from '../kit/builder.ts';
import { enumOf } from '../kit/inputs.ts';

const ActionKind = enumOf(actionKindField);

export const PromptType = builder.objectRef<Prompt>('Prompt').implement({
  description: 'What a game waits for.',
  fields: (t) => ({
    text: t.exposeString('text', { description: "What happens next, in a player's words." }),
    crewIds: t.exposeIDList('crewIds', {
      description: 'The crews that have an `AWAITED` action. Empty once the game is over.',
    }),
  }),
});

const OptionType = builder.objectRef<Option & { dice: number }>('ActionOption').implement({
  description: 'One way to take an action.',
  fields: (t) => ({
    label: t.exposeString('label', { description: 'Words for a button.' }),
    description: t.exposeString('description', {
      nullable: true,
      description: 'What it does, where the label does not say.',
    }),
    dice: t.exposeInt('dice', { description: 'How many dice it rolls.' }),
    input: t.expose('input', {
      type: 'JSON',
      description:
        "Add the ids of its game and crew, or of its campaign, and this is the mutation's input. It will be accepted.",
    }),
    scoutingPoints: t.int({
      description: 'What it costs in Scouting Points.',
      resolve: (option) => option.scoutingPoints ?? 0,
    }),
    caps: t.int({ description: 'What it costs from the budget.', resolve: (option) => option.caps ?? 0 }),
  }),
});

function actionFields(t: FieldsOf<Action>): FieldMap {
  return {
    mutation: t.exposeString('mutation', { description: 'The mutation to call.' }),
    inputType: t.string({
      description: "The name of that mutation's input type, for a client that writes its requests as it goes.",
      resolve: ({ mutation }, _, __, { schema }) =>
        getNamedType(schema.getMutationType()?.getFields()[mutation]?.args[0]?.type)?.name as string,
    }),
    label: t.exposeString('label', { description: 'Words for a button.' }),
    kind: t.expose('kind', { type: ActionKind, description: 'Whether the game waits for it.' }),
    form: t.field({
      type: 'JSON',
      description: 'JSON Schema of the input, less the id of its game, crew or campaign, narrowed to this moment.',
      resolve: (action) => action.form(),
    }),
    description: t.exposeString('description', { description: 'What it does.' }),
    dice: t.exposeInt('dice', {
      description: 'The most dice that it rolls. Add real ones to the input, or the server rolls.',
    }),
    needsBoth: t.exposeBoolean('needsBoth', {
      description: 'The call only asks: nothing happens until the other crew makes it too.',
    }),
    warning: t.exposeString('warning', {
      nullable: true,
      description: 'What follows from it, if it cannot be undone. Show this, and have the player confirm.',
    }),
    freeForm: t.exposeBoolean('freeForm', { description: 'The options are examples, and other input is allowed too.' }),
    options: t.field({
      type: [OptionType],
      description:
        'The ways to take it. In a game there is always one. Elsewhere there is none if the form must be filled in.',
      resolve: ({ options, dice }) => options.map((option) => ({ dice, ...option })),
    }),
  };
}

export const LegalActionType = builder.objectRef<LegalAction>('LegalAction').implement({
  description: 'Something that a crew may do now.',
  fields: (t) => ({
    ...actionFields(t as unknown as FieldsOf<Action>),
    crewId: t.exposeID('crewId', { description: 'The crew that may call it.' }),
  }),
});

export const CampaignActionType = builder.objectRef<Action>('CampaignAction').implement({
  description: 'Something that your key may do now to a campaign, or to one of its games.',
  fields: actionFields,
});

export const PlayerActionType = builder.objectRef<Action>('PlayerAction').implement({
  description: 'Something that a player may do now. Its input needs no id added.',
  fields: actionFields,
});
