// The client plays whole seasons through the handler, with the `act` mutation. STORY_SEASONS=200 plays them all.
import { it } from 'vitest';
import { STORY_MOVES } from '../../../src/story/moves.ts';
import { exported } from '../../files/samples.ts';
import { useApi } from '../../support/api.ts';
import type { Place } from './player.ts';
import { assertWellWorded, checkedRefusal, playSeason, type World } from './season.ts';

const api = useApi();
const ACTIONS = 'legalActions { mutation crewId kind warning needsBoth freeForm options { input } }';
const FORMS = 'legalActions { mutation crewId form }';
const GAME = `version prompt { text } ${ACTIONS}`;
const CREW = `version story { prompt { text } ${ACTIONS} }`;

async function open({ settings, crews, die }): Promise<World> {
  let rolls = 0;
  const dice = () => {
    rolls += 1;
    return die();
  };
  const client = api.another({ dice });
  const organiser = await client.player();
  const { campaign, joinCode } = await client.mutate('createCampaign', { name: 'Sample', settings }, organiser.key);
  const keys = new Map<string, string>();
  for (const input of crews) {
    const { key } = await client.player();
    const { crew } = await client.mutate('createCrew', input, key, 'crew { id }');
    await client.mutate('joinCampaign', { campaignId: campaign.id, crewId: crew.id, joinCode }, key, '__typename');
    keys.set(crew.id, key);
  }
  const crewIds = [...keys.keys()];

  /** `field` is `game` or `crew`. Each answer is kept, so that a move takes one request. */
  function placeAt(field: string, id: string, selection: string, actionsIn, readForms): Place {
    let now = null;
    return {
      async actions() {
        now ??= await client[field](id, undefined, selection);
        assertWellWorded((now.story ?? now).prompt?.text ?? '');
        return actionsIn(now);
      },
      formOf: async ({ mutation, crewId }) =>
        (await readForms()).find((each) => each.mutation === mutation && each.crewId === crewId).form,
      async act({ mutation: name, crewId }, given) {
        const [input, rollsBefore] = [{ ...given, crewId, [`${field}Id`]: id }, rolls];
        const answer = await client
          .mutate('act', { name, input }, keys.get(crewId), `${field} { ${selection} } refusal { message rule }`)
          .catch(async (error) => {
            if (!['BAD_INPUT', 'NOT_FOUND', 'LIMIT_EXCEEDED'].includes(error.code)) throw error;
            return { [field]: await client[field](id, undefined, selection), refusal: error };
          });
        const changed = answer[field].version !== now.version;
        now = answer[field];
        // A game can keep the dice of a move that it refuses, such as a Rummage's.
        if (field === 'game') return answer.refusal?.message;
        return answer.refusal ? checkedRefusal(answer.refusal, { changed, rolled: rolls > rollsBefore }) : undefined;
      },
    };
  }

  async function changesOf(id: string, after?: string) {
    const page = `history(first: 100${after ? `, after: "${after}"` : ''})`;
    const fields =
      'nodes { summary changes { field modelId rivalId position from to } } pageInfo { hasNextPage endCursor }';
    const { nodes, pageInfo } = (await client.crew(id, undefined, `${page} { ${fields} }`)).history;
    for (const { summary } of nodes) assertWellWorded(summary);
    const earlier = pageInfo.hasNextPage ? await changesOf(id, pageInfo.endCursor) : [];
    return [...earlier, ...nodes.reverse().flatMap(({ changes }) => changes)];
  }

  return {
    async game(a, b) {
      const [crewId, opponentId] = [crewIds[a], crewIds[b]];
      const answer = 'game { id } refusal { code }';
      const { game, refusal } = await client.mutate('startGame', { crewId, opponentId }, keys.get(crewId), answer);
      if (refusal?.code === 'NO_AVAILABLE_MODEL') return undefined;
      await client.mutate('acceptGame', { gameId: game.id, crewId: opponentId }, keys.get(opponentId), '__typename');
      const forms = async () => (await client.game(game.id, undefined, FORMS)).legalActions;
      return placeAt('game', game.id, GAME, ({ legalActions }) => legalActions, forms);
    },
    storyOf(crew) {
      const [id, key] = [crewIds[crew], keys.get(crewIds[crew])];
      // Between phases the crew's own list has the Story moves, among others that would take it out of the season.
      const between = async (selection: string) =>
        (await client.crew(id, key, selection)).legalActions.filter(({ mutation }) => mutation in STORY_MOVES);
      const forms = async () =>
        (await client.crew(id, key, `story { ${FORMS} }`)).story?.legalActions ?? between(FORMS);
      return placeAt('crew', id, CREW, ({ story }) => story?.legalActions ?? between(ACTIONS), forms);
    },
    owes: async (crew) => (await client.crew(crewIds[crew], undefined, 'owesAftermath')).owesAftermath,
    async recordOf(crew) {
      const id = crewIds[crew];
      const { models, rivals } = await client.crew(id, undefined, 'models { id } rivals { crewId ticks }');
      const [sheet] = (await exported(client, 'exportCrew', id)).crews;
      const withIds = sheet.models.map((model, i) => ({ ...model, ...models[i] }));
      return { crew: { ...sheet, rivals, models: withIds }, changes: await changesOf(id) };
    },
  };
}

const seeds = Array.from({ length: Number(process.env.STORY_SEASONS ?? 4) }, (_, i) => i + 1);

it.each(seeds)(
  'a client plays season %i from legal actions alone, and each crew is the sum of its typed changes',
  { timeout: 300_000 },
  (seed) => playSeason(seed, open),
);
