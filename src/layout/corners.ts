// Round corners, and the art that has to keep inside them.
import { fitError, msg, setting } from '../base/diagnostics.js';
import { formatLength } from '../base/format.js';
import type { Size } from '../base/lengths.js';
import { lazy } from '../base/memoize.js';
import type { Cutouts } from '../drawing/artwork.js';
import { group, type Drawing } from '../drawing/drawing.js';
import { TOLERANCE } from '../drawing/geometry.js';
import type { Print } from '../settings/print-keys.js';

export function radiusOf({ size, finishing }: Cutouts, print: Print): number {
  if (!finishing) return 0;
  const most = Math.min(size.width, size.height) / 2;
  if (print.radius <= most + TOLERANCE) return print.radius;
  const message = `corners of ${formatLength(print.radius)} can't fit a piece of ${formatLength(size)}`;
  throw fitError(message, msg`make ${setting('print.radius')} smaller`);
}

/** Where the corners are rounder than its design allows for, what is printed draws in towards the middle. */
export function withinCorners(art: Cutouts, print: Print): Cutouts {
  const { size, outlines, finishing, setMark } = art;
  const radius = radiusOf(art, print);
  if (!finishing?.safeRadius || radius <= finishing.safeRadius) return art;
  const scale = scaleWithin(size, radius, finishing.safeRadius);
  const towardsMiddle = ({ width, height }: Size) => ({
    x: (width * (1 - scale)) / 2,
    y: (height * (1 - scale)) / 2,
  });
  const drawnIn = (drawing: Drawing, own: Size) => group({ ...towardsMiddle(own), scale }, drawing);
  let first = 0;
  const designs = finishing.designs.map((design) => {
    const own = outlines?.[first] ?? size;
    const { front, back, copies } = design;
    first += copies;
    return {
      ...design,
      front: drawnIn(front, own),
      back: back && lazy(() => drawnIn(back(), own)),
    };
  });
  const { x, y } = towardsMiddle(size);
  return {
    ...art,
    fronts: designs.flatMap(({ front, copies }) => Array<Drawing>(copies).fill(front)),
    finishing: { ...finishing, designs },
    setMark: {
      ...setMark,
      x: x + setMark.x * scale,
      y: y + setMark.y * scale,
      radius: setMark.radius * scale,
    },
  };
}

/** The largest at which the same shape, with corners of `safe`, lies inside the cut. */
function scaleWithin({ width, height }: Size, radius: number, safe: number): number {
  const beyond = (side: number, scale: number) =>
    Math.max(0, (side / 2 - safe) * scale - (side / 2 - radius));
  let scale = 1;
  while (Math.hypot(beyond(width, scale), beyond(height, scale)) + safe * scale > radius)
    scale -= 0.01;
  return scale;
}
