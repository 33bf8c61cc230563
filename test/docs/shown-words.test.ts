// The sources do not say what is filled in to a sentence, or which descriptions reach a form. So this plays, and reads
// all that the companion would show on the way.
import { expect, test } from 'vitest';
import { legalActions, whyNot } from '../../src/game/guide/legal-actions.ts';
import { promptOf } from '../../src/game/guide/prompt.ts';
import { MOVES } from '../../src/game/moves.ts';
import { isOver } from '../../src/game/sides.ts';
import { Fault } from '../../src/kernel/fault.ts';
import { forPlayers } from '../../web/play/moves/move-form.ts';
import { fill } from '../game/guide/fill-form.ts';
import { drawGames, randomPlayer, tableFor } from '../game/random-play.ts';
import { SAMPLE_QUEST, SAMPLE_TABLES } from '../story/samples.ts';
import { afterGame } from '../story/support.ts';
import { useApi } from '../support/api.ts';
import { hasProgrammersWords } from './programmers-words.ts';

const api = useApi();

const AN_ID = /\b[0-9a-f]{24}\b/;

/** A title that is only a field's name with a capital. */
const A_FIELD = /^(Id|Url|Xp|Special|External|Expected Version)$/;

/** A choice's description is shown whole, and any other without the sentences that are for developers. */
function wordsIn(value, name = '', isChoice = false): string[] {
  if (typeof value === 'string') {
    if (name === 'description') return [isChoice ? value : forPlayers(value)];
    return /^(label|title|warning|text|message|summary|recap)$/.test(name) ? [value] : [];
  }
  if (typeof value !== 'object' || !value || value.readOnly || name === 'input' || name === 'const') return [];
  return Object.entries(value).flatMap(([key, part]) =>
    Array.isArray(value)
      ? wordsIn(part, name, isChoice)
      : wordsIn(part, key, /^(options|oneOf)$/.test(key) || (isChoice && key === 'description')),
  );
}

function expectPlain(shown: Set<string>, atLeast: number) {
  expect(shown.size).toBeGreaterThan(atLeast);
  expect([...shown].filter((text) => hasProgrammersWords(text) || AN_ID.test(text) || A_FIELD.test(text))).toEqual([]);
}

test("a game's prompts, log, legal actions, forms and refusals are in a player's words", async () => {
  const shown = new Set<string>();
  const read = (value) => wordsIn(value).map((text) => shown.add(text));
  for (const drawn of drawGames(28, 15)) {
    const [table, player] = [tableFor(drawn), randomPlayer(drawn.seed)];
    while (!isOver(table.game)) {
      const actions = legalActions(table.record);
      const { mutation, crewId, input } = player.pick(actions);
      read([actions, promptOf(table.record, actions), { text: table.told }]);
      read(Object.keys(MOVES).map((name) => ({ text: whyNot(table.record, crewId, name) })));
      // Input at random is mostly refused, and is tried on a copy so that the game goes on.
      const other = actions[Math.floor(player.random() * actions.length)];
      const form = await other.form();
      const copy = Object.assign(Object.create(table), { log: [...table.log] });
      try {
        read([form, copy.try(other.crewId, other.mutation, fill(form, player.random)).refusal, { text: copy.told }]);
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        read(error.problems.length > 0 ? error.problems : { message: error.message });
      }
      table.do(crewId, mutation, input);
    }
  }
  expectPlain(shown, 500);
});

test("so are a Story Phase's, a crew's, a campaign's and a player's, with the history and the feed", async () => {
  const FIELDS = '{ mutation kind label description warning form options { label description input } }';
  const ACTIONS = `legalActions ${FIELDS}`;
  const CREW = `${ACTIONS} story { recap prompt { text } ${ACTIONS} } history(first: 3) { nodes { summary } }`;
  const shown = new Set<string>();
  const read = (value) => wordsIn(value).map((text) => shown.add(text));
  const { random } = randomPlayer(28);
  const any = (list) => list[Math.floor(random() * list.length)];
  const stock = { xp: 9, caps: 200, parts: 30, reach: 9, faction: 'Raiders', facilities: ['TRADER_OUTPOST'] };
  for (const storyTables of [null, SAMPLE_TABLES]) {
    const settings = { storyTables, questLines: [SAMPLE_QUEST] };
    const { red, blue, organiser, campaignId, gameId, paper } = await afterGame(api, {
      red: stock,
      blue: stock,
      settings,
    });
    for (let step = 0; step < 40; step++) {
      const { key, crewId } = any([red, blue]);
      const crew = await api.crew(crewId, key, CREW);
      read(crew);
      if (!crew.story) await paper();
      const action = any(crew.story?.legalActions.filter(({ options }) => options.length > 0) ?? []);
      if (!action) continue;
      const input = { crewId, ...any(action.options).input };
      read(await api.mutate(action.mutation, input, key, 'refusal { message }'));
    }
    await api.mutate('proposeRound', { campaignId }, organiser.key, '__typename');
    read(await api.campaign(campaignId, organiser.key, `${ACTIONS} feed(first: 200) { nodes { summary } }`));
    read(await api.campaign(campaignId, organiser.key, `gameActions(gameId: "${gameId}") ${FIELDS}`));
    for (const { key } of [red, blue, organiser]) read(await api.query(`{ me { ${ACTIONS} toDo { text } } }`, {}, key));
  }
  expectPlain(shown, 300);
});
