// Every design is drawn from the left. For writing that runs from the right, it is reflected here.
import type { Spot } from '../drawing/artwork.js';
import { group, type Rect, type Drawing, type Drawings } from '../drawing/drawing.js';
import { extentOf } from '../drawing/glyphs.js';

/** A way to run across something `width` wide. */
export interface Direction {
  /** Text, photos and stamps change places, and keep their look. */
  readonly draw: (...drawings: Drawings[]) => Drawings;
  readonly spot: (spot: Spot) => Spot;
}

export function directionOver(width: number, isFromRight: boolean): Direction {
  if (!isFromRight) return { draw: (...drawings) => drawings, spot: (spot) => spot };
  return {
    draw: (...drawings) => group({ x: width }, reflected(group({}, drawings))),
    spot: (spot) => ({ ...spot, x: width - spot.x }),
  };
}

/** As they stand from left to right. */
export function inOrder<Item>(items: readonly Item[], isFromRight: boolean): readonly Item[] {
  return isFromRight ? items.toReversed() : items;
}

/** In the line x = 0. */
function reflected(drawing: Drawing): Drawing {
  if (drawing.kind === 'path') return group({ isFlipped: true }, drawing);
  if (drawing.kind === 'text') {
    const { left, right } = extentOf(drawing.glyphs);
    return { ...drawing, x: -drawing.x - (left + right) * drawing.size };
  }
  if (drawing.kind !== 'group')
    return group({ x: reflectedRect(drawing.box).x - drawing.box.x }, drawing);
  const { x = 0, y, turn = 0, scale, isFlipped, clip } = drawing;
  return {
    kind: 'group',
    x: -x,
    y,
    turn: -turn,
    scale,
    isFlipped,
    clip: clip && reflectedRect(clip),
    // Not kept, as the group may be one that is drawn on demand.
    get children() {
      return drawing.children.map(reflected);
    },
  };
}

function reflectedRect(area: Rect): Rect {
  return { ...area, x: -area.x - area.width };
}
