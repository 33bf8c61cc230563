// What striking a game out of the records does to its crews. Few requests need it, so it loads on first use.

import { type Amendment, amendmentOf, withAmendment } from '../../campaign/amendments.ts';
import { importedGamesOf, reachByTheRules, withImportedGames } from '../../campaign/imported-games.ts';
import { type Campaign, type GameSummary, isStruck, lastKnown } from '../../campaign/state.ts';
import type { CrewEvent } from '../../crew/events.ts';
import { evolveCrew } from '../../crew/evolve.ts';
import { addGains, type Gains, type GainsSoFar, withGainsOf } from '../../crew/gains.ts';
import type { Crew } from '../../crew/state.ts';
import { onlyTheTick, type Strike, type Struck, withoutGame } from '../../crew/strike.ts';
import { opponentOf } from '../../game/sides.ts';
import type { Game } from '../../game/state.ts';
import { listed } from '../../kernel/words.ts';
import { confirmedTicks } from '../../rules/set-up/rivals.ts';
import type { Commit } from '../../store/item.ts';
import type { Transaction } from '../../store/transaction.ts';
import { CAMPAIGN, CREW, GAME } from '../request/kinds.ts';
import { writeCrew } from './crews.ts';

export type StruckGame = GameSummary | { readonly gameId: string; readonly sides: readonly { crewId: string }[] };

export interface Striking {
  readonly campaignId: string;
  readonly game: StruckGame;
  readonly reason: string | null;
  /** All the games that came with the campaign's import. They are read beside the crews. */
  readonly imported: Promise<readonly GameSummary[]> | readonly GameSummary[];
}

/** The crew at the version `from`, and its commits since, with any that this transaction has added. */
async function historySince(tx: Transaction, crewId: string, from: number): Promise<[Crew, Commit<CrewEvent>[]]> {
  const [{ state: then }, stored, { log }] = await Promise.all([
    tx.streams.getAt(CREW, crewId, from),
    tx.streams.commits(CREW, crewId, { after: from }),
    tx.get(CREW, crewId),
  ]);
  return [then, [...stored, ...log.filter(({ version }) => version > from + stored.length)]];
}

interface Gained extends Pick<Struck, 'gains' | 'unknown'> {
  readonly isReachUnknown?: boolean;
}

/** `crew` is as it was imported, and `later` is what the game has given it since. */
function importedGains(
  campaign: Campaign,
  imported: readonly GameSummary[],
  game: GameSummary,
  crew: Crew,
  later: Gains | undefined,
): Gained {
  const { gave } = game.sides.find(({ crewId }) => crewId === crew.id) ?? {};
  if (gave) {
    const games = importedGamesOf(campaign.id, imported, crew.id);
    const previous = games[games.findIndex(({ gameId }) => gameId === game.gameId) - 1];
    const follows = previous && isStruck(campaign, previous.gameId) ? undefined : gave.follows;
    return { gains: addGains({ ...gave, follows }, later) };
  }
  const reach = reachByTheRules(campaign, imported, crew, game);
  const unknown = [
    ...(reach ? [] : ['Reach for a rematch']),
    ...(game.paper ? [] : ['Stash', 'Scouting Points', 'Chems']),
    ...['Goals', 'absences'],
  ];
  return { gains: addGains(reach ?? {}, later), unknown: listed(unknown), isReachUnknown: !reach };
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
  const from = summary ? 1 : ((await tx.get(GAME, gameId)).state.start?.crewVersions[side] as number);
  const [{ state: campaign }, { state: now }, [then, since]] = await Promise.all([
    tx.get(CAMPAIGN, campaignId),
    tx.get(CREW, crewId),
    historySince(tx, crewId, from),
  ]);
  const [imported, live] = await Promise.all([striking.imported, now.playing && tx.get(GAME, now.playing.gameId)]);

  const gained = since.reduce<GainsSoFar>(withGainsOf, { crew: then, games: new Map() }).games;
  const importedById = new Map(imported.map((each) => [each.gameId, each]));
  const gainsOf = (id: string, ofImport = importedById.get(id)): Gained =>
    ofImport ? importedGains(campaign, imported, ofImport, then, gained.get(id)) : { gains: gained.get(id) ?? {} };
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
    gainsOf(id) {
      const { gains, isReachUnknown } = gainsOf(id);
      return isReachUnknown ? undefined : gains;
    },
    ...gainsOf(gameId, summary),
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
