// Splits a grid between its cells, with tabs and matching marks to join the parts again.
import type { Print } from '../deck/print-keys.js';
import type { Poster } from '../drawing/artwork.js';
import { centredOn, square } from '../drawing/boxes.js';
import { cutPaint, glueArea } from '../drawing/craft-lines.js';
import {
  WHITE,
  group,
  onDemand,
  type Box,
  type Drawing,
  type Point,
  type Size,
} from '../drawing/drawing.js';
import {
  box,
  centreOf,
  evenShare,
  inset,
  into,
  range,
  timesIn,
  turnedSize,
} from '../drawing/geometry.js';
import { circle, lines, polygon, type Segment } from '../drawing/shapes.js';
import { label } from '../drawing/text.js';
import type { Theme } from '../drawing/theme.js';
import { cannotFit } from './cannot-fit.js';
import { isCheaper } from './packing.js';
import { DEAD_ZONE, printableArea } from './paper.js';
import type { Sheet, Sheets } from './sheet.js';

const TAB = 7;

/** How the grid is cut up: the cells of a full part, and the parts across and down. */
interface Split {
  readonly columns: number;
  readonly rows: number;
  readonly across: number;
  readonly down: number;
  readonly isTurned: boolean;
  /** Where a full part lies on the paper, with its tabs. */
  readonly slot: Box;
}

export function layPoster(poster: Poster, print: Print, theme: Theme): Sheets {
  const area = printableArea(print);
  const split = bestSplit(poster, print);
  const fits = (other: Print) => bestSplit(poster, other) !== undefined;
  if (!split)
    throw cannotFit(
      { size: square(poster.cell + TAB), sizedBy: poster.sizedBy },
      area,
      print,
      fits,
    );

  const placement = into(split.slot, split.isTurned ? 90 : 0);
  const radius = Math.min(2, poster.cell / 8);
  const sheets = range(split.across * split.down).map((part): Sheet => ({
    front: group(
      { clip: area },
      group(
        placement,
        onDemand(() => drawPart(poster, split, part, theme)),
      ),
    ),
    setMarks: [{ spot: { x: radius * 1.5, y: radius * 1.5, radius }, placement }],
  }));
  const instructions =
    'Cut round each part. Glue the hatched tabs under their neighbours, so that the numbers pair up.';
  return {
    sheets,
    taken: [split.slot],
    clearance: split.slot.y,
    instructions: sheets.length > 1 ? instructions : undefined,
  };
}

/** How many sheets it takes, if it fits. */
export function partsOf(poster: Poster, print: Print): number | undefined {
  const split = bestSplit(poster, print);
  return split && split.across * split.down;
}

function bestSplit(poster: Poster, print: Print): Split | undefined {
  const area = printableArea(print);
  const upright = splitOf(poster, area, false);
  const turned = print.turn ? splitOf(poster, area, true) : undefined;
  const cost = ({ across, down, slot }: Split) => [across * down, Number(slot.y < DEAD_ZONE)];
  return upright && turned && isCheaper(cost(turned), cost(upright)) ? turned : (upright ?? turned);
}

function splitOf({ columns, rows, cell }: Poster, area: Box, isTurned: boolean): Split | undefined {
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

  const rightJoin = (of: number) => of + 1 - Math.floor(of / split.across);
  const lowerJoin = (of: number) => of + 1 + split.down * (split.across - 1);
  const middleX = Math.ceil(columns / 2) * cell;
  const middleY = Math.ceil(rows / 2) * cell;
  const along = { x: columns > 1 ? middleX : cell / 2, y: rows > 1 ? middleY : cell / 2 };
  const radius = Math.min(4.2, cell / 5);
  const joinMark = (join: number, at: Point, inward: Point): Drawing => {
    const digits = { x: at.x + inward.x * radius * 0.48, y: at.y + inward.y * radius * 0.48 };
    return group(
      {},
      circle(at, radius, { fill: WHITE, stroke: theme.soft, weight: 0.25 }),
      label(String(join), centredOn(digits, square(radius * 0.72)), {
        type: theme.bold,
        size: radius,
        colour: theme.soft,
        align: 'centre',
      }),
    );
  };

  const gridLines = [
    ...range(columns + 1).map((at): Segment => [at * cell, 0, at * cell, height]),
    ...range(rows + 1).map((at): Segment => [0, at * cell, width, at * cell]),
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
    group(
      // The marks cover the grid's outer line, and no more.
      { clip: inset(box(0, 0, width, height), -theme.weights.grid) },
      hasRight && joinMark(rightJoin(part), { x: width, y: along.y }, { x: -1, y: 0 }),
      across > 0 && joinMark(rightJoin(part - 1), { x: 0, y: along.y }, { x: 1, y: 0 }),
      hasBelow && joinMark(lowerJoin(part), { x: along.x, y: height }, { x: 0, y: -1 }),
      down > 0 && joinMark(lowerJoin(part - split.across), { x: along.x, y: 0 }, { x: 0, y: 1 }),
    ),
    hasRight &&
      glueArea(inset(box(width, 0, TAB, height), 0.8, 3), theme, `glue under sheet ${part + 2}`),
    hasBelow &&
      glueArea(
        inset(box(0, height, width, TAB), 3, 0.8),
        theme,
        `glue under sheet ${part + 1 + split.across}`,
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
