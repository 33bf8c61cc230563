export const REFUSAL_CODES = {
  WRONG_STEP: 'The game is not at the step where this is done.',
  NOT_YOUR_MOVE: 'The other crew makes this move.',
  ALREADY_DONE: 'This is done once, and it has been.',
  CREW_IN_GAME: 'The crew is playing a game, which must end or be voided first.',
  CREW_RETIRED: 'The crew has retired.',
  NO_AVAILABLE_MODEL: 'Every model of the crew is Absent.',
  CREWS_CANNOT_MEET: 'These two crews cannot play each other.',
  VERSION_CONFLICT: 'The crew or game has changed since the version that the request expected.',
  MODEL_NOT_PLAYING: 'The model is Absent or Sitting Out, is Incapacitated or has fled.',
  MODEL_EXHAUSTED: 'The model has too much Fatigue to do that.',
  PROFILE_NEEDED: "An attack needs both models' statistics, the weapon's Test and the target's Health.",
  NO_EFFECT: 'The Chem, Ploy or choice would do nothing for that model or that attack.',
  WRONG_DICE: 'Those are not the dice that the Test or the attack rolls.',
  CANNOT_LEAD: 'Another model must be the Leader.',
  NOT_ENOUGH_SCOUTING_POINTS: 'The crew cannot pay the Scouting Points.',
  NO_CAPTIVE: "Rescue needs the Defender to hold one of the Attacker's models.",
  OFF_THE_BATTLEFIELD: 'The spot is not on the Battlefield.',
  TOO_CLOSE: 'The spot is too near to something.',
  TOO_FAR: 'The spot is too far from something.',
  NOT_IN_POOL: 'The Deployment Pool has no token of that kind.',
  TOO_FEW_MODELS: 'More models must play.',
  LEADER_MUST_PLAY: 'The Leader cannot sit out.',
  BUDGET_NOT_ROLLED: 'The budget die is rolled before purchases are sealed.',
  NOT_ENOUGH_CAPS: 'The Stash holds fewer Caps than that.',
  OVER_BUDGET: 'The purchases cost more than the budget.',
  PLOY_LIMIT: 'A crew has 3 Ploy Tokens at most.',
  DOSE_LIMIT: 'A crew has three boxes for each Chem.',
  RARE_CHEM_NOT_FOR_SALE: 'Only Common Chems can be bought or picked.',
  HIRED_HELP_LIMIT: 'At most 2 hires may share a Class and weapon.',
  NOT_FOR_HIRE: 'The Faction List or the list of Legends does not offer this hire to this crew.',
  LEGEND_LIMIT: 'A crew hires each Legend once.',
  PERK_NEEDED: 'No playing model has the Perk that allows this.',
  PURCHASES_SEALED: "The crew's purchases are sealed, so its Stash and doses are fixed until the reveal.",
  NO_PLOY_TOKEN: 'The crew has no Ploy Token left.',
  NO_SUCH_PLOY: "The Ploy is not one of this crew's.",
  NO_DOSE_AVAILABLE: 'The crew has no available dose of that Chem.',
  CANNOT_USE_CHEMS: 'A Machine cannot use Chems.',
  NO_SEARCH_TOKEN: 'There is no such Search Token to Rummage at.',
  MODEL_ENGAGED: 'An Engaged model cannot Rummage.',
  RUMMAGE_OPEN: 'The open Rummage must be finished first.',
  NO_OPEN_RUMMAGE: 'There is no open Rummage.',
  REROLL_NOT_ALLOWED: 'That die cannot be re-rolled.',
  CHEM_TOO_EXPENSIVE: 'The Chem costs more than the dice or the Perk allow.',
  TOTAL_TOO_LOW: 'A Rare Chem needs a total of 18 or more.',
  NO_ROUNDS_LEFT: 'The Round Tracker is empty.',
  OUT_OF_RANGE: 'The change would take a balance below zero or past its limit.',
  CANNOT_UNDO: 'That version is not the latest action that can be taken back.',
  SETTLE_BARRED: 'A crew cannot Settle after a Stand-up Fight.',
  NO_STORY_PHASE: 'The crew owes no Story Phase.',
  NO_ACTIONS_LEFT: 'The crew has taken all its Story Actions.',
  ACTION_BARRED: 'The crew lacks something that this Story Action needs.',
  TABLE_NOT_ENTERED: "The campaign has not entered that table, so the player must name the book's outcome.",
  NOT_A_CHOICE: 'That is not among the choices that the Story Phase offers now.',
  NOT_ENOUGH_XP: 'The crew cannot pay the XP.',
  CANNOT_TRAIN: 'The model cannot take an Upgrade now.',
  AT_CEILING: 'An Upgrade cannot raise that any further.',
  REQUISITE_NOT_MET: 'The model cannot take that Perk.',
  CREW_LIMIT: "That would take the crew past a limit of its faction's or its Tier's.",
  GOALS_NOT_MET: 'The crew has Goals of its Tier still to meet.',
  NOT_LAST_GAME: 'An aftermath belongs to a game whose Story Phase the crew owes.',
  IN_ANOTHER_CAMPAIGN: 'A crew is in one campaign at most.',
  NOT_IN_CAMPAIGN: 'The crew is not in that campaign.',
  WRONG_JOIN_CODE: "That is not the campaign's current join code.",
  NAME_TAKEN: 'The campaign already has a crew of that name.',
  IMPORT_UNFINISHED: 'The file that founds the campaign has more pages, or its import was cut off.',
  CAMPAIGN_CLOSED: 'The season is closed, and its records no longer change.',
  GAMES_UNFINISHED:
    'A live game, a disputed result, or a report that is neither confirmed nor declined, must be settled first.',
  AFTERMATHS_OWED: 'Crews still owe a Story Phase, which closing the season would waive.',
  DUPLICATE_GAME: 'These crews already have a game, or a report of one, on that day.',
  CANNOT_REVERT: "That entry of the crew's history cannot be reverted.",
  ROUND_FIXED: "That part of a campaign's round cannot change, because a game or a later round rests on it.",
  WRONG_CODE: 'That code leads to no table or crew.',
  TABLE_CLOSED: 'The table has been joined, or has closed.',
  HELD_BY_ORGANISER: 'An organiser holds the crew, so there is no player to restore.',
  LAST_ORGANISER: 'A campaign keeps at least one organiser.',
} as const;
export type RefusalCode = keyof typeof REFUSAL_CODES;

/** The real dice to roll next. They go at the end of the list of `rolled` that `handful` names. */
export interface NextHandful {
  readonly handful: string;
  readonly dice: number;
  readonly purpose: string;
  /** The Critical that they are for, to be sent with them. */
  readonly pick?: string;
}

/** A broken rule. It is an answer, not an error. */
export interface Refusal {
  readonly code: RefusalCode;
  /** For a player, so it names no operation and no field. `remedy` and `path` do that. */
  readonly message: string;
  /** The id of the game's rule, if one is the cause. */
  readonly rule?: string;
  readonly path?: readonly string[];
  /** The name of the mutation that helps. */
  readonly remedy?: string;
  /** With DUPLICATE_GAME, the game or the report that came first. */
  readonly gameId?: string;
  /** With WRONG_DICE, if there were too few. */
  readonly nextHandful?: NextHandful;
}
