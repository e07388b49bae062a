// What CSV, text, Markdown and workbooks are all parsed into.
import type { Findings } from '../../base/findings.js';
import { looksNumeric } from '../../base/numbers.js';
import type { Place } from '../../base/place.js';
import { characterCount } from '../../base/text.js';
import { counted, quote, series } from '../../base/wording.js';

export interface Cell {
  /** As it is shown. */
  readonly text: string;
  /** What a workbook, YAML or JSON holds, where that is a true number. */
  readonly number?: number;
  /** `single` is one character, and `other` is text with no case. */
  readonly kind: 'empty' | 'number' | 'single' | 'lower' | 'upper' | 'capital' | 'other';
}

export interface Row {
  /** As the spreadsheet or the editor shows it. */
  readonly number: number;
  readonly place: Place;
  readonly cells: readonly Cell[];
}

export interface Grid {
  readonly place: Place;
  /** None is empty, and all have the same number of cells. */
  readonly rows: readonly Row[];
  /** The row of the header, where the way that it is written leaves no doubt. */
  readonly header?: number | 'none';
  /**
   * Set for text that was typed, and may hold more than a spreadsheet's cell would: `lines` has no
   * separator, `prose` has one that could be mere punctuation, and `labels` is parted as in "a: b".
   */
  readonly typed?: 'lines' | 'prose' | 'labels';
}

export const EMPTY: Cell = { text: '', kind: 'empty' };

/** `text` must be clean. */
export function cellOf(text: string, number?: number): Cell {
  if (number !== undefined) return { text, number, kind: 'number' };
  return text === '' ? EMPTY : { text, kind: kindOf(text) };
}

function kindOf(text: string): Cell['kind'] {
  const start = text.slice(0, 60);
  if (looksNumeric(start)) return 'number';
  if (characterCount(start) === 1) return 'single';
  if (/^\p{Ll}/u.test(start)) return 'lower';
  if (!/^\p{Lu}/u.test(start)) return 'other';
  return /\p{Ll}/u.test(start) ? 'capital' : 'upper';
}

export function isNumber({ kind }: Cell): boolean {
  return kind === 'number';
}

export function filled(cells: readonly Cell[]): Cell[] {
  return cells.filter(({ kind }) => kind !== 'empty');
}

export function textsOf(cells: readonly Cell[]): string[] {
  return filled(cells).map(({ text }) => text);
}

/** The text of a row that has only one cell filled. */
export function loneText({ cells }: Row): string | undefined {
  const isFilled = ({ kind }: Cell) => kind !== 'empty';
  const first = cells.findIndex(isFilled);
  return first === cells.findLastIndex(isFilled) ? cells[first]?.text : undefined;
}

export function widthOf(rows: readonly Row[]): number {
  return rows[0]?.cells.length ?? 0;
}

/** The cells of one column that aren't empty. */
export function columnAt(rows: readonly Row[], at: number): Cell[] {
  return filled(rows.map(({ cells }) => cells[at] ?? EMPTY));
}

/** Gives every row as many cells as the longest has. */
export function squared(rows: readonly Row[]): Row[] {
  const length = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  return rows.map((row) => ({
    ...row,
    cells: Array.from({ length }, (_, at) => row.cells[at] ?? EMPTY),
  }));
}

export function quoteRow({ cells }: Row): string {
  return quote(textsOf(cells).join(', '));
}

/** Such as "row 3" or "rows 3, 4 and 9". */
export function rowsNamed(numbers: readonly number[]): string {
  return `${numbers.length > 1 ? 'rows' : 'row'} ${series(numbers.map(String))}`;
}

/** No row is left out without this note. `what` is such as "title". */
export function noteSkipped(rows: readonly Row[], what: string, findings: Findings): void {
  const [first, second] = rows;
  if (!first) return;
  const which = second
    ? `${counted(rows.length, what)}, in ${rowsNamed(rows.map(({ number }) => number))}`
    : `the ${what} ${quoteRow(first)}`;
  findings.note({ ...first.place, ...(second && { row: undefined }) }, `skipped ${which}`);
}
