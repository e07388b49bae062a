// Gives every box of a tree its place.
import type { Rect } from '../drawing/drawing.js';
import { rect, rectOf, turnedSize } from '../drawing/geometry.js';
import type { Theme } from '../theme/theme.js';
import { ALIGNED } from '../type/text.js';
import type { Box, Space } from './box.js';
import { edgesOf, lengthIn, shareOut, type Side } from './measure.js';

export interface Placed {
  readonly box: Box;
  /** Inside its margin. */
  readonly area: Rect;
  /** Inside its padding. In a box that is turned, this and the children are from its own corner. */
  readonly inner: Rect;
  readonly children: readonly Placed[];
}

/** `settled` is the side that a row or a column has chosen for it. */
export function place(box: Box, room: Rect, theme: Theme, settled?: Side): Placed {
  const { at = '', turn } = box;
  const width = settled === 'width' ? room.width : lengthIn(box, 'width', room, theme);
  const height = settled === 'height' ? room.height : lengthIn(box, 'height', room, theme);
  const across = at.endsWith('start') ? 0 : at.endsWith('end') ? 1 : 0.5;
  const down = at.startsWith('top') ? 0 : at.startsWith('bottom') ? 1 : 0.5;
  const x = room.x + (room.width - width) * across;
  const y = room.y + (room.height - height) * down;
  const area = inside(rect(x, y, width, height), box.margin);
  const inner = inside(turn ? rectOf(turn % 180 ? turnedSize(area) : area) : area, box.padding);
  return { box, area, inner, children: childrenOf(box, inner, theme) };
}

function childrenOf(box: Box, inner: Rect, theme: Theme): Placed[] {
  const children = box.row ?? box.column;
  if (!children) return box.stack?.map((one) => place(one, inner, theme)) ?? [];
  const { x, y, width, height } = inner;
  const { side, gap, lengths, spare } = shareOut(box, inner, theme);
  let along = spare * ALIGNED[box.align ?? 'centre'];
  return children.map((child, at) => {
    const length = lengths[at] ?? 0;
    const room = box.row ? rect(x + along, y, length, height) : rect(x, y + along, width, length);
    along += length + gap;
    return place(child, room, theme, side);
  });
}

function inside(area: Rect, space: Space | undefined): Rect {
  if (!space) return area;
  const { start, top, width, height } = edgesOf(space);
  return rect(
    area.x + Math.min(start, area.width),
    area.y + Math.min(top, area.height),
    Math.max(0, area.width - width),
    Math.max(0, area.height - height),
  );
}
