import { type SheetChange, sheetFieldField } from '../../src/crew/history/sheet-changes.ts';
import { tellChange } from '../../src/crew/history/tell-changes.ts';
import type { StoryRoll } from '../../src/crew/story/events.ts';
import { builder } from '../kit/builder.ts';
import { enumOf } from '../kit/inputs.ts';

const SheetField = enumOf(sheetFieldField);

export const SheetChangeType = builder.objectRef<SheetChange>('SheetChange').implement({
  description: "One thing on a crew's sheet that went from one value to another.",
  fields: (t) => ({
    field: t.expose('field', { type: SheetField, description: 'What changed.' }),
    modelId: t.exposeID('modelId', { nullable: true, description: "The model, if it is a model's." }),
    rivalId: t.exposeID('rivalId', { nullable: true, description: 'The Rival, for ticks.' }),
    subject: t.exposeString('subject', {
      nullable: true,
      description: 'The name of that model or Rival, or of a Goal.',
    }),
    position: t.exposeInt('position', {
      nullable: true,
      description: 'The place of a Goal or a whole model in its list, from 0.',
    }),
    from: t.expose('from', { type: 'JSON', nullable: true, description: 'The value before.' }),
    to: t.expose('to', { type: 'JSON', nullable: true, description: 'The value after.' }),
    by: t.int({
      nullable: true,
      description: 'The difference, where both are numbers.',
      resolve: ({ from, to }) => (typeof from === 'number' && typeof to === 'number' ? to - from : null),
    }),
    text: t.string({ description: 'The same in words, such as "Caps from 10 to 19".', resolve: tellChange }),
  }),
});

export const StoryRollType = builder.objectRef<StoryRoll>('StoryRoll').implement({
  description: 'Dice that were rolled in a Story Phase.',
  fields: (t) => ({
    dice: t.exposeIntList('dice', {
      description: "Their scores. A Test's are its Luck Dice, its other dice, then its extra ones.",
    }),
    byServer: t.boolean({
      description: 'The server rolled them, and not the player.',
      resolve: ({ by }) => by === 'SERVER',
    }),
  }),
});
