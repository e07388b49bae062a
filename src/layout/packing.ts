// Chooses how equal rectangles lie on a sheet: in one block, or in two with the second turned.
import type { Size } from '../base/lengths.js';
import type { Rect } from '../drawing/drawing.js';
import { TOLERANCE, rect, range, timesIn, turnedSize } from '../drawing/geometry.js';

export interface Slot extends Rect {
  readonly isTurned: boolean;
}

/** Slots and blocks are measured from the top left corner of the whole arrangement. */
export interface Packing extends Size {
  readonly sheets: number;
  readonly slots: readonly Slot[];
  readonly blocks: readonly Rect[];
  /** For each sheet, where they differ. `slots` are then the first one's. */
  readonly fillings?: readonly Filling[];
}

/** The slots that one sheet uses, and the number of the front in each. */
export interface Filling {
  readonly slots: readonly Slot[];
  readonly fronts: readonly number[];
}

interface Grid {
  readonly columns: number;
  readonly rows: number;
}

/** Either block may be empty. */
interface Arrangement {
  readonly upright: Grid;
  readonly turned: Grid;
  readonly isBeside: boolean;
}

const EMPTY: Grid = { columns: 0, rows: 0 };

export interface PackingRules {
  /** Between one piece and the next. */
  readonly spacing?: number;
  readonly canTurn?: boolean;
  /** Takes the least height before all else, though no piece is turned to be lower than one upright row. */
  readonly isLow?: boolean;
}

/** To the right and downwards. */
export function grown<Area extends Size>(area: Area, by: number): Area {
  return { ...area, width: area.width + by, height: area.height + by };
}

/** The most pieces that one sheet can hold. */
export function capacity(piece: Size, room: Size, canTurn = true): number {
  if (!canTurn) return timesIn(room.width, piece.width) * timesIn(room.height, piece.height);
  const stacked = (one: Size, area: Size) =>
    range(timesIn(area.height, one.height) + 1).map(
      (rows) =>
        rows * timesIn(area.width, one.width) +
        timesIn(area.height - rows * one.height, one.width) * timesIn(area.width, one.height),
    );
  return Math.max(...stacked(piece, room), ...stacked(turnedSize(piece), turnedSize(room)));
}

/**
 * Takes the fewest sheets; then stays within `safeHeight`; then needs the fewest cuts; then turns
 * the fewest pieces. Gives `undefined` when not even one piece fits.
 */
export function pack(
  piece: Size,
  count: number,
  room: Size,
  safeHeight: number,
  { spacing = 0, canTurn = true, isLow }: PackingRules = {},
): Packing | undefined {
  // Each piece takes its spacing to its right and below it, where the last may overhang the room.
  const packed = packTight(
    grown(piece, spacing),
    count,
    grown(room, spacing),
    safeHeight + spacing,
    { canTurn, isLow },
  );
  return (
    packed && {
      ...grown(packed, -spacing),
      slots: packed.slots.map((slot) => grown(slot, -spacing)),
      blocks: packed.blocks.map((block) => grown(block, -spacing)),
    }
  );
}

function packTight(
  piece: Size,
  count: number,
  room: Size,
  safeHeight: number,
  { canTurn, isLow }: PackingRules,
): Packing | undefined {
  const most = capacity(piece, room, canTurn);
  if (most === 0) return undefined;
  const sheets = Math.ceil(count / most);
  let best: { arrangement: Arrangement; cost: number[] } | undefined;
  for (const arrangement of arrangements(piece, room, Math.ceil(count / sheets))) {
    const { upright, turned } = arrangement;
    if (!canTurn && cells(turned) > 0) continue;
    const { height } = extent(blocksOf(piece, arrangement));
    const cost = [
      isLow ? Math.max(height, piece.height) : Number(height > safeHeight + TOLERANCE),
      cuts(arrangement),
      cells(turned),
      cells(upright),
      height,
    ];
    if (!best || isCheaper(cost, best.cost)) best = { arrangement, cost };
  }
  if (!best) return undefined;
  const blocks = blocksOf(piece, best.arrangement);
  const slots = [
    ...slotsOf(best.arrangement.upright, blocks[0], piece, false),
    ...slotsOf(best.arrangement.turned, blocks[1], turnedSize(piece), true),
  ];
  return { ...extent(blocks), sheets, slots, blocks: blocks.filter(({ width }) => width > 0) };
}

