import type { CrewEvent } from '../events.ts';

export function isEnteredByHand(type: CrewEvent['type']): boolean {
  return ['CrewEdited', 'AftermathRecorded', 'ChangeReverted', 'RivalryCorrected', 'StoryWaived'].includes(type);
}

/** Whether a change to a crew rests on somebody's word. The referee worked out any other. */
export function isByHand(event: CrewEvent): boolean {
  return 'byHand' in event ? event.byHand : isEnteredByHand(event.type);
}
