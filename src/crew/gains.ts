// What each game did to a crew, worked out from the crew's history. A strike takes it back, and an export carries it.
import type { Entry } from '../kernel/decision.ts';
import { sum } from '../kernel/words.ts';
import { type Doses, doses, RARE_CHEMS } from '../rules/chems/chems.ts';
import { goalsOfTier } from '../rules/story/goals.ts';
import type { CrewEvent } from './events.ts';
import { evolveOnce } from './evolve.ts';
import type { Crew, LastGame } from './state.ts';

export const AMOUNTS = ['reach', 'caps', 'parts', 'scoutingPoints'] as const;

export interface GoalMarks {
  readonly tier: number;
  readonly name: string;
  readonly marks: number;
}

/** An amount is negative for what was spent. What did not change is left out. */
export interface Gains extends Partial<Pick<Crew, (typeof AMOUNTS)[number]>> {
  /** It gave the Reach of a first meeting, which `reach` leaves out. False once an earlier game has taken that over. */
  readonly firstMeeting?: boolean;
  /** The two sheets agreed on earlier games, which the campaign does not count and gave no Reach for. */
  readonly metElsewhere?: true;
  readonly rareChems?: readonly Doses[];
  /** The Tier whose Goals the crew played it for, if it had any. */
  readonly goalTier?: number;
  readonly goalMarks?: readonly GoalMarks[];
  /** The crafted doses that lasted until this game. */
  readonly craftedChems?: readonly Doses[];
  /** The models whose absence for one game it ended. */
  readonly returned?: readonly string[];
  /** The crew's latest game until this one. */
  readonly follows?: LastGame;
  /** Its Story Phase was waived before any of it was played. */
  readonly storyWaived?: true;
}

/** A change that a strike or a backdated game makes to what a game gave. It is added to that game's own gains. */
export interface PassedOn {
  readonly gameId: string;
  readonly gains: Gains;
}

export function reachIn(passedOn: readonly PassedOn[]): number {
  return sum(passedOn.map(({ gains }) => gains.reach ?? 0));
}

export function withoutBlanks(gains: { readonly [Field in keyof Gains]: Gains[Field] | false | null }): Gains {
  return Object.fromEntries(Object.entries(gains).filter(([, value]) => (Array.isArray(value) ? value.length : value)));
}

/** Both together. A game can go on giving after its end, as with a Rummage that it left open. */
export function addGains(first: Gains, later: Gains = {}): Gains {
  const both = <Item>(pick: (gains: Gains) => readonly Item[] | undefined): Item[] =>
    [first, later].flatMap((gains) => pick(gains) ?? []);
  const gains = withoutBlanks({
    ...first,
    ...later,
    ...Object.fromEntries(AMOUNTS.map((amount) => [amount, (first[amount] ?? 0) + (later[amount] ?? 0)])),
    rareChems: both(({ rareChems }) => rareChems),
    goalMarks: both(({ goalMarks }) => goalMarks),
    returned: [...new Set(both(({ returned }) => returned))],
  });
  // The sum may yet be added to what a file said of the game, so it must still say that the flag has gone.
  return (later.firstMeeting ?? first.firstMeeting) === false ? { ...gains, firstMeeting: false } : gains;
}

function gainedBetween(before: Crew, after: Crew): Gains {
  const rareChems = RARE_CHEMS.map((chem) => ({
    chem,
    doses: doses(after.chems, chem).available - doses(before.chems, chem).available,
  }));
  const goalMarks = (after.goals ?? []).map(({ tier, name, marks }, i) => ({
    tier,
    name,
    marks: marks - (before.goals?.[i]?.marks ?? 0),
  }));
  return {
    ...Object.fromEntries(AMOUNTS.map((amount) => [amount, after[amount] - before[amount]])),
    rareChems: rareChems.filter((change) => change.doses !== 0),
    goalMarks: goalMarks.filter(({ marks }) => marks !== 0),
  };
}

function byGame(passedOn: readonly PassedOn[]): (readonly [string, Gains])[] {
  return passedOn.map(({ gameId, gains }) => [gameId, gains]);
}

/** What an event adds to the gains of games, by their ids. */
function gainsBy(event: CrewEvent, before: Crew, after: Crew): (readonly [string, Gains])[] {
  switch (event.type) {
    case 'CrewCheckedIn': {
      const { ticks, unconfirmed } = event.changes.rival;
      const returned = before.models.filter(({ absent }, i) => absent && !after.models[i]?.absent);
      const { passedOn = [] } = event;
      const gains = withoutBlanks({
        ...gainedBetween(before, after),
        reach: after.reach - before.reach - Number(ticks === 1) - reachIn(passedOn),
        firstMeeting: ticks === 1,
        goalTier: goalsOfTier(before).length > 0 && before.tier,
        metElsewhere: Boolean(unconfirmed),
        craftedChems: !event.backdated && before.craftedChems,
        returned: returned.map(({ id }) => id),
        follows: !event.backdated && before.lastGame,
      });
      return [[event.gameId, gains], ...byGame(passedOn)];
    }
    case 'RummageSettled':
    case 'GameRecounted':
      return [[event.gameId, gainedBetween(before, after)]];
    case 'GameStruck':
      return byGame(event.passedOn ?? []);
    case 'StoryWaived':
      return before.owed.flatMap(({ id, recap }) =>
        event.phaseIds.includes(id) && recap.length === 0 ? [[id, { storyWaived: true }] as const] : [],
      );
    case 'ChangeReverted':
      return (event.reopens ?? []).map(({ id }) => [id, { storyWaived: undefined }]);
    default:
      return [];
  }
}

export interface GainsSoFar {
  readonly crew: Crew | undefined;
  /** By the game's id. */
  readonly games: Map<string, Gains>;
}

/** Folds one more commit of the crew's history. It adds to `games` in place. */
export function withGainsOf({ crew, games }: GainsSoFar, entry: Entry<CrewEvent>): GainsSoFar {
  let before = crew as Crew;
  for (const event of entry.events) {
    const after = evolveOnce(before, event, entry);
    for (const [gameId, gains] of gainsBy(event, before, after))
      games.set(gameId, addGains(games.get(gameId) ?? {}, gains));
    before = after;
  }
  return { crew: before, games };
}
