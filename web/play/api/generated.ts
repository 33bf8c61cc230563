// Written by `npm run generate`, from the schema and this app's .graphql files.
export type Maybe<T> = T | null;
export type InputMaybe<T> = Maybe<T>;
export type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
export type MakeOptional<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]?: Maybe<T[SubKey]> };
export type MakeMaybe<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]: Maybe<T[SubKey]> };
export type MakeEmpty<T extends { [key: string]: unknown }, K extends keyof T> = { [_ in K]?: never };
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  JSON: { input: unknown; output: unknown; }
  DateTime: { input: string; output: string; }
};

export type RefusalCode =
  | 'WRONG_STEP'
  | 'NOT_YOUR_MOVE'
  | 'ALREADY_DONE'
  | 'CREW_IN_GAME'
  | 'CREW_RETIRED'
  | 'NO_AVAILABLE_MODEL'
  | 'CREWS_CANNOT_MEET'
  | 'VERSION_CONFLICT'
  | 'MODEL_NOT_PLAYING'
  | 'MODEL_EXHAUSTED'
  | 'PROFILE_NEEDED'
  | 'NO_EFFECT'
  | 'WRONG_DICE'
  | 'CANNOT_LEAD'
  | 'NOT_ENOUGH_SCOUTING_POINTS'
  | 'NO_CAPTIVE'
  | 'OFF_THE_BATTLEFIELD'
  | 'TOO_CLOSE'
  | 'TOO_FAR'
  | 'NOT_IN_POOL'
  | 'TOO_FEW_MODELS'
  | 'LEADER_MUST_PLAY'
  | 'BUDGET_NOT_ROLLED'
  | 'NOT_ENOUGH_CAPS'
  | 'OVER_BUDGET'
  | 'PLOY_LIMIT'
  | 'DOSE_LIMIT'
  | 'RARE_CHEM_NOT_FOR_SALE'
  | 'HIRED_HELP_LIMIT'
  | 'NOT_FOR_HIRE'
  | 'LEGEND_LIMIT'
  | 'PERK_NEEDED'
  | 'PURCHASES_SEALED'
  | 'NO_PLOY_TOKEN'
  | 'NO_SUCH_PLOY'
  | 'NO_DOSE_AVAILABLE'
  | 'CANNOT_USE_CHEMS'
  | 'NO_SEARCH_TOKEN'
  | 'MODEL_ENGAGED'
  | 'RUMMAGE_OPEN'
  | 'NO_OPEN_RUMMAGE'
  | 'REROLL_NOT_ALLOWED'
  | 'CHEM_TOO_EXPENSIVE'
  | 'TOTAL_TOO_LOW'
  | 'NO_ROUNDS_LEFT'
  | 'OUT_OF_RANGE'
  | 'CANNOT_UNDO'
  | 'SETTLE_BARRED'
  | 'NO_STORY_PHASE'
  | 'NO_ACTIONS_LEFT'
  | 'ACTION_BARRED'
  | 'TABLE_NOT_ENTERED'
  | 'NOT_A_CHOICE'
  | 'NOT_ENOUGH_XP'
  | 'CANNOT_TRAIN'
  | 'AT_CEILING'
  | 'REQUISITE_NOT_MET'
  | 'CREW_LIMIT'
  | 'GOALS_NOT_MET'
  | 'NOT_LAST_GAME'
  | 'IN_ANOTHER_CAMPAIGN'
  | 'NOT_IN_CAMPAIGN'
  | 'WRONG_JOIN_CODE'
  | 'NAME_TAKEN'
  | 'IMPORT_UNFINISHED'
  | 'CAMPAIGN_CLOSED'
  | 'GAMES_UNFINISHED'
  | 'AFTERMATHS_OWED'
  | 'DUPLICATE_GAME'
  | 'CANNOT_REVERT'
  | 'ROUND_FIXED'
  | 'WRONG_CODE'
  | 'TABLE_CLOSED'
  | 'HELD_BY_ORGANISER'
  | 'LAST_ORGANISER';

export type RummageAim =
  | 'RARE_CHEM'
  | 'COMMON_CHEM'
  | 'CAPS'
  | 'PARTS';

export type DosesInput = {
  chem: Chem;
  doses: Scalars['Int']['input'];
};

export type RummageOddsInput = {
  aim: RummageAim;
  chem?: InputMaybe<Chem>;
  canReroll?: InputMaybe<Scalars['Boolean']['input']>;
  spotter?: InputMaybe<Scalars['Boolean']['input']>;
  calmex?: InputMaybe<Scalars['Boolean']['input']>;
  calmexDie?: InputMaybe<Scalars['Int']['input']>;
  perks?: InputMaybe<Array<Scalars['String']['input']>>;
  crewPerks?: InputMaybe<Array<Scalars['String']['input']>>;
  personalStashInRummage?: InputMaybe<Scalars['Boolean']['input']>;
  filledBoxes?: InputMaybe<Array<DosesInput>>;
};

export type GameAttackInput = {
  crewId: Scalars['ID']['input'];
  modelId: Scalars['ID']['input'];
  weapon?: InputMaybe<Scalars['String']['input']>;
  targetId: Scalars['ID']['input'];
  otherTargetIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  targetDetails?: InputMaybe<Array<TargetDetailsInput>>;
  chems?: InputMaybe<Array<Chem>>;
  wideOpen?: InputMaybe<Scalars['Boolean']['input']>;
  supporters?: InputMaybe<Scalars['Int']['input']>;
  fromAbove?: InputMaybe<Scalars['Boolean']['input']>;
  withinHalfRange?: InputMaybe<Scalars['Boolean']['input']>;
  beyondRange?: InputMaybe<Scalars['Boolean']['input']>;
  aimed?: InputMaybe<Scalars['Boolean']['input']>;
  movedIn?: InputMaybe<Scalars['Boolean']['input']>;
  easyTarget?: InputMaybe<Scalars['Boolean']['input']>;
  perksMet?: InputMaybe<Array<Scalars['String']['input']>>;
  radiationTokens?: InputMaybe<Scalars['Int']['input']>;
  unlucky?: InputMaybe<Scalars['Boolean']['input']>;
  bonusDice?: InputMaybe<Scalars['Int']['input']>;
  engagedEnemies?: InputMaybe<Scalars['Int']['input']>;
  movingTarget?: InputMaybe<Scalars['Boolean']['input']>;
  fireMode?: InputMaybe<Scalars['String']['input']>;
  pick?: InputMaybe<CriticalKind>;
  luckyBreak?: InputMaybe<Scalars['Boolean']['input']>;
  supporterIds?: InputMaybe<Array<Scalars['ID']['input']>>;
};

export type TargetDetailsInput = {
  modelId: Scalars['ID']['input'];
  radiationTokens?: InputMaybe<Scalars['Int']['input']>;
  movingTarget?: InputMaybe<Scalars['Boolean']['input']>;
};

export type GameAttackProgressInput = {
  crewId: Scalars['ID']['input'];
  modelId: Scalars['ID']['input'];
  weapon?: InputMaybe<Scalars['String']['input']>;
  targetId: Scalars['ID']['input'];
  otherTargetIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  targetDetails?: InputMaybe<Array<TargetDetailsInput>>;
  chems?: InputMaybe<Array<Chem>>;
  wideOpen?: InputMaybe<Scalars['Boolean']['input']>;
  supporters?: InputMaybe<Scalars['Int']['input']>;
  fromAbove?: InputMaybe<Scalars['Boolean']['input']>;
  withinHalfRange?: InputMaybe<Scalars['Boolean']['input']>;
  beyondRange?: InputMaybe<Scalars['Boolean']['input']>;
  aimed?: InputMaybe<Scalars['Boolean']['input']>;
  movedIn?: InputMaybe<Scalars['Boolean']['input']>;
  easyTarget?: InputMaybe<Scalars['Boolean']['input']>;
  perksMet?: InputMaybe<Array<Scalars['String']['input']>>;
  radiationTokens?: InputMaybe<Scalars['Int']['input']>;
  unlucky?: InputMaybe<Scalars['Boolean']['input']>;
  bonusDice?: InputMaybe<Scalars['Int']['input']>;
  engagedEnemies?: InputMaybe<Scalars['Int']['input']>;
  movingTarget?: InputMaybe<Scalars['Boolean']['input']>;
  fireMode?: InputMaybe<Scalars['String']['input']>;
  pick?: InputMaybe<CriticalKind>;
  luckyBreak?: InputMaybe<Scalars['Boolean']['input']>;
  supporterIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  rolled?: InputMaybe<AttackDiceInput>;
};

export type AttackDiceInput = {
  luck?: InputMaybe<Array<Scalars['Int']['input']>>;
  ordinary?: InputMaybe<Array<Scalars['Int']['input']>>;
  rerolls?: InputMaybe<Array<Scalars['Int']['input']>>;
  extra?: InputMaybe<Array<Scalars['Int']['input']>>;
  oddAnatomy?: InputMaybe<Array<Scalars['Int']['input']>>;
  critical?: InputMaybe<Array<Scalars['Int']['input']>>;
  toughness?: InputMaybe<Array<Scalars['Int']['input']>>;
};

export type CriticalKind =
  | 'IGNITE'
  | 'PIERCE'
  | 'MAIM'
  | 'MELTDOWN'
  | 'POISON'
  | 'TRANQUILIZE'
  | 'SUPPRESS'
  | 'SHOWSTOPPER'
  | 'PUSHBACK'
  | 'HAUL'
  | 'SEIZE'
  | 'OTHER';

export type FixtureStatus =
  | 'TO_PLAY'
  | 'IN_PLAY'
  | 'DISPUTED'
  | 'PLAYED';

export type StandingStatus =
  | 'ACTIVE'
  | 'RETIRED'
  | 'LEFT';

export type UpgradeKind =
  | 'STRENGTH'
  | 'PERCEPTION'
  | 'ENDURANCE'
  | 'CHARISMA'
  | 'INTELLIGENCE'
  | 'AGILITY'
  | 'LUCK'
  | 'HEALTH';

export type Statistic =
  | 'STRENGTH'
  | 'PERCEPTION'
  | 'ENDURANCE'
  | 'CHARISMA'
  | 'INTELLIGENCE'
  | 'AGILITY'
  | 'LUCK';

export type Facility =
  | 'UNOPENED_VAULT'
  | 'FACTORY'
  | 'TRADER_OUTPOST'
  | 'CHEM_LAB'
  | 'INFIRMARY'
  | 'FOOD_STORE'
  | 'LOOKOUT'
  | 'COMFORTABLE_QUARTERS'
  | 'TUNNELS'
  | 'MONUMENT';

