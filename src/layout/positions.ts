// Settles where the slots stand on the paper: centred, or against a fold down the middle.
import type { Print } from '../deck/print-keys.js';
import type { Cutouts } from '../drawing/artwork.js';
import type { Box, Point } from '../drawing/drawing.js';
import { centreOf } from '../drawing/geometry.js';
import type { Axis } from './backs.js';
import { isCheaper, pack, type Packing } from './packing.js';
import { DEAD_ZONE, cannotFit, printableArea, safeArea } from './paper.js';

/** Between the pieces and the fold, so that the cut takes the crease away. */
const GUTTER = 1.2;

/** A packing whose slots and blocks are measured from the corner of the paper. */
export interface PlacedPacking extends Packing {
  /** From the pieces to the top or the bottom of the paper. */
  readonly clearance: number;
  readonly fold?: Axis;
}

export function packCentred(art: Cutouts, print: Print): PlacedPacking {
  const area = printableArea(print);
  const packing = pack(art.size, art.fronts.length, area, safeArea(print).height);
  if (!packing) throw cannotFit(art, area, print);
  const { x, y } = centreOf(area);
  return placed(packing, { x: x - packing.width / 2, y: y - packing.height / 2 });
}

/** Fronts go left of an upright fold or above a level one, whichever takes fewer sheets. */
export function packFolded(art: Cutouts, print: Print): PlacedPacking {
  const area = printableArea(print);
  const safe = safeArea(print);
  const { x, y } = centreOf(area);
  const leftHalf = { width: area.width / 2 - GUTTER, height: area.height };
  const topHalf = { width: area.width, height: area.height / 2 - GUTTER };
  const left = pack(art.size, art.fronts.length, leftHalf, safe.height);
  const top = pack(art.size, art.fronts.length, topHalf, safe.height / 2 - GUTTER);
  const beside =
    left && placed(left, { x: x - GUTTER - left.width, y: y - left.height / 2 }, 'upright');
  const above = top && placed(top, { x: x - top.width / 2, y: y - GUTTER - top.height }, 'level');
  const first = beside ?? above;
  if (!first) throw cannotFit(art, topHalf, print, 'half a sheet of ');
  const cost = ({ sheets, clearance, slots }: PlacedPacking) => [
    sheets,
    Number(clearance < DEAD_ZONE),
    slots.filter(({ isTurned }) => isTurned).length,
  ];
  return above && isCheaper(cost(above), cost(first)) ? above : first;
}

function placed(packing: Packing, corner: Point, fold?: Axis): PlacedPacking {
  const moved = <Area extends Box>(area: Area) => ({
    ...area,
    x: area.x + corner.x,
    y: area.y + corner.y,
  });
  return {
    ...packing,
    slots: packing.slots.map(moved),
    blocks: packing.blocks.map(moved),
    clearance: corner.y,
    fold,
  };
}
