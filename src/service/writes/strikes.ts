// What striking a game out of the records does to its crews. Few requests need it, so it loads on first use.

import { type Amendment, amendmentOf, withAmendment } from '../../campaign/amendments.ts';
import { withImportedGames } from '../../campaign/imported-games.ts';
import { type GameSummary, isStruck, lastKnown } from '../../campaign/state.ts';
import type { CrewEvent } from '../../crew/events.ts';
import { evolveCrew } from '../../crew/evolve.ts';
import type { Crew } from '../../crew/state.ts';
import { onlyTheTick, type Strike, type Struck, withoutGame } from '../../crew/strike.ts';
import { opponentOf } from '../../game/sides.ts';
import type { Game } from '../../game/state.ts';
import { confirmedTicks } from '../../rules/set-up/rivals.ts';
import type { Transaction } from '../../store/transaction.ts';
import { CAMPAIGN, CREW, GAME } from '../request/kinds.ts';
import { writeCrew } from './crews.ts';
import { gainsIn, historySince } from './game-gains.ts';

export type StruckGame = GameSummary | { readonly gameId: string; readonly sides: readonly { crewId: string }[] };

export interface Striking {
  readonly campaignId: string;
  readonly game: StruckGame;
  readonly reason: string | null;
  /** All the games that came with the campaign's import. They are read beside the crews. */
  readonly imported: Promise<readonly GameSummary[]> | readonly GameSummary[];
}

interface SideStrike extends Strike {
  /** For a crew that has left, whose row must lose the game too. */
  readonly amended?: Amendment;
}

function playingIn(game: Game, crewId: string): Struck['playing'] {
  return { rivalId: opponentOf(game, crewId).crewId, metElsewhere: Boolean(game.unconfirmedTicks) };
}

/** What striking a game would do to one of its crews. It only reads. Null for a crew that is no concern of the campaign. */
export async function strikeFor(tx: Transaction, striking: Striking, crewId: string): Promise<SideStrike | null> {
  const { campaignId, game } = striking;
  const { gameId, sides } = game;
  const summary = 'imported' in game && game.imported ? game : undefined;
  // A side of an imported game can be a crew that exists only on paper, or a stranger's.
  if (summary && !lastKnown((await tx.get(CAMPAIGN, campaignId)).state, crewId)) return null;
  const side = sides[0]?.crewId === crewId ? 0 : 1;
  const rivalId = sides[1 - side]?.crewId ?? '';
  const played = summary ? undefined : (await tx.get(GAME, gameId)).state;
  const from = played?.start?.crewVersions[side] ?? 1;
  // The games that follow a backdated one were entered before it.
  const isBackdated = played?.game.dated?.playedSince.includes(crewId);
  const [{ state: campaign }, { state: now }, [then, since]] = await Promise.all([
    tx.get(CAMPAIGN, campaignId),
    tx.get(CREW, crewId),
    historySince(tx, crewId, isBackdated ? 1 : from),
  ]);
  const [imported, live] = await Promise.all([striking.imported, now.playing && tx.get(GAME, now.playing.gameId)]);

  const { gainedIn, gainsOf } = gainsIn([then, since], campaign, imported);
  const known = lastKnown(campaign, crewId);
  const isAway = now.campaignId !== campaign.id;
  const untilLeaving = isAway && known && since.filter(({ version }) => version <= known.crewVersion);
  const row = untilLeaving ? withAmendment(untilLeaving.reduce<Crew>(evolveCrew, then), known.amended) : undefined;
  const struck: Struck = {
    gameId,
    rivalId,
    ticks: confirmedTicks(row ?? now, rivalId),
    games: withImportedGames(now, campaign, imported).games,
    rivals: (row ?? now).rivals,
    settings: campaign.settings,
    playing: live && !isAway ? playingIn(live.state.game, crewId) : undefined,
    gainsOf,
    ...gainedIn(gameId),
  };
  const hasMovedOn = isAway && (now.campaignId !== null || now.seasonEndedAt > from);
  const strike = (hasMovedOn ? onlyTheTick : withoutGame)(now, struck);
  if (!row) return strike;
  const playedSince = now.games.filter((each) => !row.games.some((own) => own.gameId === each.gameId));
  const ofRow = withoutGame(row, { ...struck, games: struck.games.filter((each) => !playedSince.includes(each)) });
  return { ...strike, amended: amendmentOf(row, ofRow, { gameId, earlier: known?.amended, hasMovedOn }) };
}

export async function strikeFromCrew(
  tx: Transaction,
  { campaignId, game, reason }: Striking,
  crewId: string,
  strike: Strike,
): Promise<void> {
  const { state: campaign } = await tx.get(CAMPAIGN, campaignId);
  const lastGame = isStruck(campaign, strike.lastGame?.gameId ?? '') ? null : strike.lastGame;
  const event: CrewEvent = {
    type: 'GameStruck',
    gameId: game.gameId,
    changes: strike.changes,
    lastGame,
    reason,
    story: strike.story,
    ...(strike.passedOn.length > 0 && { passedOn: strike.passedOn }),
    ...(strike.reachInPlay !== 0 && { reachInPlay: strike.reachInPlay }),
  };
  await writeCrew(tx, crewId, { events: [event], byOrganiser: true });
}

type Strikes = readonly (SideStrike | null)[];

/** `strikes` has one for each side. */
export async function strikeFromCrews(tx: Transaction, striking: Striking, strikes: Strikes): Promise<void> {
  for (const [i, { crewId }] of striking.game.sides.entries()) {
    const strike = strikes[i];
    if (!strike) continue;
    const { amended } = strike;
    if (amended) tx.append(CAMPAIGN, striking.campaignId, { events: [{ type: 'RowAmended', crewId, amended }] });
    await strikeFromCrew(tx, striking, crewId, strike);
  }
}

export function strikesOf(tx: Transaction, striking: Striking): Promise<Strikes> {
  return Promise.all(striking.game.sides.map(({ crewId }) => strikeFor(tx, striking, crewId)));
}

/** A sentence for each thing that stays on the crews' sheets. */
export function notTakenBack(strikes: Strikes): string[] {
  return strikes.flatMap((strike) => strike?.notTakenBack ?? []);
}
