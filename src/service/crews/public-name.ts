// The name is kept with each crew, so a player chooses where it shows, and the standings need read no player.
import { playerNameText } from '../../crew/sheet.ts';
import { accept } from '../../kernel/decision.ts';
import { optional } from '../../kernel/fields.ts';
import { crewMove } from './crew-move.ts';

export const playerNameField = optional(
  playerNameText,
  'Your name, for anyone to see beside the crew and in the standings.',
);

export const setPlayerName = crewMove({
  about: 'Shows a name of your choice beside your crew. With no name, it shows none.',
  label: ({ call, crew }) => (crew.ownerId === call.viewerId ? 'Show your name' : "Take down its player's name"),
  kind: 'OPTIONAL',
  by: 'OWNER_OR_ORGANISER',
  // Only players make their own names public, but an organiser can take one down.
  onlyBy: ({ playerName }) => (playerName ? 'OWNER' : undefined),
  whenRetired: true,
  route: ['POST', '/player-name'],
  freeForm: true,
  fields: { playerName: playerNameField },
  offered: ({ call, crew }) => crew.ownerId === call.viewerId || crew.playerName !== undefined,
  form: ({ call, crew }) => ({
    properties: { playerName: crew.ownerId === call.viewerId ? { default: crew.playerName } : null },
  }),
  decide({ crew }, input) {
    const playerName = input.playerName ?? undefined;
    return crew.playerName === playerName ? accept() : accept({ type: 'PlayerNamed', playerName });
  },
});
