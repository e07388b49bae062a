// The kinds of cell that score sheets share.
import { sign } from '../../boxes/index.js';
import type { Cell } from '../../boxes/table/model.js';
import { WHITE } from '../../drawing/drawing.js';
import { square } from '../../drawing/geometry.js';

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
    holds({ strong }, { width, height }) {
      const side = Math.min(10, 1.5 + 0.42 * Math.min(width, height));
      const paint = { fill: WHITE, stroke: strong, weight: 0.25 };
      return { ...square(side), paint, radius: side * 0.2 };
    },
  },
  star: {
    width: 9,
    share: 1,
    holds({ strong }, { width, height }) {
      const size = Math.min(width, height) * 0.78;
      return sign('star', { fill: WHITE, stroke: strong, weight: 0.18 + size * 0.014 }, { size });
    },
  },
} satisfies Record<string, Cell>;
