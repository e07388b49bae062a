// Small numbered pictures of how to make something.
import { bottomOf, inColumns, topOf } from '../drawing/boxes.js';
import { group, type Rect, type Drawings, type Point } from '../drawing/drawing.js';
import { inset } from '../drawing/geometry.js';
import { inOrder } from './mirror.js';
import { path, polygon, svg } from '../drawing/shapes.js';
import { heading } from '../type/text.js';
import type { Theme } from '../theme/theme.js';

export interface Step {
  readonly caption: string;
  draw(area: Rect): Drawings;
}

const CAPTION = 4.6;

/** Side by side, each over its number and its caption. */
export function inSteps(steps: readonly Step[], area: Rect, theme: Theme): Drawings {
  const style = { type: theme.regular, size: 2.9, colour: theme.ink, align: 'centre' } as const;
  const { isFromRight, number } = theme.words;
  return inColumns(area, inOrder(steps, isFromRight), { gap: 2 }).map(({ item, area: column }) => [
    item.draw(inset(topOf(column, column.height - CAPTION), 0.5)),
    heading(
      steps.length > 1 ? `${number(steps.indexOf(item) + 1)}. ${item.caption}` : item.caption,
      bottomOf(column, CAPTION),
      style,
    ),
  ]);
}

/** Curves towards `via` on its way. */
export function arrow(from: Point, via: Point, to: Point, theme: Theme): Drawings {
  const colour = theme.hue('red').strong;
  const turn = Math.round((Math.atan2(to.y - via.y, to.x - via.x) * 180) / Math.PI);
  return [
    path(svg`M${from.x} ${from.y}Q${via.x} ${via.y} ${to.x} ${to.y}`, {
      stroke: colour,
      weight: 0.35,
      round: true,
    }),
    group(
      { ...to, turn },
      polygon(
        [
          { x: 0.9, y: 0 },
          { x: -1, y: 0.9 },
          { x: -1, y: -0.9 },
        ],
        { fill: colour },
      ),
    ),
  ];
}
