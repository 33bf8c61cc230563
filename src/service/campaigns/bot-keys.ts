import { type BotKey, type BotRight, MAX_BOT_KEYS } from '../../campaign/bot-keys.ts';
import { accept } from '../../kernel/decision.ts';
import { badInput, Fault, hasNo } from '../../kernel/fault.ts';
import { choice, id, list, name, required, shape } from '../../kernel/fields.ts';
import { ownNameKey } from '../../kernel/words.ts';
import { idempotencyField, operation } from '../request/call.ts';
import { keyFrom, playerIdOf, withoutKeys } from '../request/keys.ts';
import { campaignMove, changeCampaign } from './campaign-move.ts';

export const botRightField = choice<BotRight>('BotRight', "A part of an organiser's rights.", {
  RESULTS: 'Record paper games, confirm or decline reports of them, and end, void or correct a game.',
  ROUNDS: 'See the draft round, and propose, edit, publish or remove a round.',
  CREWS: "Edit a crew's sheet, and record its aftermath.",
  JOIN_CODE: 'Read the join code.',
});

export const issueBotKey = operation(
  shape('IssueBotKeyInput', 'A key for a program, and what it may do.', {
    campaignId: required(id, 'The campaign.'),
    name: required(name, 'What to call it. Only organisers see it.'),
    rights: required(list(botRightField, 4, 1), 'What it may do. Reading the public view needs no key.'),
    ...idempotencyField,
  }),
  async (call, input): Promise<{ key: string; botKey: BotKey }> => {
    const seed = `${call.key} ${call.idFor('bot key', input)} ${input.campaignId}`;
    // A retry finds the same version, and so the same key. No later request can bring back one that was revoked.
    const keyAt = (version: number): string => keyFrom(`${seed} ${version}`);
    const { stream } = await changeCampaign(call, 'issueBotKey', input, {
      whenClosed: true,
      decide({ campaign: { botKeys = [] }, version }) {
        if (botKeys.length >= MAX_BOT_KEYS)
          throw new Fault('LIMIT_EXCEEDED', `A campaign has ${MAX_BOT_KEYS} keys for bots at most. Revoke one first.`);
        if (botKeys.some((other) => ownNameKey(other.name) === ownNameKey(input.name)))
          throw badInput({ path: ['name'], message: 'Another key has that name. Revoke it, or choose another.' });
        const botKey = {
          id: playerIdOf(keyAt(version + 1)),
          name: input.name,
          rights: [...new Set(input.rights)],
          issuerId: call.playerId,
          issuedAt: Date.now(),
        };
        return accept({ type: 'BotKeyIssued', botKey });
      },
    });
    return { key: keyAt(stream.version), botKey: stream.state.botKeys?.at(-1) as BotKey };
  },
);

export const revokeBotKey = campaignMove({
  about: "An organiser revokes a bot's key. It loses its rights at once, on open sockets too.",
  label: "Revoke a bot's key",
  warning: () => 'The bot loses its rights at once. This cannot be undone.',
  kind: 'OPTIONAL',
  whenClosed: true,
  route: ['DELETE', '/bot-keys/{botKeyId}'],
  fields: { botKeyId: required(id, "The key's id, from `botKeys`.") },
  offered: ({ campaign }) => !!campaign.botKeys?.length,
  options: ({ campaign: { botKeys = [] } }) =>
    botKeys.map((botKey) => ({ label: botKey.name, input: { botKeyId: botKey.id } })),
  decide({ campaign }, { botKeyId }) {
    if (!campaign.botKeys?.some((botKey) => botKey.id === botKeyId))
      throw hasNo(campaign.name, 'key for a bot', withoutKeys(botKeyId));
    return accept({ type: 'BotKeyRevoked', botKeyId });
  },
});
