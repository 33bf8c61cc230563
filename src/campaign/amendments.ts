// The row of a crew that has left shows it as it was then. A later strike cannot change that version, so it amends the row.

import type { PassedOn } from '../crew/gains.ts';
import type { Crew } from '../crew/state.ts';
import type { Strike } from '../crew/strike.ts';

type Amendable =
  'caps' | 'parts' | 'scoutingPoints' | 'chems' | 'craftedChems' | 'goals' | 'goalsComplete' | 'lastGame';

/** What all those strikes have made of the crew. */
export interface Amendment extends Pick<Crew, 'reach' | 'rivals'>, Partial<Pick<Crew, Amendable>> {
  readonly gameIds: readonly string[];
  /** The models that are Absent for one game, which stand in for a roster that is too large to keep here. */
  readonly absentIds?: readonly string[];
  /** The changes to what its other games gave, which its history up to then does not have. */
  readonly passedOn?: readonly PassedOn[];
  /** The Reach that stayed on its own sheet, as it had gone on to another campaign. It goes if the crew returns. */
  readonly reachKept?: number;
}

export function withAmendment<Frozen extends Crew>(crew: Frozen, amended: Amendment | undefined): Frozen {
  if (!amended) return crew;
  const { gameIds, absentIds = [], passedOn: _, reachKept: __, ...sheet } = amended;
  const models = crew.models.map((model) =>
    absentIds.includes(model.id) ? { ...model, absent: true, absentForOneGame: true } : model,
  );
  return { ...crew, ...sheet, models, owed: crew.owed.filter(({ id }) => !gameIds.includes(id)) };
}

/** `row` has the `earlier` amendment already, and `strike` is what the game's strike does to it. */
export function amendmentOf(
  row: Crew,
  { changes, lastGame, passedOn }: Strike,
  { gameId, earlier, hasMovedOn }: { gameId: string; earlier: Amendment | undefined; hasMovedOn: boolean },
): Amendment {
  const { models = row.models, ...sheet } = changes;
  const { reach, rivals } = { ...row, ...changes };
  return {
    ...earlier,
    ...sheet,
    reach,
    rivals,
    lastGame,
    absentIds: models.flatMap(({ id, absentForOneGame }) => (absentForOneGame ? id : [])),
    gameIds: [...(earlier?.gameIds ?? []), gameId],
    passedOn: [...(earlier?.passedOn ?? []), ...passedOn],
    reachKept: (earlier?.reachKept ?? 0) + (hasMovedOn ? row.reach - reach : 0),
  };
}
