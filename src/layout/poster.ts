// Splits a grid between its cells, with tabs to join the parts again. Only the tabs, which end up
// hidden, say which part is which.
import type { Size } from '../base/lengths.js';
import { render, setMark, setMarkIn } from '../boxes/index.js';
import type { Poster } from '../drawing/artwork.js';
import { group, onDemand, type Drawing, type Point, type Rect } from '../drawing/drawing.js';
import {
  centreOf,
  centredOn,
  evenShare,
  inset,
  into,
  range,
  rect,
  square,
  timesIn,
  turnedSize,
} from '../drawing/geometry.js';
import { lines, polygon, type Segment } from '../drawing/shapes.js';
import type { Print } from '../settings/print-keys.js';
import { cutPaint, foldPaint, glueArea } from '../theme/craft-lines.js';
import type { Theme } from '../theme/theme.js';
import { cannotFitError } from './cannot-fit.js';
import { cheaperOf } from './packing.js';
import { sheetPlan } from './sheet-plan.js';
import { DEAD_ZONE, printableArea, type Sheet, type Sheets } from './sheet.js';

const TAB = 7;

/** How the grid is cut up: the cells of a full part, and the parts across and down. */
interface Split {
  readonly columns: number;
  readonly rows: number;
  readonly across: number;
  readonly down: number;
  readonly isTurned: boolean;
  /** Where a full part lies on the paper, with its tabs. */
  readonly slot: Rect;
}

export function layPoster(poster: Poster, print: Print, theme: Theme): Sheets {
  const area = printableArea(print);
  const split = bestSplit(poster, print);
  const fits = (other: Print, size?: Size) =>
    bestSplit({ ...poster, cell: size?.width ?? poster.cell }, other) !== undefined;
  if (!split)
    throw cannotFitError(
      { size: square(poster.cell + TAB), sizedBy: poster.sizedBy },
      area,
      print,
      fits,
    );

  const placement = into(split.slot, split.isTurned ? 90 : 0);
  const radius = Math.min(2, poster.cell / 8);
  const { isFromRight = false } = poster;
  const size = split.isTurned ? turnedSize(split.slot) : split.slot;
  const mark = setMark(radius, { at: 'top start', margin: radius / 2, isFromRight });
  const spot = setMarkIn(mark, size, theme);
  const sheets = range(split.across * split.down).map((part): Sheet => {
    const box = { isFromRight, draw: () => drawPart(poster, split, part, theme) };
    const drawing = onDemand(() => render(box, size, theme).drawing);
    return {
      front: group({ clip: area }, group(placement, drawing)),
      setMarks: [{ spot, placement }],
    };
  });
  const isJoined = sheets.length > 1;
  const instructions = theme.words.say('boardHelp', { last: sheets.length });
  return {
    sheets,
    taken: [split.slot],
    instructions: isJoined ? instructions : undefined,
    figures: [poster.figure, isJoined ? sheetPlan(split, isFromRight, theme) : undefined].flatMap(
      (one) => one ?? [],
    ),
  };
}

/** How many sheets it takes, if it fits. */
export function sheetCountOf(poster: Poster, print: Print): number | undefined {
  const split = bestSplit(poster, print);
  return split && split.across * split.down;
}

function bestSplit(poster: Poster, print: Print): Split | undefined {
  const area = printableArea(print);
  const upright = splitOf(poster, area, false);
  const turned = print.turn ? splitOf(poster, area, true) : undefined;
  const cost = ({ across, down, slot }: Split) => [across * down, Number(slot.y < DEAD_ZONE)];
  return cheaperOf(upright, turned, cost);
}

function splitOf(
  { columns, rows, cell }: Poster,
  area: Rect,
  isTurned: boolean,
): Split | undefined {
  const room = isTurned ? turnedSize(area) : area;
  const divide = (cells: number, length: number) => {
    const most = cells <= timesIn(length, cell) ? cells : timesIn(length - TAB, cell);
    const each = most > 0 ? evenShare(cells, most) : 0;
    return { each, parts: Math.ceil(cells / each), length: each * cell + (each < cells ? TAB : 0) };
  };
  const across = divide(columns, room.width);
  const down = divide(rows, room.height);
  if (across.each === 0 || down.each === 0) return undefined;
  const size = { width: across.length, height: down.length };
  const slot = centredOn(centreOf(area), isTurned ? turnedSize(size) : size);
  return {
    columns: across.each,
    rows: down.each,
    across: across.parts,
    down: down.parts,
    isTurned,
    slot,
  };
}

function drawPart(poster: Poster, split: Split, part: number, theme: Theme): Drawing {
  const { cell } = poster;
  const across = part % split.across;
  const down = Math.floor(part / split.across);
  const firstColumn = across * split.columns;
  const firstRow = down * split.rows;
  const columns = Math.min(split.columns, poster.columns - firstColumn);
  const rows = Math.min(split.rows, poster.rows - firstRow);
  const width = columns * cell;
  const height = rows * cell;
  const hasRight = across < split.across - 1;
  const hasBelow = down < split.down - 1;

  // The side that a tab hangs from is a hinge, and has no solid line to cut along by mistake.
  const gridLines = [
    ...range(columns + Number(!hasRight)).map((at): Segment => [at * cell, 0, at * cell, height]),
    ...range(rows + Number(!hasBelow)).map((at): Segment => [0, at * cell, width, at * cell]),
  ];
  const tab = (area: Rect, hinge: Segment, under: number) => [
    glueArea(area, theme, theme.words.say('boardTab', { sheet: part + 1, under: under + 1 })),
    lines([hinge], foldPaint(theme)),
  ];
  return group(
    {},
    range(rows).map((row) =>
      range(columns).map((column) =>
        group(
          { x: column * cell, y: row * cell },
          poster.cellAt(firstColumn + column, firstRow + row),
        ),
      ),
    ),
    lines(gridLines, { stroke: theme.faint, weight: theme.weights.grid }),
    hasRight &&
      tab(inset(rect(width, 0, TAB, height), 0.8, 3), [width, 0, width, height], part + 1),
    hasBelow &&
      tab(
        inset(rect(0, height, width, TAB), 3, 0.8),
        [0, height, width, height],
        part + split.across,
      ),
    polygon(outline({ width, height }, hasRight, hasBelow), cutPaint(theme)),
  );
}

function outline({ width, height }: Size, hasRight: boolean, hasBelow: boolean): Point[] {
  const slant = 2.5;
  return [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    ...(hasRight
      ? [
          { x: width + TAB, y: slant },
          { x: width + TAB, y: height - slant },
        ]
      : []),
    { x: width, y: height },
    ...(hasBelow
      ? [
          { x: width - slant, y: height + TAB },
          { x: slant, y: height + TAB },
        ]
      : []),
    { x: 0, y: height },
  ];
}
