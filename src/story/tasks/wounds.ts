import type { Crew } from '../../crew/state.ts';
import type { Task } from '../../crew/story/tasks.ts';
import { titled } from '../../kernel/words.ts';
import type { Statistic } from '../../rules/battle/statistics.ts';
import type { Model } from '../../rules/roster.ts';
import { FAST_TALK } from '../../rules/story/actions.ts';
import { canBeInjured, healed, injured } from '../../rules/story/injuries.ts';
import { hasPerk } from '../../rules/story/perks.ts';
import { otherCrew, type StoryTurn, type Work, withModel } from '../work.ts';
import { atOnce, choose, just, type Needs, ofSubject, SKIP } from './needs.ts';
import { rollOn } from './tables.ts';
import { testNeed } from './tests.ts';

/** A crew that has retired or left the campaign lets its Captives go, so it takes none either. */
function captorOf(turn: StoryTurn): Crew | undefined {
  const opponent = otherCrew(turn, turn.crew.owed[0]?.game.opponent?.crewId);
  return opponent && !opponent.retired && opponent.campaignId === turn.crew.campaignId ? opponent : undefined;
}

function capture(work: Work, model: Model): undefined {
  const captor = captorOf(work.turn);
  if (!captor) return void work.tell(`${model.name} has no captor to hold it, and gets away.`);
  work.put({ ...model, captiveOf: captor.id });
  work.tell(`${model.name} is captured by ${captor.name}.`);
}

export const woundOutcomes = {
  ABSENT: ofSubject((work, model) =>
    just(() => {
      // An absence with no end is not cut short.
      if (!model.absent) work.put({ ...model, absent: true, absentForOneGame: true });
      work.tell(`${model.name} is Absent for a game.`);
    }),
  ),
  SERIOUS_INJURY: ofSubject((work, model, { outcome: { statistic }, about }) => {
    if (!statistic) return atOnce(() => [rollOn(work, 'SERIOUS_INJURY', about)]);
    return just(() => {
      work.put(injured(model, statistic));
      const more = canBeInjured(model, statistic) ? '' : ', which can go no lower';
      work.tell(`${model.name} has a Serious Injury to ${titled(statistic)}${more}.`);
    });
  }),
  CAPTURED: ofSubject((_, __, { about }) =>
    atOnce(() => (about.cause === 'WOUND' ? [{ todo: 'CAPTURE', about }] : [])),
  ),
  DEAD: ofSubject((work, model) =>
    just(() => {
      work.crew = withModel(work.crew, model.id, null);
      work.tell(`${model.name} is dead.`);
    }),
  ),
};

export const woundNeeds: Needs<'CAPTURE' | 'HEAL'> = {
  CAPTURE(work, { about }) {
    const model = work.subject(about);
    if (!model) return SKIP;
    if (!hasPerk(model, 'Fast Talker')) return atOnce(() => capture(work, model));
    return testNeed(work, model, FAST_TALK, 'to avoid capture', ({ hits }) =>
      hits > 0 ? void work.tell(`${model.name} talks its way out.`) : capture(work, model),
    );
  },
  HEAL(work, { about, howMany }) {
    const model = work.subject(about);
    if (!model?.injuries?.length || howMany === 0) return SKIP;
    const heal = (statistic: Statistic): Task[] => {
      work.put(healed(model, statistic));
      work.tell(`${model.name} heals a Serious Injury to ${titled(statistic)}.`);
      return [{ todo: 'HEAL', about, howMany: howMany - 1 }];
    };
    const choices = [...new Set(model.injuries)].map((statistic) => ({
      key: statistic,
      label: `Heal ${model.name}'s ${titled(statistic)}`,
      go: () => heal(statistic),
    }));
    const healsAll = howMany >= model.injuries.length;
    return choose(`choose which Serious Injury ${model.name} heals`, healsAll ? choices.slice(0, 1) : choices);
  },
};
