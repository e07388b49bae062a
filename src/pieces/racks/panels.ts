import { below, rect } from '../../drawing/geometry.js';

/** Each tile has this much more than its width, and each end of the rack as much again. */
export const PLAY = 1;

/**
 * The panels, in the order that they are folded. The glue panel lies inside on the base with its
 * edge in the back corner, so it needs no mark on the unprinted side. With the back and the slope
 * it makes a rigid triangle; the rest of the base is the ledge.
 */
export function rackPanels(tile: number, holds: number) {
  const height = tile * 1.15;
  const behind = tile * 0.4;
  const inFront = tile * 0.56;
  const ledge = tile * 0.2;
  const width = holds * (tile + PLAY) + 2 * PLAY;
  const depths = {
    lip: Math.max(3.5, tile * 0.2),
    base: behind + inFront + ledge,
    back: Math.hypot(behind, height),
    slope: Math.hypot(inFront, height),
    glue: behind + inFront,
  };
  const lip = rect(0, 0, width, depths.lip);
  const base = below(lip, depths.base);
  const back = below(base, depths.back);
  const slope = below(back, depths.slope);
  return { lip, base, back, slope, glue: below(slope, depths.glue) };
}

export type Panels = ReturnType<typeof rackPanels>;
