// Gathers a parser's rows into a grid: cleans each cell, drops comments and whatever is empty, and
// holds the rest to the limits as it goes.
import type { Findings } from '../../base/findings.js';
import { LIMITS } from '../../base/limits.js';
import { once } from '../../base/once.js';
import type { Place } from '../../base/place.js';
import { cleanText } from '../../base/text.js';
import { counted } from '../../base/wording.js';
import { checkLimit } from '../bounds.js';
import { SPREADSHEET_ERROR } from '../contents.js';
import { EMPTY, cellOf, rowsNamed, type Cell, type Row } from './grid.js';
import { withoutMarkup } from './markup.js';

/** Titles, a header and totals may come on top of the limit on rows of letters. */
export const MOST_ROWS = LIMITS.rows + 50;

/** Cells by their column, which in a workbook may lie far apart. */
type Written = Iterable<readonly [column: number, cell: string | Cell]>;

export class Gatherer {
  readonly #rows: { number: number; columns: number[]; cells: Cell[] }[] = [];
  readonly #columns = new Set<number>();
  readonly #comments: number[] = [];
  readonly #markedUp = new Set<number>();
  #hasLoneHash = false;

  constructor(
    private readonly place: Place,
    /** About how many rows the file has, for refusing it before all are parsed. */
    private readonly countRows: () => number,
  ) {}

  readonly #read = once((written: string) => {
    const text = cleanText(written);
    const plain = withoutMarkup(text);
    return { cell: cellOf(plain), hadMarkup: plain !== text };
  }, LIMITS.rows);

  add(number: number, written: Written, isQuoted = false): void {
    const columns: number[] = [];
    const cells: Cell[] = [];
    for (const [column, one] of written) {
      const read = typeof one === 'string' ? this.#read(one) : { cell: one, hadMarkup: false };
      if (read.hadMarkup) this.#markedUp.add(number);
      if (read.cell.text === '') continue;
      columns.push(column);
      cells.push(read.cell);
    }
    const [first] = cells;
    if (!first) return;
    if (isComment(first.text, cells.length, isQuoted)) {
      this.#comments.push(number);
      this.#hasLoneHash ||= first.text === '#';
      return;
    }
    for (const column of columns) this.#columns.add(column);
    checkLimit('columns', this.#columns.size, this.place);
    if (this.#rows.push({ number, columns, cells }) > MOST_ROWS)
      checkLimit('rows', Math.max(this.#rows.length, this.countRows()), this.place);
  }

  /** `toKeepHash` says how this kind of file can hold a # that is a face. */
  finish(findings: Findings, toKeepHash = 'put a count beside it'): Row[] {
    const { length } = this.#comments;
    if (length > 0) {
      const which = length > 1 ? `${counted(length, 'comment')},` : 'the comment';
      const cure = this.#hasLoneHash ? `; to print a lone #, ${toKeepHash}` : '';
      findings.note(this.place, `skipped ${which} in ${rowsNamed(this.#comments)}${cure}`);
    }
    if (this.#markedUp.size > 0)
      findings.note(this.place, `left out the markup in ${rowsNamed([...this.#markedUp])}`);
    const used = [...this.#columns].toSorted((a, b) => a - b);
    const places = new Map(used.map((column, at) => [column, at]));
    return this.#rows.map(({ number, columns, cells: written }) => {
      const cells = used.map(() => EMPTY);
      for (const [at, column] of columns.entries())
        cells[places.get(column) ?? 0] = written[at] ?? EMPTY;
      return { number, place: { ...this.place, row: number }, cells };
    });
  }
}

/** `# note` is a comment; `#` or a colour's code beside more cells is not, and `#REF!` is a fault to report. */
function isComment(start: string, cells: number, isQuoted = false): boolean {
  if (!/^(#|\/\/)/.test(start) || SPREADSHEET_ERROR.test(start)) return false;
  if (cells > 1 && /^#[\da-f]{6}$/i.test(start)) return false;
  // A spreadsheet puts quotes round a comment that holds a comma.
  if (isQuoted) return cells === 1 && /^\S+ /.test(start);
  return cells === 1 || !/^# ?((of )?(tiles|cards))?$/i.test(start);
}
