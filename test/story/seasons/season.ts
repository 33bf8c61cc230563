// A seeded season of three sample crews. It only sets the crews up, and says who is at which table.
import assert from 'node:assert/strict';
import { RULES } from '../../../src/rules/rulebook.ts';
import { ALL_FACILITIES } from '../../../src/rules/story/facilities.ts';
import { STORY_PERKS } from '../../../src/rules/story/perks.ts';
import { randomPlayer } from '../../game/random-play.ts';
import { profiled, SAMPLE_QUEST, SAMPLE_TABLES } from '../samples.ts';
import { assertSumOf } from './ledger.ts';
import { type Place, playerWith } from './player.ts';

/** Where a season is played. A crew is known by its place in the list that it was made from. */
export interface World {
  /** Undefined if the two cannot play. */
  game(a: number, b: number): Promise<Place | undefined>;
  storyOf(crew: number): Place;
  owes(crew: number): Promise<boolean>;
  /** The crew as it stands, and all its typed changes. */
  recordOf(crew: number): Promise<{ crew: object; changes: object[] }>;
}

const FACTIONS = ['Brotherhood', 'Super Mutants', 'Survivors', 'Raiders', 'Samples'];
const NAMES = ['Red', 'Blue', 'Green'];
const GAMES = 4;

export function assertWellWorded(text: string) {
  assert.doesNotMatch(text, /undefined|null|NaN|\[object| {2}|\.\./);
}

/** A refusal must have changed nothing and rolled nothing. Gives its message. */
export function checkedRefusal({ message, rule }, { changed, rolled }) {
  assert.deepEqual({ changed, rolled }, { changed: false, rolled: false }, message);
  assertWellWorded(message);
  assert(!rule || rule in RULES);
  return message;
}

function drawCrew(name: string, { random, die }) {
  const some = (list, chance: number) => list.filter(() => random() < chance);
  const weaponProfiles = [{ name: 'Pipe', type: 'Melee', test: '6S' }];
  const models = ['Boss', 'Second', 'One', 'Two', 'Three'].map((role, i) =>
    profiled(`${name} ${role}`, 20 + die() * 3, {
      rank: i < 2 ? 'CHAMPION' : 'GRUNT',
      perks: [...(i === 0 ? ['Natural Leader'] : []), ...some(Object.keys(STORY_PERKS), 0.06)],
      ...(i === 4 && random() < 0.3 ? { special: null } : { weaponProfiles }),
    }),
  );
  return {
    name,
    faction: FACTIONS[die() % FACTIONS.length],
    ...{ caps: die() * 6, parts: die(), xp: die(), reach: die() - 1, scoutingPoints: die() % 4 },
    homeTurf: random() < 0.6 ? 'BOG' : null,
    facilities: some(ALL_FACILITIES, 0.25),
    rareChems: [{ chem: 'HYDRA', doses: die() % 3 }],
    models,
  };
}

/** Even seeds have tables entered. `open` makes the world, whose dice are `die`. */
export async function playSeason(seed: number, open: (terms) => Promise<World>) {
  const chance = randomPlayer(7919 * seed + 13);
  const settings = { questLines: [SAMPLE_QUEST], storyTables: seed % 2 === 0 ? SAMPLE_TABLES : null };
  const world = await open({ settings, crews: NAMES.map((name) => drawCrew(name, chance)), die: chance.die });
  // Forms are slow to check, so only some seasons fill them in.
  const play = playerWith(chance.random, seed % 25 < 3);
  const crews = [...NAMES.keys()];
  for (let round = 0; round < GAMES; round++) {
    const [a, b] = crews.toSpliced(round % crews.length, 1);
    const game = await world.game(a, b);
    if (game) await play(game, { whims: 30 });
    // The crews take turns, so a phase is sometimes left half done, and owed over the next game.
    for (const crew of [...crews, ...crews, ...crews]) await play(world.storyOf(crew), { whims: 3, leaves: 0.15 });
  }
  // One crew's phase can make another owe a Captive Action.
  for (const crew of [...crews, ...crews]) await play(world.storyOf(crew), {});
  for (const each of crews) {
    assert(!(await world.owes(each)), 'A phase is owed, and nothing in it is awaited.');
    const { changes, crew } = await world.recordOf(each);
    assertSumOf(changes, crew);
  }
}
