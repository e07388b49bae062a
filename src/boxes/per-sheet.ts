// Halves and quarters of a page, to be cut apart.
import type { Size } from '../base/lengths.js';
import { lines, type Segment } from '../drawing/shapes.js';
import { cutPaint } from '../theme/craft-lines.js';
import type { Theme } from '../theme/theme.js';
import { grid, stack, type Box } from './box.js';
import { render } from './render.js';

/** Between two, with the cut down its middle. */
const GUTTER = 10;

/** Two share the page's longer side. */
export function sharesOf(page: Size, count: 1 | 2 | 4, theme: Theme) {
  const { width, height } = page;
  const columns = count === 4 || (count === 2 && width > height) ? 2 : 1;
  const rows = count / columns;
  const cuts: Segment[] = [];
  if (columns > 1) cuts.push([width / 2, 0, width / 2, height]);
  if (rows > 1) cuts.push([0, height / 2, width, height / 2]);
  return {
    size: { width: (width + GUTTER) / columns - GUTTER, height: (height + GUTTER) / rows - GUTTER },
    pageOf: (boxes: readonly Box[]) => {
      const cells = boxes.map((box) => ({ isFromRight: theme.words.isFromRight, ...box }));
      const cut = count > 1 && { draw: () => lines(cuts, cutPaint(theme)) };
      const all = stack({ isFromRight: false }, grid({ columns, rows, gap: GUTTER }, cells), cut);
      return render(all, page, theme);
    },
  };
}
