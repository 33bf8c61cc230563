import type { ComponentChildren, JSX } from 'preact';
import { LinkButton } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { Download, Row } from '../kit/row.tsx';
import { openSheet, Sheet } from '../kit/sheet.tsx';
import { LegalSheet } from '../moves/legal-sheet.tsx';
import type { Legal } from '../moves/move-form.ts';
import { remediesAmong } from '../moves/remedies.tsx';
import type { Crew, TabProps } from './crew-screen.tsx';

/** The moves that have a screen of their own, by its path below the crew's. */
const SCREENS: Readonly<Record<string, string>> = {
  editCrew: 'edit',
  revertCrewChange: 'history',
  recordAftermath: 'story',
};

function inMenu(actions: readonly Legal[]): Legal[] {
  return actions.filter(({ mutation }) => !SCREENS[mutation]);
}

/** For `Remedies`: a button that opens the move's sheet, or goes to its screen. */
export function crewRemedies({ id }: Crew, actions: readonly Legal[]): (remedy: string) => ComponentChildren {
  return (remedy) => {
    const legal = actions.find(({ mutation }) => mutation === remedy);
    if (legal && SCREENS[remedy]) return <LinkButton to={`/crews/${id}/${SCREENS[remedy]}`}>{legal.label}</LinkButton>;
    return remediesAmong(inMenu(actions), ({ label }) => label)(remedy);
  };
}

/** Lists each of the crew's legal actions that has no screen of its own. */
export function CrewMenu({ crew: { id, name, campaign }, actions }: TabProps): JSX.Element {
  return (
    <>
      <Sheet name="menu" title={name}>
        <ul class="rows">
          {inMenu(actions).map(({ mutation, label }) => (
            <Row key={mutation} title={label} onClick={() => openSheet(label)} />
          ))}
        </ul>
        <ul class="rows">
          {campaign && <Row lead={<Icon name="trophy" />} title={campaign.name} to={`/campaigns/${campaign.id}`} />}
          <Download title="Save it as a spreadsheet" href={`/v1/crews/${id}/roster.csv`} />
        </ul>
      </Sheet>
      {inMenu(actions).map((legal) => (
        <LegalSheet key={legal.mutation} legal={legal} />
      ))}
    </>
  );
}
