import type { JSX } from 'preact';
import { CrewHistoryDocument } from '../api/generated.ts';
import { Button } from '../kit/button.tsx';
import { Pages } from '../kit/pages.tsx';
import { Entry } from '../kit/row.tsx';
import { openSheet, Sheet } from '../kit/sheet.tsx';
import { LegalForm } from '../moves/legal-form.tsx';
import { settled } from '../moves/tasks.ts';
import { WithCrewAction } from '../moves/with-action.tsx';
import type { TabProps } from './crew-screen.tsx';

export function History({ crew }: TabProps): JSX.Element {
  return (
    <Pages
      query={CrewHistoryDocument}
      variables={{ id: crew.id }}
      list={(data) => data.crew?.history}
      empty="Nothing yet."
    >
      {({ cursor, version, reverted, revertible, ...entry }) => (
        <Entry key={cursor} {...entry}>
          {reverted && <span class="tag">Taken back</span>}
          {revertible && (
            <Button tone="quiet" icon="undo" label={`Take back: ${entry.summary}`} onClick={() => openSheet(cursor)} />
          )}
          <Sheet name={cursor} title="Take it back">
            <p dir="auto">{entry.summary}</p>
            <WithCrewAction crewId={crew.id} mutation="revertCrewChange">
              {(legal) => <LegalForm legal={{ ...settled(legal, { version }), part: cursor }} submit="Take it back" />}
            </WithCrewAction>
          </Sheet>
        </Entry>
      )}
    </Pages>
  );
}
