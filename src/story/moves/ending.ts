// Finishing a phase, waiving it, and changing it by hand.

import { sheetChanges } from '../../crew/history/sheet-changes.ts';
import { amended, amendmentFields } from '../../crew/story/amend.ts';
import { modelChoices } from '../../game/guide/narrowing.ts';
import { accept } from '../../kernel/decision.ts';
import { badInput } from '../../kernel/fault.ts';
import { defaulted, flag, optional, reason, required, whole } from '../../kernel/fields.ts';
import { count } from '../../kernel/words.ts';
import { refusal } from '../../rules/refusal.ts';
import { captorsOf } from '../../rules/roster.ts';
import { hasFacility } from '../../rules/story/facilities.ts';
import { phaseOf, storyMove } from '../move.ts';
import { actionsLeft, checkAfterGame, checkNothingWaits, checkRewarded, demanded } from '../order.ts';
import { resumed } from '../tasks/run.ts';
import { Work } from '../work.ts';

export const finishStory = storyMove({
  about: 'Ends the Story Phase, with any Actions that it has left. A Monument then gives its Reach.',
  label: 'Finish the Story Phase',
  kind: 'AWAITED',
  fields: {},
  inputName: 'FinishStoryInput',
  closed(turn) {
    if (!phaseOf(turn).demand) return checkRewarded(turn);
    return demanded(turn) ? checkAfterGame(turn) : checkNothingWaits(turn);
  },
  options(turn) {
    const left = actionsLeft(turn);
    return [
      {
        label: 'Finish the Story Phase',
        description: left > 0 ? `It gives up ${count(left, 'Story Action')}.` : undefined,
        input: {},
      },
    ];
  },
  decide(turn) {
    const work = resumed(turn);
    work.tell('It finishes its Story Phase.');
    if (hasFacility(work.crew, 'MONUMENT') && !phaseOf(turn).demand) {
      work.gain('REACH', 1);
      work.tell('Its Monument gives 1 Reach.');
    }
    work.finished = true;
    return work;
  },
});

export const waiveStory = storyMove({
  about: 'Gives up the rest of the oldest Story Phase, or of all that are owed. The history shows that it was waived.',
  label: 'Waive the Story Phase',
  warning: ({ crew }) => `${crew.name} gives up what is left of it, and its next opponent sees that.`,
  kind: 'CORRECTION',
  fields: {
    all: optional(flag, 'Waive every phase that the crew owes.'),
    reason: optional(reason, 'Why, for the history and the feed.'),
  },
  decide: ({ crew }, { all, reason: why = null }) =>
    accept({ type: 'StoryWaived', phaseIds: crew.owed.slice(0, all ? undefined : 1).map(({ id }) => id), reason: why }),
});

const MOST_MORE_ACTIONS = 20;

export const adjustStory = storyMove({
  about: 'Overrides any figure, or allows further Story Actions, by hand and with a reason. The phase stays open.',
  label: 'Change something by hand',
  kind: 'CORRECTION',
  fields: {
    reason: required(reason, 'Why, for the history and the feed.'),
    actions: defaulted(whole(0, 5), 0, 'Further Story Actions that the crew may take in this phase.'),
    ...amendmentFields,
  },
  freeForm: true,
  readsLists: true,
  options: (turn) =>
    phaseOf(turn).progress.moreActions < MOST_MORE_ACTIONS && !phaseOf(turn).demand
      ? [{ label: 'Allow a further Story Action', input: { actions: 1, reason: 'The book allows a further Action' } }]
      : undefined,
  form: ({ crew }) => ({
    properties: {
      models: { items: { properties: { modelId: { oneOf: modelChoices(crew.models) }, capturedBy: null } } },
    },
  }),
  decide(turn, input) {
    const { crew } = turn;
    const { game, progress } = phaseOf(turn);
    const after = amended(crew, input, game, turn.library);
    if ('code' in after) return after;
    const known = [...captorsOf(crew.models), game.opponent?.crewId];
    if (captorsOf(after.models).some((captorId) => !known.includes(captorId)))
      throw badInput({ path: ['models'], message: 'In a Story Phase, only the last opponent can capture a model.' });
    if (progress.moreActions + input.actions > MOST_MORE_ACTIONS)
      return refusal('OUT_OF_RANGE', `A phase has ${MOST_MORE_ACTIONS} further Actions at most.`, undefined, [
        'actions',
      ]);
    if (input.actions === 0 && sheetChanges(crew, after).length === 0)
      throw badInput({ path: [], message: 'That changes nothing.' });
    const work = new Work(turn);
    work.crew = after;
    work.progress = { ...progress, moreActions: progress.moreActions + input.actions };
    work.byHand = true;
    work.tell(
      input.actions > 0 ? `It allows itself ${count(input.actions, 'further Story Action')}.` : 'It makes a change.',
    );
    return work;
  },
});
