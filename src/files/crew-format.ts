// A crew in a crew file.
import { crewFields, externalIdField, MAX_MODELS, playerNameText } from '../crew/sheet.ts';
import { amount, defaulted, flag, id, list, optional, required, shape } from '../kernel/fields.ts';
import { balance, MAX_FILE_DEAD, MAX_FILE_RIVALS, model, ref, ticksField, time } from './format-fields.ts';
import { storyFields } from './story/format.ts';

const identity = {
  ref: optional(ref, 'Your own reference, by which the rest of the file names this crew. Left out, it is the name.'),
  name: crewFields.name,
};

const { captiveOf: _, ...deadModelFields } = model.entries;

const fallen = shape('Fallen', 'A dead model.', {
  model: required(shape('DeadModel', 'A model as it last was.', deadModelFields), 'The model.'),
  diedAt: required(time, 'When its death was recorded.'),
});

export const crew = shape('Crew', 'A crew as it stands between games.', {
  ...identity,
  externalId: externalIdField,
  ...crewFields,
  caps: defaulted(balance, 0, 'Caps in its Stash.'),
  parts: defaulted(balance, 0, 'Parts in its Stash.'),
  reach: defaulted(balance, 0, 'Its Reach.'),
  scoutingPoints: defaulted(balance, 0, 'Its Scouting Points.'),
  rivals: defaulted(
    list(
      shape('Rival', 'A Rival on the sheet.', {
        ref: required(ref, 'A crew in `crews` or `otherCrews`.'),
        ticks: required(ticksField, 'Games played against it.'),
        unconfirmed: optional(ticksField, "How many of those rest on this sheet's word alone."),
      }),
      MAX_FILE_RIVALS,
    ),
    [],
    'Its Rivals so far.',
  ),
  models: required(list(model, MAX_MODELS), 'Its roster.'),
  record: optional(
    shape('Record', 'A row of the standings.', {
      played: optional(amount, 'Games played, with or without a result. Left out, it is the sum of the other three.'),
      wins: defaulted(amount, 0, 'Games won.'),
      draws: defaulted(amount, 0, 'Games drawn.'),
      losses: defaulted(amount, 0, 'Games lost.'),
    }),
    'Its record in the campaign. Left out, it is counted from `games`.',
  ),
  retired: defaulted(flag, false, 'It plays no more games.'),
  settleBarred: defaulted(flag, false, 'Its last game was a Stand-up Fight, so it may not Settle.'),
  inLiveGame: defaulted(flag, false, 'It was in a game when it was exported, and is given as it was before that game.'),
  left: optional(flag, 'It has left the campaign, which keeps its row. It is given as it was when it left.'),
  fallen: optional(list(fallen, MAX_FILE_DEAD), 'Its dead, the earliest first.'),
  playerName: optional(playerNameText, "Its player's name, which anyone can see."),
  owesAftermath: optional(flag, 'Its last game has no aftermath yet. Left out, it is the same as `settleBarred`.'),
  lastPlayedAt: optional(
    time,
    'When it played its latest game, if `games` lacks that. A paper game of an earlier day does not count as its next.',
  ),
  ...storyFields,
});

export const otherCrew = shape('OtherCrew', 'A crew that the file mentions and does not hold.', {
  ...identity,
  crewId: optional(id, 'Its id, if it is stored on the server. Otherwise it is a Rival on paper.'),
  onAnotherPage: optional(flag, 'It is among the `crews` of another page of this export.'),
});