export type Rank =
  | 'CHAMPION'
  | 'GRUNT';

export type Role =
  | 'UNDERDOG'
  | 'OVERDOG';

export type Corner =
  | 'SOUTH_WEST'
  | 'SOUTH_EAST'
  | 'NORTH_WEST'
  | 'NORTH_EAST';

export type ModelStatus =
  | 'ON_THE_TABLE'
  | 'INCAPACITATED'
  | 'FLED';

export type Objective =
  | 'PILLAGE'
  | 'ASSAULT'
  | 'OCCUPY'
  | 'RESCUE'
  | 'WASTELAND_ENCOUNTER'
  | 'ANNIHILATION'
  | 'ASCENSION';

export type TokenKind =
  | 'SEARCH'
  | 'RADIATION'
  | 'TURRET'
  | 'OBJECTIVE';

export type TerrainKind =
  | 'MAJOR'
  | 'MINOR'
  | 'DECORATIVE';

export type OfferKind =
  | 'STAND_UP_FIGHT'
  | 'SKIP_SETUP'
  | 'ATTACKER'
  | 'BATTLEFIELD'
  | 'ADJUSTMENT'
  | 'UNDO'
  | 'VOID'
  | 'DRAW'
  | 'WIN';

export type Roller =
  | 'SERVER'
  | 'PLAYER';

export type Hazard =
  | 'IRRADIATED'
  | 'MINEFIELD'
  | 'BOG'
  | 'SECURITY_TURRETS'
  | 'LOW_VISIBILITY'
  | 'BARREN'
  | 'CITY_RUINS'
  | 'UNSTABLE_FUEL'
  | 'HARROWED';

export type GameStep =
  | 'CHALLENGE'
  | 'CHOOSE_RIVALS'
  | 'NOMINATE_LEADER'
  | 'DETERMINE_OBJECTIVES'
  | 'DETERMINE_HAZARDS'
  | 'SET_UP_BATTLEFIELD'
  | 'PREPARE_CREWS'
  | 'PREPARE_ADVANTAGES'
  | 'STARTING_POSITIONS'
  | 'IN_PLAY'
  | 'ENDED'
  | 'VOID';

export type ToDoKind =
  | 'OFFER'
  | 'MOVE'
  | 'RESULT'
  | 'DISPUTE'
  | 'STORY_UNDO'
  | 'PAPER_REPORT'
  | 'GIFT'
  | 'STORY_PHASE'
  | 'RANSOM'
  | 'FIXTURE';

