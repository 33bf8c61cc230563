import type { Entry } from '../kernel/decision.ts';
import type { Model } from '../rules/roster.ts';
import { ticksWith, withRival } from '../rules/set-up/rivals.ts';
import { marked } from '../rules/story/goals.ts';
import { departuresAfter } from './departures.ts';
import type { CrewEvent, EventOf, GameChanges } from './events.ts';
import { withFallen } from './fallen.ts';
import { isByHand } from './history/by-hand.ts';
import { missingFrom } from './history/changes.ts';
import { playedElsewhere, withPlayed } from './played.ts';
import { REVERTIBLE_VERSIONS } from './revert.ts';
import type { Crew, Sheet } from './state.ts';
import type { StoryEvent } from './story/events.ts';
import { evolveStory, NO_STORY } from './story/evolve.ts';
import { withoutPhases, withPhasesBack } from './story/owed.ts';
import { IMPORTED, newPhase } from './story/phase.ts';
import { afterRecount } from './story/recount.ts';

export function afterGame(crew: Crew, { rival, ...values }: GameChanges): Crew {
  return { ...crew, ...values, rivals: withRival(crew.rivals, rival) };
}

function changed(crew: Crew, changes: Partial<Sheet>): Crew {
  const recruits = missingFrom(crew.models, changes.models ?? []);
  return { ...crew, ...changes, modelsMade: crew.modelsMade + recruits.length };
}

function created(event: EventOf<'CrewCreated'>): Crew {
  const { crewId: id, ownerId, externalId, sheet, fallen = [], lastPlayedAt } = event;
  const { settleBarred = false, owesAftermath = settleBarred } = event;
  const lastGame = { gameId: null, standUpFight: settleBarred };
  const { owed = owesAftermath ? [newPhase(lastGame)] : [], takenAfter = {} } = event;
  const { ransoms = [], undos = [], askedBy = [] } = event;
  return {
    id,
    ...sheet,
    ownerId,
    externalId,
    retired: false,
    campaignId: null,
    lastSeasonId: null,
    modelsMade: sheet.models.length + fallen.length,
    playing: null,
    lastGame: settleBarred || owesAftermath ? lastGame : null,
    ...withFallen(fallen.slice(0, -1), fallen.slice(-1)),
    reverted: [],
    revertedModels: [],
    departures: [],
    seasonEndedAt: 0,
    games: lastPlayedAt ? [playedElsewhere(lastPlayedAt)] : [],
    struck: [],
    ...NO_STORY,
    owed,
    takenAfter,
    ransoms,
    undos,
    askedBy,
  };
}

/** A model that leaves the roster after a game has died, and one that is taken then was taken in that game. */
function afterLosses(
  before: Crew,
  crew: Crew,
  { gameId = null, phaseId = gameId }: { readonly gameId?: string | null; readonly phaseId?: string | null },
  { version, at }: Entry<CrewEvent>,
): Crew {
  if (before.models === crew.models) return crew;
  const dead = missingFrom(crew.models, before.models).map((model) => ({ model, at, version, gameId }));
  const wasFree = ({ id }: Model): boolean => !before.models.some((model) => model.id === id && model.captiveOf);
  const taken = crew.models.filter((model) => model.captiveOf && wasFree(model)).map(({ id }) => id);
  const losses = withFallen(crew.fallen, dead);
  // A death can be undone, so what is known of the dead is kept too.
  const known = [...crew.models, ...losses.fallen.map(({ model }) => model)].flatMap(({ id }) => {
    const after = taken.includes(id) ? (phaseId ?? gameId) : before.takenAfter[id];
    return after ? [[id, after]] : [];
  });
  const ransoms = crew.ransoms.filter(({ modelId }) => !taken.includes(modelId));
  return { ...crew, ...losses, ransoms, takenAfter: Object.fromEntries(known) };
}

function withReverted({ reverted }: Crew, taken: number, now: number): number[] {
  return [...reverted.filter((old) => now - old < REVERTIBLE_VERSIONS), taken];
}

