import { whole } from '../kernel/fields.ts';
import type { Refusal } from '../kernel/refusal.ts';
import { refusal } from '../rules/refusal.ts';
import type { CrewEvent, EventOf } from './events.ts';
import type { Crew } from './state.ts';

/** A crew remembers which of its changes were reverted, and this bounds that list. */
export const REVERTIBLE_VERSIONS = 1000;

/** The version of an entry in a crew's history. */
export const versionField = whole(1, 2 ** 31 - 1);

export type Revertible = EventOf<EventOf<'ChangeReverted'>['of']>;

export function isRevertible(event: CrewEvent): event is Revertible {
  // A revert changes one sheet, so it cannot take back a move that changed two.
  if (event.type === 'StoryMoveMade') return !event.other;
  return ['CrewEdited', 'AftermathRecorded', 'CrewRetired', 'StoryWaived', 'ChangeReverted'].includes(event.type);
}

/** A revert takes back a whole commit, so none of one that also ends a game, as when a crew joins a season late. */
export function revertibleIn(events: readonly CrewEvent[]): Revertible | undefined {
  return events.some(({ type }) => type === 'CrewCheckedIn') ? undefined : events.find(isRevertible);
}

const OTHER_WAYS: Partial<Record<CrewEvent['type'], readonly [advice: string, remedy: string]>> = {
  CrewCheckedIn: [' An organiser takes a game back by striking it.', 'strikeGame'],
  RivalryCorrected: [' An organiser can correct the ticks on both sheets again.', 'correctRivalry'],
  CrewTransferred: [' The new owner, or an organiser, can give the crew back.', 'transferCrew'],
  CampaignJoined: [' Leave the campaign instead.', 'leaveCampaign'],
  CampaignLeft: [' Join the campaign again, which gives the crew its record back.', 'joinCampaign'],
};

export function cannotRevert(why: string, remedy?: string): Refusal {
  return { ...refusal('CANNOT_REVERT', why, undefined, ['version']), ...(remedy && { remedy }) };
}

export function notRevertible(event: CrewEvent): Refusal {
  if (event.type === 'CrewCreated' && event.fallen?.length)
    return cannotRevert('That is the import of the crew. To bring back one of its dead, name the model.');
  const [advice = '', remedy] = OTHER_WAYS[event.type] ?? [];
  return cannotRevert(
    `Only an edit, an aftermath, a Story move of one crew, a waiver, a retirement or a revert can be reverted.${advice}`,
    remedy,
  );
}

/** `crew` is at version `latest`, and `event` was its change at `version`. */
export function checkRevertible(crew: Crew, latest: number, event: Revertible, version: number): Refusal | undefined {
  if (latest - version >= REVERTIBLE_VERSIONS)
    return cannotRevert(
      `Only a crew's latest ${REVERTIBLE_VERSIONS} changes can be reverted. Edit the crew instead.`,
      'editCrew',
    );
  // An import's entry is reverted for a retirement that came with it, and its deaths are apart from that.
  if (crew.reverted.includes(version) && (version > 1 || event.type === 'CrewRetired'))
    return refusal('ALREADY_DONE', 'That change has been reverted.', undefined, ['version']);
  if (version === crew.seasonEndedAt) return cannotRevert('That came with the end of a season, which is final.');
  if (event.type === 'ChangeReverted' && event.reinstates)
    return cannotRevert('That made an earlier change stand again. Revert that change instead.');
  if (event.type === 'ChangeReverted' && event.modelId && crew.reverted.includes(event.version))
    return cannotRevert('The rest of that change has been reverted since. Revert that later entry first.');
  if (crew.retired && event.type !== 'CrewRetired')
    return refusal('CREW_RETIRED', `${crew.name} has retired. Revert that first.`);
  return undefined;
}

export function wasRolledByServer(event: CrewEvent): boolean {
  return event.type === 'StoryMoveMade' && (event.afterServerRoll ?? event.rolls.some(({ by }) => by === 'SERVER'));
}
