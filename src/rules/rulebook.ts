import { BATTLE_RULES } from './battle/rulebook.ts';
import { community, core, earlier, type Rule, ruling } from './sources.ts';
import { STORY_RULES } from './story/rulebook.ts';

/** Every rule that the referee applies. A refusal cites one of these by its key. */
export const RULES = {
  DICE: core('Every die is a d10 that scores 1 to 10.'),
  PAID_REROLL: earlier('A roll gets one paid re-roll at most. Name the dice first; the new result stands.'),
  ROLL_OFF: earlier('In a Roll Off each player rolls a die and the lower wins. Ties are rolled again.'),
  DISTANCES: core('Distances are in inches, and "within" includes the bound.'),
  BATTLEFIELD_SIZE: earlier('The Battlefield is 36" by 24" unless the game says otherwise.'),
  POINTS: ruling('Tokens and models are points, measured from the south-west corner.'),
  CAPTIVES: community('A Captive is Absent.'),
  REPUTATION: earlier('Reputation sums the Ratings, less Absent models and, from Step 8, those Sitting Out.'),

  UNDERDOG: core('The crew with the lower Reputation is the Underdog, and the other the Overdog.'),
  TIED_REPUTATION: earlier('Equal Reputations go to a Roll Off, and its winner is the Overdog.'),
  ROLES_HOLD: ruling('Underdog and Overdog stay the same all game.'),
  FIRST_MEETING: core('Crews that meet for the first time become Rivals with one tick, and each gains 1 Reach.'),
  REMATCH: core('A rematch adds a tick to both sheets.'),
  REMATCH_REACH: ruling('A rematch earns a crew 1 Reach if it has other Rivals and all of them now have more ticks.'),
  SHEETS_DISAGREE: ruling('Where two sheets disagree on their ticks, both take the higher count.'),
  OWN_TICKS: ruling(
    "Ticks that a player writes on their own sheet count for those two crews once the Rival's sheet shows them too. In a campaign, only the ticks of its own games and its organisers earn Reach, and a player cannot rub those out.",
  ),

  NATURAL_LEADER: core('A Natural Leader who is not Absent leads. The player picks among several.'),
  STAND_IN_LEADER: core('If every Natural Leader is Absent, a Champion leads, or else a Grunt. It gains no Perk.'),
  NEW_LEADER: core('With no Natural Leader on the roster, a Champion leads and has that Perk for this game.'),
  GRUNT_LEADER: community('With no Natural Leader on the roster and no Champion available, a Grunt leads.'),
  HIRED_LEADER: ruling('Only an Underdog with no Natural Leader present may hire a Legend who is one. It then leads.'),
  NEEDS_A_MODEL: ruling('A crew with no available model cannot start a game.'),

  DEPLOYMENT_POOL: core('A game starts from 4 Round Tracker Tokens and a Pool of 2 Search Tokens.'),

  ANNIHILATION: core(
    "Two Rivals' fifth game is an Annihilation: the Overdog attacks the Underdog's Home Turf, or a Nomadic Underdog in the Wasteland.",
  ),
  AFTER_ANNIHILATION: ruling('Games after the fifth are ordinary.'),
  ASCENSION: core(
    'A crew with its Tier 3 Goals complete attacks in an Ascension, in the Wasteland; the Underdog does if both have.',
  ),
  BOTH_TRIGGERS: ruling('When both triggers apply, the Annihilation is played.'),
  TRIGGER_TOKENS: community(
    'Annihilation: +4 Search Tokens, no Round limit. Ascension: +6 Search Tokens, 6 Objective Tokens, 6 Rounds.',
  ),
  RAID_TABLE: core('The Overdog rolls: 1-2 is its Raid, 9-10 the Underdog Raid, and the rest a Wasteland Encounter.'),
  NOMADS: core('A Raid rolled against a Nomadic crew is a Wasteland Encounter instead.'),
  PAID_RAID: core('The Overdog on 3-5, or the Underdog on 6-8, may pay 2 Scouting Points to attack in a Raid.'),
  PAID_RAID_LIMITS: ruling('Nobody can pay to raid a Nomadic crew, or to buy back a cancelled Raid.'),
  RAID_OBJECTIVE: core('The Attacker picks Pillage, Assault, Occupy or, if the Defender holds its model, Rescue.'),
  WASTELAND_OBJECTIVES: core('Each player rolls an Objective, Underdog first. The Overdog re-rolls a tie for free.'),
  WASTELAND_REROLL: ruling(
    "Objective re-rolls, at 1 Scouting Point, go Underdog first, and a new tie is again the Overdog's to roll.",
  ),

  HOME_TURF_HAZARD: core("On Home Turf the Hazard is the home crew's, and the Defender gains its Ploy."),
  HOME_TURF_PLOY: ruling(
    'That Ploy is a further choice, not a further token. A Nomadic Defender and a Wasteland game have none.',
  ),
  WASTELAND_HAZARD: core('In the Wasteland the Underdog rolls the Hazard, and may re-roll once for 1 Scouting Point.'),
  CHOSEN_HAZARD: ruling('On a 10 it is the Underdog who picks the Hazard.'),
  HAZARD_EFFECTS: community(
    'Each Hazard has an effect in play and a Ploy for its Home Turf. Some add tokens or change the terrain.',
  ),
  STAND_UP_FIGHT: core('Both players may agree to no Hazard. Neither crew may then Settle after the game.'),
  STAND_UP_TIMING: ruling(
    'They agree before the Hazard die or, on Home Turf, before Step 6 has a move. No Ploy is gained.',
  ),

  MAJOR_TERRAIN: core('Players alternate placing Major Terrain, Underdog first. 4 to 6 pieces is advice.'),
  TERRAIN_SPACING: ruling('The 3" between Major Terrain pieces is measured edge to edge.'),
  MINOR_TERRAIN: core('Players then alternate placing Minor Terrain, up to 2 pieces a turn, with no spacing.'),
  MINOR_TERRAIN_TURNS: earlier('Those turns repeat until a player stops, and the other may then add 2 more.'),
  FIRST_TOKEN: core('The first token of a kind is placed within 6" of the centre.'),
  LATER_TOKENS: core('A later token is at least 6" from all of its kind and within 9" of one.'),
  UNDERDOG_STARTS: ruling('The Underdog starts the Minor Terrain and the tokens too.'),

  SITTING_OUT: core(
    'The Overdog, then the Underdog, says who is Sitting Out. At least half the roster, rounded down, plays.',
  ),
  HALF_THE_ROSTER: ruling('The half counts Absent models. A crew short of it fields all it has. The Leader plays.'),

  UNDERDOG_BONUS: core('The Underdog gains 10 Caps for each full 10 points by which its Reputation is lower.'),
  BUDGET: core('The budget is that bonus, one die and any Caps from the Stash. What is left over is lost.'),
  ASCENSION_BUDGET: core('An Underdog defending in an Ascension doubles its budget, Stash Caps included.'),
  ASCENSION_STASH: ruling('The Stash pays the amount before it is doubled.'),
  BONUS_PLOY: core('A Bonus Ploy costs 50 Caps and adds a Ploy Token.'),
  WASTED_PLOY: ruling('A Bonus Ploy that would pass 3 Ploy Tokens is refused.'),
  BUYING_CHEMS: core('Common Chems are bought at their price. Rare Chems are not for sale.'),
  HIRED_HELP: core('Hired Help is a Grunt from the Faction List at its Rating: 2 at most with one Class and weapon.'),
  LEGENDS: core('A Legend of the Wasteland that the campaign lists can be hired for its Rating.'),
  LEGEND_ONCE: ruling('A crew hires each Legend once a game at most. Both crews may hire the same one.'),
  OUTSIDERS: core('Hires have the Outsider Perk and leave after the game.'),
  SEALED_PURCHASES: ruling('Purchases are secret, and can be changed, until both players have sealed theirs.'),
  SEALED_STASH: ruling('The Stash contribution is sealed too, and is paid at the reveal.'),

  DEFAULT_ATTACKER: core('If nothing has named an Attacker, it is the Underdog.'),
  CORNERS: core('The Attacker picks a corner and the Defender takes the opposite one.'),
  SETUP_AREA: ruling('A Setup Area is the quarter circle within 15" of its corner.'),
  PLOY_TOKENS: core('A crew has Ploy Tokens equal to its Tier plus Bonus Ploys, 3 at most.'),
  PLOY_COST: community('Using a Ploy costs one Ploy Token.'),
  INITIATIVE: core('The Attacker has the Initiative Token and the first Turn.'),
  REPOSITIONING: earlier(
    'In turns, Attacker first, a crew pays 1, then 2, and so on in Scouting Points to move a model up to 3", once each, never into the other area.',
  ),

  CHEM_BOXES: core('A crew has three boxes for each Chem in a game, and a spent box stays filled.'),
  USING_CHEMS: core("Any model may use any of its crew's available doses, which is then spent."),
  CHEMS_AFTER_GAME: core('Only unused Rare doses stay with a crew after the game.'),
  RARE_CHEM_TABLE: community('The ten Rare Chems and their effects.'),

  RUMMAGE: core('An Unengaged Active model within 1" of a Search Token rolls two dice.'),
  RUMMAGE_REROLL: core('1 Scouting Point re-rolls one Rummage die or both.'),
  FIND_COMMON_CHEM: core('A Rummage may find one dose of a Common Chem that costs no more than the total.'),
  FIND_RARE_CHEM: core('On a total of 18 or more it may find a Rare Chem, rolled on its table.'),
  FINDS_STAY_OPEN: ruling('A total of 18 or more leaves the other finds open.'),
  FIND_CAPS_AND_PARTS: core('It may instead find Caps equal to the higher die and Parts equal to the lower.'),
  RADIATION: core('The Search Token is removed. If a final die is 10, a Radiation Token takes its place.'),
  RARE_CHEM_LOST: ruling('A rolled Rare Chem with no free box is lost.'),
  ONE_RUMMAGE: ruling('One Rummage is open at a time.'),

  PERKS: community('A Perk counts only while its holder is playing, and two holders give no more than one.'),
  SPOTTER_REROLL: ruling("A Spotter's free re-roll is that roll's one re-roll."),
  PERKS_MULTIPLY: ruling("Scrapper with Cap Collector gives four times the Caps. Fortune Finder's die is added after."),
  STICKY_RARE_FIND: ruling("Sticky Fingers' extra Common Chem comes with a Rare Chem too."),
  HIRES_PERKS: ruling("A hire's Perks count from the reveal, so they do not change Step 8."),
  LEADER_OF_LAST_RESORT: ruling('A Beast or Programmed model leads if no other model is available.'),
  CALMEX: ruling('A die set by Calmex is not rolled and cannot be re-rolled. Set to 10, it brings Radiation.'),

  ROUNDS: earlier("Each Round's end uses up a Round Tracker Token."),
  PLOYS: community(
    "Every crew has Teamwork, Second Wind, Lucky Break and its faction's own Ploys. A Ploy takes no Action.",
  ),
  PLOY_ONCE: earlier('A crew uses each Ploy once a game, except Lucky Break.'),
  RESULT: ruling(
    'Either player may end or concede a game. A winner or a draw stands once the other side agrees, and ending a game does not erase a claim to one.',
  ),
  AGREEMENT: ruling('What costs the other crew something needs its agreement.'),
  ONE_GAME: ruling('A crew is in one game at a time.'),
  VOID: ruling(
    'A voided game leaves both crews as they were before it. Once a die is rolled, a void needs both crews.',
  ),
  ADJUSTMENTS: ruling(
    'Players log what is not refereed, each for their own crew, but not to a Stash whose purchases are sealed.',
  ),

  ...BATTLE_RULES,
  ...STORY_RULES,
} as const satisfies Record<string, Rule>;

export type RuleId = keyof typeof RULES;
