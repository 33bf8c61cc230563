// This is a published format: within one version, a field keeps its name and its meaning.

import * as v from 'valibot';
import { RESTORED_ROOM } from '../campaign/places.ts';
import { MAX_REPORTS } from '../campaign/reports.ts';
import { MAX_FIXTURES, MAX_ROUNDS } from '../campaign/rounds/round.ts';
import { scoreField } from '../game/sheet/turns.ts';
import {
  amount,
  change,
  defaulted,
  flag,
  id,
  list,
  name,
  optional,
  type Parsed,
  reason,
  required,
  shape,
  text,
  version,
  whole,
} from '../kernel/fields.ts';
import { libraryField } from '../rules/lists/library.ts';
import { hazardField } from '../rules/set-up/hazards.ts';
import { objectiveField } from '../rules/set-up/objectives.ts';
import { settingsField, triggerField } from '../rules/settings.ts';
import { crew, otherCrew } from './crew-format.ts';
import { balance, MAX_FILE_RIVALS, ref, time } from './format-fields.ts';
import { gainsField } from './gains.ts';

export const FILE_FORMAT = 'reach-referee';
export const FILE_VERSION = 3;
export const MAX_FILE_CREWS = RESTORED_ROOM.places;
export const MAX_FILE_GAMES = 10_000;
export const MAX_OTHER_CREWS = 50_000;
/** Each costs an import one read. */
export const MAX_STORED_OTHERS = 500;

const openingTicks = shape('OpeningTicks', "Ticks that none of the season's games gave.", {
  ref: required(ref, 'The Rival, in `crews` or `otherCrews`.'),
  name: optional(name, 'What its sheet called that Rival.'),
  ticks: required(change, 'How many. Negative if an organiser took some off.'),
  unconfirmed: optional(balance, "How many rested on the crew's own word."),
});

const side = shape('Side', 'One crew in a past game.', {
  ref: required(ref, 'A crew in `crews` or `otherCrews`.'),
  reach: defaulted(balance, 0, 'Its Reach after the game.'),
  name: optional(name, 'What it was called then, if that has changed.'),
  score: optional(change, 'Its score.'),
  gave: optional(gainsField, 'What the game gave it, which a strike takes back. Its sheet already has all of it.'),
  lastReach: optional(balance, "For a crew whose row was removed, the Reach that its opponents' tie-break counts."),
  openingTicks: optional(
    list(openingTicks, MAX_FILE_RIVALS),
    'For such a crew, on one of its games, its other ticks. A strike needs them to work that Reach out again.',
  ),
});

const resultFields = {
  winner: optional(ref, 'The `ref` of the crew that won.'),
  draw: defaulted(flag, false, 'It was a draw.'),
};

const paperFields = {
  attacker: optional(ref, 'The `ref` of the crew that was the Attacker.'),
  externalId: optional(text(200), "The game's id in your own system."),
};

const game = shape('Game', 'A finished game. It adds no ticks or Reach, as the sheets already have those.', {
  sides: required(list(side, 2, 2), 'Both crews, the challenger first.'),
  ...resultFields,
  paper: defaulted(flag, true, 'It was played without the referee.'),
  playedAt: optional(time, 'When it started. Left out, it is the time of the import.'),
  endedAt: optional(time, 'When it ended.'),
  recordedAt: optional(time, 'When its campaign recorded it. It orders the games of one day.'),
  reportedAt: optional(time, "When a player reported it, which gives its place among its crews' games of that day."),
  objective: optional(objectiveField, 'Its Objective.'),
  hazard: optional(hazardField, 'Its Hazard.'),
  disputed: optional(flag, 'It has no result, though a crew has reported one. An organiser is to settle it.'),
  ref: optional(ref, 'Your own reference, by which a fixture names it.'),
  spareUntil: optional(whole(1, MAX_ROUNDS), 'It has no fixture, and may yet fill one of a round up to this.'),
  ...paperFields,
});

const fixture = shape('Fixture', 'Two crews that a round pairs.', {
  crews: required(list(ref, 2, 2), 'Both crews.'),
  forecast: optional(
    shape('Forecast', 'What Step 1 would have made of two crews when they were paired.', {
      reputations: required(list(amount, 2, 2), 'Their Reputations.'),
      ticks: required(amount, 'Their ticks after the game.'),
      trigger: optional(triggerField, 'The game that would replace the Raid Table.'),
    }),
    'What was foreseen.',
  ),
  game: optional(
    shape('FixtureGame', "A fixture's finished game.", {
      ref: required(ref, 'Its `ref` in `games`.'),
      ...resultFields,
    }),
    'Its game. Left out, it is still to be played.',
  ),
  repeat: optional(flag, 'Its crews had met this season when they were paired.'),
});

