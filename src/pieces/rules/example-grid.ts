// Tiles on the table, with a new play picked out.
import { sumOf } from '../../base/arrays.js';
import { memoizeWeak } from '../../base/memoize.js';
import { column, row, stack, type Box } from '../../boxes/index.js';
import { facesNamed } from '../../deck/deck.js';
import { BLANK, BLANK_FACE, alphabetOf } from '../../deck/face.js';
import { WHITE } from '../../drawing/drawing.js';
import { square } from '../../drawing/geometry.js';
import type { DrawContext } from '../piece.js';
import { MARGIN, captionOf, miniature, type ExamplePieces } from './example-pieces.js';
import type { RulesBlock } from './keys.js';
import type { RuledDeck } from './uses.js';

type Grid = Extract<RulesBlock, { kind: 'grid' }>;

/** Room for a caption, however narrow the grid. */
const LEAST_COLUMNS = 4;
const SMALLEST_SHARED_CELL = 5;

const alphabetIn = memoizeWeak(alphabetOf);

/** 1 for the first letter and -1 for the last, or nothing if it isn't a place. */
export function placeNamed(name: string): number | undefined {
  return /^-?[1-9]\d*$/.test(name) ? Number(name) : undefined;
}

export function squaresOf(line: string, { byPlace }: Grid, deck: RuledDeck) {
  const faceFor = (name: string) => {
    if (name === BLANK) return BLANK_FACE;
    if (!byPlace) return facesNamed(deck, name)[0];
    const place = placeNamed(name);
    return place ? alphabetIn(deck.allFaces).at(place > 0 ? place - 1 : place) : undefined;
  };
  return line.split(' ').map((written) => {
    const isNew = written.length > 1 && written.startsWith('+');
    const name = isNew ? written.slice(1) : written;
    return { name, isNew, face: name === '.' ? undefined : faceFor(name) };
  });
}

/** Up to three grids stand side by side, while that leaves their tiles large enough. */
export function sideBySide(grids: readonly Grid[], width: number): Grid[][] {
  const columnsOf = ({ rows }: Grid) =>
    Math.max(LEAST_COLUMNS, ...rows.map((line) => line.split(' ').length)) + 1;
  const bands: Grid[][] = [];
  for (const grid of grids) {
    const last = bands.at(-1) ?? [];
    const columns = sumOf([...last, grid], columnsOf);
    if (last.length > 0 && last.length < 3 && width / columns >= SMALLEST_SHARED_CELL)
      last.push(grid);
    else bands.push([grid]);
  }
  return bands;
}

export function gridsBox(
  grids: readonly Grid[],
  width: number,
  deck: RuledDeck,
  { tile }: ExamplePieces,
  { theme, room }: DrawContext,
  areRunsFromRight: boolean,
): Box {
  const size = square(deck.tiles.size);
  const tables = grids.map((grid) => {
    const squares = grid.rows.map((line) => squaresOf(line, grid, deck));
    const columns = Math.max(...squares.map(({ length }) => length));
    return { squares, columns, caption: grid.caption };
  });
  const columns = sumOf(tables, (table) => Math.max(table.columns, LEAST_COLUMNS));
  const rows = Math.max(...tables.map(({ squares }) => squares.length));
  const cell = Math.min(
    9.5,
    width / (columns + tables.length - 0.9),
    (room.page.height * 0.5) / rows,
  );
  const scale = (cell * 0.92) / size.width;
  const { strong, mid } = theme.hue('orange');
  const laid = { fill: WHITE, stroke: theme.rule, weight: 0.2 };
  const picked = { fill: mid ?? WHITE, stroke: strong, weight: 0.6 };
  const boxes = tables.map((table) => {
    const span = Math.max(table.columns, LEAST_COLUMNS) * cell;
    const lines = table.squares.map((line) =>
      row(
        { height: cell, align: 'start' },
        line.map(({ face, isNew }) =>
          stack({ width: cell }, face && miniature(tile(face), size, scale, isNew ? picked : laid)),
        ),
      ),
    );
    const laidOut = { width: table.columns * cell, height: rows * cell, margin: [0, 0, 1] };
    return column(
      { width: span, align: 'start' },
      column({ ...laidOut, isFromRight: areRunsFromRight }, lines),
      captionOf(table.caption, span, theme),
    );
  });
  const gap = Math.min(2 * cell, (width - columns * cell) / Math.max(1, tables.length - 1));
  return row({ margin: MARGIN, gap }, boxes);
}
