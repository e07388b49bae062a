// Where sheets lie on the desk, in CSS pixels. Thousands can't all be mounted, so only those in view are.
import { range } from 'd3-array';
import type { Size } from '../../base/lengths.js';

const GAP = 20;
const CAPTION = 30;
const MOST_ABREAST = 4;
/** Browsers scroll no further than about this. */
const LONGEST = 15_000_000;

export interface View extends Size {
  readonly left: number;
  readonly top: number;
  /** On a phone the sheets lie in one row, so that the page can still be scrolled past them. */
  readonly isRow: boolean;
}

export function deskLayout(paper: Size, count: number, view: View, zoom: number) {
  const shape = paper.height / paper.width;
  const across = view.width - GAP;
  const wholeInView = Math.min(across - GAP, (view.height - 2 * GAP - CAPTION) / shape);
  const filling = (view.width / view.height) * (shape > 1 ? Math.SQRT2 : Math.SQRT1_2);
  const abreast = Math.min(count, MOST_ABREAST, Math.max(1, Math.round(filling)));
  const fitting = view.isRow
    ? Math.min(0.48 * view.width, 320 / shape)
    : Math.min(wholeInView, across / abreast - GAP);
  const longest = LONGEST / count / Math.max(1, shape) - GAP - CAPTION;
  const width = Math.floor(Math.max(40, Math.min(fitting * zoom, longest)));
  const sheet = { width, height: Math.round(width * shape) };

  const pitch = { x: width + GAP, y: sheet.height + CAPTION + GAP / 2 };
  const columns = view.isRow ? count : Math.min(count, Math.max(1, Math.floor(across / pitch.x)));
  const rows = Math.ceil(count / columns);
  const whole = { width: columns * pitch.x + GAP, height: rows * pitch.y + GAP / 2 };
  const inView = visible(view.top, view.height, pitch.y, rows).flatMap((row) =>
    visible(view.left, view.width, pitch.x, columns).map((column) => ({
      at: row * columns + column,
      left: GAP + column * pitch.x,
      top: GAP + row * pitch.y,
    })),
  );
  return { sheet, whole, inView: inView.filter(({ at }) => at < count) };
}

/** A sheet that is the other way up from the rest is shown whole in its place. */
export function fittedIn(place: Size, paper: Size = place): Size {
  const scale = Math.min(place.width / paper.width, place.height / paper.height);
  return { width: Math.round(paper.width * scale), height: Math.round(paper.height * scale) };
}

function visible(start: number, length: number, pitch: number, count: number): number[] {
  const last = Math.min(count - 1, Math.floor((start + length - GAP) / pitch));
  const first = Math.max(0, Math.min(last, Math.floor((start - GAP) / pitch)));
  return range(first, Math.max(first, last) + 1);
}
