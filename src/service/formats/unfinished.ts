// The writes that a request of format 1 or 2 could leave unmade, and how each is found.
import { crewEntry, gameEntries } from '../../campaign/entries.ts';
import type { EntryOfGame } from '../../campaign/events.ts';
import { awaitsSeasonEnd } from '../../campaign/places.ts';
import { summaryOf } from '../../campaign/reports.ts';
import { namesIn } from '../../campaign/rounds/view.ts';
import { type Campaign, membersOf, placeOf } from '../../campaign/state.ts';
import { captivesReleased } from '../../crew/captives.ts';
import type { CrewEvent } from '../../crew/events.ts';
import { evolveCrew } from '../../crew/evolve.ts';
import type { Crew } from '../../crew/state.ts';
import { isOver } from '../../game/sides.ts';
import type { GameRecord } from '../../game/state.ts';
import type { Commit } from '../../store/item.ts';
import { isInOldFormat, type NamedStream } from '../../store/stream.ts';
import type { Transaction } from '../../store/transaction.ts';
import { CODE } from '../codes/code.ts';
import { codeId } from '../codes/codes.ts';
import { inBatches } from '../request/batches.ts';
import { CAMPAIGN, CREW, type CrewStream, GAME, type GameStream } from '../request/kinds.ts';
import { createNextSeason, endSeasonFor } from '../writes/carrying-over.ts';
import { writeCrew } from '../writes/crews.ts';
import { crewEventOf, tellCampaignOfDispute, tellCampaignOfGame } from '../writes/games.ts';
import { strikeFor, strikeFromCrew, strikeFromCrews, strikesOf } from '../writes/strikes.ts';
import type { Instruction, OldCampaign, OldCampaigns } from './old-campaign.ts';
import { listOldDisputes } from './old-disputes.ts';

/** The feed entry for a crew's latest commit. A crew took no other write until its campaign had that entry. */
function latestEntry({ state, log }: CrewStream): ReturnType<typeof crewEntry> {
  const before = log.slice(0, -1).reduce<Crew | undefined>(evolveCrew, undefined);
  return crewEntry(before, state, log.at(-1) as Commit<CrewEvent>);
}

/** A start first took hold of each crew. A hold counted only if the start then named that version of the crew. */
function holds({ game, start }: GameRecord, { state, log }: CrewStream): boolean {
  const hold = log.findLast(({ events }) => events.some(({ type }) => type === 'CrewCheckedOut'));
  return hold?.version === start?.crewVersions[game.sides[0].crewId === state.id ? 0 : 1];
}

/** The game took hold of a crew after the version at which the closed season keeps it, so it is in no record. */
function missedSeason(campaign: Campaign, { game, start }: GameRecord): boolean {
  if (!campaign.closedAt || game.step === 'VOID') return false;
  const kept = game.sides.map(({ crewId }) => placeOf(campaign, crewId)?.crewVersion ?? Number.POSITIVE_INFINITY);
  return start?.crewVersions.some((version, i) => version > (kept[i] as number)) ?? false;
}

/** The campaigns that what a crew or a game has unfinished could write to. */
export function campaignsConcerned({ kind, stream }: NamedStream): string[] {
  if (kind === GAME) return [(stream as GameStream).state.game.campaignId ?? []].flat();
  const { campaignId, lastSeasonId } = (stream as CrewStream).state;
  return [latestEntry(stream as CrewStream)?.campaignId, campaignId, lastSeasonId].flatMap((id) => id ?? []);
}

/** One transaction's search. Each method adds to it what is missing. */
export class Unfinished {
  readonly #tx: Transaction;
  readonly #oldCampaigns: OldCampaigns;
  readonly #visited = new Set<string>();

  constructor(tx: Transaction, oldCampaigns: OldCampaigns) {
    this.#tx = tx;
    this.#oldCampaigns = oldCampaigns;
  }

