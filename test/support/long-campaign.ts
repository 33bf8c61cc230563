// A large campaign with a long history, built in seconds. It uses no test runner, so a benchmark can call it too.

import { accept } from '../../src/kernel/decision.ts';
import { importCrews } from '../../src/service/files/operations.ts';
import { createPlayer } from '../../src/service/players/accounts.ts';
import type { Referee } from '../../src/service/referee.ts';
import { newId } from '../../src/service/request/ids.ts';
import { CAMPAIGN } from '../../src/service/request/kinds.ts';
import { runCommand } from '../../src/store/commands.ts';

const ENTRIES_PER_BATCH = 200;
// Enough for the default page of the feed or of past games, at either end of the history.
const SINGLE_AT_START = 110;
const SINGLE_AT_END = 410;

/** The crews' numbers in each game. Opponents rotate, so that every crew gathers many Rivals. */
function fixtures(crews: number, games: number) {
  return Array.from({ length: games }, (_, n) => [n % crews, (n + 1 + (Math.floor(n / crews) % (crews - 1))) % crews]);
}

/** A crew file of `crews` crews of twelve models, whose Rivals are those that `games` games would leave. */
export function largeCampaignFile(crews: number, games: number) {
  const ticks = Array.from({ length: crews }, () => new Map());
  for (const [a, b] of fixtures(crews, games)) {
    ticks[a].set(b, (ticks[a].get(b) ?? 0) + 1);
    ticks[b].set(a, ticks[a].get(b));
  }
  const model = (crew: number, n: number) => ({
    name: `Sample model ${crew}-${n}`,
    class: n === 0 ? 'Boss' : 'Scavenger',
    weapons: 'Pipe rifle and combat knife',
    rank: n < 3 ? 'CHAMPION' : 'GRUNT',
    rating: 15 + ((crew * 7 + n * 3) % 30),
    perks: n === 0 ? ['Natural Leader', 'Sticky Fingers'] : ['Scrapper'],
  });
  return {
    format: 'reach-referee',
    version: 1,
    campaign: { name: `Sample campaign of ${crews}` },
    crews: ticks.map((rivals, i) => ({
      ref: `crew-${i}`,
      name: `Sample crew ${i}`,
      faction: `Sample faction ${i % 6}`,
      reach: rivals.size + (i % 7),
      rivals: [...rivals].map(([rival, count]) => ({ ref: `crew-${rival}`, ticks: count })),
      models: Array.from({ length: 12 }, (_, n) => model(i, n)),
    })),
  };
}

/**
 * The crews are imported. Each game is then a start and an end in the feed, with no stream of its own. The first and
 * last entries have a commit each, as real ones do, so pages cost what they would. `lateCursor` is 200 entries from the end.
 */
export async function buildLongCampaign(referee: Referee, { crews: crewCount = 200, games = 5000 } = {}) {
  const { key } = await createPlayer(referee.call({}), { name: 'Sample organiser' });
  const call = () => referee.call({ authorization: `Bearer ${key}`, remainingMs: 120_000 });
  const file = largeCampaignFile(crewCount, games);
  const { campaign, crews } = await importCrews(call(), { file });
  const entries = fixtures(crewCount, games).flatMap((pair, n) => {
    const sides = pair.map((i) => ({ crewId: crews[i].crewId, name: crews[i].name, reach: file.crews[i].reach }));
    const game = { gameId: n.toString(16).padStart(24, '0'), startedAt: Date.now(), paper: true, sides, result: null };
    const result = { winnerId: sides[n % 3]?.crewId ?? null };
    return [
      // An imported crew is at version 1, and stays there, so it can still play real games.
      { type: 'GameStarted', game, claim: 1 },
      { type: 'GameEnded', game: { ...game, result }, byOrganiser: true },
    ];
  });

  let version = 0;
  for (let done = 0; done < entries.length; ) {
    const inTheMiddle = done < SINGLE_AT_START ? 0 : entries.length - SINGLE_AT_END - done;
    const batch = entries.slice(done, done + Math.max(1, Math.min(inTheMiddle, ENTRIES_PER_BATCH)));
    const outcome = await runCommand(call().streams, CAMPAIGN, campaign.id, {
      optimistic: true,
      decide: () => accept(...batch),
    });
    version = outcome.stream.version;
    done += batch.length;
  }
  const lateCursor = `${Math.max(1, version - 200)}.0`;
  return { key, campaignId: campaign.id, crewIds: crews.map(({ crewId }) => crewId), lateCursor };
}

/** Summaries of games with no result between two crews, which have no streams of their own. */
export function sampleGames(crews: readonly { crewId: string }[], howMany: number) {
  const sides = crews.map(({ crewId }) => ({ crewId, name: 'Sample crew', reach: 0 }));
  return Array.from({ length: howMany }, () => ({
    gameId: newId(),
    startedAt: Date.now(),
    paper: true,
    sides,
    result: null,
  }));
}

/** Gives a campaign a history that would be slow to play. */
export async function addToFeed({ referee }: { referee: Referee }, campaignId: string, events) {
  await runCommand(referee.call({}).streams, CAMPAIGN, campaignId, { decide: () => accept(...events) });
}
