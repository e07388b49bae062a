// Puts each back behind its own front: the places are mirrored, and the artwork is not.
import type { Size } from '../base/lengths.js';
import type { Finishing } from '../drawing/artwork.js';
import { group, type Rect, type Drawing, type Placement } from '../drawing/drawing.js';
import { TOLERANCE, inset, into, rect } from '../drawing/geometry.js';
import type { Print } from '../settings/print-keys.js';
import type { Axis } from './packer.js';
import type { Slot } from './packing.js';

/** Backs of the faces' own are printed unless the run says otherwise. */
export function hasBacks({ designs }: Finishing, { backs }: Print): boolean {
  return backs ? backs !== 'none' : designs.some(({ back }) => back);
}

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

/** With `partUsed`, a stock's block of places, nothing runs over those that are left empty. */
export function drawBacks(
  backs: readonly Back[],
  reach: number,
  gaps: Size,
  axis: Axis,
  paper: Size,
  partUsed?: Rect,
): Drawing {
  const placed = ({ slot, drawing }: Back) => group(backPlacement(slot, axis, paper), drawing);
  const [across, down] = [Math.min(reach, gaps.width / 2), Math.min(reach, gaps.height / 2)];
  const ownPart = ({ slot }: Back) => inset(behind(slot, axis, paper), -across, -down);
  const outwards = ({ x, y, width, height }: Slot, block: Rect) => {
    const past = (beyond: number, within: number) => (beyond > TOLERANCE ? within : reach);
    const [left, top] = [past(x - block.x, across), past(y - block.y, down)];
    const right = past(block.x + block.width - x - width, across);
    const bottom = past(block.y + block.height - y - height, down);
    return behind(
      rect(x - left, y - top, left + width + right, top + height + bottom),
      axis,
      paper,
    );
  };
  const overrunOf = ({ slot, overrun: drawing }: Back) => {
    const whole = drawing && placed({ slot, drawing });
    return whole && partUsed ? group({ clip: outwards(slot, partUsed) }, whole) : whole;
  };
  // Every overrun goes down first, so that none ends up over a neighbour or its bleed.
  return group(
    {},
    backs.map(overrunOf),
    backs.map((back) => group({ clip: ownPart(back) }, placed(back))),
  );
}
