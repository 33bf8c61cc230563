import type { ComponentChildren, JSX } from 'preact';
import { Sheet } from '../kit/sheet.tsx';
import { LegalForm, type LegalFormProps } from './legal-form.tsx';
import { forPlayers } from './move-form.ts';
import { Options } from './options.tsx';
import { Confirmation, isAmongOptions, onlyConfirms } from './plain-move.tsx';

export interface LegalSheetProps extends LegalFormProps {
  /** Left out, it is the move's label. */
  readonly name?: string;
  /** Says what the move is made on. */
  readonly children?: ComponentChildren;
}

/** The sheet of a move on a crew, a campaign or a player. */
export function LegalSheet({ name, children, ...props }: LegalSheetProps): JSX.Element {
  return (
    <Sheet name={name ?? props.legal.label} title={props.legal.label}>
      {children}
      <Body {...props} />
    </Sheet>
  );
}

function Body(props: LegalFormProps): JSX.Element {
  const { legal } = props;
  if (onlyConfirms(legal)) return <Confirmation legal={legal} />;
  if (!isAmongOptions(legal)) return <LegalForm {...props} />;
  return (
    <>
      <p>{forPlayers(legal.description)}</p>
      <Options legal={legal} />
    </>
  );
}
