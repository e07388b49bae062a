// Placements as matrices, for following a drawing down through its groups.
import type { Placement, Rect } from './drawing.js';
import { centreOf, centredOn } from './geometry.js';

/** In the order of PDF and SVG: x' = ax + cy + e, and y' = bx + dy + f. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

export function isMoved({ x, y, turn, scale = 1, isFlipped }: Placement): boolean {
  return Boolean(x || y || turn || isFlipped) || scale !== 1;
}

export function matrixOf({ x = 0, y = 0, turn = 0, scale = 1, isFlipped }: Placement): Matrix {
  const cos = Math.cos((turn * Math.PI) / 180) * scale;
  const sin = Math.sin((turn * Math.PI) / 180) * scale;
  return isFlipped ? [-cos, -sin, -sin, cos, x, y] : [cos, sin, -sin, cos, x, y];
}

/** `inner` first, then `outer`. */
export function combined(outer: Matrix, [a, b, c, d, e, f]: Matrix): Matrix {
  const [A, B, C, D, E, F] = outer;
  return [
    A * a + C * b,
    B * a + D * b,
    A * c + C * d,
    B * c + D * d,
    A * e + C * f + E,
    B * e + D * f + F,
  ];
}

/** The upright box round `area` once it is moved. */
export function movedRect([a, b, c, d, e, f]: Matrix, area: Rect): Rect {
  const { x, y } = centreOf(area);
  return centredOn(
    { x: a * x + c * y + e, y: b * x + d * y + f },
    {
      width: Math.abs(a) * area.width + Math.abs(c) * area.height,
      height: Math.abs(b) * area.width + Math.abs(d) * area.height,
    },
  );
}
