import { PLAYER_ID } from '../../game/guide/narrowing.ts';
import { accept } from '../../kernel/decision.ts';
import { Fault, hasNo } from '../../kernel/fault.ts';
import { assertFits, defaulted, id, name, optional, required, shape, withGiven } from '../../kernel/fields.ts';
import { refuse } from '../../rules/refusal.ts';
import { settingsChangeField, settingsField } from '../../rules/settings.ts';
import { issueJoinCode } from '../codes/codes.ts';
import { assertLibraryExists } from '../libraries/libraries.ts';
import { idempotencyField, operation } from '../request/call.ts';
import { CAMPAIGN, PLAYER } from '../request/kinds.ts';
import { listGift, listPossessions, noteLoss } from '../writes/possessions.ts';
import { type CampaignPayload, campaignMove } from './campaign-move.ts';
import { showCampaign } from './views.ts';

export const MAX_ORGANISERS = 20;

export const createCampaign = operation(
  shape('CreateCampaignInput', 'A new campaign.', {
    name: required(name, "The campaign's name."),
    settings: defaulted(settingsField, {}, 'Its readings of the rules, and its lists.'),
    ...idempotencyField,
  }),
  async (call, input): Promise<CampaignPayload> => {
    const { playerId } = call;
    const { name, settings } = input;
    assertFits('Settings', settings);
    await assertLibraryExists(call, settings);
    const campaignId = call.idFor('campaign', input);
    const receipt = call.receipt('createCampaign', input);
    const stream = await call.transact(async (tx) => {
      const [first] = await Promise.all([tx.creation(CAMPAIGN, campaignId, receipt), tx.find(PLAYER, playerId)]);
      if (first) return first.stream;
      await listPossessions(call, tx, playerId, [{ kind: 'campaign', id: campaignId }]);
      const joinCode = await issueJoinCode(tx, campaignId);
      return tx.create(CAMPAIGN, campaignId, {
        actor: playerId,
        receipt,
        events: [{ type: 'CampaignCreated', campaignId, name, organiserId: playerId, joinCode, settings }],
      });
    });
    return { campaign: showCampaign(call, stream) };
  },
);

export const editCampaign = campaignMove({
  about:
    'An organiser renames a campaign or changes its settings. Games that have started keep the settings that they had.',
  label: 'Change the name or settings',
  kind: 'OPTIONAL',
  route: ['PATCH', ''],
  freeForm: true,
  fields: {
    name: optional(name, 'The new name.'),
    settings: optional(settingsChangeField, 'The settings to change.'),
  },
  form: async ({ campaign }) => (await import('./settings-form.ts')).settingsForm(campaign),
  async decide({ call, campaign }, input) {
    const settings = input.settings ? withGiven(campaign.settings, input.settings) : null;
    if (settings && input.settings?.factionLibraryId === null) settings.factionLibraryId = undefined;
    assertFits('Settings', settings);
    await assertLibraryExists(call, settings);
    return input.name || settings ? accept({ type: 'CampaignEdited', name: input.name ?? null, settings }) : accept();
  },
});

export const replaceJoinCode = campaignMove({
  about: 'An organiser replaces the join code. The old one stops working.',
  label: 'Replace the join code',
  warning: ({ campaign }) => `The present join code of ${campaign.name}, and its link, stop working.`,
  kind: 'OPTIONAL',
  fields: {},
  decide: async ({ tx, campaign }) =>
    accept({ type: 'JoinCodeReplaced', joinCode: await issueJoinCode(tx, campaign.id) }),
});

const organiserFields = {
  playerId: required(id, "The player's id, which they find under `me`. It is not their key."),
};

export const addOrganiser = campaignMove({
  about: 'An organiser makes another player one too.',
  label: 'Add an organiser',
  kind: 'OPTIONAL',
  whenClosed: true,
  route: ['POST', '/organisers'],
  inputName: 'OrganiserInput',
  fields: organiserFields,
  offered: ({ campaign }) => campaign.organisers.length < MAX_ORGANISERS,
  form: () => ({ properties: { playerId: PLAYER_ID } }),
  async decide({ call, tx, campaign: { id: campaignId, organisers } }, { playerId }) {
    if (organisers.includes(playerId)) return accept();
    if (organisers.length >= MAX_ORGANISERS)
      throw new Fault('LIMIT_EXCEEDED', `A campaign has ${MAX_ORGANISERS} organisers at most.`);
    await listGift(call, tx, playerId, { kind: 'campaign', id: campaignId });
    return accept({ type: 'OrganiserAdded', playerId });
  },
});

export const removeOrganiser = campaignMove({
  about: 'An organiser removes one, or steps down.',
  label: 'Remove an organiser',
  warning: ({ campaign }) => `That player no longer organises ${campaign.name}, unless an organiser adds them again.`,
  kind: 'OPTIONAL',
  whenClosed: true,
  route: ['DELETE', '/organisers/{playerId}'],
  inputName: 'OrganiserInput',
  fields: organiserFields,
  offered: ({ campaign }) => campaign.organisers.length > 1,
  options: ({ call, campaign }) =>
    campaign.organisers.map((playerId) => ({
      label: playerId === call.viewerId ? 'Step down' : `Remove ${playerId}`,
      input: { playerId },
    })),
  // The answer to stepping down shows nothing private.
  outlivesRight: (call, { playerId }) => playerId === call.playerId,
  async decide({ campaign: { name: campaignName, organisers }, tx }, { playerId }) {
    if (!organisers.includes(playerId)) throw hasNo(campaignName, 'organiser', playerId);
    if (organisers.length === 1)
      return refuse('LAST_ORGANISER', `${campaignName} would have no organiser. Add another first.`);
    await noteLoss(tx, playerId);
    return accept({ type: 'OrganiserRemoved', playerId });
  },
});
