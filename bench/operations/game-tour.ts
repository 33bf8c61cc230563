// Three games that make every move between them. Each move's input is one of its legal action's options.

import { profiledCrew } from '../inputs.ts';
import type { Given } from './interfaces.ts';
import { type Crew, newPlayer, type Tour, USUAL } from './tour.ts';

interface Shown {
  readonly id: string;
  readonly step: string;
  readonly sides: readonly { crewId: string; hasSealed: boolean }[];
  readonly legalActions: readonly { mutation: string; crewId: string; options: readonly { input: object }[] }[];
}

type Script = readonly (string | readonly [string, object])[];

const OPENING: Script = [
  ['rollOff', { die: 3 }],
  ['rollOff', { die: 6 }],
  'nominateLeader',
  'nominateLeader',
  ['rollRaidTable', { die: 4 }],
];
const WASTELAND: Script = [
  ...OPENING,
  'declineRaid',
  ['rollWastelandObjective', { die: 1 }],
  ['rollWastelandObjective', { die: 2 }],
  ['rerollWastelandObjective', { die: 3 }],
  'keepWastelandObjective',
  'nameAttacker',
  'addToPool',
  'agreeStandUpFight',
  ['rollHazard', { die: 8 }],
];

const SCRIPTS: readonly Script[] = [
  [
    ...WASTELAND,
    'keepHazard',
    'placeTerrain',
    ...['finishTerrain', 'finishTerrain', 'finishTerrain', 'finishTerrain', 'placeToken'],
    ...['confirmBattlefield', 'confirmBattlefield'],
    ...['declareSittingOut', 'declareSittingOut', 'rollBudget', 'rollBudget', 'sealPurchases', 'sealPurchases'],
    ...['chooseCorner', 'deployModels', 'reposition', 'finishRepositioning', 'finishRepositioning'],
    ...['rummage', 'rerollRummage', 'takeFind', 'spendChem', 'undo', 'usePloy', 'adjust', 'attack', 'markModel'],
    ...['setScore', 'addNote', 'pass', 'endRound', 'retreat', 'reportResult', 'endGame'],
  ],
  [...WASTELAND, ['rerollHazard', { die: 10 }], 'chooseHazard', 'voidGame', 'voidGame'],
  [
    ...OPENING,
    'payForRaid',
    'chooseRaidObjective',
    'skipSetup',
    'declineOffer',
    'skipSetup',
    'skipSetup',
    'concedeGame',
  ],
];

/** The queries that are asked just before a move, with the move's own input. */
const ASKED_BEFORE: Readonly<Record<string, readonly string[]>> = {
  sealPurchases: ['game.sides.budget', 'game.shoppingAdvice', 'game.legalActions.form'],
  rerollRummage: ['game.rummage.advice'],
  attack: [
    ...['game.attackOdds', 'game.attackProgress', 'game.chemAdvice', 'rosterAttackOdds', 'rosterChemAdvice'],
    ...['game.legalActions.form', 'game.whyNot', 'game', 'game.events'],
  ],
};

type Players = Pick<Tour, 'ask' | 'random'>;

interface Table {
  readonly game: Shown;
  /** By crew. */
  readonly keys: Readonly<Record<string, string>>;
}

async function challenge({ ask, random }: Players, models: number): Promise<Table> {
  // Equal crews with no Natural Leader bring a Roll Off and a choice of Leader.
  const crew = profiledCrew(random, models);
  const sheet = { ...crew, scoutingPoints: 9, models: crew.models.map((model) => ({ ...model, perks: ['Sprint'] })) };
  const keys: Record<string, string> = {};
  for (const { key } of [await newPlayer(ask), await newPlayer(ask)])
    keys[(await ask<{ crew: Crew }>('createCrew', sheet, key)).crew.id] = key;
  const [crewId = '', opponentId = ''] = Object.keys(keys);
  return { ...(await ask<{ game: Shown }>('startGame', { crewId, opponentId }, keys[crewId])), keys };
}

function inputFor(game: Shown, name: string): Given & { crewId: string } {
  const isSealing = name === 'sealPurchases';
  const hasSealed = (by: string): boolean => game.sides.some((side) => side.crewId === by && side.hasSealed);
  const action = game.legalActions.find(
    ({ mutation, crewId }) => mutation === name && !(isSealing && hasSealed(crewId)),
  );
  if (!action) throw new Error(`${name} is not legal at ${game.step}.`);
  // The third list has a Chem in it, to spend later.
  return { gameId: game.id, crewId: action.crewId, ...action.options[isSealing ? 2 : 0]?.input };
}

async function play({ ask }: Players, { game: start, keys }: Table, script: Script): Promise<Table> {
  let game = start;
  for (const step of script) {
    const [name, chosen] = typeof step === 'string' ? [step] : step;
    const input = { ...inputFor(game, name), ...chosen };
    const key = keys[input.crewId];
    const targetCrewId = Object.keys(keys).find((crewId) => crewId !== input.crewId);
    const asked = { ...input, id: game.id, mutation: name, targetCrewId };
    for (const field of ASKED_BEFORE[name] ?? []) await ask(field, asked, key);
    ({ game } = await ask<{ game: Shown }>(name, input, key));
  }
  return { game, keys };
}

export async function tourGames(tour: Tour): Promise<void> {
  const { ask, prepare, follow, size } = tour;
  for (const script of SCRIPTS) {
    const table = await play(tour, await challenge(tour, USUAL.models * size), ['acceptGame']);
    const input = inputFor(table.game, 'adjust');
    const key = table.keys[input.crewId] as string;
    const adjust = (): Promise<void> => prepare('adjust', input, key);
    for (let logged = 2; logged < USUAL.log * size; logged++) await adjust();
    await ask('act', { name: 'adjust', input }, key);
    await follow('game', { id: table.game.id }, key, adjust);
    await play(tour, table, script);
  }
  await ask('createDemoGame');
}

/** A game between two crews of so many models, after each move of the longest script. */
export async function* everyMoment(tour: Players, models: number): AsyncGenerator<Table> {
  let table = await challenge(tour, models);
  for (const step of ['acceptGame', ...(SCRIPTS[0] as Script)]) {
    table = await play(tour, table, [step]);
    yield table;
  }
}
