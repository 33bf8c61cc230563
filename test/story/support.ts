import { exported, importFile } from '../files/samples.ts';
import type { Client } from '../support/api.ts';
import { entrant } from '../support/crews.ts';
import { profiled } from './samples.ts';

const MODEL = `id name rating perks absent absentForOneGame captiveOf upgrades raised injuries health weapons
  special { strength perception endurance charisma intelligence agility luck } weaponProfiles { name test }`;
const CREW = `version caps parts xp reach scoutingPoints tier goalsComplete homeTurf underground facilities reputation
  chems { chem available } craftedChems { chem doses } goals { name marks } fallen { model { name } } owesAftermath
  models { ${MODEL} } storiesOwed { gameId }
  story { gameId actionsLeft prompt { text } legalActions { mutation kind options { label description input } } }`;

function sampleRoster(name: string, changes = {}) {
  const boss = { rank: 'CHAMPION', perks: ['Natural Leader'] };
  return [
    profiled(`${name} Boss`, 160, { ...boss, ...changes.boss }),
    profiled(`${name} One`, 20, changes.one),
    profiled(`${name} Two`, 30, changes.two),
  ];
}

function playerOf(api: Client, crewId: string, key: string) {
  const send = (mutation: string, input = {}, as = key) =>
    api.mutate(mutation, { crewId, ...input }, as, `crew { ${CREW} } refusal { code message rule path }`);
  return {
    ...{ key, crewId, send },
    read: (selection = CREW) => api.crew(crewId, undefined, selection),
    /** Gives the crew afterwards, and throws if the move is refused. */
    async do(mutation: string, input = {}, as = key) {
      const { crew, refusal } = await send(mutation, input, as);
      if (refusal) throw new Error(`${mutation}: ${refusal.message}`);
      return crew;
    },
    /** Gives the refusal, and throws unless there was one and it changed nothing. */
    async refused(mutation: string, input = {}, as = key) {
      const { version } = await api.crew(crewId, undefined, 'version');
      const { crew, refusal } = await send(mutation, input, as);
      if (!refusal || crew.version !== version) throw new Error(`${mutation} was not refused.`);
      return refusal;
    },
  };
}

/** Two players' crews in a campaign, after a game on paper that Red won. The server's dice are loaded with `rolls`. */
export async function afterGame(api, { red = {}, blue = {}, settings = {}, game = {} } = {}) {
  const loaded: number[] = [];
  const dice = () => {
    if (loaded.length === 0) throw new Error('The server rolled a die that the test did not expect.');
    return loaded.shift();
  };
  const through: Client = api.another({ dice });
  const organiser = await through.player();
  const { campaign, joinCode } = await through.mutate(
    'createCampaign',
    { name: 'Sample League', settings },
    organiser.key,
  );
  const campaignId = campaign.id;

  async function join(name: string, { boss, one, two, ...more }) {
    const who = await entrant(through, name, 0, { models: sampleRoster(name, { boss, one, two }), ...more });
    await through.mutate('joinCampaign', { campaignId, crewId: who.crewId, joinCode }, who.key);
    const [bossId, oneId, twoId] = who.crew.models.map(({ id }) => id);
    return { ...playerOf(through, who.crewId, who.key), bossId, oneId, twoId };
  }

  const crews = { red: await join('Red', red), blue: await join('Blue', blue) };
  async function paper(terms = {}) {
    const input = {
      crewId: crews.red.crewId,
      opponentId: crews.blue.crewId,
      winnerId: crews.red.crewId,
      anotherGame: true,
    };
    const { game: played, refusal } = await through.mutate('recordPaperGame', { ...input, ...terms }, organiser.key);
    if (refusal) throw new Error(refusal.message);
    return played.id;
  }
  const gameId = game && (await paper(game));
  return {
    ...crews,
    api: through,
    organiser,
    campaignId,
    gameId,
    paper,
    rolls: (...scores: number[]) => loaded.push(...scores),
  };
}

/** The campaign of `afterGame`, exported, and imported by a new player who then has both crews. */
export async function restored({ api, campaignId, organiser }) {
  const { key } = await api.player();
  const file = await exported(api, 'exportCampaign', campaignId, organiser.key);
  const { crews, campaign, warnings } = await importFile(api, key, file);
  const [red, blue] = crews.map(({ crewId }) => playerOf(api, crewId, key));
  return { red, blue, key, warnings, campaignId: campaign.id };
}

export function optionsOf({ story }, mutation: string) {
  return story.legalActions.find((action) => action.mutation === mutation)?.options;
}

export const labelsOf = (crew, mutation: string) => optionsOf(crew, mutation)?.map(({ label }) => label);
