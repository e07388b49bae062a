// Above the table: the one question that stands about the list, and the ways to read it.
import { useId } from 'preact/hooks';
import type { ListOptions } from '../model/deck.js';
import { LIST_ANCHORS, idOf } from './anchors.js';
import { Sentence } from './diagnostics.js';
import { Disclosure } from './disclosure.js';
import { listOptionText } from './format.js';
import { Menu } from './inputs.js';
import { ENCODING_LABELS, LIST_OPTION_LABELS, SPLIT_LABELS, STRAY_LABELS } from './labels.js';
import type { ListView } from './list-view.js';

/** By the first of these that the assumed answer sets. */
const QUESTIONS = {
  encoding: 'Do the words in the table look right?',
  sheet: 'Which list do you mean?',
  strays: 'Should all of it be printed?',
  columns: 'Is each column what its menu says?',
  split: 'How should it be split up?',
  header: 'Is the first row a heading?',
};

export function ListQuestion({ view: { name: list, question, readAs } }: { view: ListView }) {
  const { reason, answers = [] } = question ?? {};
  const [, asked] = Object.entries(QUESTIONS).find(([name]) => name in (answers[0] ?? {})) ?? [];
  return (
    <div id={idOf(LIST_ANCHORS[list].question)} aria-live="polite">
      {reason && (
        <div class="question" role="group" aria-label="A question about your list">
          <b>{asked}</b>
          <p>
            <Sentence words={reason} />
          </p>
          <div class="row">
            {answers.map((answer, at) => (
              <button class={at === 0 ? 'likely' : undefined} onClick={() => readAs(answer)}>
                {answerText(answer, at === 0)}
              </button>
            ))}
          </div>
        </div>
      )}
    </div>
  );
}

function answerText({ header, columns, encoding, ...rest }: ListOptions, isShown: boolean): string {
  if (columns ?? encoding) return isShown ? "Yes, that's right" : 'It has columns';
  const [[key, value] = ['header', header]] = Object.entries(rest);
  return listOptionText({ key, value });
}

export function ListOptionsForm({ view }: { view: ListView }) {
  const { list, read, question, readAs, isWords } = view;
  const input = list?.input;
  if (!input || !read) return null;
  const { options, firstRow, sheets, errors } = read;
  // A lone line may be a phrase that was parted at its commas.
  const isPlain = 'text' in input.from && !/[\n\t,]./.test(input.from.text);
  if (isPlain && Object.keys(input.options).length === 0) return null;
  const option = (name: keyof ListOptions, labels: Record<string, string>) => (
    <Option view={view} name={name} labels={labels} />
  );
  const sheetLabels = Object.fromEntries(sheets.map((name) => [name, name]));
  return (
    <div class="controls">
      {options.encoding && option('encoding', ENCODING_LABELS)}
      {sheets.length > 1 &&
        !question?.answers[0]?.sheet &&
        option('sheet', { ...sheetLabels, all: 'All of them' })}
      {errors.length > 0 && (input.options.columns ?? input.options.header) && (
        <button onClick={() => readAs({ columns: '', header: '' })}>
          Work out its columns again
        </button>
      )}
      <div class="reading">
        {firstRow && (
          <label>
            <input
              type="checkbox"
              checked={(input.options.header ?? (firstRow.isHeader || 'none')) !== 'none'}
              onChange={({ currentTarget }) =>
                readAs({ header: currentTarget.checked ? String(firstRow.number) : 'none' })
              }
            />
            {isWords ? 'First row is headings' : 'First line is a heading'}
          </label>
        )}
        <Disclosure class="minor" summary="Read it another way">
          {() => (
            <div class="controls">
              {option('split', { '': 'Automatic', ...SPLIT_LABELS })}
              {option('strays', { '': 'Automatic', ...STRAY_LABELS })}
            </div>
          )}
        </Disclosure>
      </div>
    </div>
  );
}

function Option(props: {
  view: ListView;
  name: keyof ListOptions;
  labels: Record<string, string>;
}) {
  const {
    view: { list, read, readAs },
    name,
    labels,
  } = props;
  const id = useId();
  return (
    <div class="control">
      <label for={id}>{LIST_OPTION_LABELS[name]}</label>
      <Menu
        id={id}
        options={Object.entries(labels)}
        value={list?.input?.options[name] ?? read?.options[name] ?? ''}
        onChoose={(value) => readAs({ [name]: value })}
      />
    </div>
  );
}
