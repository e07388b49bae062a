// A tally gate: four pickets and a stroke across, dotted so that it can be traced.
import type { Size } from '../../base/lengths.js';
import { grid, shared, stack, type Box } from '../../boxes/index.js';
import type { Drawing, Paint } from '../../drawing/drawing.js';
import { evenShare, range } from '../../drawing/geometry.js';
import { lines, type Segment } from '../../drawing/shapes.js';
import type { Hue } from '../../theme/hue.js';
import type { Theme } from '../../theme/theme.js';

/** The place of one gate: a smaller one is too fiddly for a crayon, a larger one only odd. */
export const CELL = { least: 19, most: 48 };

/** The rows and columns that give the largest gates, with full rows where that costs little. */
export function gridFor(
  count: number,
  area: Size,
): { columns: number; rows: number; cell: number } {
  const grids = range(count).map((at) => {
    const columns = at + 1;
    const rows = Math.ceil(count / columns);
    const cell = Math.min(area.width / columns, area.height / rows, CELL.most);
    return {
      columns,
      rows,
      cell,
      merit: cell >= CELL.least && columns * rows === count ? cell * 1.25 : cell,
    };
  });
  return grids.reduce((best, one) => (one.merit >= best.merit ? one : best));
}

/** `count` gates, as large as `places` of them could be in that room. */
export function gatesIn(room: Size, count: number, places: number, hue: Hue, theme: Theme): Box {
  const { columns: most, rows, cell } = gridFor(places, room);
  // Even rows, so that thirteen gates don't leave one on its own.
  const columns = evenShare(places, most);
  const paint = { stroke: hue.strong, weight: theme.weights.dots };
  const gate = {
    ...shared({ draw: (size) => dotted(strokes(size), paint) }, theme),
    width: Math.min(room.width / columns, cell * 1.2) * 0.86,
    height: Math.min(room.height / rows, cell * 1.25) * 0.8,
  };
  return grid({ columns, rows }, Array<Box>(count).fill(stack({}, gate)));
}

export function strokes({ width, height }: Size): Segment[] {
  const pickets = range(4).map((at): Segment => [
    width * (0.2 + at * 0.2),
    0,
    width * (0.2 + at * 0.2),
    height,
  ]);
  return [...pickets, [0, height * 0.8, width, height * 0.2]];
}

/** Each stroke starts and ends on a dot. */
function dotted(segments: readonly Segment[], paint: Paint): Drawing[] {
  return segments.map((segment) => {
    const length = Math.hypot(segment[2] - segment[0], segment[3] - segment[1]);
    const gap = length / Math.round(length / 1.5) - 0.002;
    return lines([segment], { ...paint, dash: [0.001, gap], round: true });
  });
}
