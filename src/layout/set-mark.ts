import type { Size } from '../base/lengths.js';
import { memoize } from '../base/memoize.js';
import { drawIn, type Box } from '../boxes/index.js';
import type { Spot } from '../drawing/artwork.js';
import { WHITE, group, stamp, type Drawing } from '../drawing/drawing.js';
import { ORIGIN, centredOn, square } from '../drawing/geometry.js';
import { circle } from '../drawing/shapes.js';
import { nthHue, type Theme } from '../theme/theme.js';
import type { Sheet } from './sheet.js';

const RADIUS = 2;

/** A set's number in a ring of its own colour, so that it is never taken for a value. */
export function markerFor(
  set: number,
  paper: Size,
  theme: Theme,
): (spots: Sheet['setMarks']) => Drawing {
  const { strong, badge, onBadge } = nthHue(theme, set - 1);
  const paint = { fill: badge, stroke: strong, weight: 0.2 };
  const text = theme.words.number(set);
  const number: Box = { text, style: 'label', size: 3.1, colour: onBadge };
  const ring = { ...number, margin: 0.1, padding: [0.7, 0.4], paint, radius: RADIUS };
  const area = centredOn(ORIGIN, square(2 * RADIUS));
  const disc = stamp(area, drawIn(area, ring, theme));
  const mark = { ...disc, isOverprint: true };
  const halo = circle(ORIGIN, RADIUS + 0.35, { fill: WHITE });
  const markAt = memoize(({ x, y, radius, isOnColour }: Spot) =>
    group({ x, y, scale: radius / RADIUS }, isOnColour && halo, mark),
  );
  return memoize((spots) =>
    stamp(
      paper,
      spots.map(({ spot, placement }) => group(placement, markAt(spot))),
    ),
  );
}
