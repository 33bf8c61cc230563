// What striking a game out of the records does to one of its crews.
import { MAX_AMOUNT } from '../kernel/fields.ts';
import { keysOf, sum } from '../kernel/words.ts';
import { BOXES_PER_CHEM, changeBoxes, doses, nameOf, RARE_CHEMS } from '../rules/chems/chems.ts';
import { type Rival, withRival } from '../rules/set-up/rivals.ts';
import { marked, withGoals } from '../rules/story/goals.ts';
import { differences } from './edit.ts';
import { AMOUNTS, type Gains, type PassedOn, reachIn } from './gains.ts';
import { FIELD_NAMES } from './history/tell.ts';
import { inOrderOfPlay } from './played.ts';
import { amountBack, type Note, type Reversal } from './reversal.ts';
import type { Crew, LastGame, Sheet } from './state.ts';
import { type CrewRecord, endingsPassedOn, reachPassedOn, reachWithout } from './succession.ts';

/** A game, as one of its crews had it. */
export interface Struck extends CrewRecord {
  readonly gameId: string;
  readonly rivalId: string;
  readonly gains: Gains;
  /** The ticks that the campaign counts for the two crews, with this game's. */
  readonly ticks: number;
  /** The opponent in the campaign's game that the crew is playing, and whether the two sheets agreed on earlier ticks. */
  readonly playing?: { readonly rivalId: string; readonly metElsewhere: boolean };
  /** For an imported game whose file did not say what it gave: the things that it may have changed, in words. */
  readonly unknown?: string;
}

export interface Strike extends Reversal {
  readonly lastGame: LastGame | null;
  readonly passedOn: readonly PassedOn[];
  /** How much more Reach the game that it is playing now earns. */
  readonly reachInPlay: number;
  /** What becomes of the game's Story Phase, in words. */
  readonly story?: string;
}

/**
 * The game's own Reach. That of a first meeting is due for as long as two crews have any tick, so it stays when the
 * first of several games is struck, and goes with the last of them.
 */
function reachToTake({
  gains: { reach = 0, firstMeeting, metElsewhere },
  ticks,
}: Pick<Struck, 'gains' | 'ticks'>): number {
  const isLast = firstMeeting ? ticks <= 1 : ticks === 1 && !metElsewhere;
  return isLast ? reach + 1 : reach;
}

/** The Reach that the crew loses in all, and what changes in that of its later games. */
export function reachAfterStrike(struck: CrewRecord & Pick<Struck, 'gameId' | 'gains' | 'ticks'>): {
  lost: number;
  passedOn: PassedOn[];
} {
  const game = struck.games.find(({ gameId }) => gameId === struck.gameId);
  const passedOn = game && struck.ticks > 0 ? reachPassedOn(struck, game) : [];
  return { lost: reachToTake(struck) - reachIn(passedOn), passedOn };
}

function less(now: number, gained: number, most: number, what: string, note: Note): number {
  return amountBack({ before: 0, after: gained, now }, most, what, note);
}

function withoutGains(now: Crew, gains: Gains, note: Note): Partial<Sheet> {
  const { name, goals = [] } = now;
  const amounts = AMOUNTS.map((field) => {
    const most = Math.max(MAX_AMOUNT, now[field]);
    return [field, less(now[field], gains[field] ?? 0, most, `${name}'s ${FIELD_NAMES[field]}`, note)];
  });
  const chems = RARE_CHEMS.reduce((boxes, chem) => {
    const found = sum((gains.rareChems ?? []).map((each) => (each.chem === chem ? each.doses : 0)));
    const { available } = doses(boxes, chem);
    const left = less(available, found, BOXES_PER_CHEM, `${name}'s ${nameOf(chem)}`, note);
    return left === available ? boxes : changeBoxes(boxes, chem, left - available);
  }, now.chems);
  const unmarked = goals.map((goal) => {
    const own = (gains.goalMarks ?? []).filter((each) => each.tier === goal.tier && each.name === goal.name);
    const what = `${name}'s count of marks for ${goal.name}`;
    return { ...goal, marks: less(goal.marks, sum(own.map(({ marks }) => marks)), MAX_AMOUNT, what, note) };
  });
  const back: Crew = { ...now, ...Object.fromEntries(amounts), chems, goals: unmarked };
  // A level that the crew is still at stays marked.
  const { goals: left = [], goalsComplete } = withGoals(now, marked(back, {}).goals ?? []);
  return { ...back, goals: left, goalsComplete };
}

