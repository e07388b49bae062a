// Puts each back behind its own front: the places are mirrored, and the artwork is not.
import type { Print } from '../deck/print-keys.js';
import { group, type Box, type Drawing, type Placement, type Size } from '../drawing/drawing.js';
import { boxOf, into } from '../drawing/geometry.js';
import type { Slot } from './packing.js';

/** The line through the middle of the sheet that it is turned over or folded about. */
export type Axis = 'upright' | 'level';

export function flipAxis({ paper, flip }: Print): Axis {
  return (flip === 'long') === paper.height >= paper.width ? 'upright' : 'level';
}

export function mirrored(area: Box, axis: Axis, paper: Size): Box {
  const { x, y, width, height } = area;
  return axis === 'upright'
    ? { x: paper.width - x - width, y, width, height }
    : { x, y: paper.height - y - height, width, height };
}

export function frontPlacement(slot: Slot): Placement {
  return into(slot, slot.isTurned ? 90 : 0);
}

/** Leaves the top of the back at the top of its front. */
function backPlacement(slot: Slot, axis: Axis, paper: Size): Placement {
  const turn = slot.isTurned ? 90 : 0;
  return into(mirrored(slot, axis, paper), axis === 'upright' ? -turn : 180 - turn);
}

export function drawBacks(
  back: Drawing,
  size: Size,
  slots: readonly Slot[],
  axis: Axis,
  paper: Size,
): Drawing {
  const placements = slots.map((slot) => backPlacement(slot, axis, paper));
  // Every bleed goes down first, so that none ends up over a neighbour.
  return group(
    {},
    placements.map((placement) => group(placement, back)),
    placements.map((placement) => group({ ...placement, clip: boxOf(size) }, back)),
  );
}
