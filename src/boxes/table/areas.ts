// Where a heading's words and its figure go in its cell, for measuring and for drawing alike.
import type { Rect } from '../../drawing/drawing.js';
import { after, below, centreOf, centredOn, inset } from '../../drawing/geometry.js';
import { lengthOf, type Heading, type Part, type Row } from './model.js';

/** Between a heading and its lines. */
export const PADDING = { row: 2, column: 0.8, ends: 0.5 };

/** A row's figure stands before its words. */
export function besideFigure({ figure }: Heading, cell: Rect): { figure: Rect; words: Rect } {
  const inner = inset(cell, PADDING.row, PADDING.ends);
  const width = Math.min(figure?.width ?? figure?.size ?? 0, inner.width / 2);
  const height = Math.min(figure?.size ?? 0, width, inner.height - 2);
  const isWide = width > (figure?.size ?? 0);
  const taken = figure ? width + PADDING.row : 0;
  return {
    figure: centredOn(centreOf({ ...inner, width }), { width: isWide ? width : height, height }),
    words: after({ ...inner, width: taken }, inner.width - taken),
  };
}

/** A column's stands over them. */
export function underFigure({ figure }: Heading, cell: Rect): { figure: Rect; words: Rect } {
  const inner = inset(cell, PADDING.column, 2 * PADDING.ends);
  const top = { ...inner, height: figure?.size ?? 0 };
  return { figure: top, words: below(top, inner.height - top.height) };
}

/** How far a row's heading reaches across. */
export function reachOf({ kind }: Row, { side, blocks }: Pick<Part, 'side' | 'blocks'>): number {
  const columns = blocks.flatMap((one) => one.columns);
  const under = columns.findIndex(({ item }) => item === blocks[0]?.block.totalsUnder);
  const count = { heading: columns.length, total: Math.max(0, under) };
  return side + lengthOf(columns.slice(0, kind ? count[kind] : 0));
}
