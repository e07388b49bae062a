import { group, type Drawing } from './drawing.js';
import { range } from './geometry.js';
import { lines, type Segment } from './shapes.js';

const WEIGHT = 0.15;

/** Runs right from the origin, with ticks hanging below it: one each millimetre, `tallest` each ten. */
export function ruler(length: number, tallest: number, colour: string): Drawing {
  const ticks = range(length + 1).map((at): Segment => {
    const share = at % 10 === 0 ? 1 : at % 5 === 0 ? 0.65 : 0.35;
    return [at, 0, at, tallest * share];
  });
  return group({}, lines([[0, 0, length, 0], ...ticks], { stroke: colour, weight: WEIGHT }));
}
