import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Button } from '../kit/button.tsx';
import { Problems } from '../kit/problems.tsx';
import type { FieldProps } from './field.tsx';

type Labelled = Pick<FieldProps, 'schema' | 'problems' | 'isRequired'>;
type Wiring = Pick<JSX.InputHTMLAttributes, 'id' | 'required' | 'aria-invalid' | 'aria-describedby'>;

/** A control with its title above it, and its description and problems below. */
export function Labelled(props: Labelled & { children: (wiring: Wiring) => JSX.Element; kind?: string }): JSX.Element {
  const { schema, problems, isRequired, children, kind = '' } = props;
  const id = useId();
  return (
    <div class={`field ${kind}`}>
      <label for={id}>{schema.title}</label>
      {children({ id, required: isRequired, 'aria-invalid': problems.length > 0, 'aria-describedby': `${id}-notes` })}
      <div id={`${id}-notes`} class="notes">
        {schema.description && <small>{schema.description}</small>}
        <Problems of={problems} />
      </div>
    </div>
  );
}

export function TextField(props: FieldProps<string>): JSX.Element {
  const { schema, value, onChange } = props;
  const isCode = schema.format === 'code';
  const Input = (schema.format === 'lines' ? 'textarea' : 'input') as 'input';
  return (
    <Labelled {...props} kind={schema.format}>
      {(wiring) => (
        <Input
          {...wiring}
          type={schema.format === 'date' ? 'date' : undefined}
          dir="auto"
          autocomplete="off"
          autocapitalize={isCode ? 'characters' : undefined}
          spellcheck={false}
          value={value ?? ''}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      )}
    </Labelled>
  );
}

/** A short list, such as Perks or a limit at each Tier, typed with commas. */
export function WordsField({ value, onChange, ...props }: FieldProps<(string | number)[]>): JSX.Element {
  // What was typed keeps its spaces until it is sent, so the cursor never jumps.
  const typed = value?.map((word, index) => (index > 0 && /^\S/.test(`${word}`) ? ` ${word}` : word)).join(',');
  const read = (word: string): string | number =>
    props.schema.items?.type !== 'string' && /^\s*\d+$/.test(word) ? Number(word) : word;
  const schema = { ...props.schema, description: `${props.schema.description ?? ''} With commas between them.` };
  return (
    <TextField
      {...props}
      schema={schema}
      value={typed}
      onChange={(words = '') => onChange(words.split(',').map(read))}
    />
  );
}

/** GraphQL's whole numbers have 32 bits. */
const LARGEST = 999_999_999;

export function NumberField(props: FieldProps<number>): JSX.Element {
  const { schema, value, onChange } = props;
  const { title, minimum = -Infinity, maximum = Infinity } = schema;
  const step = (by: number) => () => onChange(Math.min(maximum, Math.max(minimum, (value ?? 0) + by)));
  // What the API could not even read is put right in the box, so the player sees what will be sent.
  function enter({ currentTarget: box }: JSX.TargetedEvent<HTMLInputElement>): void {
    const typed = box.value ? box.valueAsNumber : undefined;
    const readable =
      typed && schema.type === 'integer' ? Math.trunc(Math.max(-LARGEST, Math.min(LARGEST, typed))) : typed;
    if (readable !== typed) box.value = String(readable);
    onChange(readable);
  }
  return (
    <Labelled {...props} kind="number">
      {(wiring) => (
        <div class="stepper">
          <Button
            icon="minus"
            label={`${title}: one less`}
            repeats
            whyNot={(value ?? 0) <= minimum && `The least is ${minimum}.`}
            onClick={step(-1)}
          />
          <input
            {...wiring}
            type="number"
            placeholder="–"
            inputMode={schema.type === 'integer' ? 'numeric' : 'decimal'}
            step={schema.type === 'integer' ? 1 : 'any'}
            value={value ?? ''}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={enter}
          />
          <Button
            icon="plus"
            label={`${title}: one more`}
            repeats
            whyNot={(value ?? 0) >= maximum && `The most is ${maximum}.`}
            onClick={step(1)}
          />
        </div>
      )}
    </Labelled>
  );
}

function base64Of(file: File): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? '').replace(/^.*,/, ''));
    reader.readAsDataURL(file);
  });
}

/** Its value is a file's bytes in base64, which is how GraphQL takes them, or a list of those. */
export function FileField(props: FieldProps<string | string[]>): JSX.Element {
  const multiple = props.schema.type === 'array';
  async function read({ currentTarget }: JSX.TargetedEvent<HTMLInputElement>): Promise<void> {
    // The pages of a backup are numbered, and a browser gives files in any order.
    const chosen = [...(currentTarget.files ?? [])].sort((a, b) =>
      a.name.localeCompare(b.name, 'en', { numeric: true }),
    );
    const files = await Promise.all(chosen.map(base64Of));
    props.onChange(multiple && files.length > 0 ? files : files[0]);
  }
  // A browser empties the control on a reload, though the draft still has the file.
  const schema = props.value ? { ...props.schema, description: 'Ready to send.' } : props.schema;
  return (
    <Labelled {...props} schema={schema}>
      {(wiring) => <input {...wiring} type="file" multiple={multiple} onChange={read} />}
    </Labelled>
  );
}