function withoutRisen(crew: Crew): Crew {
  return { ...crew, fallen: crew.fallen.filter(({ model }) => !crew.models.some(({ id }) => id === model.id)) };
}

function afterAftermath(crew: Crew, event: EventOf<'AftermathRecorded'>, entry: Entry<CrewEvent>): Crew {
  const { gameId, phaseId = gameId ?? IMPORTED } = event;
  return {
    ...afterLosses(crew, changed(crew, event.changes), { gameId, phaseId }, entry),
    owed: withoutPhases(crew.owed, [phaseId]),
  };
}

function afterStory(before: Crew, event: StoryEvent, entry: Entry<CrewEvent>): Crew {
  const crew = evolveStory(before, event, entry.version);
  if (event.type === 'StoryMoveUndone')
    return { ...withoutRisen(crew), reverted: withReverted(crew, event.undone, entry.version) };
  if ('undoes' in event) return withoutRisen(crew);
  const modelsMade = crew.modelsMade + missingFrom(before.models, crew.models).length;
  return afterLosses(before, { ...crew, modelsMade }, event.type === 'StoryMoveMade' ? event : {}, entry);
}

function withReinstated(crew: Crew, { reinstates }: EventOf<'ChangeReverted'>): Crew {
  if (!reinstates) return crew;
  const { version, modelId, fallen, phaseIds } = reinstates;
  return {
    ...crew,
    ...withFallen(crew.fallen, fallen),
    owed: withoutPhases(crew.owed, phaseIds),
    reverted: crew.reverted.filter((each) => each !== version),
    revertedModels: crew.revertedModels.filter((each) => each.version !== version || each.modelId !== modelId),
  };
}

function afterRevert(crew: Crew, event: EventOf<'ChangeReverted'>, version: number): Crew {
  const { lastGame } = crew;
  const sheet = withoutRisen({ ...crew, ...event.changes });
  // The rest of a change that was reverted for one model can still be reverted.
  if (event.modelId) {
    const recent = crew.revertedModels.filter((old) => version - old.version < REVERTIBLE_VERSIONS);
    return { ...sheet, revertedModels: [...recent, { version: event.version, modelId: event.modelId }] };
  }
  const reopensAftermath = event.of === 'AftermathRecorded' && lastGame?.gameId === event.gameId;
  const { reopens = reopensAftermath ? [newPhase(lastGame)] : [] } = event;
  return {
    ...sheet,
    retired: crew.retired && event.of !== 'CrewRetired',
    owed: reopens.length > 0 ? withPhasesBack(crew, reopens) : crew.owed,
    reverted: withReverted(crew, event.version, version),
  };
}

function afterMissedGame({ absentForOneGame, ...model }: Model): Model {
  return absentForOneGame ? { ...model, absent: false } : model;
}

function checkedIn(crew: Crew, event: EventOf<'CrewCheckedIn'>): Crew {
  const { gameId, standUpFight, changes, outcome, deeds = {} } = event;
  const { crewId, name } = changes.rival;
  const { facts = { gameId, standUpFight, opponent: { crewId, name }, ...(outcome && { outcome }) } } = event;
  const after = {
    ...afterGame(crew, changes),
    ...(!event.backdated && {
      models: crew.models.map(afterMissedGame),
      ...(crew.craftedChems && { craftedChems: [] }),
      lastGame: { gameId, standUpFight },
    }),
    playing: null,
    owed: [...crew.owed, newPhase(facts)],
  };
  return marked(after, deeds, facts.objective);
}

function withTicksCorrected(crew: Crew, rivalIds: readonly string[]): Crew {
  if (!crew.playing) return crew;
  const ticksCorrected = [...new Set([...(crew.playing.ticksCorrected ?? []), ...rivalIds])];
  return { ...crew, playing: { ...crew.playing, ticksCorrected } };
}

