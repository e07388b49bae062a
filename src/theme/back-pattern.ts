// The back of a card or a tile: stars and crosses all over, with no frame and no right way up.
import type { Size } from '../base/lengths.js';
import { WHITE, group, stamp, type Drawing, type Point } from '../drawing/drawing.js';
import { rect, rectOf, inset, range } from '../drawing/geometry.js';
import type { Hue } from './hue.js';
import { circle, polygon, rectangle } from '../drawing/shapes.js';
import type { Theme } from './theme.js';

const REPEAT = 7.8;
/** From the middle of two crossed squares to where their sides meet, as a share of their corners'. */
const NOTCH = 0.765;

/**
 * It runs `reach` past every edge. A whole number of repeats fits each side, so all backs are the
 * same and they run together.
 */
export function backPattern(size: Size, reach: number, hue: Hue, theme: Theme): Drawing {
  const across = Math.max(2, Math.round(size.width / REPEAT));
  const down = Math.max(2, Math.round(size.height / REPEAT));
  const width = size.width / across;
  const height = size.height / down;
  const cell = repeatOf({ width, height }, hue, theme);

  const extra = Math.ceil(reach / Math.min(width, height));
  const repeats = (count: number) => range(count + 2 * extra).map((at) => at - extra);
  const whole = inset(rectOf(size), -reach);
  const row = stamp(
    rect(whole.x, -height / 2, whole.width, 2 * height),
    repeats(across + 1).map((at) => group({ x: at * width }, cell)),
  );
  return stamp(
    whole,
    rectangle(whole, { fill: hue.mid ?? WHITE }),
    repeats(down + 1).map((at) => group({ y: at * height }, row)),
  );
}

/** A star that touches its neighbours, and a smaller one in the cross at its top left. */
function repeatOf({ width, height }: Size, hue: Hue, theme: Theme): Drawing {
  const middle = { x: width / 2, y: height / 2 };
  const star = ({ x, y }: Point, points: number, outer: number, inner: number) =>
    range(2 * points).map((at) => {
      const angle = (at * Math.PI) / points;
      const share = (at % 2 === 0 ? outer : inner) / 2;
      return { x: x + Math.cos(angle) * share * width, y: y + Math.sin(angle) * share * height };
    });
  const line = { stroke: hue.strong, weight: 0.18, round: true };
  const solid = { ...line, fill: hue.badge };
  return stamp(
    rect(-width / 2, -height / 2, 2 * width, 2 * height),
    polygon(star(middle, 8, 1, NOTCH), solid),
    polygon(star(middle, 8, 0.66, 0.3), {
      fill: WHITE,
      stroke: hue.onBadge,
      weight: 0.1,
      round: true,
    }),
    circle(middle, width * 0.07, theme.solid(hue, 0.15)),
    polygon(star({ x: 0, y: 0 }, 4, 0.5, 0.17), solid),
  );
}
