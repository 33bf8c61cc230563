// All that can be followed but a game.
import { readCampaign } from '../../src/service/campaigns/views.ts';
import { readCrew } from '../../src/service/crews/views.ts';
import { readMe } from '../../src/service/players/accounts.ts';
import { CampaignType } from '../campaigns/campaign.ts';
import { CrewType } from '../crews/crew.ts';
import { builder } from '../kit/builder.ts';
import { PlayerType } from '../players/player.ts';
import { byId, read, subscribe } from './following.ts';

byId(
  'crew',
  CrewType,
  readCrew,
  'A crew after each change to its sheet. For what happens to it in a game, follow the game.',
);
byId(
  'campaign',
  CampaignType,
  readCampaign,
  'A campaign after each change, such as an entry in its `feed` or a new round.',
);
builder.subscriptionField('me', (t) =>
  t.field({
    type: PlayerType,
    description:
      'You, after a challenge, the start or end of one of your `games`, or a crew or campaign that you make, are given or lose.',
    subscribe: subscribe as never,
    resolve: (_, __, context) => read(context, { kind: 'player', id: context.call.playerId }, readMe),
  }),
);
