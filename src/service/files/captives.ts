import type { Crew } from '../../crew/state.ts';
import type { About } from '../../crew/story/tasks.ts';
import { findModel } from '../../rules/roster.ts';
import type { Call } from '../request/call.ts';
import { CREW } from '../request/kinds.ts';

/** A file knows another crew's model by name, and a Captive can be renamed while its fate is still to be settled. */
export async function withCaptivesAsNamedNow({ streams }: Call, crew: Crew): Promise<Crew> {
  async function renamed<Captive extends About>(captive: Captive, ownerId: string | undefined): Promise<Captive> {
    const owner = ownerId && captive.modelId ? await streams.find(CREW, ownerId) : undefined;
    const model = owner && findModel(owner.state.models, captive.modelId ?? '');
    if (!model) return captive;
    const { models } = owner.state;
    const hasNamesake = models.some((other) => other !== model && other.name === model.name);
    return { ...captive, captiveName: model.name, ...(hasNamesake && { captivePlace: models.indexOf(model) }) };
  }
  const owed = crew.owed.map(async (phase) => {
    const { demand, progress } = phase;
    const tasks = progress.tasks.map(async (task) => ({
      ...task,
      about: await renamed(task.about, task.about.ownerId),
    }));
    return {
      ...phase,
      progress: { ...progress, tasks: await Promise.all(tasks) },
      ...(demand && { demand: await renamed(demand, demand.crewId) }),
    };
  });
  return { ...crew, owed: await Promise.all(owed) };
}
