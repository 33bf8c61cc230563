// Every limit that a caller can meet. `npm run generate` writes these rows into docs/limits.md.

import { JSON_LIMITS, MAX_BODY_BYTES, MAX_REPLY_BYTES, QUERY_CACHES, QUERY_LIMITS } from '../functions/api/limits.ts';
import { PUSH_WAIT_MS } from '../functions/api/sockets/push.ts';
import { MAX_FRAME_BYTES, MAX_MESSAGE_BYTES, MAX_SUBSCRIPTION_CHARACTERS } from '../functions/api/sockets/sockets.ts';
import { CACHE_SCALE } from '../functions/local/crowds.ts';
import { MAX_SOCKETS_PER_ADDRESS } from '../functions/local/sockets.ts';
import { MAX_WEIGHT, MAX_WEIGHT_IN_UPDATE } from '../schema/battle/weighed.ts';
import { MAX_BOT_KEYS } from '../src/campaign/bot-keys.ts';
import { MAX_CORRECTED_GAMES, MAX_CORRECTIONS } from '../src/campaign/corrections.ts';
import { CROWDED_DISPUTES, MAX_DISPUTES_BY_CREW } from '../src/campaign/disputes.ts';
import {
  MAX_MEMBERS,
  MAX_MEMBERS_BY_PLAYER,
  MAX_PLACES,
  MAX_ROWS_BY_PLAYER,
  RESTORED_ROOM,
} from '../src/campaign/places.ts';
import { MAX_REPORTS, MAX_REPORTS_BY_CREW } from '../src/campaign/reports.ts';
import { MAX_ROUNDS as MAX_CAMPAIGN_ROUNDS, MAX_FIXTURES } from '../src/campaign/rounds/round.ts';
import { MAX_SPARE_GAMES } from '../src/campaign/rounds/spare-games.ts';
import { MAX_WEBHOOKS } from '../src/campaign/webhooks.ts';
import { MAX_GAMES_REMEMBERED } from '../src/crew/played.ts';
import { REVERTIBLE_VERSIONS } from '../src/crew/revert.ts';
import { externalIdField, MAX_EXTRAS, MAX_MODELS, MAX_RIVALS } from '../src/crew/sheet.ts';
import { MAX_UNDOS } from '../src/crew/story/evolve.ts';
import { MAX_DEMANDS, MAX_OWED } from '../src/crew/story/owed.ts';
import { MAX_LINKED_PARTS } from '../src/files/builders/links.ts';
import { MAX_DEPTH } from '../src/files/builders/nodes.ts';
import { MAX_ATTRIBUTES, MAX_TAGS, MAX_XML_BYTES } from '../src/files/builders/xml.ts';
import { MAX_FILE_CREWS, MAX_FILE_GAMES, MAX_OTHER_CREWS, MAX_STORED_OTHERS } from '../src/files/format.ts';
import { MAX_FILE_AMOUNT, MAX_FILE_DEAD, MAX_FILE_RIVALS } from '../src/files/format-fields.ts';
import { MAX_DEAD_BYTES, MAX_STORY_BYTES } from '../src/files/packed.ts';
import { MAX_REPORTED } from '../src/files/report.ts';
import { MAX_CELL_CHARACTERS, MAX_COLUMNS, MAX_FILLED_CELLS, MAX_ROWS } from '../src/files/sheets/grid.ts';
import { MAX_CELLS, MAX_TABS, MAX_WORKBOOK_TAGS } from '../src/files/sheets/workbook-parts.ts';
import { MAX_FILE_PHASES } from '../src/files/story/format.ts';
import { MAX_UNPACKED_BYTES, MAX_ZIP_ENTRIES } from '../src/files/zip.ts';
import { MAX_COMMITS, MAX_LIST_BYTES, MAX_LOG_CHARACTERS, MAX_SEALS } from '../src/game/log-limits.ts';
import { MAX_ROUNDS } from '../src/game/play/rounds.ts';
import { MAX_TERRAIN } from '../src/game/steps/6-battlefield.ts';
import { MAX_AMOUNT, MAX_STORED_BYTES, name, notes, perkNames, reason } from '../src/kernel/fields.ts';
import { MAX_LIVE, MAX_PROPOSALS } from '../src/player/games.ts';
import { MAX_GIFTS, MAX_POSSESSIONS } from '../src/player/possessions.ts';
import { MAX_TARGETS } from '../src/rules/battle/attack.ts';
import { MAX_WEAPONS } from '../src/rules/battle/profile.ts';
import { MAX_POOL } from '../src/rules/battle/test.ts';
import { MAX_TEST_DICE, MAX_X } from '../src/rules/battle/weapon-text.ts';
import { MAX_CLASSES, MAX_FACTIONS, MAX_WEAPON_SETS } from '../src/rules/lists/library.ts';
import { MAX_OBJECTIVE_TOKENS } from '../src/rules/own-text.ts';
import { storySettingFields } from '../src/rules/story/fields.ts';
import { MAX_GOALS } from '../src/rules/story/goals.ts';
import { MAX_TOKENS } from '../src/rules/tokens.ts';
import { MAX_ORGANISERS } from '../src/service/campaigns/campaigns.ts';
import { GUESS_PERIOD_MINUTES, MAX_GUESSES_PER_KEY, MAX_TABLE_GUESSES } from '../src/service/codes/guesses.ts';
import { TABLE_MINUTES } from '../src/service/games/tables.ts';
import { MAX_LIBRARY_BYTES } from '../src/service/libraries/store.ts';
import { MAX_LIST_FILES } from '../src/service/lists/operations.ts';
import { CONNECTION_LIFE_S, MAX_SUBSCRIPTIONS, MAX_SUBSCRIPTIONS_IN_ALL } from '../src/service/live/connections.ts';
import { MAX_FOLLOWS_PER_PLAYER, MAX_SPECTATORS } from '../src/service/live/followers.ts';
import { KEY_CODE_MINUTES } from '../src/service/players/key-codes.ts';
import { MAX_DATABASE_CALLS } from '../src/service/referee.ts';
import { idempotencyField } from '../src/service/request/call.ts';
import { MAX_PAGE } from '../src/service/request/paging.ts';
import { MAX_CAMPAIGN_BYTES, MAX_RESTORED_BYTES } from '../src/service/writes/campaign-size.ts';
import { MAX_CACHED_STREAMS, MAX_CACHED_WEIGHT } from '../src/store/cache.ts';
import { kilobytes, type LimitTables, longest } from './limits-doc.ts';

