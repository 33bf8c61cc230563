// What it takes to read a game, follow it and make its moves. A cold start loads these and no others, so they must not
// import the types of crews, campaigns or players: a test holds the size.
import './act.ts';
import './battle/sheet.ts';
import './games/events/all.ts';
import './games/moves.ts';
import './kit/scalars.ts';
import './live/game.ts';