function afterStrike(before: Crew, { gameId, changes, lastGame, reachInPlay = 0 }: EventOf<'GameStruck'>): Crew {
  const { playing } = before;
  const crew = {
    ...before,
    ...changes,
    lastGame,
    playing: playing && { ...playing, reachCorrected: (playing.reachCorrected ?? 0) + reachInPlay },
    owed: withoutPhases(before.owed, [gameId]),
    games: before.games.filter((game) => game.gameId !== gameId),
    struck: [...before.struck.slice(1 - REVERTIBLE_VERSIONS), gameId],
  };
  const lessMet = before.rivals.flatMap(({ crewId, ticks }) => (ticksWith(crew, crewId) < ticks ? crewId : []));
  return withTicksCorrected(crew, lessMet);
}

function apply(crew: Crew, event: CrewEvent, entry: Entry<CrewEvent>): Crew {
  switch (event.type) {
    case 'CrewCreated':
      return created(event);
    case 'CrewEdited':
    case 'CaptivesReleased':
    case 'RummageSettled':
      return changed(crew, event.changes);
    case 'GameRecounted':
      return afterRecount(crew, event);
    case 'RivalryCorrected':
      return withTicksCorrected({ ...crew, rivals: withRival(crew.rivals, event.rival) }, [event.rival.crewId]);
    case 'AftermathRecorded':
      return afterAftermath(crew, event, entry);
    case 'ChangeReverted':
      return withReinstated(afterRevert(crew, event, entry.version), event);
    case 'GameStruck':
      return afterStrike(crew, event);
    case 'CrewRetired':
      return { ...crew, retired: true };
    case 'CrewTransferred': {
      const { ownerId, playerName } = event;
      return { ...crew, ownerId, playerName, claimCode: undefined };
    }
    case 'OwnerMoved':
      return { ...crew, ownerId: event.ownerId, claimCode: undefined };
    case 'PlayerNamed':
      return { ...crew, playerName: event.playerName };
    case 'ClaimCodeSet':
      return { ...crew, claimCode: event.claimCode };
    case 'CampaignJoined': {
      const seasonEndedAt = crew.lastSeasonId ? entry.version : crew.seasonEndedAt;
      const { campaignId, rivals = crew.rivals, reach = crew.reach } = event;
      return { ...crew, campaignId, rivals, reach, lastSeasonId: null, seasonEndedAt };
    }
    case 'CampaignLeft':
      return { ...crew, campaignId: null, lastSeasonId: null };
    case 'SeasonEnded': {
      const lastSeasonId = event.mayCarryOn ? event.campaignId : null;
      return { ...crew, campaignId: null, lastSeasonId, seasonEndedAt: entry.version };
    }
    case 'CrewCheckedOut':
      return { ...crew, playing: { gameId: event.gameId } };
    case 'GameCalledOff':
      return { ...crew, playing: null };
    case 'CrewCheckedIn':
      return { ...checkedIn(crew, event), games: withPlayed(crew, event, entry.at) };
    default:
      return afterStory(crew, event, entry);
  }
}

/** After these a Story move is no longer the latest thing on the sheet, so it cannot simply be undone. */
const ENDS_UNDO: readonly CrewEvent['type'][] = [
  'CrewEdited',
  'AftermathRecorded',
  'ChangeReverted',
  'GameStruck',
  'CaptivesReleased',
  'RummageSettled',
  'CrewCheckedIn',
  'SeasonEnded',
];

export function evolveOnce(before: Crew, event: CrewEvent, entry: Entry<CrewEvent>): Crew {
  const crew = apply(before, event, entry);
  const { version, byHand } = crew.sinceGame;
  const endsUndo = ENDS_UNDO.includes(event.type) || (event.type === 'CaptiveDealtWith' && event.changes.length > 0);
  return {
    ...crew,
    departures: before ? departuresAfter(before, crew, event, entry.version) : [],
    undos: endsUndo ? [] : crew.undos,
    sinceGame:
      event.type === 'CrewCheckedIn'
        ? { version: entry.version, byHand: 0 }
        : { version, byHand: byHand + Number(isByHand(event)) },
  };
}

export function evolveCrew(before: Crew | undefined, entry: Entry<CrewEvent>): Crew {
  return entry.events.reduce((crew, event) => evolveOnce(crew, event, entry), before as Crew);
}
