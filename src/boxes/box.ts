// A design, as a tree of boxes. It is written from the left, so "start" is the left. Lengths are millimetres.
import type { Picture } from '../base/picture.js';
import type { Drawings, Paint, Rect } from '../drawing/drawing.js';
import { chunks, range } from '../drawing/geometry.js';
import type { Hue } from '../theme/hue.js';
import type { TextLook } from '../theme/styles.js';
import type { TextSet } from '../type/lettering.js';

/** As in CSS: one for all sides, or the top, the end, the bottom and the start. */
export type Space = number | readonly number[];

/** It holds boxes, a text, a picture or a drawing; or nothing, and is a space or a patch of colour. */
export interface Box extends TextLook {
  /** `fit` is what it holds. Without one it takes all that there is, or in a row its share. */
  readonly width?: number | 'fit';
  readonly height?: number | 'fit';
  /** Its share of what a row or a column has left, if not 1. */
  readonly grow?: number;
  readonly minWidth?: number;
  readonly maxWidth?: number;
  readonly minHeight?: number;
  readonly maxHeight?: number;
  /** Where it stands in more room than it takes, if not in the middle. */
  readonly at?: 'start' | 'end' | `${'top' | 'bottom'}${'' | ' start' | ' end'}`;
  readonly margin?: Space;
  readonly padding?: Space;
  /** Of its ground and its border. */
  readonly paint?: Paint;
  readonly radius?: number;
  /** What it holds is turned clockwise by so many degrees, in quarters, and isn't measured. */
  readonly turn?: number;
  /** For a part that runs its own way, whichever way the rest does. */
  readonly isFromRight?: boolean;
  /** To ask where it lies. */
  readonly name?: string;
  /** It is kept free for the number of the set. */
  readonly setMark?: 'onPaper' | 'onColour';
  /** No page ends between it and the next. */
  readonly staysWithNext?: boolean;

  /** With room to spare, `align` says where these boxes go. */
  readonly row?: readonly Box[];
  readonly column?: readonly Box[];
  readonly gap?: number;
  /** The first is at the bottom. */
  readonly stack?: readonly Box[];
  /** It wraps and then shrinks, so `size` is its most. */
  readonly text?: string;
  /** All that this box says over a whole set, which then has at most three sizes. */
  readonly among?: TextSet;
  readonly picture?: Picture;
  readonly hue?: Hue;
  /** For plain geometry. `area` starts at the origin. */
  readonly draw?: (area: Rect) => Drawings;
  /** What that drawing needs. */
  readonly contentWidth?: number;
  readonly heightAt?: (width: number) => number;
}

/** Lets a list of boxes nest, and hold `condition && box`. */
export type Boxes = Box | false | undefined | readonly Boxes[];

export function row(box: Box, ...children: Boxes[]): Box {
  return { row: listed(children), ...box };
}

export function column(box: Box, ...children: Boxes[]): Box {
  return { column: listed(children), ...box };
}

export function stack(box: Box, ...children: Boxes[]): Box {
  return { stack: listed(children), ...box };
}

/** Equal cells, row by row. */
export function grid(box: Box & { columns: number; rows?: number }, cells: readonly Box[]): Box {
  const { columns, rows = Math.ceil(cells.length / columns), gap } = box;
  const all = range(columns * rows).map((at) => cells[at] ?? {});
  const lines = chunks(all, columns).map((line) => row({ gap }, line));
  return column(box, lines);
}

const isList = (boxes: Boxes): boxes is readonly Boxes[] => Array.isArray(boxes);

function listed(boxes: Boxes, list: Box[] = []): Box[] {
  if (isList(boxes)) for (const inner of boxes) listed(inner, list);
  // An object that starts with a spread has a shape of its own in V8, and is slow to read.
  else if (boxes) list.push({ gap: undefined, ...boxes });
  return list;
}
