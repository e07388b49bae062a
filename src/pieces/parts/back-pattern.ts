// The back of a card or a tile: small petals all over, with no frame and no right way up.
import { BLEED } from '../../drawing/artwork.js';
import { group, stamp, type Drawing, type Size } from '../../drawing/drawing.js';
import { box, boxOf, inset, range } from '../../drawing/geometry.js';
import { circle, path, rectangle, svg } from '../../drawing/shapes.js';
import { WHITE, type Style } from '../../drawing/style.js';

const REPEAT = 4.7;

/** A whole number of repeats fits each side, so all backs are the same and they run together. */
export function backPattern(size: Size, style: Style): Drawing {
  const [across, down] = [Math.round(size.width / REPEAT), Math.round(size.height / REPEAT)];
  const [width, height] = [size.width / across, size.height / down];
  const [x, y] = [width / 2, height / 2];
  const petals = [
    [0, 0],
    [width, 0],
    [0, height],
    [width, height],
  ].map(([cornerX = 0, cornerY = 0]) => {
    const [nearX, nearY] = [cornerX + (x - cornerX) * 0.16, cornerY + (y - cornerY) * 0.16];
    const [farX, farY] = [cornerX + (x - cornerX) * 0.84, cornerY + (y - cornerY) * 0.84];
    return svg`M${x} ${cornerY}Q${nearX} ${nearY} ${cornerX} ${y}Q${farX} ${farY} ${x} ${cornerY}Z`;
  });
  const { strong } = style.hue('blue');
  const cell = stamp(
    inset(box(0, 0, width, height), -0.2),
    path(
      petals.join(''),
      style.isLowInk ? { stroke: strong, weight: 0.2, round: true } : { fill: strong },
    ),
    circle({ x, y }, 0.45, { fill: strong }),
  );

  const extra = Math.ceil(BLEED / Math.min(width, height));
  const repeats = (count: number) => range(count + 2 * extra).map((at) => at - extra);
  const whole = inset(boxOf(size), -BLEED);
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
