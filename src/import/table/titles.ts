// How a row stands out from the rows below it. Titles and headers are known by this.
import { shareOf } from '../../base/shares.js';
import { meaningOf } from '../headings.js';
import { columnAt, filled, type Cell, type Row } from '../parse/grid.js';

/** Enough rows to show what a column is like. */
export const ROWS_SAMPLED = 100;

/** The kind of cell that a column is made of, unless it is mixed. */
function usualKind(column: readonly Cell[]): Cell['kind'] | undefined {
  const kinds = new Set(column.map(({ kind }) => kind));
  return [...kinds].find((one) => shareOf(column, ({ kind }) => kind === one) >= 0.6);
}

/** `strong` is a word over numbers or single letters; `weak`, another case than those below. */
export function contrastOf(cell: Cell, column: readonly Cell[]): 'strong' | 'weak' | undefined {
  const usual = usualKind(column);
  if (!usual || cell.kind === usual || cell.kind === 'empty') return undefined;
  const isWord = cell.kind !== 'number' && cell.text.length > 3 && !/^blanks?$/i.test(cell.text);
  if (usual === 'number' || (usual === 'single' && isWord && column.length > 1)) return 'strong';
  return usual === 'single' || cell.kind === 'single' ? undefined : 'weak';
}

/** Whether an empty row lies under it, and none under the next. */
export function standsApart(row: Row, [next, after]: readonly Row[]): boolean {
  return next !== undefined && next.number > row.number + 1 && after?.number === next.number + 1;
}

/** Whether a row above a table is unlike the table's own rows. */
export function isTableTitle(row: Row, body: readonly Row[]): boolean {
  const [first, second] = filled(row.cells);
  if (first?.text.endsWith(':')) return true;
  if (second) return row.cells.some((cell, at) => contrastOf(cell, columnAt(body, at)));
  return first?.kind !== 'single' && isListTitle(row, body);
}

/** Whether a row of one cell is unlike the items below it. */
export function isListTitle(row: Row, below: readonly Row[]): boolean {
  const at = row.cells.findIndex(({ kind }) => kind !== 'empty');
  const cell = row.cells[at];
  const column = columnAt(below, at);
  if (!cell || column.length === 0) return true;
  return (
    /[ :]/.test(cell.text) ||
    meaningOf(cell.text) !== undefined ||
    contrastOf(cell, column) !== undefined ||
    (below[0]?.number ?? 0) > row.number + 1
  );
}
