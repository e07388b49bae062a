// Gathers a parser's rows into a grid: cleans each cell, drops comments and whatever is empty, and
// holds the rest to the limits as it goes.
import { LIMITS, checkLimit } from '../../base/limits.js';
import { cleanLines } from '../../base/text.js';
import { SPREADSHEET_ERROR } from '../contents.js';
import { EMPTY, isFilled, noting, rowsNamed } from './grid.js';
import type { Cell, Grid, PackedPicture, Row } from './grid.js';
import { withoutStyles } from './markup.js';

/** Titles, a header and totals may come on top of the limit on rows of letters. */
export const MOST_ROWS = LIMITS.rows + 50;
/** Not `#fun`, `# of tiles` or `# 1`. */
export const COMMENT = /^\s*(#+|\/\/) +(?!of |\d+\b(?!\.)|\s*([,;\t|]|$))/;

/** Cells by their column, which in a workbook may lie far apart. */
type Written = Iterable<readonly [column: number, cell: string | Cell]>;

export class GridBuilder {
  readonly #rows: (Omit<Row, 'place' | 'cells'> & { cells: Cell[] })[] = [];
  readonly #columns = new Set<number>();
  readonly #comments: number[] = [];
  /** The numbers of the rows that are all in bold. */
  readonly bold = new Set<number>();

  constructor(
    private readonly about: Omit<Grid, 'rows'>,
    /** About how many rows the file has, for refusing it before all are parsed. */
    private readonly countRows = () => 0,
  ) {}

  #cellOf(written: string): Cell {
    const text = cleanLines(written);
    const { markup = 'none' } = this.about;
    return { text: markup === 'none' ? text : withoutStyles(text, markup) };
  }

  /** After its row, if that has any text. */
  addPicture(number: number, column: number, picture: PackedPicture, isDoubted = false): void {
    const cells = this.#rows.findLast((row) => row.number === number)?.cells;
    const cell = cells?.[column] ?? EMPTY;
    const isPictureDoubted = isDoubted || (cell.picture ?? picture).path !== picture.path;
    const pictured = { ...cell, picture, isPictureDoubted };
    if (cells) cells[column] = pictured;
    else if (!this.#comments.includes(number)) this.add(number, [[column, pictured]]);
    checkLimit('columns', this.#columns.add(column).size, this.about.place);
  }

  add(number: number, written: Written, line?: string): void {
    const cells: Cell[] = [];
    let opening: string | undefined;
    for (const [column, one] of written) {
      const cell = typeof one === 'string' ? this.#cellOf(one) : one;
      if (!isFilled(cell)) continue;
      opening ??= typeof one === 'string' ? one : '';
      if (cells.length === 0 && COMMENT.test(opening)) {
        this.#comments.push(number);
        return;
      }
      cells[column] = cell;
      this.#columns.add(column);
    }
    if (opening === undefined) return;
    checkLimit('columns', this.#columns.size, this.about.place);
    const mayBeComment = /^\s*(#|\/\/)/.test(opening) && !SPREADSHEET_ERROR.test(opening);
    if (this.#rows.push({ number, cells, mayBeComment, line }) > MOST_ROWS)
      checkLimit('rows', Math.max(this.#rows.length, this.countRows()), this.about.place);
  }

  finish(): Grid {
    const used = [...this.#columns].toSorted((a, b) => a - b);
    this.#rows.sort((a, b) => a.number - b.number);
    const rows = this.#rows.map((row) => ({
      ...row,
      place: { ...this.about.place, row: row.number },
      cells: used.map((column) => row.cells[column] ?? EMPTY),
      isBold: this.bold.has(row.number),
    }));
    const comments = this.#comments.length > 0 && `the comment in ${rowsNamed(this.#comments)}`;
    return noting({ ...this.about, rows }, comments);
  }
}
