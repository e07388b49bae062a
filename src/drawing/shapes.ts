import type { Rect, Paint, Path, Point } from './drawing.js';
import { distance } from './geometry.js';

/** How far a Bézier handle reaches, as a share of the radius, to draw a quarter circle. */
const KAPPA = 0.5523;

export type Segment = readonly [x1: number, y1: number, x2: number, y2: number];

/** Path data with its numbers rounded: svg`M${x} ${y}`. */
export function svg(parts: TemplateStringsArray, ...numbers: number[]): string {
  return parts.reduce(
    (data, part, at) => data + Math.round((numbers[at - 1] ?? 0) * 1e4) / 1e4 + part,
  );
}

export function path(data: string, paint: Paint): Path {
  return { kind: 'path', data, ...paint };
}

export function lines(segments: readonly Segment[], paint: Paint): Path {
  return path(segments.map(([x1, y1, x2, y2]) => svg`M${x1} ${y1}L${x2} ${y2}`).join(''), paint);
}

export function line(x1: number, y1: number, x2: number, y2: number, paint: Paint): Path {
  return lines([[x1, y1, x2, y2]], paint);
}

function through(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => svg`${x} ${y}`).join('L')}`;
}

export function polyline(points: readonly Point[], paint: Paint): Path {
  return path(through(points), paint);
}

export function polygon(points: readonly Point[], paint: Paint): Path {
  return path(`${through(points)}Z`, paint);
}

/** Each corner is rounded by its own `radius`, or by as much as its sides allow. */
export function roundedPolygon(
  corners: readonly (Point & { radius: number })[],
  paint: Paint,
): Path {
  const curves = corners.map((corner, at) => {
    const before = corners.at(at - 1) ?? corner;
    const after = corners[(at + 1) % corners.length] ?? corner;
    const radius = Math.min(
      corner.radius,
      distance(corner, before) / 2,
      distance(corner, after) / 2,
    );
    const towards = (other: Point, reach: number) => {
      const share = reach / (distance(corner, other) || 1);
      return svg`${corner.x + (other.x - corner.x) * share} ${corner.y + (other.y - corner.y) * share}`;
    };
    const handle = radius * (1 - KAPPA);
    const curve = `C${towards(before, handle)} ${towards(after, handle)} ${towards(after, radius)}`;
    return towards(before, radius) + (radius > 0 ? curve : '');
  });
  return path(`M${curves.join('L')}Z`, paint);
}

export function rectangle({ x, y, width, height }: Rect, paint: Paint, radius = 0): Path {
  const right = x + width;
  const bottom = y + height;
  if (radius === 0) return path(svg`M${x} ${y}H${right}V${bottom}H${x}Z`, paint);
  const r = Math.min(radius, width / 2, height / 2);
  const k = r * (1 - KAPPA);
  return path(
    svg`M${x + r} ${y}H${right - r}C${right - k} ${y} ${right} ${y + k} ${right} ${y + r}` +
      svg`V${bottom - r}C${right} ${bottom - k} ${right - k} ${bottom} ${right - r} ${bottom}` +
      svg`H${x + r}C${x + k} ${bottom} ${x} ${bottom - k} ${x} ${bottom - r}` +
      svg`V${y + r}C${x} ${y + k} ${x + k} ${y} ${x + r} ${y}Z`,
    paint,
  );
}

export function circle({ x, y }: Point, radius: number, paint: Paint): Path {
  return rectangle(
    { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius },
    paint,
    radius,
  );
}
