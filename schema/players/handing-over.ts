import { MAX_MEMBERS } from '../../src/campaign/places.ts';
import { type ClaimCode, type Holder, holdersOf } from '../../src/service/players/claim-codes.ts';
import { CampaignType } from '../campaigns/campaign.ts';
import { builder } from '../kit/builder.ts';
import { REFUSAL_FIELD } from '../kit/refusal.ts';

export const ClaimCodeType = builder.objectRef<ClaimCode>('ClaimCode').implement({
  description: 'The code with which a player takes one crew.',
  fields: (t) => ({
    crewId: t.exposeID('crewId', { description: 'The crew.' }),
    name: t.exposeString('name', { description: 'Its name.' }),
    code: t.exposeString('code', {
      nullable: true,
      description:
        'Give it to that player alone. It is not stored, and so is shown once. Null if there is an obstacle.',
    }),
    obstacle: t.expose('obstacle', { ...REFUSAL_FIELD, description: 'Why it has no code: a live game, for one.' }),
  }),
});

builder.objectRef<{ codes: ClaimCode[] }>('CreateClaimCodesPayload').implement({
  description: 'New claim codes.',
  fields: (t) => ({
    codes: t.expose('codes', {
      type: [ClaimCodeType],
      description: 'One for each crew.',
      extensions: { typicalLength: MAX_MEMBERS },
    }),
  }),
});

const HolderType = builder.objectRef<Holder>('Holder').implement({
  description: "Who holds one of a campaign's crews.",
  fields: (t) => ({
    crewId: t.exposeID('crewId', { description: 'The crew.' }),
    name: t.exposeString('name', { description: 'Its name.' }),
    isOrganiser: t.exposeBoolean('isOrganiser', { description: 'An organiser holds it, as after an import.' }),
    hasCode: t.exposeBoolean('hasCode', { description: 'A claim code has been made for it, and not used.' }),
  }),
});

builder.objectField(CampaignType, 'holders', (t) =>
  t.field({
    type: [HolderType],
    nullable: true,
    description: 'Who holds each active crew. It reads every crew. Null unless you organise the campaign.',
    extensions: { typicalLength: MAX_MEMBERS },
    resolve: ({ id }, _, { call }) => holdersOf(call, id),
  }),
);
