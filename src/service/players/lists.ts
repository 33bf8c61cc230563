// The pages under `me`, newest first. Each crew, campaign and game is read to see how it stands, and may then be
// left out, so a page can come short.
import { isOver } from '../../game/sides.ts';
import { unlessMissing } from '../../kernel/fault.ts';
import { ARCHIVE_SIZE, historyLength, type ListedGame } from '../../player/games.ts';
import type { Possession } from '../../player/possessions.ts';
import { readCampaign, type ShownCampaign } from '../campaigns/views.ts';
import { readCrew, type ShownCrew } from '../crews/views.ts';
import { readGame, type ShownGame } from '../games/views.ts';
import { inBatches } from '../request/batches.ts';
import type { Call } from '../request/call.ts';
import { ARCHIVE, GAME, type GameStream } from '../request/kinds.ts';
import { checkedPage, cursorAt, MAX_PAGE, type Page, type PageRequest } from '../request/paging.ts';
import { archiveId } from '../writes/game-lists.ts';
import type { ShownPlayer } from './accounts.ts';

interface Row {
  readonly id: string;
  readonly serial: number;
  /** For a game: how much of the history is older. */
  readonly gamesBefore?: number;
}

async function pageOf<Node>(
  rows: readonly Row[],
  request: PageRequest,
  load: (row: Row) => Promise<Node | null>,
): Promise<Page<Node>> {
  const { first, after, from } = checkedPage(request);
  const older = rows.filter(({ serial }) => serial < (from?.version ?? Infinity)).sort((a, b) => b.serial - a.serial);
  const page = older.slice(0, first);
  // An id can have nothing behind it, as a list may be older than transactions.
  const loaded = await inBatches(page, (row) => unlessMissing(load(row)));
  const last = page.at(-1);
  return {
    nodes: loaded.filter((node) => node !== null),
    pageInfo: { hasNextPage: older.length > first, endCursor: last ? cursorAt(last.serial, last.gamesBefore) : after },
  };
}

interface PossessionRequest extends PageRequest {
  /** Only gifts that are yet to be answered, or only the rest. */
  readonly gifts?: boolean | null;
}

function listed({ possessions }: ShownPlayer, wanted: Possession['kind'], gifts?: boolean | null): Row[] {
  return possessions.filter(({ kind, gift = false }) => kind === wanted && gift === (gifts ?? gift));
}

async function ownCrew(call: Call, crewId: string): Promise<ShownCrew | null> {
  const crew = await readCrew(call, crewId);
  return crew.ownerId === call.playerId ? crew : null;
}

export function crewsOf(
  call: Call,
  player: ShownPlayer,
  request: PossessionRequest & { readonly includeRetired?: boolean | null },
): Promise<Page<ShownCrew>> {
  return pageOf(listed(player, 'crew', request.gifts), request, async ({ id }) => {
    const crew = await ownCrew(call, id);
    return crew?.retired && !request.includeRetired ? null : crew;
  });
}

export function campaignsOrganisedBy(
  call: Call,
  player: ShownPlayer,
  request: PossessionRequest,
): Promise<Page<ShownCampaign>> {
  return pageOf(listed(player, 'campaign', request.gifts), request, async ({ id }) => {
    const campaign = await readCampaign(call, id);
    return campaign.yours ? campaign : null;
  });
}

/** A season that has closed is still the crew's, for its final standings, until the crew goes on to another. */
function seasonOf(crew: ShownCrew | null): string | null | undefined {
  return crew?.campaignId ?? crew?.lastSeasonId;
}

/** A campaign comes once, in the place of the player's newest crew in it. */
export function campaignsPlayedBy(
  call: Call,
  player: ShownPlayer,
  request: PossessionRequest,
): Promise<Page<ShownCampaign>> {
  const crews = listed(player, 'crew', request.gifts);
  return pageOf(crews, request, async ({ id, serial }) => {
    const campaignId = seasonOf(await ownCrew(call, id));
    if (!campaignId) return null;
    const campaign = await readCampaign(call, campaignId);
    for (const newer of crews.filter((crew) => crew.serial > serial && campaign.hasHad(crew.id)))
      if (seasonOf(await ownCrew(call, newer.id)) === campaignId) return null;
    return campaign;
  });
}

