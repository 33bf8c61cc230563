import { expect } from 'vitest';
import { CREW_COMMANDS } from './crew-commands.ts';
import { pairOf } from './schedule.ts';
import type { Commands, Season } from './season.ts';

/** Takes the referee's pairing into the ledger, once it is seen to place every active crew and to move no game. */
async function pairRound({ ledger, run, idOf }: Season, mutation: string, input: object) {
  const PAIRED = 'round { number fixtures { sides { name } } byes { name } away { name } }';
  const { number, fixtures, byes, away } = (await run(mutation, input, PAIRED)).round;
  // A crew whose row is removed loses its name in the rounds, but only a fixture with a game can still have it.
  const isNamed = (name: string) => JSON.stringify({ ...input, away: [] }).includes(idOf(name));
  const played = ledger.begun(number).filter((pair) => ![...pair].some(isNamed));
  const pairs = fixtures.map(({ sides }) => {
    const names = sides.map(({ name }) => name).filter((name) => ledger.names.includes(name));
    if (names.length === 2) return pairOf(names);
    const isIt = (pair) =>
      [...pair].filter((name) => ledger.at('MEMBER', 'LEFT').includes(name)).join('') === names.join('');
    return played.find(isIt);
  });
  const placed = [...pairs.join(''), ...[...byes, ...away].map(({ name }) => name)];
  expect(placed.filter((name) => ledger.active.includes(name)).sort()).toEqual(ledger.active);
  expect(pairs).toEqual(expect.arrayContaining(played));
  ledger.schedule.pair(number, pairs, ledger.games);
  return pairs;
}

async function endSeason(season: Season, mutation: string, input: object) {
  const { ledger, changes, refusalOf, run, campaignId } = season;
  const request = { campaignId, ...input };
  if (ledger.live.length + ledger.reports.length > 0 || ledger.played.some(({ disputed }) => disputed)) {
    expect((await refusalOf(mutation, request)).code).toBe('GAMES_UNFINISHED');
    return undefined;
  }
  const waiveAftermaths = ledger.owing.length > 0;
  if (waiveAftermaths) expect((await refusalOf(mutation, request)).code).toBe('AFTERMATHS_OWED');
  const { campaign } = await run(mutation, { ...input, waiveAftermaths }, 'campaign { id joinCode }');
  for (const change of changes) change.settled ||= ledger.members.includes(change.name);
  ledger.close();
  return campaign;
}

async function nextSeason(season: Season) {
  const resetReach = season.pick([true, false]);
  const next = await endSeason(season, 'startNextSeason', { name: 'Sample League', resetReach });
  if (!next) return false;
  season.ledger.nextSeason(resetReach);
  Object.assign(season, { campaignId: next.id, joinCode: next.joinCode });
}

export const CAMPAIGN_COMMANDS: Commands = {
  async propose(season) {
    if (season.ledger.active.length < 2) return false;
    await pairRound(season, 'proposeRound', {});
  },
  async editRound(season) {
    const { ledger, pick, twoOf, idOf } = season;
    const { rounds, published } = ledger.schedule;
    const number = pick([rounds.length, published.length]);
    if (!number) return false;
    const busy = rounds[number - 1].publishedAt ? ledger.begun(number).join('') : '';
    const sides = twoOf(ledger.active.filter((name) => !busy.includes(name)));
    const [crewId, opponentId] = sides?.map(idOf) ?? [];
    const wishes = sides && pick([{ fixtures: [{ crewId, opponentId }] }, { byes: [crewId] }, { away: [crewId] }]);
    const pairs = await pairRound(season, 'editRound', { number, ...wishes });
    if (wishes?.fixtures) expect(pairs).toContain(pairOf(sides));
  },
  async publish({ ledger, run }) {
    const { rounds, published } = ledger.schedule;
    const pairs = rounds[published.length]?.fixtures.map(({ pair }) => pair) ?? [];
    const played = ledger.begun(published.length + 1);
    const toPlay = pairs.flatMap((pair) => (played.includes(pair) ? [] : [...pair]));
    if (pairs.length === 0 || toPlay.some((name) => !ledger.active.includes(name))) return false;
    await run('publishRound', { number: rounds.length });
    ledger.schedule.publish(ledger.games);
  },
  async removeRound({ ledger, run }) {
    const { rounds } = ledger.schedule;
    if (rounds.length === 0 || ledger.begun(rounds.length).length > 0) return false;
    await run('removeRound', { number: rounds.length });
    rounds.pop();
  },
  async removeFromStandings({ ledger, pick, run, idOf }) {
    const name = pick(ledger.at('LEFT'));
    if (!name) return false;
    await run('removeFromStandings', { crewIds: [idOf(name)] });
    ledger.crews[name].place = 'REMOVED';
  },
  async changeSettings({ ledger, pick, run }) {
    ledger.settings = {
      rematchReach: pick(['FEWER_THAN_EVERY_RIVAL', 'FEWER_THAN_SOME_RIVAL']),
      tieBreaks: pick([['OPPONENTS_REACH'], ['OPPONENTS_REACH', 'MOST_WINS'], ['HEAD_TO_HEAD', 'OPPONENTS_REACH']]),
    };
    await run('editCampaign', { settings: ledger.settings });
  },
  nextSeason,
  async closeThenNextSeason(season) {
    if (!(await endSeason(season, 'closeCampaign', {}))) return false;
    for (const kind of ['claim', 'scribble', season.pick(['retire', 'unretire', 'transfer', 'newKey'])])
      await CREW_COMMANDS[kind](season);
    await nextSeason(season);
  },
  /** The season goes on in its place on another server, under a new organiser who holds every crew. */
  async restore(season) {
    const { ledger, api, campaignId: id, key } = season;
    const { exportCampaign: file } = await api.query('query ($id: ID!) { exportCampaign(id: $id) }', { id }, key);
    await season.moveToNewServer();
    const COPY = `campaign { id joinCode standings { name crewId } paperReports { gameId }
      pastGames(first: 200) { nodes { gameId } } }`;
    const { campaign } = await season.api.mutate('importCrews', { file }, season.key, COPY);
    for (const { name, crewId } of campaign.standings) season.crews[name] = { crewId, key: season.key, retiredAt: 1 };
    Object.assign(season, { campaignId: campaign.id, joinCode: campaign.joinCode, changes: [] });
    for (const [i, report] of ledger.reports.entries()) report.id = campaign.paperReports[i].gameId;
    ledger.restore(campaign.pastGames.nodes.map(({ gameId }) => gameId));
  },
};
