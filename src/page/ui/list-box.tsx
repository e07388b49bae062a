// The one editor for a list of words or of names: a box to type or paste in, and what is made of that.
import type { ComponentProps } from 'preact';
import { useRef } from 'preact/hooks';
import { act, product } from '../browser/live.js';
import { hasRows } from '../model/deck.js';
import { boxText, fitsBox, isAdding, isCertain } from '../model/list.js';
import { PRODUCTS, isForAList } from '../model/products.js';
import { Disclosure } from './disclosure.js';
import { typedBox } from './inputs.js';
import { ListOptionsForm, ListQuestion } from './list-question.js';
import type { ListView } from './list-view.js';
import { Table } from './table.js';

/** Its `placeholder` is for while there is no list. */
export function ListBox({
  view,
  placeholder,
  ...rest
}: { view: ListView } & ComponentProps<'textarea'>) {
  const { at, list } = view;
  const isReplacing = useRef(false);
  const text = boxText(list);
  // To add rows to a file's would take it as it has been read.
  const isWaiting = !text && list?.input?.read !== undefined && !isCertain(list.input);
  const type = (next: string) => {
    act({ type: 'type', ...at, text: next, isReplacing: isReplacing.current });
    isReplacing.current = false;
  };
  const before = (event: InputEvent & { currentTarget: HTMLTextAreaElement }) => {
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const [start, end] = [value.slice(0, selectionStart), value.slice(selectionEnd)];
    isReplacing.current = value.trim() !== '' && (start + end).trim() === '';
    const next = start + (event.data ?? '').replaceAll('\r\n', '\n') + end;
    if (fitsBox(next)) return;
    event.preventDefault();
    type(next);
  };
  const toAdd = isWaiting
    ? 'See to the list below first.'
    : 'Your list is in the table.\nType or paste here to add to it.';
  return (
    <>
      <textarea
        {...typedBox(text, type)}
        {...rest}
        class="list-box"
        dir="auto"
        rows={Math.min(6, Math.max(2, text.split('\n', 7).length))}
        placeholder={isAdding(list) ? toAdd : placeholder}
        readOnly={isWaiting}
        onBeforeInput={before}
      />
      {isAdding(list) && text && (
        <p class="help">These are added to the rest of your list, in the table.</p>
      )}
    </>
  );
}

export function ListAsRead({ view }: { view: ListView }) {
  return (
    <>
      <ListQuestion view={view} />
      <ListOptionsForm view={view} />
      {(view.rows.length > 0 || view.list?.rows) && <Table view={view} />}
      {hasRows(view.list) && !view.question && <Copies view={view} />}
    </>
  );
}

function Copies({ view: { at, isWords } }: { view: ListView }) {
  const others = PRODUCTS.filter(
    (one) => one !== product.value && (isWords ? isForAList(one) : one.takesNames),
  );
  return (
    <Disclosure
      class="minor"
      summary={`Make something else with these ${isWords ? 'words' : 'names'}`}
    >
      {() => (
        <div class="row">
          {others.map(({ id, title }) => (
            <button key={id} onClick={() => act({ type: 'copyAs', ...at, product: id })}>
              Copy as {title}
            </button>
          ))}
        </div>
      )}
    </Disclosure>
  );
}
