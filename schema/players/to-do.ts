import { choice } from '../../src/kernel/fields.ts';
import { TO_DO_KINDS, type ToDo } from '../../src/service/players/to-do-kinds.ts';
import { LegalActionType } from '../games/legal-actions.ts';
import { builder } from '../kit/builder.ts';
import { enumOf } from '../kit/inputs.ts';
import { PlayerType } from './player.ts';

const ToDoKind = enumOf(choice('ToDoKind', 'What waits for a player, most pressing first.', TO_DO_KINDS));

const ToDoType = builder.objectRef<ToDo>('ToDo').implement({
  description: 'One thing that waits for you.',
  fields: (t) => ({
    kind: t.expose('kind', { type: ToDoKind, description: 'What it is.' }),
    subject: t.exposeString('subject', { description: 'A heading: the name of the game, crew, campaign or round.' }),
    text: t.exposeString('text', { description: "What waits, in a player's words." }),
    crewId: t.exposeID('crewId', { nullable: true, description: 'The crew of yours that it is for, if any.' }),
    gameId: t.exposeID('gameId', { nullable: true, description: 'The game or paper report that it is about, if any.' }),
    campaignId: t.exposeID('campaignId', { nullable: true, description: 'The campaign where it is answered, if any.' }),
    action: t.expose('action', {
      type: LegalActionType,
      nullable: true,
      description: 'The move that answers it, where no game or Story Phase prompts for that.',
    }),
  }),
});

builder.objectField(PlayerType, 'toDo', (t) =>
  t.field({
    type: [ToDoType],
    description:
      'All that waits for you in your games, crews and campaigns, most pressing first. A change to it alone pushes nothing, so ask again while it is on the screen.',
    resolve: async (player, _, { call }) => (await import('../../src/service/players/to-do.ts')).toDoOf(call, player),
  }),
);
