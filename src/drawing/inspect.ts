// Finds what is wrong with the type and the photos on finished pages, whatever drew them.
import { withoutDirectionMarks } from '../base/direction.js';
import type { Size } from '../base/lengths.js';
import { memoize } from '../base/memoize.js';
import type { Photo } from '../base/picture.js';
import type { Box, Drawing, Stamp, Text } from './drawing.js';
import { box, boxOf } from './geometry.js';
import { IDENTITY, combined, matrixOf, movedBox, type Matrix } from './matrix.js';

export interface Inspection {
  /** The characters that no font has. */
  readonly missing: ReadonlySet<string>;
  /** Each text, with the smallest size at which it is printed, in millimetres. */
  readonly sizes: ReadonlyMap<string, number>;
  /** The texts that lose some of their ink to a clip, or to the edge of the paper. */
  readonly clipped: ReadonlySet<string>;
  /** Each photo, with the largest width at which it is printed. */
  readonly photos: ReadonlyMap<Photo, number>;
}

/** A sliver this thin can't be seen. */
const GRACE = 0.02;

export function inspect(pages: readonly Drawing[], paper: Size): Inspection {
  return { ...measure(pages), clipped: clippedTexts(pages, paper) };
}

function measure(pages: readonly Drawing[]): Omit<Inspection, 'clipped'> {
  const missing = new Set<string>();
  const sizes = new Map<string, number>();
  const photos = new Map<Photo, number>();
  // A stamp may be placed thousands of times, and only another scale can tell anything new.
  const scalesOf = memoize<Stamp, Set<number>>(() => new Set<number>());
  const visit = (drawing: Drawing, scale: number): void => {
    if (drawing.kind === 'group') {
      for (const child of drawing.children) visit(child, scale * (drawing.scale ?? 1));
    } else if (drawing.kind === 'stamp' && !scalesOf(drawing).has(scale)) {
      scalesOf(drawing).add(scale);
      for (const child of drawing.children) visit(child, scale);
    } else if (drawing.kind === 'image') {
      const { photo, box: area } = drawing;
      photos.set(photo, Math.max(area.width * scale, photos.get(photo) ?? 0));
    } else if (drawing.kind === 'text') {
      for (const character of drawing.glyphs.missing) missing.add(character);
      const text = wordsOf(drawing);
      if (inkBox(drawing))
        sizes.set(text, Math.min(drawing.size * scale, sizes.get(text) ?? Infinity));
    }
  };
  for (const page of pages) visit(page, 1);
  return { missing, sizes, photos };
}

function clippedTexts(pages: readonly Drawing[], paper: Size): Set<string> {
  const clipped = new Set<string>();
  const findOutside = (clip: Box, drawing: Drawing, matrix: Matrix): void => {
    if (drawing.kind === 'text') {
      const ink = inkBox(drawing);
      if (ink && !isInside(movedBox(matrix, ink), clip)) clipped.add(wordsOf(drawing));
    } else if (drawing.kind === 'group' || drawing.kind === 'stamp') {
      const inner = drawing.kind === 'group' ? combined(matrix, matrixOf(drawing)) : matrix;
      for (const child of drawing.children) findOutside(clip, child, inner);
    }
  };
  // Single texts are looked at only where the box round them all passes the clip.
  const boundsWithin = (children: readonly Drawing[], clip: Box | undefined) => {
    const bounds = children.map(boundsOf).reduce(union, undefined);
    if (bounds && clip && !isInside(bounds, clip))
      for (const child of children) findOutside(clip, child, IDENTITY);
    return bounds;
  };
  const boundsOfStamp = memoize((stamp: Stamp) => boundsWithin(stamp.children, stamp.box));
  const boundsOf = (drawing: Drawing): Box | undefined => {
    if (drawing.kind === 'path' || drawing.kind === 'image') return undefined;
    if (drawing.kind === 'text') return inkBox(drawing);
    if (drawing.kind === 'stamp') return boundsOfStamp(drawing);
    const bounds = boundsWithin(drawing.children, drawing.clip);
    return bounds && movedBox(matrixOf(drawing), bounds);
  };
  boundsWithin(pages, boxOf(paper));
  return clipped;
}

function wordsOf({ glyphs, partOf }: Text): string {
  return withoutDirectionMarks(partOf ?? glyphs.text);
}

function inkBox({ glyphs, size, x, y }: Text): Box | undefined {
  const { left, right, top, bottom } = glyphs.ink;
  if (left === right) return undefined;
  return box(x + left * size, y + top * size, (right - left) * size, (bottom - top) * size);
}

function isInside(inner: Box, outer: Box): boolean {
  return (
    inner.x >= outer.x - GRACE &&
    inner.y >= outer.y - GRACE &&
    inner.x + inner.width <= outer.x + outer.width + GRACE &&
    inner.y + inner.height <= outer.y + outer.height + GRACE
  );
}

function union(a: Box | undefined, b: Box | undefined): Box | undefined {
  if (!a || !b) return a ?? b;
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const right = Math.max(a.x + a.width, b.x + b.width);
  const bottom = Math.max(a.y + a.height, b.y + b.height);
  return box(x, y, right - x, bottom - y);
}
