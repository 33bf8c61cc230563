import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, type Tone } from '../kit/button.tsx';
import { Guarded } from '../kit/confirm.tsx';
import { Problems } from '../kit/problems.tsx';
import { useEntry } from '../kit/use-entry.ts';
import { formOf, inputOf, type Option, priceOf, takesDice, withDice } from './move-form.ts';
import { Roll } from './roll.tsx';
import { TestRoll } from './test-roll.tsx';
import { type MoveProps, useMove } from './use-move.ts';

interface OptionsProps extends MoveProps {
  readonly tone?: Tone;
  /** In place of the action's own. */
  readonly options?: readonly (Option & { warning?: string })[];
  readonly layout?: string;
  /** Where there are too many for one screen, names the group that an option is picked from. */
  readonly groupOf?: (option: Option) => string | undefined;
}

/** A button for each way to make a move. One that rolls asks for its dice first. */
export function Options({ legal, tone, layout = 'choices', groupOf, ...props }: OptionsProps): JSX.Element {
  const all: NonNullable<OptionsProps['options']> = props.options ?? legal.options;
  const action = useMove(legal);
  const [label, setLabel] = useEntry<string | undefined>(`${action.name}:option`, undefined);
  const [group, setGroup] = useState<string>();
  const groups = [...new Set(all.flatMap((option) => groupOf?.(option) ?? []))];
  const options = all.filter((option) => groupOf?.(option) === group);
  const form = formOf(legal);
  const isTest = !!form.properties?.rolled;
  const asksForDice = (option: Option): boolean => option.dice > 0 && (isTest || takesDice(form, inputOf(option)));
  const chosen = all.find((option) => option.label === label);
  // A lone option goes straight to its dice, unless its warning must be confirmed first.
  const rolling = all.length === 1 && !legal.warning ? all[0] : chosen;

  if (rolling && asksForDice(rolling)) {
    const input = inputOf(rolling);
    return (
      <>
        {chosen ? (
          <Button tone="quiet" icon="back" onClick={() => setLabel(undefined)}>
            {chosen.label}
          </Button>
        ) : (
          rolling.label !== legal.label && <h3 dir="auto">{rolling.label}</h3>
        )}
        {isTest ? (
          <TestRoll action={action} input={input} />
        ) : (
          <Roll
            action={action}
            title={rolling.label}
            count={rolling.dice}
            onRoll={(dice) => action.send(withDice(form, input, dice))}
          />
        )}
      </>
    );
  }
  return (
    <>
      {group && (
        <Button tone="quiet" icon="back" onClick={() => setGroup(undefined)}>
          Not {group}
        </Button>
      )}
      <div class={layout}>
        {!group &&
          groups.map((name) => (
            <Button key={name} onClick={() => setGroup(name)}>
              {name}…
            </Button>
          ))}
        {options.map((option) => (
          <Guarded
            key={JSON.stringify(option.input)}
            name={option.label}
            warning={option.warning ?? legal.warning}
            tone={tone ?? (all.length === 1 ? 'main' : 'plain')}
            action={action}
            onClick={() => (asksForDice(option) ? setLabel(option.label) : action.send(inputOf(option)))}
          >
            {option.label}
            {option.description && <small>{option.description}</small>}
            {priceOf(option) && <small>{priceOf(option)}</small>}
          </Guarded>
        ))}
      </div>
      <Problems of={action.problems} />
    </>
  );
}
