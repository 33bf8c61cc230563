import type { Tally } from '../crew/state.ts';
import type { Entry } from '../kernel/decision.ts';
import { applyToBackdated } from './backdating.ts';
import { applyToBotKeys } from './bot-keys.ts';
import type { CampaignEvent, CorrectionEntry, GameEntry, StrikeEntry } from './events.ts';
import { withCrewEntry, withoutRows, withPlaceChanged, withRemoved, withRowAmended } from './places.ts';
import { applyToReports } from './reports.ts';
import { applyToSchedule } from './rounds/attaching.ts';
import type { Campaign, GameSummary } from './state.ts';
import { applyToWebhooks } from './webhooks.ts';

export function counted(
  { played, wins, draws, losses }: Tally,
  crewId: string,
  { result }: Pick<GameSummary, 'result'>,
  sign: 1 | -1 = 1,
): Tally {
  const winnerId = result?.winnerId;
  return {
    played: played + sign,
    wins: wins + sign * Number(winnerId === crewId),
    draws: draws + sign * Number(winnerId === null),
    losses: losses + sign * Number(!!winnerId && winnerId !== crewId),
  };
}

function afterGameEntry(campaign: Campaign, entry: GameEntry): Campaign {
  const { game } = entry;
  const places = campaign.places.map((place) => {
    const side = game.sides.find(({ crewId }) => crewId === place.crewId);
    if (!side) return place;
    const member = place.member && { ...place.member, reach: side.reach };
    if (entry.type === 'GameEnded') {
      const tally = counted(place.tally, place.crewId, game);
      return { ...place, member: member && { ...member, owesAftermath: true }, tally };
    }
    return { ...place, member };
  });
  const others = campaign.live.filter(({ gameId }) => gameId !== game.gameId);
  return { ...campaign, places, live: entry.type === 'GameStarted' ? [...others, game] : others };
}

/** An imported crew may have brought a record that never counted the game, so no count falls below zero. */
function uncounted(tally: Tally, crewId: string, result: GameSummary['result']): Tally {
  const less = counted(tally, crewId, { result }, -1);
  const isSound =
    Math.min(less.wins, less.draws, less.losses) >= 0 && less.played >= less.wins + less.draws + less.losses;
  return isSound ? less : tally;
}

function afterCorrection(campaign: Campaign, entry: CorrectionEntry | StrikeEntry): Campaign {
  const { game, version } = entry;
  const recounted = game.sides.reduce(
    (before, { crewId }) =>
      withPlaceChanged(before, crewId, ({ tally }) => ({
        tally:
          entry.type === 'GameStruck'
            ? uncounted(tally, crewId, game.result)
            : counted(uncounted(tally, crewId, entry.was), crewId, game),
      })),
    entry.type === 'GameStruck' ? withRemoved(campaign, entry) : campaign,
  );
  const correction = { version, result: game.result, ...(entry.type === 'GameStruck' && { struck: true as const }) };
  const disputes = campaign.disputes.filter(({ gameId }) => gameId !== game.gameId);
  return { ...recounted, disputes, corrections: { ...campaign.corrections, [game.gameId]: correction } };
}

function applyToRecords(campaign: Campaign, event: CampaignEvent): Campaign {
  switch (event.type) {
    case 'CampaignCreated': {
      const { campaignId: id, name, organiserId, joinCode, settings, previousSeasonId } = event;
      return {
        id,
        name,
        organisers: [organiserId],
        joinCode,
        settings,
        places: [],
        live: [],
        webhooks: [],
        rounds: [],
        spareGames: [],
        latestDay: Number.MIN_SAFE_INTEGER,
        backdated: [],
        disputes: [],
        reports: [],
        ...(previousSeasonId && { previousSeasonId }),
        ...(event.imported && { isIncomplete: true }),
      };
    }
    case 'CampaignEdited':
      return { ...campaign, name: event.name ?? campaign.name, settings: event.settings ?? campaign.settings };
    case 'JoinCodeReplaced':
      return { ...campaign, joinCode: event.joinCode };
    case 'OrganiserAdded':
      return { ...campaign, organisers: [...campaign.organisers, event.playerId] };
    case 'OrganiserRemoved':
      return { ...campaign, organisers: campaign.organisers.filter((id) => id !== event.playerId) };
    case 'OrganiserMoved': {
      const moved = campaign.organisers.map((id) => (id === event.from ? event.to : id));
      return { ...campaign, organisers: [...new Set(moved)] };
    }
    case 'CampaignClosed': {
      const places = campaign.places.map((place) => ({
        ...place,
        crewVersion: event.crewVersions[place.crewId] ?? place.crewVersion,
      }));
      return { ...campaign, places, closedAt: event.at };
    }
    case 'NextSeasonStarted':
      return { ...campaign, nextSeason: event.season };
    case 'RowsRemoved':
      return withoutRows(campaign, event.crewIds);
    case 'RowAmended':
      return withRowAmended(campaign, event.crewId, event.amended);
    case 'WebhookAdded':
    case 'WebhookRemoved':
    case 'WebhookOrdered':
      return { ...campaign, webhooks: applyToWebhooks(campaign.webhooks, event) };
    case 'GameImported':
      // An imported crew brings its whole record, so its games are not counted again.
      return {
        ...withRemoved(campaign, event),
        gamesImported: (campaign.gamesImported ?? 0) + 1,
        disputes: event.game.disputed ? [...campaign.disputes, event.game] : campaign.disputes,
      };
    case 'PageImported':
      return {
        ...campaign,
        pagesImported: [...(campaign.pagesImported ?? []), event.nextPage],
        isIncomplete: event.nextPage !== null,
      };
    case 'CrewJoined':
    case 'CrewChanged':
    case 'CrewLeft':
      return withCrewEntry(campaign, event);
    case 'GameStarted':
    case 'GameEnded':
    case 'GameVoided':
      return afterGameEntry(campaign, event);
    case 'ResultCorrected':
    case 'GameStruck':
      return afterCorrection(campaign, event);
    case 'ResultDisputed':
      return { ...campaign, disputes: [...campaign.disputes, { ...event.game, reportedBy: event.reportedBy }] };
    case 'SeatGiven':
    case 'PlayerRestored':
    case 'BotKeyIssued':
    case 'BotKeyRevoked':
    case 'GameReported':
    case 'ReportDeclined':
    case 'RoundDrafted':
    case 'RoundPublished':
    case 'RoundEdited':
    case 'RoundImported':
    case 'RoundRemoved':
    case 'DraftDiscarded':
      return campaign;
  }
}

function applyToCampaign(before: Campaign, event: CampaignEvent, { version, at }: Entry<CampaignEvent>): Campaign {
  const campaign = applyToBackdated(applyToRecords(before, event), event, version);
  return {
    ...campaign,
    botKeys: applyToBotKeys(campaign, event),
    ...applyToSchedule(campaign, event, at),
    reports: applyToReports(campaign, event, at),
    ...(event.type === 'GameImported' && { importedUpTo: version }),
  };
}

export function evolveCampaign(campaign: Campaign | undefined, entry: Entry<CampaignEvent>): Campaign {
  return entry.events.reduce((before, event) => applyToCampaign(before, event, entry), campaign as Campaign);
}
