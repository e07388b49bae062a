import type { Box } from '../drawing/drawing.js';
import { TOLERANCE, box, overlap } from '../drawing/geometry.js';

/** The largest empty rectangles of `area`, biggest first. They may overlap each other. */
export function spareSpaces(area: Box, taken: readonly Box[]): Box[] {
  let spaces = [area];
  for (const obstacle of taken) {
    spaces = spaces.flatMap((space) =>
      overlap(space, obstacle) ? around(obstacle, space) : [space],
    );
  }
  // Rounded, since JavaScript engines differ in the last digit and must break a tie alike.
  const areaOf = ({ width, height }: Box) => Math.round(width * height * 1000);
  return spaces.toSorted((a, b) => areaOf(b) - areaOf(a));
}

function around(obstacle: Box, space: Box): Box[] {
  const right = obstacle.x + obstacle.width;
  const bottom = obstacle.y + obstacle.height;
  return [
    box(space.x, bottom, space.width, space.y + space.height - bottom),
    box(right, space.y, space.x + space.width - right, space.height),
    box(space.x, space.y, space.width, obstacle.y - space.y),
    box(space.x, space.y, obstacle.x - space.x, space.height),
  ].filter(({ width, height }) => width > TOLERANCE && height > TOLERANCE);
}
