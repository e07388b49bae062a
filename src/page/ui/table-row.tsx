// A row of a table: its cells, and what can be done with it.
import { signal } from '@preact/signals';
import { mayRepeat } from '../../base/traits.js';
import { act, errors, sheets } from '../browser/live.js';
import { SOURCES } from '../messages.js';
import { kindOf, type Cells, type Column, type Row } from '../model/deck.js';
import { timesOver } from '../state/table.js';
import { idOf } from './anchors.js';
import { ColourWell } from './colours.js';
import { once } from './inputs.js';
import { columnLabel } from './labels.js';
import type { ListView } from './list-view.js';
import { Parting } from './parting.js';
import { PictureCell } from './picture-cell.js';
import { cellSpans, type Shown } from './table-columns.js';
import { TextCell } from './text-cell.js';

/** The row whose tools are in view. */
const chosen = signal('');

interface Props {
  readonly view: ListView;
  readonly columns: readonly Shown[];
  readonly row: Row;
  readonly place: number;
  readonly goTo: (place: number, selector?: string) => void;
}

export function TableRow({ view, columns, row, place, goTo }: Props) {
  const at = { ...view.at, row: row.id };
  const name = `${view.isWords ? 'row' : 'name'} ${place + 1}`;
  const key = `${at.id} ${at.list} ${row.id}`;
  const isChosen = chosen.value === key;
  const paste = (event: ClipboardEvent, from: number) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!/[\t\n]./s.test(text.trimEnd())) return;
    if (event.target instanceof HTMLTextAreaElement && !text.includes('\t')) return;
    event.preventDefault();
    act({ type: 'pasteCells', ...at, roles: columns.slice(from).map(({ role }) => role), text });
  };
  const goDown = (event: KeyboardEvent, from: number) => {
    const { target, shiftKey, altKey, isComposing } = event;
    const isInLine = target instanceof HTMLInputElement && target.type === 'text';
    if (event.key !== 'Enter' || !isInLine || shiftKey || altKey || isComposing) return;
    const isLast = place === view.rows.length - 1;
    if (isLast && row.letter) act({ type: 'addRow', ...view.at });
    goTo(place + 1, isLast ? undefined : `[data-column="${from}"] :is(input, textarea)`);
  };
  const move = (way: string, by: number) => {
    const isOff = !view.rows[place + by];
    const press = () => {
      act({ type: 'moveRow', ...at, by });
      goTo(place + by, `+ tr .${way}`);
    };
    return (
      <button class={way} aria-disabled={isOff} onClick={isOff ? undefined : press}>
        Move {way}
      </button>
    );
  };
  const insert = () => {
    act({ type: 'addRow', ...view.at, before: row.id });
    chosen.value = '';
    goTo(place);
  };
  return (
    <>
      <tr id={view.isWords ? idOf(`row-${place + 1}`) : undefined} data-row={place}>
        <th scope="row">
          <button
            class="bare"
            aria-label={`Insert or move: ${name}`}
            aria-expanded={isChosen}
            onClick={() => (chosen.value = isChosen ? '' : key)}
          >
            {place + 1}
          </button>
        </th>
        {cellSpans(columns).map(({ role, at: source = 0, isJoined, span, place: from }) => (
          <td
            key={role === 'skip' || isJoined ? source : role}
            class={isJoined ? undefined : kindOf(role)}
            colSpan={span}
            data-column={from}
            onPaste={(event) => paste(event, from)}
            onKeyDown={(event) => goDown(event, from)}
          >
            {role === 'skip' ? (
              <s dir="auto">{row.skipped?.[source]}</s>
            ) : isJoined ? (
              <span class="joined">In {columnLabel(role, view.name, sheets.value?.look)}</span>
            ) : (
              <Cell view={view} row={row} number={place + 1} column={role} />
            )}
          </td>
        ))}
        <td>
          <button
            class="bare"
            aria-label={`Remove ${name}`}
            onClick={once(() => act({ type: 'removeRow', ...at }))}
          >
            ×
          </button>
        </td>
      </tr>
      {isChosen && (
        <tr class="row-tools">
          <td colSpan={columns.length + 2}>
            <div class="row">
              <button onClick={insert}>Insert above</button>
              {move('up', -1)}
              {move('down', 1)}
            </div>
          </td>
        </tr>
      )}
    </>
  );
}

function Cell(props: { view: ListView; row: Row; number: number; column: Column }) {
  const { view, row, number, column } = props;
  const isInvalid = errors.value.some(
    ({ place }) =>
      view.isWords &&
      place?.source === SOURCES.table &&
      place.row === number &&
      (place.path?.[0] ?? 'letter') === kindOf(column),
  );
  const cell = {
    label: `${columnLabel(column, view.name, sheets.value?.look)}, row ${number}`,
    isInvalid,
  };
  const set = (text?: string) => {
    const cells: Partial<Cells> = { [column]: text };
    act({ type: 'setCells', ...view.at, row: row.id, cells });
  };
  if (column === 'sounds') return <Parting {...cell} row={row} onSet={set} />;
  if (column === 'colour')
    return <ColourWell label={cell.label} value={row.colour} onChoose={set} />;
  if (column === 'picture' || column === 'backPicture')
    return <PictureCell {...cell} row={row} number={number} column={column} onSet={set} />;
  const isCount = column === 'count';
  const { times = 1 } = view.at.each ?? {};
  return (
    <TextCell
      {...cell}
      value={isCount && times > 1 ? timesOver(row, times) : (row[column] ?? '')}
      takesLines={view.isWords && mayRepeat(kindOf(column))}
      isNumeric={isCount}
      placeholder={isCount ? '1' : view.isWords ? undefined : columnLabel(column, view.name)}
      // An empty count in a file is a fault, and one that is emptied here is 1.
      onType={(text) => set(isCount ? text || undefined : text)}
    />
  );
}
