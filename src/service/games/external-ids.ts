import { finishedGame } from '../../campaign/feed.ts';
import type { Campaign, GameSummary } from '../../campaign/state.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { refusal } from '../../rules/refusal.ts';
import type { Call } from '../request/call.ts';
import { CAMPAIGN } from '../request/kinds.ts';

const COMMITS_PER_READ = 1000;

/** The finished game to which another system gave this id. It reads the feed backwards until it meets it. */
export async function gameByExternalId(
  { streams }: Call,
  campaignId: string,
  externalId: string,
): Promise<GameSummary | null> {
  const { state: campaign, version } = await streams.get(CAMPAIGN, campaignId);
  for (let upTo = version; upTo > 0; upTo -= COMMITS_PER_READ) {
    const commits = await streams.commits(CAMPAIGN, campaignId, { after: Math.max(0, upTo - COMMITS_PER_READ), upTo });
    const games = commits.flatMap(({ events }) => events.flatMap((event) => finishedGame(campaign, event) ?? []));
    const found = games.findLast((game) => game.externalId === externalId);
    if (found) return found;
  }
  return null;
}

/** One external id is one game of a campaign, whether that is on record or waits to be confirmed. */
export async function checkExternalIdFree(
  call: Call,
  campaign: Campaign | null,
  externalId: string | null | undefined,
): Promise<Refusal | undefined> {
  if (!campaign || !externalId) return undefined;
  const waiting = campaign.reports.find((report) => report.externalId === externalId);
  const twin = waiting ?? (await gameByExternalId(call, campaign.id, externalId));
  if (!twin) return undefined;
  const taken = refusal('DUPLICATE_GAME', 'Another game has that external id.', undefined, ['externalId']);
  return { ...taken, gameId: twin.gameId };
}
