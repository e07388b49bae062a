// Parts a table's rows into blocks, and tells whether those are alike.
import { mode } from 'd3-array';
import { isMostly } from '../../base/arrays.js';
import type { Row } from '../parse/grid.js';

export const MOST_LINES = 10;

/** A row for each block, and their headings. */
export interface Cards {
  readonly headings: readonly string[];
  readonly rows: readonly Row[];
}

type Blocks = readonly (readonly unknown[])[];

/** Anything before the first start is a block too. */
export function blocksOf<Item>(
  items: readonly Item[],
  isStart: (item: Item, at: number) => unknown,
) {
  const blocks: Item[][] = [];
  for (const [at, item] of items.entries())
    if (isStart(item, at) || !blocks.at(-1)?.push(item)) blocks.push([item]);
  return blocks;
}

export function followsGap(rows: readonly Row[], at: number): boolean {
  return (rows[at]?.number ?? 0) > (rows[at - 1]?.number ?? NaN) + 1;
}

export function usualHeight(blocks: Blocks): number {
  return blocks.length > 0 ? mode(blocks, ({ length }) => length) : 0;
}

export function areEven(blocks: Blocks, least: number, height = usualHeight(blocks)): boolean {
  const areMost = isMostly(blocks, ({ length }) => length === height);
  return blocks.length >= least && height > 1 && height <= MOST_LINES && areMost;
}
