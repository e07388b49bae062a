import type { Size } from '../base/lengths.js';
import { memoize } from '../base/memoize.js';
import type { Spot } from '../drawing/artwork.js';
import { ORIGIN, centredOn, square } from '../drawing/boxes.js';
import { WHITE, group, stamp, type Drawing } from '../drawing/drawing.js';
import { circle } from '../drawing/shapes.js';
import { label } from '../type/text.js';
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
  const style = {
    type: theme.bold,
    size: 3.1,
    colour: onBadge,
    align: 'centre',
  } as const;
  const disc = stamp(
    centredOn(ORIGIN, square(2 * RADIUS)),
    circle(ORIGIN, RADIUS - 0.1, paint),
    label(theme.words.number(set), centredOn(ORIGIN, { width: 3, height: 2.4 }), style),
  );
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
