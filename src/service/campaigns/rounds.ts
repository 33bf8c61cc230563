import { MAX_MEMBERS } from '../../campaign/places.ts';
import { currentRound, MAX_ROUNDS, type Round } from '../../campaign/rounds/round.ts';
import type { Campaign } from '../../campaign/state.ts';
import type { Crew } from '../../crew/state.ts';
import type { Option } from '../../game/move.ts';
import { defaulted, id, list, optional, required, shape, whole } from '../../kernel/fields.ts';
import { readCrew } from '../crews/views.ts';
import { inBatches } from '../request/batches.ts';
import type { Call } from '../request/call.ts';
import { withAllGames } from '../request/imported-games.ts';
import { assertStorable } from '../writes/campaign-size.ts';
import { type CampaignTurn, campaignMove } from './campaign-move.ts';
import { activeMembers } from './members.ts';

const crewIdsField = list(id, MAX_MEMBERS);
const fixtureField = shape('FixtureInput', 'Two crews that are to play each other.', {
  crewId: required(id, 'One crew.'),
  opponentId: required(id, 'The other.'),
});
const wishFields = {
  fixtures: defaulted(list(fixtureField, MAX_MEMBERS), [], 'Fixtures that it must have.'),
  byes: defaulted(crewIdsField, [], 'Crews that must have a bye.'),
};
const roundFields = { number: required(whole(1, MAX_ROUNDS), "The round's number.") };

// Loaded on first use, as it brings the matching library with it.
const decisions = () => import('../../campaign/rounds/decide.ts');

function activeCrews(call: Call): (campaign: Campaign) => Promise<Crew[]> {
  return async (campaign) =>
    withAllGames(call, campaign, await inBatches(activeMembers(campaign), ({ id: crewId }) => readCrew(call, crewId)));
}

function optionsFor(rounds: readonly (Round | undefined)[]): Option<{ number: number }>[] {
  return rounds.flatMap((round) => (round ? { label: `Round ${round.number}`, input: { number: round.number } } : []));
}

function draftOf({ campaign }: CampaignTurn): Round | undefined {
  return campaign.rounds.find(({ published }) => !published);
}

export const proposeRound = campaignMove({
  about: 'An organiser has every active crew paired for the next round, as a draft that replaces any other.',
  label: 'Pair the next round',
  kind: 'OPTIONAL',
  botRight: 'ROUNDS',
  route: ['POST', '/rounds'],
  creates: '/v1/campaigns/{id}/rounds',
  payload: 'CampaignRoundPayload',
  freeForm: true,
  fields: {
    away: defaulted(crewIdsField, [], 'Crews that cannot come. They get no fixture, and it is not a bye.'),
    ...wishFields,
  },
  offered: ({ campaign }) => activeMembers(campaign).length > 1,
  form: async (turn) => (await import('./round-forms.ts')).newRoundForm(turn),
  async decide({ call, campaign }, input) {
    assertStorable(campaign, input);
    return (await decisions()).proposeRound(campaign, activeCrews(call), input);
  },
});

export const editRound = campaignMove({
  about:
    'An organiser changes the draft, or the unplayed fixtures of the current round. Crews that are left over are paired, moving as few others as is fair.',
  label: 'Change a round',
  kind: 'CORRECTION',
  botRight: 'ROUNDS',
  route: ['PATCH', '/rounds/{number}'],
  payload: 'CampaignRoundPayload',
  freeForm: true,
  fields: {
    ...roundFields,
    away: optional(crewIdsField, 'All the crews that cannot come, in place of the earlier list.'),
    ...wishFields,
  },
  options: (turn) => optionsFor([draftOf(turn), currentRound(turn.campaign.rounds)]),
  form: async (turn, rounds) => (await import('./round-forms.ts')).roundForm(turn, rounds),
  decide: async ({ call, campaign }, input) => (await decisions()).editRound(campaign, activeCrews(call), input),
});

export const publishRound = campaignMove({
  about: 'An organiser publishes the draft. Games then find their fixtures.',
  label: 'Publish the round',
  kind: 'OPTIONAL',
  botRight: 'ROUNDS',
  route: ['POST', '/rounds/{number}/publish'],
  inputName: 'RoundInput',
  payload: 'CampaignRoundPayload',
  fields: roundFields,
  async options(turn) {
    const draft = draftOf(turn);
    return draft && !(await decisions()).publishRound(turn.campaign, draft.number).refusal ? optionsFor([draft]) : [];
  },
  decide: async ({ campaign }, { number }) => (await decisions()).publishRound(campaign, number),
});

export const removeRound = campaignMove({
  about: 'An organiser removes the last round, if it has no games.',
  label: 'Remove the last round',
  warning: ({ campaign }) => `Round ${campaign.rounds.at(-1)?.number} and its pairings are removed.`,
  kind: 'CORRECTION',
  botRight: 'ROUNDS',
  route: ['DELETE', '/rounds/{number}'],
  inputName: 'RoundInput',
  fields: roundFields,
  async options({ campaign }) {
    const last = campaign.rounds.at(-1);
    return last && !(await decisions()).removeRound(campaign, last.number).refusal ? optionsFor([last]) : [];
  },
  decide: async ({ campaign }, { number }) => (await decisions()).removeRound(campaign, number),
});
