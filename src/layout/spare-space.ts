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
  return spaces.toSorted((a, b) => b.width * b.height - a.width * a.height);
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
