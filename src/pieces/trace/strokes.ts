// The geometry of a pen's stroke: straight lines and true arcs, in hundredths of a capital's height.
import svgpath from 'svgpath';
import { memoizeWeak } from '../../base/memoize.js';
import type { Point } from '../../drawing/drawing.js';
import { TOLERANCE, distance, range } from '../../drawing/geometry.js';
import { svg } from '../../drawing/shapes.js';

/** The handwriting lines, from the top down. Small letters reach the middle one, and tails the last. */
export const LINE = { top: 0, middle: 46, base: 100, tail: 140 };

/** Its angles are degrees anticlockwise from three o'clock, so a pen that goes to a larger one turns that way. */
type Arc = readonly [x: number, y: number, across: number, down: number, from: number, to: number];

/** The pen goes straight to a point, or straight to the start of an arc and then round it. */
export type Step = readonly [x: number, y: number] | Arc;

export interface Stroke {
  /** With one point, it is a dot. */
  readonly steps: readonly Step[];
  /** It is part of an accent, and is drawn finer. */
  readonly isFine?: boolean;
}

/** A part of a stroke from one corner to the next, as points that are close together and evenly spaced. */
export interface Run {
  readonly points: readonly Point[];
  readonly length: number;
  readonly isStraight: boolean;
}

/** A sharper turn than this, in degrees, is a corner. */
const CORNER = 30;
const RADIANS = Math.PI / 180;

export function movedBy(steps: readonly Step[], right: number, down: number): Step[] {
  return steps.map((step) =>
    step.length === 2
      ? [step[0] + right, step[1] + down]
      : [step[0] + right, step[1] + down, step[2], step[3], step[4], step[5]],
  );
}

/** The points of a step, at most `degrees` apart. */
function pointsOf(step: Step, degrees: number): Point[] {
  if (step.length === 2) return [{ x: step[0], y: step[1] }];
  const [x, y, across, down, from, to] = step;
  const parts = Math.ceil(Math.abs(to - from) / degrees);
  return range(parts + 1).map((part) => {
    const angle = (from + ((to - from) * part) / parts) * RADIANS;
    return { x: x + across * Math.cos(angle), y: y - down * Math.sin(angle) };
  });
}

/** SVG path data. A dot is a line too short to see, whose round ends make it. */
export function pathOf({ steps }: Stroke): string {
  const parts = steps.flatMap((step) =>
    pointsOf(step, 180).map(({ x, y }, at) =>
      step.length === 2 || at === 0
        ? svg`L${x} ${y}`
        : svg`A${step[2]} ${step[3]} 0 0 ${Number(step[5] < step[4])} ${x} ${y}`,
    ),
  );
  const data = `M${parts.join('').slice(1)}${parts.length === 1 ? 'h.01' : ''}`;
  return svgpath(data).abs().unarc().round(2).toString();
}

export const runsOf = memoizeWeak(({ steps }: Stroke): Run[] => {
  const all = steps.flatMap((step) => pointsOf(step, 6));
  const points = all.filter((point, at) => at === 0 || distance(point, all[at - 1] ?? point) > 0.5);
  const runs: Point[][] = [[]];
  for (const [at, point] of points.entries()) {
    runs.at(-1)?.push(point);
    const [before, after] = [points[at - 1], points[at + 1]];
    const turn = before && after ? headingOf(point, after) - headingOf(before, point) : 0;
    if (Math.cos(turn) < Math.cos(CORNER * RADIANS)) runs.push([point]);
  }
  return runs.map(evenly);
});

export function startOf(stroke: Stroke): Point {
  return runsOf(stroke)[0]?.points[0] ?? { x: 0, y: 0 };
}

export function pointsIn(strokes: readonly Stroke[]): Point[] {
  return strokes.flatMap(runsOf).flatMap(({ points }) => points);
}

/** Every fourth of its points, and its corners: enough to keep clear of it. */
export const outlineOf = memoizeWeak((stroke: Stroke) =>
  runsOf(stroke).flatMap(({ points }) =>
    points.filter((_, at) => at % 4 === 0 || at === points.length - 1),
  ),
);

/** How far the nearest of them is. A plain loop, as every letter asks this thousands of times. */
export function distanceTo(points: readonly Point[], { x, y }: Point): number {
  let least = Infinity;
  for (const one of points) least = Math.min(least, (one.x - x) ** 2 + (one.y - y) ** 2);
  return Math.sqrt(least);
}

/** In radians, clockwise on the paper. */
export function headingOf(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** `along` is its distance from the run's start. */
export function pointAlong({ points, length }: Run, along: number): Point {
  const place = (Math.max(0, Math.min(length, along)) / (length || 1)) * (points.length - 1);
  const from = points[Math.floor(place)] ?? { x: 0, y: 0 };
  return between(from, points[Math.ceil(place)] ?? from, place % 1);
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** About one unit apart. */
function evenly(corners: readonly Point[]): Run {
  let length = 0;
  const legs = corners.slice(1).map((to, at) => {
    const from = corners[at] ?? to;
    return { from, to, start: length, end: (length += distance(from, to)) };
  });
  const parts = Math.ceil(length);
  const points: Point[] = [];
  for (const { from, to, start, end } of legs) {
    for (let along; (along = (points.length * length) / parts) < end - TOLERANCE;)
      points.push(between(from, to, (along - start) / (end - start)));
  }
  return { points: [...points, ...corners.slice(-1)], length, isStraight: legs.length <= 1 };
}
