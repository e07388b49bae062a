// Where a model letter has its arrows, and the numbers of its strokes.
import { greatest } from 'd3-array';
import { sumOf } from '../../base/arrays.js';
import { memoizeWeak } from '../../base/memoize.js';
import type { Point } from '../../drawing/drawing.js';
import { distance, range } from '../../drawing/geometry.js';
import { spansOf } from './dots.js';
import type { Letter } from './letters.js';
import {
  headingOf,
  pointAlong,
  distanceTo,
  outlineOf,
  runsOf,
  startOf,
  type Run,
  type Stroke,
} from './strokes.js';

/** Of a model's stroke, which its arrow runs in. */
export const WEIGHT = { usual: 13, fine: 9 };
/** The em of a number on the smallest letters. It always has room for that. */
export const LARGEST_NUMBER = 21.2;
/** In ems, from a number's middle to its edge. */
export const NUMBER_RADIUS = 0.4;

/** The first that suits is taken. */
const ARROW_LENGTHS = [44, 34, 54, 23];
const SHORTEST_ARROW = 16;
const LONG_CURVE = 165;
const DIRECTIONS = 16;

export const weightOf = ({ isFine }: Stroke) => WEIGHT[isFine ? 'fine' : 'usual'];

/** One from the start of a stroke, one after each of its corners, and one more on a long curve. Each is its points, from tail to tip. */
export function arrowsOf(stroke: Stroke, letter: Letter): Point[][] {
  const others = [startOf(stroke), ...letter.filter((one) => one !== stroke).flatMap(outlineOf)];
  const arrow = (run: Run, tail: number, room: number) => {
    const lengths = ARROW_LENGTHS.map((length) => Math.min(length, room));
    // A head on a crossing could be either stroke's.
    const isClear = (length: number) =>
      distanceTo(others, pointAlong(run, tail + length)) > WEIGHT.usual * 0.8;
    const length = lengths.find(isClear) ?? lengths[0] ?? 0;
    const parts = run.isStraight ? 1 : Math.ceil(length / 3);
    return range(parts + 1).map((part) => pointAlong(run, tail + (length * part) / parts));
  };
  return runsOf(stroke).flatMap((run, at) => {
    const spans = spansOf(letter).filter((span) => span.run === run);
    const { from = 0, to = 0 } = greatest(spans, (span) => span.to - span.from) ?? {};
    const tail = at === 0 ? 0 : Math.max(from, weightOf(stroke) * 0.7);
    const room = at === 0 ? run.length * (run.length > 30 ? 0.72 : 0.9) : (to - tail) * 0.95;
    return [
      ...(room >= (at === 0 ? 1 : SHORTEST_ARROW) ? [arrow(run, tail, room)] : []),
      ...(sumOf(spans, (span) => span.to - span.from) > LONG_CURVE
        ? [arrow(run, run.length * 0.62, run.length * 0.3)]
        : []),
    ];
  });
}

/** A number stands off from a point of its stroke. */
export interface Label {
  readonly stroke: Stroke;
  readonly from: Point;
  readonly heading: number;
}

export function centreOfNumber({ stroke, from, heading }: Label, size: number): Point {
  const reach = weightOf(stroke) / 2 + 1.8 + size * NUMBER_RADIUS;
  return { x: from.x + reach * Math.cos(heading), y: from.y + reach * Math.sin(heading) };
}

/** Each is as near its stroke's start as it can be, while it is clear of the rest and plainly that stroke's. */
export const labelsOf = memoizeWeak((letter: Letter): Label[] => {
  const radius = LARGEST_NUMBER * NUMBER_RADIUS;
  const placed: Point[] = [];
  return letter.flatMap((stroke) => {
    const [run] = runsOf(stroke);
    if (!run) return [];
    const start = startOf(stroke);
    const ahead = run.length > 0 ? headingOf(start, pointAlong(run, 3)) : Math.PI / 2;
    // Where two strokes start together, each has its number further along.
    const isShared = letter.some((one) => one !== stroke && distance(startOf(one), start) < 5);
    const options = [
      ...range(isShared ? 0 : DIRECTIONS).map((at) => ({
        along: 0,
        turn: (at * 2 * Math.PI) / DIRECTIONS,
      })),
      ...[9, 18, 27, 36].flatMap((along) =>
        [-1, 1].map((side) => ({ along, turn: (side * Math.PI) / 2 })),
      ),
    ].map(({ along, turn }) => {
      const label = { stroke, from: pointAlong(run, along), heading: ahead + turn };
      const centre = centreOfNumber(label, LARGEST_NUMBER);
      // Another stroke must be well further off than its own, or the number could be that one's.
      const faults =
        sumOf(letter, (one) => {
          const gap = distanceTo(outlineOf(one), centre) - radius - weightOf(one) / 2;
          return 10 * Math.max(0, 1 - gap) + (one === stroke ? 0 : 1.5 * Math.max(0, 7 - gap));
        }) +
        10 * Math.max(0, 2.5 * radius - distanceTo(placed, centre));
      // Over a letter it takes no room from the next.
      const awkward = along * 0.25 + 2.5 * (1 + Math.sin(label.heading)) + (1 + Math.cos(turn));
      return { label, centre, cost: awkward + faults };
    });
    const best = greatest(options, ({ cost }) => -cost);
    if (best) placed.push(best.centre);
    return best?.label ?? [];
  });
});
