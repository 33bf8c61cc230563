import { isEnteredByHand } from '../../src/crew/history/by-hand.ts';
import type { Captivity, CrewChanges, GameSheetChanges, ModelOutline } from '../../src/crew/history/changes.ts';
import { builder } from '../kit/builder.ts';
import { SheetChangeType } from '../story/changes.ts';

// Its id is not called `id`, or a client's cache would take it for the model as it is today.
const ModelOutlineType = builder.objectRef<ModelOutline>('ModelOutline').implement({
  description: 'A model, as it was at the time.',
  fields: (t) => ({
    modelId: t.exposeID('id', { description: 'The model.' }),
    name: t.exposeString('name', { description: 'Its name.' }),
    class: t.exposeString('class', { description: 'Its Class.' }),
    rating: t.exposeInt('rating', { description: 'Its Rating.' }),
  }),
});

const CaptivityType = builder.objectRef<Captivity>('Captivity').implement({
  description: 'A model and its captor.',
  fields: (t) => ({
    model: t.expose('model', { type: ModelOutlineType, description: 'The model.' }),
    captorId: t.exposeID('captorId', { description: 'The crew that holds it, or held it.' }),
  }),
});

export const GameSheetChangesType = builder.objectRef<GameSheetChanges>('GameSheetChanges').implement({
  description: "What a game did to one crew's sheet.",
  fields: (t) => ({
    crewId: t.exposeID('crewId', { description: 'The crew.' }),
    changes: t.expose('changes', {
      type: [SheetChangeType],
      description: 'What went from what to what.',
      extensions: { typicalLength: 4 },
    }),
  }),
});

export const CrewChangesType = builder.objectRef<CrewChanges>('CrewChanges').implement({
  description: 'What one change did to a crew.',
  fields: (t) => ({
    cause: t.exposeString('cause', {
      description: "The `type` of the entry in the crew's history, such as `AftermathRecorded` or `ChangeReverted`.",
    }),
    gameId: t.exposeID('gameId', { nullable: true, description: 'The game that it follows from, if any.' }),
    caps: t.exposeInt('caps', { description: 'The change in Caps.' }),
    parts: t.exposeInt('parts', { description: 'The change in Parts.' }),
    reach: t.exposeInt('reach', { description: 'The change in Reach.' }),
    scoutingPoints: t.exposeInt('scoutingPoints', { description: 'The change in Scouting Points.' }),
    xp: t.int({ description: 'The change in XP.', resolve: ({ xp }) => xp ?? 0 }),
    byHand: t.boolean({
      description: "It rests on somebody's word. Otherwise it was refereed.",
      resolve: ({ byHand, cause }) => byHand ?? isEnteredByHand(cause),
    }),
    sheet: t.field({
      type: [SheetChangeType],
      description: 'What went from what to what. It is empty in an entry from before 0.3.0.',
      resolve: ({ sheet }) => sheet ?? [],
    }),
    leftOut: t.int({
      description: "How many more there were than fit in the feed. The crew's history has them all.",
      resolve: ({ leftOut }) => leftOut ?? 0,
    }),
    recap: t.exposeStringList('recap', {
      nullable: true,
      description: 'If it finished a Story Phase, that whole phase in words.',
    }),
    deaths: t.expose('deaths', { type: [ModelOutlineType], description: 'The models that died.' }),
    removals: t.expose('removals', {
      type: [ModelOutlineType],
      description: 'The models that left the roster in an edit, or as their recruitment was reverted.',
    }),
    recruits: t.expose('recruits', { type: [ModelOutlineType], description: 'The models that joined the roster.' }),
    restorations: t.expose('restorations', {
      type: [ModelOutlineType],
      description: 'The models that are back, as their death or removal was reverted.',
    }),
    captures: t.expose('captures', { type: [CaptivityType], description: 'Its models that were taken Captive.' }),
    releases: t.expose('releases', { type: [CaptivityType], description: 'Its models that are Captive no longer.' }),
    transferred: t.exposeBoolean('transferred', { description: 'The crew passed to another player.' }),
    retired: t.exposeBoolean('retired', { description: 'The crew retired.' }),
  }),
});