export type GameStatus = 'CHALLENGE' | 'LIVE' | 'PAST';

function statusOf({ step, hasStarted, sides }: ShownGame): GameStatus | null {
  if (hasStarted) return step === 'ENDED' || step === 'VOID' ? 'PAST' : 'LIVE';
  // A challenge that was declined was never a game, and one whose crew has a new owner is no longer the player's.
  return step === 'CHALLENGE' && sides.some(({ yours }) => yours) ? 'CHALLENGE' : null;
}

/** The part of the history that a page can need, and one game more to show that there is a next. */
async function historyRows(
  { streams }: Call,
  { id, games }: Pick<ShownPlayer, 'id' | 'games'>,
  request: PageRequest,
): Promise<Row[]> {
  const { first, from } = checkedPage(request);
  const end = Math.min(from?.index ?? Infinity, historyLength(games));
  const firstArchive = Math.min(games.archives, Math.floor(Math.max(0, end - first - 1) / ARCHIVE_SIZE));
  const pastLastArchive = Math.min(games.archives, Math.ceil(end / ARCHIVE_SIZE));
  const read = async (_: unknown, i: number): Promise<readonly ListedGame[]> => {
    const name = archiveId(id, firstArchive + i);
    return (streams.peek(ARCHIVE, name) ?? (await streams.get(ARCHIVE, name))).state;
  };
  const archives = await Promise.all(Array.from({ length: pastLastArchive - firstArchive }, read));
  return [...archives.flat(), ...games.recent]
    .map(({ gameId, serial }, i) => ({ id: gameId, serial, gamesBefore: firstArchive * ARCHIVE_SIZE + i }))
    .filter(({ gamesBefore }) => gamesBefore < end);
}

/** The end of a player's history, as much as a page can hold. */
export async function latestGames(call: Call, player: Pick<ShownPlayer, 'id' | 'games'>): Promise<ListedGame[]> {
  const rows = await historyRows(call, player, { first: MAX_PAGE });
  return rows.slice(-MAX_PAGE).map(({ id, serial }) => ({ gameId: id, serial }));
}

/** A game can end with no word to a player who no longer has a crew in it, and must leave no gap in a page. */
async function stillLive({ streams }: Call, live: readonly ListedGame[]): Promise<ListedGame[]> {
  const hasEnded = (stream: GameStream | undefined): boolean => stream !== undefined && isOver(stream.state.game);
  const ended = await inBatches(
    live,
    async ({ gameId }) => hasEnded(streams.peek(GAME, gameId)) || hasEnded(await streams.find(GAME, gameId)),
  );
  return live.filter((_, i) => !ended[i]);
}

/** A game stays on the list of a key whose seat has gone to another, but is no longer its game. */
async function hasLostSeat({ streams, playerId }: Call, { id, sides }: ShownGame): Promise<boolean> {
  if (sides.some(({ yours }) => yours)) return false;
  return (await streams.find(GAME, id))?.state.unseated.includes(playerId) ?? false;
}

export async function gamesOf(
  call: Call,
  player: ShownPlayer,
  request: PageRequest & { readonly status?: GameStatus | null },
): Promise<Page<ShownGame>> {
  const { status } = request;
  const isOpen = status === 'CHALLENGE' || status === 'LIVE';
  const { proposals, live } = player.games;
  const open = [...proposals, ...(isOpen ? await stillLive(call, live) : [])].map((game) => ({
    ...game,
    id: game.gameId,
  }));
  const history = isOpen ? [] : await historyRows(call, player, request);
  return pageOf([...open, ...history], request, async ({ id }) => {
    const game = await readGame(call, id);
    const actual = statusOf(game);
    return actual && actual === (status ?? actual) && !(await hasLostSeat(call, game)) ? game : null;
  });
}
