// A client with no word of the game in it plays whole seasons. There is no database: events are folded as the store folds them.

import assert from 'node:assert/strict';
import { expect, it, vi } from 'vitest';
import { evolveCrew } from '../../src/crew/evolve.ts';
import { sheetChanges } from '../../src/crew/history/sheet-changes.ts';
import { tellCrewEvent } from '../../src/crew/history/tell.ts';
import { assertSound, crewFields, newSheet } from '../../src/crew/sheet.ts';
import { BLANK_SHEET } from '../../src/crew/state.ts';
import { decide, withForcedSteps } from '../../src/game/decide.ts';
import { legalActions } from '../../src/game/guide/legal-actions.ts';
import { checkIn } from '../../src/game/outcome.ts';
import { evolveRecord } from '../../src/game/record.ts';
import { isOver } from '../../src/game/sides.ts';
import type { GameRecord } from '../../src/game/state.ts';
import { checkCanField, startEvents } from '../../src/game/steps/challenge.ts';
import { Fault } from '../../src/kernel/fault.ts';
import { parse, shape } from '../../src/kernel/fields.ts';
import { RULES } from '../../src/rules/rulebook.ts';
import { settingsField } from '../../src/rules/settings.ts';
import { ALL_FACILITIES } from '../../src/rules/story/facilities.ts';
import { STORY_PERKS } from '../../src/rules/story/perks.ts';
import { decideStory, STORY_MOVES } from '../../src/story/moves.ts';
import { storyActions, viewStory } from '../../src/story/view.ts';
import { fill, fits } from '../game/guide/fill-form.ts';
import { randomPlayer } from '../game/random-play.ts';
import { INPUTS } from '../game/table.ts';
import { profiled, SAMPLE_QUEST, SAMPLE_TABLES } from './samples.ts';

vi.setConfig({ testTimeout: 300_000 });

