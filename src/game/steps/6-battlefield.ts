import { accept, refused } from '../../kernel/decision.ts';
import { flag, inches, optional, required } from '../../kernel/fields.ts';
import { count, titled } from '../../kernel/words.ts';
import { type Point, pointField, showPoint } from '../../rules/geometry.ts';
import { refuse } from '../../rules/refusal.ts';
import { checkTerrain, type Terrain, type TerrainKind, terrainKindField } from '../../rules/set-up/terrain.ts';
import { nextTokenSpot, tokenProblems } from '../../rules/set-up/token-placement.ts';
import { addTokens, describeTokens, type TokenKind, tokenKindField, tokenList, tokenName } from '../../rules/tokens.ts';
import { ask, checkNotOffered, mustAsk } from '../agreement/offers.ts';
import type { GameEvent, Handlers } from '../events.ts';
import { spotOn } from '../guide/narrowing.ts';
import { type ActionKind, type Awaited, checkAwaited, type Forced, move, nextInTurn, type Turn } from '../move.ts';
import { crewName, sideIn, withSide } from '../sides.ts';
import type { Game, Side } from '../state.ts';
import { newToken, spotsOf, withTokens } from '../tokens.ts';

export const MAX_TERRAIN = 100;
const EXAMPLE_PIECE = 4;

function mayPlace(game: Game, side: Side, kind: TerrainKind): boolean {
  // No more terrain is placed once the first token has been.
  if (game.lastTurn?.phase === 'TOKENS') return false;
  return !side.terrainFinished.includes(kind) && game.terrain.length < MAX_TERRAIN;
}

export function awaitedOnBattlefield(game: Game): Awaited<'MAJOR' | 'MINOR' | 'TOKENS'> {
  const order = [sideIn(game, 'UNDERDOG'), sideIn(game, 'OVERDOG')];
  for (const kind of ['MAJOR', 'MINOR'] as const) {
    const able = order.filter((candidate) => mayPlace(game, candidate, kind));
    const side = nextInTurn(game, kind, able);
    if (side) return { side, task: kind, todo: `place or finish ${titled(kind)} Terrain`, rule: `${kind}_TERRAIN` };
  }
  const side = nextInTurn(game, 'TOKENS', order) as Side;
  return { side, task: 'TOKENS', todo: 'place a token', rule: 'UNDERDOG_STARTS' };
}

/** A legal spot for each kind of token in the Pool that has one. */
function tokenSpots(game: Game): { kind: TokenKind; at: Point }[] {
  const taken = game.tokens.flatMap(({ at }) => at ?? []);
  return tokenList(game.pool).flatMap(({ kind }) => {
    const at = nextTokenSpot(game.settings.battlefield, spotsOf(game, kind), taken);
    return at ? [{ kind, at }] : [];
  });
}

function hasNoSpotLeft(game: Game): boolean {
  return awaitedOnBattlefield(game).task === 'TOKENS' && tokenSpots(game).length === 0;
}

/** The crews have begun to place by measure, and can go on. Until then they are taken to lay the table out by eye. */
export function isMeasured(game: Game): boolean {
  return game.lastTurn !== null && !hasNoSpotLeft(game);
}

function kindOfMeasuring({ game }: Turn): ActionKind {
  return isMeasured(game) ? 'AWAITED' : 'OPTIONAL';
}

function clearSpot(
  { settings: { battlefield }, hazard, terrain }: Game,
  kind: TerrainKind,
  size: number,
): Terrain | undefined {
  for (let y = size; y < battlefield.depth; y += size) {
    for (let x = size; x < battlefield.width; x += size) {
      const piece = { kind, at: { x, y }, width: size, depth: size };
      const isClear = !terrain.some(({ at }) => at.x === x && at.y === y);
      if (isClear && !checkTerrain(battlefield, hazard, terrain, piece)) return piece;
    }
  }
  return undefined;
}

/** A player can find a spot that no grid does, so there is always an example, which keeps the move listed. */
function examplePiece(game: Game, kind: TerrainKind): Terrain {
  const { width, depth } = game.settings.battlefield;
  const anywhere = { kind: 'DECORATIVE', at: { x: width / 2, y: depth / 2 }, width: 1, depth: 1 } as const;
  return clearSpot(game, kind, EXAMPLE_PIECE) ?? clearSpot(game, kind, EXAMPLE_PIECE / 2) ?? anywhere;
}

