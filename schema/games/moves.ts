import { MOVES } from '../../src/game/moves.ts';
import { keysOf } from '../../src/kernel/words.ts';
import { moveOperation } from '../../src/service/games/play.ts';
import type { GamePayload } from '../../src/service/games/views.ts';
import { builder } from '../kit/builder.ts';
import { REFUSAL_FIELD } from '../kit/refusal.ts';
import { legalAction } from '../kit/roots.ts';
import { GameEventType } from './events.ts';
import { GameType } from './game.ts';

export const GamePayloadType = builder.objectRef<GamePayload>('GamePayload').implement({
  description: 'The answer to an action in a game.',
  fields: (t) => ({
    game: t.expose('game', {
      type: GameType,
      nullable: true,
      description: 'The game afterwards. Null if a start was refused, and for an imported game.',
    }),
    events: t.field({
      type: [GameEventType],
      description: 'What the action brought about.',
      resolve: (payload) => payload.events(),
    }),
    refusal: t.expose('refusal', REFUSAL_FIELD),
    notTakenBack: t.stringList({
      nullable: true,
      description: "After `strikeGame`, a sentence for each thing that stays on the crews' sheets. Otherwise null.",
      resolve: ({ notTakenBack }) => notTakenBack,
    }),
  }),
});

for (const name of keysOf(MOVES)) legalAction(name, GamePayloadType, moveOperation(name), MOVES[name].about);
