import { checkComplete, MAX_PLACES } from '../../../campaign/places.ts';
import { placeOf, rowsOf } from '../../../campaign/state.ts';
import { modelChoices, type Narrowing, someOf } from '../../../game/guide/narrowing.ts';
import { accept, refused } from '../../../kernel/decision.ts';
import { badInput, hasNo } from '../../../kernel/fault.ts';
import { defaulted, flag, id, list, name, optional, reason, required } from '../../../kernel/fields.ts';
import { type CampaignTurn, campaignMove } from '../campaign-move.ts';
import { checkFinished, checkNoneOwed, closing, closingAndCarryingOn, endSeason } from './closing.ts';

const waiverField = {
  waiveAftermaths: optional(flag, 'Close it though crews still owe a Story Phase. They lose those.'),
};

function waiverForm({ campaign }: CampaignTurn): Narrowing {
  const owed = checkNoneOwed(campaign, false);
  return { properties: { waiveAftermaths: owed ? { title: 'Waive what is owed', description: owed.message } : null } };
}

export const closeCampaign = campaignMove({
  about:
    'An organiser ends the season for good. Its standings, games and export stay as they are, and its crews are free.',
  label: 'Close the season',
  warning: ({ campaign }) =>
    `The standings of ${campaign.name} become final, and its crews are free to join another campaign. This cannot be undone.`,
  kind: 'OPTIONAL',
  whenClosed: true,
  route: ['POST', '/close'],
  inputName: 'CloseCampaignInput',
  fields: {
    ...waiverField,
    abandonImport: optional(flag, 'Close it though it is only partly imported. The rest can then never be added.'),
  },
  closed: ({ campaign }) => (campaign.isIncomplete ? undefined : checkFinished(campaign)),
  form: (turn) => ({
    properties: { ...waiverForm(turn).properties, abandonImport: turn.campaign.isIncomplete ? {} : null },
  }),
  offered: ({ campaign }) => !campaign.closedAt,
  async decide({ tx, campaign }, { waiveAftermaths, abandonImport }) {
    const broken = (abandonImport ? undefined : checkComplete(campaign)) ?? checkNoneOwed(campaign, waiveAftermaths);
    return broken ? refused(broken) : accept(...(await closing(tx, campaign)));
  },
  steps: ({ tx, campaign }) => endSeason(tx, campaign).then(() => undefined),
});

export const startNextSeason = campaignMove({
  about:
    'An organiser closes the season, if it is open, and gets the next, with the same settings, organisers and active crews.',
  label: 'Start the next season',
  warning: ({ campaign }) =>
    campaign.closedAt ? undefined : `${campaign.name} closes, and its standings become final. This cannot be undone.`,
  kind: 'OPTIONAL',
  whenClosed: true,
  route: ['POST', '/next-season'],
  creates: '/v1/campaigns/{campaign.id}',
  fields: {
    name: required(name, "The new season's name."),
    resetReach: defaulted(flag, false, 'Every crew starts it with no Reach. Otherwise sheets carry over unchanged.'),
    ...waiverField,
  },
  closed: ({ campaign }) => checkComplete(campaign) ?? checkFinished(campaign),
  form: waiverForm,
  offered: ({ campaign }) => !campaign.nextSeason,
  decide: closingAndCarryingOn,
  steps: ({ tx, campaign }) => endSeason(tx, campaign).then(() => campaign.nextSeason?.campaignId),
});

export const removeFromStandings = campaignMove({
  about: 'An organiser removes the rows of crews that have left, such as one that joined by mistake.',
  label: 'Remove crews that have left',
  warning: () => 'Their rows leave the standings. This cannot be undone.',
  kind: 'CORRECTION',
  fields: {
    crewIds: required(list(id, MAX_PLACES, 1), 'The crews. Their games stay, unless those are struck.'),
    reason: optional(reason, 'Why, for the feed.'),
  },
  offered: ({ campaign }) => campaign.places.some(({ member }) => !member),
  form({ campaign }) {
    const gone = rowsOf(campaign).flatMap(({ crewId, member, left }) =>
      left ? { id: crewId, name: member.name } : [],
    );
    return { properties: { crewIds: someOf(modelChoices(gone)) } };
  },
  decide({ campaign }, input) {
    for (const [i, crewId] of input.crewIds.entries()) {
      const place = placeOf(campaign, crewId);
      if (!place) throw hasNo(campaign.name, 'crew', crewId);
      const message = `${place.member?.name} is still in the campaign. Take it out first.`;
      if (place.member) throw badInput({ path: ['crewIds', String(i)], message });
    }
    return accept({ type: 'RowsRemoved', crewIds: input.crewIds, reason: input.reason ?? null });
  },
});
