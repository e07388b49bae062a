// What Excel's and OpenDocument's sheets share: hidden rows, merged cells, and pictures that float.
import { greatest, range } from 'd3-array';
import { sumOf } from '../../../base/arrays.js';
import type { Place } from '../../../base/diagnostics.js';
import { checkLimit } from '../../../base/limits.js';
import { GridBuilder, MOST_ROWS } from '../grid-builder.js';
import { noting, rowsNamed, type Cell, type Grid, type PackedPicture } from '../grid.js';

/** A sheet ends at column XFD. Rows that lie as far down are taken to be of the usual height. */
const MOST_MEASURED = 16_384;

/** No picture that belongs to a row lies over more. */
const MOST_COVERED = 100;

/** Along one axis, in points, from the start of the row or column `first`. */
export interface Span {
  readonly first: number;
  readonly offset: number;
  readonly length: number;
}

/** The sizes of a sheet's rows or its columns, in points and counted from 1. A hidden one has none. */
export class Axis {
  readonly #sizes = new Float32Array(MOST_MEASURED + 1).fill(-1);

  constructor(public usual: number) {}

  set(first: number, last: number, size: number): void {
    this.#sizes.fill(size, first, last + 1);
  }

  sizeOf(at: number): number {
    const size = this.#sizes[at] ?? -1;
    return size >= 0 ? size : this.usual;
  }

  between(first: number, last: number): number {
    return sumOf(range(first, Math.min(last, first + MOST_COVERED)), (at) => this.sizeOf(at));
  }

  /** Those that it lies over, and by how much. It starts in the first of which it has a fair part. */
  under({ first, offset, length }: Span) {
    const covered: { at: number; overlap: number; isStart: boolean }[] = [];
    for (let at = first, edge = -offset; edge < length && at < first + MOST_ROWS; at++) {
      if (covered.length >= MOST_COVERED) break;
      const size = this.sizeOf(at);
      const overlap = Math.min(edge + size, length) - Math.max(edge, 0);
      if (overlap > 0)
        covered.push({ at, overlap, isStart: overlap * 2 >= Math.min(size, length) });
      edge += size;
    }
    return covered;
  }
}

export class SheetBuilder {
  readonly rows = new Axis(15);
  readonly columns = new Axis(48);
  readonly #builder: GridBuilder;
  readonly #hidden: number[] = [];
  readonly #filled = new Set<number>();
  readonly #merges = new Map<string, { lastRow: number; isWide: boolean }>();
  readonly #merged = new Map<number, { lastRow: number; cell: string | Cell }>();
  readonly #known = new Set<number>();
  #row = { cells: new Map<number, string | Cell>(), isBold: true };
  #lastColumn = 0;
  #pictures = 0;

  constructor(
    private readonly place: Place,
    xml: string,
  ) {
    const countRows = () => xml.match(/<\/(\w+:)?(table-)?row>/g)?.length ?? 0;
    this.#builder = new GridBuilder({ place }, countRows);
  }

  /** Before its first row is added. */
  merge(row: number, column: number, lastRow: number, isWide: boolean): void {
    this.#merges.set(`${row} ${column}`, { lastRow, isWide });
  }

  /** It stands so many `times` side by side. A hidden column is never read. */
  addCell(column: number, shown: string | Cell, isBold = false, times = 1): void {
    if (shown === '') return;
    if (times > 1) checkLimit('columns', this.#row.cells.size + times, this.place);
    for (let at = column; at < column + times; at++) {
      if (this.columns.sizeOf(at) === 0) continue;
      this.#row.cells.set(at, shown);
      this.#row.isBold &&= isBold;
    }
  }

  endRow(first: number, height: number, times = 1): void {
    const { cells, isBold } = this.#row;
    this.#row = { cells: new Map(), isBold: true };
    this.rows.set(first, first + times - 1, height);
    if (cells.size > 0 && height !== 0) checkLimit('rows', times, this.place);
    for (let number = first; cells.size > 0 && number < first + times; number++) {
      const all = this.#merges.size > 0 ? this.#withMerged(number, new Map(cells)) : cells;
      if (isBold) this.#builder.bold.add(number);
      if (height === 0) this.#hidden.push(number);
      else this.#builder.add(number, all);
      this.#filled.add(number);
      this.#lastColumn = Math.max(this.#lastColumn, ...all.keys());
      checkLimit('workbookCells', number * this.#lastColumn, this.place);
    }
  }

  /**
   * A merged cell holds for each row that it covers, if that row has anything of its own. A number
   * also holds for the next column, as a count and a value that are the same; a title doesn't.
   */
  #withMerged(number: number, cells: Map<number, string | Cell>) {
    for (const [column, cell] of cells) {
      this.#known.add(column);
      const merge = this.#merges.get(`${number} ${column}`);
      if (merge) this.#merged.set(column, { ...merge, cell });
      const isNumber = typeof cell !== 'string' && cell.number !== undefined;
      if (merge?.isWide && isNumber && this.#known.has(column + 1))
        this.#merged.set(column + 1, { ...merge, cell });
    }
    for (const [column, { lastRow, cell }] of this.#merged) {
      if (number > lastRow) this.#merged.delete(column);
      else cells.set(column, cell);
    }
    return cells;
  }

  /** After all the rows. It is surely a row's if most of it lies there, or if it covers no other. */
  float(picture: PackedPicture, down: Span, across: Span, isDoubted = false): void {
    checkLimit('rows', ++this.#pictures, this.place);
    const [rows, columns] = [this.rows.under(down), this.columns.under(across)];
    const filled = rows.filter(({ at }) => this.#filled.has(at));
    const most = greatest(filled, ({ overlap }) => overlap);
    const isSure = filled.length < 2 || (most?.overlap ?? 0) * 2 > down.length;
    const [start, column] = [filled.length > 0 ? filled : rows, columns].map(
      (some) => some.find(({ isStart }) => isStart) ?? some[0],
    );
    const row = (isSure && most) || start;
    const isHidden = this.rows.sizeOf(down.first) === 0 && this.#filled.has(down.first);
    if (row && column && !isHidden)
      this.#builder.addPicture(row.at, column.at, picture, isDoubted || !isSure);
  }

  finish(): Grid {
    const hidden = this.#hidden.length > 0 && `the hidden ${rowsNamed(this.#hidden)}`;
    return noting(this.#builder.finish(), hidden);
  }
}
