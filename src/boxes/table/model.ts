// A ruled table as data. A piece says what its rows and columns are; `fit.ts` and `draw.ts` do the rest.
import { sumOf } from '../../base/arrays.js';
import type { Size } from '../../base/lengths.js';
import type { Hue } from '../../theme/hue.js';
import type { Box } from '../box.js';

/** What names a row or a column. */
export interface Heading {
  readonly title?: string;
  readonly note?: string;
  /** It has no title, as one is to be written in. */
  readonly isToWrite?: boolean;
  /** A picture or a symbol, in a square of up to `size`. Beside a row, it may have more `width`. */
  readonly figure?: { readonly size: number; readonly width?: number; readonly box: Box };
}

/** A kind of cell: the room that it needs, and what is printed in it. */
export interface Cell {
  /** The least width that leaves room to write. */
  readonly width: number;
  /** Of any width to spare. */
  readonly share: number;
  /** The least height, where that is more than any row's. */
  heightAt?(width: number): number;
  holds?(hue: Hue, room: Size): Box;
  readonly isTotal?: boolean;
}

export interface Row extends Heading {
  /** A `heading` is a band over the rows that follow it. A `total` has one box for each block. */
  readonly kind?: 'heading' | 'total';
  /** In place of what its columns hold. */
  readonly cell?: Cell;
  readonly hue?: Hue;
}

export interface Column extends Heading {
  readonly cell: Cell;
}

/** Columns that stay together on a sheet. */
export interface Block {
  /** Blocks that follow each other may share one. */
  readonly over?: Heading;
  /** A column that takes a line of its own in each row, above the others and as wide as them all. */
  readonly above?: Column;
  readonly columns: readonly Column[];
  /** The one column that has the totals' boxes. Their titles then reach up to it. */
  readonly totalsUnder?: Column;
}

export interface Table {
  /** Heads the rows' own headings. */
  readonly corner?: string;
  readonly rows: readonly Row[];
  readonly blocks: readonly Block[];
  readonly hue: Hue;
  readonly isUnstriped?: boolean;
  /** The most for the rows' headings, where tall rows would give them more than their width allows. */
  readonly typeSize?: number;
}

/** A row or a column, with its height or its width. */
export interface Sized<Item> {
  readonly item: Item;
  readonly size: number;
}

/** As much of a table as one sheet holds. */
export interface Part {
  readonly table: Table;
  /** The width of the rows' headings, and the size of their type. */
  readonly side: number;
  readonly typeSize: number;
  /** The heights of the three bands that head the columns. Any may be 0. */
  readonly head: Readonly<Record<'over' | 'above' | 'columns', number>>;
  readonly blocks: readonly { block: Block; columns: readonly Sized<Column>[] }[];
  readonly rows: readonly Sized<Row>[];
}

/** Of some rows or columns together. */
export function lengthOf(sized: readonly Sized<unknown>[]): number {
  return sumOf(sized, ({ size }) => size);
}
