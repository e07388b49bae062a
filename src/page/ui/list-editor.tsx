// Edits any list or map whose entries have a few texts, menus and colours.
import { capitalised } from '../../base/format.js';
import { isRecord } from '../../base/objects.js';
import { TITLE_COMMA, cleanText, splitOn } from '../../base/text.js';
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
  if (kind === 'list' && isText(data))
    return ifAllRead(splitOn(TITLE_COMMA, String(data)).map(read));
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
  /** They are printed while nothing is typed. */
  readonly samples?: readonly Entry[];
  readonly hasFault: boolean;
  readonly onChange: (entries?: Entry[]) => void;
}

export function List({ editor, entries, isUnset, samples, hasFault, onChange }: Props) {
  const { kind, entry: noun, inputs, most = Infinity, canBeNone } = editor;
  const first = inputs[0]?.name ?? '';
  const nameOf = (_: Entry, at: number) => `${noun} ${at + 1}`;
  const adding = (add: (entry: Entry) => void) => (
    <>
      {entries.length < most && (
        <button onClick={() => add({})}>
          {`Add ${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`}
        </button>
      )}
      {canBeNone && entries.length === 0 && (
        <Checkboxes
          options={[['usual', `Use the usual ${noun}s`]]}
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
          class={`row entry-inputs ${kind}`}
          onKeyDown={({ key, target, isComposing }) => {
            const isInText = target instanceof HTMLInputElement && target.type === 'text';
            if (key === 'Enter' && isInText && !isComposing) replace([entry, {}]);
          }}
          onPaste={(event) => {
            const pasted = pastedEntries(event.clipboardData?.getData('text') ?? '', inputs);
            const [one, ...more] = pasted;
            const isInFirst = event.target === event.currentTarget.firstChild;
            if (!isInFirst || !one || (more.length === 0 && Object.keys(one).length === 1)) return;
            event.preventDefault();
            const isKept = entry[first] && !isAllSelected(event.target);
            replace(isKept ? [entry, ...pasted] : pasted.with(0, { ...entry, ...one }));
          }}
        >
          {inputs.map((input) => (
            <Input
              key={input.name}
              input={input}
              entryName={nameOf(entry, at)}
              value={entry[input.name] ?? ''}
              sample={samples?.[at]?.[input.name]}
              hasFault={hasFault && Object.values(entry).some(Boolean)}
              onChange={(value = '') => set({ ...entry, [input.name]: value })}
            />
          ))}
          {inputs.map(
            (input) =>
              isTooLong(entry[input.name], input) && (
                <p
                  key={input.name}
                  class="help"
                >{`${input.label}: ${input.longest} characters at most.`}</p>
              ),
          )}
        </div>
      )}
    </Entries>
  );
}

/** Each line is an entry, and a spreadsheet's cells are its texts. Any to spare stay in the last. */
function pastedEntries(text: string, inputs: readonly EntryInput[]): Entry[] {
  const names = inputs.filter(isTyped).map(({ name }) => name);
  const rows = text.split(/[\r\n]/).map((line) => splitOn(/\t/, line));
  return rows
    .filter((cells) => cells.length > 0)
    .map((cells) => {
      const textAt = (at: number) =>
        at === names.length - 1 ? cells.slice(at).join(' ') : (cells[at] ?? '');
      return Object.fromEntries(names.slice(0, cells.length).map((name, at) => [name, textAt(at)]));
    });
}

function isTooLong(text = '', { longest = Infinity }: EntryInput): boolean {
  return cleanText(text).length > longest;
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
  readonly sample?: string;
  readonly hasFault: boolean;
  readonly onChange: (value?: string) => void;
}

function Input({ input, entryName, value, sample, hasFault, onChange }: InputProps) {
  const { name, choices, fallback = '', isRequired } = input;
  const label = name === MAP_KEY ? capitalised(entryName) : `${input.label} of ${entryName}`;
  if (isTyped(input))
    return (
      <EntryText
        label={label}
        value={value}
        placeholder={sample ?? input.label}
        isInvalid={(hasFault && isRequired && !value.trim()) || isTooLong(value, input)}
        onType={onChange}
      />
    );
  if (choices.length === 0)
    return <ColourWell label={label} value={value.replaceAll(' ', '')} onChoose={onChange} />;
  const values = fallback ? choices : ['', ...choices];
  return (
    <Menu
      aria-label={label}
      options={values.map((one) => [one, capitalised(one || 'usual')])}
      value={value.toLowerCase() || fallback}
      onChoose={onChange}
    />
  );
}
