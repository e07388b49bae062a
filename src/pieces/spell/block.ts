// The measures of a mat, and where its tiles lie under it.
import type { Size } from '../../base/lengths.js';
import type { Rect } from '../../drawing/drawing.js';
import { TOLERANCE, rect } from '../../drawing/geometry.js';
import { mirroredRect } from '../../drawing/mirror.js';
import { lengthOf, rowsOf } from './rows.js';
import { TILE, asSeen, type Cell, type Word } from './word.js';

/** In units. Thirteen squares for tiles of 19 mm then fit along A4. */
export const MAT = {
  edge: 4,
  model: 19,
  play: 0.8,
  marks: 5.5,
  aside: 36,
  beforeWord: 3,
  betweenRows: 2.5,
};
/** The heights of a picture over its word. With the smaller, six short words fit on A4. */
export const OVER = { large: 34, small: 23.5 };
/** So that "I" still has a mat to hold. */
const LEAST_ROW = 2 * TILE + MAT.play;

/** A word, with what else decides the shape of its mat. */
export interface Entry extends Word {
  /** A picture or a caption. */
  readonly hasClue: boolean;
  /** Its cells as the mat has them, which may be wider than its tiles. */
  readonly squares: readonly Cell[];
}

export interface Shape {
  readonly unit: number;
  readonly rows: readonly (readonly Cell[])[];
  /** In units, the height of a clue that is over the word, and not beside it. */
  readonly over: number;
  /** The width is the least that it needs. */
  readonly size: Size;
}

/** In units, for squares on one row. */
export function widthOfMat(row: readonly Cell[]): number {
  return Math.max(LEAST_ROW, lengthOf(row, MAT.play)) + 2 * MAT.edge;
}

/** A clue goes `over` a word if that is given, or if it would break the word by standing beside it. */
export function shapeOf(entry: Entry, tile: number, widest: number, over?: number): Shape {
  const { kind, squares, hasClue } = entry;
  const unit = tile / TILE;
  const aside = MAT.aside + MAT.beforeWord;
  const rowsIn = (taken: number) =>
    rowsOf({ kind, cells: squares }, widest / unit - 2 * MAT.edge - taken, MAT.play);
  const widthOf = (rows: Cell[][]) => Math.max(...rows.map(widthOfMat));
  const whole = rowsIn(0);
  const beside = hasClue && !over ? rowsIn(aside) : [];
  const isBeside =
    beside.length > 0 &&
    (kind === 'words' || beside.length === whole.length) &&
    (widthOf(beside) + aside) * unit <= widest + TOLERANCE;
  const rows = isBeside ? beside : whole;
  const clue = hasClue && !isBeside ? (over ?? OVER.small) : 0;
  const line = MAT.betweenRows + MAT.model + TILE + (kind === 'sounds' ? MAT.marks : 0);
  return {
    unit,
    rows,
    over: clue,
    size: {
      width: (widthOf(rows) + (isBeside ? aside : 0)) * unit,
      height: (2 * MAT.edge + clue + rows.length * line - MAT.betweenRows) * unit,
    },
  };
}

/** In rows under the mat, from the side where the writing starts. An offcut squares off each row. */
export function tilesUnder(
  mat: Size,
  { cells, kind, isFromRight }: Pick<Word, 'cells' | 'kind' | 'isFromRight'>,
  unit: number,
  gap: number,
) {
  const side = TILE * unit;
  const onTiles = (row: readonly Cell[]) => row.filter(({ text }) => text !== '');
  const unspaced = cells.map((cell) => (cell.text ? cell : { ...cell, width: -gap / unit }));
  const rows = rowsOf({ cells: unspaced, kind }, mat.width / unit, gap / unit).map(onTiles);
  const tiles: { cell: Cell; area: Rect }[] = [];
  const offcuts: Rect[] = [];
  const placed = (area: Rect) => (isFromRight ? mirroredRect(area, { x: 0, ...mat }) : area);
  for (const [down, row] of rows.entries()) {
    const y = mat.height + gap + down * (side + gap);
    const seen = asSeen(row, isFromRight);
    let x = 0;
    for (const cell of isFromRight ? seen.toReversed() : seen) {
      tiles.push({ cell, area: placed(rect(x, y, cell.width * unit, side)) });
      x += cell.width * unit + gap;
    }
    if (gap === 0 && x < mat.width - TOLERANCE)
      offcuts.push(placed(rect(x, y, mat.width - x, side)));
  }
  return { tiles, offcuts, height: mat.height + rows.length * (side + gap) };
}
