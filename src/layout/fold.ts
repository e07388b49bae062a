// The fold between fronts and their backs. It runs down a bare lane, so the pattern can't hide it.
import { foldPaint } from '../theme/craft-lines.js';
import { group, type Rect, type Drawing } from '../drawing/drawing.js';
import { rect, centreOf } from '../drawing/geometry.js';
import { line, polygon } from '../drawing/shapes.js';
import type { Theme } from '../theme/theme.js';
import type { Positions } from './packer.js';

type Fold = NonNullable<Positions['fold']>;

/** Of the gutter, the lane takes this share. The rest is pattern, for a fold that is a little off. */
const LANE = 0.55;

function halfPast(area: Rect, { axis }: Fold, clear: number): Rect {
  const { x, y } = centreOf(area);
  return axis === 'upright'
    ? { ...area, x: x + clear, width: area.width / 2 - clear }
    : { ...area, y: y + clear, height: area.height / 2 - clear };
}

/** Where the backs may be printed. */
export function backHalf(area: Rect, fold: Fold, bleed: number): Rect {
  return halfPast(area, fold, Math.max(1, (fold.gutter - bleed) * LANE));
}

export function crease(area: Rect, fold: Fold): Rect {
  const { x, y, width, height } = halfPast(area, fold, 0);
  return fold.axis === 'upright' ? rect(x - 0.4, y, 0.8, height) : rect(x, y - 0.4, width, 0.8);
}

/** With an arrowhead at each end. */
export function foldLine(area: Rect, { axis }: Fold, theme: Theme): Drawing {
  const half = (axis === 'upright' ? area.height : area.width) / 2;
  const arrowhead = polygon(
    [
      { x: -half, y: -0.9 },
      { x: 3.5 - half, y: 0 },
      { x: -half, y: 0.9 },
    ],
    { fill: theme.ink },
  );
  return group(
    { ...centreOf(area), turn: axis === 'upright' ? 90 : 0 },
    line(-half, 0, half, 0, {
      ...foldPaint(theme),
      stroke: theme.ink,
      weight: 0.35,
      dash: [3, 1.6],
    }),
    arrowhead,
    group({ turn: 180 }, arrowhead),
  );
}