const STORY_INPUTS = Object.fromEntries(
  Object.entries(STORY_MOVES).map(([name, { fields }]) => [name, shape(name, name, fields)]),
);
const CREW = shape('Crew', 'A crew.', crewFields);
const FACTIONS = ['Brotherhood', 'Super Mutants', 'Survivors', 'Raiders', 'Samples'];
const BAD_WORDS = /undefined|null|NaN|\[object| {2}|\.\./;

/** The test's own reading of a typed change. It shares no code with the referee's. */
function addUp(ledger, { field, modelId, rivalId, position, from, to }) {
  const key = field.toLowerCase().replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  if (field === 'MODEL') {
    assert.equal(modelId in ledger.models, from !== null);
    if (to) ledger.models[modelId] = structuredClone({ ...to, ...to.special, special: undefined });
    else delete ledger.models[modelId];
  } else if (field === 'GOAL_MARKS') {
    assert.equal(ledger.goals[position].marks, from);
    ledger.goals[position].marks = to;
  } else {
    const [holder, name] = modelId ? [ledger.models[modelId], key] : rivalId ? [ledger.ticks, rivalId] : [ledger, key];
    if (field === 'SPECIAL') return Object.assign(holder, to);
    assert.deepEqual(bare(holder[name]), bare(from), field);
    holder[name] = structuredClone(to);
  }
}

/** Without whatever is blank, at any depth. */
function bare(value) {
  if (typeof value !== 'object' || value === null) return value || undefined;
  const entries = Object.entries(value).map(([key, inner]) => [key, bare(inner)]);
  const kept = entries.filter(([, inner]) => inner !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

function asLedger(crew) {
  const lines = `name faction tier reach scoutingPoints caps parts xp goalsComplete homeTurf underground facilities
    craftedChems questLine goals notes`.split(/\s+/);
  return {
    ...Object.fromEntries(lines.map((line) => [line, crew[line]])),
    rareChems: crew.chems.map(({ chem, available }) => ({ chem, doses: available })),
    ticks: Object.fromEntries(crew.rivals.map(({ crewId, ticks }) => [crewId, ticks])),
    models: Object.fromEntries(
      crew.models.map((model) => [model.id, { ...model, ...model.special, special: undefined }]),
    ),
  };
}

class Season {
  crews = {};
  ledgers = {};
  versions = {};
  made = new Set<string>();

  constructor(seed: number, hasTables: boolean) {
    this.player = randomPlayer(7919 * seed + 13);
    const { random, die } = this.player;
    const some = (list, chance: number) => list.filter(() => random() < chance);
    this.settings = parse(settingsField, { questLines: [SAMPLE_QUEST], storyTables: hasTables ? SAMPLE_TABLES : null });
    for (const id of ['red', 'blue', 'green']) {
      const weaponProfiles = [{ name: 'Pipe', type: 'Melee', test: '6S' }];
      const models = ['Boss', 'Second', 'One', 'Two', 'Three'].map((name, i) =>
        profiled(`${id} ${name}`, 20 + die() * 3, {
          rank: i < 2 ? 'CHAMPION' : 'GRUNT',
          perks: [...(i === 0 ? ['Natural Leader'] : []), ...some(Object.keys(STORY_PERKS), 0.06)],
          ...(i === 4 && random() < 0.3 ? { special: null } : { weaponProfiles }),
        }),
      );
      const input = parse(CREW, {
        name: id,
        faction: this.any(FACTIONS),
        ...{ caps: die() * 6, parts: die(), xp: die(), reach: die() - 1, scoutingPoints: die() % 4 },
        homeTurf: random() < 0.6 ? 'BOG' : null,
        facilities: some(ALL_FACILITIES, 0.25),
        rareChems: [{ chem: 'HYDRA', doses: die() % 3 }],
        models,
      });
      this.ledgers[id] = asLedger(BLANK_SHEET);
      this.commit(id, [
        { type: 'CrewCreated', crewId: id, ownerId: id, externalId: null, sheet: newSheet(id, input, []) },
      ]);
    }
  }

  any(list) {
    return list[Math.floor(this.player.random() * list.length)];
  }

  commit(id: string, events) {
    if (events.length === 0) return;
    const before = this.crews[id];
    this.versions[id] = (this.versions[id] ?? 0) + 1;
    const crew = evolveCrew(before, { version: this.versions[id], at: 0, events: JSON.parse(JSON.stringify(events)) });
    this.crews[id] = crew;
    // A Story event carries its own typed changes. Those of any other are what the history works out.
    const own = events.flatMap(({ changes }) => (Array.isArray(changes) ? changes : []));
    const isStory = !['CrewCreated', 'CrewCheckedIn'].includes(events[0].type);
    const changes = isStory ? own : sheetChanges(before ?? BLANK_SHEET, crew);
    for (const change of changes) addUp(this.ledgers[id], change);
    for (const event of events) assert.doesNotMatch(tellCrewEvent(event, id, changes) ?? '', BAD_WORDS);
    for (const balance of ['caps', 'parts', 'reach', 'scoutingPoints', 'xp'])
      assert((crew[balance] ?? 0) >= 0, balance);
    assertSound(id, crew);
  }

  playGame(gameId: string, ids: string[]) {
    const crews = ids.map((id) => this.crews[id]);
    if (crews.some(checkCanField)) return;
    let record: GameRecord;
    const commit = (events, crewId: string) => {
      record = evolveRecord(record, { version: (record?.version ?? 0) + 1, at: 0, actor: crewId, crewId, events });
    };
    const named = crews.map(({ id, name }) => ({ id, name }));
    commit(
      [{ type: 'GameChallenged', gameId, crews: named, practice: false, paper: false, settings: this.settings }],
      ids[0],
    );
    const seats = Object.fromEntries(ids.map((id) => [id, id]));
    const terms = { seats, crewVersions: [1, 1], campaignId: null, settings: null };
    commit(withForcedSteps(record.game, startEvents(record.game, crews, terms)), ids[1]);
    while (!isOver(record.game)) {
      const { mutation, crewId, input } = this.player.pick(legalActions(record));
      commit(decide(record, mutation, crewId, parse(INPUTS[mutation], input), this.player.die).events, crewId);
    }
    if (record.game.step === 'ENDED') for (const crew of crews) this.commit(crew.id, [checkIn(record.game, crew)]);
  }

  turnOf(id: string) {
    const others = Object.values(this.crews).filter((crew) => crew.id !== id);
    return { crew: this.crews[id], settings: this.settings, others, actsFor: [], isOrganiser: false };
  }

  /** Gives the refusal, if there is one. */
  send(id: string, mutation: string, input) {
    let rolled = 0;
    const dice = () => {
      rolled += 1;
      return this.player.die();
    };
    const { events, refusal, other } = decideStory(
      mutation,
      this.turnOf(id),
      parse(STORY_INPUTS[mutation], input),
      dice,
    );
    if (refusal) {
      assert.deepEqual([events, other, rolled], [[], undefined, 0], mutation);
      assert.doesNotMatch(refusal.message, BAD_WORDS);
      assert(!refusal.rule || refusal.rule in RULES);
      return refusal;
    }
    this.made.add(mutation);
    this.commit(id, events);
    if (other) this.commit(other.crewId, other.events);
    // A crew that is asked for something may answer at once.
    const asked =
      events[0]?.type === 'StoryUndoAsked' && storyActions(this.turnOf(other.crewId), ({ anyTime }) => anyTime);
    const answer = asked && this.any(asked.filter(({ options }) => options.length > 0));
    if (answer) assert.equal(this.send(other.crewId, answer.mutation, answer.options[0].input), undefined);
  }

  /** Input that only a form gives may be refused, or be bad. */
  async tryForm(id: string, action) {
    const form = await action.form();
    for (const { input } of action.freeForm ? [] : action.options) assert(fits(form, input), action.mutation);
    try {
      this.send(id, action.mutation, fill(form, this.player.random));
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
    }
  }

  /** At first it takes any action. After a while it takes only those that are awaited, and must then come to an end. */
  async playStories(id: string, fillsForms: boolean) {
    for (let moves = 0; ; moves++) {
      const turn = this.turnOf(id);
      const owes = turn.crew.owed.length > 0;
      const actions = storyActions(turn);
      if (!owes && (actions.length === 0 || this.player.random() < 0.6)) return;
      assert(moves < 400, 'The client loops.');
      if (owes) assert.doesNotMatch(viewStory(turn).prompt().text, BAD_WORDS);
      const awaited = actions.filter(({ kind }) => kind === 'AWAITED');
      assert.equal(awaited.length > 0, owes);
      const wanders = !owes || (moves < 12 && this.player.random() < 0.5);
      const rare = ({ kind }) => kind === 'CORRECTION' && this.player.random() < 0.8;
      const action = this.any(wanders ? actions.filter((each) => !rare(each)) : awaited);
      if (!action) continue;
      if (action.options.length === 0 || (fillsForms && wanders)) {
        if (fillsForms) await this.tryForm(id, action);
      } else assert.equal(this.send(id, action.mutation, this.any(action.options).input), undefined, action.mutation);
    }
  }

  async play(fillsForms: boolean) {
    const ids = Object.keys(this.crews);
    for (let round = 0; round < 5; round++) {
      this.playGame(`game ${round}`, ids.toSpliced(round % 3, 1));
      // A phase is sometimes left owed over the next game.
      for (const id of ids) if (this.player.random() < 0.8) await this.playStories(id, fillsForms);
    }
    const owes = (id: string) => this.crews[id].owed.length > 0;
    while (ids.some(owes)) await this.playStories(ids.find(owes), false);
    for (const id of ids) assert.deepEqual(bare(this.ledgers[id]), bare(asLedger(this.crews[id])));
  }
}

it('a client plays 200 seasons from legal actions alone, and each crew is the sum of its typed changes', async () => {
  const made = new Set<string>();
  for (let seed = 1; seed <= 200; seed++) {
    const season = new Season(seed, seed % 2 === 0);
    await season.play(seed % 25 < 2);
    for (const mutation of season.made) made.add(mutation);
  }
  expect(Object.keys(STORY_MOVES).filter((name) => !made.has(name))).toEqual([]);
});
