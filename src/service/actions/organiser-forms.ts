// The forms of the moves in organiser.ts. It loads on first use.
import type { BotRight } from '../../campaign/bot-keys.ts';
import { asked, type Narrowing, someOf } from '../../game/guide/narrowing.ts';
import type { CampaignTurn } from '../campaigns/campaign-move.ts';
import { type Holder, holdersOf, MAX_CLAIM_CODES } from '../players/claim-codes.ts';

const RIGHTS: Readonly<Record<BotRight, string>> = {
  RESULTS: 'Post results',
  ROUNDS: 'Pair rounds',
  CREWS: 'Edit crews',
  JOIN_CODE: 'Read the join code',
};

export const BOT_KEY: Narrowing = {
  properties: {
    name: asked("The bot's name", 'Only organisers see it.'),
    rights: {
      ...asked('It may'),
      ...someOf(Object.entries(RIGHTS).map(([right, title]) => ({ const: right, title }))),
    },
  },
};

function holderChoice({ crewId, name, isOrganiser, hasCode }: Holder): Narrowing {
  const holder = isOrganiser ? 'With an organiser' : 'Claimed';
  const warnings = [
    ...(hasCode ? ['The codes that were made before stop working'] : []),
    ...(isOrganiser ? [] : ['Whoever has the new code can take the crew from its player']),
  ];
  return { const: crewId, title: `${name} · ${hasCode ? 'Code not yet used' : holder}`, 'x-warnings': warnings };
}

/** It starts with the crews that nobody has been sent a code for. */
export async function claimCodesForm({ call, campaign }: CampaignTurn): Promise<Narrowing> {
  const holders = (await holdersOf(call, campaign.id)) ?? [];
  const waiting = holders.filter(({ isOrganiser, hasCode }) => isOrganiser && !hasCode).slice(0, MAX_CLAIM_CODES);
  return {
    description: "Whoever has a crew's code can take it, once. Pick a claimed crew if its player has lost their key.",
    required: ['crewIds'],
    properties: {
      crewIds: {
        ...asked('Crews'),
        ...someOf(holders.map(holderChoice), MAX_CLAIM_CODES),
        default: waiting.length > 0 ? waiting.map(({ crewId }) => crewId) : undefined,
      },
      restorePlayer: asked(
        'The player has lost their key',
        'One code then brings back all of their crews here, with their games, even in mid-game.',
      ),
    },
  };
}
