import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { AttackProgressDocument, type GameAttackProgressInput } from '../api/generated.ts';
import type { Action } from '../api/use-action.ts';
import { useQuery } from '../api/use-query.ts';
import { Choice } from '../form/choice.tsx';
import { Handfuls, NO_DICE, realDice } from '../form/handfuls.tsx';
import type { Values } from '../form/schema.ts';
import { useSeat } from '../game/seat.ts';
import { Button } from '../kit/button.tsx';
import { Problems } from '../kit/problems.tsx';
import { useEntry } from '../kit/use-entry.ts';

interface AttackDiceProps {
  readonly action: Action<Values>;
  /** The whole move, and the part of it that bears on the dice. */
  readonly values: Values;
  readonly aim: Values;
}

/** Asks for an attack's real dice, and shows what they come to before it is made. */
export function AttackDice({ action, values, aim }: AttackDiceProps): JSX.Element {
  const { id, version } = useSeat().game;
  const dice = realDice(useEntry(`${action.name}:dice`, NO_DICE));
  const [picked, setPicked] = useState(values.pick);
  const { handfuls, rolled } = dice;
  const pick = handfuls.findLast((handful) => handful.pick)?.pick ?? picked;
  const attack = { ...aim, rolled, pick } as GameAttackProgressInput;
  const { data, problems } = useQuery(AttackProgressDocument, { id, version, attack });
  const progress = data?.game?.attackProgress;
  const { next, result, criticals = [] } = progress ?? {};
  const canPick = criticals.length > 1 && (next?.handful === 'critical' || !!result?.critical);

  function pickAnother(kind: unknown): void {
    const first = handfuls.findIndex(({ handful }) => handful === 'critical' || handful === 'toughness');
    dice.set({ handfuls: first < 0 ? handfuls : handfuls.slice(0, first), loose: [] });
    setPicked(kind);
  }

  return (
    <>
      {canPick && (
        <Choice
          schema={{ title: 'Critical', oneOf: criticals.map(({ kind, name }) => ({ const: kind, title: name })) }}
          value={pick ?? next?.pick ?? criticals.find(({ name }) => name === result?.critical)?.kind}
          isRequired
          problems={[]}
          onChange={pickAnother}
        />
      )}
      {result && (
        <p class="panel" role="status">
          {result.explanation}
        </p>
      )}
      <Problems of={[...problems, ...action.problems]} />
      <Handfuls dice={dice} next={next} />
      <div class="submit">
        <Button
          tone="main"
          icon="attack"
          action={action}
          whyNot={!result && 'Enter every die first'}
          onClick={() => action.send({ ...values, rolled, pick })}
        >
          Attack with these dice
        </Button>
      </div>
    </>
  );
}
