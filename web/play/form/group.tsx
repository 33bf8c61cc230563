import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../kit/button.tsx';
import { Problems } from '../kit/problems.tsx';
import { dotted, spelled } from '../kit/words.ts';
import { Fieldset } from './choice.tsx';
import { Field, type FieldProps, isShown, problemsAt } from './field.tsx';
import { choicesOf, isSame, type Schema, startingValue, type Values, withoutBlanks } from './schema.ts';

/** The problems that none of an object's fields will show. */
export function ownProblems({ schema, problems }: Pick<FieldProps, 'schema' | 'problems'>): FieldProps['problems'] {
  return problems.filter(({ path }) => !isShown(schema.properties?.[path?.[0] ?? '']));
}

function isBlank(value: unknown): boolean {
  return !value || (Array.isArray(value) && value.length === 0);
}

/** Names each of those fields that holds something other than its default. */
export function whatIsSet({ properties = {} }: Schema, names: readonly string[], values: Values = {}): string[] {
  return names.flatMap((name) => {
    const [field, value] = [properties[name], withoutBlanks(values[name])];
    if (!field || (isBlank(value) && isBlank(field.default)) || isSame(value, field.default)) return [];
    const title = field.title ?? spelled(name);
    const choices = choicesOf(field.items ?? field)?.filter((choice) =>
      [value].flat().some((each) => each === choice.const),
    );
    const shown = choices?.map((choice) => choice.title).join(', ') ?? (typeof value === 'number' && value);
    return shown ? `${title}: ${shown}` : title;
  });
}

export function Properties({ schema, value, problems, isRequired, onChange }: FieldProps<Values>): JSX.Element {
  const { properties = {}, required = [], 'x-rarely': rarely = [] } = schema;
  // An object that can be left out needs its fields only once it has been started.
  const isWanted = isRequired || withoutBlanks(value) !== undefined;
  const fields = (isRare: boolean): JSX.Element[] =>
    Object.entries(properties)
      .filter(([name]) => rarely.includes(name) === isRare)
      .map(([name, field]) => (
        <Field
          key={name}
          schema={{ title: spelled(name), ...field }}
          value={value?.[name]}
          isRequired={isWanted && required.includes(name)}
          problems={problemsAt(problems, name)}
          onChange={(next) => onChange({ ...value, [name]: next })}
        />
      ));
  const rare = fields(true);
  return (
    <>
      {fields(false)}
      {rare.length > 0 && (
        <Fold
          title="More"
          holds={whatIsSet(schema, rarely, value)}
          mustOpen={rarely.some((name) => problemsAt(problems, name).length > 0)}
        >
          {rare}
        </Fold>
      )}
    </>
  );
}

export function Group(props: FieldProps<Values>): JSX.Element {
  // One with no title is all that its form asks about.
  if (!props.schema.title)
    return (
      <>
        <Properties {...props} />
        <Problems of={ownProblems(props)} />
      </>
    );
  return (
    <Fieldset schema={props.schema} problems={ownProblems(props)}>
      <div class="stack inset">
        <Properties {...props} />
      </div>
    </Fieldset>
  );
}

interface FoldProps {
  readonly title: string;
  /** It holds something that the player has to see, such as a refusal. */
  readonly mustOpen?: boolean;
  /** What is set inside, so that nothing is sent unseen. */
  readonly holds?: readonly string[];
  readonly children: ComponentChildren;
}

export function Fold({ title, mustOpen, holds = [], children }: FoldProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  if (mustOpen && !isOpen) setOpen(true);
  return (
    <details class="fold" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary dir="auto">
        {title}
        {!isOpen && holds.length > 0 && <small>{dotted(...holds)}</small>}
      </summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}

/** A row is called by the first thing in it that is words or a choice. */
function nameOf({ properties = {} }: Schema, row: Values): string | undefined {
  const names = Object.entries(properties).map(([name, field]) => {
    const choices = choicesOf(field);
    if (!isShown(field) || row[name] === field.default) return undefined;
    return choices ? choices.find((choice) => choice.const === row[name])?.title : field.type === 'string' && row[name];
  });
  return names.find(Boolean) as string | undefined;
}

/** A list of objects, such as a crew's models. Each folds away under its name. */
export function List(props: FieldProps<Values[]>): JSX.Element {
  const { schema, value = [], problems, onChange } = props;
  const { items = {}, maxItems = Infinity } = schema;
  const [added, setAdded] = useState<number>();
  const noun = items.title === schema.title ? schema.title?.replace(/s$/, '') : items.title;
  const add = (): void => {
    setAdded(value.length);
    onChange([...value, startingValue(items) as Values]);
  };
  const remove = (index: number): void => {
    setAdded(undefined);
    onChange(value.toSpliced(index, 1));
  };
  return (
    <Fieldset schema={schema} problems={problems.filter(({ path }) => !value[Number(path?.[0])])}>
      {value.map((item, index) => {
        const about = problemsAt(problems, index);
        const title = nameOf(items, item) ?? spelled(`${noun} ${index + 1}`);
        const change = (next: Values = {}): void => onChange(value.with(index, next));
        return (
          <Fold
            key={index}
            title={title}
            mustOpen={about.length > 0 || index === added || withoutBlanks(item) === undefined}
          >
            <Properties schema={items} value={item} isRequired problems={about} onChange={change} />
            <Problems of={ownProblems({ schema: items, problems: about })} />
            <Button tone="quiet" icon="close" onClick={() => remove(index)}>
              Remove {title}
            </Button>
          </Fold>
        );
      })}
      {value.length < maxItems && (
        <Button icon="plus" onClick={add}>
          Add {noun}
        </Button>
      )}
    </Fieldset>
  );
}
