// Where the dots of a letter to trace lie: evenly along each stroke, and once only where it meets
// another or goes back over itself.
import { memoizeWeak } from '../../base/memoize.js';
import type { Point } from '../../drawing/drawing.js';
import { range } from '../../drawing/geometry.js';
import type { Letter } from './letters.js';
import { distanceTo, pointAlong, runsOf, startOf, type Run } from './strokes.js';

/** Thirteen to a capital, so that a stem has a dot on each of the lines. */
export const SPACING = { usual: 100 / 13, fine: 6 };
/** The nearest that a run comes to the dots of others, in spacings. */
const CLEAR = 0.82;
const STEM = 30;

/** A part of a run that nothing else covers, by its distances from the run's start. */
export interface Span {
  readonly run: Run;
  readonly from: number;
  readonly to: number;
  readonly dots: readonly Point[];
}

export const spansOf = memoizeWeak((letter: Letter): Span[] => {
  const runs = letter.flatMap((stroke) =>
    runsOf(stroke).map((run) => ({ run, spacing: SPACING[stroke.isFine ? 'fine' : 'usual'] })),
  );
  const spans: Span[] = [];
  // Stems go first, as it would show most if they were uneven.
  for (const { run, spacing } of runs.toSorted((a, b) => rankOf(a.run) - rankOf(b.run))) {
    const start = run.isStraight ? [] : letter.slice(0, 1).map(startOf);
    spans.push(...freeSpans(run, [...start, ...spans.flatMap(({ dots }) => dots)], spacing));
  }
  return spans;
});

/** Straight lines, then curves that start as a stem, as the tail of g does, and then the rest. */
function rankOf(run: Run): number {
  const drop = pointAlong(run, STEM).y - pointAlong(run, 0).y;
  return run.isStraight ? 0 : drop > STEM - 0.1 ? 1 : 2;
}

function freeSpans(run: Run, taken: readonly Point[], spacing: number): Span[] {
  const { points, length } = run;
  const step = length / (points.length - 1 || 1);
  const clear = spacing * CLEAR;
  const ends: { from: number; to: number }[] = [];
  let wasFree = false;
  // A loop, as of 6 or 8, comes back to its own start.
  const behind: Point[] = [];
  for (const [at, point] of points.entries()) {
    const passed = run.isStraight || at % 3 ? undefined : points[at - Math.ceil(2 * spacing)];
    if (passed) behind.push(passed);
    const isFree = distanceTo(taken, point) >= clear && distanceTo(behind, point) >= clear;
    const last = ends.at(-1);
    if (isFree && wasFree && last) last.to = at * step;
    else if (isFree) ends.push({ from: at * step, to: at * step });
    wasFree = isFree;
  }
  // Where it meets something, it starts a whole spacing from that.
  const slack = Math.max(0, spacing - clear - 0.5);
  return ends.map((free) => {
    const room = (free.to - free.from) / 2;
    const from = free.from + (free.from > 0 ? Math.min(slack, room) : 0);
    const to = free.to - (free.to < length - step / 2 ? Math.min(slack, room) : 0);
    const parts = Math.floor((to - from) / spacing + 0.35);
    // A lone dot belongs on the free end.
    const lone = free.from === 0 ? 0 : to >= length - step / 2 ? length : (from + to) / 2;
    const along =
      parts > 0 ? range(parts + 1).map((at) => from + ((to - from) * at) / parts) : [lone];
    return { run, from, to, dots: along.map((one) => pointAlong(run, one)) };
  });
}
