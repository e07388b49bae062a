// Edits any list or map whose entries have a few texts, menus and colours.
import { capitalised } from '../../base/format.js';
import { isRecord } from '../../base/objects.js';
import { splitOn } from '../../base/text.js';
import { MAP_KEY, isTyped, type EntryInput, type ListEditor } from '../field.js';
import { ColourWell } from './colours.js';
import { Entries } from './entries.js';
import { ifAllRead, isText, textsIn } from './entry-data.js';
import { EntryText } from './entry-text.js';
import { Checkboxes, Menu } from './inputs.js';

type Entry = Readonly<Record<string, string>>;

/** Gives nothing for data of another shape. */
export function entriesIn(data: unknown, { kind, inputs }: ListEditor): Entry[] | undefined {
  const names = inputs.map(({ name }) => name);
  // Text alone stands for an entry's first key.
  const first = names.find((name) => name !== MAP_KEY) ?? '';
  const read = (entry: unknown) => textsIn(isText(entry) ? { [first]: entry } : entry, names);
  if (kind === 'list' && isText(data)) return ifAllRead(splitOn(/,/, String(data)).map(read));
  if (Array.isArray(data)) return ifAllRead(data.map(read));
  if (kind !== 'map' || !isRecord(data)) return undefined;
  return ifAllRead(
    Object.entries(data).map(([key, value]) => {
      const entry = read(value);
      return entry && { [MAP_KEY]: key, ...entry };
    }),
  );
}

interface Props {
  readonly editor: ListEditor;
  readonly entries: readonly Entry[];
  /** There is no list, not even an empty one. */
  readonly isUnset: boolean;
  readonly hasFault: boolean;
  readonly onChange: (entries?: Entry[]) => void;
}

export function List({ editor, entries, isUnset, hasFault, onChange }: Props) {
  const { kind, entry: noun, inputs, most = Infinity, canBeNone } = editor;
  const first = inputs[0]?.name ?? '';
  const nameOf = (_: Entry, at: number) => `${noun} ${at + 1}`;
  const adding = (add: (entry: Entry) => void) => (
    <>
      {entries.length < most && (
        <button type="button" onClick={() => add({})}>
          {`Add ${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`}
        </button>
      )}
      {canBeNone && entries.length === 0 && (
        <Checkboxes
          options={[{ value: 'usual', text: `Use the usual ${noun}s` }]}
          value={isUnset ? ['usual'] : []}
          onChoose={() => onChange(isUnset ? [] : undefined)}
        />
      )}
    </>
  );
  return (
    <Entries
      entries={entries}
      onChange={onChange}
      nameOf={nameOf}
      isOrdered={kind === 'list'}
      adding={adding}
    >
      {(entry, set, at, replace) => (
        <div
          class={`entry-inputs ${kind}`}
          onKeyDown={({ key, target, isComposing }) => {
            const isInText = target instanceof HTMLInputElement && target.type === 'text';
            if (key === 'Enter' && isInText && !isComposing && entries.length < most)
              replace([entry, {}]);
          }}
          onPaste={(event) => {
            // A column of cells, or of lines, is an entry each.
            const [one, ...more] = splitOn(/[\r\n]/, event.clipboardData?.getData('text') ?? '');
            const isInFirst = event.target === event.currentTarget.firstChild;
            if (!isInFirst || one === undefined || more.length === 0) return;
            event.preventDefault();
            const pasted = [one, ...more].map((text) => ({ [first]: text }));
            const isKept = entry[first] && !isAllSelected(event.target);
            replace(isKept ? [entry, ...pasted] : pasted.with(0, { ...entry, [first]: one }));
          }}
        >
          {inputs.map((input) => (
            <Input
              key={input.name}
              input={input}
              entryName={nameOf(entry, at)}
              value={entry[input.name] ?? ''}
              hasFault={hasFault && Object.values(entry).some(Boolean)}
              onChange={(value = '') => set({ ...entry, [input.name]: value })}
            />
          ))}
        </div>
      )}
    </Entries>
  );
}

function isAllSelected(box: unknown): boolean {
  return (
    box instanceof HTMLInputElement &&
    box.selectionStart === 0 &&
    box.selectionEnd === box.value.length
  );
}

interface InputProps {
  readonly input: EntryInput;
  readonly entryName: string;
  readonly value: string;
  readonly hasFault: boolean;
  readonly onChange: (value?: string) => void;
}

function Input({ input, entryName, value, hasFault, onChange }: InputProps) {
  const { name, choices, fallback = '', isRequired } = input;
  const label = name === MAP_KEY ? capitalised(entryName) : `${input.label} of ${entryName}`;
  if (isTyped(input))
    return (
      <EntryText
        label={label}
        value={value}
        placeholder={input.label}
        isInvalid={hasFault && isRequired && !value.trim()}
        onType={onChange}
      />
    );
  if (choices.length === 0)
    return <ColourWell label={label} value={value.replaceAll(' ', '')} onChoose={onChange} />;
  const options = choices.map((one) => ({ value: one, text: capitalised(one) }));
  return (
    <Menu
      aria-label={label}
      options={options}
      value={value.toLowerCase() || fallback}
      onChoose={onChange}
    />
  );
}
