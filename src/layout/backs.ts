// Puts each back behind its own front: the places are mirrored, and the artwork is not.
import type { Print } from '../deck/print-keys.js';
import { group, type Box, type Drawing, type Placement, type Size } from '../drawing/drawing.js';
import { inset, into } from '../drawing/geometry.js';
import type { Slot } from './packing.js';
import type { Axis, Positions } from './positions.js';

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

/** How far a back's pattern runs past its piece, to cover a second side that prints off true. */
export function overrun({ bleed }: Print): number {
  return Math.max(6, bleed);
}

/** Behind the first `count` slots. `back` runs `reach` past each edge. */
export function drawBacks(
  back: Drawing,
  reach: number,
  { slots, gaps }: Positions,
  count: number,
  axis: Axis,
  paper: Size,
): Drawing {
  const placed = (slot: Slot) => group(backPlacement(slot, axis, paper), back);
  const ownPart = (slot: Slot) =>
    inset(
      mirrored(slot, axis, paper),
      -Math.min(reach, gaps.width / 2),
      -Math.min(reach, gaps.height / 2),
    );
  const used = slots.slice(0, count);
  // Every overrun goes down first, so that none ends up over a neighbour or its bleed.
  return group(
    {},
    used.map(placed),
    used.map((slot) => group({ clip: ownPart(slot) }, placed(slot))),
  );
}
