import type { Spot } from '../drawing/artwork.js';
import { group, stamp, type Drawing } from '../drawing/drawing.js';
import { box } from '../drawing/geometry.js';
import { circle } from '../drawing/shapes.js';
import { label } from '../drawing/text.js';
import { WHITE, nthHue, type Theme } from '../drawing/theme.js';

const RADIUS = 2;

/** A set's number in a ring of its own colour, so that it is never taken for a value. */
export function setMark(set: number, theme: Theme): (spot: Spot) => Drawing {
  const { strong } = nthHue(theme, set - 1);
  const paint = { fill: theme.isLowInk ? WHITE : strong, stroke: strong, weight: 0.2 };
  const pen = {
    type: theme.bold,
    size: 3.1,
    colour: theme.isLowInk ? strong : WHITE,
    align: 'centre',
  } as const;
  const mark = stamp(
    box(-RADIUS, -RADIUS, 2 * RADIUS, 2 * RADIUS),
    circle({ x: 0, y: 0 }, RADIUS - 0.1, paint),
    label(String(set), box(-1.5, -1.2, 3, 2.4), pen),
  );
  return ({ x, y, radius }) => group({ x, y, scale: radius / RADIUS }, mark);
}
