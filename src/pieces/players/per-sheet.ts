// Halves and quarters of a page, to be cut apart.
import type { Size } from '../../base/lengths.js';
import { inGrid } from '../../drawing/boxes.js';
import { cutPaint } from '../../theme/craft-lines.js';
import { rect } from '../../drawing/geometry.js';
import { lines, type Segment } from '../../drawing/shapes.js';
import type { Theme } from '../../theme/theme.js';
import type { Print } from '../../settings/print-keys.js';

/** Between two, with the cut down its middle. */
const GUTTER = 10;

/** Two share the page's longer side. */
export function sharesOf({ width, height }: Size, count: Print['perSheet'], theme: Theme) {
  const columns = count === 4 || (count === 2 && width > height) ? 2 : 1;
  const rows = count / columns;
  const cells = inGrid(rect(0, 0, width + GUTTER, height + GUTTER), columns, rows);
  const cuts: Segment[] = [];
  if (columns > 1) cuts.push([width / 2, 0, width / 2, height]);
  if (rows > 1) cuts.push([0, height / 2, width, height / 2]);
  return {
    size: { width: (width + GUTTER) / columns - GUTTER, height: (height + GUTTER) / rows - GUTTER },
    corners: cells.map(({ x, y }) => ({ x, y })),
    cuts: count > 1 && lines(cuts, cutPaint(theme)),
  };
}
