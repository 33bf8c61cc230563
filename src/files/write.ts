// An export is built field by field, so that nothing private can come with it.

import { campaignOfImported } from '../campaign/imported-ids.ts';
import type { PaperReport } from '../campaign/reports.ts';
import type { Round } from '../campaign/rounds/round.ts';
import type { Campaign, GameSummary } from '../campaign/state.ts';
import { inOrderOfPlay } from '../crew/played.ts';
import type { Crew, Tally } from '../crew/state.ts';
import { isSettleBarred } from '../crew/story/aftermath.ts';
import { owesAftermath } from '../crew/story/owed.ts';
import type { Library } from '../rules/lists/library.ts';
import { isOnPaper, type Rival } from '../rules/set-up/rivals.ts';
import { FILE_FORMAT, FILE_VERSION, type WrittenFile } from './format.ts';
import type { WrittenGains } from './gains.ts';
import { writeStory } from './story/write.ts';
import { writeModel } from './write-model.ts';

interface ExportedCrew {
  /** As it stood before its live game, if it is in one. That is the state which its Rivals and its record agree with. */
  readonly crew: Crew;
  readonly inLiveGame: boolean;
  readonly record?: Tally;
  readonly left?: boolean;
  /** The campaign whose export this is, with its games. */
  readonly campaignId?: string;
}

export type Written<List extends 'crews' | 'seen' | 'otherCrews' | 'games' | 'rounds' | 'reports'> = NonNullable<
  WrittenFile[List]
>[number];

export const FILE_HEAD = { format: FILE_FORMAT, version: FILE_VERSION } as const;

/** Null for a game of no campaign, or one that the crew no longer has in mind. */
function campaignOf({ games }: Crew, gameId: string): string | null {
  return campaignOfImported(gameId) ?? games.findLast((game) => game.gameId === gameId)?.campaignId ?? null;
}

function timeOf(milliseconds: number): string {
  return new Date(milliseconds).toISOString();
}

function writeHoldings({ facilities, underground, craftedChems, questLine, goals }: Crew): Partial<Written<'crews'>> {
  return {
    ...(facilities?.length && { facilities: [...facilities] }),
    ...(underground && { underground }),
    ...(craftedChems?.length && { craftedChems: [...craftedChems] }),
    ...(questLine && { questLine }),
    ...(goals?.length && { goals: [...goals] }),
  };
}

export function writeCrew({ crew, inLiveGame, record, left, campaignId }: ExportedCrew): Written<'crews'> {
  const latest = inOrderOfPlay(crew.games).at(-1);
  const fallen = crew.fallen.map(({ model, at }) => ({
    model: writeModel({ ...model, captiveOf: null }),
    diedAt: timeOf(at),
  }));
  return {
    ref: crew.id,
    name: crew.name,
    externalId: crew.externalId,
    faction: crew.faction,
    tier: crew.tier,
    caps: crew.caps,
    parts: crew.parts,
    reach: crew.reach,
    scoutingPoints: crew.scoutingPoints,
    goalsComplete: crew.goalsComplete,
    homeTurf: crew.homeTurf,
    rareChems: crew.chems.map(({ chem, available }) => ({ chem, doses: available })),
    rivals: crew.rivals.map(({ crewId, ticks, unconfirmed }) => ({
      ref: crewId,
      ticks,
      ...(unconfirmed && { unconfirmed }),
    })),
    models: crew.models.map(writeModel),
    ...(crew.xp && { xp: crew.xp }),
    ...(crew.notes && { notes: crew.notes }),
    ...writeHoldings(crew),
    ...(record && { record }),
    retired: crew.retired,
    settleBarred: isSettleBarred(crew),
    ...(inLiveGame && { inLiveGame }),
    ...(left && { left }),
    ...(fallen.length > 0 && { fallen }),
    ...(crew.playerName && { playerName: crew.playerName }),
    ...(owesAftermath(crew) !== isSettleBarred(crew) && { owesAftermath: owesAftermath(crew) }),
    ...(latest && latest.campaignId !== campaignId && { lastPlayedAt: timeOf(latest.at) }),
    ...writeStory(crew, (gameId) => campaignOf(crew, gameId) === campaignId),
  };
}

function writeResult(result: GameSummary['result']): { winner?: string; draw?: true } {
  if (!result) return {};
  return result.winnerId ? { winner: result.winnerId } : { draw: true };
}

