// Gathers a parser's rows into a grid: cleans each cell, drops comments and whatever is empty, and
// holds the rest to the limits as it goes.
import { warningAt } from '../../base/diagnostics.js';
import { LIMITS, checkLimit } from '../../base/limits.js';
import { cleanLines } from '../../base/text.js';
import { SPREADSHEET_ERROR } from '../contents.js';
import {
  EMPTY,
  isFilled,
  rowsNamed,
  type Cell,
  type Grid,
  type PackedPicture,
  type Row,
} from './grid.js';
import { withoutStyles } from './markup.js';

/** Titles, a header and totals may come on top of the limit on rows of letters. */
export const MOST_ROWS = LIMITS.rows + 50;
/** Not `#fun`, `# of tiles` or `# 1`. */
export const COMMENT = /^\s*(#+|\/\/) +(?!of |\d+\b(?!\.)|\s*([,;\t|]|$))/;

/** Cells by their column, which in a workbook may lie far apart. */
type Written = Iterable<readonly [column: number, cell: string | Cell]>;

export class GridBuilder {
  readonly #rows: (Omit<Row, 'place'> & { columns: number[] })[] = [];
  readonly #columns = new Set<number>();
  readonly #comments: number[] = [];
  /** The numbers of the rows that are all in bold. */
  readonly bold = new Set<number>();
  readonly #pictures = new Map<number, Map<number, Omit<Cell, 'text'>>>();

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

  /** It joins whatever text that cell has. */
  addPicture(number: number, column: number, picture: PackedPicture, isDoubted = false): void {
    const own = this.#pictures.get(number) ?? new Map<number, Omit<Cell, 'text'>>();
    const isPictureDoubted =
      isDoubted || (own.get(column)?.picture ?? picture).path !== picture.path;
    this.#pictures.set(number, own.set(column, { picture, isPictureDoubted }));
    checkLimit('rows', this.#pictures.size, this.about.place);
    checkLimit('columns', this.#columns.add(column).size, this.about.place);
  }

  add(number: number, written: Written, line?: string): void {
    const columns: number[] = [];
    const cells: Cell[] = [];
    let opening = '';
    for (const [column, one] of written) {
      const cell = typeof one === 'string' ? this.#cellOf(one) : one;
      if (!isFilled(cell)) continue;
      if (cells.length === 0 && typeof one === 'string') opening = one;
      columns.push(column);
      cells.push(cell);
    }
    const isComment = COMMENT.test(opening);
    if (isComment) this.#comments.push(number);
    if (isComment || cells.length === 0) return;
    for (const column of columns) this.#columns.add(column);
    checkLimit('columns', this.#columns.size, this.about.place);
    const mayBeComment = /^\s*(#|\/\/)/.test(opening) && !SPREADSHEET_ERROR.test(opening);
    if (this.#rows.push({ number, columns, cells, mayBeComment, line }) > MOST_ROWS)
      checkLimit('rows', Math.max(this.#rows.length, this.countRows()), this.about.place);
  }

  finish(): Grid {
    const { place } = this.about;
    const used = [...this.#columns].toSorted((a, b) => a - b);
    const places = new Map(used.map((column, at) => [column, at]));
    const taken = new Set([...this.#comments, ...this.#rows.map(({ number }) => number)]);
    const bare = [...this.#pictures.keys()].filter((number) => !taken.has(number));
    this.#rows.push(...bare.map((number) => ({ number, columns: [], cells: [] })));
    if (bare.length > 0) this.#rows.sort((a, b) => a.number - b.number);
    const rows = this.#rows.map(({ number, columns, cells: filled, mayBeComment, line }) => {
      const cells = used.map(() => EMPTY);
      columns.forEach((column, at) => (cells[places.get(column) ?? 0] = filled[at] ?? EMPTY));
      for (const [column, picture] of this.#pictures.get(number) ?? []) {
        const at = places.get(column) ?? 0;
        cells[at] = { ...(cells[at] ?? EMPTY), ...picture };
      }
      return {
        number,
        place: { ...place, row: number },
        cells,
        mayBeComment,
        line,
        isBold: this.bold.has(number),
      };
    });
    const message = `skipped the comment in ${rowsNamed(this.#comments)}`;
    const warnings = this.#comments.length > 0 ? [warningAt('left-out', place, message)] : [];
    return { ...this.about, rows, warnings };
  }
}
