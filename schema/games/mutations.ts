import { MOVES } from '../../src/game/moves.ts';
import { ACCEPT_GAME } from '../../src/game/steps/challenge.ts';
import { keysOf } from '../../src/kernel/words.ts';
import { createDemoGame } from '../../src/service/games/demo.ts';
import { moveOperation } from '../../src/service/games/play.ts';
import { acceptGame } from '../../src/service/games/start.ts';
import type { GamePayload, ShownGame } from '../../src/service/games/views.ts';
import { builder } from '../kit/builder.ts';
import { REFUSAL_FIELD } from '../kit/refusal.ts';
import { mutation } from '../kit/roots.ts';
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

const DemoPayload = builder.objectRef<{ key: string; game: ShownGame }>('CreateDemoGamePayload').implement({
  description: 'A demo game, and the key to play it with.',
  fields: (t) => ({
    key: t.exposeString('key', { description: 'It holds both seats, and can create nothing.' }),
    game: t.expose('game', { type: GameType, description: 'The game, as that key sees it.' }),
  }),
});

mutation(
  'createDemoGame',
  DemoPayload,
  createDemoGame,
  'Sets up two sample crews at any step, for a day. It needs no key.',
);
mutation('acceptGame', GamePayloadType, acceptGame, ACCEPT_GAME);
for (const name of keysOf(MOVES)) mutation(name, GamePayloadType, moveOperation(name), MOVES[name].about);
