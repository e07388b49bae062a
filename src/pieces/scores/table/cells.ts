// The kinds of cell that score sheets share.
import { centredOn, square } from '../../../drawing/boxes.js';
import { WHITE } from '../../../drawing/drawing.js';
import { centreOf } from '../../../drawing/geometry.js';
import { rectangle } from '../../../drawing/shapes.js';
import { symbol } from '../../../drawing/symbols.js';
import type { Cell } from './model.js';

export const CELLS = {
  /** Three figures, or four small ones. */
  number: { width: 12, share: 1 },
  /** Four figures, under a short name. */
  score: { width: 15, share: 1 },
  total: { width: 14, share: 1, isTotal: true },
  word: { width: 32, share: 4 },
  tick: {
    width: 9,
    share: 1,
    draw(area, { strong }) {
      const side = Math.min(10, 1.5 + 0.42 * Math.min(area.width, area.height));
      const paint = { fill: WHITE, stroke: strong, weight: 0.25 };
      return rectangle(centredOn(centreOf(area), square(side)), paint, side * 0.2);
    },
  },
  star: {
    width: 9,
    share: 1,
    draw(area, { strong }) {
      const size = Math.min(area.width, area.height) * 0.78;
      const paint = { fill: WHITE, stroke: strong, weight: 0.18 + size * 0.014 };
      return symbol('star', centreOf(area), size, paint);
    },
  },
} satisfies Record<string, Cell>;
