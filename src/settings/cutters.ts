// What cutting machines ask of a sheet. The figures are second-hand, and were not tried on a machine.
import { INCH, PAPERS, type Size } from '../base/lengths.js';
import { insideMargin, type Print } from './print-keys.js';
import { isSameSize } from './stock.js';

type Area = ReturnType<typeof insideMargin>;

export const CUTTER_NAMES = { silhouette: 'a Silhouette', cricut: 'a Cricut' };

/** Between pieces, so that each has a path of its own. In a picture, any less could join them. */
export const CUTTER_GAP = { usual: 2, least: 0.5 };

/** Between pieces that a machine may be cutting. */
export function gapOf({ gap, cutter }: Pick<Print, 'gap' | 'cutter'>): number {
  return gap === 0 && cutter ? CUTTER_GAP.usual : gap;
}

/** Silhouette Studio's own defaults. `inset` is to a mark's outer corner, and an arm's square stays empty. */
export const MARKS = { inset: 15.9, square: 5, arm: 20, thickness: 0.5 };

/** So that ink which spreads stays out of a mark's square. */
const CLEAR_OF_MARKS = 0.5;

/**
 * Cricut's area is 7.44 × 9.94 in on Letter and 7.2 × 10.62 in on A4, with notched corners. On
 * Letter, 0.68 in less each way is reported to be whole, so A4 is given as much less.
 */
const CRICUT_AREAS = [
  { paper: PAPERS.letter, width: 6.76 * INCH, height: 9.26 * INCH },
  { paper: PAPERS.a4, width: 6.52 * INCH, height: 9.94 * INCH },
];

export function cricutAreaOn(paper: Size): Size | undefined {
  return CRICUT_AREAS.find((one) => isSameSize(one.paper, paper));
}

/**
 * Rectangles that a machine can cut all of, the widest first. A Silhouette's also come with the
 * `frame` round both, which it can cut but for the corners.
 */
export function cutterRooms(print: Print): { whole: [Area, ...Area[]]; frame?: Area } {
  const { paper, margin, landscape, cutter } = print;
  if (cutter === 'cricut') {
    const { width, height } = cricutAreaOn(paper) ?? paper;
    const [x, y] = [(paper.width - width) / 2, (paper.height - height) / 2];
    return { whole: [{ x, y, width, height }] };
  }
  const inside = (sides: number, ends: number) =>
    insideMargin(print, {
      sides: Math.max(sides, margin.sides),
      ends: Math.max(ends, margin.ends),
    });
  const [near, far] = [MARKS.inset, MARKS.inset + MARKS.arm + CLEAR_OF_MARKS];
  const [short, narrow] = [inside(near, far), inside(far, near)];
  return { whole: landscape ? [narrow, short] : [short, narrow], frame: inside(near, near) };
}
