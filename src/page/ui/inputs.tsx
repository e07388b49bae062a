// Small inputs that know nothing of decks.
import type { ComponentChildren, ComponentProps } from 'preact';
import { useId, useRef } from 'preact/hooks';

export type Option = [value: string, text: string];

interface ChoiceProps<Value = string> {
  readonly options: readonly Option[];
  readonly value: Value;
  readonly onChoose: (value: Value) => void;
}

export function Menu(props: ChoiceProps & { id?: string; 'aria-label'?: string }) {
  const { options, value, onChoose, ...rest } = props;
  return (
    <select {...rest} value={value} onChange={({ currentTarget }) => onChoose(currentTarget.value)}>
      {options.map(([one, text]) => (
        <option key={one} value={one}>
          {text}
        </option>
      ))}
    </select>
  );
}

interface CoveredProps extends Pick<ComponentProps<'label'>, 'class' | 'style' | 'children'> {
  /** Of its group, if only one of those can be chosen. */
  readonly name?: string;
  readonly value?: string;
  /** For one that has no text. */
  readonly title?: string;
  readonly checked: boolean;
  readonly onChange: () => void;
}

/** A label, over which its input lies unseen. */
export function Covered({ name, value, checked, onChange, children, ...label }: CoveredProps) {
  const input = { name, value, checked, onChange, 'aria-label': label.title };
  return (
    <label {...label}>
      <input {...input} type={name ? 'radio' : 'checkbox'} class="covering" />
      {children}
    </label>
  );
}

/** One of a few, all in sight. */
export function RadioGroup({ options, value, onChoose }: ChoiceProps) {
  const name = useId();
  return (
    <div class="segments">
      {options.map(([one, text]) => (
        <Covered key={one} name={name} checked={one === value} onChange={() => onChoose(one)}>
          {text}
        </Covered>
      ))}
    </div>
  );
}

/** Any of a few. */
export function Checkboxes(
  props: ChoiceProps<readonly string[]> & { children?: ComponentChildren },
) {
  const { options, value: values, onChoose, children } = props;
  const toggled = (one: string) =>
    options.map(([value]) => value).filter((value) => values.includes(value) !== (value === one));
  return (
    <div class="ticks">
      {options.map(([value, text]) => (
        <label key={value}>
          <input
            type="checkbox"
            checked={values.includes(value)}
            onChange={() => onChoose(toggled(value))}
          />
          {text}
        </label>
      ))}
      {children}
    </div>
  );
}

interface FileButtonProps {
  readonly children: ComponentChildren;
  readonly accept?: string;
  readonly multiple?: boolean;
  readonly onFiles: (files: File[]) => void;
}

export function FileButton({ children, onFiles, ...rest }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const files = [...(currentTarget.files ?? [])];
    // So that the same file can be chosen again, once it is mended.
    currentTarget.value = '';
    if (files.length > 0) onFiles(files);
  };
  return (
    <>
      <button onClick={() => input.current?.click()}>{children}</button>
      <input {...rest} ref={input} type="file" hidden onChange={take} />
    </>
  );
}

/** For a button whose place the next one takes, where a double click would press them both. */
export function once(run: () => unknown) {
  return ({ detail }: MouseEvent) => detail > 1 || run();
}

/** For a box whose text a browser must neither mend nor send away to be checked. */
export const AS_TYPED = { spellcheck: false, autocomplete: 'off', autocapitalize: 'none' } as const;

export function typedBox(value: string, onType: (text: string) => void) {
  const onInput = (event: { currentTarget: { value: string } }) =>
    onType(event.currentTarget.value);
  return { ...AS_TYPED, value, onInput };
}
