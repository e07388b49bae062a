// Settles where the slots stand on the paper: centred, or against a fold down the middle.
import type { Print } from '../deck/schema.js';
import type { Box, Point, Size } from '../drawing/drawing.js';
import { centreOf } from '../drawing/geometry.js';
import type { Axis } from './backs.js';
import { isCheaper, pack, type Packing, type Slot } from './packing.js';
import { DEAD_ZONE, cannotFit, printableArea, safeArea } from './paper.js';

/** Between the pieces and the fold, so that the cut takes the crease away. */
const GUTTER = 1.2;

export interface Places {
  readonly sheets: number;
  readonly slots: readonly Slot[];
  readonly blocks: readonly Box[];
  /** From the pieces to the top or the bottom of the paper. */
  readonly clearance: number;
  readonly fold?: Axis;
}

export function centredPlaces(piece: Size, count: number, print: Print): Places {
  const area = printableArea(print);
  const packing = pack(piece, count, area, safeArea(print).height);
  if (!packing) throw cannotFit(piece, area, print);
  const { x, y } = centreOf(area);
  return placed(packing, { x: x - packing.width / 2, y: y - packing.height / 2 });
}

/** Fronts go left of an upright fold or above a level one, whichever takes fewer sheets. */
export function foldedPlaces(piece: Size, count: number, print: Print): Places {
  const area = printableArea(print);
  const safe = safeArea(print);
  const { x, y } = centreOf(area);
  const leftHalf = { width: area.width / 2 - GUTTER, height: area.height };
  const topHalf = { width: area.width, height: area.height / 2 - GUTTER };
  const left = pack(piece, count, leftHalf, safe.height);
  const top = pack(piece, count, topHalf, safe.height / 2 - GUTTER);
  const [first, second] = [
    left && placed(left, { x: x - GUTTER - left.width, y: y - left.height / 2 }, 'upright'),
    top && placed(top, { x: x - top.width / 2, y: y - GUTTER - top.height }, 'level'),
  ].filter((places) => places !== undefined);
  if (!first) throw cannotFit(piece, topHalf, print, 'half a sheet of ');
  const cost = ({ sheets, clearance, slots }: Places) => [
    sheets,
    Number(clearance < DEAD_ZONE),
    slots.filter(({ isTurned }) => isTurned).length,
  ];
  return second && isCheaper(cost(second), cost(first)) ? second : first;
}

function placed({ sheets, slots, blocks }: Packing, corner: Point, fold?: Axis): Places {
  const moved = <Area extends Box>(area: Area) => ({
    ...area,
    x: area.x + corner.x,
    y: area.y + corner.y,
  });
  return { sheets, slots: slots.map(moved), blocks: blocks.map(moved), clearance: corner.y, fold };
}
