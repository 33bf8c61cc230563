import { listed, titled } from '../../kernel/words.ts';
import { keyOf, type Special, STATISTICS } from '../../rules/battle/statistics.ts';
import { type Doses, nameOf } from '../../rules/chems/chems.ts';
import type { Model } from '../../rules/roster.ts';
import type { Modification } from '../../rules/story/fields.ts';
import { FIELD_WORDS, type SheetChange, type SheetField } from './sheet-changes.ts';

/** A sentence names this many changes, and counts the rest. */
const MOST_TOLD = 12;

function all<Item>(word: (item: Item) => string): (items: never) => string {
  return (items: readonly Item[]) => listed(items.map(word)) || 'none';
}

const constants = all(titled);
const doses = all(({ chem, doses: howMany }: Doses) => `${howMany} ${nameOf(chem)}`);
const names = all(({ name }: { name: string }) => name);

const VALUE_WORDS: Partial<Record<SheetField, (value: never) => string>> = {
  HOME_TURF: (hazard: string | null) => (hazard ? titled(hazard) : 'none'),
  RANK: titled,
  FACILITIES: constants,
  RAISED: constants,
  INJURIES: constants,
  RARE_CHEMS: doses,
  CRAFTED_CHEMS: doses,
  PERKS: all(String),
  GOALS: names,
  WEAPON_PROFILES: names,
  MODIFICATIONS: all(({ name, weapon }: Modification) => `${name} on ${weapon}`),
  SPECIAL: (special: Special | null) => (special ? STATISTICS.map((each) => special[keyOf(each)]).join(' ') : 'none'),
};

function tellValue(field: SheetField, value: unknown): string {
  return VALUE_WORDS[field]?.(value as never) ?? (value === null || value === '' ? 'none' : String(value));
}

function tellJoining({ from, to, subject }: SheetChange): string {
  const { class: className, weapons, rating } = (to ?? from) as Model;
  return `${subject} (${className} with ${weapons}, Rating ${rating}) ${to ? 'joins' : 'leaves'} the roster`;
}

/** As "Caps from 10 to 19", to stand in a list. */
export function tellChange(change: SheetChange): string {
  const { field, from, to, subject, modelId } = change;
  const words = FIELD_WORDS[field];
  if (field === 'MODEL') return tellJoining(change);
  if (field === 'CAPTIVE_OF') return `${subject} is ${to ? 'a Captive' : 'no longer a Captive'}`;
  if (typeof to === 'boolean') return `${subject ? `${subject} is ` : ''}${to ? 'now' : 'no longer'} ${words}`;
  const whose = modelId
    ? `${subject}'s ${words}`
    : subject
      ? `${words} ${field === 'TICKS' ? 'with' : 'of'} ${subject}`
      : words;
  const [was, now] = [tellValue(field, from), tellValue(field, to)];
  return field === 'NOTES' || field === 'EXTRAS' || was === now
    ? `${whose} rewritten`
    : `${whose} from ${was} to ${now}`;
}

/** Some changes say the same as another of the same model. */
function isEcho({ field, modelId }: SheetChange, changes: readonly SheetChange[]): boolean {
  const echoed = { ABSENT: 'ABSENT_FOR_ONE_GAME', RAISED: 'UPGRADES' }[field as string];
  return echoed !== undefined && changes.some((other) => other.field === echoed && other.modelId === modelId);
}

export function tellChanges(changes: readonly SheetChange[]): string {
  const worth = changes.filter((change) => !isEcho(change, changes));
  const more = worth.length > MOST_TOLD ? [`and ${worth.length - MOST_TOLD} more`] : [];
  return [...worth.slice(0, MOST_TOLD).map(tellChange), ...more].join('; ');
}