  async campaign(campaignId: string): Promise<void> {
    const tx = this.#tx;
    const { state: campaign, log } = await tx.get(CAMPAIGN, campaignId);
    const { nextSeason, previousSeasonId, closedAt, joinCode } = campaign;
    const next = nextSeason && (await tx.find(CAMPAIGN, nextSeason.campaignId));
    if (closedAt && (!nextSeason || (next && !isInOldFormat(next)))) return;
    if (nextSeason && !next) await createNextSeason(tx, campaign);
    // Format 1 kept a join code in its campaign alone.
    if (log[0]?.format === 1 && !closedAt && !(await tx.find(CODE, codeId(joinCode))))
      tx.create(CODE, codeId(joinCode), {
        events: [{ type: 'CodeSet', target: { kind: 'campaign', id: campaignId } }],
      });

    const previous = previousSeasonId ? membersOf((await tx.get(CAMPAIGN, previousSeasonId)).state) : [];
    const members = [...membersOf(campaign), ...previous].map(({ crewId }) => crewId);
    const crewIds = [...new Set([...members, ...(await this.#old(campaignId)).expected])];
    await inBatches(crewIds, (crewId) => tx.find(CREW, crewId));
    for (const crewId of crewIds) {
      await this.crew(crewId);
      tx.checkpoint();
    }
    await this.#declinedReports(campaignId);
    await listOldDisputes(tx, campaignId);
  }

  async crew(crewId: string): Promise<void> {
    const tx = this.#tx;
    if (!this.#isFirstVisit(crewId)) return;
    const stream = await tx.find(CREW, crewId);
    if (!stream || !isInOldFormat(stream)) return;
    await this.#latestEntry(stream);
    const { playing, campaignId, lastSeasonId } = stream.state;
    if (playing) {
      const { state: record } = await tx.get(GAME, playing.gameId);
      if (holds(record, stream)) await this.game(playing.gameId);
      else tx.append(CREW, crewId, { events: [{ type: 'GameCalledOff', gameId: playing.gameId }] });
    }
    const seasonId = campaignId ?? lastSeasonId;
    if (seasonId) await this.#campaignsChanges(stream, seasonId);
  }

  /** Its campaign was told first, and then each crew was checked in. */
  async game(gameId: string): Promise<void> {
    const tx = this.#tx;
    if (!this.#isFirstVisit(gameId)) return;
    let stream = await tx.get(GAME, gameId);
    const { campaignId, practice, sides, step } = stream.state.game;
    if (!stream.state.start || practice) return;
    const campaign = campaignId ? (await tx.get(CAMPAIGN, campaignId)).state : undefined;
    if (campaign && isInOldFormat(stream) && missedSeason(campaign, stream.state)) {
      const reason = 'The season closed as it started.';
      const event =
        step === 'ENDED'
          ? ({ type: 'GameStruck', reason, notTakenBack: [] } as const)
          : ({ type: 'GameVoided', reason } as const);
      stream = tx.append(GAME, gameId, { events: [event], byOrganiser: true });
    }

    const { game } = stream.state;
    const crews = await Promise.all(sides.map(({ crewId }) => tx.streams.get(CREW, crewId)));
    const held = crews.filter((crew) => crew.state.playing?.gameId === gameId && isInOldFormat(crew));
    for (const { state } of held) {
      await tx.get(CREW, state.id);
      if (isOver(game)) tx.append(CREW, state.id, { events: [crewEventOf(game, state)] });
    }
    if (campaign && !campaign.closedAt) await this.#gameEntries(stream, campaign, held.length > 0);
    await tellCampaignOfDispute(tx, stream);
    for (const crew of crews) {
      const isWaiting = held.includes(crew) && this.#isFirstVisit(crew.state.id);
      if (isWaiting && campaignId) await this.#campaignsChanges(crew, campaignId);
    }
  }

  #isFirstVisit(id: string): boolean {
    return !this.#visited.has(id) && Boolean(this.#visited.add(id));
  }

  async #old(campaignId: string): Promise<OldCampaign> {
    const { streams } = this.#tx;
    return this.#oldCampaigns.of(streams, await streams.get(CAMPAIGN, campaignId));
  }

  async #latestEntry(stream: CrewStream): Promise<void> {
    const told = latestEntry(stream);
    if (!told) return;
    const { campaignId, entry } = told;
    const { state: campaign } = await this.#tx.get(CAMPAIGN, campaignId);
    const place = placeOf(campaign, entry.crewId);
    // Without a place, the crew's row was removed, unless it is on its way in.
    const isMissing = place
      ? entry.version > place.crewVersion
      : (await this.#old(campaignId)).expected.has(entry.crewId);
    if (isMissing && !campaign.closedAt) this.#tx.append(CAMPAIGN, campaignId, { events: [entry] });
  }

  async #gameEntries({ state, log }: GameStream, campaign: Campaign, holdsCrews: boolean): Promise<void> {
    const tx = this.#tx;
    const { game } = state;
    const known = holdsCrews ? (await this.#old(campaign.id)).gameEntries : undefined;
    const isLive = campaign.live.some(({ gameId }) => gameId === game.id);
    function isMissing(entry: EntryOfGame): boolean {
      if ('version' in entry) return entry.version > (campaign.corrections?.[game.id]?.version ?? 0);
      if (entry.type === 'GameStarted' && isLive) return false;
      return known !== undefined && !known.has(`${entry.type} ${game.id}`);
    }
    const entries = gameEntries(state, log).filter(isMissing);
    await tellCampaignOfGame(tx, game, entries);
    const strike = entries.find((entry) => entry.type === 'GameStruck');
    if (!strike) return;
    for (const { crewId } of game.sides) await this.crew(crewId);
    const striking = { campaignId: campaign.id, game: strike.game, reason: strike.reason, imported: [] };
    await strikeFromCrews(tx, striking, await strikesOf(tx, striking));
  }

  /** What a campaign had decided for a crew: its instructions, and the end of its season. */
  async #campaignsChanges({ state: { id: crewId }, log }: CrewStream, campaignId: string): Promise<void> {
    const tx = this.#tx;
    const old = await this.#old(campaignId);
    const taken = (log.at(-1)?.events.at(-1) as { instruction?: number } | undefined)?.instruction ?? 0;
    for (const instruction of old.waiting)
      if (instruction.crewId === crewId && instruction.number > taken) await this.#carryOut(instruction, campaignId);

    const [{ state: campaign }, { state: crew }] = await Promise.all([
      tx.get(CAMPAIGN, campaignId),
      tx.get(CREW, crewId),
    ]);
    const wasDecided = old.types.has(campaign.nextSeason ? 'NextSeasonStarted' : 'CampaignClosed');
    if (wasDecided && awaitsSeasonEnd(campaign, crew)) await endSeasonFor(tx, campaign, crew);
  }

  async #carryOut(instruction: Instruction, campaignId: string): Promise<void> {
    const tx = this.#tx;
    const { crewId } = instruction;
    const [{ state: campaign }, { state: crew }] = await Promise.all([
      tx.get(CAMPAIGN, campaignId),
      tx.get(CREW, crewId),
    ]);
    if (instruction.kind === 'STRIKE_GAME') {
      const { game, reason } = instruction;
      const striking = { campaignId, game, reason, imported: [] };
      const strike = await strikeFor(tx, striking, crewId);
      if (strike) await strikeFromCrew(tx, striking, crewId, strike);
    } else if (instruction.kind === 'SET_TICKS') {
      const { rival, reason, receipt } = instruction;
      await writeCrew(tx, crewId, {
        events: [{ type: 'RivalryCorrected', rival, reason }],
        byOrganiser: true,
        receipt,
      });
    } else {
      const { captorId: id } = instruction;
      await writeCrew(tx, crewId, { events: [captivesReleased(crew, { id, name: namesIn(campaign)(id) })] });
    }
  }

  /** A report's game was made void first, and then the report was taken off the list. */
  async #declinedReports(campaignId: string): Promise<void> {
    const tx = this.#tx;
    const { reports } = (await tx.get(CAMPAIGN, campaignId)).state;
    const games = await inBatches(reports, ({ gameId }) => tx.find(GAME, gameId));
    for (const [i, report] of reports.entries()) {
      if (games[i]?.state.game.step !== 'VOID') continue;
      const crews = await Promise.all(report.crewIds.map(async (crewId) => (await tx.get(CREW, crewId)).state));
      const byOrganiser = games[i].log.at(-1)?.byOrganiser ?? false;
      const declined = { type: 'ReportDeclined', game: summaryOf(report, crews), reason: null, byOrganiser } as const;
      tx.append(CAMPAIGN, campaignId, { events: [declined] });
    }
  }
}