export const LIMITS: LimitTables = {
  'A request': [
    ['Body', kilobytes(MAX_BODY_BYTES), 'API Gateway and Lambda refuse a much larger one themselves.'],
    ['Values in its JSON', JSON_LIMITS.values],
    ['Nesting of its JSON', JSON_LIMITS.depth],
    [
      'Reply',
      kilobytes(MAX_REPLY_BYTES),
      'Less if it is mostly quotes. This is found last, so any change has been made.',
    ],
    ['Database calls', MAX_DATABASE_CALLS, 'Reads past it fail. Mutations before it stand.'],
    [
      'Weight of its odds and advice',
      MAX_WEIGHT,
      'A plain attack weighs about 10, and any one attack fits. See [Weight](battle.md#weight).',
    ],
    ['Items in a page', MAX_PAGE, '100 unless `first` says otherwise. `BAD_INPUT`.'],
  ],
  'A GraphQL query': [
    ['Characters', QUERY_LIMITS.characters],
    ['Tokens', QUERY_LIMITS.tokens],
    ['Selections', QUERY_LIMITS.selections, 'Fields and fragments, as written'],
    [
      'Depth',
      QUERY_LIMITS.depth,
      "Introspection may nest a type's lists, such as `fields` and `args`, two deep. Past that it is `BAD_INPUT`.",
    ],
    ['Aliases', QUERY_LIMITS.aliases, 'One in a fragment counts each time that it is spread.'],
    ['Characters in an alias', QUERY_LIMITS.aliasLength],
    ['Mutations', QUERY_LIMITS.mutations],
    [
      'Cost',
      QUERY_LIMITS.cost,
      "A field costs 1 for each item of the lists around it. A page counts as its `first` if that is a number in the query, or else as 100 items; standings count as 300, `sides` as 2, and most lists as 10. A game's `attackOdds` or `attackProgress` costs 500, its `chemAdvice` 1,000 and its `shoppingAdvice` 20,000. `rosterAttackOdds` and `rosterChemAdvice` cost as a game's do.",
    ],
  ],
  'Text and numbers': [
    ['Characters in a name', longest(name), 'Also a faction, Class, weapon or Perk'],
    ['Characters in a reason', longest(reason)],
    ['Characters in notes', longest(notes)],
    ['Dice in a pool', MAX_POOL, `A weapon's own Test has ${MAX_TEST_DICE} at most.`],
    ['The X of a trait or Critical', MAX_X, 'A higher one is kept, and named as not applied.'],
    ['Characters in an idempotency key', longest(idempotencyField.idempotencyKey)],
    ['Characters in an external id', longest(externalIdField)],
    ['Caps, Parts, Reach or Scouting Points', MAX_AMOUNT],
  ],
  'What is stored': [
    ['Models in a crew', MAX_MODELS],
    ['Perks of a model', longest(perkNames)],
    ['Targets of one attack', MAX_TARGETS],
    ['Weapon profiles of a model', MAX_WEAPONS],
    ['Extras of a model', MAX_EXTRAS],
    [
      'Story Phases that a crew owes',
      MAX_OWED,
      'A further game gets the refusal `OUT_OF_RANGE`, until one is finished or waived. Games of 0.2.0 do not count.',
    ],
    ['Captive Actions that others have demanded of a crew', MAX_DEMANDS, 'A further refusal to deal demands none.'],
    ['Story moves that can be undone', MAX_UNDOS],
    ['Goals of a crew', MAX_GOALS],
    ["A campaign's Story tables", longest(storySettingFields.storyTables)],
    ['Games of a crew among which a duplicate is looked for', MAX_GAMES_REMEMBERED, 'Its latest'],
    ['Rivals of a crew', MAX_RIVALS, 'A game against one more gets the refusal `OUT_OF_RANGE`.'],
    ['Bytes in a library of Faction Lists', MAX_LIBRARY_BYTES, 'As JSON'],
    ['Bytes in a crew or in settings', MAX_STORED_BYTES, 'As JSON'],
    [
      'Actions in a game',
      MAX_COMMITS,
      'Each crew can always make half as many. One that has no more can still take a find, report a result, or end, concede or void the game.',
    ],
    ['Characters in those actions', MAX_LOG_CHARACTERS, 'As JSON. The game is then full.'],
    ['Times that a crew seals its purchases', MAX_SEALS, 'The refusal `ALREADY_DONE`'],
    ['Bytes in a sealed list', MAX_LIST_BYTES, 'As JSON, priced. The refusal `OUT_OF_RANGE`'],
    ['Tokens in a game', MAX_TOKENS, 'The refusal `OUT_OF_RANGE`'],
    ["Tokens that a campaign's Objective adds", MAX_OBJECTIVE_TOKENS],
    ['Pieces of terrain', MAX_TERRAIN, 'The refusal `OUT_OF_RANGE`'],
    ['Round Tracker Tokens', MAX_ROUNDS, 'The refusal `OUT_OF_RANGE`'],
    [
      'Disputed results that one crew reported',
      MAX_DISPUTES_BY_CREW,
      `One, in a campaign that has ${CROWDED_DISPUTES.toLocaleString('en')}. The crew then reports no more until one is settled, but still plays, and agrees to results.`,
    ],
    ['Crews in a campaign', MAX_MEMBERS],
    ['Of those, crews that one player entered', MAX_MEMBERS_BY_PLAYER, 'Its organisers can enter any number.'],
    ["One player's rows, with crews that played and left", MAX_ROWS_BY_PLAYER, 'An organiser can remove some.'],
    [
      'Rows in its standings',
      MAX_PLACES,
      'With crews that have left. One that left with no games gives way to a newcomer.',
    ],
    [
      'Bytes in a campaign',
      MAX_CAMPAIGN_BYTES,
      'Compressed. Past it, joins, renames, reports and new rounds are refused.',
    ],
    ['Reports that wait in a campaign', MAX_REPORTS],
    ['Reports that wait from one crew', MAX_REPORTS_BY_CREW],
    ["Versions back that a crew's change can be reverted", REVERTIBLE_VERSIONS, 'The refusal `CANNOT_REVERT`'],
    ["Bytes in a crew's fallen", MAX_STORED_BYTES, 'As JSON. The earliest give way, and `fallenAt` still reads them.'],
    ["Corrections of a game's result", MAX_CORRECTIONS, 'A full game has them too.'],
    [
      'Games of a campaign that are corrected or struck',
      MAX_CORRECTED_GAMES,
      'Players can agree on a result after the end only until half are used. An organiser can always settle a dispute.',
    ],
    ['Rounds of a campaign', MAX_CAMPAIGN_ROUNDS],
    ['Fixtures in all its rounds', MAX_FIXTURES],
    [
      'Games with no fixture that a later edit of a round can take up',
      MAX_SPARE_GAMES,
      'Past it, an edit passes over the earliest of the two crews that have the most. A game that a fixture or a draft waits for is always taken up.',
    ],
    ['Organisers of a campaign', MAX_ORGANISERS],
    ['Keys for bots in a campaign', MAX_BOT_KEYS],
    ['Webhooks in a campaign', MAX_WEBHOOKS, '[Delivery has limits of its own](integrators.md#limits).'],
    ['Crews and campaigns that a player has made or accepted', MAX_POSSESSIONS, 'Declining one makes room.'],
    ['Gifts that a player has yet to accept', MAX_GIFTS, 'The giver is refused. See [Gifts](keys.md#gifts).'],
    [
      'Challenges in `me.games`',
      MAX_PROPOSALS,
      "Each of your own, your campaigns' and strangers'. The oldest leaves the list, and can still be accepted.",
    ],
    ['Live games in `me.games(status: LIVE)`', MAX_LIVE, 'Older ones are still in the whole list.'],
    ['Minutes that a table stays open', TABLE_MINUTES],
    ['Minutes that a key code lasts', KEY_CODE_MINUTES],
    [`Wrong codes from one key in ${GUESS_PERIOD_MINUTES} minutes`, MAX_GUESSES_PER_KEY],
    [
      `Wrong short table codes from all keys in ${GUESS_PERIOD_MINUTES} minutes`,
      MAX_TABLE_GUESSES,
      'See [Codes](keys.md#codes).',
    ],
  ],
  'A socket': [
    ['Minutes that it stays open', CONNECTION_LIFE_S / 60, 'And 10 with no message. Clients reconnect by themselves.'],
    ['Message', kilobytes(MAX_MESSAGE_BYTES), 'Either way. On AWS, a client sends frames of 32 KB at most.'],
    [
      'Message to a subscription that asks for patches',
      kilobytes(MAX_FRAME_BYTES),
      'A larger change is read over HTTP.',
    ],
    ['Characters in a query and its variables', MAX_SUBSCRIPTION_CHARACTERS],
    ['Cost of the odds and advice in a subscription', QUERY_LIMITS.calculationInSubscription],
    ['Their [weight](battle.md#weight) in one update', MAX_WEIGHT_IN_UPDATE],
    ['Subscriptions at once', MAX_SUBSCRIPTIONS],
    ['Subscriptions in all', MAX_SUBSCRIPTIONS_IN_ALL, 'It is then closed, and the client opens another.'],
    ['Pushed subscriptions of one player to one thing', MAX_FOLLOWS_PER_PLAYER, 'A further one displaces the oldest.'],
    ['Seconds that a reply waits for its pushes', PUSH_WAIT_MS / 1000],
    [
      'Pushed spectators of a game, a crew or a campaign',
      MAX_SPECTATORS,
      'Further ones are updated at each keep-alive.',
    ],
    [
      'Sockets from one address to the local server',
      MAX_SOCKETS_PER_ADDRESS,
      "On AWS, the stage's rate limit applies.",
    ],
  ],
  'An import': [
    ['Crews in a file', MAX_FILE_CREWS, 'Those that have left its campaign count.'],
    [
      'Bytes in the campaign that a file founds',
      MAX_RESTORED_BYTES,
      'Compressed. Its names, rounds and reports count, and games that are disputed or wait for a fixture.',
    ],
    ['Crews in the campaign that it founds', RESTORED_ROOM.members, 'This and the next two let an old backup restore.'],
    ['Rivals of a crew in a file', MAX_FILE_RIVALS],
    ['Caps, Parts, Reach or Scouting Points in a file', MAX_FILE_AMOUNT],
    [
      'Story Phases of a crew in a file',
      MAX_FILE_PHASES,
      `They may take ${MAX_STORY_BYTES / 1000} KB once compressed.`,
    ],
    ['Dead of a crew in a file', MAX_FILE_DEAD, `They may take ${MAX_DEAD_BYTES / 1000} KB once compressed.`],
    ['Games in a file', MAX_FILE_GAMES, 'A campaign with more is exported in [pages](files.md#pages).'],
    ['Other crews in a file', MAX_OTHER_CREWS, 'Rivals and captors that it does not hold'],
    ['Other crews named by id', MAX_STORED_OTHERS],
    ['Rows in a spreadsheet', MAX_ROWS],
    ['Columns in a spreadsheet', MAX_COLUMNS],
    ['Filled cells in a spreadsheet', MAX_FILLED_CELLS],
    ['Characters in a cell', MAX_CELL_CHARACTERS],
    ['Tabs in a workbook', MAX_TABS],
    ['Cells in a workbook', MAX_CELLS, "Blank ones count, up to each tab's last row and column."],
    ['XML tags in the tabs that are read', MAX_WORKBOOK_TAGS, 'A filled cell takes four to six. CSV holds more.'],
    ['Files in a zip', MAX_ZIP_ENTRIES],
    ['What a zip unpacks to', kilobytes(MAX_UNPACKED_BYTES), 'Only the files that are read count.'],
    ['One roster or catalogue in a zip', kilobytes(MAX_XML_BYTES)],
    ['XML tags', MAX_TAGS, 'XML may declare no entities.'],
    ['XML attributes', MAX_ATTRIBUTES],
    ['Nesting of a roster or catalogue', MAX_DEPTH],
    ['Files of Faction Lists at once', MAX_LIST_FILES, 'A zip is one file.'],
    ['Parts of catalogues', MAX_LINKED_PARTS, 'With their links followed'],
    ['Factions in a library', MAX_FACTIONS],
    ['Classes of a faction', MAX_CLASSES, 'With its Companions'],
    ['Weapon sets of a Class', MAX_WEAPON_SETS],
    ['Problems reported at once', MAX_REPORTED, 'The check stops there.'],
  ],
  Caches: [
    [
      'Cached games, crews, campaigns and players',
      MAX_CACHED_STREAMS,
      `The local server keeps ${CACHE_SCALE} times as many.`,
    ],
    ['Characters of their stored JSON', MAX_CACHED_WEIGHT, `The local server keeps ${CACHE_SCALE} times as many.`],
    ['Parsed queries', QUERY_CACHES.parsed],
    ['Characters of parsed queries', QUERY_CACHES.parsedCharacters],
    ['Compiled queries', QUERY_CACHES.compiled],
  ],
};
