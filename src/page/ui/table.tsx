// A list as a table to edit, a page at a time.
import { useSignal } from '@preact/signals';
import { group } from 'd3-array';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatCount, formatList, formatNumber } from '../../base/format.js';
import { isWordWithoutPicture } from '../../base/picture-rows.js';
import { act, preview, product, setKey } from '../browser/live.js';
import { COLUMNS, hasRows, type Column, type Row } from '../model/deck.js';
import { isAdding } from '../model/list.js';
import { LIST_ANCHORS, revealed, rowInView } from './anchors.js';
import { Disclosure } from './disclosure.js';
import type { ListView } from './list-view.js';
import { Headings, shownColumns } from './table-columns.js';
import { TableRow } from './table-row.js';
import { findsPictures } from './values.js';

const ROWS_A_PAGE = 30;

export function Table({ view }: { view: ListView }) {
  const { name, at, list, rows, question, isWords } = view;
  useLayoutEffect(() => void (rowInView[name].value = 0), [at.id]);
  const alike = isWords ? [] : namesakesIn(rows);
  const isNeeded = isWords
    ? hasRows(list) || product.value.sample !== undefined
    : isAdding(list) || question !== undefined || alike.length > 0;
  return (
    <Disclosure
      key={at.id}
      class="minor"
      summary={`See and edit the ${formatCount(rows.length, isWords ? 'row' : 'name')}`}
      isNeeded={isNeeded}
      isRevealed={Object.values(LIST_ANCHORS[name]).includes(revealed.value)}
    >
      {() => <Rows view={view} alike={alike} />}
    </Disclosure>
  );
}

function namesakesIn(rows: readonly Row[]): string[] {
  const byName = group(rows, ({ letter, back = '' }) => `${letter} ${back}`.trim().toLowerCase());
  return [...byName.values()].flatMap(([, second]) => second?.letter.trim() || []);
}

function Rows({ view, alike }: { view: ListView; alike: readonly string[] }) {
  const { name, at, rows, question, isWords } = view;
  const hasAll = useSignal(false);
  const scroller = useRef<HTMLDivElement>(null);
  const pages = Math.ceil(rows.length / ROWS_A_PAGE);
  const page = Math.max(0, Math.min(Math.floor(rowInView[name].value / ROWS_A_PAGE), pages - 1));
  const first = page * ROWS_A_PAGE;
  const shown = rows.slice(first, first + ROWS_A_PAGE);
  const turn = (step: number) =>
    (rowInView[name].value = ((page + pages + step) % pages) * ROWS_A_PAGE);

  const usual: readonly Column[] = hasAll.value ? COLUMNS : ['picture', 'count'];
  const extra = isWords
    ? [
        ...usual.filter((one) => one !== 'sounds'),
        ...(preview.value?.partings ? (['sounds'] as const) : []),
      ]
    : alike.map(() => 'back' as const);
  // While a question stands, the columns that it is about have the room.
  const columns = shownColumns(view, question ? [] : extra);
  useLayoutEffect(() => {
    const asked = scroller.current?.querySelector<HTMLElement>('th:not(.skip):has(select)');
    const before = scroller.current?.querySelector('th')?.offsetWidth ?? 0;
    if (question && asked) scroller.current?.scrollTo(asked.offsetLeft - before, 0);
  }, [question === undefined]);

  /** Puts the focus in that row, once it has been drawn. */
  const goTo = (row: number, selector = '.letter :is(input, textarea)') => {
    rowInView[name].value = row;
    setTimeout(() =>
      scroller.current?.querySelector<HTMLElement>(`[data-row="${row}"] ${selector}`)?.focus(),
    );
  };
  const add = () => {
    act({ type: 'addRow', ...at });
    goTo(rows.length);
  };
  return (
    <>
      {alike.length > 0 && (
        <p class="note">
          There is more than one {formatList(alike)}. Give each a surname, and as much of it is
          printed as tells them apart.
        </p>
      )}
      <div class={question ? 'scrolls asked' : 'scrolls'} ref={scroller}>
        <table>
          <thead>
            <tr>
              <th scope="col">
                <span class="unseen">Row</span>
              </th>
              <Headings view={view} columns={columns} />
              <th scope="col">
                <span class="unseen">Remove</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {shown.map((row, place) => (
              <TableRow key={place} {...{ view, columns, row, goTo }} place={first + place} />
            ))}
          </tbody>
        </table>
      </div>
      {pages > 1 && (
        <div class="row">
          <span class="grows" aria-live="polite">
            Rows {formatNumber(first + 1)} to {formatNumber(first + shown.length)}
          </span>
          <button onClick={() => turn(-1)}>Earlier rows</button>
          <button onClick={() => turn(1)}>Later rows</button>
        </div>
      )}
      <div class="row">
        <button onClick={add}>Add a {isWords ? 'row' : 'name'}</button>
        {isWords && !question && !findsPictures.value && rows.some(isWordWithoutPicture) && (
          <button onClick={() => setKey('findPictures', true)}>Find pictures</button>
        )}
        {isWords && !question && (
          <button onClick={() => (hasAll.value = !hasAll.value)}>
            {hasAll.value ? 'Fewer columns' : 'Backs, captions…'}
          </button>
        )}
      </div>
    </>
  );
}
