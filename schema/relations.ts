// Wherever there is a crew's, game's or campaign's id, the object is there too. A test finds any that is missing here.
import { type Relation, relate } from './kit/relations.ts';

const crew = (name: string): Relation => ({ name, type: 'Crew' });

/** By id field: what the object is called beside it, and the types that have that field. */
const RELATIONS: Record<string, readonly [Relation, ...string[]]> = {
  crewId: [
    crew('crew'),
    ...['Side', 'Terrain', 'OpenRummage', 'LegalAction', 'Offer', 'GameEvent', 'ReportedResult', 'Table', 'ToDo'],
    ...['TargetOdds', 'TargetResult', 'DownedBy'],
    ...[
      'Rival',
      'Captive',
      'ClaimCode',
      'Holder',
      'ImportedCrew',
      'GameSummarySide',
      'PairingSide',
      'NamedCrew',
      'FixtureSide',
      'GameSheetChanges',
      'PaperReport',
    ],
  ],
  crewIds: [crew('crews'), 'FeedEntry', 'Prompt', 'GameChallenged'],
  opponentId: [crew('opponent'), 'PaperReport'],
  rivalId: [crew('rival'), 'SheetChange'],
  actorCrewId: [crew('actorCrew'), 'GameEvent'],
  attackerId: [crew('attacker'), 'Game', 'GameSummary', 'PaperReport', 'ObjectiveSet', 'AttackerNamed'],
  homeCrewId: [crew('homeCrew'), 'Game', 'ObjectiveSet', 'AttackerNamed'],
  underdogId: [crew('underdog'), 'Pairing', 'RolesDecided'],
  winnerId: [crew('winner'), 'GameResult'],
  captorId: [crew('captor'), 'Captivity'],
  captiveOf: [crew('captor'), 'Model'],
  concededBy: [crew('concedingCrew'), 'GameEnded'],
  askedBy: [crew('asker'), 'GameVoided'],
  undoAskedBy: [crew('undoAsker'), 'Game'],
  gameId: [
    { name: 'game', type: 'Game' },
    'Crew',
    'CrewHistoryEntry',
    'GameSummary',
    'Fixture',
    'Table',
    'CrewChanges',
    'FallenModel',
    'StoryPhase',
    'OwedStoryPhase',
    'ToDo',
    'Refusal',
    'PaperReport',
  ],
  lastGameId: [{ name: 'lastGame', type: 'Game' }, 'Crew'],
  previousSeasonId: [{ name: 'previousSeason', type: 'Campaign' }, 'Campaign'],
  nextSeasonId: [{ name: 'nextSeason', type: 'Campaign' }, 'Campaign'],
  campaignId: [{ name: 'campaign', type: 'Campaign' }, 'Crew', 'Game', 'ToDo'],
};

for (const [idField, [relation, ...types]] of Object.entries(RELATIONS))
  for (const type of types) relate(type, idField, relation);
