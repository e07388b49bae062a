// Every design is drawn from the left. For writing that runs from the right, it is reflected here.
import { group, type Drawing, type Drawings, type Rect } from './drawing.js';
import { extentOf } from './glyphs.js';

/** In the middle of `area`. Text, photos and stamps change places, and keep their look. */
export function mirrored(drawings: Drawings, { x, width }: Rect): Drawing {
  return group({ x: 2 * x + width }, reflected(group({}, drawings)));
}

export function mirroredRect(part: Rect, area: Pick<Rect, 'x' | 'width'> = { x: 0, width: 0 }) {
  return { ...part, x: 2 * area.x + area.width - part.x - part.width };
}

/** In the line x = 0. */
function reflected(drawing: Drawing): Drawing {
  if (drawing.kind === 'path') return group({ isFlipped: true }, drawing);
  if (drawing.kind === 'text') {
    const { left, right } = extentOf(drawing.glyphs);
    return { ...drawing, x: -drawing.x - (left + right) * drawing.size };
  }
  if (drawing.kind !== 'group')
    return group({ x: mirroredRect(drawing.box).x - drawing.box.x }, drawing);
  const { x = 0, y, turn = 0, scale, isFlipped, clip, clipRadius } = drawing;
  return {
    kind: 'group',
    x: -x,
    y,
    turn: -turn,
    scale,
    isFlipped,
    clip: clip && mirroredRect(clip),
    clipRadius,
    // Not kept, as the group may be one that is drawn on demand.
    get children() {
      return drawing.children.map(reflected);
    },
  };
}
