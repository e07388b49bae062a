// Finds what is wrong with the type and the photos on finished pages, whatever drew them.
import { withoutDirectionMarks } from '../base/direction.js';
import type { Size } from '../base/lengths.js';
import { memoize } from '../base/memoize.js';
import type { Photo } from '../base/picture.js';
import type { Rect, Drawing, Stamp, Text } from './drawing.js';
import { rect, rectOf, centreOf, isWithin } from './geometry.js';
import { IDENTITY, combined, isMoved, matrixOf, movedRect, type Matrix } from './matrix.js';
import { inkOf } from './glyphs.js';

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
/** An overprint may come this far into a letter's box, whose corners are seldom inked. */
const RIM = 0.2;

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
  const findOutside = (clip: Rect, drawing: Drawing, matrix: Matrix): void => {
    if (drawing.kind === 'text') {
      const ink = inkBox(drawing);
      if (ink && !isWithin(movedRect(matrix, ink), clip, GRACE)) clipped.add(wordsOf(drawing));
    } else if (drawing.kind === 'group' || drawing.kind === 'stamp') {
      const inner = drawing.kind === 'group' ? combined(matrix, matrixOf(drawing)) : matrix;
      for (const child of drawing.children) findOutside(clip, child, inner);
    }
  };
  // Single texts are looked at only where the box round them all passes the clip.
  const boundsWithin = (children: readonly Drawing[], clip: Rect | undefined) => {
    const bounds = children.map(boundsOf).reduce(union, undefined);
    if (bounds && clip && !isWithin(bounds, clip, GRACE))
      for (const child of children) findOutside(clip, child, IDENTITY);
    return bounds;
  };
  const boundsOfStamp = memoize((stamp: Stamp) => boundsWithin(stamp.children, stamp.box));
  const boundsOf = (drawing: Drawing): Rect | undefined => {
    if (drawing.kind === 'path' || drawing.kind === 'image') return undefined;
    if (drawing.kind === 'text') return inkBox(drawing);
    if (drawing.kind === 'stamp') return boundsOfStamp(drawing);
    const bounds = boundsWithin(drawing.children, drawing.clip);
    return bounds && isMoved(drawing) ? movedRect(matrixOf(drawing), bounds) : bounds;
  };
  boundsWithin(pages, rectOf(paper));
  return clipped;
}

/** The texts that lose some of their ink to an overprint. */
export function coveredTexts(pages: readonly Drawing[]): string[] {
  const covered = new Set<string>();
  for (const page of pages) {
    const texts: { text: Text; matrix: Matrix; ink: Rect }[] = [];
    const visit = (drawing: Drawing, matrix: Matrix): void => {
      if (drawing.kind === 'stamp' && drawing.isOverprint) {
        const disc = movedRect(matrix, drawing.box);
        for (const { text, matrix: own, ink } of texts)
          if (
            touches(disc, ink) &&
            glyphBoxes(text).some((one) => touches(disc, movedRect(own, one)))
          )
            covered.add(wordsOf(text));
      } else if (drawing.kind === 'text') {
        const ink = inkBox(drawing);
        if (ink) texts.push({ text: drawing, matrix, ink: movedRect(matrix, ink) });
      } else if (drawing.kind === 'group' || drawing.kind === 'stamp') {
        const inner = drawing.kind === 'group' ? combined(matrix, matrixOf(drawing)) : matrix;
        for (const child of drawing.children) visit(child, inner);
      }
    };
    visit(page, IDENTITY);
  }
  return [...covered];
}

function touches(disc: Rect, { x, y, width, height }: Rect): boolean {
  const centre = centreOf(disc);
  const across = Math.max(0, x - centre.x, centre.x - x - width);
  const down = Math.max(0, y - centre.y, centre.y - y - height);
  return Math.hypot(across, down) < disc.width / 2 - RIM;
}

function glyphBoxes(text: Text): Rect[] {
  const { placed, emoji } = text.glyphs;
  const inks = [...placed.map((one) => inkOf([one])), ...emoji.map((one) => inkOf([], [one]))];
  return inks.flatMap((ink) => inkBox({ ...text, glyphs: { ...text.glyphs, ink } }) ?? []);
}

function wordsOf({ glyphs, partOf }: Text): string {
  return withoutDirectionMarks(partOf ?? glyphs.text);
}

function inkBox({ glyphs, size, x, y }: Text): Rect | undefined {
  const { left, right, top, bottom } = glyphs.ink;
  if (left === right) return undefined;
  return rect(x + left * size, y + top * size, (right - left) * size, (bottom - top) * size);
}

function union(a: Rect | undefined, b: Rect | undefined): Rect | undefined {
  if (!a || !b) return a ?? b;
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const right = Math.max(a.x + a.width, b.x + b.width);
  const bottom = Math.max(a.y + a.height, b.y + b.height);
  return rect(x, y, right - x, bottom - y);
}
