// A Captive's fate changes its own crew, and may change its captor's roster too.
import { ownName } from '../../crew/numbering.ts';
import { MAX_MODELS, nextModelId } from '../../crew/sheet.ts';
import type { Crew } from '../../crew/state.ts';
import type { About } from '../../crew/story/tasks.ts';
import { countDice } from '../../rules/battle/test.ts';
import { NATURAL_LEADER, namesPerk, OUTSIDER } from '../../rules/perks.ts';
import { isNaturalLeader, type Model } from '../../rules/roster.ts';
import { type Work, withModel } from '../work.ts';
import { just, type Need, ofSubject, SKIP } from './needs.ts';

function setAtHome(work: Work, { ownerId }: About, modelId: string, model: Model | null): Crew {
  work.other = withModel(work.crewOf(ownerId) as Crew, modelId, model);
  return work.other;
}

function lose(work: Work, about: About, captive: Model): void {
  work.tell(`${captive.name} is lost to ${setAtHome(work, about, captive.id, null).name}.`);
}

function join(work: Work, about: About, captive: Model, perk: string | null): void {
  lose(work, about, captive);
  const { crew } = work;
  if (crew.models.length >= MAX_MODELS) {
    work.tell(`${crew.name} has no room for another model.`);
    return;
  }
  const { notes: _, extras: __, absentForOneGame: ___, externalId: ____, ...card } = captive;
  const kept = captive.perks.filter((each) => !namesPerk(each, NATURAL_LEADER) && !namesPerk(each, perk ?? ''));
  const taken = crew.models.map(({ name }) => name);
  const own = { id: nextModelId(crew), name: ownName(captive.name, taken), absent: false, captiveOf: null };
  const model = { ...card, ...own, perks: [...kept.slice(0, 29), ...(perk ? [perk] : [])] };
  work.crew = { ...crew, models: [...crew.models, model], modelsMade: crew.modelsMade + 1 };
  work.tell(`${model.name} joins ${crew.name}${perk ? `, with ${perk}` : ''}.`);
}

/** The dice count along the roster. A score past its last whole round is rolled again, so that no model is likelier. */
function replaceOne(work: Work, about: About, captive: Model): Need {
  const models = work.crew.models.filter(({ captiveOf }) => !captiveOf);
  if (models.length === 0) return just(() => join(work, about, captive, null));
  const dice = models.length > 10 ? 2 : 1;
  return {
    needs: 'DICE',
    todo: `roll ${countDice(dice)} to find which of its models ${captive.name} replaces`,
    dice,
    go(scores) {
      const lot = scores.reduce((total, score) => total * 10 + score - 1, 0);
      if (lot >= 10 ** dice - (10 ** dice % models.length)) {
        work.tell('The lot falls on nobody, and is rolled again.');
        return [{ todo: 'OUTCOME', table: 'CAPTIVE', outcome: { kind: 'REPLACES' }, about }];
      }
      const victim = models[lot % models.length] as Model;
      work.crew = withModel(work.crew, victim.id, null);
      work.tell(`${victim.name} is dead.`);
      return void join(work, about, captive, isNaturalLeader(victim) ? NATURAL_LEADER : null);
    },
  };
}

const ofCaptive: typeof ofSubject = (need) => (work, task) => (task.about.ownerId ? ofSubject(need)(work, task) : SKIP);

export const captiveOutcomes = {
  RETURNS: ofCaptive((work, captive, { about }) =>
    just(() => {
      const home = setAtHome(work, about, captive.id, { ...captive, captiveOf: null });
      work.tell(`${captive.name} returns to ${home.name}.`);
    }),
  ),
  LOST: ofCaptive((work, captive, { about }) => just(() => lose(work, about, captive))),
  JOINS: ofCaptive((work, captive, { about }) => just(() => join(work, about, captive, OUTSIDER))),
  REPLACES: ofCaptive((work, captive, { about }) => replaceOne(work, about, captive)),
};
