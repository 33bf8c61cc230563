import { MAX_TICKS } from '../../crew/sheet.ts';
import { BLANK_SHEET, type Crew, type Sheet } from '../../crew/state.ts';
import { MAX_AMOUNT } from '../../kernel/fields.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { count } from '../../kernel/words.ts';
import { refusal } from '../../rules/refusal.ts';
import { isAvailable } from '../../rules/roster.ts';
import {
  type RivalSheet,
  reachForMeeting,
  ticksAfterMeeting,
  unconfirmedAfterMeeting,
} from '../../rules/set-up/rivals.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../rules/settings.ts';
import { allBoxes } from '../../rules/story/crafted.ts';
import { forGames } from '../../rules/story/fields.ts';
import type { EventOf, GameEvent, Handlers } from '../events.ts';
import { BLANK_SIDE_SHEET } from '../sheet/state.ts';
import { crewName, withSides } from '../sides.ts';
import type { CrewCopy, Game, Named, Side } from '../state.ts';

export type Entrant = Sheet & RivalSheet & Partial<Pick<Crew, 'owed' | 'sinceGame'>>;

function arriving(
  crew: CrewCopy,
): Pick<Side, 'name' | 'crew' | 'reach' | 'caps' | 'parts' | 'scoutingPoints' | 'chems'> {
  const { name, reach, caps, parts, scoutingPoints } = crew;
  return { name, crew, reach, caps, parts, scoutingPoints, chems: allBoxes(crew) };
}

function newSide({ id, name }: Named): Side {
  return {
    crewId: id,
    ...arriving({ ...BLANK_SHEET, name }),
    ployTokens: 0,
    rollOffDie: null,
    role: null,
    leaderId: null,
    gainedNaturalLeader: false,
    objectiveDie: null,
    objectiveKept: false,
    homeTurfPloy: null,
    ploysUsed: [],
    terrainFinished: [],
    sittingOut: null,
    budgetDie: null,
    sealed: null,
    hires: [],
    corner: null,
    positions: {},
    repositioned: [],
    freeRepositions: 0,
    informantLuck: null,
    repositioningFinished: false,
    calmexTaken: 0,
    sheet: BLANK_SIDE_SHEET,
  };
}

export function newGame({ gameId, crews, practice, paper, settings }: EventOf<'GameChallenged'>): Game {
  return {
    id: gameId,
    step: 'CHALLENGE',
    practice,
    paper,
    campaignId: null,
    settings: settings ?? DEFAULT_SETTINGS,
    sides: [newSide(crews[0]), newSide(crews[1])],
    ticks: 0,
    raid: null,
    raidBought: null,
    objective: null,
    attackerId: null,
    homeCrewId: null,
    hazardDie: null,
    hazardRerolled: false,
    hazard: null,
    standUpFight: false,
    pool: {},
    poolExtended: false,
    terrain: [],
    tokens: [],
    tokensMade: 0,
    idSeries: 0,
    lastTurn: null,
    revealed: false,
    round: 0,
    roundsLeft: 0,
    rummage: null,
    offer: null,
    result: null,
  };
}

/** A challenge copies nothing, so its sides are shown from the crews as they are now. */
export function withCrews(game: Game, crews: readonly [CrewCopy, CrewCopy]): Game {
  return withSides(game, (_, i) => arriving(crews[i]));
}

export function checkCanField({ name, models }: Sheet): Refusal | undefined {
  if (models.some(isAvailable)) return undefined;
  return refusal('NO_AVAILABLE_MODEL', `${name} has no model that is not Absent, so it cannot play.`, 'NEEDS_A_MODEL');
}

export const ACCEPT_GAME = 'Accepts a challenge, which checks both crews out and starts Step 1.';

export function checkAcceptance({ step, sides }: Game, crewId: string): Refusal | undefined {
  if (step !== 'CHALLENGE') return refusal('WRONG_STEP', `This challenge is no longer open: the game is at ${step}.`);
  if (crewId === sides[1].crewId) return undefined;
  return refusal('NOT_YOUR_MOVE', `${sides[0].name} made this challenge, so it is for ${sides[1].name} to accept.`);
}

export function copyOf(sheet: Entrant): CrewCopy {
  const { name, faction, tier, reach, scoutingPoints, caps, parts, goalsComplete, homeTurf, chems, models } = sheet;
  const lines = models.map(({ notes: _, extras: __, ...model }) => model);
  const standing = { name, faction, tier, reach, scoutingPoints, caps, parts, goalsComplete, homeTurf };
  const { facilities, craftedChems, owed, sinceGame } = sheet;
  return {
    ...standing,
    chems,
    models: lines,
    ...(facilities && { facilities }),
    ...(craftedChems && { craftedChems }),
    ...(owed?.length && { storiesOwed: owed.length }),
    ...(sinceGame?.byHand && { changesByHand: sinceGame.byHand }),
  };
}

/** A sentence for each crew that sits down with a Story Phase owed. */
export function tellOwed(crews: readonly CrewCopy[]): string[] {
  return crews.flatMap(({ name, storiesOwed }) =>
    storiesOwed ? `${name} still owes ${count(storiesOwed, 'Story Phase')}.` : [],
  );
}

export type StartTerms = Omit<EventOf<'GameStarted'>, 'type' | 'crews'>;

export function startEvents(game: Game, [a, b]: readonly [Entrant, Entrant], terms: StartTerms): GameEvent[] {
  const settings: Settings = terms.settings ?? game.settings;
  const ticks = Math.min(MAX_TICKS, ticksAfterMeeting(a, b));
  const unconfirmed = Math.min(ticks - 1, unconfirmedAfterMeeting(a, b));
  const reachGained = (own: Entrant, other: Entrant): number =>
    own.reach < MAX_AMOUNT ? reachForMeeting(own, other, settings) : 0;
  return [
    {
      type: 'GameStarted',
      crews: [copyOf(a), copyOf(b)],
      ...terms,
      settings: terms.settings && forGames(terms.settings),
    },
    {
      type: 'RivalsChosen',
      ticks,
      ...(unconfirmed && { unconfirmed }),
      reachGained: [reachGained(a, b), reachGained(b, a)],
    },
  ];
}

export const challengeEvents: Handlers<'GameChallenged' | 'StartCancelled' | 'GameStarted' | 'SeatMoved'> = {
  GameChallenged: {
    tell: ({ crews: [a, b], practice, paper }) =>
      paper
        ? `${a.name} and ${b.name} played on paper.`
        : `${a.name} challenges ${b.name}${practice ? ' to a practice game' : ''}.`,
  },
  StartCancelled: { tell: () => 'The start did not go through. The challenge can be accepted again.' },
  GameStarted: {
    evolve: (game, { crews, campaignId, settings }) => ({
      ...withCrews(game, crews),
      step: 'CHOOSE_RIVALS',
      campaignId,
      settings: settings ?? game.settings,
    }),
    tell: ({ crews }, { paper }) =>
      [`${crews[0].name} faces ${crews[1].name}.`, ...(paper ? [] : tellOwed(crews))].join(' '),
  },
  SeatMoved: {
    tell: ({ crewId }, game) => `The player of ${crewName(game, crewId)} moves to a new key.`,
  },
};
