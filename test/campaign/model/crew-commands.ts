import { expect } from 'vitest';
import type { Change, Commands, Season } from './season.ts';

const MOST_CREWS = 9;

/** Ticks that both sheets show settle those crews' own game, so of any two crews only the later one writes them. */
function inventedRivals({ ledger, pick, idOf }: Season, name: string) {
  const stored = [...ledger.members, ...ledger.away].filter((other) => other < name);
  const rivals = stored.map((other) => ({ crewId: idOf(other), ticks: pick([0, 20]) }));
  return [...rivals, { name: 'Sample ghosts', ticks: pick([0, 50]) }];
}

function stored({ ledger, free }: Season) {
  return free([...ledger.members, ...ledger.away]);
}

export const CREW_COMMANDS: Commands = {
  async setTicks({ ledger, pick, twoOf, organise, idOf }) {
    const [sides, ticks] = [twoOf(ledger.members), pick([0, 1, 2, 3])];
    if (!sides) return false;
    await organise('correctRivalry', { crewId: idOf(sides[0]), opponentId: idOf(sides[1]), ticks });
    ledger.setTicks(sides, ticks);
  },
  /** It changes nothing in the ledger. */
  async scribble(season) {
    const name = season.pick(stored(season).filter((each) => season.crews[each].key !== season.key));
    if (!name) return false;
    await season.edit(name, { rivals: inventedRivals(season, name) });
  },
  /** A player founds a campaign of their own, and there gives their crew what ticks they please. It may stay there. */
  async scribbleElsewhere(season) {
    const { ledger, api, crews, pick, free, own, edit } = season;
    const name = pick(free(ledger.away).filter((each) => !ledger.crews[each].elsewhere));
    if (!name) return false;
    const { joinCode } = await api.mutate('createCampaign', { name: 'Elsewhere' }, crews[name].key);
    await own(name, 'joinCampaign', { joinCode });
    await edit(name, { rivals: inventedRivals(season, name) });
    ledger.crews[name].elsewhere = pick([true, false]);
    if (!ledger.crews[name].elsewhere) await own(name, 'leaveCampaign');
  },
  async newcomer(season) {
    const { length } = season.ledger.names;
    if (length >= MOST_CREWS || season.ledger.active.length > 4) return false;
    const name = String.fromCharCode('A'.charCodeAt(0) + length);
    await season.enter(name, { rivals: inventedRivals(season, name) });
  },
  async editReach(season) {
    const { ledger, pick, edit } = season;
    const [name, reach] = [pick(stored(season)), pick([1, 3])];
    if (!name) return false;
    const version = await edit(name, { reach: ledger.crews[name].reach + reach });
    season.changes.push({ name, version, reach: ledger.addReach(name, reach) });
  },
  async updateByFile({ ledger, api, pick, free, idOf, key, campaignId }) {
    const name = pick(free());
    if (!name) return false;
    const { exportCrew: file } = await api.query('query ($id: ID!) { exportCrew(id: $id) }', { id: idOf(name) });
    file.crews[0].reach += ledger.addReach(name, 2);
    await api.mutate('importCrews', { file, campaignId, update: true }, key, '__typename');
  },
  async aftermath(season) {
    const { ledger, pick, own } = season;
    const name = pick(stored(season).filter((each) => ledger.crews[each].owed.length > 0));
    if (!name) return false;
    const [gameId, reach] = [pick(ledger.crews[name].owed), pick([0, 1, 2])];
    const { version } = (await own(name, 'recordAftermath', { gameId, reach }, 'crew { version }')).crew;
    ledger.settle(name, gameId);
    season.changes.push({ name, version, reach: ledger.addReach(name, reach), gameId });
  },
  async storyMove(season) {
    const { ledger, pick, free, own } = season;
    const name = pick(free(ledger.owing));
    if (!name) return false;
    await own(name, 'adjustStory', { reach: 1, reason: 'A sample reward.' });
    if (pick([true, false])) return void (await own(name, 'undoStory'));
    ledger.addReach(name, 1);
    // A phase that has moved on cannot be closed again by reverting what opened it.
    season.changes = season.changes.filter((change) => change.name !== name || !change.revert);
  },
  async waive({ ledger, pick, free, own }) {
    const name = pick(free(ledger.owing));
    if (!name) return false;
    await own(name, 'waiveStory', { all: true });
    ledger.crews[name].owed = [];
  },
  async revert(season) {
    const { ledger, pick, own } = season;
    const change = pick(season.changes.filter(({ name, revert }) => !revert && stored(season).includes(name)));
    if (!change) return false;
    const { name, gameId, settled } = change;
    const { version } = (await own(name, 'revertCrewChange', { version: change.version }, 'crew { version }')).crew;
    const reopened = Boolean(gameId) && !settled && !ledger.struck.has(gameId);
    if (reopened) ledger.crews[name].owed.push(gameId);
    change.revert = { version, took: settled ? 0 : -ledger.addReach(name, -change.reach), reopened };
  },
  async revertRevert(season) {
    const { ledger, pick, own } = season;
    const isOpen = ({ name, gameId, revert }: Change) =>
      revert && stored(season).includes(name) && (!revert.reopened || ledger.crews[name].owed.includes(gameId));
    const change = pick(season.changes.filter((each) => !each.settled && isOpen(each)));
    if (!change) return false;
    const { name, gameId, revert } = change;
    await own(name, 'revertCrewChange', { version: revert.version });
    ledger.addReach(name, revert.took);
    if (revert.reopened) ledger.settle(name, gameId);
    change.revert = undefined;
  },
  async leave({ ledger, pick, free, own }) {
    const name = ledger.active.length > 2 && pick(free().filter((each) => !ledger.hasReport(each)));
    if (!name) return false;
    await own(name, 'leaveCampaign');
    ledger.leave(name);
  },
  async release({ ledger, pick, organise, refusalOf, idOf }) {
    const name = ledger.active.length > 2 && pick(ledger.active);
    if (!name) return false;
    if (ledger.hasReport(name))
      return void expect((await refusalOf('releaseCrew', { crewId: idOf(name) })).code).toBe('GAMES_UNFINISHED');
    await organise('releaseCrew', { crewId: idOf(name) });
    if (ledger.liveGameOf(name)) ledger.drop(ledger.liveGameOf(name));
    ledger.leave(name);
  },
  async comeBack({ ledger, changes, pick, free, own, joinCode }) {
    const name = pick(free(ledger.away));
    if (!name) return false;
    const { elsewhere, missedClose, missedReset } = ledger.crews[name];
    if (elsewhere) await own(name, 'leaveCampaign');
    await own(name, 'joinCampaign', { joinCode });
    for (const change of changes) change.settled ||= change.name === name && (missedClose || missedReset);
    ledger.join(name);
  },
  async retire({ ledger, crews, pick, free, own }) {
    const name = ledger.active.length > 2 && pick(free());
    if (!name) return false;
    crews[name].retiredAt = (await own(name, 'retireCrew', {}, 'crew { version }')).crew.version;
    ledger.crews[name].retired = true;
  },
  async unretire({ ledger, crews, pick, own }) {
    const name = pick([...ledger.members, ...ledger.away].filter((each) => ledger.crews[each].retired));
    if (!name) return false;
    await own(name, 'revertCrewChange', { version: crews[name].retiredAt });
    ledger.crews[name].retired = false;
  },
  async claim(season) {
    const { api, crews, pick, idOf } = season;
    const name = pick(stored(season));
    if (!name) return false;
    const { key } = await api.player();
    const { codes } = await api.mutate(
      'createClaimCodes',
      { crewIds: [idOf(name)] },
      crews[name].key,
      'codes { code }',
    );
    await season.send(key, 'claimCrew', codes[0]);
    crews[name].key = key;
  },
  async transfer(season) {
    const name = season.pick(stored(season));
    if (!name) return false;
    const { key, playerId } = await season.api.player();
    await season.own(name, 'transferCrew', { playerId });
    season.crews[name].key = key;
  },
  async newKey({ ledger, api, crews, pick, key: organisers }) {
    const name = pick(ledger.members.filter((each) => crews[each].key !== organisers));
    if (!name) return false;
    const { key: newKey } = await api.player();
    await api.mutate('moveToNewKey', { newKey }, crews[name].key);
    crews[name].key = newKey;
  },
};
