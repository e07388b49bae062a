import type { Print } from '../deck/print-keys.js';
import type { Box } from '../drawing/drawing.js';
import { TOLERANCE } from '../drawing/geometry.js';
import type { Segment } from '../drawing/shapes.js';

const CORNER_LENGTH = 3;

/** A stretch of a line that lies `at` some distance across the sheet. */
interface Stretch {
  readonly at: number;
  readonly from: number;
  to: number;
}

/** The edges of the pieces. An edge that two share is drawn once, as part of one long line. */
export function cutMarks(pieces: readonly Box[], marks: Print['marks']): Segment[] {
  if (marks === 'none') return [];
  const edge = (at: number, from: number, length: number): Stretch[] => {
    const to = from + length;
    const corner = Math.min(CORNER_LENGTH, length / 6);
    if (marks === 'lines') return [{ at, from, to }];
    return [
      { at, from, to: from + corner },
      { at, from: to - corner, to },
    ];
  };
  const level = pieces.flatMap(({ x, y, width, height }) => [
    ...edge(y, x, width),
    ...edge(y + height, x, width),
  ]);
  const upright = pieces.flatMap(({ x, y, width, height }) => [
    ...edge(x, y, height),
    ...edge(x + width, y, height),
  ]);
  return [
    ...joined(level).map(({ at, from, to }): Segment => [from, at, to, at]),
    ...joined(upright).map(({ at, from, to }): Segment => [at, from, at, to]),
  ];
}

function joined(stretches: readonly Stretch[]): Stretch[] {
  const isSameLine = (a: Stretch, b: Stretch) => Math.abs(a.at - b.at) < TOLERANCE;
  const whole: Stretch[] = [];
  for (const stretch of stretches.toSorted((a, b) =>
    isSameLine(a, b) ? a.from - b.from : a.at - b.at,
  )) {
    const last = whole.at(-1);
    if (last && isSameLine(last, stretch) && stretch.from < last.to + TOLERANCE)
      last.to = Math.max(last.to, stretch.to);
    else whole.push({ ...stretch });
  }
  return whole;
}
