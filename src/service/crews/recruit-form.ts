// The form of a recruit from a Faction List. It loads on first use.
import { asked, type Narrowing, question } from '../../game/guide/narrowing.ts';
import { count } from '../../kernel/words.ts';
import { findList } from '../../rules/lists/look-up.ts';
import { requiredLibrary } from '../libraries/libraries.ts';
import type { CrewTurn } from './crew-move.ts';

export async function recruitForm({ call, crew }: CrewTurn): Promise<Narrowing> {
  const list = findList(await requiredLibrary(call, null, crew.campaignId), crew.faction);
  const properties = { caps: asked('Caps to pay', 'Left empty, that is its Rating.'), factionLibraryId: null };
  if (typeof list === 'string') return { description: list, properties };
  const models = list.classes.flatMap((listed) =>
    listed.weaponSets.map(({ weapons, rating }) => ({
      label: `${listed.class} with ${weapons}, ${count(rating, 'Cap')}`,
      input: { class: listed.class, weapons },
    })),
  );
  return {
    description: `The Stash has ${count(crew.caps, 'Cap')}.`,
    ...question('Model', models, ['class', 'weapons']),
    properties,
  };
}
