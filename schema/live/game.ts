import { readGame } from '../../src/service/games/views.ts';
import { GameType } from '../games/game.ts';
import { byId } from './following.ts';

byId('game', GameType, readGame, 'A game, as your key sees it, after each action.');
