// The form of a new webhook. It loads on first use.
import { asked, type Narrowing } from '../../game/guide/narrowing.ts';

export const WEBHOOK: Narrowing = {
  usual: ['url', 'format'],
  'x-tasks': [
    {
      title: 'Add a Discord channel',
      description:
        "The channel gets a recap of each game, and each round's fixtures. For its address, in Discord: Edit Channel, Integrations, Webhooks, Copy Webhook URL.",
      fields: ['url'],
      input: { format: 'DISCORD' },
    },
  ],
  properties: { url: asked('Webhook address') },
};