/** What lasted until the crew's next game. */
function untilNextGame(now: Crew, { returned = [], craftedChems }: Gains, note: Note): Partial<Sheet> {
  const models = now.models.map((model) =>
    returned.includes(model.id) && !model.absent ? { ...model, absent: true, absentForOneGame: true as const } : model,
  );
  if (!craftedChems) return { models };
  if (!now.craftedChems?.length) return { models, craftedChems };
  note(`${now.name} has crafted Chems again since, and keeps those alone.`);
  return { models };
}

/** `isConfirmed` is false on the sheet of a crew whose present campaign does not count the game. */
function withoutTick({ rivals }: Crew, { rivalId, ticks: counted }: Struck, isConfirmed: boolean): readonly Rival[] {
  const rival = rivals.find(({ crewId }) => crewId === rivalId);
  if (!rival || counted === 0) return rivals;
  const { unconfirmed: had = 0, ...named } = rival;
  const ticks = rival.ticks - 1;
  const unconfirmed = isConfirmed ? Math.min(had, ticks) : Math.max(0, had - 1);
  return withRival(rivals, { ...named, ticks, ...(unconfirmed > 0 && { unconfirmed }) });
}

function storyAfterStrike({ name, owed }: Crew, { gameId, gains, unknown }: Struck, note: Note): string | undefined {
  const phase = owed.find(({ id }) => id === gameId);
  if (phase?.recap.length === 0) return `${name} no longer owes this game's Story Phase.`;
  if (!phase && gains.storyWaived) return `${name} had this game's Story Phase waived.`;
  if (!phase && unknown) return undefined;
  const rest = phase ? ', and owes no more of it' : '';
  const story = `${name} keeps what it did in this game's Story Phase${rest}. A revert or an edit mends that.`;
  note(story);
  return story;
}

/** A restored game has no id on a sheet, and only the game after it knows whether it was a Stand-up Fight. */
function lastGameAfter({ lastGame }: Crew, struck: Struck, isLatest: boolean): LastGame | null {
  const { gameId, gains, games, unknown } = struck;
  const wasLast = lastGame?.gameId ? lastGame.gameId === gameId : isLatest && !unknown;
  if (!wasLast) return lastGame;
  const last = inOrderOfPlay(games).findLast((game) => game.gameId !== gameId);
  if (last?.standUpFight === undefined) return gains.follows ?? null;
  return { gameId: last.gameId, standUpFight: last.standUpFight };
}

export function withoutGame(now: Crew, struck: Struck): Strike {
  const { gameId, gains, games, ticks, playing, unknown } = struck;
  const notTakenBack: string[] = [];
  const note: Note = (sentence) => notTakenBack.push(sentence);
  const game = games.find((each) => each.gameId === gameId);
  const isLatest = inOrderOfPlay(games).at(-1)?.gameId === gameId;
  const losesTick = game && ticks > 0;
  const { lost: reach, passedOn } = reachAfterStrike(struck);
  const endings = game && endingsPassedOn(struck, game);
  const changes = differences(now, {
    ...withoutGains(now, { ...gains, reach }, note),
    ...(isLatest && !endings && untilNextGame(now, gains, note)),
    rivals: withoutTick(now, struck, true),
  });
  const story = storyAfterStrike(now, struck, note);
  if (unknown) note(`${now.name} keeps its ${unknown}, as the import did not say what this game did to them.`);
  if (!isLatest) note(`${now.name} has played since, and its later games keep the Objectives that they had.`);
  return {
    changes,
    story,
    lastGame: lastGameAfter(now, struck, isLatest),
    passedOn: endings && keysOf(endings.gains).length > 0 ? [...passedOn, endings] : passedOn,
    reachInPlay: losesTick && playing ? reachWithout(game, struck, playing.rivalId, playing.metElsewhere) : 0,
    notTakenBack,
  };
}

/** The Reach of a crew that has gone on to another campaign or season is that one's to keep. The tick is the two crews'. */
export function onlyTheTick(now: Crew, struck: Struck): Strike {
  return {
    ...withoutGame(now, struck),
    changes: differences(now, { rivals: withoutTick(now, struck, false) }),
    notTakenBack: [`${now.name} has gone on to another campaign, and loses only its tick.`],
  };
}
