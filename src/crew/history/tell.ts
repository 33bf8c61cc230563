import { count, keysOf, listed } from '../../kernel/words.ts';
import { HOLDING_NAMES } from '../../rules/story/fields.ts';
import type { CrewEvent } from '../events.ts';
import type { Sheet } from '../state.ts';
import { isByHand } from './by-hand.ts';
import type { SheetChange } from './sheet-changes.ts';
import { tellChanges } from './tell-changes.ts';

export const FIELD_NAMES: Readonly<Record<keyof Sheet, string>> = {
  name: 'name',
  faction: 'faction',
  tier: 'Tier',
  reach: 'Reach',
  scoutingPoints: 'Scouting Points',
  caps: 'Caps',
  parts: 'Parts',
  goalsComplete: 'Goals',
  homeTurf: 'Home Turf',
  chems: 'Rare Chems',
  rivals: 'Rivals',
  models: 'roster',
  xp: 'XP',
  notes: 'notes',
  ...HOLDING_NAMES,
};

const REVERTED = {
  CrewEdited: 'an edit',
  AftermathRecorded: 'an aftermath',
  CrewRetired: 'its retirement',
  StoryMoveMade: 'a Story move',
  StoryWaived: 'a waiver',
  ChangeReverted: 'a revert',
} as const;
const OUTCOMES = { WIN: 'beat', DRAW: 'drew with', LOSS: 'lost to' } as const;

function because(reason: string | null): string {
  return reason ? ` Reason: ${reason}` : '';
}

export function edits(changes: Partial<Sheet>): string[] {
  return keysOf(changes).map(
    (field) => FIELD_NAMES[field] + (typeof changes[field] === 'number' ? ` (now ${changes[field]})` : ''),
  );
}

function happening(event: CrewEvent, name: string): string | null {
  switch (event.type) {
    case 'CrewCreated':
      return `${event.sheet.name} is founded, with ${count(event.sheet.models.length, 'model')}.`;
    case 'CrewEdited':
      return `${name} has a change to its ${listed(keysOf(event.changes).map((field) => FIELD_NAMES[field]))}.`;
    case 'RivalryCorrected':
      return `${name} now has ${count(event.rival.ticks, 'tick')} with ${event.rival.name}.`;
    case 'AftermathRecorded':
      return `${name} records its Story Phase: ${event.told.join('; ') || 'no change'}.`;
    case 'ChangeReverted': {
      const what = `${event.modelId ? 'one model of ' : ''}${REVERTED[event.of]}`;
      return `${name} takes back ${what}.`;
    }
    case 'GameStruck':
      return `${name} has a game struck out.${event.story ? ` ${event.story}` : ''}`;
    case 'CaptivesReleased':
      return event.names.length > 0
        ? `${event.captor} lets ${listed(event.names)} of ${name} go.`
        : `${event.captor} holds no model of ${name}.`;
    case 'RummageSettled':
      return `${name} goes on with a Rummage that was open when its game ended.`;
    case 'GameRecounted':
      return event.changes.goals
        ? `${name} has a game counted again for its Goals, after a change to that game.`
        : null;
    case 'SeasonEnded':
      return `${name} comes to the end of the season.`;
    case 'CrewRetired':
      return `${name} retires.`;
    case 'CrewTransferred':
      return `${name} passes to another player.`;
    case 'PlayerNamed':
      return `${name} ${event.playerName ? 'now shows' : 'no longer shows'} its player's name.`;
    case 'CampaignJoined':
      return event.whileAway?.length
        ? `${name} rejoins the campaign, after a change to its ${listed(event.whileAway)}.`
        : `${name} joins the campaign.`;
    case 'CampaignLeft':
      return `${name} leaves the campaign.`;
    case 'CrewCheckedIn':
      return `${name} ${event.outcome ? OUTCOMES[event.outcome] : 'played'} ${event.changes.rival.name}.`;
    case 'StoryWaived':
      return `${name} has ${count(event.phaseIds.length, 'Story Phase')} waived.`;
    default:
      return 'told' in event ? event.told : null;
  }
}

/** The event and what it changed, in words, or null for book-keeping that a crew's history leaves out. */
export function tellCrewEvent(event: CrewEvent, name: string, changes: readonly SheetChange[] = []): string | null {
  const sentence = happening(event, name);
  if (!sentence) return null;
  const isListed = changes.length > 0 && event.type !== 'CrewCreated';
  const what = isListed ? ` ${isByHand(event) ? 'By hand' : 'Refereed'}: ${tellChanges(changes)}.` : '';
  return sentence + what + because('reason' in event ? event.reason : null);
}
