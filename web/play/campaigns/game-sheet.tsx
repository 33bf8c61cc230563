// A campaign's game, or a report of one, opens as a sheet with all that this key may do to it.
import type { JSX } from 'preact';
import { GameActionsDocument } from '../api/generated.ts';
import { useQuery } from '../api/use-query.ts';
import { Button } from '../kit/button.tsx';
import { Remedies } from '../kit/problems.tsx';
import { Loading } from '../kit/screen.tsx';
import { openSheet, Sheet, useOpenSheet } from '../kit/sheet.tsx';
import { useEntry } from '../kit/use-entry.ts';
import { LegalForm } from '../moves/legal-form.tsx';
import type { Legal } from '../moves/move-form.ts';
import { MadeOn, useUntilSent } from '../moves/use-move.ts';

interface Named {
  readonly gameId: string;
  readonly title: string;
  readonly detail: string;
}

/** The sheet's name holds its words too, since a struck game's row goes before the answer has been read. */
export function openGame({ gameId, title, detail }: Named): void {
  openSheet(['game', gameId, title, detail].join('\n'));
}

export function GameSheet({ campaignId }: { campaignId: string }): JSX.Element | null {
  const name = useOpenSheet() ?? '';
  const [kind, gameId = '', title = '', detail] = name.split('\n');
  if (kind !== 'game') return null;
  return (
    <Sheet name={name} title={title}>
      <p dir="auto">{detail}</p>
      <MadeOn.Provider value={{ gameId }}>
        <Actions campaignId={campaignId} gameId={gameId} />
      </MadeOn.Provider>
    </Sheet>
  );
}

/** The first action's form is open, and a button leads to each of the others. */
function Actions({ campaignId, gameId }: { campaignId: string; gameId: string }): JSX.Element {
  const { data, problems } = useQuery(GameActionsDocument, { id: campaignId, gameId });
  const actions = useUntilSent(data?.campaign?.gameActions);
  const [picked, pick] = useEntry<string | undefined>(`${gameId}:action`, undefined);
  if (!actions) return <Loading problems={problems} />;
  const open = actions.find(({ mutation }) => mutation === picked) ?? actions[0];
  if (!open) return <p class="empty">There is nothing left for you to do to it.</p>;
  const others = actions.filter((legal) => legal !== open);
  const instead = ({ mutation, label }: Legal): JSX.Element => (
    <Button key={mutation} tone="quiet" icon="next" onClick={() => pick(mutation)}>
      {label} instead
    </Button>
  );
  return (
    <Remedies.Provider value={(remedy) => others.filter(({ mutation }) => mutation === remedy).map(instead)}>
      <LegalForm key={open.mutation} legal={open} helper={() => others.map(instead)} isPassing />
    </Remedies.Provider>
  );
}
