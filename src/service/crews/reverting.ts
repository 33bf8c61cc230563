// Finds a change in a crew's history, to revert it. It loads on first use.
import { changesOf } from '../../crew/edit.ts';
import type { CrewEvent } from '../../crew/events.ts';
import { evolveCrew } from '../../crew/evolve.ts';
import type { Fallen } from '../../crew/fallen.ts';
import { tellCrewEvent } from '../../crew/history/tell.ts';
import { checkRevertible, notRevertible, type Revertible, revertibleIn, wasRolledByServer } from '../../crew/revert.ts';
import type { Crew } from '../../crew/state.ts';
import { takeBack } from '../../crew/take-back.ts';
import { asked, modelChoices, type Narrowing } from '../../game/guide/narrowing.ts';
import type { Option } from '../../game/move.ts';
import { accept, type Decision, type Entry, refused } from '../../kernel/decision.ts';
import { Fault } from '../../kernel/fault.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { refusal } from '../../rules/refusal.ts';
import type { Rival } from '../../rules/set-up/rivals.ts';
import { CREW } from '../request/kinds.ts';
import { isOrganiser } from '../request/rights.ts';
import type { CrewTurn } from './crew-move.ts';
import { onCallersWord, onOwnWord } from './rivals.ts';

const COMMITS_OFFERED = 20;

interface Revert {
  readonly version: number;
  readonly modelId?: string | null;
  readonly reason?: string | null;
}

function checkMayRevert(
  turn: CrewTurn,
  event: Revertible,
  { version, byOrganiser }: Entry<CrewEvent>,
): Refusal | undefined {
  const { call, crew, campaign } = turn;
  const broken = checkRevertible(crew, turn.version, event, version);
  if (broken || (campaign && isOrganiser(call, campaign))) return broken;
  if (event.type === 'ChangeReverted' && byOrganiser && campaign)
    return refusal('CANNOT_REVERT', 'An organiser took that back, so only an organiser can restore it.', undefined, [
      'version',
    ]);
  if (!wasRolledByServer(event)) return undefined;
  const message = 'The server rolled for that, so only an organiser can revert it. Its opponent can allow an undo.';
  return { ...refusal('CANNOT_REVERT', message, 'STORY_UNDO', ['version']), remedy: 'undoStory' };
}

/** The changes that the caller may take back now, by version. `commits` follow one another, the earliest first. */
export async function revertibleAmong(
  turn: CrewTurn,
  commits: readonly Entry<CrewEvent>[],
): Promise<Map<number, Revertible>> {
  const { call, crew } = turn;
  const allowed = new Map<number, Revertible>();
  for (const commit of commits) {
    const event = revertibleIn(commit.events);
    if (event && !checkMayRevert(turn, event, commit)) allowed.set(commit.version, event);
  }
  // Only a model's later departure, or a revert's own Story Phase, can still be in the way. Without those, no old sheet is read.
  const first = commits[0]?.version ?? 1;
  const hasRevert = [...allowed.values()].some(({ type }) => type === 'ChangeReverted');
  if (!hasRevert && !crew.departures.some(({ version }) => version > first)) return allowed;

  let before = first > 1 ? (await call.streams.getAt(CREW, crew.id, first - 1)).state : undefined;
  for (const commit of commits) {
    const { version } = commit;
    const [event, after] = [allowed.get(version), evolveCrew(before, commit)];
    const whole = { version, modelId: null, reason: null };
    if (event && before && 'code' in takeBack({ before, after, now: crew }, event, whole)) allowed.delete(version);
    before = after;
  }
  return allowed;
}

/** The crew's recent changes that can be taken back, newest first. Undefined if only an older one might be. */
export async function latestRevertible(turn: CrewTurn): Promise<Option<{ version: number }>[] | undefined> {
  const { call, crew } = turn;
  const commits = await call.streams.commits(CREW, crew.id, { newestFirst: true, limit: COMMITS_OFFERED });
  const allowed = await revertibleAmong(turn, commits.toReversed());
  const options = commits.flatMap((commit) => {
    const event = allowed.get(commit.version);
    const label = event && tellCrewEvent(event, crew.name);
    return label ? [{ label, input: { version: commit.version } }] : [];
  });
  return options.length === 0 && turn.version > COMMITS_OFFERED ? undefined : options;
}

export function revertForm({ crew, version }: CrewTurn, [latest]: readonly Option<{ version: number }>[]): Narrowing {
  const models = [...crew.models, ...crew.fallen.map(({ model }) => model)];
  return {
    description: 'Later changes stay.',
    usual: ['version', 'reason'],
    properties: {
      version: { ...asked('Entry of the history'), maximum: version, default: latest?.input.version },
      modelId: { ...asked('Only what it did to'), oneOf: modelChoices(models) },
    },
  };
}

/** A revert vouches for no tick. An organiser's brings back what the campaign counted before, and no more. */
async function rivalsAfterRevert(
  { call, crew, campaign }: CrewTurn,
  rivals: readonly Rival[],
  before: Crew,
): Promise<readonly Rival[]> {
  if (!campaign || !isOrganiser(call, campaign)) return onCallersWord(call, rivals, crew);
  return before.campaignId === campaign.id ? rivals : onOwnWord(rivals, crew.rivals, () => false);
}

/** A crew's import holds its dead, and no entry for their deaths. Each is taken back as if an aftermath had recorded it. */
function importedDeath({ fallen }: Crew, { version, modelId }: Revert): Fallen | undefined {
  return version === 1 ? fallen.find(({ model }) => model.id === modelId) : undefined;
}

export async function revert(
  turn: CrewTurn,
  { version, modelId = null, reason = null }: Revert,
): Promise<Decision<CrewEvent>> {
  const { call, crew: now, version: latest } = turn;
  if (version > latest) throw new Fault('NOT_FOUND', `The history of ${now.name} has no such entry.`);
  const { state: after, log } = await call.streams.getAt(CREW, now.id, version);
  const commit = log.at(-1) as Entry<CrewEvent>;
  const dead = importedDeath(after, { version, modelId });
  const event: Revertible | undefined = dead
    ? { type: 'AftermathRecorded', gameId: dead.gameId, changes: {}, told: [] }
    : revertibleIn(commit.events);
  if (!event) return refused(notRevertible(commit.events.at(version === 1 ? 0 : -1) as CrewEvent));
  const broken = checkMayRevert(turn, event, commit);
  if (broken) return refused(broken);

  // An imported crew has no version before its own.
  const before =
    version > 1
      ? (await call.streams.getAt(CREW, now.id, version - 1)).state
      : { ...after, models: dead ? [...after.models, dead.model] : after.models };
  const taken = takeBack({ before, after, now }, event, { version, modelId, reason });
  if ('code' in taken) return refused(taken);
  const rivals = taken.changes.rivals && (await rivalsAfterRevert(turn, taken.changes.rivals, before));
  const reverted = { ...taken, changes: changesOf(now, { ...taken.changes, rivals }) };
  const retiresAgain = event.type === 'ChangeReverted' && event.of === 'CrewRetired';
  return retiresAgain ? accept<CrewEvent>(reverted, { type: 'CrewRetired' }) : accept(reverted);
}
