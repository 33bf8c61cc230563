// A file has no ids for models. Each is known by its place among the living, and then the dead.
import type { Fallen } from '../../crew/fallen.ts';
import type { Model } from '../../rules/roster.ts';
import type { Refs } from '../link-games.ts';

export type PlaceOf = (modelId: string | null | undefined) => number | undefined;

/** Whether the export has a game too. */
export type IsListed = (gameId: string) => boolean;

/** Turns what a file says of one crew into ids. It reports what it cannot find. */
export interface Ids extends Pick<Refs, 'gameId' | 'hasGame'> {
  crew(ref: string): ReturnType<Refs['crew']>;
  model(place: number | null | undefined): string | undefined;
}

export function everyModel(crew: { readonly models: readonly Model[]; readonly fallen?: readonly Fallen[] }): Model[] {
  return [...crew.models, ...(crew.fallen ?? []).map(({ model }) => model)];
}

export function withoutBlanks<Result>(fields: object): Result {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => (value ?? null) !== null)) as Result;
}
