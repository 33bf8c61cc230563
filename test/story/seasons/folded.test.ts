// The same client plays all 200 seasons quickly, with no database: events are folded as the store folds them.

import { expect, it } from 'vitest';
import { evolveCrew } from '../../../src/crew/evolve.ts';
import { sheetChanges } from '../../../src/crew/history/sheet-changes.ts';
import { tellCrewEvent } from '../../../src/crew/history/tell.ts';
import { assertSound, crewFields, newSheet } from '../../../src/crew/sheet.ts';
import { BLANK_SHEET } from '../../../src/crew/state.ts';
import { decide, withForcedSteps } from '../../../src/game/decide.ts';
import { legalActions } from '../../../src/game/guide/legal-actions.ts';
import { checkIn } from '../../../src/game/outcome.ts';
import { evolveRecord } from '../../../src/game/record.ts';
import type { GameRecord } from '../../../src/game/state.ts';
import { checkCanField, startEvents } from '../../../src/game/steps/challenge.ts';
import { Fault } from '../../../src/kernel/fault.ts';
import { parse, shape } from '../../../src/kernel/fields.ts';
import { settingsField } from '../../../src/rules/settings.ts';
import { decideStory, STORY_MOVES } from '../../../src/story/moves.ts';
import { storyActions, viewStory } from '../../../src/story/view.ts';
import { INPUTS } from '../../game/table.ts';
import type { Place } from './player.ts';
import { assertWellWorded, checkedRefusal, playSeason, type World } from './season.ts';

const STORY_INPUTS = Object.fromEntries(
  Object.entries(STORY_MOVES).map(([name, { fields }]) => [name, shape(name, name, fields)]),
);
const CREW = shape('Crew', 'A crew.', crewFields);

/** Bad input is turned down as a broken rule is. */
function orRefusal(decided) {
  try {
    return decided();
  } catch (error) {
    if (error instanceof Fault) return { events: [], refusal: error };
    throw error;
  }
}

class FoldedWorld implements World {
  crews = {};
  versions = {};
  changes = {};
  games = 0;

  constructor({ settings, crews, die }, made: Set<string>) {
    Object.assign(this, { settings: parse(settingsField, settings), die, made, ids: crews.map(({ name }) => name) });
    for (const input of crews) {
      const { name: crewId } = input;
      const sheet = newSheet(crewId, parse(CREW, input), []);
      this.changes[crewId] = [];
      this.commit(crewId, [{ type: 'CrewCreated', crewId, ownerId: crewId, externalId: null, sheet }]);
    }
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
    this.changes[id].push(...changes);
    for (const event of events) assertWellWorded(tellCrewEvent(event, id, changes) ?? '');
    assertSound(id, crew);
  }

  async game(a: number, b: number): Promise<Place | undefined> {
    const ids = [this.ids[a], this.ids[b]];
    const crews = ids.map((id) => this.crews[id]);
    if (crews.some(checkCanField)) return undefined;
    let record: GameRecord;
    const commit = (events, crewId: string) => {
      const wasOver = record?.game.step === 'ENDED';
      record = evolveRecord(record, { version: (record?.version ?? 0) + 1, at: 0, actor: crewId, crewId, events });
      if (!wasOver && record.game.step === 'ENDED')
        for (const crew of crews) this.commit(crew.id, [checkIn(record.game, crew)]);
    };
    const challenge = { gameId: `game ${++this.games}`, crews: crews.map(({ id, name }) => ({ id, name })) };
    commit([{ type: 'GameChallenged', ...challenge, practice: false, paper: false, settings: this.settings }], ids[0]);
    const seats = Object.fromEntries(ids.map((id) => [id, id]));
    const terms = { seats, crewVersions: [1, 1], campaignId: null, settings: null };
    commit(withForcedSteps(record.game, startEvents(record.game, crews, terms)), ids[1]);
    return {
      actions: async () => legalActions(record),
      formOf: (action) => action.form(),
      act: async ({ mutation, crewId }, input) => {
        const { events, refusal } = orRefusal(() =>
          decide(record, mutation, crewId, parse(INPUTS[mutation], input), this.die),
        );
        if (events.length > 0) commit(events, crewId);
        return refusal?.message;
      },
    };
  }

  storyOf(crew: number): Place {
    const id = this.ids[crew];
    const turn = () => {
      const others = Object.values(this.crews).filter((each) => each.id !== id);
      return { crew: this.crews[id], settings: this.settings, others, actsFor: [], isOrganiser: false };
    };
    return {
      actions: async () => {
        if (await this.owes(crew)) assertWellWorded(viewStory(turn()).prompt().text);
        return storyActions(turn());
      },
      formOf: (action) => action.form(),
      act: async ({ mutation }, input) => {
        let rolled = false;
        const dice = () => {
          rolled = true;
          return this.die();
        };
        const { events, refusal, other } = orRefusal(() =>
          decideStory(mutation, turn(), parse(STORY_INPUTS[mutation], input), dice),
        );
        if (refusal) return checkedRefusal(refusal, { changed: events.length > 0 || Boolean(other), rolled });
        this.made.add(mutation);
        this.commit(id, events);
        if (other) this.commit(other.crewId, other.events);
      },
    };
  }

  async owes(crew: number) {
    return this.crews[this.ids[crew]].owed.length > 0;
  }

  async recordOf(each: number) {
    const crew = this.crews[this.ids[each]];
    const rareChems = crew.chems.map(({ chem, available }) => ({ chem, doses: available }));
    return { crew: { ...crew, rareChems }, changes: this.changes[crew.id] };
  }
}

it('a client plays 200 seasons, in which it makes every Story move', { timeout: 300_000 }, async () => {
  const made = new Set<string>();
  for (let seed = 1; seed <= 200; seed++) await playSeason(seed, async (terms) => new FoldedWorld(terms, made));
  expect(Object.keys(STORY_MOVES).filter((name) => !made.has(name))).toEqual([]);
});
