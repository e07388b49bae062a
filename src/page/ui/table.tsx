// The list as a table to edit.
import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { formatCount, formatNumber, quote } from '../../base/format.js';
import { partsSpelling } from '../../base/parting.js';
import { isWordWithoutPicture } from '../../base/picture-rows.js';
import { cleanText } from '../../base/text.js';
import { mayRepeat } from '../../base/traits.js';
import { SOURCES } from '../messages.js';
import { hasList, kindOf, type Column, type Role, type Row } from '../model/deck.js';
import { findPictures } from '../state/find-pictures.js';
import { deck, product } from '../state/library.js';
import { addRow, editRows, pasteCells, question, rows, setCells } from '../state/lists.js';
import { errors, preview } from '../state/preview.js';
import { ANCHORS, idOf, revealed, rowInView } from './anchors.js';
import { ColourWell } from './colours.js';
import { Disclosure } from './disclosure.js';
import { once } from './inputs.js';
import { columnLabel } from './labels.js';
import { Parting } from './parting.js';
import { Picker, PictureOf } from './picker.js';
import { Headings, cellSpans, shownColumns, typedIn } from './table-columns.js';
import { TextCell } from './text-cell.js';

const ROWS_A_PAGE = 30;

/** The cell that a picture is being picked for. */
interface Picking {
  readonly id: string;
  readonly column: Column;
}

export function Table() {
  const { id } = deck.value;
  useLayoutEffect(() => void (rowInView.value = 0), [id]);
  return (
    <Disclosure
      key={id}
      class="minor"
      summary={`See and edit the ${formatCount(rows.value.length, 'row')}`}
      isNeeded={hasList(deck.value) || product.value.sample !== undefined}
      isRevealed={revealed.value === ANCHORS.list || revealed.value === ANCHORS.question}
    >
      {() => <Rows />}
    </Disclosure>
  );
}

function Rows() {
  const all = rows.value;
  const hasAllColumns = useSignal(false);
  const picking = useSignal<Picking>();
  const pages = Math.ceil(all.length / ROWS_A_PAGE);
  const page = Math.max(0, Math.min(Math.floor(rowInView.value / ROWS_A_PAGE), pages - 1));
  const first = page * ROWS_A_PAGE;
  const shown = all.slice(first, first + ROWS_A_PAGE);
  const columns = shownColumns(all, hasAllColumns.value, Boolean(preview.value?.partings));
  const spans = cellSpans(columns);
  const turn = (step: number) => (rowInView.value = ((page + pages + step) % pages) * ROWS_A_PAGE);
  const paste = (event: ClipboardEvent, { id }: Row, from: Role) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!/[\t\n]./s.test(text.trimEnd())) return;
    if (event.target instanceof HTMLTextAreaElement && !text.includes('\t')) return;
    event.preventDefault();
    const roles = typedIn(columns);
    pasteCells(id, roles.slice(roles.findIndex((role) => role === from)), text);
  };
  const add = () => {
    rowInView.value = all.length;
    addRow();
    setTimeout(() =>
      document.querySelector<HTMLElement>('tbody tr:last-child .letter input')?.focus(),
    );
  };
  return (
    <>
      <div class="scrolls">
        <table>
          <thead>
            <tr>
              <th scope="col">
                <span class="unseen">Row</span>
              </th>
              <Headings columns={columns} />
              <th scope="col">
                <span class="unseen">Remove</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {shown.map((row, place) => {
              const number = first + place + 1;
              const remove = () =>
                editRows(
                  (some) => some.filter(({ id }) => id !== row.id),
                  `Row ${number} is taken out.`,
                );
              return (
                <tr key={number} id={idOf(`row-${number}`)}>
                  <th scope="row">{number}</th>
                  {spans.map(({ role, at = 0, isJoined, span }) => (
                    <td
                      key={role === 'skip' || isJoined ? at : role}
                      class={isJoined ? undefined : kindOf(role)}
                      colSpan={span}
                      onPaste={(event) => paste(event, row, role)}
                    >
                      {role === 'skip' ? (
                        <s dir="auto">{row.skipped?.[at]}</s>
                      ) : isJoined ? (
                        <span class="joined">In {columnLabel(role)}</span>
                      ) : (
                        <Cell
                          row={row}
                          number={number}
                          column={role}
                          onPick={() => (picking.value = { id: row.id, column: role })}
                        />
                      )}
                    </td>
                  ))}
                  <td>
                    <button class="bare" aria-label={`Remove row ${number}`} onClick={once(remove)}>
                      ×
                    </button>
                  </td>
                </tr>
              );
            })}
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
        <button onClick={add}>Add a row</button>
        {!question.value && all.some(isWordWithoutPicture) && (
          <button onClick={() => void findPictures()}>Find pictures</button>
        )}
        <button onClick={() => (hasAllColumns.value = !hasAllColumns.value)}>
          {hasAllColumns.value ? 'Fewer columns' : 'Backs, captions…'}
        </button>
      </div>
      {picking.value && (
        <RowPicker {...picking.value} onClose={() => (picking.value = undefined)} />
      )}
    </>
  );
}

function Cell(props: { row: Row; number: number; column: Column; onPick: () => void }) {
  const { row, number, column, onPick } = props;
  const label = `${columnLabel(column)}, row ${number}`;
  const value = row[column];
  const isInvalid = errors.value.some(
    ({ place }) =>
      place?.source === SOURCES.table &&
      place.row === number &&
      (place.path?.[0] ?? 'letter') === kindOf(column),
  );
  if (column === 'sounds') return <Parting row={row} label={label} isInvalid={isInvalid} />;
  if (column === 'colour')
    return (
      <ColourWell label={label} value={value} onChoose={(colour) => setCells(row.id, { colour })} />
    );
  if (column === 'picture' || column === 'backPicture')
    return (
      <button
        class="bare"
        aria-label={`${label}: ${value || 'none'}`}
        data-invalid={isInvalid || undefined}
        onClick={onPick}
      >
        {value ? <PictureOf name={value} /> : '+'}
      </button>
    );
  // An empty count in a file is a fault, and one that is emptied here is 1.
  const set = (text: string) =>
    setCells(row.id, {
      [column]: column === 'count' ? text || undefined : text,
      // They were the sounds of another word.
      ...(column === 'letter' &&
        row.sounds &&
        !partsSpelling(cleanText(text), row.sounds) && { sounds: undefined }),
    });
  return (
    <TextCell
      value={value ?? ''}
      label={label}
      isInvalid={isInvalid}
      takesLines={mayRepeat(kindOf(column))}
      isNumeric={column === 'count'}
      placeholder={column === 'count' && value === undefined ? '1' : undefined}
      onType={set}
    />
  );
}

function RowPicker({ id, column, onClose }: Picking & { onClose: () => void }) {
  const at = rows.value.findIndex((row) => row.id === id);
  const { letter = '', caption, back } = rows.value[at] ?? {};
  const isBack = column === 'backPicture';
  const name = letter ? quote(letter) : `row ${at + 1}`;
  const word = (isBack && back) || caption || letter;
  return (
    <Picker
      title={`A picture for ${isBack ? 'the back of ' : ''}${name}`}
      word={/^\d+$/.test(letter) ? letter : word.length > 1 ? word : ''}
      hasPicture={Boolean(rows.value[at]?.[column])}
      onPick={(picture, withPhoto) => setCells(id, { [column]: picture }, withPhoto)}
      onClose={onClose}
    />
  );
}
