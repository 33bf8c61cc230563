import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../form/choice.tsx';
import { oneNamed } from '../form/schema.ts';
import { useEntry } from '../kit/use-entry.ts';
import type { Legal } from '../moves/move-form.ts';
import { WithCrewAction } from '../moves/with-action.tsx';

interface OnMyCrewProps<Crew> {
  readonly crews: readonly Crew[];
  /** The one that is picked to begin with. Left out, it is the first. */
  readonly likeliest?: Crew;
  readonly mutation: string;
  whyNot(crew: Crew): ComponentChildren;
  children(legal: Legal): ComponentChildren;
}

/** Asks which of the player's crews makes a move, and then gives that crew's form. */
export function OnMyCrew<Crew extends { id: string; name: string }>(props: OnMyCrewProps<Crew>): JSX.Element | null {
  const { crews, likeliest = crews[0], mutation, whyNot, children } = props;
  // The move itself can change which is likeliest.
  const [first] = useState(likeliest?.id);
  const [id, setId] = useEntry<unknown>(`${mutation}:crew`, first);
  const crew = crews.find((each) => each.id === id) ?? crews[0];
  if (!crew) return null;
  return (
    <>
      <Choice schema={oneNamed('Your crew', crews)} value={crew.id} isRequired problems={[]} onChange={setId} />
      <WithCrewAction crewId={crew.id} mutation={mutation} otherwise={whyNot(crew)}>
        {children}
      </WithCrewAction>
    </>
  );
}
