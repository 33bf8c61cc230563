// What a file's entry would change on a stored crew, and whether that would undo something that the file has not seen.
import { changesOf } from '../crew/edit.ts';
import type { CrewEvent } from '../crew/events.ts';
import { evolveCrew } from '../crew/evolve.ts';
import { type SheetChange, sheetChanges } from '../crew/history/sheet-changes.ts';
import { withProfilesOfWeapons } from '../crew/rearming.ts';
import { roster } from '../crew/sheet.ts';
import type { Crew, Sheet } from '../crew/state.ts';
import type { Entry } from '../kernel/decision.ts';
import { keysOf, ownNameKey } from '../kernel/words.ts';
import { STATISTICS, type Statistic } from '../rules/battle/statistics.ts';
import type { Library } from '../rules/lists/library.ts';
import { captorsOf, type Model } from '../rules/roster.ts';
import { isOnPaper } from '../rules/set-up/rivals.ts';
import { NO_HOLDINGS } from '../rules/story/fields.ts';
import { replacements } from './matching.ts';
import type { Path, Report } from './report.ts';
import type { StatedCrew } from './stated.ts';

/** `entry` is the sheet that the file would make of a new crew. Ticks follow from games, so they are left alone. */
export function editFrom(
  crew: Crew,
  entry: Sheet,
  stated: StatedCrew,
  library: Library | undefined,
  path: Path,
  report: Report,
): Partial<Sheet> {
  const { rivals: _, models, ...values } = { xp: 0, notes: '', ...NO_HOLDINGS, ...entry };
  const given = keysOf(values).filter((field) => stated.fields.has(field === 'chems' ? 'rareChems' : field));
  const known = new Set([...captorsOf(crew.models), ...crew.rivals.map(({ crewId }) => crewId)]);
  const rows = models.map((model, i) => {
    if (model.captiveOf && isOnPaper(model.captiveOf) && !known.has(model.captiveOf))
      report.error([...path, 'models', i, 'captiveOf'], `That crew is not stored here, nor a Rival of ${crew.name}.`);
    return { ...model, id: null, perks: [...model.perks] };
  });
  const inputs = replacements(crew.models, rows, stated.models, [...path, 'models'], report);
  const wanted = {
    ...Object.fromEntries(given.map((field) => [field, values[field]])),
    models: withProfilesOfWeapons(crew, roster(crew, inputs), library),
  };
  return report.attempt(path, () => changesOf(crew, wanted)) ?? {};
}

/** Two changes with one key are to the same thing. */
function keyOf({ field, modelId = '' }: SheetChange): string {
  if (STATISTICS.includes(field as Statistic)) return `${modelId} SPECIAL`;
  return `${modelId} ${field === 'GOAL_MARKS' ? 'GOALS' : field}`;
}

/** The latest change to each thing since the `seen` version, unless the importer's own import made it. */
export function unseenChanges<Commit extends Entry<CrewEvent>>(
  history: readonly Commit[],
  seen: number,
  isOwnImport: (commit: Commit) => boolean,
): SheetChange[] {
  const unseen = new Map<string, SheetChange>();
  let crew: Crew | undefined;
  for (const commit of history) {
    const before = crew;
    crew = evolveCrew(before, commit);
    for (const change of before && commit.version > seen ? sheetChanges(before, crew) : []) {
      if (isOwnImport(commit)) unseen.delete(keyOf(change));
      else unseen.set(keyOf(change), change);
    }
  }
  return [...unseen.values()];
}

function isSameModel(a: Model, b: Model): boolean {
  return a.externalId && b.externalId ? a.externalId === b.externalId : ownNameKey(a.name) === ownNameKey(b.name);
}

function overwrites(wanted: SheetChange, unseen: SheetChange): boolean {
  if (wanted.field !== 'MODEL') return keyOf(wanted) === keyOf(unseen);
  if (!wanted.to) return wanted.modelId === unseen.modelId;
  // A model that has died since would come back as a recruit.
  return unseen.field === 'MODEL' && !unseen.to && isSameModel(wanted.to as Model, unseen.from as Model);
}

export function overwritten(wanted: readonly SheetChange[], unseen: readonly SheetChange[]): SheetChange[] {
  return unseen.filter((change) => wanted.some((one) => overwrites(one, change)));
}