export type AnswerGiftsInput = {
  accept?: InputMaybe<Array<Scalars['ID']['input']>>;
  decline?: InputMaybe<Array<Scalars['ID']['input']>>;
  declineRest?: InputMaybe<Scalars['Boolean']['input']>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type CreateKeyCodeInput = {
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type RedeemKeyCodeInput = {
  code: Scalars['String']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type ActInput = {
  name: Scalars['String']['input'];
  input: Scalars['JSON']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type ActionKind =
  | 'AWAITED'
  | 'OPTIONAL'
  | 'CORRECTION';

export type BotRight =
  | 'RESULTS'
  | 'ROUNDS'
  | 'CREWS'
  | 'JOIN_CODE';

export type WebhookFormat =
  | 'STANDARD'
  | 'DISCORD';

export type WebhookStatus =
  | 'ACTIVE'
  | 'RETRYING'
  | 'STOPPED';

export type ImportCrewsInput = {
  file: Scalars['JSON']['input'];
  campaignId?: InputMaybe<Scalars['ID']['input']>;
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  update?: InputMaybe<Scalars['Boolean']['input']>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type Chem =
  | 'RAD_X'
  | 'PSYCHO'
  | 'NUKA_COLA'
  | 'STIMPAK'
  | 'STEADY'
  | 'JET'
  | 'PSYCHO_JET'
  | 'WHISKEY'
  | 'MED_X'
  | 'NUKA_COLA_DARK'
  | 'DAY_TRIPPER'
  | 'BUFFOUT'
  | 'MENTATS'
  | 'HYDRA'
  | 'CALMEX'
  | 'DADDY_O';

export type GameOutcome =
  | 'WIN'
  | 'DRAW'
  | 'LOSS';

export type OpenTableInput = {
  crewId: Scalars['ID']['input'];
  practice?: InputMaybe<Scalars['Boolean']['input']>;
  settings?: InputMaybe<SettingsInput>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type SettingsInput = {
  reputationCountsWholeRoster?: InputMaybe<Scalars['Boolean']['input']>;
  rematchReach?: InputMaybe<RematchReach>;
  whenBothTriggers?: InputMaybe<Trigger>;
  personalStashInRummage?: InputMaybe<Scalars['Boolean']['input']>;
  battlefield?: InputMaybe<BattlefieldSizeInput>;
  objectives?: InputMaybe<Array<ObjectiveEntryInput>>;
  hazards?: InputMaybe<Array<HazardEntryInput>>;
  factionPloys?: InputMaybe<Array<FactionPloyInput>>;
  ploysRepeat?: InputMaybe<Scalars['Boolean']['input']>;
  legends?: InputMaybe<Array<LegendInput>>;
  factionLists?: InputMaybe<Array<FactionListInput>>;
  wastelandObjectives?: InputMaybe<Array<Scalars['String']['input']>>;
  tieBreaks?: InputMaybe<Array<TieBreak>>;
  excessHarmInjures?: InputMaybe<Scalars['Boolean']['input']>;
  factionLibraryId?: InputMaybe<Scalars['ID']['input']>;
  storyActions?: InputMaybe<Scalars['Int']['input']>;
  storyTables?: InputMaybe<Array<StoryTableInput>>;
  crewLimits?: InputMaybe<Array<CrewLimitsInput>>;
  questLines?: InputMaybe<Array<QuestLineInput>>;
};

export type RematchReach =
  | 'FEWER_THAN_EVERY_RIVAL'
  | 'FEWER_THAN_SOME_RIVAL';

export type Trigger =
  | 'ANNIHILATION'
  | 'ASCENSION';

export type BattlefieldSizeInput = {
  width: Scalars['Float']['input'];
  depth: Scalars['Float']['input'];
};

export type ObjectiveEntryInput = {
  objective: Objective;
  die?: InputMaybe<Scalars['Int']['input']>;
  text?: InputMaybe<Scalars['String']['input']>;
  tokens?: InputMaybe<Array<TokenCountInput>>;
  rounds?: InputMaybe<Scalars['Int']['input']>;
};

export type TokenCountInput = {
  kind: TokenKind;
  count: Scalars['Int']['input'];
};

export type HazardEntryInput = {
  hazard: Hazard;
  text?: InputMaybe<Scalars['String']['input']>;
  ployText?: InputMaybe<Scalars['String']['input']>;
};

export type FactionPloyInput = {
  faction: Scalars['String']['input'];
  name: Scalars['String']['input'];
  text?: InputMaybe<Scalars['String']['input']>;
};

export type LegendInput = {
  name: Scalars['String']['input'];
  rating: Scalars['Int']['input'];
  perks?: InputMaybe<Array<Scalars['String']['input']>>;
  special?: InputMaybe<SpecialInput>;
  health?: InputMaybe<Scalars['Int']['input']>;
  weaponProfiles?: InputMaybe<Array<WeaponProfileInput>>;
};

export type SpecialInput = {
  strength: Scalars['Int']['input'];
  perception: Scalars['Int']['input'];
  endurance: Scalars['Int']['input'];
  charisma: Scalars['Int']['input'];
  intelligence: Scalars['Int']['input'];
  agility: Scalars['Int']['input'];
  luck: Scalars['Int']['input'];
};

export type WeaponProfileInput = {
  name: Scalars['String']['input'];
  range?: InputMaybe<Scalars['Float']['input']>;
  test?: InputMaybe<Scalars['String']['input']>;
  type?: InputMaybe<Scalars['String']['input']>;
  traits?: InputMaybe<Scalars['String']['input']>;
  criticals?: InputMaybe<Scalars['String']['input']>;
};

export type FactionListInput = {
  faction: Scalars['String']['input'];
  grunts: Array<HiredHelpInput>;
};

export type HiredHelpInput = {
  class: Scalars['String']['input'];
  weapons: Scalars['String']['input'];
  rating: Scalars['Int']['input'];
  perks?: InputMaybe<Array<Scalars['String']['input']>>;
  special?: InputMaybe<SpecialInput>;
  health?: InputMaybe<Scalars['Int']['input']>;
  weaponProfiles?: InputMaybe<Array<WeaponProfileInput>>;
};

export type TieBreak =
  | 'MOST_WINS'
  | 'FEWEST_LOSSES'
  | 'MOST_GAMES'
  | 'FEWEST_GAMES'
  | 'HIGHEST_TIER'
  | 'HEAD_TO_HEAD'
  | 'OPPONENTS_REACH';

export type StoryTableInput = {
  kind: StoryTableKind;
  faction?: InputMaybe<Scalars['String']['input']>;
  objective?: InputMaybe<Objective>;
  die?: InputMaybe<Scalars['Int']['input']>;
  result?: InputMaybe<GameOutcome>;
  attacker?: InputMaybe<Scalars['Boolean']['input']>;
  tier?: InputMaybe<Scalars['Int']['input']>;
  rows: Array<StoryRowInput>;
};

export type StoryTableKind =
  | 'AFTERMATH'
  | 'SERIOUS_INJURY'
  | 'TRAINING'
  | 'FACILITY'
  | 'VAULT'
  | 'CAPTIVE'
  | 'REWARDS'
  | 'TIER';

export type StoryRowInput = {
  from?: InputMaybe<Scalars['Int']['input']>;
  to?: InputMaybe<Scalars['Int']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  outcomes?: InputMaybe<Array<OutcomeInput>>;
  pickOne?: InputMaybe<Scalars['Boolean']['input']>;
  test?: InputMaybe<StoryRowTestInput>;
};

export type OutcomeInput = {
  kind: OutcomeKind;
  amount?: InputMaybe<Scalars['Int']['input']>;
  dice?: InputMaybe<Scalars['Int']['input']>;
  statistic?: InputMaybe<Statistic>;
  raise?: InputMaybe<UpgradeKind>;
  facility?: InputMaybe<Facility>;
  chem?: InputMaybe<Chem>;
  when?: InputMaybe<OutcomeCondition>;
};

export type OutcomeKind =
  | 'CAPS'
  | 'PARTS'
  | 'XP'
  | 'REACH'
  | 'SCOUTING_POINTS'
  | 'RARE_CHEM'
  | 'FACILITY'
  | 'NOMADIC'
  | 'FREE_UPGRADE'
  | 'HEALING'
  | 'UPGRADE'
  | 'ABSENT'
  | 'SERIOUS_INJURY'
  | 'CAPTURED'
  | 'DEAD'
  | 'RETURNS'
  | 'LOST'
  | 'JOINS'
  | 'REPLACES'
  | 'BY_THE_BOOK';

export type OutcomeCondition =
  | 'PASSED'
  | 'FAILED';

export type StoryRowTestInput = {
  dice: Scalars['Int']['input'];
  statistics: Array<Statistic>;
  hits?: InputMaybe<Scalars['Int']['input']>;
  byLeader?: InputMaybe<Scalars['Boolean']['input']>;
};

export type CrewLimitsInput = {
  faction: Scalars['String']['input'];
  upgrades?: InputMaybe<Array<Scalars['Int']['input']>>;
  champions?: InputMaybe<Array<Scalars['Int']['input']>>;
  facilities?: InputMaybe<Array<Scalars['Int']['input']>>;
  classes?: InputMaybe<Array<ClassLimitInput>>;
};

export type ClassLimitInput = {
  class: Scalars['String']['input'];
  most: Scalars['Int']['input'];
};

export type QuestLineInput = {
  name: Scalars['String']['input'];
  faction?: InputMaybe<Scalars['String']['input']>;
  goals: Array<QuestGoalInput>;
};

export type QuestGoalInput = {
  tier: Scalars['Int']['input'];
  name: Scalars['String']['input'];
  target?: InputMaybe<Scalars['Int']['input']>;
  counts?: InputMaybe<GoalCount>;
  objective?: InputMaybe<Objective>;
};

export type GoalCount =
  | 'GAMES'
  | 'WINS'
  | 'GAMES_AS_ATTACKER'
  | 'GAMES_AS_DEFENDER'
  | 'GAMES_AS_UNDERDOG'
  | 'RUMMAGES'
  | 'COMMON_CHEMS_FOUND'
  | 'RARE_CHEMS_FOUND'
  | 'CHEMS_FOUND'
  | 'CAPS_AND_PARTS_FINDS'
  | 'CHEMS_BOUGHT'
  | 'CHEMS_USED'
  | 'PLOYS_USED'
  | 'ENEMIES_INCAPACITATED'
  | 'CHAMPIONS_INCAPACITATED'
  | 'RANGED_INCAPACITATIONS'
  | 'MELEE_INCAPACITATIONS'
  | 'RANGED_CHAMPION_INCAPACITATIONS'
  | 'MELEE_CHAMPION_INCAPACITATIONS'
  | 'UPGRADES'
  | 'PERKS_GAINED'
  | 'BARTER'
  | 'SCOUT'
  | 'RECRUIT'
  | 'RECUPERATE'
  | 'CREW_TRAINING'
  | 'MODIFY_WEAPONS'
  | 'EXPAND'
  | 'CRAFT_CHEMS'
  | 'OPEN_VAULT'
  | 'MIGRATE'
  | 'SETTLE'
  | 'NEGOTIATE_RELEASE'
  | 'CAPTIVE_ACTION'
  | 'SET_BOUNTY'
  | 'SURFACE'
  | 'REACH'
  | 'CAPS'
  | 'PARTS'
  | 'SCOUTING_POINTS'
  | 'REPUTATION'
  | 'FACILITIES';

export type CloseTableInput = {
  code: Scalars['String']['input'];
  crewId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type JoinTableInput = {
  code: Scalars['String']['input'];
  crewId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type StartGameInput = {
  crewId: Scalars['ID']['input'];
  opponentId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  practice?: InputMaybe<Scalars['Boolean']['input']>;
  settings?: InputMaybe<SettingsInput>;
};

export type CreatePlayerInput = {
  name: Scalars['String']['input'];
  invitationCode?: InputMaybe<Scalars['String']['input']>;
};

export type CreateDemoGameInput = {
  step?: InputMaybe<GameStep>;
};

import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type RefusalFragment = { code: RefusalCode, message: string, path: Array<string> | null, remedy: string | null };

export type PageFragment = { hasNextPage: boolean, endCursor: string | null };

export type RummageOddsQueryVariables = Exact<{
  rare: RummageOddsInput;
  caps: RummageOddsInput;
}>;


export type RummageOddsQuery = { rare: { value: number }, caps: { value: number, radiation: { value: number } } };

export type ProfilesQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type ProfilesQuery = { game: { sides: Array<{ playing: Array<(
        { modelId: string }
        & ModelFragment
      )> }> } | null };

export type AttackOddsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  version: Scalars['Int']['input'];
  attack: GameAttackInput;
}>;


export type AttackOddsQuery = { game: { attackOdds: { endurance: number, pool: { dice: number, luckDice: number, statistic: number }, harm: { value: number }, injury: { value: number }, incapacitated: { value: number }, targets: Array<{ modelId: string | null, name: string | null, injuryOrWorse: { value: number } }>, notApplied: Array<{ name: string }> } | null, chemAdvice: Array<{ chem: Chem, explanation: string }> | null } | null };

export type AttackProgressQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  version: Scalars['Int']['input'];
  attack: GameAttackProgressInput;
}>;


export type AttackProgressQuery = { game: { attackProgress: { next: NextHandfulFragment | null, criticals: Array<{ kind: CriticalKind, name: string }>, result: { critical: string | null, explanation: string } | null } | null } | null };

export type NextHandfulFragment = { handful: string, dice: number, purpose: string, pick: CriticalKind | null };

export type RoundFragment = { number: number, published: boolean, fixtures: Array<{ status: FixtureStatus, gameId: string | null, repeat: boolean, annihilation: boolean, ascension: boolean, sides: Array<{ crewId: string, name: string }>, result: { winnerId: string | null, draw: boolean } | null }>, byes: Array<{ crewId: string, name: string }>, repeatByes: Array<{ name: string }>, away: Array<{ crewId: string, name: string }> };

export type CampaignQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type CampaignQuery = { campaign: { id: string, name: string, yours: boolean, closedAt: string | null, nextSeasonId: string | null, previousSeason: { id: string, name: string } | null, standings: Array<{ position: number, status: StandingStatus, playerName: string | null, wins: number, draws: number, losses: number, name: string, faction: string, reach: number, id: string }> } | null };

export type FixturesQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type FixturesQuery = { campaign: { rounds: Array<RoundFragment>, liveGames: Array<{ gameId: string, sides: Array<{ name: string }> }> } | null };

export type FeedQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type FeedQuery = { campaign: { feed: { nodes: Array<{ cursor: string, at: string, summary: string, game: { gameId: string, imported: boolean } | null }>, pageInfo: PageFragment } } | null };

export type FollowCampaignSubscriptionVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type FollowCampaignSubscription = { campaign: { version: number } };

export type PaperReportsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type PaperReportsQuery = { campaign: { paperReports: Array<{ gameId: string, crewId: string, opponentId: string, playedAt: string, note: string | null, result: { winnerId: string | null, draw: boolean } | null }> } | null };

export type GameActionsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  gameId: Scalars['ID']['input'];
}>;


export type GameActionsQuery = { campaign: { gameActions: Array<CampaignActionFragment> } | null };

export type SpecialFragment = { strength: number, perception: number, endurance: number, charisma: number, intelligence: number, agility: number, luck: number };

export type WeaponProfileFragment = { name: string, type: string | null, range: number | null, test: string | null, traits: string | null, criticals: string | null };

export type ModelFragment = { id: string, name: string, class: string, weapons: string, rank: Rank, rating: number, perks: Array<string>, absent: boolean, absentForOneGame: boolean, captiveOf: string | null, health: number | null, notes: string | null, upgrades: number, raised: Array<UpgradeKind>, injuries: Array<Statistic>, modifications: Array<{ weapon: string, name: string, rating: number }>, special: SpecialFragment | null, weaponProfiles: Array<WeaponProfileFragment> };

export type CrewQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type CrewQuery = { crew: { id: string, version: number, yours: boolean, playerName: string | null, name: string, faction: string, tier: number, reach: number, reputation: number, availableReputation: number, retired: boolean, caps: number, parts: number, scoutingPoints: number, xp: number, notes: string | null, goalsComplete: boolean, homeTurf: Hazard | null, underground: boolean, facilities: Array<Facility>, questLine: string | null, owesAftermath: boolean, gameId: string | null, goals: Array<{ tier: number, name: string, target: number, marks: number }>, craftedChems: Array<{ chem: Chem, doses: number }>, campaign: { id: string, name: string, yours: boolean } | null, chems: Array<{ chem: Chem, available: number }>, models: Array<ModelFragment>, fallen: Array<{ model: ModelFragment }>, rivals: Array<{ crewId: string, name: string, ticks: number, unconfirmedTicks: number }>, captives: Array<{ crewId: string, crewName: string, model: { id: string, name: string } }> } | null };

export type CrewHistoryQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type CrewHistoryQuery = { crew: { history: { nodes: Array<{ cursor: string, version: number, reverted: boolean, revertible: boolean, at: string, summary: string, gameId: string | null }>, pageInfo: PageFragment } } | null };

export type LibrariesFragment = { nodes: Array<{ settings: { factionLibraryId: string | null } }> };

export type MyLibrariesQueryVariables = Exact<{ [key: string]: never; }>;


export type MyLibrariesQuery = { me: { played: LibrariesFragment, organised: LibrariesFragment } };

export type FactionsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type FactionsQuery = { factionLibrary: { factions: Array<{ faction: string }> } };

export type FactionListQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  faction: Scalars['String']['input'];
}>;


export type FactionListQuery = { factionLibrary: { faction: { faction: string, classes: Array<{ class: string, rank: Rank, perks: Array<string>, health: number | null, special: SpecialFragment | null, weaponSets: Array<{ weapons: string, rating: number, weaponProfiles: Array<WeaponProfileFragment> }> }> } | null } };

export type PointFragment = { x: number, y: number };

export type SideFragment = { crewId: string, name: string, yours: boolean, role: Role | null, reputation: number, caps: number, parts: number, scoutingPoints: number, ployTokens: number, leaderId: string | null, budgetDie: number | null, hasSealed: boolean, sittingOut: Array<string>, corner: Corner | null, score: number | null, hasInitiative: boolean, hasPassed: boolean, hasRetreated: boolean, objectiveName: string | null, objectiveText: string | null, marks: Array<{ modelId: string, status: ModelStatus, harm: number, injuries: number, fatigue: number, health: number | null, chems: Array<Chem> }>, chems: Array<{ chem: Chem, available: number, spent: number }>, models: Array<{ absent: boolean }>, playing: Array<{ modelId: string, name: string, perks: Array<string>, health: number | null, harmLimit: number }>, positions: Array<{ modelId: string, at: PointFragment }> };

export type LegalActionFragment = { mutation: string, crewId: string, label: string, description: string, kind: ActionKind, freeForm: boolean, needsBoth: boolean, warning: string | null, form: unknown, options: Array<{ label: string, description: string | null, input: unknown, dice: number, caps: number, scoutingPoints: number }> };

export type GameFragment = { id: string, version: number, step: GameStep, campaignId: string | null, objective: Objective | null, objectiveText: string | null, attackerId: string | null, hazardDie: number | null, hazard: Hazard | null, hazardText: string | null, standUpFight: boolean, round: number, roundsLeft: number | null, prompt: { text: string, crewIds: Array<string> }, sides: Array<SideFragment>, legalActions: Array<LegalActionFragment>, settings: { personalStashInRummage: boolean, reputationCountsWholeRoster: boolean, battlefield: { width: number, depth: number } }, pool: Array<{ kind: TokenKind, count: number }>, tokens: Array<{ id: string, label: string, kind: TokenKind, at: PointFragment | null }>, terrain: Array<{ kind: TerrainKind, width: number, depth: number, at: PointFragment }>, rummage: { crewId: string, dice: Array<number>, options: { radiation: boolean }, advice: Array<{ explanation: string }> } | null, offer: { crewId: string, of: OfferKind, text: string, mutation: string, input: unknown } | null, result: { winnerId: string | null, draw: boolean } | null, latestEvents: Array<
    | Logged_GameChallenged_Fragment
    | Logged_RivalsChosen_Fragment
    | Logged_RolesDecided_Fragment
    | Logged_LeaderNominated_Fragment
    | Logged_PoolPrepared_Fragment
    | Logged_RaidTableRolled_Fragment
    | Logged_RaidBought_Fragment
    | Logged_WastelandObjectiveRolled_Fragment
    | Logged_ObjectiveSet_Fragment
    | Logged_AttackerNamed_Fragment
    | Logged_PoolExtended_Fragment
    | Logged_HazardRolled_Fragment
    | Logged_HazardSet_Fragment
    | Logged_StandUpFightAgreed_Fragment
    | Logged_TerrainPlaced_Fragment
    | Logged_TerrainFinished_Fragment
    | Logged_TokenPlaced_Fragment
    | Logged_BattlefieldReady_Fragment
    | Logged_SittingOutDeclared_Fragment
    | Logged_PurchasesRevealed_Fragment
    | Logged_CornerChosen_Fragment
    | Logged_ModelsDeployed_Fragment
    | Logged_ModelRepositioned_Fragment
    | Logged_SetupSkipped_Fragment
    | Logged_PloyUsed_Fragment
    | Logged_ChemSpent_Fragment
    | Logged_RummageRolled_Fragment
    | Logged_RummageRerolled_Fragment
    | Logged_ChemFound_Fragment
    | Logged_CapsFound_Fragment
    | Logged_RummageFinished_Fragment
    | Logged_RoundEnded_Fragment
    | Logged_Adjusted_Fragment
    | Logged_AttackMade_Fragment
    | Logged_ChemsWoreOff_Fragment
    | Logged_ModelMarked_Fragment
    | Logged_CrewPassed_Fragment
    | Logged_ScoreSet_Fragment
    | Logged_NoteAdded_Fragment
    | Logged_OfferMade_Fragment
    | Logged_OfferDeclined_Fragment
    | Logged_UndoAsked_Fragment
    | Logged_ActionUndone_Fragment
    | Logged_GameEnded_Fragment
    | Logged_ResultCorrected_Fragment
    | Logged_GameStruck_Fragment
    | Logged_PaperGameNoted_Fragment
    | Logged_GameVoided_Fragment
    | Logged_PlainEvent_Fragment
  > };

type Logged_GameChallenged_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_RivalsChosen_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_RolesDecided_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_LeaderNominated_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_PoolPrepared_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_RaidTableRolled_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_RaidBought_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_WastelandObjectiveRolled_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_ObjectiveSet_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_AttackerNamed_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_PoolExtended_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_HazardRolled_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_HazardSet_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_StandUpFightAgreed_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_TerrainPlaced_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_TerrainFinished_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_TokenPlaced_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_BattlefieldReady_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_SittingOutDeclared_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_PurchasesRevealed_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_CornerChosen_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_ModelsDeployed_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_ModelRepositioned_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_SetupSkipped_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_PloyUsed_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_ChemSpent_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_RummageRolled_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_RummageRerolled_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_ChemFound_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_CapsFound_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_RummageFinished_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_RoundEnded_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_Adjusted_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_AttackMade_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_ChemsWoreOff_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_ModelMarked_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_CrewPassed_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_ScoreSet_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_NoteAdded_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_OfferMade_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_OfferDeclined_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_UndoAsked_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_ActionUndone_Fragment = { undoneVersion: number, cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_GameEnded_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_ResultCorrected_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_GameStruck_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_PaperGameNoted_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_GameVoided_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

type Logged_PlainEvent_Fragment = { cursor: string, version: number, summary: string, dice: Array<number>, rolledBy: Roller | null };

export type LoggedFragment =
  | Logged_GameChallenged_Fragment
  | Logged_RivalsChosen_Fragment
  | Logged_RolesDecided_Fragment
  | Logged_LeaderNominated_Fragment
  | Logged_PoolPrepared_Fragment
  | Logged_RaidTableRolled_Fragment
  | Logged_RaidBought_Fragment
  | Logged_WastelandObjectiveRolled_Fragment
  | Logged_ObjectiveSet_Fragment
  | Logged_AttackerNamed_Fragment
  | Logged_PoolExtended_Fragment
  | Logged_HazardRolled_Fragment
  | Logged_HazardSet_Fragment
  | Logged_StandUpFightAgreed_Fragment
  | Logged_TerrainPlaced_Fragment
  | Logged_TerrainFinished_Fragment
  | Logged_TokenPlaced_Fragment
  | Logged_BattlefieldReady_Fragment
  | Logged_SittingOutDeclared_Fragment
  | Logged_PurchasesRevealed_Fragment
  | Logged_CornerChosen_Fragment
  | Logged_ModelsDeployed_Fragment
  | Logged_ModelRepositioned_Fragment
  | Logged_SetupSkipped_Fragment
  | Logged_PloyUsed_Fragment
  | Logged_ChemSpent_Fragment
  | Logged_RummageRolled_Fragment
  | Logged_RummageRerolled_Fragment
  | Logged_ChemFound_Fragment
  | Logged_CapsFound_Fragment
  | Logged_RummageFinished_Fragment
  | Logged_RoundEnded_Fragment
  | Logged_Adjusted_Fragment
  | Logged_AttackMade_Fragment
  | Logged_ChemsWoreOff_Fragment
  | Logged_ModelMarked_Fragment
  | Logged_CrewPassed_Fragment
  | Logged_ScoreSet_Fragment
  | Logged_NoteAdded_Fragment
  | Logged_OfferMade_Fragment
  | Logged_OfferDeclined_Fragment
  | Logged_UndoAsked_Fragment
  | Logged_ActionUndone_Fragment
  | Logged_GameEnded_Fragment
  | Logged_ResultCorrected_Fragment
  | Logged_GameStruck_Fragment
  | Logged_PaperGameNoted_Fragment
  | Logged_GameVoided_Fragment
  | Logged_PlainEvent_Fragment
;

export type FollowGameSubscriptionVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type FollowGameSubscription = { game: GameFragment };

export type LogQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type LogQuery = { game: { events: { nodes: Array<
        | Logged_GameChallenged_Fragment
        | Logged_RivalsChosen_Fragment
        | Logged_RolesDecided_Fragment
        | Logged_LeaderNominated_Fragment
        | Logged_PoolPrepared_Fragment
        | Logged_RaidTableRolled_Fragment
        | Logged_RaidBought_Fragment
        | Logged_WastelandObjectiveRolled_Fragment
        | Logged_ObjectiveSet_Fragment
        | Logged_AttackerNamed_Fragment
        | Logged_PoolExtended_Fragment
        | Logged_HazardRolled_Fragment
        | Logged_HazardSet_Fragment
        | Logged_StandUpFightAgreed_Fragment
        | Logged_TerrainPlaced_Fragment
        | Logged_TerrainFinished_Fragment
        | Logged_TokenPlaced_Fragment
        | Logged_BattlefieldReady_Fragment
        | Logged_SittingOutDeclared_Fragment
        | Logged_PurchasesRevealed_Fragment
        | Logged_CornerChosen_Fragment
        | Logged_ModelsDeployed_Fragment
        | Logged_ModelRepositioned_Fragment
        | Logged_SetupSkipped_Fragment
        | Logged_PloyUsed_Fragment
        | Logged_ChemSpent_Fragment
        | Logged_RummageRolled_Fragment
        | Logged_RummageRerolled_Fragment
        | Logged_ChemFound_Fragment
        | Logged_CapsFound_Fragment
        | Logged_RummageFinished_Fragment
        | Logged_RoundEnded_Fragment
        | Logged_Adjusted_Fragment
        | Logged_AttackMade_Fragment
        | Logged_ChemsWoreOff_Fragment
        | Logged_ModelMarked_Fragment
        | Logged_CrewPassed_Fragment
        | Logged_ScoreSet_Fragment
        | Logged_NoteAdded_Fragment
        | Logged_OfferMade_Fragment
        | Logged_OfferDeclined_Fragment
        | Logged_UndoAsked_Fragment
        | Logged_ActionUndone_Fragment
        | Logged_GameEnded_Fragment
        | Logged_ResultCorrected_Fragment
        | Logged_GameStruck_Fragment
        | Logged_PaperGameNoted_Fragment
        | Logged_GameVoided_Fragment
        | Logged_PlainEvent_Fragment
      >, pageInfo: { hasNextPage: boolean } } } | null };

export type RulebookQueryVariables = Exact<{ [key: string]: never; }>;


export type RulebookQuery = { steps: Array<{ number: number, name: string }>, chems: Array<{ chem: Chem, name: string, effect: string, rare: boolean }>, hazards: Array<{ hazard: Hazard, die: number, name: string, inPlay: string }> };

export type WhyNotQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  version: Scalars['Int']['input'];
  crewId: Scalars['ID']['input'];
  mutation: Scalars['String']['input'];
}>;


export type WhyNotQuery = { game: { whyNot: string | null } | null };

export type StoriesOwedQueryVariables = Exact<{
  gameId: Scalars['ID']['input'];
}>;


export type StoriesOwedQuery = { game: { sides: Array<{ crew: { storiesOwed: Array<{ gameId: string | null }> } | null }> } | null };

export type MyCrewFragment = { id: string, name: string, faction: string, reputation: number, campaignId: string | null, gameId: string | null, owesAftermath: boolean };

export type MyGameFragment = { id: string, step: GameStep, startedAt: string | null, prompt: { text: string }, sides: Array<{ name: string }> };

export type MyCampaignsFragment = { nodes: Array<{ id: string, name: string, closedAt: string | null }> };

export type HomeQueryVariables = Exact<{ [key: string]: never; }>;


export type HomeQuery = { me: { name: string, crews: { nodes: Array<(
        { retired: boolean }
        & MyCrewFragment
      )> }, live: { nodes: Array<MyGameFragment> }, challenges: { nodes: Array<MyGameFragment> }, organised: MyCampaignsFragment, played: MyCampaignsFragment, toDo: Array<{ kind: ToDoKind, subject: string, text: string, crewId: string | null, gameId: string | null, campaignId: string | null, action: LegalActionFragment | null }> } };

export type MyCrewsQueryVariables = Exact<{ [key: string]: never; }>;


export type MyCrewsQuery = { me: { crews: { nodes: Array<MyCrewFragment> } } };

export type PastGamesQueryVariables = Exact<{
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type PastGamesQuery = { me: { games: { nodes: Array<MyGameFragment>, pageInfo: PageFragment } } };

export type FollowMeSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type FollowMeSubscription = { me: { version: number } };

export type WatchGameSubscriptionVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type WatchGameSubscription = { game: { prompt: { text: string, crewIds: Array<string> } } };

export type AnswerGiftsMutationVariables = Exact<{
  input: AnswerGiftsInput;
}>;


export type AnswerGiftsMutation = { answerGifts: { me: { version: number } } };

export type WhoseQueryVariables = Exact<{ [key: string]: never; }>;


export type WhoseQuery = { me: { id: string, name: string } };

export type CreateKeyCodeMutationVariables = Exact<{
  input: CreateKeyCodeInput;
}>;


export type CreateKeyCodeMutation = { createKeyCode: { code: string } };

export type RedeemKeyCodeMutationVariables = Exact<{
  input: RedeemKeyCodeInput;
}>;


export type RedeemKeyCodeMutation = { redeemKeyCode: { key: string | null, refusal: RefusalFragment | null } };

export type ActMutationVariables = Exact<{
  input: ActInput;
}>;


export type ActMutation = { done: { key: string | null, notTakenBack: Array<string>, game: { id: string } | null, crew: { id: string, campaignId: string | null } | null, campaign: { id: string } | null, library: { id: string } | null, crews: Array<{ crewId: string, name: string, modelCount: number, reputation: number, alreadyImported: boolean }> | null, codes: Array<{ crewId: string, name: string, code: string | null, obstacle: RefusalFragment | null }> | null, warnings: Array<{ message: string }> | null, refusal: RefusalFragment | null } };

export type CampaignActionFragment = { mutation: string, label: string, description: string, kind: ActionKind, freeForm: boolean, needsBoth: boolean, warning: string | null, form: unknown, options: Array<{ label: string, description: string | null, input: unknown, dice: number, caps: number, scoutingPoints: number }> };

export type PlayerActionsQueryVariables = Exact<{ [key: string]: never; }>;


export type PlayerActionsQuery = { me: { legalActions: Array<{ mutation: string, label: string, description: string, kind: ActionKind, freeForm: boolean, needsBoth: boolean, warning: string | null, form: unknown }> } };

export type CrewActionsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type CrewActionsQuery = { crew: { legalActions: Array<LegalActionFragment> } | null };

export type BotKeysQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type BotKeysQuery = { campaign: { botKeys: Array<{ id: string, name: string, rights: Array<BotRight> }> | null } | null };

export type WebhooksQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type WebhooksQuery = { campaign: { webhooks: Array<{ id: string, format: WebhookFormat, status: WebhookStatus, delivered: number, held: number, failures: Array<{ problem: string | null }>, test: { problem: string | null } | null }> | null } | null };

export type SummaryFragment = { gameId: string, startedAt: string, sides: Array<{ crewId: string, name: string }>, result: { winnerId: string | null, draw: boolean } | null };

export type DeskQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type DeskQuery = { campaign: { joinCode: string | null, settings: { factionLibraryId: string | null }, legalActions: Array<CampaignActionFragment>, rounds: Array<RoundFragment>, outstanding: { disputes: Array<SummaryFragment>, aftermaths: Array<{ name: string }> }, liveGames: Array<SummaryFragment> } | null };

export type CampaignGamesQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type CampaignGamesQuery = { campaign: { pastGames: { nodes: Array<SummaryFragment>, pageInfo: PageFragment } } | null };

export type BackupQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type BackupQuery = { exportCampaign: unknown };

export type RestoreSeasonMutationVariables = Exact<{
  input: ImportCrewsInput;
}>;


export type RestoreSeasonMutation = { importCrews: { campaign: { id: string, name: string } | null, crews: Array<{ crewId: string }>, warnings: Array<{ message: string }> } };

export type HandOutQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type HandOutQuery = { campaign: { holders: Array<{ crewId: string, hasCode: boolean }> | null, legalActions: Array<CampaignActionFragment> } | null };

export type ShoppingAdviceQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  crewId: Scalars['ID']['input'];
}>;


export type ShoppingAdviceQuery = { game: { shoppingAdvice: { assumptions: Array<string>, chems: Array<{ chem: Chem, worth: number | null, explanation: string }> } | null } | null };

export type SealedListsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type SealedListsQuery = { game: { sides: Array<{ crewId: string, sealedList: unknown | null }> } | null };

export type FollowStorySubscriptionVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type FollowStorySubscription = { crew: { version: number, name: string, yours: boolean, reach: number, caps: number, parts: number, scoutingPoints: number, xp: number, campaign: { yours: boolean } | null, story: { opponentName: string | null, outcome: GameOutcome | null, actionsLeft: number, recap: Array<string>, prompt: { text: string }, legalActions: Array<LegalActionFragment> } | null } };

export type StartedFragment = { game: { id: string } | null, refusal: RefusalFragment | null };

export type TableQueryVariables = Exact<{
  code: Scalars['String']['input'];
  crewId: Scalars['ID']['input'];
}>;


export type TableQuery = { table: { practice: boolean, closesAt: string, gameId: string | null, obstacle: RefusalFragment | null, pairing: { underdogId: string | null, underdogBonus: number, ticks: number, annihilation: boolean, ascension: boolean, sides: Array<{ crewId: string, name: string, reputation: number, reachOnOffer: number }> } | null } | null };

export type OpenTableMutationVariables = Exact<{
  input: OpenTableInput;
}>;


export type OpenTableMutation = { openTable: { code: string | null, refusal: RefusalFragment | null } };

export type CloseTableMutationVariables = Exact<{
  input: CloseTableInput;
}>;


export type CloseTableMutation = { closeTable: { code: string | null } };

export type JoinTableMutationVariables = Exact<{
  input: JoinTableInput;
}>;


export type JoinTableMutation = { joinTable: StartedFragment };

export type StartGameMutationVariables = Exact<{
  input: StartGameInput;
}>;


export type StartGameMutation = { startGame: StartedFragment };

export type CreatePlayerMutationVariables = Exact<{
  input: CreatePlayerInput;
}>;


export type CreatePlayerMutation = { createPlayer: { key: string } };

export type CreateDemoGameMutationVariables = Exact<{
  input: CreateDemoGameInput;
}>;


export type CreateDemoGameMutation = { createDemoGame: { key: string, game: { id: string, sides: Array<{ crewId: string }> } } };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const PageFragmentDoc = new TypedDocumentString(`
    fragment Page on PageInfo {
  hasNextPage
  endCursor
}
    `, {"fragmentName":"Page"}) as unknown as TypedDocumentString<PageFragment, unknown>;
export const NextHandfulFragmentDoc = new TypedDocumentString(`
    fragment NextHandful on NextHandful {
  handful
  dice
  purpose
  pick
}
    `, {"fragmentName":"NextHandful"}) as unknown as TypedDocumentString<NextHandfulFragment, unknown>;
export const RoundFragmentDoc = new TypedDocumentString(`
    fragment Round on CampaignRound {
  number
  published
  fixtures {
    status
    gameId
    repeat
    annihilation
    ascension
    sides {
      crewId
      name
    }
    result {
      winnerId
      draw
    }
  }
  byes {
    crewId
    name
  }
  repeatByes {
    name
  }
  away {
    crewId
    name
  }
}
    `, {"fragmentName":"Round"}) as unknown as TypedDocumentString<RoundFragment, unknown>;
export const SpecialFragmentDoc = new TypedDocumentString(`
    fragment Special on Special {
  strength
  perception
  endurance
  charisma
  intelligence
  agility
  luck
}
    `, {"fragmentName":"Special"}) as unknown as TypedDocumentString<SpecialFragment, unknown>;
export const WeaponProfileFragmentDoc = new TypedDocumentString(`
    fragment WeaponProfile on WeaponProfile {
  name
  type
  range
  test
  traits
  criticals
}
    `, {"fragmentName":"WeaponProfile"}) as unknown as TypedDocumentString<WeaponProfileFragment, unknown>;
export const ModelFragmentDoc = new TypedDocumentString(`
    fragment Model on Model {
  id
  name
  class
  weapons
  rank
  rating
  perks
  absent
  absentForOneGame
  captiveOf
  health
  notes
  upgrades
  raised
  injuries
  modifications {
    weapon
    name
    rating
  }
  special {
    ...Special
  }
  weaponProfiles {
    ...WeaponProfile
  }
}
    fragment Special on Special {
  strength
  perception
  endurance
  charisma
  intelligence
  agility
  luck
}
fragment WeaponProfile on WeaponProfile {
  name
  type
  range
  test
  traits
  criticals
}`, {"fragmentName":"Model"}) as unknown as TypedDocumentString<ModelFragment, unknown>;
export const LibrariesFragmentDoc = new TypedDocumentString(`
    fragment Libraries on CampaignConnection {
  nodes {
    settings {
      factionLibraryId
    }
  }
}
    `, {"fragmentName":"Libraries"}) as unknown as TypedDocumentString<LibrariesFragment, unknown>;
export const PointFragmentDoc = new TypedDocumentString(`
    fragment Point on Point {
  x
  y
}
    `, {"fragmentName":"Point"}) as unknown as TypedDocumentString<PointFragment, unknown>;
export const SideFragmentDoc = new TypedDocumentString(`
    fragment Side on Side {
  crewId
  name
  yours
  role
  reputation
  caps
  parts
  scoutingPoints
  ployTokens
  leaderId
  budgetDie
  hasSealed
  sittingOut
  corner
  score
  hasInitiative
  hasPassed
  hasRetreated
  objectiveName
  objectiveText
  marks {
    modelId
    status
    harm
    injuries
    fatigue
    health
    chems
  }
  chems {
    chem
    available
    spent
  }
  models {
    absent
  }
  playing {
    modelId
    name
    perks
    health
    harmLimit
  }
  positions {
    modelId
    at {
      ...Point
    }
  }
}
    fragment Point on Point {
  x
  y
}`, {"fragmentName":"Side"}) as unknown as TypedDocumentString<SideFragment, unknown>;
export const LegalActionFragmentDoc = new TypedDocumentString(`
    fragment LegalAction on LegalAction {
  mutation
  crewId
  label
  description
  kind
  freeForm
  needsBoth
  warning
  form
  options {
    label
    description
    input
    dice
    caps
    scoutingPoints
  }
}
    `, {"fragmentName":"LegalAction"}) as unknown as TypedDocumentString<LegalActionFragment, unknown>;
export const LoggedFragmentDoc = new TypedDocumentString(`
    fragment Logged on GameEvent {
  cursor
  version
  summary
  dice
  rolledBy
  ... on ActionUndone {
    undoneVersion
  }
}
    `, {"fragmentName":"Logged"}) as unknown as TypedDocumentString<LoggedFragment, unknown>;
export const GameFragmentDoc = new TypedDocumentString(`
    fragment Game on Game {
  id
  version
  step
  campaignId
  objective
  objectiveText
  attackerId
  hazardDie
  hazard
  hazardText
  standUpFight
  round
  roundsLeft
  prompt {
    text
    crewIds
  }
  sides {
    ...Side
  }
  legalActions(yours: true) {
    ...LegalAction
  }
  settings {
    personalStashInRummage
    reputationCountsWholeRoster
    battlefield {
      width
      depth
    }
  }
  pool {
    kind
    count
  }
  tokens {
    id
    label
    kind
    at {
      ...Point
    }
  }
  terrain {
    kind
    width
    depth
    at {
      ...Point
    }
  }
  rummage {
    crewId
    dice
    options {
      radiation
    }
    advice(aim: RARE_CHEM) {
      explanation
    }
  }
  offer {
    crewId
    of
    text
    mutation
    input
  }
  result {
    winnerId
    draw
  }
  latestEvents {
    ...Logged
  }
}
    fragment Point on Point {
  x
  y
}
fragment Side on Side {
  crewId
  name
  yours
  role
  reputation
  caps
  parts
  scoutingPoints
  ployTokens
  leaderId
  budgetDie
  hasSealed
  sittingOut
  corner
  score
  hasInitiative
  hasPassed
  hasRetreated
  objectiveName
  objectiveText
  marks {
    modelId
    status
    harm
    injuries
    fatigue
    health
    chems
  }
  chems {
    chem
    available
    spent
  }
  models {
    absent
  }
  playing {
    modelId
    name
    perks
    health
    harmLimit
  }
  positions {
    modelId
    at {
      ...Point
    }
  }
}
fragment LegalAction on LegalAction {
  mutation
  crewId
  label
  description
  kind
  freeForm
  needsBoth
  warning
  form
  options {
    label
    description
    input
    dice
    caps
    scoutingPoints
  }
}
fragment Logged on GameEvent {
  cursor
  version
  summary
  dice
  rolledBy
  ... on ActionUndone {
    undoneVersion
  }
}`, {"fragmentName":"Game"}) as unknown as TypedDocumentString<GameFragment, unknown>;
export const MyCrewFragmentDoc = new TypedDocumentString(`
    fragment MyCrew on Crew {
  id
  name
  faction
  reputation
  campaignId
  gameId
  owesAftermath
}
    `, {"fragmentName":"MyCrew"}) as unknown as TypedDocumentString<MyCrewFragment, unknown>;
export const MyGameFragmentDoc = new TypedDocumentString(`
    fragment MyGame on Game {
  id
  step
  startedAt
  prompt {
    text
  }
  sides {
    name
  }
}
    `, {"fragmentName":"MyGame"}) as unknown as TypedDocumentString<MyGameFragment, unknown>;
export const MyCampaignsFragmentDoc = new TypedDocumentString(`
    fragment MyCampaigns on CampaignConnection {
  nodes {
    id
    name
    closedAt
  }
}
    `, {"fragmentName":"MyCampaigns"}) as unknown as TypedDocumentString<MyCampaignsFragment, unknown>;
export const CampaignActionFragmentDoc = new TypedDocumentString(`
    fragment CampaignAction on CampaignAction {
  mutation
  label
  description
  kind
  freeForm
  needsBoth
  warning
  form
  options {
    label
    description
    input
    dice
    caps
    scoutingPoints
  }
}
    `, {"fragmentName":"CampaignAction"}) as unknown as TypedDocumentString<CampaignActionFragment, unknown>;
export const SummaryFragmentDoc = new TypedDocumentString(`
    fragment Summary on GameSummary {
  gameId
  startedAt
  sides {
    crewId
    name
  }
  result {
    winnerId
    draw
  }
}
    `, {"fragmentName":"Summary"}) as unknown as TypedDocumentString<SummaryFragment, unknown>;
export const RefusalFragmentDoc = new TypedDocumentString(`
    fragment Refusal on Refusal {
  code
  message
  path
  remedy
}
    `, {"fragmentName":"Refusal"}) as unknown as TypedDocumentString<RefusalFragment, unknown>;
export const StartedFragmentDoc = new TypedDocumentString(`
    fragment Started on GamePayload {
  game {
    id
  }
  refusal {
    ...Refusal
  }
}
    fragment Refusal on Refusal {
  code
  message
  path
  remedy
}`, {"fragmentName":"Started"}) as unknown as TypedDocumentString<StartedFragment, unknown>;
export const RummageOddsDocument = new TypedDocumentString(`
    query RummageOdds($rare: RummageOddsInput!, $caps: RummageOddsInput!) {
  rare: rummageOdds(input: $rare) {
    value
  }
  caps: rummageOdds(input: $caps) {
    value
    radiation {
      value
    }
  }
}
    `) as unknown as TypedDocumentString<RummageOddsQuery, RummageOddsQueryVariables>;
export const ProfilesDocument = new TypedDocumentString(`
    query Profiles($id: ID!) {
  game(id: $id) {
    sides {
      playing {
        modelId
        ...Model
      }
    }
  }
}
    fragment Special on Special {
  strength
  perception
  endurance
  charisma
  intelligence
  agility
  luck
}
fragment WeaponProfile on WeaponProfile {
  name
  type
  range
  test
  traits
  criticals
}
fragment Model on Model {
  id
  name
  class
  weapons
  rank
  rating
  perks
  absent
  absentForOneGame
  captiveOf
  health
  notes
  upgrades
  raised
  injuries
  modifications {
    weapon
    name
    rating
  }
  special {
    ...Special
  }
  weaponProfiles {
    ...WeaponProfile
  }
}`) as unknown as TypedDocumentString<ProfilesQuery, ProfilesQueryVariables>;
export const AttackOddsDocument = new TypedDocumentString(`
    query AttackOdds($id: ID!, $version: Int!, $attack: GameAttackInput!) {
  game(id: $id, minVersion: $version) {
    attackOdds(input: $attack) {
      pool {
        dice
        luckDice
        statistic
      }
      endurance
      harm {
        value
      }
      injury {
        value
      }
      incapacitated {
        value
      }
      targets {
        modelId
        name
        injuryOrWorse {
          value
        }
      }
      notApplied {
        name
      }
    }
    chemAdvice(input: $attack) {
      chem
      explanation
    }
  }
}
    `) as unknown as TypedDocumentString<AttackOddsQuery, AttackOddsQueryVariables>;
export const AttackProgressDocument = new TypedDocumentString(`
    query AttackProgress($id: ID!, $version: Int!, $attack: GameAttackProgressInput!) {
  game(id: $id, minVersion: $version) {
    attackProgress(input: $attack) {
      next {
        ...NextHandful
      }
      criticals {
        kind
        name
      }
      result {
        critical
        explanation
      }
    }
  }
}
    fragment NextHandful on NextHandful {
  handful
  dice
  purpose
  pick
}`) as unknown as TypedDocumentString<AttackProgressQuery, AttackProgressQueryVariables>;
export const CampaignDocument = new TypedDocumentString(`
    query Campaign($id: ID!) {
  campaign(id: $id) {
    id
    name
    yours
    closedAt
    nextSeasonId
    previousSeason {
      id
      name
    }
    standings {
      position
      status
      playerName
      wins
      draws
      losses
      id: crewId
      name
      faction
      reach
    }
  }
}
    `) as unknown as TypedDocumentString<CampaignQuery, CampaignQueryVariables>;
export const FixturesDocument = new TypedDocumentString(`
    query Fixtures($id: ID!) {
  campaign(id: $id) {
    rounds {
      ...Round
    }
    liveGames {
      gameId
      sides {
        name
      }
    }
  }
}
    fragment Round on CampaignRound {
  number
  published
  fixtures {
    status
    gameId
    repeat
    annihilation
    ascension
    sides {
      crewId
      name
    }
    result {
      winnerId
      draw
    }
  }
  byes {
    crewId
    name
  }
  repeatByes {
    name
  }
  away {
    crewId
    name
  }
}`) as unknown as TypedDocumentString<FixturesQuery, FixturesQueryVariables>;
export const FeedDocument = new TypedDocumentString(`
    query Feed($id: ID!, $after: String) {
  campaign(id: $id) {
    feed(first: 30, after: $after, newestFirst: true) {
      nodes {
        cursor
        at
        summary
        game {
          gameId
          imported
        }
      }
      pageInfo {
        ...Page
      }
    }
  }
}
    fragment Page on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<FeedQuery, FeedQueryVariables>;
export const FollowCampaignDocument = new TypedDocumentString(`
    subscription FollowCampaign($id: ID!) {
  campaign(id: $id) {
    version
  }
}
    `) as unknown as TypedDocumentString<FollowCampaignSubscription, FollowCampaignSubscriptionVariables>;
export const PaperReportsDocument = new TypedDocumentString(`
    query PaperReports($id: ID!) {
  campaign(id: $id) {
    paperReports {
      gameId
      crewId
      opponentId
      playedAt
      note
      result {
        winnerId
        draw
      }
    }
  }
}
    `) as unknown as TypedDocumentString<PaperReportsQuery, PaperReportsQueryVariables>;
export const GameActionsDocument = new TypedDocumentString(`
    query GameActions($id: ID!, $gameId: ID!) {
  campaign(id: $id) {
    gameActions(gameId: $gameId) {
      ...CampaignAction
    }
  }
}
    fragment CampaignAction on CampaignAction {
  mutation
  label
  description
  kind
  freeForm
  needsBoth
  warning
  form
  options {
    label
    description
    input
    dice
    caps
    scoutingPoints
  }
}`) as unknown as TypedDocumentString<GameActionsQuery, GameActionsQueryVariables>;
export const CrewDocument = new TypedDocumentString(`
    query Crew($id: ID!) {
  crew(id: $id) {
    id
    version
    yours
    playerName
    name
    faction
    tier
    reach
    reputation
    availableReputation
    retired
    caps
    parts
    scoutingPoints
    xp
    notes
    goalsComplete
    homeTurf
    underground
    facilities
    questLine
    goals {
      tier
      name
      target
      marks
    }
    craftedChems {
      chem
      doses
    }
    owesAftermath
    gameId
    campaign {
      id
      name
      yours
    }
    chems {
      chem
      available
    }
    models {
      ...Model
    }
    fallen {
      model {
        ...Model
      }
    }
    rivals {
      crewId
      name
      ticks
      unconfirmedTicks
    }
    captives {
      crewId
      crewName
      model {
        id
        name
      }
    }
  }
}
    fragment Special on Special {
  strength
  perception
  endurance
  charisma
  intelligence
  agility
  luck
}
fragment WeaponProfile on WeaponProfile {
  name
  type
  range
  test
  traits
  criticals
}
fragment Model on Model {
  id
  name
  class
  weapons
  rank
  rating
  perks
  absent
  absentForOneGame
  captiveOf
  health
  notes
  upgrades
  raised
  injuries
  modifications {
    weapon
    name
    rating
  }
  special {
    ...Special
  }
  weaponProfiles {
    ...WeaponProfile
  }
}`) as unknown as TypedDocumentString<CrewQuery, CrewQueryVariables>;
export const CrewHistoryDocument = new TypedDocumentString(`
    query CrewHistory($id: ID!, $after: String) {
  crew(id: $id) {
    history(after: $after) {
      nodes {
        cursor
        version
        reverted
        revertible
        at
        summary
        gameId
      }
      pageInfo {
        ...Page
      }
    }
  }
}
    fragment Page on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<CrewHistoryQuery, CrewHistoryQueryVariables>;
export const MyLibrariesDocument = new TypedDocumentString(`
    query MyLibraries {
  me {
    played: campaigns(role: PLAYER) {
      ...Libraries
    }
    organised: campaigns(role: ORGANISER, gifts: false) {
      ...Libraries
    }
  }
}
    fragment Libraries on CampaignConnection {
  nodes {
    settings {
      factionLibraryId
    }
  }
}`) as unknown as TypedDocumentString<MyLibrariesQuery, MyLibrariesQueryVariables>;
export const FactionsDocument = new TypedDocumentString(`
    query Factions($id: ID!) {
  factionLibrary(id: $id) {
    factions {
      faction
    }
  }
}
    `) as unknown as TypedDocumentString<FactionsQuery, FactionsQueryVariables>;
export const FactionListDocument = new TypedDocumentString(`
    query FactionList($id: ID!, $faction: String!) {
  factionLibrary(id: $id) {
    faction(name: $faction) {
      faction
      classes {
        class
        rank
        perks
        health
        special {
          ...Special
        }
        weaponSets {
          weapons
          rating
          weaponProfiles {
            ...WeaponProfile
          }
        }
      }
    }
  }
}
    fragment Special on Special {
  strength
  perception
  endurance
  charisma
  intelligence
  agility
  luck
}
fragment WeaponProfile on WeaponProfile {
  name
  type
  range
  test
  traits
  criticals
}`) as unknown as TypedDocumentString<FactionListQuery, FactionListQueryVariables>;
export const FollowGameDocument = new TypedDocumentString(`
    subscription FollowGame($id: ID!) {
  game(id: $id) {
    ...Game
  }
}
    fragment Point on Point {
  x
  y
}
fragment Side on Side {
  crewId
  name
  yours
  role
  reputation
  caps
  parts
  scoutingPoints
  ployTokens
  leaderId
  budgetDie
  hasSealed
  sittingOut
  corner
  score
  hasInitiative
  hasPassed
  hasRetreated
  objectiveName
  objectiveText
  marks {
    modelId
    status
    harm
    injuries
    fatigue
    health
    chems
  }
  chems {
    chem
    available
    spent
  }
  models {
    absent
  }
  playing {
    modelId
    name
    perks
    health
    harmLimit
  }
  positions {
    modelId
    at {
      ...Point
    }
  }
}
fragment LegalAction on LegalAction {
  mutation
  crewId
  label
  description
  kind
  freeForm
  needsBoth
  warning
  form
  options {
    label
    description
    input
    dice
    caps
    scoutingPoints
  }
}
fragment Game on Game {
  id
  version
  step
  campaignId
  objective
  objectiveText
  attackerId
  hazardDie
  hazard
  hazardText
  standUpFight
  round
  roundsLeft
  prompt {
    text
    crewIds
  }
  sides {
    ...Side
  }
  legalActions(yours: true) {
    ...LegalAction
  }
  settings {
    personalStashInRummage
    reputationCountsWholeRoster
    battlefield {
      width
      depth
    }
  }
  pool {
    kind
    count
  }
  tokens {
    id
    label
    kind
    at {
      ...Point
    }
  }
  terrain {
    kind
    width
    depth
    at {
      ...Point
    }
  }
  rummage {
    crewId
    dice
    options {
      radiation
    }
    advice(aim: RARE_CHEM) {
      explanation
    }
  }
  offer {
    crewId
    of
    text
    mutation
    input
  }
  result {
    winnerId
    draw
  }
  latestEvents {
    ...Logged
  }
}
fragment Logged on GameEvent {
  cursor
  version
  summary
  dice
  rolledBy
  ... on ActionUndone {
    undoneVersion
  }
}`) as unknown as TypedDocumentString<FollowGameSubscription, FollowGameSubscriptionVariables>;
export const LogDocument = new TypedDocumentString(`
    query Log($id: ID!, $after: String) {
  game(id: $id) {
    events(first: 200, after: $after) {
      nodes {
        ...Logged
      }
      pageInfo {
        hasNextPage
      }
    }
  }
}
    fragment Logged on GameEvent {
  cursor
  version
  summary
  dice
  rolledBy
  ... on ActionUndone {
    undoneVersion
  }
}`) as unknown as TypedDocumentString<LogQuery, LogQueryVariables>;
export const RulebookDocument = new TypedDocumentString(`
    query Rulebook {
  steps {
    number
    name
  }
  chems {
    chem
    name
    effect
    rare
  }
  hazards {
    hazard
    die
    name
    inPlay
  }
}
    `) as unknown as TypedDocumentString<RulebookQuery, RulebookQueryVariables>;
export const WhyNotDocument = new TypedDocumentString(`
    query WhyNot($id: ID!, $version: Int!, $crewId: ID!, $mutation: String!) {
  game(id: $id, minVersion: $version) {
    whyNot(crewId: $crewId, mutation: $mutation)
  }
}
    `) as unknown as TypedDocumentString<WhyNotQuery, WhyNotQueryVariables>;
export const StoriesOwedDocument = new TypedDocumentString(`
    query StoriesOwed($gameId: ID!) {
  game(id: $gameId) {
    sides {
      crew {
        storiesOwed {
          gameId
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<StoriesOwedQuery, StoriesOwedQueryVariables>;
export const HomeDocument = new TypedDocumentString(`
    query Home {
  me {
    name
    crews(gifts: false, includeRetired: true) {
      nodes {
        ...MyCrew
        retired
      }
    }
    live: games(status: LIVE, first: 20) {
      nodes {
        ...MyGame
      }
    }
    challenges: games(status: CHALLENGE, first: 20) {
      nodes {
        ...MyGame
      }
    }
    organised: campaigns(role: ORGANISER, gifts: false) {
      ...MyCampaigns
    }
    played: campaigns(role: PLAYER) {
      ...MyCampaigns
    }
    toDo {
      kind
      subject
      text
      crewId
      gameId
      campaignId
      action {
        ...LegalAction
      }
    }
  }
}
    fragment LegalAction on LegalAction {
  mutation
  crewId
  label
  description
  kind
  freeForm
  needsBoth
  warning
  form
  options {
    label
    description
    input
    dice
    caps
    scoutingPoints
  }
}
fragment MyCrew on Crew {
  id
  name
  faction
  reputation
  campaignId
  gameId
  owesAftermath
}
fragment MyGame on Game {
  id
  step
  startedAt
  prompt {
    text
  }
  sides {
    name
  }
}
fragment MyCampaigns on CampaignConnection {
  nodes {
    id
    name
    closedAt
  }
}`) as unknown as TypedDocumentString<HomeQuery, HomeQueryVariables>;
export const MyCrewsDocument = new TypedDocumentString(`
    query MyCrews {
  me {
    crews {
      nodes {
        ...MyCrew
      }
    }
  }
}
    fragment MyCrew on Crew {
  id
  name
  faction
  reputation
  campaignId
  gameId
  owesAftermath
}`) as unknown as TypedDocumentString<MyCrewsQuery, MyCrewsQueryVariables>;
export const PastGamesDocument = new TypedDocumentString(`
    query PastGames($after: String) {
  me {
    games(status: PAST, first: 20, after: $after) {
      nodes {
        ...MyGame
      }
      pageInfo {
        ...Page
      }
    }
  }
}
    fragment Page on PageInfo {
  hasNextPage
  endCursor
}
fragment MyGame on Game {
  id
  step
  startedAt
  prompt {
    text
  }
  sides {
    name
  }
}`) as unknown as TypedDocumentString<PastGamesQuery, PastGamesQueryVariables>;
export const FollowMeDocument = new TypedDocumentString(`
    subscription FollowMe {
  me {
    version
  }
}
    `) as unknown as TypedDocumentString<FollowMeSubscription, FollowMeSubscriptionVariables>;
export const WatchGameDocument = new TypedDocumentString(`
    subscription WatchGame($id: ID!) {
  game(id: $id) {
    prompt {
      text
      crewIds
    }
  }
}
    `) as unknown as TypedDocumentString<WatchGameSubscription, WatchGameSubscriptionVariables>;
export const AnswerGiftsDocument = new TypedDocumentString(`
    mutation AnswerGifts($input: AnswerGiftsInput!) {
  answerGifts(input: $input) {
    me {
      version
    }
  }
}
    `) as unknown as TypedDocumentString<AnswerGiftsMutation, AnswerGiftsMutationVariables>;
export const WhoseDocument = new TypedDocumentString(`
    query Whose {
  me {
    id
    name
  }
}
    `) as unknown as TypedDocumentString<WhoseQuery, WhoseQueryVariables>;
export const CreateKeyCodeDocument = new TypedDocumentString(`
    mutation CreateKeyCode($input: CreateKeyCodeInput!) {
  createKeyCode(input: $input) {
    code
  }
}
    `) as unknown as TypedDocumentString<CreateKeyCodeMutation, CreateKeyCodeMutationVariables>;
export const RedeemKeyCodeDocument = new TypedDocumentString(`
    mutation RedeemKeyCode($input: RedeemKeyCodeInput!) {
  redeemKeyCode(input: $input) {
    key
    refusal {
      ...Refusal
    }
  }
}
    fragment Refusal on Refusal {
  code
  message
  path
  remedy
}`) as unknown as TypedDocumentString<RedeemKeyCodeMutation, RedeemKeyCodeMutationVariables>;
export const ActDocument = new TypedDocumentString(`
    mutation Act($input: ActInput!) {
  done: act(input: $input) {
    game {
      id
    }
    crew {
      id
      campaignId
    }
    campaign {
      id
    }
    library {
      id
    }
    crews {
      crewId
      name
      modelCount
      reputation
      alreadyImported
    }
    codes {
      crewId
      name
      code
      obstacle {
        ...Refusal
      }
    }
    key
    notTakenBack
    warnings {
      message
    }
    refusal {
      ...Refusal
    }
  }
}
    fragment Refusal on Refusal {
  code
  message
  path
  remedy
}`) as unknown as TypedDocumentString<ActMutation, ActMutationVariables>;
export const PlayerActionsDocument = new TypedDocumentString(`
    query PlayerActions {
  me {
    legalActions {
      mutation
      label
      description
      kind
      freeForm
      needsBoth
      warning
      form
    }
  }
}
    `) as unknown as TypedDocumentString<PlayerActionsQuery, PlayerActionsQueryVariables>;
export const CrewActionsDocument = new TypedDocumentString(`
    query CrewActions($id: ID!) {
  crew(id: $id) {
    legalActions {
      ...LegalAction
    }
  }
}
    fragment LegalAction on LegalAction {
  mutation
  crewId
  label
  description
  kind
  freeForm
  needsBoth
  warning
  form
  options {
    label
    description
    input
    dice
    caps
    scoutingPoints
  }
}`) as unknown as TypedDocumentString<CrewActionsQuery, CrewActionsQueryVariables>;
export const BotKeysDocument = new TypedDocumentString(`
    query BotKeys($id: ID!) {
  campaign(id: $id) {
    botKeys {
      id
      name
      rights
    }
  }
}
    `) as unknown as TypedDocumentString<BotKeysQuery, BotKeysQueryVariables>;
export const WebhooksDocument = new TypedDocumentString(`
    query Webhooks($id: ID!) {
  campaign(id: $id) {
    webhooks {
      id
      format
      status
      delivered
      held
      failures {
        problem
      }
      test {
        problem
      }
    }
  }
}
    `) as unknown as TypedDocumentString<WebhooksQuery, WebhooksQueryVariables>;
export const DeskDocument = new TypedDocumentString(`
    query Desk($id: ID!) {
  campaign(id: $id) {
    joinCode
    settings {
      factionLibraryId
    }
    legalActions(except: ["createClaimCodes"]) {
      ...CampaignAction
    }
    rounds {
      ...Round
    }
    outstanding {
      disputes {
        ...Summary
      }
      aftermaths {
        name
      }
    }
    liveGames {
      ...Summary
    }
  }
}
    fragment Round on CampaignRound {
  number
  published
  fixtures {
    status
    gameId
    repeat
    annihilation
    ascension
    sides {
      crewId
      name
    }
    result {
      winnerId
      draw
    }
  }
  byes {
    crewId
    name
  }
  repeatByes {
    name
  }
  away {
    crewId
    name
  }
}
fragment CampaignAction on CampaignAction {
  mutation
  label
  description
  kind
  freeForm
  needsBoth
  warning
  form
  options {
    label
    description
    input
    dice
    caps
    scoutingPoints
  }
}
fragment Summary on GameSummary {
  gameId
  startedAt
  sides {
    crewId
    name
  }
  result {
    winnerId
    draw
  }
}`) as unknown as TypedDocumentString<DeskQuery, DeskQueryVariables>;
export const CampaignGamesDocument = new TypedDocumentString(`
    query CampaignGames($id: ID!, $after: String) {
  campaign(id: $id) {
    pastGames(first: 10, after: $after) {
      nodes {
        ...Summary
      }
      pageInfo {
        ...Page
      }
    }
  }
}
    fragment Page on PageInfo {
  hasNextPage
  endCursor
}
fragment Summary on GameSummary {
  gameId
  startedAt
  sides {
    crewId
    name
  }
  result {
    winnerId
    draw
  }
}`) as unknown as TypedDocumentString<CampaignGamesQuery, CampaignGamesQueryVariables>;
export const BackupDocument = new TypedDocumentString(`
    query Backup($id: ID!, $after: String) {
  exportCampaign(id: $id, after: $after)
}
    `) as unknown as TypedDocumentString<BackupQuery, BackupQueryVariables>;
export const RestoreSeasonDocument = new TypedDocumentString(`
    mutation RestoreSeason($input: ImportCrewsInput!) {
  importCrews(input: $input) {
    campaign {
      id
      name
    }
    crews {
      crewId
    }
    warnings {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<RestoreSeasonMutation, RestoreSeasonMutationVariables>;
export const HandOutDocument = new TypedDocumentString(`
    query HandOut($id: ID!) {
  campaign(id: $id) {
    holders {
      crewId
      hasCode
    }
    legalActions(only: ["createClaimCodes"]) {
      ...CampaignAction
    }
  }
}
    fragment CampaignAction on CampaignAction {
  mutation
  label
  description
  kind
  freeForm
  needsBoth
  warning
  form
  options {
    label
    description
    input
    dice
    caps
    scoutingPoints
  }
}`) as unknown as TypedDocumentString<HandOutQuery, HandOutQueryVariables>;
export const ShoppingAdviceDocument = new TypedDocumentString(`
    query ShoppingAdvice($id: ID!, $crewId: ID!) {
  game(id: $id) {
    shoppingAdvice(crewId: $crewId) {
      chems {
        chem
        worth
        explanation
      }
      assumptions
    }
  }
}
    `) as unknown as TypedDocumentString<ShoppingAdviceQuery, ShoppingAdviceQueryVariables>;
export const SealedListsDocument = new TypedDocumentString(`
    query SealedLists($id: ID!) {
  game(id: $id) {
    sides {
      crewId
      sealedList
    }
  }
}
    `) as unknown as TypedDocumentString<SealedListsQuery, SealedListsQueryVariables>;
export const FollowStoryDocument = new TypedDocumentString(`
    subscription FollowStory($id: ID!) {
  crew(id: $id) {
    version
    name
    yours
    campaign {
      yours
    }
    reach
    caps
    parts
    scoutingPoints
    xp
    story {
      opponentName
      outcome
      actionsLeft
      recap
      prompt {
        text
      }
      legalActions {
        ...LegalAction
      }
    }
  }
}
    fragment LegalAction on LegalAction {
  mutation
  crewId
  label
  description
  kind
  freeForm
  needsBoth
  warning
  form
  options {
    label
    description
    input
    dice
    caps
    scoutingPoints
  }
}`) as unknown as TypedDocumentString<FollowStorySubscription, FollowStorySubscriptionVariables>;
export const TableDocument = new TypedDocumentString(`
    query Table($code: String!, $crewId: ID!) {
  table(code: $code, crewId: $crewId) {
    practice
    closesAt
    gameId
    obstacle {
      ...Refusal
    }
    pairing {
      underdogId
      underdogBonus
      ticks
      annihilation
      ascension
      sides {
        crewId
        name
        reputation
        reachOnOffer
      }
    }
  }
}
    fragment Refusal on Refusal {
  code
  message
  path
  remedy
}`) as unknown as TypedDocumentString<TableQuery, TableQueryVariables>;
export const OpenTableDocument = new TypedDocumentString(`
    mutation OpenTable($input: OpenTableInput!) {
  openTable(input: $input) {
    code
    refusal {
      ...Refusal
    }
  }
}
    fragment Refusal on Refusal {
  code
  message
  path
  remedy
}`) as unknown as TypedDocumentString<OpenTableMutation, OpenTableMutationVariables>;
export const CloseTableDocument = new TypedDocumentString(`
    mutation CloseTable($input: CloseTableInput!) {
  closeTable(input: $input) {
    code
  }
}
    `) as unknown as TypedDocumentString<CloseTableMutation, CloseTableMutationVariables>;
export const JoinTableDocument = new TypedDocumentString(`
    mutation JoinTable($input: JoinTableInput!) {
  joinTable(input: $input) {
    ...Started
  }
}
    fragment Refusal on Refusal {
  code
  message
  path
  remedy
}
fragment Started on GamePayload {
  game {
    id
  }
  refusal {
    ...Refusal
  }
}`) as unknown as TypedDocumentString<JoinTableMutation, JoinTableMutationVariables>;
export const StartGameDocument = new TypedDocumentString(`
    mutation StartGame($input: StartGameInput!) {
  startGame(input: $input) {
    ...Started
  }
}
    fragment Refusal on Refusal {
  code
  message
  path
  remedy
}
fragment Started on GamePayload {
  game {
    id
  }
  refusal {
    ...Refusal
  }
}`) as unknown as TypedDocumentString<StartGameMutation, StartGameMutationVariables>;
export const CreatePlayerDocument = new TypedDocumentString(`
    mutation CreatePlayer($input: CreatePlayerInput!) {
  createPlayer(input: $input) {
    key
  }
}
    `) as unknown as TypedDocumentString<CreatePlayerMutation, CreatePlayerMutationVariables>;
export const CreateDemoGameDocument = new TypedDocumentString(`
    mutation CreateDemoGame($input: CreateDemoGameInput!) {
  createDemoGame(input: $input) {
    key
    game {
      id
      sides {
        crewId
      }
    }
  }
}
    `) as unknown as TypedDocumentString<CreateDemoGameMutation, CreateDemoGameMutationVariables>;
