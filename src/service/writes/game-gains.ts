// What each of a crew's games gave it, from its history and from the summaries of the games that were imported.
import { importedGamesOf, reachByTheRules } from '../../campaign/imported-games.ts';
import { type Campaign, type GameSummary, isStruck } from '../../campaign/state.ts';
import type { CrewEvent } from '../../crew/events.ts';
import { addGains, type Gains, type GainsSoFar, withGainsOf } from '../../crew/gains.ts';
import type { Crew } from '../../crew/state.ts';
import type { Struck } from '../../crew/strike.ts';
import type { CrewRecord } from '../../crew/succession.ts';
import { listed } from '../../kernel/words.ts';
import type { Commit } from '../../store/item.ts';
import type { Transaction } from '../../store/transaction.ts';
import { CREW } from '../request/kinds.ts';

type History = readonly [then: Crew, since: Commit<CrewEvent>[]];

/** The crew at the version `from`, and its commits since, with any that this transaction has added. */
export async function historySince(tx: Transaction, crewId: string, from: number): Promise<History> {
  const [{ state: then }, stored, { log }] = await Promise.all([
    tx.streams.getAt(CREW, crewId, from),
    tx.streams.commits(CREW, crewId, { after: from }),
    tx.get(CREW, crewId),
  ]);
  return [then, [...stored, ...log.filter(({ version }) => version > from + stored.length)]];
}

interface Gained extends Pick<Struck, 'gains' | 'unknown'> {
  readonly isReachUnknown?: boolean;
}

/** `crew` is as it was imported, and `later` is what the game has given it since. */
function importedGains(
  campaign: Campaign,
  imported: readonly GameSummary[],
  game: GameSummary,
  crew: Crew,
  later: Gains | undefined,
): Gained {
  const { gave } = game.sides.find(({ crewId }) => crewId === crew.id) ?? {};
  if (gave) {
    const games = importedGamesOf(campaign.id, imported, crew.id);
    const previous = games[games.findIndex(({ gameId }) => gameId === game.gameId) - 1];
    const follows = previous && isStruck(campaign, previous.gameId) ? undefined : gave.follows;
    return { gains: addGains({ ...gave, follows }, later) };
  }
  const reach = reachByTheRules(campaign, imported, crew, game);
  const unknown = [
    ...(reach ? [] : ['Reach for a rematch']),
    ...(game.paper ? [] : ['Stash', 'Scouting Points', 'Chems']),
    ...['Goals', 'absences'],
  ];
  return { gains: addGains(reach ?? {}, later), unknown: listed(unknown), isReachUnknown: !reach };
}

/** It knows an imported game only from a history that goes back to the crew's first version. */
export function gainsIn(
  [then, since]: History,
  campaign: Campaign,
  imported: readonly GameSummary[],
): Pick<CrewRecord, 'gainsOf'> & { gainedIn(gameId: string): Gained } {
  const { games } = since.reduce<GainsSoFar>(withGainsOf, { crew: then, games: new Map() });
  const importedById = new Map(imported.map((each) => [each.gameId, each]));
  function gainedIn(gameId: string): Gained {
    const [summary, gains] = [importedById.get(gameId), games.get(gameId)];
    return summary ? importedGains(campaign, imported, summary, then, gains) : { gains: gains ?? {} };
  }
  function gainsOf(gameId: string): Gains | undefined {
    const { gains, isReachUnknown } = gainedIn(gameId);
    return isReachUnknown ? undefined : gains;
  }
  return { gainedIn, gainsOf };
}
