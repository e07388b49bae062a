import { asArt, cutPaint } from '../theme/craft-lines.js';
import { WHITE, type Rect, type Drawings } from '../drawing/drawing.js';
import { TOLERANCE } from '../drawing/geometry.js';
import { lines, path, rectangle, svg, type Segment } from '../drawing/shapes.js';
import type { Theme } from '../theme/theme.js';
import type { Print } from '../settings/print-keys.js';

type Marks = NonNullable<Print['marks']>;

const CORNER_LENGTH = 3;
/** So that a cut which is a little wide still takes a crop mark away. */
const HALO = 0.1;
const CROP_OFFSET = 0.7;

/** A stretch of a line that lies `at` some distance across the sheet. */
interface Stretch {
  readonly at: number;
  readonly from: number;
  to: number;
}

/** Where the whole lines aren't printed they are still there, unseen, for a cutter. */
export function drawCuts(
  pieces: readonly Rect[],
  marks: Marks,
  radius: number,
  theme: Theme,
  bleed = 0,
): Drawings {
  const whole = outlinesOf(pieces, radius);
  if (marks === 'lines') return path(whole, cutPaint(theme));
  const paint = asArt(cutPaint(theme));
  if (marks === 'corners' && bleed > 0)
    return [
      path(whole, { role: 'cut' }),
      lines(
        pieces.flatMap((one) => cropMarks(one, bleed)),
        paint,
      ),
    ];
  const corners = () =>
    radius > 0
      ? path(pieces.map((piece) => roundCorners(piece, radius)).join(''), paint)
      : lines(cutMarks(pieces, 'corners'), paint);
  return [path(whole, { role: 'cut' }), marks === 'corners' && corners()];
}

/** Round pieces each have a closed outline, which a cutter follows in one pass. */
function outlinesOf(pieces: readonly Rect[], radius: number): string {
  return radius > 0
    ? pieces.map((piece) => rectangle(piece, {}, radius).data).join('')
    : lines(cutMarks(pieces, 'lines'), {}).data;
}

/** A white edge for the cuts, which would be lost on a dark ground. */
export function haloOf(pieces: readonly Rect[], radius: number, theme: Theme): Drawings {
  const { weight = 0 } = cutPaint(theme);
  return path(outlinesOf(pieces, radius), { stroke: WHITE, weight: weight + 2 * HALO });
}

/** They point at each corner from within the bleed, which is cut away with them. */
function cropMarks({ x, y, width, height }: Rect, bleed: number): Segment[] {
  const near = Math.min(CROP_OFFSET, bleed / 3);
  const far = Math.min(bleed, near + CORNER_LENGTH);
  return [-1, 1].flatMap((across) =>
    [-1, 1].flatMap((down): Segment[] => {
      const [left, top] = [across < 0 ? x : x + width, down < 0 ? y : y + height];
      return [
        [left + across * near, top, left + across * far, top],
        [left, top + down * near, left, top + down * far],
      ];
    }),
  );
}

function roundCorners({ x, y, width, height }: Rect, r: number): string {
  const right = x + width;
  const bottom = y + height;
  const arc = svg`A${r} ${r} 0 0 1 `;
  return [
    svg`M${x} ${y + r}`,
    svg`${x + r} ${y}M${right - r} ${y}`,
    svg`${right} ${y + r}M${right} ${bottom - r}`,
    svg`${right - r} ${bottom}M${x + r} ${bottom}`,
    svg`${x} ${bottom - r}`,
  ].join(arc);
}

/** The edges of the pieces. An edge that two share is drawn once, as part of one long line. */
export function cutMarks(pieces: readonly Rect[], marks: 'lines' | 'corners'): Segment[] {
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
