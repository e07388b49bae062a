// Lines that are for a pencil.
import { bottomOf } from '../../drawing/boxes.js';
import type { Rect, Drawing, Drawings } from '../../drawing/drawing.js';
import { line } from '../../drawing/shapes.js';
import { label } from '../../type/text.js';
import type { Theme } from '../../theme/theme.js';

/** Along the bottom of the area. */
export function writingLine({ x, y, width, height }: Rect, theme: Theme): Drawing {
  return line(x, y + height, x + width, y + height, { stroke: theme.rule, weight: 0.25 });
}

/** Stands before a writing line, and says what it is for. */
export function caption(text: string, area: Rect, theme: Theme): Drawings {
  return label(text, bottomOf(area, 4.6), {
    type: theme.regular,
    size: 3.5,
    colour: theme.soft,
    align: 'right',
  });
}
