// What CSV, text, Markdown, workbooks and other programs' data are all parsed into.
import { DiagnosticError, type Place } from '../../base/diagnostics.js';
import { nameParts, safePath } from '../../base/file-names.js';
import { formatList, quote } from '../../base/format.js';
import { lazy } from '../../base/memoize.js';
import { looksNumeric } from '../../base/numbers.js';
import type { Framing } from '../../base/picture.js';
import type { Role, TableOptions } from '../options.js';

export interface Cell {
  /** As it is shown. */
  readonly text: string;
  /** What a workbook, YAML or JSON holds, where that is a true number. */
  readonly number?: number;
  /** What is taken for it if it is to be printed, where the file doesn't say how it is shown. */
  readonly standIn?: string;
  readonly picture?: PackedPicture;
  /** That lies over several rows or over another picture, and may be no part of this row. */
  readonly isPictureDoubted?: boolean;
}

/** One that came inside the list's own file. */
export interface PackedPicture {
  readonly path: string;
  framing?: Framing;
}

export interface Row {
  /** As the spreadsheet or the editor shows it. */
  readonly number: number;
  readonly place: Place;
  readonly cells: readonly Cell[];
  /** It opens with a # that isn't in quotes. */
  readonly mayBeComment?: boolean;
  /** In a text, as it was before any punctuation parted it. */
  readonly line?: string;
  /** All of its text is, as a heading's may be. */
  readonly isBold?: boolean;
}

export interface Grid {
  readonly place: Place;
  /** None is empty, and all have the same number of cells. */
  readonly rows: readonly Row[];
  /** The row of the header, where the file itself says. */
  readonly header?: number | 'none';
  /** Of its columns, where those were made from blocks of rows. */
  readonly roles?: readonly Role[];
  /** In Anki's notes and in JSON or YAML, every row is an item: there are no titles or bullets. */
  readonly origin?: 'anki' | 'data';
  /** What parts the cells of a text. All but `plain` may be no more than punctuation. */
  readonly separator?: 'plain' | 'comma' | 'label' | 'space';
  /** It is lines of text, which no spreadsheet has saved. */
  readonly isTyped?: boolean;
  /** What markup the file says that it has. */
  readonly markup?: 'html' | 'markdown' | 'none';
  /** What has been left out of it, for the person to be told. */
  readonly skipped?: readonly string[];
}

/** One of a file's lists: a sheet, a table on a page, or a key. It is parsed only if it is read. */
export interface Table {
  readonly name?: string;
  /** It is read only if it is named. */
  readonly isHidden?: boolean;
  /** It is the prose round the others, and no part of `all`. */
  readonly isAside?: boolean;
  grid(options: TableOptions): Grid;
}

export const EMPTY: Cell = { text: '' };
/** Enough rows to show what a column is like. */
export const ROWS_SAMPLED = 40;

/** Its name is part of a place only where the file has others. */
export function namedTable(name: string, count: number, file: Place, read: (place: Place) => Grid) {
  const grid = lazy(() => read(count > 1 ? { ...file, sheet: name } : file));
  return { name, grid: () => grid() };
}

export function noting(grid: Grid, what: string | false): Grid {
  return what ? { ...grid, skipped: [...(grid.skipped ?? []), what] } : grid;
}

/** A list that can't be read is no fault, unless it is the one that is chosen. */
export function gridIfSound(table: Table, options: TableOptions = {}): Grid | undefined {
  try {
    return table.grid(options);
  } catch (error) {
    if (error instanceof DiagnosticError) return undefined;
    throw error;
  }
}

/** A raised figure makes a sum, not a number. */
export function isNumber({ text, number }: Cell): boolean {
  return number !== undefined || (text.length < 40 && !/\p{No}/u.test(text) && looksNumeric(text));
}

/** What a deck calls it. Each way of showing one file has a name of its own. */
export function pictureName({ path, framing }: PackedPicture): string {
  const { stem, extension } = nameParts(path);
  const figures = framing
    ? [...framing.crop.map((share) => Math.round(share * 1000)), framing.turn]
    : [];
  return safePath(`pictures/${[stem, ...figures].join('-')}${extension || '.png'}`);
}

export function isFilled({ text, picture }: Cell): boolean {
  return text !== '' || picture !== undefined;
}

export function textsOf(cells: readonly Cell[]): string[] {
  return cells.filter(({ text }) => text).map(({ text }) => text);
}

/** The text of a row that has only one cell filled. */
export function loneText({ cells }: Row): string | undefined {
  const first = cells.findIndex(isFilled);
  return first === cells.findLastIndex(isFilled) ? cells[first]?.text : undefined;
}

/** The cells of one column that aren't empty. */
export function columnAt(rows: readonly Row[], at: number): Cell[] {
  return rows.map(({ cells }) => cells[at] ?? EMPTY).filter(isFilled);
}

/** Such as "row 3" or "rows 3, 4 and 9". */
export function rowsNamed(numbers: readonly number[]): string {
  return `${numbers.length > 1 ? 'rows' : 'row'} ${formatList(numbers.map(String))}`;
}

/** Such as `row 3 ("Week 2")`. */
export function rowsQuoted(rows: readonly Row[]): string {
  const lines = rows.slice(0, 3).map(({ cells }) => textsOf(cells).join(', '));
  const texts = lines.map((line) => (line ? quote(line) : 'a picture'));
  const more = rows.length > texts.length ? ' …' : '';
  return `${rowsNamed(rows.map(({ number }) => number))} (${texts.join(', ')}${more})`;
}
