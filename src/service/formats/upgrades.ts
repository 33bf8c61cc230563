// Gives the events of formats 1 and 2 today's shape, as they are read. No stored item is ever rewritten. An event
// that has only gained optional fields needs nothing here.

import { importedGameId } from '../../campaign/imported-ids.ts';
import type { Round } from '../../campaign/rounds/round.ts';
import type { GameSummary } from '../../campaign/state.ts';
import { DEFAULT_SETTINGS } from '../../rules/settings.ts';
import type { Commit } from '../../store/item.ts';
import type { StreamKind } from '../../store/stream.ts';

/** An event as it was stored. */
export interface OldEvent {
  readonly type: string;
  readonly [field: string]: unknown;
}

/** `dropped` are its events that have no counterpart today. A migration still reads them. */
export interface OldCommit extends Commit<OldEvent> {
  readonly dropped?: readonly OldEvent[];
}

/** Null drops the event. */
type Upgrade = (event: OldEvent, commit: Commit, streamId: string) => OldEvent | null;

const renamed =
  (type: string): Upgrade =>
  (event) => ({ ...event, type });

// The id of an imported game did not name its campaign, and so led nowhere.
const withFindableGame: Upgrade = (event, _, campaignId) => {
  const game = event.game as GameSummary;
  return game.imported ? { ...event, game: { ...game, gameId: importedGameId(campaignId, game.gameId) } } : event;
};

const withFindableFixtures: Upgrade = (event, _, campaignId) => {
  const round = event.round as Round;
  const fixtures = round.fixtures.map(({ game, ...fixture }) => ({
    ...fixture,
    game: game && { ...game, gameId: importedGameId(campaignId, game.gameId) },
  }));
  return { ...event, round: { ...round, fixtures } };
};

const UPGRADES: Readonly<Record<string, Readonly<Record<string, Upgrade>>>> = {
  game: {
    // Only a player's report of a paper game made a challenge with no actor.
    GameChallenged: (event, { actor }) => (event.paper && !actor ? { ...event, reported: true } : event),
    GameStarted: ({ claims, ...event }) => ({ ...event, crewVersions: claims }),
  },
  crew: {
    CrewClaimed: renamed('CrewCheckedOut'),
    // Only the game's own stream had the date of a paper game.
    CrewCheckedIn: (event) => ({ ...event, dateUnknown: true }),
    ClaimReleased: renamed('GameCalledOff'),
  },
  campaign: {
    // In format 1, only organisers entered paper games and corrected results.
    GameStarted: (event) => ({ byOrganiser: (event.game as { paper: boolean }).paper, ...event }),
    ResultCorrected: (event) => ({ byOrganiser: true, ...event }),
    GameImported: withFindableGame,
    GameStruck: withFindableGame,
    RoundImported: withFindableFixtures,
    PlacesReserved: () => null,
    RivalrySet: () => null,
  },
  player: {
    HoldingsListed: ({ holdings }) => ({ type: 'PossessionsListed', possessions: holdings }),
    HoldingsMoved: renamed('PossessionsMoved'),
  },
};

/** A setting that is newer than the event takes its default. */
function withAllSettings(event: OldEvent): OldEvent {
  return event.settings ? { ...event, settings: { ...DEFAULT_SETTINGS, ...event.settings } } : event;
}

export function upgrade({ name }: StreamKind<unknown, unknown>, id: string, commit: Commit): OldCommit {
  const events: OldEvent[] = [];
  const dropped: OldEvent[] = [];
  for (const stored of commit.events as OldEvent[]) {
    const change = UPGRADES[name]?.[stored.type];
    const event = change ? change(stored, commit, id) : stored;
    if (event) events.push(withAllSettings(event));
    else dropped.push(stored);
  }
  return dropped.length > 0 ? { ...commit, events, dropped } : { ...commit, events };
}
