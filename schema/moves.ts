// The moves that are operations of their own, and the lists of legal actions that only they appear in.
import { campaignGameActions, OPERATION_MOVES, playerActions } from '../src/service/actions/actions.ts';
import { CampaignType } from './campaigns/campaign.ts';
import { CampaignActionType, PlayerActionType } from './games/legal-actions.ts';
import { builder } from './kit/builder.ts';
import { moveMutations } from './kit/roots.ts';
import { PlayerType } from './players/player.ts';

moveMutations(OPERATION_MOVES, 'GamePayload', (_, move) => move.run);

builder.objectField(PlayerType, 'legalActions', (t) =>
  t.field({
    type: [PlayerActionType],
    description: 'What you may do with no crew or campaign to do it on, such as making one.',
    extensions: { typicalLength: 6 },
    resolve: (player, _, { call }) => playerActions(call, player),
  }),
);

builder.objectField(CampaignType, 'gameActions', (t) =>
  t.field({
    type: [CampaignActionType],
    description:
      'What your key may do now to one of its games, live or past, or to a report that waits. Add the `gameId` to the input, in place of the `campaignId`.',
    args: { gameId: t.arg.id({ required: true, description: 'The game, or the `gameId` of the report.' }) },
    extensions: { typicalLength: 2 },
    resolve: ({ id }, { gameId }, { call }) => campaignGameActions(call, id, gameId),
  }),
);
