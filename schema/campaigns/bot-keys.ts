import { type BotKey, MAX_BOT_KEYS } from '../../src/campaign/bot-keys.ts';
import { botRightField } from '../../src/service/campaigns/bot-keys.ts';
import { builder } from '../kit/builder.ts';
import { enumOf } from '../kit/inputs.ts';
import { CampaignType } from './campaign.ts';

const BotRightType = enumOf(botRightField);

const BotKeyType = builder.objectRef<BotKey>('BotKey').implement({
  description: "A program's key, with some of an organiser's rights in one campaign. The key itself is not stored.",
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Its id, by which it is revoked.' }),
    name: t.exposeString('name', { description: 'Its name.' }),
    rights: t.expose('rights', {
      type: [BotRightType],
      description: 'What it may do.',
      extensions: { typicalLength: 4 },
    }),
    organiserId: t.exposeID('issuerId', {
      description: 'The player id of the organiser who issued it. It ends if they are removed, or move to a new key.',
    }),
    issuedAt: t.expose('issuedAt', { type: 'DateTime', description: 'When it was issued.' }),
  }),
});

builder.objectField(CampaignType, 'botKeys', (t) =>
  t.expose('botKeys', {
    type: [BotKeyType],
    nullable: true,
    description: 'Its keys for bots, oldest first. Null unless you organise it.',
    extensions: { typicalLength: MAX_BOT_KEYS },
  }),
);

builder.objectRef<{ key: string; botKey: BotKey }>('IssueBotKeyPayload').implement({
  description: 'A new key for a bot.',
  fields: (t) => ({
    key: t.exposeString('key', {
      description: 'Give it to the bot, which sends it as `Authorization: Bearer <key>`. It is shown once.',
    }),
    botKey: t.expose('botKey', { type: BotKeyType, description: 'How the campaign lists it.' }),
  }),
});
