import { createContext, Fragment, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Values } from '../form/schema.ts';
import { Button, type Tone } from '../kit/button.tsx';
import { Guarded } from '../kit/confirm.tsx';
import { Problems } from '../kit/problems.tsx';
import { openSheet } from '../kit/sheet.tsx';
import { useAct } from '../moves/legal-form.tsx';
import { LegalSheet, type LegalSheetProps } from '../moves/legal-sheet.tsx';
import type { Legal } from '../moves/move-form.ts';
import { settled, tasksOf } from '../moves/tasks.ts';

/** The campaign's legal actions. */
export const LegalTasks = createContext<readonly Legal[]>([]);

export function useLegalTask(mutation: string): Legal | undefined {
  return useContext(LegalTasks).find((legal) => legal.mutation === mutation);
}

interface TaskProps extends Pick<LegalSheetProps, 'onDone' | 'children'> {
  readonly mutation: string;
  readonly tone?: Tone;
  /** In place of the move's label. */
  readonly title?: string;
  /** The id of the one thing that it is for, where the screen has a button beside each. */
  readonly given?: Values;
}

/** A button and its sheet for each task of a legal action. They are there only while the action is legal. */
export function Task({ mutation, tone, title, given = {}, ...props }: TaskProps): JSX.Element {
  const action = useLegalTask(mutation);
  const tasks = action ? tasksOf(settled(action, given)) : [];
  return (
    <>
      {tasks.map((task) => {
        const name = [task.label, ...Object.values(given)].join(' ');
        return (
          <Fragment key={name}>
            <Button tone={tone ?? (task.warning ? 'danger' : 'plain')} onClick={() => openSheet(name)}>
              {title ?? task.label}
            </Button>
            <LegalSheet {...props} name={name} legal={{ ...task, part: name }} />
          </Fragment>
        );
      })}
    </>
  );
}

interface OrderProps {
  readonly title: string;
  readonly input: Values;
  /** What follows from it, if this input cannot be undone. */
  readonly warning?: string;
  readonly onDone?: () => void;
}

/** A button for a legal action whose whole input the screen knows, and so needs no sheet. */
export function Order({ mutation, ...props }: OrderProps & { mutation: string }): JSX.Element | null {
  const legal = useLegalTask(mutation);
  return legal ? <OrderButton {...props} legal={{ ...legal, part: JSON.stringify(props.input) }} /> : null;
}

function OrderButton({ legal, title, input, warning, onDone }: OrderProps & { legal: Legal }): JSX.Element {
  const action = useAct(legal, onDone);
  return (
    <div class="stack">
      <Guarded name={title} warning={warning ?? legal.warning} action={action} onClick={() => action.send(input)} />
      <Problems of={action.problems} />
    </div>
  );
}
