// Mending a crew's record after the fact.
import { checkOpen } from '../../campaign/places.ts';
import { membersOf } from '../../campaign/state.ts';
import type { CrewEvent } from '../../crew/events.ts';
import { versionField } from '../../crew/revert.ts';
import { checkRoomForRival, ticksField } from '../../crew/sheet.ts';
import type { Crew } from '../../crew/state.ts';
import { modelChoices } from '../../game/guide/narrowing.ts';
import { accept, refused } from '../../kernel/decision.ts';
import { badInput } from '../../kernel/fault.ts';
import { id, optional, required } from '../../kernel/fields.ts';
import { refuse } from '../../rules/refusal.ts';
import { confirmedTicks, isOnPaper, type Rival, ticksWith } from '../../rules/set-up/rivals.ts';
import { CREW } from '../request/kinds.ts';
import { crewMove, reasonField } from './crew-move.ts';

function rivalsOnPaper({ rivals }: Crew): Rival[] {
  return rivals.filter(({ crewId }) => isOnPaper(crewId));
}

export const correctRivalry = crewMove({
  about:
    "An organiser sets the ticks on both Rivals' sheets. A game that either is playing adds its own tick at its end.",
  label: 'Correct its ticks with a Rival',
  kind: 'CORRECTION',
  by: 'ORGANISER',
  whilePlaying: true,
  whenRetired: true,
  fields: {
    opponentId: required(id, 'Its Rival: a crew of the campaign, or one that its sheet has on paper.'),
    ticks: required(ticksField, 'The games that they have played. 0 strikes the rivalry out.'),
    ...reasonField,
  },
  closed: ({ campaign }) => (campaign ? checkOpen(campaign) : undefined),
  offered: ({ crew, campaign }) => campaign !== null && membersOf(campaign).length + rivalsOnPaper(crew).length > 1,
  form({ crew, campaign }) {
    const others = (campaign ? membersOf(campaign) : []).filter(({ crewId }) => crewId !== crew.id);
    const oneOf = modelChoices([
      ...others.map(({ crewId, member }) => ({ id: crewId, name: member.name })),
      ...rivalsOnPaper(crew).map(({ crewId, name }) => ({ id: crewId, name })),
    ]);
    return { properties: { opponentId: { oneOf } } };
  },
  async decide({ tx, crew }, { opponentId, ticks, reason = null }) {
    if (crew.id === opponentId) throw badInput({ path: ['opponentId'], message: 'A crew cannot be its own Rival.' });
    const onPaper = rivalsOnPaper(crew).find(({ crewId }) => crewId === opponentId);
    if (onPaper)
      return accept({ type: 'RivalryCorrected', rival: { crewId: opponentId, name: onPaper.name, ticks }, reason });
    const { state: rival } = await tx.get(CREW, opponentId);
    if (crew.campaignId !== rival.campaignId)
      return refuse('NOT_IN_CAMPAIGN', `${rival.name} is not in the campaign of ${crew.name}.`);
    const noRoom = checkRoomForRival(crew, rival.id, ticks) ?? checkRoomForRival(rival, crew.id, ticks);
    if (noRoom) return refused(noRoom);
    const shows = (own: Crew, other: Crew): boolean =>
      ticksWith(own, other.id) === ticks && confirmedTicks(own, other.id) === ticks;
    if (shows(crew, rival) && shows(rival, crew)) return accept();
    const against = ({ id: crewId, name }: Crew): CrewEvent[] => [
      { type: 'RivalryCorrected', rival: { crewId, name, ticks }, reason },
    ];
    return { events: against(rival), others: [{ crewId: rival.id, events: against(crew) }] };
  },
});

export const revertCrewChange = crewMove({
  about:
    "Takes back an edit, an aftermath, a Story move, a waiver, a retirement or a revert, as a further entry in the crew's history. Later changes stay.",
  label: 'Take a change back',
  kind: 'CORRECTION',
  by: 'OWNER_OR_ORGANISER',
  whenRetired: true,
  route: ['POST', '/revert-change'],
  payload: 'RevertCrewChangePayload',
  freeForm: true,
  fields: {
    version: required(
      versionField,
      "The entry's `version`: an edit, an aftermath, a Story move, a waiver, a retirement or a revert.",
    ),
    modelId: optional(id, 'Take back only what it did to this model, such as its death.'),
    ...reasonField,
  },
  options: async (turn) => (await import('./reverting.ts')).latestRevertible(turn),
  form: async (turn, options) => (await import('./reverting.ts')).revertForm(turn, options),
  decide: async (turn, input) => (await import('./reverting.ts')).revert(turn, input),
});
