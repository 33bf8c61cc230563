import { ACCEPT_GAME } from '../../src/game/steps/challenge.ts';
import { createDemoGame } from '../../src/service/games/demo.ts';
import { acceptGame } from '../../src/service/games/start.ts';
import type { ShownGame } from '../../src/service/games/views.ts';
import { builder } from '../kit/builder.ts';
import { legalAction, mutation } from '../kit/roots.ts';
import { GameType } from './game.ts';
import { GamePayloadType } from './moves.ts';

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
legalAction('acceptGame', GamePayloadType, acceptGame, ACCEPT_GAME);
