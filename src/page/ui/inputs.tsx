// Small inputs that know nothing of decks.
import type { ComponentChildren } from 'preact';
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

interface CoveringProps {
  /** Of its group, if only one of those can be chosen. */
  readonly name?: string;
  readonly value?: string;
  readonly 'aria-label'?: string;
  readonly checked: boolean;
  readonly onChange: () => void;
}

/** Lies unseen over its label. */
export function Covering(props: CoveringProps) {
  return <input {...props} type={props.name ? 'radio' : 'checkbox'} class="covering" />;
}

/** One of a few, all in sight. */
export function RadioGroup({ options, value, onChoose }: ChoiceProps) {
  const name = useId();
  return (
    <div class="segments">
      {options.map(([one, text]) => (
        <label key={one}>
          <Covering name={name} checked={one === value} onChange={() => onChoose(one)} />
          {text}
        </label>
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
  readonly onFiles: (files: [File, ...File[]]) => Promise<void>;
}

export function FileButton({ children, onFiles, ...rest }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const [first, ...others] = currentTarget.files ?? [];
    // So that the same file can be chosen again, once it is mended.
    currentTarget.value = '';
    if (first) void onFiles([first, ...others]);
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
