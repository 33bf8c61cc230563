// An export reads its campaign first and its crews afterwards, while people may be playing.
import type { Row } from '../../campaign/state.ts';
import type { CrewEvent } from '../../crew/events.ts';
import type { Commit } from '../../store/item.ts';
import { keyOf } from '../../store/reader.ts';
import { readRow } from '../crews/views.ts';
import type { Call } from '../request/call.ts';
import { CAMPAIGN, type CampaignStream, CREW, type CrewStream } from '../request/kinds.ts';

/** Each commit of a transaction names the versions that the others made, which shows the ones that came later. */
export function cameAfter({ state, version }: CampaignStream, commit: Commit<CrewEvent>): boolean {
  return (commit.with?.[keyOf(CAMPAIGN, state.id)] ?? 0) > version;
}

/** A crew as it stood when its campaign was read, so that its sheet agrees with the records and games beside it. */
export async function readRowAsOf(call: Call, campaign: CampaignStream, row: Row): Promise<CrewStream> {
  const stream = await readRow(call, row);
  if (row.frozenAt) return stream;
  const key = keyOf(CAMPAIGN, campaign.state.id);
  const told = campaign.state.places.find(({ crewId }) => crewId === row.crewId)?.crewVersion ?? 0;
  const isKnown = (commit: Commit<CrewEvent>): boolean =>
    commit.version <= told || (commit.with?.[key] ?? Number.POSITIVE_INFINITY) <= campaign.version;
  const commits = stream.log.some(isKnown)
    ? stream.log
    : await call.streams.commits(CREW, row.crewId, { after: told, upTo: stream.version });
  const later = commits.find((commit) => cameAfter(campaign, commit));
  return later ? call.streams.getAt(CREW, row.crewId, later.version - 1) : stream;
}
