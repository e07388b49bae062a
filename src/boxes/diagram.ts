// Small numbered pictures of how to make something.
import { group, type Drawings, type Point } from '../drawing/drawing.js';
import { path, polygon, svg } from '../drawing/shapes.js';
import type { Theme } from '../theme/theme.js';
import { column, row, type Box } from './box.js';

export interface Step {
  readonly caption: string;
  readonly draw: Box['draw'];
}

/** Side by side, each over its number and its caption. */
export function inSteps(steps: readonly Step[], { words }: Theme): Box {
  const boxes = steps.map(({ caption, draw }, at) => {
    const text = steps.length > 1 ? `${words.number(at + 1)}. ${caption}` : caption;
    return column({ isFromRight: false }, { draw, padding: 0.5 }, { text, size: 2.9, height: 4.6 });
  });
  return row({ gap: 2, isFromRight: words.isFromRight }, boxes);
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
