import type { JSX } from 'preact';
import { Badge } from '../kit/badge.tsx';
import { Icon } from '../kit/icon.tsx';
import { Row } from '../kit/row.tsx';
import { Section } from '../kit/screen.tsx';
import { counted } from '../kit/words.ts';
import type { TabProps } from './crew-screen.tsx';

export function Rivals({ crew, actions }: TabProps): JSX.Element {
  return (
    <>
      <ul class="rows">
        {crew.rivals.map(({ crewId, name, ticks, unconfirmedTicks }) => (
          <Row
            key={crewId}
            lead={<Badge name={name} />}
            title={name}
            detail={unconfirmedTicks > 0 && `${unconfirmedTicks} not yet confirmed`}
            end={<span class="figure">{counted(ticks, 'tick')}</span>}
          />
        ))}
      </ul>
      {crew.rivals.length === 0 && <p class="empty">Each crew that it plays becomes a Rival.</p>}
      {crew.captives.length > 0 && (
        <Section title="Captives">
          <ul class="rows">
            {crew.captives.map(({ crewName, model }) => (
              <Row key={model.id} lead={<Icon name="lock" />} title={model.name} detail={`Of ${crewName}`} />
            ))}
          </ul>
          {actions.some(({ mutation }) => mutation === 'releaseCaptive') && (
            <small>To let one go, open the menu.</small>
          )}
        </Section>
      )}
    </>
  );
}
