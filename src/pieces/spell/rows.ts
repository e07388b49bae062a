// Shares a word's cells among rows.
import { sumOf } from '../../base/arrays.js';
import { TOLERANCE, chunks } from '../../drawing/geometry.js';
import type { Cell, Word } from './word.js';

export function lengthOf(row: readonly Cell[], gap: number): number {
  return sumOf(row, ({ width }) => width + gap) - gap;
}

const bare = (row: Cell[]) => (row.at(-1)?.letter === ' ' ? row.slice(0, -1) : row);

/** The runs that should stay on one row: each ends at a space or a hyphen, or is a sentence's word. */
export function runsOf({ cells, kind }: Pick<Word, 'cells' | 'kind'>): Cell[][] {
  const runs: Cell[][] = [[]];
  for (const cell of cells) {
    runs.at(-1)?.push(cell);
    if (kind === 'words' || /^[ -]$/.test(cell.letter)) runs.push([]);
  }
  return runs.filter(({ length }) => length > 0);
}

/** Breaks between runs where it can, and else into even parts. */
export function rowsOf(word: Pick<Word, 'cells' | 'kind'>, most: number, gap: number): Cell[][] {
  const fits = (row: Cell[]) => lengthOf(bare(row), gap) <= most + TOLERANCE;
  if (fits([...word.cells])) return [[...word.cells]];
  const rows: Cell[][] = [];
  for (const run of runsOf(word)) {
    const last = rows.at(-1);
    if (last && fits([...last, ...run])) last.push(...run);
    else rows.push(...evenly(run, fits));
  }
  return rows.map(bare).filter(({ length }) => length > 0);
}

function evenly(run: readonly Cell[], fits: (row: Cell[]) => boolean): Cell[][] {
  for (let count = 1; ; count++) {
    const rows = chunks(run, Math.ceil(run.length / count));
    if (count >= run.length || rows.every(fits)) return rows;
  }
}
