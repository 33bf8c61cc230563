// Queries and subscriptions through a socket. Each is timed from its request's start until the gateway has the answer.
import { schema } from '../../schema/schema.ts';
import { connect, type Phone } from '../bare-phones.ts';
import type { Timed } from '../instances.ts';
import type { Send } from '../players.ts';
import type { Services } from '../services.ts';
import { type Given, graphqlRequest } from './interfaces.ts';
import type { Tour } from './tour.ts';

export const SUBSCRIPTIONS = Object.keys(schema.getSubscriptionType()?.getFields() ?? {});

/** What is recorded in place of a time for an answer that a socket cannot carry. */
export const TOO_LARGE = Number.POSITIVE_INFINITY;

export interface Socket {
  query(field: string, given: Given, key?: string): Promise<void>;
  follow: Tour['follow'];
}

/** `latest` gives the instance's last reply, whichever interface it went through. */
export function socketOn(
  services: Services,
  { send, latest }: { send: Send; latest(): Timed },
  record: (name: string, ms: number) => void,
): Socket {
  const phones = new Map<string | undefined, Phone>();

  async function timeOfAnswer(name: string, { connectionId }: Phone): Promise<number> {
    const post = (await services.takePosts()).find(
      (each) => each.connectionId === connectionId && each.body.startsWith('{"id"'),
    );
    const { type, payload } = JSON.parse(post?.body ?? '{}');
    if (type === 'error' && payload[0].extensions.code === 'LIMIT_EXCEEDED') return TOO_LARGE;
    if (!post || type !== 'next' || payload.errors) throw new Error(`${name} failed: ${post?.body.slice(0, 600)}`);
    return post.at - (latest().startedAt as number);
  }

  return {
    async query(field, given, key): Promise<void> {
      const phone = phones.get(key) ?? (await connect(send, key));
      phones.set(key, phone);
      await phone.say({ type: 'subscribe', id: 'query', payload: graphqlRequest(field, given) });
      record(field, await timeOfAnswer(field, phone));
    },
    async follow(field, given, key, change): Promise<void> {
      const phone = await connect(send, key);
      const { query, variables } = graphqlRequest(field, given);
      // A subscription is always of the latest version.
      const subscription = query.replace('query', 'subscription').replace(/, \$?minVersion: \$?\w+/g, '');
      const payload = { query: subscription, variables };
      const subscribe = async (id: string, extensions?: object): Promise<number> => {
        await phone.say({ type: 'subscribe', id, payload: { ...payload, extensions } });
        return timeOfAnswer(field, phone);
      };
      // What is too large to be sent whole is followed as our client follows it.
      const whole = await subscribe('whole');
      record(`subscribe to ${field}`, whole === TOO_LARGE ? await subscribe('patched', { patches: true }) : whole);
      await change();
      record(`push of ${field}`, await timeOfAnswer(field, phone));
      await phone.hangUp();
    },
  };
}
