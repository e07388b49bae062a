// The back of a card or a tile: small petals all over, with no frame and no right way up.
import { WHITE, group, stamp, type Drawing, type Size } from './drawing.js';
import { box, boxOf, inset, range } from './geometry.js';
import { circle, path, rectangle, svg } from './shapes.js';
import type { Theme } from './theme.js';

const REPEAT = 4.7;

/** A whole number of repeats fits each side, so all backs are the same and they run together. */
export function backPattern(size: Size, reach: number, theme: Theme): Drawing {
  const across = Math.round(size.width / REPEAT);
  const down = Math.round(size.height / REPEAT);
  const width = size.width / across;
  const height = size.height / down;
  const x = width / 2;
  const y = height / 2;
  const petals = [
    [0, 0],
    [width, 0],
    [0, height],
    [width, height],
  ].map(([cornerX = 0, cornerY = 0]) => {
    const nearX = cornerX + (x - cornerX) * 0.16;
    const nearY = cornerY + (y - cornerY) * 0.16;
    const farX = cornerX + (x - cornerX) * 0.84;
    const farY = cornerY + (y - cornerY) * 0.84;
    return svg`M${x} ${cornerY}Q${nearX} ${nearY} ${cornerX} ${y}Q${farX} ${farY} ${x} ${cornerY}Z`;
  });
  const hue = theme.hue('blue');
  const cell = stamp(
    inset(box(0, 0, width, height), -0.2),
    path(petals.join(''), { ...theme.solid(hue, 0.2), round: true }),
    circle({ x, y }, 0.45, { fill: hue.strong }),
  );

  const extra = Math.ceil(reach / Math.min(width, height));
  const repeats = (count: number) => range(count + 2 * extra).map((at) => at - extra);
  const whole = inset(boxOf(size), -reach);
  const row = stamp(
    box(whole.x, -0.2, whole.width, height + 0.4),
    repeats(across).map((at) => group({ x: at * width }, cell)),
  );
  return stamp(
    whole,
    rectangle(whole, { fill: WHITE }),
    repeats(down).map((at) => group({ y: at * height }, row)),
  );
}
