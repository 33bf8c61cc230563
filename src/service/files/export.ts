import { finishedGame } from '../../campaign/feed.ts';
import { checkComplete, MAX_PLACES } from '../../campaign/places.ts';
import { type Campaign, type Row, rowsOf } from '../../campaign/state.ts';
import type { Crew } from '../../crew/state.ts';
import { readCursor, START, writeCursor } from '../../files/cursor.ts';
import { MAX_STORED_OTHERS, type WrittenFile } from '../../files/format.ts';
import {
  MAX_FILE_BYTES,
  mentionedBy,
  ONE_PAGE,
  ONE_SHEET,
  Page,
  type Room,
  tooLargeForOneFile,
  tooLargeForSheet,
  WHOLE_EXPORT,
  weightOf,
} from '../../files/page.ts';
import { pause } from '../../files/pause.ts';
import {
  FILE_HEAD,
  type Written,
  writeCampaign,
  writeCrew,
  writeGame,
  writeReport,
  writeRound,
} from '../../files/write.ts';
import { badInput } from '../../kernel/fault.ts';
import { isOnPaper } from '../../rules/set-up/rivals.ts';
import { loadLibrary } from '../libraries/libraries.ts';
import { chunks } from '../request/batches.ts';
import type { Call } from '../request/call.ts';
import { withAllGames } from '../request/imported-games.ts';
import { CAMPAIGN, type CampaignStream, CREW, type CrewStream } from '../request/kinds.ts';
import { isOrganiser } from '../request/rights.ts';
import { withCaptivesAsNamedNow } from './captives.ts';
import { inTurn } from './export-turns.ts';
import { type FeedGame, Histories } from './gains.ts';
import { readRowAsOf } from './moment.ts';
import { currentNames } from './names.ts';
import { withAllItsDead } from './the-dead.ts';

const CREWS_PER_READ = 25;
const COMMITS_PER_READ = 1000;
const MAX_COMMITS_PER_PAGE = 30_000;

interface ReadCrew {
  readonly stream: CrewStream;
  readonly crew: Crew;
  readonly written: Written<'crews'>;
  readonly seen: Written<'seen'>;
}

async function exported(call: Call, stream: CrewStream, row?: Row, campaignId?: string): Promise<ReadCrew> {
  const crew = await withCaptivesAsNamedNow(call, await withAllItsDead(call, stream));
  const inLiveGame = !row?.frozenAt && crew.playing !== null;
  return {
    stream,
    crew,
    written: writeCrew({ crew, inLiveGame, record: row?.tally, left: row?.left, campaignId }),
    seen: { crewId: crew.id, version: stream.version },
  };
}

function namesIn(campaign: Campaign): Map<string, string> {
  return new Map(rowsOf(campaign).map(({ crewId, member }) => [crewId, member.name]));
}

/** Reads crews from the `from`th on, for as long as there is room. */
async function readCrews(
  call: Call,
  campaignId: string,
  from: number,
  start: (campaign: Campaign) => Page | Promise<Page>,
): Promise<{ stream: CampaignStream; page: Page; crews: Crew[]; histories: Histories }> {
  const stream = await call.streams.get(CAMPAIGN, campaignId);
  const page = await start(stream.state);
  const read: ReadCrew[] = [];
  for (const rows of chunks(rowsOf(stream.state).slice(from), CREWS_PER_READ)) {
    const batch = await Promise.all(
      rows.map(async (row) => exported(call, await readRowAsOf(call, stream, row), row, campaignId)),
    );
    const full = batch.findIndex(({ written, seen }) => !page.addCrew(written, seen));
    read.push(...batch.slice(0, full < 0 ? undefined : full));
    if (full >= 0) break;
    await pause();
  }
  const histories = new Histories(
    call,
    stream,
    read.map((each) => each.stream),
  );
  return { stream, page, crews: read.map(({ crew }) => crew), histories };
}

/** Adds the games of the commits after `from`, and gives the last commit that it got through. */
async function addGames(
  call: Call,
  page: Page,
  { state, version }: CampaignStream,
  histories: Histories,
  from: number,
): Promise<number> {
  const names = namesIn(state);
  const spareUntil = new Map(state.spareGames.map(({ gameId, round }) => [gameId, round]));
  const write = ({ game, commit }: FeedGame): Written<'games'> =>
    writeGame(game.imported ? game : { ...game, recordedAt: commit.at }, {
      names,
      gave: histories.gainsOf(game),
      openingTicks: histories.takeOpeningTicks(game),
      spareUntil: spareUntil.get(game.gameId),
      removedReach: state.removedReach,
    });
  const last = Math.min(version, from + MAX_COMMITS_PER_PAGE);
  for (let after = from; after < last; after += COMMITS_PER_READ) {
    const upTo = Math.min(last, after + COMMITS_PER_READ);
    const byCommit = (await call.streams.commits(CAMPAIGN, state.id, { after, upTo })).map((commit) =>
      commit.events.flatMap((event) => finishedGame(state, event) ?? []).map((game) => ({ game, commit })),
    );
    await histories.read(byCommit.flat());
    const full = byCommit.findIndex(
      (games) => !games.every((game) => histories.hasRead(game)) || !page.addGames(games.map(write)),
    );
    if (full >= 0) return after + full;
  }
  return last;
}

