import type { Size } from '../base/lengths.js';
import { memoize } from '../base/memoize.js';
import type { Rect, Placement, Point } from './drawing.js';

/** Far below what paper can show, and far above rounding error: eight inches must fit eight inches. */
export const TOLERANCE = 1e-6;

export const ORIGIN: Point = { x: 0, y: 0 };

export function rect(x: number, y: number, width: number, height: number): Rect {
  return { x, y, width, height };
}

export function rectOf({ width, height }: Size): Rect {
  return rect(0, 0, width, height);
}

export function square(side: number): Size {
  return { width: side, height: side };
}

export function centredOn({ x, y }: Point, { width, height }: Size): Rect {
  return rect(x - width / 2, y - height / 2, width, height);
}

/** The next panel of a net, down or along. */
export function below(above: Rect, height: number): Rect {
  return { ...above, y: above.y + above.height, height };
}

export function after(before: Rect, width: number): Rect {
  return { ...before, x: before.x + before.width, width };
}

/** Makes its value once for each size. */
export function perSize<Value>(make: (size: Size) => Value): (size: Size) => Value {
  const made = memoize((width: number) => memoize((height: number) => make({ width, height })));
  return ({ width, height }) => made(width)(height);
}

export function inset({ x, y, width, height }: Rect, sides: number, ends = sides): Rect {
  return rect(x + sides, y + ends, width - 2 * sides, height - 2 * ends);
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function turnedSize({ width, height }: Size): Size {
  return { width: height, height: width };
}

export function timesIn(room: number, length: number): number {
  return Math.max(0, Math.floor(room / length + TOLERANCE));
}

export function overlap(a: Rect, b: Rect): boolean {
  const apart = (start: number, end: number) => start >= end - TOLERANCE;
  return !(
    apart(a.x, b.x + b.width) ||
    apart(b.x, a.x + a.width) ||
    apart(a.y, b.y + b.height) ||
    apart(b.y, a.y + a.height)
  );
}

export function isWithin(inner: Rect, outer: Rect, grace = TOLERANCE): boolean {
  return (
    inner.x >= outer.x - grace &&
    inner.y >= outer.y - grace &&
    inner.x + inner.width <= outer.x + outer.width + grace &&
    inner.y + inner.height <= outer.y + outer.height + grace
  );
}

/** The part of `area` that lies in `bounds`. */
export function within(area: Rect, bounds: Rect): Rect {
  const x = Math.max(area.x, bounds.x);
  const y = Math.max(area.y, bounds.y);
  const right = Math.min(area.x + area.width, bounds.x + bounds.width);
  const bottom = Math.min(area.y + area.height, bounds.y + bounds.height);
  return rect(x, y, right - x, bottom - y);
}

/** Places a drawing that starts at the origin so that, once turned, it fills `slot`. */
export function into({ x, y, width, height }: Rect, turn: number): Placement {
  const quarters = (turn / 90 + 4) % 4;
  return {
    x: quarters === 1 || quarters === 2 ? x + width : x,
    y: quarters >= 2 ? y + height : y,
    turn: quarters * 90,
  };
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return range(Math.ceil(items.length / size)).map((at) => items.slice(at * size, (at + 1) * size));
}

/** The smallest share that still takes no more parts than `most` at a time would. */
export function evenShare(count: number, most: number): number {
  return Math.ceil(count / Math.ceil(count / most));
}
