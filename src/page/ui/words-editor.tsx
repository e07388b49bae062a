// Edits the person's own words for the fixed ones, which are picked by their English.
import { useSignal } from '@preact/signals';
import { isRecord } from '../../base/objects.js';
import { englishOf, type Wording, type WordsEditor } from '../field.js';
import { Entries } from './entries.js';
import { ifAllRead, isText, textsIn } from './entry-data.js';
import { EntryText } from './entry-text.js';

type Word = WordsEditor['words'][number];
type OwnWord = Word & { readonly own: Wording };

const FORMS = {
  zero: 'for none',
  one: 'for one',
  two: 'for two',
  few: 'for a few',
  many: 'for many',
  other: 'for other numbers',
};
/** Any more would not fit a line of the menu. */
const LONGEST_SHOWN = 40;

/** Gives nothing for data of another shape. */
export function ownWordsIn(data: unknown, { words }: WordsEditor): OwnWord[] | undefined {
  if (!isRecord(data)) return undefined;
  return ifAllRead(
    Object.entries(data).map(([name, value]) => {
      const word = words.find(({ key }) => key === name);
      const own = isText(value) ? String(value) : textsIn(value, Object.keys(FORMS));
      return word && own !== undefined ? { ...word, own } : undefined;
    }),
  );
}

function shortened(english: Wording): string {
  const text = englishOf(english);
  return text.length > LONGEST_SHOWN
    ? `${text.slice(0, LONGEST_SHOWN).replace(/[.,:;]? \S*$/, '')}…`
    : text;
}

const nameOf = ({ english }: Word) => `“${shortened(english)}”`;

function blankFor(english: Wording): Wording {
  if (typeof english === 'string') return '';
  return Object.fromEntries(Object.keys(english).map((form) => [form, '']));
}

interface Props {
  readonly editor: WordsEditor;
  readonly entries: readonly OwnWord[];
  readonly onChange: (words: Record<string, Wording>) => void;
}

export function Words({ editor, entries, onChange }: Props) {
  const left = editor.words.filter(({ key }) => entries.every((one) => one.key !== key));
  return (
    <Entries
      entries={entries}
      onChange={(all) => onChange(Object.fromEntries(all.map(({ key, own }) => [key, own])))}
      nameOf={nameOf}
      isOrdered={false}
      adding={(add) => (
        <WordMenu words={left} onAdd={(word) => add({ ...word, own: blankFor(word.english) })} />
      )}
    >
      {(word, set) => <Forms word={word} onChange={(own) => set({ ...word, own })} />}
    </Entries>
  );
}

function Forms({ word, onChange }: { word: OwnWord; onChange: (own: Wording) => void }) {
  const { own, english } = word;
  const label = `Your words for ${nameOf(word)}`;
  const isLong = englishOf(english).length > LONGEST_SHOWN;
  if (typeof own === 'string')
    return (
      <>
        {isLong && <p class="help">{englishOf(english)}</p>}
        <EntryText
          label={label}
          value={own}
          placeholder="Your words"
          isLong={isLong}
          onType={onChange}
        />
      </>
    );
  return Object.entries(FORMS)
    .filter(([form]) => form in own || form === 'other')
    .map(([form, when]) => (
      <label key={form} class="form">
        <span>{when}</span>
        <EntryText
          label={`${label}: ${when}`}
          value={own[form] ?? ''}
          onType={(text) => onChange({ ...own, [form]: text })}
        />
      </label>
    ));
}

/** A button adds the word, since arrow keys choose each one that they pass. */
function WordMenu({ words, onAdd }: { words: readonly Word[]; onAdd: (word: Word) => void }) {
  const picked = useSignal('');
  const word = words.find(({ key }) => key === picked.value);
  if (words.length === 0) return null;
  return (
    <>
      <select
        aria-label="A word to change"
        value={word?.key ?? ''}
        onChange={({ currentTarget }) => (picked.value = currentTarget.value)}
      >
        <option value="">A word to change…</option>
        {[...new Set(words.map(({ group }) => group))].map((name) => (
          <optgroup key={name} label={name}>
            {words
              .filter(({ group }) => group === name)
              .map(({ key, english }) => (
                <option key={key} value={key}>
                  {shortened(english)}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
      <button disabled={!word} onClick={() => word && onAdd(word)}>
        Change it
      </button>
    </>
  );
}
