// For a screen that is one move's form. Each waits for the list of legal actions, and picks that move from it.
import type { ComponentChildren, JSX } from 'preact';
import type { Answer } from '../api/client.ts';
import { CrewActionsDocument, PlayerActionsDocument } from '../api/generated.ts';
import { useQuery } from '../api/use-query.ts';
import { Loading } from '../kit/screen.tsx';
import type { Legal } from './move-form.ts';
import { useUntilSent } from './use-move.ts';

interface WithActionProps {
  readonly mutation: string;
  /** Shown if the move cannot be made now. */
  readonly otherwise?: ComponentChildren;
  children(legal: Legal): ComponentChildren;
}

interface Listed extends Pick<Answer<unknown>, 'problems'> {
  readonly actions: readonly Legal[] | undefined;
}

function WithAction({ problems, mutation, otherwise, children, ...props }: WithActionProps & Listed): JSX.Element {
  const actions = useUntilSent(props.actions);
  if (!actions) return <Loading problems={problems} />;
  const legal = actions.find((each) => each.mutation === mutation);
  return <>{legal ? children(legal) : otherwise}</>;
}

export function WithPlayerAction(props: WithActionProps): JSX.Element {
  const { data, problems } = useQuery(PlayerActionsDocument, {});
  const actions = data?.me.legalActions.map((legal) => ({ ...legal, options: [] }));
  return <WithAction {...props} {...{ actions, problems }} />;
}

export function WithCrewAction({ crewId, ...props }: WithActionProps & { crewId: string }): JSX.Element {
  const { data, problems } = useQuery(CrewActionsDocument, { id: crewId });
  return <WithAction key={crewId} {...props} actions={data?.crew?.legalActions} problems={problems} />;
}