/** What a game's own summary does not say. */
export interface AroundGame extends Pick<Campaign, 'removedReach'> {
  /** Today's, by id, of the crews that the campaign has rows for. */
  readonly names: ReadonlyMap<string, string>;
  /** These two are for each side. */
  readonly gave: readonly (WrittenGains | undefined)[];
  readonly openingTicks: readonly (readonly Rival[] | undefined)[];
  readonly spareUntil: number | undefined;
}

function writeOpeningTicks(rivals: readonly Rival[] = []): Pick<Written<'games'>['sides'][number], 'openingTicks'> {
  // Any other Rival's name can be looked up.
  const openingTicks = rivals.map(({ crewId: ref, name, ...ticks }) => ({
    ref,
    ...(isOnPaper(ref) && name && { name }),
    ...ticks,
  }));
  return openingTicks.length > 0 ? { openingTicks } : {};
}

export function writeGame(game: GameSummary, around: AroundGame): Written<'games'> {
  const { names, gave, openingTicks, spareUntil, removedReach } = around;
  const { sides, result, paper, startedAt, endedAt, recordedAt, objective, hazard, attackerId, externalId } = game;
  return {
    ref: game.gameId,
    sides: sides.map(({ crewId, name, reach, score }, i) => ({
      ref: crewId,
      ...(name !== names.get(crewId) && { name }),
      reach,
      ...(score !== undefined && { score }),
      ...(gave[i] && { gave: gave[i] }),
      ...(!names.has(crewId) && removedReach?.[crewId] && { lastReach: removedReach[crewId] }),
      ...writeOpeningTicks(openingTicks[i]),
    })),
    ...writeResult(result),
    ...(game.disputed && !result && { disputed: true }),
    paper,
    playedAt: timeOf(startedAt),
    ...(endedAt && { endedAt: timeOf(endedAt) }),
    ...(recordedAt && { recordedAt: timeOf(recordedAt) }),
    ...(game.reportedAt && { reportedAt: timeOf(game.reportedAt) }),
    ...(objective && { objective }),
    ...(hazard && { hazard }),
    ...(attackerId && { attacker: attackerId }),
    ...(externalId && { externalId }),
    ...(spareUntil && { spareUntil }),
  };
}

export function writeRound(round: Round): Written<'rounds'> {
  const { number, published, fixtures, byes, away, chosen, draftedAt, publishedAt } = round;
  return {
    number,
    fixtures: fixtures.map(({ crewIds, forecast, game, repeat }) => ({
      crews: [...crewIds],
      ...(forecast && {
        forecast: { reputations: [...forecast.reputations], ticks: forecast.ticks, trigger: forecast.trigger },
      }),
      ...(game?.over && { game: { ref: game.gameId, ...writeResult(game.result) } }),
      ...(repeat && { repeat }),
    })),
    byes: [...byes],
    away: [...away],
    ...(!published && { draft: true }),
    ...(chosen?.length && { chosen: [...chosen] }),
    ...(draftedAt && { draftedAt: timeOf(draftedAt) }),
    ...(publishedAt && { publishedAt: timeOf(publishedAt) }),
  };
}

export function writeReport(report: PaperReport): Written<'reports'> {
  const { gameId, crewIds, result, playedAt, standUpFight, objective, note, anotherGame } = report;
  const { reportedAt, roundsMade, hazard, attackerId, externalId, scores } = report;
  return {
    ref: gameId,
    crews: [...crewIds],
    ...writeResult(result),
    playedAt: timeOf(playedAt),
    ...(reportedAt && { reportedAt: timeOf(reportedAt) }),
    roundsMade,
    standUpFight,
    objective,
    note,
    anotherGame,
    ...(hazard && { hazard }),
    ...(attackerId && { attacker: attackerId }),
    ...(externalId && { externalId }),
    ...(scores && { score: scores[0], opponentScore: scores[1] }),
  };
}

export function writeCampaign({ id, name, settings, closedAt }: Campaign, library?: Library): WrittenFile['campaign'] {
  return {
    ref: id,
    name,
    settings,
    ...(library && { factionLibrary: { factions: library.factions, legends: library.legends } }),
    ...(closedAt && { closedAt: timeOf(closedAt) }),
  };
}
