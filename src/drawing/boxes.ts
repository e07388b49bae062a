// Ways to get one box from another, so that a design can say where things go instead of adding up
// coordinates. "Start" and "end" follow the writing, which runs from the left.
import { sumOf } from '../base/arrays.js';
import type { Size } from '../base/lengths.js';
import type { Rect, Point } from './drawing.js';
import { rect, range } from './geometry.js';

export const ORIGIN: Point = { x: 0, y: 0 };

export function centredOn({ x, y }: Point, { width, height }: Size): Rect {
  return rect(x - width / 2, y - height / 2, width, height);
}

export function square(side: number): Size {
  return { width: side, height: side };
}

export function topOf(area: Rect, height: number): Rect {
  return { ...area, height };
}

export function bottomOf(area: Rect, height: number): Rect {
  return { ...area, y: area.y + area.height - height, height };
}

export function startOf(area: Rect, width: number): Rect {
  return { ...area, width };
}

export function endOf(area: Rect, width: number): Rect {
  return { ...area, x: area.x + area.width - width, width };
}

/** The next box down, as wide as `above`. */
export function below(above: Rect, height: number, gap = 0): Rect {
  return { ...above, y: above.y + above.height + gap, height };
}

/** The next box along, as tall as `before`. */
export function after(before: Rect, width: number): Rect {
  return { ...before, x: before.x + before.width, width };
}

/** A box for each item, side by side, as wide as its share of what the gaps leave. */
export function inColumns<Item>(
  area: Rect,
  items: readonly Item[],
  { gap = 0, shareOf = () => 1 }: { gap?: number; shareOf?: (item: Item) => number } = {},
): { item: Item; area: Rect }[] {
  const shares = sumOf(items, shareOf);
  const unit = (area.width - gap * (items.length - 1)) / shares;
  let { x } = area;
  return items.map((item) => {
    const column = { ...area, x, width: shareOf(item) * unit };
    x += column.width + gap;
    return { item, area: column };
  });
}

/** Equal cells, row by row. */
export function inGrid(area: Rect, columns: number, rows: number): Rect[] {
  const width = area.width / columns;
  const height = area.height / rows;
  return range(columns * rows).map((at) =>
    rect(
      area.x + (at % columns) * width,
      area.y + Math.floor(at / columns) * height,
      width,
      height,
    ),
  );
}
