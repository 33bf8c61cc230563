// The feed entries that a change to a crew or a game calls for.

import type { CrewEvent } from '../crew/events.ts';
import { changesBetween } from '../crew/history/changes.ts';
import { sheetChanges } from '../crew/history/sheet-changes.ts';
import { tellCrewEvent } from '../crew/history/tell.ts';
import type { Crew } from '../crew/state.ts';
import { owesAftermath } from '../crew/story/owed.ts';
import type { GameEvent } from '../game/events.ts';
import { lastPlayed } from '../game/record.ts';
import { isOver } from '../game/sides.ts';
import type { Game, GameRecord, Side } from '../game/state.ts';
import type { Entry } from '../kernel/decision.ts';
import { captorsOf } from '../rules/roster.ts';
import { isDisputed } from './disputes.ts';
import type { CampaignEvent, CrewEntry, EntryOfGame } from './events.ts';
import { captorsForRow } from './places.ts';
import type { Campaign, GameSummary, Member } from './state.ts';

function memberOf(crew: Crew): Member {
  const { name, playerName, faction, tier, reach, retired, models } = crew;
  const captors = captorsForRow(captorsOf(models));
  return { name, playerName, faction, tier, reach, retired, captors, owesAftermath: owesAftermath(crew) };
}

/** Null if the change is no campaign's concern. */
export function crewEntry(
  before: Crew | undefined,
  crew: Crew,
  { version, events, byOrganiser }: Omit<Entry<CrewEvent>, 'at'>,
): { campaignId: string; entry: CrewEntry } | null {
  // An import brings a crew that has left as one commit that joins and leaves.
  const joined = events.find((one) => one.type === 'CampaignJoined');
  const campaignId = joined?.campaignId ?? before?.campaignId;
  const event = events.at(-1);
  // The game tells the feed how it ended, and the campaign knows of its own end.
  if (!campaignId || !event || event.type === 'CrewCheckedIn' || event.type === 'SeasonEnded') return null;
  const onSheet = before && !joined ? sheetChanges(before, crew) : [];
  const summary = tellCrewEvent(event, crew.name, onSheet);
  if (!summary) return null;
  const told = {
    crewId: crew.id,
    version,
    member: memberOf(crew),
    summary,
    byOrganiser: byOrganiser ?? false,
    tally: joined?.tally ?? null,
  };
  if (joined || !before)
    return { campaignId, entry: { type: crew.campaignId ? 'CrewJoined' : 'CrewLeft', ...told, ownerId: crew.ownerId } };
  const changes = changesBetween(before, crew, event, onSheet);
  return { campaignId, entry: { type: crew.campaignId ? 'CrewChanged' : 'CrewLeft', ...told, changes } };
}

function summaryOf(game: Game, startedAt: number, reachOf = (side: Side): number => side.reach): GameSummary {
  const sides = game.sides.map((side) => ({
    crewId: side.crewId,
    name: side.name,
    reach: reachOf(side),
    score: side.sheet.score ?? undefined,
  }));
  return {
    gameId: game.id,
    startedAt,
    paper: game.paper,
    ...(game.dated && { dated: true, reportedAt: game.dated.reportedAt, roundsMade: game.dated.roundsMade }),
    sides,
    result: null,
  };
}

/** All that a game has had to tell so far, in order. */
export function gameEntries(record: GameRecord, log: readonly Entry<GameEvent>[]): EntryOfGame[] {
  const { start, corrections, strike } = record;
  const game = strike?.game ?? record.game;
  const last = log[lastPlayed(record) - 1];
  if (!start || !last) return [];
  const byOrganiser = last.byOrganiser ?? false;
  const summary = summaryOf(game, start.at);
  const started: EntryOfGame = { type: 'GameStarted', game: summary, byOrganiser: game.paper && byOrganiser };
  if (!isOver(game)) return [started];
  if (game.step === 'VOID') {
    const { askedBy } = last.events.find((event) => event.type === 'GameVoided') ?? {};
    return [
      started,
      { type: 'GameVoided', game: summaryOf(game, start.at, (side) => side.crew.reach), byOrganiser, askedBy },
    ];
  }
  // A paper game's last commit says only when it was entered.
  const endedAt = game.paper ? undefined : last.at;
  const played = {
    ...summary,
    endedAt,
    objective: game.objective,
    hazard: game.hazard,
    attackerId: game.attackerId ?? undefined,
    externalId: game.externalId,
  };
  const result = corrections[0] ? corrections[0].from : game.result;
  const entries: EntryOfGame[] = [started, { type: 'GameEnded', game: { ...played, result }, byOrganiser }];
  for (const { version, from: was, to } of corrections) {
    const byOrganiser = log[version - 1]?.byOrganiser ?? false;
    entries.push({ type: 'ResultCorrected', game: { ...played, result: to }, was, version, byOrganiser });
  }
  const struck = { type: 'GameStruck', game: { ...played, result: game.result }, version: record.version } as const;
  return strike ? [...entries, { ...struck, reason: strike.reason }] : entries;
}

/** Null unless the players ended the game with no result, and one of them claims one that the campaign has not been told of. */
export function disputeEntry(
  campaign: Campaign,
  record: GameRecord,
  log: readonly Entry<GameEvent>[],
): CampaignEvent | null {
  const {
    game,
    end,
    reports: [report],
  } = record;
  if (!report || !end?.crewId || isDisputed(campaign, game.id)) return null;
  const { game: summary } = gameEntries(record, log).at(-1) as EntryOfGame;
  return { type: 'ResultDisputed', game: summary, reportedBy: report.crewId };
}
