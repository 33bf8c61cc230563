import { type Campaign, membersOf } from '../../campaign/state.ts';
import type { Named } from '../../game/state.ts';

/** The crews that can be given a game. */
export function activeMembers(campaign: Campaign): Named[] {
  return membersOf(campaign).flatMap(({ crewId, member }) => (member.retired ? [] : { id: crewId, name: member.name }));
}
