// Finds what each game of an export gave its crews, which their own histories say.
import { openingTicksIn, openingTicksOf, withPassedOn } from '../../campaign/removed-crews.ts';
import { type GameSummary, isStruck, placeOf, rowsOf } from '../../campaign/state.ts';
import type { CrewEvent } from '../../crew/events.ts';
import { addGains, type GainsSoFar, withGainsOf } from '../../crew/gains.ts';
import type { Crew } from '../../crew/state.ts';
import { type WrittenGains, writeGains } from '../../files/gains.ts';
import { pause } from '../../files/pause.ts';
import type { Rival } from '../../rules/set-up/rivals.ts';
import type { Commit } from '../../store/item.ts';
import { keyOf } from '../../store/reader.ts';
import { chunks } from '../request/batches.ts';
import type { Call } from '../request/call.ts';
import { allImported } from '../request/imported-games.ts';
import { type CampaignStream, CREW, type CrewStream } from '../request/kinds.ts';
import { cameAfter } from './moment.ts';

const CREWS_PER_READ = 25;
/** Two for each crew of a full campaign. A page whose games need more ends early. */
const MAX_CALLS = 600;

/** A game, and the commit of the feed that holds it. */
export interface FeedGame {
  readonly game: GameSummary;
  readonly commit: Commit;
}

type History = readonly [before: Crew | undefined, since: readonly Commit<CrewEvent>[]];

/** The histories of the crews of one page's games. Each is read once, from its first game there. */
export class Histories {
  readonly #call: Call;
  readonly #campaign: CampaignStream;
  /** For each crew that has a row or had one, the version at which it left, if it has. */
  readonly #frozenAt: ReadonlyMap<string, number | undefined>;
  readonly #read = new Map<string, GainsSoFar>();
  readonly #openingTicks = new Map<string, readonly Rival[]>();
  readonly #ticksGiven = new Set<string>();
  #importedTicks?: ReadonlyMap<string, readonly Rival[]>;
  readonly #onPage: ReadonlyMap<string, CrewStream>;
  #calls = 0;

  /** `onPage` are the crews that the page has read already. A short history came with its crew. */
  constructor(call: Call, campaign: CampaignStream, onPage: readonly CrewStream[]) {
    this.#onPage = new Map(onPage.map((stream) => [stream.state.id, stream]));
    this.#call = call;
    this.#campaign = campaign;
    this.#frozenAt = new Map([
      ...Object.entries(campaign.state.removedPlaces ?? {}).map(([id, { crewVersion }]) => [id, crewVersion] as const),
      ...rowsOf(campaign.state).map(({ crewId, frozenAt }) => [crewId, frozenAt ?? undefined] as const),
    ]);
  }

  /** Reads what these games need, the earliest first, for as long as the request has calls to spare. */
  async read(games: readonly FeedGame[]): Promise<void> {
    const { meter } = this.#call.streams;
    if (games.some(({ game }) => game.sides.some(({ crewId, gave }) => gave && !this.#frozenAt.has(crewId))))
      this.#importedTicks ??= openingTicksIn(await allImported(this.#call, this.#campaign.state));
    const firsts = new Map<string, FeedGame>();
    for (const each of games)
      for (const crewId of this.#unread(each.game)) firsts.set(crewId, firsts.get(crewId) ?? each);
    for (const batch of chunks([...firsts], CREWS_PER_READ)) {
      if (this.#calls >= MAX_CALLS) return;
      const before = meter.calls;
      await Promise.all(batch.map(([crewId, first]) => this.#readFrom(crewId, first)));
      this.#calls += meter.calls - before;
    }
  }

  hasRead({ game }: FeedGame): boolean {
    return this.#unread(game).length === 0;
  }

  /** For each side. Undefined where an import did not say. */
  gainsOf({ gameId, sides, imported }: GameSummary): (WrittenGains | undefined)[] {
    return sides.map(({ crewId, gave }) => {
      const { crew, games } = this.#read.get(crewId) ?? {};
      const known = imported ? gave : games?.get(gameId);
      if (!known) return undefined;
      const own = imported ? addGains(known, games?.get(gameId)) : known;
      const gains = withPassedOn(this.#campaign.state, crewId, gameId, own);
      // Of a crew whose row was removed, only the Reach is kept, for its opponents' tie-break.
      const { reach, firstMeeting, metElsewhere } = gains;
      if (!crew || !placeOf(this.#campaign.state, crewId)) return { reach, firstMeeting, metElsewhere };
      const followsStruckGame = isStruck(this.#campaign.state, gains.follows?.gameId ?? '');
      return writeGains(followsStruckGame ? { ...gains, follows: undefined } : gains, crew);
    });
  }

  /** For each side that has no row, whose sheet the export therefore lacks. Only its first game on the page gets them. */
  takeOpeningTicks({ sides }: GameSummary): (readonly Rival[] | undefined)[] {
    return sides.map(({ crewId }) => {
      const ticks = this.#openingTicks.get(crewId) ?? this.#importedTicks?.get(crewId);
      if (!ticks || this.#ticksGiven.has(crewId)) return undefined;
      this.#ticksGiven.add(crewId);
      return ticks;
    });
  }

  #unread({ sides, imported }: GameSummary): string[] {
    return sides.flatMap(({ crewId, gave }) =>
      this.#frozenAt.has(crewId) && !this.#read.has(crewId) && (gave || !imported) ? crewId : [],
    );
  }

  async #readFrom(crewId: string, first: FeedGame): Promise<void> {
    const { log } = this.#onPage.get(crewId) ?? {};
    const [crew, commits]: History =
      log?.[0]?.version === 1 ? [undefined, log] : await this.#historyFrom(crewId, first);
    await pause();
    const read = commits.reduce<GainsSoFar>(withGainsOf, { crew, games: new Map() });
    this.#read.set(crewId, read);
    const { state: campaign } = this.#campaign;
    if (!read.crew || placeOf(campaign, crewId)) return;
    this.#openingTicks.set(crewId, openingTicksOf(campaign, await allImported(this.#call, campaign), read.crew));
  }

  /** The crew before a game, and its commits from then until the moment of the export. */
  async #historyFrom(crewId: string, { game, commit }: FeedGame): Promise<History> {
    const { streams } = this.#call;
    // The feed's entry names the version at which the game checked the crew in, if the two shared a transaction.
    const after = game.imported ? 0 : (commit.with?.[keyOf(CREW, crewId)] ?? 1) - 1;
    const [start, commits] = await Promise.all([
      after > 0 ? streams.getAt(CREW, crewId, after) : undefined,
      streams.commits(CREW, crewId, { after, upTo: this.#frozenAt.get(crewId) }),
    ]);
    const later = commits.findIndex((each) => cameAfter(this.#campaign, each));
    return [start?.state, later < 0 ? commits : commits.slice(0, later)];
  }
}
