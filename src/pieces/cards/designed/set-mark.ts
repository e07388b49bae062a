// Finds the number of the set a corner, as a design says nothing of it.
import { least } from 'd3-array';
import { sumOf } from '../../../base/arrays.js';
import type { Size } from '../../../base/lengths.js';
import type { Spot } from '../../../drawing/artwork.js';
import type { Rect } from '../../../drawing/drawing.js';
import { centredOn, inset, overlap, square, within } from '../../../drawing/geometry.js';

/** Between the number and any text. */
const AIR = 0.5;

const areaOf = ({ width, height }: Size) => Math.max(0, width) * Math.max(0, height);
const boundsOf = (spot: Spot) => centredOn(spot, square(2 * (spot.radius + AIR)));

/** The corner where it takes the least share of any of `rooms`. */
export function setMarkAmong(rooms: readonly Rect[], { width, height }: Size, clear: number): Spot {
  const radius = Math.min(2.4, Math.min(width, height) / 22);
  const near = clear + radius;
  const spots = [near, height - near].flatMap((y) =>
    [near, width - near].map((x) => ({ x, y, radius, isOnColour: true })),
  );
  const loss = (spot: Spot) =>
    sumOf(rooms, (room) => areaOf(within(room, boundsOf(spot))) / (areaOf(room) || 1));
  return least(spots, (spot) => Math.round(loss(spot) * 1e4)) ?? { x: near, y: near, radius };
}

/** The most that it leaves of a text's room. A text that is centred stays so, if that leaves it half. */
export function clearOf(spot: Spot, room: Rect): Rect {
  const taken = boundsOf(spot);
  if (!overlap(room, taken)) return room;
  const across = Math.min(taken.x + taken.width - room.x, room.x + room.width - taken.x);
  const down = Math.min(taken.y + taken.height - room.y, room.y + room.height - taken.y);
  const even = [inset(room, across, 0), inset(room, 0, down)];
  const isBefore = taken.x + taken.width - room.x === across;
  const isAbove = taken.y + taken.height - room.y === down;
  const uneven = [
    { ...room, x: room.x + (isBefore ? across : 0), width: Math.max(0, room.width - across) },
    { ...room, y: room.y + (isAbove ? down : 0), height: Math.max(0, room.height - down) },
  ];
  const largest = (some: Rect[]) => least(some, (one) => -areaOf(one)) ?? room;
  return areaOf(largest(even)) * 2 >= areaOf(room) ? largest(even) : largest(uneven);
}
