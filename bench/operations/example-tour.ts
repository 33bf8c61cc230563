// An operation that no other tour calls is called with its example from the reference, on a demo of the tour's size.
import { demoExtensions, demoRequests, exampleOf } from '../../schema/rest/examples/examples.ts';
import { largeCampaignFile } from '../../test/support/long-campaign.ts';
import { type Demo, type DemoRequest, filledIn, makeDemo, type Recipe } from '../../web/reference/demo.ts';
import { profiledCrew } from '../inputs.ts';
import { httpEvent } from '../instances.ts';
import type { Send } from '../players.ts';
import { operationAt, overGraphql } from './interfaces.ts';
import { type Tour, USUAL } from './tour.ts';

const DEMO_REQUESTS = demoRequests() as Record<string, DemoRequest>;

/** The example's own models keep their places, as later steps name them. */
function withFullRoster({ random, size }: Tour, sheet: string): object {
  const { models = [], ...crew } = JSON.parse(sheet);
  return { ...crew, models: [...models, ...profiledCrew(random, USUAL.models * size).models.slice(models.length)] };
}

function fillCampaign({ size }: Tour, { key, campaignId }: Demo, untimed: Send): Promise<unknown> {
  return overGraphql(untimed)('importCrews', { campaignId, file: largeCampaignFile(USUAL.crews * size, 0) }, key);
}

/** `untimed` makes the example's demo. */
export async function tourExample(tour: Tour, field: string, untimed: Send): Promise<void> {
  const { id, route, inPath: parameters, wholeBody } = operationAt(field);
  const { 'x-demo': recipe } = demoExtensions(id, route.path) as { 'x-demo'?: Recipe };
  const demo =
    recipe &&
    (await makeDemo(recipe, DEMO_REQUESTS, async (path, { method, headers, body = '' }) => {
      const sent = path === '/v1/crews' ? withFullRoster(tour, body) : body;
      const reply = await untimed(field, httpEvent(method, path, undefined, sent, headers));
      return new Response(reply.body, { status: reply.status });
    }));
  if (demo?.campaignId && /^\/v1\/(campaigns|me)\//.test(route.path)) await fillCampaign(tour, demo, untimed);
  const { inPath, query, body } = exampleOf(id);
  const given = {
    // So large a crew is past its limits, and may recruit only with a reason.
    reason: 'Sample',
    ...Object.fromEntries(parameters.map(({ name, fills }) => [fills?.name ?? name, inPath[name]])),
    ...query,
    ...(wholeBody ? { [wholeBody.name]: body } : (body as object)),
  };
  await tour.ask(field, JSON.parse(filledIn(JSON.stringify(given), demo ?? {})), demo?.key);
}
