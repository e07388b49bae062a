// What the word and grid examples share.
import { group, type Drawing, type Paint, type Size } from '../../drawing/drawing.js';
import { box, boxOf, inset } from '../../drawing/geometry.js';
import { wrap } from '../../drawing/line-breaks.js';
import { rectangle } from '../../drawing/shapes.js';
import { LEADING, label } from '../../drawing/text.js';
import type { Theme } from '../../drawing/theme.js';

export const GAP = 3;

const CAPTION = 3.3;

export function framed(piece: Drawing, size: Size, paint: Paint): Drawing {
  return group(
    {},
    rectangle(inset(boxOf(size), (paint.weight ?? 0) / 2), paint, size.width * 0.08),
    piece,
  );
}

export function captionOf(caption: string | undefined, width: number, theme: Theme) {
  const pen = { type: theme.regular, size: CAPTION, colour: theme.soft, align: 'centre' } as const;
  const rows = caption ? wrap(caption, width, pen) : [];
  const step = CAPTION * LEADING;
  return {
    height: rows.length * step,
    drawing: rows.map((row, at) => label(row, box(0, at * step, width, step), pen)),
  };
}