/** A turn of Minor Terrain is two pieces. Once one crew has stopped, the other has one turn more. */
function placed({ game, crewId, opponent }: Turn, piece: Terrain, endTurn: boolean): GameEvent[] {
  const event = { type: 'TerrainPlaced', crewId, piece } as const;
  if (piece.kind !== 'MINOR') return [event];
  if (!endTurn && !game.lastTurn?.goesOn) return [{ ...event, turnGoesOn: true }];
  if (!opponent.terrainFinished.includes('MINOR')) return [event];
  return [event, { type: 'TerrainFinished', crewId, kind: 'MINOR' }];
}

export const placeTerrain = move({
  about: 'Places a measured piece of terrain: a rectangle that is square to the edges of the table.',
  label: 'Place terrain',
  kind: kindOfMeasuring,
  steps: ['SET_UP_BATTLEFIELD'],
  freeForm: true,
  fields: {
    kind: required(terrainKindField, 'Which kind of terrain.'),
    at: required(pointField, 'Its centre.'),
    width: required(inches(0.1, 120), 'Inches from west to east.'),
    depth: required(inches(0.1, 120), 'Inches from south to north.'),
    endTurn: optional(flag, 'This is the only piece of Minor Terrain that the crew places this turn, out of two.'),
  },
  options({ game, crewId }) {
    const { side, task } = awaitedOnBattlefield(game);
    if (task === 'TOKENS' || side.crewId !== crewId) return [];
    const input = examplePiece(game, task);
    return [{ label: `${titled(input.kind)} Terrain at ${showPoint(input.at)}`, input }];
  },
  form({ game }) {
    const { battlefield } = game.settings;
    const kinds = [awaitedOnBattlefield(game).task, 'DECORATIVE'];
    return {
      properties: {
        kind: { oneOf: kinds.map((kind) => ({ const: kind, title: titled(kind) })) },
        at: spotOn(battlefield),
        width: { maximum: battlefield.width },
        depth: { maximum: battlefield.depth },
        endTurn: kinds.includes('MINOR') && !game.lastTurn?.goesOn ? {} : null,
      },
    };
  },
  decide(turn, { kind, at, width, depth, endTurn }) {
    const { game } = turn;
    if (game.terrain.length >= MAX_TERRAIN)
      return refuse('OUT_OF_RANGE', `A game has ${MAX_TERRAIN} pieces of terrain at most.`);
    const piece = { kind, at, width, depth };
    const outOfTurn = kind === 'DECORATIVE' ? undefined : checkAwaited(turn, awaitedOnBattlefield(game), kind);
    const broken = outOfTurn ?? checkTerrain(game.settings.battlefield, game.hazard, game.terrain, piece);
    return broken ? refused(broken) : accept(...placed(turn, piece, endTurn ?? false));
  },
});

export const finishTerrain = move({
  about: 'This crew places no more of the terrain that is being placed, Major or Minor.',
  label: ({ game }) => `Place no more ${titled(awaitedOnBattlefield(game).task)} Terrain`,
  kind: kindOfMeasuring,
  steps: ['SET_UP_BATTLEFIELD'],
  fields: {},
  closed: (turn) => checkAwaited(turn, awaitedOnBattlefield(turn.game), 'MAJOR', 'MINOR'),
  decide: ({ game, crewId }) =>
    accept({ type: 'TerrainFinished', crewId, kind: awaitedOnBattlefield(game).task as TerrainKind }),
});

export const placeToken = move({
  about: 'Places a token from the Deployment Pool at a measured spot.',
  label: 'Place a token',
  kind: kindOfMeasuring,
  steps: ['SET_UP_BATTLEFIELD'],
  freeForm: true,
  fields: { kind: required(tokenKindField, 'Which kind of token.'), at: required(pointField, 'Where it goes.') },
  closed: (turn) => checkAwaited(turn, awaitedOnBattlefield(turn.game), 'TOKENS'),
  options: ({ game }) =>
    tokenSpots(game).map((input) => ({ label: `${tokenName(input.kind)} at ${showPoint(input.at)}`, input })),
  form: ({ game }, options) => ({
    properties: {
      kind: { oneOf: options.map(({ input: { kind } }) => ({ const: kind, title: tokenName(kind) })) },
      at: spotOn(game.settings.battlefield),
    },
  }),
  decide({ game, crewId }, { kind, at }) {
    if (!game.pool[kind]) {
      const message = `The Pool has no ${tokenName(kind)}. It has ${describeTokens(game.pool)}.`;
      return refuse('NOT_IN_POOL', message, 'DEPLOYMENT_POOL', ['kind']);
    }
    const [problem] = tokenProblems(game.settings.battlefield, at, spotsOf(game, kind));
    return problem ? refused(problem) : accept({ type: 'TokenPlaced', crewId, token: newToken(game, kind, at) });
  },
});

