import type { Crew } from '../../crew/state.ts';
import { MAX_STORED_OTHERS } from '../../files/format.ts';
import type { Written } from '../../files/write.ts';
import { captorsOf } from '../../rules/roster.ts';
import { isOnPaper } from '../../rules/set-up/rivals.ts';
import { storedName } from '../crews/views.ts';
import { inBatches } from '../request/batches.ts';
import type { Call } from '../request/call.ts';
import { CREW } from '../request/kinds.ts';

/**
 * What each of `crewIds` is called today. A sheet has only the name that a Rival had when they last met, and none for
 * a captor. `mentioners` are the crews whose sheets hold those ids, and `games` the past games that do.
 */
export async function currentNames(
  call: Call,
  crewIds: readonly string[],
  mentioners: readonly Crew[],
  games: readonly Written<'games'>[] = [],
): Promise<Map<string, string>> {
  const names = new Map(mentioners.flatMap(({ rivals }) => rivals.map(({ crewId, name }) => [crewId, name])));
  const inGames = games.flatMap(({ sides }) => sides).flatMap((side) => [side, ...(side.openingTicks ?? [])]);
  for (const { ref, name } of inGames) if (name && !names.has(ref)) names.set(ref, name);
  const withPaperCaptors = mentioners.filter(({ models }) =>
    captorsOf(models).some((id) => isOnPaper(id) && !names.has(id)),
  );
  await inBatches(withPaperCaptors, async ({ id }) => {
    const [first] = (await call.streams.commits(CREW, id, { upTo: 1 }))[0]?.events ?? [];
    const captors = first?.type === 'CrewCreated' ? first.paperCaptors : undefined;
    for (const [captorId, name] of Object.entries(captors ?? {})) names.set(captorId, name);
  });
  await inBatches(crewIds.filter((id) => !isOnPaper(id)).slice(0, MAX_STORED_OTHERS), async (id) => {
    const name = await storedName(call, id);
    if (name) names.set(id, name);
  });
  return new Map(crewIds.map((id) => [id, names.get(id) ?? 'An unnamed crew']));
}
