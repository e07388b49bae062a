// Puts each back behind its own front: the places are mirrored, and the artwork is not.
import type { Size } from '../base/lengths.js';
import { group, type Rect, type Drawing, type Placement } from '../drawing/drawing.js';
import { inset, into } from '../drawing/geometry.js';
import type { Print } from '../settings/print-keys.js';
import type { Slot } from './packing.js';
import type { Axis } from './positions.js';

export function flipAxis({ paper, flip }: Print): Axis {
  return (flip === 'long') === paper.height >= paper.width ? 'upright' : 'level';
}

export function behind(area: Rect, axis: Axis, paper: Size): Rect {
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
  return into(behind(slot, axis, paper), axis === 'upright' ? -turn : 180 - turn);
}

/** How far a back's pattern runs past its piece, to cover a second side that prints off true. */
export function overrun({ bleed }: Print): number {
  return Math.max(6, bleed);
}

export interface Back {
  readonly slot: Slot;
  readonly drawing: Drawing;
  /** What runs past its edges, if it isn't bare there. */
  readonly overrun?: Drawing;
}

export function drawBacks(
  backs: readonly Back[],
  reach: number,
  gaps: Size,
  axis: Axis,
  paper: Size,
): Drawing {
  const placed = ({ slot, drawing }: Back) => group(backPlacement(slot, axis, paper), drawing);
  const ownPart = ({ slot }: Back) =>
    inset(
      behind(slot, axis, paper),
      -Math.min(reach, gaps.width / 2),
      -Math.min(reach, gaps.height / 2),
    );
  // Every overrun goes down first, so that none ends up over a neighbour or its bleed.
  return group(
    {},
    backs.map(({ slot, overrun: drawing }) => drawing && placed({ slot, drawing })),
    backs.map((back) => group({ clip: ownPart(back) }, placed(back))),
  );
}