/** The crews that a file mentions and does not hold. `inCampaign` names those that another page holds. */
async function othersOf(
  call: Call,
  mentioned: Iterable<string>,
  crews: readonly Crew[],
  inCampaign: ReadonlyMap<string, string>,
  games: readonly Written<'games'>[] = [],
): Promise<Written<'otherCrews'>[]> {
  const held = new Set(crews.map(({ id }) => id));
  const others = [...new Set(mentioned)].filter((id) => !held.has(id));
  const outsiders = others.filter((id) => !inCampaign.has(id));
  const names = await currentNames(call, outsiders, crews, games);
  // An import looks up only so many by id, and keeps the rest by name.
  const linked = new Set(outsiders.filter((id) => !isOnPaper(id)).slice(0, MAX_STORED_OTHERS));
  return others.map((ref) => {
    const name = inCampaign.get(ref);
    if (name) return { ref, name, onAnotherPage: true };
    return { ref, name: names.get(ref) ?? '', ...(linked.has(ref) && { crewId: ref }) };
  });
}

/** Look-ups of other crews' names count as work too. */
function shareOf(bytes: number, others: readonly Written<'otherCrews'>[]): number {
  return bytes / MAX_FILE_BYTES + others.filter(({ crewId }) => crewId).length / MAX_STORED_OTHERS;
}

/** Until a restored crew plays again, only its campaign has its latest game. */
async function withLatestGame(call: Call, crew: Crew): Promise<Crew> {
  const campaignId = crew.campaignId ?? crew.lastSeasonId;
  if (!campaignId || crew.lastGame?.gameId) return crew;
  const [known = crew] = await withAllGames(call, (await call.streams.get(CAMPAIGN, campaignId)).state, [crew]);
  return known;
}

export function crewFile(call: Call, crewId: string): Promise<WrittenFile> {
  return inTurn(call, async () => {
    const stream = await call.streams.get(CREW, crewId);
    const { crew, written, seen } = await exported(call, {
      ...stream,
      state: await withLatestGame(call, stream.state),
    });
    const otherCrews = await othersOf(call, mentionedBy(written), [crew], new Map());
    return [
      { ...FILE_HEAD, crews: [written], seen: [seen], otherCrews },
      shareOf(JSON.stringify(written).length, otherCrews),
    ];
  });
}

/** All of a campaign's crews, for a sheet. */
export function campaignCrews(call: Call, campaignId: string): Promise<WrittenFile> {
  const start = (campaign: Campaign): Page => new Page(ONE_SHEET, {}, namesIn(campaign));
  return inTurn(call, async () => {
    const { stream, page, crews } = await readCrews(call, campaignId, 0, start);
    if (crews.length < stream.state.places.length) throw tooLargeForSheet();
    const otherCrews = await othersOf(call, page.mentioned, crews, new Map());
    const file = { ...FILE_HEAD, campaign: writeCampaign(stream.state), crews: page.crews, otherCrews };
    return [file, shareOf(page.bytes, otherCrews)];
  });
}

/** The import of a closed season closes it too, which leaves fewer of a request's database calls for its crews. */
function wholeRoom({ closedAt }: Campaign): Room {
  return closedAt ? { ...WHOLE_EXPORT, crews: MAX_PLACES } : WHOLE_EXPORT;
}

/** Without `after` it is the whole export or an error, so that no script takes a page for a backup. */
export function campaignFile(call: Call, campaignId: string, after: string | null | undefined): Promise<WrittenFile> {
  const from = readCursor(after || START);
  const headOf = async (campaign: Campaign): Promise<Omit<WrittenFile, 'crews'>> => {
    const libraryId = from.page === 1 && campaign.settings.factionLibraryId;
    return {
      ...FILE_HEAD,
      campaign: writeCampaign(campaign, libraryId ? await loadLibrary(call, libraryId) : undefined),
      ...(from.page > 1 && { page: { number: from.page, gamesBefore: from.games, after } }),
    };
  };
  async function start(campaign: Campaign): Promise<Page> {
    const incomplete = checkComplete(campaign);
    if (incomplete) throw badInput({ path: ['id'], message: incomplete.message });
    return new Page(after ? ONE_PAGE : wholeRoom(campaign), await headOf(campaign), namesIn(campaign));
  }
  return inTurn(call, async () => {
    const { stream, page, crews, histories } = await readCrews(call, campaignId, from.crews, start);
    const { state, version } = stream;
    const message = 'The campaign has changed since the first page. Start the export again.';
    if (from.page > 1 && version !== from.version) throw badInput({ path: ['after'], message });

    const hasAllCrews = from.crews + crews.length >= state.places.length;
    const commits = hasAllCrews ? await addGames(call, page, stream, histories, from.commits) : from.commits;
    const rounds = state.rounds.filter(({ published }) => published || isOrganiser(call, state)).slice(from.rounds);
    const isLast =
      commits >= version &&
      rounds.every((round) => page.addRound(writeRound(round))) &&
      page.addReports(state.reports.map(writeReport));
    if (!after && !isLast) throw tooLargeForOneFile();

    const next = {
      version,
      page: from.page + 1,
      crews: from.crews + crews.length,
      commits,
      games: from.games + page.games.length,
      rounds: from.rounds + page.rounds.length,
    };
    const otherCrews = await othersOf(call, page.mentioned, crews, namesIn(state), page.games);
    const file = {
      ...(!isLast && { nextPage: writeCursor(next) }),
      ...(await headOf(state)),
      crews: page.crews,
      seen: page.seen,
      otherCrews,
      games: page.games,
      rounds: page.rounds,
      ...(page.reports.length > 0 && { reports: page.reports }),
    };
    if (!after && page.bytes + weightOf(otherCrews) > MAX_FILE_BYTES) throw tooLargeForOneFile();
    return [file, shareOf(page.bytes, otherCrews) + (commits - from.commits) / MAX_COMMITS_PER_PAGE];
  });
}
