import { changesOf } from '../../crew/edit.ts';
import { recruitName } from '../../crew/numbering.ts';
import { roster } from '../../crew/sheet.ts';
import { accept, refused } from '../../kernel/decision.ts';
import { amount, id, MAX_AMOUNT, name, optional, required } from '../../kernel/fields.ts';
import { finder, findList } from '../../rules/lists/look-up.ts';
import { listedModel } from '../../rules/lists/offers.ts';
import { checkBalance, refuse } from '../../rules/refusal.ts';
import { requiredLibrary } from '../libraries/libraries.ts';
import { crewMove } from './crew-move.ts';

export const recruitModel = crewMove({
  about:
    "Adds a model by its Class and weapon set, as the crew's owner or its organiser. The Faction List gives all the rest.",
  label: 'Recruit a model',
  kind: 'OPTIONAL',
  by: 'OWNER_OR_ORGANISER',
  route: ['POST', '/recruit'],
  fields: {
    class: required(name, 'Its Class.'),
    weapons: optional(name, 'Its weapon set. A Class that has only one needs none.'),
    name: optional(name, 'Its name. Left out, it is numbered by its Class.'),
    caps: optional(
      amount,
      'Caps to pay for it from the Stash. Left out, that is its Rating in a campaign, and nothing outside one.',
    ),
    factionLibraryId: optional(id, "The library to use, instead of the crew's campaign's."),
  },
  offered: ({ campaign }) => Boolean(campaign?.settings.factionLibraryId),
  form: async (turn) => (await import('./recruit-form.ts')).recruitForm(turn),
  async decide({ call, crew }, input) {
    const factionList = findList(await requiredLibrary(call, input.factionLibraryId, crew.campaignId), crew.faction);
    const found = typeof factionList === 'string' ? factionList : finder(factionList)(input.class, input.weapons);
    if (typeof found === 'string') return refuse('NOT_FOR_HIRE', found);
    const caps = input.caps ?? (crew.campaignId ? found.set.rating : 0);
    const tooDear = checkBalance('Caps', crew.caps, -caps, MAX_AMOUNT, ['caps']);
    if (tooDear) return refused(tooDear);

    const { listed, set } = found;
    const given = recruitName(crew, listed.class, input.name);
    const recruit = { name: given, ...listedModel(listed, set), rank: listed.rank, absent: false };
    const models = [...crew.models, ...roster(crew, [recruit])];
    const changes = changesOf(crew, { models, caps: crew.caps - caps });
    return accept({ type: 'CrewEdited', changes, reason: `${given} is recruited.` });
  },
});
