// What was understood, as a table to edit.
import { signal, useSignal } from '@preact/signals';
import { formatCount, formatNumber } from '../../base/format.js';
import { SOURCES } from '../messages.js';
import { change, draft, product, replace } from '../state/current-work.js';
import { rows, setCells, withRows } from '../state/lists.js';
import { errors } from '../state/preview.js';
import { showError, toast } from '../state/toast.js';
import { taskWorker } from '../state/workers.js';
import type { Row } from '../work.js';
import { ColourWell } from './colours.js';
import { Disclosure } from './disclosure.js';
import { AS_TYPED } from './inputs.js';
import { COLUMN_LABELS } from './labels.js';
import { Picker, PictureOf } from './picker.js';

const ROWS_A_PAGE = 30;
const COLUMNS = [
  'picture',
  'letter',
  'count',
  'value',
  'back',
  'caption',
  'group',
  'colour',
] as const;
const ALWAYS: readonly Column[] = ['picture', 'letter', 'count'];

type Column = (typeof COLUMNS)[number];

/** Whether a cell is being typed in. */
export const isInTable = signal(false);

async function matchPictures(): Promise<void> {
  const asked = rows.value;
  try {
    const found = await taskWorker.run(
      'matchPictures',
      asked.map(({ letter }) => letter),
    );
    if (asked !== rows.value) return;
    const next = asked.map((row, at) => ({ ...row, picture: row.picture || found[at] }));
    const added = next.filter(({ picture }, at) => picture && !asked[at]?.picture).length;
    const rest = next.every(({ picture }) => picture)
      ? ''
      : ' Press + in a row to look for others.';
    if (added > 0)
      replace(withRows(next), `Found ${formatCount(added, 'picture')} by name.${rest}`);
    else toast.value = { text: `No picture is named like these words, in English.${rest}` };
  } catch (error) {
    showError('No pictures were added.', error);
  }
}

export function Table() {
  const isOwn = draft.value.list !== undefined || product.value.sample !== undefined;
  const summary = `See and edit the ${formatCount(rows.value.length, 'row')}`;
  return (
    <Disclosure key={product.value.deck} class="minor" summary={summary} isNeeded={isOwn}>
      {() => <Rows />}
    </Disclosure>
  );
}

function Rows() {
  const all = rows.value;
  const hasAllColumns = useSignal(false);
  const asked = useSignal(0);
  const picking = useSignal<number>();
  const pages = Math.ceil(all.length / ROWS_A_PAGE);
  const page = Math.max(0, Math.min(asked.value, pages - 1));
  const first = page * ROWS_A_PAGE;
  const shown = all.slice(first, first + ROWS_A_PAGE);
  const isUsed = (column: Column) =>
    ALWAYS.includes(column) || all.some((row) => row[column] !== undefined);
  const columns = COLUMNS.filter((column) => hasAllColumns.value || isUsed(column));

  const addRow = () => {
    asked.value = Infinity;
    change(withRows([...all, { letter: '' }]));
    setTimeout(() =>
      document.querySelector<HTMLElement>('tbody tr:last-child .letter input')?.focus(),
    );
  };
  return (
    <>
      <div
        class="scrolls"
        onInput={() => (isInTable.value = true)}
        onFocusOut={() => (isInTable.value = false)}
      >
        <table>
          <thead>
            <tr>
              <th scope="col">
                <span class="unseen">Row</span>
              </th>
              {columns.map((column) => (
                <th scope="col">{COLUMN_LABELS[column]}</th>
              ))}
              <th scope="col">
                <span class="unseen">Remove</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {shown.map((row, place) => {
              const at = first + place;
              const remove = () =>
                replace(withRows(all.toSpliced(at, 1)), `Row ${at + 1} is taken out.`);
              return (
                <tr key={at}>
                  <th scope="row">{at + 1}</th>
                  {columns.map((column) => (
                    <td key={column} class={column}>
                      <Cell row={row} at={at} column={column} onPick={() => (picking.value = at)} />
                    </td>
                  ))}
                  <td>
                    <button
                      type="button"
                      class="bare"
                      aria-label={`Remove row ${at + 1}`}
                      onClick={remove}
                    >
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
          <button type="button" onClick={() => (asked.value = (page + pages - 1) % pages)}>
            Earlier rows
          </button>
          <button type="button" onClick={() => (asked.value = (page + 1) % pages)}>
            Later rows
          </button>
        </div>
      )}
      <div class="row">
        <button type="button" onClick={addRow}>
          Add a row
        </button>
        {all.some(({ letter, picture }) => letter.length > 2 && !picture) && (
          <button type="button" onClick={() => void matchPictures()}>
            Find pictures
          </button>
        )}
        <button type="button" onClick={() => (hasAllColumns.value = !hasAllColumns.value)}>
          {hasAllColumns.value ? 'Fewer columns' : 'Backs, captions…'}
        </button>
      </div>
      {picking.value !== undefined && (
        <Picker at={picking.value} onClose={() => (picking.value = undefined)} />
      )}
    </>
  );
}

function Cell({
  row,
  at,
  column,
  onPick,
}: {
  row: Row;
  at: number;
  column: Column;
  onPick: () => void;
}) {
  const label = `${COLUMN_LABELS[column]}, row ${at + 1}`;
  const value = row[column];
  if (column === 'colour')
    return (
      <ColourWell label={label} value={value} onChoose={(colour) => setCells(at, { colour })} />
    );
  if (column === 'picture')
    return (
      <button
        type="button"
        class="bare"
        aria-label={`${label}: ${value || 'none'}`}
        onClick={onPick}
      >
        {value ? <PictureOf name={value} /> : '+'}
      </button>
    );
  const isInvalid = errors.value.some(
    ({ place }) =>
      place?.source === SOURCES.table &&
      place.row === at + 1 &&
      (place.path?.[0] ?? 'letter') === column,
  );
  return (
    <input
      {...AS_TYPED}
      type="text"
      dir="auto"
      inputMode={column === 'count' ? 'numeric' : 'text'}
      aria-label={label}
      aria-invalid={isInvalid || undefined}
      value={value ?? ''}
      placeholder={column === 'count' ? '1' : undefined}
      onInput={({ currentTarget }) => setCells(at, { [column]: currentTarget.value })}
    />
  );
}