const round = shape('Round', 'A round of fixtures.', {
  number: required(whole(1, MAX_ROUNDS), 'From 1, with no gaps.'),
  fixtures: required(list(fixture, MAX_FIXTURES), 'Who plays whom.'),
  byes: defaulted(list(ref, MAX_FILE_CREWS), [], 'The crews that have no opponent.'),
  away: defaulted(list(ref, MAX_FILE_CREWS), [], 'The crews that are away.'),
  draft: optional(flag, "It is not yet published. Only the last can be, and only an organiser's export has it."),
  chosen: optional(list(ref, MAX_FILE_CREWS), 'The crews whose places an edit moves only if it names them.'),
  draftedAt: optional(time, 'When it was first paired. Left out, it is the time of the import.'),
  publishedAt: optional(time, 'When it was published. Left out, it is the time of the import.'),
});

const report = shape('Report', 'A paper game that waits to be confirmed.', {
  ref: required(ref, 'Your own reference, by which a second import knows it.'),
  crews: required(list(ref, 2, 2), 'The crew that reported it, and then its opponent.'),
  ...resultFields,
  playedAt: required(time, 'When it was played.'),
  reportedAt: optional(time, 'When it was reported. Left out, it is the time of the import.'),
  roundsMade: optional(
    whole(0, MAX_ROUNDS),
    'It may fill a fixture of a round up to this. Left out, of any in the file.',
  ),
  standUpFight: defaulted(flag, false, 'It was a Stand-up Fight.'),
  objective: optional(objectiveField, 'Its Objective.'),
  note: optional(reason, "The reporter's note."),
  anotherGame: defaulted(flag, false, 'The reporter says that it is no duplicate.'),
  ...paperFields,
  hazard: optional(hazardField, 'Its Hazard.'),
  score: optional(scoreField, "The reporter's score."),
  opponentScore: optional(scoreField, "Its opponent's score."),
});

export const crewFileField = shape(
  'Crew file',
  'Crews, or a whole campaign, as reach-referee exports and imports them.',
  {
    $schema: optional(text(2000), 'Where your editor finds this schema. An import does not read it.'),
    format: required(v.literal(FILE_FORMAT, `This must be "${FILE_FORMAT}".`), 'What kind of file this is.'),
    version: required(whole(1, FILE_VERSION), 'The version of the format. Each holds all that the one before it did.'),
    campaign: optional(
      shape('Campaign', 'A campaign.', {
        ref: optional(ref, 'Your own reference, by which a second import knows it. Left out, it is the name.'),
        name: required(name, "The campaign's name."),
        settings: defaulted(settingsField, {}, 'Its readings of the rules, and its lists.'),
        factionLibrary: optional(libraryField, 'What `settings.factionLibraryId` names. Only the first page has it.'),
        closedAt: optional(time, 'When the season was closed. The import closes it as of then.'),
      }),
      'The campaign that the crews are in. Left out, they are in none.',
    ),
    crews: required(list(crew, MAX_FILE_CREWS), 'The crews.'),
    seen: optional(
      list(
        shape('Seen', 'A stored crew, as it was read.', {
          crewId: required(id, 'Its id.'),
          version: required(version, 'Its version then.'),
        }),
        MAX_FILE_CREWS,
      ),
      'The stored crews that the file was made from. An update may overwrite only the changes that it has seen.',
    ),
    otherCrews: defaulted(list(otherCrew, MAX_OTHER_CREWS), [], 'Rivals and captors that are not among `crews`.'),
    games: defaulted(list(game, MAX_FILE_GAMES), [], "The campaign's finished games."),
    olderGamesLeftOut: defaulted(flag, false, 'A version 1 export stopped short of the first game.'),
    rounds: optional(list(round, MAX_ROUNDS), "The campaign's rounds, in order."),
    reports: optional(list(report, MAX_REPORTS), "The campaign's unconfirmed reports."),
    page: optional(
      shape('Page', 'A later page of an export.', {
        number: required(whole(2, 1_000_000), 'Which page it is.'),
        gamesBefore: required(version, 'How many games the pages before it hold.'),
        after: optional(text(100), 'The `nextPage` of the page before it.'),
      }),
      'Left out, this is the first page, or the only one.',
    ),
    nextPage: optional(text(100), 'This is only part of an export. Ask for it again with this as `after`.'),
  },
);

export type CrewFile = Parsed<typeof crewFileField>;
export type WrittenFile = v.InferInput<typeof crewFileField>;
export type FileCrew = CrewFile['crews'][number];
export type FileGame = CrewFile['games'][number];

export function refOf(named: { readonly ref?: string | null; readonly name: string }): string {
  return named.ref ?? named.name;
}
