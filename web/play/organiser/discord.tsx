import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { WebhooksDocument, type WebhooksQuery } from '../api/generated.ts';
import { refresh, useQuery } from '../api/use-query.ts';
import type { CampaignProps } from '../campaigns/campaign.ts';
import { Section } from '../kit/screen.tsx';
import { counted, dotted } from '../kit/words.ts';
import { Order, Task } from './task.tsx';

type Webhook = NonNullable<NonNullable<WebhooksQuery['campaign']>['webhooks']>[number];

const STATUSES = { ACTIVE: 'Working', RETRYING: 'Trying again', STOPPED: 'Stopped' };

export function Discord({ campaign: { id } }: CampaignProps): JSX.Element {
  const webhooks = useQuery(WebhooksDocument, { id }).data?.campaign?.webhooks ?? [];
  return (
    <Section title="Discord">
      {webhooks
        .filter(({ format }) => format === 'DISCORD')
        .map((webhook, index) => (
          <Channel key={webhook.id} name={`Channel ${index + 1}`} webhook={webhook} />
        ))}
      <Task mutation="addWebhook" />
    </Section>
  );
}

function Channel({ name, webhook }: { name: string; webhook: Webhook }): JSX.Element {
  const { id, status, delivered, held, failures, test } = webhook;
  const given = { webhookId: id };
  const [hasAsked, setAsked] = useState(false);
  // A test is sent after its request is answered, and nothing tells of how it went.
  const isTesting = hasAsked && !test;
  useEffect(() => {
    const timer = isTesting ? setInterval(refresh, 1500) : undefined;
    return () => clearInterval(timer);
  }, [isTesting]);
  return (
    <div class="panel stack">
      <span class="words" role="status">
        <strong>{name}</strong>
        <small>
          {dotted(
            STATUSES[status],
            `${counted(delivered, 'message')} sent`,
            status !== 'ACTIVE' && failures.at(-1)?.problem,
          )}
        </small>
        {test && <small>{test.problem ? `The test failed: ${test.problem}` : 'The test arrived.'}</small>}
      </span>
      {held > 0 && (
        <>
          <p>A restore has held back {counted(held, 'message')}, which the channel may have had already.</p>
          <div class="even">
            <Order mutation="replayWebhook" title="Send them" input={{ ...given, held: 'SEND' }} />
            <Order
              mutation="replayWebhook"
              title="Drop them"
              input={{ ...given, held: 'DROP' }}
              warning={`${name} never gets them. They stay in the feed.`}
            />
          </div>
        </>
      )}
      <div class="even">
        {status === 'STOPPED' ? (
          <Order mutation="resumeWebhook" title="Start it again" input={given} />
        ) : (
          <Order mutation="testWebhook" title="Send a test" input={given} onDone={() => setAsked(true)} />
        )}
        <Task mutation="removeWebhook" title="Remove it" given={given}>
          <h3>{name}</h3>
        </Task>
      </div>
    </div>
  );
}