/** The first, unless there is only the second or it costs less. */
export function cheaperOf<Way>(
  first: Way | undefined,
  second: Way | undefined,
  cost: (way: Way) => number[],
): Way | undefined {
  return first && second && isCheaper(cost(second), cost(first)) ? second : (first ?? second);
}

function isCheaper(cost: readonly number[], other: readonly number[]): boolean {
  const differences = cost.map((value, at) => value - (other[at] ?? 0));
  return (differences.find((difference) => Math.abs(difference) > TOLERANCE) ?? 0) < 0;
}

function* arrangements(piece: Size, room: Size, needed: number): Generator<Arrangement> {
  for (const [upright, turned] of stackedGrids(piece, room, needed))
    yield { upright, turned, isBeside: false };
  // Side by side is the same problem on its side.
  for (const [upright, turned] of stackedGrids(turnedSize(piece), turnedSize(room), needed)) {
    yield { upright: transposed(upright), turned: transposed(turned), isBeside: true };
  }
}

/** Each upright grid, with each smallest turned grid below it that makes up the number. */
function* stackedGrids(piece: Size, room: Size, needed: number): Generator<[Grid, Grid]> {
  const turnedAcross = piece.width === piece.height ? 0 : timesIn(room.width, piece.height);
  for (let rows = 0; rows <= timesIn(room.height, piece.height); rows++) {
    const turnedDown = timesIn(room.height - rows * piece.height, piece.width);
    const across = rows === 0 ? [0] : range(timesIn(room.width, piece.width)).map((at) => at + 1);
    for (const columns of across) {
      const rest = needed - columns * rows;
      if (rest <= 0) {
        yield [{ columns, rows }, EMPTY];
        break;
      }
      for (let down = Math.ceil(rest / turnedAcross); down <= Math.min(turnedDown, rest); down++) {
        yield [
          { columns, rows },
          { columns: Math.ceil(rest / down), rows: down },
        ];
      }
    }
  }
}

function blocksOf(piece: Size, { upright, turned, isBeside }: Arrangement): [Rect, Rect] {
  const first = rect(0, 0, upright.columns * piece.width, upright.rows * piece.height);
  const x = isBeside ? first.width : 0;
  const y = isBeside ? 0 : first.height;
  return [first, rect(x, y, turned.columns * piece.height, turned.rows * piece.width)];
}

function slotsOf(grid: Grid, block: Rect, { width, height }: Size, isTurned: boolean): Slot[] {
  return range(cells(grid)).map((at) => ({
    ...rect(
      block.x + (at % grid.columns) * width,
      block.y + Math.floor(at / grid.columns) * height,
      width,
      height,
    ),
    isTurned,
  }));
}

function extent(blocks: readonly Rect[]): Size {
  return {
    width: Math.max(...blocks.map(({ x, width }) => x + width)),
    height: Math.max(...blocks.map(({ y, height }) => y + height)),
  };
}

/** Straight lines to cut along. Two blocks share one. */
function cuts({ upright, turned }: Arrangement): number {
  const used = [upright, turned].filter((grid) => cells(grid) > 0);
  return used.reduce((sum, { columns, rows }) => sum + columns + rows + 1, 1);
}

function cells({ columns, rows }: Grid): number {
  return columns * rows;
}

function transposed({ columns, rows }: Grid): Grid {
  return { columns: rows, rows: columns };
}