export function battlefieldReady(game: Game): GameEvent {
  const kinds = tokenList(game.pool).flatMap((row) => Array.from({ length: row.count }, () => row.kind));
  return { type: 'BattlefieldReady', tokens: kinds.map((kind, i) => newToken(game, kind, null, i)) };
}

/** Once a piece is measured, or the other crew has begun to take its turns, that crew would lose those that are left. */
function cutsPlacingShort({ game, opponent }: Turn): boolean {
  const hasBegun = game.terrain.length > 0 || opponent.terrainFinished.length > 0;
  return hasBegun && !hasNoSpotLeft(game);
}

function asksToConfirm(turn: Turn): boolean {
  return cutsPlacingShort(turn) && mustAsk(turn, 'BATTLEFIELD');
}

export const confirmBattlefield = move({
  about:
    'Confirms that the table is laid out. What is left in the Pool comes into play with no position. Once any terrain is measured, or the other crew has finished its own, that crew must confirm it too.',
  label: 'The Battlefield is ready',
  kind: ({ game }) => (isMeasured(game) ? 'OPTIONAL' : 'AWAITED'),
  steps: ['SET_UP_BATTLEFIELD'],
  fields: {},
  closed: (turn) => checkNotOffered(turn, 'BATTLEFIELD'),
  needsBoth: asksToConfirm,
  decide: (turn) => (asksToConfirm(turn) ? ask(turn, { of: 'BATTLEFIELD' }) : accept(battlefieldReady(turn.game))),
});

export const finishWhenPoolIsEmpty: Forced = (game) =>
  tokenList(game.pool).length === 0 ? [battlefieldReady(game)] : [];

export const battlefieldEvents: Handlers<'TerrainPlaced' | 'TerrainFinished' | 'TokenPlaced' | 'BattlefieldReady'> = {
  TerrainPlaced: {
    evolve(game, { crewId, piece, turnGoesOn }) {
      const terrain = [...game.terrain, { ...piece, crewId }];
      if (piece.kind === 'DECORATIVE') return { ...game, terrain };
      return { ...game, terrain, lastTurn: { phase: piece.kind, crewId, ...(turnGoesOn && { goesOn: true }) } };
    },
    tell: ({ crewId, piece }, game) =>
      `${crewName(game, crewId)} places ${piece.kind === 'DECORATIVE' ? 'a Decorative Feature' : `${titled(piece.kind)} Terrain`}, ${piece.width}" by ${piece.depth}", at ${showPoint(piece.at)}.`,
  },
  TerrainFinished: {
    evolve: (game, { crewId, kind }) => ({
      ...withSide(game, crewId, (side) => ({ terrainFinished: [...side.terrainFinished, kind] })),
      lastTurn: { phase: kind, crewId },
    }),
    tell: ({ crewId, kind }, game) => `${crewName(game, crewId)} places no more ${titled(kind)} Terrain.`,
  },
  TokenPlaced: {
    evolve: (game, { crewId, token }) => ({
      ...withTokens(game, [token]),
      pool: addTokens(game.pool, { [token.kind]: 1 }, -1),
      lastTurn: { phase: 'TOKENS', crewId },
    }),
    tell: ({ crewId, token }, game) =>
      `${crewName(game, crewId)} places ${token.kind === 'OBJECTIVE' ? 'an' : 'a'} ${tokenName(token.kind)}${token.at ? ` at ${showPoint(token.at)}` : ''}.`,
  },
  BattlefieldReady: {
    evolve: (game, { tokens }) => ({ ...withTokens(game, tokens), pool: {}, step: 'PREPARE_CREWS' }),
    tell: ({ tokens }) =>
      `The Battlefield is laid out${tokens.length > 0 ? `, with ${count(tokens.length, 'token')} unmeasured` : ''}.`,
  },
};
