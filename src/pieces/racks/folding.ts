// The rack from its end as it is rolled up. It is printed on the base, where it ends up underneath.
import { arrow, inSteps, type Step } from '../../boxes/diagram.js';
import { drawIn } from '../../boxes/index.js';
import type { Drawings, Point, Rect } from '../../drawing/drawing.js';
import { centreOf, inset } from '../../drawing/geometry.js';
import { polyline } from '../../drawing/shapes.js';
import type { Theme } from '../../theme/theme.js';
import { RACK_WORDS } from './keys.js';
import type { Panels } from './panels.js';

const STEP_WIDTH = 42;
const LOWEST = 11;

export function foldingSteps(panels: Panels, tile: number, theme: Theme): Drawings {
  const words = theme.words.with(RACK_WORDS);
  const step = (caption: string, share: number): Step => ({
    caption,
    draw: (area) => endView(panels, share, tile, area, theme),
  });
  const room = inset(panels.base, 1.5);
  const all = [
    step(words.say('rackCrease'), 0.3),
    step(words.say('rackRoll'), 0.78),
    step(words.say('rackPress'), 1),
  ];
  const steps = room.width >= 3 * (STEP_WIDTH - 12) ? all : [step(words.say('rackEnd'), 1)];
  if (room.height < LOWEST || room.width < 20) return [];
  const width = Math.min(room.width, steps.length * STEP_WIDTH);
  return drawIn(room, { ...inSteps(steps, theme), width }, theme);
}

/** The tip of the lip, each fold, and the edge of the glue panel, with every fold `share` done. */
function profile({ lip, base, back, slope, glue }: Panels, share: number): Point[] {
  const angleFacing = (side: Rect, a: Rect, b: Rect) =>
    Math.acos((a.height ** 2 + b.height ** 2 - side.height ** 2) / (2 * a.height * b.height));
  const folds = [
    { length: back.height, angle: angleFacing(slope, back, glue) },
    { length: slope.height, angle: angleFacing(glue, back, slope) },
    { length: glue.height, angle: angleFacing(back, slope, glue) },
  ];
  const lift = (share * Math.PI) / 2;
  let end = { x: 0, y: 0 };
  let heading = Math.PI;
  const rolled = folds.map(({ length, angle }) => {
    heading += (Math.PI - angle) * share;
    end = { x: end.x + Math.cos(heading) * length, y: end.y + Math.sin(heading) * length };
    return end;
  });
  const tip = { x: base.height + Math.cos(lift) * lip.height, y: -Math.sin(lift) * lip.height };
  return [tip, { x: base.height, y: 0 }, { x: 0, y: 0 }, ...rolled];
}

function endView(panels: Panels, share: number, tile: number, area: Rect, theme: Theme): Drawings {
  const points = profile(panels, share);
  const xs = points.map(({ x }) => x);
  const width = Math.max(...xs) - Math.min(...xs);
  const height = -Math.min(...points.map(({ y }) => y));
  const scale = Math.min((area.width - 8) / width, (area.height - 1) / height);
  const left = centreOf(area).x - (width / 2 + Math.min(...xs)) * scale;
  const placed = ({ x, y }: Point, up = 0) => ({
    x: left + x * scale,
    y: area.y + area.height - 0.5 + y * scale - up,
  });

  const isDone = share === 1;
  const paper = points.slice(0, -1).map((point) => placed(point));
  const glued = points.slice(-2).map((point) => placed(point, isDone ? 0.7 : 0));
  const edge = glued[1] ?? area;
  const foot = { x: panels.base.height - 1, y: -1 };
  const top = { x: panels.base.height - tile * 0.56, y: -tile * 0.86 };
  const corner = placed({ x: 0, y: 0 }, 1.6);
  return [
    polyline(paper, { stroke: theme.ink, weight: 0.35, round: true }),
    polyline(glued, { stroke: theme.soft, weight: 1.1, dash: [0.2, 0.4] }),
    isDone &&
      polyline([placed(foot), placed(top)], {
        stroke: theme.hue('blue').strong,
        weight: 1,
        round: true,
      }),
    share < 0.5 &&
      arrow(
        { x: edge.x + 2, y: edge.y + 0.5 },
        { x: edge.x + 8, y: edge.y },
        { x: edge.x + 10, y: edge.y + 5 },
        theme,
      ),
    !isDone &&
      share > 0.5 &&
      arrow(
        { x: edge.x - 1, y: edge.y + 1 },
        { x: (edge.x + corner.x) / 2 + 1, y: corner.y },
        { x: corner.x + 2, y: corner.y },
        theme,
      ),
  ];
}
