// The flat shape of a die: a cross of six squares, with a tab for each of the seven edges that open.
import { rect } from '../../drawing/geometry.js';
import type { Segment } from '../../drawing/shapes.js';

/** The top square has no tab, so that it closes last, as a lid. */
export function dieNet(side: number) {
  const tab = Math.max(5, Math.min(12, side * 0.19));
  const [a, b, c, d] = [side, 2 * side, 3 * side, 4 * side];
  const at = (column: number, row: number) => rect(column * side, row * side, side, side);
  const across = (x: number, y: number) => rect(x + tab, y, side - 2 * tab, tab);
  const down = (x: number, y: number) => rect(x, y + tab, tab, side - 2 * tab);
  // From the top, down the right. The left is the same, reflected.
  // prettier-ignore
  const right = [
    [b, 0], [b, a], [b + tab, a - tab], [c - tab, a - tab], [c, a], [c, b], [c - tab, b + tab], [b + tab, b + tab],
    [b, b], [b, c], [b + tab, c + tab], [b + tab, d - tab], [b, d], [b - tab, d + tab],
  ].map(([x = 0, y = 0]) => ({ x, y }));
  return {
    size: { width: c, height: d + tab },
    // The first is opposite the last once it is folded, as 1 is opposite 6, and so on inwards.
    squares: [at(1, 1), at(1, 0), at(0, 1), at(2, 1), at(1, 2), at(1, 3)],
    outline: [...right, ...right.map(({ x, y }) => ({ x: c - x, y })).toReversed()],
    // Of the cross, with their tabs.
    bars: [rect(0, a - tab, c, side + 2 * tab), rect(a - tab, 0, side + 2 * tab, d + tab)],
    // prettier-ignore
    folds: [
      [0, a, c, a], [0, b, c, b], [a, c, b, c], [a, d, b, d],
      [a, a, a, b], [b, a, b, b], [a, c, a, d], [b, c, b, d],
    ] satisfies Segment[],
    // The part of each that takes glue.
    tabs: [
      ...[0, b].flatMap((x) => [across(x, a - tab), across(x, b)]),
      down(a - tab, c),
      down(b, c),
      across(a, d),
    ],
  };
}
