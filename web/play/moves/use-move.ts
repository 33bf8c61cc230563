import { createContext } from 'preact';
import { useContext, useRef, useState } from 'preact/hooks';
import type { Acted } from '../../../client/index.ts';
import { type Outcome, outcome, sending } from '../api/outbox.ts';
import { useStore } from '../api/store.ts';
import { type Action, useChange } from '../api/use-action.ts';
import type { Values } from '../form/schema.ts';
import { fixedInput, type Legal } from './move-form.ts';

export interface MoveProps {
  readonly legal: Legal;
}

interface Place {
  readonly gameId?: string;
  readonly campaignId?: string;
}

/** The game or campaign that the moves below this point are made on. A crew's moves name their crew themselves. */
export const MadeOn = createContext<Place>({});

/** What a move answered, if this is the outcome of one. */
export function actedIn({ data }: Outcome): Acted['act'] | undefined {
  return (data as Partial<Acted> | undefined)?.act;
}

/** The name under which a move's draft and its answer are kept. */
export function senderOf({ crewId, mutation, part }: Legal, on: Place): string {
  return [on.gameId ?? on.campaignId, crewId, mutation, part].join(':');
}

export function useMove(legal: Legal): Action<Values> {
  const on = useContext(MadeOn);
  return useChange(senderOf(legal, on), (client, input: Values, origin) =>
    client.act(legal, { ...input, ...fixedInput(legal), ...on }, origin),
  );
}

/**
 * A list of legal actions that holds still while a change is on its way, and once it has been accepted. The change
 * takes its own move off the list, and the form would go before its answer had been read.
 */
export function useUntilSent<Actions>(latest: Actions | undefined): Actions | undefined {
  const [isSending, answer] = [useStore(sending), useStore(outcome)];
  const [earlier] = useState(answer);
  const held = useRef(latest);
  const isHeld = isSending || (answer !== earlier && answer?.problems.length === 0);
  if (!isHeld || !held.current) held.current = latest;
  return held.current;
}
